"""Which engine works out an operator, and the risks that are built from means and variances."""

from __future__ import annotations

from dataclasses import replace

from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.limits import ERROR_DEGREE
from derive.core.nodes import MSE, Bias, Covariance, Expectation, Operator, Probability, REff, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import Z
from derive.expectation.reduction.rules import benchmark, literal
from derive.expectation.reduction.standard_form import combined, standard_form_steps
from derive.expectation.samples.coordinates import in_data
from derive.expectation.samples.forms import is_rational, reduced, textbook_form
from derive.expectation.samples.names import Regression
from derive.expectation.samples.polynomial import error_degree, moment_steps, steps_into_errors
from derive.render.text import text


def operator_steps(regression: Regression, operator: Operator, scope: Scope) -> list[Step]:
    if isinstance(operator, REff):
        return _efficiency(regression, operator, scope)
    if isinstance(operator, Bias | MSE):
        return _risk(regression, operator, scope)
    first, *others = operator.args
    if isinstance(operator, Covariance) and not others:
        raise Unsupported("Cov takes two statistics in this model; for one, write Var")
    if isinstance(operator, Probability) and not others and not regression.random_names(first):
        return [Step(Sentence("The event is not random."), operator, ind(first))]
    has_event = isinstance(operator, Probability) or (others and not isinstance(operator, Covariance))
    if has_event or not _is_for_algebra(regression, operator, scope):
        return standard_form_steps(regression, operator, scope, operator)
    own = regression.in_own_names(operator, scope.toward)
    steps = [*steps_into_errors(regression, *own.args), *moment_steps(regression, own, scope)]
    if own != operator:
        steps.insert(0, Step(Sentence("Write it in the model's own names."), operator, own))
    return [*steps[:-1], replace(steps[-1], left=operator)]


def _is_for_algebra(regression: Regression, operator: Operator, scope: Scope) -> bool:
    """Polynomials are, but for curved rules in Z, and for high powers where normality gives a shorter way."""
    own = regression.in_own_names(operator, scope.toward)
    degrees = [error_degree(regression, statistic) for statistic in own.args]
    known = [degree for degree in degrees if degree is not None]
    if len(known) < len(degrees) or (
        operator.has(Z) and isinstance(operator, Bias | MSE | Variance) and known[0] > 1
    ):
        return False
    order = sum(known) * (2 if isinstance(operator, MSE | Variance) else 1)
    if "normal" not in scope.words:
        ERROR_DEGREE.check(order)
    return order <= ERROR_DEGREE.most


def _risk(regression: Regression, operator: Operator, scope: Scope) -> list[Step]:
    meant, steps = literal(regression, operator, scope.toward), []
    estimator, target = meant.args
    if estimator != operator.args[0]:
        steps.append(Step(Sentence("As an estimator of {}, the rule stands for", target), estimator))
    elif meant != operator:
        steps.append(Step(Sentence("Take it as an estimator of {}.", target)))
    if regression.random_names(target):
        meant = meant.func(estimator - target, 0)
    if not _is_for_algebra(regression, meant, scope):
        return steps + standard_form_steps(regression, meant, scope, operator)
    own = regression.in_own_names(meant, scope.toward)
    if own != meant:
        steps.append(Step(Sentence("Write it in the model's own names."), operator, own))
    return (
        steps
        + steps_into_errors(regression, own.args[0])
        + _polynomial_risk(regression, own, scope, operator)
    )


def _polynomial_risk(regression: Regression, own: Operator, scope: Scope, left: Operator) -> list[Step]:
    estimator, target = own.args
    mean = moment_steps(regression, Expectation(estimator), scope)
    bias = reduced(regression, in_data(regression).rewrite(answer(mean) - target), scope)
    reason = Sentence("The bias is the mean less {}.", target)
    if isinstance(own, Bias):
        return [*mean, Step(reason, left, bias)]
    variance = moment_steps(regression, Variance(estimator), scope)
    mse = shortest([textbook_form(answer(variance) + bias**2), answer(variance) + bias**2])
    return [
        Step(reason, Bias(estimator, target), bias, substeps=tuple(mean)),
        folded(Sentence("The variance follows from the moments of the errors."), variance),
        Step(Sentence("The mean squared error is the variance plus the squared bias."), left, mse),
    ]


def _efficiency(regression: Regression, operator: Operator, scope: Scope) -> list[Step]:
    rule, target = operator.args[0], literal(regression, operator, scope.toward).args[1]
    least, ours = MSE(benchmark(regression, target), target), MSE(rule, target)
    base, steps = operator_steps(regression, least, scope), operator_steps(regression, ours, scope)
    if answer(steps) == 0:
        raise Unsupported(f"{text(rule)} makes no error, so its efficiency is infinite")
    value = combined(least / ours, {least: answer(base), ours: answer(steps)})
    value = shortest([value, tidy(value)]) if is_rational(value) else value
    ratio = Step(Sentence("The efficiency is the ratio of the two."), operator, value)
    return [*steps, folded(Sentence("For least squares,"), base), ratio]
