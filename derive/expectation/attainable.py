"""The values that a statistic can take.

A formula in what is given has a value at X = x even where X cannot be x, and then it means nothing.
"""

from collections.abc import Iterator

from sympy import Basic, Eq, Expr, S, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.scalars.whole import counted_to, is_whole, with_whole
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.rules import decide
from derive.core.errors import UndefinedMoment
from derive.core.nodes import Operator, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.expectation.engines import possible_signs
from derive.setting.side_conditions import in_support


def require_attainable(observed: Basic, scope: Scope) -> None:
    if not _is_a_value(observed):
        return
    statistic, value = observed.lhs, observed.rhs.xreplace(equalities(scope))
    is_between = value.is_Rational and not value.is_Integer and is_whole(statistic, scope)
    if is_between or 0 not in possible_signs(statistic - value, _closed(statistic, scope)):
        raise UndefinedMoment(f"nothing is defined given {as_text(observed)}, which cannot happen")


def with_attainable_values(formula: Basic, scope: Scope) -> Scope:
    """The k of E(... | X = k) keeps within the ends of X, and is whole if X is."""
    events = (event for operator in ordered(formula.atoms(Operator)) for event in operator.args[1:])
    for statistic, value in (event.args for event in events if _is_a_value(event)):
        if value.is_number or scope.setting.is_random(value) or not scope.setting.is_random(statistic):
            continue
        if is_whole(statistic, scope):
            scope = with_whole(scope, *counted_to(value))
        for bound in _bounds(statistic, value, scope):
            scope = scope if decide(bound, scope) else scope.assuming(bound)
    return scope


def _bounds(statistic: Expr, value: Expr, scope: Scope) -> Iterator[Boolean]:
    """An end is guessed from those of the variables in the statistic, and then proved."""
    supports, closed = list(in_support(statistic, scope.setting)), _closed(statistic, scope)
    for side, relation in ((1, ">"), (-1, "<")):
        ends = {bound.lhs: bound.rhs for bound in supports if relation in bound.rel_op}
        guess = scope.setting.expand(statistic).xreplace(ends)
        for end in (guess.replace(_is_of_a_constant, lambda total: total.term * total.upper), S.Zero):
            is_fixed = not (scope.setting.is_random(end) or end.has(S.NaN, S.ComplexInfinity, -S.Infinity))
            if is_fixed and -side not in possible_signs(statistic - end, closed):
                yield value >= end if side > 0 else value <= end
                break


def _is_of_a_constant(total: Basic) -> bool:
    return isinstance(total, Total) and total.term.is_number


def _is_a_value(observed: Basic) -> bool:
    return isinstance(observed, Eq) and all(x.is_commutative for x in observed.free_symbols)


def _closed(statistic: Expr, scope: Scope) -> Scope:
    return scope.assuming(*(bound.weak for bound in in_support(statistic, scope.setting)))
