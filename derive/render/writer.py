"""What the writers of text, Markdown and LaTeX share: sentences, and a step's statement as rows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sympy import Basic, Piecewise, S

from derive.core.steps import Sentence
from derive.render.boxes import AT_RELATION, Binding, Box, lines, row
from derive.render.outline import Item, Outline, sides
from derive.render.printer import Printer

Names = Mapping[Basic, str]
CITED = "Cited, not checked here"


class Equation(NamedTuple):
    """A left side, and the relation with all that follows it."""

    left: Box
    rest: Box


class Writer(ABC):
    """`width` is that of a displayed line, and `indent` that of its continuation, in the printer's unit."""

    width: float
    indent: float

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
    def shows_cases(self, piecewise: Piecewise, left: Box, names: Names) -> bool:
        """Whether the cases can be shown as one formula after this left side."""

    @abstractmethod
    def display(self, equations: Sequence[Equation], end: str) -> str:
        """Equations below each other, with the punctuation `end` after the last."""

    @abstractmethod
    def heading(self, title: str) -> str: ...

    @abstractmethod
    def paragraph(self, label: str, content: str) -> str: ...

    @abstractmethod
    def steps(self, items: Sequence[tuple[str, list[str]]]) -> str:
        """Each item is a label, then its reason and its displays."""

    def write(self, outline: Outline) -> str:
        paragraphs = (
            self.paragraph(label, " ".join(self.sentence(sentence, outline.names) for sentence in sentences))
            for label, sentences in outline.paragraphs
        )
        steps = self.steps([(item.label, self._item(item, outline.names)) for item in outline.items])
        return "\n\n".join((self.heading(self.sentence(outline.title, outline.names)), *paragraphs, steps))

    def sentence(self, sentence: Sentence, names: Names) -> str:
        return filled_in(sentence, self.prose, lambda formula: self.inline(formula, names))

    def broken(self, equation: Equation, start: float) -> list[str]:
        """The lines of what follows a left side that ends at `start`."""
        return lines(equation.rest, self.width - start, self.width - start - self.indent)

    def _item(self, item: Item, symbols: Names) -> list[str]:
        step = item.step
        reason = self.sentence(step.reason, symbols).strip()
        if step.cited:
            reason = f"{self.prose(f'({CITED}.)')} {reason}"
        if not sides(step):
            condition = "" if step.when is None else self.sentence(Sentence("If {}: ", step.when), symbols)
            return [condition + reason]
        reason = reason.removesuffix(".") + ":" * (reason[-1:] not in ("", ":", ","))
        if not item.defined:
            return [reason, self.display(list(self._statement(item)), ".")]
        printer = self.printer(item.names)
        definitions = [
            self._equation(printer, printer.box(t), "=", printer.spelled_out(t)) for t in item.defined
        ]
        return [
            reason,
            self.display(list(self._statement(item)), ","),
            "where",
            self.display(definitions, "."),
        ]

    def _statement(self, item: Item) -> Iterator[Equation]:
        step, printer = item.step, self.printer(item.names)
        when = [] if step.when in (None, S.true) else [("if", step.when)]
        if step.left is None or step.right is None:
            yield Equation(printer.literal(""), self._provided(printer, printer.box(*sides(step)), when))
            return
        left = printer.box(step.left, Binding.SUM)
        cases = [(step.right, when)]
        if isinstance(step.right, Piecewise) and not self.shows_cases(step.right, left, item.names):
            cases = [
                (value, [_case(condition, number), *(("given", c) for _, c in when)])
                for number, (value, condition) in enumerate(step.right.args)
            ]
        for value, conditions in cases:
            right = self._provided(printer, printer.box(value, Binding.SUM), conditions)
            yield self._equation(printer, left, step.relation, right)

    def _equation(self, printer: Printer, left: Box, relation: str, right: Box) -> Equation:
        return Equation(left, row((printer.sign(relation), right)))

    def _provided(
        self, printer: Printer, formula: Box, conditions: Sequence[tuple[str, Basic | None]]
    ) -> Box:
        for words, condition in conditions:
            shown = [] if condition is None else [printer.literal(" "), printer.argument(condition).dearer(4)]
            formula = row((formula, row((self.remark(printer, words), *shown)).breakable(AT_RELATION)))
        return formula


def filled_in(sentence: Sentence, prose: Callable[[str], str], formula: Callable[[Basic], str]) -> str:
    first, *later = map(prose, sentence.template.split("{}"))
    parts = (prose(part) if isinstance(part, str) else formula(part) for part in sentence.parts)
    return first + "".join(part + words for part, words in zip(parts, later, strict=True))


def _case(condition: Basic, number: int) -> tuple[str, Basic | None]:
    """The first case that holds applies, so a later one is not said to hold by itself."""
    return ("otherwise", None) if condition is S.true else ("or else, if" if number else "if", condition)
