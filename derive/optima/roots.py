"""One zero of a formula, to any precision."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, partial
from math import ceil, log10

from sympy import Expr, Rational, S

from derive.core.errors import EvaluationError
from derive.optima.formula import Formula, Given
from numeric.ball import Ball
from numeric.errors import ArgumentError, NumericError
from numeric.roots import root_between

_SIMPLE_DENOMINATOR = 10_000
_FIRST_BITS = 62
_SPARE_FOR_INTEGRALS = 48
_QUICK_FOR_INTEGRALS = 150  # bits, past which they go node by node
_BITS_OF_A_GUESS, _BITS_OF_A_CHORD = 37, 74
_MOST_HALVINGS = 2**13
_TINY = Fraction(1, 2**20)
_FEW_BITS = 16


class Root:
    """A zero between two points at which the formula has opposite signs; `rising` gives its direction."""

    def __init__(self, formula: Formula, given: Given, low: Fraction, high: Fraction, rising: bool) -> None:
        self.formula, self.given, self.rising = formula, given, rising
        self.low, self.high = low, high
        self._best: tuple[int, Fraction] | None = None

    def to(self, bits: int) -> Fraction:
        """The zero, with a relative error below 2**-bits."""
        if self.low <= 0 <= self.high and self.low != self.high:
            self._leave_zero()
        if self.low == self.high:
            return self.low
        if self._best is None or self._best[0] < bits:
            bits = max(bits, _FIRST_BITS)
            floor = min(abs(self.low), abs(self.high))
            try:
                point = self._solved(bits + 2, floor)
            except (NumericError, ZeroDivisionError) as error:
                raise EvaluationError(
                    f"near {float(self.low):.6g}, {error or 'the formula has a pole'}"
                ) from None
            margin = max(abs(point), floor) / 2**bits
            self.low, self.high = max(self.low, point - margin), min(self.high, point + margin)
            self._best = bits, point
        return self._best[1]

    def _leave_zero(self) -> None:
        """A bracket around 0 says nothing of the size of its root."""
        sign_at, zero = partial(self.formula.sign, given=self.given), Fraction(0)
        side, bracket = sign_at(zero), (zero, zero)
        if side:
            far = self.low if (side > 0) == self.rising else self.high
            bracket = (
                beside(sign_at, zero, far, side) or bracket
            )  # so tiny a root stays at 0, but is not exact
        self.low, self.high = bracket

    def _solved(self, bits: int, floor: Fraction) -> Fraction:
        """Floats find the first digits cheaply, unless exact signs show that they are wrong."""
        solve = partial(root_between, self._function, bits=bits, floor=floor)
        if self.formula.has_integral:
            solve = partial(solve, spare=_SPARE_FOR_INTEGRALS)
        if self._best is None and not self._cancels and (guess := self._guess(floor)):
            is_gentle = self.formula.has_integral and self.high - self.low > floor / 2**10
            if is_gentle and bits <= _BITS_OF_A_CHORD and (point := self._by_a_chord(*guess, bits)):
                return point
            with suppress(ArgumentError):
                return solve(*guess)
        return solve(self.low, self.high)

    def _by_a_chord(self, low: Fraction, high: Fraction, bits: int) -> Fraction | None:
        """Across so short a bracket it doubles the digits. Like a quadrature's, its error is estimated."""
        first, last = (self._function(x, bits + _SPARE_FOR_INTEGRALS) for x in (low, high))
        if min(first.accuracy, last.accuracy) < bits - _BITS_OF_A_GUESS or first.sign() == last.sign():
            return None
        return low + (high - low) * (first / (first - last)).fraction()

    def _guess(self, floor: Fraction) -> tuple[Fraction, Fraction] | None:
        def rough(x: Fraction, bits: int) -> Ball:
            return Ball.of(Fraction(self.formula.floats([float(x)], self.given)[0]), bits)

        try:
            middle = root_between(rough, self.low, self.high, _BITS_OF_A_GUESS + 4, floor)
        except (NumericError, ValueError, OverflowError):  # floats may have no value, or the wrong sign
            return None
        reach = abs(middle) / 2**_BITS_OF_A_GUESS
        return max(middle - reach, self.low), min(middle + reach, self.high)

    @cached_property
    def exact(self) -> Expr | None:
        """The zero as a simple fraction, if it is one."""
        point = self.to(_FIRST_BITS)
        simple = point.limit_denominator(_SIMPLE_DENOMINATOR)
        is_close = abs(simple - point) <= abs(point) / 2 ** (_FIRST_BITS - 2)
        return Rational(simple) if is_close and self.formula.vanishes(simple, self.given) else None

    @cached_property
    def _cancels(self) -> bool:
        """Far in the tails more bits do not help, and the evaluator must cancel the constants first."""
        ends = (self.low, self.high)
        return not self.formula.has_integral and not any(self.formula.quick(x, self.given) for x in ends)

    def _function(self, x: Fraction, bits: int) -> Ball:
        """An end of the first bracket may lie within a hair of the zero, and still has its own sign."""
        is_end = self._best is None and x in (self.low, self.high)
        if self._cancels or (is_end and not self.formula.quick(x, self.given)):
            bits = bits if self._cancels else _FEW_BITS
            value = self.formula.value(x, self.given, ceil(bits * log10(2)))
            return Ball.of_raw(value._mpf_, bits, bits - 4)
        if self.formula.has_integral and bits < 2 * _QUICK_FOR_INTEGRALS:
            bits = min(
                bits, _QUICK_FOR_INTEGRALS
            )  # the next try, a hair away, is likely to have a clear sign
        return self.formula.evaluator.enclosure((x, *self.given), bits)

    def moved(self, given: Given) -> Root | None:
        """The same zero after a small change in the parameters."""
        if root := of_a_line(self.formula, given):
            return root
        centre, wanted = Fraction(float(self.to(_FIRST_BITS))), 1 if self.rising else -1
        if self.exact is not None and self.formula.sign(self.exact, given) == 0:
            return Root(self.formula, given, Fraction(self.exact), Fraction(self.exact), self.rising)
        reaches = [abs(centre) / 2**power for power in (12, 8, 5, 3, 1) if centre]
        if abs(centre) < _TINY:  # a zero that a far tail has pushed off 0 moves by many times its size
            reaches.append(2 * _TINY)
        for reach in reaches:
            low, high = centre - reach, centre + reach
            if self.formula.sign(high, given) == wanted and self.formula.sign(low, given) == -wanted:
                return Root(self.formula, given, low, high, self.rising)
        return None


def of_a_line(formula: Formula, given: Given) -> Root | None:
    if formula.solved is None:
        return None
    zero = S(formula.solved.xreplace(dict(zip(formula.symbols[1:], map(S, given), strict=True))))
    return Root(formula, given, Fraction(zero), Fraction(zero), True) if zero.is_Rational else None


def beside(
    sign_at: Callable[[Fraction], float | None], end: Fraction, far: Fraction, side: int
) -> tuple[Fraction, Fraction] | None:
    """A tight bracket of the change from `side`, the sign at the end, to the opposite sign at `far`.

    None if the change lies closer to the end than about 1e-2400.
    """

    def point(halvings: int) -> Fraction:
        return end + (far - end) / 2**halvings

    fewer, more = 0, 1
    while sign_at(point(more)) != side:
        fewer, more = more, 2 * more
        if more > _MOST_HALVINGS:
            return None
    while more - fewer > 1:
        middle = (fewer + more) // 2
        fewer, more = (fewer, middle) if sign_at(point(middle)) == side else (middle, more)
    low, high = sorted((point(more), point(max(fewer - 1, 0))))
    return low, high
