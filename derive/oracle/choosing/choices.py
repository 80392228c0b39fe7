"""What must be chosen before a setting's formulas have values, and what to wish for in each variant."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice, pairwise
from random import Random

from sympy import Basic, Dummy, Expr, ImmutableMatrix, S

from derive.core.errors import LimitExceeded
from derive.core.nodes import Element
from derive.core.setting import Draw, Name, Role
from derive.oracle.choosing.arrays import Bender
from derive.oracle.choosing.requirements import Relation, all_hold
from derive.oracle.choosing.scalars import allowed, one_by_one, turned
from derive.oracle.choosing.seeds import has_properties, seed
from derive.oracle.choosing.tables import tables
from derive.oracle.explicit.matrices import Value, collapsed
from derive.oracle.valuing.coupling import has_independent_members, table
from derive.oracle.valuing.valuation import Valuation

Changes = dict[Basic, Value]
Probe = Callable[[Changes], list[Relation]]

_LONG = 8


@dataclass
class Choice(ABC):
    """`sizes` must be chosen before it."""

    key: Basic
    sizes: frozenset[Basic]

    @abstractmethod
    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]: ...


@dataclass
class Number(Choice):
    wishes: Sequence[Expr]
    boldness: float = 0
    is_whole: bool = False
    is_size: bool = False

    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]:
        x = _unknown_for(self.key)
        for value in allowed(x, self.wishes, probe({self.key: x}), chance, self.boldness):
            if (value.is_Integer or not self.is_whole) and not (self.is_size and value < 1):
                yield {self.key: value}


@lru_cache(maxsize=256)
def _unknown_for(key: Basic) -> Dummy:
    """The same for every variant, so that the roots of a condition are sought once."""
    return Dummy(real=True)


@dataclass
class Index(Choice):
    last: Expr
    start: int

    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]:
        count = min(int(at.scalar(self.last)), 30)
        return ({self.key: k} for k in turned([S(k + 1) for k in range(count)], self.start))


@dataclass
class Array(Choice):
    """A vector, a matrix or a sequence."""

    name: Name
    style: str

    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]:
        try:
            places, properties = at.places_of(self.name), self.name.properties
        except LimitExceeded:
            yield {}  # what does not need the array may still be valued
            return
        rows, columns = map(at.whole, self.name.shape) if self.name.shape else (len(places), 1)

        def changes(matrix: ImmutableMatrix) -> Changes:
            if self.name.shape:
                return {self.key: collapsed(matrix)}
            return {Element(self.name.name, *place): x for place, x in zip(places, matrix, strict=True)}

        bender, seen = Bender((rows, columns), properties, lambda x: probe(changes(x)), chance), set()
        for matrix in self._candidates(bender, chance):
            if matrix not in seen and has_properties(matrix, properties):
                seen.add(matrix)
                if self.name.role is not Role.COUNT or all(x.is_Integer for x in matrix):
                    yield changes(matrix)

    def _candidates(self, bender: Bender, chance: Random) -> Iterator[ImmutableMatrix]:
        rows, columns = bender.general.shape

        def start(style: str) -> ImmutableMatrix:
            if self.name.role is Role.COUNT:  # small and unequal
                return ImmutableMatrix(turned([S(k % 3 + 1) for k in range(rows)], chance.randrange(3)))
            if self.name.shape and columns == 1 and rows > _LONG:  # mostly zeros, to keep formulas short
                return seed(3, 1, frozenset(), style, chance).col_join(ImmutableMatrix.zeros(rows - 3, 1))
            return seed(rows, columns, self.name.properties, style, chance)

        first = start(self.style)
        yield first
        if bender.has_curved_equation:
            for regular in map(start, chance.sample(("orthonormal", "orthonormal", "signs"), 3)):
                if columns > 1:
                    yield from islice(bender.stretched(regular), 1)
                yield regular
        for matrix in (first, *map(start, ("irregular", "ones first", "singular", "zero"))):
            yield from bender.bent(matrix)


@dataclass
class Tables(Choice):
    """The values of a block of draws that have no law."""

    block: tuple[Draw, ...]
    style: str

    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]:
        setting = at.scope.setting
        counts = [len(at.places(draw.variable)) for draw in self.block]
        ends = list(pairwise(accumulate(counts, initial=0)))

        def changes(whole: ImmutableMatrix) -> Changes:
            return {table(draw): whole[:, a:b] for draw, (a, b) in zip(self.block, ends, strict=True)}

        are_apart = has_independent_members(self.block[0], setting)
        return map(changes, tables(sum(counts), are_apart, lambda x: probe(changes(x)), chance, self.style))


@dataclass
class Shapes(Choice):
    """The skewnesses, spreads and correlations that laws leave open, within `bounds`."""

    wishes: dict[Expr, Expr]
    bounds: list[Relation]

    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]:
        yield dict(self.wishes)
        relations = [*probe({x: x for x in self.wishes}), *self.bounds]
        for wishes in (self.wishes, dict.fromkeys(self.wishes, S.Zero)):
            values = one_by_one(wishes, relations, chance)
            if all_hold(bound.at(values) for bound in self.bounds):
                yield dict(values)
