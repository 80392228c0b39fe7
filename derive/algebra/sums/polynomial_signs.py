"""Signs of long rational functions, on which the general rules would spend minutes."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from sympy import Add, Basic, Expr, Ge, Gt, Le, Lt, Mul, Ne, Poly, Symbol, ordered, sign

from derive.algebra.polynomials.expansion import as_polynomial
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fractions, polynomial_in, variables
from derive.algebra.polynomials.tidy import size
from derive.algebra.signs.certificates import Fact, has_point
from derive.algebra.signs.rules import (
    ANY,
    NEGATIVE,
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

_LARGEST_FOR_RULES = 40
_MOST_WHOLE_NUMBERS = 50
Inequality = Lt | Le | Gt | Ge


def is_one_sided(signs: Sign) -> bool:
    return not signs >= NONZERO


def signs_by_slacks(expr: Expr, scope: Scope, slacks: Sequence[Symbol] = ()) -> Sign:
    """Factor by factor, and coefficient by coefficient of the `slacks`, which are never negative."""
    if expr.is_Number:
        return sign_of(expr, scope)
    if expr.has(Add) and changes_sign(expr, scope):
        return ANY
    number, powers = factors(expr)
    possible = sign_of(number, scope)
    for count, (floor, _) in _bounds(scope)[0].items():
        own = [(factor, power) for factor, power in powers if variables([factor]) == [count]]
        if (
            count in scope.setting.counts
            and len(own) > 1
            and is_one_sided(signs := _at_whole_numbers(own, count, floor))
        ):
            possible = frozenset(x * y for x in possible for y in signs)
            powers = [pair for pair in powers if pair not in own]
    for factor, power in powers:
        signs = _of_irreducible(factor, scope, tuple(slacks)) - (ZERO if power < 0 else frozenset())
        possible = frozenset(x * y ** abs(power) for x in possible for y in signs)
    return possible or ANY


def _at_whole_numbers(powers: list[tuple[Expr, int]], count: Symbol, floor: Expr) -> Sign:
    """(n - 2)*(n - 3) is never negative, though its factors are. Past Cauchy's bound no sign changes."""
    polynomials = [(Poly(factor, count), power) for factor, power in powers]
    last = 1 + max(abs(number) for polynomial, _ in polynomials for number in polynomial.coeffs())
    first = int(floor)
    if last - first > _MOST_WHOLE_NUMBERS or not floor.is_Integer:
        return ANY
    points = ([(x.eval(k), power) for x, power in polynomials] for k in range(first, max(first, last) + 2))
    values = (Mul(*(value**power for value, power in point)) for point in points)
    return frozenset(int(sign(value)) for value in values if value.is_finite)


@lru_cache(maxsize=20_000)
def _of_irreducible(polynomial: Expr, scope: Scope, slacks: tuple[Symbol, ...]) -> Sign:
    if not all(atom.is_Symbol for atom in variables([polynomial])):
        return sign_of(polynomial, scope) if size(polynomial) <= _LARGEST_FOR_RULES else ANY
    floors, others = _bounds(scope.about(polynomial))
    possible = _term_by_term(polynomial, floors)
    if len(possible) == 1 or changes_sign(polynomial, scope):
        return possible
    present = [slack for slack in slacks if polynomial.has(slack)]
    if present and not is_one_sided(possible):
        powers = enumerate(polynomial_in(polynomial, present[-1]) or ())
        parts = [coefficient * present[-1] ** power for power, coefficient in powers if coefficient != 0]
        possible = _of_sum([signs_by_slacks(part, scope, present[:-1]) for part in parts])
    if not is_one_sided(possible):
        possible = _as_quadratic(polynomial, scope)
    is_open = len(possible) > 1 and (others or len(polynomial.free_symbols) == 1)
    if is_open and size(polynomial) <= _LARGEST_FOR_RULES and not (slacks and is_one_sided(possible)):
        possible &= sign_of(polynomial, scope)
    return possible


@lru_cache(maxsize=4096)
def _bounds(scope: Scope) -> tuple[dict[Symbol, tuple[Expr, Sign]], list[Basic]]:
    """For each symbol its greatest stated floor, with the signs of its excess; and the other conditions."""
    floors: dict[Symbol, tuple[Expr, Sign]] = {}
    others = []
    for condition in scope.conditions:
        if not (isinstance(condition, Inequality) and condition.gts.is_Symbol and condition.lts.is_Rational):
            others.append(condition)
            continue
        symbol, floor, is_strict = condition.gts, condition.lts, "=" not in condition.rel_op
        if is_strict and floor.is_Integer and symbol in scope.setting.counts:
            floor, is_strict = floor + 1, False
        if symbol not in floors or floor > floors[symbol][0] or (floor == floors[symbol][0] and is_strict):
            floors[symbol] = floor, POSITIVE if is_strict else NONNEGATIVE
    return floors, others


def _term_by_term(polynomial: Expr, floors: dict[Symbol, tuple[Expr, Sign]]) -> Sign:
    """With each symbol measured from its floor."""
    shifted = as_polynomial(polynomial.xreplace({x: x + floor for x, (floor, _) in floors.items()}))
    excesses = [floors[symbol][1] if symbol in floors else ANY for symbol in shifted.ring.symbols]
    terms = []
    for powers, number in shifted.items():
        signs = POSITIVE if number > 0 else NEGATIVE
        for excess, power in zip(excesses, powers, strict=True):
            signs = frozenset(x * y**power for x in signs for y in excess)
        terms.append(signs)
    return _of_sum(terms)


def _as_quadratic(polynomial: Expr, scope: Scope) -> Sign:
    """A quadratic without two roots keeps the sign of its outer coefficients."""
    for symbol in ordered(polynomial.free_symbols - _bounds(scope.about(polynomial))[0].keys()):
        if len(terms := polynomial_in(polynomial, symbol) or []) == 3:
            outer = _of_sum([signs_by_slacks(terms[0], scope), signs_by_slacks(terms[2], scope)])
            if not is_one_sided(outer):
                return ANY
            gap = signs_by_slacks(4 * terms[0] * terms[2] - terms[1] ** 2, scope)
            return (outer - ZERO if gap == POSITIVE else outer | ZERO) if gap <= NONNEGATIVE else ANY
    return ANY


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
    whole = [place for place, symbol in enumerate(own.field.symbols) if symbol in scope.setting.counts]
    return all(has_point([*facts, Fact(side * value, True)], whole) for side in (-1, 1))
