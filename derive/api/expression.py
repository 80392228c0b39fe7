"""The closed form of any formula."""

from collections.abc import Iterable
from typing import Any

from sympy import Basic

from derive.api.inputs import scope_of_result
from derive.core.errors import NotationError
from derive.core.functions import ind
from derive.core.nodes import Claim, Operator, Statement
from derive.core.steps import answer
from derive.expectation.calculus.closing import closed_if_convergent
from derive.expectation.working import simplify, worked_out
from derive.setting.scopes import read_in_scope


def expression(formula: Any, assume: Iterable[Any] = (), model: str | None = None) -> Basic:
    """Any formula, with its operators worked out and in the model's names.

    >>> expression("Var(Z^2)")
    4*Delta**2 + 2
    >>> expression("Var(b_1)", model="simple")
    sigma**2/S_XX
    """
    reading, scope = read_in_scope(formula, model, assume)
    expr = reading.formula
    if isinstance(expr, Claim | Statement):
        raise NotationError("this is a claim, which has no value: check it with verify")
    scope = scope_of_result(reading, scope)
    if (closed := closed_if_convergent(expr, scope)) is None:
        return worked_out(expr, scope)  # parts that may have no value must not cancel
    value = worked_out(closed[0], scope)
    if isinstance(expr, Operator) and not value.has(ind):
        return value
    return answer(simplify(value, scope))
