"""Random problems against a dense search that shares no code with ours. Each formula is also valid NumPy."""

import random

import numpy as np
import pytest
from scipy import special

import derive

NAMES = {
    "phi": lambda u: np.exp(-u * u / 2) / np.sqrt(2 * np.pi),
    "Phi": special.ndtr,
    "ind": lambda holds: 1.0 * holds,
    "max": np.maximum,
    "min": np.minimum,
    "tanh": np.tanh,
}
OF_ONE = [
    "phi({rate}*({u} - {a}))",
    "Phi({rate}*({u} - {a}))",
    "tanh({u} - {a})",
    "1/(1 + {rate}**2*({u} - {a})**2)",
    "ind({u} > {a})",
    "ind({u} <= {a})",
    "ind(abs({u} - {a}) < 1/{rate})",
    "ind(({u})**2 > abs({a}))",
    "min(abs({u} - {a}), 1)",
    "max(0, 1 - {rate}*abs({u} - {a}))",
]
NEARBY = np.array([-1e-9, 0, 1e-9])


def in_numpy(formula, **values):
    return eval(formula, NAMES | values) + 0 * sum(values.values())


def terms(chance, arguments):
    return " + ".join(
        f"({chance.choice([-5, -3, -1, 1, 2])})*"
        + chance.choice(OF_ONE).format(
            u=u, a=f"({chance.randint(-80, 80) / 10})", rate=chance.choice([1, 3, 20])
        )
        for u in arguments
    )


@pytest.mark.parametrize("seed", range(8))
def test_optimize(seed):
    chance = random.Random(seed)
    formula = "x**2/50 + Phi(x)/10 + " + terms(chance, "xxx")
    best = derive.optimize(formula, "x")
    assert float(best.value) <= in_numpy(formula, x=np.linspace(-30, 30, 300_007)).min() + 1e-12
    reached = in_numpy(formula, x=float(best.argument) + NEARBY)
    assert reached.min() == pytest.approx(float(best.value), abs=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_minimax(seed):
    chance = random.Random(seed)
    loss = "c**2/50 + phi(x) + " + terms(
        chance, ["c", "x - c", chance.choice(["x", "x + c", "x - c/2", "c"])]
    )
    low, high = chance.randint(-6, 0), chance.randint(1, 6)
    best = derive.minimax(loss, "c", "x", assume=[f"{low} <= x <= {high}"])

    def worst(c, points):
        return in_numpy(loss, c=c[:, None], x=np.linspace(low, high, points)).max(axis=1)

    grid = np.linspace(-20, 20, 1_009)
    lowest = grid[np.argsort(worst(grid, 601))[:3]]
    assert float(best.value) <= worst(lowest, 200_001).min() + 5e-3
    reached = worst(float(best.argument) + 1e-4 * np.array([-1, 0, 1]), 200_001)
    assert np.abs(reached - float(best.value)).min() < 2e-2


@pytest.mark.parametrize("seed", range(8))
def test_crossings(seed):
    """The rule differs from Z only on a window, so the gap between the risks is an integral over that."""
    chance = random.Random(seed)
    centre, width = chance.randint(5, 90) / 10, f"{chance.randint(1, 9)}e-{chance.randint(0, 7)}"
    pull, shift = chance.choice([1, 0.5, 2.5]), chance.choice([0, 0, 0.5, -1])
    rule = f"Z - {pull}*(Z - {centre} + ({shift}))*ind(abs(Z - {centre}) < {width})"
    nodes, weights = np.polynomial.legendre.leggauss(120)
    u, delta = float(width) * nodes.astype(np.longdouble), np.linspace(0.0013, 25, 2_500)[:, None]
    z, move = centre - delta + u, -pull * (u + shift)
    signs = np.sign((move * (move + 2 * z) * np.exp(-z * z / 2) * weights).sum(axis=1))
    expected = delta[:-1, 0][signs[:-1] != signs[1:]]
    found = [float(point) for point in derive.crossings(rule, "lse") if point < 25]
    assert found == pytest.approx(expected + 0.005, abs=0.0051)
