"""Each displayed equation holds at concrete instances, valued by brute force."""

from itertools import islice

import pytest
from sympy import Derivative, Tuple

import derive
from derive import oracle
from derive.core.nodes import Probability
from derive.setting.standard import USUAL

Z, Delta = USUAL[:2]


def equations(steps, names):
    for step in steps:
        yield from equations(step.substeps, names)
        if step.relation == ":=" and step.left not in (Z, Delta):
            names[step.left] = step.right.xreplace(names)
        elif step.relation == "=" and step.right is not None and step.when is None:
            left = step.left.xreplace(names)
            yield left.doit(deep=False) if isinstance(left, Derivative) else left, step.right.xreplace(names)


@pytest.mark.parametrize(
    ("model", "formula", "assume"),
    [
        ("simple", "E(s^2)", []),
        ("simple", "Cov(e_i, e_j)", []),
        ("simple", "sum(sum(Yhat_i*e_j*X_j^2, j), i) + eps_1", []),
        ("simple", "REff(Z/3, beta_0)", []),
        ("simple", "argmin(sum((Y_i - a - c*X_i)^2) + 3*c^2, a, c)", []),
        ("simple", "MSE(Z*ind(abs(Z) > 1), beta_0 + 2*beta_1)", ["normal"]),
        ("location", "MSE(c*RSS)", []),
    ],
)
def test_steps_are_true(problem, model, formula, assume):
    case = problem(model, formula, *assume, toward=2)
    pairs = [Tuple(*pair) for pair in equations(case.steps, {})]
    assert_equal_sides(pairs, case.instances(*pairs))


@pytest.mark.parametrize("name", ["location-test", "slope-test"])
def test_the_algebra_of_a_likelihood_ratio_is_true(name):
    proof = derive.theorem(name)
    algebra = [step for step in proof.steps if not step.left.has(Probability)]
    pairs = [Tuple(*pair) for pair in equations(algebra, {})]
    assert_equal_sides(pairs, oracle.instances(pairs, proof.scope))


def assert_equal_sides(pairs, instances):
    instances = list(islice(instances, 1))
    assert instances
    assert len(pairs) > 3
    for instance in instances:
        for pair in pairs:
            left, right = (
                Tuple(*side) if isinstance(side, Tuple) else [side] for side in instance.value(pair)
            )
            assert [float(x.evalf(12, chop=True)) for x in left] == pytest.approx(
                [float(x.evalf(12, chop=True)) for x in right], abs=1e-8
            ), pair


def test_a_sum_that_vanishes_in_a_moment_is_named():
    steps = derive.verify("Cov(Ybar, b_1) = 0", model="simple").derivation.text()
    assert "Since sum(X_i - Xbar) = 0" in " ".join(steps.split())
