"""The intervals that the assumptions leave to one variable."""

from dataclasses import replace
from functools import partial

from sympy import And, Expr, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import cut
from derive.algebra.signs.cases import by_cases, equalities, has_sign, smooth
from derive.core.errors import AssumptionError, EvaluationError
from derive.core.functions import ind
from derive.core.scope import Scope

Span = tuple[Expr, Expr]


def domain(x: Symbol, scope: Scope) -> tuple[Boolean, Scope]:
    """What the scope says of x, and the rest of it."""
    own = [condition for condition in scope.conditions if condition.has(x)]
    return And(*own), replace(scope, conditions=tuple(c for c in scope.conditions if c not in own))


def spans_in_case(x: Symbol, allowed: Boolean, scope: Scope) -> list[Span]:
    """Inside `by_cases`: the open intervals on which the condition holds."""
    return [(low, high) for low, high, inside in cut(ind(allowed), x, scope).intervals() if inside == 1]


def spans(x: Symbol, scope: Scope) -> list[Span]:
    """The intervals, whose ends must be numbers."""
    allowed, rest = domain(x, scope)
    if unknown := sorted(map(str, allowed.free_symbols - {x})):
        raise EvaluationError(f"the range of {x} depends on {', '.join(unknown)}: give a value")
    ((_, found),) = by_cases(lambda case: spans_in_case(x, allowed, case), rest.about())
    if not found:
        raise AssumptionError(f"the assumptions leave {x} no interval to range over")
    return found


def admits(allowed: Boolean, x: Symbol, point: Expr, scope: Scope) -> bool:
    """Inside `by_cases`, unless the point is a number."""
    if point.is_infinite:
        return False
    there = ind(allowed.xreplace({x: point}).xreplace(equalities(scope)))
    return smooth(there, partial(has_sign, scope=scope)) == 1


def inside(low: Expr, high: Expr) -> Expr:
    if low.is_infinite:
        return S.Zero if high.is_infinite else high - 1
    return low + 1 if high.is_infinite else (low + high) / 2
