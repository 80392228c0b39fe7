"""Risks, correlations and conditional moments, from the means and covariances that the engines find."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from sympy import Basic, Eq, Expr, Function, Integral, Piecewise, S, Tuple, sqrt
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.minima.minimise import minimise
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import brief, shortest
from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.signs.roots import split_roots
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    MSEM,
    ArgMin,
    Bias,
    Correlation,
    Covariance,
    Expectation,
    Operator,
    Probability,
    REff,
    Trace,
    Transposed,
    Variance,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, folded, renamed
from derive.core.vocabulary import Z, s
from derive.expectation.engines import ENGINES, Engine, engines_for, first_answer
from derive.expectation.reduction.residuals import residual_degree
from derive.grammar.arithmetic import multiply
from derive.setting.targets import benchmark, explicit_operator, in_own_names, target_of


@lru_cache(maxsize=512)
def operator_steps(operator: Operator, scope: Scope) -> tuple[Step, ...]:
    """Steps that end at the value of an operator that holds no other."""
    match operator:
        case Bias() | MSE() | MSEM():
            steps = _risk(operator, scope)
        case REff():
            steps = _efficiency(operator, scope)
        case Correlation():
            steps = _correlation(operator, scope)
        case ArgMin():
            steps = _argmin(operator, scope)
        case _:
            steps = _moment(operator, scope)
    return tuple(steps)


def default_target(estimator: Expr, scope: Scope) -> Expr:
    return target_of(estimator, scope.setting, partial(residual_degree, scope=scope))


def _explicit(operator: Operator, scope: Scope) -> Operator:
    return explicit_operator(operator, scope, partial(residual_degree, scope=scope))


def _by_engines(
    operator: Operator, scope: Scope, ask: Callable[[Engine, Operator, Scope], list[Step]]
) -> list[Step]:
    """No engine meets the Z, Delta and nu that stand for other names."""
    own = operator.func(*in_own_names(Tuple(*operator.args), scope))
    scope = replace(scope, conditions=()).assuming(*(in_own_names(c, scope) for c in scope.conditions))
    # A curved rule in Z is meant for normal data, even where higher moments would settle its risk.
    is_rule = own != operator and operator.has(Z) and isinstance(operator, Bias | MSE | Variance)
    is_curved = is_rule and len(polynomial_in(operator.args[0], Z) or ()) > 2
    steps = first_answer(
        own, scope, lambda engine: ask(engine, own, scope), ("reduction",) if is_curved else ENGINES
    )
    if own == operator:
        return steps
    if any(step.relation == ":=" and step.left == Z for step in steps):
        written = {own: operator, own.args[0]: operator.args[0]}
        steps = [
            replace(step, left=written.get(step.left, step.left)) if step.relation == "=" else step
            for step in steps
        ]
        return _with_s_beside_z(steps) if operator.has(Z) and operator.has(s) else steps
    return [Step(Sentence("Write it in the declared names."), operator, own), *_as(operator, steps)]


def _with_s_beside_z(steps: list[Step]) -> list[Step]:
    """A rule's own s is already in units of sigma, so it needs no second letter."""
    for place, step in enumerate(steps):
        if step.relation == ":=" and step.right.has(s) and not (unit := s / step.right).has(s):
            reason = Sentence("Beside {}, {} is in units of {}. {}", Z, s, unit, step.reason)
            degrees, *rest = steps[place + 1 :]
            later = [replace(degrees, reason=reason), *rest]
            return [*steps[:place], *(renamed(x, {step.left: s}) for x in later)]
    return steps


def _as(asked: Operator, steps: Sequence[Step]) -> list[Step]:
    """With the operator that they are about spelled as it was asked."""
    return [replace(step, left=asked) if step.left == steps[-1].left else step for step in steps]


def _moment(operator: Operator, scope: Scope) -> list[Step]:
    try:
        return _by_engines(operator, scope, _work_out)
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
    if not (scope.setting.variance_is_trace and isinstance(last.left, Variance)) or last.right.is_commutative:
        return steps
    matrix = [
        replace(step, left=Covariance(*last.left.args)) if step.left == last.left else step for step in steps
    ]
    return [*matrix, Step(Sentence("Take the trace."), last.left, _collected(Trace(last.right), scope))]


