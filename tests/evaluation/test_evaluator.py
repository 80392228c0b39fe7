"""Values against mpmath at far more digits, on formulas that lose digits."""

import pickle
from fractions import Fraction

import mpmath
import pytest
from mpmath import mpf, ncdf, npdf
from sympy import (
    Abs,
    Integral,
    Max,
    Min,
    Piecewise,
    Rational,
    erf,
    exp,
    gamma,
    log,
    oo,
    pi,
    sign,
    sin,
    sqrt,
    symbols,
    tanh,
)

import numeric
from derive import EvaluationError, LimitExceeded
from derive.core.functions import Phi, ind, phi
from derive.core.integral import Quadrature
from derive.core.noncentral import FUNCTIONS, f_isf, ncf_cdf, ncx2_cdf, ncx2_inverse_moment, ncx2_pdf
from derive.evaluation import Evaluator, to_digits

x, lam, u, s = symbols("x lam u s")
LINE = (u, -oo, oo)
TENTH = Rational(1, 10)
INSIDE = Phi(lam - x) - Phi(-lam - x)
SOFT_MSE = 1 + lam**2 + (x**2 - lam**2 - 1) * INSIDE - (lam - x) * phi(lam + x) - (lam + x) * phi(lam - x)
HARD_BIAS = -x * INSIDE + phi(lam - x) - phi(lam + x)
G_3, G_5 = (ncf_cdf(f_isf(TENTH, 1, 18) / df, df, 18, x**2) for df in (3, 5))
F_TEST_MSE = 1 - G_3 + x**2 * (2 * G_3 - G_5)


def at(expr, point, threshold=1, digits=15):
    return Evaluator(expr, [x, lam])(point, threshold, digits=digits)


def assert_right(value, expected, digits=15):
    with mpmath.workdps(digits + 60):
        expected = expected() if callable(expected) else expected
        assert abs(value - expected) <= abs(expected) * mpf(10) ** -digits


@pytest.mark.parametrize(("threshold", "digits"), [(1, 1000), (15, 50), (10**4, 15)])
def test_cancellation_in_the_soft_threshold(threshold, digits):
    def expected():
        return 2 * (1 + threshold**2) * ncdf(-threshold) - 2 * threshold * npdf(threshold)

    assert_right(at(SOFT_MSE, 0, threshold, digits), expected, digits)


@pytest.mark.parametrize(
    ("expr", "point", "expected"),
    [
        (1 - Phi(x), 10**7, lambda: ncdf(-(10**7))),
        (1 - erf(x), 300, lambda: mpmath.erfc(300)),
        (1 - tanh(x), 10**7, lambda: 2 / (mpmath.exp(2 * 10**7) + 1)),
        (1 - ncx2_cdf(x**2, 1, 1), 500, lambda: ncdf(-499) + ncdf(-501)),
        (HARD_BIAS, -(10**7), lambda: 10**7 * ncdf(1 - 10**7) - npdf(1 - 10**7)),
        (erf(x), Fraction(1, 10**200), lambda: mpmath.erf(mpf(10) ** -200)),
        # Two working precisions would agree on the first term alone.
        ((exp(x) - 1 - x) / x**2 + 1, Fraction(1, 10**300), lambda: mpf(1.5)),
        (gamma(x + Rational(1, 2)) / gamma(x) / sqrt(x) - 1, 10**20, lambda: -1 / mpf(8 * 10**20)),
        (gamma(x), -0.5, lambda: -2 * mpmath.sqrt(mpmath.pi)),
        (sin(x), 355, lambda: mpmath.sin(355)),
        (x**x, Fraction(1, 3), lambda: 1 / mpmath.cbrt(3)),
        (F_TEST_MSE, 10**7, 1),
        (SOFT_MSE, 1e300, 2),
    ],
)
def test_far_and_near(expr, point, expected):
    assert_right(at(expr, point), expected)


