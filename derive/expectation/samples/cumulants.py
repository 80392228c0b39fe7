"""Moments and cumulants of one regression error, which has mean 0 and variance sigma^2."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb, prod
from typing import TypeVar

from sympy import Add, Basic, Expr, S, Symbol, expand, factorial2

from derive.core.vocabulary import sigma

Item = TypeVar("Item")


def moment(order: int, normal: bool = False) -> Expr:
    """E(eps^order), as mu_3, mu_4 and so on unless the errors are normal."""
    if order > 2 and not normal:
        return Symbol(f"mu_{order}")
    return S.Zero if order % 2 else factorial2(order - 1) * sigma**order


def moments_in(formula: Basic) -> dict[Symbol, int]:
    """Each of mu_3, mu_4, ... in the formula, with its order."""
    named = ((symbol, re.fullmatch(r"mu_([3-9]|[1-9]\d)", symbol.name)) for symbol in formula.atoms(Symbol))
    return {symbol: int(match[1]) for symbol, match in named if match}


def with_normal_moments(formula: Basic) -> Basic:
    return formula.xreplace({name: moment(order, normal=True) for name, order in moments_in(formula).items()})


def first_blocks(items: tuple[Item, ...]) -> Iterator[tuple[int, tuple[Item, ...], tuple[Item, ...]]]:
    """Each different block that holds the first item: in how many ways it is chosen, itself, and the rest.

    A moment is the sum, over these, of the block's joint cumulant times the moment of the rest.
    """
    others = Counter(items[1:])
    for counts in product(*(range(count + 1) for count in others.values())):
        taken = Counter(dict(zip(others, counts, strict=True)))
        ways = prod(map(comb, others.values(), counts))
        yield ways, (items[0], *taken.elements()), tuple((others - taken).elements())


@cache
def joint_cumulant(powers: tuple[int, ...], normal: bool = False) -> Expr:
    """The joint cumulant of these powers of one error.

    >>> joint_cumulant((2, 2)), joint_cumulant((1, 1, 1, 1))
    (mu_4 - sigma**4, mu_4 - 3*sigma**4)
    """
    smaller = (
        ways * joint_cumulant(block, normal) * moment(sum(rest), normal)
        for ways, block, rest in first_blocks(powers)
        if rest
    )
    return expand(moment(sum(powers), normal) - Add(*smaller))


def cumulant(order: int, normal: bool = False) -> Expr:
    return joint_cumulant((1,) * order, normal)
