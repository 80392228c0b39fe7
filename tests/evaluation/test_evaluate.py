"""`derive.evaluate`, as a user calls it."""

from fractions import Fraction

import mpmath
import pytest

import derive


def test_the_lasso_to_a_thousand_digits_despite_cancellation():
    value = derive.evaluate(derive.risk("lasso"), {"Delta": 0, "lam": 15}, digits=1000)
    with mpmath.workdps(1100):
        assert abs(value / (452 * mpmath.ncdf(-15) - 30 * mpmath.npdf(15)) - 1) < mpmath.mpf(10) ** -1000


def test_a_value_may_be_spelled_in_any_way():
    lasso = derive.risk("lasso")
    values = {
        derive.evaluate(lasso, {"Δ": delta, "lambda": 1}, 40)
        for delta in ("0.7", 0.7, Fraction(7, 10), "7/10")
    }
    assert len(values) == 1


@pytest.mark.parametrize(
    ("formula", "values", "expected"),
    [
        ("REff(0)", {"Delta": 0}, mpmath.inf),
        ("Bias(tanh(Z))", {"Delta": 0}, 0),
        ("E(tanh(Z))", {"Delta": 200}, 1),
        ("MSE(Z*(1 - exp(-Z^2)))", {"Delta": "inf"}, 1),
        ("lasso", {"Delta": float("-inf"), "lam": 2}, 5),
        ("ncx2_cdf(x^2, 1, d^2) - Phi(x - d) + Phi(-x - d)", {"x": 1, "d": 2}, 0),
        ("Gamma(x + 1) - x*Gamma(x)", {"x": "1/3"}, 0),
    ],
)
def test_exact_results(formula, values, expected):
    assert derive.evaluate(formula, values) == expected


@pytest.mark.parametrize(
    ("formula", "values", "options", "message"),
    [
        ("lasso", {"Delta": 1}, {}, "no value is given for lam"),
        ("lasso", {"Delta": 1, "lam": -1}, {}, "lam > 0"),
        ("sqrt(c)", {"c": 1}, {"assume": ["c > 2"]}, "c > 2"),
        ("sqrt(c)", {"c": -1}, {}, "not real"),
        ("ncx2_cdf(1, 2, c)", {"c": -1}, {}, "nc must not be negative"),
        ("ncx2_cdf(1, 2, c)", {"c": "1e30"}, {}, "nc is past the limit"),
        ("pi", {}, {"digits": 0}, "digits"),
        ("pi", {}, {"digits": 10**6}, "limit"),
    ],
)
def test_refusals_name_their_cause(formula, values, options, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.evaluate(formula, values, **options)
