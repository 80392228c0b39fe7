"""The normal density and tails, without branches, so that a loop over them vectorises.

scripts/fit_kernels.py finds the coefficients.
"""

from math import exp, factorial, inf, log, pi, sqrt

from derive.codegen.kernels.primitives import bits, narrow, polynomial, power_of_two, some, wide
from derive.codegen.kernels.wide_arithmetic import magnitude

# fmt: off
MILLS_TOP = (
    1.2533141373155003, 2.1502773574503604, 1.822590422289469, 0.9890594658088057, 0.3774749114713918,
    0.10547598167475553, 0.021840219347882064, 0.003315969832980611, 0.00035505151182536383,
    2.4423954505149073e-05, 8.327507788963207e-07,
)
MILLS_BOTTOM = (
    1.0, 2.513557665756494, 2.9597456128066675, 2.159873293237556, 1.0881477695729944, 0.3986133545601968,
    0.10874310361637818, 0.022193605357870586, 0.0033403937874884313, 0.0003558842626042469,
    2.44239545051491e-05, 8.327507788963207e-07,
)
TWICE_EXP = (
    2.0, 2.0, 1.0000000000000038, 0.3333333333333336, 0.0833333333329762, 0.016666666666639202,
    0.002777777790462955, 0.00039682539780094226, 4.960297096465699e-05, 5.511448183715794e-06,
    5.526527927808206e-07, 5.0220075211927554e-08,
)
# fmt: on
CENTRAL_SERIES = tuple(1 / ((-2) ** k * factorial(k) * (2 * k + 1) * sqrt(2 * pi)) for k in range(12))
PEAK_DENSITY = 0.3989422804014327
LOG2_E = 1 / log(2)
LOG_2_HIGH, LOG_2_LOW = 0.6931471803691238, 1.9082149292705877e-10
# Adding this rounds to a whole k, and leaves the exponent field of 2^(k - 1) in the last bits.
ROUNDER = 1.5 * 2**52 + 1022
SCALE_DOWN = 2.0**-64


def decay(x: float) -> float:
    """exp(x) for x below the overflow. A subnormal value is scaled down last."""
    shifted = x * LOG2_E + ROUNDER
    k = shifted - ROUNDER
    r = x - k * LOG_2_HIGH - k * LOG_2_LOW
    value = polynomial(r, TWICE_EXP) * power_of_two(shifted + 64 if x < 0 else shifted)
    return 0.0 if x < -746 else value * (SCALE_DOWN if x < 0 else 1.0)


def exponential(x: float) -> float:
    """exp(x), in a form that compilers vectorise."""
    value = decay(x)
    return inf if x > 709.782712893384 else value


def normal_density(t: float) -> float:
    """phi(t)."""
    return PEAK_DENSITY * decay(-0.5 * t * t)


def mills_ratio(x: float) -> float:
    """Phi(-x)/phi(x) for x from 0 to 1e25, and finite beyond."""
    near = min(x, 1e25)
    return polynomial(near, MILLS_TOP) / polynomial(near, MILLS_BOTTOM)


def normal_tail(t: float, density: float) -> float:
    """Phi(-|t|), given phi(t)."""
    return density * mills_ratio(abs(t))


def normal_cdf(t: float) -> float:
    """Phi(t)."""
    tail = normal_tail(t, normal_density(t))
    return 1 - tail if t > 0 else tail


def normal_centred(t: float, density: float) -> float:
    """Phi(t) - 1/2, given phi(t)."""
    square = t * t
    series = t * polynomial(square, CENTRAL_SERIES)
    size = 0.5 - normal_tail(t, density)
    far = size if t > 0 else -size
    return series if square < 0.5 else far


def wide_exponential(x: float) -> float:
    return exp(x)


def wide_normal_density(t: float) -> float:
    return peak_density() * exp(-0.5 * t * t)


def peak_density() -> float:
    return 1 / sqrt(2 * pi)


def wide_normal_tail(t: float, density: float) -> float:
    """The series loses up to a quarter of the bits, which wide numbers have to spare."""
    near = abs(narrow(t)) < sqrt(bits / 3)
    ratio = wide(0.0)
    if near:
        ratio = central_series(abs(t))
    if not near:
        ratio = tail_fraction(abs(t))
    return 0.5 - density * ratio if near else density * ratio


def wide_mills_ratio(x: float) -> float:
    density = normal_density(x if x < 100 else 0.0)
    ratio = normal_tail(x, density)
    return ratio / density


def wide_normal_centred(t: float, density: float) -> float:
    size = 0.5 - normal_tail(t, density)
    value = size if t > 0 else -size
    if abs(t) < 1:
        value = central_part(t, density)
    return value


def central_part(t: float, density: float) -> float:
    return density * central_series(t)


def central_series(x: float) -> float:
    """(Phi(x) - 1/2)/phi(x), with the terms over one divisor. A float follows their size."""
    square = x * x
    fourth = square * square
    growth = narrow(fourth)
    share = 2.0 ** (0.5 * bits + 8)
    least = 1 / share
    power = x * square
    top = x
    bottom = wide(1.0)
    k = 1.0
    while some(share > least):
        k = k + 4
        divisor = k * (k - 2)
        share = share * growth / divisor
        pair = wide(divisor)
        top = top * pair + power * (square + k)
        power = power * fourth
        bottom = bottom * pair
    return top / bottom


def tail_fraction(x: float) -> float:
    """The Mills ratio by Laplace's continued fraction. Convergents differ by k! over their divisors."""
    top = wide(1.0)
    bottom = x
    earlier_top = wide(0.0)
    earlier_bottom = top
    k = 0.0
    factorial_bits = 0.0
    while some(factorial_bits > magnitude(top) + magnitude(earlier_bottom) - bits - 8 and narrow(x) < inf):
        k = k + 1
        factorial_bits = factorial_bits + log(k) / log(2)
        later = x * top + k * earlier_top
        earlier_top = top
        top = later
        later = x * bottom + k * earlier_bottom
        earlier_bottom = bottom
        bottom = later
    return 0.0 if x == inf else top / bottom
