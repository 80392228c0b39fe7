"""From the letters that a derivation shows to the engine's working letters, and back."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from sympy import Abs, Basic, Eq, Expr, Gt, S, Symbol, Tuple, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.rules import sign_of
from derive.core.errors import AssumptionError, UndefinedMoment, Unsupported
from derive.core.nodes import Operator, ScalarNode
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Name, Role, Setting
from derive.core.steps import Step, renamed
from derive.core.vocabulary import Delta, Z, nu, p, s
from derive.expectation.standard import vectors
from derive.expectation.standard.letters import Letters, sign_facts

_USUAL_ESTIMATORS = ((Delta, Z), (vectors.theta, vectors.Z))


def translated(work: Callable[[Basic, Scope], list[Step]], formula: Basic, letters: Letters) -> list[Step]:
    """The steps that `work` takes in the working letters, for a formula in the shown ones."""
    conditions = Tuple(*letters.scope.conditions, *_facts(letters))
    into = _working_names(Tuple(formula, conditions), letters)
    back = {new: old for old, new in into.items()} | letters.shown
    changes = {old: new for old, new in into.items() if old != new}  # even Z for Z builds a formula anew
    working, assumed = formula.xreplace(changes), conditions.xreplace(changes)
    try:
        steps = work(working, _working_scope(assumed, into, letters))
    except (AssumptionError, UndefinedMoment, Unsupported) as error:
        raise type(error)(_message(str(error), back, letters)) from None
    if all(old == new for old, new in back.items()):
        return steps
    given = Tuple(working, assumed, *letters.shown).atoms(Symbol)
    introduced = {x for step in steps for x in _symbols(step)} - given
    back |= letters.set_apart(introduced)
    if letters.scope.answer_only:  # renaming builds every formula anew
        steps = [replace(steps[-1], substeps=())]
    return [renamed(step, back) for step in steps]


def _facts(letters: Letters) -> Iterator[Boolean]:
    """What is assumed of the author's parameters, as it bears on the made ones."""
    scope = letters.scope
    for letter, meaning in letters.parameters.items():
        yield from sign_facts(letter, sign_of(meaning, scope))
        for x in ordered(meaning.free_symbols):
            terms = polynomial_in(meaning, x) or []
            bearing = [condition for condition in scope.conditions if x in condition.free_symbols]
            if bearing and len(terms) == 2 and 0 not in sign_of(terms[1], scope):
                value = tidy((letter - terms[0]) / terms[1])
                yield from (
                    c.xreplace({x: value})
                    for c in bearing
                    if not any(part.has(x) for part in c.atoms(ScalarNode))
                )
                break


def _working_names(formulas: Tuple, letters: Letters) -> dict[Basic, Symbol]:
    """To the engine, a sum over the design is one more parameter, as is a namesake of its own letters."""
    into: dict[Basic, Symbol] = {shown: part for part, shown in letters.shown.items() if shown.is_Symbol}
    arrays = [shown for shown in into if not shown.is_commutative]
    foreign = {x for x in formulas.atoms(ScalarNode) if not x.has(Operator, *arrays)}
    foreign |= {bar for bar in formulas.atoms(Abs) if Gt(bar, 0, evaluate=False) in letters.scope.conditions}
    foreign |= formulas.atoms(Symbol) & {Z, Delta, s, *letters.shown}
    others = ordered(foreign - into.keys())
    taken = {x.name for x in formulas.atoms(Symbol)}
    names = (name for k in count(900) if (name := f"c_{k}") not in taken)
    return into | {x: Symbol(next(names), commutative=x.is_commutative) for x in others}


def _working_scope(conditions: Tuple, into: dict[Basic, Symbol], letters: Letters) -> Scope:
    scope, shown = letters.scope, letters.shown
    counts = [
        *scope.setting.counts,
        *(x for x, meaning in letters.parameters.items() if is_whole(meaning, scope)),
    ]
    names = tuple(Name(x.name, Role.COUNT) for x in ordered({into.get(x, x) for x in counts}))
    first = (tuple(Tuple(*pair).xreplace(into)) for pair in scope.setting.estimators[:1])
    setting = Setting(names=names, estimators=tuple(pair for pair in first if pair in _USUAL_ESTIMATORS))
    facts = [Eq(part, value) for part, value in shown.items() if value.is_Rational and part.is_commutative]
    if nu in shown:
        facts.append(nu > 0)
    if p in shown:
        facts += [p > 0, Delta >= 0]
    return replace(scope, conditions=(), setting=setting, toward=S.Zero).assuming(*conditions, *facts)


def _message(message: str, back: dict[Symbol, Expr], letters: Letters) -> str:
    spelled = {x.name: as_text(meaning) for x, meaning in back.items()}
    message = re.sub(r"(?<![\w'])[A-Za-z]\w*", lambda word: spelled.get(word[0], word[0]), message)
    used = [
        f"{x} = {as_text(value)}" for x, value in letters.values.items() if re.search(rf"\b{x}\b", message)
    ]
    return f"{message} (with {', '.join(used)})" if used else message


def _symbols(step: Step) -> Iterator[Symbol]:
    for part in (step.left, step.right, step.when, *step.reason.parts):
        if isinstance(part, Basic):
            yield from part.atoms(Symbol)
    for substep in step.substeps:
        yield from _symbols(substep)
