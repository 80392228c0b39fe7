"""Choosing one number: a wished-for one if the conditions allow it, or else one that they suggest."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise, zip_longest
from math import floor
from random import Random
from typing import TypeVar

from sympy import Abs, Dummy, Expr, Poly, Pow, Rational, S, exp, log, ordered, sqrt
from sympy.core.relational import Relational

from derive.algebra.polynomials.expansion import atoms_of
from derive.core.errors import DeriveError
from derive.oracle.choosing.requirements import Relation, all_hold
from derive.oracle.explicit.matrices import entries
from derive.oracle.explicit.rough import as_float
from derive.oracle.explicit.rounding import sign_of
from derive.oracle.explicit.scalars import expanded, powers_of

Item = TypeVar("Item")

_HIGHEST_DEGREE = 12
_STEPS = [Rational(x) for x in ("1", "-1", "0", "2", "1/2", "-1/2", "5", "-5", "1/100", "-1/100", "40")]


def numbers(listed: str) -> list[Expr]:
    return [Rational(number) for number in listed.split()]


def turned(values: Sequence[Item], start: int) -> list[Item]:
    start %= max(len(values), 1)
    return [*values[start:], *values[:start]]


def allowed(
    x: Expr, wishes: Sequence[Expr], relations: Sequence[Relation], chance: Random, boldness: float = 0
) -> Iterator[Expr]:
    """A bolder choice may lie further down the list, or at the edge of what is allowed."""
    equations = [relation for relation in relations if relation.sign == "==" and x in relation.unknowns]

    def candidates() -> Iterator[Expr]:
        if equations and not entries(equations[0].gap)[0].has(Relational):
            solutions = [root for root in _roots_of(equations[:1], x) if not _is_nested(root)]
            yield from sorted(solutions, key=lambda y: (not y.is_Rational, chance.random() * boldness))
            yield from wishes[: 0 if solutions else 3]
        elif boldness:
            mixed = zip_longest(wishes, _near_edges(relations, x))
            pool = [y for pair in mixed for y in pair if y is not None]
            first = {y: place for place, y in reversed(list(enumerate(pool)))}
            yield from sorted(pool, key=lambda y: first[y] - 3 * boldness * chance.random())
        else:
            yield from wishes
            yield from _near_edges(relations, x)

    seen = set()
    for value in candidates():
        if value not in seen and all_hold(relation.at({x: value}) for relation in relations):
            yield value
        seen.add(value)


def one_by_one(wishes: dict[Expr, Expr], relations: Sequence[Relation], chance: Random) -> dict[Expr, Expr]:
    """Each value keeps the relations that it completes, if it can. None is ever taken back."""
    values: dict[Expr, Expr] = {}
    held = [(relation, relation.unknowns) for relation in relations]
    for x, wish in wishes.items():
        due = [relation.at(values) for relation, own in held if x in own and own <= {x, *values}]
        tries = [wish, abs(wish), -abs(wish), *(abs(wish) / (k + abs(wish)) for k in (3, 40))]
        choices = allowed(x, tries, due, chance)
        first = next(choices, wish)
        values[x] = first if first in tries else chance.choice([first, *islice(choices, 2)])
    return values


def _is_nested(number: Expr) -> bool:
    """A root within a root makes every later test for 0 slow."""
    return any(power.base.is_Add and not power.exp.is_Integer for power in number.atoms(Pow))


def _near_edges(relations: Iterable[Relation], x: Expr) -> list[Expr]:
    edges = sorted({_simple(root) for root in _roots_of(relations, x)})
    between = [a + (b - a) * Rational(share, 4) for share in (2, 1, 3) for a, b in pairwise(edges)]
    whole = [S(floor(edge) + step) for edge in edges if not edge.is_Integer for step in (1, 0)]
    return [*between, *whole, *(edge + step for step in _STEPS for edge in edges)]


def _simple(number: Expr) -> Rational:
    return number if number.is_Rational else Rational(f"{as_float(number):.4g}")


def _roots_of(relations: Iterable[Relation], x: Expr) -> list[Expr]:
    found = []
    for relation in relations:
        gap = next((entry for entry in entries(relation.gap) if entry.has(x)), S.Zero)
        for part in (gap, *(test.lhs - test.rhs for test in ordered(gap.atoms(Relational)))):
            with suppress(DeriveError):
                found += roots(part, x)
    return list(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def roots(gap: Expr, x: Expr) -> list[Expr]:
    """Some of the real ones, and perhaps some that are none."""
    if not gap.has(x):
        return []
    if gap.is_Mul:
        return [root for factor in gap.args for root in roots(factor, x)]
    holders = {atom for atom in atoms_of(gap) if atom.has(x)}
    if len(holders) > 1:
        top = gap.as_numer_denom()[0]
        return roots(top, x) if top != gap else []
    (inner,) = holders
    levels = _of_polynomial(powers_of(gap, inner, _HIGHEST_DEGREE) or [])
    return levels if inner == x else [root for level in levels for root in _where(inner, level, x)]


def _where(function: Expr, level: Expr, x: Expr) -> list[Expr]:
    argument, side = function.args[0], sign_of(level)
    if isinstance(function, Abs):
        return roots(argument - level, x) + roots(argument + level, x)
    if isinstance(function, log):
        return roots(argument - exp(level), x)
    if isinstance(function, exp) and side == 1:
        return roots(argument - log(level), x)
    if function.is_Pow and function.exp.is_Rational:
        is_real = side == 1 or (side == 0 and function.exp > 0) or (side == -1 and function.exp == -1)
        return roots(argument - level ** (1 / function.exp), x) if is_real else []
    return []


def _of_polynomial(terms: list[Expr]) -> list[Expr]:
    if len(terms) < 2:
        return []
    if terms[0] == 0:
        return [*_of_polynomial(terms[1:]), S.Zero]
    if len(terms) == 2:
        return [expanded(-terms[0] / terms[1])]
    if not any(terms[1::2]):
        squares = (square for square in _of_polynomial(terms[::2]) if sign_of(square) == 1)
        return [side * sqrt(square) for square in squares for side in (1, -1)]
    if len(terms) == 3:
        discriminant = expanded(terms[1] ** 2 - 4 * terms[0] * terms[2])
        sides = (1, -1) if sign_of(discriminant) in (0, 1) else ()
        return [(side * sqrt(discriminant) - terms[1]) / (2 * terms[2]) for side in sides]
    return list(Poly(terms[::-1], Dummy()).ground_roots()) if all(x.is_Rational for x in terms) else []
