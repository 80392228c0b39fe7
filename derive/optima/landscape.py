"""The worst case along the constant, in floats: where it may jump, and where it may be least.

The loss at any one place is a lower bound on the worst case. So a coarse pass finds the least favourable
places, a fine grid takes its heights from them, and only its hopeful points get a search of their own.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sympy import Expr

from derive.algebra.signs.spans import Span
from derive.core.scope import Scope
from derive.evaluation.kinks import projected
from derive.optima.formula import Floats, formula
from derive.optima.grid import densified, ladder
from derive.optima.search import switches
from derive.optima.smooth_zeros import zeros_of
from derive.optima.worst_case import WorstCase
from derive.system.progress import tracked

NOISE = 1e-6
_COARSE, _FINE = 6, 32  # points to a decade
_USUAL = np.arange(-20, 21) / 4  # thresholds of a few standard errors are where most of the turns are
_FARTHEST_PEAK = 300


class Valley(NamedTuple):
    """Some indices across it, among the `points` of its span. `hope` is about as low as it may reach."""

    hope: float
    across: list[int]
    points: Floats
    span: Span


def cuts(worst: WorstCase, scope: Scope, digits: int) -> set[Expr]:
    """The constants at which a kink of the loss appears, passes an end, or meets another."""
    loss, x, c = worst.search.function.expr, worst.over, worst.constant
    ends = [end for span in worst.search.spans for end in span.ends]
    curves = projected({*switches(loss, x), *switches(loss, c)}, x, ends)
    return {zero for curve in curves for zero in zeros_of(curve, c, scope, digits)}


class Landscape:
    """Over one span of the constant, with more points next to each of the `marks`."""

    def __init__(self, worst: WorstCase, span: Span, marks: set[Expr], reach: int) -> None:
        self.worst = worst
        self.loss = formula(worst.search.function.expr, (worst.constant, worst.over))
        low, high = map(float, span.ends)
        inner = sorted(float(mark) for mark in marks if span.holds(mark))
        sparser = 3 if self.loss.is_dear else 1
        usual = _USUAL[(low < _USUAL) & (high > _USUAL)][::sparser]
        coarse = np.union1d(ladder(low, high, reach, _COARSE // sparser), usual)
        self.points, self.heights, self.places = self._surveyed(coarse)
        if np.isfinite(self.heights).any():
            ladders = [ladder(a, b, reach, _FINE // sparser**2) for a, b in pairwise([low, *inner, high])]
            self._fill_in(np.concatenate(ladders))

    def valleys(self, span: Span) -> Iterator[Valley]:
        """Floats see nothing of a level floor, so one valley spans it."""
        inside = (float(span.low) < self.points) & (self.points < float(span.high))
        points, heights = self.points[inside], self.heights[inside]
        floors, hopes = _floors(heights)
        found = np.flatnonzero(floors)
        if not len(found):
            return
        for floor in np.split(found, np.flatnonzero(np.diff(found) > 1) + 1):
            first, last = max(floor[0] - 1, 0), min(floor[-1] + 1, len(points) - 1)
            across = {int(i) for i in np.linspace(first, last, min(last - first + 1, 5))}
            yield Valley(hopes[floor].min(), sorted(across), points, span)

    def _surveyed(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        for farthest in (_FARTHEST_PEAK, np.inf):
            heights, places = np.array(
                [self.worst.summit(c, farthest) for c in tracked(points, "Searching")]
            ).T
            if (known := ~np.isnan(heights)).any():
                break
        return points[known], heights[known], places[known]

    def _fill_in(self, fine: Floats) -> None:
        finite = np.isfinite(self.heights)
        ridge = partial(np.interp, xp=self.points[finite], fp=self.places[finite])
        lowest = self.places[self.heights.argmin()]
        points = np.union1d(self.points, fine[(self.points[0] < fine) & (fine < self.points[-1])])
        points = densified(self.loss, points, lambda part, c: part.floats(c, (ridge(c),)))
        points = densified(self.worst.search.function, points, lambda part, c: part.floats(ridge(c), (c,)))
        points = densified(self.loss, points, lambda part, c: part.floats(c, (lowest,)))
        right = np.searchsorted(self.points, points).clip(max=len(self.points) - 1)
        pending, left = self.points[right] != points, (right - 1).clip(min=0)
        places = [self.places[left], self.places[right]]
        if len(self.worst.search.spans) == 1:
            places.append(ridge(points))
        bounds = np.fmax.reduce(self.loss.floats(points, (np.array(places),)))
        bounds = np.where(finite[left] | finite[right], np.nan_to_num(bounds, nan=-np.inf), np.inf)
        heights = self._tightened(points, np.where(pending, bounds, self.heights[right]), pending)
        self.points, self.heights = points[~np.isnan(heights)], heights[~np.isnan(heights)]

    def _tightened(self, points: Floats, heights: Floats, pending: NDArray[np.bool_]) -> Floats:
        """The `pending` heights are lower bounds. Each that promises a new low is put to the test."""
        while True:
            least = np.nanmin(heights[~pending])
            floors, hopes = _floors(heights)
            hopeful = np.flatnonzero(
                pending & (np.where(floors, hopes, heights) < least - NOISE * abs(least))
            )
            if not len(hopeful):
                return heights
            i = hopeful[heights[hopeful].argmin()]
            (heights[i], place), pending[i] = self.worst.summit(points[i]), False
            heights[hopeful] = np.fmax(heights[hopeful], self.loss.floats(points[hopeful], (place,)))


def _floors(heights: Floats) -> tuple[NDArray[np.bool_], Floats]:
    """Which points are no higher than those beside them, and how low the curve may dip near each."""
    padded = np.concatenate([heights[:1], heights, heights[-1:]])
    lower, higher = np.fmin(padded[:-2], padded[2:]), np.fmax(padded[:-2], padded[2:])
    with np.errstate(all="ignore"):
        return np.isfinite(heights) & (heights <= lower + NOISE * np.abs(heights)), 2 * heights - higher
