"""The number that a sequence of ever closer values settles at."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache

import mpmath
from mpmath import mpf
from sympy import Expr, Rational

from derive.core.errors import EvaluationError
from derive.evaluation import to_digits

_TERMS_FOR_A_TREND = 4


def agree(first: mpf, second: mpf, digits: int) -> bool:
    if mpmath.isinf(first) or mpmath.isinf(second):
        return first == second
    return abs(first - second) <= abs(second) * mpf(10) ** -digits  # a difference rounds after it cancels


def settled(values: Iterable[mpf], digits: int, place: str) -> mpf:
    """Each term is at about the square of the distance before it, so any power of the distance shows."""
    seen: list[mpf] = []
    for value in values:
        if seen and agree(seen[-1], value, digits):
            return value
        seen.append(value)
        if len(seen) >= _TERMS_FOR_A_TREND and all(seen[-_TERMS_FOR_A_TREND:]):
            earlier, later = abs(seen[-2] / seen[-3]), abs(seen[-1] / seen[-2])
            if later < 1e-10 and later < earlier**1.2:
                return mpf(0)
            if earlier > 1.3 and later > 1.3 and seen[-1] * seen[-2] > 0:
                return mpmath.inf * mpmath.sign(value)
    raise EvaluationError(f"cannot find the limit of the formula as {place}")


def towards(end: Expr, side: int, digits: int, scale: int) -> Iterator[Expr]:
    """Points that close in on an end from one side, starting beyond `scale` decades."""
    power = scale + 2
    for _ in range(3 + digits.bit_length()):
        step = Rational(10) ** power
        yield -side * step if end.is_infinite else end + side / step
        power *= 2


@lru_cache(maxsize=256)
def fraction(number: Expr, digits: int) -> Fraction:
    if isinstance(number, Rational):
        return Fraction(number.p, number.q)
    return Fraction(*mpmath.libmp.to_rational(to_digits(number, digits)._mpf_))
