"""The constant at which a worst case that grows with it reaches a ceiling."""

from fractions import Fraction

from sympy import Expr

from derive.core.errors import EvaluationError
from derive.evaluation import to_digits
from derive.evaluation.program import enclose
from derive.optima.limits import agree
from derive.optima.worst_case import Follower, WorstCase
from numeric.ball import Ball
from numeric.precision import bits_of
from numeric.roots import root_between

_ROUGH_HALVINGS = 10
_MOST_WIDENINGS = 14


def reaching(worst: WorstCase, ceiling: Expr, digits: int) -> Fraction:
    """The largest MSE grows with the threshold, from 1 without bound."""
    low, high = _rough_bracket(worst, float(ceiling))
    follower = Follower(worst, worst.exact(low).best)

    def excess(c: Fraction, bits: int) -> Ball:
        bits += max(0, -enclose(ceiling - 1, 60).magnitude)
        return follower.height(c, bits) - enclose(ceiling, bits)

    for widening in range(_MOST_WIDENINGS):
        stretch = 1 + Fraction(2 ** (2**widening), 64)
        if excess(low, 80).mid > 0:
            low, high = low / stretch, low
        elif excess(high, 80).mid < 0:
            low, high = high, high * stretch
        else:
            c = root_between(excess, low, high, bits_of(digits), low)
            if agree(worst.exact(c).best.value(20), to_digits(ceiling, 20), min(digits - 4, 18)):
                return c
            break
    raise EvaluationError("the level for this guarantee is too close to 0 or 1 to be found")


def _rough_bracket(worst: WorstCase, ceiling: float) -> tuple[Fraction, Fraction]:
    low, high = 1.0, 2.0
    while worst.rough(high) < ceiling and high < 1e12:
        low, high = high, 4 * high
    while worst.rough(low) > ceiling and low > 1e-4:
        low, high = low / 4, low
    for _ in range(_ROUGH_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if worst.rough(middle) < ceiling else (low, middle)
    return Fraction(low), Fraction(high)
