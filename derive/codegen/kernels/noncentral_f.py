"""The noncentral F, and the noncentral chi-square as its limit in df2."""

from math import exp, inf, nan

from derive.codegen.kernels.mixtures import mixed_above, mixed_below, mixed_density

# Past these, a float cannot tell df2 or nc from infinity.
HUGE_DF, WIDE_HUGE_DF = 2.0**160, "2.0 ** (bits + 128)"
HUGE_NC = 1e28


def is_f_law(x: float, df1: float, df2: float, nc: float) -> bool:
    """Whether the arguments are valid, and within what floats can tell apart."""
    odds = x * df1 / df2
    resolved = x <= 0 or x == inf or (odds > 1e-305 and (x * df1 < 1e20 or nc < 1e20))
    return df1 > 0 and df1 < 1e20 and df2 > 0 and nc >= 0 and resolved


def ncf_tail(x: float, df1: float, df2: float, nc: float, upper: bool) -> float:
    """P(F <= x), or P(F > x)."""
    df2 = min(df2, HUGE_DF) if df2 == df2 else nan
    valid = is_f_law(x, df1, df2, nc)
    odds = x * df1 / df2
    mean = 0.5 * min(nc, HUGE_NC)
    below = 1.0 if x > 0 else 0.0
    if valid and x > 0 and x < inf:
        below = mixed_below(0.5 * df1, 0.5 * df2, odds, mean, 0.0)
    tail = 1 - below if upper else below
    if valid and upper and below > 0.9 and x < inf:
        tail = mixed_above(0.5 * df1, 0.5 * df2, odds, mean, 0.0, 0.0)
    return min(tail, 1.0) if valid and tail == tail else nan


def ncf_density(x: float, df1: float, df2: float, nc: float) -> float:
    """The density of F."""
    df2 = min(df2, HUGE_DF) if df2 == df2 else nan
    valid = is_f_law(x, df1, df2, nc)
    mixed = 0.0
    if valid and x > 0 and x < inf:
        mixed = mixed_density(0.5 * df1, 0.5 * df2, x * df1 / df2, 0.5 * min(nc, HUGE_NC), 0.0)
    at_zero = inf if df1 < 2 else exp(-0.5 * nc) if df1 == 2 else 0.0
    return (at_zero if x == 0 else mixed / abs(x)) if valid else nan


def ncf_scaled_moment(x: float, r: float, df1: float, df2: float, nc: float) -> float:
    """(1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows."""
    df2 = min(df2, HUGE_DF) if df2 == df2 else nan
    valid = is_f_law(x, df1, df2, nc) and abs(r) < inf and (df1 > 2 * r or x > 0) and df2 > -2 * r
    mean = 0.5 * min(nc, HUGE_NC)
    mixed = 0.0
    if valid and x < inf:
        mixed = mixed_above(0.5 * df1, 0.5 * df2, max(x, 0.0) * df1 / df2, mean, 0.0, r)
    return mixed * (0.5 * df1 + mean) ** r if valid else nan
