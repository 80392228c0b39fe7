"""A derivation in LaTeX, and in Markdown with LaTeX for its mathematics."""

from collections.abc import Sequence

from sympy import Basic

from derive.render.boxes import Box, lines, row, solid
from derive.render.escape import escape, escape_markdown, for_github
from derive.render.latex import LatexPrinter, with_unary_minus
from derive.render.outline import Outline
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
        return LatexPrinter(names, self.letters, room=self.width - 2 * self.indent - 25)

    def inline(self, formula: Basic, names: Names) -> str:
        box = LatexPrinter(names, self.letters, room=_LONGEST_INLINE, flat=True).box(formula)
        parts = lines(box, _LONGEST_INLINE, _LONGEST_INLINE)
        return "$" + r" \allowbreak ".join(part.removeprefix(r"\times ") for part in parts) + "$"

    def remark(self, printer: Printer, words: str) -> Box:
        return solid(rf" \quad \text{{{words} }}", 14 + 4.6 * len(words))

    def aligned(self, equations: Sequence[Equation], end: str) -> str:
        """The body of a display, one line of source to a row."""
        groups = self.rows(equations)
        if len(groups) == len(groups[0]) == 1:
            return _finished(str(row(equations[0])), end)
        indents = ("", r"\quad ", r"\qquad ")
        bodies = (
            " \\\\\n".join(f"{before} &{indents[depth]}{after}".lstrip() for before, depth, after in rows)
            for rows in groups
        )
        return _finished(", \\\\\n".join(bodies), end)


def _finished(body: str, end: str) -> str:
    """The sentence's punctuation goes inside the last row of cases."""
    closing = r" \end{cases}" if body.endswith(r" \end{cases}") else ""
    return with_unary_minus(body.removesuffix(closing) + end + closing)


class LatexWriter(MathWriter):
    def prose(self, words: str) -> str:
        return escape(words)

    def display(self, equations: Sequence[Equation], end: str) -> str:
        body = self.aligned(equations, end)
        return f"\\begin{{align*}}\n{body}\n\\end{{align*}}" if "\n" in body else rf"\[ {body} \]"

    def write(self, outline: Outline) -> str:
        opening = r"\begingroup\allowdisplaybreaks[1]\emergencystretch=10em"
        return "\n".join((opening, super().write(outline), r"\par\endgroup"))

    def heading(self, title: str) -> str:
        return rf"\subsection*{{\boldmath\raggedright {title}}}"

    def paragraph(self, label: str, parts: Sequence[str]) -> str:
        return rf"\smallskip\noindent\textbf{{{label}.}} " + "\n".join(parts)

    def numbered(self, items: Sequence[tuple[str, Sequence[str]]]) -> str:
        entries = (rf"\item[{label}.] " + "\n".join(parts) for label, parts in items)
        return "\n".join((r"\begin{enumerate}", *entries, r"\end{enumerate}"))


class MarkdownWriter(MathWriter):
    def prose(self, words: str) -> str:
        return escape_markdown(words)

    def inline(self, formula: Basic, names: Names) -> str:
        return f"${for_github(str(LatexPrinter(names, self.letters, flat=True).box(formula)).strip())}$"

    def display(self, equations: Sequence[Equation], end: str) -> str:
        body = for_github(self.aligned(equations, end))
        return f"$$\n\\begin{{aligned}}\n{body}\n\\end{{aligned}}\n$$" if "\n" in body else f"$$\n{body}\n$$"

    def heading(self, title: str) -> str:
        return f"## {title}"

    def paragraph(self, label: str, parts: Sequence[str]) -> str:
        return f"**{label}.** " + "\n\n".join(parts)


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
