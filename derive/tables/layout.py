"""A computed table, and its forms: text, CSV, Markdown, JSON and LaTeX."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from derive.catalogue.tables import SLIPS
from derive.core.errors import EvaluationError
from derive.evaluation import to_digits
from derive.render.latex import latex
from derive.render.report import report
from derive.render.sheet import Content, Math, Number, Sheet
from derive.setting.values import read_number
from derive.tables.cells import SPARE_DIGITS, Cell, written
from derive.tables.rows import Axis, Row


@dataclass(frozen=True, repr=False)
class Table:
    """`cells` run along each row in turn, and their values are right to `digits` digits at least.

    With `shows_roots`, rows along a squared `axis` show the parameter itself too.
    """

    title: str
    cells: list[Cell]
    notes: list[str]
    digits: int
    axis: Axis | None = None
    shows_roots: bool = False
    as_printed: bool = False
    headings: Mapping[str, Content] = field(default_factory=dict)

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
        lines: dict[str, list[Content]] = {}
        axis = self.axis
        root = axis.name if axis and axis.is_squared and self.shows_roots and form != "csv" else None
        for cell in self.cells:
            if cell.row not in lines:
                lines[cell.row] = [_label(name, value) for name, value in _parts(cell.row)]
                if root:
                    lines[cell.row].append(Number(_root(root, cell.row)))
            remark = cell.printed if cell.misprint and not self.as_printed else ""
            lines[cell.row].append(Number(written(cell.value, self.digits, decimals), remark or ""))
        names = [name for name, _ in _parts(self.cells[0].row)]
        header: list[Content] = [x if x == "estimator" else (axis or Axis(x)).heading for x in names]
        header += [Axis(root).heading] if root else []
        header += (self.headings.get(name, name) for name in dict.fromkeys(x.column for x in self.cells))
        return Sheet(
            self.title, header, list(lines.values()), [*self._slips(), *(self.notes if notes else [])]
        )

    def _cell_by_cell(self, decimals: int | None) -> Sheet:
        rows: list[list[Content]] = [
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


def _label(name: str, value: str) -> Content:
    if name == "estimator":
        return value
    if value.removeprefix("-").replace(".", "", 1).isdecimal() or value == "inf":
        return Number(value)
    return Math(value, latex(read_number(name, value)))


def _root(name: str, row: str) -> str:
    root = Row.at(Axis(name, is_squared=True), _parts(row)[0][1]).value
    return "inf" if root.is_infinite else written(to_digits(root), 15, 3)
