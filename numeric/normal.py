"""The standard normal density and cdf of a ball."""

from functools import lru_cache

from numeric.ball import Ball
from numeric.elementary import exp, pi
from numeric.errors import Imprecise
from numeric.series import Ratio, summed


@lru_cache(maxsize=64)
def _peak(bits: int) -> Ball:
    return 1 / pi(bits).scaled(1).sqrt()


def density(x: Ball) -> Ball:
    square = x * x
    return exp(Ball(-square.mid, square.rad, square.exp - 1, x.bits)) * _peak(x.bits)


def cdf(x: Ball) -> Ball:
    if x.accuracy < 2 and x.magnitude > 0:
        raise Imprecise("the argument of the normal cdf is in doubt")
    size = abs(x)
    # The asymptotic series reaches exp(-x^2/2), which must be below the last bit.
    if size.magnitude > 12 or (size.magnitude > 3 and size.fraction() ** 2 > 3 * x.bits // 2 + 20):
        tail = _far_tail(size)
        return 1 - tail if x.mid > 0 else tail
    return _by_series(x)


def _far_tail(x: Ball) -> Ball:
    if x.magnitude > x.bits:
        correction: Ball | None = Ball(1 << x.bits, 1, -x.bits, x.bits)
    else:
        top, bottom = (x.fraction() ** 2).as_integer_ratio()
        correction = summed(Ratio(-bottom, -2 * bottom, top, 0), x.bits)
    assert correction is not None
    # The correction, near 1 - 1/x^2, changes by less than x does in relative terms.
    return density(x) * (correction + (x.radius() / x).spread()) / x


def _by_series(x: Ball) -> Ball:
    """1/2 + phi(x) (x + x^3/3 + x^5/(3 5) + ...), with more bits where the two parts cancel."""
    lost = int(x.fraction() ** 2) * 3 // 4 if x.mid < 0 and x.magnitude > 1 else 0
    bits = x.bits + lost + 16
    centre = x.centre(bits)
    shift = 2 * x.exp + bits
    square = x.mid * x.mid << shift if shift >= 0 else x.mid * x.mid >> -shift
    term, total, odd = 1 << bits, 0, 1
    while term:
        total += term
        odd += 2
        term = (term * square >> bits) // odd
    height = density(centre)
    value = height * centre * Ball(total, odd * odd * ((total >> bits) + 1), -bits, bits) + Ball(
        1, 0, -1, bits
    )
    if x.rad:
        narrow = x.rad.bit_length() + x.exp + max(x.magnitude, 0) < -1
        value += Ball(0, x.rad, x.exp + (height.magnitude + 1 if narrow else 0), bits)
    return value.at(x.bits)
