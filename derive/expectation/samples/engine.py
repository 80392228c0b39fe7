"""Polynomials in samples of symbolic size."""

from sympy import Basic, Expr

from derive.algebra.signs.rules import Sign
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.steps import Step
from derive.models import model_named


def takes(formula: Basic, scope: Scope) -> bool:
    return scope.model in ("location", "simple")


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    return model_named(scope.model).work_out(operator, scope)


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    return model_named(scope.model).simplify(formula, scope)


def signs(formula: Expr, scope: Scope) -> Sign:
    return model_named(scope.model).sign_of(formula, scope)
