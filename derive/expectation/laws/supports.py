"""Where a derived law lives."""

from sympy import Expr, Piecewise, S

from derive.algebra.calculus.products import merged
from derive.algebra.calculus.ranges import along
from derive.algebra.calculus.terms import line
from derive.algebra.calculus.whole_pieces import whole_pieces
from derive.algebra.polynomials.tidy import shortest
from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.scalars.whole import with_whole
from derive.algebra.signs.cases import smooth
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import Span
from derive.core.errors import Unsupported
from derive.core.nodes import Law
from derive.core.scope import Scope
from derive.expectation.laws.orders import as_product
from derive.expectation.laws.sources import Source, Sources
from derive.laws import is_discrete


def end_of(function: Expr, sources: Sources, side: int, scope: Scope) -> Expr:
    """A bound on a linear function of the sources: above if `side` is 1, and below if it is -1."""
    for source in reversed(sources):
        if function.has(source.symbol):
            signs = sign_of((line(function, source.symbol) or (0, source.symbol))[1], scope)
            end = source.span[1:][side * min(signs) > 0]
            if signs not in (POSITIVE, NEGATIVE) or end.is_infinite or not line(function, source.symbol):
                return side * S.Infinity
            function = function.xreplace({source.symbol: end})
    return function


def trimmed(law: Law, scope: Scope) -> Law:
    """Inside `by_cases`: a law that is written out, on the range where it is not 0."""
    density, t, *ends = law.parameters
    span = Span(t, *ends)
    if is_discrete(law):
        pieces = (
            whole_pieces(density, span, with_whole(scope, t))
            if not span.low.is_infinite
            else [(span, density)]
        )
    else:
        pieces = [x for x in along(span, scope, lambda piece: smooth(density, piece.has_sign)) if x[1] != 0]
    if not pieces:
        raise Unsupported("the condition has the probability 0")
    rows: list[tuple[Span, Expr]] = []
    for piece, formula in pieces:
        there = Source(t, Law(law.family, formula, *piece), t).within(scope)
        formula = (
            shortest([merged(formula, there), as_product(formula, there)])
            if not formula.is_Add
            else merged(formula, there)
        )
        if rows and piece.low != rows[-1][0].high + int(is_discrete(law)):
            rows.append((Span(t, rows[-1][0].high, piece.low - int(is_discrete(law))), S.Zero))
        if rows and vanishes(formula - rows[-1][1], there):
            rows[-1] = rows[-1][0]._replace(high=piece.high), rows[-1][1]
        else:
            rows.append((piece, formula))
    *first, (last, formula) = rows
    value = Piecewise(*((f, t <= piece.high) for piece, f in first), (formula, True), evaluate=not first)
    return Law(law.family, value, t, rows[0][0].low, last.high)
