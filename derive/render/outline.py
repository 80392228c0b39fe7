"""What a written derivation says, and in what order, whatever its format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from sympy import Basic

from derive.core.steps import Sentence, Step
from derive.render.abbreviations import abbreviations, used_in
from derive.render.glossary import glossary
from derive.render.renaming import names_in
from derive.render.text import TextPrinter

if TYPE_CHECKING:
    from derive.render.derivation import Derivation

RESULT = "Result"
_WORDS = {"normal": "the errors are normal", "intercept": "the design has a column of ones"}
_SHORT_RESULT = 150  # characters: a result this short is clearer without abbreviations


class Item(NamedTuple):
    """A step as shown. `names` says what to print for symbols and terms; `defined` are explained here."""

    label: str
    step: Step
    names: Mapping[Basic, str]
    defined: Sequence[Basic]


@dataclass(frozen=True)
class Outline:
    title: Sentence
    paragraphs: Sequence[tuple[str, Sequence[Sentence]]]
    items: Sequence[Item]
    names: Mapping[Basic, str]


def outline(derivation: Derivation, full: bool, symbols: Mapping[Basic, str]) -> Outline:
    labelled = list(_labelled(derivation.steps, full))
    shown = [side for _, step in labelled for side in sides(step)]
    named_by_steps = {step.right for _, step in labelled if step.relation == ":="}
    short = abbreviations(shown, names_in(derivation.formulas()) | set(symbols.values()))
    short = {term: name for term, name in short.items() if term not in named_by_steps}
    paragraphs = [("Setting", [*_setting(derivation)]), ("Notation", glossary(shown))]
    items = list(_items(labelled, symbols, short))
    return Outline(derivation.title, [paragraph for paragraph in paragraphs if paragraph[1]], items, symbols)


def sides(step: Step) -> list[Basic]:
    return [side for side in (step.left, step.right) if side is not None]


def _labelled(steps: Sequence[Step], full: bool) -> Iterator[tuple[str, Step]]:
    """Substeps follow their step as 2.1, 2.2; those of the last step come before it, as it is the result."""
    number = 0
    for number, step in enumerate(steps[:-1], 1):
        yield from _with_substeps(str(number), step, full)
    for step in steps[-1:]:
        for later, substep in enumerate(step.substeps if full else (), number + 1):
            yield from _with_substeps(str(later), substep, full)
        yield RESULT, step


def _with_substeps(label: str, step: Step, full: bool) -> Iterator[tuple[str, Step]]:
    yield label, step
    for number, substep in enumerate(step.substeps if full else (), 1):
        yield from _with_substeps(f"{label}.{number}", substep, full)


def _items(
    labelled: Sequence[tuple[str, Step]], symbols: Mapping[Basic, str], short: Mapping[Basic, str]
) -> Iterator[Item]:
    """Each abbreviation is explained where it is first used, and again in the result, which stands alone."""
    explained: set[Basic] = set()
    for label, step in labelled:
        if label == RESULT:
            explained = set()
            if step.right is None or TextPrinter().box(step.right).width <= _SHORT_RESULT:
                short = {}
        # A step that only says what a term equals is the place to meet that term in full.
        usable = {term: name for term, name in short.items() if term in explained or term not in sides(step)}
        new = [term for side in sides(step) for term in used_in(side, usable) if term not in explained]
        explained.update(new)
        yield Item(label, step, {**symbols, **usable}, list(dict.fromkeys(new)))


def _setting(derivation: Derivation) -> Iterator[Sentence]:
    scope = derivation.scope
    if derivation.setting.template:
        yield derivation.setting
    given = [*("{}" for _ in scope.conditions), *(_WORDS.get(word, word) for word in sorted(scope.words))]
    if given:
        yield Sentence(f"Assume that {_listed(given)}.", *scope.conditions)
    free = derivation.parameters
    which = (
        f"free parameter{'s' * (len(free) > 1)} {_listed(['{}'] * len(free))}"
        if free
        else "no free parameters"
    )
    yield Sentence(f"This is the {{}} model, with {which}.", scope.model, *free)


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
