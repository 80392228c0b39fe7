"""Risks with no closed form, along curves, against SciPy's quadrature of their definitions."""

import inspect
import pickle
from itertools import pairwise
from math import exp, inf, lgamma, log, pi, sqrt, tanh

import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose
from scipy.integrate import quad
from scipy.optimize import brentq

import derive
from derive.codegen.backends import in_floats
from derive.codegen.integrated import Integrated
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import phi
from derive.core.integral import Quadrature

CURVE = np.linspace(-7, 9, 200)


def over_z(rule, delta, cuts=(), power=2):
    ends = sorted({delta - 12, delta + 12, *(z for z in cuts if abs(z - delta) < 12)})
    parts = (
        quad(
            lambda z: (rule(z) - delta) ** power * exp(-((z - delta) ** 2) / 2),
            *pair,
            epsabs=1e-13,
            epsrel=1e-13,
        )[0]
        for pair in pairwise(ends)
    )
    return sum(parts) / sqrt(2 * pi)


def over_z_and_s(rule, delta, nu, cuts):
    def given(s):
        density = exp(log(2) + nu / 2 * log(nu / 2) - lgamma(nu / 2) + (nu - 1) * log(s) - nu * s * s / 2)
        return density * over_z(lambda z: rule(z, s), delta, cuts(s))

    return quad(given, 0, 1 + 9 / sqrt(nu), points=[1], epsabs=1e-12, epsrel=1e-12)[0]


def zeros(function):
    places = np.linspace(-25, 25, 2001)
    return [brentq(function, a, b, xtol=1e-15) for a, b in pairwise(places) if function(a) * function(b) < 0]


@pytest.fixture
def shared_only(monkeypatch):
    """A point that the shared grid does not vouch for stays NaN."""
    routes = Integrated._routes
    monkeypatch.setattr(Integrated, "_routes", lambda self, values: list(routes(self, values))[:3])


def lambdified(rule, *names):
    return derive.lambdify(derive.risk(rule), ["Delta", *names])


@pytest.mark.parametrize(
    ("rule", "by_hand", "cuts"),
    [
        ("Z*tanh(Z^2)", lambda z: z * tanh(z * z), []),
        ("Z + 1/(1 + exp(-900*Z))", lambda z: z + (1 + tanh(450 * z)) / 2, [-0.05, 0, 0.05]),
        ("(Z - 4/Z)*ind(abs(Z) > 2)", lambda z: z - 4 / z if abs(z) > 2 else 0, [-2, 2]),
        ("sign(Z)*sqrt(max(Z^2 - 1, 0))", lambda z: np.sign(z) * sqrt(max(z * z - 1, 0)), [-1, 1]),
        ("Z + 1/(1 + 10^8*(Z - 1/3)^2)", lambda z: z + 1 / (1 + 1e8 * (z - 1 / 3) ** 2), [0.33, 1 / 3, 0.34]),
    ],
)
def test_rules_in_z(rule, by_hand, cuts, shared_only):
    found = lambdified(rule)(CURVE)
    assert_allclose(found[::33], [over_z(by_hand, delta, cuts) for delta in CURVE[::33]], 1e-11)


@pytest.mark.parametrize(
    ("rule", "by_hand", "cuts", "nu"),
    [
        ("Z^3/(Z^2 + 2*s^2)", lambda z, s: z**3 / (z * z + 2 * s * s), lambda s: [0], 3),
        ("Z*tanh(Z)*ind(Z > 2*s^2)", lambda z, s: z * tanh(z) * (z > 2 * s * s), lambda s: [2 * s * s], 6.5),
        (
            "s*tanh(Z/s)*ind(Z > s) + Z*ind(Z < -s)",
            lambda z, s: s * tanh(z / s) * (z > s) + z * (z < -s),
            lambda s: [-s, s],
            900,
        ),
        (
            "(Z - s/Z)*ind(Z^2 > s)",
            lambda z, s: z - s / z if z * z > s else 0,
            lambda s: [-(s**0.5), s**0.5],
            7,
        ),
        ("Z - Z/(Z^2 + s)*ind(s < 1)", lambda z, s: z - z / (z * z + s) * (s < 1), lambda s: [0], 9),
        ("Z*(1 - exp(-Z^2/s^2))", lambda z, s: z * (1 - exp(-((z / s) ** 2))), lambda s: [-6 * s, 6 * s], 8),
    ],
)
def test_rules_in_z_and_s(rule, by_hand, cuts, nu, shared_only):
    mse = derive.risk(rule).mse
    expected = over_z_and_s(by_hand, CURVE[105], nu, cuts)
    assert_allclose(derive.lambdify(mse, ["Delta", "nu"])(CURVE, nu)[105], expected, 1e-11)
    assert_allclose(float(derive.evaluate(mse, {"Delta": CURVE[105], "nu": nu})), expected, 1e-11)


@pytest.mark.parametrize(
    ("rule", "by_hand", "gap"),
    [
        ("Z*ind(Z > tanh(Z) + 1)", lambda z: z * (z > tanh(z) + 1), lambda z: z - tanh(z) - 1),
        ("Z*ind(Z^3 - c*Z > 1)", lambda z: z * (z**3 - 2.5 * z > 1), lambda z: z**3 - 2.5 * z - 1),
        (
            "(Z - 1/Z)*ind(abs(Z) > exp(-Z^2) + c)",
            lambda z: z - 1 / z if abs(z) > exp(-z * z) + 2.5 else 0,
            lambda z: abs(z) - exp(-z * z) - 2.5,
        ),
        ("max(Z, c*tanh(Z))", lambda z: max(z, 2.5 * tanh(z)), lambda z: z - 2.5 * tanh(z)),
    ],
)
def test_breakpoints_with_no_closed_form(rule, by_hand, gap):
    mse, expected = derive.risk(rule, ["c > 0"]).mse, over_z(by_hand, CURVE[105], [0, *zeros(gap)])
    function = derive.lambdify(mse, ["Delta", "c"])
    assert_allclose([function(CURVE, 2.5)[105], function(CURVE[105], 2.5)], expected, 1e-11)
    few, many = (derive.evaluate(mse, {"Delta": CURVE[105], "c": 2.5}, digits) for digits in (15, 32))
    assert abs(few / many - 1) < 1e-15
    assert_allclose(float(many), expected, 1e-11)