@pytest.mark.parametrize("threshold", [TENTH, sqrt(2 * log(2)), 0.1])
def test_exact_zeros_and_ties(threshold):
    assert at(HARD_BIAS, 0, threshold) == 0
    assert at(Phi(x) + Phi(-lam) - 1, threshold, threshold) == 0
    assert at(Piecewise((1, x < lam), (2, x <= lam), (3, True)), threshold, threshold) == 2
    assert (
        at(ind(x >= lam) + sign(x - lam) + Abs(x - lam) + Max(x, lam) - Min(x, lam), threshold, threshold)
        == 1
    )


def test_a_negligible_tail_needs_few_digits():
    assert at(F_TEST_MSE.subs(f_isf(TENTH, 1, 18), 3), 10**7, digits=1000) == 1


def test_a_near_tie_is_no_tie():
    assert at(sign(x - lam), TENTH + Rational(1, 10**900), TENTH) == 1


def test_a_branch_that_is_not_taken_is_not_run():
    assert at(Piecewise((sqrt(x), x > 0), (1 / x, x < 0), (7, True)), -4) == -0.25
    assert at(Piecewise((sqrt(x), x > 0), (1 / x, x < 0), (7, True)), 0) == 7


@pytest.mark.parametrize(
    ("expr", "point", "expected"),
    [
        (1 / x**2, 0, mpmath.inf),
        ((1 + x**2) / x**2, 0, mpmath.inf),
        (SOFT_MSE, oo, 2),
        (1 / SOFT_MSE, -oo, 0.5),
        (HARD_BIAS, oo, 0),
        (F_TEST_MSE, float("inf"), 1),
        (x**2 / (1 + x**2), oo, 1),
        (5 - 3 * x**2 * ncx2_inverse_moment(1, 5, x**2), oo, 2),
        (-x, mpmath.inf, -mpmath.inf),
        (Piecewise((1, x < lam), (Max(3, 1 / x), True)), oo, 3),
    ],
)
def test_poles_and_limits(expr, point, expected):
    assert at(expr, point) == expected


@pytest.mark.parametrize(
    ("expr", "point", "message"),
    [
        (1 / x, 0, "at x = 0, lam = 1: the formula is undefined"),
        (tanh(x) / x, 0, "undefined"),
        (sqrt(x), -1, "not real"),
        (log(x), -1, "not real"),
        (ncx2_cdf(1, x, 1), -1, "in ncx2_cdf, df must be positive"),
        (ncx2_inverse_moment(1, x, 1), 2, "does not exist"),
        (exp(x**2) * phi(x), oo, "limit"),
        (Phi(-x) / phi(x), oo, "limit"),
        (x**2 * ncx2_inverse_moment(1, 5, x) - x, oo, "limit"),
        (sin(x) ** 2 + sin(x + pi / 2) ** 2 - 1, 1, "cannot be told from 0"),
        (x, float("nan"), "the value of x must be a number"),
        (x + s, 1, "no value is given for s"),
    ],
)
def test_refusals(expr, point, message):
    with pytest.raises(EvaluationError, match=message):
        at(expr, point)


