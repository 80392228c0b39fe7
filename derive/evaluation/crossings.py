"""Landmarks that no polynomial gives, such as the jump of ind(u > tanh(u) + 1). Sampling finds them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise

from numeric.ball import Ball
from numeric.errors import NumericError
from numeric.quadrature import Real
from numeric.roots import Function, root_between

_POWERS = (-60, -30, -15, *range(-8, 9), 15, 30, 60)
_BITS = 100


def crossings(function: Function, points: Sequence[Real | None], bits: int) -> Iterator[Real]:
    """Where the function changes sign between the points. None at either end is infinity.

    Two zeros can hide between samples only about a place where it turns, so those should be among the points.
    """
    for low, high in pairwise(points):
        signs = []
        start, stop = (end(2 * bits).fraction() if end else None for end in (low, high))
        for x in _samples(start, stop, bits):
            for precision in (_BITS, 4 * bits):
                with suppress(NumericError, ZeroDivisionError):
                    signs.append((x, function(x, precision).sign()))
                    break
        for (left, before), (right, after) in pairwise(pair for pair in signs if pair[1]):
            if before != after:
                centre = cache(partial(root_between, function, left, right, floor=Fraction(1)))
                root = partial(_root, centre, 2 * bits)
                with suppress(NumericError, ZeroDivisionError):
                    root(2 * bits)  # which fails at a pole
                    yield root


def _root(centre: Callable[[int], Fraction], least_bits: int, bits: int) -> Ball:
    """Each search starts afresh, so few precisions are used."""
    return Ball.of(centre(1 << (max(bits, least_bits) + 2).bit_length()), bits) + Ball(0, 1, -bits, bits)


def _samples(low: Fraction | None, high: Fraction | None, bits: int) -> list[Fraction]:
    distances = [Fraction(2) ** k for k in sorted({-bits, *_POWERS})]
    if low is not None and high is not None:
        return [(low + high * odds) / (1 + odds) for odds in (*distances, 1 / distances[0])]
    if low is not None:
        return [low + distance for distance in distances]
    assert high is not None
    return [high - distance for distance in reversed(distances)]
