"""Arrays of numbers, each with a bound on its error to first order.

A radius is never less than the rounding of its own number, so sums and products need add nothing for theirs.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import numpy as np
import sympy

from derive.core.functions import Phi, phi
from derive.evaluation.arrays import elementary
from derive.evaluation.arrays.doubles import Double, Numbers, rearranged, rounded
from derive.evaluation.arrays.rewriting import between, decay, lifted_cdf
from numeric import elementary as exact
from numeric.ball import Ball

_UNDERFLOW = 1e-290  # below it a Double loses digits
_MOST_MAGNITUDE = 900


def rounding(mid: Numbers) -> float:
    return 2.0**-101 if isinstance(mid, Double) else 2.0**-52


class Balls:
    """`value` is the middle in floats."""

    __slots__ = ("mid", "rad", "value")

    def __init__(self, mid: Numbers, rad: Any) -> None:
        self.mid, self.rad, self.value = mid, rad, mid.high if type(mid) is Double else mid

    @staticmethod
    def about(mid: Numbers, error: Any = None) -> Balls:
        rad = rounding(mid) * abs(rounded(mid))
        return Balls(mid, rad if error is None else rad + error)

    @staticmethod
    def unknown(shape: int | tuple[int, ...]) -> Balls:
        return Balls(np.full(shape, np.nan), np.full(shape, np.nan))

    @staticmethod
    def of(number: Ball, doubled: bool) -> Balls:
        in_range = number.is_zero or abs(number.magnitude) < _MOST_MAGNITUDE
        mid = Double.of([number.fraction() if in_range else Fraction(0)])[0]
        error = float(number.radius().fraction()) if in_range else np.nan
        return Balls.about(mid if doubled else mid.high, error)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.mid.shape

    def __getitem__(self, index: Any) -> Balls:
        return Balls(self.mid[index], self.rad[index])

    def __setitem__(self, index: Any, other: Balls) -> None:
        self.mid[index], self.rad[index] = other.mid, other.rad

    def __neg__(self) -> Balls:
        return Balls(-self.mid, self.rad)

    def __abs__(self) -> Balls:
        return Balls(self.mid * np.sign(self.value), self.rad)

    def __add__(self, other: Balls) -> Balls:
        return Balls(self.mid + other.mid, self.rad + other.rad)

    def __sub__(self, other: Balls) -> Balls:
        return Balls(self.mid - other.mid, self.rad + other.rad)

    def __mul__(self, other: Balls) -> Balls:
        if other is self:
            return Balls(self.mid * self.mid, (2 * abs(self.value) + self.rad) * self.rad)
        rad = (abs(self.value) + self.rad) * other.rad + self.rad * abs(other.value)
        return Balls(self.mid * other.mid, rad)

    def __truediv__(self, other: Balls) -> Balls:
        mid = self.mid / other.mid
        least = np.maximum(abs(other.value) - other.rad, 0)
        return Balls(mid, (self.rad + abs(rounded(mid)) * other.rad) / least)

    def __pow__(self, power: int) -> Balls:
        if power < 0:
            return self.like(1.0) / self**-power
        result = self
        for digit in bin(power)[3:]:
            result = result * result * self if digit == "1" else result * result
        return result

    def like(self, floats: Any) -> Balls:
        """These floats, in the same kind of numbers."""
        floats = np.asarray(floats, float)[()]
        return Balls.about(Double(floats, np.zeros_like(floats)) if isinstance(self.mid, Double) else floats)

    def scaled(self, factor: Any) -> Balls:
        return Balls(self.mid * factor, self.rad * abs(factor))


def moved(function: Callable[..., Any], *balls: Balls) -> Balls:
    """For a function that only moves or picks the entries of its arrays."""
    return Balls(rearranged(function, *(x.mid for x in balls)), function(*(x.rad for x in balls)))


def joined(*balls: Balls) -> Balls:
    return moved(lambda *parts: np.concatenate(parts), *balls)


def where(condition: Any, chosen: Balls, otherwise: Balls) -> Balls:
    return moved(partial(np.where, condition), chosen, otherwise)


def in_floats(x: Balls) -> Balls:
    return Balls.about(x.value, x.rad) if isinstance(x.mid, Double) else x


def in_rows(values: Sequence[Balls], rows: np.ndarray | slice) -> list[Balls]:
    """The rows are the last axis. A value that all of them share stays small."""
    return [x if x.shape[-1:] in ((), (1,)) else x[..., rows] for x in values]


def _smooth(mid: Numbers, slope: Any, x: Balls, settled: float = np.inf) -> Balls:
    """A slope holds over a narrow ball only, or over any that lies where the function has `settled`."""
    error = slope * x.rad
    if not np.maximum.reduce(x.rad, None, initial=0) < 1e-3:
        error = np.where((x.rad < 1e-3) | (abs(x.value) - x.rad > settled), error, np.inf)
    return Balls.about(mid, error + _UNDERFLOW)


def exp(x: Balls) -> Balls:
    mid = elementary.exp(x.mid)
    return _smooth(mid, rounded(mid), x, 800)


def log(x: Balls) -> Balls:
    return Balls.about(elementary.log(x.mid), x.rad / np.maximum(x.value - x.rad, 0))


def sqrt(x: Balls) -> Balls:
    mid = elementary.sqrt(x.mid * (abs(x.value) > x.rad))
    return Balls.about(mid, 2 * x.rad / (2 * rounded(mid) + np.sqrt(x.rad) + _UNDERFLOW))


def power(base: Balls, exponent: Balls) -> Balls:
    value = exp(log(base) * exponent)
    is_faint = (abs(base.value) <= base.rad) & (exponent.value > 0)
    if not is_faint.any():
        return value
    return where(is_faint, Balls(np.float64(0), (2 * base.rad) ** exponent.value), value)


def _tanh(x: Balls) -> Balls:
    if not isinstance(x.mid, Double):
        mid = np.tanh(x.mid)
        return _smooth(mid, 1 - mid * mid, x, 40)
    small = elementary.exp(x.mid * (-2 * np.sign(x.value)))
    value = _smooth((1.0 - small) / (1.0 + small) * np.sign(x.value), 4 * small.high, x, 40)
    return Balls(value.mid, value.rad + rounding(small))


def _density(x: Balls) -> Balls:
    mid = elementary.density(x.mid)
    return _smooth(mid, rounded(mid) * abs(x.value), x, 40)


def _cdf(x: Balls) -> Balls:
    return _smooth(elementary.cdf(x.mid), elementary.density(x.value) * 2, x, 40)


def _gentle(function: Callable[[Numbers], Numbers], x: Balls) -> Balls:
    """A function whose slope is never more than 1 in size. A Double has only its absolute error small."""
    mid = function(x.mid)
    return Balls.about(mid, x.rad + rounding(mid) * 4 * isinstance(mid, Double))


@lru_cache(maxsize=256)
def _one_log_gamma(high: float, low: float) -> Fraction:
    return exact.log(exact.gamma(Ball.of(Fraction(high) + Fraction(low), 130))).fraction()


def _log_gamma(x: Balls) -> Balls:
    is_valid = (x.value > 0) & (x.value < 1e30)
    safe = rearranged(partial(np.where, is_valid), x.mid, 1.0)
    if isinstance(safe, Double):
        values = Double.of(map(_one_log_gamma, safe.high.flat, safe.low.flat))
        mid = rearranged(lambda part: part.reshape(x.shape), values)
    else:
        from scipy.special import gammaln

        mid = gammaln(safe)
    return Balls.about(mid, np.where(is_valid, x.rad * (1 / x.value + np.log1p(x.value)), np.nan))


def _larger(x: Balls, y: Balls) -> Balls:
    gap = x - y
    chosen = where(gap.value > 0, x, y)
    return Balls(chosen.mid, np.where(abs(gap.value) > gap.rad, chosen.rad, gap.rad + 0 * gap.value))


def truth(holds: Any, gap: Balls) -> Balls:
    """1 or 0. Where the gap may have either sign, it is in doubt."""
    found = gap.like(holds)
    return Balls(found.mid, found.rad + ~(abs(gap.value) >= 2 * gap.rad))


def _lifted_cdf(x: Balls) -> Balls:
    size = abs(x)
    below = elementary.mills_ratio(size.mid) * elementary.density(x.like(0.0).mid)
    return where(
        x.value < 0, Balls.about(below, rounded(below) * x.rad / np.maximum(size.value - x.rad, 1)), _cdf(x)
    )


def _between(low: Balls, high: Balls) -> Balls:
    side = np.where(low.value + high.value > 0, -1.0, 1.0)
    return (_cdf(high.scaled(side)) - _cdf(low.scaled(side))).scaled(side)


class within(sympy.Function):
    """1 where its argument is at most 1 in size. Elsewhere it has no value."""


OPERATIONS: dict[type, Callable[..., Balls]] = {
    within: lambda x: x.like(np.where(abs(x.value) <= 1, 1.0, np.nan)),
    between: _between,
    decay: exp,
    lifted_cdf: _lifted_cdf,
    Phi: _cdf,
    phi: _density,
    sympy.exp: exp,
    sympy.log: log,
    sympy.tanh: _tanh,
    sympy.loggamma: _log_gamma,
    sympy.gamma: lambda x: exp(_log_gamma(x)),
    sympy.sin: partial(_gentle, elementary.sin),
    sympy.cos: partial(_gentle, elementary.cos),
    sympy.atan: partial(_gentle, elementary.atan),
    sympy.Abs: Balls.__abs__,
    sympy.sign: lambda x: truth(x.value > 0, x) - truth(x.value < 0, x),
    sympy.Pow: power,
    sympy.Add: Balls.__add__,
    sympy.Mul: Balls.__mul__,
    sympy.Max: _larger,
    sympy.Min: lambda x, y: -_larger(-x, -y),
}
