"""Quadrature in floats on one mesh, with no search for features: a panel that might hide one is split.

That is the quick way with a gentle integrand. After a few rounds it is given up, and cuts are sought.
"""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from sympy import Expr, Symbol

from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.marks import marks
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import FLOATS, appraised

# The start and the length of each panel.
Mesh = tuple[tuple[float, float], ...]

_ROUNDS, _NEWTON_STEPS = 3, 6
_RESOLVED = 1e-9
# Of log(g^2) from node to node. If g has a zero between two nodes, the next step is at least log(9).
STEEPEST, _HOPELESS = 1.5, 12.0


class TooRough(Exception):
    """The mesh does not do."""


class Sampled(NamedTuple):
    """By panel, the error that rounding does not explain and the steepest step of what is watched.

    `mass` is the integral of the absolute value. `total` sums the panels that it is told to.
    """

    excess: np.ndarray
    mass: float
    steepness: np.ndarray | float
    total: Callable[[np.ndarray], Balls]


def integrated(sample: Callable[[Mesh], Sampled], mesh: Mesh, tolerance: float) -> Balls:
    totals, allowed = list[Balls](), 0.0
    for _ in range(_ROUNDS):
        excess, mass, steepness, total = sample(mesh)
        allowed = allowed or tolerance * mass
        is_done = (excess <= allowed) & (steepness <= STEEPEST)
        if np.count_nonzero(is_done) == len(mesh):
            return sum(totals, total(is_done))
        if not (allowed < np.inf and np.max(steepness) < _HOPELESS):
            break
        totals.append(total(is_done))
        rough = compress(mesh, ~is_done)
        mesh = tuple((start + k * length / 4, length / 4) for start, length in rough for k in range(4))
    raise TooRough


def zeros(function: Program, z: Balls, inputs: Sequence[Balls]) -> Balls:
    """Of a smooth function that comes with its slope. It must cross 0 cleanly between these nodes."""
    x = z.mid.T.ravel()
    both = Balls.unknown((2, *z.shape))
    both[0], both[1] = function(FLOATS, z, *inputs)
    _, size, _, roughness, _ = appraised(both[1:])
    height, slope = both.mid.transpose(0, 2, 1).reshape(2, -1)
    is_clear = (abs(height[1:] + height[:-1]) > 2 * np.diff(x) * abs(np.diff(slope))) & (height[1:] != 0)
    crosses = (height[1:] > 0) != (height[:-1] > 0)
    is_plain = (slope[1:] * slope[:-1] > 0) | (is_clear & ~crosses)
    if not (is_plain.all() and roughness.max() <= _RESOLVED * size.max()):
        raise TooRough
    at = crosses.nonzero()[0]
    low, high = x[at], x[at + 1]
    root = low - height[at] * (high - low) / (height[at + 1] - height[at])
    for _ in range(_NEWTON_STEPS):
        left, steepness = function(FLOATS, Balls.about(root), *inputs)
        step, doubt = left.mid / steepness.mid, left.rad / abs(steepness.mid)
        root = root - step
        if ((abs(step) <= 4 * doubt + 1e-16) & (low <= root) & (root <= high)).all():
            return Balls.about(root, abs(step) + doubt)
    raise TooRough


def watched(integrand: Expr, x: Symbol) -> dict[Expr, float]:
    """The functions whose dips are features, each with the size below which it may do as it likes.

    Until its argument passes 5, a bell or a step shows at the nodes. A divisor has no such leeway.
    """
    found = sorted((mark for mark in marks(integrand, x) if mark.levels), key=lambda mark: -len(mark.levels))
    return {g: 5.0 if len(levels) > 1 else 0.0 for g, levels in found}


def steps(height: Balls, least: float) -> np.ndarray:
    """How fast a watched function grows from node to node. The nodes are the last axis but one."""
    logs = np.log(height.mid * height.mid + least * least)
    return logs[..., 1:, :] - logs[..., :-1, :]
