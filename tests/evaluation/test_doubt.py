"""Corners of nested integrals, conditions that guard each other, and zeros in disguise."""

import math
from contextlib import suppress

import pytest
from sympy import Rational, gamma, pi, sign, sqrt, tanh

import derive
from derive.algebra.signs.rules import sign_of
from derive.core.scope import Scope
from derive.evaluation import as_float


@pytest.mark.parametrize(
    ("integrand", "inner", "outer", "value"),
    [
        ("ind(x > y)", "0, 1", "0, 1", 1 / 2),
        ("ind(x > y)", "0, 1", "-1, 2", 3 / 2),
        ("ind(x*y > 1)", "0, 2", "0, 2", 3 - math.log(4)),
        ("ind(x^2 + y^2 < 1)", "-2, 2", "-2, 2", math.pi),
    ],
)
def test_a_jump_inside_a_double_integral(integrand, inner, outer, value):
    found = derive.evaluate(f"Integral(Integral({integrand}, (x, {inner})), (y, {outer}))", digits=6)
    assert found == pytest.approx(value, rel=1e-6)


@pytest.mark.parametrize(("a", "value"), [(-1, 2.25), (-2, 6.25)])
def test_a_case_whose_rivals_have_no_real_conditions(a, value):
    risk = derive.risk("a*ind(Z^2 > a) + ind(Z > 1)*ind(Z^2 < a)")
    assert derive.evaluate(risk, {"a": a, "Delta": "1/2"}) == value


def test_no_sign_is_taken_from_a_zero_in_disguise():
    zero = gamma(Rational(1, 4)) * gamma(Rational(3, 4)) - pi * sqrt(2)
    for formula in (zero, sign(zero, evaluate=False), tanh(zero), zero**3 + zero**5):
        assert 0 in sign_of(formula, Scope())
    with suppress(derive.DeriveError):
        assert derive.verify("sign(erf(log(6) - log(2) - log(3)))^2 = 1").status != "proved"


def test_more_digits_than_python_reads_from_text():
    assert str(as_float(derive.evaluate("1/3", digits=4400), 4400)) == "0." + "3" * 4400
