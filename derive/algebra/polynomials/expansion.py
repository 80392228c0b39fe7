"""Multiplying out, within the limits. Whatever is not a sum, a product or a whole power is an atom."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, reduce

from sympy import QQ, Add, Basic, Expr, Mul, ordered
from sympy.polys.rings import PolyElement, PolyRing

from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.limits import DEGREE, TERMS

# Terms of a product mostly merge, so its factors may pair up this many times more often than terms are kept.
_MERGING = 8


def is_arithmetic(expr: Basic) -> bool:
    return bool(expr.is_Add or expr.is_Mul or (expr.is_Pow and expr.exp.is_Integer and expr.exp.p > 0))


def atoms_of(expr: Expr) -> Iterator[Expr]:
    if is_arithmetic(expr):
        for arg in expr.args:
            yield from atoms_of(arg)
    elif not expr.is_Rational:
        yield expr


def times(left: PolyElement, right: PolyElement) -> PolyElement:
    TERMS.check(len(left) * len(right) / _MERGING)
    product = left * right
    TERMS.check(len(product))
    return product


@lru_cache(maxsize=2048)
def _ring(atoms: frozenset[Expr]) -> PolyRing:
    return PolyRing(list(ordered(atoms)), QQ)


@lru_cache(maxsize=512)
def as_polynomial(expr: Expr) -> PolyElement:
    """The expression as a polynomial in its atoms, which are the ring's symbols."""
    ring = _ring(frozenset(atoms_of(expr)))
    built = dict(zip(ring.symbols, ring.gens, strict=True))

    def build(part: Expr) -> PolyElement:
        if part not in built:
            if part.is_Rational:
                built[part] = ring(part)
            elif part.is_Add:
                built[part] = ring.add(*map(build, part.args))
            elif part.is_Mul:
                built[part] = reduce(times, map(build, part.args))
            else:
                DEGREE.check(part.exp.p)
                built[part] = reduce(times, [build(part.base)] * int(part.exp))
        return built[part]

    return build(expr)


def collect_terms(expr: Expr, is_variable: Callable[[Expr], bool]) -> dict[Expr, Expr]:
    """The coefficient of each product of the atoms that `is_variable` picks.

    >>> from sympy.abc import a, x
    >>> collect_terms((x + 1 / a) ** 2, lambda atom: atom == x)
    {x**2: 1, x: 2/a, 1: a**(-2)}
    """
    polynomial = as_polynomial(expr)
    ring = polynomial.ring
    picked = [is_variable(atom) for atom in ring.symbols]
    groups: dict[tuple[int, ...], dict] = defaultdict(dict)
    for powers, number in polynomial.terms():
        inside = tuple(power * pick for power, pick in zip(powers, picked, strict=True))
        groups[inside][ring.monomial_ldiv(powers, inside) if powers else ()] = number
    terms: dict[Expr, Expr] = defaultdict(int)
    for powers, group in groups.items():
        # Atoms such as x and 1/x may cancel, so that two products meet.
        product = Mul(*(atom**power for atom, power in zip(ring.symbols, powers, strict=True) if power))
        terms[product] += ring.from_dict(group).as_expr()
    return {product: coefficient for product, coefficient in terms.items() if coefficient != 0}


def short(expr: Expr) -> Expr:
    """Tidy, but term by term where that is shorter and hides no factor: 1/n + x^2/Q."""
    tidied = tidy(expr)
    sums = [factor for factor in Mul.make_args(tidied) if factor.as_base_exp()[0].is_Add]
    return (
        shortest([as_polynomial(tidied).as_expr(), tidied]) if len(sums) == 1 and sums[0].is_Add else tidied
    )


def collected(expr: Expr, is_variable: Callable[[Expr], bool]) -> Expr:
    """With one short coefficient for each product of the atoms that `is_variable` picks."""
    return Add(
        *(short(coefficient) * product for product, coefficient in collect_terms(expr, is_variable).items())
    )
