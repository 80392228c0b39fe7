"""What a table or a plot shows: estimators at each nu and alpha, values of Delta, and settings."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple

from sympy import Expr, Rational, Symbol, sqrt

from derive.api.competitors import Contender, Shared, contenders, number
from derive.catalogue.tables import Book
from derive.core.errors import AssumptionError, EvaluationError, NotationError
from derive.core.limits import LEVELS, ROWS
from derive.core.vocabulary import Delta, nu
from derive.notation import parse_name
from derive.optima.problem import listing
from derive.render.text import text
from derive.setting.values import ALPHA

if TYPE_CHECKING:
    from derive.fitting.sample import Design

QUANTITIES = {"efficiency": "Relative efficiency", "mse": "MSE", "bias": "Bias"}

_SEPARATOR = re.compile(r"[,;](?![^(]*\))")
_LEVEL_SUFFIX = re.compile(r" \((nu|alpha)=.*\)$")
_CHAPTER_NAME = re.compile(r"(?:table|figure|fig\.?)?\s*(\d+\.\d+)", re.IGNORECASE)


def values(given: Any) -> list[str]:
    """A list, or text such as "0, 0.5, 1" or "0:10:0.5", in which a range includes its end."""
    if given is None:
        return []
    if not isinstance(given, str):
        return (
            [value for each in given for value in values(each)]
            if isinstance(given, Iterable)
            else [str(given)]
        )
    parts = [part.strip() for part in _SEPARATOR.split(given) if part.strip()]
    if not parts:
        raise NotationError("a list of values is empty")
    return [value for part in parts for value in (_stepped(part) if ":" in part else [part])]


def _stepped(part: str) -> list[str]:
    numbers = [number("each part of a range", piece) for piece in part.split(":")]
    if (
        len(numbers) != 3
        or not all(n.is_Rational for n in numbers)
        or numbers[2] <= 0
        or numbers[1] < numbers[0]
    ):
        raise NotationError(f"{part!r} is not a range START:STOP:STEP that rises, such as 0:10:0.5")
    start, stop, step = numbers
    count = (stop - start) // step + 1
    ROWS.check(count)
    return [_spelled(start + i * step) for i in range(count)]


def _spelled(value: Rational) -> str:
    decimal = Decimal(value.p) / value.q
    return f"{decimal:f}" if Rational(str(decimal)) == value else str(value)


def chapter_entry(subject: Any, entries: Mapping[str, Book], kind: str) -> str | None:
    """The number of the chapter's table or figure that is meant, if one is."""
    names = subject if isinstance(subject, list | tuple) else [subject]
    match = _CHAPTER_NAME.fullmatch(str(names[0]).strip()) if len(names) == 1 else None
    if match and match[1] not in entries:
        raise NotationError(f"the chapter has no {kind} {match[1]}: choose from {', '.join(entries)}")
    return match[1] if match else None


class Row(NamedTuple):
    """`spelled` is the value on the `axis`, which is Delta or Delta2, as it was given."""

    axis: str
    spelled: str
    delta: Expr

    @classmethod
    def at(cls, axis: str, spelled: str) -> Row:
        value = number(axis, spelled)
        if axis == "Delta2" and value < 0:
            raise AssumptionError(f"Delta^2 cannot be {spelled}, which is negative")
        return cls(axis, spelled, sqrt(value) if axis == "Delta2" else value)

    @property
    def label(self) -> str:
        return f"{self.axis}={self.spelled}"


