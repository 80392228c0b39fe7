"""A table of guarantees: the extremes of an efficiency, at each level."""

from collections.abc import Iterator

import mpmath
from mpmath import mpf

from derive.api.compare import efficiencies, whole_range
from derive.api.competitors import Contender
from derive.evaluation import to_digits
from derive.render.sheet import Math
from derive.system.progress import tracked
from derive.tables.cells import Cell
from derive.tables.columns import Column, settings_notes
from derive.tables.layout import Table
from derive.tables.request import Request
from derive.tables.rows import Axis


def guarantee_table(request: Request, digits: int, working: int) -> Table:
    rows, headings = request.by_level(), guarantee_headings(request)
    cells = [
        Cell(row, heading.text, value)
        for row, contender in tracked(rows.items(), "Rows")
        for heading, value in zip(headings, _extremes(contender, working), strict=True)
    ]
    estimators = {each.label: Column.of(each).told_by(request.levels()[0]) for each in rows.values()}
    notes, title = settings_notes([*estimators.values()]), "Greatest and least relative efficiency"
    return Table(title, cells, notes, digits, headings={heading.text: heading for heading in headings})


def guarantee_headings(request: Request) -> tuple[Math, Math, Math]:
    """Of the best efficiency, the worst, and the squared distance at the worst."""
    square = Axis(request.axis.name, is_squared=True)
    place = Math(f"{square.key}_at_min", rf"{square.heading.latex}_{{\min}}")
    return Math("E_max", r"E_{\max}"), Math("E_min", r"E_{\min}"), place


def _extremes(contender: Contender, digits: int) -> Iterator[mpf]:
    worst, best = efficiencies(contender, contender.distance, whole_range([contender]), digits + 2)
    for value in (best.value, worst.value, worst.argument**2):
        yield mpmath.inf if value.is_infinite else to_digits(value, digits)
