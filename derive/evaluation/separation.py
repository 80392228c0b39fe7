"""A bound on a function of two variables by products, each of a function of one and a function of the other.

So an inner sum or integral is bounded by functions of the outer index alone.
"""

from collections.abc import Callable
from itertools import product
from math import inf

from sympy import Abs, Expr, Max, Min, Piecewise, Rational, S, Symbol, ceiling, floor, log


class Inseparable(Exception):
    """The form gives no such bound."""


# The first is free of the inner variable, and the second of the outer one.
Pair = tuple[Expr, Expr]


def separated(f: Expr, outer: Symbol, inner: Symbol, most: Callable[[Expr], float]) -> list[Pair]:
    """|f| is at most the sum of the sizes of these products. `most` bounds a size by a number, or by inf."""

    def parts(g: Expr) -> list[Pair]:
        return separated(g, outer, inner, most)

    if not f.has(inner):
        return [(f, S.One)]
    if not f.has(outer):
        return [(S.One, f)]
    if f.is_Mul:
        found = [(S.One, S.One)]
        for factor in f.args:
            found = [(a * c, b * d) for (a, b), (c, d) in product(found, parts(factor))]
        return found
    if f.is_Add or isinstance(f, Abs | Max | Min | Piecewise):
        terms = [value for value, _ in f.args] if isinstance(f, Piecewise) else f.args
        return [pair for term in terms for pair in parts(term)]
    base, power = f.as_base_exp()
    if not base.has(outer, inner):
        free, bound = power.expand().as_independent(inner, as_Add=True)
        if not bound.has(outer):
            return [(base**free, base**bound)]
    if (size := most(f)) < inf:
        return [(Rational(size), S.One)]
    if power.is_positive and not power.has(outer, inner) and power != 1:
        found = parts(base)
        return [((len(found) * Abs(a)) ** power, Abs(b) ** power) for a, b in found]
    if isinstance(f, log):
        return [*parts(f.args[0]), *parts(1 / f.args[0])]
    if isinstance(f, floor | ceiling):
        return [*parts(f.args[0]), (S.One, S.One)]
    raise Inseparable
