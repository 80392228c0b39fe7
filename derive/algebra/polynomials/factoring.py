"""Factoring. SymPy's method is slow to find that there is nothing to do, so quick tests come first."""

from functools import lru_cache, reduce
from math import isqrt, prod

from sympy import Expr, Rational
from sympy.polys.rings import PolyElement

from derive.algebra.polynomials.fractions import as_fraction

_MOST_TERMS = 60
_MOST_DEGREE = 16

Factors = list[tuple[PolyElement, int]]


@lru_cache(maxsize=4096)
def factors(expr: Expr, through_roots: bool = False) -> tuple[Expr, list[tuple[Expr, int]]]:
    """A rational number and the irreducible factors with their powers, which are negative below the line.

    `through_roots` reads a as sqrt(a)^2, and so finds the square in a + b - 2 sqrt(a) sqrt(b).
    """
    fraction = as_fraction(expr)
    if not fraction.field.ngens or not fraction:
        return fraction.as_expr(), []
    parts = fraction.numer, fraction.denom
    generators = dict(zip(fraction.field.symbols, fraction.field.ring.gens, strict=True))
    for atom, generator in generators.items():
        if through_roots and atom.is_Pow and atom.exp.is_Rational and atom.base in generators:
            parts = tuple(part.compose(generators[atom.base], generator**atom.exp.q) for part in parts)
    (above, over), (below, under) = map(factor_list, parts)
    powers = [(f.as_expr(), k) for f, k in over] + [(f.as_expr(), -k) for f, k in under]
    return Rational(above, below), powers


def factor_list(polynomial: PolyElement) -> tuple[int, Factors]:
    """As SymPy's, except that a polynomial too large to try is left whole."""
    number, polynomial = polynomial.primitive()
    if polynomial.LC < 0:
        number, polynomial = -number, -polynomial
    lowest = polynomial.tail_degrees()
    found = [(variable, power) for variable, power in zip(polynomial.ring.gens, lowest, strict=True) if power]
    return number, found + _factor(polynomial.quo_term((lowest, 1)) if found else polynomial)


@lru_cache(maxsize=4096)
def _factor(polynomial: PolyElement) -> Factors:
    """The polynomial leads with a positive number, and no number or variable divides it."""
    if polynomial.is_one:
        return []
    ring, degrees = polynomial.ring, polynomial.degrees()
    for degree, index in sorted((degree, index) for index, degree in enumerate(degrees) if 0 < degree <= 2):
        terms = [polynomial.coeff_wrt(index, power) for power in range(degree + 1)]
        if all(len(term) != 1 for term in terms) and not (common := reduce(PolyElement.gcd, terms)).is_ground:
            return factor_list(common)[1] + factor_list(polynomial.exquo(common))[1]
        if degree == 1 or not _may_be_square(terms[1] ** 2 - 4 * terms[0] * terms[2]):
            return [(polynomial, 1)]
        if terms[1] ** 2 == 4 * terms[0] * terms[2]:
            root = polynomial.gcd(polynomial.diff(ring.gens[index]))
            return [(factor, 2 * power) for factor, power in factor_list(root)[1]]
    if len(polynomial) > _MOST_TERMS or max(degrees) > _MOST_DEGREE:
        return [(polynomial, 1)]
    small = ring.clone(symbols=tuple(x for x, degree in zip(ring.symbols, degrees, strict=True) if degree))
    found = ((factor.set_ring(ring), power) for factor, power in polynomial.set_ring(small).factor_list()[1])
    return [(factor if factor.LC > 0 else -factor, power) for factor, power in found]


def _may_be_square(polynomial: PolyElement) -> bool:
    """A square has a square value at any whole point."""
    point = range(3, 3 + 4 * polynomial.ring.ngens, 4)
    value = int(sum(number * prod(map(pow, point, powers)) for powers, number in polynomial.items()))
    return value >= 0 and isqrt(value) ** 2 == value
