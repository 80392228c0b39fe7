"""Derivatives without steps, whose like terms are seen to be alike."""

from functools import lru_cache

from sympy import Add, Expr, Mul, S, Symbol, exp, log

from derive.core.functions import Phi, phi


def with_even_densities(expr: Expr) -> Expr:
    """phi(u) and phi(-u) get one spelling."""
    return expr.replace(phi, lambda u: phi(-u if u.could_extract_minus_sign() else u))


@lru_cache(maxsize=256)
def differentiated(expr: Expr, x: Symbol) -> Expr:
    return with_even_densities(slope_of(expr, x))


@lru_cache(maxsize=8192)
def slope_of(expr: Expr, x: Symbol) -> Expr:
    """As `diff`, and sooner, since that asks of every part whether it is 0."""
    if expr == x:
        return S.One
    if not expr.has(x):
        return S.Zero
    if expr.is_Add:
        return Add(*(slope_of(term, x) for term in expr.args))
    if expr.is_Mul and expr.is_commutative:
        factors = expr.args
        moving = (k for k, factor in enumerate(factors) if factor.has(x))
        return Add(*(Mul(*factors[:k], slope_of(factors[k], x), *factors[k + 1 :]) for k in moving))
    if expr.is_Pow and expr.is_commutative and expr.exp.is_Rational:
        return expr.exp * expr.base ** (expr.exp - 1) * slope_of(expr.base, x)
    if isinstance(expr, Phi | phi | exp | log):
        return expr.fdiff() * slope_of(expr.args[0], x)
    return expr.diff(x)
