"""Elementary functions of balls: mpmath gives the value at the centre, and a derivative bounds the rest."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import factorial, perm
from threading import Lock

from mpmath.libmp import mpf_exp, mpf_gamma, mpf_log, mpf_pi, mpf_tanh

from numeric import limits
from numeric.ball import Ball, RawFloat
from numeric.errors import ArgumentError, Imprecise, LimitError

# mpmath is right to about its last bit. It is asked for this many more than are trusted.
_SPARE_BITS = 8
# Up to here, integer arithmetic is quicker than a logarithm.
_SMALL_HALF_INTEGER = 400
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
        return x + 1
    if x.magnitude > limits.BITS:
        if x.sign() > 0:
            raise LimitError("an exponential is too large to write down")
        return Ball(0, 1, -(1 << (limits.BITS - 2)), x.bits)
    if not x.rad:
        return _at_centre(mpf_exp, x)
    if x.rad.bit_length() + x.exp < 0:
        value = _at_centre(mpf_exp, x)
        return Ball(
            value.mid, value.rad + ((value.mid + value.rad) * x.rad >> (-x.exp - 1)) + 1, value.exp, x.bits
        )
    # The digits are lost, but a bound may still show that the term is negligible.
    return exp(Ball(x.mid + x.rad, 0, x.exp, x.bits + 1)).at(x.bits).spread()


def log(x: Ball) -> Ball:
    if x.sign() <= 0:
        raise ArgumentError("the logarithm of a number that is not positive is not real")
    value = _at_centre(mpf_log, x)
    return value + (x.radius() / x).spread() if x.rad else value


def tanh(x: Ball) -> Ball:
    if x.accuracy < 2:
        return x.spread()
    value = _at_centre(mpf_tanh, x) if x.magnitude <= x.bits else Ball(x.sign() << x.bits, 1, -x.bits, x.bits)
    return _with_relative_error(value, x.radius() / x) if x.rad else value


def power(base: Ball, exponent: Fraction) -> Ball:
    if exponent.denominator == 1 and exponent.numerator.bit_length() <= 64:
        return base**exponent.numerator
    if base.sign() < 0:
        raise ArgumentError("a fractional power of a negative number is not real")
    if base.is_zero:
        return base ** (1 if exponent > 0 else -1)
    if exponent.denominator == 2 and abs(exponent.numerator) < 2 * _SMALL_HALF_INTEGER:
        return base.sqrt() ** exponent.numerator
    return exp(log(base) * exponent)


def gamma(x: Ball) -> Ball:
    """The gamma function of a positive ball."""
    if not x.rad and x.magnitude <= x.bits:
        twice = x.scaled(1)
        if twice.exp >= -x.bits and (whole := twice.fraction()).denominator == 1:
            if whole < 2 * max(_SMALL_HALF_INTEGER, x.bits):
                return _gamma_of_half(whole.numerator, x.bits)
    if x.magnitude > limits.BITS:
        raise LimitError("a gamma function is too large to write down")
    with _BERNOULLI_TABLE:
        value = _at_centre(mpf_gamma, x)
    if not x.rad:
        return value
    # |digamma(x)| <= 1/x + log(1 + x)
    change = x.radius() * (1 / x + max(x.magnitude, 0) + 1)
    if change.magnitude >= 0:
        raise Imprecise("the argument of a gamma function is in doubt")
    return _with_relative_error(value, change.scaled(1))


def _gamma_of_half(twice: int, bits: int) -> Ball:
    n = twice // 2
    if twice % 2 == 0:
        return Ball(factorial(n - 1), 0, 0, bits)
    return Ball(perm(2 * n, n), 0, -2 * n, bits) * root_pi(bits)


def gamma_of(x: Fraction, bits: int) -> Ball:
    if x.denominator <= 2 and x.numerator < _SMALL_HALF_INTEGER:
        return _gamma_of_half(2 * x.numerator // x.denominator, bits)
    return gamma(Ball.of(x, bits))


def bits_for(size: Fraction, bits: int) -> int:
    """The bits that an exponent of this size must have, for the power to have `bits`."""
    return bits + (abs(size.numerator) // size.denominator).bit_length()


def poisson(count: Fraction, mean: Fraction, bits: int) -> Ball:
    """mean^count exp(-mean) / count!, for any count that is not negative."""
    centre = Ball.of(mean, bits_for(count, bits_for(mean, bits)))
    weight = exp(-centre)
    if count:
        weight *= power(centre, count) / gamma_of(count + 1, centre.bits)
    return weight.at(bits)
