"""Functions of linear and quadratic forms in two normal samples, against a direct simulation."""

from types import SimpleNamespace

import numpy as np
import pytest

import derive

SETTING = [
    "X_i ~ N(mu, sigma^2)",
    "Y_j ~ N(nu, sigma^2), j = 1..m",
    "independent(X, Y)",
    "sigma > 0",
    "n > 3",
    "m > 3",
    "A := sum((X_i - Xbar)^2)",
    "B := sum((Y_j - Ybar)^2, j)",
    "T := (Xbar - Ybar)/sqrt((A + B)/(n + m - 2)*(1/n + 1/m))",
    "c > 0",
]
VALUES = {"n": 7, "m": 5, "mu": "0.8", "nu": "-0.3", "sigma": "1.5", "c": "1.2"}


@pytest.fixture(scope="module")
def data():
    generator = np.random.default_rng(1)
    x, y = generator.normal(0.8, 1.5, (7, 300_000)), generator.normal(-0.3, 1.5, (5, 300_000))
    xbar, ybar, a, b = x.mean(0), y.mean(0), 7 * x.var(0), 5 * y.var(0)
    t = (xbar - ybar) / np.sqrt((a + b) / 10 * (1 / 7 + 1 / 5))
    return SimpleNamespace(x=x, xbar=xbar, ybar=ybar, a=a, b=b, t=t, pooled=(7 * xbar + 5 * ybar) / 12)


@pytest.mark.parametrize(
    ("formula", "statistic"),
    [
        ("P(T > c)", lambda d: d.t > 1.2),
        ("E(T^2)", lambda d: d.t**2),
        ("P(A > c*B)", lambda d: d.a > 1.2 * d.b),
        ("P(sum(X_i^2) > 9*c)", lambda d: (d.x**2).sum(0) > 10.8),
        ("E(Xbar/sum(X_i^2))", lambda d: d.xbar / (d.x**2).sum(0)),
        ("E(sum(abs(X_i - Xbar)))", lambda d: abs(d.x - d.xbar).sum(0)),
        ("E((X_1 - Xbar)^2*ind(Xbar > c))", lambda d: (d.x[0] - d.xbar) ** 2 * (d.xbar > 1.2)),
        ("E(max(Xbar, Ybar))", lambda d: np.maximum(d.xbar, d.ybar)),
        ("P(X_1 > 0 and Xbar > c)", lambda d: (d.x[0] > 0) & (d.xbar > 1.2)),
        ("E(exp(Xbar)*sqrt(B))", lambda d: np.exp(d.xbar) * np.sqrt(d.b)),
        ("MSE(c*sqrt(A/n), sigma)", lambda d: (1.2 * np.sqrt(d.a / 7) - 1.5) ** 2),
        ("MSE(Xbar*ind(abs(Xbar) > c), mu)", lambda d: (d.xbar * (abs(d.xbar) > 1.2) - 0.8) ** 2),
        ("MSE(max(Xbar, 0), X_1)", lambda d: (d.xbar.clip(0) - d.x[0]) ** 2),
        (
            "MSE(Xbar - m*(Xbar - Ybar)/(n + m)*ind(abs(T) < c), mu)",
            lambda d: (np.where(abs(d.t) < 1.2, d.pooled, d.xbar) - 0.8) ** 2,
        ),
        ("E(Ybar | Xbar > Ybar)", lambda d: d.ybar[d.xbar > d.ybar]),
        ("E(E(X_1^2 | Xbar)*Xbar)", lambda d: d.x[0] ** 2 * d.xbar),
    ],
)
def test_a_mean_agrees_with_simulation(data, formula, statistic):
    value, sample = derive.expression(formula, SETTING), statistic(data)
    exact = float(
        derive.evaluate(value, {x.name: VALUES[x.name] for x in value.free_symbols}, assume=SETTING)
    )
    assert exact == pytest.approx(sample.mean(), abs=4 * sample.std() / len(sample) ** 0.5)


@pytest.mark.parametrize("formula", ["E(1/Xbar)", "E(Ybar/Xbar)", "E((Ybar - nu)/Xbar)", "E(1/A^3)"])
def test_a_mean_that_does_not_exist_is_refused(formula):
    with pytest.raises(derive.UndefinedMoment, match="does not exist"):
        derive.expression(formula, SETTING)


def test_normal_margins_are_not_enough():
    setting = ["X ~ N(0, 1)", "Y ~ N(0, 1)", "Cov(X, Y) = 0"]
    with pytest.raises(derive.Unsupported):
        derive.expression("P(X + Y > 1)", setting)
    assert derive.expression("P(X + Y > 1) - Phi(-1/sqrt(2))", [*setting[:2], "independent(X, Y)"]) == 0


def test_a_statistic_that_may_not_vary_is_not_standardised():
    setting = ["x_i fixed", "Y_i ~ N(0, 1)"]
    with pytest.raises(derive.Unsupported, match=r"assume sum\(x_i\^2\) > 0"):
        derive.expression("P(sum(x_i*Y_i) > 0)", setting)
    assert derive.expression("P(sum(x_i*Y_i) > 0)", [*setting, "sum(x_i^2) > 0"]) * 2 == 1
