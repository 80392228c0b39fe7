"""An infinite sum ends only where the form of its term shows that the rest is negligible."""

import mpmath
import pytest
import sympy
from sympy import Max, Rational, Sum, binomial, exp, factorial, log, oo, sin, sqrt

import derive
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.functions import Phi, ind
from derive.evaluation import Evaluator

k, x = sympy.symbols("k x")
HALF = Rational(1, 2)
LATE = [
    (HALF ** (8 * k) + exp(k * log(x) - x) / factorial(k), 150),
    (exp(-(k**2)) + exp(-((k - x) ** 2)), 500),
    (HALF**k * (1 + 2**x * ind(k > x)), 700),
    (HALF**k * Max(1, 2**x * (k - x)), 600),
]


def by_terms(term, value, count=1500):
    function = sympy.lambdify(k, term.subs(x, value), "mpmath")
    with mpmath.workdps(30):
        return float(mpmath.fsum(function(mpmath.mpf(j)) for j in range(1, count)))


@pytest.mark.parametrize(
    ("term", "value"),
    [
        *LATE,
        (exp(-((k - 1) ** 2) * (k - x) ** 2), 400),
        (HALF**k / ((k - x) ** 2 + HALF**x), 500),
        (sqrt(k) * x**k / factorial(k), 40),
        (log(k + 1) * binomial(k + x - 1, k) * HALF**k, Rational(7, 2)),
        (sin(k) * (-x) ** k / (3**k - k), 2),
        ((x * k) ** (k - 1) * exp(-x * k) / factorial(k), HALF),
        (exp(-x * sqrt(k)), 3),
        (Phi(x - k) * k, 5),
        (sympy.tanh(k) / k**x, 30),
        (ind(k < x) * sympy.floor(k / 2), 100),
        (sympy.digamma(k) * x**k, HALF),
        (sympy.harmonic(k) * sympy.loggamma(k) * x**k, HALF),
    ],
)
def test_late_terms_are_not_missed(term, value):
    found = Evaluator(Sum(term, (k, 1, oo)), [x])(value)
    assert float(found) == pytest.approx(by_terms(term, value), rel=1e-14)


@pytest.mark.parametrize(("term", "value"), LATE)
def test_nor_in_floats(term, value):
    found = derive.lambdify(Sum(term, (k, 1, oo)), [x])(value)
    assert found == pytest.approx(by_terms(term, value), rel=1e-10)


def test_an_inner_sum_is_bounded_by_its_form():
    j = sympy.Symbol("j")
    moving = Sum(HALF**k * Sum(j ** Rational(3, 2), (j, 1, k)), (k, 1, oo))
    assert float(Evaluator(moving)()) == pytest.approx(2 * float(mpmath.polylog(-1.5, 0.5)), rel=1e-14)
    late = Sum(HALF ** (8 * k) * Sum(j * Max(1, 2**400 * (k - 40)), (j, 1, 3)), (k, 1, oo))
    expected = 6 * by_terms(HALF ** (8 * k) * Max(1, 2**400 * (k - x)), 40, 100)
    assert float(Evaluator(late)()) == pytest.approx(expected, rel=1e-14)


def test_a_term_whose_form_gives_no_bound_is_refused():
    with pytest.raises(Unsupported, match="no bound on its tail"):
        Evaluator(Sum(HALF**k / sin(k), (k, 1, oo)))()


def test_a_rational_term_is_extrapolated_only_past_its_poles():
    total = Evaluator(Sum(1 / k**2 + 1 / (10**8 * ((k - x) ** 2 + 1)), (k, 1, oo)), [x])
    with pytest.raises(LimitExceeded):
        total(10**9)
