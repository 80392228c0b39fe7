"""Means over one draw whose members are independent.

A moment is a sum of products of joint cumulants. Those of different members vanish, so in each block the
indices coincide, and a multiple sum becomes a single one.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

from sympy import Add, Expr, Mul, S, Symbol, ordered
from sympy.utilities.iterables import multiset_partitions

from derive.algebra.polynomials.expansion import as_polynomial
from derive.algebra.sums.indices import delta
from derive.algebra.sums.nesting import Ranges, fresh_indices, opened, symbols_of
from derive.algebra.sums.normal_form import sum_over_all
from derive.core.limits import LINKED_ERRORS
from derive.core.nodes import Element, Expectation, Multiplied, OrderStatistic, Total
from derive.core.setting import Draw, Setting
from derive.expectation.moments.dependence import draws_in

Factors = tuple[Expr, ...]


class Entangled(Exception):
    """The product is not a polynomial in functions of single members whose means are known."""


class _Slot(NamedTuple):
    """A function of one member, and the place of the factor that it came from."""

    owner: int
    member: Expr
    function: Expr


def first_blocks(items: Factors) -> Iterator[tuple[int, Factors, Factors]]:
    """Each different block that holds the first item: in how many ways it is chosen, itself, and the rest.

    A moment is the sum, over these, of the block's joint cumulant times the moment of the rest.
    """
    others = Counter(items[1:])
    for counts in product(*(range(count + 1) for count in others.values())):
        taken = Counter(dict(zip(others, counts, strict=True)))
        ways = prod(map(comb, others.values(), counts))
        yield ways, (items[0], *taken.elements()), tuple((others - taken).elements())


class Members:
    """`mean_of_one(function, member)` is the mean of a function of one member, and `rewrite` gives normal
    forms. The members in `held` keep their values."""

    def __init__(
        self,
        draw: Draw,
        setting: Setting,
        held: Sequence[Expr],
        mean_of_one: Callable[[Expr, Expr], Expr],
        rewrite: Callable[[Expr], Expr],
    ) -> None:
        self._draw, self._setting, self._held = draw, setting, held
        self._mean_of_one, self._rewrite = mean_of_one, rewrite
        self._moment, self._cumulant = cache(self._find_moment), cache(self._find_cumulant)
        self._of_one = cache(self._find_cumulant_of_one)

    def mean(self, term: Expr) -> Expr:
        """Of a product. Its factors that do not hold the draw are constants here."""
        constants, sums = [], []
        functions: dict[Expr, Expr] = defaultdict(lambda: S.One)
        for factor in ordered(Mul.make_args(term)):
            base, power = factor.as_base_exp()
            if not self._varies(factor):
                constants.append(factor)
            elif isinstance(base, Total) and power.is_Integer and power > 0:
                sums += [base] * power
            else:
                functions[self._member_in(factor)] *= factor
        return Mul(*constants, self._moment((*functions.values(), *sums)))

    def _varies(self, form: Expr) -> bool:
        return self._draw in draws_in(form, self._setting)

    def _find_moment(self, factors: Factors) -> Expr:
        if len(factors) < 2:
            return self._cumulant(factors) if factors else S.One
        blocks = ((ways, self._cumulant(block), rest) for ways, block, rest in first_blocks(factors))
        terms = (Mul(ways, value, self._moment(rest)) for ways, value, rest in blocks if value != 0)
        return as_polynomial(Add(*terms)).as_expr()

    def _find_cumulant(self, factors: Factors) -> Expr:
        """It has a term for each partition of the members that links all the factors."""
        ranges: Ranges = {}
        fresh, weights, slots = fresh_indices(*factors, *self._held), [], []
        for owner, factor in enumerate(factors):
            functions: dict[Expr, Expr] = defaultdict(lambda: S.One)
            for part in Mul.make_args(opened(factor, self._varies, ranges, fresh)):
                if self._varies(part):
                    functions[self._member_in(part)] *= part
                else:
                    weights.append(part)
            slots += [_Slot(owner, *pair) for pair in functions.items()]
        if any(map(self._varies, ranges.values())):
            raise Entangled
        partitions = _linking_partitions(tuple(slot.owner for slot in slots))
        blocks = ([[slots[place] for place in block] for block in partition] for partition in partitions)
        return Add(*(self._summed(each, Mul(*weights), ranges) for each in blocks))

    def _member_in(self, function: Expr) -> Expr:
        wholes = function.atoms(Total, Multiplied, OrderStatistic, Expectation)
        members = [x for x in function.atoms(Symbol, Element) if self._setting.draw(x) == self._draw]
        if len(members) != 1 or any(map(self._varies, wholes)):
            raise Entangled
        return members[0]

    def _summed(self, blocks: list[list[_Slot]], weight: Expr, ranges: Ranges) -> Expr:
        values = []
        for block in blocks:
            values.append(self._cumulant_of_block(block))
            if values[-1] == 0:
                return S.Zero
        merged: dict[Expr, Expr] = {}
        for first, *others in blocks:
            for other in others:
                weight *= self._coinciding(other.member, first.member, ranges, merged)
        left = {index: upper.xreplace(merged) for index, upper in ranges.items() if index not in merged}
        values = [value.xreplace(merged) for value in values]
        varying = [value for value in values if symbols_of(value) & left.keys()]
        total = sum_over_all(Mul(weight.xreplace(merged), *varying), left)
        return Mul(total, *(value for value in values if value not in varying))

    def _cumulant_of_block(self, block: list[_Slot]) -> Expr:
        member = block[0].member
        functions = tuple(ordered(slot.function.xreplace({slot.member: member}) for slot in block))
        value = self._of_one(functions, member)
        for held in self._held:
            constant = functions[0].xreplace({member: held}) if len(functions) == 1 else S.Zero
            value += Mul(*map(delta, member.indices, held.indices)) * (constant - value)
        return value

    def _find_cumulant_of_one(self, functions: Factors, member: Expr) -> Expr:
        whole = self._mean_of_one(Mul(*functions), member)
        smaller = (
            ways * value * self._mean_of_one(Mul(*rest), member)
            for ways, block, rest in first_blocks(functions)
            if rest and (value := self._of_one(block, member)) != 0
        )
        return as_polynomial(whole - Add(*smaller)).as_expr() if len(functions) > 1 else whole

    def _coinciding(self, first: Expr, second: Expr, ranges: Ranges, merged: dict[Expr, Expr]) -> Expr:
        """The indicator that two members are one. Where a sum runs over all members, `merged` says it."""
        tests = S.One
        for place in range(len(self._draw.indices)):
            sides = [(member.xreplace(merged), place) for member in (first, second)]
            one, other = (member.indices[place] for member, _ in sides)
            over_all = [x.indices[place] for x, _ in sides if self._runs_over_all(x, place, ranges, merged)]
            in_range = all(x in over_all or (x.is_Atom and x not in ranges) for x in (one, other))
            if one != other and over_all and in_range:
                change = {one: other} if over_all[0] == one else {other: one}
                merged.update({index: same.xreplace(change) for index, same in merged.items()} | change)
            else:
                tests *= delta(one, other)
        return tests

    def _runs_over_all(self, member: Expr, place: int, ranges: Ranges, merged: dict[Expr, Expr]) -> bool:
        index, declared = member.indices[place], self._draw.indices
        upper = self._setting.upper(declared[place]).xreplace(
            dict(zip(declared, member.indices, strict=True))
        )
        return index in ranges and ranges[index].xreplace(merged) == self._rewrite(upper)


@cache
def _linking_partitions(owners: tuple[int, ...]) -> list[list[list[int]]]:
    """The partitions of the places under which blocks and owners together link every place."""
    if len(set(owners)) == len(owners):
        return [[list(range(len(owners)))]]
    LINKED_ERRORS.check(len(owners))
    return [partition for partition in multiset_partitions(len(owners)) if _links(partition, owners)]


def _links(partition: list[list[int]], owners: tuple[int, ...]) -> bool:
    groups, reached = [{owners[place] for place in block} for block in partition], {0}
    for _ in groups:
        reached = reached.union(*(group for group in groups if group & reached))
    return reached == set(owners)
