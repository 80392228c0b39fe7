"""A noncentral cdf to an absolute error, for the shortcut of array languages.

Along a curve in the noncentrality, the central cdfs of the Poisson mixture make one table. Elsewhere each
point sums its own. The result is NaN past the ranges in which these were checked.
"""

from math import exp, floor, inf, lgamma, log, log1p, nan, sqrt

from derive.codegen.kernels.gamma import log_beta_density
from derive.codegen.kernels.mixtures import balance, last_index
from derive.codegen.kernels.noncentral_f import HUGE_DF
from derive.codegen.kernels.primitives import (
    beta_cdf,
    counting,
    gamma_cdf,
    largest,
    length,
    power_series,
    running_product,
    running_sum,
    whole_sum,
)


def curve_cdf(x: float, df1: float, df2: float, nc: float) -> float:
    """P(F <= x), to an absolute error. With an infinite df2, F is a chi-square over its df."""
    usual = df1 >= 1 and df1 < 200 and x > 1e-9 and df2 >= 1 and (df2 < 1e4 or df2 == inf)
    df2 = min(df2, HUGE_DF)
    odds = x * df1 / df2
    mean = 0.5 * nc
    top = largest(mean)
    along = length(odds) == 1
    value = nan
    if along and usual and odds < 1e3 and top < 600:
        value = tabulated_cdf(0.5 * df1, 0.5 * df2, odds, mean, top if top > 1 else 1.0)
    if usual and not along:
        value = scattered_cdf(0.5 * df1, 0.5 * df2, odds, mean)
    return value


def scattered_cdf(a: float, b: float, odds: float, mean: float) -> float:
    """Past the last term the central cdf is negligible, by Chernoff's bound and a step of Newton's."""
    y = odds / (1 + odds)
    log_rest = -b * log1p(odds)
    centre = b * odds
    guess = centre + sqrt(70 * centre * (1 + odds)) + 20
    last = (32 + b * log1p(guess / b) + log_rest) / log(guess / ((guess + b) * y)) - a
    log_first = a * log(y) + log_rest + (lgamma(a + b) - lgamma(b) - lgamma(a + 1))
    if b > 50:
        log_first = log_first_drop(a, b, odds)
    total = nan
    if last < 200 and log_first - mean > -400:
        total = in_two_groups(a, a + b - 1, y, mean, last)
    return total * exp(log_first - mean)


def log_first_drop(a: float, b: float, odds: float) -> float:
    return log_beta_density(a, b, odds) - log(a)


def in_two_groups(a: float, shapes: float, y: float, mean: float, last: float) -> float:
    """In a long array, the points that need few terms go apart from the others."""
    fewer = 0.6 * largest(last) if length(last) > 1000 else -inf
    total = nan
    if last > fewer:
        total = over_first_drop(a, shapes, y, mean, last)
    if last <= fewer:
        total = over_first_drop(a, shapes, y, mean, last)
    return total


def over_first_drop(a: float, shapes: float, y: float, mean: float, last: float) -> float:
    """Horner's rule, for the central cdfs and for their mixture, in units of each cdf's drop to the next."""
    j = floor(largest(last))
    scaled = y / 64  # which keeps the divisor in range
    divisor = 1.0
    central = 1.0
    total = 1.0
    while j > 0:
        ratio = (shapes + j) * scaled
        divisor = divisor * (a + j) / 64
        central = divisor + ratio * central
        total = central + ratio * mean * total * (1 / j)
        j = j - 1
    return total / divisor


def tabulated_cdf(a: float, b: float, odds: float, mean: float, top: float) -> float:
    """From j = 0 to the last, the central cdf falls by drops whose ratios are known."""
    peak = balance(a, b, odds, top)
    last = last_index(peak if peak < top else top)
    y = odds / (1 + odds)
    first_cdf = central_cdf(a, b, y)
    last_cdf = central_cdf(a + last + 1, b, y)
    j = counting(last)
    drops = running_product(y * (j + (a + b - 1)) / (j + a))
    cdfs = first_cdf - (running_sum(drops) - drops + 1) * ((first_cdf - last_cdf) / (1 + whole_sum(drops)))
    unit = 2 ** floor(log(top) / log(2))  # so that dividing by it is exact
    ratio = mean / unit
    return (first_cdf + ratio * power_series(ratio, running_product(unit / j) * cdfs)) * exp(-mean)


def central_cdf(a: float, b: float, y: float) -> float:
    """A huge b makes a beta variable times b a gamma variable."""
    return beta_cdf(a, b if b < 1e9 else 1.0, y) if b < 1e9 else gamma_cdf(a, b * y)
