"""Columns of exact decimals, on which NumPy can work without rounding.

A number is a whole number of units 10^-scale, cut into 16-bit limbs in two's complement. Products of limbs
are below 2^32, so up to 2^21 of them add up exactly in floats, and BLAS does the long sums.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise

import numpy as np
import polars as pl

_BITS = 16
_GUARD_BITS = 80


@dataclass(frozen=True)
class Decimals:
    """`limbs` has a row for each limb, lowest first, and a column for each number."""

    limbs: np.ndarray
    scale: int = 0

    @classmethod
    def of_integers(cls, integers: Sequence[int], scale: int = 0) -> Decimals:
        size = 2 * _width(max(map(abs, integers), default=0))
        packed = b"".join(integer.to_bytes(size, "little", signed=True) for integer in integers)
        return cls(np.frombuffer(packed, "<u2").reshape(-1, size // 2).T, scale)

    @classmethod
    def of_series(cls, integers: pl.Series, scale: int) -> Decimals:
        """From 128-bit integers without nulls."""
        width = _width(max(abs(int(end or 0)) for end in (integers.min(), integers.max())))  # type: ignore[arg-type]
        halves = [integers, integers // 2**64] if width * _BITS > 64 else [integers]
        words = (
            half.cast(pl.UInt64, wrap_numerical=True).to_numpy().astype("<u8", copy=False) for half in halves
        )
        limbs = [limb for word in words for limb in word.view("<u2").reshape(-1, 4).T]
        return cls(np.array(limbs[:width]), scale)

    @classmethod
    def ones(cls, count: int) -> Decimals:
        return cls(np.ones((1, count), np.uint16))

    @property
    def width(self) -> int:
        return len(self.limbs)

    def __len__(self) -> int:
        return self.limbs.shape[1]

    def __getitem__(self, rows: slice | np.ndarray) -> Decimals:
        return Decimals(self.limbs[:, rows], self.scale)

    def __mul__(self, other: Decimals) -> Decimals:
        product = np.zeros((self.width + other.width, len(self)), np.int64)
        own = _signed([self], np.int64)
        for place, limb in enumerate(_signed([other], np.int64)):
            product[place : place + self.width] += own * limb
        return Decimals(_carried(product).astype(np.uint16), self.scale + other.scale)


def inner_products(columns: Sequence[Decimals]) -> np.ndarray:
    """The Gram matrix of the columns' whole numbers, as Python integers."""
    limbs = _signed(columns, np.float64)
    sums = (limbs @ limbs.T).astype(np.int64).astype(object)
    shifts = np.array([_BITS * place for column in columns for place in range(column.width)], object)
    starts = [0, *accumulate(column.width for column in columns[:-1])]
    return np.add.reduceat(np.add.reduceat(sums << shifts, starts, 1) << shifts[:, None], starts, 0)


def combination(columns: Sequence[Decimals], weights: Sequence[Fraction]) -> np.ndarray:
    """The weighted sum of the columns, to a float's precision or within 2^-80, however much cancels."""
    widest = max(column.width for column in columns)
    point = widest + 1 + _GUARD_BITS // _BITS  # limbs below it hold only the weights' rounding
    units = (weight / Fraction(10) ** column.scale for weight, column in zip(weights, columns, strict=True))
    factors = _signed(
        [Decimals.of_integers([round(unit * 2 ** (_BITS * point)) for unit in units])], np.float64
    )
    places = [(index, place) for index, column in enumerate(columns) for place in range(column.width)]
    spread = np.zeros((max(len(factors), point) + widest + 2, len(places)))
    for limb, (index, place) in enumerate(places):
        spread[place : place + len(factors), limb] = factors[:, index]
    total = (spread @ _signed(columns, np.float64)).astype(np.int64)
    # Limbs between -2^15 and 2^15 cannot cancel, and leave a sum near 0 with no high limbs at all.
    middle = 2 ** (_BITS - 1)
    balanced = (_carried(total + middle) - middle)[widest + 1 :]
    return np.ldexp(balanced, _BITS * np.arange(len(balanced))[:, None] - _GUARD_BITS).sum(axis=0)


def _width(largest: int) -> int:
    return largest.bit_length() // _BITS + 1


def _signed(columns: Sequence[Decimals], dtype: type) -> np.ndarray:
    """The columns' limbs under one another, with the sign in each column's highest."""
    limbs: np.ndarray = np.concatenate([column.limbs for column in columns], dtype=dtype)
    for end, column in zip(accumulate(column.width for column in columns), columns, strict=True):
        limbs[end - 1] = column.limbs[-1].view(np.int16)
    return limbs


def _carried(limbs: np.ndarray) -> np.ndarray:
    for low, high in pairwise(limbs):
        high += low >> _BITS
        low &= 2**_BITS - 1
    return limbs