def _given_event(
    operator: Operator, statistics: list[Basic], event: Boolean, scope: Scope, refusal: Unsupported
) -> list[Step]:
    first, second = statistics[0], statistics[-1]
    if isinstance(operator, Variance | Covariance):
        is_trace = isinstance(operator, Variance) and scope.setting.variance_is_trace
        product = _inner if is_trace else _outer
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


def _risk(operator: Operator, scope: Scope) -> list[Step]:
    meant = _explicit(operator, scope)
    estimator, target = meant.args
    opening = []
    if estimator != operator.args[0]:
        opening = [Step(Sentence("As an estimator of {}, the rule stands for", target), estimator)]
    elif meant != operator and len(scope.setting.estimators) > 1:
        opening = [Step(Sentence("Take it as an estimator of {}.", target))]
    if isinstance(meant, MSEM) and _is_scalar(estimator - target, scope):
        meant = MSE(*meant.args)
    return [*opening, *_as(operator, _by_engines(meant, scope, _risk_by))]


def _risk_by(engine: Engine, operator: Operator, scope: Scope) -> list[Step]:
    """An engine that integrates does better with the loss itself, and says so by offering `risk`."""
    if hasattr(engine, "risk"):
        return engine.risk(operator, scope)
    estimator, target = operator.args
    if scope.setting.is_random(target):
        estimator, target = estimator - target, S.Zero
    mean = engine.work_out(Expectation(estimator), scope)
    bias = _collected(answer(mean) - target, scope)
    reason = Sentence("The bias is the mean less {}.", target)
    if isinstance(operator, Bias):
        return [*mean, Step(reason, operator, bias)]
    spread = engine.work_out(Variance(estimator), scope)
    if isinstance(operator, MSEM):
        why = "The MSE matrix is the covariance matrix plus the outer product of the bias."
        value = answer(spread) + _outer(bias, bias, scope)
    elif _is_scalar(estimator - target, scope):
        why, value = "The mean squared error is the variance plus the squared bias.", answer(spread) + bias**2
    else:
        why = "The total MSE is the trace of the covariance matrix plus the squared length of the bias."
        value = (Trace(answer(spread)) if answer(spread) != 0 else 0) + _inner(bias, bias, scope)
    collected = _collected(value, scope)
    return [
        Step(reason, Bias(*operator.args), bias, substeps=tuple(mean)),
        folded(Sentence("Then the variance."), spread),
        Step(
            Sentence(why), operator, collected if scope.setting.has_arrays else shortest([collected, value])
        ),
    ]


def _efficiency(operator: Operator, scope: Scope) -> list[Step]:
    target = _explicit(operator, scope).args[1]
    try:
        usual = benchmark(target, scope.setting)
    except Unsupported as reason:
        raise UndefinedMoment(f"{reason}, so REff has no meaning") from None
    ours = MSE(*operator.args)
    theirs = (
        MSE(usual)
        if len(operator.args) == 1 and default_target(usual, scope) == target
        else MSE(usual, target)
    )
    own, base = operator_steps(ours, scope), operator_steps(theirs, scope)
    return [
        folded(Sentence("Take the MSE of the estimator."), own),
        folded(Sentence("Take the MSE of least squares."), base),
        Step(
            Sentence("The efficiency is the ratio of the two."), operator, _ratio(answer(base), answer(own))
        ),
    ]


def _ratio(above: Expr, below: Expr) -> Expr:
    if below == 0:
        return S.Infinity
    return brief(above / below) if not below.atoms(Function, Integral) else above / below


def _correlation(operator: Operator, scope: Scope) -> list[Step]:
    first, second, *given = operator.args
    if not (_is_scalar(first, scope) and _is_scalar(second, scope)):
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
            return _by_engines(operator, scope, _work_out)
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


def _collected(value: Expr, scope: Scope) -> Expr:
    with suppress(Unsupported):
        return answer(first_answer(value, scope, lambda engine: engine.simplify(value, scope)))
    return brief(value)


def _is_scalar(statistic: Expr, scope: Scope) -> bool:
    return statistic.is_commutative or shape_of(statistic, scope.setting) == (1, 1)


def _inner(left: Expr, right: Expr, scope: Scope) -> Expr:
    return multiply(left if _is_scalar(left, scope) else Transposed(left), right)


def _outer(left: Expr, right: Expr, scope: Scope) -> Expr:
    return multiply(left, right if _is_scalar(right, scope) else Transposed(right))
