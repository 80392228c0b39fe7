"""An operator in Z, s and one independent normal variable, in terms of operators in Z and s alone."""

from __future__ import annotations

from math import comb
from typing import NamedTuple

from sympy import Add, Expr, Mul, S, Symbol, Tuple, degree, factorial2

from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import sign_of
from derive.core.nodes import MSE, Bias, Covariance, Expectation, Operator, Variance
from derive.core.steps import Sentence
from derive.core.vocabulary import Delta, Z, s
from derive.expectation.reduction.pivot import Pivot


class Companion(NamedTuple):
    """A normal variable that is independent of Z and s."""

    symbol: Symbol
    mean: Expr
    variance: Expr

    def averaged(self, statistic: Expr) -> Expr:
        """The mean of a polynomial in it, given Z and s."""
        terms = collect_terms(statistic, lambda atom: atom == self.symbol)
        return Add(*(c * self._moment(int(degree(power, self.symbol))) for power, c in terms.items()))

    def _moment(self, order: int) -> Expr:
        return Add(
            *(
                comb(order, k) * factorial2(k - 1) * self.variance ** (k // 2) * self.mean ** (order - k)
                for k in range(0, order + 1, 2)
            )
        )


def separated(operator: Operator, pivot: Pivot, companion: Companion | None) -> tuple[Sentence, Expr]:
    """Why, and what the operator comes to."""
    first, *others = operator.args
    is_moment = isinstance(operator, Bias | MSE) or (
        isinstance(operator, Expectation | Variance) and not others
    )
    if companion is None:
        if is_moment:
            return Sentence("Take the constants outside."), _rescaled(operator, first, S.Zero, S.Zero, pivot)
        return Sentence("In these terms,"), operator
    reason = Sentence("Since {} is independent of the rest, its moments come outside.", companion.symbol)
    fixed, varying = first.as_independent(companion.symbol, as_Add=True)
    weight = tidy(varying / companion.symbol)
    if is_moment and not weight.has(companion.symbol, Z, s):
        return reason, _rescaled(
            operator, fixed, weight * companion.mean, weight**2 * companion.variance, pivot
        )
    return reason, _by_expectations(operator, companion)


def _rescaled(operator: Operator, rule: Expr, mean: Expr, variance: Expr, pivot: Pivot) -> Expr:
    """The operator on a rule in Z and s plus an independent term of this mean and variance."""
    offset, scale, core = _peeled(rule)
    if isinstance(operator, Expectation):
        return tidy(mean + offset) + scale * Expectation(core)
    if isinstance(operator, Variance):
        return variance + scale**2 * Variance(core)
    gap = operator.args[1] - mean - offset
    unit = _unit(gap, pivot)
    # The unit may be 0, as it is for the intercept at Xbar = 0, so it must cancel if it is to be divided by.
    vanishing = Mul(*(factor for factor in Mul.make_args(unit) if 0 in sign_of(factor, pivot.scope)))
    ratios = Tuple(tidy(pivot.shift - gap / unit), tidy(scale / unit)) if unit != 0 else None
    if ratios is None or ratios.free_symbols & vanishing.free_symbols:
        unit, standard = S.One, operator.func(scale * core, tidy(gap))
    else:
        standard = operator.func(ratios[0] + ratios[1] * core, Delta)
    return unit * standard if isinstance(operator, Bias) else variance + unit**2 * standard


def _unit(target: Expr, pivot: Pivot) -> Expr:
    """How far the target moves when Delta moves by 1."""
    for coefficient in reversed(list(pivot.regression.estimators)):
        if (speed := tidy(pivot.shift.diff(coefficient))) != 0 and 0 not in sign_of(speed, pivot.scope):
            return tidy(target.diff(coefficient) / speed)
    return S.Zero


def _peeled(rule: Expr) -> tuple[Expr, Expr, Expr]:
    """The rule as offset + scale * core, with the core left as it was written."""
    if not rule.has(Z, s):
        return rule, S.One, S.Zero
    offset, varying = rule.as_independent(Z, s, as_Add=True)
    scale, core = varying.as_independent(Z, s, as_Add=False)
    if scale == 1:
        return offset, S.One, varying
    inner_offset, inner_scale, core = _peeled(core)
    return offset + scale * inner_offset, scale * inner_scale, core


def _by_expectations(operator: Operator, companion: Companion) -> Expr:
    first, *others = operator.args
    given = others if isinstance(operator, Expectation | Variance) else []

    def mean(statistic: Expr) -> Expr:
        return Expectation(companion.averaged(statistic), *given)

    if isinstance(operator, Bias | MSE):
        return mean((first - others[0]) ** (2 if isinstance(operator, MSE) else 1))
    if isinstance(operator, Expectation):
        return mean(first)
    second = others[0] if isinstance(operator, Covariance) else first
    return mean(first * second) - mean(first) * mean(second)
