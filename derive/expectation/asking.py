"""Putting a question to the engines, and arranging their answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from sympy import Expr, Integral, Sum, Tuple, cos, log, sin

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import brief
from derive.core.errors import DeriveError, Unsupported
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    Bias,
    Operator,
    Probability,
    Transposed,
    Variance,
)
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, renamed
from derive.expectation.engines import ENGINES, Engine, first_answer
from derive.grammar.arithmetic import multiply
from derive.setting.standard import StandardLetters, letters_of, standard_of
from derive.setting.targets import in_own_names


def by_engines(
    operator: Operator, scope: Scope, ask: Callable[[Engine, Operator, Scope], list[Step]]
) -> list[Step]:
    """No engine meets the names of a standard form, which stand for others."""
    own = operator.func(*in_own_names(Tuple(*operator.args), scope))
    scope = replace(scope, conditions=()).assuming(*(in_own_names(c, scope) for c in scope.conditions))
    letters = letters_of(scope.setting)
    z = letters.observation
    # A curved standardised rule is meant for normal data, even where higher moments would settle its risk.
    is_rule = own != operator and operator.has(z) and isinstance(operator, Bias | MSE | Variance)
    terms = polynomial_in(operator.args[0], z) if is_rule else []
    names: Sequence[str] = ("reduction",) if terms and len(terms) > 2 else ENGINES
    if terms is None and "normal" in scope.words:  # the polynomial engines are slow to find that it is none
        names = tuple(sorted(ENGINES, key=lambda name: name != "reduction"))
    steps = first_answer(own, scope, lambda engine: ask(engine, own, scope), names)
    is_smooth = not own.has(Probability, ind) and len(scope.setting.draws_in(own)) == 1
    # The rules for named laws take long, and in the standard form they add only these functions.
    may_close = own.has(log, sin, cos) or standard_of(scope.setting) is None
    if answer(steps).has(Integral) and is_smooth and may_close:
        with suppress(DeriveError):
            by_laws = first_answer(own, scope, lambda engine: ask(engine, own, scope), ("laws",))
            steps = steps if answer(by_laws).has(Integral, Sum) else by_laws
    if own == operator:
        return steps
    if any(step.relation == ":=" and step.left == z for step in steps):
        written = {own: operator, own.args[0]: operator.args[0]}
        steps = [
            replace(step, left=written.get(step.left, step.left)) if step.relation == "=" else step
            for step in steps
        ]
        if scope.answer_only:  # the answer depends only on the steps that give names
            steps = [step for step in steps[:-1] if step.relation == ":="] + steps[-1:]
        return _in_its_units(steps, letters) if operator.has(z) and operator.has(letters.scale) else steps
    return [Step(Sentence("In terms of the data,"), operator, own), *as_asked(operator, steps)]


def _in_its_units(steps: list[Step], letters: StandardLetters) -> list[Step]:
    """A rule's own scale is already standardised, so it needs no second letter."""
    s = letters.scale
    for place, step in enumerate(steps):
        if step.relation == ":=" and answer([step]).has(s) and not (unit := s / step.right).has(s):
            reason = Sentence(
                "Beside {}, {} is in units of {}. {}", letters.observation, s, unit, step.reason
            )
            degrees, *rest = steps[place + 1 :]
            later = [replace(degrees, reason=reason), *rest]
            return [*steps[:place], *(renamed(x, {step.left: s}) for x in later)]
    return steps


def as_asked(asked: Operator, steps: Sequence[Step]) -> list[Step]:
    """With the operator that they are about spelled as it was asked."""
    return [replace(step, left=asked) if step.left == steps[-1].left else step for step in steps]


def collected_terms(value: Expr, scope: Scope) -> Expr:
    return collecting_step(value, scope).right


def collecting_step(value: Expr, scope: Scope) -> Step:
    with suppress(Unsupported):
        return first_answer(value, scope, lambda engine: engine.simplify(value, scope))[-1]
    return Step(Sentence("Collecting terms,"), value, brief(value))


def is_scalar(statistic: Expr, scope: Scope) -> bool:
    return statistic.is_commutative or shape_of(statistic, scope.setting) == (1, 1)


def inner(left: Expr, right: Expr, scope: Scope) -> Expr:
    return multiply(left if is_scalar(left, scope) else Transposed(left), right)


def outer(left: Expr, right: Expr, scope: Scope) -> Expr:
    return multiply(left, right if is_scalar(right, scope) else Transposed(right))
