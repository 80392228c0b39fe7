"""The quick derivative agrees with SymPy's."""

import pytest
from sympy import Symbol

from derive.algebra.signs.slopes import slope_of
from derive.notation import parse


@pytest.mark.parametrize(
    "source",
    [
        "(x^2 - c)*Phi(c - x)*phi(x + c)/(1 + x)^2",
        "sqrt(1 + exp(-c*x^2))*log(x)",
        "x^c + c^x + x*tanh(x)",
        "c^2",
    ],
)
def test_slopes(source):
    formula, x = parse(source), Symbol("x")
    own, sympys = (
        float(slope.subs({"x": 0.7, "c": 1.3})) for slope in (slope_of(formula, x), formula.diff(x))
    )
    assert own == pytest.approx(sympys, rel=1e-12)
