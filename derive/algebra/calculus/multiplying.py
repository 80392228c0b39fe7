"""Multiplying out only the sums that matter."""

from collections.abc import Callable
from itertools import product

from sympy import (
    Add,
    Expr,
    Mul,
    S,
)

from derive.core.limits import DEGREE, TERMS


def is_counting(exponent: Expr) -> bool:
    return bool(exponent.is_Integer and exponent.p > 0)


def spread(expr: Expr) -> Expr:
    """Multiplied out at the top, so that exponents and arguments that are the same look the same."""
    return expr if expr.is_Atom else Add(*terms_of(expr, lambda part: True))


def terms_of(expr: Expr, is_wanted: Callable[[Expr], bool]) -> list[Expr]:
    """The terms after multiplying out the sums that are wanted."""
    if expr.is_Add and is_wanted(expr):
        return [term for part in expr.args for term in terms_of(part, is_wanted)]
    if expr.is_Pow and is_counting(expr.exp) and expr.base.is_Add and is_wanted(expr.base):
        DEGREE.check(expr.exp)
        parts = [terms_of(expr.base, is_wanted)] * int(expr.exp)
    elif expr.is_Mul:
        parts = [terms_of(part, is_wanted) for part in expr.args]
    else:
        return [expr]
    if all(len(part) == 1 for part in parts):
        return [Mul(*(part[0] for part in parts))]
    terms = [S.One]
    for part in parts:
        TERMS.check(len(terms) * len(part))
        terms = [a * b for a, b in product(terms, part)]
        terms = list(Add.make_args(Add(*terms))) if len(terms) > 16 else terms
    return terms
