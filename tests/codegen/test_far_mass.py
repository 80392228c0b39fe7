"""Integrals whose mass lies far from the density's peak."""

import mpmath
import numpy as np
import pytest
from scipy import optimize, stats

import derive


def test_a_tiny_probability_keeps_its_digits_along_a_curve():
    edge, means = optimize.brentq(lambda z: z * np.tanh(z) - 12, 1, 20, xtol=1e-15), np.linspace(0, 2, 9)
    chance = derive.lambdify(derive.expression("P(Z*tanh(Z) > 12)"))
    expected = stats.norm.sf(edge - means) + stats.norm.cdf(-edge - means)
    assert chance(means) == pytest.approx(expected, rel=1e-10, abs=0)


def test_a_power_of_two_moves_the_mass_as_exp_does():
    mean = derive.expression("E(tanh(Z)^2*(1 + 2^(40*Z - 560)))")
    expected = mpmath.quad(
        lambda z: mpmath.tanh(z) ** 2 * (1 + 2 ** (40 * z - 560)) * mpmath.npdf(z), range(-12, 41, 2)
    )
    assert float(derive.evaluate(mean, {"Delta": 0})) == pytest.approx(float(expected), rel=1e-12)
