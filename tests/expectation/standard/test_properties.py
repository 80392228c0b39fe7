"""Seeded random rules against quadrature of the definition."""

import random
from itertools import pairwise

import pytest

import derive
from derive.catalogue.estimators import ESTIMATORS


def random_polynomial(chance):
    return " + ".join(f"({chance.randint(-6, 6)}/4)*Z^{k}" for k in range(chance.randint(1, 3)))


def random_rule(chance, depth):
    if depth == 0:
        return chance.choice([random_polynomial(chance), "Z - a", "b*Z", "Z"])
    left, right = (random_rule(chance, chance.randrange(depth)) for _ in range(2))
    edge = chance.choice(["a", "b", "a + b", "1/2"])
    return chance.choice(
        [
            f"max({left}, {edge})",
            f"min({left}, Z)",
            f"abs({left}) - ({right})",
            f"sign(Z - {edge})*({left})",
            f"({left})*ind(Z^2 > {edge}) + ({right})",
            f"Piecewise(({left}, abs(Z) < {edge}), ({right}, True))",
            f"({left})*(1 - exp(-b*Z^2)) + abs(Z)",
        ]
    )


@pytest.mark.parametrize("seed", range(24))
def test_random_rules_agree_with_quadrature(seed):
    rule = random_rule(random.Random(seed), 1 + seed % 2)
    comparisons = derive.risk(rule, assume=["a > 0", "b > 0"]).check(points=4)
    assert len(comparisons) == 12
    assert all(c.derived == pytest.approx(c.independent, rel=1e-8, abs=1e-9) for c in comparisons)


@pytest.mark.parametrize("seed", range(8))
def test_random_rules_have_one_formula_however_they_are_spelled(seed):
    chance = random.Random(seed)
    edges = sorted(chance.sample(range(-4, 5), 3))
    parts = [random_polynomial(chance) for _ in range(4)]
    rows = ", ".join(f"({f}, Z < {t}*a)" for f, t in zip(parts, edges, strict=False))
    jumps = [
        (f"(({after}) - ({before}))", t) for (before, after), t in zip(pairwise(parts), edges, strict=True)
    ]
    spellings = [
        f"Piecewise({rows}, ({parts[-1]}, True))",
        parts[0] + "".join(f" + {jump}*ind({t}*a <= Z)" for jump, t in jumps),
        parts[0] + "".join(f" + {jump}*(1 + sign(2*Z - 2*({t})*a))/2" for jump, t in jumps),
    ]
    assert len({derive.risk(rule, assume=["a > 0"]).mse for rule in spellings}) == 1


def test_spellings_of_the_soft_threshold_give_one_formula():
    spellings = [
        "Z - max(-lam, min(lam, Z))",
        "max(Z - lam, 0) + min(Z + lam, 0)",
        "Z*max(1 - lam/abs(Z), 0)",
        "(Z - lam*sign(Z))*ind(Z^2 > lam^2)",
        "Z + (abs(Z - lam) - abs(Z + lam))/2",
        "(1 - lam/sqrt(Z^2))*Z*ind(Z > lam or Z < -lam)",
    ]
    assert {derive.risk(rule, assume=["lam > 0"]).mse for rule in spellings} == {derive.risk("lasso").mse}


@pytest.mark.parametrize("name", ESTIMATORS)
def test_the_catalogue_agrees_with_quadrature(name):
    comparisons = derive.risk(name).check(points=1)
    assert {comparison.quantity for comparison in comparisons} == {"bias", "variance", "mse"}


@pytest.mark.parametrize("name", ["lasso", "scad", "garrote", "lasso-s", "positive-part"])
def test_a_derivation_ends_at_the_result(name):
    risk = derive.risk(name)
    for quantity in ("bias", "variance", "mse", "efficiency"):
        assert risk.derivation(quantity).result == getattr(risk, quantity)


def test_the_check_fails_on_a_wrong_formula(monkeypatch):
    risk = derive.risk("lasso")
    wrong = {"mse": risk.mse * 1.000001}
    monkeypatch.setattr(derive.Risk, "formulas", lambda self: wrong)
    with pytest.raises(derive.EvaluationError, match="its definition gives"):
        risk.check()
