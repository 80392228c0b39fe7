"""The lowest point of a function of a few numbers, in floats and without calculus."""

from collections.abc import Callable

import numpy as np

from derive.core.errors import EvaluationError
from derive.oracle.explicit.floats import Array

Heights = Callable[[Array], Array]  # of points in rows, and infinite where a point is not allowed

_MOST_ROUNDS = 30
_NOISE = 1e-13


def lowest_point(heights: Heights, size: int, is_slow: bool) -> tuple[Array, float]:
    """With its error. Two searches that come from opposite sides must meet, or there is no one minimum."""
    chance = np.random.default_rng(0)
    count = 12 if is_slow else 2_000
    cloud = chance.normal(size=(count, size)) * 10 ** chance.uniform(-1, 1.5, (count, 1))
    levels = heights(cloud)
    starts = cloud[np.argsort(levels)[: np.isfinite(levels).sum()]]
    if len(starts) < 2:
        raise EvaluationError("the search found no point at which the objective has a value")
    first, second = (_descended(heights, starts[k], way, is_slow) for k, way in ((0, 1), (1, -1)))
    error = np.abs(first - second).max() + 1e-9 * (1 + np.abs(first).max())
    if error > 1e-6 * (1 + np.abs(first).max()):
        raise EvaluationError("the search found no single minimum")
    return first, error


def _descended(heights: Heights, point: Array, way: int, is_slow: bool) -> Array:
    """Along each axis, and along the moves that the last rounds made, which follow a valley."""
    axes = list(way * np.eye(len(point)))
    moves: list[Array] = []
    for _ in range(_MOST_ROUNDS):
        start = point
        for direction in (*axes, *moves):
            point = _along(heights, point, direction, is_slow)
        move = np.linalg.norm(point - start)
        if len(axes) == 1 or move < 1e-9 * (1 + np.linalg.norm(point)):
            break
        moves = [*moves, (point - start) / move][-len(axes) :]
        point = _along(heights, point, moves[-1], is_slow)
    return point


def _along(heights: Heights, point: Array, direction: Array, is_slow: bool) -> Array:
    def line(steps: Array) -> Array:
        return heights(point + steps[:, None] * direction)

    unit = 1 + abs(point @ direction)
    steps = np.sinh(np.linspace(-9, 9, 31 if is_slow else 1201)) * unit / 4
    levels = line(steps)
    if np.argmin(levels) in (0, len(steps) - 1):
        raise EvaluationError("the search found no minimum")
    best, width = steps[np.argmin(levels)], np.diff(steps)[np.argmin(levels) - 1 :][:2].max()
    pattern = np.linspace(-1, 1, 9)[1:-1] if is_slow else np.linspace(-1, 1, 129)
    while width > (1e-4 if is_slow else 1e-14) * unit:
        steps = best + width * pattern
        best, width = steps[np.argmin(line(steps))], steps[1] - steps[0]
    # Heights place a smooth minimum to half their digits, and a parabola does better.
    gap = (1e-4 if is_slow else 1e-5) * unit
    below, middle, above = line(best + gap * np.array([-1, 0, 1]))
    vertex = best + gap * (below - above) / (2 * (below - 2 * middle + above))
    if abs(vertex - best) <= gap and line(np.array([vertex]))[0] <= middle + _NOISE * (1 + abs(middle)):
        best = vertex
    elif is_slow:
        raise EvaluationError("the minimum is at a kink, which a slow search cannot place")
    return point + best * direction
