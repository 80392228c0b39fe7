"""What a table or a plot is asked for: its subjects, the parameter that it runs along, and other values."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any

from sympy import Expr, Symbol

from derive.api.competitors import Contender, Shared, contenders, named_estimators
from derive.catalogue.tables import Book
from derive.core.errors import EvaluationError, NotationError
from derive.core.limits import LEVELS, ROWS
from derive.core.setting import Setting
from derive.core.vocabulary import Delta, nu
from derive.optima.problem import listing
from derive.setting.given_arrays import array_named
from derive.setting.reading import name_in
from derive.setting.roles import axis
from derive.setting.values import ALPHA, is_several
from derive.tables.columns import Column
from derive.tables.rows import Row, values
from derive.tables.subjects import Subject

if TYPE_CHECKING:
    from derive.fitting.sample import Design

QUANTITIES = {"efficiency": "Relative efficiency", "mse": "MSE", "bias": "Bias"}

_CHAPTER_NAME = re.compile(r"(?:table|figure|fig\.?)?\s*(\d+\.\d+)", re.IGNORECASE)


def chapter_entry(subject: Any, entries: Mapping[str, Book], kind: str) -> str | None:
    """The number of the chapter's table or figure that is meant, if one is."""
    names = subject if isinstance(subject, list | tuple) else [subject]
    match = _CHAPTER_NAME.fullmatch(str(names[0]).strip()) if len(names) == 1 else None
    if match and match[1] not in entries:
        raise NotationError(f"the chapter has no {kind} {match[1]}: choose from {', '.join(entries)}")
    return match[1] if match else None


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

    def over(self, book: Book) -> Request:
        """The chapter's table or figure, with whatever this request changes in it."""
        given = {name_in(key, Setting()).name for key in self.at or {}}
        given |= {
            x.name
            for x, option in ((nu, _first(self.nu, self.design)), (ALPHA, self.alpha))
            if option is not None
        }
        constants = {name: value for name, value in book.at.items() if name not in given}
        if ALPHA.name in given and not book.alpha:
            constants.pop("lam", None)  # the level then sets the threshold
        from_design = self.design and book.weight and self.design.weight
        own_weight = book.weight if self.quantity not in ("mse", "bias") else None
        return replace(
            self,
            estimators=book.estimators,
            quantity=self.quantity or book.quantity,
            delta2=_first(
                self.delta2, book.delta2 if self.delta is None and Delta.name not in given else None
            ),
            nu=self.nu if nu.name in given else _first(book.nu),
            alpha=self.alpha if ALPHA.name in given else _first(book.alpha),
            weight=_first(self.weight, from_design, own_weight, 1),
            at={**constants, **(self.at or {})},
        )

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
        """Delta, if that is open; or else the first name with several values."""
        if self.delta is not None or self.delta2 is not None or self._leaves_delta_open():
            if Delta.name in self._given:
                raise EvaluationError("Delta is given twice")
            return Delta
        numbers = [name for name in self._given if not self._is_array(name)]
        several = sorted(
            (name for name in numbers if is_several(self._given[name])), key=lambda x: x != Delta.name
        )
        if not numbers:
            raise EvaluationError("give the values that the rows run along, as in --at k=0:2:0.5")
        return Symbol(several[0] if several else numbers[-1])

    @property
    def span(self) -> Any:
        """The values on the axis, as they were given."""
        return _first(self.delta, self.delta2, self._given.get(self.axis.name))

    def rows(self, default: Iterable[str]) -> list[Row]:
        """The default ones are values of Delta^2."""
        name = "Delta2" if self.delta2 is not None or self.span is None else self.axis.name
        spelled = values(_first(self.span, default))
        ROWS.check(len(spelled) * len(self.levels()))
        return [Row.at(name, value) for value in dict.fromkeys(spelled)]

    def levels(self) -> list[dict[str, str]]:
        """Each combination of nu, alpha and the other names that have several values."""
        others = [
            name for name, given in self._given.items() if is_several(given) and not self._is_array(name)
        ]
        names = [
            x
            for x in dict.fromkeys((nu.name, ALPHA.name, *others))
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
        if self.axis != Delta or self.span is not None:
            raise NotationError(
                "a table of guarantees covers all Delta: its rows are the values of nu and alpha"
            )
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
        options = {nu.name: _first(self.nu), ALPHA.name: _first(self.alpha)}
        given: dict[str, Any] = {}
        for key, value in (*(self.at or {}).items(), *options.items()):
            name = (array_named(key, value, self.setting) or name_in(key, self.setting)).name
            if value is not None and given.setdefault(name, value) is not value:
                raise EvaluationError(f"{name} is given twice")
        return {nu.name: self.design.nu} | given if self.design else given

    def _is_array(self, name: str) -> bool:
        return array_named(name, self._given[name], self.setting) is not None

    def _leaves_delta_open(self) -> bool:
        if not self.setting.about(Delta):
            return False
        settling = {Delta.name, *(str(parameter) for parameter, _ in self.setting.estimators[:1])}
        needs = any(not each.is_formula or each.names & settling for each in self.subjects)
        return needs and not settling & self._given.keys()

    def _columns(self, level: Mapping[str, str]) -> list[Column]:
        """Along Delta, estimators are compared as in `compare`, with design weights and oracle constants."""
        given = {name: value for name, value in {**self._given, **level}.items() if name != self.axis.name}
        is_compared = (
            self.axis == Delta == axis(self.subjects[0].scope)
            and self.setting.estimators
            and not any(map(self._is_array, given))
        )
        rivals = [x for x in self.subjects if is_compared and not x.is_formula]
        columns = {x.label: x.column(self.shows, self.axis, given) for x in self.subjects if x not in rivals}
        if columns:
            if _first(self.weight, 1) not in (1, "1"):
                raise EvaluationError("a design weight belongs to the efficiency of estimators along Delta")
            if idle := [
                x for x in (*given, self.axis.name) if not any(each.takes(x) for each in self.subjects)
            ]:
                raise EvaluationError(f"{listing(idle)} is not in any of these formulas")
            given = {name: value for name, value in given.items() if any(x.takes(name) for x in rivals)}
        for each in self._contenders(rivals, given) if rivals else []:
            columns[each.label] = Column.of(each, getattr(each.require_constants(), self.shows))
        return [replace(columns[x.label], is_labelled=x.label != x.source) for x in self.subjects]

    def _contenders(self, subjects: list[Subject], given: Mapping[str, Any]) -> list[Contender]:
        is_efficiency = self.quantity not in ("mse", "bias")
        weight = _first(self.weight, self.design.weight if self.design and is_efficiency else None, 1)
        shared = Shared(given, weight, self.assume, self.model, self.target, self.toward)
        found = contenders({subject.label: subject.source for subject in subjects}, shared)
        is_asked = nu.name in given and not (self.design and given[nu.name] == str(self.design.nu))
        if is_asked and not any(nu in x.point for x in found) and len(subjects) == len(self.subjects):
            raise EvaluationError("nu is not in the formula of any of these estimators")
        if found[0].weight != 1 and not is_efficiency:
            raise EvaluationError(f"a design weight belongs to an efficiency, and not to the {self.quantity}")
        return found


def _first(*choices: Any) -> Any:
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
