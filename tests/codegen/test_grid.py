"""The single grid gives what the route with cuts gives, and gives way where it might miss something."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import integrate, special, stats

import derive
from derive.codegen.integrated import Integrated
from derive.evaluation.arrays.grid import OnAGrid

SPREAD = np.random.default_rng(3).uniform(-15, 20, 120)
CURVE = np.linspace(-4, 5, 40)


@pytest.fixture
def first_route_only(monkeypatch):
    monkeypatch.setattr(
        Integrated, "_routes", lambda self, values, all=Integrated._routes: [next(all(self, values))]
    )


def lambdified(rule, model=None):
    mse = derive.risk(rule, ["c > 0"], model=model).mse
    return derive.lambdify(mse, ["Delta", "c", "nu", "p"]), mse


@pytest.mark.parametrize(
    ("rule", "deltas", "nu"),
    [
        ("Z*tanh(c*Z^2)", SPREAD, 8),
        ("(Z - c/Z)*ind(Z^2 > c)", SPREAD, 8),
        ("Z*ind(Z > tanh(Z) + c)", CURVE, 8),
        ("Z^3/(Z^2 + c*s^2)", CURVE, 3),
    ],
)
def test_a_gentle_rule_needs_no_cuts(rule, deltas, nu, monkeypatch, first_route_only):
    monkeypatch.setattr(OnAGrid, "_with_cuts", property(lambda self: None))
    function, mse = lambdified(rule)
    values = {symbol.name: {"c": 1.5, "nu": nu}.get(symbol.name) for symbol in mse.free_symbols}
    found = function(deltas, 1.5, nu, 1)
    assert not np.isnan(found).any()
    for k in (0, 7):
        assert_allclose(found[k], float(derive.evaluate(mse, values | {"Delta": deltas[k]})), 1e-12)


def test_a_bump_between_the_nodes_in_z():
    bumpy = derive.lambdify(derive.risk("tanh(Z) + phi(c*(Z - 3/7))", ["c > 0"]).bias, ["Delta", "c"])
    bump = stats.norm.pdf(CURVE, 3 / 7, np.sqrt(1 + 1e-10)) / 1e5
    assert_allclose(bumpy(CURVE, 1e5) - derive.lambdify(derive.risk("tanh(Z)").bias)(CURVE), bump, atol=1e-13)


def test_a_bump_between_the_nodes_in_s():
    narrow = derive.risk("tanh(Z*phi(c*(s - 6/7)))", ["c > 0"]).bias
    found = derive.lambdify(narrow, ["Delta", "c", "nu"])(CURVE, 1e5, 8)[-1] + CURVE[-1]
    z, weights = special.roots_hermitenorm(60)
    height = integrate.quad(lambda t: np.tanh((z + 5) * stats.norm.pdf(t)) @ weights / weights.sum(), -9, 9)[
        0
    ]
    assert_allclose(found, height / 1e5 * stats.chi.pdf(6 / 7, 8, scale=8**-0.5), 1e-6)


@pytest.mark.parametrize(
    ("rule", "shrinkage", "jump"),
    [
        ("Z*norm(Z)^2/(norm(Z)^2 + c)", lambda x: x / (x + 2), 0),
        ("Z*tanh(norm(Z))*ind(norm(Z) > c)", lambda x: np.tanh(x**0.5), 4),
    ],
)
def test_many_means(rule, shrinkage, jump, first_route_only):
    deltas = np.linspace(0, 11, 30)
    found = lambdified(rule, "means")[0](deltas, 2, 8, 5)
    for k in (1, -1):
        square = deltas[k] ** 2

        def loss(x, square=square):
            lower, higher = stats.ncx2.pdf(x, [5, 7], square)
            return shrinkage(x) * (x * shrinkage(x) * lower - 2 * square * higher)

        expected = square + integrate.quad(loss, jump, 500, points=[10, 120], epsabs=1e-11, epsrel=1e-12)[0]
        assert_allclose(found[k], expected, 1e-10)


@pytest.mark.parametrize(
    "rule", ["Z*tanh(norm(Z)^2/s^2)*ind(norm(Z) > c*s)", "Z*(1 - s^2/norm(Z)^2)*ind(norm(Z)^2 > c*s)"]
)
def test_many_means_and_a_scale(rule, first_route_only):
    mse = derive.risk(rule, ["c > 0", "p > 4"], model="means").mse
    function = derive.lambdify(mse, ["Delta", "c", "nu", "p"])
    assert_allclose(function(abs(CURVE), 2, 7, 6)[5], function._code(abs(CURVE[5]), 2, 7, 6), 1e-10)
