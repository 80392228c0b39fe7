"""An integral for many values of its symbols at once: each set of values is a row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from sympy import Basic, Dummy, Expr, Function, Integral, S, Symbol, exp

from derive.core.errors import Unsupported
from derive.core.functions import Phi
from derive.core.integral import outermost
from derive.evaluation.arrays.balls import Balls, in_floats, in_rows, moved
from derive.evaluation.arrays.cutting import Cutter, without_gap
from derive.evaluation.arrays.doubles import rearranged
from derive.evaluation.arrays.marks import Mark, RationalMarks
from derive.evaluation.arrays.panels import Panels, added, settled
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import FLOATS, Precision
from derive.evaluation.arrays.weights import NEGLIGIBLE_WEIGHT, OFFSET, Weight, damped
from derive.evaluation.landmarks import log_slopes
from derive.evaluation.straight_line import hoisted

FARTHEST_MASS = 16
_LEEWAY = 20  # in the tolerance of dear panels, whose errors nothing later magnifies
_UNDERFLOW = 1e-250


class Rows(NamedTuple):
    """`inputs` are the symbols' values, and `fixed` those of the parts that do not hold the variable.

    `centres` and `widths` are the weight's.
    """

    count: int  # type: ignore[assignment]
    precision: Precision
    inputs: list[Balls]
    fixed: list[Balls]
    centres: np.ndarray
    widths: np.ndarray


class ArrayIntegral:
    """Called with the precision and the symbols' values, whose last two axes are the rows."""

    def __init__(self, integral: Integral, symbols: Sequence[Symbol]) -> None:
        integrand, (variable, *ends) = outermost(integral)
        if len(ends) != 2 or ends[0] is S.Infinity or ends[1] is S.NegativeInfinity:
            raise Unsupported("an integral needs both its limits, in order, to be taken in floats")
        x, (integrand, ends) = Dummy(variable.name), without_gap(integrand, ends)
        self.weight = Weight(integrand.subs(variable, x), x, ends[0], symbols)
        # Each node may cost an integral, or a whole vector.
        self.is_dear = self.weight.rest.has(Integral) or any(part.has(OFFSET) for part in self._parts())
        self.cutter = Cutter(self.weight, ends, self.is_dear)
        self.masses = masses(self.weight)
        named: dict[Basic, Dummy] = {}
        varying = [hoisted(part, x, named) for part in self._parts()]
        kept = [symbol for symbol in symbols if any(symbol in part.free_symbols for part in varying)]
        self.fixed = Program([*named, *kept], symbols)
        self.integrand = Program(varying, [x, *named.values(), *kept], self.of)

    @classmethod
    def of(cls, integral: Integral, symbols: Sequence[Symbol]) -> ArrayIntegral:
        return cls(integral, symbols)

    def __call__(self, precision: Precision, *inputs: Balls) -> Balls:
        shape = np.broadcast_shapes((1, 1), *(x.shape[-2:] for x in inputs))
        flat = [x if x.shape[-2:] in ((), (1, 1)) else _flattened(x, shape) for x in inputs]
        count = shape[0] * shape[1]
        centres, widths = (
            np.ravel(x) + np.zeros(count) for x in self.weight.peak(list(map(in_floats, flat)))
        )
        rows = Rows(count, precision, flat, self.fixed(precision, *flat), centres, widths)
        pieces, signs, is_blind = self.cutter(self._steps(precision), precision, centres, widths, flat)
        if not len(pieces.rows):
            return pieces.anchor.like(np.full((1, *shape), np.nan))
        if self.masses:
            signs[self._has_far_mass(self.masses, rows)] = np.nan
        chunk = 24 if self.is_dear else 512  # as many panels as stay in the cache
        if self.is_dear and not precision.doubled:
            precision = precision._replace(tolerance=_LEEWAY * precision.tolerance)
        total = self._total(settled(partial(self._values, rows), pieces, rows.count, precision, chunk), rows)
        doubt = np.where(is_blind[:, None], abs(total.value) + 1, _UNDERFLOW)
        total = Balls(total.mid, total.rad + doubt).scaled(signs[:, None])
        return moved(lambda part: part.T.reshape(-1, *shape), total)

    def _parts(self) -> list[Expr]:
        return [self.weight.as_one_exponential, self.weight.rest]

    def _steps(self, precision: Precision) -> np.ndarray:
        if self.weight.is_radial:  # its mass moves across the block
            return np.array([-12.0, -8, -4, 0, 4, 8, 12])
        return np.array([-5.5, 0, 5.5] if self.is_dear else [-8.0, -4, 0, 4, 8])

    def _values(self, rows: Rows, x: Balls, which: np.ndarray) -> Balls:
        weight, rest = self.integrand(rows.precision, x, *in_rows(rows.fixed, which))
        if self.is_dear:
            weight = self.weight.sharpened(weight, x, in_rows(rows.inputs, which))
        return damped(weight, rest) if self.weight.is_normal else weight * rest

    def _total(self, panels: Iterator[Panels], rows: Rows) -> Balls:
        """With the rows first, and then the entries."""
        totals = [(some.rows, rearranged(np.transpose, some.total), some.error.T) for some in panels]
        return Balls(*added(totals, rows.count))

    def _has_far_mass(self, peaks: RationalMarks, rows: Rows) -> np.ndarray:
        """The rows in which some term peaks where the weight is all but 0, and the rest is huge."""
        floats = list(map(in_floats, rows.inputs))
        centre, width = rows.centres, rows.widths
        places = peaks(rows.count, floats)
        low, high = self.cutter.limits(FLOATS, rows.count, floats)[0].value[:2]
        is_far = (abs(places - centre) > FARTHEST_MASS * width) & (places > low) & (places < high)
        if not is_far.any():
            return is_far.any(axis=0)
        x = Balls.about(rows.precision.exactly(np.where(is_far, places, centre)))[None]
        sizes = sum(abs(part.value) for part in self.integrand(rows.precision, x, *rows.fixed))
        return (is_far & ~(sizes < 1 / NEGLIGIBLE_WEIGHT)).any(axis=(0, 1))


def masses(weight: Weight) -> RationalMarks | None:
    """Where the terms of the integrand peak, if an exponential may carry one far from a normal weight."""
    if not (weight.is_normal and weight.rest.has(exp)):
        return None
    slopes = log_slopes(weight.expr * weight.rest.replace(Phi, Function("bounded")), weight.x)
    found = [Mark(g.xreplace({OFFSET: S.Zero}), (0,)) for g in slopes if g.is_rational_function(weight.x)]
    return RationalMarks(found, weight.x, weight.symbols)


def _flattened(x: Balls, shape: tuple[int, ...]) -> Balls:
    return moved(lambda part: np.broadcast_to(part, (len(part), *shape)).reshape(len(part), 1, -1), x)
