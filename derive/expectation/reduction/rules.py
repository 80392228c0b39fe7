"""How a rule g(Z) of the standard form becomes an estimator in a model's own units."""

from __future__ import annotations

from dataclasses import dataclass

from sympy import Dummy, Expr

from derive.algebra.polynomials.expansion import collected
from derive.algebra.polynomials.tidy import tidy
from derive.core.errors import Unsupported
from derive.core.nodes import Operator, Variance
from derive.core.steps import Sentence
from derive.core.vocabulary import Delta, Z, nu, s, sigma
from derive.expectation.samples.coordinates import in_data
from derive.expectation.samples.forms import with_residual_sum
from derive.expectation.samples.names import RSS, Regression, Ybar
from derive.expectation.samples.polynomial import moment_fact
from derive.render.text import text


def estimate(regression: Regression, rule: Expr, target: Expr, toward: Expr) -> Expr:
    """The estimator of the target, still in Z: the rule moves the coefficient, and the others follow it."""
    if regression.random_names(rule) - {Z, s}:
        return rule  # beside other statistics, Z is one more of them
    if not target.has(Delta, *regression.estimators):
        names = " or ".join(map(text, regression.estimators))
        raise Unsupported(f"a rule in Z estimates {names}, not {text(target)}")
    moved = Dummy()
    estimators = {
        coefficient: regression.derived[name].xreplace({regression.statistic: moved})
        for coefficient, name in regression.estimators.items()
        if name != regression.statistic
    }
    plugged_in = target.xreplace({regression.coefficient: moved, **estimators})
    arranged = collected(plugged_in, lambda atom: atom.has(moved, Ybar, Delta))
    return arranged.xreplace({moved: toward + regression.standard_error * rule, Delta: rule})


def target_of(regression: Regression, estimator: Expr) -> Expr:
    """What a statistic estimates if nobody says: the intercept, sigma or sigma^2 if it is made of theirs."""
    if not estimator.has(Z):
        names = regression.random_names(estimator)
        for coefficient, statistic in regression.estimators.items():
            if names == {statistic}:
                return coefficient
        form = with_residual_sum(regression, in_data(regression).rewrite(estimator))
        if names and regression.random_names(tidy(form)) == {RSS}:
            return sigma if not tidy(form**2 / RSS).has(RSS) else sigma**2
    return regression.coefficient


def benchmark(regression: Regression, target: Expr) -> Expr:
    """The least-squares estimator of the target."""
    plugged_in = (
        target.xreplace({**regression.estimators, sigma: s})
        if not target.has(Delta)
        else target.xreplace({Delta: Z})
    )
    if plugged_in == target:
        raise Unsupported(f"there is no least-squares estimator of {text(target)} to compare with")
    return plugged_in


def literal(regression: Regression, operator: Operator, toward: Expr) -> Operator:
    """A Bias, MSE or REff with its target named, and with the estimator that a rule in Z stands for."""
    rule = operator.args[0]
    target = operator.args[1] if len(operator.args) > 1 else target_of(regression, rule)
    return operator.func(estimate(regression, rule, target, toward) if rule.has(Z) else rule, target)


@dataclass(frozen=True)
class Reduction:
    """A rule and the standard form that it is written in, all in the model's own names.

    `weight` is the share of the least-squares variance that the rule acts on: 1, but for the intercept.
    """

    estimator: Expr
    Z: Expr
    Delta: Expr
    nu: Expr
    standard_error: Expr
    weight: Expr

    @classmethod
    def of(cls, regression: Regression, rule: Expr, target: Expr, toward: Expr) -> Reduction:
        in_z = estimate(regression, Z, target, toward)
        variance = moment_fact(
            regression, Variance(regression.in_own_names(in_z, toward)), Sentence("")
        ).right
        names = regression.standard_names(toward)
        estimator = regression.in_own_names(estimate(regression, rule, target, toward), toward)
        weight = tidy(in_z.diff(Z) ** 2 / variance)
        return cls(estimator, names[Z], names[Delta], names[nu], regression.standard_error, weight)
