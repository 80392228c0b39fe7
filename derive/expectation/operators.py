"""Each operator, from the means and covariances that the engines find."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from sympy import Basic, Eq, Expr, Piecewise, sqrt
from sympy.logic.boolalg import Boolean

from derive.algebra.minima.minimise import minimise
from derive.algebra.polynomials.tidy import brief, shortest
from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.signs.roots import split_roots
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    MSEM,
    SURE,
    ArgMin,
    Bias,
    Correlation,
    Covariance,
    Expectation,
    Operator,
    Probability,
    REff,
    Trace,
    Variance,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.expectation.asking import by_engines, collected_terms, inner, is_scalar, outer
from derive.expectation.attainable import require_attainable
from derive.expectation.engines import Engine, engines_for
from derive.expectation.risks import efficiency_steps, risk_steps
from derive.expectation.stein import sure_steps


@lru_cache(maxsize=512)
def operator_steps(operator: Operator, scope: Scope) -> tuple[Step, ...]:
    """Steps that end at the value of an operator that holds no other."""
    match operator:
        case Bias() | MSE() | MSEM():
            steps = risk_steps(operator, scope)
        case SURE():
            steps = sure_steps(operator, scope)
        case REff():
            steps = efficiency_steps(operator, scope)
        case Correlation():
            steps = _correlation(operator, scope)
        case ArgMin():
            steps = _argmin(operator, scope)
        case _:
            steps = _moment(operator, scope)
    return tuple(steps)


def _moment(operator: Operator, scope: Scope) -> list[Step]:
    for event in operator.args[1:]:
        require_attainable(event, scope)
    try:
        return by_engines(operator, scope, _work_out)
    except Unsupported as refusal:
        *statistics, event = operator.args
        is_moment = isinstance(operator, Expectation | Probability | Variance | Covariance)
        if not (is_moment and statistics and isinstance(event, Boolean) and not event.is_Symbol):
            raise
        return _given_event(operator, statistics, event, scope, refusal)


def _work_out(engine: Engine, operator: Operator, scope: Scope) -> list[Step]:
    """In some settings the variance of a vector is the trace of the matrix that an engine finds."""
    steps = engine.work_out(operator, scope)
    last = steps[-1]
    if (
        not (scope.setting.variance_is_trace and isinstance(last.left, Variance))
        or answer(steps).is_commutative
    ):
        return steps
    matrix = [
        replace(step, left=Covariance(*last.left.args)) if step.left == last.left else step for step in steps
    ]
    return [
        *matrix,
        Step(Sentence("Take the trace."), last.left, collected_terms(Trace(last.right), scope)),
    ]


def _given_event(
    operator: Operator, statistics: list[Basic], event: Boolean, scope: Scope, refusal: Unsupported
) -> list[Step]:
    first, second = statistics[0], statistics[-1]
    if isinstance(operator, Variance | Covariance):
        is_trace = isinstance(operator, Variance) and scope.setting.variance_is_trace
        product = inner if is_trace else outer
        means = [Expectation(f, event) for f in (product(first, second, scope), first, second)]
        steps, (both, left, right) = _values(means, scope)
        reason = Sentence("Subtract the product of the means from the mean of the product.")
        return [*steps, Step(reason, operator, brief(both - product(left, right, scope)))]
    joint = (
        Probability(first & event) if isinstance(operator, Probability) else Expectation(first * ind(event))
    )
    steps, (below,) = _values([Probability(event)], scope)
    branches = [value for value, _ in below.args] if isinstance(below, Piecewise) else [below]
    if any(vanishes(value, scope) for value in branches):
        if event.has(Eq) and len(scope.setting.draws_in(operator)) > 1:
            raise refusal  # it may well mean the value of a continuous variable
        raise UndefinedMoment(f"{as_text(operator)} conditions on an event whose probability can be 0")
    earlier, (above,) = _values([joint], scope)
    reason = Sentence("Divide by the probability of the condition.")
    return [*earlier, *steps, Step(reason, operator, brief(above / below))]


def _correlation(operator: Operator, scope: Scope) -> list[Step]:
    first, second, *given = operator.args
    if not (is_scalar(first, scope) and is_scalar(second, scope)):
        raise Unsupported(f"{as_text(operator)} takes two numbers: for vectors, write Cov")
    moments = [Covariance(first, second, *given), Variance(first, *given), Variance(second, *given)]
    steps, (shared, *variances) = _values(moments, scope)
    for statistic, variance in zip((first, second), variances, strict=True):
        if variance == 0:
            raise UndefinedMoment(
                f"{as_text(operator)} does not exist, since {as_text(statistic)} does not vary"
            )
    # Wherever the correlation exists, both variances are positive.
    varying = scope.assuming(
        *(variance > 0 for variance in variances if not variance.has(Operator, Piecewise))
    )
    value = shared / sqrt(variances[0]) / sqrt(variances[1])
    value = value if value.has(Operator, Piecewise) else shortest([brief(split_roots(value, varying)), value])
    return [*steps, Step(Sentence("Divide the covariance by the two standard deviations."), operator, value)]


def _argmin(operator: Operator, scope: Scope) -> list[Step]:
    """An engine first brings an objective in the data to a few statistics."""
    objective, *variables = operator.args
    if any(engines_for(operator, scope)):
        try:
            return by_engines(operator, scope, _work_out)
        except Unsupported:
            with suppress(Unsupported):
                if len(variables) == 1 and operator.is_commutative:
                    return minimise(objective, variables, scope)
            raise
    return minimise(objective, variables, scope)


def _values(operators: Sequence[Operator], scope: Scope) -> tuple[list[Step], list[Expr]]:
    worked = [operator_steps(operator, scope) for operator in operators]
    return list(dict.fromkeys(step for steps in worked for step in steps)), [
        answer(steps) for steps in worked
    ]
