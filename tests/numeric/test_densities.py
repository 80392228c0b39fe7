import random
from fractions import Fraction

import pytest
from mpmath.libmp import to_rational

import numeric
from numeric import densities
from numeric.ball import Ball


@pytest.mark.parametrize("name", ["nct_pdf", "ncx2_pdf"])
@pytest.mark.parametrize("bits", [64, 200])
def test_the_short_series_holds_the_value_of_the_long_one(name, bits):
    chance = random.Random(bits)
    for _ in range(40):
        x = Fraction(chance.randint(1, 999), chance.choice([7, 300, 10**6]))
        x *= chance.choice([1, -1]) if name == "nct_pdf" else 1
        df, nc = Fraction(chance.choice([1, 2, 3, 6, 21, 400]), 2), Fraction(chance.randint(0, 60), 4)
        ball = getattr(densities, name)(*(Ball.of(part, bits) for part in (x, df, nc)))
        true = Fraction(*to_rational(getattr(numeric, name)(x, df, nc, digits=80)._mpf_))
        assert abs(true - ball.fraction()) <= ball.radius().fraction()
        assert ball.accuracy > bits - 24 or x < 0
