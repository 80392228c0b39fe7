"""The exponential at everyday precisions, from tables. It is most of the cost of a Poisson weight."""

from functools import cache
from math import factorial

from mpmath.libmp import from_man_exp, mpf_exp, mpf_ln2, to_fixed

from numeric.ball import Ball

MOST_BITS = 450
MOST_MAGNITUDE = 40

_DIGIT_BITS = 8
_DIGITS = 3
# Covers the error of every step below: a few units for each product and each term.
_ERROR_UNITS = 256


class _Tables:
    """x = n log 2 + three digits in base 256 + a rest so small that a short Taylor series is enough."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.log_2 = int(to_fixed(mpf_ln2(bits + 2 * MOST_MAGNITUDE), bits + MOST_MAGNITUDE))
        self.shifts = [bits - _DIGIT_BITS * place for place in range(1, _DIGITS + 1)]
        terms = bits // (_DIGIT_BITS * _DIGITS) + 1
        self.taylor = [(1 << bits) // factorial(k) for k in reversed(range(terms))]
        self.factors: dict[int, int] = {}

    def _factor(self, leading: int) -> int:
        value = mpf_exp(from_man_exp(leading, -self.bits), self.bits + 8)
        factor = self.factors[leading] = int(to_fixed(value, self.bits))
        return factor

    def exp(self, mid: int, exp: int) -> tuple[int, int]:
        bits = self.bits
        shift = exp + bits + MOST_MAGNITUDE
        twos, rest = divmod(mid << shift if shift >= 0 else mid >> -shift, self.log_2)
        rest >>= MOST_MAGNITUDE
        product = 1
        for shift in self.shifts:
            leading = rest >> shift << shift
            rest -= leading
            factor = self.factors.get(leading) or self._factor(leading)
            product = factor if product == 1 else product * factor >> bits
        series = 0
        for coefficient in self.taylor:
            series = (series * rest >> bits) + coefficient
        return product * series >> bits, twos - bits


_tables = cache(_Tables)


def exp_of_centre(x: Ball) -> Ball:
    value, exp = _tables((x.bits + 39) // 30 * 30).exp(x.mid, x.exp)
    return Ball(value, _ERROR_UNITS, exp, x.bits)
