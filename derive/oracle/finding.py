"""Finding instances, one for each variant of the wishes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from sympy import Basic, Eq, Symbol, Tuple

from derive.core.errors import DeriveError, LimitExceeded
from derive.core.nodes import Element, Given, Law, OrderStatistic
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.core.work import spend
from derive.oracle.choosing.needs import averaged_in, needs_of, observed_in
from derive.oracle.choosing.observation import Observation
from derive.oracle.choosing.points import DeadEnd, PointSearch
from derive.oracle.choosing.requirements import Requirement, conditions_in, for_all_indices
from derive.oracle.choosing.scalars import turned
from derive.oracle.choosing.variants import Plan
from derive.oracle.instance import Instance
from derive.oracle.valuing.coupling import Coupling, coupling_for, family
from derive.oracle.valuing.valuation import Valuation

_VARIANTS, _VARIANTS_WITH_SIZES = 60, 20
_MOST_TRIES = 60  # in one order, beside two for each choice


def instances(
    formulas: Sequence[Basic], scope: Scope, telling: bool = False, patience: int = 3
) -> Iterator[Instance]:
    """Finitely many varied instances that fix every name of the formulas, simplest first.

    The simplest has values of 1 and independent draws, which hide slips. With `telling` it comes second.
    The search ends early if `patience` attempts in all have failed, and a few more once some have not.
    """
    finder, failures = _Finder(Tuple(*formulas), scope), 0
    seen: list[Instance] = []
    count = _VARIANTS_WITH_SIZES if finder.plan.sizes else _VARIANTS
    for variant in (*((1, 0) if telling else (0, 1)), *range(2, count)):
        instance = finder.instance(variant)
        failures += instance is None
        # Most proofs are tried at the first one or two, which are then never written out.
        if instance and ((telling and variant < 2) or all(x.values != instance.values for x in seen)):
            seen.append(instance)
            yield instance
        if failures >= patience + min(len(seen), 4):
            return


class _Finder:
    def __init__(self, formulas: Tuple, scope: Scope) -> None:
        setting, conditions = scope.setting, conditions_in(scope)
        self.formulas, self.scope, self.plan = formulas, scope, Plan(formulas, Tuple(*conditions), scope)
        self.used = tuple(x for x in setting.draws if x in needs_of(self.plan.stated, scope))
        self.on_laws: list[Requirement] = []
        self.on_data: list[Requirement] = []
        self.best_order = 0
        for condition in conditions:
            requirement = for_all_indices(condition, conditions, setting)
            draws = observed_in(condition, setting)
            if not draws or self._holds_surely(condition, draws):
                self.on_laws.append(requirement._replace(surely=bool(draws)))
            else:
                self.on_data.append(requirement)

    def instance(self, variant: int) -> Instance | None:
        spend(5_000)
        coupling = coupling_for(self.scope.setting, self.used, variant)
        needs = {requirement: self._choices_under(requirement, coupling) for requirement in self.on_laws}
        for attempt, order in turned(list(enumerate(self.plan.orders(coupling, variant))), self.best_order):
            chance, tries = Random(f"{variant} {attempt}"), iter(range(_MOST_TRIES + 2 * len(order)))
            with suppress(DeadEnd, DeriveError):
                point = PointSearch(self.scope, coupling, order, needs, chance, tries).point()
                random = Valuation(self.scope, coupling, point)
                for draw in (x for x in self.used if not x.variable.is_commutative):
                    with suppress(LimitExceeded):
                        random.population.members(draw)  # which raises if its covariance cannot be one
                observation = Observation(random.population, variant)
                observation.keep([x for requirement in self.on_data for x in requirement.relations(random)])
                self.best_order = attempt
                return Instance(Valuation(self.scope, coupling, point, observation), self.formulas)
        return None

    def _holds_surely(self, condition: Basic, draws: set[Draw]) -> bool:
        """X > 0 is said of every outcome if the law is ours to choose, and otherwise of the one observed."""
        setting = self.scope.setting
        families = {family(draw) for draw in draws}
        if None in families or condition.has(Given):
            return True
        is_direct = any(setting.draw(x) for x in condition.atoms(Symbol, Element, OrderStatistic))
        is_of_numbers = all(draw.variable.is_Symbol and draw.variable.is_commutative for draw in draws)
        ties_draws = isinstance(condition, Eq) and len(draws) > 1
        is_averaged = not draws.isdisjoint(averaged_in(self.plan.stated, setting))
        laws = Tuple(*(draw.law for draw in draws if draw.law is not None))
        is_of_law = self.formulas.has(*laws.free_symbols & setting.law_parameters)
        is_averaged |= is_of_law and draws.isdisjoint(observed_in(self.formulas, setting))
        return (is_direct or is_of_numbers) and is_averaged and (Law.MOMENTS in families or ties_draws)

    def _choices_under(self, requirement: Requirement, coupling: Coupling) -> set[Basic]:
        ranges = dict(requirement.indices)
        needs = needs_of(Tuple(requirement.condition, *ranges.values()), self.scope) - ranges.keys()
        return {coupling.open_choice(x) if isinstance(x, Draw) else x for x in needs}
