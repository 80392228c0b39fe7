"""Noncentral terms in pairs of floats, by balls at each node. It is slow, but spares most of the nodes."""

from fractions import Fraction

import numpy as np
from sympy import Function

from derive.core.noncentral import Distribution
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.doubles import Double
from derive.evaluation.operations import distribution
from numeric.ball import Ball
from numeric.errors import NumericError

_BITS = 96
_LEAST_MAGNITUDE = -900


class pointwise(Function):
    """Its argument, which is a `Distribution`."""


def by_balls(function: type[Distribution], *arguments: Balls) -> Balls:
    """Their logarithms move by no more than the sum of the arguments' squares times their errors."""
    halves = np.broadcast_arrays(*(part for x in arguments for part in (x.mid.high, x.mid.low)))
    values = [_at(function, point) for point in zip(*(half.ravel().tolist() for half in halves), strict=True)]
    mid = Double.of([value or Fraction(0) for value in values])
    shape, is_known = halves[0].shape, [value is not None for value in values]
    mid = Double(np.where(is_known, mid.high, np.nan).reshape(shape), mid.low.reshape(shape))
    slope = 1 + sum(x.value**2 for x in arguments)
    doubt = sum(x.rad / (abs(x.value) + 1e-300) for x in arguments)
    return Balls.about(mid, abs(mid.high) * (2.0 ** (4 - _BITS) + slope * doubt) + 2.0**_LEAST_MAGNITUDE)


def _at(function: type[Distribution], halves: tuple[float, ...]) -> Fraction | None:
    try:
        exact = (Fraction(high) + Fraction(low) for high, low in zip(halves[::2], halves[1::2], strict=True))
        value = distribution(function, *(Ball.of(x, 2 * _BITS).at(_BITS + 10).centre() for x in exact))
    except (NumericError, ValueError, OverflowError, ZeroDivisionError):
        return None
    if value.is_zero or value.magnitude < _LEAST_MAGNITUDE:
        return Fraction(0)
    return value.fraction() if value.magnitude < -_LEAST_MAGNITUDE else None
