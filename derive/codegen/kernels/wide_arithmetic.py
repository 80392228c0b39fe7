"""Wide numbers, on the sums and products that each language has for them.

At a given `bits` they hold a quarter more and 32 besides, which covers what a kernel loses inside.
"""

from math import floor, inf, log, nan, sqrt

from derive.codegen.kernels.primitives import (
    Function,
    Plain,
    bits,
    is_nan,
    lead,
    moved,
    narrow,
    places,
    some,
    wide,
)


def widely(function: Function, first: float, most: float, *parameters: float) -> float:
    """The value from twice the bits each time, until the function trusts it."""
    value = nan
    while some(is_nan(value)) and first <= most:
        if is_nan(value):
            value = function(*parameters, first)
        first = 2 * first
    return value


def settled(value: float, size: float, most: Plain, least: Plain) -> float:
    """The value if its error is negligible, or else under `least`. NaN asks for more bits."""
    error = size * unit()
    right = error <= 1e-13 * abs(value) or (abs(value) == inf and bits >= most)
    near_enough = error <= max(least, 1e-300)
    rough = 0.0 if abs(value) <= error else value
    return value if right else rough if near_enough else nan


def unit() -> float:
    """2^-bits."""
    return moved(wide(1.0), -bits / 24)


def wide_gap(a: float, b: float) -> Plain:
    """A float with the sign of a - b."""
    return 0.0 if lead(a) == lead(b) and abs(lead(a)) == inf else lead(a - b)


def magnitude(x: float) -> Plain:
    """About log2 |x|."""
    return 24 * places(x) + log(abs(lead(x))) / log(2)


def is_ordinary(x: float) -> bool:
    return lead(x) != 0 and abs(lead(x)) < inf


def wide_divide(a: float, b: float) -> float:
    """By Newton's method for 1/b."""
    start = moved(wide(1 / narrow(moved(b, -places(b)))), -places(b))
    inverse = start
    two = wide(2.0)
    right = 50.0
    while right < 1.25 * bits + 32:
        inverse = inverse * (two - b * inverse)
        right = 2 * right
    return a * (inverse if is_ordinary(b) else start)


def wide_ratio(top: Plain, bottom: Plain) -> float:
    """A coefficient of a series, which a language may keep."""
    return wide(top) / bottom


def wide_sqrt(x: float) -> float:
    """By Newton's method for 1/sqrt(x)."""
    half = floor(places(x) / 2)
    inverse = moved(wide(1 / sqrt(narrow(moved(x, -2 * half)))), -half)
    right = 50.0
    while right < 1.25 * bits + 32:
        inverse = inverse * (1.5 - 0.5 * x * inverse * inverse)
        right = 2 * right
    return x * inverse if is_ordinary(x) else sqrt(lead(x))


def wide_abs(x: float) -> float:
    return -x if x < 0 else x


def wide_min(a: float, b: float) -> float:
    return a if a < b else b


def wide_max(a: float, b: float) -> float:
    return a if a > b else b


def wide_copysign(size: float, side: float) -> float:
    return -abs(size) if side < 0 else abs(size)


def wide_floor(x: float) -> float:
    """A float's worth of digits at a time."""
    whole = wide(floor(narrow(x)))
    rest = x - whole
    while some(abs(narrow(rest)) >= 2 and abs(narrow(x)) < inf):
        whole = whole + floor(narrow(rest))
        rest = x - whole
    whole = whole + floor(narrow(rest))
    whole = whole - 1 if x < whole else whole
    return whole if abs(narrow(x)) < inf else x
