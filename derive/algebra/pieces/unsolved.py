"""A kink that no formula locates stays in the rule, for the quadrature to find."""

from sympy import Basic, Expr, Pow, S, Symbol, log
from sympy.core.relational import Relational

from derive.algebra.pieces.intervals import Interval, Unsolved
from derive.algebra.signs.cases import KINKS, smooth
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import between
from derive.core.functions import ind
from derive.core.printed import as_text


def partly_smooth(expr: Basic, interval: Interval) -> Expr:
    """As `smooth`, for each kink whose place can be solved for."""
    try:
        if isinstance(expr, Relational):
            return S(smooth(ind(expr), interval.has_sign) == 1)
        found = smooth(expr, interval.has_sign)
        if found != expr or not expr.has(Relational):
            return found
    except Unsolved:
        pass
    return expr.func(*(partly_smooth(part, interval) for part in expr.args))


def has_kinks_in(expr: Expr, variable: Symbol) -> bool:
    return any(variable in kink.free_symbols for kink in expr.atoms(*KINKS))


def is_harmless(part: Expr, formula: Expr, interval: Interval) -> bool:
    """Whether this is a kink under a root or a bar, as in sqrt(max(g, 0)), that can make no pole."""
    if not has_kinks_in(part, interval.variable):
        return False
    signs = sign_of(part, interval.scope.assuming(*between(interval.variable, interval.low, interval.high)))
    is_root = not formula.has(log(part)) and all(
        p.exp.is_positive for p in formula.atoms(Pow) if p.base == part
    )
    if signs == POSITIVE or (is_root and signs <= NONNEGATIVE):
        return True
    raise Unsolved(f"cannot tell where {as_text(part)} is 0, so the rule may have a pole")
