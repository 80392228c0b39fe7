"""From the letters that a derivation shows to the engine's working letters, and back."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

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
from derive.core.steps import Step, rewritten
from derive.core.vocabulary import MARK, relettering, working
from derive.expectation.standard import vectors
from derive.expectation.standard.letters import Letters, sign_facts
from derive.expectation.standard.variables import Delta, Z, nu, p

_USUAL_ESTIMATORS = ((Delta, Z), (vectors.theta, vectors.Z))


def translated(work: Callable[[Basic, Scope], list[Step]], formula: Basic, letters: Letters) -> list[Step]:
    """The steps that `work` takes in the working letters, for a formula in the shown ones."""
    conditions = Tuple(*letters.scope.conditions, *_facts(letters))
    into = _working_names(Tuple(formula, conditions), letters)
    back = {new: old for old, new in into.items()} | letters.shown
    inner, assumed = relettering(into)(Tuple(formula, conditions))
    with refusals_in(back, letters.values):
        steps = work(inner, _working_scope(assumed, into, letters))
    if letters.scope.answer_only:  # renaming builds every formula anew
        steps = [replace(steps[-1], substeps=())]
    introduced = _symbols(steps) - Tuple(inner, assumed, *letters.shown).atoms(Symbol)
    shown = relettering(back | letters.set_apart(introduced))
    return [rewritten(step, shown) for step in steps]


@contextmanager
def refusals_in(shown: Mapping[Symbol, Expr], made: Mapping[Symbol, Expr]) -> Iterator[None]:
    """A refusal speaks in the shown letters, and says what those stand for that were made."""
    try:
        yield
    except (AssumptionError, UndefinedMoment, Unsupported) as error:
        spelled = {x.name: as_text(meaning) for x, meaning in shown.items()}
        message = re.sub(rf"\w+{MARK}", lambda name: spelled.get(name[0], name[0][:-1]), str(error))
        used = [f"{x} = {as_text(value)}" for x, value in made.items() if re.search(rf"\b{x}\b", message)]
        raise type(error)(f"{message} (with {', '.join(used)})" if used else message) from None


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
    """To the engine, a sum over the design is one more parameter."""
    into: dict[Basic, Symbol] = {shown: part for part, shown in letters.shown.items() if shown.is_Symbol}
    arrays = [shown for shown in into if not shown.is_commutative]
    foreign = {x for x in formulas.atoms(ScalarNode) if not x.has(Operator, *arrays)}
    foreign |= {bar for bar in formulas.atoms(Abs) if Gt(bar, 0, evaluate=False) in letters.scope.conditions}
    others = enumerate(ordered(foreign))
    return into | {x: working(f"c_{900 + k}", x.is_commutative) for k, x in others}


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


def _symbols(steps: Sequence[Step]) -> set[Symbol]:
    """Steps share most of their parts, so each is looked into once."""
    seen: set[Basic] = set()
    waiting: list[Step | Basic | str | None] = list(steps)
    while waiting:
        part = waiting.pop()
        if isinstance(part, Step):
            waiting += (part.left, part.right, part.when, *part.reason.parts, *part.substeps)
        elif isinstance(part, Basic) and part not in seen:
            seen.add(part)
            waiting += part.args
    return {part for part in seen if isinstance(part, Symbol)}
