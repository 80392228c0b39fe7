"""Moments of one normal observation, as the means of functions that do not hold its mean."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from sympy import Expr, S, Symbol

from derive.algebra.polynomials.fractions import polynomial_in
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import MSE, SURE, Bias, Covariance, Expectation, Norm, Operator, Probability, Variance
from derive.core.scope import Scope
from derive.expectation.risks import default_target
from derive.expectation.standard.roles import Observation
from derive.expectation.stein import along_the_line, unbiased_estimate
from derive.expectation.working import worked_out
from derive.setting.roles import unknowns


class Kind(Enum):
    MEAN = auto()
    RISK = auto()  # an MSE, which is the mean of its SURE
    COVARIANCE = auto()  # with the observation, which is the mean of the slope
    VARIANCE = auto()  # which is at most the mean of the squared slope, by Chernoff's inequality


class Term(NamedTuple):
    kind: Kind
    weight: Expr
    rule: Expr

    def on_a_piece(self, x: Symbol, size: Expr | None, scope: Scope) -> Expr:
        """Where the rule is smooth."""
        if self.kind is Kind.RISK:
            return self.weight * unbiased_estimate(self.rule, x, size, scope)
        if self.kind is Kind.MEAN:
            return self.weight * self.rule
        return self.weight * self.rule.diff(x) ** (2 if self.kind is Kind.VARIANCE else 1)

    def at_a_jump(self, jump: Expr) -> Expr:
        """A slope has a point mass there."""
        if self.kind is Kind.VARIANCE and jump != 0:
            raise Unsupported("Chernoff's inequality needs a continuous rule")
        return self.weight * jump * (2 if self.kind is Kind.RISK else 1)

    def at_the_mean_zero(self) -> Term:
        return Term(Kind.MEAN, self.weight, self.rule**2) if self.kind is Kind.RISK else self


def holds_the_mean(formula: Expr, observation: Observation, scope: Scope) -> bool:
    return bool(unknowns(formula.free_symbols, scope) or formula.free_symbols & observation.mean.free_symbols)


def terms_of(operator: Operator, weight: Expr, observation: Observation, scope: Scope) -> list[Term]:
    """A rule of a vector is written in its length."""
    z, mean = observation
    rule, *others = map(scope.setting.expand, operator.args)
    rule = rule.xreplace({x: worked_out(x, scope) for x in rule.atoms(SURE)})
    x = along_the_line(z, observation, scope)[0]
    if isinstance(operator, MSE | Bias) and default_target(operator.args[0], scope) != mean:
        raise Unsupported("it does not estimate the mean")
    match operator, others, z.is_commutative:
        case MSE(), [], _:
            terms = [Term(Kind.RISK, weight, along_the_line(rule, observation, scope)[1])]
        case Probability(), [], _:
            terms = [Term(Kind.MEAN, weight, ind(rule).xreplace({Norm(z): x}))]
        case Expectation(), [], False:
            terms = [Term(Kind.MEAN, weight, rule.xreplace({Norm(z): x}))]
        case Expectation(), [], True if len(line := polynomial_in(rule, mean) or []) in (1, 2):
            level, slope = (*line, S.Zero)[:2]
            terms = [Term(Kind.MEAN, weight, level + x * slope), Term(Kind.COVARIANCE, -weight, slope)]
        case Bias(), [], True:
            terms = [Term(Kind.MEAN, weight, rule - x)]
        case Variance(), [], True:
            terms = [Term(Kind.VARIANCE, weight, rule)]
        case Covariance(), [other], True if z in (rule, other):
            terms = [Term(Kind.COVARIANCE, weight, other if rule == z else rule)]
        case _:
            raise Unsupported("it is no plain moment")
    for _, _, formula in terms:
        has_arrays = not all(symbol.is_commutative for symbol in formula.free_symbols)
        if has_arrays or formula.has(Operator) or holds_the_mean(formula, observation, scope):
            raise Unsupported("it is no plain function of the data")
    return [term for term in terms if term.rule != 0 or term.kind is Kind.RISK]
