"""Polynomials in random vectors, and named matrices. The work is loaded only if a formula needs it."""

from sympy import Basic, Expr, Symbol

from derive.algebra.matrices.shapes import array_of
from derive.algebra.signs.rules import Sign
from derive.core.arrays import Blocks, Determinant, Ones, Rank
from derive.core.calculus import MLE, Information
from derive.core.nodes import Element, Operator
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Step


def takes(formula: Basic, scope: Scope) -> bool:
    """Beside named matrices it takes numbers too, since what is assumed of the matrices may bear on them."""
    setting = scope.setting
    if formula.has(Blocks, Ones, Determinant, Rank):
        return True
    if setting.has_arrays and (isinstance(formula, MLE | Information) or _holds_arrays(formula, setting)):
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
    from derive.expectation.matrices import operators

    return operators.work_out(operator, scope)


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    from derive.expectation.matrices import operators

    return operators.simplify(formula, scope)


def identity_steps(left: Expr, right: Expr, scope: Scope) -> list[Step] | None:
    """A proof by hand that two sides without operators are equal, if they are made of named arrays."""
    if not scope.setting.has_arrays or not _holds_arrays(left - right, scope.setting):
        return None
    from derive.expectation.matrices import operators

    return operators.identity_steps(left, right, scope)


def signs(formula: Expr, scope: Scope) -> Sign:
    from derive.expectation.matrices import operators

    return operators.signs(formula, scope)
