"""Bounds of the form t^k times an interval, for all t past some point.

Intervals alone know nothing of t^2 phi(t) there. Here a dying exponential counts as a high negative power.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache, reduce
from math import inf
from operator import add, mul
from typing import NamedTuple

from sympy import Add, Derivative, Dummy, Expr, Integral, Max, Mul, Pow, S, Symbol, exp, log, sqrt

from derive.core import noncentral as nc
from derive.core.functions import NOT_FINITE, Phi, phi
from derive.core.integral import outermost
from derive.evaluation.enclosures.intervals import ONE, UNIT, Interval
from derive.evaluation.enclosures.ranges import Box, Ranges, applied, raised
from derive.evaluation.enclosures.special import RULES
from derive.evaluation.straight_line import in_basic_terms

_DYING = Fraction(-16)
_ORDER_OF_LOG, _LOG_OVER_ITS_POWER = Fraction(1, 2), Interval.between(0, 0.74)  # 2/e


class Growth(NamedTuple):
    """The value lies in t^order * factor, and in `values`."""

    order: Fraction
    factor: Interval
    values: Interval


class Tails:
    """In the box of `ranges`, t is at least 1. `slower` bounds the ratios of other symbols to it."""

    def __init__(self, t: Symbol, ranges: Ranges, slower: Box | None = None) -> None:
        self.t, self.ranges, self.far = t, ranges, ranges(t)
        self.known = {t: Growth(Fraction(1), ONE, self.far)}
        self.known |= {x: Growth(Fraction(1), share, ranges(x)) for x, share in (slower or {}).items()}
        self.growing = tuple(self.known)

    def __call__(self, expr: Expr) -> Growth:
        if expr not in self.known:
            order, factor, values = self._growth(in_basic_terms(expr))
            values &= factor * raised(self.far, order)
            if expr in self.ranges.box:
                values &= self.ranges(expr)
            if not order or (values.is_bounded.all() and not factor.is_bounded.all()):
                order, factor = Fraction(0), values
            self.known[expr] = Growth(order, factor, values)
        return self.known[expr]

    def _growth(self, expr: Expr) -> Growth:
        is_known = expr.is_Add or expr.is_Mul or expr.is_Pow or expr.func in RULES
        if isinstance(expr, Integral) and (growth := self._receding(expr)):
            return growth
        if not expr.has(*self.growing) or not is_known:
            return Growth(Fraction(0), self.ranges(expr), self.ranges(expr))
        if expr.is_Mul and (found := _tilted_tail(expr, self.t)) and (self(found[1]).values.low > 0).all():
            order, factor, values = self(found[0])
            return Growth(order, factor * UNIT, values * UNIT)
        parts = [self(part) for part in expr.args]
        values = applied(expr, [part.values for part in parts])
        first = parts[0]
        if expr.is_Add:
            return self._sum(expr, parts, values)
        if expr.is_Mul:
            return Growth(
                reduce(add, (x.order for x in parts)), reduce(mul, (x.factor for x in parts)), values
            )
        if expr.is_Pow and expr.exp.is_Rational:
            return Growth(first.order * Fraction(expr.exp), raised(first.factor, expr.exp), values)
        if isinstance(expr, log) and first.order:
            rest = RULES[log](first.factor) * raised(self.far, -_ORDER_OF_LOG)
            return Growth(_ORDER_OF_LOG, Interval.of(first.order) * _LOG_OVER_ITS_POWER + rest, values)
        if isinstance(expr, exp) and first.order > 0:
            return Growth(_DYING, self._dying(first), values)
        if found := _envelope(expr, self.t):
            bound, needed = self(found[0]), self(found[1]).values.low > 0
            if bound.order < 0:
                return Growth(bound.order, (bound.factor * UNIT).only_where(needed), values)
        return Growth(Fraction(0), values, values)

    def _receding(self, integral: Integral) -> Growth | None:
        """From an end that grows as t does, to infinity. There t is at most a multiple of the variable."""
        integrand, (u, *ends) = outermost(integral)
        side = 1 if ends[-1] is S.Infinity else -1
        expr, v, (start, stop) = towards_infinity(integrand, u, tuple(ends), side)
        if len(self.growing) > 1 or stop is not S.Infinity or not start.has(self.t) or expr.has(Integral):
            return None
        near = self(start)
        if near.order != 1 or not ((near.factor.low > 0) & (near.values.low >= 1)).all():
            return None
        ranges = Ranges({**self.ranges.box, v: Interval.between(near.values.low, inf)})
        order, factor, _ = Tails(v, ranges, {self.t: UNIT / near.factor})(expr)
        if order >= -1 or not factor.is_bounded.all():
            return None
        factor = factor * UNIT * raised(near.factor, order + 1) / Interval.of(-order - 1)
        return Growth(order + 1, factor, factor * raised(self.far, order + 1))

    def _sum(self, expr: Expr, parts: list[Growth], values: Interval) -> Growth:
        order = max(part.order for part in parts)
        factor = reduce(add, (part.factor * raised(self.far, part.order - order) for part in parts))
        if factor.holds_zero.any() and (found := conjugated(expr, self.t)):
            squares, root, rest = found
            opposite = self(root).factor * self(rest).factor
            if self(root).order == self(rest).order and (opposite.high < 0).all():
                return self(squares / (root - rest))._replace(values=values)
        return Growth(order, factor, values)

    def _dying(self, exponent: Growth) -> Interval:
        """t^K exp(-a t^k) falls once a k t^k is past K, so from there it is largest at the start."""
        start, rate = Interval.at(self.far.low), Interval.at(-exponent.factor.high)
        size = rate * raised(start, exponent.order)
        is_falling = (size * Interval.of(exponent.order)).low >= -float(_DYING)
        return (raised(start, -_DYING) * (-size).exp() * UNIT).only_where(is_falling)


@lru_cache(maxsize=256)
def towards_infinity(
    integrand: Expr, u: Symbol, ends: tuple[Expr, ...], side: int
) -> tuple[Expr, Symbol, tuple[Expr, ...]]:
    """The integrand, its variable and its ends, turned so that this side is the upper one."""
    t = Dummy()
    return integrand.xreplace({u: side * t}), t, tuple(side * end for end in ends[::side])


@lru_cache(maxsize=1024)
def conjugated(total: Add, t: Symbol) -> tuple[Expr, Expr, Expr] | None:
    """Of a sum a + b whose terms in a share one square root: a^2 - b^2, in which it is gone, a and b."""
    roots = {
        power.base
        for power in total.atoms(Pow)
        if power.exp.is_Rational and power.exp.q == 2 and power.has(t)
    }
    if len(roots) != 1:
        return None
    root, name = sqrt(roots.pop()), Dummy()
    named = total.xreplace({root: name})
    rest, multiple = named.xreplace({name: 0}), named.diff(name)
    if multiple == 0 or multiple.has(name, Derivative) or rest.has(*NOT_FINITE):
        return None
    return (multiple**2 * root.base - rest**2).expand(), multiple * root, rest


@lru_cache(maxsize=1024)
def _tilted_tail(product: Expr, t: Symbol) -> tuple[Expr, Expr] | None:
    """Of exp(t) times Phi(-t) or phi(t): a product that it is a share of, and what must be positive."""
    tails, tilts = (
        [x for x in product.args if isinstance(x, kind) and x.has(t)] for kind in (Phi | phi, exp)
    )
    if not (tails and tilts):
        return None
    (u,), (tilt,) = tails[0].args, tilts[0].args
    others = (x for x in product.args if x not in (tails[0], tilts[0]))
    return Mul(exp((tilt - u**2 / 2).expand()), *others), -u if isinstance(tails[0], Phi) else S.One


@lru_cache(maxsize=1024)
def _envelope(part: Expr, t: Symbol) -> tuple[Expr, Expr] | None:
    """An upper bound on a function that is never negative, and what must be positive for it to hold.

    Those on the tails are Chernoff's.
    """
    if isinstance(part, Phi | phi):
        return exp(-(part.args[0] ** 2) / 2), -part.args[0] if isinstance(part, Phi) else S.One
    if not isinstance(part, nc.Distribution) or "nc" not in part.parameters:
        return None
    if "x" in part.parameters and part.args[0].has(t) and not part.args[-1].has(t):
        return _far_from_the_law(part)
    x, *law, shift = part.args
    if isinstance(part, nc.ncx2_cdf):
        return exp(x / 2 - shift / 4), S.One
    if isinstance(part, nc.ncx2_pdf):  # it is half of the difference between two cdfs
        return exp(x / 2 - shift / 4), law[0] - 2
    if isinstance(part, nc.ncf_cdf):
        return 2 * exp(-shift / (2 + 2 * x * law[0] * Max(1, 2 / law[1]))), x
    if isinstance(part, nc.StudentTail):  # either Z + nc has the wrong sign, or its square is small
        return 3 * exp(-(shift**2) / (2 + 2 * x**2 * Max(1, 2 / law[0]))), part.side * shift
    if isinstance(part, nc.nct_pdf):
        return exp(-(shift**2) / (2 + 4 * x**2 * Max(1, 2 / law[0]))), S.One
    if isinstance(part, nc.ncx2_inverse_moment | nc.ncx2_inverse_moment_above) and part.args[-3] == 1:
        return Max(1, 2 / (law[-1] - 2)) / shift, law[-1] - 2
    return None


def _far_from_the_law(part: nc.Distribution) -> tuple[Expr, Expr] | None:
    """The same, as the point moves away. For Student's law, (x s - nc)^2 is at least x^2 s^2/2 - nc^2."""
    x, *law, shift = part.args
    if isinstance(part, nc.MomentAbove) and law[0].is_nonnegative:
        return part.relative("sf")(x, *law[1:], shift) / x ** law[0], x
    if isinstance(part, nc.ncx2_sf):
        return exp(law[0] + shift / 2 - x / 4), S.One
    if isinstance(part, nc.ncx2_pdf):  # it is half of the difference between two tails
        return exp(law[0] + shift / 2 - x / 4), law[0] - 2
    if isinstance(part, nc.ncf_sf):
        return exp(law[0] + shift / 2) * (1 + x * law[0] / (2 * law[1])) ** (-law[1] / 2), x
    if isinstance(part, nc.StudentTail):
        return exp(shift**2 / 2) * (1 + x**2 / (2 * law[0])) ** (-law[0] / 2), -part.side * x
    if isinstance(part, nc.nct_pdf):
        return exp(shift**2 / 2) * (1 + x**2 / (2 * law[0])) ** (-(law[0] + 1) / 2), S.One
    return None
