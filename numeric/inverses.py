"""Quantiles, and the noncentrality that gives a stated power."""

from collections.abc import Callable
from fractions import Fraction
from math import log as float_log

from numeric import elementary, limits
from numeric.ball import Ball
from numeric.errors import ArgumentError, LimitError
from numeric.laws import HALF, Law
from numeric.precision import refined
from numeric.roots import root_of_increasing
from numeric.student import Student

# excess(x, bits) grows with x and is 0 at the answer.
Excess = Callable[[Fraction, int], Ball]

_LARGEST_LOG = round(limits.DECIMAL_EXPONENT * float_log(10))


def _excess(law: Law, x: Fraction, nc: Fraction, upper: Fraction, bits: int) -> Ball:
    """Positive if the upper tail exceeds `upper`. The smaller tail's logarithm is the nearest to a line."""
    tail, target, side = (law.sf, upper, 1) if upper <= HALF else (law.cdf, 1 - upper, -1)
    value = refined(lambda more: tail(x, [nc], more)[0], bits - 40, bits)
    return side * (elementary.log(value / target) if not value.is_zero else value - 1)


def _positive_root(excess: Excess, size: float, spread: float, bits: int) -> Ball:
    """Search over the logarithm, where tails are nearly straight and every scale is a few strides away."""
    bits += _LARGEST_LOG.bit_length()

    def along_log(u: Fraction, bits: int) -> Ball:
        if abs(u) > 2 * _LARGEST_LOG:
            raise LimitError(f"the answer is past the limit of 1e±{limits.DECIMAL_EXPONENT} in size")
        return excess(elementary.exp(Ball.of(u, bits)).fraction(), bits)

    root = root_of_increasing(along_log, Fraction(float_log(size)), Fraction(spread), bits + 2)
    return elementary.exp(Ball.of(root, bits + 8) + Ball(0, 1, _LARGEST_LOG.bit_length() - bits, bits))


def _signed_root(excess: Excess, at_zero: int, size: float, spread: float, bits: int) -> Ball:
    side = -at_zero
    if not side:
        return Ball.of(0, bits)
    return side * _positive_root(lambda x, bits: side * excess(side * x, bits), size, spread, bits)


def _sign_at_zero(excess: Excess) -> int:
    return refined(lambda bits: excess(Fraction(0), bits), 2, 100, most=20_000).sign()


def quantile(law: Law, upper: Fraction, nc: Fraction, bits: int) -> Ball:
    """The x whose upper tail is `upper`."""

    def excess(x: Fraction, bits: int) -> Ball:
        return -_excess(law, x, nc, upper, bits)

    return _signed_root(
        excess, _sign_at_zero(excess) if isinstance(law, Student) else -1, *law.bulk(nc), bits
    )


def noncentrality(law: Law, x: Fraction, power: Fraction, bits: int) -> Ball:
    """The nc at which the upper tail at x is `power`."""

    def excess(nc: Fraction, bits: int) -> Ball:
        return _excess(law, x, nc, power, bits)

    at_zero = _sign_at_zero(excess)
    if at_zero > 0 and not isinstance(law, Student):
        raise ArgumentError("power must be at least the size of the test, which is the upper tail at nc = 0")
    return _signed_root(excess, at_zero, 1.0, 0.5, bits)
