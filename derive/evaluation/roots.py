"""A real root of a polynomial, enclosed in whole numbers. SymPy's own refinement is slow at a high degree."""

from fractions import Fraction
from functools import lru_cache
from math import lcm

from sympy import CRootOf, Poly

from numeric.ball import Ball


@lru_cache(maxsize=256)
def root_ball(root: CRootOf, bits: int) -> Ball:
    """Abbott's quadratic refinement: the secant picks one of many parts, and signs confirm it.

    The polynomial is irreducible, so it changes sign at the root, and is 0 at no fraction.
    """
    interval = root._get_interval()
    ends = [Fraction(int(x.numerator), int(x.denominator)) for x in (interval.a, interval.b)]
    unit = lcm(*(x.denominator for x in ends))
    (low, high), depth = (int(x * unit) for x in ends), 1
    while (high - low) << bits > min(abs(low), abs(high)):
        first, last = (_scaled_value(root.poly, x, unit) for x in (low, high))
        start = (low << depth) + (high - low) * ((first << depth) // (first - last))
        part = start, start + high - low
        before, after = (_scaled_value(root.poly, x, unit << depth) for x in part)
        if (before > 0) != (after > 0):
            (low, high), unit, depth = part, unit << depth, min(2 * depth, bits)
        elif depth > 1:
            depth //= 2
        else:  # it is in the other half
            low, high = (low + high, 2 * high) if start == 2 * low else (2 * low, low + high)
            unit *= 2
    return Ball.ratio(low, unit, bits).hull(Ball.ratio(high, unit, bits))


def _scaled_value(polynomial: Poly, numerator: int, denominator: int) -> int:
    value, power = 0, 1
    for coefficient in polynomial.all_coeffs():
        value, power = value * numerator + int(coefficient) * power, power * denominator
    return value
