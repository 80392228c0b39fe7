"""Finding instances, one for each variant of the wishes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sympy import Basic, Tuple

from derive.core.errors import DeriveError
from derive.core.nodes import Law
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.oracle.choosing.observation import Observation
from derive.oracle.choosing.points import DeadEnd, PointSearch
from derive.oracle.choosing.requirements import (
    Requirement,
    averaged_in,
    conditions_in,
    for_all_indices,
    needs_of,
    observed_in,
)
from derive.oracle.choosing.variants import is_tilted, plan_for
from derive.oracle.instance import Instance
from derive.oracle.valuing.coupling import Coupling, coupling_for, family
from derive.oracle.valuing.valuation import Valuation

_VARIANTS, _VARIANTS_WITH_SIZES = 60, 20
_MOST_FAILURES = 3  # before the first instance


def instances(formulas: Sequence[Basic], scope: Scope, telling: bool = False) -> Iterator[Instance]:
    """Finitely many varied instances that fix every name of the formulas, simplest first.

    The simplest has values of 1 and independent draws, which hide slips. With `telling` it comes second.
    """
    finder, seen, failures = _Finder(Tuple(*formulas), scope), [], 0
    count = _VARIANTS_WITH_SIZES if scope.setting.ranges or scope.setting.has_arrays else _VARIANTS
    for variant in (*((1, 0) if telling else (0, 1)), *range(2, count)):
        instance = finder.instance(variant)
        failures += instance is None
        if instance and instance.values not in seen:
            seen.append(instance.values)
            yield instance
        if failures >= _MOST_FAILURES + 2 * len(seen):
            return


class _Finder:
    def __init__(self, formulas: Tuple, scope: Scope) -> None:
        setting, conditions = scope.setting, conditions_in(scope)
        self.formulas, self.scope, self.stated = formulas, scope, Tuple(*formulas, *conditions, scope.toward)
        self.used = tuple(x for x in setting.draws if x in needs_of(self.stated, scope))
        averaged = averaged_in(self.stated, setting)
        self.on_laws: list[Requirement] = []
        self.on_data: list[Requirement] = []
        for condition in conditions:
            requirement, draws = (
                for_all_indices(condition, conditions, setting),
                observed_in(condition, setting),
            )
            # "X > 0" is said of the law, if that is ours to choose.
            is_direct = any(setting.draw(x) for x in condition.atoms(Basic))
            is_open = [
                family(x) is None or (family(x) == Law.MOMENTS and x in averaged and is_direct) for x in draws
            ]
            if all(is_open):
                self.on_laws.append(requirement._replace(surely=bool(draws)))
            else:
                self.on_data.append(requirement)

    def instance(self, variant: int) -> Instance | None:
        coupling = coupling_for(self.scope.setting, self.used, variant // 2, is_tilted(variant))
        needs = {x: self._choices_under(x, coupling) for x in self.on_laws}
        for attempt, order in enumerate(
            plan_for(self.formulas, self.stated, self.scope, coupling, variant).orders()
        ):
            with suppress(DeadEnd, DeriveError):
                point = PointSearch(self.scope, coupling, order, needs, f"{variant} {attempt}").point()
                random = Valuation(self.scope, coupling, point)
                if any(
                    random.population.own_variance(x).is_negative
                    for block in coupling.blocks
                    for x in block
                    if x.law
                ):
                    continue
                observation = Observation(random.population, variant)
                observation.keep([x for requirement in self.on_data for x in requirement.relations(random)])
                return Instance(Valuation(self.scope, coupling, point, observation), self.formulas)
        return None

    def _choices_under(self, requirement: Requirement, coupling: Coupling) -> set[Basic]:
        ranges = dict(requirement.indices)
        needs = needs_of(Tuple(requirement.condition, *ranges.values()), self.scope) - ranges.keys()
        return {key for x in needs for key in (coupling.open_choices(x) if isinstance(x, Draw) else [x])}
