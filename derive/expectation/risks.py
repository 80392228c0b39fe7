"""Bias, MSE, the MSE matrix and efficiency."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial

from sympy import Basic, Expr, Function, Integral, S

from derive.algebra.polynomials.tidy import brief, shortest
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.nodes import (
    MSE,
    MSEM,
    Bias,
    Expectation,
    Norm,
    Operator,
    Trace,
    Variance,
)
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, earlier, folded
from derive.expectation.asking import (
    as_asked,
    by_engines,
    collected_terms,
    collecting_step,
    inner,
    is_scalar,
    outer,
)
from derive.expectation.engines import Engine
from derive.expectation.priors.engine import priors_of
from derive.expectation.reduction.residuals import residual_degree
from derive.setting.targets import benchmark, explicit_operator, target_of, with_priors_held


def default_target(estimator: Expr, scope: Scope) -> Expr:
    return target_of(estimator, scope.setting, partial(residual_degree, scope=scope))


def estimating(target: Expr) -> Sentence:
    return Sentence("The quantity to estimate is {}.", target)


def _explicit(operator: Operator, scope: Scope) -> Operator:
    return explicit_operator(operator, scope, partial(residual_degree, scope=scope))


@lru_cache(maxsize=256)
def risk_steps(operator: Operator, scope: Scope) -> list[Step]:
    meant = _explicit(operator, scope)
    estimator, target = meant.args
    scope, opening = with_priors_held(target, scope), []
    if estimator != operator.args[0]:
        opening = [
            Step(Sentence("In the units of {}, the estimator that the rule gives is", target), estimator)
        ]
    elif meant != operator:
        opening = [Step(estimating(target))]
    if isinstance(meant, MSEM) and is_scalar(estimator - target, scope):
        meant = MSE(*meant.args)
    return [*opening, *as_asked(operator, by_engines(meant, scope, _risk_by))]


def as_mean_loss(formula: Basic, scope: Scope) -> Expectation | None:
    """A Bayes risk that is written E(MSE(g)), for normal data. The loss leaves more ways to average it."""
    if not isinstance(formula, Expectation) or len(formula.args) > 1 or not isinstance(formula.args[0], MSE):
        return None
    if not priors_of(formula, scope.setting) or any(x.has(Operator) for x in formula.args[0].args):
        return None
    estimator, target = _explicit(formula.args[0], scope).args
    error = estimator - target
    return Expectation(error**2 if is_scalar(error, scope) else Norm(error) ** 2)


def _risk_by(engine: Engine, operator: Operator, scope: Scope) -> list[Step]:
    """An engine that integrates does better with the loss itself, and says so by offering `risk`."""
    if hasattr(engine, "risk"):
        return engine.risk(operator, scope)
    estimator, target = operator.args
    if scope.setting.is_random(target):
        estimator, target = estimator - target, S.Zero
    mean = engine.work_out(Expectation(estimator), scope)
    less = Sentence("The bias is the mean {} less {}.", earlier(mean[-1]), target)
    to_bias = _collected(Step(less, Bias(*operator.args), answer(mean) - target), scope)
    bias = answer(to_bias)
    if isinstance(operator, Bias):
        return [*mean, *to_bias]
    spread = engine.work_out(Variance(estimator), scope)
    if isinstance(operator, MSEM):
        why = "The MSE matrix is the covariance matrix {} plus the outer product of the bias {}."
        value = answer(spread) + outer(bias, bias, scope)
    elif is_scalar(estimator - target, scope):
        why = "The mean squared error is the variance {} plus the square of the bias {}."
        value = answer(spread) + bias**2
    else:
        why = "The total MSE is the trace of the covariance matrix {} plus the squared length of the bias {}."
        value = (Trace(answer(spread)) if answer(spread) != 0 else 0) + inner(bias, bias, scope)
    reason = Sentence(why, earlier(spread[-1]), earlier(to_bias[-1]))
    collected = collected_terms(value, scope)
    value = collected if scope.setting.has_arrays else shortest([collected, value])
    return [*mean, *to_bias, *spread, Step(reason, operator, value)]


def _collected(step: Step, scope: Scope) -> list[Step]:
    """It takes a step of its own if matrices cancel, or a lemma is needed."""
    last = collecting_step(step.right, scope)
    if scope.setting.has_arrays and last.reason.parts and last.right != step.right:
        return [step, replace(last, left=step.left)]
    return [replace(step, right=last.right)]


def efficiency_steps(operator: Operator, scope: Scope) -> list[Step]:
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
    own, base = risk_steps(ours, scope), risk_steps(theirs, scope)
    why = Sentence("The efficiency is the ratio of {} to {}.", earlier(base[-1]), earlier(own[-1]))
    usual_risk = folded(Sentence("For the usual estimator, in the same way,"), base)
    return [*own, usual_risk, Step(why, operator, _ratio(answer(base), answer(own)))]


def _ratio(above: Expr, below: Expr) -> Expr:
    if below == 0:
        return S.Infinity
    return brief(above / below) if not below.atoms(Function, Integral) else above / below
