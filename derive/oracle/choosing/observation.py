"""The one draw, of positive probability or density, at which a statistic is valued outside any moment."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import islice
from random import Random

from sympy import Basic, Expr, Rational, S

from derive.core.errors import EvaluationError
from derive.core.setting import Draw
from derive.laws import WRITTEN_OUT
from derive.oracle.choosing.requirements import Relation, all_hold
from derive.oracle.choosing.scalars import allowed, numbers, turned
from derive.oracle.explicit.matrices import entries
from derive.oracle.explicit.scalars import substituted
from derive.oracle.means.variables import Named, Variable, variables_in
from derive.oracle.valuing.population import Members, Population

_CONTINUOUS = numbers("1 3 -2 1/2 5 -1 2 3/4 -1/3 4 1/5 -3 7 2/3 5/2 -1/2 1/10 10 -5")
_DISCRETE = numbers("2 1 4 0 3 1 7")
_ALL_ALIKE = 4  # in every so many variants the errors are, and a fit may be perfect
_MOST_TRIES = 8


class Observation:
    def __init__(self, population: Population, variant: int) -> None:
        self.population, self.variant, self.chance = population, variant, Random(variant)
        self._values: dict[Basic, Basic] = {}

    def members(self, draw: Draw) -> Members:
        members = self.population.members(draw)
        self.keep([], variables_in(*members.values()))
        return {place: substituted(member, self._values) for place, member in members.items()}

    def keep(self, relations: Sequence[Relation], variables: Sequence[Variable] = ()) -> None:
        """Give values to the variables, under which the relations hold."""
        held = variables_in(*variables, *(x for relation in relations for x in entries(relation.gap)))
        for attempt in range(_MOST_TRIES):
            values = dict(self._values)
            for x in (x for x in held if x not in self._values):
                due = [y.at(values) for y in relations if x in y.unknowns and y.unknowns <= {x, *values}]
                if (value := next(self._choices(x, values, due, attempt), None)) is None:
                    break
                values[x] = value
            else:
                if all_hold(relation.at(values) for relation in relations):
                    self._values = values
                    return
        raise EvaluationError("no draw was found that keeps the conditions")

    def beside(self) -> "Observation | None":
        """With each variable that has a density moved a little, and unlike the others, if there is one."""
        movable = [x for x in self._values if not x.discrete]
        moves = {x: self._values[x] + Rational(k**3 + 7, 10**9 + k) for k, x in enumerate(movable)}
        moved = copy(self)
        moved._values = self._values | moves
        return moved if moves else None

    def _choices(self, x: Variable, values: dict, due: list[Relation], attempt: int) -> Iterator[Expr]:
        count = len(values)
        turn = self.chance.randrange(100) if attempt else self.variant + count * (count + 1) // 2
        if not isinstance(x, Named):
            turn = self.variant if self.variant % _ALL_ALIKE == _ALL_ALIKE - 1 and not attempt else turn
            outcomes = turned([value for value, _ in x.outcomes or ()], turn)
            return (value for value in outcomes if all_hold(y.at({x: value}) for y in due))
        low, high = (substituted(end, values) for end in (x.low, x.high))
        bounds = [gap for gap in (x - low, high - x) if not gap.has(S.Infinity)]
        support = [Relation(">=" if x.discrete else ">", gap) for gap in bounds]
        if x.law.family in WRITTEN_OUT:
            support.append(Relation(">", substituted(x.density, values)))
        if x.discrete:
            wishes = [k + (0 if low.is_infinite else low) for k in turned(_DISCRETE, turn)]
        else:
            inner = [low + (high - low) * k / 13 for k in (5, 9, 2, 12, 7, 1)] if len(bounds) == 2 else []
            turn = turn if attempt else self.variant + count
            wishes = [k for k in (*turned(_CONTINUOUS, turn), *inner) if k not in values.values()]
        found = allowed(x, wishes, [*support, *due], self.chance)
        return (value for value in islice(found, 30) if value.is_Integer or not x.discrete)
