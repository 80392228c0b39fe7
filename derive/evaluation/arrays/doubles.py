"""Arrays of numbers with 31 digits, each the unevaluated sum of two floats."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

import numpy as np

# An array of floats, or a Double.
Numbers = Any

_HALVER = 2.0**27 + 1
# Products of two slices, and sums of 4,000 such products, have no rounding.
_SLICE_BITS = 20
_MANY = 5_000  # values, past which a sparse matrix adds them up sooner


class Double:
    """Each operation is right to about 2^-102 of the size of its operands.

    >>> third = Double.of([Fraction(1)]) / 3.0
    >>> abs((third * 3.0 - 1.0).high[0]) < 1e-31
    np.True_
    """

    __slots__ = ("high", "low")
    __array_ufunc__ = None  # so that an array on the left leaves the operation to us

    def __init__(self, high: Any, low: Any) -> None:
        self.high, self.low = high, low

    @staticmethod
    def of(numbers: Iterable[Fraction]) -> Double:
        pairs = [(high := float(number), float(number - Fraction(high))) for number in numbers]
        return Double(*np.array(pairs).T)

    @property
    def shape(self) -> tuple[int, ...]:
        return np.shape(self.high)

    def __getitem__(self, index: Any) -> Double:
        return Double(self.high[index], self.low[index])

    def __setitem__(self, index: Any, other: Numbers) -> None:
        self.high[index], self.low[index] = _parts(other)

    def __neg__(self) -> Double:
        return Double(-self.high, -self.low)

    def __add__(self, other: Numbers) -> Double:
        total, error = _exact_sum(self.high, rounded(other))
        error += self.low + other.low if isinstance(other, Double) else self.low
        return _normalised(total, error)

    __radd__ = __add__

    def __sub__(self, other: Numbers) -> Double:
        return self + -other

    def __rsub__(self, other: Numbers) -> Double:
        return -self + other

    def __mul__(self, other: Numbers) -> Double:
        product, error = _exact_product(self.high, rounded(other))
        error += self.low * rounded(other)
        if isinstance(other, Double):
            error += self.high * other.low
        return _normalised(product, error)

    __rmul__ = __mul__

    def __truediv__(self, other: Numbers) -> Double:
        high, low = _parts(other)
        quotient = self.high / high
        product, error = _exact_product(quotient, high)
        return _normalised(quotient, (self.high - product - error + self.low - quotient * low) / high)

    def __rtruediv__(self, other: Numbers) -> Double:
        return Double(other, 0.0) / self

    def __matmul__(self, other: Double) -> Double:
        """Right to about 2^-92 of the largest entry of the row times that of the column."""
        a, b, c = self._slices(np.abs(self.high).max(axis=-1, keepdims=True))
        x, y, z = other._slices(np.abs(other.high).max(axis=-2, keepdims=True))
        return Double(*_exact_sum(a @ x, a @ y + b @ x)) + (a @ z + b @ (y + z) + c @ other.high)

    def run_sums(self, starts: np.ndarray) -> Double:
        """As `np.add.reduceat`."""
        largest = np.maximum.reduceat(np.abs(self.high), starts)
        slices = self._slices(np.repeat(largest, np.diff(starts, append=len(self.high)), axis=0))
        a, b, c = (np.add.reduceat(part, starts) for part in slices)
        return Double(*_exact_sum(a, b)) + c

    def _slices(self, largest: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Two short whole multiples of fixed units, and the rest."""
        lever = np.ldexp(1.5, np.frexp(largest)[1] + 52 - _SLICE_BITS)
        first = self.high + lever - lever
        rest, lever = self.high - first, lever * 2.0**-_SLICE_BITS
        second = rest + lever - lever
        return first, second, rest - second + self.low

    def sqrt(self) -> Double:
        root = np.sqrt(self.high)
        square, error = _exact_product(root, root)
        return _normalised(root, (self.high - square - error + self.low) / (2 * root + (root == 0)))


def rounded(x: Numbers) -> Any:
    return x.high if isinstance(x, Double) else x


def rearranged(function: Callable[..., Any], *numbers: Numbers) -> Numbers:
    """For a function that only moves or picks the entries of its arrays."""
    if Double not in map(type, numbers):
        return function(*numbers)
    return Double(*(function(*parts) for parts in zip(*map(_parts, numbers), strict=True)))


def group_sums(values: Numbers, groups: np.ndarray, count: int) -> Numbers:
    """The sum of the values in each group, along the first axis."""
    if not isinstance(values, Double) and values.size > _MANY:
        from scipy.sparse import csc_array

        members = csc_array((np.ones(len(groups)), groups, np.arange(len(groups) + 1)), (count, len(groups)))
        return (members @ values.reshape(len(groups), -1)).reshape(count, *values.shape[1:])
    order = np.argsort(groups, kind="stable")
    groups, values = groups[order], values[order]
    starts = np.flatnonzero(np.concatenate([[True], groups[1:] != groups[:-1]]))
    sums = rearranged(lambda part: np.zeros((count, *part.shape[1:])), values)
    sums[groups[starts]] = (
        values.run_sums(starts) if isinstance(values, Double) else np.add.reduceat(values, starts)
    )
    return sums


def _parts(x: Numbers) -> tuple[Any, Any]:
    return (x.high, x.low) if isinstance(x, Double) else (x, np.zeros(np.shape(x)))


def _normalised(large: Any, small: Any) -> Double:
    total = large + small
    return Double(total, large - total + small)


def _exact_sum(a: Any, b: Any) -> tuple[Any, Any]:
    total = a + b
    share = total - a
    return total, (a - (total - share)) + (b - share)


def _halves(x: Any) -> tuple[Any, Any]:
    high = _HALVER * x
    high -= high - x
    return high, x - high


def _exact_product(a: Any, b: Any) -> tuple[Any, Any]:
    product, (a_high, a_low), (b_high, b_low) = a * b, _halves(a), _halves(b)
    error = a_high * b_high - product
    error += a_high * b_low
    error += a_low * b_high
    error += a_low * b_low
    return product, error
