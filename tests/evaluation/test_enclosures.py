"""Every enclosure holds the true values, which come from the balls of `evaluate`."""

import random
from fractions import Fraction

import numpy as np
import pytest
from sympy import Symbol

from derive.evaluation import Evaluator
from derive.evaluation.enclosures.integrals import integrated
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Ranges
from derive.evaluation.enclosures.ratios import divided
from derive.evaluation.enclosures.tails import Tails
from derive.notation import parse

x, y = Symbol("x"), Symbol("y")
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def holds(bounds, value):
    return bounds[0] <= value <= bounds[1]


@pytest.mark.parametrize(
    "formula",
    [
        "(x - 3)^3/y - (x - y)^2*sqrt(y) + x^(-2)",
        "exp(40*(x - y)) + log(x*y) + x^y + y^(2/3)",
        "Phi(8*(x - y)) + phi(x - y) + erf(x - 2)",
        "Phi(-7*x)",
        "tanh(x - y) + atan(x - 3) + sin(x)*cos(y)",
        "Gamma(x) - digamma(y) + trigamma(x)",
        "abs(x - y) + max(x, 2) - min(x, y)",
        "ncx2_cdf(x, y, x*y) - ncx2_sf(y, 3, x)",
        "ncf_cdf(x, 3, 7, y^2) + nct_sf(x - 3, 5, y - 3)",
        "ncx2_pdf(x, 1, y)",
        "ncx2_pdf(x, 9, 4*y)",
        "ncf_pdf(x, 5, 3, y)",
        "nct_pdf(x - 2, 4, y - 3)",
        "ncx2_inverse_moment(1, x + 2, y) + ncx2_inverse_moment(-1/2, x, y)",
        "ncx2_inverse_moment_above(x, 1, 3, y) + ncf_inverse_moment_above(x, 1, 3, 8, y)",
        "t_isf(x/7, 4)",
        "Integral((u - 1/(x + u))^2*phi(u), (u, y - x, oo))",
        "Integral(x^2/u*phi(u - y) + log(u)*Phi(-u), (u, x, 8))",
        "Integral(tanh(x*u + y)*phi(u), (u, -oo, oo))",
        "Integral(((u + x)^3/(y + (u + x)^2) - x)^2*phi(u), (u, -oo, oo))",
        "Integral(Phi(x - u)/(y + u^2)^3, (u, -oo, oo))",
        "Integral(u*exp(u)*Phi(-u - y) + exp(-u)*ncx2_sf(u^2/y, 5, 0), (u, x, oo))",
    ],
)
def test_random_boxes(formula):
    chance, expr = random.Random(formula), parse(formula)
    exact = Evaluator(expr, [x, y])
    for width in (0, 1e-3, 0.1, 1):
        corner = [chance.uniform(0.1, 5) for _ in "xy"]
        box = {symbol: Interval.between(low, low + width) for symbol, low in zip((x, y), corner, strict=True)}
        bounds = Ranges(box, integrated)(divided(expr)).ends[:, 0]
        for shares in [(0, 1), (1, 0), (1, 1), (chance.random(), chance.random())] if width else [(0, 0)]:
            assert holds(
                bounds, exact(*(low + width * k for low, k in zip(corner, shares, strict=True)), digits=18)
            )
        assert width or bounds[1] - bounds[0] <= (1e-5 if "Integral" in formula else 1e-11) * abs(bounds[0])


@pytest.mark.parametrize(
    ("formula", "reach"),
    [
        ("exp(x)", 760),
        ("Phi(x)", 45),
        ("Phi(x)", 3),
        ("sin(x)", 40),
        ("cos(x)", 3),
        ("atan(x^3)", 9),
        ("log(x^2)", 9),
        ("digamma(x^2)", 5),
        ("trigamma(x^2)", 5),
    ],
)
def test_the_last_bits(formula, reach):
    points = np.random.default_rng(0).uniform(-reach, reach, 400)
    bounds, exact = Ranges({x: Interval.at(points)})(parse(formula)).ends.T, Evaluator(parse(formula), [x])
    assert all(
        holds(pair, exact(point, digits=20)) for pair, point in zip(bounds, points.tolist(), strict=True)
    )


def test_rounding_goes_outwards_even_below_the_least_float():
    tiny, third = Interval.at(1e-200), Interval.of(Fraction(1, 3))
    assert (tiny * -tiny).low < 0 < (tiny * tiny).high
    assert Fraction(third.low[0]) < Fraction(1, 3) < Fraction(third.high[0])
    assert not (Interval.between(-1, 1) ** -1).is_bounded and not (Interval.at(0) ** -1).is_bounded


@pytest.mark.parametrize(
    "formula",
    [
        "x^5*Phi(y - x) + x^3*phi(x + y)",
        "x*(sqrt(x^2 + y) - x)",
        "log(x*y)/x",
        "x^2*ncx2_cdf(y, 3, x^2)",
        "x^2*ncx2_sf(x^2, 3, y)",
        "x^2*ncx2_pdf(y, 5, x^2)",
        "x^2*ncf_cdf(y/3, 3, 1, x^2)",
        "x^2*ncf_cdf(y/3, 1, 30, x^2)",
        "x^2*nct_cdf(y, 3, x)",
        "x^2*nct_sf(x, 3, y) + x^2*nct_cdf(-x, 2, -y)",
        "x^2*nct_pdf(x, 1, y)",
        "x*ncf_sf(x, 3, 2, y)",
        "x^2*ncx2_pdf(x^2, 3, y)",
        "x^4*ncx2_inverse_moment_above(x^2, 1, 3, y)",
        "x^3*Integral((u - x^2/u)^2*phi(u + y), (u, -oo, -x/2))",
        "x^2*nct_pdf(y/2, 1, x)",
        "x^2*ncx2_inverse_moment(1, 3, x^2*y)",
    ],
)
def test_tails(formula):
    expr = parse(formula)
    order, factor, values = Tails(x, Ranges({x: Interval.between(14, np.inf), y: Interval.between(1, 2)}))(
        expr
    )
    assert values.is_bounded
    for point in [(14, 1), (14, 2), (15, 2), (30, 1.5)]:
        value = Evaluator(expr, [x, y])(*point)
        assert holds(values.ends[:, 0], value) and holds(factor.ends[:, 0], value / point[0] ** float(order))
