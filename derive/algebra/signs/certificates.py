"""Proofs that polynomial inequalities have no common solution.

A certificate is a sum of products of the inequalities, with weights that are not negative, which cancels to
zero although it holds a strict one. Finding the weights is a linear program, solved here exactly.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, gcd, prod
from typing import NamedTuple

from sympy.polys.rings import PolyElement

_MOST_PRODUCTS = 2000
_MOST_WORK = 6000


class Fact(NamedTuple):
    """polynomial > 0 if strict, and polynomial >= 0 if not."""

    polynomial: PolyElement
    strict: bool


def _degree(polynomial: PolyElement) -> int:
    return max(map(sum, polynomial), default=0)


def is_impossible(facts: Sequence[Fact]) -> bool:
    """True is a proof. False is one too if every fact is linear."""
    ring = facts[0].polynomial.ring
    facts = [Fact(ring.one, True), *dict.fromkeys(facts)]
    if _cancel(facts):
        return True
    degree = max(_degree(fact.polynomial) for fact in facts)
    if degree < 2:
        return False
    facts += [Fact(variable**2, False) for variable in ring.gens]
    for count in range(2, min(degree, 4) + 1):
        if comb(len(facts) + count - 1, count) > _MOST_PRODUCTS:
            break
        products = [
            Fact(prod(fact.polynomial for fact in chosen), all(fact.strict for fact in chosen))
            for chosen in combinations_with_replacement(facts, count)
            if sum(_degree(fact.polynomial) for fact in chosen) <= degree + 1
        ]
        if _is_small(products := _usable(products)) and _cancel(products):
            return True
    return False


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
