"""On which boxes of a cell a formula is shown to be positive.

The tests are its range, the mean value theorem, its leading power next to an infinite or singular end, and,
next to an end at which it may vanish, the same tests of its derivative.
"""

from __future__ import annotations

from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import combinations

import numpy as np
from sympy import Derivative, Dummy, Expr, Integral, S, Symbol, exp

from derive.algebra.boxes.batches import Boxes, best_centre, chosen, count_of
from derive.algebra.boxes.cells import Cell, at, constant_sign
from derive.algebra.boxes.forms import (
    by_mills,
    by_shares,
    inner_point,
    plain_sign,
    slope_of,
    stripped,
    with_small_tails,
)
from derive.algebra.pieces.cutting import singular_parts
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.spans import Span
from derive.core.errors import DeriveError, Unsupported
from derive.evaluation.enclosures.integrals import integrated
from derive.evaluation.enclosures.intervals import UNIT, Floats, Interval, Mask
from derive.evaluation.enclosures.ranges import Ranges
from derive.evaluation.enclosures.tails import Tails, conjugated

_MOST_DERIVATIVES, _MOST_IN_A_TAIL = 5, 2
_FEW, _CROWD = 16, 500  # so many boxes left make a dearer test worth setting up
_MILLS_TERMS = (2, 6)  # the short series serves sooner, and the long one a tighter bound
_SLICES = 16  # of a corner
_NARROW = 0.26  # a box is tried by its derivative only once it is this close to an end


@lru_cache(maxsize=256)
def _slopes(expr: Expr, is_tidied: bool = True) -> dict[Symbol, Expr]:
    """In the variables that have one. The others stay intervals."""
    found = {x: expr.diff(x) for x in sorted(expr.free_symbols, key=str)}
    return {x: tidy(slope) if is_tidied else slope for x, slope in found.items() if not slope.has(Derivative)}


class Goal:
    """`typed` is the formula as it came, and `expr` has its sign throughout the cell."""

    def __init__(self, typed: Expr, cell: Cell, depth: int = 0) -> None:
        self.typed, self.cell, self.depth = typed, cell, depth
        self.expr = stripped(with_small_tails(typed, inner_point(cell.box)), cell.scope)
        self.spans = [span for span in cell.spans if self.expr.has(span.variable)]
        self._ends = [_End(self, span, side) for span in self.spans for side in (0, 1)]

    def holds(self, boxes: Boxes) -> Mask:
        smooth = self.is_smooth(boxes)
        passed = self.lower_bounds(boxes, smooth) > 0
        for end in self._ends:
            tried = ~passed & end.is_touched(boxes)
            if tried.any():
                passed[tried] = end.holds(chosen(boxes, tried), smooth[tried])
        for first, second in combinations(self._ends, 2):
            tried = ~passed & first.is_touched(boxes) & second.is_touched(boxes)
            if first.x != second.x and tried.any() and first.is_far and second.is_far:
                corner = chosen(boxes, tried)
                passed[tried] = first.outgrows(second, corner) & second.outgrows(first, corner)
        if (~passed).sum() > _FEW and self._squares:
            left = chosen(boxes, ~passed)
            passed[~passed] = self._squares[0].holds(left) & self._squares[1].holds(left)
        return passed

    def values(self, boxes: Boxes, expr: Expr | None = None) -> Interval:
        found = Ranges(boxes, integrated)(self.expr if expr is None else expr)
        return Interval(np.broadcast_to(found.ends, (2, count_of(boxes))))

    def is_smooth(self, boxes: Boxes) -> Mask:
        clear = [~self.values(boxes, part).holds_zero for part in self._singular]
        return np.logical_and.reduce([np.ones(count_of(boxes), bool), *clear])

    def lower_bounds(self, boxes: Boxes, smooth: Mask) -> Floats:
        lowest = self.values(boxes).low.copy()
        tried = (lowest <= 0) & smooth
        for span in self.spans:
            tried &= boxes[span.variable].is_bounded
        if tried.any() and self.spans:
            lowest[tried] = np.maximum(lowest[tried], self._by_mean_value(chosen(boxes, tried)))
        return lowest

    def _by_mean_value(self, boxes: Boxes) -> Floats:
        """From the point that gives the best bound, which lies on a face if the formula is monotone."""
        ranges, centre, change = Ranges(boxes, integrated), dict(boxes), Interval.at(0)
        for x, formula in _slopes(self.expr).items():
            slope = ranges(formula)
            if count_of(boxes) > _CROWD and not formula.has(Integral):
                slope &= self._from_the_middle(formula, boxes, ranges)
            centre[x], more = best_centre(boxes[x], slope)
            change += more
        return (self.values(centre) + change).low

    def _from_the_middle(self, slope: Expr, boxes: Boxes, ranges: Ranges) -> Interval:
        """The mean value theorem once more. A second derivative is dear, and pays only for many boxes."""
        curvatures = _slopes(slope, is_tidied=False)
        middle = {x: Interval.at(boxes[x].ends.mean(axis=0)) for x in curvatures}
        changes = (ranges(curvature) * (boxes[x] - middle[x]) for x, curvature in curvatures.items())
        return sum(changes, self.values(boxes | middle, slope))

    @cached_property
    def _squares(self) -> list[Goal]:
        """A term with a root outweighs the others, if it is positive and has the larger square."""
        found = (
            not self.depth
            and self.expr.is_Add
            and len(self.spans) == 1
            and conjugated(self.expr, self.spans[0].variable)
        )
        return [Goal(part, self.cell, 1) for part in found[:2]] if found else []

    @cached_property
    def _singular(self) -> list[Expr]:
        found = {part for span in self.cell.spans for part in singular_parts(self.expr, span.variable)}
        own = (part for part in found if part.free_symbols <= self.expr.free_symbols)
        return [part for part in own if not plain_sign(part, self.cell.scope)]


