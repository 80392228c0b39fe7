"""What the writers of text, Markdown and LaTeX share: sentences, and a step's statement as rows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sympy import And, Basic, Piecewise, S

from derive.core.steps import Sentence, Step
from derive.render.boxes import AT_RELATION, Binding, Box, lines, row
from derive.render.editing import sides
from derive.render.layout import Names
from derive.render.outline import Item, Outline
from derive.render.phrases import Reference
from derive.render.printer import Printer
from derive.render.roles import NO_LETTERS


class Equation(NamedTuple):
    """A left side, and the relation with all that follows it. `label` is its number, if it has one.

    One that `runs_on` is continued by the next, without a comma.
    """

    left: Box
    rest: Box
    label: str = ""
    runs_on: bool = False


class Row(NamedTuple):
    """What stands before the point of alignment, how far the rest is indented from it, and the rest."""

    before: str
    depth: int
    after: str


class Writer(ABC):
    """`width` is that of a displayed line, and `indent` that of its continuation, in the printer's unit."""

    width: float
    indent: float
    cited: str
    letters = NO_LETTERS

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
    def paragraph(self, name: str, parts: Sequence[str]) -> str:
        """A name, then prose and displays by turns."""

    def reference(self, label: str) -> str:
        return f"({label})"

    def working(self, blocks: Sequence[tuple[str, Sequence[str]]]) -> str:
        """The steps before the result, each with its label."""
        return self.paragraph("Derivation", [part for _, parts in blocks for part in parts])

    def result(self, label: str, parts: Sequence[str]) -> str:
        return self.paragraph("Result", parts)

    def write(self, outline: Outline) -> str:
        self.letters = outline.letters
        written = [self.heading(self.sentence(outline.title, outline.names))]
        if outline.setting:
            written.append(
                self.paragraph("Setting", [x for item in outline.setting for x in self._block([item])])
            )
        if outline.working:
            written.append(self.working([(x[0].label, self._block(x)) for x in _blocks(outline.working)]))
        written.append(self.result(outline.result.label, self._block([outline.result])))
        return "\n\n".join(written)

    def sentence(self, sentence: Sentence, names: Names) -> str:
        return filled_in(sentence, self.prose, lambda formula: self.inline(formula, names), self.reference)

    def rows(self, equations: Sequence[Equation]) -> list[list[Row]]:
        """Each equation's rows: aligned at the relations if there is room, or else flush left."""
        start = max(x.left.width for x in equations)
        widest = max(chunk.width for x in equations for chunk in x.rest.chunks)
        one_line = all(start + x.rest.width <= self.width for x in equations)
        if one_line or (start < self.width / 4 and start + widest + self.indent < self.width):
            return [self._beside(equation, start) for equation in equations]
        return [self._below(equation) for equation in equations]

    def _beside(self, equation: Equation, start: float) -> list[Row]:
        first, *later = lines(equation.rest, self.width - start, self.width - start - self.indent / 2)
        return [Row(str(equation.left), 0, first), *(Row("", int(start > 0), line) for line in later)]

    def _below(self, equation: Equation) -> list[Row]:
        left, rest = equation.left, equation.rest
        if left.width and left.width + rest.width <= self.width:
            return [Row("", 0, f"{left}{rest}")]
        first, *later = lines(left, self.width, self.width - self.indent)
        right, *more = lines(rest, self.width - self.indent / 2, self.width - self.indent)
        above = [Row("", 0, first), *(Row("", 2, line) for line in later)] if left.width else []
        return [*above, Row("", 1, right), *(Row("", 2, line) for line in more)]

    def _block(self, items: Sequence[Item]) -> list[str]:
        """One reason, the statements that it gives, and the abbreviations that are new in them."""
        _, step, names, _, supposed = items[0]
        unexplained = {term for item in items for term in item.defined if sides(step)}
        words = {term: name for term, name in names.items() if term not in unexplained}
        reason = self.sentence(step.reason if sides(step) or supposed else _qualified(step), words).strip()
        if step.cited:
            claim = reason.rstrip(".:,")
            reason = f"{claim} {self.cited}{reason[len(claim) :]}"
        definitions = [
            equation
            for item in items
            for term in item.defined
            for equation in self._equations(self.printer(item.names), term, "=", term, None)
        ]
        if not sides(step):
            return [reason, *([self.display(definitions, ".")] if definitions else [])]
        reason = reason[:-1] + ":" if reason.endswith(".") else reason
        statements: list[Equation] = []
        for before, item in zip([None, *items], items, strict=False):
            first, *later = self._statement(item, step.reason)
            if before and before.step.left == item.step.left:
                statements[-1] = statements[-1]._replace(runs_on=True)
                first = first._replace(left=self.printer(names).literal(""))
            statements += [first, *later]
        if not definitions:
            return [reason, self.display(statements, ".")]
        return [reason, self.display(statements, ","), "where", self.display(definitions, ".")]

    def _statement(self, item: Item, reason: Sentence) -> list[Equation]:
        """Without the conditions that the reason has just given."""
        step = item.step
        left, right = [None, *sides(step)][-2:]
        when = None if item.supposed else step.when
        if when is not None:
            when = And(*(_number_last(part) for part in And.make_args(when) if part not in reason.parts))
        *cases, last = self._equations(self.printer(item.names), left, step.relation, right, when)
        return [*cases, last._replace(label=item.label)]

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
            given = [("given", proviso) for proviso in provisos]
            cases = [
                (printer.box(piece), [_case(condition, number > 0 and not _are_apart(right)), *given])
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


def filled_in(
    sentence: Sentence,
    prose: Callable[[str], str],
    formula: Callable[[Basic], str],
    reference: Callable[[str], str] = str,
) -> str:
    def written(part: Basic | str) -> str:
        if isinstance(part, str):
            return reference(part) if isinstance(part, Reference) else prose(part)
        return formula(part)

    first, *later = map(prose, sentence.template.split("{}"))
    return first + "".join(written(part) + words for part, words in zip(sentence.parts, later, strict=True))


def _blocks(items: Sequence[Item]) -> list[list[Item]]:
    """A statement without a reason joins the display before it."""
    blocks: list[list[Item]] = []
    for item in items:
        if blocks and not item.step.reason.template and sides(item.step) and sides(blocks[-1][0].step):
            blocks[-1].append(item)
        elif item.step.reason.template or sides(item.step):
            blocks.append([item])
    return blocks


def _qualified(step: Step) -> Sentence:
    """A step of prose alone carries its condition in its sentence."""
    template, parts = step.reason.template, step.reason.parts
    if step.when in (None, S.true):
        return step.reason
    return Sentence(f"If {{}}, {template[:1].lower()}{template[1:]}", step.when, *parts)


def _number_last(condition: Basic) -> Basic:
    return condition.reversed if condition.is_Relational and condition.lhs.is_number else condition


def _case(condition: Basic, overlaps: bool) -> tuple[str, Basic | None]:
    """The first case that holds applies, so one that may overlap it is not said to hold by itself."""
    return ("otherwise", None) if condition is S.true else ("else if" if overlaps else "if", condition)


def _are_apart(cases: Piecewise) -> bool:
    """Whether they are intervals, each of which starts where the one before it ends."""
    bounds = [{(x.lts, x.gts) for x in And.make_args(case.cond) if hasattr(x, "lts")} for case in cases.args]
    return all(any(pair[::-1] in after for pair in before) for before, after in pairwise(bounds))
