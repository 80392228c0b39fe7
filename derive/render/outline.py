"""What a written derivation says, and in what order, whatever its format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from sympy import And, Basic

from derive.core.steps import Sentence, Step, in_words, joined
from derive.render.abbreviations import abbreviations, rule_names, used_in
from derive.render.glossary import glossary
from derive.render.renaming import names_in
from derive.render.roles import Letters, letters_of
from derive.render.setting import worth_stating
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


class Outline(NamedTuple):
    """An item whose label is a word is a paragraph; the others are the numbered steps."""

    title: Sentence
    items: Sequence[Item]
    names: Mapping[Basic, str]
    letters: Letters


def outline(derivation: Derivation, full: bool, symbols: Mapping[Basic, str]) -> Outline:
    labelled = list(_labelled(derivation.steps, full))
    shown = [side for _, step in labelled for side in sides(step)]
    taken = names_in(derivation.formulas()) | set(symbols.values())
    named_by_steps = {step.right for _, step in labelled if step.relation == ":="}
    rules = rule_names(shown, named_by_steps, taken)
    letters = letters_of(derivation.scope.setting)
    short = abbreviations(shown, {*named_by_steps, *rules}, taken | set(rules.values()), letters.random)
    names = {**symbols, **rules}
    setting = list(_setting(derivation))
    items = [Item("Setting", Step(joined(*setting)), symbols, ())] if setting else []
    if notation := [*glossary(shown), *[Sentence("Write")] * bool(rules)]:
        items.append(Item("Notation", Step(joined(*notation)), names, list(rules)))
    return Outline(derivation.title, [*items, *_items(labelled, names, short)], symbols, letters)


def sides(step: Step) -> list[Basic]:
    return [side for side in (step.left, step.right) if side is not None]


def _labelled(steps: Sequence[Step], full: bool) -> Iterator[tuple[str, Step]]:
    """Substeps follow their step as 2.1, 2.2; those of the last step come before it, as it is the result."""
    *working, result = steps
    yield from _numbered([*working, *(result.substeps if full else ())], "", full, set())
    yield RESULT, result


def _numbered(steps: Sequence[Step], prefix: str, full: bool, seen: set) -> Iterator[tuple[str, Step]]:
    """An engine may find one fact several times on its way. A reader is told once."""
    number = 0
    for step in steps:
        if step.relation != ":=" and sides(step) and (_statement(step) in seen or step.left == step.right):
            continue
        number += 1
        if full and _ends_alike(step):  # the statement comes at the end of the working
            step = replace(step, left=None, right=None, when=None)
        seen.add(_statement(step))
        yield f"{prefix}{number}", step
        yield from _numbered(step.substeps if full else (), f"{prefix}{number}.", full, seen)


def _statement(step: Step) -> tuple:
    return step.left, step.relation, step.right, step.when


def _ends_alike(step: Step) -> bool:
    return bool(step.substeps) and _statement(step.substeps[-1]) == _statement(step)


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
        yield Item(label, step, {**symbols, **usable}, [term for term in short if term in new])


def _setting(derivation: Derivation) -> Iterator[Sentence]:
    scope = derivation.scope
    if derivation.opening.template:
        yield derivation.opening
    conditions = _with_ranges(worth_stating(scope))
    given = [*("{}" for _ in conditions), *(_WORDS.get(word, word) for word in sorted(scope.words))]
    if given:
        yield Sentence(f"Assume that {in_words(given)}.", *conditions)
    free = derivation.parameters
    if scope.setting.name:
        yield Sentence("Model: {}.", scope.setting.name)
    if free:
        yield Sentence(
            f"Free parameter{'s' if len(free) > 1 else ''}: {in_words(['{}'] * len(free))}.", *free
        )


def _with_ranges(conditions: Sequence[Basic]) -> list[Basic]:
    """Neighbours such as c >= 0 and c <= 1 become one range."""
    merged: list[Basic] = []
    for condition in conditions:
        low, high = getattr(merged[-1], "gts", None) if merged else None, getattr(condition, "lts", None)
        if low is not None and low == high and merged[-1].lts.is_number and condition.gts.is_number:
            condition = And(merged.pop(), condition)
        merged.append(condition)
    return merged
