"""Gamma ratios, and Poisson and beta terms, with the large parts of their logarithms cancelled by hand."""

from math import exp, floor, gamma, inf, lgamma, log, log1p, nan, pi, sqrt, tan

from mpmath import bernfrac

from derive.codegen.kernels.primitives import Plain, narrow, polynomial, some, wide

# The asymptotic series of log Gamma and its derivatives, and the argument from which they have every digit.
_BERNOULLI = {k: tuple(map(int, bernfrac(k))) for k in range(2, 36, 2)}
WIDE_STIRLING_SERIES = tuple((top, bottom * k * (k - 1)) for k, (top, bottom) in _BERNOULLI.items())
WIDE_DIGAMMA_SERIES = tuple((top, bottom * k) for k, (top, bottom) in _BERNOULLI.items())
WIDE_TRIGAMMA_SERIES = tuple(_BERNOULLI.values())
STIRLING_SERIES = tuple(top / bottom for top, bottom in WIDE_STIRLING_SERIES[:7])
DIGAMMA_SERIES = tuple(top / bottom for top, bottom in WIDE_DIGAMMA_SERIES[:8])
TRIGAMMA_SERIES = tuple(top / bottom for top, bottom in WIDE_TRIGAMMA_SERIES[:9])
LARGE, WIDE_LARGE = 10.0, "2.0 ** ((bits + 46) / 35)"

ODD_RECIPROCALS = tuple(1 / k for k in range(3, 33, 2))


def stirling_error(a: float) -> float:
    """log Gamma(a) less Stirling's formula."""
    error = stirling_series(a)
    if a < LARGE:
        error = small_stirling_error(a)
    return error


def stirling_series(a: float) -> float:
    inverse = 1 / a
    square = inverse * inverse
    return inverse * polynomial(square, STIRLING_SERIES)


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


def digamma(x: float) -> float:
    """By recurrence up to the asymptotic series, and by reflection from below 0."""
    a = x if x > 0 else 1 - x
    total = 0.0 if x > 0 else pi / tan(pi * (x - floor(x + 0.5)))
    while some(a < LARGE):
        total = total + 1 / a
        a = a + 1
    square = 1 / (a * a)
    value = log(a) - 0.5 / a - square * polynomial(square, DIGAMMA_SERIES) - total
    return value if x > 0 or x != floor(x) else nan


def trigamma(x: float) -> float:
    """As digamma."""
    a = x if x > 0 else 1 - x
    total = 0.0
    while some(a < LARGE):
        total = total + 1 / (a * a)
        a = a + 1
    square = 1 / (a * a)
    total = total + (1 + 0.5 / a + square * polynomial(square, TRIGAMMA_SERIES)) / a
    cotangent = 0.0 if x > 0 else 1 / tan(pi * (x - floor(x + 0.5)))
    return total if x > 0 else pi * pi * (1 + cotangent * cotangent) - total


def wide_gamma(a: float) -> float:
    """By recurrence up to Stirling's series."""
    count = floor(LARGE - narrow(a)) + 1 if a < LARGE and a > -LARGE - 1000 else 0.0
    z = a + count
    value = exp((z - 0.5) * log(z) - z + stirling_series(z)) * sqrt(2 * pi) / rising(a, count)
    return inf if a == inf else value


def rising(a: float, count: Plain) -> float:
    product = wide(1.0)
    k = 0.0
    while some(k < count):
        product = product * (a + k) if k < count else product
        k = k + 1
    return product


def wide_lgamma(a: float) -> float:
    value = (a - 0.5) * log(a) - a + log_root_two_pi() + stirling_series(a)
    if a < LARGE:
        value = small_lgamma(a)
    return value


def small_lgamma(a: float) -> float:
    return log(abs(gamma(a)))


def log_root_two_pi() -> float:
    return 0.5 * log(2 * pi)


def wide_deviance(count: float, mean: float, gap: float) -> float:
    return count * (log1p(gap / mean) if 2 * count > mean else log(count / mean)) - gap
