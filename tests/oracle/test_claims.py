"""Known claims hold or fail at the oracle's instances, with no engine at work."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from sympy import Float, Tuple

from derive import DeriveError
from derive.checking.values import numbers
from derive.core.nodes import Iff

HERE = Path(__file__).parent
EXPECTED = {"proved": "holds", "refuted": "fails", "undefined": "undefined"}


def reference_cases():
    for name in ("claims", "settings", "laws", "matrices"):
        for case in json.loads((HERE.parent / "reference" / f"{name}.json").read_text("utf-8")):
            if not any(sign in case["claim"] for sign in ("~", r"\sim", "independent(")):
                yield EXPECTED[case["verdict"]], case["claim"], case["assume"], case.get("model")


def further_cases():
    for line in (HERE / "cases.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            expected, claim, listed = line.split(" ;; ")
            assume = listed.split("; ")
            model = assume.pop(0)[1:] if assume[0].startswith("@") else None
            yield expected, claim, assume, model


def holds(claim, instance):
    if isinstance(claim, Iff):
        return holds(claim.args[0], instance) == holds(claim.args[1], instance)
    values = map(instance.value, claim.sides)
    return all(related(*pair, sign) for pair, sign in zip(pairwise(values), claim.relations, strict=True))


def related(left, right, sign):
    if left.is_Rational and right.is_Rational and sign == "=":
        return left == right
    one, other = (np.array(numbers(side), float) for side in (left, right))
    tolerance = (1e-7 if Tuple(left, right).has(Float) else 1e-11) * max(1, np.abs(one).max())
    gap = other - one if "<" in sign else one - other
    if sign == "=":
        return np.abs(gap).max() <= tolerance
    size = round(len(gap) ** 0.5)
    least = np.linalg.eigvalsh(gap.reshape(size, size)).min()
    return least >= -tolerance if "=" in sign else least > 0


CASES = [*reference_cases(), *further_cases()]


def cases(kind):
    chosen = [case[1:] for case in CASES if case[0] == kind]
    return pytest.mark.parametrize(
        ("claim", "assume", "model"), chosen, ids=[case[0][:60] for case in chosen]
    )


@cases("holds")
def test_a_true_claim_holds(found, claim, assume, model):
    formula, instances = found(claim, assume, model, 2)
    assert instances
    assert all(holds(formula, instance) for instance in instances)


@cases("fails")
def test_a_false_claim_fails_early(found, claim, assume, model):
    def fails(instance):
        try:
            return not holds(formula, instance)
        except DeriveError:
            return False

    formula, instances = found(claim, assume, model, 8, lazily=True)
    assert any(map(fails, instances))


@cases("undefined")
def test_what_does_not_exist_gets_no_number(found, claim, assume, model):
    formula, instances = found(claim, assume, model, 2)
    assert instances
    for instance in instances:
        with pytest.raises(DeriveError):
            instance.value(formula.sides[0])


@cases("impossible")
def test_assumptions_that_cannot_hold_have_no_instance(found, claim, assume, model):
    assert found(claim, assume, model)[1] == []
