"""Which engine works out an operator, and the risks that are built from means and variances."""

from __future__ import annotations

from sympy import Pow

from derive.algebra.tidy import shortest, tidy
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.limits import ERROR_DEGREE
from derive.core.nodes import MSE, Bias, Covariance, Expectation, Operator, Probability, REff, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Z
from derive.models.regression.coordinates import in_data
from derive.models.regression.forms import is_rational, reduced, textbook_form
from derive.models.regression.names import Regression
from derive.models.regression.polynomial import error_degree, moment_steps, steps_into_errors
from derive.models.regression.reduction import benchmark, literal
from derive.models.regression.standard_form import combined, standard_form_steps
from derive.render.text import text


def operator_steps(regression: Regression, operator: Operator, scope: Scope) -> list[Step]:
    if isinstance(operator, REff):
        return _efficiency(regression, operator, scope)
    steps, meant = [], operator
    if isinstance(operator, Bias | MSE):
        meant = literal(regression, operator, scope.toward)
        if meant != operator:
            reason = (
                "The rule stands for {}, as an estimator of {}."
                if operator.has(Z)
                else "Take {} as an estimator of {}."
            )
            steps.append(Step(Sentence(reason, *meant.args)))
        if regression.random_names(meant.args[1]):
            meant = meant.func(meant.args[0] - meant.args[1], 0)
    elif isinstance(operator, Covariance) and len(operator.args) == 1:
        raise Unsupported("Cov takes two statistics in this model; for one, write Var")
    elif (
        isinstance(operator, Probability)
        and len(operator.args) == 1
        and not regression.random_names(operator)
    ):
        return [Step(Sentence("The event is not random."), operator, ind(operator.args[0]))]
    own = regression.in_own_names(meant, scope.toward)
    if not _is_for_algebra(regression, meant, own, scope):
        return steps + standard_form_steps(regression, meant, scope, operator)
    if own != meant:
        steps.append(Step(Sentence("Write it in the model's own names."), operator, own))
    if isinstance(own, Bias | MSE):
        return steps + _polynomial_risk(regression, own, scope, operator)
    steps += [*steps_into_errors(regression, *own.args), *moment_steps(regression, own, scope)]
    return (
        steps if steps[-1].left == operator else [*steps, Step(Sentence("That is,"), operator, answer(steps))]
    )


def _is_for_algebra(regression: Regression, meant: Operator, own: Operator, scope: Scope) -> bool:
    """Polynomials are, but for curved rules in Z, and for high powers where normality gives a shorter way."""
    if isinstance(own, Probability) or (isinstance(own, Expectation | Variance) and len(own.args) > 1):
        return False
    if "normal" in scope.words and any(
        p.exp.is_Integer and p.exp > ERROR_DEGREE.most for p in own.atoms(Pow)
    ):
        return False
    degrees = [error_degree(regression, statistic) for statistic in own.args]
    if None in degrees:
        return False
    return not (meant.has(Z) and isinstance(own, Bias | MSE | Variance) and degrees[0] > 1)


def _polynomial_risk(regression: Regression, own: Operator, scope: Scope, left: Operator) -> list[Step]:
    estimator, target = own.args
    steps = [
        *steps_into_errors(regression, estimator),
        *moment_steps(regression, Expectation(estimator), scope),
    ]
    bias = reduced(regression, in_data(regression).rewrite(answer(steps) - target), scope)
    reason = Sentence("The bias is the mean less {}.", target)
    if isinstance(own, Bias):
        return [*steps, Step(reason, left, bias)]
    mean, variance = steps.pop(), moment_steps(regression, Variance(estimator), scope)
    start = len(steps_into_errors(regression, estimator))
    mse = answer(variance) + bias**2
    return [
        *steps[:start],
        Step(reason, Bias(estimator, target), bias, substeps=(*steps[start:], mean)),
        Step(
            Sentence("The variance follows from the moments of the errors."),
            Variance(estimator),
            answer(variance),
            substeps=tuple(variance),
        ),
        Step(
            Sentence("The mean squared error is the variance plus the squared bias."),
            left,
            shortest([textbook_form(mse), mse]),
        ),
    ]


def _efficiency(regression: Regression, operator: Operator, scope: Scope) -> list[Step]:
    rule, target = operator.args[0], literal(regression, operator, scope.toward).args[1]
    least, ours = MSE(benchmark(regression, target), target), MSE(rule, target)
    base, steps = operator_steps(regression, least, scope), operator_steps(regression, ours, scope)
    if answer(steps) == 0:
        raise Unsupported(f"{text(rule)} makes no error, so its efficiency is infinite")
    value = combined(least / ours, {least: answer(base), ours: answer(steps)})
    return [
        *steps,
        Step(Sentence("For least squares,"), least, answer(base), substeps=tuple(base)),
        Step(
            Sentence("The efficiency is the ratio of the two."),
            operator,
            shortest([value, tidy(value)]) if is_rational(value) else value,
        ),
    ]
