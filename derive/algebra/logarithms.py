"""Logarithms of products as sums, wherever the factors are known to be positive."""

from collections.abc import Sequence

from sympy import Add, Basic, Expr, Mul, Symbol, exp, log

from derive.algebra.signs import POSITIVE, sign_of
from derive.core.functions import phi
from derive.core.scope import Scope


def where_logarithms_exist(expr: Basic, variables: Sequence[Symbol], scope: Scope) -> Scope:
    """A variable is positive if the formula takes its logarithm, or that of a positive multiple of it."""
    split = split_logarithms(expr, scope)
    return scope.assuming(*(variable > 0 for variable in variables if split.has(log(variable))))


def split_logarithms(expr: Basic, scope: Scope) -> Basic:
    return expr.replace(lambda part: isinstance(part, log), lambda part: _logarithm(part.args[0], scope))


def _logarithm(argument: Expr, scope: Scope) -> Expr:
    if isinstance(argument, phi):
        return _logarithm(argument.rewrite(exp), scope)
    if isinstance(argument, exp):
        return argument.exp
    if argument.is_Pow and sign_of(argument.base, scope) == POSITIVE:
        return argument.exp * _logarithm(argument.base, scope)
    if argument.is_Mul:
        positive = [factor for factor in argument.args if sign_of(factor, scope) == POSITIVE]
        rest = Mul(*(factor for factor in argument.args if factor not in positive))
        return Add(log(rest), *(_logarithm(factor, scope) for factor in positive))
    return log(argument)
