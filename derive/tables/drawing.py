"""Curves as a figure that stays legible in greyscale, and shows where a curve is infinite."""

from __future__ import annotations

import io
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.mathtext import MathTextParser
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from derive.core.errors import DataError, NotationError
from derive.render.escape import without_packages
from derive.render.sheet import Math
from derive.tables.rows import Axis

# What would make two runs differ, by format.
_NO_DATE: dict[str, dict[str, None]] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}

# The three cycles have lengths without a common factor, so that no two curves look alike even without colour.
_COLOURS = ("#000000", "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#B07A00", "#56A0D9")
_DASHES = ("-", (0, (5, 2)), (0, (1, 1.4)), (0, (6, 1.5, 1, 1.5)), (0, (2.5, 1.2)))
_SURELY_SET = re.compile(
    r"([A-Za-z0-9=+\-/(),.{}^_ ]|\\[ ,]|\\(text|mathit|sqrt|frac|log|sim"
    r"|pi|chi|alpha|lambda|nu|Delta)(?![A-Za-z]))+"
)
_MARKERS = ("", "o", "s", "^", "D", "v", "P", "X")

_MARKER_GAP = 0.13
_HEADROOM = 1.6
_LEAST_TOP = 8.0
_FOOTNOTE_COLUMNS = 140


class Line(NamedTuple):
    label: Math | str
    place: np.ndarray
    height: np.ndarray

    @property
    def poles(self) -> np.ndarray:
        return self.place[np.isposinf(self.height)]


def image_format(path: Path) -> str:
    if (form := path.suffix.lower()[1:]) not in _NO_DATE:
        raise DataError(f"cannot tell the format from {path.name!r}: end the name in .png, .svg or .pdf")
    return form


@dataclass(frozen=True)
class Picture:
    """If `squared`, the axis is still even in the parameter but is marked in its square."""

    title: str
    quantity: str
    axis: str
    caption: list[Math | str]
    lines: list[Line]
    squared: bool
    log: bool

    def image(self, form: str) -> bytes:
        out = io.BytesIO()
        with matplotlib.rc_context({"svg.hashsalt": "derive", "pdf.fonttype": 42}):
            self.figure().savefig(out, format=form, dpi=200, metadata=_NO_DATE[form])
        return out.getvalue()

    def figure(self) -> Figure:
        figure = Figure(figsize=(8.4, 4.8), layout="constrained")
        axes = figure.subplots()
        handles = [self._draw(axes, line, place) for place, line in enumerate(self.lines)]
        self._scale_place(axes)
        self._scale_height(axes)
        labels = [_legend(line.label) + self._pole_note(line) for line in self.lines]
        beside: dict[str, Any] = {
            "loc": "upper left",
            "bbox_to_anchor": (1, 1),
            "ncols": 1 + (len(labels) - 1) // 16,
        }
        axes.legend(handles, labels, handlelength=3.5, fontsize="small", frameon=False, **beside)
        axes.grid(color="0.9", linewidth=0.6)
        axes.set_title(_as_text(textwrap.fill(self.title, 80)), fontsize="medium")
        if self.caption:
            figure.supxlabel(_footnote(self.caption), fontsize="x-small", x=0.01, ha="left")
        return figure

    def _draw(self, axes: Axes, line: Line, place: int) -> Line2D:
        (drawn,) = axes.plot(
            line.place,
            line.height,
            color=_COLOURS[place % len(_COLOURS)],
            linestyle=_DASHES[place % len(_DASHES)],
            linewidth=1.4,
            marker=_MARKERS[place % len(_MARKERS)],
            markerfacecolor="white",
            markersize=4.5,
            markevery=(0.02 + _MARKER_GAP * place / len(self.lines), _MARKER_GAP),
        )
        return drawn

    def _pole_note(self, line: Line) -> str:
        if not len(line.poles):
            return ""
        name, place = Axis(self.axis, self.squared).heading.latex, line.poles[0] ** (2 if self.squared else 1)
        return rf" ($\infty$ at ${name} = {place:g}$)"

    def _scale_place(self, axes: Axes) -> None:
        low, high = self.lines[0].place[[0, -1]]
        axes.set_xlim(low, high)
        label = _legend(Axis(self.axis, self.squared).heading)
        axes.set_xlabel(f"{label} (square-root scale)" if self.squared else label)
        if self.squared:
            ticks = _round_squares(low, high)
            axes.set_xticks(np.sqrt(ticks), [f"{tick:g}" for tick in ticks])

    def _scale_height(self, axes: Axes) -> None:
        axes.set_ylabel(self.quantity)
        heights = np.concatenate([line.height[np.isfinite(line.height)] for line in self.lines])
        if self.log:
            if heights.min() < 0 or heights.max() == 0:
                raise NotationError(
                    f"a logarithmic axis cannot show this {self.quantity.lower()}, which is not positive"
                )
            axes.set_yscale("log", nonpositive="mask")
        bottom, top = axes.get_ylim()
        if any(len(line.poles) for line in self.lines):
            bounded = [line.height.max() for line in self.lines if not len(line.poles)]
            top = max(_LEAST_TOP, _HEADROOM * max(bounded, default=0))
            bottom = heights[heights > 0].min() / 1.15 if self.log else 0
            axes.set_ylim(bottom, top)
        if self.log:
            span = np.log10(top / bottom)
            steps = (1,) if span > 4 else (1, 2, 5) if span > 0.9 else None
            axes.yaxis.set_major_locator(
                LogLocator(subs=steps) if steps else MaxNLocator(7, steps=[1, 2, 5, 10])
            )
            axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
            axes.yaxis.set_minor_formatter(NullFormatter())


