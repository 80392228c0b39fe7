"""Minima that a grid alone would miss."""

import numpy as np
import pytest

import derive


@pytest.mark.parametrize(
    ("objective", "assume", "function", "ends"),
    [
        ("sin(x) + x^2/10000 - x/20", [], lambda x: np.sin(x) + x**2 / 1e4 - x / 20, (0, 500)),
        ("sin(x) + sin(sqrt(2)*x)", ["0 <= x <= 100"], lambda x: np.sin(x) + np.sin(2**0.5 * x), (0, 100)),
        (
            "x^2 - 9*atan(10^6*(x - 3.1234)) + 9*atan(10^6*(x - 3.1235))",
            [],
            lambda x: x**2 - 9 * np.arctan(1e6 * (x - 3.1234)) + 9 * np.arctan(1e6 * (x - 3.1235)),
            (3.123, 3.124),
        ),
        (
            "x/(1 + x) - 2*exp(-(log(x) - 30)^2)",
            ["x > 0"],
            lambda x: x / (1 + x) - 2 * np.exp(-((np.log(x) - 30) ** 2)),
            (1e13, 1.2e13),
        ),
    ],
)
def test_the_lowest_well_is_found(objective, assume, function, ends):
    best = derive.optimize(objective, "x", assume=assume, digits=10)
    assert ends[0] < best.argument < ends[1]
    assert float(best.value) == pytest.approx(function(np.linspace(*ends, 500_000)).min(), rel=1e-6)


@pytest.mark.parametrize("objective", ["cos(x) + cos(2*x)", "x^2 - 20*exp(-10^40*(x - pi)^2)"])
def test_what_cannot_be_followed_is_refused(objective):
    with pytest.raises(derive.EvaluationError, match=r"swings too often|moves too fast"):
        derive.optimize(objective, "x")


def test_two_constants():
    best = derive.optimize("sin(x) + cos(y) + (x - 250)^4/10^8 + (y - 90)^4/10^6", "x,y", digits=4)
    assert list(map(float, best.argument)) == pytest.approx([79.5 * np.pi, 29 * np.pi], rel=1e-3)


def test_a_narrow_well_beside_a_noncentral_term():
    well = "9*atan(10^6*(x - 3.1235)) - 9*atan(10^6*(x - 3.1234))"
    best = derive.optimize(f"ncx2_cdf(x, 3, 1) + {well}", "x", assume=["x > 0"], digits=6)
    assert 3.1234 < best.argument < 3.1235


def test_a_narrow_well_in_two_constants():
    objective = "x^2 + y^2 + x^4*y^4/10^4 - 40/(1 + 10^8*((x - 3.1234)^2 + (y + 1.777)^2))"
    best = derive.optimize(objective, "x,y", digits=6)
    assert list(map(float, best.argument)) == pytest.approx([3.1234, -1.777], rel=1e-5)


def test_a_minimax_constant_that_the_grid_misses_is_refused():
    with pytest.raises(derive.EvaluationError, match=r"dips near c = 249\.757"):
        derive.minimax("x^2/10 + sin(c) + c^2/10000 - c/20", "c", "x", ["abs(x) <= 1"])


def test_no_solution_is_missed_between_the_points_of_a_grid():
    found = derive.solve("sin(x) = 0.999999", assume=["0 < x < 40"], digits=6).points
    crests = np.pi / 2 + 2 * np.pi * np.arange(7)
    assert list(map(float, found)) == pytest.approx(np.add.outer(crests, [-1.414e-3, 1.414e-3]).ravel(), 1e-5)
    with pytest.raises(derive.EvaluationError, match="short range"):
        derive.solve("sin(x) = 0.999999")
