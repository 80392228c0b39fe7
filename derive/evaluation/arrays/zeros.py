"""Where a smooth function passes a level, if no formula says.

It is sampled on panels that resolve it, and where it turns. Between two such places it is monotone.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from sympy import Symbol

from derive.core.integral import real_derivative
from derive.evaluation.arrays.balls import Balls, in_floats, in_rows, where
from derive.evaluation.arrays.marks import Mark
from derive.evaluation.arrays.panels import Pieces, settled
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import FLOATS, Precision

_ROUGH = Precision(False, 1e-7)
_MOST_STEPS = 120
_ASIDE = 1e-7  # a little more than how well floats place a double zero

# Places, each with its row.
Places = tuple[np.ndarray, np.ndarray]
Function = Callable[[np.ndarray, np.ndarray], Balls]


class Zeros:
    def __init__(self, mark: Mark, x: Symbol, symbols: Sequence[Symbol]) -> None:
        self.levels = mark.levels or (0,)
        self.height = Program([mark.function], [x, *symbols])
        self.slope = Program([real_derivative(mark.function, x)], [x, *symbols])

    def soft(self, pieces: Pieces, count: int, inputs: Sequence[Balls]) -> np.ndarray:
        """Where it passes each level, and where it turns. Each column is a row's places, or NaN."""
        samples, turns = self._samples(pieces, count, inputs)
        found = [_crossings(_function(self.height, inputs, level), samples) for level in self.levels]
        return _as_columns(_joined(turns, *found), count)

    def hard(
        self, pieces: Pieces, count: int, inputs: Sequence[Balls], precision: Precision
    ) -> tuple[Balls, np.ndarray]:
        """The zeros to full precision, and soft cuts about each place where the function all but touches 0.

        Nodes then fall where its sign is in doubt, and their errors say how much that matters.
        """
        floats = list(map(in_floats, inputs))
        samples, turns = self._samples(pieces, count, floats)
        found = _as_columns(_crossings(_function(self.height, floats), samples), count)
        there = _function(self.height, floats)(*turns)
        is_touch = abs(there.value) <= there.rad
        x = pieces.anchor.like(found)[None]
        steepness = self.slope(FLOATS, in_floats(x), *floats)[0]
        slope = np.sign(steepness.value) * np.maximum(abs(steepness.value) - steepness.rad, 0)
        for _ in range(2 * precision.doubled):  # Newton's method
            x = Balls.about(x.mid - self.height(precision, x, *inputs)[0].mid / slope)
        left = self.height(precision, x, *inputs)[0]
        x = Balls.about(x.mid, (abs(left.value) + left.rad) / abs(slope))[0]
        is_sharp = x.rad < _ASIDE * (1 + abs(x.value)) / 16
        touches = _as_columns((turns[0][is_touch], turns[1][is_touch]), count)
        vague = np.concatenate([touches, np.where(is_sharp, np.nan, found)])
        vague, x = vague[~np.isnan(vague).all(axis=1)], where(is_sharp, x, x.like(np.nan))
        return x, np.concatenate([vague + side * _ASIDE * (1 + abs(vague)) for side in (-1, 0, 1)])

    def _samples(self, pieces: Pieces, count: int, inputs: Sequence[Balls]) -> tuple[Places, Places]:
        """The nodes and the turning points, and the latter alone."""
        seen: list[Places] = [(np.empty(0), np.empty(0, int))]  # an empty range has no nodes

        def resolved(x: Balls, rows: np.ndarray) -> Balls:
            seen.append((x.value.ravel(), np.broadcast_to(rows, x.shape).ravel()))
            is_finite = abs(x.value[:, 0] - x.value[:, -1]) < 1e9  # a tail is only sampled
            return self.height(FLOATS, x, *in_rows(inputs, rows))[0].scaled(is_finite)

        in_floats_only = pieces._replace(anchor=in_floats(pieces.anchor), length=in_floats(pieces.length))
        list(settled(resolved, in_floats_only, count, _ROUGH, 1024))
        nodes = _joined(*seen)
        turns = _crossings(_function(self.slope, inputs), nodes)
        return _joined(nodes, turns), turns


def _function(program: Program, inputs: Sequence[Balls], level: float = 0) -> Function:
    def at(x: np.ndarray, rows: np.ndarray) -> Balls:
        value = program(FLOATS, Balls.about(x), *in_rows(inputs, rows))[0]
        return Balls(*(np.broadcast_to(np.ravel(part), x.shape) for part in (value.mid - level, value.rad)))

    return at


def _joined(*places: Places) -> Places:
    return np.concatenate([x for x, _ in places]), np.concatenate([rows for _, rows in places])


def _as_columns(places: Places, count: int) -> np.ndarray:
    x, rows = (part[np.argsort(places[1], kind="stable")] for part in places)
    ranks = np.arange(len(rows)) - np.searchsorted(rows, rows)
    columns = np.full((ranks.max(initial=-1) + 1, count), np.nan)
    columns[ranks, rows] = x
    return columns


def _crossings(function: Function, samples: Places) -> Places:
    """A zero in each change of sign."""
    x, rows = (part[np.lexsort(samples)] for part in samples)
    values = function(x, rows)
    sure = np.flatnonzero(abs(values.value) > values.rad)
    before, after = sure[:-1], sure[1:]
    is_pair = rows[before] == rows[after]
    changes = (values.value[before] > 0) != (values.value[after] > 0)
    before, after = before[is_pair & changes], after[is_pair & changes]
    a, b, at_a, at_b, rows = x[before], x[after], values.value[before], values.value[after], rows[before]
    for step in range(_MOST_STEPS if len(rows) else 0):  # the Illinois method, with some bisection
        secant = b - at_b * (b - a) / (at_b - at_a)
        guess = np.where(np.isfinite(secant) & (step % 5 < 4), secant, (a + b) / 2)
        found = function(guess, rows)
        is_done = ~(abs(found.value) > found.rad) | (abs(a - b) <= 1e-15 * abs(b))
        crossed = (found.value > 0) != (at_b > 0)
        a, at_a = np.where(is_done, guess, np.where(crossed, b, a)), np.where(crossed, at_b, at_a / 2)
        b, at_b = guess, found.value
        if is_done.all():
            break
    return b, rows
