"""What written derivations say, and in what order, whatever their format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, groupby
from typing import TYPE_CHECKING, NamedTuple

from sympy import Add, Basic, Mul, Pow, S, Symbol, Tuple

from derive.core.arrays import Blocks
from derive.core.nodes import MSE, MSEM, ArgMin, Bias, Claim, REff
from derive.core.setting import Setting
from derive.core.steps import Earlier, Sentence, Step, enumerated, joined
from derive.render.abbreviations import abbreviations, integrated_over, is_image, length, rule_names, used_in
from derive.render.editing import sides, statement
from derive.render.glossary import free_letters, glossary, letters_explained, letters_replaced
from derive.render.layout import Names
from derive.render.narrative import Narrative, Told
from derive.render.paper import factorials
from derive.render.phrases import Listed
from derive.render.renaming import names_in
from derive.render.roles import Letters, letters_of
from derive.render.setting import assumed, described, of_a_rule

if TYPE_CHECKING:
    from derive.render.derivation import Derivation

# In characters: a result this short is clearer without abbreviations, and definitions fit a sentence.
_SHORT_RESULT, _SHORT_DEFINITIONS = 120, 70
_LONG_CASE = 3  # steps


class Item(NamedTuple):
    """A step as shown. `names` says what to print for symbols and terms; `defined` are explained here."""

    label: str
    step: Step
    names: Names
    defined: Sequence[Basic] = ()
    supposed: bool = False  # whether the step's condition has been announced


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
    """A risk that is a step of another goes before that other, as the MSE before the variance."""
    placed: list[Derivation] = []
    for derivation in derivations:
        result = statement(derivation.steps[-1]) if derivation.steps[-1].left is not None else ()
        needing = (k for k, x in enumerate(placed) if result in map(statement, x.steps[:-1]))
        placed.insert(next(needing, len(placed)), derivation)
    return placed


def _of_one_scope(
    run: Sequence[Derivation],
    full: bool,
    symbols: Names,
    in_prose: bool,
    numbers: Iterator[int],
) -> Iterator[Outline]:
    setting, every = run[0].scope.setting, [x for derivation in run for x in derivation.formulas()]
    taken = names_in(every) | set(map(str, symbols.values())) | letters_explained(every)
    asked = [x for derivation in run for x in sides(derivation.steps[-1])]
    replaced = letters_replaced(every, [*asked, *run[0].scope.conditions], taken)
    symbols = {**symbols, **replaced, **_repeated_vectors(every, setting)}
    taken |= {x for x in symbols.values() if isinstance(x, str)}
    narrative = Narrative(full, in_prose, numbers, taken, _given(run, asked), _without_target(run, every))
    accounts = [narrative.tell(derivation.steps) for derivation in run]
    if not in_prose:  # nothing refers to the last result
        accounts[-1][-1] = accounts[-1][-1]._replace(label="")
    steps = [step for account in accounts for _, step in account]
    shown = [side for step in steps for side in sides(step)]
    letters = letters_of(setting).after(steps).within(shown)
    named_by_steps = {step.right for step in steps if step.relation == ":="}
    rules, others = rule_names(shown, asked, named_by_steps, taken)
    taken |= {*rules.values(), *others.values()}
    short = {**others, **abbreviations(shown, {*named_by_steps, *rules, *others}, taken, letters)}
    spellings = {
        **symbols,
        **rules,
        **_inside_sums(shown, rules),
        **narrative.synonyms,
        **(factorials(shown, setting) if in_prose else {}),
    }
    letters = letters.casting(integrated_over(shown), "data")
    opening, notation = _opening(run, steps, symbols, in_prose)
    said: set[Sentence | Basic] = set()
    for derivation, account in zip(run, accounts, strict=True):
        here = Tuple(*(x for _, step in account for x in _formulas(step)))
        new = [rule for rule in rules if rule not in said and here.has(rule)]
        if derivation.target is not None and new == [*sides(derivation.steps[-1])[0].args[:1]]:
            opening.append(Item("", Step(Sentence("Estimate {} by", derivation.target)), spellings, new))
        else:
            if derivation.setting.template and derivation.setting not in said:
                opening.append(Item("", Step(derivation.setting), symbols))
            if new:
                opening.append(Item("", Step(Sentence("Write")), spellings, new))
        said.update([derivation.setting, *new])
        *working, result = _by_case(list(_items(account, spellings, short, said)))
        yield Outline(derivation.title, [*opening, *notation], working, result, symbols, letters)
        opening, notation = [], []


def _inside_sums(formulas: Sequence[Basic], rules: Mapping[Basic, str]) -> dict[Basic, Basic]:
    """SymPy runs the terms of a rule together with the target that is taken from it."""
    return {
        total: Add(rule, *(x for x in total.args if x not in rule.args), evaluate=False)
        for total in Tuple(*formulas).atoms(Add)
        for rule in rules
        if rule.is_Add and set(rule.args) < set(total.args)
    }


def _repeated_vectors(formulas: Sequence[Basic], setting: Setting) -> dict[Basic, Basic]:
    """SymPy makes w'*w^2 of (w'*w)*w."""
    squares = (x for x in Tuple(*formulas).atoms(Pow) if x.exp == 2 and not x.is_commutative)
    vectors = {name.symbol for name in setting.names if name.shape and name.shape[1] == 1}
    return {x: Mul(x.base, x.base, evaluate=False) for x in squares if x.base in vectors}


def _opening(
    run: Sequence[Derivation], steps: Sequence[Step], symbols: Names, in_prose: bool
) -> tuple[list[Item], list[Item]]:
    """The variables, definitions and assumptions; and then the special functions."""
    scope = run[0].scope
    used = [x for step in steps for x in _formulas(step)]
    used += (x for each in run for x in (*each.title.parts, *each.setting.parts) if isinstance(x, Basic))
    named = list(_named_before_use(steps, [x for each in run for x in sides(each.steps[-1])[:1]]))
    variables, definitions = described(scope, used, named)
    equations = [Claim(pair, ["="]) for pair in definitions.items()]
    parameters = [x for derivation in run for x in derivation.parameters]
    parameters += (x for argmin in Tuple(*used).atoms(ArgMin) for x in argmin.args[1:])
    conditions = assumed(scope, used, parameters, [*variables.parts, *definitions])
    if sum(map(length, equations)) > _SHORT_DEFINITIONS:
        defining = Step(Sentence("Write"), right=Listed(*equations))
    else:
        defining = Step(Sentence("Write {}.", enumerated(equations)) if equations else Sentence(""))
    own = {*scope.setting.spellings, *(x.name for x in parameters), *map(str, (*symbols.values(), *named))}
    notation = joined(*glossary([*used, *equations, *scope.conditions], in_prose))
    first = [Item("", x, symbols) for x in (Step(variables), defining, Step(conditions)) if x.reason.template]
    return first, [Item("", Step(notation), {**symbols, **free_letters(own)})] if notation.template else []


def _named_before_use(steps: Sequence[Step], asked: Sequence[Basic]) -> Iterator[Basic]:
    """The letters that the steps define, but for those that the question or an earlier step holds."""
    met = Tuple(*asked).atoms(Symbol)
    for step in steps:
        if step.relation == ":=" and step.left not in met:
            yield step.left
        met |= Tuple(*sides(step)).atoms(Symbol)


def _formulas(step: Step) -> list[Basic]:
    parts = (*step.reason.parts, step.left, step.right, step.when)
    return [part for part in parts if isinstance(part, Basic) and not isinstance(part, Earlier)]


def _given(run: Sequence[Derivation], asked: Sequence[Basic]) -> Iterator[Step]:
    """What the setting says, which no step need repeat."""
    scope, nothing = run[0].scope, Sentence("")
    for head, body in (*scope.setting.definitions, *of_a_rule(scope, Tuple(*asked)).items()):
        yield Step(nothing, head, body)
    yield from (Step(nothing, x.variable, x.law, "~") for x in scope.setting.draws if not x.given)
    yield from (Step(derivation.setting) for derivation in run)


def _without_target(run: Sequence[Derivation], formulas: Sequence[Basic]) -> dict[Basic, Basic]:
    """A risk need not name its target if the setting has, and there is only one."""
    targets = tuple({derivation.target for derivation in run})
    risks = Tuple(*formulas).atoms(Bias, MSE, MSEM, REff)
    return {risk: risk.func(risk.args[0]) for risk in risks if risk.args[1:] == targets}


def _by_case(items: list[Item]) -> list[Item]:
    """A long case is announced, and then only its last statement repeats the condition."""
    placed = [(place, item.step.when) for place, item in enumerate(items) if item.step.when is not S.true]
    for when, run in groupby(placed, key=lambda each: each[1]):
        *places, _ = (place for place, _ in run)
        if when is not None and len(places) + 1 >= _LONG_CASE:
            for place in places:
                items[place] = items[place]._replace(supposed=True)
            first = items[places[0]]
            reason = Sentence("Suppose that {}. {}", when, first.step.reason)
            items[places[0]] = first._replace(step=replace(first.step, reason=reason))
    return items


def _items(account: Sequence[Told], names: Names, short: Names, explained: set) -> Iterator[Item]:
    """Each abbreviation is explained where it is first used."""
    for place, (label, step) in enumerate(account, 1):
        is_short = step.right is None or (length(step.right) <= _SHORT_RESULT and not step.right.has(Blocks))
        if place == len(account) and is_short:
            short = {}
        # A step that only says what a term equals is the place to meet that term in full.
        usable = {term: name for term, name in short.items() if term in explained or term not in sides(step)}
        met = {term for side in sides(step) for term in used_in(side, usable)} - explained
        explained.update(met)
        yield Item(
            label, step, {**names, **usable}, [x for x in short if x in met and not is_image(short[x])]
        )
