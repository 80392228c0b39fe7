"""A rule with many kinks is halved, and each half keeps only its own, so that no piece looks at them all."""

from contextlib import suppress
from functools import cmp_to_key

from sympy import Basic, Expr, Piecewise, S

from derive.algebra.pieces.intervals import Interval, Straddled
from derive.algebra.signs.cases import KINKS, OpenSign, is_ordered, smooth
from derive.core.errors import DeriveError
from derive.core.functions import ind

_FEW_KINKS = 8


def halved(expr: Expr, interval: Interval, first: Expr) -> tuple[Expr, Expr]:
    """The rule as it is on the interval, and its middle kink there, or else the `first` that was met.

    It opens no case and refuses nothing, since a kink may lie in a branch that never applies.
    """
    parts = expr.atoms(*KINKS)
    if sum(len(part.args) for part in parts) <= _FEW_KINKS:
        return expr, first
    kinks = [first]
    expr = _narrowed(expr, interval, kinks)
    with suppress(OpenSign):
        order = cmp_to_key(lambda a, b: -1 if is_ordered(a, b, interval.scope) else 1)
        return expr, sorted(kinks, key=order)[len(kinks) // 2]
    return expr, first


def _narrowed(expr: Basic, interval: Interval, kinks: list[Expr]) -> Basic:
    """Without the kinks that lie outside the interval. Those met inside it are added to `kinks`."""
    if not expr.has(*KINKS):
        return expr
    if expr.is_Add or expr.is_Mul or expr.is_Pow:
        found = expr.func(*(_narrowed(arg, interval, kinks) for arg in expr.args))
    elif isinstance(expr, Piecewise):
        found = _live_branches(expr, interval, kinks)
    else:
        found = expr
        try:
            found = smooth(expr, interval.has_sign)
        except Straddled as straddled:
            kinks.append(straddled.args[0])
        except (OpenSign, DeriveError):
            pass
    return expr if found.has(S.NaN, S.ComplexInfinity) else found


def _live_branches(expr: Piecewise, interval: Interval, kinks: list[Expr]) -> Expr:
    branches = []
    for value, condition in expr.args:
        holds = _narrowed(ind(condition), interval, kinks)
        if holds == 1:
            branches.append((value, S.true))
            break
        if holds != 0:
            branches.append((value, condition))
    if len(branches) == 1 and branches[0][1] is S.true:
        return _narrowed(branches[0][0], interval, kinks)
    return Piecewise(*branches, evaluate=False) if branches else expr
