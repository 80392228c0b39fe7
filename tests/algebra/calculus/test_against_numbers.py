"""Seeded random integrals, series and limits, against mpmath."""

import random

import mpmath
import pytest
from sympy import (
    Abs,
    Integral,
    Rational,
    S,
    Sum,
    atan,
    binomial,
    cos,
    exp,
    gamma,
    lambdify,
    log,
    oo,
    sin,
    sqrt,
    symbols,
)

import derive
from derive.algebra.calculus.convergence import Divergent
from derive.algebra.calculus.integrals import integrate
from derive.algebra.calculus.limits import limit_steps
from derive.algebra.calculus.series import add_up
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.scalars.whole import with_whole
from derive.algebra.signs.spans import Span
from derive.core.calculus import LimitOf, Series
from derive.core.errors import EvaluationError
from derive.core.functions import Phi, ind
from derive.core.scope import Scope
from derive.evaluation import to_digits

x, k, a, b, c, m, n, p = symbols("x k a b c m n p")
SCOPE = with_whole(Scope().assuming(a > 1, b > 0, n >= 1, p > 0, p < 1), m, n)
SEEDS = range(20)
FUNCTIONS = {"Phi": mpmath.ncdf, "ind": lambda holds: int(bool(holds))}

# A weight with its range, and what it may be multiplied by.
INTEGRANDS = [
    (
        x ** (a - 1) * exp(-b * x),
        0,
        oo,
        [x**2, 1 / x, log(x), log(x) ** 2, sqrt(x), ind(x > c), Abs(x - 1), exp(-x)],
    ),
    (x ** (a - 1) * exp(-((x / b) ** a)), 0, oo, [x, log(x), x**a, ind(x < 2), (x - c) ** 2]),
    (x ** (a - 1) * (1 - x) ** b, 0, 1, [x, log(x), log(1 - x), 1 / (1 - x), (x - c) ** 2, ind(x < p)]),
    (x ** (a - 1) * (1 + x / b) ** (-a - 4), 0, oo, [x, log(x), log(1 + x / b), ind(x > 1)]),
    (exp(-((x - c) ** 2) / b), -oo, oo, [x, x**2, exp(a * x), Abs(x), ind(x > a), cos(a * x), Phi(x)]),
    (exp(-b * x) * (1 - exp(-b * x)) ** n, 0, oo, [x, x**2, exp(-x), ind(x > a)]),
    (1 / (b**2 + (x - c) ** 2) ** 2, -oo, oo, [x, ind(x > a), Abs(x - c)]),
    (exp(-(log(x) ** 2) / b) / x, 0, oo, [x, log(x), 1 / x, ind(x < a)]),
    (exp(-a * x - b / x) / sqrt(x), 0, oo, [x, 1 / x, x**2, x**-2]),
    (S.One, c, c + b, [x, exp(a * x), sin(x), cos(a * x), Abs(x), atan(x)]),
]
SERIES = [
    (b**k / gamma(k + 1), 0, oo),
    (binomial(n, k) * p**k * (1 - p) ** (n - k), 0, n),
    (p**k, 1, oo),
    (gamma(k + a + 1) / gamma(k + 1) * p**k, 0, oo),
    (binomial(n, k) * gamma(k + a + 1) * gamma(n - k + b), 0, n),
    (binomial(n, k) * binomial(n + 3, k), 0, n),
    (c**k, 2, n + 1),
    (S.One, 1, n),
]
WEIGHTS = [
    k,
    k**2,
    (k - c) ** 2,
    1 / (k + 1),
    1 / (k + 2),
    ind(k > 1),
    ind(k <= 2),
    ind(k > n),
    ind(k <= m),
    ind(k > m),
    Abs(k - 2),
    p**k,
]


def random_point(chance):
    def between(low, high):
        return Rational(chance.randint(int(10 * low), int(10 * high)), 10)

    return {
        a: between(1.6, 3),
        b: between(0.6, 2),
        c: between(-1.5, 1.5),
        p: between(0.2, 0.7),
        n: S(chance.randint(1, 6)),
        m: S(chance.randint(-1, 6)),
    }


