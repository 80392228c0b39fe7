"""A very wide mixture, from a sample of its terms.

The products are analytic in j. As |Gamma(s + it)| / Gamma(s) lies between exp(-t^2 (1 + 1/s) / 2s) and 1,
a product grows by at most about exp(t^2 / j) at a height t above the real line. So by the Abel-Plana formula,
h times the sum of every h-th product differs from the whole sum by a share of about exp(-pi^2 j / h^2).
"""

from functools import reduce
from math import ceil, isqrt, log
from operator import add

from numeric import limits
from numeric.ball import Ball
from numeric.elementary import poisson
from numeric.errors import Imprecise
from numeric.window import Window

# The gamma functions and logarithms of one sample take as long as this many terms of a table, for each bit.
_SAMPLE_COST = 3


def _stride(window: Window) -> int:
    """pi^2 / log 2 is 14.2, so the share that is lost is below 2**-bits."""
    return isqrt(13 * window.low // window.bits)


def is_worth_sampling(window: Window) -> bool:
    """Whether sampling is the quicker way. It raises if neither way is within the limit."""
    terms, stride = window.high - window.low, _stride(window)
    cost = terms
    if stride > _SAMPLE_COST * window.bits:
        each = (
            _SAMPLE_COST * window.bits
            + window.family.series_length(window.low, window.high, window.bits) // 2
        )
        cost = min(terms, terms // stride * each)
    if cost > limits.most_terms(window.bits):
        raise limits.too_many_terms(window.bits)
    return cost < terms


def sampled(window: Window) -> Ball:
    stride, bits, slack = _stride(window), window.bits, window.family.log_slack
    indices = range(window.low, window.high + stride, stride)
    products = [_product(window, j) for j in indices]
    low_slack, high_slack = (ceil(slack(*span) / log(2)) for span in ((0, indices[0]), indices[-2:]))
    first, second, *_, before_last, last = (product.magnitude for product in products)
    if first + 2 > second or last + high_slack + 2 > before_last:
        raise Imprecise("the window of a mixture is too narrow")
    # Past each edge the samples at least halve.
    total = reduce(add, products) + Ball(0, 1, max(first + low_slack, last) + 4, bits)
    return (total + total.scaled(3 - bits).spread()) * stride


def _product(window: Window, j: int) -> Ball:
    table = window.family.table(range(j, j + 1), window.bits)
    term, exp = table.entry(j)
    value = Ball(term, (term * table.error >> table.bits) + 2, exp, table.bits)
    return value * poisson(window.offset + j, window.mean, window.bits)
