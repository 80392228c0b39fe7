"""Signs of long rational functions, on which the general rules would spend minutes."""

import random
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod

from sympy import Add, Basic, Expr, Ne, Symbol, ordered

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in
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
_TRIALS = 200


def is_one_sided(signs: Sign) -> bool:
    return not signs >= NONZERO


def signs_by_slacks(expr: Expr, scope: Scope, slacks: Sequence[Symbol] = ()) -> Sign:
    """Factor by factor, and coefficient by coefficient of the `slacks`, which are never negative."""
    if not expr.has(Add):
        return sign_of(expr, scope)
    if seems_to_change_sign(expr, scope):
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
    if len(possible) == 1 or len(terms) == 1 or seems_to_change_sign(polynomial, scope):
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
def seems_to_change_sign(expr: Expr, scope: Scope) -> bool:
    """A reason to stop looking for a proof, and no more than that: it is found in floats, at random."""
    conditions = [x for x in scope.about(expr).conditions if not isinstance(x, Ne)]
    if not all(condition.is_Relational for condition in conditions):
        return False
    tests = [(x.lhs - x.rhs, SIGNS_OF_RELATION[x.rel_op]) for x in conditions]
    symbols = list(ordered(expr.free_symbols.union(*(x.free_symbols for x in conditions))))
    positive = {gap for gap, signs in tests if signs <= NONNEGATIVE}
    chance, seen = random.Random(0), set()

    def drawn(symbol: Symbol) -> float:
        if symbol in scope.setting.counts:
            return chance.randint(1, 8)
        return chance.lognormvariate(0, 1.5) * (1 if symbol in positive else chance.choice((-1, 1)))

    for _ in range(_TRIALS):
        point = {symbol: drawn(symbol) for symbol in symbols}
        try:
            if all(_sign_at(gap, point) in signs for gap, signs in tests):
                seen.add(_sign_at(expr, point))
        except ArithmeticError:
            continue
        except TypeError:
            return False
        if seen >= NONZERO:
            return True
    return False


def _sign_at(expr: Expr, point: dict[Symbol, float]) -> int:
    value, scale = _value_at(expr, point)
    return 0 if abs(value) <= 1e-9 * scale else 1 if value > 0 else -1


def _value_at(expr: Basic, point: dict[Symbol, float]) -> tuple[float, float]:
    """The value, and what it would be had nothing cancelled."""
    if expr.is_Symbol or expr.is_Rational:
        value = point[expr] if expr.is_Symbol else expr.p / expr.q
        return value, abs(value)
    if expr.is_Pow and expr.exp.is_Integer:
        value, scale = _value_at(expr.base, point)
        return value**expr.exp.p, (scale if expr.exp.p > 0 else abs(value)) ** expr.exp.p
    if not (expr.is_Add or expr.is_Mul):
        raise TypeError
    values, scales = zip(*(_value_at(arg, point) for arg in expr.args), strict=True)
    return (sum(values), sum(scales)) if expr.is_Add else (prod(values), prod(scales))
