"""How finely to work, and the Gauss-Legendre rule that goes with it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.doubles import Double, Numbers, rearranged, rounded

_SENTINEL = 2.0**-40
# The rule is exact to twice the degree of its last coefficient, so their fall will go on. So much is trusted.
_MOST_CREDIT = 1e-3


class Precision(NamedTuple):
    """`tolerance` is the error allowed to one panel, as a share of the integral of the absolute value."""

    doubled: bool
    tolerance: float

    @property
    def nodes(self) -> int:
        """Enough for a normal density over four standard deviations."""
        return 44 if self.doubled else 30

    def numbers(self, x: Double) -> Numbers:
        return x if self.doubled else x.high

    def exactly(self, floats: np.ndarray) -> Numbers:
        return Double(floats, np.zeros_like(floats)) if self.doubled else floats


FLOATS, FINE_FLOATS, DOUBLES = Precision(False, 1e-13), Precision(False, 1e-15), Precision(True, 1e-27)
FOR_MIXTURES = Precision(False, 1.5e-14)  # the terms of their risks cancel, and they have no finer route


class Rule(NamedTuple):
    """On the range from 0 to 1. `places` are the nodes, between two sentinels that lie hard by the ends.

    From the values at the nodes, the rows of `functionals` give the integral, the two highest Legendre
    coefficients, two of half their degree, and the values that the sentinels would have if nothing hid
    beyond the outermost nodes.
    """

    places: Numbers
    weights: Numbers
    functionals: Numbers
    gap: float


@cache
def rule(doubled: bool) -> Rule:
    precision = DOUBLES if doubled else FLOATS
    count = precision.nodes
    roots = np.concatenate(
        [[2 * _SENTINEL - 1], np.polynomial.legendre.leggauss(count)[0], [1 - 2 * _SENTINEL]]
    )
    x = Double(roots, np.zeros(count + 2))
    for is_last in (False, False, True):  # Newton's method
        legendre = _legendre(x, count)
        slope = (x * legendre[count] - legendre[count - 1]) * float(count) / (x * x - 1.0)
        if not is_last:
            x[1:-1] = (x - legendre[count] / slope)[1:-1]
    weights = (1.0 / ((1.0 - x * x) * slope * slope))[1:-1]
    coefficients = legendre[:count, 1:-1] * weights * (2.0 * np.arange(count)[:, None] + 1)
    beyond = rearranged(np.transpose, legendre[:count, [0, -1]]) @ coefficients
    functionals = rearranged(
        lambda *rows: np.vstack(rows), coefficients[[0, -2, -1, count // 2 - 2, count // 2 - 1]], beyond
    )
    places, numbers = (x + 1.0) * 0.5, precision.numbers
    return Rule(numbers(places[:, None]), numbers(weights[:, None]), numbers(functionals), places.high[1])


class Appraisal(NamedTuple):
    """Of each panel, as if its length were 1. `missed` is by how much each sentinel was not foreseen."""

    mean: Numbers
    size: np.ndarray
    noise: np.ndarray
    roughness: np.ndarray
    missed: np.ndarray


def appraised(values: Balls) -> Appraisal:
    """The second of the three axes is that of the rule's places."""
    _, weights, functionals, gap = rule(isinstance(values.mid, Double))
    inner, weights = values.mid[:, 1:-1], rounded(weights)[:, 0]
    found, size, noise = functionals @ inner, weights @ abs(rounded(inner)), weights @ values.rad[:, 1:-1]
    sizes = abs(rounded(found))
    last, halfway = sizes[:, 1] + sizes[:, 2], sizes[:, 3] + sizes[:, 4]
    # A sentinel that has no value, or no digits, as at a singular end, says nothing.
    sentinels = values[:, :: len(weights) + 1]
    missed = np.fmax(abs(rounded(sentinels.mid - found[:, 5:])) - sentinels.rad, 0)
    hidden = np.fmax(missed[:, 0] + missed[:, 1] - 4 * last, 0)
    roughness = last / 8 * np.fmax(np.fmin(last / halfway, 1), _MOST_CREDIT) + gap * hidden
    return Appraisal(found[:, 0], size, noise, roughness, missed)


def _legendre(x: Double, degree: int) -> Double:
    rows = [x * 0.0 + 1.0, x]
    for k in range(1, degree):
        rows.append((x * rows[-1] * (2.0 * k + 1) - rows[-2] * float(k)) / (k + 1.0))
    return rearranged(lambda *parts: np.stack(parts), *rows)
