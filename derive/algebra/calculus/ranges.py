"""A range of one variable, cut where a formula has a kink or a pole."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from sympy import Basic, Expr, Pow, S, Symbol, gamma, log, polygamma

from derive.algebra.calculus.products import is_counting
from derive.algebra.pieces.intervals import Interval, Straddled, between
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import smooth
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, POSITIVE, sign_of
from derive.core.errors import UndefinedMoment
from derive.core.limits import PIECES
from derive.core.printed import as_text
from derive.core.scope import Scope

Found = TypeVar("Found")


class Range(NamedTuple):
    variable: Symbol
    low: Expr
    high: Expr

    def within(self, scope: Scope) -> Scope:
        """The scope strictly between the ends."""
        return scope.assuming(*between(*self))


def without_conditions_on(variable: Symbol, scope: Scope) -> Scope:
    """A bound variable is not the one that the assumptions speak of."""
    return replace(scope, conditions=tuple(c for c in scope.conditions if variable not in c.free_symbols))


def along(span: Range, scope: Scope, look: Callable[[Interval], Found]) -> Iterator[tuple[Range, Found]]:
    """Inside `by_cases`: what `look` finds on each piece on which the signs that it asks for are constant."""
    low, pending, count = span.low, [span.high], 0
    while pending:
        PIECES.check((count := count + 1) / 2)
        try:
            found = look(Interval(span.variable, low, pending[-1], scope))
        except Straddled as straddled:
            pending.append(straddled.args[0])
            continue
        yield Range(span.variable, low, pending[-1]), found
        low = pending.pop()


def smooth_pieces(formula: Expr, span: Range, scope: Scope) -> list[tuple[Range, Expr]]:
    """Inside `by_cases`: the pieces on which the formula is not 0, and is smooth strictly between the ends."""

    def look(interval: Interval) -> Expr:
        branch = smooth(formula, interval.has_sign)
        if branch.has(S.NaN, S.ComplexInfinity):
            raise UndefinedMoment(f"{as_text(formula)} has no value for {interval}")
        inside = Range(span.variable, interval.low, interval.high).within(scope)
        for part, must_be_positive in singular_parts(branch, span.variable, scope):
            signs = sign_of(part, inside)
            side = min(signs) if signs in (POSITIVE, NEGATIVE) else interval.sign(part)
            if side == 0 or (side < 0 and must_be_positive):
                raise UndefinedMoment(f"{as_text(branch)} has no real value for {interval}")
        return branch

    return [(piece, branch) for piece, branch in along(span, scope, look) if branch != 0]


def singular_parts(formula: Basic, variable: Symbol, scope: Scope) -> list[tuple[Expr, bool]]:
    """What must not pass through 0, and whether it must be positive too."""
    parts = {(call.args[-1], True) for call in formula.atoms(log, gamma, polygamma)}
    for power in formula.atoms(Pow):
        if not is_counting(power.exp) and power.base.has(variable):
            whole = is_whole(power.exp, scope)
            if not (whole and sign_of(power.exp, scope) <= NONNEGATIVE):
                parts.add((power.base, not whole))
    own = ((part, positive) for part, positive in parts if part.has(variable))
    return sorted((x for x in own if x[0].free_symbols <= formula.free_symbols), key=lambda x: len(str(x)))