def _round_squares(low: float, high: float) -> list[float]:
    """Round squares that keep clear of each other on an axis that is even in their roots."""
    if 3 * low >= high:
        return [tick for tick in MaxNLocator(7).tick_values(low**2, high**2) if low**2 <= tick <= high**2]
    decades = 10.0 ** (np.floor(np.log10(high**2)) - np.arange(4))
    ticks: list[float] = []
    for tick in (0, *np.outer([1, 5, 2, 3, 4], decades).flat):
        is_clear = all(abs(tick**0.5 - other**0.5) > (high - low) / 20 for other in ticks)
        if is_clear and low**2 <= tick * (1 + 1e-9) and tick * (1 - 1e-9) <= high**2:
            ticks.append(tick)
    return sorted(ticks)


def _legend(label: Math | str) -> str:
    """Matplotlib knows a part of LaTeX, and what it cannot set stays text."""
    if isinstance(label, str):
        return _as_text(textwrap.fill(label, 32))
    markup = re.sub(r"\\[bB]igg?[lr]", "", without_packages(label.latex))
    markup = markup.replace(r"\dots", r"\ldots")
    markup = re.sub(r"\\(le|ge|ne)\b", r"\\\1q", markup)
    try:
        if not _SURELY_SET.fullmatch(markup):  # a trial takes as long as the drawing
            MathTextParser("path").parse(f"${markup}$")
    except ValueError:
        return _legend(label.text)
    return f"${markup}$"


def _footnote(pieces: list[Math | str]) -> str:
    """In lines that break between words, and never inside a formula."""
    lines, used = [""], 0
    for piece in pieces:
        for word in [piece] if isinstance(piece, Math) else re.findall(r"\S+\s*|\s+", piece):
            width = len(word.text if isinstance(word, Math) else word)
            if used + width > _FOOTNOTE_COLUMNS and lines[-1].endswith(" "):
                lines, used = [*lines, ""], 0
            lines[-1] += _legend(word) if isinstance(word, Math) else _as_text(word)
            used += width
    return "\n".join(line.strip() for line in lines)


def _as_text(text: str) -> str:
    return text.replace("$", r"\$")
