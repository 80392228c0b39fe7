"""Someone's printed table, read from a file with every digit as it was written."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from os import PathLike
from typing import Any, NamedTuple

from derive.api.labels import own_constants
from derive.catalogue.estimators import catalogue_name
from derive.core import limits
from derive.core.errors import DataError, DeriveError
from derive.core.limits import ROWS
from derive.grammar.spelling import SYNONYMS
from derive.reader import Block, Spelling, read_table
from derive.reader.forks import fork_safe
from derive.tables.rows import Axis, Row

_INFINITE = re.compile(r"([-+]?)(inf|infty|infinity|oo|∞)")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?")


class PrintedRow(NamedTuple):
    line: int
    place: Row
    cells: dict[str, str]


def significant(printed: str) -> int:
    return len(Decimal(printed).as_tuple().digits)


@dataclass(frozen=True)
class PrintedTable:
    """`estimators` and each row's cells go by the headings of the file."""

    axis: Axis
    estimators: dict[str, Any]
    rows: list[PrintedRow]
    notes: list[str]

    @staticmethod
    @fork_safe
    def read(
        path: str | PathLike[str],
        named: dict[str, Any],
        parameter: str,
        rows_hold: str | None,
        decimals: int | None,
        decimal: str | None,
        encoding: str | None,
    ) -> PrintedTable:
        block = read_table(path, encoding=encoding)
        ROWS.check(len(block.lines))
        block = _labels_first(block, parameter)
        axis, estimators = _axis(block, parameter, rows_hold), _estimators(block, named)
        spelling = Spelling(decimal).after(block)
        places = {name: block.names.index(name) for name in estimators}
        texts = {name: spelling.plain(block, place, strict=False).to_list() for name, place in places.items()}
        rows = []
        for i, label in enumerate(spelling.plain(block, 0, strict=False).to_list()):
            cells = {
                name: _number(block, places[name], i, texts[name][i], decimals)
                for name in places
                if texts[name][i]
            }
            if cells:
                rows.append(PrintedRow(int(block.lines[i]), _place(block, i, axis, label), cells))
        if not rows:
            raise DataError(f"{block.source} has no numbers to check")
        notes = [f"The column {block.names[0]!r} is read as {axis.heading.text}."]
        if unchecked := [name for name in block.names[1:] if name and name not in estimators]:
            notes.append(f"Not checked, for want of an estimator: {', '.join(unchecked)}.")
        if empty := len(rows) * len(places) - sum(len(row.cells) for row in rows):
            notes.append(f"Empty cells, not checked: {empty}.")
        return PrintedTable(axis, estimators, rows, notes)

    def with_lost_zeros(self, column: str, text: str) -> str | None:
        """A spreadsheet saves 1.500 as 1.5. This is the cell as it may have been printed, if that differs."""
        if column not in self._longest or not re.fullmatch(r"[-+]?[\d.]+", text):
            return None
        places, digits = self._longest[column]
        return _padded(text, places) if _places(text) < places and significant(text) < digits else None

    @cached_property
    def _longest(self) -> dict[str, tuple[int, int]]:
        """The most decimals and digits in each column, unless some cell shows that zeros were kept."""
        if any(re.fullmatch(r".*\.\d*0", text) for row in self.rows for text in row.cells.values()):
            return {}
        columns = {
            name: [row.cells[name] for row in self.rows if name in row.cells] for name in self.estimators
        }
        return {
            name: (max(map(_places, texts)), max(map(significant, texts)))
            for name, texts in columns.items()
            if texts
        }


def _places(text: str) -> int:
    return 0 if "e" in text else len(text.partition(".")[2])


def _padded(text: str, places: int) -> str:
    whole, _, fraction = text.partition(".")
    return f"{whole}.{fraction.ljust(places, '0')}"


def _axis_named(heading: str, parameter: str) -> Axis | None:
    """In plain text, Unicode or LaTeX, and in either letter case."""
    spelled = {_plain(parameter): Axis(parameter)}
    spelled |= {_plain(parameter) + power: Axis(parameter, True) for power in ("2", "sq", "squared")}
    return spelled.get(_plain(heading))


def _plain(name: str) -> str:
    """∆ is the sign of an increment, which is often typed for the Greek letter."""
    letters = unicodedata.normalize("NFKC", name.replace("∆", "Δ"))
    words = (unicodedata.name(x, "").split()[-1] if "Α" <= x <= "ω" and x.isalpha() else x for x in letters)
    word = re.sub(r"[\s$\\{}^*_]", "", "".join(words).lower())
    return re.sub("[a-z]+", lambda part: SYNONYMS.get(part[0], part[0]), word)


def _labels_first(block: Block, parameter: str) -> Block:
    """The rows go by the first column whose heading names the parameter, or else by the first of all."""
    first = next((i for i, heading in enumerate(block.names) if _axis_named(heading, parameter)), 0)
    order = sorted(range(len(block.names)), key=lambda i: i != first)
    return replace(
        block, names=tuple(block.names[i] for i in order), columns=tuple(block.columns[i] for i in order)
    )


def _axis(block: Block, parameter: str, given: str | None) -> Axis:
    spelled = block.names[0] if given is None else given
    if (axis := _axis_named(spelled, parameter)) is None:
        remedy = f"give --rows {parameter} or --rows {parameter}2"
        raise DataError(f"cannot tell whether {spelled!r} is {parameter} or its square: {remedy}")
    return axis


def _estimators(block: Block, named: dict[str, Any]) -> dict[str, Any]:
    def key(heading: str) -> str:
        return "".join(heading.casefold().split())

    headings, found = block.names[1:], {}
    for label, estimator in named.items():
        matches = [h for h in headings if h == label] or [h for h in headings if key(h) == key(label)]
        if len(matches) != 1:
            problem = "more than one column" if matches else "no column"
            raise DataError(f"{block.source} has {problem} {label!r}; its columns are {', '.join(headings)}")
        found[matches[0]] = estimator
    for heading in headings:
        if heading not in found and catalogue_name(own_constants(heading)[0]):
            if headings.count(heading) > 1:
                raise DataError(f"{block.source} has more than one column {heading!r}")
            found[heading] = heading
    if not found:
        raise DataError(
            f'say which estimator is behind each column, as in "{(*headings, "PTE")[0]}: pretest"'
        )
    return {heading: found[heading] for heading in headings if heading in found}


def _number(block: Block, column: int, row: int, text: str, decimals: int | None) -> str:
    text = text.lower().strip("$").replace("\\", "")
    if infinite := _INFINITE.fullmatch(text):
        return "-inf" if infinite[1] == "-" else "inf"
    if not _NUMBER.fullmatch(text):
        raise block.refusal(column, row, "is not a number: correct it, or empty the cell")
    limits.DIGITS.check(len(text) + (decimals or 0))
    return _padded(text, decimals) if decimals and "e" not in text else text


def _place(block: Block, row: int, axis: Axis, label: str | None) -> Row:
    try:
        has_exponent = label is not None and _NUMBER.fullmatch(label.lower()) and "e" in label.lower()
        return Row.at(axis, f"{Decimal(label or 0).normalize():f}" if has_exponent else label or "")
    except DeriveError:
        raise block.refusal(0, row, f"is not a value of {axis.heading.text}") from None