class _End:
    """One end of one variable's span: the lower if `side` is 0. Towards it, t grows without bound."""

    def __init__(self, goal: Goal, span: Span, side: int) -> None:
        self.goal, self.x, self.side, self.place = goal, span.variable, side, span.ends[side]
        self.inwards, self.t = 1 - 2 * side, Dummy()
        self._mills = cache(lambda terms: by_mills(self._far_form, self.t, self._far_point, terms))
        self.edge = goal.cell.box[self.x].ends[side, 0]

    @property
    def is_far(self) -> bool:
        """Whether it is infinite, or may be singular."""
        return bool(self.place.is_infinite) or self._face is None

    def outgrows(self, other: _End, boxes: Boxes) -> Mask:
        """In the half of their corner where this end's t is the larger, slice by slice."""
        slices = {x: Interval(np.repeat(values.ends, _SLICES, axis=1)) for x, values in boxes.items()}
        edges = np.tile(np.arange(_SLICES), count_of(boxes)) / _SLICES
        ranges = Ranges(slices | {end.t: end._distance(slices) for end in (self, other)}, integrated)
        tails = Tails(self.t, ranges, {other.t: Interval.between(edges, edges + 1 / _SLICES)})
        found = tails(at(self._far_form, other.x, other._way))
        passed = np.broadcast_to((found.factor.low > 0) | (found.values.low > 0), len(edges))
        return np.asarray(passed.reshape(-1, _SLICES).all(axis=1))

    def is_touched(self, boxes: Boxes) -> Mask:
        near, other = boxes[self.x].ends[:: self.inwards]
        is_close = np.abs(other) >= 1 if self.place.is_infinite else np.abs(other - near) < _NARROW
        return (near == self.edge) & is_close

    def holds(self, boxes: Boxes, smooth: Mask) -> Mask:
        passed = np.zeros(count_of(boxes), bool)
        if self.is_far:
            order, factor, values = self._tails(boxes)(self._far_form)
            passed |= (factor.low > 0) | (values.low > 0)
            is_exponential = order < 0 or (self.goal.expr.has(exp) and not values.is_bounded.any())
            if sum(not self.goal.cell.box[span.variable].is_bounded[0] for span in self.goal.spans) > 1:
                return passed  # the dearer tests would not reach the corner where both grow
            for terms in _MILLS_TERMS:
                if is_exponential and not passed.all():
                    passed |= self._by_mills(boxes, terms)
            if order < 0 and not passed.all() and self._in_shares:
                scaled, shares = self._in_shares
                passed |= self._tails(boxes | dict.fromkeys(shares, UNIT))(scaled).factor.low > 0
            is_not_negative = factor.is_bounded & (order < 0)  # its limit is 0
        elif self._face == 0:
            is_not_negative = ~passed
        else:
            on_face = self.goal.values(boxes, self._face)
            is_not_negative = on_face.holds_zero & (not S(self._face).is_number)
            if is_not_negative.any():
                is_not_negative[is_not_negative] = self._face_goal.holds(chosen(boxes, is_not_negative))
        tried = is_not_negative & smooth & ~passed
        if tried.any() and self._rise:
            passed[tried] = self._rise.holds(chosen(boxes, tried))
        return passed

    def _tails(self, boxes: Boxes) -> Tails:
        return Tails(self.t, Ranges(boxes | {self.t: self._distance(boxes)}, integrated))

    def _distance(self, boxes: Boxes) -> Interval:
        inner = Interval.at(boxes[self.x].ends[1 - self.side])
        start = abs(inner) if self.place.is_infinite else abs(inner - Ranges({})(self.place)) ** -1
        return Interval.between(start.low, np.inf)

    def _by_mills(self, boxes: Boxes, terms: int) -> Mask:
        if (found := self._mills(terms)) is None:
            return np.zeros(count_of(boxes), bool)
        scaled, arguments, shares = found
        tails = self._tails(boxes | dict.fromkeys(shares, UNIT))
        return np.logical_and.reduce(
            np.broadcast_arrays(tails(scaled).factor.low > 0, *(tails(u).values.low > 0 for u in arguments))
        )

    @cached_property
    def _in_shares(self) -> tuple[Expr, list[Symbol]] | None:
        return by_shares(self._far_form, self.t) if len(self.goal.spans) == 1 else None

    @property
    def _way(self) -> Expr:
        return -self.inwards * self.t if self.place.is_infinite else self.place + self.inwards / self.t

    @cached_property
    def _far_form(self) -> Expr:
        return with_small_tails(at(self.goal.expr, self.x, self._way), self._far_point)

    @cached_property
    def _far_point(self) -> Boxes:
        others = {x: values for x, values in self.goal.cell.box.items() if x != self.x}
        return inner_point(others | {self.t: Interval.between(1, np.inf)}, self.t)

    @cached_property
    def _face(self) -> Expr | None:
        """The formula at a finite end, exactly 0 if it vanishes there, and None if it may be singular."""
        with suppress(DeriveError):
            for part in singular_parts(self.goal.expr, self.x):
                there = at(part, self.x, self.place)
                if part.free_symbols <= self.goal.expr.free_symbols and not plain_sign(
                    there, self.goal.cell.scope
                ):
                    return None
            face = at(self.goal.expr, self.x, self.place)
            vanishes = (
                not constant_sign(face) if face.is_number else normal_form(face, self.goal.cell.scope) == 0
            )
            return S.Zero if vanishes else face
        return None

    @cached_property
    def _face_goal(self) -> Goal:
        return Goal(self._face, self.goal.cell, self.goal.depth)

    @cached_property
    def _rise(self) -> Goal | None:
        most = _MOST_IN_A_TAIL if self.place.is_infinite else _MOST_DERIVATIVES
        if self.goal.depth >= most or (slope := slope_of(self.goal.expr, self.x)).has(Derivative):
            return None
        with suppress(Unsupported):
            return Goal(self.inwards * slope, self.goal.cell, self.goal.depth + 1)
        return None
