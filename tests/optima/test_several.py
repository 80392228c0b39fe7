import mpmath
import numpy as np
import pytest
import sympy
from scipy import optimize, stats

import derive


def test_a_closed_form():
    best = derive.optimize("a + c*Z", ["a", "c"])
    assert (best.argument, best.value, best.oracle) == ((sympy.Symbol("Delta"), 0), 0, True)
    assert derive.optimize("(x - 1)^2", ["x"]).argument == (1,)


def test_every_digit_of_a_stationary_point():
    best = derive.optimize("(x - 1)^2 + 100*(y - x^2)^2 + Phi(x*y)", "x, y", digits=40)
    with mpmath.workdps(60):

        def slopes(x, y):
            bell = mpmath.npdf(x * y)
            return 2 * (x - 1) - 400 * x * (y - x**2) + y * bell, 200 * (y - x**2) + x * bell

        expected = [mpmath.nstr(x, 40, strip_zeros=False) for x in mpmath.findroot(slopes, (0.7, 0.5))]
    assert list(map(str, best.argument)) == expected


@pytest.mark.parametrize(
    ("assume", "argument", "attained"),
    [(["x + y <= 1"], (-0.1, 1.1), True), (["x + y < 1", "x >= 1/2"], (0.5, 0.5), False)],
)
def test_a_minimum_on_an_edge(assume, argument, attained):
    best = derive.optimize("(x - 1)^2 + (y - 2)^2 + x*y/3", ["x", "y"], assume=assume)
    assert (tuple(map(float, best.argument)), best.attained) == (argument, attained)


def test_a_minimum_on_a_kink():
    x, y = derive.optimize("3*abs(x - y) + (x - 1)^2 + (y - 2)^2 + Phi(x)", ["x", "y"]).argument
    root = optimize.brentq(lambda t: 4 * t - 6 + stats.norm.pdf(t), 1, 2, xtol=1e-15)
    assert x == y and float(x) == pytest.approx(root, rel=1e-14)


def test_mirror_images_tie():
    assert not derive.optimize("(x^2 - 1)^2 + (y - 2)^2 + phi(x)*y", ["x", "y"]).unique


@pytest.mark.parametrize("seed", range(4))
def test_no_point_of_a_dense_grid_is_lower(seed):
    wells = np.random.default_rng(seed).integers([1, -6, -6], [9, 7, 7], (4, 3))
    objective = "(x^2 + y^2)/50" + "".join(f" - {h}*phi(x - ({a}))*phi(2*(y - ({b})))" for h, a, b in wells)
    x, y = np.ogrid[-8:8:801j, -8:8:801j]
    heights = (x**2 + y**2) / 50 - sum(
        h * stats.norm.pdf(x - a) * stats.norm.pdf(2 * (y - b)) for h, a, b in wells
    )
    assert heights.min() - 1e-3 < derive.optimize(objective, ["x", "y"]).value <= heights.min() + 1e-12


@pytest.mark.parametrize(
    ("objective", "variables", "message"),
    [
        ("(x + y - 1)^2", ["x", "y"], "no isolated minimum"),
        ("(x - 1)^2 + 1/(1 + y^2) + Phi(x)", ["x", "y"], "no isolated minimum"),
        ("x^2 + y^2", ["x", "x"], "named twice"),
        ("x^2", [], "at least one"),
        ("x^2", list("abcdfgh"), "limit"),
    ],
)
def test_refusals(objective, variables, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.optimize(objective, variables)
