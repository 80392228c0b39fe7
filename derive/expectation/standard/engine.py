"""One normal variable or vector of variance 1, and one independent scale."""

from sympy import Basic, Expr

from derive.algebra.signs.rules import ANY, Sign
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.steps import Step
from derive.models import model_named


def takes(formula: Basic, scope: Scope) -> bool:
    return scope.model in ("normal", "means")


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    return model_named(scope.model).work_out(operator, scope)


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    return model_named(scope.model).simplify(formula, scope)


def signs(formula: Expr, scope: Scope) -> Sign:
    return ANY
