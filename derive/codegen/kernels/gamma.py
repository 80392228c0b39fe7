"""Gamma ratios, and Poisson and beta terms, with the large parts of their logarithms cancelled by hand."""

from math import exp, gamma, lgamma, log, log1p, pi, sqrt

from derive.codegen.kernels.primitives import polynomial

STIRLING_SERIES = (1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156)
ODD_RECIPROCALS = tuple(1 / k for k in range(3, 33, 2))


def stirling_error(a: float) -> float:
    """log Gamma(a) less Stirling's formula."""
    inverse = 1 / a
    square = inverse * inverse
    error = inverse * polynomial(square, STIRLING_SERIES)
    if a < 10:
        error = small_stirling_error(a)
    return error


def small_stirling_error(a: float) -> float:
    return lgamma(a) - (a - 0.5) * log(a) + a - 0.5 * log(2 * pi)


def gamma_shift(a: float, d: float) -> float:
    """Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d."""
    return exp((a + d - 0.5) * log1p(d / a) - d + stirling_error(a + d) - stirling_error(a))


def gamma_ratio(a: float, d: float) -> float:
    """Gamma(a + d)/Gamma(a)."""
    return gamma_shift(a, d) * a**d if min(a, a + d) > 10 else gamma(a + d) / gamma(a)


def deviance(count: float, mean: float, gap: float) -> float:
    """count log(count/mean) - gap, where gap is count - mean."""
    v = gap / (count + mean)
    square = v * v
    series = v * (gap + 2 * count * square * polynomial(square, ODD_RECIPROCALS))
    return series if abs(v) < 0.3 else count * log(count / mean) - gap


def poisson_weight(j: float, mean: float) -> float:
    """exp(-mean) mean^j/j!, for any real j >= 0."""
    weight = exp(-mean) if j == 0 else 0.0
    if j > 0 and mean > 0:
        weight = later_weight(j, mean)
    return weight


def later_weight(j: float, mean: float) -> float:
    return exp(-stirling_error(j) - deviance(j, mean, j - mean)) / sqrt(2 * pi * j)


def log_beta_density(a: float, b: float, odds: float) -> float:
    """log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds."""
    y = 1 / (1 + 1 / odds)
    rest = 1 / (1 + odds)
    both = a + b
    gap = a * rest - b * y
    errors = stirling_error(both) - stirling_error(a) - stirling_error(b)
    deviances = deviance(a, both * y, gap) + deviance(b, both * rest, -gap)
    return 0.5 * log(a * (b / both) / (2 * pi)) + errors - deviances
