"""Simulation in declared settings, against moments that are known from the books."""

from math import comb, pi

import numpy as np
import pytest

import derive

X, BETA = np.array([[1, 0], [1, 1], [1, 2], [1, 5]]), np.array([1, 0.5])
V = np.array([[2, 1, 0, 0], [1, 2, 1, 0], [0, 1, 2, 1], [0, 0, 1, 2]])
GLS = [
    "X in R^(n x p)",
    "beta in R^p",
    "V in R^(n x n)",
    "V positive definite",
    "y in R^n",
    "y ~ N(X*beta, v*V)",
]
GROUPS = ["a_i ~ N(0, tau^2), i = 1..k", "Y_ij | a_i ~ N(mu + a_i, 1), j = 1..n_i"]
TWO = ["X_i ~ N(mu, 4)", "Y_j ~ Poisson(lam), j = 1..m"]
PRIOR = ["theta ~ Beta(a, b)", "X | theta ~ Binomial(n, theta)"]
TIE = sum(comb(10, k) for k in range(4)) / 2**10

CASES = {
    "a rate": ("1/Xbar", "lam", ["X_i ~ Exponential(rate=lam)"], {"n": 10, "lam": 3}, 1 / 3, 9 * 12 / 72),
    "a maximum": ("X_(n)", "theta", ["X_i ~ Uniform(0, theta)"], {"n": 4, "theta": 2}, -0.4, 8 / 30),
    "a median": ("X_((n + 1)/2)", "1/2", ["X_i ~ Uniform(0, 1)"], {"n": 5}, 0, 1 / 28),
    "weights": (
        "sum(w_i*Y_i)/sum(w_i)", "mu", ["Y_i ~ (mu, sigma^2/w_i)", "w_i > 0"],
        {"w": [1, 2, 5], "mu": 7, "sigma": 2}, 0, 0.5,
    ),
    "two samples": (
        "Xbar - Ybar", "mu - lam", [*TWO, "independent(X, Y)"], {"n": 8, "m": 3, "mu": 1, "lam": 6}, 0, 2.5
    ),
    "unlike groups": (
        "sum(sum(Y_ij, j), i)/sum(n_i, i)", "mu", GROUPS, {"n": [1, 2, 5], "mu": 3, "tau": 2},
        0, 4 * 30 / 64 + 1 / 8,
    ),
    "a Bayes risk": ("(X + a)/(n + a + b)", "theta", PRIOR, {"a": 1, "b": 1, "n": 4}, 0, 1 / 36),
    "a prior held fixed": ("X/n", "theta", PRIOR, {"a": 1, "b": 1, "n": 4, "theta": 0.2}, 0, 0.04),
    "a tie": ("ind(Xbar <= 0.3)", "0", ["X_i ~ Bernoulli(q)"], {"n": 10, "q": 0.5}, TIE, TIE),
    "a lag": ("Sum((X_{i+1} - X_i)^2, (i, 1, n - 1))/2", "2", ["X_i ~ N(5, 1)"], {"n": 3}, 0, 5),
    "a product": ("prod(X_i)", "0", ["X_i ~ Uniform(0, 1)"], {"n": 3}, 1 / 8, 1 / 27),
    "a density": ("X", "0", ["X ~ density(2*x/c^2, x, 0, c)"], {"c": 3}, 2, 4.5),
    "a half-line": ("Xbar", "0", ["X_i ~ density(2*phi(x), x, 0, oo)"], {"n": 1}, (2 / pi) ** 0.5, 1),
    "correlated errors": (
        "inv(X'*inv(V)*X)*X'*inv(V)*y", "beta", [*GLS, "v > 0"], {"X": X, "V": V, "beta": BETA, "v": 3},
        0, 3 * np.trace(np.linalg.inv(X.T @ np.linalg.solve(V, X))),
    ),
}  # fmt: skip


