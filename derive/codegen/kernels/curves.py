"""A noncentral cdf along a curve in the noncentrality, for the shortcut of array languages.

The central cdfs of the Poisson mixture make one table, so that no loop runs over them. The result is NaN off
a curve, and past the ranges in which the libraries' central cdfs were checked.
"""

from math import exp, floor, inf, log, nan

from derive.codegen.kernels.mixtures import balance, last_index
from derive.codegen.kernels.noncentral_f import HUGE_DF
from derive.codegen.kernels.primitives import (
    beta_cdf,
    counting,
    gamma_cdf,
    is_single,
    largest,
    power_series,
    running_product,
    running_sum,
    whole_sum,
)


def curve_cdf(x: float, df1: float, df2: float, nc: float) -> float:
    """P(F <= x), to an absolute error. With an infinite df2, F is a chi-square over its df."""
    usual = df1 >= 1 and df1 < 200 and df2 >= 1 and (df2 < 1e4 or df2 == inf)
    df2 = df2 if df2 < inf else HUGE_DF
    odds = x * df1 / df2
    top = 0.5 * largest(nc)
    value = nan
    if is_single(odds) and usual and x > 1e-9 and odds < 1e3 and top < 600:
        value = tabulated_cdf(0.5 * df1, 0.5 * df2, odds, 0.5 * nc, top if top > 1 else 1.0)
    return value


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
