"""The noncentral t, T = Z/s."""

from math import exp, expm1, inf, log, nan, pi, sqrt

from derive.codegen.kernels.gamma import stirling_error
from derive.codegen.kernels.mixtures import mixed_above, mixed_below
from derive.codegen.kernels.noncentral_f import HUGE_DF, HUGE_NC, is_f_law
from derive.codegen.kernels.normal import normal_cdf, normal_density

NODES = 84.0


def nct_tail(x: float, df: float, nc: float, upper: bool) -> float:
    """P(T <= x), or P(T > x)."""
    df = min(df, HUGE_DF) if df == df else nan
    size = 0.0 if abs(x) < 1e-100 else abs(x)
    valid = is_f_law(size * size, 1.0, df, nc * nc)
    shift = -nc if x < 0 else nc
    outer = upper != (x < 0)
    far = 0.0
    if valid and shift < 0 and size < inf:
        far = over_s(size, df, shift, False)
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
    if df > 0 and abs(x) < inf:
        density = over_s(x, min(df, HUGE_DF), nc, True)
    return density


def over_s(x: float, df: float, nc: float, density: bool) -> float:
    """E[s phi(nc - x s)], or E[Phi(nc - x s)] for nc < 0 <= x, where the mixtures would cancel.

    In log s the integrand is one bell with a long left foot, which the nodes of a trapezoid rule stretch to cover.
    """
    shift = max(min(nc, 1e100), -1e100) if nc == nc else nan
    power = df + 1 if density else df
    curve = df + x * x
    root = sqrt(x * x * shift * shift + 4 * power * curve)
    peak = (x * shift + root) / (2 * curve) if x * shift > 0 else 2 * power / (root - x * shift)
    width = min(1 / sqrt(power + curve * peak * peak), 0.7)
    centre = log(peak)
    total = sum(s_term(k, centre, width, x, df, shift, density) for k in range(int(NODES)))
    return 0.2 * width * total * sqrt(df / pi) * exp(-stirling_error(0.5 * df))


def s_term(k: float, centre: float, width: float, x: float, df: float, nc: float, density: bool) -> float:
    t = 0.2 * k - 8.1
    foot = exp(-t - 2.5)
    v = centre + width * (t - foot)
    s = exp(v)
    bend = expm1(2 * v) - 2 * v if abs(v) > 0.001 else v * v * (2 + v * (4 / 3 + v * (2 / 3 + v * 4 / 15)))
    height = s * normal_density(nc - x * s)
    if not density:
        height = normal_cdf(nc - x * s)
    return height * exp(-0.5 * df * bend) * (1 + foot)
