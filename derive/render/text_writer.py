"""A derivation for a terminal."""

import textwrap
from collections.abc import Sequence
from itertools import groupby

from sympy import Basic

from derive.render.boxes import Box, lines
from derive.render.escape import one_line
from derive.render.layout import Names
from derive.render.printer import Printer
from derive.render.text import TextPrinter
from derive.render.writer import Equation, Writer

_MARGIN = " " * 6
_TIE = "\0"  # a space at which a sentence does not break


class TextWriter(Writer):
    indent = 4
    cited = "(cited, not checked here)"

    def __init__(self, columns: int) -> None:
        self.columns = max(columns, 40)
        self.width = self.columns - len(_MARGIN) - 1

    def printer(self, names: Names) -> Printer:
        return TextPrinter(names, self.letters)

    def prose(self, words: str) -> str:
        return one_line(words)

    def inline(self, formula: Basic, names: Names) -> str:
        box = TextPrinter(names, self.letters).box(formula)
        return " ".join(line.replace(" ", _TIE) for line in lines(box, self.width / 2, self.width / 2))

    def remark(self, printer: Printer, words: str) -> Box:
        return printer.literal(f"   {words}")

    def display(self, equations: Sequence[Equation], end: str) -> str:
        rows = [row for equation in self.rows(equations) for row in equation]
        start = max(len(row.before) and len(row.before) + 1 for row in rows)
        return "\n".join(f"{_MARGIN}{before:<{start}}{'  ' * depth}{after}" for before, depth, after in rows)

    def heading(self, title: str) -> str:
        title = self._filled(title)
        return f"{title}\n{'-' * max(map(len, title.splitlines() or ['']))}"

    def paragraph(self, name: str, parts: Sequence[str]) -> str:
        hanging = " " * (len(name) + 2) if name[0].isdigit() else ""
        written: list[str] = []
        for is_display, run in groupby([f"{name}.", *filter(None, parts)], lambda x: x.startswith(_MARGIN)):
            words = ("\n" if is_display else " ").join(run)
            margin = "   " if words == "where" else ""
            written.append(words if is_display else margin + self._filled(words, hanging))
        return "\n".join(written)

    def working(self, blocks: Sequence[tuple[str, Sequence[str]]]) -> str:
        return "\n\n".join(self.paragraph(*block) for block in blocks)

    def result(self, label: str, parts: Sequence[str]) -> str:
        return self.paragraph(f"Result ({label})" if label else "Result", parts)

    def _filled(self, words: str, hanging: str = "") -> str:
        filled = textwrap.fill(
            words, self.columns, subsequent_indent=hanging, break_long_words=False, break_on_hyphens=False
        )
        return filled.replace(_TIE, " ")
