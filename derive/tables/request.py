"""What a table or a plot is asked for: its subjects, the parameter that it runs along, and other values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any

from sympy import Expr, Symbol

from derive.api.competitors import Contender, Shared, contenders
from derive.api.labels import named_estimators
from derive.core.errors import EvaluationError, NotationError
from derive.core.limits import LEVELS, ROWS
from derive.core.setting import Setting
from derive.optima.problem import listing
from derive.setting.given_arrays import array_named
from derive.setting.models import ALPHA
from derive.setting.reading import name_in
from derive.setting.standard import distance_of, letters_of
from derive.setting.values import is_several
from derive.tables.columns import Column
from derive.tables.rows import Axis, Row, values
from derive.tables.subjects import Subject

if TYPE_CHECKING:
    from derive.fitting.sample import Design

QUANTITIES = {"efficiency": "Relative efficiency", "mse": "MSE", "bias": "Bias"}


@dataclass(frozen=True)
class Request:
    """The arguments that `table`, `plot` and `audit` share. Any number but the weight may be a list."""

    estimators: Any
    quantity: str | None = None
    delta: Any = None
    delta2: Any = None
    nu: Any = None
    alpha: Any = None
    weight: Any = None
    design: Design | None = None
    at: Mapping[Any, Any] = field(default_factory=dict)
    assume: Iterable[Any] = ()
    model: str | None = None
    target: Any = None
    toward: Any = 0

    def __post_init__(self) -> None:
        if self.delta is not None and self.delta2 is not None:
            raise NotationError("give values of Delta or of Delta^2, not both")

    @cached_property
    def subjects(self) -> list[Subject]:
        shared = Shared(self.at or {}, 1, self.assume, self.model, self.target, self.toward)
        if not (found := [Subject(*named, shared) for named in named_estimators(self.estimators)]):
            raise NotationError("name at least one estimator or formula")
        return found

    @property
    def setting(self) -> Setting:
        return self.subjects[0].scope.setting

    @property
    def distance(self) -> Symbol:
        """What `delta` and `delta2` give values of."""
        return letters_of(self.setting).distance

    @property
    def freedom(self) -> Symbol:
        """What `nu` gives values of."""
        return letters_of(self.setting).freedom

    @property
    def shows(self) -> str:
        """The quantity that an estimator stands for."""
        quantity = self.quantity or ("efficiency" if self.setting.estimators else "mse")
        if quantity not in QUANTITIES:
            raise NotationError(
                f"there is no quantity {quantity!r} here: choose from {', '.join(QUANTITIES)}"
            )
        return quantity

    @property
    def title(self) -> str:
        formulas = [subject for subject in self.subjects if subject.is_formula]
        if len(formulas) == len(self.subjects):
            return "Value"
        return QUANTITIES[self.shows] + (", and the value of each formula" if formulas else "")

    @cached_property
    def axis(self) -> Symbol:
        """The distance, if that is open; or else the first name with several values."""
        if self.delta is not None or self.delta2 is not None or self._leaves_distance_open():
            if self.distance.name in self._given:
                raise EvaluationError(f"{self.distance} is given twice")
            return self.distance
        numbers = [name for name in self._given if not self._is_array(name)]
        several = sorted(
            (name for name in numbers if is_several(self._given[name])), key=lambda x: x != self.distance.name
        )
        if not numbers:
            raise EvaluationError("give the values that the rows run along, as in --at k=0:2:0.5")
        return Symbol(several[0] if several else numbers[-1])

    @property
    def span(self) -> Any:
        """The values on the axis, as they were given."""
        return first_given(self.delta, self.delta2, self._given.get(self.axis.name))

    def rows(self, default: Iterable[str]) -> list[Row]:
        """The default ones are values of the squared distance."""
        axis = Axis(self.axis.name, is_squared=self.delta2 is not None or self.span is None)
        spelled = values(first_given(self.span, default))
        ROWS.check(len(spelled) * len(self.levels()))
        return [Row.at(axis, value) for value in dict.fromkeys(spelled)]

    def levels(self) -> list[dict[str, str]]:
        """Each combination of nu, alpha and the other names that have several values."""
        others = [
            name for name, given in self._given.items() if is_several(given) and not self._is_array(name)
        ]
        names = [
            x
            for x in dict.fromkeys((self.freedom.name, ALPHA.name, *others))
            if x in self._given and x != self.axis.name
        ]
        choices = [values(self._given[name]) for name in names]
        LEVELS.check(prod(map(len, choices)))
        return [dict(zip(names, chosen, strict=True)) for chosen in product(*choices)]

    def columns(self) -> list[Column]:
        """A subject has a column for each level that makes a difference to it."""
        levels = self.levels()
        fields = zip(*map(self._columns, levels), strict=True)
        return [column.require_values() for versions in fields for column in _told_apart(versions, levels)]

    def by_level(self) -> dict[str, Contender]:
        """Each estimator at each level, under a label such as nu=5;alpha=0.05."""
        if self.axis != distance_of(self.setting) or self.span is not None:
            rows_are = f"its rows are the values of {self.freedom} and alpha"
            raise NotationError(f"a table of guarantees covers all {self.distance}: {rows_are}")
        rows = {}
        for level in self.levels():
            found = self._contenders(self.subjects, self._given | level)
            for each in found:
                named = {"estimator": each.label.replace(";", ",")} if len(found) > 1 or not level else {}
                rows[";".join(f"{name}={value}" for name, value in (level | named).items())] = each
        return rows

    @cached_property
    def _given(self) -> dict[str, Any]:
        """Every value, under the setting's own spelling of its name."""
        options = {self.freedom.name: first_given(self.nu), ALPHA.name: first_given(self.alpha)}
        given: dict[str, Any] = {}
        for key, value in (*(self.at or {}).items(), *options.items()):
            name = (array_named(key, value, self.setting) or name_in(key, self.setting)).name
            if value is not None and given.setdefault(name, value) is not value:
                raise EvaluationError(f"{name} is given twice")
        return {self.freedom.name: self.design.nu} | given if self.design else given

    def _is_array(self, name: str) -> bool:
        return array_named(name, self._given[name], self.setting) is not None

    def _leaves_distance_open(self) -> bool:
        if not distance_of(self.setting):
            return False
        settling = {self.distance.name, *(str(parameter) for parameter, _ in self.setting.estimators[:1])}
        needs = any(not each.is_formula or each.names & settling for each in self.subjects)
        return needs and not settling & self._given.keys()

    def _columns(self, level: Mapping[str, str]) -> list[Column]:
        """Along the distance, estimators are compared as in `compare`, with weights and oracle constants."""
        given = {name: value for name, value in {**self._given, **level}.items() if name != self.axis.name}
        is_compared = self.axis == distance_of(self.setting) and not any(map(self._is_array, given))
        rivals = [x for x in self.subjects if is_compared and not x.is_formula]
        columns = {x.label: x.column(self.shows, self.axis, given) for x in self.subjects if x not in rivals}
        if columns:
            if first_given(self.weight, 1) not in (1, "1"):
                raise EvaluationError(
                    f"a design weight belongs to the efficiency of estimators along {self.distance}"
                )
            if idle := [
                x for x in (*given, self.axis.name) if not any(each.takes(x) for each in self.subjects)
            ]:
                raise EvaluationError(f"{listing(idle)} is not in any of these formulas")
            given = {name: value for name, value in given.items() if any(x.takes(name) for x in rivals)}
        if rivals:
            for each in self._contenders(rivals, given):
                columns[each.label] = Column.of(each, getattr(each.require_constants(), self.shows))
        return [replace(columns[x.label], is_labelled=x.label != x.source) for x in self.subjects]

    def _contenders(self, subjects: list[Subject], given: Mapping[str, Any]) -> list[Contender]:
        is_efficiency = self.quantity == "guarantee" or self.shows == "efficiency"
        weight = first_given(self.weight, self.design.weight if self.design and is_efficiency else None, 1)
        shared = Shared(given, weight, self.assume, self.model, self.target, self.toward)
        found = contenders({subject.label: subject.source for subject in subjects}, shared)
        is_asked = self.freedom.name in given and not (
            self.design and given[self.freedom.name] == str(self.design.nu)
        )
        if (
            is_asked
            and not any(self.freedom in x.point for x in found)
            and len(subjects) == len(self.subjects)
        ):
            raise EvaluationError(f"{self.freedom} is not in the formula of any of these estimators")
        if found[0].weight != 1 and not is_efficiency:
            raise EvaluationError(f"a design weight belongs to an efficiency, and not to the {self.shows}")
        return found


def first_given(*choices: Any) -> Any:
    return next((choice for choice in choices if choice is not None and not _is_empty(choice)), None)


def _is_empty(choice: Any) -> bool:
    return isinstance(choice, list | tuple) and not choice


def _told_apart(versions: tuple[Column, ...], levels: list[dict[str, str]]) -> Iterator[Column]:
    distinct: dict[Expr, tuple[Column, dict[str, str]]] = {}
    for version, level in zip(versions, levels, strict=True):
        distinct.setdefault(version.formula, (version, level))
    varying = [name for name in levels[0] if len({level[name] for _, level in distinct.values()}) > 1]
    for version, level in distinct.values():
        yield version.told_by({name: level[name] for name in varying})
