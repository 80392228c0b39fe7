"""Plots of efficiency, MSE or bias: the chapter's four figures, and any others."""

from __future__ import annotations

from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from sympy import Rational

from derive.algebra.pieces.domains import spans
from derive.api.compare import whole_range
from derive.catalogue.tables import FIGURES
from derive.core.errors import AssumptionError, NotationError
from derive.core.scope import Scope
from derive.optima.formula import formula
from derive.optima.grid import grid
from derive.render.sheet import pieces_of
from derive.system.files import write_files
from derive.system.progress import tracked
from derive.tables.chapter import after, chapter_entry
from derive.tables.columns import Column, settings_notes
from derive.tables.drawing import Line, Picture, image_format
from derive.tables.request import QUANTITIES, Request

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_POINTS = 401
_USUAL_REACH = 6.0


def plot(
    subject: Any,
    output: str | PathLike[str] | None = None,
    title: str | None = None,
    log: bool | None = None,
    notes: bool = True,
    **settings: Any,
) -> Figure:
    """The chapter's figure with this number, or a plot of estimators and formulas, as a Matplotlib figure.

    It is also written to `output`, if that names a PNG, SVG or PDF file. The settings are those of `table`;
    the least and the greatest of its rows are the ends of the range. An efficiency has a logarithmic axis
    unless `log` is False. `notes` is the footnote that gives the settings.

    >>> plot(["lse", "lasso(lam=1)"], delta="0, 5").axes[0].get_ylabel()
    'Relative efficiency'
    """
    form = None if output is None else image_format(Path(output))
    drawn = picture(subject, title, log, notes, **settings)
    if output is not None and form is not None:
        write_files({Path(output): drawn.image(form)})
    return drawn.figure()


def picture(
    subject: Any, title: str | None = None, log: bool | None = None, notes: bool = True, **settings: Any
) -> Picture:
    name, request = chapter_entry(subject, FIGURES, "figure"), Request(subject, **settings)
    is_squared = request.delta2 is not None
    if name is not None:
        book = FIGURES[name]
        title = book.title if title is None and (request.quantity or "efficiency") == book.quantity else title
        is_squared |= request.delta is None and not book.shows_delta
        request = after(book, request)
        is_squared &= request.delta2 is not None
    columns = request.columns()
    low, high = _range(request, columns)
    lines = [_line(column, low, high) for column in tracked(columns, "Curves")]
    caption = [x for note in settings_notes(columns) for x in (*pieces_of(note), " ")] if notes else []
    is_log = request.title == QUANTITIES["efficiency"] if log is None else log
    return Picture(title or "", request.title, request.axis.name, caption, lines, is_squared, is_log)


def _range(request: Request, columns: list[Column]) -> tuple[float, float]:
    if request.span is None:
        scope = Scope().assuming(*(condition for column in columns for condition in column.scope.conditions))
        contenders = [column.contender for column in columns if column.contender]
        allowed = spans(request.axis, whole_range(contenders) if len(contenders) == len(columns) else scope)
        low, high = float(allowed[0].low), float(allowed[-1].high)
        low = low if np.isfinite(low) else min(high, 0) - _USUAL_REACH
        return low, high if np.isfinite(high) else max(low, 0) + _USUAL_REACH
    ends = [float(row.value) for row in request.rows([])]
    if not 0 < max(ends) - min(ends) < np.inf:
        raise NotationError('a plot needs a finite range with two ends, such as "0, 10"')
    return min(ends), max(ends)


def _line(column: Column, low: float, high: float) -> Line:
    axis = column.axis
    if not any(span.low <= low and high <= span.high for span in spans(axis, column.scope)):
        raise AssumptionError(f"the range of the plot is outside what {column.label} assumes of {axis}")
    curve = formula(column.formula, (axis,))
    x = np.union1d(np.linspace(low, high, _POINTS), [0.0] if low < 0 < high else [])
    if axis in column.scope.setting.counts:
        x = np.unique(np.clip(x.round(), np.ceil(low), np.floor(high)))
    elif high - low > 40:  # the search's own grid finds what is too narrow for even steps
        x = np.union1d(x, grid(curve, low, high, (), 0))
    y = np.array(np.broadcast_to(curve.floats(x, ()), x.shape))
    for i in np.flatnonzero(np.isnan(y)):
        with suppress(AssumptionError):  # an end that the assumptions leave out, as k > 0 does 0
            y[i] = float(column(Rational(x[i].item()), 8))
    return Line(column.heading, x, y)
