"""A grid of text and numbers as plain text, CSV, Markdown or a booktabs table. Text stays text in each."""

from __future__ import annotations

import csv
import io
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from derive.core.errors import DataError
from derive.render.escape import escape, escape_markdown, one_line, without_packages
from derive.render.github import for_github, set_apart

_WIDTH = 100
_ROWS_ON_A_PAGE = 36
_STARTS_A_FORMULA = ("=", "+", "-", "@")


class Number(NamedTuple):
    """A number that we wrote, and perhaps a `remark` in brackets beside it."""

    text: str
    remark: str = ""


class Math(NamedTuple):
    """A heading or a label that has a form of its own in LaTeX."""

    text: str
    latex: str


class Note(str):
    """A footnote that has a form for a paper too: `pieces` of prose and mathematics."""

    pieces: Sequence[str | Math]

    @classmethod
    def of(cls, plain: str, pieces: Sequence[str | Math]) -> Note:
        note = cls(plain)
        note.pieces = pieces
        return note


def pieces_of(note: str) -> Sequence[str | Math]:
    return note.pieces if isinstance(note, Note) else [note]


Content = str | Number | Math


@dataclass(frozen=True)
class Sheet:
    title: str
    header: Sequence[Content]
    rows: Sequence[Sequence[Content]]
    notes: Sequence[str] = ()

    def render(self, form: str = "text") -> str:
        """CSV holds the grid alone."""
        writers = {"text": self._text, "csv": self._csv, "markdown": self._markdown, "latex": self._latex}
        if form not in writers:
            raise DataError(f"there is no format {form!r}: choose from {', '.join(writers)}")
        return writers[form]()

    def _columns(self) -> list[tuple[bool, list[Content]]]:
        """Whether each is set flush right, and its entries from the heading down. Remarks get a column."""
        columns: list[tuple[bool, list[Content]]] = []
        for entries in zip(self.header, *self.rows, strict=True):
            columns.append((_is_numeric(entries), list(entries)))
            if any(remarks := [_remark(entry) for entry in entries]):
                columns.append((False, list(remarks)))
        return columns

    def _text(self) -> str:
        padded = []
        for flush_right, entries in self._columns():
            texts = [one_line(_plain(entry)) for entry in entries]
            width, gap = max(map(len, texts)), "  " if texts[0] else " "
            padded.append([gap + (text.rjust(width) if flush_right else text.ljust(width)) for text in texts])
        header, *rows = (
            "".join(row)[2 if _plain(self.header[0]) else 1 :] for row in zip(*padded, strict=True)
        )
        grid = "\n".join(line.rstrip() for line in (header, "-" * len(header), *rows))
        notes = "\n".join(
            textwrap.fill(one_line(note), _WIDTH, subsequent_indent="  ") for note in self.notes
        )
        return "\n\n".join(filter(None, (one_line(self.title), grid, notes))) + "\n"

    def _csv(self) -> str:
        out = io.StringIO()
        rows = ([_for_spreadsheet(entry) for entry in row] for row in (self.header, *self.rows))
        csv.writer(out, lineterminator="\n").writerows(rows)
        return out.getvalue()

    def _markdown(self) -> str:
        rules = [
            "--:" if _is_numeric(column) else ":--" for column in zip(self.header, *self.rows, strict=True)
        ]
        header, *rows = (list(map(_for_markdown, row)) for row in (self.header, *self.rows))
        grid = "\n".join(f"| {' | '.join(row)} |" for row in (header, rules, *rows))
        notes = (set_apart("".join(map(_for_markdown, pieces_of(note)))) for note in self.notes)
        title = self.title and f"**{escape_markdown(self.title)}**"
        return "\n\n".join(filter(None, (title, grid, *notes))) + "\n"

    def _latex(self) -> str:
        columns = self._columns()
        layout = "".join("r" if right else "l" if entries[0] else "@{\\,}l" for right, entries in columns)
        # The braces keep a row that starts with [ or * from being read as an argument of the line break.
        header, *rows = (
            re.sub(r"^(?=[\[*])", "{}", " & ".join(map(_for_latex, row))) + r" \\"
            for row in zip(*(entries for _, entries in columns), strict=True)
        )
        caption = [rf"\caption{{{escape(self.title)}}}"] if self.title else []
        words = " ".join("".join(map(_for_latex, pieces_of(note))) for note in self.notes)
        notes = [rf"\par\smallskip{{\footnotesize {words}\par}}"] if words else []
        head, body = [r"\toprule", header, r"\midrule"], [*rows, r"\bottomrule"]
        if len(rows) > _ROWS_ON_A_PAGE:
            opening = [r"% Needs \usepackage{booktabs,longtable}", rf"\begin{{longtable}}{{{layout}}}"]
            first = [*(rf"{line} \\" for line in caption), *head, r"\endfirsthead"]
            return "\n".join([*opening, *first, *head, r"\endhead", *body, r"\end{longtable}", *notes, ""])
        opening = [
            r"% Needs \usepackage{booktabs}",
            r"\begin{table}",
            r"\centering\small",
            *(rf"{line}\smallskip" for line in caption),
        ]
        grid = [rf"\begin{{tabular}}{{{layout}}}", *head, *body, r"\end{tabular}"]
        return "\n".join([*opening, *grid, *notes, r"\end{table}", ""])


def _is_numeric(column: Sequence[Content]) -> bool:
    return any(isinstance(entry, Number) for entry in column)


def _plain(entry: Content) -> str:
    return entry if isinstance(entry, str) else entry.text


def _remark(entry: Content) -> str:
    return f"[{entry.remark}]" if isinstance(entry, Number) and entry.remark else ""


def _for_spreadsheet(entry: Content) -> str:
    text = one_line(_plain(entry))
    is_safe = isinstance(entry, Number) and text != "-inf"
    return f"'{text}" if not is_safe and text.lstrip().startswith(_STARTS_A_FORMULA) else text


def _for_markdown(entry: Content) -> str:
    if isinstance(entry, Math):
        return f"${for_github(entry.latex)}$"
    if isinstance(entry, Number) and entry.text.endswith("inf"):
        return f"{entry.text.replace('inf', '∞')} {escape_markdown(_remark(entry))}".strip()
    return escape_markdown(entry if isinstance(entry, str) else f"{entry.text} {_remark(entry)}".strip())


def _for_latex(entry: Content) -> str:
    if isinstance(entry, str):
        return escape(entry)
    if isinstance(entry, Math):
        return f"${without_packages(entry.latex)}$".replace(r"\text{", r"\mbox{")
    markup = re.sub(r"e\+?(-?)0*(\d+)$", r" \\times 10^{\1\2}", entry.text).replace("inf", r"\infty")
    return f"${markup}$" if markup else ""
