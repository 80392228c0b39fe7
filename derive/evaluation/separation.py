"""A bound on an inner sum or integral, by functions of the outer index alone.

Its term is bounded by products, each of a function of the one variable and a function of the other.
"""

from itertools import product
from math import inf

import sympy
from sympy import Abs, Add, Dummy, Expr, Max, Min, Mul, Piecewise, Rational, S, Symbol, Tuple, log

from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.integral import outermost, real_derivative
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Ranges


class Inseparable(Exception):
    """The form gives no such bound."""


def ends_of(expr: Expr, ranges: Ranges) -> tuple[float, float]:
    if expr.is_infinite:
        return float(expr), float(expr)
    try:
        low, high = ranges(expr).ends[:, 0]
    except Unsupported:
        return -inf, inf
    return low, high


def inner_bound(whole: sympy.Sum | sympy.Integral, k: Symbol, onwards: Ranges) -> Expr:
    """The sizes of its terms add up to a bound. A range that moves counts by its length."""
    (term, (index, low, high)), j = outermost(whole), Dummy()
    span = Interval.between(ends_of(low, onwards)[0], ends_of(high, onwards)[1])
    ranges, bounds = Ranges({**onwards.box, j: span}), []
    for outside, inside in _separated(term.xreplace({index: j}), k, j, ranges):
        if not Tuple(low, high).has(k):
            bounds.append(outside * whole.func(Abs(inside, evaluate=False), (j, low, high)))
        elif low.is_infinite or high.is_infinite:
            raise Inseparable
        else:
            greatest = Mul(*(_greatest(g, j, (low, high), ranges) for g in Mul.make_args(inside)))
            bounds.append(outside * greatest * (Abs(high) + Abs(low) + 1))
    return Add(*(Abs(bound, evaluate=False) for bound in bounds))


def _most(g: Expr, ranges: Ranges) -> float:
    if isinstance(g, ind | sympy.sign):
        return 1
    in_gammas = g.replace(sympy.factorial, lambda n: sympy.gamma(n + 1))
    return ends_of(Abs(in_gammas, evaluate=False), ranges)[1]


def _greatest(g: Expr, j: Symbol, ends: tuple[Expr, Expr], ranges: Ranges) -> Expr:
    """A bound on |g| for j between the ends."""
    if (most := _most(g, ranges)) < inf:
        return Rational(most)
    least_slope, most_slope = ends_of(real_derivative(g, j), ranges)
    if not (least_slope >= 0 or most_slope <= 0):
        raise Inseparable
    return Add(*(Abs(g.xreplace({j: end})) for end in ends))


def _separated(f: Expr, k: Symbol, j: Symbol, ranges: Ranges) -> list[tuple[Expr, Expr]]:
    """Pairs of a function of k and one of j. The sizes of their products add up to at least |f|."""

    def parts(g: Expr) -> list[tuple[Expr, Expr]]:
        return _separated(g, k, j, ranges)

    if not f.has(j):
        return [(f, S.One)]
    if not f.has(k):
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
    if not base.has(k, j):
        free, bound = power.expand().as_independent(j, as_Add=True)
        if not bound.has(k):
            return [(base**free, base**bound)]
    if (size := _most(f, ranges)) < inf:
        return [(Rational(size), S.One)]
    if power.is_positive and not power.has(k, j) and power != 1:
        found = parts(base)
        return [((len(found) * Abs(a)) ** power, Abs(b) ** power) for a, b in found]
    if isinstance(f, log):
        return [*parts(f.args[0]), *parts(1 / f.args[0])]
    if isinstance(f, sympy.floor | sympy.ceiling):
        return [*parts(f.args[0]), (S.One, S.One)]
    raise Inseparable
