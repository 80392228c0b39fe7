"""The noncentral densities of balls, each from a short series. An integral asks for thousands of them.

Each gives None where its series would be long, or an argument is at the edge of its domain.
"""

from fractions import Fraction
from functools import lru_cache

from numeric.ball import Ball
from numeric.elementary import exp, gamma_of, power, root_pi

_MOST_FREEDOM = 1_000
_GUARD_BITS = 24
_HALF = Fraction(1, 2)


def ncx2_pdf(x: Ball, df: Ball, nc: Ball) -> Ball | None:
    if not (_is_usual(df) and _is_positive(x) and _is_positive(nc, True)) or (x * nc).magnitude > 17:
        return None
    half, x = df.fraction() / 2, x.scaled(-1)
    series = _hypergeometric(None, half, (x * nc).scaled(-1))
    return (series * exp(-x - nc.scaled(-1)) * power(x, half - 1) / gamma_of(half, x.bits)).scaled(-1)


def nct_pdf(x: Ball, df: Ball, nc: Ball) -> Ball | None:
    if not _is_usual(df) or nc.magnitude > 4 or x.accuracy < 8:
        return None
    bits, freedom = x.bits, df.fraction()
    # On the far side of 0 the two series cancel.
    lost = 3 << max(nc.magnitude, 0) + max(nc.magnitude, df.magnitude // 2 + 1) if x.mid * nc.mid < 0 else 0
    x, nc = x.at(bits + lost), nc.at(bits + lost)
    share = 1 / (x * x + df)
    lean = x * nc * share.sqrt()
    z = (lean * lean).scaled(-1)
    at_zero, tilt = _t_constants(freedom, bits + lost)
    even, odd = _hypergeometric((freedom + 1) / 2, _HALF, z), _hypergeometric(freedom / 2 + 1, 3 * _HALF, z)
    bell = exp(-(nc * nc).at(bits).scaled(-1)) * power((share * df).at(bits), (freedom + 1) / 2)
    return (at_zero * (even + tilt * lean * odd)).at(bits) * bell


@lru_cache(maxsize=64)
def _t_constants(df: Fraction, bits: int) -> tuple[Ball, Ball]:
    low, middle, high = (gamma_of((df + k) / 2, bits) for k in range(3))
    return middle / (low * root_pi(bits) * Ball.of(df, bits).sqrt()), high / middle * Ball.of(2, bits).sqrt()


def _is_usual(df: Ball) -> bool:
    return not df.rad and df.mid > 0 and -8 < df.magnitude < 12 and df.fraction() <= _MOST_FREEDOM


def _is_positive(x: Ball, or_zero: bool = False) -> bool:
    return (or_zero and x.is_zero) or (x.mid > 0 and x.accuracy > 8)


def _hypergeometric(a: Fraction | None, b: Fraction, z: Ball) -> Ball:
    """1F1(a; b; z), or 0F1(; b; z), for z >= 0. The ratio between its positive terms only falls."""
    bits = z.bits + _GUARD_BITS
    shift = z.exp + bits
    fixed = abs(z.mid) << shift if shift >= 0 else abs(z.mid) >> -shift
    (above, over), (below, under) = (a or Fraction(1)).as_integer_ratio(), b.as_integer_ratio()
    term, total, count = 1 << bits, 0, 0
    while term:
        total, count = total + term, count + 1
        term = (term * fixed >> bits) * (above * under) // (below * over * count)
        above, below = above + (over if a else 0), below + under
    steepest = int((a or 1) / b) + 2  # a bound on the slope of its logarithm
    value = Ball(total, 4 * count * ((total >> bits) + count + 1) * steepest, -bits, z.bits)
    return value * exp((z.radius() + Ball(1, 0, -bits, bits)).spread() * steepest)
