"""Risks with no closed form"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, pairwise
from math import exp, lgamma, log, pi, sqrt
from typing import Any, NamedTuple

import numpy as np
from scipy import integrate, special, stats

import derive
from benchmarks.timing import Row, best_time, best_times, clear_caches

CURVE, NU = np.linspace(-5, 5, 2_000), 8
timed = partial(best_time, budget=0.4)


class Rule(NamedTuple):
    """`by_hand` takes z and s, as arrays or as floats. `jump` is where it breaks at |z| = jump * s."""

    text: str
    by_hand: Callable[[Any, Any], Any]
    jump: float = 0


IN_Z = [
    Rule("Z*tanh(Z^2)", lambda z, s: z * np.tanh(z * z)),
    Rule("Z^3/(1 + Z^2)", lambda z, s: z * z * z / (1 + z * z)),
    Rule("Z*Phi(Z^2 - 1)", lambda z, s: z * special.ndtr(z * z - 1)),
    Rule("(Z - 2/Z)*ind(Z^2 > 2)", lambda z, s: np.where(z * z > 2, z - 2 / z, 0)),
    Rule("Z*ind(Z > tanh(Z) + 1)", lambda z, s: z * (z > np.tanh(z) + 1)),
]
IN_Z_AND_S = [
    Rule("Z*(1 - exp(-Z^2/s^2))", lambda z, s: z * (1 - np.exp(-z * z / (s * s)))),
    Rule("Z*tanh(Z^2/s^2)", lambda z, s: z * np.tanh(z * z / (s * s))),
    Rule("Z^3/(Z^2 + s^2)", lambda z, s: z * z * z / (z * z + s * s)),
    Rule("Z*Phi(Z^2/s - 1)", lambda z, s: z * special.ndtr(z * z / s - 1)),
    Rule("Z*tanh(Z^2/s)*ind(abs(Z) > 2*s)", lambda z, s: z * np.tanh(z * z / s) * (abs(z) > 2 * s), 2),
]


def gauss_hermite(rule: Rule, has_s: bool) -> Callable[[], np.ndarray]:
    """256 nodes in Z, by 128 of Gauss-Laguerre in s. Its arrays are small enough to stay in the cache."""
    u, over_z = special.roots_hermitenorm(256)
    squares, over_s = special.roots_genlaguerre(128, NU / 2 - 1)
    s, over_z, over_s = np.sqrt(2 * squares / NU), over_z / over_z.sum(), over_s / over_s.sum()
    if has_s:
        return lambda: np.array([over_z @ (rule.by_hand(d + u[:, None], s) - d) ** 2 @ over_s for d in CURVE])
    blocks = np.array_split(CURVE[:, None], 40)
    return lambda: np.concatenate([(rule.by_hand(d + u, 1) - d) ** 2 @ over_z for d in blocks])


def curve_row(rule: Rule, has_s: bool, backend: str = "numpy") -> Row:
    mse, values = derive.risk(rule.text).mse, {"nu": NU} if has_s else {}
    ours = partial(derive.lambdify(mse, ["Delta", *values], backend), CURVE, *values.values())
    peer, some = gauss_hermite(rule, has_s), slice(0, None, 333)
    exact = np.array([float(derive.evaluate(mse, {"Delta": d, **values})) for d in CURVE[some]])
    errors = [abs(curve()[some] / exact - 1).max() for curve in (ours, peer)]
    assert errors[0] < 1e-11 and errors[1] < 0.2
    name = "Gauss-Hermite, 256 by 128" if has_s else "Gauss-Hermite, 256"
    remark = f"errors: ours {errors[0]:.0e}, the peer's {errors[1]:.0e}"
    seconds, peer_seconds = best_times([ours, peer], 0.3)
    return Row(f"MSE of `{rule.text}`, {backend}, 2,000 points", seconds, name, peer_seconds, remark)


def moving_row(text: str, by_hand: Callable[[Any, float], Any]) -> Row:
    """A new constant at each call, so that no cut or node that moves with it is ever used again."""
    function, constants = derive.lambdify(derive.risk(text, ["c > 0"]).mse, ["Delta", "c"]), count(1.5, 1e-6)
    peer = gauss_hermite(Rule(text, lambda z, s: by_hand(z, 1.5)), False)
    np.testing.assert_allclose(function(CURVE, 1.5), peer(), 0.3)
    seconds, peer_seconds = best_times([lambda: function(CURVE, next(constants)), peer], 0.3)
    return Row(
        f"MSE of `{text}`, a new c each call, 2,000 points", seconds, "Gauss-Hermite, 256", peer_seconds
    )


def means_row() -> Row:
    """Five means. The peer has 128 nodes of Gauss-Laguerre in the squared length, and SciPy's densities."""
    text, lengths = "Z*norm(Z)^2/(norm(Z)^2 + 2)", abs(CURVE)
    ours = partial(derive.lambdify(derive.risk(text, model="means").mse, ["Delta", "p"]), lengths, 5)
    half, weights = special.roots_genlaguerre(128, 1.5)
    x, squares = 2 * half, lengths[:, None] ** 2
    weights, shrinkage = 2 * weights * np.exp(half) / half**1.5, x / (x + 2)

    def peer() -> np.ndarray:
        lower, higher = (stats.ncx2.pdf(x, df, squares) for df in (5, 7))
        return lengths**2 + (shrinkage * (x * shrinkage * lower - 2 * squares * higher)) @ weights

    np.testing.assert_allclose(ours(), peer(), 1e-7)
    return Row(f"MSE of `{text}`, 2,000 points", timed(ours), "Gauss-Laguerre, 128", timed(peer))


def digits_row(rule: Rule) -> Row:
    """The peer keeps its default tolerance of 1.5e-8, and is told of the jump."""
    constant = log(2) + NU / 2 * log(NU / 2) - lgamma(NU / 2) - log(sqrt(2 * pi))

    def integrand(z: float, s: float) -> float:
        return (rule.by_hand(z, s) - 1) ** 2 * s ** (NU - 1) * exp(constant - (NU * s * s + (z - 1) ** 2) / 2)

    def peer() -> float:
        jumps = [lambda s: -rule.jump * s, lambda s: rule.jump * s] if rule.jump else []
        return sum(
            integrate.dblquad(integrand, 0, np.inf, *ends)[0] for ends in pairwise([-np.inf, *jumps, np.inf])
        )

    ours = partial(derive.evaluate, derive.risk(rule.text).mse, {"Delta": 1, "nu": NU})
    np.testing.assert_allclose(peer(), float(ours()), 1e-6)
    job = f"15 digits of the MSE of `{rule.text}`"
    return Row(
        job, timed(ours, before=clear_caches), "scipy dblquad", timed(peer), "the peer asks for 8 digits"
    )


def measure() -> Iterator[Row]:
    yield from (curve_row(rule, False) for rule in IN_Z)
    yield moving_row("Z^3/(c + Z^2)", lambda z, c: z * z * z / (c + z * z))
    yield moving_row("(Z - c/Z)*ind(Z^2 > c)", lambda z, c: np.where(z * z > c, z - c / z, 0))
    yield moving_row("Z*ind(Z > tanh(Z) + c)", lambda z, c: z * (z > np.tanh(z) + c))
    yield means_row()
    yield from (curve_row(rule, True) for rule in IN_Z_AND_S)
    yield curve_row(IN_Z_AND_S[1], True, "numba")
    yield from map(digits_row, IN_Z_AND_S)
