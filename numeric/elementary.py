"""Elementary functions of balls: mpmath gives the value at the centre, and a derivative bounds the rest."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from math import factorial, perm
from operator import mul
from threading import Lock

from mpmath.libmp import mpf_exp, mpf_gamma, mpf_ln2, mpf_log, mpf_pi, mpf_tanh

from numeric import exponential, limits
from numeric.ball import Ball, RawFloat
from numeric.errors import ArgumentError, Imprecise, LimitError

# mpmath is right to about its last bit. It is asked for this many more than are trusted.
_SPARE_BITS = 8
# Up to here, integer arithmetic is quicker than a logarithm.
_SMALL_HALF_INTEGER = 400
# Past here, mpmath takes seconds to set up its series for small arguments, and Stirling's is the quicker.
_GAMMA_TAYLOR_BITS = 1_000
# mpmath's table of Bernoulli numbers is shared, and grows in steps that a thread could see half done.
_BERNOULLI_TABLE = Lock()


def _at_centre(function: Callable[[RawFloat, int], RawFloat], x: Ball) -> Ball:
    return Ball.of_raw(function(x.raw(), x.bits + _SPARE_BITS), x.bits, x.bits)


def _with_relative_error(value: Ball, error: Ball) -> Ball:
    return value + (value * error).spread()


@lru_cache(maxsize=64)
def pi(bits: int) -> Ball:
    return Ball.of_raw(mpf_pi(bits + _SPARE_BITS), bits, bits)


@lru_cache(maxsize=64)
def root_pi(bits: int) -> Ball:
    return pi(bits).sqrt()


def exp(x: Ball) -> Ball:
    if x.is_zero:
        return Ball(1, 0, 0, x.bits)
    magnitude = x.magnitude
    if magnitude > limits.BITS:
        if x.sign() > 0:
            raise LimitError("an exponential is too large to write down")
        return Ball(0, 1, -limits.BITS, x.bits)
    if x.rad and x.rad.bit_length() + x.exp >= 0:
        # The digits are lost, but a bound may still show that the term is negligible.
        return exp(Ball(x.mid + x.rad, 0, x.exp, x.bits + 1)).at(x.bits).spread()
    if magnitude >= exponential.MOST_MAGNITUDE:
        work = x.bits + magnitude + _SPARE_BITS
        log_2 = Ball.of_raw(mpf_ln2(work + _SPARE_BITS), work, work)
        twos = int((x.centre() / log_2).fraction())
        return exp((x.at(work) - twos * log_2).at(x.bits)).scaled(twos)
    value = exponential.exp_of_centre(x) if x.bits <= exponential.MOST_BITS else _at_centre(mpf_exp, x)
    if not x.rad:
        return value
    # exp(r) - 1 <= 2 r for r below 1
    change = (value.mid + value.rad) * x.rad >> (-x.exp - 1)
    return Ball(value.mid, value.rad + change + 1, value.exp, x.bits)


def log(x: Ball) -> Ball:
    if x.sign() <= 0:
        raise ArgumentError("the logarithm of a number that is not positive is not real")
    value = _at_centre(mpf_log, x)
    return value + (x.radius() / x).spread() if x.rad else value


def tanh(x: Ball) -> Ball:
    if x.accuracy < 2:
        return x.spread()
    if x.magnitude > -8:
        decay = exp(Ball(-abs(x.mid), x.rad, x.exp + 1, x.bits))
        value = (1 - decay) / (1 + decay)
        return value if x.mid >= 0 else -value
    value = _at_centre(mpf_tanh, x)
    return _with_relative_error(value, x.radius() / x) if x.rad else value


def power(base: Ball, exponent: Fraction) -> Ball:
    top, bottom = exponent.as_integer_ratio()
    if bottom == 1 and top.bit_length() <= 64:
        return base**top
    side = base.sign()
    if side < 0 and bottom == 1:
        return power(-base, exponent) * (-1) ** (top % 2)
    if side < 0:
        raise ArgumentError("a fractional power of a negative number is not real")
    if not side:
        return base ** (1 if top > 0 else -1)
    if bottom == 2 and abs(top) < 2 * _SMALL_HALF_INTEGER:
        return (base**top).sqrt()
    return exp(log(base) * exponent)


def gamma(x: Ball) -> Ball:
    """The gamma function of a positive ball."""
    twice = 2 * x.fraction() if not x.rad and 0 <= x.magnitude < 16 else None
    if twice and twice.denominator == 1 and twice < 2 * max(_SMALL_HALF_INTEGER, x.bits):
        return _gamma_of_half(twice.numerator, x.bits)
    if x.magnitude > limits.BITS:
        raise LimitError("a gamma function is too large to write down")
    if x.bits > _GAMMA_TAYLOR_BITS and x.magnitude < x.bits.bit_length() - 2:
        shift, wide = x.bits // 3, x.at(x.bits + 40)
        return (gamma(wide + shift) / _rising(wide, shift)).at(x.bits)
    with _BERNOULLI_TABLE:
        value = _at_centre(mpf_gamma, x)
    if not x.rad:
        return value
    # |digamma(x)| <= 1/x + log(1 + x)
    change = x.radius() * (1 / x + max(x.magnitude, 0) + 1)
    if change.magnitude >= 0:
        raise Imprecise("the argument of a gamma function is in doubt")
    return _with_relative_error(value, change.scaled(1))


def _rising(x: Ball, count: int) -> Ball:
    return reduce(mul, (x + k for k in range(count)))


def _gamma_of_half(twice: int, bits: int) -> Ball:
    n = twice // 2
    if twice % 2 == 0:
        return Ball(factorial(n - 1), 0, 0, bits)
    return Ball(perm(2 * n, n), 0, -2 * n, bits) * root_pi(bits)


def gamma_of(x: Fraction, bits: int) -> Ball:
    return gamma_of_ratio(*x.as_integer_ratio(), bits)


@lru_cache(maxsize=256)
def gamma_of_ratio(top: int, bottom: int, bits: int) -> Ball:
    """Cached, since a search or an integral asks again and again with the same degrees of freedom."""
    if bottom <= 2 and top < _SMALL_HALF_INTEGER:
        return _gamma_of_half(2 * top // bottom, bits)
    return gamma(Ball.ratio(top, bottom, bits))


def bits_for(size: Fraction, bits: int) -> int:
    """The bits that an exponent of this size must have, for the power to have `bits`."""
    top, bottom = size.as_integer_ratio()
    return bits + (abs(top) // bottom).bit_length()


def poisson(count: Fraction, mean: Fraction, bits: int) -> Ball:
    """mean^count exp(-mean) / count!, for any count that is not negative."""
    (top, bottom), (mean_top, mean_bottom) = count.as_integer_ratio(), mean.as_integer_ratio()
    work = bits + (top // bottom + mean_top // mean_bottom).bit_length()
    weight = exp(Ball.ratio(-mean_top, mean_bottom, work))
    if top:
        weight *= power(Ball.ratio(mean_top, mean_bottom, work), count)
        weight /= gamma_of_ratio(top + bottom, bottom, work)
    return weight.at(bits)
