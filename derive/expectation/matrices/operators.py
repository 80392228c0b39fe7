"""What the engine does with each operator, and with a formula that has none."""

from sympy import Basic, Expr

from derive.algebra.matrices import identities, simplifying
from derive.algebra.matrices.reading import outside
from derive.algebra.matrices.shapes import shaped
from derive.algebra.signs.rules import Sign
from derive.core.calculus import MLE, Differentiated, Information
from derive.core.nodes import ArgMin, Covariance, Expectation, Operator, Variance
from derive.core.scope import Scope
from derive.core.steps import Step
from derive.expectation.matrices import likelihood
from derive.expectation.matrices.argmin import argmin
from derive.expectation.matrices.gradients import gradient
from derive.expectation.matrices.moments import moment, with_moments_worked_out


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    shaped(operator, scope.setting)
    scope = with_moments_worked_out(scope)
    match operator:
        case Expectation() | Variance() | Covariance():
            return moment(operator, scope)
        case ArgMin():
            return argmin(operator, scope)
        case Differentiated():
            return gradient(operator, scope)
        case MLE():
            return likelihood.maximum_steps(operator, scope)
        case Information():
            return likelihood.information_steps(operator, scope)
    raise outside(operator, "it has means and covariances, but no probabilities")


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    return simplifying.simplify(formula, with_moments_worked_out(scope))


def identity_steps(left: Expr, right: Expr, scope: Scope) -> list[Step] | None:
    return identities.identity_steps(left, right, with_moments_worked_out(scope))


def signs(formula: Expr, scope: Scope) -> Sign:
    return simplifying.signs_of(formula, with_moments_worked_out(scope))
