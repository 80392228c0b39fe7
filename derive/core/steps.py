"""The record that an engine keeps of its work. Steps hold expressions, never markup."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sympy import Basic, Function

from derive.core.nodes import ScalarNode
from derive.core.printed import Printed

Relation = Literal["=", ":=", "<", "<=", ">", ">=", "!=", "~"]


@dataclass(frozen=True, init=False)
class Sentence:
    """Plain prose in which each `{}` stands for a formula, or for a string of a user's text.

    A sentence that is given as a part is written out in its place.
    """

    template: str
    parts: tuple[Basic | str, ...]

    def __init__(self, template: str, *parts: Basic | str | Sentence) -> None:
        if any(isinstance(part, Sentence) for part in parts):
            inner = [part if isinstance(part, Sentence) else Sentence("{}", part) for part in parts]
            first, *later = template.split("{}")
            template = first + "".join(x.template + after for x, after in zip(inner, later, strict=True))
            parts = tuple(part for sentence in inner for part in sentence.parts)
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "parts", parts)


@dataclass(frozen=True)
class Step:
    """One idea: a reason, then the statement `left relation right` that it gives.

    Each statement is true by itself under the scope and `when`, so that a test can check it. A `:=` step
    names `right` for later steps. A step of prose alone has neither side. The last step's `right` is the
    answer, and uses no name that a `:=` step made. `cited` marks what the engine did not check.
    Neighbours with one reason are shown in one display. If it `is_open`, its substeps are part of
    the argument, and are always shown.
    """

    reason: Sentence
    left: Basic | None = None
    right: Basic | None = None
    relation: Relation = "="
    substeps: tuple[Step, ...] = ()
    when: Basic | None = None
    cited: bool = False
    is_open: bool = False

    @property
    def value(self) -> Basic:
        """The right side of a step that is known to have one."""
        return self.right


class Earlier(Printed, Basic):
    """In a sentence, a reference to earlier steps. Its arguments are their left and right sides, by turns."""


class Applied(ScalarNode):
    """Applied(f, x) is f(x). In a lemma the letter f stands for any function."""


def earlier(*steps: Step) -> Earlier:
    return Earlier(*(side for step in steps for side in (step.left, step.right)))


def together(reason: Sentence, steps: Sequence[Step]) -> list[Step]:
    """The statements in one display, under one reason."""
    return [replace(step, reason=reason) for step in steps]


def substitution(values: Sequence[Step], into: Step) -> Sentence:
    return Sentence("Substituting {} in {} and collecting terms gives", earlier(*values), earlier(into))


def answer(steps: Sequence[Step]) -> Basic:
    return steps[-1].right


def folded(reason: Sentence, steps: Sequence[Step]) -> Step:
    """The last step's statement under a new reason, with all the steps below it."""
    return replace(steps[-1], reason=reason, substeps=tuple(steps), cited=False, is_open=False)


def opened(reason: Sentence, steps: Sequence[Step]) -> Step:
    """The steps as one, for a caller that wants one. A reader gets the reason, and then them all."""
    return replace(folded(reason, steps), is_open=True)


def renamed(step: Step, names: Mapping[Basic, Basic]) -> Step:
    return rewritten(step, lambda formula: formula.xreplace(names))


def rewritten(step: Step, change: Callable[[Basic], Basic]) -> Step:
    def rename(part: Basic | str | None) -> Basic | str | None:
        return change(part) if isinstance(part, Basic) else part

    return replace(
        step,
        reason=Sentence(step.reason.template, *map(rename, step.reason.parts)),
        left=rename(step.left),
        right=rename(step.right),
        when=rename(step.when),
        substeps=tuple(rewritten(substep, change) for substep in step.substeps),
    )


def joined(*sentences: Sentence) -> Sentence:
    return Sentence(" ".join(["{}"] * len(sentences)), *sentences)


def in_words(items: Sequence[str], last: str = "and") -> str:
    """
    >>> in_words(["a", "b", "c"])
    'a, b and c'
    """
    return f" {last} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def enumerated(parts: Sequence[Basic | str | Sentence], last: str = "and") -> Sentence:
    return Sentence(in_words(["{}"] * len(parts), last), *parts)


def collecting(formula: Basic) -> Sentence:
    """The reason for a normal form."""
    if len({call for call in formula.atoms(Function) if not call.is_number}) > 1:
        return Sentence("By the standard identities of these functions, and collecting terms,")
    return Sentence("Collecting terms,")


def by_definition(names: Sequence[Basic]) -> Sentence:
    """The setting has given the definitions, so they are not written out again."""
    return Sentence(f"By the definition{'s' if len(names) > 1 else ''} of {{}}", enumerated(names))


def equations(pairs: Mapping[Basic, Basic]) -> Sentence:
    """Each key equals its value, as part of a sentence."""
    return Sentence(in_words(["{} = {}"] * len(pairs)), *(side for pair in pairs.items() for side in pair))
