"""Ball arithmetic: every number carries a bound on its own error."""

from __future__ import annotations

from fractions import Fraction
from math import isqrt

from mpmath import mp, mpf
from mpmath.libmp import from_man_exp, round_nearest

from numeric.errors import Imprecise

RawFloat = tuple[int, int, int, int]


class Ball:
    """The numbers within `rad * 2**exp` of `mid * 2**exp`, kept to `bits` bits.

    The result of an operation holds every value that the operands' numbers could give.

    >>> third = Ball.of(Fraction(1, 3), 60)
    >>> third.accuracy > 55, (3 * third - 1).accuracy > 0
    (True, False)
    """

    __slots__ = ("bits", "exp", "mid", "rad")

    def __init__(self, mid: int, rad: int, exp: int, bits: int) -> None:
        excess = (abs(mid) | rad).bit_length() - bits
        if excess > 0:
            kept = mid >> excess
            if rad or kept << excess != mid:
                rad = (rad >> excess) + 2
            mid = kept
            exp += excess
        self.mid = mid
        self.rad = rad
        self.exp = exp
        self.bits = bits

    @staticmethod
    def of(value: int | Fraction, bits: int) -> Ball:
        return Ball.ratio(value.numerator, value.denominator, bits)

    @staticmethod
    def ratio(numerator: int, denominator: int, bits: int) -> Ball:
        if denominator & (denominator - 1) == 0:
            return Ball(numerator, 0, 1 - denominator.bit_length(), bits)
        shift = max(bits + denominator.bit_length() - numerator.bit_length() - 1, 0)
        return Ball((numerator << shift) // denominator, 1 if numerator else 0, -shift, bits)

    @staticmethod
    def of_raw(raw: RawFloat, bits: int, right_bits: int | None = None) -> Ball:
        """An mpmath float: exact, or right to its first `right_bits` bits."""
        negative, mantissa, exp, length = raw
        mid = -int(mantissa) if negative else int(mantissa)
        if right_bits is None or not mid:
            return Ball(mid, 0, exp, bits)
        shift = max(right_bits - length, 0)
        return Ball(mid << shift, 1 << (length + shift - right_bits), exp - shift, bits)

    @property
    def accuracy(self) -> float:
        """How many leading bits are right."""
        return self.mid.bit_length() - self.rad.bit_length() - 1 if self.rad else float("inf")

    @property
    def magnitude(self) -> int:
        """Every number in the ball is below 2**magnitude in size."""
        return (abs(self.mid) + self.rad).bit_length() + self.exp

    @property
    def is_zero(self) -> bool:
        return not (self.mid or self.rad)

    @property
    def may_be_zero(self) -> bool:
        return abs(self.mid) <= self.rad

    def sign(self) -> int:
        if self.rad and abs(self.mid) <= self.rad:
            raise Imprecise("a sign is in doubt")
        return (self.mid > 0) - (self.mid < 0)

    def centre(self, bits: int = 0) -> Ball:
        return Ball(self.mid, 0, self.exp, bits or self.bits)

    def radius(self) -> Ball:
        return Ball(self.rad, 0, self.exp, self.bits)

    def at(self, bits: int) -> Ball:
        return Ball(self.mid, self.rad, self.exp, bits)

    def scaled(self, power_of_two: int) -> Ball:
        return Ball(self.mid, self.rad, self.exp + power_of_two, self.bits)

    def spread(self) -> Ball:
        """The ball about 0 that holds this one."""
        return Ball(0, abs(self.mid) + self.rad, self.exp, self.bits)

    def hull(self, other: Ball) -> Ball:
        return (self + other).scaled(-1) + (self - other).scaled(-1).spread()

    def raw(self) -> RawFloat:
        return from_man_exp(self.mid, self.exp)

    def fraction(self) -> Fraction:
        return Fraction(self.mid << self.exp) if self.exp >= 0 else Fraction(self.mid, 1 << -self.exp)

    def to_mpf(self, bits: int) -> mpf:
        return mp.make_mpf(from_man_exp(self.mid, self.exp, bits, round_nearest))

    def __repr__(self) -> str:
        return f"Ball({self.mid}, {self.rad}, {self.exp}, {self.bits})"

    def __neg__(self) -> Ball:
        return Ball(-self.mid, self.rad, self.exp, self.bits)

    def __abs__(self) -> Ball:
        return self if self.mid >= 0 else -self

    def __add__(self, other: Operand) -> Ball:
        if not isinstance(other, Ball):
            other = Ball.of(other, self.bits)
        bits = self.bits if self.bits > other.bits else other.bits
        coarse, fine = (self, other) if self.exp >= other.exp else (other, self)
        gap = coarse.exp - fine.exp
        if gap <= 2 * bits + 2:
            return Ball((coarse.mid << gap) + fine.mid, (coarse.rad << gap) + fine.rad, fine.exp, bits)
        if coarse.is_zero or fine.is_zero:
            return (fine if coarse.is_zero else coarse).at(bits)
        return Ball(coarse.mid << bits, (coarse.rad << bits) + 1, coarse.exp - bits, bits)

    __radd__ = __add__

    def __sub__(self, other: Operand) -> Ball:
        return self + -other

    def __rsub__(self, other: Operand) -> Ball:
        return -self + other

    def __mul__(self, other: Operand) -> Ball:
        if not isinstance(other, Ball):
            other = Ball.of(other, self.bits)
        rad = abs(self.mid) * other.rad + (abs(other.mid) + other.rad) * self.rad
        bits = self.bits if self.bits > other.bits else other.bits
        return Ball(self.mid * other.mid, rad, self.exp + other.exp, bits)

    __rmul__ = __mul__

    def __truediv__(self, other: Operand) -> Ball:
        if not isinstance(other, Ball):
            other = Ball.of(other, self.bits)
        if not other.sign():
            raise ZeroDivisionError
        bits = self.bits if self.bits > other.bits else other.bits
        shift = bits + other.mid.bit_length() - (abs(self.mid) | self.rad).bit_length()
        quotient, remainder = divmod(self.mid << shift, other.mid)
        doubt = (self.rad << shift) + (abs(quotient) + 1) * other.rad
        rad = doubt // (abs(other.mid) - other.rad) + 2 if doubt or remainder else 0
        return Ball(quotient, rad, self.exp - other.exp - shift, bits)

    def __rtruediv__(self, other: int | Fraction) -> Ball:
        return Ball.of(other, self.bits) / self

    def __pow__(self, power: int) -> Ball:
        if power <= 0:
            return 1 / self**-power if power else Ball(1, 0, 0, self.bits)
        result = self
        for digit in bin(power)[3:]:
            result = result * result * self if digit == "1" else result * result
        return result

    def sqrt(self) -> Ball:
        """The root of a ball that is not negative."""
        if not self.sign():
            return self
        shift = 2 * self.bits - self.mid.bit_length()
        shift += (self.exp - shift) % 2
        square = self.mid << shift
        root = isqrt(square)
        rad = (self.rad << shift) // root + 2 if self.rad or root * root != square else 0
        return Ball(root, rad, (self.exp - shift) // 2, self.bits)


Operand = Ball | int | Fraction
