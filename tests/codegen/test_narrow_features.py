"""Float quadrature is cut at every narrow feature, or refuses."""

from itertools import pairwise

import pytest
import sympy
from scipy.integrate import quad

import derive
from derive.core.errors import LimitExceeded
from derive.core.integral import Quadrature

x, a = sympy.symbols("x a")


def with_bumps(places):
    return sympy.exp(-(x**2) / 20) * sympy.tanh(a + sum(sympy.exp(-(10**8) * (x - c) ** 2) for c in places))


def test_no_narrow_feature_is_passed_over():
    places = [c + sympy.Rational(1, 7) for c in (-3, -2, -1, 1, 2, 3, 4, 5)]
    integrand = with_bumps(places)
    ends = sorted({-40, 40, *(float(c) + step for c in places for step in (-1e-3, -1e-4, 0, 1e-4, 1e-3))})
    at_half = sympy.lambdify(x, integrand.subs(a, 0.5))
    expected = sum(quad(at_half, *pair, epsabs=1e-14)[0] for pair in pairwise(ends))
    found = derive.lambdify(Quadrature(integrand, (x, -sympy.oo, sympy.oo)), ["a"])(0.5)
    assert found == pytest.approx(expected, rel=1e-10)


def test_too_many_are_refused_in_code_that_stands_alone():
    with pytest.raises(LimitExceeded, match="narrow features"):
        derive.export(Quadrature(with_bumps(range(30)), (x, -sympy.oo, sympy.oo)), "c")
