"""Looking for a counterexample to one link.

The engines' formulas say quickly where the link fails. The model's brute force must then confirm both sides.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, takewhile

from mpmath import mpf, sign
from sympy import Basic, Integral, Sum, Tuple
from sympy.core.relational import Relational

from derive.algebra.signs.cases import KINKS
from derive.checking.effort import WORK_OF_A_CHECK, WORK_OF_A_SEARCH, effort_for
from derive.checking.links import Link
from derive.checking.order import deciding_eigenvalue, is_matrix_order
from derive.checking.proofs import allowed_signs
from derive.checking.regions import lowest_place, regions
from derive.checking.values import agree, is_rough, numbers, uncertainty, value_at
from derive.core import work
from derive.core.arrays import Determinant
from derive.core.errors import DeriveError, EvaluationError
from derive.core.nodes import Node, Operator
from derive.core.noncentral import Quantile
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.expectation.domain import Domain
from derive.oracle import Instance, instances

_SIGN_DIGITS = 4
_FIRST_LOOK = 8
_MOST_UNCONFIRMED = 3
_MOST_BARREN = 4


class Counterexample(dict[str, Basic]):
    """The values at which a claim fails, by name. `left` and `right` are those of its two sides."""

    def __init__(self, instance: Instance, left: Basic, right: Basic) -> None:
        super().__init__(instance.values)
        self.instance, self.left, self.right = instance, left, right

    def __bool__(self) -> bool:
        return True  # a false claim about constants has a counterexample with no values


class Search:
    """`gaps` holds left - right at each instance where the link held.

    `exception` is one where it failed, but not for the draws around.
    """

    def __init__(self, link: Link, domain: Domain) -> None:
        self.link = link
        # Where a piece is missing or an inverse is singular, the instance itself finds no value.
        self.domain = [
            x for x in domain.conditions if isinstance(x, Relational) and _is_checkable(x, link, domain)
        ]
        self.gaps: list[tuple[mpf, Instance]] = []
        self.unconfirmed = 0
        self.exception: Instance | None = None
        self._ties_are_dear = link.claim.has(Quantile)
        self._effort = effort_for(link)
        self._seen: list[dict[str, Basic]] = []
        self._instances = self.instances(link.scope)

    def instances(self, scope: Scope, telling: bool = False, patience: int = 3) -> Iterator[Instance]:
        """Those at which the whole claim has a value."""
        formulas = [self.link.claim, *self.link.sides, *(condition.lhs for condition in self.domain)]
        return filter(self._is_in_domain, instances(formulas, scope, telling, patience))

    def nearby(self, count: int = _FIRST_LOOK) -> Counterexample | None:
        """Among the model's next simplest instances."""
        simplest = islice(self._instances, min(count, self._effort.simplest))
        return work.within(WORK_OF_A_SEARCH, lambda: self._among(simplest))

    def at_a_glance(self) -> Counterexample | None:
        """Among the very simplest, and only where the sides differ in their first digits."""
        before, self._ties_are_dear = self._ties_are_dear, self._ties_are_dear or self.link.relation == "="
        found = self.nearby(3)
        self._ties_are_dear = before
        return found

    def far_and_wide(self) -> Counterexample | None:
        """In each case of the parameters, in the tails, and where an inequality comes closest to failing."""
        return work.within(WORK_OF_A_SEARCH, self._further)

    def _further(self) -> Counterexample | None:
        if found := self.nearby(max(self._effort.simplest - _FIRST_LOOK, 0)):
            return found
        # Unless the domain rejected them, no region has a case if the whole has none.
        if self.link.obstacle or not (self._seen or self.domain):
            return None
        setting, barren = self.link.scope.setting, 0
        for conditions in takewhile(lambda _: len(self._seen) < self._effort.instances, regions(self.link)):
            # It is slow to find that no array or sample keeps a condition, and quick for plain numbers.
            is_dear, before = any(_is_on_arrays(x, setting) for x in conditions), len(self._seen)
            if not (is_dear and barren >= _MOST_BARREN) and (found := self.within(conditions)):
                return found
            barren += is_dear and len(self._seen) == before
        if self.link.relation == "=" or not self._effort.steps:
            return None
        closest, steps = sorted(self.gaps, key=lambda gap: abs(gap[0])), iter(range(self._effort.steps))
        for _, instance in closest[:1] + self.gaps[:2]:
            if found := self.within(lowest_place(self.link, instance, steps)):
                return found
        return None

    def within(self, conditions: Iterable[Basic]) -> Counterexample | None:
        with suppress(DeriveError):
            inside = self.instances(self.link.scope.assuming(*conditions), patience=2)
            return self._among(islice(inside, self._effort.per_region))
        return None

    def _among(self, instances: Iterable[Instance]) -> Counterexample | None:
        for instance in instances:
            if self.unconfirmed >= _MOST_UNCONFIRMED:
                break
            if instance.values not in self._seen:
                self._seen.append(instance.values)
                if self._fails_at(instance) and (
                    found := work.within(
                        WORK_OF_A_CHECK, partial(self._confirmed, instance), may_overdraw=True
                    )
                ):
                    return found
        return None

    def _fails_at(self, instance: Instance) -> bool:
        try:
            gap = self._gap(instance)
            if self._is_wrong(gap) and self._holds_beside(instance, is_tie=gap == 0):
                self.exception = self.exception or instance
                return False
        except DeriveError:
            return False
        if not self._is_wrong(gap):
            self.gaps.append((gap or mpf(0), instance))
        return self._is_wrong(gap)

    def _is_wrong(self, gap: mpf | None) -> bool:
        return gap is not None and int(sign(gap)) not in allowed_signs(self.link.relation)

    def _holds_beside(self, instance: Instance, is_tie: bool) -> bool:
        """At a tie or a kink a link may fail for one draw only, which has probability 0 under a density."""
        if not is_tie and not Tuple(*self.link.sides).has(*KINKS):
            return False
        beside = instance.beside(self.link.scope.conditions)
        return beside is not None and not self._is_wrong(self._gap(beside))

    def _gap(self, instance: Instance) -> mpf | None:
        """The largest entry of left - right, or None if it is too small to be told from 0."""
        values = Tuple(*(value_at(instance, left - right) for left, right in self.link.pairs))
        if is_matrix_order(self.link):
            return deciding_eigenvalue(values[0], self.link.relation)
        if (self._ties_are_dear or is_rough(values) or values.has(Integral, Sum)) and self._sides_agree(
            instance
        ):
            return None
        try:
            return max(numbers(values, _SIGN_DIGITS), key=abs)
        except EvaluationError:
            if not self._sides_agree(instance):
                raise
            self._ties_are_dear = True  # thousands of digits did not part the sides, so do not try again
            return None

    def _sides_agree(self, instance: Instance) -> bool:
        return all(
            agree(value_at(instance, left), value_at(instance, right)) for left, right in self.link.pairs
        )

    def _confirmed(self, instance: Instance) -> Counterexample | None:
        with suppress(DeriveError):
            derived = [value_at(instance, side) for side in self.link.sides]
            numbers(Tuple(*derived), _SIGN_DIGITS)  # their difference may have a value where they have none
            sides = zip((self.link.left, self.link.right), derived, strict=True)
            errors = [uncertainty(instance, side, value, self.link.scope) for side, value in sides]
            if None not in errors:
                error = sum(filter(None, errors))
                if not error or error < abs(numbers(derived[0] - derived[1], _SIGN_DIGITS)[0]):
                    return Counterexample(instance, *derived)
        self.unconfirmed += 1
        return None

    def _is_in_domain(self, instance: Instance) -> bool:
        with suppress(DeriveError):
            return all(
                int(sign(numbers(value_at(instance, condition.lhs), _SIGN_DIGITS)[0]))
                in allowed_signs(condition.rel_op)
                for condition in self.domain
            )
        return False


def _is_on_arrays(condition: Basic, setting: Setting) -> bool:
    return setting.expand(condition).has(Node)


def _is_checkable(condition: Relational, link: Link, domain: Domain) -> bool:
    """Not one on a bound variable, or on what is random and stands only under moments."""
    setting, operators = link.scope.setting, link.claim.atoms(Operator)
    if condition.has(Determinant) or any(part.has(condition.lhs) for part in link.claim.atoms(Integral, Sum)):
        return False
    is_observed = condition in domain.granted and not condition.has(Operator)
    is_averaged = bool(operators) and setting.is_random(condition) and not is_observed
    return not is_averaged and not condition.free_symbols & dict(setting.ranges).keys()
