"""Pretest and Stein estimators under R*beta = r, against a direct simulation on one design."""

from types import SimpleNamespace

import numpy as np
import pytest

import derive

SETTING = [
    "normal",
    "R in R^(q x p)",
    "rank(R) = q",
    "r in R^q",
    "q > 2",
    "b_R := b - inv(X'*X)*R'*inv(R*inv(X'*X)*R')*(R*b - r)",
    "L := (R*b - r)'*inv(R*inv(X'*X)*R')*(R*b - r)/(q*s^2)",
    "c > 0",
]
X = np.random.default_rng(3).integers(-2, 3, (10, 4))
R = np.array([[0, 1, 0, 0], [0, 0, 1, 0], [0, 1, 1, -2]])
BETA, RIGHT = np.array([1, 0.5, -0.25, 0.75]), np.array([0, 0, -1])
DESIGN = {"X": X, "beta": BETA, "sigma": 2, "R": R, "r": RIGHT, "c": "0.75"}


@pytest.fixture(scope="module")
def fits():
    y = X @ BETA + 2 * np.random.default_rng(0).standard_normal((200_000, 10))
    spread = np.linalg.inv(X.T @ X)
    b = y @ X @ spread
    gap, metric = b @ R.T - RIGHT, np.linalg.inv(R @ spread @ R.T)
    s2 = ((y - b @ X.T) ** 2).sum(1) / 6
    ratio = ((gap @ metric) * gap).sum(1) / (3 * s2)
    return SimpleNamespace(b=b, step=gap @ metric @ R @ spread, L=ratio[:, None], s2=s2)


def pretest(d):
    return d.b - d.step * (d.L <= 0.75)


def positive_part(d):
    return d.b - d.step * np.minimum(0.75 / d.L, 1)


def outer(error):
    return error[:, :, None] * error[:, None, :]


@pytest.mark.parametrize(
    ("formula", "statistic"),
    [
        ("P(L > c)", lambda d: d.L[:, 0] > 0.75),
        ("E(s^2*ind(L > c))", lambda d: d.s2 * (d.L[:, 0] > 0.75)),
        ("Bias(b - c*(b - b_R)/L)", lambda d: d.b - 0.75 * d.step / d.L - BETA),
        ("MSEM(b - (b - b_R)*ind(L <= c))", lambda d: outer(pretest(d) - BETA)),
        (
            "Var(b_R + max(1 - c/L, 0)*(b - b_R))",
            lambda d: outer(positive_part(d) - positive_part(d).mean(0)),
        ),
        (
            "MSE(inv(X'*X + I)*X'*X*(b - (b - b_R)*ind(L <= c)))",
            lambda d: ((pretest(d) @ X.T @ X @ np.linalg.inv(X.T @ X + np.eye(4)) - BETA) ** 2).sum(1),
        ),
        (
            "E((b - (b - b_R)*ind(L <= c) - beta)'*X'*X*(b - (b - b_R)*ind(L <= c) - beta))",
            lambda d: (((pretest(d) - BETA) @ X.T) ** 2).sum(1),
        ),
    ],
)
def test_a_risk_agrees_with_simulation(fits, formula, statistic):
    sample = statistic(fits)
    value = derive.evaluate(formula, DESIGN, assume=SETTING, model="linear")
    exact = np.array(value.tolist() if sample.ndim > 1 else value, dtype=float)
    error = exact.reshape(sample.shape[1:]) - sample.mean(0)
    assert np.all(abs(error) <= 4.5 * sample.std(0) / len(sample) ** 0.5)


def test_a_stein_estimator_needs_three_restrictions():
    with pytest.raises(derive.UndefinedMoment, match="q <= 2"):
        derive.expression("MSE(b - c*(b - b_R)/L)", [x for x in SETTING if x != "q > 2"], "linear")


def test_shrinkage_toward_the_grand_mean_has_the_textbook_risk():
    setting = ["X_i ~ N(mu_i, 1)", "n > 3", "Q := sum((X_i - Xbar)^2)"]
    risk = "sum(MSE(Xbar + (1 - (n - 3)/Q)*(X_i - Xbar), mu_i))"
    assert derive.verify(
        f"{risk} = n - (n - 3)^2*ncx2_inverse_moment(1, n - 1, sum((mu_i - mubar)^2))", assume=setting
    )


def test_the_coverage_of_an_interval_after_a_pretest():
    setting = ["V ~ N(g, 1)", "T | V ~ N(rho*(V - g), 1 - rho^2)", "0 < rho < 1", "c > 0"]
    coverage = "P(abs(T - rho*V*ind(abs(V) <= c)) <= c*sqrt(1 - rho^2*ind(abs(V) <= c)))"
    value = derive.evaluate(coverage, {"g": "1.8147313", "rho": "0.8", "c": "1.959963985"}, assume=setting)
    assert float(value) == pytest.approx(0.597382, abs=1e-6)


def test_a_residual_is_not_taken_for_an_observation():
    assert (
        derive.expression("E(abs(e_i)) - sigma*sqrt(2*(1 - H_ii)/pi)", ["normal", "H_ii < 1"], "linear") == 0
    )
