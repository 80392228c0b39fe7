import pytest
from sympy import Poly, Rational, Symbol

from derive.evaluation.roots import root_ball

x = Symbol("x")


@pytest.mark.parametrize(
    "polynomial", [x**5 - 4 * x + 2, 10**9 * x**3 + x - Rational(1, 7), x**7 - 10**6 * x + 1]
)
def test_the_ball_holds_the_root_to_its_bits(polynomial):
    for root in Poly(polynomial).real_roots(radicals=False):
        root = root.as_coeff_Mul()[1]
        ball, close = root_ball(root, 100), root.eval_rational(n=50)
        assert abs(Rational(ball.fraction()) - close) <= Rational(ball.radius().fraction())
        assert ball.accuracy > 90
