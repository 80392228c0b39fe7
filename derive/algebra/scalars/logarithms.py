"""Logarithms of products as sums, wherever the factors are known to be positive."""

from collections.abc import Sequence
from functools import lru_cache

from sympy import Add, Basic, Expr, Mul, Pow, Symbol, exp, log

from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.bases import in_basis
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.core.functions import phi
from derive.core.scope import Scope


def where_logarithms_exist(expr: Basic, variables: Sequence[Symbol], scope: Scope) -> Scope:
    """A variable is positive if the formula takes the logarithm of a positive multiple of it, or divides by
    a root of one, as a likelihood does."""
    roots = (p.base for p in expr.atoms(Pow) if not p.exp.is_Integer and sign_of(p.exp, scope) == NEGATIVE)
    logarithms = [split_logarithms(expr, scope), *(_logarithm(base, scope) for base in roots)]
    return scope.assuming(*(x > 0 for x in variables if any(part.has(log(x)) for part in logarithms)))


def split_logarithms(expr: Basic, scope: Scope) -> Basic:
    return expr.replace(lambda part: isinstance(part, log), lambda part: _logarithm(part.args[0], scope))


@lru_cache(maxsize=1024)
def _logarithm(argument: Expr, scope: Scope) -> Expr:
    """The factors of unknown sign stay together."""
    factors = Mul.make_args(argument.rewrite(phi, exp))
    positive = [factor for factor in factors if sign_of(factor, scope) == POSITIVE]
    rest = Mul(*(factor for factor in factors if factor not in positive))
    return Add(log(rest), *(tidy(in_basis(log(factor), scope)) for factor in positive))
