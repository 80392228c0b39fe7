"""The theorems' steps are true, and a false step is not let through."""

from itertools import islice

import pytest
from sympy import Rel, S, Tuple

from derive import Unsupported, oracle, theorem
from derive.checking.theorems.argument import Argument
from derive.notation import parse
from tests.reading import parse_condition


@pytest.mark.parametrize(
    ("name", "cited"), [("gauss-markov", 0), ("minimum-variance", 2), ("ridge-existence", 0)]
)
def test_every_statement_holds_on_real_designs(name, cited):
    derivation = theorem(name)
    assert sum(step.cited for step in derivation.steps) == cited
    for step in (step for step in derivation.steps if step.left is not None):
        scope = derivation.scope.assuming(S.true if step.when is None else step.when)
        instances = list(islice(oracle.instances([Tuple(step.left, step.right)], scope), 1))
        assert instances
        for instance in instances:
            assert Rel(
                instance.value(step.left - step.right), 0, "==" if step.relation == "=" else step.relation
            )


@pytest.mark.parametrize(
    ("left", "relation", "right", "when"),
    [
        ("Var(s^2)", "=", "2*sigma^4/(n - p)", None),
        ("Var(s^2)", "=", "2*sigma^4/(n - p)", "H_ii = p/n"),
        ("MSE(b)", "=", "sigma^2*tr(X'*X)", None),
        ("e'*e", ">", "0", None),
        ("tr(inv(X'*X + k*I))", ">", "0", None),
        ("2*sigma^2 - k*beta'*beta", ">=", "0", "k > 0"),
    ],
)
def test_a_false_step_raises(left, relation, right, when):
    with pytest.raises(Unsupported, match="cannot prove the step"):
        Argument("linear").check(
            parse(left, "linear"), relation, parse(right, "linear"), when and parse_condition(when, "linear")
        )


def test_a_conclusion_needs_the_steps_that_give_it():
    proof = Argument("linear")
    with pytest.raises(Unsupported, match="the steps do not give"):
        proof.conclude(S(1), ">", S(2))
