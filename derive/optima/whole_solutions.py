"""The least whole number at which a relation holds, such as a sample size."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

import numpy as np
from sympy import Expr, Integer, S, Symbol, ceiling, floor

from derive.algebra.pieces.domains import admits, spans
from derive.algebra.signs.rules import SIGNS_OF_RELATION
from derive.algebra.signs.spans import domain
from derive.core.errors import DeriveError, EvaluationError, Unsupported
from derive.core.limits import WHOLE_SOLUTION
from derive.core.scope import Scope
from derive.optima.formula import Formula, formula
from derive.optima.result import as_number
from derive.optima.solving import Solution, require_values

_FIRST, _MOST_IN_FLOATS, _MOST_IN_BALLS = 64, 10_000, 200  # whole numbers that are tried one by one
_CLEAR = 1e-8  # floats are believed where the sides differ by more


def whole_solution(left: Expr, relation: str, right: Expr, x: Symbol, scope: Scope, digits: int) -> Solution:
    """An equation asks for the first number at which the left side reaches the right, or passes it."""
    require_values(left - right, x)
    numbers = _WholeNumbers(formula(left - right, (x,)), relation, scope)
    least, tried_from = numbers.least()
    value = as_number(formula(left, (x,)).value(Fraction(least), (), digits), digits)
    searched = None if tried_from <= numbers.low else (float(tried_from), float(least))
    return Solution(x, Integer(least), value, digits, searched=searched)


class _WholeNumbers:
    """The power of a discrete test falls back now and then as n grows, so halving alone would not do."""

    def __init__(self, gap: Formula, relation: str, scope: Scope) -> None:
        self.gap, (self.x,) = gap, gap.symbols
        self.allowed, whole = domain(self.x, scope)[0], spans(self.x, scope)
        self.low = int(ceiling(max(whole[0].low, S.Zero)))
        self.high = int(floor(min(whole[-1].high, WHOLE_SOLUTION.most)))
        self.wanted = SIGNS_OF_RELATION[relation]
        if relation == "==":
            start = next((side for side in map(self._sign, self._first) if side is not None), 0)
            self.wanted = frozenset({0, -start})

    @property
    def _first(self) -> range:
        return range(self.low, min(self.low + _FIRST, self.high + 1))

    @property
    def _most(self) -> int:
        return _MOST_IN_BALLS if self._rough(self._first) is None else _MOST_IN_FLOATS

    def least(self) -> tuple[int, int]:
        """The least that was found, and from where every number up to it was tried."""
        if (found := self._first_of(self._first)) is not None:
            return found, self.low
        failing, holding = self._bracket()
        while holding - failing > 1:
            middle = (failing + holding) // 2
            failing, holding = (failing, middle) if self._holds(middle) else (middle, holding)
        start = max(self._first.stop, holding - self._most)
        found = self._first_of(range(start, holding))
        return found or holding, self.low if start == self._first.stop else start

    def _bracket(self) -> tuple[int, int]:
        failing = self._first.stop - 1
        while failing < self.high:
            tried = min(2 * failing + 1, self.high)
            if self._first_of([tried]):
                return failing, tried
            failing = tried
        # It may hold for a while only, between two of the numbers that were tried.
        if found := self._first_of(range(self.low, min(self.low + self._most, self.high))):
            return found - 1, found
        raise EvaluationError(f"no whole {self.x} from {self.low} to {failing:,} was found to reach this")

    def _first_of(self, numbers: Sequence[int]) -> int | None:
        rough = self._rough(numbers)
        if rough is not None:
            fails = (np.abs(rough) > _CLEAR) & ~np.isin(np.sign(rough), list(self.wanted))
            numbers = np.array(numbers, int)[~fails].tolist()
        return next(filter(self._holds, numbers), None)

    def _rough(self, numbers: Sequence[int]) -> np.ndarray | None:
        with suppress(Unsupported):
            return self.gap.floats(np.array(numbers, float), ())
        return None

    def _holds(self, n: int) -> bool:
        return self._sign(n) in self.wanted

    def _admits(self, n: int) -> bool:
        return admits(self.allowed, self.x, Integer(n), Scope())

    def _sign(self, n: int) -> int | None:
        with suppress(DeriveError):
            return self.gap.sign(Fraction(n), ()) if self._admits(n) else None
        return None
