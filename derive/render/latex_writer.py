"""A derivation in LaTeX, and in Markdown with LaTeX for its mathematics."""

from collections.abc import Iterator, Sequence

from sympy import Basic, Piecewise

from derive.render.boxes import Box, lines, row, solid
from derive.render.escape import escape, escape_markdown
from derive.render.latex import LatexPrinter
from derive.render.outline import RESULT, Outline
from derive.render.printer import Printer
from derive.render.writer import Equation, Names, Writer

# Points at 10 pt. A fragment fits LaTeX's plain article, which is narrower than most journals' pages.
FRAGMENT_WIDTH, PAGE_WIDTH = 345, 440
_LIST_MARGIN = 25
_LONGEST_INLINE = 120


class MathWriter(Writer):
    indent = 24

    def __init__(self, width: float) -> None:
        self.width = width - _LIST_MARGIN - 5

    def printer(self, names: Names) -> LatexPrinter:
        return LatexPrinter(names, room=self.width - 2 * self.indent - 25)

    def inline(self, formula: Basic, names: Names) -> str:
        box = LatexPrinter(names, room=_LONGEST_INLINE, flat=True).box(formula)
        parts = lines(box, _LONGEST_INLINE, _LONGEST_INLINE)
        return "$" + r" \allowbreak ".join(part.removeprefix(r"\times ") for part in parts) + "$"

    def remark(self, printer: Printer, words: str) -> Box:
        return solid(rf" \quad \text{{{words} }}", 14 + 4.6 * len(words))

    def shows_cases(self, piecewise: Piecewise, left: Box, names: Names) -> bool:
        return str(self.printer(names).box(piecewise)).startswith(r"\begin{cases}")

    def rows(self, equations: Sequence[Equation], end: str) -> list[str]:
        """Rows aligned at the relations if all fits beside the left sides, or else flush left."""
        start = max(equation.left.width for equation in equations)
        widest = max(chunk.width for equation in equations for chunk in equation.rest.chunks)
        one_line = all(start + equation.rest.width <= self.width for equation in equations)
        beside = one_line or (start < self.width / 4 and start + widest + self.indent < self.width)
        rows: list[str] = []
        for number, equation in enumerate(equations, 1):
            rows += self._beside(equation, start) if beside else self._below(equation)
            rows[-1] += end if number == len(equations) else ","
        return rows

    def _beside(self, equation: Equation, start: float) -> Iterator[str]:
        first, *later = self.broken(equation, start)
        yield f"{equation.left} &{first}"
        yield from (rf"&\quad {line}" for line in later)

    def _below(self, equation: Equation) -> Iterator[str]:
        left, rest = equation
        if left.width + rest.width <= self.width:
            yield f"&{left}{rest}"
            return
        first, *later = lines(left, self.width, self.width - self.indent)
        right, *more = self.broken(equation, 10)
        yield f"&{first}"
        yield from (rf"&\qquad {line}" for line in later)
        yield rf"&\quad {right}"
        yield from (rf"&\qquad {line}" for line in more)


class LatexWriter(MathWriter):
    def prose(self, words: str) -> str:
        return escape(words)

    def display(self, equations: Sequence[Equation], end: str) -> str:
        rows = self.rows(equations, end)
        if len(rows) == 1:
            return rf"\[ {row(equations[0])}{end} \]"
        return "\\begin{align*}\n" + " \\\\\n".join(rows) + "\n\\end{align*}"

    def write(self, outline: Outline) -> str:
        opening = r"\begingroup\allowdisplaybreaks\emergencystretch=10em"
        return "\n".join((opening, super().write(outline), r"\par\endgroup"))

    def heading(self, title: str) -> str:
        return rf"\subsection*{{\boldmath\raggedright {title}}}"

    def paragraph(self, label: str, content: str) -> str:
        return rf"\smallskip\noindent\textbf{{{label}.}} {content}"

    def steps(self, items: Sequence[tuple[str, list[str]]]) -> str:
        numbered = [rf"\item[{label}.] " + "\n".join(parts) for label, parts in items if label != RESULT]
        listed = ["\n".join((r"\begin{enumerate}", *numbered, r"\end{enumerate}"))] if numbered else []
        result = [self.paragraph(label, "\n".join(parts)) for label, parts in items if label == RESULT]
        return "\n\n".join(listed + result)


class MarkdownWriter(MathWriter):
    def prose(self, words: str) -> str:
        return escape_markdown(words)

    def inline(self, formula: Basic, names: Names) -> str:
        return f"${str(LatexPrinter(names, flat=True).box(formula)).strip()}$"

    def display(self, equations: Sequence[Equation], end: str) -> str:
        rows = self.rows(equations, end)
        if len(rows) == 1:
            return f"$$\n{row(equations[0])}{end}\n$$"
        return "$$\n\\begin{aligned}\n" + " \\\\\n".join(rows) + "\n\\end{aligned}\n$$"

    def heading(self, title: str) -> str:
        return f"## {title}"

    def paragraph(self, label: str, content: str) -> str:
        return f"**{label}.** {content}"

    def steps(self, items: Sequence[tuple[str, list[str]]]) -> str:
        return "\n\n".join(self.paragraph(label, "\n\n".join(parts)) for label, parts in items)


def page(body: str, title: str | None = None) -> str:
    """A document that compiles by itself, with packages that every TeX installation has."""
    preamble = [
        r"\documentclass[a4paper]{article}",
        r"\usepackage{amsmath,amssymb}",
        rf"\usepackage[textwidth={PAGE_WIDTH}pt,vmargin=2.5cm]{{geometry}}",
        r"\begin{document}",
    ]
    if title is not None:
        preamble.append(rf"\begin{{center}}\Large\bfseries\boldmath {escape(title)}\end{{center}}")
    return "\n".join((*preamble, "", body, "", r"\end{document}"))
