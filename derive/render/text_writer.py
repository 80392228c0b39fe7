"""A derivation for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from sympy import Basic, Piecewise

from derive.render.boxes import Box, lines, row
from derive.render.escape import one_line
from derive.render.outline import RESULT
from derive.render.printer import Printer
from derive.render.text import TextPrinter
from derive.render.writer import Equation, Names, Writer

_MARGIN = " " * 6
_TIE = "\0"  # a space at which a sentence does not break


class TextWriter(Writer):
    indent = 4

    def __init__(self, columns: int) -> None:
        self.columns = max(columns, 40)
        self.width = self.columns - len(_MARGIN) - 1

    def printer(self, names: Names) -> Printer:
        return TextPrinter(names)

    def prose(self, words: str) -> str:
        return one_line(words)

    def inline(self, formula: Basic, names: Names) -> str:
        box = TextPrinter(names).box(formula)
        return " ".join(line.replace(" ", _TIE) for line in lines(box, self.width / 2, self.width / 2))

    def remark(self, printer: Printer, words: str) -> Box:
        return printer.literal(f"   {words}")

    def shows_cases(self, piecewise: Piecewise, left: Box, names: Names) -> bool:
        return False

    def display(self, equations: Sequence[Equation], end: str) -> str:
        return "\n".join(_MARGIN + line for equation in equations for line in self._lines(equation))

    def _lines(self, equation: Equation) -> Iterator[str]:
        left, rest = equation
        if left.width > self.width / 4:
            first, *later = lines(row((left, rest.breakable(0))), self.width, self.width - self.indent)
            margin = self.indent
        else:
            first, *later = self.broken(equation, left.width)
            first, margin = f"{left} {first}".strip(), int(left.width) + 3
        yield first
        yield from (" " * int(margin) + line for line in later)

    def heading(self, title: str) -> str:
        title = self._filled(title)
        return f"{title}\n{'-' * max(map(len, title.splitlines() or ['']))}"

    def paragraph(self, label: str, content: str) -> str:
        return self._filled(f"{label}. {content}")

    def steps(self, items: Sequence[tuple[str, list[str]]]) -> str:
        return "\n\n".join(self._step(label, *content) for label, content in items)

    def _step(self, label: str, reason: str, *displays: str) -> str:
        hanging = "" if label == RESULT else " " * (len(label) + 2)
        later = (part if part.startswith(_MARGIN) else f"   {part}" for part in displays)
        return "\n".join((self._filled(f"{label}. {reason}", hanging), *later))

    def _filled(self, words: str, hanging: str = "") -> str:
        filled = textwrap.fill(
            words, self.columns, subsequent_indent=hanging, break_long_words=False, break_on_hyphens=False
        )
        return filled.replace(_TIE, " ")
