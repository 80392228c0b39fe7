"""What an instance shows is enough to repeat its computation by hand."""

import random
import subprocess
import sys
from itertools import product
from math import prod

import mpmath
import pytest
from sympy import Float, Matrix, Rational, S, Symbol, lambdify

from derive import DeriveError
from derive.core.nodes import Law
from derive.laws import conditions_of, density_of, is_discrete, support_of
from derive.laws.families import FAMILIES
from derive.oracle.explicit.rough import as_float
from derive.oracle.means.averaging import mean
from derive.oracle.means.variables import Named


def test_a_sample_has_the_law_that_is_shown(found):
    formula, instances = found("Var(s^2)", model="location", count=5)
    assert len({instance.values["error values"] for instance in instances}) == 5
    for instance in instances:
        shown = instance.values
        law, size = list(zip(shown["error values"], shown["error probabilities"], strict=True)), shown["n"]
        assert [sum(p * x**k for x, p in law) for k in range(3)] == [1, 0, shown["sigma"] ** 2]
        moments = [0, 0]
        for sample in product(law, repeat=size):
            errors, chance = [x for x, _ in sample], prod(p for _, p in sample)
            variance = (sum(x**2 for x in errors) - sum(errors) ** 2 / size) / (size - 1)
            moments = [moments[0] + chance * variance, moments[1] + chance * variance**2]
        assert instance.value(formula) == moments[1] - moments[0] ** 2


def test_variables_without_a_law_have_the_table_that_is_shown(found):
    formula, instances = found("E(X^2*Y)", ["X, Y random", "Cov(X, Y) = 0", "X > 0"])
    assert len(instances) == 3
    for instance in instances:
        x, y = (Matrix(instance.values[f"{name} in equally likely cases"]) for name in "XY")
        assert min(x) > 0 and x.dot(y) * len(x) == sum(x) * sum(y)
        assert instance.value(formula) == sum(a**2 * b for a, b in zip(x, y, strict=True)) / len(x)


def test_a_regression_is_an_ordinary_one(found):
    formula, instances = found("b", model="linear", count=12)
    assert {set(instance.values["X"][:, 0]) == {1} for instance in instances} == {True, False}
    for instance in instances:
        design, responses = instance.values["X"], instance.values["y"]
        assert Matrix([instance.value(formula)]) == design.solve_least_squares(responses)


def test_groups_differ_in_size(found):
    _, instances = found("sum(n_i, i)", ["Y_ij ~ (0, 1), i = 1..k, j = 1..n_i"], count=1)
    assert len(set(instances[0].values["n"])) > 1


@pytest.mark.parametrize("second", ["Y ~ Poisson(2)", "Y ~ N(2, 2)", "Y ~ (2, 2)"])
def test_coupling_keeps_the_margins(found, second):
    formula, instances = found("(E(X), Var(X), E(Y), Var(Y), Cov(X, Y))", ["X ~ N(1, 4)", second], count=4)
    values = [[float(x) for x in instance.value(formula)] for instance in instances]
    assert all(row[:4] == pytest.approx([1, 4, 2, 2]) for row in values)
    assert max(abs(row[4]) for row in values) > 0.1


def test_a_rough_zero_is_not_an_exact_one(found):
    formula, (instance,) = found("P(Z > 60)", ["Delta = 0"])
    assert instance.value(formula) == Float(0) and instance.value(formula) is not S.Zero


def test_digits_that_cancel_are_not_reported(found):
    formula, (instance,) = found("10^14*(P(Z > 1) - P(Z < -1))", ["Delta = 0"])
    with pytest.raises(DeriveError, match="too few digits"):
        instance.value(formula)


@pytest.mark.parametrize("family", FAMILIES)
def test_moments_of_each_law_agree_with_mpmath(family):
    chance, x = random.Random(family), Symbol("x")
    count = len(FAMILIES[family].parameters) - FAMILIES[family].optional
    choices = [S(7), S(9), Rational(2, 5), S.One, Rational(13, 2)]
    laws = (Law(family, *chance.choices(choices, k=count)) for _ in range(1000))
    shapes = (law for law in laws if S.false not in conditions_of(law))
    law = next(law for law in shapes if is_discrete(law) or min(law.parameters) > 6)
    variable, (low, high) = Named(law), map(float, support_of(law))
    if family == "Cauchy":
        with pytest.raises(DeriveError):
            mean(variable**2)
        return

    density = lambdify(x, density_of(law, x), "mpmath")

    def term(at):
        return at**2 * density(at)

    if is_discrete(law):
        expected = sum(map(term, range(int(low), int(min(high, 120)) + 1)))
    elif family == "LogNormal":
        expected = mpmath.exp(2 * law.parameters[0] + 2 * law.parameters[1])
    else:
        middle = [cut for cut in (law.parameters[0], 12) if low < cut < high]
        with mpmath.workdps(9):
            expected = mpmath.quad(term, [low, *map(float, middle), high])
    assert as_float(mean(variable**2)) == pytest.approx(float(expected), rel=1e-6)


def test_an_exact_instance_needs_no_numpy():
    program = "import derive, sys; derive.verify('E(s^2) = 2', 'simple'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
