"""Landmarks that no polynomial gives, such as the peak of exp(-k log(u)^2). They are found by sampling."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import pairwise

from numeric.ball import Ball
from numeric.errors import NumericError
from numeric.quadrature import Real
from numeric.roots import Function, root_between

_DISTANCES = [Fraction(2) ** k for k in (-60, -30, -15, *range(-8, 9), 15, 30, 60)]
_BITS = 100


def crossings(function: Function, points: Sequence[Real | None]) -> Iterator[Real]:
    """Where the function changes sign between the points. None at either end is infinity."""
    for low, high in pairwise(points):
        signs = []
        for x in _samples(*(end(_BITS).fraction() if end else None for end in (low, high))):
            with suppress(NumericError, ZeroDivisionError):
                signs.append((x, function(x, _BITS).sign()))
        for (left, before), (right, after) in pairwise(signs):
            if before != after:
                with suppress(NumericError, ZeroDivisionError):
                    yield partial(Ball.of, root_between(function, left, right, _BITS, Fraction(1)))


def _samples(low: Fraction | None, high: Fraction | None) -> list[Fraction]:
    if low is not None and high is not None:
        return [(low + high * odds) / (1 + odds) for odds in _DISTANCES]
    if low is not None:
        return [low + distance for distance in _DISTANCES]
    assert high is not None
    return [high - distance for distance in reversed(_DISTANCES)]
