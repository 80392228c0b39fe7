"""The constant at which the worst case is least.

The worst case has the slope of whichever peak is highest. So it is least where that slope is 0, where a
falling peak ties with a rising one, at a cut where it may jump, or at an end of the constant's range.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise
from math import inf, isclose
from typing import NamedTuple

import mpmath
from mpmath import mpf
from sympy import Expr, Rational, S

from derive.algebra.pieces.domains import admits, spans
from derive.algebra.signs.spans import domain
from derive.core.errors import EvaluationError, LimitExceeded
from derive.core.scope import Scope
from derive.optima.candidates import GUARD_DIGITS, LEAST, USUAL_DIGITS, Candidate, near
from derive.optima.grid import decades
from derive.optima.landscape import NOISE, Landscape, Valley, cuts
from derive.optima.limits import agree, fraction, settled, towards
from derive.optima.roots import beside
from derive.optima.search import Extreme, Search
from derive.optima.worst_case import Follower, WorstCase
from numeric.errors import NumericError
from numeric.precision import bits_of
from numeric.roots import root_between

_MOST_HALVINGS = 60
_HALVINGS_TO_AN_EDGE = 20
_SPARE_BITS = 30  # heights and slopes come with every bit right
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
    is_located: bool = True  # false if it lies too close to the argument for its digits to be found


class _Sample(NamedTuple):
    """The worst case at one constant. `direction` is the sign of its slope, and 0 where it is infinite."""

    c: Fraction
    peak: Candidate
    height: mpf
    direction: int

    def falls_towards(self, other: _Sample) -> bool:
        is_lower = other.height < self.height and not agree(other.height, self.height, USUAL_DIGITS - 2)
        return is_lower or self.direction * (other.c - self.c) < 0


class SaddleSearch:
    def __init__(self, worst: WorstCase, scope: Scope, digits: int) -> None:
        self.worst, self.scope, self.digits = worst, scope, digits + GUARD_DIGITS
        self.reach = decades(worst.search.function, ()) - (1 if worst.search.function.is_dear else 0)
        self.seen: list[float] = []
        self._sample = cache(self._sampled)

    def candidates(self) -> list[Saddle]:
        """Every local minimum that floats cannot rule out. Those with an infinite worst case are left out."""
        marks = cuts(self.worst, self.scope, USUAL_DIGITS) | {S.Zero}
        found: list[Saddle] = []
        valleys: list[Valley] = []
        for span in spans(self.worst.constant, self.scope):
            landscape = Landscape(self.worst, span, marks, self.reach)
            self.seen += [*landscape.points[:1], *landscape.points[-1:]]
            inner = sorted(mark for mark in marks if span.holds(mark) and not mark.is_Float)
            for low, high in pairwise([span.low, *inner, span.high]):
                valleys += landscape.valleys(span._replace(low=low, high=high))
            found += [self._at(end) for end in span.ends if self._admits(end)]
            for cut in inner:
                with suppress(EvaluationError):  # the loss may have a pole there
                    found.append(self._at(cut))
        for valley in sorted(valleys, key=lambda valley: valley.hope):
            least = min((saddle.value for saddle in found), default=mpmath.inf)
            if not valley.hope > least + NOISE * abs(least):
                found += self._within(valley)
        return _finite(found) or _finite(self._isolated())

    def _within(self, valley: Valley) -> Iterator[Saddle]:
        """The exact slopes across a valley, and onwards wherever they show that it falls further."""
        known = {i: self._sample(Fraction(valley.points[i])) for i in valley.across}
        last = len(valley.points) - 1
        for edge, side, stop in ((min, -1, 0), (max, 1, last)):
            step = side
            while edge(known) != stop and known[edge(known)].direction == -side:
                i = min(max(edge(known) + step, 0), last)
                known[i], step = self._sample(Fraction(valley.points[i])), 2 * step
            if known[edge(known)].direction == -side:
                yield from self._at_the_end(valley.span.ends[side > 0], -side, known[stop])
        samples = [known[i] for i in sorted(known)]
        if level := [each for each in samples if not each.direction and mpmath.isfinite(each.height)]:
            yield self._level(min(level, key=lambda each: (each.height, each.c.denominator, abs(each.c))).c)
        for low, high in pairwise(samples):
            if _holds_a_low(low, high):
                yield from self._polished(low, high)

    def _admits(self, c: Expr) -> bool:
        return admits(domain(self.worst.constant, self.scope)[0], self.worst.constant, c, Scope())

    def _sampled(self, c: Fraction) -> _Sample:
        peak = self.worst.exact(c).best
        height = peak.value(USUAL_DIGITS)
        return _Sample(c, peak, height, 0 if mpmath.isinf(height) else self.worst.direction(peak))

    def _at(self, c: Expr, is_exact: bool = True, unique: bool = True) -> Saddle:
        worst = self.worst.exact(fraction(c, 0) if c.is_Rational else c, self.digits - GUARD_DIGITS)
        return Saddle(c, worst.best.value(self.digits), worst, True, is_exact, unique)

    def _level(self, c: Fraction) -> Saddle:
        neighbours = (self._sample(c * (1 + Fraction(side, 2**20))) for side in (-1, 1))
        is_flat = any(not each.direction and mpmath.isfinite(each.height) for each in neighbours)
        return self._at(Rational(c), unique=not is_flat)

    def _at_the_end(self, end: Expr, side: int, last: _Sample) -> Iterator[Saddle]:
        """The worst case falls towards the end as far as the grid shows, but may turn just before it."""
        follower = Follower(self.worst, last.peak)

        def sign_at(c: Fraction) -> int:
            return follower.slope(c, 20).sign()

        turns = False
        with suppress(EvaluationError, LimitExceeded):
            turns = end.is_Rational and sign_at(Fraction(end)) == -side
        if turns and (bracket := beside(sign_at, Fraction(end), last.c, -side)):
            yield from self._polished(*map(self._sample, bracket))
            return
        limit = replace(self._limit(end, side), is_located=not turns)
        yield limit
        if end.is_finite:  # another peak may take over on the way
            closest = self._sample(
                fraction(end + side * Rational(1, 10 ** (self.reach + 6)), 2 * USUAL_DIGITS)
            )
            if _holds_a_low(closest, last):
                yield from self._polished(*sorted((closest, last), key=lambda each: each.c))

    def _limit(self, end: Expr, side: int) -> Saddle:
        points = list(towards(end, side, self.digits, self.reach + 4 * end.is_finite))
        worst = self.worst.exact(fraction(points[0], 2 * USUAL_DIGITS))
        follower = Follower(self.worst, worst.best)
        values = (follower.at(c).value(self.digits + 2) for c in points)
        return Saddle(end, settled(values, self.digits, f"{self.worst.constant} goes to {end}"), worst, False)

    def _polished(self, low: _Sample, high: _Sample) -> list[Saddle]:
        """Halve the bracket until its two peaks suffice, or it closes on a simple fraction."""
        for halvings in range(_MOST_HALVINGS):
            with suppress(NumericError, EvaluationError):
                if (low.direction, high.direction) == (-1, 1) and (found := self._from_two_peaks(low, high)):
                    return [found]
            middle = self._sample((low.c + high.c) / 2)
            if halvings == _HALVINGS_TO_AN_EDGE and (edge := self._edge(middle.c.limit_denominator(1000))):
                return edge
            if not middle.direction and middle.height <= min(low.height, high.height):
                return [self._level(middle.c)]
            halves = [half for half in ((low, middle), (middle, high)) if _holds_a_low(*half)]
            if not halves:
                break
            low, high = min(halves, key=lambda half: min(end.height for end in half))
        raise EvaluationError(
            f"the worst case cannot be followed near {self.worst.constant} = {float(low.c):.6g}"
        )

    def _edge(self, c: Fraction) -> list[Saddle]:
        """The constant and the limits beside it, if the worst case turns or leaps there."""
        hair = Fraction(1, 10 ** (self.digits + self.reach))
        here, sides = self._sample(c), {side: self._sample(c + side * hair) for side in (-1, 1)}
        rises = [each.direction == side or each.height > here.height for side, each in sides.items()]
        leaps = [side for side, each in sides.items() if here.height - each.height > NOISE * abs(each.height)]
        if not leaps and not all(rises):
            return []
        return [self._at(Rational(c)), *(self._limit(Rational(c), side) for side in leaps)]

    def _from_two_peaks(self, low: _Sample, high: _Sample) -> Saddle | None:
        bits, most, floor = bits_of(self.digits + 2), inf, (high.c - low.c) / 2**100
        if self.worst.search.function.has_integral:  # a few more digits would take a hundred times as long
            bits, most = bits_of(self.digits - 6), bits_of(self.digits - 1)
        falling, rising = (Follower(self.worst, end.peak, most) for end in (low, high))
        root = partial(root_between, low=low.c, high=high.c, bits=bits, floor=floor, spare=_SPARE_BITS)
        if _same_peak(falling.at(high.c), rising.peak):
            c = root(falling.slope)
        else:
            c = root(lambda c, bits: rising.height(c, bits) - falling.height(c, bits))
            if self.worst.slope(falling.at(c), 3) > 0 or self.worst.slope(rising.at(c), 3) < 0:
                return None
        simple = c.limit_denominator(1000)
        found = self._at(
            Rational(simple if abs(simple - c) < abs(c) / 10**self.digits else c), is_exact=False
        )
        return found if agree(found.value, falling.at(c).value(self.digits), self.digits - 4) else None

    def _isolated(self) -> list[Saddle]:
        """The worst case may be finite at one constant alone, which is then the best one far out."""
        far = self.worst.search.function.expr.xreplace({self.worst.over: _FAR})
        with suppress(EvaluationError):
            place = near(Search(far, self.worst.constant, self.scope).extreme(LEAST).best.place)
            if mpmath.isfinite(float(place)):
                simple = Rational(Fraction(float(place)).limit_denominator(1000))
                return [self._at(simple)] if self._admits(simple) else []
        return []


def _finite(saddles: list[Saddle]) -> list[Saddle]:
    return [saddle for saddle in saddles if saddle.value != mpmath.inf]


def _holds_a_low(first: _Sample, second: _Sample) -> bool:
    return first.falls_towards(second) and second.falls_towards(first)


def _same_peak(first: Candidate, second: Candidate) -> bool:
    here, there = float(near(first.place)), float(near(second.place))
    return first.branch.expr == second.branch.expr and isclose(here, there)
