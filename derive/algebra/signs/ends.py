"""What a smooth expression tends to at the ends of a range."""

from __future__ import annotations

from sympy import Add, Expr, Mul, Pow, S, Symbol, erf, exp, log, tanh

from derive.algebra.polynomials.fractions import as_fraction, polynomial_in, variables
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.core.functions import Phi, phi
from derive.core.scope import Scope


def is_smooth(expr: Expr, x: Symbol, scope: Scope, at: Expr | None = None) -> bool:
    """Whether the expression is sure to have a derivative in x throughout the scope, or `at` one point."""
    if not expr.has(x) or expr == x:
        return True
    if not all(is_smooth(part, x, scope, at) for part in expr.args):
        return False
    if not isinstance(expr, Pow | log):
        return isinstance(expr, Add | Mul | exp | Phi | phi | tanh | erf)
    is_whole = isinstance(expr, Pow) and expr.exp.is_Integer
    if is_whole and expr.exp > 0:
        return True
    signs = sign_of(expr.args[0] if at is None else expr.args[0].xreplace({x: at}), scope)
    return 0 not in signs if is_whole else signs == POSITIVE


def value_at_end(expr: Expr, x: Symbol, end: Expr, scope: Scope) -> Expr | None:
    """The limit as x goes to this end, where it is plain to see."""
    if not end.is_infinite:
        return expr.xreplace({x: end}) if is_smooth(expr, x, scope, end) else None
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
