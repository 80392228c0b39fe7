"""Working out a formula's operators, from the inside."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from sympy import Basic, Mul, S

from derive.core.errors import NotationError, Unsupported
from derive.core.functions import ind
from derive.core.nodes import ArgMin, Claim, Operator
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.grammar.arithmetic import multiply
from derive.models import model_named
from derive.render.text import text
from derive.setting.scopes import build_scope, read_formula


def expression(formula: Any, assume: Iterable[Any] = (), model: str = "normal") -> Basic:
    """Any formula, with its operators worked out and in the model's names.

    >>> expression("Var(Z^2)")
    4*Delta**2 + 2
    >>> expression("Var(b_1)", model="simple")
    sigma**2/S_XX
    """
    expr, assume = read_formula(formula, model, assume)
    if isinstance(expr, Claim):
        raise NotationError("this is a claim, which has no value: check it with verify")
    scope = build_scope(model, assume, [expr])
    value = worked_out(expr, scope)
    if isinstance(expr, Operator) and not value.has(ind):
        return value
    return answer(model_named(model).simplify(value, scope))


def worked_out(formula: Basic, scope: Scope) -> Basic:
    steps = work_out(formula, replace(scope, answer_only=True))
    return answer(steps) if steps else formula


def work_out(formula: Basic, scope: Scope) -> list[Step]:
    """Steps that end at the formula without operators. There are none if it has none."""
    steps: list[Step] = []
    values: dict[Basic, Basic] = {}

    def visit(part: Basic) -> Basic:
        if not part.has(Operator):
            return part
        if part not in values:
            args = [visit(arg) for arg in part.args]
            value = multiply(*args) if isinstance(part, Mul) and not part.is_commutative else part.func(*args)
            if isinstance(value, Operator):
                steps.extend(operator_steps(value, scope))
                value = answer(steps)
            values[part] = value
        return values[part]

    result = visit(formula)
    if result.has(S.NaN, S.ComplexInfinity) and steps:
        raise Unsupported(f"{text(formula)} has no value: it divides by zero")
    if steps and steps[-1].left != formula:
        steps.append(Step(Sentence("Put these values in."), formula, result))
    return steps


@lru_cache(maxsize=512)
def operator_steps(operator: Operator, scope: Scope) -> tuple[Step, ...]:
    try:
        return tuple(model_named(scope.model).work_out(operator, scope))
    except Unsupported:
        if not isinstance(operator, ArgMin) or len(operator.args) != 2 or not operator.is_commutative:
            raise
    from derive.optima.proof import minimise_steps  # slow to load, and seldom needed

    return tuple(minimise_steps(operator.args[0], operator.args[1], scope))
