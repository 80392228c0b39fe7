"""Signs of long rational functions, on which the general rules would spend minutes."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from sympy import Add, Expr, Ne, Symbol

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fractions, polynomial_in
from derive.algebra.signs.certificates import Fact, has_point
from derive.algebra.signs.rules import (
    ANY,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    POSITIVE,
    SIGNS_OF_RELATION,
    ZERO,
    Sign,
    sign_of,
)
from derive.core.scope import Scope

_MOST_TERMS_FOR_RULES = 12


def is_one_sided(signs: Sign) -> bool:
    return not signs >= NONZERO


def signs_by_slacks(expr: Expr, scope: Scope, slacks: Sequence[Symbol] = ()) -> Sign:
    """Factor by factor, and coefficient by coefficient of the `slacks`, which are never negative."""
    if not expr.has(Add):
        return sign_of(expr, scope)
    if changes_sign(expr, scope):
        return ANY
    number, powers = factors(expr)
    possible = sign_of(number, scope)
    for factor, power in powers:
        signs = _of_irreducible(factor, scope, slacks) - (ZERO if power < 0 else frozenset())
        possible = frozenset(x * y ** abs(power) for x in possible for y in signs)
    return possible or ANY


def _of_irreducible(polynomial: Expr, scope: Scope, slacks: Sequence[Symbol]) -> Sign:
    terms = Add.make_args(polynomial)
    possible = _of_sum([sign_of(term, scope) for term in terms])
    if len(possible) == 1 or len(terms) == 1 or changes_sign(polynomial, scope):
        return possible
    present = [slack for slack in slacks if polynomial.has(slack)]
    if present and not is_one_sided(possible) and (parts := polynomial_in(polynomial, present[-1])):
        slack = present[-1]
        possible = _of_sum(
            [signs_by_slacks(x * slack**k, scope, present[:-1]) for k, x in enumerate(parts) if x != 0]
        )
    if len(possible) > 1 and len(terms) <= _MOST_TERMS_FOR_RULES:
        possible &= sign_of(polynomial, scope)
    return possible


def _of_sum(signs: list[Sign]) -> Sign:
    together = frozenset().union(*signs)
    if not is_one_sided(together):
        return ANY
    return together if all(0 in each for each in signs) else together - ZERO


def signs_by_squares(first: Expr, second: Expr, signs: Callable[[Expr], Sign]) -> Sign:
    """The signs of first + second. Of two terms, the one with the larger square gives the sign."""
    for one, other in ((first, second), (second, first)):
        own = signs(one)
        if is_one_sided(own):
            side = 1 if own <= NONNEGATIVE else -1
            others = frozenset(side * sign for sign in signs(other))
            if others <= NONNEGATIVE:
                return _of_sum([own, frozenset(side * sign for sign in others)])
            gap = signs(one**2 - other**2)
            if others <= NONPOSITIVE or gap == POSITIVE:
                return frozenset(side * sign for sign in gap)
            if gap <= NONNEGATIVE:
                return frozenset((0, side))
    return ANY


@lru_cache(maxsize=4096)
def changes_sign(expr: Expr, scope: Scope) -> bool:
    """Whether points of both signs turn up quickly. If so, there is no proof to look for."""
    conditions = [x for x in scope.about(expr).conditions if not isinstance(x, Ne)]
    if not all(condition.is_Relational for condition in conditions):
        return False
    own, *gaps = as_fractions([expr, *(x.lhs - x.rhs for x in conditions)])
    if not all(atom.is_Symbol for atom in own.field.symbols):
        return False
    facts = []
    for gap, condition in zip(gaps, conditions, strict=True):
        signs = SIGNS_OF_RELATION[condition.rel_op]
        facts += [
            Fact(side * gap.numer * gap.denom, 0 not in signs) for side in (1, -1) if -side not in signs
        ]
    value = own.numer if own.denom.is_ground else own.numer * own.denom
    return all(has_point([*facts, Fact(side * value, True)]) for side in (-1, 1))
