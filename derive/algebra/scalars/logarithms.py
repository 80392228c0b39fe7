"""What a logarithm in an objective says of its variables."""

from collections.abc import Sequence

from sympy import Basic, Pow, Symbol, log

from derive.algebra.calculus.products import split_logs
from derive.algebra.signs.rules import NEGATIVE, sign_of
from derive.core.scope import Scope


def where_logarithms_exist(expr: Basic, variables: Sequence[Symbol], scope: Scope) -> Scope:
    """A variable is positive if the formula takes the logarithm of a positive multiple of it, or divides by
    a root of one, as a likelihood does."""
    roots = (p.base for p in expr.atoms(Pow) if not p.exp.is_Integer and sign_of(p.exp, scope) == NEGATIVE)
    logarithms = [split_logs(expr, scope), *(split_logs(log(base), scope) for base in roots)]
    return scope.assuming(*(x > 0 for x in variables if any(part.has(log(x)) for part in logarithms)))
