"""The noncentral t, T = Z/s."""

from math import exp, expm1, inf, log, nan, pi, sqrt

from derive.codegen.kernels.gamma import stirling_error
from derive.codegen.kernels.mixtures import mixed_above, mixed_below, mixed_density
from derive.codegen.kernels.noncentral_f import HUGE_DF, HUGE_NC, is_f_law
from derive.codegen.kernels.normal import normal_cdf, normal_density, normal_tail
from derive.codegen.kernels.primitives import Function, Plain, wide

# The trapezoid rule over s: its first node, its step and its number of nodes.
FIRST, WIDE_FIRST = -8.1, "-8.25 - bits / 192"
STEP, WIDE_STEP = 0.2, "2.0 ** floor(log(9.6 / bits) / log(2))"
NODES, WIDE_NODES = 84.0, "(18 + bits / 20) / 2.0 ** floor(log(9.6 / bits) / log(2))"
UNDERFLOWING, WIDE_UNDERFLOWING = -40.0, "-1e7"


def nct_tail(x: float, df: float, nc: float, upper: bool) -> float:
    """P(T <= x), or P(T > x)."""
    df = min(df, HUGE_DF) if df == df else nan
    size = 0.0 if abs(x) < 1e-100 else abs(x)
    valid = is_f_law(size * size, 1.0, df, nc * nc) and (size < 1e150 or size == inf or df > 2)
    shift = -nc if x < 0 else nc
    outer = upper != (x < 0)
    far = 0.0
    if valid and shift < 0 and shift > UNDERFLOWING and size < 1e150:
        far = over_s(tail_given_s, size, df, shift, 0.0)
    tail = far if outer else 1 - far
    if valid and shift >= 0 and size * size < inf:
        tail = same_side_tail(size, df, shift, outer)
    return tail if valid else nan


def same_side_tail(x: float, df: float, nc: float, upper: bool) -> float:
    """For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves."""
    odds = x * x / df
    mean = 0.5 * min(nc * nc, HUGE_NC)
    b = 0.5 * df
    below = normal_cdf(-nc) + 0.5 * (
        mixed_below(0.5, b, odds, mean, 0.0) + mixed_below(0.5, b, odds, mean, 0.5)
    )
    tail = 1 - below if upper else below
    if upper and below > 0.9:
        tail = same_side_above(b, odds, mean)
    return tail


def same_side_above(b: float, odds: float, mean: float) -> float:
    return 0.5 * (mixed_above(0.5, b, odds, mean, 0.0, 0.0) + mixed_above(0.5, b, odds, mean, 0.5, 0.0))


def nct_density(x: float, df: float, nc: float) -> float:
    """The density of T."""
    density = 0.0 if df > 0 and x == x and nc == nc else nan
    finite = df > 0 and abs(x) < inf and abs(nc) < 1e100
    mixed = x * nc > 0 and abs(x) > 1e-100 and abs(nc) < 30
    if finite and mixed:
        density = same_side_density(abs(x), min(df, HUGE_DF), 0.5 * nc * nc)
    if finite and not mixed:
        density = over_s(density_given_s, x, min(df, HUGE_DF), nc, 1.0)
    return density


def same_side_density(x: float, df: float, mean: float) -> float:
    odds = x * x / df
    return (mixed_density(0.5, 0.5 * df, odds, mean, 0.0) + mixed_density(0.5, 0.5 * df, odds, mean, 0.5)) / x


def density_given_s(s: float, t: float) -> float:
    return s * normal_density(t)


def tail_given_s(s: float, t: float) -> float:
    return normal_tail(t, normal_density(t))


def over_s(function: Function, x: float, df: float, nc: float, order: float) -> float:
    """E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.

    In log s the integrand is one bell with a long left foot, which the nodes of a trapezoid rule stretch to
    cover.
    """
    power = df + order
    curve = df + x * x
    root = sqrt(x * x * nc * nc + 4 * power * curve)
    peak = (x * nc + root) / (2 * curve) if x * nc > 0 else 2 * power / (root - x * nc)
    width = min(1 / sqrt(power + curve * peak * peak), 0.7)
    centre = log(peak)
    total = sum(s_term(function, k, centre, width, x, df, nc) for k in range(int(NODES)))
    return STEP * width * total * sqrt(df / pi) * exp(-stirling_error(0.5 * df))


def s_term(
    function: Function, k: Plain, centre: float, width: float, x: float, df: float, nc: float
) -> float:
    t = wide(STEP * k + FIRST)
    foot = exp(-t - 2.5) / min(df, 1.0)
    v = centre + width * (t - foot)
    s = exp(v)
    bend = s * s - 1 - 2 * v
    if df > 500:
        bend = slight_bend(v)
    return function(s, nc - x * s) * exp(-0.5 * df * bend) * (1 + foot)


def slight_bend(v: float) -> float:
    """exp(2 v) - 1 - 2 v, where a large df would magnify its rounding."""
    return expm1(2 * v) - 2 * v if abs(v) > 0.001 else v * v * (2 + v * (4 / 3 + v * (2 / 3 + v * 4 / 15)))


def wide_slight_bend(v: float) -> float:
    return expm1(2 * v) - 2 * v
