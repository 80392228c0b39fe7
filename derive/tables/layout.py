"""A computed table, and its forms: text, CSV, Markdown, JSON and LaTeX."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from derive.catalogue.tables import SLIPS
from derive.core.errors import EvaluationError
from derive.evaluation import to_digits
from derive.render.latex import latex
from derive.render.latex_names import spelled
from derive.render.report import report
from derive.render.sheet import Entry, Math, Number, Sheet
from derive.tables.cells import SPARE_DIGITS, Cell, written
from derive.tables.rows import Row

_HEADINGS: dict[str, Entry] = {
    "Delta2": Math("Delta^2", r"\Delta^2"),
    "estimator": "estimator",
    "E_max": Math("E_max", r"E_{\max}"),
    "E_min": Math("E_min", r"E_{\min}"),
    "Delta2_at_min": Math("Delta2_at_min", r"\Delta^2_{\min}"),
}


@dataclass(frozen=True, repr=False)
class Table:
    """`cells` run along each row in turn, and their values are right to `digits` digits at least."""

    title: str
    cells: list[Cell]
    notes: list[str]
    digits: int
    shows_delta: bool = False
    as_printed: bool = False
    headings: Mapping[str, Entry] = field(default_factory=dict)

    @property
    def misprints(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.misprint]

    def cell(self, row: str, column: str) -> Cell:
        for cell in self.cells:
            if (cell.row, cell.column) == (row, column):
                return cell
        first = self.cells[0]
        raise EvaluationError(
            f"there is no such cell: the first has row {first.row!r} and column {first.column!r}"
        )

    def render(self, form: str = "text", decimals: int | None = None, notes: bool = True) -> str:
        """Numbers have the table's significant digits, or else so many decimals. `notes` go below."""
        if decimals is not None and not 0 <= decimals <= max(self.digits - SPARE_DIGITS, 3):
            raise EvaluationError(
                f"{decimals} decimals need a table of {max(decimals, 0) + SPARE_DIGITS} digits"
            )
        return report(form, lambda: [self._sheet(decimals, form, notes)], lambda: self.as_dict(decimals))

    def as_dict(self, decimals: int | None = None) -> dict[str, object]:
        cells = [vars(cell) | {"value": written(cell.value, self.digits, decimals)} for cell in self.cells]
        return {"title": self.title, "notes": [*self.notes, *self._slips()], "cells": cells}

    def _sheet(self, decimals: int | None, form: str, notes: bool) -> Sheet:
        if form == "csv" and self.misprints and not self.as_printed:
            return self._cell_by_cell(decimals)
        lines: dict[str, list[Entry]] = {}
        has_delta = self.shows_delta and self.cells[0].row.startswith("Delta2=") and form != "csv"
        for cell in self.cells:
            if cell.row not in lines:
                lines[cell.row] = [_label(name, value) for name, value in _parts(cell.row)]
                if has_delta:
                    lines[cell.row].append(Number(_delta(cell.row)))
            remark = cell.printed if cell.misprint and not self.as_printed else ""
            lines[cell.row].append(Number(written(cell.value, self.digits, decimals), remark or ""))
        names = [name for name, _ in _parts(self.cells[0].row)] + ["Delta"] * has_delta
        header = [_HEADINGS.get(name) or Math(name, spelled(name)) for name in names]
        columns = dict.fromkeys(cell.column for cell in self.cells)
        header += (self.headings.get(name) or _HEADINGS.get(name, name) for name in columns)
        return Sheet(
            self.title, header, list(lines.values()), [*self._slips(), *(self.notes if notes else [])]
        )

    def _cell_by_cell(self, decimals: int | None) -> Sheet:
        rows: list[list[Entry]] = [
            [
                c.row,
                c.column,
                Number(written(c.value, self.digits, decimals)),
                Number(c.printed or ""),
                c.misprint,
            ]
            for c in self.cells
        ]
        return Sheet(self.title, ["row", "column", "value", "printed", "misprint"], rows)

    def _slips(self) -> Iterator[str]:
        counts = Counter(cell.misprint for cell in self.misprints)
        if counts:
            where = "Its slips are applied here" if self.as_printed else "Its numbers are in brackets"
            yield f"The book is wrong in {counts.total()} of these {len(self.cells)} cells. {where}."
        for name, count in counts.items():
            says = SLIPS[name].says if name in SLIPS else "no known slip gives them"
            yield f"{name} ({count} cells): {says}."

    def __repr__(self) -> str:
        return self.render(decimals=3).rstrip()

    def _repr_markdown_(self) -> str:
        return self.render("markdown", decimals=3)


def _parts(row: str) -> list[tuple[str, str]]:
    return [(name, value) for name, _, value in (part.partition("=") for part in row.split(";"))]


def _label(name: str, value: str) -> Entry:
    if name == "estimator":
        return value
    if value.removeprefix("-").replace(".", "", 1).isdecimal() or value == "inf":
        return Number(value)
    return Math(value, latex(Row.at("Delta", value).value))


def _delta(row: str) -> str:
    delta = Row.at(*_parts(row)[0]).value
    return "inf" if delta.is_infinite else written(to_digits(delta), 15, 3)
