"""What the kernels ask of a language, beyond its mathematical functions."""

import struct
from collections.abc import Callable, Sequence

Function = Callable[..., float]


def some(condition: bool) -> bool:
    """Whether the condition holds for any element."""
    return condition


def is_nan(x: float) -> bool:
    """In R, x != x would be NA."""
    return x != x


def largest(x: float) -> float:
    """The largest element."""
    return x


def polynomial(x: float, coefficients: Sequence[float]) -> float:
    """Lowest power first. It is unrolled in translation, so that compilers vectorise the loop around it."""
    return sum(coefficient * x**power for power, coefficient in enumerate(coefficients))


def power_of_two(x: float) -> float:
    """The float whose exponent field is the last bits of x."""
    (bits,) = struct.unpack("<Q", struct.pack("<d", x))
    return struct.unpack("<d", struct.pack("<Q", (bits << 52) % 2**64))[0]
