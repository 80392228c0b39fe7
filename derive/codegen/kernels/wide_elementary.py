"""Elementary functions of wide numbers. A series keeps its terms over one divisor, since dividing is slow."""

from math import atan, cos, exp, expm1, floor, inf, log, log1p, nan, sin, sqrt

from derive.codegen.kernels.primitives import Plain, bits, largest, lead, moved, narrow, places, some, wide
from derive.codegen.kernels.wide_arithmetic import is_ordinary, magnitude

# An exponent must stay a whole number in a float.
FARTHEST = 1e15


def wide_pi() -> float:
    """By the arithmetic-geometric mean."""
    a = wide(1.0)
    b = sqrt(wide(0.5))
    rest = wide(0.25)
    weight = 1.0
    while 9 * weight < 1.25 * bits + 48:
        gap = 0.5 * (a - b)
        b = sqrt(a * b)
        a = a - gap
        rest = rest - weight * gap * gap
        weight = 2 * weight
    return (a + b) * (a + b) / (4 * rest)


def halvings(x: float) -> Plain:
    """How often to halve x before its series, which trades terms for squarings."""
    return floor(max(largest(magnitude(x) if is_ordinary(x) else -inf) + 0.6 * sqrt(bits), 0.0))


def exp_series(x: float) -> float:
    """exp(x) - 1 for a small x."""
    power = x
    top = x
    bottom = wide(1.0)
    k = 1.0
    while some(magnitude(power) > magnitude(top) - 1.25 * bits - 32):
        k = k + 1
        count = wide(k)
        power = power * x
        top = top * count + power
        bottom = bottom * count
    return top / bottom


def wide_exp(x: float) -> float:
    near = abs(narrow(x)) < FARTHEST
    small = x if near else 0.0
    count = halvings(small)
    value = 1 + exp_series(small * 2.0**-count)
    while count > 0:
        value = value * value
        count = count - 1
    return value if near else exp(narrow(x))


def wide_expm1(x: float) -> float:
    value = exp(x) - 1
    if abs(narrow(x)) < 0.01:
        value = exp_series(x)
    return value


def wide_log(x: float) -> float:
    """One step from the float's logarithm leaves a short series."""
    rough = 24 * log(2) * places(x) + log(narrow(moved(x, -places(x))))
    return rough + log_series(x * exp(wide(-rough)) - 1) if abs(rough) < inf else log(lead(x))


def log_series(x: float) -> float:
    """log(1 + x) for a small x, by the series of atanh."""
    power = x / (2 + x)
    square = power * power
    top = power
    bottom = wide(1.0)
    k = 1.0
    while some(magnitude(power) > magnitude(top) - 1.25 * bits - 32 and abs(narrow(x)) < 0.5):
        power = power * square * k
        k = k + 2
        top = top * k + power
        bottom = bottom * k
    return 2 * top / bottom


def wide_log1p(x: float) -> float:
    return log_series(x) if abs(narrow(x)) < 0.001 else log(1 + x)


def wide_pow(x: float, y: float) -> float:
    size = 1.0 if y == 0 or abs(x) == 1 else exp(y * log(abs(x)))
    power = narrow(y)
    odd = power != 2 * floor(0.5 * power)
    return size if x >= 0 else nan if power != floor(power) else -size if odd else size


def wide_sinh(x: float) -> float:
    return 0.5 * (expm1(x) - expm1(-x))


def wide_cosh(x: float) -> float:
    return 0.5 * (exp(x) + exp(-x))


def wide_tanh(x: float) -> float:
    change = expm1(-2 * abs(x))
    size = -change / (2 + change)
    return -size if x < 0 else size


def wide_asinh(x: float) -> float:
    size = log1p(abs(x) + x * x / (1 + sqrt(1 + x * x)))
    return -size if x < 0 else size


def rotation(x: float, sine: bool) -> float:
    """A part of exp(i x), found as wide_exp finds exp(x)."""
    near = abs(narrow(x)) < FARTHEST
    count = halvings(x if near else 0.0)
    small = x * 2.0**-count if near else nan
    square = small * small
    power = small
    top = small
    bottom = wide(1.0)
    k = 1.0
    while some(magnitude(power) > magnitude(top) - 1.25 * bits - 32):
        k = k + 2
        power = -power * square
        top = top * (k * (k - 1)) + power
        bottom = bottom * (k * (k - 1))
    up = top / bottom
    across = sqrt(1 - up * up)
    while count > 0:
        doubled = 2 * up * across
        across = (across - up) * (across + up)
        up = doubled
        count = count - 1
    return up if sine else across


def wide_sin(x: float) -> float:
    return rotation(x, True)


def wide_cos(x: float) -> float:
    return rotation(x, False)


def wide_tan(x: float) -> float:
    return sin(x) / cos(x)


def wide_atan(x: float) -> float:
    """Each step turns by the tangent of what is left, and trebles the right digits."""
    slope = x if abs(x) != inf else 1e300 if x > 0 else -1e300
    angle = wide(atan(narrow(x)))
    right = 50.0
    while right < 1.25 * bits + 32:
        up = sin(angle)
        across = cos(angle)
        angle = angle + (slope * across - up) / (across + slope * up)
        right = 3 * right
    return angle
