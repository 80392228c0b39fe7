"""From digits to bits, and the retry that covers rounding and cancellation."""

from collections.abc import Callable
from math import ceil, log2

from numeric import limits
from numeric.ball import Ball
from numeric.errors import Cancelled, Imprecise

# A result is right to this many bits past its last digit, so that it also rounds as it should.
_ROUNDING_BITS = 12
GUARD_BITS = 40
# The share of the guard bits that the truncation of a series may use up.
TRUNCATED_BITS = 24


def bits_of(digits: int) -> int:
    return ceil(digits * log2(10)) + _ROUNDING_BITS


def more_bits(value: Ball | None, bits: int, wanted: int) -> int:
    """The precision to try next: the loss if it could be measured, and else twice as much."""
    if value is not None and value.accuracy > 2:
        return bits + wanted - int(value.accuracy) + GUARD_BITS
    return 2 * bits


def refined(compute: Callable[[int], Ball], wanted: int, bits: int = 0, most: int = limits.BITS) -> Ball:
    """Call `compute` with more and more bits, until the first `wanted` bits of its result are right."""
    bits = bits or wanted + GUARD_BITS
    while bits <= most:
        try:
            value = compute(bits)
        except Imprecise:
            value = None
        if value is not None and value.accuracy >= wanted:
            return value
        bits = more_bits(value, bits, wanted)
    raise Cancelled(f"cancellation leaves too few digits at the limit of {most:,} bits")
