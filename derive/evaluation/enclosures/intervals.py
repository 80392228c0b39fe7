"""Intervals of floats, rounded outwards. They rest only on + - * / and sqrt, which IEEE 754 rounds exactly.

An infinite end means that there is no bound: the numbers themselves are finite, so 0 times any of them is 0.
Callers silence NumPy's warnings.
"""

from __future__ import annotations

from fractions import Fraction
from math import factorial, inf

import numpy as np
from numpy.typing import ArrayLike, NDArray

from derive.core.work import spend
from numeric.ball import Ball

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

_OUTWARDS = np.array([[-inf], [inf]])
_TINY = 5e-324
_TAYLOR = [1 / factorial(k) for k in range(14, -1, -1)]
# The first has 32 bits, so its multiples are exact. Their sum is within 2e-26 of log 2.
_LOG_2 = 0.6931471803691238, 1.9082149292705877e-10
_EXP_ERROR = 1 + np.array([[-1], [1]]) * 2.0**-47
_LOG_DOUBT = np.array([[-1], [1]]) * 2.0**-45


class Interval:
    """`ends` has the lower ends in one row, and the upper ends in another. NaN stands for no bound."""

    __slots__ = ("ends",)

    def __init__(self, ends: Floats) -> None:
        spend(8 + ends.size // 60)
        self.ends = np.where(ends == ends, ends, _OUTWARDS)

    @classmethod
    def between(cls, low: ArrayLike, high: ArrayLike) -> Interval:
        return cls(np.array(np.broadcast_arrays(low, high), float).reshape(2, -1))

    @classmethod
    def at(cls, point: ArrayLike) -> Interval:
        return cls.between(point, point)

    @classmethod
    def of(cls, number: Fraction | Ball) -> Interval:
        return cls.between(*float_bounds(number))

    @classmethod
    def rounded(cls, ends: Floats) -> Interval:
        """From ends that are right to the nearest float, and exact if they are 0."""
        return cls(np.nextafter(ends, np.where(ends, _OUTWARDS, 0.0)))

    @property
    def low(self) -> Floats:
        return self.ends[0]

    @property
    def high(self) -> Floats:
        return self.ends[1]

    @property
    def is_bounded(self) -> Mask:
        return np.isfinite(self.low) & np.isfinite(self.high)

    @property
    def holds_zero(self) -> Mask:
        return (self.low <= 0) & (self.high >= 0)

    def __getitem__(self, chosen: NDArray) -> Interval:
        return Interval(self.ends[:, chosen])

    def __neg__(self) -> Interval:
        return Interval(-self.ends[::-1])

    def __abs__(self) -> Interval:
        return Interval.between(
            np.maximum(np.maximum(self.low, -self.high), 0), np.abs(self.ends).max(axis=0)
        )

    def __add__(self, other: Interval) -> Interval:
        return Interval.rounded(self.ends + other.ends)

    def __sub__(self, other: Interval) -> Interval:
        return Interval.rounded(self.ends - other.ends[::-1])

    def __mul__(self, other: Interval) -> Interval:
        products = self.ends[:, None] * other.ends
        if not np.abs(products).min(initial=1) > 0:  # a 0 may have underflowed, and 0 times no bound is NaN
            products = np.where(products, products, np.copysign(_TINY, products))
            products = np.where((self.ends[:, None] == 0) | (other.ends == 0), 0, products)
        return Interval.rounded(np.array([products.min(axis=(0, 1)), products.max(axis=(0, 1))]))

    def __truediv__(self, other: Interval) -> Interval:
        return self * other**-1

    def __pow__(self, power: int) -> Interval:
        if power < 0:
            low, high = (self**-power).ends
            inverse = Interval.rounded(1 / np.array([np.where(high, high, -0.0), np.where(low, low, 0.0)]))
            return inverse.only_where((low >= 0) != (high <= 0))
        if power < 2:
            return self if power else ONE
        half = abs(self) ** (power // 2)
        return half * half * self if power % 2 else half * half

    def __and__(self, other: Interval) -> Interval:
        return Interval.between(np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    def __or__(self, other: Interval) -> Interval:
        return Interval.between(np.minimum(self.low, other.low), np.maximum(self.high, other.high))

    def only_where(self, is_valid: ArrayLike) -> Interval:
        """With no bounds elsewhere."""
        return Interval(np.where(is_valid, self.ends, _OUTWARDS))

    def sqrt(self) -> Interval:
        """Of the part that is not negative."""
        return Interval.rounded(np.sqrt(np.maximum(self.ends, 0))).only_where(self.high >= 0)

    def exp(self) -> Interval:
        """2^k exp(r) with |r| < 0.35. The series leaves out 2^-62, and its 28 roundings cost under 2^-47."""
        x = np.clip(self.ends, -700, 700)
        k = np.rint(x / _LOG_2[0])
        value = np.ldexp(np.polyval(_TAYLOR, x - k * _LOG_2[0] - k * _LOG_2[1]), k.astype(int)) * _EXP_ERROR
        return Interval.between(
            np.where(self.low < -700, 0, value[0]), np.where(self.high > 700, inf, value[1])
        )

    def log(self) -> Interval:
        """NumPy's value is only a guess, which the exponential must confirm."""
        guess = np.log(self.ends)
        low, high = guess + (np.abs(guess) + 1) * _LOG_DOUBT
        is_right = np.array(
            [Interval.at(low).exp().high <= self.low, Interval.at(high).exp().low >= self.high]
        )
        return Interval(np.where(self.ends == 1, 0, np.where(is_right, [low, high], np.nan)))

    def total(self, count: int) -> Interval:
        """The sum of each run of so many intervals. Rounding costs under count*2^-52 of their sizes."""
        runs = self.ends.reshape(2, -1, count)
        doubt = np.abs(runs).sum(axis=2) * count * 2.0**-52
        return Interval.rounded(runs.sum(axis=2) + doubt * [[-1], [1]])


def float_bounds(number: Fraction | Ball) -> tuple[float, float]:
    if isinstance(number, Fraction):
        return _below(number), -_below(-number)
    if number.magnitude < -1074:
        return -_TINY * (number.mid < number.rad), _TINY * (number.mid > -number.rad)
    if number.magnitude > 1024:
        return (1.0 if number.mid > number.rad else -inf), (-1.0 if number.mid < -number.rad else inf)
    scale = Fraction(2) ** number.exp
    return _below((number.mid - number.rad) * scale), -_below((-number.mid - number.rad) * scale)


def _below(number: Fraction) -> float:
    if abs(number) > 1e308:
        return 1e308 if number > 0 else -inf
    nearest = float(number)
    return nearest if nearest <= number else float(np.nextafter(nearest, -inf))


ZERO, ONE = Interval.at(0), Interval.at(1)
UNIT, NOT_NEGATIVE = Interval.between(0, 1), Interval.between(0, inf)