@pytest.mark.parametrize("excess", [1e-6, 1e-17])
def test_two_breakpoints_that_all_but_meet(excess):
    """Z exp(-Z) has its top, 1/e, at 1. A gap g below it the rule is 1 over a length sqrt(8 e g)."""
    mean = derive.risk(f"ind(Z*exp(-Z) > exp(-1) - {sympy.Rational(str(excess))})").mse
    assert_allclose(derive.lambdify(mean)(0), sqrt(8 * exp(1) * excess) * exp(-0.5) / sqrt(2 * pi), 1e-5)


def test_a_pole_counts_only_where_the_rule_has_it():
    with pytest.raises(UndefinedMoment, match="pole"):
        _ = derive.risk("ind(Z < tanh(Z) + 1)/Z").mse
    with pytest.raises(Unsupported, match="close in on a pole"):
        _ = derive.risk("ind(Z + tanh(Z) > s)/Z").mse


def test_parameters_as_arrays_and_points_outside_the_assumptions():
    function, lams = lambdified("garrote", "lam"), np.array([[0.5], [-1], [np.nan], [3]])
    deltas = np.concatenate([CURVE, [1e3, 1e15, inf, np.nan]])
    found = function(deltas, lam=lams)
    assert np.isnan(found[1:3]).all() and np.isnan(found[:, -1]).all()
    alone = {}
    exec(function.source, alone)
    some = [*range(0, 200, 40), 200, 201, 202]
    assert_allclose(found[::3, some], alone["formula"](deltas[some], lams[::3]), 1e-11)
    assert_allclose(pickle.loads(pickle.dumps(function))(deltas, lams), found, 0)
    assert list(inspect.signature(function).parameters) == ["Delta", "lam"]


def test_a_mean_in_units_of_sigma(shared_only):
    mse = derive.risk("X*tanh(X^2)", ["X ~ N(theta, sigma^2)"], target="theta").mse
    expected = 4 * over_z(lambda z: z * tanh(4 * z * z), CURVE[105] / 2)
    assert_allclose(derive.lambdify(mse, ["theta", "sigma"])(CURVE, 2)[105], expected, 1e-11)


def test_what_is_narrow_in_delta_is_not_interpolated():
    u, delta, k = sympy.symbols("u Delta k")
    spike = Quadrature(sympy.exp(-k * (delta - 1) ** 2) * u**2 * phi(u), (u, -sympy.oo, sympy.oo))
    points = np.append(CURVE, 1 + 1e-4)
    assert_allclose(derive.lambdify(1 + spike, [delta, k])(points, 1e8)[-2:], [1, 1 + exp(-1)], 1e-10)


def test_nested_integrals_that_cancel():
    """Far out the terms of this variance are 1e9 times their difference."""
    mean, square = (over_z(lambda z: tanh(z) - 1 + 8, 8, power=k) for k in (1, 2))
    variance = derive.risk("tanh(Z)*ind(abs(Z) > s^2/10^6) + s/10^4").variance
    of_s = 1 - 2 / 5 * exp(2 * (lgamma(3) - lgamma(2.5)))
    assert_allclose(derive.lambdify(variance, ["Delta", "nu"])(8, 5), square - mean**2 + of_s / 1e8, 1e-6)


def test_a_rule_with_eight_narrow_bumps():
    places = [k + 1 / 7 for k in range(-4, 4)]
    rule = " + ".join(f"exp(-10^8*(Z - ({k}) - 1/7)^2)" for k in range(-4, 4))
    cuts = [c + step for c in places for step in (-1e-3, 0, 1e-3)]
    expected = over_z(lambda z: tanh(z + sum(exp(-1e8 * (z - c) ** 2) for c in places)), 1, cuts)
    mse = derive.risk(f"tanh(Z + {rule})").mse
    assert_allclose(in_floats(mse, list(mse.free_symbols))(1), expected, 1e-11)


def test_a_derivative_follows_a_breakpoint_that_has_no_closed_form():
    mse, step = derive.risk("Z*ind(abs(Z) > exp(-Z^2) + c)").mse, sympy.Rational(1, 10**7)
    point = {"Delta": sympy.S.One, "c": sympy.S.Half}
    before, after = (derive.evaluate(mse, point | {"Delta": 1 + side * step}, 20) for side in (-1, 1))
    slope = derive.evaluate(mse.diff(sympy.Symbol("Delta")), point)
    assert_allclose(float(slope), float((after - before) / (2 * step)), 1e-7)


@pytest.mark.parametrize("width", [7, 18])
def test_a_bump_too_narrow_for_floats_is_not_passed_over(width):
    u, delta = sympy.symbols("u Delta")
    x = 10**width * (u + delta - sympy.Rational(4, 3))
    formula = Quadrature((1 + 10**width * x**6 * sympy.exp(-(x**2))) * phi(u), (u, -sympy.oo, sympy.oo))
    expected = 1 + 15 / 8 * exp(-1 / 18) / sqrt(2)
    assert_allclose(derive.lambdify(formula)(1), expected, 1e-6)
