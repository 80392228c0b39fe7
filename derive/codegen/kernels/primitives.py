"""What the kernels ask of a language, beyond its mathematical functions."""

import struct
from collections.abc import Callable, Sequence
from typing import Any

Function = Callable[..., float]
Plain = float

# Only array languages have these. A table is a row of numbers that all elements share.
_own: Any = None
counting = _own  # 1, 2, ..., count
running_sum = running_product = whole_sum = _own
power_series = _own  # at x, with a table of coefficients, lowest power first
gamma_cdf = beta_cdf = _own  # of the shapes, and then the point

bits = 53.0

# How far apart two values may be through rounding alone, and how many floats' worth of digits a number has.
ROUNDING, WIDE_ROUNDING = 1e-15, "2.0 ** -bits"
DEPTH, WIDE_DEPTH = 1.0, "bits / 48"


def some(condition: bool) -> bool:
    """Whether the condition holds for any element."""
    return condition


def is_nan(x: float) -> bool:
    """In R, x != x would be NA."""
    return x != x


def is_finite(x: float) -> bool:
    return abs(x) < float("inf")


def rare_and(rare: bool, other: bool) -> bool:
    """A language need not work out the other unless the rare one holds for some element."""
    return rare and other


def largest(x: float) -> float:
    """The largest element."""
    return x


def most(x: float) -> float:
    """At least |x|. An array language may give the largest of a block."""
    return abs(x)


def length(x: float) -> float:
    """How many elements it has. One number for all of them counts as one."""
    return 1.0


def polynomial(x: float, coefficients: Sequence[float]) -> float:
    """Lowest power first. It is unrolled in translation, so that compilers vectorise the loop around it."""
    return sum(coefficient * x**power for power, coefficient in enumerate(coefficients))


def power_of_two(x: float) -> float:
    """The float whose exponent field is the last bits of x."""
    (field,) = struct.unpack("<Q", struct.pack("<d", x))
    return struct.unpack("<d", struct.pack("<Q", (field << 52) % 2**64))[0]


def wide(x: Plain) -> float:
    """The float as a wide number: digits to the base 2^24, and an exponent."""
    return x


def narrow(x: float) -> Plain:
    """The nearest float."""
    return x


def lead(x: float) -> Plain:
    """The first digit. It has the number's sign, and is the number itself if that is 0, infinite or NaN."""
    return x


def places(x: float) -> Plain:
    """The power of 2^24 that the first digit counts."""
    return 0.0


def moved(x: float, count: Plain) -> float:
    return x * 2.0 ** (24 * count)
