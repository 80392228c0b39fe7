"""Elementary functions of floats, or of pairs of floats. The latter are Taylor series about tabled points."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from math import factorial

import numpy as np
import sympy

from derive.evaluation.arrays.doubles import Double, Numbers, rearranged, rounded
from derive.evaluation.operations import operation
from numeric import elementary, normal
from numeric.ball import Ball

_BITS = 130
_POWERS_OF_TWO = 256
_END_OF_TABLE = 40
# About a point x of the table, the coefficients of a function's series.
Series = Callable[[Ball], list[Ball]]


@cache
def root_two_pi() -> Double:
    return Double.of([elementary.pi(_BITS).scaled(1).sqrt().fraction()])[0]


@cache
def _exp_tables() -> tuple[Double, Double, Double]:
    step = elementary.log(Ball.of(2, _BITS)) / _POWERS_OF_TWO
    powers = Double.of(elementary.exp(step * k).fraction() for k in range(_POWERS_OF_TWO))
    return Double.of([step.fraction()])[0], powers, Double.of(Fraction(1, factorial(k)) for k in range(10))


def _horner(coefficients: Double, x: Double, exact: int) -> Double:
    """Past the first `exact` terms, floats are enough."""
    value = coefficients.high[-1]
    for coefficient in coefficients.high[-2 : exact - 1 : -1]:
        value = value * x.high + coefficient
    for k in reversed(range(exact)):
        value = x * value + coefficients[k]
    return value


def exp(x: Numbers) -> Numbers:
    if not isinstance(x, Double):
        return np.exp(x)
    step, powers, series = _exp_tables()
    x = Double(np.clip(x.high, -800, 800), np.where(np.abs(x.high) < 800, x.low, 0))
    steps = np.rint(x.high / step.high)
    twos, place = np.divmod(steps.astype(np.int32), _POWERS_OF_TWO)
    value = _horner(series, x - step * steps, 5) * powers[place]
    return rearranged(lambda part: np.ldexp(part, twos), value)


def log(x: Numbers) -> Numbers:
    guess = np.log(rounded(x))
    if not isinstance(x, Double):
        return guess
    excess = x * exp(Double(-guess, 0.0)) - 1.0
    return excess - excess.high**2 / 2 + guess


def sqrt(x: Numbers) -> Numbers:
    return x.sqrt() if isinstance(x, Double) else np.sqrt(x)


def density(x: Numbers) -> Numbers:
    return exp(x * x * -0.5) * (1.0 / root_two_pi() if isinstance(x, Double) else 0.3989422804014327)


def cdf(x: Numbers) -> Numbers:
    if not isinstance(x, Double):
        from scipy.special import ndtr

        return ndtr(x)
    size = x * np.sign(x.high)
    tail = density(size) * mills_ratio(size)
    return rearranged(partial(np.where, x.high > 0), 1.0 - tail, tail)


def mills_ratio(x: Numbers) -> Numbers:
    """Phi(-x)/phi(x), for x >= 0."""
    if not isinstance(x, Double):
        from scipy.special import erfcx

        return np.sqrt(np.pi / 2) * erfcx(x * np.sqrt(0.5))
    is_far = x.high > _END_OF_TABLE
    ratio = _by_table(_mills_series, rearranged(partial(np.where, is_far), 0.0, x), 4)
    if is_far.any():
        fraction = x
        for k in range(16, 0, -1):  # Laplace's continued fraction
            fraction = x + float(k) / fraction
        ratio = rearranged(partial(np.where, is_far), 1.0 / fraction, ratio)
    return ratio


def atan(x: Numbers) -> Numbers:
    if not isinstance(x, Double):
        return np.arctan(x)
    guess = Double(np.arctan(x.high), 0.0)
    sine, cosine = sin(guess), cos(guess)
    return guess + (x * cosine - sine) / (x * sine + cosine)


def sin(x: Numbers, quarter_turns: int = 0) -> Numbers:
    if not isinstance(x, Double):
        return np.sin(x)
    pi = root_two_pi() * root_two_pi() * 0.5
    x = x + pi * (quarter_turns / 2 - 2 * np.rint(x.high / (2 * pi.high)))
    return _by_table(_sine_series, rearranged(partial(np.where, np.abs(x.high) < 5), x, np.nan), 4)


def cos(x: Numbers) -> Numbers:
    return sin(x, 1) if isinstance(x, Double) else np.cos(x)


def _by_table(series: Series, x: Double, per_unit: int) -> Double:
    nearest = np.nan_to_num(np.rint(x.high * per_unit))
    places, which = np.unique(nearest, return_inverse=True)
    rows = [_row(series, Fraction(int(place), per_unit)) for place in places]
    table = rearranged(lambda *parts: np.stack(parts, axis=1), *rows)
    return _horner(table[:, which.reshape(nearest.shape)], x - nearest / per_unit, 13)


@cache
def _row(series: Series, x: Fraction) -> Double:
    return Double.of(term.fraction() for term in series(Ball.of(x, 3 * _BITS)))


def _mills_series(x: Ball) -> list[Ball]:
    """The Mills ratio R has R' = x R - 1."""
    terms = [ratio := normal.cdf(-x) / normal.density(x), x * ratio - 1]
    for k in range(2, 23):
        terms.append((x * terms[-1] + terms[-2]) / k)
    return terms


def _sine_series(x: Ball) -> list[Ball]:
    terms = [operation(sympy.sin)(x), operation(sympy.cos)(x)]
    for k in range(2, 20):
        terms.append(-terms[-2] / (k * (k - 1)))
    return terms