@pytest.mark.parametrize(
    ("estimator", "target", "assume", "values", "bias", "mse"), CASES.values(), ids=CASES
)
def test_the_draws_have_the_declared_law(estimator, target, assume, values, bias, mse):
    found = derive.simulate(estimator, values, 100_000, assume=assume, target=target)
    assert np.all(abs(found.bias - bias) < 4 * found.bias_standard_error)
    assert abs(found.mse - mse) < 4 * found.mse_standard_error < 0.1 * mse


@pytest.mark.parametrize("case", CASES)
def test_the_exact_values_are_of_what_was_simulated(case):
    estimator, target, assume, values, bias, mse = CASES[case]
    found = derive.simulate(estimator, values, 100, assume=assume, target=target)
    assert (found.exact_bias, found.exact_mse) == (pytest.approx(bias), pytest.approx(mse))
    assert "exact" in repr(found)


def test_other_errors_under_other_letters():
    options = {"assume": ["U_j ~ (m, v), j = 1..r"], "target": "v", "errors": "laplace"}
    found = derive.simulate("sum((U_j - Ubar)^2, j)/(r - 1)", {"m": 1, "v": 2, "r": 5}, 10**5, **options)
    assert found.exact_mse == pytest.approx(4 * (6 / 5 - 2 / 20))
    assert abs(found.mse - found.exact_mse) < 4 * found.mse_standard_error


def test_the_linear_model_with_a_fixed_and_an_estimated_constant():
    values = {"X": X, "beta": BETA, "sigma": 1}
    fixed = derive.simulate("ridge", values | {"k": 2}, 10**5, model="linear")
    assert fixed.exact_bias == pytest.approx(-2 * np.linalg.solve(X.T @ X + 2 * np.eye(2), BETA))
    assert np.all(abs(fixed.bias - fixed.exact_bias) < 4 * fixed.bias_standard_error)
    assert "bias 2" in repr(fixed)
    losses = []
    for y in np.random.default_rng(1).normal(X @ BETA, 1, (3000, 4)):
        b, (squares,), *_ = np.linalg.lstsq(X, y)
        ridge = np.linalg.solve(X.T @ X + squares / (b @ b) * np.eye(2), X.T @ y)
        losses.append(np.sum((ridge - BETA) ** 2))
    found = derive.simulate("inv(X'*X + p*s^2/(b'*b)*I)*X'*y", values, 50_000, model="linear", target="beta")
    assert abs(found.mse - np.mean(losses)) < 4 * np.std(losses) / 3000**0.5


def test_a_whole_vector_of_means_agrees_with_its_length():
    whole = derive.simulate("james-stein", {"theta": [0, 0, 3, 0, 4, 0], "c": 4}, 10**5)
    assert whole.exact_mse == pytest.approx(
        float(derive.evaluate("james-stein", {"Delta": 5, "p": 6, "c": 4}))
    )
    assert abs(whole.mse - whole.exact_mse) < 4 * whole.mse_standard_error
    assert np.all(abs(whole.bias - whole.exact_bias) < 4 * whole.bias_standard_error)


@pytest.mark.parametrize(
    ("estimator", "assume", "values", "message"),
    [
        ("Xbar - Ybar", TWO, {"n": 2, "m": 2, "mu": 1, "lam": 1}, r"independent\(X, Y\)"),
        ("X", ["X random"], {}, "no law"),
        ("X*Y", ["X ~ N(0, 1)", "Y ~ N(0, 1)", "Cov(X, Y) = 0"], {}, "joint law"),
        ("X", ["X ~ (0, 1)", "E(X^4) = 9"], {}, "cannot impose"),
        ("Xbar", TWO, {"mu": 1}, "n needs a value"),
        ("Xbar", TWO, {"mu": 1, "X": [1, 2]}, "X is drawn"),
        ("X_i", TWO, {"mu": 1, "n": 2}, "depends on i"),
        ("X_((n + 1)/2)", TWO, {"mu": 1, "n": 4}, "whole number"),
        ("Ybar", TWO, {"lam": -1, "m": 2}, "outside the assumption"),
        ("Ybar", ["Y_i ~ N(x_i, 1)"], {"n": 2}, "no values are given for x"),
    ],
)
def test_refusals(estimator, assume, values, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.simulate(estimator, values, 100, assume=assume, target="0")
