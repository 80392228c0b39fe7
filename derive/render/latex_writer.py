"""A derivation in LaTeX, and in Markdown with LaTeX for its mathematics."""

import re
from collections.abc import Sequence
from itertools import groupby

from sympy import Basic

from derive.core.steps import Sentence
from derive.render.boxes import Box, lines, row, solid
from derive.render.escape import escape, escape_markdown
from derive.render.github import for_github, set_apart
from derive.render.latex import with_unary_minus
from derive.render.layout import Names
from derive.render.outline import Outline
from derive.render.paper import PaperPrinter
from derive.render.printer import Printer
from derive.render.writer import Equation, Writer

# Points at 10 pt. A fragment fits LaTeX's plain article, which is narrower than most journals' pages.
FRAGMENT_WIDTH, PAGE_WIDTH = 345, 440
_ROOM_FOR_A_NUMBER = 32
_LONGEST_INLINE = 120
_INDENTS = ("", r"\quad ", r"\qquad ")


class MathWriter(Writer):
    indent = 24
    cited = "(cited without proof)"

    def __init__(self, width: float) -> None:
        self.width = width - _ROOM_FOR_A_NUMBER

    def printer(self, names: Names) -> Printer:
        return PaperPrinter(names, self.letters, room=self.width - 2 * self.indent - 25)

    def sentence(self, sentence: Sentence, names: Names) -> str:
        """Two formulas with an equals sign between them are one."""
        return re.sub(r"(?<!\\)\$ = \$", " = ", super().sentence(sentence, names))

    def remark(self, printer: Printer, words: str) -> Box:
        return solid(rf" \quad \text{{{words} }}", 14 + 4.6 * len(words))

    def aligned(self, equations: Sequence[Equation], end: str) -> list[tuple[str, str]]:
        """The rows of a display, each with the label of the equation that it ends, if any."""
        groups = self.rows(equations)
        if len(groups) == len(groups[0]) == 1:
            return [(_finished(str(row(equations[0][:2])), end), equations[0].label)]
        written = []
        for place, (equation, rows) in enumerate(zip(equations, groups, strict=True), 1):
            *above, last = (f"{before} &{_INDENTS[depth]}{after}".lstrip() for before, depth, after in rows)
            written += [(with_unary_minus(line), "") for line in above]
            mark = end if place == len(groups) else "" if equation.runs_on else ","
            written.append((_finished(last, mark), equation.label))
        return written


def _finished(body: str, end: str) -> str:
    """The sentence's punctuation goes inside the last row of cases."""
    body = body.removesuffix(" }") + "}" if body.endswith("otherwise }") else body
    closing = r" \end{cases}" if body.endswith(r" \end{cases}") else ""
    return with_unary_minus(body.removesuffix(closing) + end + closing)


class LatexWriter(MathWriter):
    """`prefix` starts the name of each label."""

    def __init__(self, width: float, prefix: str) -> None:
        super().__init__(width)
        self.prefix = prefix

    def prose(self, words: str) -> str:
        return escape(words)

    def inline(self, formula: Basic, names: Names) -> str:
        box = PaperPrinter(names, self.letters, room=_LONGEST_INLINE, flat=True).box(formula)
        parts = lines(box, _LONGEST_INLINE, _LONGEST_INLINE)
        return "$" + r" \allowbreak ".join(part.removeprefix(r"\times ") for part in parts) + "$"

    def reference(self, label: str) -> str:
        return rf"\eqref{{{self.prefix}:{label}}}"

    def display(self, equations: Sequence[Equation], end: str) -> str:
        rows = self.aligned(equations, end)
        is_numbered = any(label for _, label in rows)
        unnumbered = r" \notag" if is_numbered else ""
        body = " \\\\\n".join(
            line + (rf" \label{{{self.prefix}:{label}}}" if label else unnumbered) for line, label in rows
        )
        kind = ("align" if len(rows) > 1 else "equation") + ("" if is_numbered else "*")
        return f"\\begin{{{kind}}}\n{body}\n\\end{{{kind}}}"

    def write(self, outline: Outline) -> str:
        opening = r"\begingroup\allowdisplaybreaks[1]\emergencystretch=10em"
        return "\n".join((opening, super().write(outline), r"\par\endgroup"))

    def heading(self, title: str) -> str:
        return rf"\subsection*{{\boldmath\raggedright {title}}}"

    def paragraph(self, name: str, parts: Sequence[str]) -> str:
        return rf"\medskip\noindent\textbf{{{name}.}} " + "\n".join(filter(None, parts)).replace(
            r" \eqref", r"~\eqref"
        )


class MarkdownWriter(MathWriter):
    def prose(self, words: str) -> str:
        return escape_markdown(words)

    def sentence(self, sentence: Sentence, names: Names) -> str:
        return set_apart(super().sentence(sentence, names))

    def inline(self, formula: Basic, names: Names) -> str:
        return f"${for_github(str(PaperPrinter(names, self.letters, flat=True).box(formula)))}$"

    def display(self, equations: Sequence[Equation], end: str) -> str:
        """A number is part of its row, since \\tag cannot stand inside aligned."""
        rows = self.aligned(equations, end)
        gap = r" && " if len(rows) > 1 else r" \qquad "
        body = " \\\\\n".join(line + (rf"{gap}\text{{({label})}}" if label else "") for line, label in rows)
        if len(rows) > 1:
            body = f"\\begin{{aligned}}\n{body}\n\\end{{aligned}}"
        return f"$$\n{for_github(body)}\n$$"

    def heading(self, title: str) -> str:
        return f"## {title}"

    def paragraph(self, name: str, parts: Sequence[str]) -> str:
        runs = groupby([f"**{name}.**", *filter(None, parts)], lambda part: part.startswith("$$\n"))
        return "\n\n".join(("\n\n" if is_display else " ").join(run) for is_display, run in runs)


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
