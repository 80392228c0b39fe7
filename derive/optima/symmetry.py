"""Half of the line is enough for a formula that is its own mirror image."""

from fractions import Fraction
from functools import lru_cache

from sympy import Dummy, Expr, Symbol

from derive.algebra.pieces.domains import spans
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import KINKS
from derive.core.errors import DeriveError
from derive.core.scope import Scope
from derive.optima.formula import formula
from derive.optima.limits import agree

_CHANCE_POINTS = (Fraction(37, 101), Fraction(173, 97))


def folded(formulas: list[Expr], x: Symbol, scope: Scope) -> Scope:
    """With x >= 0 added, if the range and each formula are even."""
    whole = spans(x, scope)
    is_symmetric = whole == [(x, -high, -low) for _, low, high in reversed(whole)]
    return scope.assuming(x >= 0) if is_symmetric and all(_is_even(f, x, scope) for f in formulas) else scope


@lru_cache(maxsize=256)
def _is_even(expr: Expr, x: Symbol, scope: Scope) -> bool:
    mirrored = expr.xreplace({x: -x})
    if expr == mirrored:
        return True
    kinks = expr.atoms(*KINKS)
    try:
        if any(kink != kink.xreplace({x: -x}) for kink in kinks):
            return normal_form(expr - mirrored, scope) == 0
        return _matches_its_mirror(expr.xreplace({kink: Dummy() for kink in kinks}), x)
    except DeriveError:
        return False


def _matches_its_mirror(analytic: Expr, x: Symbol) -> bool:
    """An analytic function is either even or differs from its mirror image nearly everywhere."""
    others = sorted(analytic.free_symbols - {x}, key=str)
    curve = formula(analytic, (x, *others))
    given = tuple(Fraction(59 + 14 * i, 103 + 10 * i) for i in range(len(others)))
    digits = 20 if curve.has_integral else 30
    pairs = ((curve.value(at, given, digits), curve.value(-at, given, digits)) for at in _CHANCE_POINTS)
    return all(agree(*pair, digits - 2) for pair in pairs)
