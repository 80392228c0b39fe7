"""Tails and truncated moments of G = b y/(1 - y), where y is beta(a, b).

An F ratio is G/a. As b grows G becomes a gamma variable, so a huge b gives the chi-square too.
"""

from math import exp, inf, log, nan

from derive.codegen.kernels.gamma import gamma_shift, log_beta_density
from derive.codegen.kernels.primitives import ROUNDING, some
from derive.codegen.kernels.quadrature import integral


def beta_fraction(a: float, b: float, odds: float) -> float:
    """The density term over the lower tail, by Lentz's method. It is quick below the mean."""
    y = 1 / (1 + 1 / odds)
    gap = a / (1 + odds) - b * y + 1
    value = a * gap / (a + 1)
    forward = value
    backward = 0.0
    change = 0.0
    m = 1.0
    while some(abs(change - 1) > ROUNDING) and m < 1e5:
        shape = a + (2 * m - 1)
        share = m * (b - m) * y / shape
        top = (a + (m - 1)) / shape * (a + b + (m - 1)) * y * share
        bottom = m + share + (a + m) / (shape + 2) * (gap + m * (2 - y))
        backward = 1 / (bottom + top * backward)
        forward = bottom + top / forward
        change = 1.0 if abs(change - 1) <= ROUNDING else forward * backward
        value = value * change
        m = m + 1
    return value if abs(change - 1) <= ROUNDING else nan


def beta_tail(a: float, b: float, odds: float, upper: bool) -> float:
    """P(G <= b odds), or the upper tail."""
    above = odds * (b + 0.9) > a + 0.9
    fraction = beta_fraction(b if above else a, a if above else b, 1 / odds if above else odds)
    tail = exp(log_beta_density(a, b, odds)) / fraction
    return tail if above == upper else 1 - tail


def beta_moment(a: float, b: float, odds: float, r: float) -> float:
    """E[G^-r 1(G > b odds)]."""
    moment = inf
    if a > r and b > -r:
        moment = shifted_tail(a, b, odds, r)
    if a - r < 0.01 and b > -r and odds > 0 and odds < inf:
        moment = integrated_moment(a, b, odds, r)
    return 0.0 if odds == inf else moment


def shifted_tail(a: float, b: float, odds: float, r: float) -> float:
    """A power of G only moves the shapes."""
    return gamma_shift(a, -r) * gamma_shift(b, r) * a**-r * beta_tail(a - r, b + r, odds, True)


def integrated_moment(a: float, b: float, odds: float, r: float) -> float:
    """For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G."""
    return integral(moment_integrand, log(b * odds), inf, 0.0, 1.0, 4.0, 0.0, 1000.0, a, b, r)


def moment_integrand(v: float, from_low: float, to_high: float, a: float, b: float, r: float) -> float:
    return exp(log_beta_density(a, b, exp(v) / b) - r * v)
