"""Bias, total mean squared error and relative efficiency."""

from sympy import Basic, Expr, S

from derive.algebra.matrices.forms import ROWS, SCALAR, Form, degree_in
from derive.algebra.matrices.terms import RESIDUALS, Role
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import Unsupported
from derive.core.nodes import MSE, Bias, Expectation, REff, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import n, s, sigma
from derive.expectation.matrices.moments import Worked, covariance, mean
from derive.expectation.matrices.names import X, b, beta, is_random
from derive.expectation.matrices.reading import form_of, squared_length
from derive.expectation.matrices.shortest import in_fit
from derive.expectation.matrices.simplifying import reduction
from derive.expectation.matrices.writing import SPREAD
from derive.render.text import text


def default_target(estimator: Basic) -> Expr:
    """beta for a p-vector, X*beta for an n-vector, and a power of sigma for what is made of residuals."""
    form = in_fit(form_of(estimator))
    if form.shape != SCALAR or estimator == 0:
        return X * beta if form.shape[ROWS] == n else beta
    degrees = {degree_in(term, RESIDUALS) + c.as_coeff_exponent(SPREAD)[1] for c, term in form.products()}
    ends = (end for term in form.terms for part in term for end in part.ends)
    if all(end.role is Role.SUMMED for end in ends) and len(degrees) == 1 and 0 not in degrees:
        return sigma ** degrees.pop()
    raise Unsupported(f"say what {text(estimator)} estimates, as in MSE(estimator, target)")


def estimator_and_target(operator: Bias | MSE | REff) -> tuple[Expr, Expr]:
    return operator.args[0], operator.args[1] if len(operator.args) > 1 else default_target(operator.args[0])


def least_squares(target: Expr) -> Expr:
    """What efficiency is measured against: the target with b for beta and s for sigma."""
    if is_random(target) or not target.has(beta, sigma):
        raise Unsupported(f"{text(target)} has no least-squares estimator to compare with")
    return target.xreplace({beta: b, sigma: s})


def bias(operator: Bias, scope: Scope) -> Worked:
    estimator, target = estimator_and_target(operator)
    if is_random(target):
        estimator, target = estimator - target, S.Zero
    expected = mean(Expectation(estimator), scope)
    form = _fresh(expected.form) - form_of(target)
    return Worked(form, [*expected.steps, reduction(operator, form, scope, "Subtract the target.")])


def mse(operator: MSE, scope: Scope) -> Worked:
    estimator, target = estimator_and_target(operator)
    varying = estimator - target if is_random(target) else estimator
    offset, spread = bias(Bias(estimator, target), scope), covariance(Variance(varying), scope)
    form = _fresh(spread.form).trace() + squared_length(_fresh(offset.form))
    if offset.form.shape == SCALAR:
        opening = "The MSE is the variance plus the square of the bias."
    else:
        opening = "The total MSE is the trace of the covariance matrix plus the squared length of the bias."
    steps = [
        folded(Sentence("First the bias."), offset.steps),
        folded(Sentence("Then the variance."), spread.steps),
    ]
    return Worked(form, [*steps, reduction(operator, form, scope, opening)])


def efficiency(operator: REff, scope: Scope) -> list[Step]:
    estimator, target = estimator_and_target(operator)
    own, reference = (mse(MSE(g, target), scope) for g in (estimator, least_squares(target)))
    if answer(own.steps) == 0:
        raise Unsupported(f"{text(estimator)} has MSE 0, so its efficiency is not finite")
    ratio = answer(reference.steps) / answer(own.steps)
    return [
        *own.steps,
        folded(Sentence("Least squares, in the same way."), reference.steps),
        Step(Sentence("The efficiency is the ratio."), operator, shortest([ratio, tidy(ratio)])),
    ]


def _fresh(form: Form) -> Form:
    """Earlier steps have told which rules it used."""
    return Form(form.shape, form.terms)
