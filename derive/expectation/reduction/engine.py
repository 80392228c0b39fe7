"""Functions of linear and quadratic forms in normal data, reduced to the standard form.

It takes operators only: the polynomial engines know the normal forms and the signs in its settings.
"""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from sympy import Add, Basic, Expr, Integral, Mul, log, ordered

from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.signs.rules import ANY, Sign
from derive.core.errors import NeedsAssumption, UndefinedMoment, Unsupported
from derive.core.nodes import (
    MSE,
    MSEM,
    Bias,
    Covariance,
    Expectation,
    Given,
    Law,
    Operator,
    Probability,
    Total,
    Variance,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import unused
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.conditioning import conditional_steps
from derive.expectation.reduction.forms import fact, reduced
from derive.expectation.reduction.laws import law_up_to_a_factor
from derive.expectation.reduction.normal_theory import has_normal_data
from derive.expectation.reduction.one_square import one_square_steps
from derive.expectation.reduction.one_statistic import one_statistic_steps
from derive.setting.side_conditions import indices_in_range

_OPERATORS = (Expectation, Probability, Variance, Covariance, Bias, MSE, MSEM)


def takes(formula: Basic, scope: Scope) -> bool:
    if not isinstance(formula, _OPERATORS) or not all(isinstance(x, Expr | Given) for x in formula.args[1:]):
        return False
    setting = scope.setting.with_normal_laws()
    is_normal = (draw.law is not None and draw.law.family == Law.NORMAL for draw in setting.draws_in(formula))
    return any(is_normal) and has_normal_data(formula, setting)


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    if has_normal_data(operator, scope.setting):
        try:
            return list(_steps(operator, scope))
        except UndefinedMoment as reason:
            _, words, why = str(reason).partition(" does not exist")
            raise UndefinedMoment(f"{as_text(operator)}{words}{why}") if words else reason from None
    with suppress(UndefinedMoment):
        _steps(operator, scope.with_word("normal"))  # it raises if normality would not help
    raise NeedsAssumption("normal", f"{as_text(operator)} depends on the whole law of the errors")


risk = work_out


@lru_cache(maxsize=256)
def _steps(operator: Operator, scope: Scope) -> list[Step]:
    """The first route that gives a closed form, or else the one that leaves the fewest integrations."""
    # A sum outside may bind the indices.
    scope = scope.assuming(*indices_in_range(operator, operator, scope.setting))
    if isinstance(operator.args[-1], Given):
        return conditional_steps(operator, scope)
    found, refusals = [], []
    for route in (one_statistic_steps, one_square_steps, _by_its_law, _term_by_term):
        try:
            found.append(route(operator, scope))
        except Unsupported as refusal:
            refusals.append(refusal)
        if found and not _integrations(found[-1]):
            break
    if not found:
        raise refusals[0]
    return min(found, key=_integrations)


def _integrations(steps: list[Step]) -> int:
    return sum(len(integral.limits) for integral in answer(steps).atoms(Integral))


def _by_its_law(operator: Operator, scope: Scope) -> list[Step]:
    """The mean or variance of a statistic such as R^2, or the mean of its power or its logarithm."""
    statistic, x = operator.args[0], unused("xy", operator, *scope.conditions)
    if not isinstance(operator, Expectation | Variance) or not statistic.is_commutative:
        raise Unsupported(f"there is no rule for {as_text(operator)}")
    inner = (
        statistic.args[0]
        if isinstance(statistic, log) or (statistic.is_Pow and not scope.setting.is_random(statistic.exp))
        else statistic
    )
    factor, steps = law_up_to_a_factor(inner, scope)
    function, law = statistic.xreplace({inner: factor * x}), answer(steps)
    from derive.expectation.laws.means import mean_under  # slow to load, and seldom needed

    means = [mean_under(law, function, x, scope)]
    value = answer(means[0])
    if isinstance(operator, Variance):
        means.append(mean_under(law, function**2, x, scope))
        value = answer(means[1]) - value**2
    reason = Sentence("Integrate against the density of that law.")
    return [
        *steps,
        Step(
            reason,
            operator,
            shortest([value, tidy(value)]),
            substeps=tuple(step for mean in means for step in mean),
        ),
    ]


def _term_by_term(mean: Operator, scope: Scope) -> list[Step]:
    """Each term may be a function of a different statistic, as in a mean absolute deviation."""
    setting, statistic = scope.setting, mean.args[0]
    if not isinstance(mean, Expectation):
        raise Unsupported(f"there is no rule for {as_text(mean)}")
    if degree(unfolded(statistic, setting), setting) is not None:
        return [fact(mean, scope, "This is a polynomial in the data.")]
    if (meaning := setting.meaning(statistic)) is not None:
        split = Expectation(meaning)
    elif statistic.is_Add:
        split = Add(*(Expectation(x) if setting.is_random(x) else x for x in statistic.args))
    elif isinstance(statistic, Total):
        split = Total(Expectation(statistic.term), *statistic.args[1:])
    elif statistic.is_Mul and statistic.is_commutative and not all(map(setting.is_random, statistic.args)):
        varying = Mul(*filter(setting.is_random, statistic.args))
        split = statistic / varying * Expectation(varying)
    else:
        raise Unsupported(f"there is no rule for {as_text(mean)}")
    try:
        parts = {
            x: folded(Sentence("For one term,"), _steps(x, scope)) for x in ordered(split.atoms(Expectation))
        }
    except UndefinedMoment as reason:  # terms without a mean may have a sum with one
        raise Unsupported(str(reason)) from None
    value = split.xreplace({part: step.right for part, step in parts.items()})
    return [
        Step(Sentence("Expectation is linear."), mean, split),
        *parts.values(),
        Step(Sentence("Add the terms."), mean, reduced(value, scope) if value.has(Total) else value),
    ]


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    raise Unsupported(f"{as_text(formula)} is not worked out")


def signs(formula: Expr, scope: Scope) -> Sign:
    return ANY
