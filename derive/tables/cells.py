"""The numbers of a table, and whether a printed number is one of them rounded."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

import mpmath
from mpmath import mpf

# With this many digits past the printed ones, only a true tie looks like one.
SPARE_DIGITS = 12

_MOST_BITS_BEFORE_THE_POINT = 30


@dataclass(frozen=True)
class Cell:
    """`printed` is the book's text, where it has one, and `misprint` names the slip if that text is wrong."""

    row: str
    column: str
    value: mpf
    printed: str | None = None
    misprint: str = ""


def rounds_to(value: mpf, printed: str) -> bool:
    """A value halfway between two printed numbers rounds to either."""
    stated = Decimal(printed)
    if mpmath.isinf(value) or stated.is_infinite():
        return mpmath.isinf(value) and value == float(stated)
    unit = Fraction(10) ** int(stated.as_tuple().exponent)
    size = int(mpmath.mag(value)) if value else -(10**6)
    exact = Fraction(0) if size < -(10**5) else Fraction(*mpmath.libmp.to_rational(value._mpf_))
    return abs(exact - Fraction(stated)) <= unit / 2 * (1 + Fraction(1, 10 ** (SPARE_DIGITS - 3)))


def written(value: mpf, digits: int, decimals: int | None = None) -> str:
    """To so many significant digits, or else decimals."""
    if mpmath.isinf(value):
        return "inf" if value > 0 else "-inf"
    if decimals is None or mpmath.mag(value) > _MOST_BITS_BEFORE_THE_POINT:
        return mpmath.nstr(value, digits if decimals is None else decimals + 1).removesuffix(".0")
    if mpmath.mag(value) < -4 * decimals - 8:
        value = mpf(0)
    scaled = abs(Fraction(*mpmath.libmp.to_rational(value._mpf_))) * 10**decimals
    # An exact tie may have been computed just short.
    whole = int(scaled + Fraction(1, 2) + Fraction(1, 10**9))
    return f"{Decimal((int(value < 0 and whole > 0), tuple(map(int, str(whole))), -decimals)):f}"
