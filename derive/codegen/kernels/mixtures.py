"""Poisson mixtures of the functions of `beta`: sums over j = start, start + 1, ... of weight(j) f(a + j).

A short sum runs by recurrence, in the direction that only adds. All elements share j, so along a curve in
the noncentrality the beta terms are worked out once. A long sum, or one whose first term underflows,
is sampled.
"""

from math import exp, floor, lgamma, log, nan, sqrt

from derive.codegen.kernels.beta import beta_moment, beta_tail
from derive.codegen.kernels.gamma import log_beta_density, poisson_weight
from derive.codegen.kernels.primitives import DEPTH, Function, Plain, is_nan, largest, narrow

SHORT = 650
TINY = 1e-280


def mixed_below(a: float, b: float, odds: float, mean: float, start: float) -> float:
    """The mixture of P(G <= b odds)."""
    total = nan
    if mean <= SHORT:
        total = recurred_below(a, b, odds, mean, start)
    if is_nan(total):
        total = sampled(below_term, min(mean, balance(a, b, odds, mean)), a, b, odds, mean, start, 0.0)
    return total


def mixed_above(a: float, b: float, odds: float, mean: float, start: float, r: float) -> float:
    """The mixture of E[G^-r 1(G > b odds)]."""
    peak = max(mean + max(-r, 0.0), balance(a, b, odds, mean))
    total = nan
    if peak <= SHORT:
        total = recurred_above(a, b, odds, mean, start, r, peak)
    if is_nan(total):
        total = sampled(above_term, peak, a, b, odds, mean, start, r)
    return total


def mixed_density(a: float, b: float, odds: float, mean: float, start: float) -> float:
    """The mixture of the density of log G."""
    peak = balance(a, b, odds, mean)
    total = nan
    if max(peak, mean) <= SHORT:
        total = recurred_density(a, b, odds, mean, start, peak)
    if is_nan(total):
        total = sampled(density_term, peak, a, b, odds, mean, start, 0.0)
    return total


def balance(a: float, b: float, odds: float, mean: float) -> float:
    """The j at which weight times density is largest. A tail's terms peak here or at the mean."""
    pull = mean / (1 + 1 / odds)
    half = 0.5 * (pull - a)
    return half + sqrt(half * half + pull * (a + b))


def last_index(peak: float) -> float:
    """Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding."""
    return floor(peak + 8.7 * sqrt(peak * DEPTH) + 13 * DEPTH)


def recurred_below(a: float, b: float, odds: float, mean: float, start: float) -> float:
    """Horner's rule in mean/unit."""
    unit = max(largest(mean), 1.0)
    j = last_index(min(unit, largest(balance(a, b, odds, unit)))) + start
    y = 1 / (1 + 1 / odds)
    drop = exp(log_beta_density(a + j, b, odds)) / (a + j)
    usable = drop > TINY
    tail = beta_tail(a + j, b, odds, False)
    weight = exp(j * log(unit) - lgamma(j + 1))
    ratio = mean / unit
    total = weight * tail + 0 * ratio
    while j > start:
        drop = drop * (a + j) / (y * (a + b + (j - 1)))
        tail = tail + drop
        weight = weight * j / unit
        j = j - 1
        total *= ratio
        total += weight * tail
    return total / weight * poisson_weight(start, mean) if usable else nan


def recurred_above(
    a: float, b: float, odds: float, mean: float, start: float, r: float, peak: float
) -> float:
    last = last_index(largest(peak))
    y = 1 / (1 + 1 / odds)
    j = start
    rise = exp(log_beta_density(a + j, b, odds) - r * log(b * odds)) / (a + j) if odds > 0 else 0.0
    usable = rise > TINY or odds == 0
    moment = beta_moment(a + j, b, odds, r)
    weight = poisson_weight(start, mean)
    total = weight * moment
    while j < last:
        moment = moment * (a + j - r) / (a + j) + rise
        rise = rise * (y * (a + b + j) / (a + j + 1))
        j = j + 1
        weight *= mean / j
        total += weight * moment
    return total if usable else nan


def recurred_density(a: float, b: float, odds: float, mean: float, start: float, peak: float) -> float:
    last = last_index(largest(peak))
    pull = mean / (1 + 1 / odds)
    term = exp(log_beta_density(a + start, b, odds)) * poisson_weight(start, mean)
    usable = term > TINY or mean == 0
    total = term
    j = start
    while j < last:
        term = term * (pull * ((a + b + j) / ((a + j) * (j + 1))))
        total = total + term
        j = j + 1
    return total if usable else nan


def sampled(
    function: Function, peak: float, a: float, b: float, odds: float, mean: float, start: float, r: float
) -> float:
    """A sum whose largest term underflows is 0."""
    total = function(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r)
    if total > 0:
        total = strided(function, peak, a, b, odds, mean, start, r)
    return total


def strided(
    function: Function, peak: float, a: float, b: float, odds: float, mean: float, start: float, r: float
) -> float:
    """The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.

    A stride that is a power of two keeps each j exact.
    """
    stride = 2 ** floor(log(0.5 * sqrt(narrow(peak) / DEPTH)) / log(2)) if peak > 45 * DEPTH else 1.0
    first = stride * floor(max(peak - 9 * sqrt(peak * DEPTH), 0.0) / stride)
    count = largest(floor((last_index(peak) - first) / stride) + 2)
    total = sum(function(k, first + start, stride, a, b, odds, mean, r) for k in range(int(count)))
    return stride * total


def below_term(
    k: Plain, first: float, stride: float, a: float, b: float, odds: float, mean: float, r: float
) -> float:
    j = first + k * stride
    return poisson_weight(j, mean) * beta_tail(a + j, b, odds, False)


def above_term(
    k: Plain, first: float, stride: float, a: float, b: float, odds: float, mean: float, r: float
) -> float:
    j = first + k * stride
    return poisson_weight(j, mean) * beta_moment(a + j, b, odds, r)


def density_term(
    k: Plain, first: float, stride: float, a: float, b: float, odds: float, mean: float, r: float
) -> float:
    j = first + k * stride
    return poisson_weight(j, mean) * exp(log_beta_density(a + j, b, odds))
