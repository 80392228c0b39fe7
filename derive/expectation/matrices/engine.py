"""Polynomials in random vectors, and named matrices."""

from sympy import Basic, Expr, Symbol

from derive.algebra.matrices import simplifying
from derive.algebra.matrices.reading import outside
from derive.algebra.matrices.shapes import array_of, shaped
from derive.algebra.signs.rules import Sign
from derive.core.arrays import Blocks, Determinant, Ones, Rank
from derive.core.calculus import Differentiated
from derive.core.nodes import ArgMin, Covariance, Element, Expectation, Operator, Variance
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Step
from derive.expectation.matrices.argmin import argmin
from derive.expectation.matrices.gradients import gradient
from derive.expectation.matrices.moments import moment, with_moments_worked_out


def takes(formula: Basic, scope: Scope) -> bool:
    """Beside named matrices it takes numbers too, since what is assumed of the matrices may bear on them."""
    setting = scope.setting
    if formula.has(Blocks, Ones, Determinant, Rank):
        return True
    if setting.has_arrays and _holds_arrays(formula, setting):
        return True
    return setting.has_matrices and not isinstance(formula, Operator) and not setting.is_random(formula)


def _holds_arrays(formula: Basic, setting: Setting) -> bool:
    for name in formula.atoms(Symbol, Element):
        if not name.is_commutative or (isinstance(name, Element) and array_of(name, setting) is not None):
            return True
        if (meaning := setting.meaning(name)) is not None and _holds_arrays(meaning, setting):
            return True
    return False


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
    raise outside(operator, "it has means and covariances, but no probabilities")


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    return simplifying.simplify(formula, with_moments_worked_out(scope))


def signs(formula: Expr, scope: Scope) -> Sign:
    return simplifying.signs_of(formula, with_moments_worked_out(scope))
