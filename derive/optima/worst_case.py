"""The supremum of a loss over one variable, as a function of a constant that can be chosen."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from math import ceil, log10

import mpmath
import numpy as np
from mpmath import mpf
from sympy import Expr, Symbol

from derive.core.scope import Scope
from derive.optima.candidates import GREATEST, Candidate, near
from derive.optima.formula import Exact, Floats, Formula, derivative
from derive.optima.grid import decades, dips, grid, is_costly, refined, settled_beyond
from derive.optima.roots import Root
from derive.optima.screening import waves
from derive.optima.search import Extreme, Search
from numeric.ball import Ball

_PEAKS = 3
_ZOOMS = 3
_ZOOM = np.linspace(0, 1, 33)
_BESIDE = np.array([-1e-13, 0, 1e-13])
_GROWTH = 1.5
_PAST_THE_TAILS = 3


class WorstCase:
    def __init__(self, loss: Expr, over: Symbol, constant: Symbol, scope: Scope) -> None:
        self.over, self.constant = over, constant
        self.search = Search(loss, over, scope, (constant,))

    def exact(self, c: Exact, digits: int = 15) -> Extreme:
        """Intervals are too dear for each of the many constants, unless a grid cannot follow the loss."""
        find = self.search.extreme if waves(self.search.function.expr, self.over) else self.search.on_the_grid
        return find(GREATEST, (c,), digits)

    def rough(self, c: float) -> float:
        return self.summit(c)[0]

    def summit(self, c: float, farthest: float = np.inf) -> tuple[float, float]:
        """The supremum in floats, and its place. It is infinite if the loss grows fast at the grid's edge.

        It is NaN if a noncentral series is needed past `farthest`: its length is the distance squared.
        """
        function, given = self.search.function, (Fraction(c),)
        highest = -np.inf, np.nan
        for _, low, high in self.search.spans:
            points = grid(function, float(low), float(high), given, decades(function, given))
            if is_costly(function):
                settled = settled_beyond(function, points, given)
                if settled > farthest:
                    return np.nan, np.nan
                points = points[np.abs(points) <= _PAST_THE_TAILS * settled]
            marks = np.array([*map(float, (low, high)), *self._beside_kinks(points, given)])
            points = np.union1d(
                points, marks[np.isfinite(marks) & (float(low) <= marks) & (marks <= float(high))]
            )
            values = function.floats(points, given)
            points, values = points[~np.isnan(values)], values[~np.isnan(values)]
            if len(values) < len(_ZOOM):
                return np.nan, np.nan
            if (low.is_infinite and _grows(points, values)) or (
                high.is_infinite and _grows(points[::-1], values[::-1])
            ):
                return np.inf, np.nan
            highest = max(highest, self._zoomed(points, values, given))
        return highest

    def _beside_kinks(self, points: Floats, given: tuple[Fraction]) -> Iterator[float]:
        """Between two kinks may lie a plateau that is narrower than the grid's steps."""
        for switch in self.search.switches:
            if switch.solved is None:
                along = partial(switch.floats, given=given)
                finer = refined(refined(points, along, dips), along, _changes)
                kinks = finer[:-1][_changes(along(finer)) > 1]
            else:
                kinks = switch.related(switch.solved).floats(points[:1], given)
            yield from (kinks[:, None] + (np.abs(kinks[:, None]) + 1e-100) * _BESIDE).flat

    def _zoomed(self, points: Floats, values: Floats, given: tuple[Fraction]) -> tuple[float, float]:
        peaks = 1 + np.flatnonzero((values[1:-1] >= values[:-2]) & (values[1:-1] > values[2:]))
        peaks = peaks[np.argsort(values[peaks])[-_PEAKS:]]
        left, right, highest = points[peaks - 1], points[peaks + 1], (values.max(), points[values.argmax()])
        for _ in range(_ZOOMS if len(peaks) else 0):
            step, zoomed = (right - left) * _ZOOM[1], left[:, None] + (right - left)[:, None] * _ZOOM
            heights = np.nan_to_num(self.search.function.floats(zoomed, given), nan=-np.inf)
            middle = zoomed[np.arange(len(peaks)), heights.argmax(axis=1).clip(1, len(_ZOOM) - 2)]
            left, right = middle - step, middle + step
            highest = max(highest, (heights.max(), zoomed.flat[heights.argmax()]))
        return highest

    def slope(self, peak: Candidate, digits: int) -> mpf:
        """How the height of a peak changes with the constant."""
        return peak.value_of(self._slope(peak), digits)

    def direction(self, peak: Candidate) -> int:
        """The sign of that slope. One that an integral's digits do not tell from 0 counts as 0."""
        slope, place = self._slope(peak), near(peak.place)
        if slope.has_integral and peak.attained:
            return slope.quick_sign(place, peak.given) or 0
        return int(mpmath.sign(peak.value_of(slope, 3)))

    def _slope(self, peak: Candidate) -> Formula:
        """Only at a kink does the peak's own motion count."""
        loss, place = peak.branch.expr, peak.place
        slope = derivative(loss, self.constant)
        if peak.kind == "kink" and isinstance(place, Root) and place.formula.expr.has(self.constant):
            speed = -derivative(place.formula.expr, self.constant) / place.formula.slope.expr
            slope += speed * peak.branch.slope.expr
        return peak.branch.related(slope)


class Follower:
    """One peak of the loss, followed as the constant changes. If it vanishes, the highest takes its place."""

    def __init__(self, worst: WorstCase, peak: Candidate, most_bits: float = np.inf) -> None:
        self.worst, self.peak, self.most_bits = worst, peak, most_bits

    def at(self, c: Exact) -> Candidate:
        if self.peak.given != (c,):
            self.peak = self.peak.moved((c,)) or self.worst.exact(c).best
        return self.peak

    def height(self, c: Fraction, bits: int) -> Ball:
        return self._ball(self.at(c).value, bits)

    def slope(self, c: Fraction, bits: int) -> Ball:
        return self._ball(partial(self.worst.slope, self.at(c)), bits)

    def _ball(self, to_digits: Callable[[int], mpf], bits: int) -> Ball:
        """A value is right to some bits past its last digit."""
        bits = int(min(bits, self.most_bits))
        return Ball.of_raw(to_digits(max(ceil((bits - 8) * log10(2)), 3))._mpf_, bits, bits - 4)


def _changes(values: Floats) -> Floats:
    return np.where(np.abs(np.diff(np.sign(values))) > 0, np.inf, 1)


def _grows(points: Floats, values: Floats) -> bool:
    """Both start at the edge."""
    inwards = np.abs(points[:, None] - points[0] / [1, 10, 100]).argmin(axis=0)
    edge, one_decade_in, two_in = values[inwards]
    return bool(
        edge > _GROWTH * abs(one_decade_in) and edge - one_decade_in > _GROWTH * abs(one_decade_in - two_in)
    )
