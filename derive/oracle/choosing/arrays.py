"""Bending a small array until it may keep its conditions.

Bounds on single entries are met one by one, and linear equations are solved. What is left is tried on the
array's relatives, and on its multiples.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from random import Random

from sympy import Dummy, Expr, ImmutableMatrix, Rational, S

from derive.oracle.choosing.requirements import Relation, all_hold
from derive.oracle.choosing.scalars import allowed, numbers, one_by_one
from derive.oracle.choosing.seeds import relatives
from derive.oracle.explicit.matrices import echelon, entries, inverse, is_matrix, is_rational, mapped, rank
from derive.oracle.explicit.scalars import coefficients, degree, expanded

# The relations that can be written out when the array has this value, which may hold unknowns.
Probe = Callable[[ImmutableMatrix], list[Relation]]

_MOST_UNKNOWNS = 200
_MULTIPLES = numbers("1/10 10 -1 1/100 100")


class Bender:
    def __init__(
        self, shape: tuple[int, int], properties: frozenset[str], probe: Probe, chance: Random
    ) -> None:
        self.probe, self.chance = probe, chance
        cells = {(i, j): Dummy(real=True) for i in range(shape[0]) for j in range(shape[1])}
        if "symmetric" in properties:
            cells = {place: cells[min(place), max(place)] for place in cells}
        if "diagonal" in properties:
            cells = {(i, j): x if i == j else S.Zero for (i, j), x in cells.items()}
        self.general = ImmutableMatrix(*shape, list(cells.values()))
        self.unknowns = [x for x in dict.fromkeys(cells.values()) if x != 0]

    @cached_property
    def relations(self) -> list[Relation]:
        return self.probe(self.general) if len(self.unknowns) <= _MOST_UNKNOWNS else []

    @cached_property
    def linear(self) -> list[Relation]:
        return [x for x in self.relations if all(degree(y, self.unknowns) <= 1 for y in entries(x.gap))]

    @property
    def has_curved_equation(self) -> bool:
        return any(x.sign == "==" and x not in self.linear for x in self.relations)

    def bent(self, seed: ImmutableMatrix) -> Iterator[ImmutableMatrix]:
        yield seed
        bounds = [x for x in self.relations if len(x.unknowns) <= 1 + (x.sign != "==")]  # x_1 < x_2 too
        values = one_by_one(self._cells(seed), bounds, self.chance)
        start = self.general.xreplace(values)
        yield start
        equations = [y for x in self.linear if x.sign == "==" for y in entries(x.gap)]
        if (solved := self._solved(equations, values)) is None:
            return
        fitted, shortest = solved
        if equations:
            yield from islice(self.stretched(start), 1)  # which keeps the signs of the entries
            yield fitted
        unmet = [x for x in self.linear if x.sign[0] in "<>" and not all_hold([x.at(self._cells(fitted))])]
        if unmet and (pushed := self._solved([*equations, *chain(*map(self._with_slack, unmet))], values)):
            yield pushed[0]
        yield from islice(self.stretched(fitted, shortest), 2)
        related = list(relatives(fitted, self.chance))
        yield from related
        if not self.has_curved_equation:
            return
        for relative in related:
            if is_rational(relative) and rank(relative) == 1:  # then A*V*A is a multiple of A
                yield from islice(self.stretched(relative), 1)

    def _cells(self, matrix: ImmutableMatrix) -> dict[Expr, Expr]:
        return {x: y for x, y in zip(self.general.flat(), matrix.flat(), strict=True) if x != 0}

    def _with_slack(self, relation: Relation) -> list[Expr]:
        """Equations under which the inequality holds, by a little or by much."""
        slack = Rational(self.chance.choice((1, 1, 10, 100)), 10) * (1 if ">" in relation.sign else -1)
        if not is_matrix(relation.gap):
            return [entries(relation.gap)[0] - slack]
        size = relation.gap.rows
        root = ImmutableMatrix(size, 1, [self.chance.randint(-1, 2) for _ in range(size)])
        return entries(
            relation.gap - slack * (root * root.T + int("=" not in relation.sign) * ImmutableMatrix.eye(size))
        )

    def _solved(
        self, equations: Sequence[Expr], wishes: dict[Expr, Expr]
    ) -> tuple[ImmutableMatrix, ...] | None:
        """The solution that keeps as many wishes as it can, and the shortest one."""
        count = len(self.unknowns)
        terms = [
            coefficients(equation, self.unknowns) for equation in dict.fromkeys(equations) if equation != 0
        ]
        rows = [[*(row.get((k,), 0) for k in range(count)), row.get((), 0)] for row in terms]
        system = ImmutableMatrix(rows or [[0] * (count + 1)])
        if len(rows) > 2 and not is_rational(system):  # elimination among roots is too slow
            return None
        reduced, pivots = echelon(system)
        if count in pivots:
            return None
        free = ImmutableMatrix([*(0 if k in pivots else wishes[x] for k, x in enumerate(self.unknowns)), 1])
        solved = {self.unknowns[k]: -value for k, value in zip(pivots, reduced * free, strict=False)}
        shortest = [S.Zero] * count
        if any(reduced[:, count]):
            slopes, constants = reduced[: len(pivots), :count], reduced[: len(pivots), count]
            shortest = entries(-slopes.T * inverse(slopes * slopes.T) * constants)
        pairs = (wishes | solved, dict(zip(self.unknowns, shortest, strict=True)))
        return tuple(mapped(expanded, self.general.xreplace(values)) for values in pairs)

    def stretched(
        self, matrix: ImmutableMatrix, centre: ImmutableMatrix | None = None
    ) -> Iterator[ImmutableMatrix]:
        """Its multiples that may do, about the centre."""
        t, centre = Dummy(real=True), centre or matrix * 0
        if matrix == centre or not is_rational(matrix):
            return
        line = centre + t * (matrix - centre)
        relations = [x for x in self.probe(line) if not is_matrix(x.gap) or x.sign == "=="]
        for value in allowed(t, _MULTIPLES, relations, self.chance):
            if value != 0 or not centre.is_zero_matrix:
                yield mapped(expanded, line.xreplace({t: value}))
