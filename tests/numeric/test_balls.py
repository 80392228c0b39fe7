"""A ball must hold the true result for every number in its operands."""

import operator
import random
from fractions import Fraction

import mpmath
import pytest

from numeric import elementary, normal
from numeric.ball import Ball
from numeric.errors import Imprecise


def random_ball(rng, bits, largest):
    mid = rng.getrandbits(rng.randint(1, bits)) * rng.choice((-1, 1))
    rad = rng.choice((0, 1, rng.getrandbits(rng.randint(1, bits))))
    size = rng.choice((rng.randint(-3, largest), rng.randint(-400, largest)))
    return Ball(mid, rad, size - (abs(mid) | rad).bit_length(), bits)


def members(ball):
    return [mpmath.ldexp(ball.mid + side * ball.rad, ball.exp) for side in (-1, 0, 1)]


def holds(ball, value):
    low, _, high = members(ball)
    return low <= value <= high


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_arithmetic_encloses(operation):
    rng, checked = random.Random(1), 0
    with mpmath.workprec(2000):
        for _ in range(600):
            x, y = (random_ball(rng, rng.choice((20, 90)), 300) for _ in "xy")
            if operation is operator.truediv and y.may_be_zero:
                continue
            result = operation(x, y)
            assert all(holds(result, operation(a, b)) for a in members(x) for b in members(y)), (x, y)
            checked += 1
    assert checked > 300


@pytest.mark.parametrize(
    ("ours", "theirs", "positive", "largest"),
    [
        (elementary.exp, mpmath.exp, False, 45),
        (elementary.log, mpmath.log, True, 60),
        (elementary.tanh, mpmath.tanh, False, 6),
        (elementary.gamma, mpmath.gamma, True, 10),
        (Ball.sqrt, mpmath.sqrt, True, 60),
        (lambda x: x**-3, lambda x: x**-3, True, 60),
        (normal.density, mpmath.npdf, False, 12),
        (normal.cdf, mpmath.ncdf, False, 5),
    ],
)
def test_functions_enclose(ours, theirs, positive, largest):
    rng, tight = random.Random(2), 0
    with mpmath.workprec(900):
        for _ in range(150):
            x = random_ball(rng, rng.choice((40, 104, 230)), largest)
            if positive and (x := abs(x)).may_be_zero:
                continue
            try:
                result = ours(x)
            except Imprecise:
                assert x.rad
                continue
            assert all(holds(result, theirs(member)) for member in members(x)), x
            tight += result.accuracy > x.bits - 20
    assert tight > 25


def test_exact_results_stay_exact():
    x = Ball.of(Fraction(9, 4), 60)
    assert (x.sqrt() * 2 - 3).is_zero
    assert (x / Fraction(3, 4) - 3).is_zero
    assert (2 * normal.cdf(x - x) - 1).is_zero
