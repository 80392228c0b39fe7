"""What must be chosen before a setting's formulas have values, and what to wish for in each variant."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random

from sympy import Basic, Dummy, Expr, ImmutableMatrix, S, Symbol

from derive.core.errors import DeriveError
from derive.core.nodes import Element
from derive.core.setting import Draw, Name, Role
from derive.oracle.choosing.arrays import Bender
from derive.oracle.choosing.requirements import Relation, all_hold
from derive.oracle.choosing.scalars import allowed, turned
from derive.oracle.choosing.seeds import STYLES, has_properties, seed
from derive.oracle.explicit.matrices import Value, collapsed
from derive.oracle.valuing.coupling import has_independent_members
from derive.oracle.valuing.valuation import Valuation

Changes = dict[Basic, Value]
Probe = Callable[[Changes], list[Relation]]

_MOST_ENTRIES = 900
_MOST_CASES = 12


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
    least: Expr | None = None  # for a whole number
    is_whole: bool = False

    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]:
        x = Dummy(real=True)
        relations = probe({self.key: x}) + ([] if self.least is None else [Relation(">=", x - self.least)])
        for value in allowed(x, self.wishes, relations, chance, self.boldness):
            if value.is_Integer or not self.is_whole:
                yield {self.key: value}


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
        places, properties = at.places(self.name), self.name.properties
        rows, columns = map(at.whole, self.name.shape) if self.name.shape else (len(places), 1)

        def changes(matrix: ImmutableMatrix) -> Changes:
            if self.name.shape:
                return {self.key: collapsed(matrix)}
            return {Element(self.name.name, *place): x for place, x in zip(places, matrix, strict=True)}

        if len(places) > _MOST_ENTRIES:
            return
        is_whole = self.name.role is Role.COUNT
        bender, seen = Bender((rows, columns), properties, lambda x: probe(changes(x)), chance), set()
        for style in (self.style, "irregular", *STYLES):
            start = seed(rows, columns, properties, style, chance)
            if is_whole:
                start = ImmutableMatrix(turned([S(k % 3 + 1) for k in range(rows)], chance.randrange(3)))
            for matrix in bender.bent(start):
                if matrix not in seen and has_properties(matrix, properties):
                    seen.add(matrix)
                    if not is_whole or all(x.is_Integer for x in matrix):
                        yield changes(matrix)


@dataclass
class Table(Choice):
    """The values of a draw that has no law: a row for each case, and a column for each member."""

    draw: Draw

    def proposals(self, at: Valuation, probe: Probe, chance: Random) -> Iterator[Changes]:
        setting = at.scope.setting
        counts = {
            x: len(at.places(setting.about(x.variable), x.indices)) for x in at.coupling.block_of(self.draw)
        }
        cases = (
            3 if has_independent_members(self.draw, setting) else min(sum(counts.values()) + 3, _MOST_CASES)
        )

        def column() -> ImmutableMatrix:
            """With ties, so that one variable does not determine another."""
            values = chance.sample([-2, -1, 0, 1, 2, 3, 5], max(cases // 2 + 1, 2) if cases > 3 else 3)
            return ImmutableMatrix(chance.sample((values * 2)[:cases], cases))

        yield {self.key: ImmutableMatrix.hstack(*(column() for _ in range(counts[self.draw])))}
        general = ImmutableMatrix(cases, counts[self.draw], lambda i, j: Dummy(real=True))
        relations = probe({self.key: general})
        for _ in range(4):
            values: dict[Symbol, Expr] = {}
            with suppress(DeriveError, StopIteration):
                for k in range(general.cols):
                    values |= next(_columns(general[:, k], values, relations, column(), chance))
                yield {self.key: general.xreplace(values)}


def _columns(
    unknowns: ImmutableMatrix,
    earlier: dict,
    relations: list[Relation],
    start: ImmutableMatrix,
    chance: Random,
) -> Iterator[dict[Symbol, Expr]]:
    """Values for one column that keep the relations which it completes."""
    own = set(unknowns)
    due = [x.at(earlier) for x in relations if x.unknowns & own and x.unknowns <= own | earlier.keys()]

    def probe(column: ImmutableMatrix) -> list[Relation]:
        return [relation.at(dict(zip(unknowns, column, strict=True))) for relation in due]

    for column in islice(Bender(start.shape, frozenset(), probe, chance).bent(start), 10):
        if all_hold(probe(column)):
            yield dict(zip(unknowns, column, strict=True))
