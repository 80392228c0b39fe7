"""The MSE of a rule at the suspected value and at its largest, where it has no closed form.

A constant estimated from the data gives such a rule. Its risk is an integral over Z and s, which a
certified search takes minutes over; here it is a sum in floats on a mesh, and a finer mesh must agree.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import inf, nan

import numpy as np
from sympy import Expr, Symbol

from derive.algebra.pieces.cutting import pieces
from derive.codegen.backends import in_floats
from derive.core.scope import Scope
from derive.optima.grid import ladder
from derive.setting.standard import StandardLetters

# Points in each panel of Z, the step in s, and how many standard deviations out both go.
_MESHES = ((8, 0.2, 7), (20, 0.04, 8), (32, 0.02, 10))
_AGREEMENT = 1e-6
_DECADES = 7
_MOST_ZOOMS = 25
_GROWTH = 1.3
_NEAR_ZERO = np.array([-8, -2, -0.5, 0, 0.5, 2, 8])  # in units of s, which is the scale that a rule bends on

Curve = Callable[[Iterable[float]], np.ndarray]


def mse_extremes(rule: Expr, degrees: int, letters: StandardLetters) -> tuple[float, float] | None:
    """None if the meshes disagree, or the curve neither settles nor grows without bound."""
    rough, finer, finest = (_curve(rule, degrees, letters, *mesh) for mesh in _MESHES)
    with np.errstate(all="ignore"):
        ends = finer(np.outer([-1, 1], 10.0 ** np.arange(_DECADES - 1, _DECADES + 1)).ravel()).reshape(2, 2)
        is_unbounded = (ends[:, 1] > _GROWTH * ends[:, 0]).any()
        places = [0.0] if is_unbounded else [0.0, _highest(rough, finer)]
        values = finest(places)
        has_settled = is_unbounded or (ends[:, 1] <= ends[:, 0] * (1 + _AGREEMENT)).all()
        if not (has_settled and np.allclose(finer(places), values, _AGREEMENT, 0)):
            return None
    return float(values[0]), inf if is_unbounded else float(max(*values, *ends[:, 1]))


def _highest(rough: Curve, finer: Curve) -> float:
    deltas = ladder(-inf, inf, _DECADES, per_decade=12)
    for curve in (rough, *[finer] * _MOST_ZOOMS):
        values = curve(deltas)
        top = int(np.argmax(values))
        if np.ptp(values) <= _AGREEMENT * values[top]:
            break
        deltas = np.linspace(deltas[max(top - 1, 0)], deltas[min(top + 1, len(deltas) - 1)], 7)
    else:
        return nan
    return float(deltas[top])


def _curve(rule: Expr, degrees: int, letters: StandardLetters, points: int, step: float, reach: int) -> Curve:
    """Panels in Z end at the rule's breakpoints, which move with s."""
    z, s = letters.observation, letters.scale
    function = _compiled(rule, z, s)
    scales, chances = _nodes_in_s(degrees, step, reach) if rule.has(s) else (np.ones(1), np.ones(1))
    corners = {point for case in pieces(rule, z, Scope().assuming(s > 0)) for point in case.breakpoints}
    kinks = np.nan_to_num(
        [*(_compiled(point, z, s)(0, scales) for point in corners), *np.outer(_NEAR_ZERO, scales)]
    )
    regular = np.outer(np.linspace(-reach, reach, 9), np.ones_like(scales))
    nodes, weights = _nodes_in_panel(points)

    def mse(delta: float) -> float:
        edges = np.sort(np.concatenate([regular, np.clip(kinks - delta, -reach, reach)]), axis=0)
        panel, sample = np.nonzero(widths := np.diff(edges, axis=0))
        noise = edges[panel, sample, None] + widths[panel, sample, None] * nodes
        losses = (function(delta + noise, scales[sample, None]) - delta) ** 2 * np.exp(-(noise**2) / 2)
        return (losses @ weights) @ (widths * chances)[panel, sample] / np.sqrt(2 * np.pi)

    return lambda deltas: np.array([mse(delta) for delta in deltas])


@lru_cache(maxsize=64)
def _compiled(formula: Expr, *variables: Symbol) -> Callable[..., np.ndarray]:
    return in_floats(formula, list(variables))


def _nodes_in_panel(points: int) -> tuple[np.ndarray, np.ndarray]:
    """Gauss's rule on (0, 1), drawn towards the ends, where a rule may have an infinite slope."""
    nodes, weights = np.polynomial.legendre.leggauss(points)
    return (1 + np.sin(np.pi / 2 * nodes)) / 2, weights * np.pi / 4 * np.cos(np.pi / 2 * nodes)


def _nodes_in_s(degrees: int, step: float, reach: int) -> tuple[np.ndarray, np.ndarray]:
    """log s has a spread near 1/sqrt(2 nu), and a long left tail that sinh draws in."""
    nodes = np.arange(-5, 3.5, step)
    logs = np.sinh(nodes) / np.sqrt(2 * degrees)
    log_weights = degrees * (logs - np.expm1(2 * logs) / 2) + np.log(np.cosh(nodes))
    kept = log_weights > -(reach**2) / 2
    weights = np.exp(log_weights[kept])
    return np.exp(logs[kept]), weights / weights.sum()
