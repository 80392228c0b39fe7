"""Tables of efficiency, MSE or bias: the chapter's four, and any others."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from derive.catalogue.tables import TABLES, slip_at
from derive.core.errors import NotationError
from derive.evaluation import checked_digits
from derive.system.progress import tracked
from derive.tables.cells import SPARE_DIGITS, Cell, rounds_to
from derive.tables.chapter import after, chapter_entry
from derive.tables.columns import settings_notes
from derive.tables.layout import Table
from derive.tables.request import Request

_USUAL_ROWS = "0, 0.1, 0.3, 0.5, 1, 2, 5, 10, 15, 20, 25, 30, 40, 50"
_LEAST_DIGITS = 3 + SPARE_DIGITS


def table(subject: Any, digits: int = 15, as_printed: bool = False, **settings: Any) -> Table:
    """The chapter's table with this number, or a table of these estimators and formulas.

    The settings are `delta2` or `delta` (the rows), `nu`, `alpha`, `weight`, `design` (from a fit), `at`,
    `assume`, `model`, `target`, `toward`, and `quantity`: efficiency, mse, bias, or guarantee for the
    extremes of the efficiency at each nu and alpha. With a changed setting there are no printed cells.

    A number in `at` may be a list or a range. The rows run along Delta if that is open, and otherwise along
    the first such name. Any other gives a column for each of its values.

    >>> cell = table("2.4").cell("Delta2=1", "PTE")
    >>> cell.printed, round(float(cell.value), 3), cell.misprint
    ('0.641', 0.812, 'critical-value-over-15')
    """
    digits = checked_digits(digits)
    name, request = chapter_entry(subject, TABLES, "table"), Request(subject, **settings)
    is_chapters = name is not None and _is_plain(request)
    if as_printed and not is_chapters:
        raise NotationError(
            "only one of the chapter's tables, with its own settings, can be shown as printed"
        )
    if name is None:
        return _computed(request, digits)
    book = TABLES[name]
    right = replace(_computed(after(book, request), digits), shows_roots=book.shows_delta)
    if not is_chapters:
        return replace(right, title=f"{right.title}, after Table {name}")
    cells = list(_beside_the_book(name, right.cells))
    if as_printed:
        from derive.tables.slips import committed  # it loads NumPy

        cells = committed(name, after(book, request), cells, max(digits, _LEAST_DIGITS))
    return replace(
        right,
        title=f"{book.title} (the book's Table {name}{', as printed' if as_printed else ''})",
        cells=cells,
        notes=[*right.notes, "The book does not state these settings: they are inferred from its numbers."],
        as_printed=as_printed,
    )


def _is_plain(request: Request) -> bool:
    lists = (request.quantity, request.delta, request.delta2, request.nu, request.alpha, request.weight)
    others = (request.design, request.at, request.assume, request.model, request.target)
    return all(given is None for given in lists) and not any(others) and str(request.toward) == "0"


def _computed(request: Request, digits: int) -> Table:
    working = max(digits, _LEAST_DIGITS)
    if request.quantity == "guarantee":
        from derive.tables.guarantees import guarantee_table  # it loads the searches

        return guarantee_table(request, digits, working)
    rows, columns = request.rows([_USUAL_ROWS]), request.columns()
    cells = [
        Cell(row.label, column.label, column(row.value, working))
        for row in tracked(rows, "Rows")
        for column in columns
    ]
    headings = {column.label: column.heading for column in columns}
    return Table(request.title, cells, settings_notes(columns), digits, rows[0].axis, headings=headings)


def _beside_the_book(name: str, cells: list[Cell]) -> Iterator[Cell]:
    texts = (text for row in TABLES[name].printed.values() for text in row.split())
    for cell, printed in zip(cells, texts, strict=True):
        slip = slip_at(name, cell.row, cell.column)
        misprint = "" if rounds_to(cell.value, printed) else slip.name if slip else "unexplained"
        yield replace(cell, printed=printed, misprint=misprint)
