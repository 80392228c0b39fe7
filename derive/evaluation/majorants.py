"""A bound on all the terms of a series from the N-th on, from the form of its term.

Each part of the term is bounded above or below, for all k >= N, by a `Growth`. If the form of one says
nothing, there is no bound.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import product
from math import inf, lgamma
from typing import NamedTuple

import numpy as np
import sympy
from sympy import (
    Abs,
    Basic,
    Dummy,
    Expr,
    Integral,
    Max,
    Min,
    Mul,
    Piecewise,
    S,
    Sum,
    Symbol,
    exp,
    expand,
    gamma,
    harmonic,
    log,
    polygamma,
)
from sympy.core.relational import Relational

from derive.core.errors import DeriveError, Unsupported
from derive.core.functions import Phi, ind, phi
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Ranges
from derive.evaluation.separation import Inseparable, ends_of, inner_bound
from derive.evaluation.straight_line import in_basic_terms
from numeric.ball import Ball
from numeric.errors import NumericError

_MOST_GROWTHS = 64
# A bound may hold only from some term on. It is given up after so many.
_DEAR_TERMS, _FORMLESS_TERMS = 200, 4_000


class Growth(NamedTuple):
    """exp(size + power log(k/N) + rate (k - N) + bend times the integral of log(j/N) from N to k)."""

    size: float
    power: float = 0
    rate: float = 0
    bend: float = 0

    def times(self, other: Growth, exponent: float = 1) -> Growth:
        return Growth(*(a + exponent * b for a, b in zip(self, other, strict=True)))


_ONE = Growth(0)


@np.errstate(all="ignore")
def log_tail(
    term: Expr, k: Symbol, start: int, given: Mapping[Symbol, Ball], at: Callable[[Expr], Ball]
) -> float:
    """The logarithm of a bound on the sum of |term| from `start` on, or inf. `at` gives values at `start`."""
    if start < 1:
        return inf
    logs, growths = [-inf], _Bounds(k, start, given, at).above(term)
    for size, power, rate, bend in growths:
        ratio, count = rate + max(power, 0) / start, inf  # how many times its first term the sum can be
        if ratio < 0 and bend <= 0:
            count = -1 / np.expm1(ratio)
        if rate <= 0 and power < -1 and bend <= 0:
            count = min(count, 1 - start / (power + 1))
        logs.append(-inf if size == -inf else size + np.log(count))
    total = np.logaddexp.reduce(logs)
    if total < inf:
        return total + 1  # the 1 covers rounding
    is_formless = not all(max(growth) < inf for growth in growths)
    if (term.has(Sum, Integral) and start > _DEAR_TERMS) or (is_formless and start > _FORMLESS_TERMS):
        raise Unsupported("the form of a sum's term gives no bound on its tail")
    return inf


class _Bounds:
    def __init__(
        self, k: Symbol, start: int, given: Mapping[Symbol, Ball], at: Callable[[Expr], Ball]
    ) -> None:
        box: dict[Basic, Interval] = {symbol: Interval.of(value) for symbol, value in given.items()}
        self.k, self.start, self.at = k, start, at
        self.onwards, self.first = (Ranges(box | {k: Interval.between(start, end)}) for end in (inf, start))

    def _range(self, expr: Expr, ranges: Ranges | None = None) -> tuple[float, float]:
        return ends_of(expr, ranges or self.onwards)

    def above(self, f: Expr) -> list[Growth]:
        """Their sum bounds |f|."""
        f = self._over_bells(self._plainer(f))
        if f == 0:
            return []
        if f.is_Add or isinstance(f, Abs | Max | Min | Piecewise):
            parts = [value for value, _ in f.args] if isinstance(f, Piecewise) else f.args
            return [growth for part in parts for growth in self.above(part)]
        if f.is_Mul:
            found = [_ONE]
            for factor in f.args:
                found = _few([a.times(b) for a, b in product(found, self.above(factor))])
            return found
        if f.is_Pow and f.base.has(self.k) and not f.exp.has(self.k):
            exponent = self._range(f.exp)[1]
            if exponent < 0:
                return [_ONE.times(self.below(f.base), exponent)]
            parts = self.above(f.base)
            return [Growth(np.log(len(parts)) * exponent).times(part, exponent) for part in parts]
        if f.has(self.k) and isinstance(f, sympy.floor | sympy.ceiling):
            return [*self.above(f.args[0]), _ONE]
        if f.has(self.k) and isinstance(f, log):
            return [self._logarithm(_joined(self.above(x))) for x in (f.args[0], 1 / f.args[0])]
        if isinstance(f, Phi) and self._range(f.args[0])[1] < 0:
            return self.above(exp(-(f.args[0] ** 2) / 2))
        if f.has(self.k) and isinstance(f, polygamma | harmonic) and (size := self._of_digamma_kind(f)):
            return self.above(size)
        if isinstance(f, Sum | Integral) and self.k in f.free_symbols:
            with suppress(Inseparable, NumericError, DeriveError):
                return self.above(inner_bound(f, self.k, self.onwards))
        return [self._factor(f, 1)]

    def _over_bells(self, f: Expr) -> Expr:
        """A divisor Phi(-x) is at least phi(x)/(1 + x), whose square may cancel one in the other factors."""
        powers = [g.as_base_exp() for g in Mul.make_args(f)]
        tails = [g for g, power in powers if isinstance(g, Phi) and power.is_negative]
        least = {g: phi(g.args[0]) / (1 - g.args[0]) for g in tails if self._range(g.args[0])[1] < 0}
        if not least:
            return f
        larger = Mul(*(least.get(g, g) ** power for g, power in powers))
        return sympy.powsimp(larger.rewrite(phi, exp), combine="exp")

    def _of_digamma_kind(self, f: Expr) -> Expr | None:
        """From x = 1 on, a harmonic number or digamma is at most 2 x in size, and the n-th slope 2 n! x."""
        order, x = f.args if isinstance(f, polygamma) else (S.Zero, f.args[0])
        is_plain = order.is_Integer and order >= 0 and (isinstance(f, polygamma) or len(f.args) == 1)
        return 2 * sympy.factorial(order) * x if is_plain and self._range(x)[0] >= 1 else None

    def _logarithm(self, growth: Growth) -> Growth:
        """A bound on its positive part. With t = k/N, log(t) is at most t, and its integral at most N t^2."""
        size, power, rate, bend = np.maximum(growth, 0)
        return Growth(np.log(1 + size + power + self.start * (rate + bend)), 2 if bend else 1)

    def below(self, f: Expr) -> Growth:
        f = self._plainer(f)
        if isinstance(f, Abs):
            return self.below(f.args[0])
        if f.is_Mul:
            return Growth(*np.sum([self.below(factor) for factor in f.args], axis=0))
        if f.is_Pow and f.base.has(self.k) and not f.exp.has(self.k):
            exponent = self._range(f.exp)[1]
            return _ONE.times(self.below(f.base) if exponent > 0 else _joined(self.above(f.base)), exponent)
        if not (f.is_Add and f.has(self.k)):
            return self._factor(f, -1)
        lead = max(f.args, key=lambda term: self.below(term)[::-1])
        least = self.below(lead)
        if all(self._range(term)[0] >= 0 for term in f.args):
            return least
        shares = [growth.times(least, -1) for growth in self.above(f - lead)]
        if all(x.bend <= 0 and x.rate + max(x.power, 0) / self.start <= 0 for x in shares):
            return least.times(Growth(np.log(max(1 - sum(np.exp(x.size) for x in shares), 0))))
        return Growth(np.log(max(self._range(Abs(f, evaluate=False))[0], 0)))

    def _plainer(self, f: Expr) -> Expr:
        f = in_basic_terms(f)
        if isinstance(f, phi):
            return f.rewrite(exp)
        if isinstance(f, sympy.loggamma):
            return log(gamma(f.args[0]), evaluate=False)
        if isinstance(f, sympy.factorial | sympy.binomial | sympy.rf) and f.has(self.k):
            written = f.rewrite(gamma, piecewise=False)
            if all(self._range(part.args[0])[0] > 0 for part in written.atoms(gamma)):
                return written
        if isinstance(f, ind):
            f = Piecewise((1, f.args[0]), (0, True), evaluate=False)
        if isinstance(f, Piecewise):
            for relation in f.atoms(Relational):
                if side := self._sign(relation.lhs - relation.rhs):
                    f = f.xreplace({relation: relation.func(side, 0)})
        return f

    def _sign(self, f: Expr) -> int:
        """It is 0 if it is not known. The range of a mass reaches 0, but its form may show it positive."""
        low, high = self._range(f)
        positive = f.xreplace({x: Dummy(positive=True) for x in f.free_symbols if self._range(x)[0] > 0})
        return 1 if low > 0 or positive.is_positive else -1 if high < 0 or positive.is_negative else 0

    def _factor(self, f: Expr, side: int) -> Growth:
        """A bound above if `side` is 1, and below if it is -1."""
        k, start, end = self.k, self.start, (side + 1) // 2
        if f == k:
            return Growth(np.log(start), 1)
        if f.has(k) and isinstance(f, gamma) and (line := self._line(f.args[0])):
            slope, first = line  # digamma(x) lies between log(x - 1) and log(x)
            return Growth(
                lgamma(first), 0, slope * np.log(sorted([slope * start, first - 1 + end])[end]), slope
            )
        if f.has(k) and (f.is_Pow or isinstance(f, exp)):
            return self._exponential(f.base, f.exp, end)
        bound = self._range(Abs(f, evaluate=False))[end]
        if k in f.free_symbols:
            return Growth(np.log(bound))
        value = self.at(f)
        size = np.log(2) * (value.magnitude - 2 * (1 - end)) if end or not value.may_be_zero else -inf
        return Growth(-inf if value.is_zero else size)

    def _line(self, x: Expr) -> tuple[float, float] | None:
        """The slope and the first value, if x is a rising line that starts above 1."""
        slope, first = self._range(x.diff(self.k))[1], self._range(x, self.first)[1]
        return (slope, first) if not x.diff(self.k).has(self.k) and slope > 0 and first > 1 else None

    def _exponential(self, base: Expr, exponent: Expr, end: int) -> Growth:
        k = self.k
        if base.has(k) and (line := self._line(base)) and not exponent.diff(k).has(k):  # such as k^k
            (slope, first), bend = line, self._range(exponent.diff(k))[1]
            lead = self._range(exponent, self.first)[1]
            logs, shares = bend * np.log([slope * self.start, first]), [bend, slope * lead / first]
            return Growth(lead * np.log(first), 0, sorted(logs)[end] + sorted(shares)[end], bend)
        if self._range(Abs(base, evaluate=False))[1] == 0:
            return Growth(-inf)
        if base.has(k):
            logarithm = exponent * log(base)
            slope = logarithm.diff(k)
        else:
            unit = S.One if base is S.Exp1 else log(Abs(base, evaluate=False), evaluate=False)
            logarithm, slope = exponent * unit, exponent.diff(k) * unit
        size = self._range(logarithm, self.first)[end]
        rate, power = (self._range(x)[end] for x in (slope, expand(k * slope, log=False)))
        return (
            Growth(size, power)
            if abs(power) < inf and abs(rate) * self.start < abs(power) / 2
            else Growth(size, 0, rate)
        )


def _joined(growths: list[Growth]) -> Growth:
    """One that bounds their sum."""
    if not growths:
        return Growth(-inf)
    return Growth(*np.max(growths, axis=0))._replace(size=np.logaddexp.reduce([x.size for x in growths]))


def _few(growths: list[Growth]) -> list[Growth]:
    growths = [growth for growth in growths if growth.size != -inf]
    return growths if len(growths) <= _MOST_GROWTHS else [_joined(growths)]
