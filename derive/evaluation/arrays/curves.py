"""A formula with integrals at many points, which share their nodes where they lie along a curve."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sympy import Dummy, Expr, Symbol

from derive.core.errors import Unsupported
from derive.evaluation.arrays.balls import Balls, in_rows, moved
from derive.evaluation.arrays.blocks import HALF_BLOCK, interpolated, offsets
from derive.evaluation.arrays.integrals import CENTRE, OFFSET, ArrayIntegral
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import Precision
from derive.evaluation.arrays.scales import over_the_scale
from derive.evaluation.arrays.shifts import along_blocks
from derive.evaluation.arrays.smoothing import CurveIntegral

_BLOCKS_AT_ONCE, _POINTS_AT_ONCE = 64, 8_192


class Curve:
    """The formula along one of its symbols. It is `Unsupported` unless that moves every integral smoothly."""

    def __init__(self, expr: Expr, symbols: Sequence[Symbol], place: int) -> None:
        location, self.place = symbols[place], place
        expr = over_the_scale(expr, location)
        smooth = along_blocks(expr, location)
        if not smooth:
            raise Unsupported(f"no integral is smooth in {location}")
        others = [symbol for symbol in symbols if symbol != location]
        names = {part: Dummy() for part in smooth}
        self.parts = Program(list(smooth.values()), [OFFSET, CENTRE, *others], CurveIntegral.of)
        self.whole = Program([expr.xreplace(names)], [*symbols, *names.values()], ArrayIntegral.of)

    def blocks(self, values: Sequence[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
        """For each point its block, and for each block its centre and the other symbols' values."""
        x, others = values[self.place], [v for place, v in enumerate(values) if place != self.place]
        start = np.floor(x.min())
        steps = np.ceil((x - start) / (2 * HALF_BLOCK)).clip(min=1)
        keys = [start + HALF_BLOCK * (2 * steps - 1), *others]
        order = np.lexsort([key for key in keys if key.size > 1])
        is_new = np.zeros(len(x), bool)
        is_new[0] = True
        for key in keys:
            if key.size > 1:
                is_new[1:] |= np.diff(key[order]) != 0
        blocks = np.empty(len(x), int)
        blocks[order] = np.cumsum(is_new) - 1
        return blocks, [key[order[is_new]] if key.size > 1 else key for key in keys]

    def __call__(self, precision: Precision, values: Sequence[np.ndarray]) -> Balls:
        """Each of the values is one number, or one for each point. The location has several."""
        blocks, keys = self.blocks(values)
        along = Balls.about(offsets(precision.doubled))[:, None, None]
        given = [_inputs(key, precision) for key in keys]
        batches = []
        for first in range(0, len(keys[0]), _BLOCKS_AT_ONCE):
            rows = np.arange(first, min(first + _BLOCKS_AT_ONCE, len(keys[0])))
            batches.append(self.parts(precision, along, *in_rows(given, rows)))
        parts = [
            moved(lambda *each: np.concatenate(each, axis=-1)[:, 0], *part)
            for part in zip(*batches, strict=True)
        ]
        away = precision.exactly(values[self.place]) - keys[0][blocks]
        inputs, found = [_inputs(value, precision) for value in values], []
        for first in range(0, len(blocks), _POINTS_AT_ONCE):
            some = slice(first, first + _POINTS_AT_ONCE)
            known = [interpolated(part, blocks[some], away[some])[None, None] for part in parts]
            found += self.whole(precision, *in_rows(inputs, some), *known)
        return moved(lambda *each: np.concatenate(each, axis=-1)[0, 0], *found)


class Points:
    """The formula at points that share nothing."""

    def __init__(self, expr: Expr, symbols: Sequence[Symbol]) -> None:
        for symbol in symbols:
            expr = over_the_scale(expr, symbol)
        self.program = Program([expr], symbols, ArrayIntegral.of)

    def __call__(self, precision: Precision, values: Sequence[np.ndarray]) -> Balls:
        inputs, count, found = (
            [_inputs(value, precision) for value in values],
            max(map(np.size, values), default=1),
            [],
        )
        for first in range(0, count, _BLOCKS_AT_ONCE * 4):
            found += self.program(precision, *in_rows(inputs, slice(first, first + _BLOCKS_AT_ONCE * 4)))
        return moved(lambda *each: np.concatenate([np.ravel(part) for part in each]), *found)


def _inputs(values: np.ndarray, precision: Precision) -> Balls:
    return Balls.about(precision.exactly(values.reshape(1, 1, -1) if values.size > 1 else values.ravel()[0]))
