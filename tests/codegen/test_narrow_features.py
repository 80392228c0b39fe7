"""Float quadrature is cut at every narrow feature, or refuses."""

from itertools import pairwise
from math import exp, isnan, sqrt

import pytest
import sympy
from scipy.integrate import quad

import derive
from derive.core.errors import LimitExceeded
from derive.core.functions import phi
from derive.core.integral import Quadrature
from tests.codegen.runners import entry_of, run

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


@pytest.mark.parametrize("language", ["c", "r"])
def test_exported_code_finds_a_jump_that_has_no_closed_form(language, tmp_path):
    """The cubic has three zeros, and then one."""
    mse = derive.risk("Z*ind(Z^3 - c*Z > 1)").mse
    entry, points = entry_of("mse", mse, ["Delta", "c"]), [(-1, 2.5), (0.5, 1)]
    expected = [float(derive.evaluate(mse, {"Delta": delta, "c": c})) for delta, c in points]
    assert run(language, [entry], {"mse": points}, tmp_path)["mse"] == pytest.approx(expected, rel=1e-11)


def exported(formula):
    names = {}
    exec(derive.lambdify(formula, ["a"]).source, names)
    return names["formula"]


def test_exported_code_does_not_pass_over_a_bell():
    everywhere = (x, -sympy.oo, sympy.oo)
    bell = exported(Quadrature((1 + a * sympy.exp(-((a * (3 * x - 1)) ** 2))) * phi(x), everywhere))
    assert bell(1e4) == pytest.approx(1 + exp(-1 / 18) / sqrt(18), rel=1e-8)
    assert isnan(bell(1e18))
    unsolved = exported(Quadrature(a * sympy.exp(-((a * (x**3 + x - 1)) ** 2)) * phi(x), everywhere))
    root = 0.682327803828
    assert unsolved(1e3) == pytest.approx(exp(-(root**2) / 2) / sqrt(2) / (3 * root**2 + 1), rel=1e-5)


def test_too_many_are_refused_in_code_that_stands_alone():
    with pytest.raises(LimitExceeded, match="narrow features"):
        derive.export(Quadrature(with_bumps(range(30)), (x, -sympy.oo, sympy.oo)), "c")
