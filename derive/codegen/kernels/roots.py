"""Quantiles and noncentralities, as roots of a tail."""

from math import exp, inf, log, nan, sinh

from derive.codegen.kernels.noncentral_f import ncf_tail
from derive.codegen.kernels.noncentral_t import nct_tail
from derive.codegen.kernels.primitives import ROUNDING, Function, some


def root(function: Function, *parameters: float) -> float:
    """The v in (-710, 710) at which a rising function is 0, or NaN.

    It steps outward from 0 until the sign changes, then closes in by the Illinois rule.
    """
    low = -inf
    high = inf
    at_low = nan
    at_high = nan
    v = 0.0
    value = 1.0
    rounds = 0.0
    unsettled = True
    while some(unsettled) and rounds < 200:
        was_below = value < 0
        if unsettled:
            value = function(v, *parameters)
        below = value < 0
        halve = 0.5 if below == was_below else 1.0
        low = v if below else low
        high = high if below else v
        at_low = value if below else halve * at_low
        at_high = halve * at_high if below else value
        secant = low - at_low * (high - low) / (at_high - at_low)
        inside = secant if secant > low and secant < high else 0.5 * (low + high)
        onward = min(2 * v + 1, 710.0) if high == inf else max(2 * v - 1, -710.0) if low == -inf else inside
        unsettled = abs(value) > ROUNDING and abs(onward - v) > 0.1 * ROUNDING * abs(v)
        v = onward if unsettled else v
        rounds = rounds + 1
    return v if abs(value) < 1e-6 else nan


def excess(tail: float, wanted: float, falling: bool) -> float:
    """How far a tail is past the wanted one, on the log scale, where far tails are nearly straight."""
    return log(wanted / tail) if falling else log(tail / wanted)


def ncf_quantile(p: float, df1: float, df2: float, nc: float, upper: bool) -> float:
    """The x whose lower or upper tail is p. The smaller tail has the more digits."""
    return exp(root(ncf_quantile_excess, p if p < 0.5 else 1 - p, df1, df2, nc, upper == (p < 0.5)))


def ncf_quantile_excess(v: float, p: float, df1: float, df2: float, nc: float, upper: bool) -> float:
    return excess(ncf_tail(exp(v), df1, df2, nc, upper), p, upper) if p > 0 else nan


def nct_quantile(p: float, df: float, nc: float, upper: bool) -> float:
    """The x whose lower or upper tail is p."""
    return sinh(root(nct_quantile_excess, p if p < 0.5 else 1 - p, df, nc, upper == (p < 0.5)))


def nct_quantile_excess(v: float, p: float, df: float, nc: float, upper: bool) -> float:
    return excess(nct_tail(sinh(v), df, nc, upper), p, upper) if p > 0 else nan


def ncf_noncentrality(x: float, df1: float, df2: float, power: float) -> float:
    """The nc at which P(F > x) is the power."""
    return exp(root(ncf_power_excess, x, df1, df2, power if power < 0.5 else 1 - power, power < 0.5))


def ncf_power_excess(v: float, x: float, df1: float, df2: float, p: float, upper: bool) -> float:
    return excess(ncf_tail(x, df1, df2, exp(v), upper), p, not upper) if p > 0 else nan


def nct_noncentrality(x: float, df: float, power: float) -> float:
    """The nc at which P(T > x) is the power."""
    return sinh(root(nct_power_excess, x, df, power if power < 0.5 else 1 - power, power < 0.5))


def nct_power_excess(v: float, x: float, df: float, p: float, upper: bool) -> float:
    return excess(nct_tail(x, df, sinh(v), upper), p, not upper) if p > 0 else nan
