"""Pairs of floats and their error bounds, against mpmath."""

import mpmath
import numpy as np
import pytest
import sympy
from sympy import Rational

from derive.core.functions import Phi, ind, phi
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.doubles import Double, group_sums
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import DOUBLES, FLOATS

x = sympy.Symbol("x")
chance = np.random.default_rng(0)


def exactly(numbers):
    if not isinstance(numbers, Double):
        return np.vectorize(mpmath.mpf)(numbers)
    return exactly(numbers.high) + exactly(numbers.low)


@pytest.mark.parametrize("precision", [FLOATS, DOUBLES])
@pytest.mark.parametrize(
    "expr",
    [
        sympy.exp(x / 3) - 1,
        sympy.log(x**2) / (1 + x**2),
        sympy.tanh(x / 7) - x / 7,
        Phi(x / 3) + phi(x),
        Phi(x + Rational(1, 3)) - Phi(x),
        sympy.sin(x) * sympy.cos(x / 3) + sympy.atan(x),
        abs(x) ** Rational(1, 3) - sympy.sqrt(abs(x)),
        sympy.Max(x / 3, 1) * ind((x > -1) & (x < 9)) + sympy.sign(x),
        sympy.gamma(abs(x) + 1),
        sympy.exp(90 * x) / (1 + sympy.exp(90 * x)),
        sympy.exp(1250 + 50 * x) * Phi(-x - 50) * Phi(x + 2),
    ],
)
@np.errstate(all="ignore")
def test_each_ball_holds_the_value_and_is_narrow(expr, precision):
    points = chance.normal(size=30) * 10 ** chance.uniform(-3, 1.2, 30)
    found = Program([expr], [x])(precision, Balls.about(precision.exactly(points)))[0]
    with mpmath.workdps(400):
        values = np.array(list(map(sympy.lambdify(x, expr, "mpmath"), exactly(points))))
        assert (abs(exactly(found.mid) - values) <= 2 * found.rad).all()
    assert (found.rad < (1e-25 if precision.doubled else 1e-11) * (1 + abs(values))).all()


def test_products_of_matrices_and_sums_of_groups():
    a, b = (Double(chance.normal(size=shape), 0.0) / 3.0 for shape in ((6, 40), (40, 3)))
    groups = np.array([2, 0, 2, 2, 0, 3])
    with mpmath.workdps(50):
        assert abs(exactly(a @ b) - exactly(a) @ exactly(b)).max() < 1e-26
        sums = [exactly(a)[groups == k].sum(axis=0) for k in range(4)]
        assert abs(exactly(group_sums(a, groups, 4)) - sums).max() < 1e-27