@pytest.mark.parametrize(
    ("integral", "point", "expected"),
    [
        (Quadrature(tanh(u + x) * phi(u), LINE), 200, 1),
        (Integral(tanh(u) * phi(u - x), LINE), 10**7, 1),
        (Quadrature(tanh(u + x) * phi(u), LINE), 0, 0),
        (
            Quadrature(sqrt(u) * phi(u - x), (u, 1, oo)) - Quadrature(sqrt(-u) * phi(u + x), (u, -oo, -1)),
            2,
            0,
        ),
        (Integral(exp(-x * (u - 1000) ** 2), LINE), 10**12, lambda: mpmath.sqrt(mpmath.pi) / 10**6),
        (Integral((1 + exp(x * u - x**2 / 2)) * phi(u), LINE), 100, 2),
        (Integral((1 + 10**9 * phi(10**9 * (u - x))) * phi(u), LINE), 3, lambda: 1 + npdf(3)),
        (
            Quadrature((u - x) ** -Rational(9, 10) * exp(x - u), (u, x, oo)),
            sqrt(2),
            lambda: mpmath.gamma("0.1"),
        ),
        (Integral(phi(u) + x * phi(x * (u - 100)), LINE), 10**6, 2),
        (Integral(phi(u) + x * phi(x * (u - 1)), LINE), 10**15, 2),
        (Integral(exp(-u) + x * phi(x * (log(u) - 1)) / u, (u, 0, oo)), 10**5, 2),
        (Integral(phi(u) + x * phi(x * (Abs(u) - 3)), LINE), 10**5, 3),
        (Quadrature(log(Abs(u - x)), (u, x - 1, x + 1)), TENTH, -2),
        (Quadrature(ind(exp(u) > x) * phi(u), LINE), 3, lambda: ncdf(-mpmath.log(3))),
        (Quadrature(ind((u > x) & (u < x + TENTH**9)), LINE), 50, lambda: mpf("1e-9")),
        (Quadrature(Abs(u**3 - x * u), (u, 2, -2)), 1, -5),
        (Quadrature(1 / (x + u**2), LINE), 1, lambda: +mpmath.pi),
        (Quadrature(u * ncx2_pdf(u, 5, x), (u, 0, oo)), 100, 105),
        (Quadrature(u**x * exp(-u) / gamma(x), (u, 0, oo)), 10**8, 10**8),
        (Quadrature(Quadrature(u * s, (u, 0, s)), (s, 0, x)), 2, 2),
        (Quadrature(exp(-s) * Quadrature(tanh((u + x) / s) * phi(u), LINE), (s, 0, oo)), 0, 0),
        (x * Quadrature(x, (x, 0, x)), 2, 4),
    ],
)
def test_integrals(integral, point, expected):
    assert_right(at(integral, point), expected)


def test_an_integral_to_many_digits():
    assert_right(
        at(Quadrature(Phi(u) * phi(u - x), LINE), 1, digits=100), lambda: ncdf(mpmath.sqrt(0.5)), 100
    )


@pytest.mark.parametrize("integral", [Quadrature(phi(u) / u, (u, 0, 1)), Quadrature(1 / u, (u, 1, oo))])
def test_a_divergent_integral_is_refused(integral):
    with pytest.raises(LimitExceeded, match="diverges"):
        to_digits(integral)


def test_quadrature_acts_as_a_sympy_expression():
    integral = Quadrature(phi(u) / sqrt(Abs(u + x)), (u, -x, oo - x))
    assert integral.doit() == integral == pickle.loads(pickle.dumps(integral))
    assert_right(mpf(integral.subs(x, 1).evalf(15)), at(integral, 1), 14)


def slope(expr, point, step=TENTH**12):
    with mpmath.workdps(40):
        return (at(expr, point + step, digits=30) - at(expr, point - step, digits=30)) / (2 * mpf(step))


@pytest.mark.parametrize(
    "integral",
    [
        Quadrature(phi(u) / sqrt(Abs(u + x)), (u, -x, oo)),
        Quadrature(exp(u * x) / sqrt(x**2 - u), (u, x, x**2)),
        Quadrature(tanh(u + x) * phi(u), LINE),
    ],
)
def test_derivatives_of_integrals(integral):
    assert_right(at(integral.diff(x), 2), slope(integral, 2))


SAMPLE = {
    "x": 4,
    "df": 5,
    "df1": 3,
    "df2": 7,
    "nc": 2,
    "r": 1,
    "alpha": TENTH,
    "p": TENTH,
    "power": 9 * TENTH,
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_distribution_function_evaluates_and_differentiates(name):
    function = FUNCTIONS[name]
    values = [Rational(SAMPLE[parameter]) for parameter in function.parameters]
    with mpmath.workdps(40):
        assert_right(mpf(function(*values).evalf(30)), getattr(numeric, name)(*values), 29)
    for place, parameter in enumerate(function.parameters):
        if parameter not in ("df", "df1", "df2", "r"):
            expr = function(*values[:place], x, *values[place + 1 :])
            assert_right(at(expr.diff(x), values[place]), slope(expr, values[place]))


def test_every_function_of_numeric_has_a_counterpart():
    assert set(FUNCTIONS) == {name for name in numeric.__all__ if not name.endswith("Error")}


def test_an_evaluator_survives_pickling():
    assert pickle.loads(pickle.dumps(Evaluator(F_TEST_MSE, [x])))(1) == at(F_TEST_MSE, 1)
