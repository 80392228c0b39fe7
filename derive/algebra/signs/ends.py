"""The range of one variable, and what a smooth expression tends to at its ends."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from sympy import Add, Expr, Lt, Mul, Pow, S, Symbol, erf, exp, log, tanh
from sympy.core.relational import Relational

from derive.algebra.polynomials.fractions import as_fraction, polynomial_in, variables
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, NONPOSITIVE, POSITIVE, sign_of
from derive.core.functions import Phi, phi
from derive.core.scope import Scope


class Span(NamedTuple):
    """x between two ends. `rest` holds the conditions that do not mention x."""

    x: Symbol
    low: Expr
    high: Expr
    rest: Scope

    @classmethod
    def of(cls, x: Symbol, scope: Scope) -> Span:
        """A span that holds every x of the scope, or has it for an end."""
        low, high = S.NegativeInfinity, S.Infinity
        rest = replace(scope, conditions=tuple(c for c in scope.conditions if not c.has(x)))
        for condition in filter(lambda condition: isinstance(condition, Relational), scope.conditions):
            terms = polynomial_in(condition.lhs - condition.rhs, x) or []
            if len(terms) == 2 and 0 not in sign_of(terms[1], rest):
                edge = -terms[0] / terms[1]
                side = sign_of(x - edge, scope)
                if side <= NONNEGATIVE and (low.is_infinite or sign_of(edge - low, rest) <= NONNEGATIVE):
                    low = edge
                elif side <= NONPOSITIVE and (high.is_infinite or sign_of(high - edge, rest) <= NONNEGATIVE):
                    high = edge
        return cls(x, low, high, rest)

    @property
    def inside(self) -> Scope:
        pairs = ((self.low, self.x), (self.x, self.high))
        finite = (pair for pair in pairs if not any(part.is_infinite for part in pair))
        return self.rest.assuming(*(Lt(*pair, evaluate=False) for pair in finite))

    def cut_at(self, point: Expr) -> list[Span]:
        """The two halves, if the point is sure to lie inside."""
        for side, end in ((-1, self.low), (1, self.high)):
            if not end.is_infinite and sign_of(side * (end - point), self.rest) != POSITIVE:
                return []
        return [self._replace(high=point), self._replace(low=point)]


def is_smooth(expr: Expr, x: Symbol, scope: Scope) -> bool:
    """Whether the expression is sure to have a derivative in x throughout the scope."""
    if not expr.has(x) or expr == x:
        return True
    if isinstance(expr, Pow) and expr.exp.is_Integer:
        has_value = expr.exp > 0 or 0 not in sign_of(expr.base, scope)
    elif isinstance(expr, Pow | log):
        has_value = sign_of(expr.args[0], scope) == POSITIVE
    else:
        has_value = isinstance(expr, Add | Mul | exp | Phi | phi | tanh | erf)
    return bool(has_value) and all(is_smooth(part, x, scope) for part in expr.args)


def value_at_end(expr: Expr, x: Symbol, end: Expr, scope: Scope) -> Expr | None:
    """The limit as x goes to this end, where it is plain to see."""
    if not end.is_infinite:
        at_end = scope.assuming(x >= end, x <= end)
        return expr.xreplace({x: end}) if is_smooth(expr, x, at_end) else None
    fraction = as_fraction(expr if end > 0 else expr.xreplace({x: -x}))
    settled = {
        atom: _settles_at(atom, x, scope)
        for atom in variables([fraction.as_expr()])
        if atom.has(x) and atom != x
    }
    if None in settled.values():
        return None
    above, below = (
        polynomial_in(part.as_expr().xreplace(settled), x) for part in (fraction.numer, fraction.denom)
    )
    if not above or not below or 0 in sign_of(below[-1], scope):
        return None
    if len(above) > len(below):
        growth = sign_of(above[-1] / below[-1], scope)
        return {POSITIVE: S.Infinity, NEGATIVE: S.NegativeInfinity}.get(growth)
    return above[-1] / below[-1] if len(above) == len(below) else S.Zero


def _settles_at(atom: Expr, x: Symbol, scope: Scope) -> Expr | None:
    """The atom's limit as x grows, if it gets there faster than any power of x."""
    terms = polynomial_in(atom.args[0], x) if isinstance(atom, Phi | phi | exp | tanh | erf) else None
    if not terms or len(terms) < 2:
        return None
    runs_to = {POSITIVE: S.Infinity, NEGATIVE: S.NegativeInfinity}.get(sign_of(terms[-1], scope))
    limit = None if runs_to is None else atom.func(runs_to)
    return limit if limit is not None and limit.is_finite else None
