"""A smooth curve from its values at a few places in each block: Chebyshev points on three stretches."""

from __future__ import annotations

from functools import cache

import numpy as np

from derive.evaluation.arrays import elementary
from derive.evaluation.arrays.balls import Balls, rounding
from derive.evaluation.arrays.doubles import Double, Numbers, rearranged, rounded

HALF_BLOCK = 6.0
_STRETCHES = 3
_HALF_STRETCH = HALF_BLOCK / _STRETCHES
_POINTS = {False: 32, True: 48}
_GROWTH_OF_ERRORS = 2  # between the points. The worst case, which needs errors of alternating sign, is 3.4


@cache
def _cosines(doubled: bool) -> Numbers:
    """T_k at each point."""
    count = _POINTS[doubled]
    quarter_turns = np.arange(count)[:, None] * np.arange(1, 2 * count, 2) % (4 * count)
    half_pi = elementary.root_two_pi() * elementary.root_two_pi() * 0.25
    values = elementary.cos(half_pi * quarter_turns.astype(float) / float(count))
    return values if doubled else values.high


@cache
def offsets(doubled: bool) -> Numbers:
    """From the centre of a block, the places at which a curve is wanted."""
    middles = _HALF_STRETCH * np.arange(1 - _STRETCHES, _STRETCHES, 2)[:, None]
    return rearranged(np.ravel, _cosines(doubled)[1] * _HALF_STRETCH + middles)


@cache
def _to_series(doubled: bool) -> Numbers:
    factors = np.where(np.arange(_POINTS[doubled]), 2.0, 1.0)[:, None]
    return _cosines(doubled) * factors / float(_POINTS[doubled])


def interpolated(values: Balls, blocks: np.ndarray, away: Numbers) -> Balls:
    """From values by offset and block, those at points that lie `away` from the centres of their blocks.

    The last terms of each series stand for those that are left out.
    """
    doubled = isinstance(values.mid, Double)
    count = _POINTS[doubled]

    def by_stretch(part: np.ndarray) -> np.ndarray:
        return part.reshape(_STRETCHES, count, -1).transpose(1, 2, 0).reshape(count, -1)

    series = _to_series(doubled) @ rearranged(by_stretch, values.mid)
    sizes = abs(rounded(series))
    error = _GROWTH_OF_ERRORS * by_stretch(values.rad).max(axis=0) + sizes[-3:].sum(axis=0)
    error += rounding(series) * (200 if doubled else 4) * sizes.sum(axis=0)
    stretch = np.clip((rounded(away) + HALF_BLOCK) // (2 * _HALF_STRETCH), 0, _STRETCHES - 1)
    twice_x = (away - (2 * stretch + 1 - _STRETCHES) * _HALF_STRETCH) * (2 / _HALF_STRETCH)
    which = blocks * _STRETCHES + stretch.astype(int)
    terms = rearranged(lambda part: part.take(which, axis=1), series)
    ahead, current = terms[-1], terms[-2] + twice_x * terms[-1]
    for k in range(count - 3, 0, -1):  # Clenshaw's recurrence
        ahead, current = current, twice_x * current - ahead + terms[k]
    return Balls(twice_x * current * 0.5 - ahead + terms[0], error[which])
