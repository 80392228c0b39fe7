"""A formula with integrals at many points, which share their nodes where they lie along a curve."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from sympy import Dummy, Expr, Symbol

from derive.core.errors import Unsupported
from derive.evaluation.arrays.balls import Balls, in_floats, in_rows
from derive.evaluation.arrays.blocks import HALF_BLOCK, Blocks, interpolated, offsets
from derive.evaluation.arrays.doubles import Numbers, rounded
from derive.evaluation.arrays.grid import OnAGrid
from derive.evaluation.arrays.integrals import ArrayIntegral
from derive.evaluation.arrays.mixtures import Mixed, as_mixtures
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import Precision
from derive.evaluation.arrays.scales import all_over_the_scale, over_the_scale
from derive.evaluation.arrays.shifts import along_blocks, units
from derive.evaluation.arrays.weights import CENTRE, OFFSET

# Each is one number, or one for each point.
Values = Sequence[np.ndarray]

_ROWS_AT_ONCE, _POINTS_AT_ONCE = 128, 8_192
_FARTHEST = 1e12


class Points:
    """The formula at points that share nothing."""

    def __init__(self, expr: Expr, symbols: Sequence[Symbol]) -> None:
        self.program = Program([all_over_the_scale(expr, symbols)], symbols, ArrayIntegral.of)

    def __call__(self, precision: Precision, values: Values) -> Balls:
        inputs, count = [_input(value, precision) for value in values], max(map(len, values), default=1)
        found = Balls.unknown(count)
        for some in _slices(count, _ROWS_AT_ONCE):
            found[None, None, some] = in_floats(self.program(precision, *in_rows(inputs, some))[0])
        return found


class Curve:
    """The formula along one of its symbols. It is `Unsupported` unless that moves every integral smoothly."""

    def __init__(self, expr: Expr, symbols: Sequence[Symbol], place: int) -> None:
        location, self.place = symbols[place], place
        for unit in units(expr, location):
            scaled = over_the_scale(expr.subs(location, location / unit), location)
            scaled = as_mixtures(scaled, location)
            if smooth := along_blocks(scaled, location):
                break
        else:
            raise Unsupported(f"no integral is smooth in {location}")
        others = [symbol for symbol in symbols if symbol != location]
        names = {part: Dummy() for part in smooth}
        self.location = Program([location * unit], symbols)
        self.parts = Program(list(smooth.values()), [OFFSET, CENTRE, *others], OnAGrid.of)
        self.is_mixture, rest = scaled.has(Mixed), scaled.xreplace(names)
        if rest.has(Mixed):
            raise Unsupported(f"a noncentral term is not smooth in {location}")
        self.whole = Program([rest], [*symbols, *names.values()], ArrayIntegral.of)

    def __call__(self, precision: Precision, values: Values, fewest: int = 2) -> Balls:
        """NaN for the points of a block that has fewer than so many. One that lies too far out is alone."""
        inputs = [_input(value, precision) for value in values]
        inputs[self.place] = self.location(precision, *inputs)[0]
        x = inputs[self.place].mid[0, 0]
        others = [value for place, value in enumerate(values) if place != self.place]
        at_once = 1 if self.is_mixture else _ROWS_AT_ONCE  # the panels of one block share their weights
        if all(value.size == 1 for value in others) and (plain := _plain_curve(rounded(x), fewest, at_once)):
            centres, blocks = plain
            parts = self._parts(precision, [centres, *others])
            return self._at(precision, inputs, parts, blocks, x - centres[blocks])
        near = np.where(abs(rounded(x)) < _FARTHEST, rounded(x), np.nan)
        start = np.floor(np.fmin.reduce(near))
        centres = start + HALF_BLOCK * (2 * _block(near - start) + 1)
        order, sizes = _alike(keys := [centres, *others])
        order, sizes = order[np.repeat(sizes >= fewest, sizes)], sizes[sizes >= fewest]
        bounds = np.concatenate([[0], np.cumsum(sizes)])
        found = Balls.unknown(len(near))
        for some in _slices(len(sizes), at_once):
            firsts = order[bounds[:-1][some]]
            parts = self._parts(precision, [key if key.size == 1 else key[firsts] for key in keys])
            blocks = np.repeat(np.arange(len(firsts)), sizes[some])
            members = order[bounds[some.start] :][: len(blocks)]
            for few in _slices(len(blocks), _POINTS_AT_ONCE):
                points = members[few]
                away = x[points] - centres[points]
                found[points] = self._at(precision, in_rows(inputs, points), parts, blocks[few], away)
        return found

    def _parts(self, precision: Precision, keys: Values) -> list[Balls]:
        """By offset and block. The keys are the centres, and then the other symbols' values."""
        return self.parts(precision, _offsets(precision.doubled), *(_input(key, precision) for key in keys))

    def _at(
        self, precision: Precision, inputs: list[Balls], parts: list[Balls], blocks: Blocks, away: Numbers
    ) -> Balls:
        known = [interpolated(part, blocks, away)[None, None] for part in parts]
        return in_floats(self.whole(precision, *inputs, *known)[0])[0, 0]


@cache
def _offsets(doubled: bool) -> Balls:
    return Balls.about(offsets(doubled))[:, None, None]


def _block(past_the_start: np.ndarray) -> np.ndarray:
    return np.maximum(np.ceil(past_the_start / (2 * HALF_BLOCK)) - 1, 0)


def _plain_curve(x: np.ndarray, fewest: int, most: int) -> tuple[np.ndarray, Blocks] | None:
    """If the points fill a few blocks in a row they need no sorting: the centres, and each point's block."""
    start, stop = float(np.floor(x.min())), float(x.max())
    if not (
        fewest <= len(x) <= _POINTS_AT_ONCE and abs(start) < _FARTHEST and stop - start < HALF_BLOCK * len(x)
    ):
        return None
    start -= (start - stop) % (2 * HALF_BLOCK) // 2  # fewer digits cancel near the centre of a block
    if stop - start <= 2 * HALF_BLOCK:
        return np.array([start + HALF_BLOCK]), 0
    blocks = _block(x - start).astype(int)
    sizes = np.bincount(blocks)
    if len(sizes) > most or sizes.min() < fewest:
        return None
    return start + HALF_BLOCK * (2 * np.arange(len(sizes)) + 1), blocks


def _alike(keys: Values) -> tuple[np.ndarray, np.ndarray]:
    """An order in which points with the same keys are neighbours, and the size of each such run."""
    varying = np.array([key for key in keys if key.size > 1])
    order = np.lexsort(varying)
    changes = np.flatnonzero((varying[:, order[1:]] != varying[:, order[:-1]]).any(axis=0))
    return order, np.diff(np.concatenate([[0], changes + 1, [len(order)]]))


def _slices(count: int, length: int) -> Iterator[slice]:
    return (slice(first, first + length) for first in range(0, count, length))


def _input(values: np.ndarray, precision: Precision) -> Balls:
    return Balls.about(precision.exactly(values[0] if len(values) == 1 else values.reshape(1, 1, -1)))
