"""Integrals whose corners touch, whose factors overflow, or whose mean is far out."""

from fractions import Fraction
from itertools import pairwise
from math import inf

import numpy as np
import pytest
from scipy import integrate, optimize, stats
from sympy import Symbol, exp, oo, tanh

import derive
from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature
from derive.evaluation import Evaluator
from derive.evaluation.arrays.single import in_doubles

z = Symbol("z")


def test_corners_that_come_ever_closer_to_touching():
    def branches(z):
        return np.array([np.tanh(z), np.sin(3 * z), z / 4])

    def gap(z, i, j):
        return branches(z)[i] - branches(z)[j]

    places = np.linspace(-8, 10, 4001)
    top = branches(places).argmax(axis=0)
    changes = np.flatnonzero(top[1:] != top[:-1])
    cuts = [optimize.brentq(gap, places[k], places[k + 1], args=(top[k], top[k + 1])) for k in changes]
    expected = sum(
        integrate.quad(lambda z: (branches(z).max() - 1) ** 2 * np.exp(-((z - 1) ** 2) / 2), *ends)[0]
        for ends in pairwise([-9, *cuts, 11])
    )
    found = derive.evaluate(derive.risk("max(tanh(Z), sin(3*Z), Z/4)"), {"Delta": 1})
    assert float(found) == pytest.approx(expected / np.sqrt(2 * np.pi), rel=1e-11)


@pytest.mark.parametrize(
    ("integrand", "by_hand"),
    [
        (exp(z) * (1 - Phi(z)) * tanh(z), lambda z: np.exp(z) * stats.norm.sf(z) * np.tanh(z)),
        (exp(z) * (z * Phi(-z) + phi(z)), lambda z: np.exp(z) * (z * stats.norm.sf(z) + stats.norm.pdf(z))),
    ],
)
def test_a_tail_under_a_tilt_stays_on_arrays(integrand, by_hand):
    found = in_doubles(Quadrature(integrand, (z, -oo, oo)), [], 100)
    assert float(found.fraction()) == pytest.approx(integrate.quad(by_hand, -40, 12)[0], rel=1e-9)


@pytest.mark.parametrize(
    ("rule", "biases", "mses"),
    [
        ("Z*ind(Z > tanh(Z) + 1)", [inf, 0], [inf, 1]),
        ("(Z - 2/Z)*ind(Z^2 > 2)", [0, 0], [1, 1]),
        ("2*tanh(Z) + Z*Phi(Z^2 - 1)", [-2, 2], [5, 5]),
    ],
)
def test_the_limits_far_out(rule, biases, mses):
    risk = derive.risk(rule)
    for formula, expected in ((risk.bias, biases), (risk.mse, mses)):
        assert [derive.evaluate(formula, {"Delta": end}) for end in ("-inf", "inf")] == expected


def test_a_rough_value_near_a_zero_stays_on_arrays():
    delta = Symbol("Delta")
    odd = Evaluator(Quadrature(tanh(z + delta - 1) * phi(z), (z, -oo, oo)), [delta])
    assert odd.on_arrays([1 + Fraction(1, 10**17)], 48).sign() == 1


def test_a_limit_that_needs_the_noise():
    """The bias of Z + Z^-3 falls as Delta^-3 + 6 Delta^-5."""
    bias, delta = derive.risk("(Z + 1/Z^3)*ind(Z > 1)").bias, Symbol("Delta")
    assert derive.evaluate(delta**5 * bias - delta**2, {"Delta": "inf"}) == 6
