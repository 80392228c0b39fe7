"""One normal variable or vector of variance 1, and one independent chi-square, under any letters."""

from __future__ import annotations

from dataclasses import replace

from sympy import Basic, Expr, Tuple

from derive.algebra.polynomials.tidy import brief
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.rules import ANY, Sign
from derive.core.arrays import Blocks
from derive.core.errors import Unsupported
from derive.core.nodes import (
    MSE,
    Bias,
    Covariance,
    Expectation,
    Given,
    Operator,
    Probability,
    Variance,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, collecting
from derive.expectation.standard import vectors
from derive.expectation.standard.roles import in_letters, roles_in
from derive.expectation.standard.translation import translated
from derive.expectation.standard.variables import Delta, nu, p, s

_OPERATORS = (Expectation, Probability, Variance, Covariance, Bias, MSE)


def takes(formula: Basic, scope: Scope) -> bool:
    if isinstance(formula, Operator) and (not isinstance(formula, _OPERATORS) or formula.has(Given)):
        return False
    return not formula.has(Blocks) and roles_in(formula, scope.setting) is not None


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    is_trace = isinstance(operator, Variance) and scope.setting.variance_is_trace
    if isinstance(operator, Variance | Covariance) and not is_trace and not operator.is_commutative:
        raise Unsupported(f"{as_text(operator)} is a matrix")
    from derive.expectation.standard.moments import moment_steps  # every formula is offered to this engine

    letters, shown = in_letters(operator, scope)
    steps = [
        *letters.naming(Sentence("For short, write"), Delta, p, nu, s),
        *translated(moment_steps, shown, letters),
    ]
    value = (
        answer(steps) if not answer(steps).has(*letters.values) else brief(letters.restored(answer(steps)))
    )
    if shown == operator and value == answer(steps):
        return steps
    return [*steps, Step(Sentence("In the original notation,"), operator, value)]


risk = work_out


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    letters, shown = in_letters(formula, scope)
    (step,) = translated(_normal_form, shown, letters)
    return [replace(step, left=formula, right=letters.restored(step.right))]


def signs(formula: Expr, scope: Scope) -> Sign:
    return ANY


def _normal_form(formula: Basic, scope: Scope) -> list[Step]:
    from derive.expectation.standard import many_means

    scope = scope.assuming(s > 0) if formula.has(s) else scope
    reduce = many_means.reduced if formula.has(vectors.Z, vectors.theta) else normal_form
    value = (
        Tuple(*(reduce(x, scope) for x in formula)) if isinstance(formula, Tuple) else reduce(formula, scope)
    )
    return [Step(collecting(formula), formula, value)]
