"""The supremum of a loss over one variable, as a function of a constant that can be chosen."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, log10

import numpy as np
from mpmath import mpf
from sympy import Expr, Symbol

from derive.core.scope import Scope
from derive.optima.candidates import GREATEST, Candidate
from derive.optima.formula import Exact, Floats, derivative
from derive.optima.grid import decades, grid, is_costly, settled_beyond
from derive.optima.search import Extreme, Search
from derive.optima.zeros import Root
from numeric.ball import Ball

_PEAKS = 3
_ZOOMS = 3
_ZOOM = np.linspace(0, 1, 33)
_GROWTH = 1.5
_PAST_THE_TAILS = 3
_FARTHEST_PEAK = 300


class WorstCase:
    def __init__(self, loss: Expr, over: Symbol, constant: Symbol, scope: Scope) -> None:
        self.over, self.constant = over, constant
        self.search = Search(loss, over, scope, (constant,))

    def exact(self, c: Exact, digits: int = 15) -> Extreme:
        return self.search.extreme(GREATEST, (c,), digits)

    def is_affordable(self, c: float) -> bool:
        """A noncentral series has about as many terms as the square of the distance at which it is summed."""
        function, given = self.search.function, (Fraction(c),)
        if not is_costly(function):
            return True
        low, high = float(self.search.spans[0][0]), float(self.search.spans[-1][1])
        points = grid(function, low, high, given, decades(function, given))
        return settled_beyond(function, points, given) <= _FARTHEST_PEAK

    def rough(self, c: float) -> float:
        """The supremum in floats, which is infinite if the loss still grows fast at the edge of the grid."""
        function, given = self.search.function, (Fraction(c),)
        highest = -np.inf
        for low, high in self.search.spans:
            points = grid(function, float(low), float(high), given, decades(function, given))
            if is_costly(function):
                points = points[np.abs(points) <= _PAST_THE_TAILS * settled_beyond(function, points, given)]
            points = np.union1d(points, [float(end) for end in (low, high) if end.is_finite])
            values = function.floats(points, given)
            points, values = points[~np.isnan(values)], values[~np.isnan(values)]
            if len(values) < len(_ZOOM):
                return np.nan
            if any(end.is_infinite and _grows(edge) for end, edge in ((low, values), (high, values[::-1]))):
                return np.inf
            highest = max(highest, self._summit(points, values, given))
        return highest

    def _summit(self, points: Floats, values: Floats, given: tuple[Fraction]) -> float:
        peaks = 1 + np.flatnonzero((values[1:-1] >= values[:-2]) & (values[1:-1] > values[2:]))
        peaks = peaks[np.argsort(values[peaks])[-_PEAKS:]]
        left, right, highest = points[peaks - 1], points[peaks + 1], values.max()
        for _ in range(_ZOOMS if len(peaks) else 0):
            step, zoomed = (right - left) * _ZOOM[1], left[:, None] + (right - left)[:, None] * _ZOOM
            heights = np.nan_to_num(self.search.function.floats(zoomed, given), nan=-np.inf)
            middle = zoomed[np.arange(len(peaks)), heights.argmax(axis=1).clip(1, len(_ZOOM) - 2)]
            left, right, highest = middle - step, middle + step, max(highest, heights.max())
        return highest

    def slope(self, peak: Candidate, digits: int) -> mpf:
        """How the height of a peak changes with the constant. Only at a kink does its own motion count."""
        loss, place = peak.branch.expr, peak.place
        slope = derivative(loss, self.constant)
        if peak.kind == "kink" and isinstance(place, Root) and place.formula.expr.has(self.constant):
            speed = -derivative(place.formula.expr, self.constant) / place.formula.slope.expr
            slope += speed * peak.branch.slope.expr
        return peak.value_of(peak.branch.related(slope), digits)


class Follower:
    """One peak of the loss, followed as the constant changes. If it vanishes, the highest takes its place."""

    def __init__(self, worst: WorstCase, peak: Candidate) -> None:
        self.worst, self.peak = worst, peak

    def at(self, c: Exact) -> Candidate:
        if self.peak.given != (c,):
            self.peak = self.peak.moved((c,)) or self.worst.exact(c).best
        return self.peak

    def height(self, c: Fraction, bits: int) -> Ball:
        return Ball.of_raw(self.at(c).value(ceil(bits * log10(2)))._mpf_, bits, bits - 4)

    def slope(self, c: Fraction, bits: int) -> Ball:
        return Ball.of_raw(self.worst.slope(self.at(c), ceil(bits * log10(2)))._mpf_, bits, bits - 4)


def _grows(from_the_edge: Floats) -> bool:
    edge, one_decade_in, two_in = from_the_edge[[0, 16, 32]]
    return bool(
        edge > _GROWTH * abs(one_decade_in) and edge - one_decade_in > _GROWTH * abs(one_decade_in - two_in)
    )
