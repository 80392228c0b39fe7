"""Arguments as exact numbers, checked against their domains and the limits."""

from decimal import Decimal, InvalidOperation
from fractions import Fraction
from math import inf
from numbers import Integral, Rational, Real
from typing import Any

from mpmath.libmp import finf, fnan, fninf

from numeric import limits
from numeric.ball import Ball
from numeric.errors import ArgumentError, LimitError

# str, int, Fraction, Decimal, float or mpf. A float stands for its exact binary value.
Number = Any

_BINARY_EXPONENT = limits.DECIMAL_EXPONENT * 10 // 3


def extended(name: str, value: Number) -> Fraction | float:
    """The exact value, or a float if it is infinite."""
    if type(value) is int:
        number: Fraction | float = Fraction(value)
    elif isinstance(value, str | float | Decimal):
        number = _from_decimal(name, value)
    elif isinstance(value, Rational):
        number = Fraction(int(value.numerator), int(value.denominator))
    elif hasattr(value, "_mpf_"):
        number = _from_binary(name, value._mpf_)
    elif isinstance(value, Real):
        number = _from_decimal(name, float(value))
    else:
        raise ArgumentError(f"{name} must be a real number, not {type(value).__name__}")
    if isinstance(number, Fraction):
        _check_size(name, number.numerator.bit_length() - number.denominator.bit_length(), _BINARY_EXPONENT)
    return number


def _from_decimal(name: str, value: str | float | Decimal) -> Fraction | float:
    try:
        if isinstance(value, str) and "/" in value:
            return Fraction(value.replace(" ", ""))
        decimal = Decimal(value)
    except (InvalidOperation, ValueError, ZeroDivisionError):
        raise ArgumentError(f"{name} must be a number, not {value!r}") from None
    if decimal.is_nan():
        raise ArgumentError(f"{name} must be a number, not NaN")
    if decimal.is_infinite():
        return float(decimal)
    _check_size(name, decimal.adjusted(), limits.DECIMAL_EXPONENT)
    return Fraction(value if isinstance(value, float) else decimal)


def _from_binary(name: str, raw: tuple[int, int, int, int]) -> Fraction | float:
    if raw == fnan:
        raise ArgumentError(f"{name} must be a number, not NaN")
    if raw in (finf, fninf):
        return inf if raw == finf else -inf
    _check_size(name, raw[2] + raw[3], _BINARY_EXPONENT)
    return Ball.of_raw(raw, raw[3]).fraction()


def _check_size(name: str, exponent: int, most: int) -> None:
    if abs(exponent) > most:
        raise LimitError(f"{name} is past the limit of 1e±{limits.DECIMAL_EXPONENT} in size")


def finite(name: str, value: Number, most: int | None = None) -> Fraction:
    number = extended(name, value)
    if not isinstance(number, Fraction):
        raise ArgumentError(f"{name} must be finite")
    if most and abs(number.numerator) > most * number.denominator:
        raise LimitError(f"{name} is past the limit of {most:.0e}".replace("e+0", "e").replace("e+", "e"))
    return number


def degrees(name: str, value: Number) -> Fraction:
    number = finite(name, value, limits.DF)
    if number.numerator <= 0:
        raise ArgumentError(f"{name} must be positive")
    return number


def signed_noncentrality(value: Number) -> Fraction:
    return finite("nc", value, limits.NC)


def noncentrality(value: Number) -> Fraction:
    number = signed_noncentrality(value)
    if number.numerator < 0:
        raise ArgumentError("nc must not be negative")
    return number


def probability(name: str, value: Number) -> Fraction:
    number = finite(name, value)
    if not 0 < number < 1:
        raise ArgumentError(f"{name} must lie strictly between 0 and 1")
    return number


def digit_count(digits: int) -> int:
    if not (type(digits) is int or isinstance(digits, Integral)) or digits < 1:
        raise ArgumentError("digits must be a positive whole number")
    if digits > limits.DIGITS:
        raise LimitError(f"digits is past the limit of {limits.DIGITS:,}")
    return int(digits)


def is_many(value: object) -> bool:
    return hasattr(value, "__iter__") and not isinstance(value, str | bytes) and getattr(value, "ndim", 1) > 0
