"""Sums over whole numbers that have no closed form."""

from math import floor, inf, nan

from derive.codegen.kernels.primitives import ROUNDING, Function, Plain, largest, narrow, some

MOST_TERMS, WIDE_MOST_TERMS = 2.0**21, "2.0 ** 15"


def series_length(
    function: Function, low: float, high: float, last_feature: float, *parameters: float
) -> float:
    """How many terms count, by their sizes: all of a short sum, or those until they stay faint."""
    whole = 0.0 if high < low else floor(high - low) + 1
    count = 0.0
    total = 0.0
    unsettled = whole > MOST_TERMS
    done = 0.0
    while some(unsettled) and done < MOST_TERMS:
        more = done + 64
        block = partial_sum(function, low + done, more if unsettled else 0.0, *parameters)
        total = total + block
        done = done + more
        count = done if unsettled else count
        faded = block < 0.01 * ROUNDING * total and low + done - more > last_feature
        unsettled = unsettled and total < inf and not faded
    return nan if unsettled else count if whole > MOST_TERMS else whole


def partial_sum(function: Function, low: float, count: float, *parameters: float) -> float:
    """The sum of `count` terms."""
    most = largest(narrow(count) if count > 0 else 0.0)
    total = sum(term(function, k, low, count, *parameters) for k in range(int(most)))
    return total if count >= 0 else nan


def term(function: Function, k: Plain, low: float, count: float, *parameters: float) -> float:
    value = function(low + k, *parameters)
    return value if k < count else 0.0
