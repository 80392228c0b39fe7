"""A point at which a function may be least or greatest, with its value to any precision."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from math import inf, isclose, isfinite
from typing import Literal, TypeAlias

from mpmath import mpf
from sympy import Expr, Rational, S

from derive.core.errors import EvaluationError
from derive.optima.formula import Exact, Formula, Given
from derive.optima.grid import decades
from derive.optima.limits import agree, settled, towards
from derive.optima.result import as_number
from derive.optima.roots import Root
from derive.optima.screening import swinging, waves
from numeric.precision import bits_of

Place: TypeAlias = Expr | Root
Kind = Literal["stationary point", "kink", "end", "level stretch"]

LEAST, GREATEST = 1, -1
GUARD_DIGITS = 5
USUAL_DIGITS = 15 + GUARD_DIGITS
_TIE_DIGITS = 40
_NUDGE_BITS = 12
_PAIR_BITS, _FADED_BITS = 120, 66
_ROUGH = 1e-5


def located(place: Place, digits: int) -> Expr:
    """The place itself if it is known exactly, and else a float with these digits right."""
    if not isinstance(place, Root):
        return place
    point = place.to(bits_of(digits))
    if not point and place.exact is None:
        raise EvaluationError("the point lies too close to 0 for its digits to be found")
    return as_number(Rational(point), digits) if place.exact is None else place.exact


def near(place: Place, digits: int = 17) -> Exact:
    return place.to(bits_of(digits)) if isinstance(place, Root) else place


@dataclass(frozen=True)
class Candidate:
    """`branch` is the smooth formula that holds here. With a `side`, the place is only approached from it."""

    kind: Kind
    place: Place
    branch: Formula
    given: Given
    side: int = 0
    _values: dict[int, mpf] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def attained(self) -> bool:
        return not self.side

    @cached_property
    def rough(self) -> float | None:
        """For an integral, whose digits are dear: the value to about six of them, if floats show it."""
        if not self.branch.has_integral:
            return None
        place = S(near(self.place, 6))
        points = (
            [place]
            if self.attained
            else islice(towards(place, self.side, 15, decades(self.branch, self.given)), 3)
        )
        values: list[float] = []
        for point in points:
            values.append(self.branch.floats([float(point)], self.given)[0])
            if self.attained or (len(values) > 1 and isclose(*values[-2:], rel_tol=_ROUGH / 10)):
                return values[-1] if isfinite(values[-1]) else None
        return None

    def value(self, digits: int) -> mpf:
        if digits > max(self._values, default=0):
            self._values[digits] = self.value_of(self.branch, digits)
        return self._values[max(self._values)]

    def value_of(self, formula: Formula, digits: int) -> mpf:
        """Of any formula in the same symbols, here."""
        place = self.place
        if isinstance(place, Root):
            is_level = self.kind == "stationary point" and formula is self.branch
            if place.exact is None and is_level and formula.has_integral:
                return formula.value(place.to(bits_of(digits) // 2 + 2 * _NUDGE_BITS), self.given, digits)
            if place.exact is None:
                return self._settled(formula, self._closing_in(place, digits, is_level), digits)
            place = place.exact
        if place.is_infinite and (moving := waves(formula.expr, formula.symbols[0])):
            return self._past_waves(formula, moving, digits)
        try:
            return formula.value(place, self.given, digits)
        except EvaluationError:
            if self.attained:
                raise
        scale = decades(formula, self.given)
        if place.is_infinite and formula.is_dear and self._has_died_out(formula, scale):
            return mpf(0)
        return self._settled(formula, towards(place, self.side, digits, scale), digits)

    def _has_died_out(self, formula: Formula, scale: int) -> bool:
        """What falls faster than any power has no digits far out, where its integrand cancels."""
        far = (-self.side * Fraction(10) ** power for power in (scale, scale + 1))
        balls = (formula.evaluator.on_arrays((x, *self.given), _PAIR_BITS) for x in far)
        return all(ball and ball.may_be_zero and ball.magnitude < -_FADED_BITS for ball in balls)

    def _past_waves(self, formula: Formula, moving: list[Expr], digits: int) -> mpf:
        """A limit that is the same wherever the waves stand."""
        phases = [dict.fromkeys(moving, Rational(k, 3)) for k in (-2, 1)]
        phases += [{wave: Rational(k * (-1) ** i, 7) for i, wave in enumerate(moving)} for k in (-6, 5)]
        first, *others = (self.value_of(formula.related(formula.expr.xreplace(x)), digits) for x in phases)
        if not all(agree(first, other, digits - 2) for other in others):
            raise swinging(moving[0], formula.symbols[0])
        return first

    def moved(self, given: Given) -> Candidate | None:
        """The same point after a small change in the parameters."""
        place = self.place.moved(given) if isinstance(self.place, Root) else self.place
        return None if place is None else replace(self, place=place, given=given)

    def _closing_in(self, root: Root, digits: int, is_level: bool) -> Iterator[Fraction]:
        """Where the slope is 0, half the digits of the place may give all those of the value."""
        bits = bits_of(digits) // (1 + is_level) + 2 * _NUDGE_BITS
        for right, off in (
            (bits, bits - _NUDGE_BITS),
            *((bits * 2**k, bits * 2**k - 4) for k in range(4 + is_level)),
        ):
            point = root.to(right)
            yield point + (self.side or 1) * abs(point) / 2**off

    def _settled(self, formula: Formula, points: Iterator[Exact], digits: int) -> mpf:
        values = (formula.value(point, self.given, digits + 2) for point in points)
        return settled(values, digits, f"{formula.symbols[0]} goes to {float(near(self.place)):g}")


def _hopeful(candidates: list[Candidate], sense: int) -> list[Candidate]:
    if len(candidates) < 2:
        return candidates
    heights = [None if each.rough is None else sense * each.rough for each in candidates]
    least = min((height for height in heights if height is not None), default=inf)
    ceiling = least + _ROUGH * max(abs(least), 1)
    return [
        each for each, height in zip(candidates, heights, strict=True) if height is None or height <= ceiling
    ]


def best_of(candidates: list[Candidate], sense: int, digits: int) -> list[Candidate]:
    """Those with the least value, or the greatest, one for each place. Attained and small ones come first."""
    tied, is_dear = (
        _hopeful(candidates, sense),
        any(candidate.branch.has_integral for candidate in candidates),
    )
    for precision in (digits, digits + (0 if is_dear else _TIE_DIGITS)):
        if len(tied) > 1:
            best = (min if sense == LEAST else max)(
                candidate.value(precision + GUARD_DIGITS) for candidate in tied
            )
            tied = [c for c in tied if agree(c.value(precision + GUARD_DIGITS), best, precision + 2)]
            tied = sorted(tied, key=lambda candidate: not candidate.attained)
            tied = [c for i, c in enumerate(tied) if all(c.place is not other.place for other in tied[:i])]
    return sorted(tied, key=lambda c: (not c.attained, float(near(c.place)) < 0, abs(float(near(c.place)))))