def numerical(formula, variable, point):
    return lambdify(variable, formula.xreplace(point), [FUNCTIONS, "mpmath"])


@pytest.mark.parametrize("seed", SEEDS)
def test_an_integral_agrees_with_quadrature(seed):
    chance = random.Random(seed)
    weight, low, high, factors = INTEGRANDS[seed % len(INTEGRANDS)]
    integrand, point = (
        weight * chance.choice(factors) * chance.choice([1, x, *factors[:2]]),
        random_point(chance),
    )
    try:
        value = integrate(integrand, Span(x, S(low), S(high)), SCOPE).right
    except Divergent as error:
        value = integrate(integrand, Span(x, S(low), S(high)), SCOPE.assuming(error.condition)).right
        point[a] += 1
    ends = [float(S(end).xreplace(point)) for end in (low, high)]
    corners = sorted({float(S(z).xreplace(point)) for z in (-8, 0, 1, 2, 8, 50, a, c, p)})
    expected = mpmath.quad(
        numerical(integrand, x, point), [ends[0], *(z for z in corners if ends[0] < z < ends[1]), ends[1]]
    )
    assert float(to_digits(value.xreplace(point), 10, normal_form)) == pytest.approx(
        float(expected), rel=1e-6, abs=1e-9
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_series_agrees_with_its_terms(seed):
    chance = random.Random(seed)
    weight, low, high = SERIES[seed % len(SERIES)]
    term, point = weight * chance.choice(WEIGHTS) * chance.choice([1, 1, k]), random_point(chance)
    value = add_up(term, Span(k, S(low), S(high)), SCOPE).right
    last = 160 if high is oo else int(high.xreplace(point))
    expected = mpmath.fsum(map(numerical(term, k, point), map(mpmath.mpf, range(low, last + 1))))
    assert float(to_digits(value.xreplace(point), 10, normal_form)) == pytest.approx(
        float(expected), rel=1e-8, abs=1e-10
    )


def test_a_slow_series_is_evaluated_only_if_it_converges():
    assert to_digits(Series(1 / (k**2 + 1), (k, 0, oo))) == pytest.approx(
        (1 + mpmath.pi * mpmath.coth(mpmath.pi)) / 2, rel=1e-14
    )
    with pytest.raises(EvaluationError, match="diverges"):
        to_digits(Series(1 / k, (k, 1, oo)))


@pytest.mark.parametrize(
    ("function", "place"),
    [
        ((a**x - 1) / x, 0),
        ((1 + c / x) ** x, oo),
        ((sin(b * x) - b * x) / x**3, 0),
        (gamma(x + a) / (gamma(x) * x**a), oo),
        (x * (gamma(x + S.Half) ** 2 / (x * gamma(x) ** 2) - 1), oo),
        (sqrt(x**2 + b * x) - x, oo),
        (x * (atan(x) - S.Pi / 2), oo),
        ((Phi(c + x) - Phi(c)) / x, 0),
        ((x**a - 1) / (x**b - 1), 1),
        (x * gamma(x), 0),
    ],
)
def test_a_limit_agrees_with_a_value_close_by(function, place):
    point = random_point(random.Random(1))
    value = limit_steps(LimitOf(function, x, S(place)), SCOPE)[-1].right
    with mpmath.workdps(80):
        close = numerical(function, x, point)(
            mpmath.mpf(10) ** 12 if place is oo else place + mpmath.mpf(10) ** -12
        )
    assert not value.has(Integral, Sum)
    assert float(to_digits(value.xreplace(point))) == pytest.approx(float(close), rel=1e-8)


@pytest.mark.parametrize(("size", "rank"), [(100, 50), (1000, 500)])
def test_a_high_power_is_not_multiplied_out(size, rank):
    """The gaps between exponential order statistics are independent, which gives the variance as a sum."""
    found = derive.evaluate(f"Var(X_({rank}))", {"n": size}, assume=["X_i ~ Exponential(rate=1)"])
    assert float(found) == pytest.approx(sum((size - k) ** -2 for k in range(rank)), rel=1e-12)
