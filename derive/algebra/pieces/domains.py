"""The intervals that the assumptions leave to one variable."""

from functools import partial

from sympy import Expr, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import cut
from derive.algebra.signs.cases import by_cases, equalities, has_sign, smooth
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import AssumptionError, EvaluationError
from derive.core.functions import ind
from derive.core.scope import Scope


def spans_in_case(x: Symbol, allowed: Boolean, scope: Scope) -> list[Span]:
    """Inside `by_cases`: the open intervals on which the condition holds."""
    return [
        Span(x, low, high) for low, high, inside in cut(ind(allowed), x, scope).intervals() if inside == 1
    ]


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
