"""The range of one variable."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from sympy import And, Expr, Lt, S, Symbol
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, POSITIVE, point_between, sign_of
from derive.core.scope import Scope


class Span(NamedTuple):
    """The variable strictly between two ends, which may be infinite."""

    variable: Symbol
    low: Expr
    high: Expr

    @classmethod
    def around(cls, x: Symbol, scope: Scope) -> Span:
        """A span that holds every x of the scope, or has it for an end."""
        low, high, rest = S.NegativeInfinity, S.Infinity, domain(x, scope)[1]
        for condition in scope.conditions:
            if not isinstance(condition, Relational):
                continue
            terms = polynomial_in(condition.lhs - condition.rhs, x) or []
            if len(terms) == 2 and 0 not in sign_of(terms[1], rest):
                edge = -terms[0] / terms[1]
                side = sign_of(x - edge, scope)
                if side <= NONNEGATIVE and (low.is_infinite or sign_of(edge - low, rest) <= NONNEGATIVE):
                    low = edge
                elif side <= NONPOSITIVE and (high.is_infinite or sign_of(high - edge, rest) <= NONNEGATIVE):
                    high = edge
        return cls(x, low, high)

    @property
    def ends(self) -> tuple[Expr, Expr]:
        return self.low, self.high

    @property
    def inside(self) -> Expr:
        return point_between(self.low, self.high)

    def holds(self, number: Expr) -> bool:
        return bool(self.low < number < self.high)

    def within(self, scope: Scope) -> Scope:
        return scope.assuming(*between(*self))

    def cut_at(self, point: Expr, scope: Scope) -> list[Span]:
        """The two halves, if the point is sure to lie inside."""
        for side, end in ((-1, self.low), (1, self.high)):
            if not end.is_infinite and sign_of(side * (end - point), scope) != POSITIVE:
                return []
        return [self._replace(high=point), self._replace(low=point)]


def between(variable: Expr, low: Expr, high: Expr) -> list[Boolean]:
    sides = ((low, variable), (variable, high))
    return [Lt(a, b, evaluate=False) for a, b in sides if not (a.is_infinite or b.is_infinite)]


def domain(x: Symbol, scope: Scope) -> tuple[Boolean, Scope]:
    """What the scope says of x, and the rest of it."""
    own = [condition for condition in scope.conditions if condition.has(x)]
    return And(*own), replace(scope, conditions=tuple(c for c in scope.conditions if c not in own))
