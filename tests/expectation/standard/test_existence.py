"""Poles and tails, where a limit must cancel before the growth shows, and on the edge of convergence."""

import mpmath
import pytest

import derive


@pytest.mark.parametrize(
    ("statistic", "assume", "why"),
    [
        ("1/(1 - erf(Z))", [], "goes to oo"),
        ("1/(1 - tanh(Z^2))", [], "grows"),
        ("1/tanh(exp(-Z^2))", [], "grows"),
        ("1/log(1 + exp(-Z^2))", [], "grows"),
        ("1/(sqrt(1 + exp(-Z^2)) - 1)", [], "grows"),
        ("1/(1 - exp(-exp(-Z^2)))", [], "grows"),
        ("abs(Z)^(Z^2)", [], "grows"),
        ("1/(k + exp(-Z^2))", ["k >= 0"], "when k = 0"),
        ("exp(Z^2/2 - abs(Z))", ["Delta > 0"], "when Delta"),
        ("exp(Z^2/2)/(1 + abs(Z))", ["Delta = 0"], "grows"),
        ("1/Phi(-1/abs(Z))", [], "every order at Z = 0"),
        ("(Z - tanh(Z))/Z^4", [], "order 1 at Z = 0"),
        ("ind(abs(Z) < 1/2)/(Z*log(abs(Z)))", [], "order 1 at Z = 0"),
        ("exp(s*Z)*ind(Z > 0)", [], "when nu"),
        ("1/(1 - erf(s))", ["nu = 2"], "as s goes to oo"),
    ],
)
def test_a_mean_that_diverges_is_refused(statistic, assume, why):
    with pytest.raises(derive.UndefinedMoment, match=why):
        derive.expression(f"E({statistic})", assume)


@pytest.mark.parametrize(
    ("statistic", "function"),
    [
        ("1/(1 - tanh(Z))", lambda z: (1 + mpmath.exp(2 * z)) / 2),
        ("1/log(1 + exp(-Z))", lambda z: 1 / mpmath.log1p(mpmath.exp(-z))),
        ("exp(Z^2/2 - abs(Z))*(1 + Z)^2", lambda z: mpmath.exp(z**2 / 2 - abs(z)) * (1 + z) ** 2),
        ("exp(Z^2/2 - 2*Z)*ind(Z > 0)*Z", lambda z: mpmath.exp(z**2 / 2 - 2 * z) * max(z, 0)),
    ],
)
def test_a_mean_that_converges_agrees_with_quadrature(statistic, function):
    value = derive.expression(f"E({statistic})", ["-1 < Delta < 1"])
    expected = mpmath.quad(lambda z: function(z) * mpmath.npdf(z, 0.25), [-90, -9, 0, 9, 90])
    assert float(derive.evaluate(value, {"Delta": "1/4"})) == pytest.approx(float(expected), rel=1e-10)


def test_a_rule_that_grows_as_fast_as_is_allowed():
    assert derive.expression("MSE(exp(Z^2/4 - abs(Z)/2)) - 2/sqrt(2*pi)", ["Delta = 0"]) == 0
