"""A range of whole numbers, cut where a term changes its formula."""

from functools import partial

from sympy import (
    Abs,
    And,
    Basic,
    Eq,
    Expr,
    Ge,
    Gt,
    Le,
    Lt,
    Ne,
    Or,
    S,
    Symbol,
    floor,
    ordered,
    sign,
)
from sympy.core.relational import Relational

from derive.algebra.calculus.ranges import along
from derive.algebra.calculus.terms import line
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import KINKS, smooth, strict_sign
from derive.algebra.signs.spans import Span
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.printed import as_text
from derive.core.scope import Scope

FEW_TERMS = 4  # so few are written out, kinks and all


def whole_pieces(term: Expr, span: Span, scope: Scope) -> list[tuple[Span, Expr]]:
    """A piece holds the whole numbers above one cut and up to the next."""
    k, low, high = span
    if not term.has(*KINKS) or count_of(span) <= FEW_TERMS:
        return [(span, term)]
    try:
        stepped = term.replace(sign, lambda x: ind(Gt(x, 0)) - ind(Lt(x, 0))).replace(
            lambda part: isinstance(part, Relational), partial(_above_a_cut, k=k, scope=scope)
        )
        found = list(along(Span(k, low - 1, high), scope, lambda piece: smooth(stepped, piece.has_sign)))
    except Unsupported:
        return [(span, term)]
    pieces = [(Span(k, _floor(piece.low, scope) + 1, _floor(piece.high, scope)), f) for piece, f in found]
    return [(piece, formula) for piece, formula in pieces if formula != 0]


def _above_a_cut(relation: Relational, k: Symbol, scope: Scope) -> Basic:
    """The relation through k > c and k <= c alone, so that it does not change between c - 1 and c."""
    gap = relation.lhs - relation.rhs
    if not gap.has(k):
        return relation
    if gap.has(Abs):
        bars = next(ordered(gap.atoms(Abs)))
        inner = bars.args[0]
        cases = ((Ge(inner, 0), inner), (Lt(inner, 0), -inner))
        halves = ((when, relation.func(gap.xreplace({bars: x}), 0)) for when, x in cases)
        return Or(*(And(*(_above_a_cut(part, k, scope) for part in half)) for half in halves))
    if not (inner := line(gap, k)) or not (side := strict_sign(inner[1], scope)):
        raise Unsupported(f"cannot solve {as_text(relation)} in whole numbers")
    root = tidy(-inner[0] / inner[1])
    at, before = _floor(root, scope), -_floor(-root, scope) - 1
    forms = {
        Gt: Gt(k, at),
        Ge: Gt(k, before),
        Lt: Le(k, before),
        Le: Le(k, at),
        Eq: And(Gt(k, before), Le(k, at)),
        Ne: Or(Le(k, before), Gt(k, at)),
    }
    return forms[relation.func if side > 0 else relation.reversed.func]


def _floor(x: Expr, scope: Scope) -> Expr:
    return x if x.is_infinite or is_whole(x, scope) else floor(x)


def count_of(span: Span) -> Expr:
    """The number of terms if it is a number, and otherwise infinity."""
    count = S.Infinity if span.high.is_infinite else tidy(span.high - span.low + 1)
    return count if count.is_Integer else S.Infinity
