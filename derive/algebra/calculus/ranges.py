"""A range of one variable, cut where a formula has a kink or a pole."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from sympy import Basic, Expr, Le, Pow, S, Symbol, gamma, log, polygamma

from derive.algebra.calculus.multiplying import is_counting
from derive.algebra.pieces.intervals import Interval, Straddled
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import smooth
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import Span, between
from derive.core.errors import UndefinedMoment
from derive.core.limits import PIECES
from derive.core.printed import as_text
from derive.core.scope import Scope

Found = TypeVar("Found")


def including_ends(span: Span, scope: Scope) -> Scope:
    return scope.assuming(*(Le(*side.args) for side in between(*span)))


def along(span: Span, scope: Scope, look: Callable[[Interval], Found]) -> Iterator[tuple[Span, Found]]:
    """Inside `by_cases`: what `look` finds on each piece on which the signs that it asks for are constant."""
    low, pending, count = span.low, [span.high], 0
    while pending:
        PIECES.check((count := count + 1) / 2)
        try:
            found = look(Interval(span.variable, low, pending[-1], scope))
        except Straddled as straddled:
            pending.append(straddled.args[0])
            continue
        yield Span(span.variable, low, pending[-1]), found
        low = pending.pop()


def smooth_pieces(
    formula: Expr, span: Span, scope: Scope, keep_zeros: bool = False
) -> list[tuple[Span, Expr]]:
    """Inside `by_cases`: the pieces on which the formula is not 0, and is smooth between the ends."""

    def look(interval: Interval) -> Expr:
        branch = smooth(formula, interval.has_sign)
        if branch.has(S.NaN, S.ComplexInfinity):
            raise UndefinedMoment(f"{as_text(formula)} has no value for {interval}")
        inside = Span(span.variable, interval.low, interval.high).within(scope)
        for part, must_be_positive in singular_parts(branch, span.variable, scope):
            signs = sign_of(part, inside)
            side = min(signs) if signs in (POSITIVE, NEGATIVE) else interval.sign(part)
            if side == 0 or (side < 0 and must_be_positive):
                raise UndefinedMoment(f"{as_text(branch)} has no real value for {interval}")
        return branch

    return [(piece, branch) for piece, branch in along(span, scope, look) if keep_zeros or branch != 0]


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
