"""A smooth curve from its values at a few places in each block: Chebyshev points on three stretches.

The series of a stretch becomes a short power series on each of its slivers, so that a point costs few steps.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from derive.evaluation.arrays import elementary
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.doubles import Double, Numbers, rearranged, rounded

# The block of each point, or of them all.
Blocks = np.ndarray | int

HALF_BLOCK, HALF_STRETCH = 6.0, 2.0
MIDDLES = np.array([[-4.0], [0.0], [4.0]])  # of the stretches
_STRETCHES, _SLIVERS = len(MIDDLES), 64
# In floats and in pairs of floats: the points of a stretch, and the terms on a sliver.
_POINTS, _TERMS = {False: 32, True: 48}, {False: 8, True: 17}
_GROWTH_OF_ERRORS = 2  # between the points. The worst case, which needs errors of alternating sign, is 3.4


@cache
def _cosines(count: int) -> Double:
    """T_k at each of so many points."""
    quarter_turns = np.arange(count)[:, None] * np.arange(1, 2 * count, 2) % (4 * count)
    half_pi = elementary.root_two_pi() * elementary.root_two_pi() * 0.25
    return elementary.cos(half_pi * quarter_turns.astype(float) / float(count))


@cache
def offsets(doubled: bool) -> Numbers:
    """From the centre of a block, the places at which a curve is wanted."""
    places = rearranged(np.ravel, _cosines(_POINTS[doubled])[1] * HALF_STRETCH + MIDDLES)
    return places if doubled else places.high


@cache
def _matrices(doubled: bool) -> tuple[Numbers, Numbers, np.ndarray]:
    """From the values on a stretch to its series, and from that to its slivers' terms and to its error."""
    count = _POINTS[doubled]
    whole = rearranged(np.transpose, _cosines(count)) * np.where(np.arange(count), 2.0, 1.0) / float(count)
    middles, one = np.arange(1.0 - _SLIVERS, _SLIVERS, 2)[:, None] / _SLIVERS, np.eye(1, _TERMS[doubled] + 1)

    def times_x(terms: Numbers) -> Numbers:
        raised = rearranged(lambda part: np.pad(part[:, :-1], [(0, 0), (1, 0)]), terms)
        return terms * middles + raised * (2 / _SLIVERS)

    chebyshev = [first := Double(one + 0 * middles, 0 * one * middles), times_x(first)]
    for _ in range(2, count):
        chebyshev.append(times_x(chebyshev[-1]) * 2.0 - chebyshev[-2])
    short = rearranged(lambda *each: np.reshape(each, (count, -1)), *chebyshev)
    errors = np.where(np.arange(count) < count - 3, 2.0**-88 if doubled else 2.0**-50, 1)
    return (whole, short, errors) if doubled else (whole.high, short.high, errors)


def interpolated(values: Balls, blocks: Blocks, away: Numbers) -> Balls:
    """From values by offset and block, those at points that lie `away` from the centres of their blocks.

    The last terms of each series stand for those that are left out.
    """
    doubled = isinstance(values.mid, Double)
    count, (to_series, to_slivers, errors) = _TERMS[doubled], _matrices(doubled)

    def by_stretch(part: np.ndarray) -> np.ndarray:
        return part.T.reshape(-1, _POINTS[doubled])

    series = rearranged(by_stretch, values.mid) @ to_series
    short = rearranged(lambda part: part.reshape(-1, count + 1).T, series @ to_slivers)
    error = _GROWTH_OF_ERRORS * by_stretch(values.rad).max(axis=1) + abs(rounded(series)) @ errors
    error = error.repeat(_SLIVERS) + abs(rounded(short)[count]) * 0.5 ** (count - 1)
    half = _STRETCHES * _SLIVERS // 2
    place = away * (half / HALF_BLOCK)
    sliver = np.floor(rounded(place) * (1 - 2.0**-50))  # the far end belongs to the last
    which, t = sliver.astype(int) + (2 * blocks + 1) * half, place - (sliver + 0.5)
    terms = rearranged(lambda part: part[:count].take(which, 1, mode="clip"), short)
    value = terms[-1]
    for k in reversed(range(count - 1)):
        value *= t
        value += terms[k]
    return Balls(value, error.take(which))
