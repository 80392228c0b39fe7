"""An equation solved for one of its atoms."""

from collections.abc import Callable
from typing import Any

from sympy import Expr

from derive.algebra.polynomials.fractions import as_fraction, polynomial_in


def solved(
    zero: Expr,
    is_unknown: Callable[[Expr], bool],
    is_nonzero: Callable[[Expr], bool],
    rank: Callable[[Expr], Any],
) -> tuple[Expr, Expr] | None:
    """The highest atom in which `zero = 0` is linear, with a coefficient that is never 0, and its value."""
    fraction = as_fraction(zero)
    numerator = fraction.numer.as_expr()
    for atom in sorted(filter(is_unknown, fraction.field.symbols), key=rank, reverse=True):
        terms = polynomial_in(numerator, atom) or []
        if len(terms) == 2 and (terms[1].is_Number or is_nonzero(terms[1])):
            return atom, -terms[0] / terms[1]
    return None
