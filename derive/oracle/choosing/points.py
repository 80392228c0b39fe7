"""Making the choices one after another, and going back to the one at fault when one cannot be made."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from sympy import Basic

from derive.core.errors import DeriveError
from derive.core.scope import Scope
from derive.oracle.choosing.choices import Changes, Choice
from derive.oracle.choosing.requirements import Relation, Requirement, all_hold
from derive.oracle.valuing.coupling import Coupling
from derive.oracle.valuing.valuation import Valuation

_MOST_PROPOSALS, _MOST_BRANCHES = 40, 5


class DeadEnd(Exception):
    """No other value of a choice outside `culprits` would help."""

    def __init__(self, culprits: set[Basic]) -> None:
        self.culprits = culprits


class PointSearch:
    """`needs` gives the choices that each requirement depends on. It is tried once they are made.

    The search gives up when it has used all of `tries`.
    """

    def __init__(
        self,
        scope: Scope,
        coupling: Coupling,
        order: Sequence[Choice],
        needs: Mapping[Requirement, set[Basic]],
        chance: Random,
        tries: Iterator[int],
    ) -> None:
        self.scope, self.coupling, self.order, self.needs = scope, coupling, order, needs
        self.chance, self.tries = chance, tries
        places = {choice.key: place for place, choice in enumerate(order)}
        self.due: dict[int, list[Requirement]] = {place: [] for place in range(-1, len(order))}
        for requirement, keys in needs.items():
            self.due[max((places[key] for key in keys if key in places), default=-1)].append(requirement)

    def point(self) -> Changes:
        if not self._keeps(-1, {}):
            raise DeadEnd(set())
        return self._completed(0, {})

    def _completed(self, place: int, point: Changes) -> Changes:
        if place == len(self.order):
            return point
        choice = self.order[place]
        culprits = set(choice.sizes).union(*(self.needs[x] for x in self.due[place]))
        for further in islice(self._kept(place, point), _MOST_BRANCHES):
            try:
                return self._completed(place + 1, further)
            except DeadEnd as end:
                if choice.key not in end.culprits:
                    raise
                culprits |= end.culprits
        raise DeadEnd(culprits - {choice.key})

    def _kept(self, place: int, point: Changes) -> Iterator[Changes]:
        def probe(changes: Changes) -> list[Relation]:
            at, found = self._at(point | changes), []
            next(self.tries, None)
            for requirement in self.due[place]:
                with suppress(DeriveError):
                    found += list(requirement.relations(at))
            return found

        with suppress(DeriveError):
            proposals = self.order[place].proposals(self._at(point), probe, self.chance)
            for _, changes in zip(self.tries, islice(proposals, _MOST_PROPOSALS), strict=False):
                if self._keeps(place, point | changes):
                    yield point | changes

    def _keeps(self, place: int, point: Changes) -> bool:
        at = self._at(point)
        return all_hold(relation for requirement in self.due[place] for relation in requirement.relations(at))

    def _at(self, point: Changes) -> Valuation:
        return Valuation(self.scope, self.coupling, point)
