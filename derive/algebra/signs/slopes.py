"""Derivatives whose like terms are seen to be alike."""

from functools import lru_cache

from sympy import Expr, Symbol

from derive.core.functions import phi


def with_even_densities(expr: Expr) -> Expr:
    """phi(u) and phi(-u) get one spelling."""
    return expr.replace(phi, lambda u: phi(-u if u.could_extract_minus_sign() else u))


@lru_cache(maxsize=256)
def differentiated(expr: Expr, x: Symbol) -> Expr:
    return with_even_densities(expr.diff(x))
