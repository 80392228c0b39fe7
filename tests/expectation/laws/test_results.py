"""Textbook results and refusals. Values are compared as numbers, so that no rule of ours decides them."""

import math

import pytest

import derive
from derive.core.errors import AssumptionError, UndefinedMoment, Unsupported

POINT = {"a": "2.5", "b": "1.5", "p": "0.3", "n": 4, "m": 3, "t": "0.2", "k": 2}
DATA = {"X": ["1.2", "0.7", "2.5", "3.1"]}
GAMMAS = "X ~ Gamma(a, rate=1); Y ~ Gamma(b, rate=1); independent(X, Y)"


def value(formula, assume, point):
    found = derive.expression(formula, assume.split("; "))
    names = {x.name for x in found.free_symbols} | ({"X"} if "X" in str(found) else set())
    return found, {name: number for name, number in point.items() if name in names}


@pytest.mark.parametrize(
    ("formula", "assume", "expected"),
    [
        ("E(exp(t*X))", "X ~ NegativeBinomial(a, p); t < -log(1 - p)", "(p/(1 - (1 - p)*exp(t)))^a"),
        ("E(min(X, k))", "X ~ Geometric(p, start=0); k integer; k >= 0", "(1 - p)*(1 - (1 - p)^k)/p"),
        (
            "Var(X)",
            "a > 0; b > 0; X ~ density(sqrt(b/(2*pi*x^3))*exp(-b*(x - a)^2/(2*a^2*x)), x, 0, oo)",
            "a^3/b",
        ),
        ("E(X)", "X ~ density(c*x^2, x, 0, 1); c = 3", "3/4"),
        ("E(X/(X + Y))", GAMMAS, "a/(a + b)"),
        ("E(X | X + Y = t)", GAMMAS + "; t > 0", "t*a/(a + b)"),
        (
            "E(X | X + Y = k)",
            "X ~ Binomial(n, p); Y ~ Binomial(m, p); independent(X, Y); k integer",
            "k*n/(n + m)",
        ),
        ("Var(X_(n))", "X_i ~ Exponential(rate=b)", "(1 + 1/4 + 1/9 + 1/16)/b^2"),
        ("Cov(X_(1), Xbar)", "X_i ~ Exponential(rate=b); n > 1", "1/(n*b)^2"),
        ("E(prod(X_i)^(1/n))", "X_i ~ Uniform(0, b)", "b*(n/(n + 1))^n"),
        ("E(n/sum(log(X_i/X_(1))))", "X_i ~ Pareto(a, minimum=b); n > 2", "n*a/(n - 2)"),
        ("P(Y < 1/2)", "X ~ Uniform(0, 1); Y | X ~ density(2*x/X^2, x, 0, X)", "3/4"),
        (
            "E(p | X = k)",
            "p ~ Beta(a, b); X | p ~ Binomial(n, p); k integer; 0 <= k <= n",
            "(a + k)/(a + b + n)",
        ),
        ("Info(a)", "X_i ~ Cauchy(a, scale=b)", "n/(2*b^2)"),
        ("Info(sqrt(a))", "X_i ~ Poisson(a)", "4*n"),
        ("E(X_(n) + 1)", "X_i ~ Binomial(2, 1/(1 + a))", "3 - (a/(1 + a))^(2*n) - (1 - 1/(1 + a)^2)^n"),
    ],
)
def test_value(formula, assume, expected):
    found, point = value(formula, assume, POINT)
    assert float(derive.evaluate(found, point)) == pytest.approx(
        float(derive.evaluate(*value(expected, "a > 0", POINT)))
    )


@pytest.mark.parametrize(
    ("parameter", "assume", "expected"),
    [
        ("b", "X_i ~ Uniform(-b, b)", 3.1),
        ("b - a", "X_i ~ Uniform(a, b)", 2.4),
        ("b", "X_i ~ Uniform(b, 5*b)", 3.1 / 5),
        ("b", "X_i ~ Weibull(2, scale=b)", (17.79 / 4) ** 0.5),
        ("b^2", "X_i ~ N(a, b^2)", 17.79 / 4 - 1.875**2),
        ("a", "X_i ~ N(a, 1); a >= 2", 2),
        ("b", "X_i ~ N(b, b)", ((1 + 17.79) ** 0.5 - 1) / 2),
    ],
)
def test_maximum_likelihood(parameter, assume, expected):
    found = derive.expression(f"MLE({parameter})", assume.split("; "))
    assert float(derive.evaluate(found, DATA, assume=["X_i ~ N(0, 1)"])) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("formula", "assume", "error", "words"),
    [
        ("Var(1/Xbar)", "X_i ~ Exponential(rate=b)", UndefinedMoment, "only if n > 2"),
        ("E(1/Xbar)", "X_i ~ Poisson(b)", UndefinedMoment, "not exist"),
        (
            "E(X*Y)",
            "X ~ N(0, 1); Y ~ Cauchy(0, scale=1); independent(X, Y)",
            UndefinedMoment,
            "does not exist",
        ),
        ("E(exp(X))", "W ~ Exponential(rate=1); X | W ~ N(0, 4*W)", UndefinedMoment, "does not exist"),
        ("P(X < Y)", "X ~ Exponential(rate=1); Y ~ Exponential(rate=1)", Unsupported, "independent"),
        ("P(X*Y > 1)", "X ~ Poisson(a); Y ~ Poisson(a); independent(X, Y)", Unsupported, "no formula"),
        ("MLE(b)", "X_i ~ Gamma(a, rate=b)", Unsupported, "a fixed"),
        ("MLE(a)", "X_i ~ Uniform(a, a + 1)", Unsupported, "no single"),
        ("Info(b)", "X_i ~ Uniform(0, b)", Unsupported, "support"),
        ("E(X)", "X ~ density(x, x, 0, 1)", AssumptionError, "integral is 1/2"),
        ("E(X)", "X ~ density(4*x - 1, x, 0, 1)", AssumptionError, "negative"),
    ],
)
def test_refusal(formula, assume, error, words):
    with pytest.raises(error, match=words):
        derive.expression(formula, assume.split("; "))


def test_a_density_that_is_infinite_at_a_point_leaves_the_probability():
    gammas = ["X ~ Gamma(a, rate=1)", "Y ~ Gamma(a, rate=1)", "independent(X, Y)"]
    assert float(derive.evaluate("P(X - Y > 1)", {"a": 1}, 8, gammas)) == pytest.approx(math.exp(-1) / 2)


def test_the_best_multiple_of_the_maximum_shows_its_working():
    best = derive.optimize("c*X_(n)", "c", assume=["X_i ~ Uniform(0, theta)"], target="theta")
    written = best.derivation.text()
    lines = [
        "P(X_(n) <= x) = (x/theta)^n",
        "E(X_(n)^2) = Integral(",
        "= n*theta^2/(n + 2)",
        "(n + 2)/(n + 1)",
    ]
    assert sorted(lines, key=written.index) == lines
