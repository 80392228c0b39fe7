"""Where a formula changes sign. Floats say where to look, and only exact signs are believed."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import pairwise
from math import ceil, log10

import numpy as np
from sympy import Expr, Rational

from derive.core.errors import EvaluationError
from derive.optima.formula import Floats, Formula, Given
from derive.optima.grid import dips, refined, worth_checking
from derive.system.progress import tracked
from numeric.ball import Ball
from numeric.errors import ArgumentError, NumericError
from numeric.roots import root_between

_SIMPLE_DENOMINATOR = 10_000
_FIRST_BITS = 60
_ZOOM_POINTS = 64
_MOST_HALVINGS = 2**13
_RETREAT = 16  # points to step back from an end that has no exact value
_NOISE = 100.0


class Root:
    """A zero between two points at which the formula has opposite signs; `rising` gives its direction."""

    def __init__(self, formula: Formula, given: Given, low: Fraction, high: Fraction, rising: bool) -> None:
        self.formula, self.given, self.rising = formula, given, rising
        self.low, self.high = low, high
        self._best: tuple[int, Fraction] | None = None

    def to(self, bits: int) -> Fraction:
        """The zero, with a relative error below 2**-bits."""
        if self.low < 0 < self.high:
            self._leave_zero()
        if self.low == self.high:
            return self.low
        if self._best is None or self._best[0] < bits:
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
            with suppress(EvaluationError):  # so tiny a root stays at 0, but is not exact
                bracket = beside(sign_at, zero, self.low if (side > 0) == self.rising else self.high, side)
        self.low, self.high = bracket

    def _solved(self, bits: int, floor: Fraction) -> Fraction:
        """Floats find the first digits cheaply, unless exact signs show that they are wrong."""
        if self._best is None and not self._cancels and (guess := self._guess()):
            with suppress(ArgumentError):
                return root_between(self._function, *guess, bits, floor)
        return root_between(self._function, self.low, self.high, bits, floor)

    def _guess(self) -> tuple[Fraction, Fraction] | None:
        low, high = float(self.low), float(self.high)
        for _ in range(2):
            points = np.linspace(low, high, _ZOOM_POINTS)
            values = self.formula.floats(points, self.given)
            changes = np.flatnonzero(np.sign(values[:-1]) * np.sign(values[1:]) < 0)
            if len(changes) != 1 or not np.isfinite(values).all():
                return None
            (low, high), (before, after) = points[changes[0] :][:2], values[changes[0] :][:2]
        middle, reach = low + (high - low) * before / (before - after), (high - low) / _ZOOM_POINTS**2
        return max(Fraction(middle - reach), self.low), min(Fraction(middle + reach), self.high)

    @cached_property
    def exact(self) -> Expr | None:
        """The zero as a simple fraction, if it is one."""
        point = self.to(_FIRST_BITS)
        simple = point.limit_denominator(_SIMPLE_DENOMINATOR)
        is_close = abs(simple - point) <= abs(point) / 2 ** (_FIRST_BITS - 2)
        return Rational(simple) if is_close and self.formula.sign(simple, self.given) == 0 else None

    @cached_property
    def _cancels(self) -> bool:
        """Far in the tails more bits do not help, and the evaluator must cancel the constants first."""
        return not any(self.formula.quick(end, self.given) for end in (self.low, self.high))

    def _function(self, x: Fraction, bits: int) -> Ball:
        if self._cancels:
            value = self.formula.value(x, self.given, ceil(bits * log10(2)))
            return Ball.of_raw(value._mpf_, bits, bits - 4)
        return self.formula.evaluator.enclosure((x, *self.given), bits)

    def moved(self, given: Given) -> Root | None:
        """The same zero after a small change in the parameters."""
        centre, wanted = Fraction(float(self.to(_FIRST_BITS))), 1 if self.rising else -1
        if self.exact is not None and self.formula.sign(self.exact, given) == 0:
            return Root(self.formula, given, Fraction(self.exact), Fraction(self.exact), self.rising)
        for power in (-12, -8, -5, -3, -1) if centre else ():
            reach = abs(centre) * Fraction(2) ** power
            low, high = centre - reach, centre + reach
            if self.formula.sign(high, given) == wanted and self.formula.sign(low, given) == -wanted:
                return Root(self.formula, given, low, high, self.rising)
        return None


@dataclass(frozen=True)
class Signs:
    """The sign at the first point searched (0 if it is 0 throughout), each change, and the range searched."""

    first: int
    roots: list[Root]
    searched: tuple[float, float]

    @property
    def last(self) -> int:
        return self.first * (-1) ** len(self.roots)


def signs(formula: Formula, points: Floats, given: Given, ends: tuple[Expr, Expr]) -> Signs:
    """The points lie between the ends."""
    if formula.expr == 0:
        return Signs(0, [], (float(points[0]), float(points[-1])))
    points = refined(points, partial(formula.floats, given=given), dips)
    values = formula.floats(points, given)
    kept = worth_checking(formula, points, values, given)
    points, values = points[kept], values[kept]
    checked = _checked(formula, points, values, given)
    if not checked:
        raise EvaluationError(
            f"the formula has no value that can be found for {formula.symbols[0]} between "
            f"{points[0]:.6g} and {points[-1]:.6g}: restrict it with an assumption"
        )
    sure = {Fraction(points[i]): sign for i, sign in checked.items() if sign}
    for end, nearest in zip(ends, (min, max), strict=True) if sure else ():
        sure |= _next_to_the_end(formula, given, end, *nearest(sure.items()))
    ordered = sorted(sure.items())
    roots = [
        Root(formula, given, a, b, after > 0)
        for (a, before), (b, after) in pairwise(ordered)
        if before != after
    ]
    searched = float(min([*sure, points[min(checked)]])), float(max([*sure, points[max(checked)]]))
    return Signs(ordered[0][1] if sure else 0, roots, searched)


def _next_to_the_end(
    formula: Formula, given: Given, end: Expr, last: Fraction, side: int
) -> dict[Fraction, int]:
    """A zero can lie closer to an end than a grid reaches: at Delta = 10, LASSO is best near 1e-22."""
    sign_at = partial(formula.sign, given=given)
    if not end.is_Rational or sign_at(Fraction(end)) != -side:
        return {}
    near, far = sorted(beside(sign_at, Fraction(end), last, -side), key=lambda x: abs(x - Fraction(end)))
    return {near: -side, far: side}


def beside(
    sign_at: Callable[[Fraction], float | None], end: Fraction, far: Fraction, side: int
) -> tuple[Fraction, Fraction]:
    """A tight bracket of the change from `side`, the sign at the end, to the opposite sign at `far`."""

    def point(halvings: int) -> Fraction:
        return end + (far - end) / 2**halvings

    fewer, more = 0, 1
    while sign_at(point(more)) != side:
        fewer, more = more, 2 * more
        if more > _MOST_HALVINGS:
            raise EvaluationError(f"the formula turns too close to {float(end):g} for the place to be found")
    while more - fewer > 1:
        middle = (fewer + more) // 2
        fewer, more = (fewer, middle) if sign_at(point(middle)) == side else (middle, more)
    low, high = sorted((point(more), point(max(fewer - 1, 0))))
    return low, high


def _checked(formula: Formula, points: Floats, values: Floats, given: Given) -> dict[int, int]:
    """Exact signs at both ends, on both sides of each change in floats, and sparsely where floats fail."""
    known: dict[int, int | None] = {}

    def check(index: int) -> int | None:
        if index not in known:
            known[index] = formula.sign(Fraction(points[index]), given)
        return known[index]

    rough = np.sign(np.where(np.isfinite(values), values, 0))
    noise = 0.0
    for index in tracked(np.flatnonzero(rough[:-1] * rough[1:] < 0).tolist(), "Checking signs"):
        size = max(abs(values[index]), abs(values[index + 1]))
        if size > _NOISE * noise and (check(index), check(index + 1)) != (rough[index], rough[index + 1]):
            noise = size
    blind = (rough == 0) | (np.abs(values) <= _NOISE * noise)
    for run in np.split(np.arange(len(points)), np.flatnonzero(np.diff(blind)) + 1):
        if blind[run[0]]:
            for index in _sparse(run, points):
                check(index)
        else:
            for inwards in (run, run[::-1]):
                any(check(index) is not None for index in inwards[: len(run) // 2 + 1 : _RETREAT])
    return {index: sign for index, sign in known.items() if sign is not None}


def _sparse(run: np.ndarray, points: Floats) -> list[int]:
    """Steps that grow from the side of the run where floats last saw the formula."""
    offsets = {0, len(run) - 1, *(4**k for k in range(1, 8) if 4**k < len(run))}
    from_left = [run[k] for k in offsets] if run[0] > 0 else []
    from_right = [run[-1 - k] for k in offsets] if run[-1] < len(points) - 1 or not from_left else []
    return sorted({*from_left, *from_right})
