"""Proofs that polynomial inequalities have no common solution.

A certificate is a sum of products of the inequalities, with weights that are not negative, which cancels to
zero although it holds a strict one. Finding the weights is a linear program, solved here exactly.
"""

import random
from collections.abc import Container, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, gcd, prod
from typing import NamedTuple

from sympy.polys.rings import PolyElement

from derive.core.work import spend

_MOST_PRODUCTS = 2000
_MOST_WORK = 6000
_MOST_MOVES = 120
_SCALE = 16  # the points that are tried have whole numbers of sixteenths
_NUMERATORS = (1, 2, 4, 6, 8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 112, 160, 400, 1600)


class Fact(NamedTuple):
    """polynomial > 0 if strict, and polynomial >= 0 if not."""

    polynomial: PolyElement
    strict: bool


def _degree(polynomial: PolyElement) -> int:
    return max(map(sum, polynomial), default=0)


def is_impossible(facts: Sequence[Fact]) -> bool:
    """True is a proof. False is one too if every fact is linear."""
    spend(100 * sum(len(fact.polynomial) for fact in facts))
    ring = facts[0].polynomial.ring
    facts = [Fact(ring.one, True), *dict.fromkeys(facts)]
    if _cancel(facts):
        return True
    degree = max(_degree(fact.polynomial) for fact in facts)
    if degree < 2 or has_point(facts):
        return False
    facts += [Fact(variable**2, False) for variable in ring.gens]
    degrees = [_degree(fact.polynomial) for fact in facts]
    for count in range(2, min(degree, 4) + 1):
        if comb(len(facts) + count - 1, count) > _MOST_PRODUCTS:
            break
        products = [
            Fact(prod(facts[k].polynomial for k in chosen), all(facts[k].strict for k in chosen))
            for chosen in combinations_with_replacement(range(len(facts)), count)
            if sum(degrees[k] for k in chosen) <= degree + 1
        ]
        spend(100 * len(products))
        if _is_small(products := _usable(products)) and _cancel(products):
            return True
    return False


def has_point(facts: Sequence[Fact], whole: Container[int] = ()) -> bool:
    """True is a proof that the facts can hold together, which spares the search for a certificate.

    It walks at random, moving one variable of a fact that fails, and never to where more of them fail.
    The variables at the places in `whole` take whole values.
    """
    forms = [_in_whole_numbers(fact.polynomial) for fact in facts]
    variables = [sorted({place for _, powers in form for place, _ in powers}) for form in forms]
    point, chance = [_SCALE] * facts[0].polynomial.ring.ngens, random.Random(0)

    def fails(k: int) -> bool:
        value = sum(
            number * prod(point[place] ** power for place, power in powers) for number, powers in forms[k]
        )
        return value < 0 or (value == 0 and facts[k].strict)

    failing = set(filter(fails, range(len(facts))))
    for _ in range(_MOST_MOVES):
        if not failing or not all(variables[k] for k in failing):
            break
        place = chance.choice(variables[chance.choice(sorted(failing))])
        touched = {k for k, own in enumerate(variables) if place in own}
        before, point[place] = point[place], chance.choice(_NUMERATORS) * chance.choice((1, 1, -1))
        point[place] += -point[place] % _SCALE if place in whole else 0
        after = failing - touched | set(filter(fails, touched))
        if len(after) <= len(failing):
            failing = after
        else:
            point[place] = before
    return not failing


def _in_whole_numbers(polynomial: PolyElement) -> list[tuple[int, list[tuple[int, int]]]]:
    """Each term's coefficient and powers, for the polynomial made homogeneous in the point's denominator."""
    degree = _degree(polynomial)
    return [
        (
            int(number) * _SCALE ** (degree - sum(powers)),
            [(k, power) for k, power in enumerate(powers) if power],
        )
        for powers, number in polynomial.items()
    ]


def _is_small(facts: list[Fact]) -> bool:
    """Exact pivoting is slow on many long numbers, and such a search seldom succeeds."""
    bits = max((int(x).bit_length() for fact in facts for x in fact.polynomial.values()), default=0)
    monomials = {monomial for fact in facts for monomial in fact.polynomial}
    return len(monomials) * len(facts) * max(1, bits / 30) <= _MOST_WORK


def _usable(facts: list[Fact]) -> list[Fact]:
    """A monomial that has one sign throughout cannot cancel, so the facts that hold it are of no use."""
    while True:
        signs = {(monomial, number > 0) for fact in facts for monomial, number in fact.polynomial.items()}
        kept = [fact for fact in facts if all((m, x < 0) in signs for m, x in fact.polynomial.items())]
        if len(kept) == len(facts):
            return kept
        facts = kept


def _cancel(facts: list[Fact]) -> bool:
    facts = _usable(facts)
    if not any(fact.strict for fact in facts):
        return False
    monomials = sorted({monomial for fact in facts for monomial in fact.polynomial})
    rows = [[int(fact.polynomial.get(monomial, 0)) for fact in facts] + [0] for monomial in monomials]
    return _has_nonnegative_solution([*rows, [int(fact.strict) for fact in facts] + [1]])


def _has_nonnegative_solution(rows: list[list[int]]) -> bool:
    """Phase one of the simplex method in integers, with Bland's rule. Each row ends in its right side."""
    width = len(rows[0]) - 1
    basis = list(range(width, width + len(rows)))
    shortfall = [sum(column) for column in zip(*rows, strict=True)]
    while shortfall[-1]:
        entering = next((j for j in range(width) if shortfall[j] > 0), None)
        if entering is None:
            return False
        leaving = min(
            (i for i, row in enumerate(rows) if row[entering] > 0),
            key=lambda i: (Fraction(rows[i][-1], rows[i][entering]), basis[i]),
        )
        pivot, basis[leaving] = rows[leaving], entering
        rows = [row if row is pivot else _eliminate(row, pivot, entering) for row in rows]
        shortfall = _eliminate(shortfall, pivot, entering)
    return True


def _eliminate(row: list[int], pivot: list[int], column: int) -> list[int]:
    if not row[column]:
        return row
    combined = [x * pivot[column] - y * row[column] for x, y in zip(row, pivot, strict=True)]
    divisor = gcd(*combined) or 1
    return [x // divisor for x in combined]
