"""A referee's audit: which cells of someone's printed table are not the right values, rounded."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from os import PathLike
from typing import Any

import mpmath
from mpmath import mpf
from sympy import Expr, Rational, sqrt

from derive.api.labels import named_estimators
from derive.core.errors import DataError
from derive.render.report import report
from derive.render.sheet import Content, Number, Sheet
from derive.setting.scopes import letters_for
from derive.system.progress import tracked
from derive.tables.cells import SPARE_DIGITS, rounds_to, written
from derive.tables.columns import Column, settings_notes
from derive.tables.printed import PrintedRow, PrintedTable, significant
from derive.tables.request import Request
from derive.tables.rows import Axis, Row

_ROUNDED_LABEL_DIGITS = 3


@dataclass(frozen=True)
class Finding:
    """A cell that is not its right `value` rounded. With a `doubt`, the file cannot show that it is wrong."""

    line: int
    row: str
    column: str
    printed: str
    value: mpf
    doubt: str = ""

    @property
    def right(self) -> str:
        """With two more digits than were printed."""
        places = -int(Decimal(self.printed).as_tuple().exponent) if Decimal(self.printed).is_finite() else 3
        if "e" in self.printed.lower() or places < 0:
            return written(self.value, significant(self.printed) + 2)
        return written(self.value, 0, places + 2)


@dataclass(frozen=True, repr=False)
class Audit:
    checked: int
    findings: list[Finding]
    notes: list[str]

    @property
    def wrong(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.doubt]

    @property
    def doubtful(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.doubt]

    @property
    def verdict(self) -> str:
        if not self.findings:
            return f"All {self.checked} cells round to the right value."
        doubtful = f", and {len(self.doubtful)} more may not" if self.doubtful else ""
        return f"{len(self.wrong)} of {self.checked} cells do not round to the right value{doubtful}."

    def render(self, form: str = "text") -> str:
        if not self.findings and form == "text":
            return "\n".join([self.verdict, "", *self.notes]) + "\n"
        return report(form, lambda: [self._sheet(form)], self.as_dict)

    def as_dict(self) -> dict[str, Any]:
        findings = [vars(finding) | {"value": written(finding.value, 15)} for finding in self.findings]
        return {"checked": self.checked, "wrong": len(self.wrong), "findings": findings, "notes": self.notes}

    def _sheet(self, form: str) -> Sheet:
        header = ["line", "row", "column", "printed", "right", "doubt"][
            : 6 if self.doubtful or form == "csv" else 5
        ]
        rows: list[list[Content]] = [
            [Number(str(f.line)), f.row, f.column, Number(f.printed), Number(f.right), f.doubt]
            for f in self.findings
        ]
        return Sheet(self.verdict, header, [row[: len(header)] for row in rows], self.notes)

    def __repr__(self) -> str:
        return self.render().rstrip()

    def _repr_markdown_(self) -> str:
        return self.render("markdown")


def audit(
    path: str | PathLike[str],
    columns: Any = (),
    rows: str | None = None,
    decimals: int | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    **settings: Any,
) -> Audit:
    """Check a CSV file whose first column holds Delta or Delta^2, and whose other columns hold estimators.

    `columns` maps headings to estimators; a heading that is a catalogue name needs no entry. `rows` is
    "Delta" or "Delta2", if the first heading does not say so, or says wrongly. `decimals` is how many were
    printed, for a file that has lost its trailing zeros. The settings are those of `table`.
    """
    parameter = letters_for(settings.get("model"), settings.get("assume", ())).distance
    named = dict(named_estimators(columns))
    printed = PrintedTable.read(path, named, str(parameter), rows, decimals, decimal, encoding)
    request = Request(printed.estimators, **settings)
    if request.delta is not None or request.delta2 is not None:
        raise DataError("an audit takes its rows from the file")
    if len((request := replace(request, delta=0)).levels()) > 1:
        raise DataError("an audit takes one nu and one alpha, and one value of each other name")
    field = request.columns()
    curves = {column.label: column for column in field}
    findings = [f for row in tracked(printed.rows, "Rows") for f in _in_row(row, printed, curves)]
    checked = sum(len(row.cells) for row in printed.rows)
    notes = [*printed.notes, *settings_notes(field)]
    if 2 * len(findings) > checked and _fits_the_other_axis(printed, curves, len(findings)):
        other = _other_axis(printed).key
        notes.insert(0, f"Far more cells agree if the first column holds {other}: try --rows {other}.")
    return Audit(checked, findings, notes)


def _value(curve: Column, delta: Expr, printed: str) -> mpf:
    return curve(delta, max(significant(printed) + SPARE_DIGITS, 15))


def _wrong_at(delta: Expr, row: PrintedRow, curves: Mapping[str, Column]) -> dict[str, mpf]:
    values = {column: _value(curves[column], delta, text) for column, text in row.cells.items()}
    return {column: value for column, value in values.items() if not rounds_to(value, row.cells[column])}


def _in_row(row: PrintedRow, table: PrintedTable, curves: Mapping[str, Column]) -> Iterator[Finding]:
    wrong = _wrong_at(row.place.value, row, curves)
    excused, doubt = _by_rounded_label(row, set(wrong), curves) if wrong else (set(), "")
    for column, text in row.cells.items():
        finding = Finding(row.line, row.place.label, column, text, mpf(0))
        if column in wrong:
            yield replace(finding, value=wrong[column], doubt=doubt if column in excused else "")
        elif (longer := table.with_lost_zeros(column, text)) and not rounds_to(
            value := _value(curves[column], row.place.value, longer), longer
        ):
            yield replace(finding, value=value, doubt=f"wrong if {longer} was printed")


def _by_rounded_label(row: PrintedRow, wrong: set[str], curves: Mapping[str, Column]) -> tuple[set[str], str]:
    """The cells that one value behind a rounded label, such as 0.316, puts right while it spoils no other."""
    spelled = row.place.spelled
    if not re.fullmatch(r"-?\d*\.\d*[1-9]", spelled) or significant(spelled) < _ROUNDED_LABEL_DIGITS:
        return set(), ""
    centre, half = Rational(spelled), Rational(1, 2 * 10 ** len(spelled.partition(".")[2]))

    def delta(share: Expr) -> Expr:
        return sqrt(centre + share * half) if row.place.axis.is_squared else centre + share * half

    best: tuple[set[str], str] = set(), ""
    for column in sorted(wrong):
        low, high = (curves[column](delta(Rational(side)), 15) for side in (-1, 1))
        share = float(2 * (mpf(row.cells[column]) - low) / (high - low) - 1) if high != low else mpmath.nan
        if abs(share) <= 1 + _slack(row.cells[column], low, high):
            exact = Rational(f"{max(min(share, 1), -1):.6f}")
            left = set(_wrong_at(delta(exact), row, curves))
            if left < wrong and len(wrong - left) > len(best[0]):
                best = wrong - left, f"right if the row's {spelled} is itself rounded"
    return best


def _slack(printed: str, low: mpf, high: mpf) -> float:
    """The printed cell's own rounding, in halves of the label's last place."""
    stated = Decimal(printed)
    return (
        float(10 ** mpf(stated.as_tuple().exponent) / abs(high - low))
        if stated.is_finite() and high != low
        else 0
    )


def _other_axis(table: PrintedTable) -> Axis:
    return Axis(table.axis.name, not table.axis.is_squared)


def _fits_the_other_axis(table: PrintedTable, curves: Mapping[str, Column], wrong: int) -> bool:
    if any(row.place.value < 0 for row in table.rows):
        return False
    other = _other_axis(table)
    return (
        2 * sum(len(_wrong_at(Row.at(other, row.place.spelled).value, row, curves)) for row in table.rows)
        < wrong
    )
