"""A mean in two stages: over the data given the parameters, and then over their priors."""

from contextlib import suppress
from dataclasses import replace

from sympy import Abs, Expr, Integral, Mul, S, sqrt

from derive.algebra.calculus.convergence import in_every_case
from derive.algebra.polynomials.tidy import brief, tidy
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Covariance, Expectation, Norm, Operator, Probability, Variance
from derive.core.noncentral import Distribution
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.declared import require_independence
from derive.expectation.operators import operator_steps
from derive.expectation.priors.averaging import averaged
from derive.expectation.priors.conjugate import by_the_posterior
from derive.expectation.priors.growth import require_mean
from derive.expectation.priors.holding import also_holding, given, mean_given
from derive.expectation.priors.marginal import by_the_marginal
from derive.laws import is_discrete
from derive.setting.targets import with_priors_held


def moment_steps(operator: Operator, priors: tuple[Draw, ...], scope: Scope) -> list[Step]:
    if isinstance(operator, Variance | Covariance):
        first, second = operator.args[0], operator.args[-1]
        worked = [operator_steps(Expectation(f), scope) for f in (first * second, first, second)]
        both, left, right = map(answer, worked)
        reason = Sentence("Subtract the product of the means from the mean of the product.")
        return [*dict.fromkeys(sum(worked, ())), Step(reason, operator, brief(both - left * right))]
    function = ind(operator.args[0]) if isinstance(operator, Probability) else operator.args[0]
    _require_known_hierarchy(function, priors, scope)
    steps = by_the_posterior(function, priors, scope) or _by_the_risk(function, priors, scope)
    if not scope.setting.is_random(answer(steps)) and steps[-1].left == Expectation(function):
        return [*steps[:-1], replace(steps[-1], left=operator)]
    require_mean(function, priors, scope)
    may_close = set(scope.setting.draws_in(answer(steps))) <= set(priors)
    return [*steps, averaged(operator, answer(steps), scope, may_close)]


def _require_known_hierarchy(function: Expr, priors: tuple[Draw, ...], scope: Scope) -> None:
    """Holding the parameters fixed must leave every other draw its law."""
    setting = scope.setting
    require_independence(priors, setting)
    for draw in setting.draws_in(function):
        if draw not in priors and not draw.given:
            for prior in priors:
                if not setting.are_independent(draw.name, prior.name):
                    raise Unsupported(
                        f"this needs the joint law: assume independent({draw.name}, {prior.name}) if so"
                    )
        elif not setting.ancestors(draw) <= set(priors):
            raise Unsupported(f"there is no rule for the hierarchy above {draw.name}")


def _by_the_risk(function: Expr, priors: tuple[Draw, ...], scope: Scope) -> list[Step]:
    """Steps that end at the mean given some of the parameters."""
    held = with_priors_held(S.Zero, scope)
    try:
        steps = given(mean_given(function, held), priors)
    except UndefinedMoment as reason:
        if scope.setting.has_arrays:
            raise
        raise Unsupported(str(reason)) from None  # it may fail only at values that have no weight
    risk = _in_the_parameters(answer(steps), scope)
    is_continuous = not all(is_discrete(prior.law) for prior in priors if prior.law)
    if (risk.has(Integral) or (is_continuous and risk.has(Distribution))) and not scope.setting.has_arrays:
        require_mean(function, priors, scope)
        with suppress(Unsupported):
            return [in_every_case(function, lambda case: by_the_marginal(function, case), scope)]
        if scales := tuple(x for x in scope.setting.draws_in(function) if not x.given and x not in priors):
            # Noncentral terms are slow under an integral, so their own mean over the scale is left to it.
            return given(mean_given(function, also_holding(scales, held)), (*priors, *scales))
    return [*steps[:-1], replace(steps[-1], right=risk)]


def _in_the_parameters(risk: Expr, scope: Scope) -> Expr:
    """A vector that is defined as a length times a direction counts only through that length."""
    risk = scope.setting.expand(risk)
    for length in risk.atoms(Norm):
        numbers, vectors = length.args[0].args_cnc()
        if numbers and len(vectors) == 1:
            size = sqrt(tidy(Mul(*numbers) ** 2 * Norm(*vectors) ** 2))
            risk = risk.xreplace({length: Abs(size.base.base) if size.base.is_Pow else size})
    return risk