@dataclass(frozen=True)
class Request:
    """The arguments that `table`, `plot` and `audit` share. `nu` and `alpha` may each be several values."""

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
        given = {parse_name(name, self.model or "normal"): value for name, value in (self.at or {}).items()}
        for symbol in {nu, ALPHA} & given.keys():
            if getattr(self, symbol.name) is not None:
                raise EvaluationError(f"{symbol} is given twice")
            object.__setattr__(self, symbol.name, given.pop(symbol))
        object.__setattr__(self, "at", given)

    def over(self, book: Book) -> Request:
        """The chapter's table or figure, with whatever this request changes in it."""
        constants = {name: value for name, value in book.at.items() if Symbol(name) not in self.at}
        if self.alpha is not None and not book.alpha:
            constants.pop("lam", None)  # the level then sets the threshold
        from_design = self.design and book.weight and self.design.weight
        return replace(
            self,
            estimators=book.estimators,
            quantity=self.quantity or book.quantity,
            delta2=_first(self.delta2, book.delta2 if self.delta is None else None),
            nu=_first(self.nu, None if self.design else book.nu),
            alpha=_first(self.alpha, book.alpha),
            weight=_first(
                self.weight, from_design, book.weight if self.quantity not in ("mse", "bias") else None, 1
            ),
            at={**constants, **self.at},
        )

    def rows(self, default: Iterable[str]) -> list[Row]:
        axis, given = ("Delta2", self.delta2) if self.delta is None else ("Delta", self.delta)
        spelled = values(_first(given, default))
        ROWS.check(len(spelled) * len(self.levels()))
        return [Row.at(axis, value) for value in dict.fromkeys(spelled)]

    def levels(self) -> list[dict[str, str]]:
        """Each pair of nu and alpha."""
        nus = values(_first(self.nu, self.design and self.design.nu))
        choices = {name: given for name, given in (("nu", nus), ("alpha", values(self.alpha))) if given}
        LEVELS.check(prod(map(len, choices.values())))
        return [dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values())]

    def contenders(self, level: Mapping[str, str]) -> list[Contender]:
        is_efficiency = self.quantity not in ("mse", "bias")
        weight = _first(self.weight, self.design.weight if self.design and is_efficiency else None, 1)
        setting = Shared({**self.at, **level}, weight, self.assume, self.model, self.target, self.toward)
        found = contenders(self.estimators, setting)
        if self.nu is not None and not any(nu in each.point for each in found):
            raise EvaluationError("nu is not in the formula of any of these estimators")
        if found[0].weight != 1 and not is_efficiency:
            raise EvaluationError(f"a design weight belongs to an efficiency, and not to the {self.quantity}")
        return found

    def columns(self) -> list[Contender]:
        """An estimator has a column for each nu and alpha that make a difference to it."""
        fields = [self.contenders(level) for level in self.levels()]
        return [
            column
            for versions in zip(*fields, strict=True)
            for column in _told_apart(versions, self.levels())
        ]

    def by_level(self) -> dict[str, Contender]:
        """Each estimator at each nu and alpha, under a label such as nu=5;alpha=0.05."""
        rows = {}
        for level in self.levels():
            found = self.contenders(level)
            for each in found:
                named = {"estimator": each.label.replace(";", ",")} if len(found) > 1 or not level else {}
                rows[";".join(f"{name}={value}" for name, value in (level | named).items())] = each
        return rows

    def formula(self, column: Contender) -> Expr:
        quantity = self.quantity or "efficiency"
        if quantity not in QUANTITIES:
            raise NotationError(
                f"there is no quantity {quantity!r} here: choose from {', '.join(QUANTITIES)}"
            )
        expr = getattr(column.require_constants(), quantity)
        if missing := expr.free_symbols - {Delta}:
            raise EvaluationError(f"the {quantity} of {column.label} needs a value for {listing(missing)}")
        return expr


def _first(*choices: Any) -> Any:
    return next((choice for choice in choices if choice is not None and not _is_empty(choice)), None)


def _is_empty(choice: Any) -> bool:
    return isinstance(choice, list | tuple) and not choice


def _told_apart(versions: tuple[Contender, ...], levels: list[dict[str, str]]) -> Iterator[Contender]:
    distinct: dict[Expr, tuple[Contender, dict[str, str]]] = {}
    for version, level in zip(versions, levels, strict=True):
        distinct.setdefault(version.relative, (version, level))
    varying = [name for name in levels[0] if len({level[name] for _, level in distinct.values()}) > 1]
    for version, level in distinct.values():
        suffix = ", ".join(f"{name}={level[name]}" for name in varying)
        column = version.without_stating(set(map(Symbol, varying)))
        yield replace(column, label=f"{column.label} ({suffix})") if varying else column


def settings_notes(columns: list[Contender]) -> list[str]:
    """What each column is, so that the numbers can be had again."""
    described = "; ".join(filter(None, dict.fromkeys(map(_described, columns))))
    weight = columns[0].weight
    spelled = _spelled(weight) if weight.is_Rational and weight.q < 10**12 else f"{float(weight):.10g}"
    notes = [f"Model: {columns[0].scope.model}." + (f" Design weight: {spelled}." if weight != 1 else "")]
    notes += [f"{described}."] if described else []
    if any(column.oracle for column in columns):
        notes.append("An oracle constant is the best one at each Delta, which is unknown in practice.")
    return notes


def _described(column: Contender) -> str:
    name = column.risk.name or text(column.risk.estimator)
    label = _LEVEL_SUFFIX.sub("", column.label)
    if label == name and not column.stated:
        return ""
    stated = ", ".join(f"{symbol} = {value}" for symbol, value in column.stated.items())
    prefix = "" if label.startswith(name) else f"{label}: "
    return prefix + name + (f" with {stated}" if stated else "")
