"""Plots of efficiency, MSE or bias: the chapter's four figures, and any others."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from derive.algebra.pieces.domains import spans
from derive.api.compare import whole_range
from derive.api.competitors import Contender
from derive.catalogue.tables import FIGURES
from derive.core.errors import AssumptionError, NotationError
from derive.core.vocabulary import Delta
from derive.optima.formula import formula
from derive.optima.grid import grid
from derive.system.files import write_files
from derive.system.progress import tracked
from derive.tables.cells import Curve
from derive.tables.curves import QUANTITIES, Request, chapter_entry, settings_notes
from derive.tables.drawing import Line, Picture, image_format

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_POINTS = 401
_USUAL_REACH = 6.0


def plot(
    subject: Any,
    output: str | PathLike[str] | None = None,
    title: str | None = None,
    log: bool | None = None,
    **settings: Any,
) -> Figure:
    """The chapter's figure with this number, or a plot of these estimators, as a Matplotlib figure.

    It is also written to `output`, if that names a PNG, SVG or PDF file. The settings are those of `table`;
    `delta` or `delta2` gives the two ends of the range. An efficiency has a logarithmic axis unless `log` is
    False.

    >>> plot(["lse", "lasso(lam=1)"], delta="0, 5").axes[0].get_ylabel()
    'Relative efficiency'
    """
    form = None if output is None else image_format(Path(output))
    drawn = picture(subject, title, log, **settings)
    if output is not None and form is not None:
        write_files({Path(output): drawn.image(form)})
    return drawn.figure()


def picture(subject: Any, title: str | None = None, log: bool | None = None, **settings: Any) -> Picture:
    name, request = chapter_entry(subject, FIGURES, "figure"), Request(subject, **settings)
    quantity = request.quantity or "efficiency"
    is_squared = request.delta2 is not None
    if name is not None:
        book = FIGURES[name]
        is_squared |= request.delta is None and not book.shows_delta
        title = book.title if title is None and quantity == book.quantity else title
        request = request.over(book)
    columns = request.columns()
    low, high = _range(request, columns)
    lines = [_line(request, column, low, high) for column in tracked(columns, "Curves")]
    caption, is_log = " ".join(settings_notes(columns)), quantity == "efficiency" if log is None else log
    return Picture(title or "", QUANTITIES[quantity], caption, lines, is_squared, is_log)


def _range(request: Request, columns: list[Contender]) -> tuple[float, float]:
    if request.delta is None and request.delta2 is None:
        allowed = spans(Delta, whole_range(columns))
        low, high = float(allowed[0].low), float(allowed[-1].high)
        low = low if np.isfinite(low) else min(high, 0) - _USUAL_REACH
        return low, high if np.isfinite(high) else max(low, 0) + _USUAL_REACH
    ends = [float(row.delta) for row in request.rows([])]
    if not 0 < max(ends) - min(ends) < np.inf:
        raise NotationError('a plot needs a finite range with two ends, such as "0, 10"')
    return min(ends), max(ends)


def _line(request: Request, column: Contender, low: float, high: float) -> Line:
    expr = request.formula(column)
    if not any(start <= low and high <= stop for _, start, stop in spans(Delta, column.scope)):
        raise AssumptionError(f"the range of the plot is outside what {column.label} assumes of Delta")
    curve = formula(expr, (Delta,))
    steps = np.linspace(low, high, _POINTS)
    # The search's own grid finds what is too narrow for even steps.
    finer = grid(curve, low, high, (), 0) if high - low > 40 else steps
    x = np.union1d(np.union1d(steps, finer), [0.0] if low < 0 < high else [])
    y = np.array(curve.floats(x, ()))
    exact = Curve(expr, column)
    for i in np.flatnonzero(np.isnan(y)):
        y[i] = float(exact(x[i].item(), 8))
    return Line(column.label, x, y)
