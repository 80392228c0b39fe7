"""What the writers of text, Markdown and LaTeX share: sentences, and a step's statement as rows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from sympy import Basic, Piecewise, S

from derive.core.steps import Sentence, Step
from derive.render.boxes import AT_RELATION, Binding, Box, lines, row
from derive.render.outline import Item, Outline, sides
from derive.render.printer import Printer
from derive.render.roles import CUSTOMARY

Names = Mapping[Basic, str]
CITED = "(cited, not checked here)"


class Equation(NamedTuple):
    """A left side, and the relation with all that follows it."""

    left: Box
    rest: Box


class Row(NamedTuple):
    """What stands before the point of alignment, how far the rest is indented from it, and the rest."""

    before: str
    depth: int
    after: str


class Writer(ABC):
    """`width` is that of a displayed line, and `indent` that of its continuation, in the printer's unit."""

    width: float
    indent: float
    letters = CUSTOMARY

    @abstractmethod
    def printer(self, names: Names) -> Printer: ...

    @abstractmethod
    def prose(self, words: str) -> str: ...

    @abstractmethod
    def inline(self, formula: Basic, names: Names) -> str: ...

    @abstractmethod
    def remark(self, printer: Printer, words: str) -> Box:
        """Words inside a display, set off from the formula before them."""

    @abstractmethod
    def display(self, equations: Sequence[Equation], end: str) -> str:
        """Equations below each other, with the punctuation `end` after the last."""

    @abstractmethod
    def heading(self, title: str) -> str: ...

    @abstractmethod
    def paragraph(self, label: str, parts: Sequence[str]) -> str:
        """A label, then prose and displays by turns."""

    def numbered(self, items: Sequence[tuple[str, Sequence[str]]]) -> str:
        return "\n\n".join(self.paragraph(*item) for item in items)

    def write(self, outline: Outline) -> str:
        self.letters = outline.letters
        blocks = [self.heading(self.sentence(outline.title, outline.names))]
        for is_word, group in groupby(outline.items, key=lambda item: item.label.isalpha()):
            items = [(item.label, self._item(item, outline.names)) for item in group]
            blocks += [self.paragraph(*item) for item in items] if is_word else [self.numbered(items)]
        return "\n\n".join(blocks)

    def sentence(self, sentence: Sentence, names: Names) -> str:
        return filled_in(sentence, self.prose, lambda formula: self.inline(formula, names))

    def rows(self, equations: Sequence[Equation]) -> list[list[Row]]:
        """Each equation's rows: aligned at the relations if there is room, or else flush left."""
        start = max(left.width for left, _ in equations)
        widest = max(chunk.width for _, rest in equations for chunk in rest.chunks)
        one_line = all(start + rest.width <= self.width for _, rest in equations)
        if one_line or (start < self.width / 4 and start + widest + self.indent < self.width):
            return [self._beside(equation, start) for equation in equations]
        return [self._below(equation) for equation in equations]

    def _beside(self, equation: Equation, start: float) -> list[Row]:
        first, *later = lines(equation.rest, self.width - start, self.width - start - self.indent / 2)
        return [Row(str(equation.left), 0, first), *(Row("", 1, line) for line in later)]

    def _below(self, equation: Equation) -> list[Row]:
        left, rest = equation
        if left.width and left.width + rest.width <= self.width:
            return [Row("", 0, f"{left}{rest}")]
        first, *later = lines(left, self.width, self.width - self.indent)
        right, *more = lines(rest, self.width - self.indent / 2, self.width - self.indent)
        above = [Row("", 0, first), *(Row("", 2, line) for line in later)] if left.width else []
        return [*above, Row("", 1, right), *(Row("", 2, line) for line in more)]

    def _item(self, item: Item, symbols: Names) -> list[str]:
        step, printer = item.step, self.printer(item.names)
        reason = self.sentence(step.reason if sides(step) else _qualified(step), symbols).strip()
        if step.cited:
            words = reason.rstrip(".:,")
            reason = f"{words} {self.prose(CITED)}{reason[len(words) :]}"
        definitions = [e for term in item.defined for e in self._equations(printer, term, "=", term, None)]
        if not sides(step):
            return [reason, *([self.display(definitions, ".")] if definitions else [])]
        reason = reason.removesuffix(".") + ":" * (reason[-1:] not in ("", ":", ","))
        left, right = [None, *sides(step)][-2:]
        statement = list(self._equations(printer, left, step.relation, right, step.when))
        if not definitions:
            return [reason, self.display(statement, ".")]
        return [reason, self.display(statement, ","), "where", self.display(definitions, ".")]

    def _equations(
        self, printer: Printer, left: Basic | None, relation: str, right: Basic, when: Basic | None
    ) -> Iterator[Equation]:
        """One equation, or one for each case. A term on both sides is a name with its definition."""
        provisos = [] if when in (None, S.true) else [when]
        conditions: list[tuple[str, Basic | None]] = [("if", proviso) for proviso in provisos]
        value = printer.spelled_out(right) if left == right else printer.box(right)
        if left is None:
            yield Equation(printer.literal(""), self._provided(printer, value, conditions))
            return
        cases = [(value, conditions)]
        if isinstance(right, Piecewise) and str(value).startswith(str(printer.function_name("Piecewise"))):
            cases = [
                (
                    printer.box(piece),
                    [_case(condition, number), *(("given", proviso) for proviso in provisos)],
                )
                for number, (piece, condition) in enumerate(right.args)
            ]
        for number, (value, conditions) in enumerate(cases):
            rest = row((printer.sign(relation), self._provided(printer, value, conditions)))
            yield Equation(printer.literal("") if number else printer.box(left, Binding.SUM), rest)

    def _provided(
        self, printer: Printer, formula: Box, conditions: Sequence[tuple[str, Basic | None]]
    ) -> Box:
        for words, condition in conditions:
            shown = [] if condition is None else [printer.literal(" "), printer.flat.box(condition).dearer(4)]
            formula = row((formula, row((self.remark(printer, words), *shown)).breakable(AT_RELATION)))
        return formula


def filled_in(sentence: Sentence, prose: Callable[[str], str], formula: Callable[[Basic], str]) -> str:
    first, *later = map(prose, sentence.template.split("{}"))
    parts = (prose(part) if isinstance(part, str) else formula(part) for part in sentence.parts)
    return first + "".join(part + words for part, words in zip(parts, later, strict=True))


def _qualified(step: Step) -> Sentence:
    """A step of prose alone carries its condition in its sentence."""
    template, parts = step.reason.template, step.reason.parts
    if step.when in (None, S.true):
        return step.reason
    return Sentence(f"If {{}}, {template[:1].lower()}{template[1:]}", step.when, *parts)


def _case(condition: Basic, number: int) -> tuple[str, Basic | None]:
    """The first case that holds applies, so a later one is not said to hold by itself."""
    return ("otherwise", None) if condition is S.true else ("else if" if number else "if", condition)
