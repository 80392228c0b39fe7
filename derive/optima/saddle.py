"""The constant at which the worst case is least.

The worst case has the slope of whichever peak is highest. So it is least where that slope is 0, where a
falling peak ties with a rising one, or at an end of the constant's range.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import isclose

import mpmath
import numpy as np
from mpmath import mpf
from sympy import Expr, Rational

from derive.core.errors import EvaluationError
from derive.core.scope import Scope
from derive.optima.candidates import GUARD_DIGITS, LEAST, Candidate, near
from derive.optima.formula import Floats
from derive.optima.grid import decades, ladder
from derive.optima.limits import agree, fraction, settled, towards
from derive.optima.search import Extreme, Search
from derive.optima.spans import Span, admits, domain, spans
from derive.optima.worst_case import Follower, WorstCase
from derive.optima.zeros import beside
from derive.system.progress import tracked
from numeric.errors import NumericError
from numeric.precision import bits_of
from numeric.roots import root_between

_PER_DECADE = 8
_FINE = np.arange(1, 41) / 8  # thresholds of a few standard errors are where most of the turns are
_NOISE = 1e-6
_MOST_HALVINGS = 80
_HALVINGS_TO_AN_EDGE = 20
_FAR = Rational(10**12)


@dataclass(frozen=True)
class Saddle:
    """`worst` is the supremum at the argument or, if that is not `attained`, next to it."""

    argument: Expr
    value: mpf
    worst: Extreme
    attained: bool = True
    is_exact: bool = True
    unique: bool = True


class SaddleSearch:
    def __init__(self, worst: WorstCase, scope: Scope, digits: int) -> None:
        self.worst, self.scope, self.digits = worst, scope, digits + GUARD_DIGITS
        self.reach = decades(worst.search.function, ())
        self.seen: list[float] = []

    def candidates(self) -> list[Saddle]:
        """Every local minimum that floats cannot rule out. Those with an infinite worst case are left out."""
        found = [saddle for span in spans(self.worst.constant, self.scope) for saddle in self._within(span)]
        return [saddle for saddle in found or self._isolated() if saddle.value != mpmath.inf]

    def _within(self, span: Span) -> Iterator[Saddle]:
        low, high = map(float, span)
        fine = np.concatenate([-_FINE, _FINE])
        points = np.union1d(ladder(low, high, self.reach, _PER_DECADE), fine[(low < fine) & (fine < high)])
        points = np.array([c for c in points if self.worst.is_affordable(c)] or points)
        heights = np.array([self.worst.rough(c) for c in tracked(points, "Searching")])
        points, heights = points[~np.isnan(heights)], heights[~np.isnan(heights)]
        self.seen += [*points[:1], *points[-1:]]
        for basin in _basins(heights):
            slopes = self._across(basin, points)
            if slopes[0][1] > 0:
                yield self._at_the_end(span[0], 1, slopes[0][0])
            if slopes[-1][1] < 0:
                yield self._at_the_end(span[1], -1, slopes[-1][0])
            yield from self._turns(slopes)
        yield from (self._at(end) for end in span if self._admits(end))

    def _across(self, basin: list[int], points: Floats) -> list[tuple[Fraction, float]]:
        """The exact slopes across a valley, and onwards wherever they show that it falls further."""
        slopes = {i: self._direction(Fraction(points[i])) for i in basin}
        for edge, last, step in ((min, 0, -1), (max, len(points) - 1, 1)):
            while edge(slopes) != last and slopes[edge(slopes)] * step < 0:
                i = min(max(edge(slopes) + step, 0), len(points) - 1)
                slopes[i], step = self._direction(Fraction(points[i])), 2 * step
        return [(Fraction(points[i]), slopes[i]) for i in sorted(slopes)]

    def _admits(self, c: Expr) -> bool:
        return admits(domain(self.worst.constant, self.scope)[0], self.worst.constant, c, Scope())

    def _direction(self, c: Fraction) -> float:
        """The sign of the worst case's slope, or NaN where the worst case is infinite."""
        peak = self.worst.exact(c).best
        return (
            np.nan
            if mpmath.isinf(peak.value(15 + GUARD_DIGITS))
            else int(mpmath.sign(self.worst.slope(peak, 3)))
        )

    def _turns(self, slopes: list[tuple[Fraction, float]]) -> Iterator[Saddle]:
        if level := [c for c, direction in slopes if direction == 0]:
            yield self._at(
                Rational(min(level, key=lambda c: (c.denominator, abs(c)))), unique=len(level) == 1
            )
        for (low, before), (high, after) in pairwise(slopes):
            if (before < 0 or after > 0) and not (before >= 0 or after <= 0):
                yield self._polished(low, high)

    def _at(self, c: Expr, is_exact: bool = True, unique: bool = True) -> Saddle:
        worst = self.worst.exact(fraction(c, 0) if c.is_Rational else c, self.digits - GUARD_DIGITS)
        return Saddle(c, worst.best.value(self.digits), worst, True, is_exact, unique)

    def _at_the_end(self, end: Expr, side: int, last: Fraction) -> Saddle:
        """The worst case falls towards the end as far as the grid shows, but may turn just before it."""
        if end.is_Rational:
            follower = Follower(self.worst, self.worst.exact(last).best)

            def sign_at(c: Fraction) -> int:
                return follower.slope(c, 20).sign()

            turns = False
            with suppress(EvaluationError):
                turns = sign_at(Fraction(end)) == -side
            if turns:
                return self._polished(*beside(sign_at, Fraction(end), last, -side))
        return self._limit(end, side)

    def _limit(self, end: Expr, side: int) -> Saddle:
        points = list(towards(end, side, self.digits, self.reach))
        worst = self.worst.exact(points[0])
        follower = Follower(self.worst, worst.best)
        values = (follower.at(c).value(self.digits + 2) for c in points)
        return Saddle(end, settled(values, self.digits, f"{self.worst.constant} goes to {end}"), worst, False)

    def _polished(self, low: Fraction, high: Fraction) -> Saddle:
        """The slope is negative at `low` and positive at `high`. Halve until their two peaks suffice."""
        if low <= 0 <= high:
            return self._around_zero(low, high)
        for halvings in range(_MOST_HALVINGS):
            with suppress(NumericError, EvaluationError):
                if found := self._from_two_peaks(low, high):
                    return found
            middle = (low + high) / 2
            if halvings == _HALVINGS_TO_AN_EDGE and self._is_edge(simple := middle.limit_denominator(1000)):
                return self._at(Rational(simple))
            direction = self._direction(middle)
            if direction == 0:
                return self._at(Rational(middle))
            is_past = direction > 0 or (np.isnan(direction) and np.isnan(self._direction(high)))
            low, high = (low, middle) if is_past else (middle, high)
        raise EvaluationError(
            f"the worst case cannot be followed near {self.worst.constant} = {float(low):.6g}"
        )

    def _around_zero(self, low: Fraction, high: Fraction) -> Saddle:
        zero = Fraction(0)
        if self._direction(zero) == 0 or self._is_edge(zero):
            return self._at(Rational(0))
        side = 1 if self._direction(zero) > 0 else -1
        return self._polished(*beside(self._direction, zero, low if side > 0 else high, side))

    def _is_edge(self, c: Fraction) -> bool:
        """Whether the worst case rises, or leaps to infinity, on both sides."""
        hair = Fraction(1, 10 ** (self.digits + self.reach))
        return not (self._direction(c - hair) >= 0 or self._direction(c + hair) <= 0)

    def _from_two_peaks(self, low: Fraction, high: Fraction) -> Saddle | None:
        falling, rising = (Follower(self.worst, self.worst.exact(c).best) for c in (low, high))
        if any(mpmath.isinf(follower.peak.value(15 + GUARD_DIGITS)) for follower in (falling, rising)):
            return None
        root = partial(root_between, bits=bits_of(self.digits + GUARD_DIGITS), floor=(high - low) / 2**100)
        if _same_peak(falling.at(high), rising.peak):
            c = root(falling.slope, low, high)
        else:
            c = root(lambda c, bits: rising.height(c, bits) - falling.height(c, bits), low, high)
            if self.worst.slope(falling.at(c), 3) > 0 or self.worst.slope(rising.at(c), 3) < 0:
                return None
        simple = c.limit_denominator(1000)
        found = self._at(
            Rational(simple if abs(simple - c) < abs(c) / 10**self.digits else c), is_exact=False
        )
        return found if agree(found.value, falling.at(c).value(self.digits), self.digits - 2) else None

    def _isolated(self) -> list[Saddle]:
        """The worst case may be finite at one constant alone, which is then the best one far out."""
        far = self.worst.search.function.expr.xreplace({self.worst.over: _FAR})
        with suppress(EvaluationError):
            place = near(Search(far, self.worst.constant, self.scope).extreme(LEAST).best.place)
            if np.isfinite(float(place)):
                simple = Rational(Fraction(float(place)).limit_denominator(1000))
                return [self._at(simple)] if self._admits(simple) else []
        return []


def _same_peak(first: Candidate, second: Candidate) -> bool:
    here, there = float(near(first.place)), float(near(second.place))
    return first.branch is second.branch and isclose(here, there)


def _basins(heights: Floats) -> Iterator[list[int]]:
    """Indices across each valley that could hold the least value. Floats see nothing of a level floor."""
    if not np.isfinite(heights).any():
        return
    least = heights.min()
    noise = _NOISE * abs(least)
    padded = np.concatenate([heights[:1], heights, heights[-1:]])
    lower, higher = np.minimum(padded[:-2], padded[2:]), np.maximum(padded[:-2], padded[2:])
    finite = np.flatnonzero(np.isfinite(heights))
    floors = [
        i for i in finite if heights[i] <= lower[i] + noise and 2 * heights[i] - higher[i] <= least + noise
    ]
    for floor in np.split(np.array(floors), np.flatnonzero(np.diff(floors) > 1) + 1):
        first, last = max(floor[0] - 1, 0), min(floor[-1] + 1, len(heights) - 1)
        yield sorted({int(i) for i in np.linspace(first, last, min(last - first + 1, 5))})
