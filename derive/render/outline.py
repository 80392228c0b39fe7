"""What written derivations say, and in what order, whatever their format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import TYPE_CHECKING, NamedTuple

from sympy import Basic, Tuple

from derive.core.nodes import MSE, MSEM, Bias, Claim, REff
from derive.core.steps import Earlier, Sentence, Step, enumerated, joined
from derive.render.abbreviations import abbreviations, is_image, length, rule_names, used_in
from derive.render.glossary import glossary, letters_explained
from derive.render.narrative import Narrative, Told, sides, statement
from derive.render.phrases import Listed
from derive.render.printer import Names
from derive.render.renaming import names_in
from derive.render.roles import Letters, letters_of
from derive.render.setting import assumed, described

if TYPE_CHECKING:
    from derive.render.derivation import Derivation

# In characters: a result this short is clearer without abbreviations, and definitions fit a sentence.
_SHORT_RESULT, _SHORT_DEFINITIONS = 120, 70


class Item(NamedTuple):
    """A step as shown. `names` says what to print for symbols and terms; `defined` are explained here."""

    label: str
    step: Step
    names: Names
    defined: Sequence[Basic] = ()


class Outline(NamedTuple):
    """One derivation. Its `setting` leaves out what the derivations before it have said."""

    title: Sentence
    setting: Sequence[Item]
    working: Sequence[Item]
    result: Item
    names: Names
    letters: Letters


def outlines(
    derivations: Sequence[Derivation], full: bool, symbols: Mapping[Basic, str], in_prose: bool = True
) -> Iterator[Outline]:
    """Neighbours under the same assumptions share their setting, their letters and their equations."""
    numbers = count(1)
    for _, run in groupby(derivations, key=lambda derivation: derivation.scope):
        yield from _of_one_scope(
            _by_need(list(run)), full, symbols, in_prose, numbers if in_prose else count(1)
        )


def _by_need(derivations: list[Derivation]) -> list[Derivation]:
    """One whose result is a step of another goes before that other, as the MSE before the variance."""
    placed: list[Derivation] = []
    for derivation in derivations:
        result = statement(derivation.steps[-1])
        needing = (k for k, x in enumerate(placed) if result in map(statement, x.steps[:-1]))
        placed.insert(next(needing, len(placed)), derivation)
    return placed


def _of_one_scope(
    run: Sequence[Derivation],
    full: bool,
    symbols: Mapping[Basic, str],
    in_prose: bool,
    numbers: Iterator[int],
) -> Iterator[Outline]:
    setting, every = run[0].scope.setting, [x for derivation in run for x in derivation.formulas()]
    taken = names_in(every) | set(symbols.values()) | letters_explained(every)
    narrative = Narrative(full, in_prose, numbers, taken)
    narrative.known |= {statement(Step(Sentence(""), *each)) for each in setting.definitions}
    narrative.known |= {statement(Step(derivation.setting)) for derivation in run}
    accounts = [narrative.tell(derivation.steps) for derivation in run]
    steps = [step for account in accounts for _, step in account]
    shown, letters = [side for step in steps for side in sides(step)], letters_of(setting)
    named_by_steps = {step.right for step in steps if step.relation == ":="}
    rules = rule_names(shown, named_by_steps, taken)
    short = abbreviations(shown, {*named_by_steps, *rules}, taken | set(rules.values()), letters.random)
    opening, notation = _opening(run, steps, symbols)
    said: set[Sentence | Basic] = set()
    for derivation, account in zip(run, accounts, strict=True):
        names = {**symbols, **rules, **_without_target(shown, derivation.target)}
        here = Tuple(*(x for _, step in account for x in _formulas(step)))
        new = [rule for rule in rules if rule not in said and here.has(rule)]
        if derivation.target is not None and len(new) == 1:
            opening.append(Item("", Step(Sentence("Estimate {} by", derivation.target)), names, new))
        else:
            if derivation.setting.template and derivation.setting not in said:
                opening.append(Item("", Step(derivation.setting), symbols))
            opening += [Item("", Step(Sentence("Write")), names, new)] if new else []
        said.update([derivation.setting, *new])
        *working, result = _items(account, names, short, said)
        yield Outline(derivation.title, [*opening, *notation], working, result, symbols, letters)
        opening, notation = [], []


def _opening(
    run: Sequence[Derivation], steps: Sequence[Step], symbols: Names
) -> tuple[list[Item], list[Item]]:
    """The variables, definitions and assumptions; and then the special functions."""
    scope = run[0].scope
    used = [x for step in steps for x in _formulas(step)]
    used += (x for each in run for x in (*each.title.parts, *each.setting.parts) if isinstance(x, Basic))
    named = [step.left for step in steps if step.relation == ":="]
    variables, definitions = described(scope, used, named)
    equations = [Claim(pair, ["="]) for pair in definitions.items()]
    parameters = [x for derivation in run for x in derivation.parameters]
    conditions = assumed(scope, used, parameters, [*variables.parts, *definitions])
    if sum(map(length, equations)) > _SHORT_DEFINITIONS:
        defining = Step(Sentence("Write"), right=Listed(*equations))
    else:
        defining = Step(Sentence("Write {}.", enumerated(equations)) if equations else Sentence(""))
    notation = joined(*glossary([*used, *equations, *scope.conditions]))
    first = [Item("", x, symbols) for x in (Step(variables), defining, Step(conditions)) if x.reason.template]
    return first, [Item("", Step(notation), symbols)] if notation.template else []


def _formulas(step: Step) -> list[Basic]:
    parts = (*step.reason.parts, step.left, step.right, step.when)
    return [part for part in parts if isinstance(part, Basic) and not isinstance(part, Earlier)]


def _without_target(formulas: Sequence[Basic], target: Basic | None) -> Names:
    """The setting has said what is estimated."""
    risks = Tuple(*formulas).atoms(Bias, MSE, MSEM, REff) if target is not None else ()
    return {risk: risk.func(risk.args[0]) for risk in risks if risk.args[1:] == (target,)}


def _items(account: Sequence[Told], names: Names, short: Names, explained: set) -> Iterator[Item]:
    """Each abbreviation is explained where it is first used."""
    for place, (label, step) in enumerate(account, 1):
        if place == len(account) and (step.right is None or length(step.right) <= _SHORT_RESULT):
            short = {}
        # A step that only says what a term equals is the place to meet that term in full.
        usable = {term: name for term, name in short.items() if term in explained or term not in sides(step)}
        met = {term for side in sides(step) for term in used_in(side, usable)} - explained
        explained.update(met)
        yield Item(
            label, step, {**names, **usable}, [x for x in short if x in met and not is_image(short[x])]
        )
