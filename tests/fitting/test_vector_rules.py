"""Estimators of several coefficients, against NumPy on the rows themselves."""

import numpy as np
import pytest

import derive

CHANCE = np.random.default_rng(1)
DATA = {name: CHANCE.normal(size=12).round(2) for name in "uvy"}
X, Y = np.column_stack([np.ones(12), DATA["u"], DATA["v"]]), DATA["y"]
GRAM, ONE = X.T @ X, np.eye(3)
LEAST = np.linalg.solve(GRAM, X.T)
B = LEAST @ Y
S2 = np.sum((Y - X @ B) ** 2) / 9
R, TARGET = np.array([[0, 1, 1]]), np.array([1])
GAIN = np.linalg.solve(GRAM, R.T) / (R @ np.linalg.solve(GRAM, R.T))
RESTRICTED = B - GAIN @ (R @ B - TARGET)


def fitted(rules, at=None):
    return derive.fit(DATA, "y ~ u + v", rules=rules, at=at).rules


@pytest.mark.parametrize(
    ("rule", "at", "weights"),
    [
        ("liu", {"d": "0.25"}, np.linalg.solve(GRAM + ONE, GRAM + ONE / 4) @ LEAST),
        ("inv(X'*X + r*I)*X'*y", {"r": 2}, np.linalg.solve(GRAM + 2 * ONE, X.T)),
        ("ridge(k=2)", {}, np.linalg.solve(GRAM + 2 * ONE, X.T)),
        ("generalised-ridge", {"K": np.diag([0, 1, 2])}, np.linalg.solve(GRAM + np.diag([0, 1, 2]), X.T)),
    ],
)
def test_a_linear_rule_has_standard_errors(rule, at, weights):
    (found,) = fitted([rule], at)
    assert found.coefficients == pytest.approx(weights @ Y)
    assert found.standard_errors == pytest.approx(np.sqrt(S2 * np.diag(weights @ weights.T)))


def test_an_estimated_constant_leaves_no_standard_errors():
    (found,) = fitted(["ridge"], {"k": "p*s^2/(b'*b)"})
    assert found.coefficients == pytest.approx(np.linalg.solve(GRAM + 3 * S2 / (B @ B) * ONE, X.T @ Y))
    assert found.standard_errors is None


def test_an_irrational_constant_is_rounded_without_loss():
    (found,) = fitted(["ridge"], {"k": "s"})
    wanted = np.linalg.solve(GRAM + np.sqrt(S2) * ONE, X.T @ Y)
    assert found.coefficients == pytest.approx(wanted, rel=1e-12)


def test_rounding_a_constant_does_not_hide_a_singular_matrix():
    with pytest.raises(derive.DeriveError, match="singular"):
        fitted(["inv((b'*b)^3*I - (b'*b)^2*b*b')*b"], {})


def test_a_restriction_brings_its_estimator_and_its_statistic():
    restricted, shrunk = fitted(["b - (b - b_R)/(1 + L)"], {"R": R, "r": TARGET})
    weights, statistic = (ONE - GAIN @ R) @ LEAST, (B - RESTRICTED) @ GRAM @ (B - RESTRICTED) / S2
    assert restricted.coefficients == pytest.approx(RESTRICTED)
    assert restricted.standard_errors == pytest.approx(np.sqrt(S2 * np.diag(weights @ weights.T)))
    assert shrunk.coefficients == pytest.approx(B - (B - RESTRICTED) / (1 + statistic))


@pytest.mark.parametrize(
    ("rules", "at", "message"),
    [
        (["liu"], {}, "no value is given for d"),
        (["liu"], {"d": 2}, "outside the assumption"),
        (["liu"], {"d": 0.5, "c": 1}, "no added rule takes a value for c"),
        (["lasso"], {}, "one coefficient"),
        (["(b + beta)/2"], {}, "needs beta"),
        (["RSS"], {}, "no estimator of all the coefficients"),
        ([], {"R": R}, "both R and r"),
        ([], {"R": [[0, 1, 1], [0, 2, 2]], "r": [1, 2]}, "rank"),
    ],
)
def test_refusals(rules, at, message):
    with pytest.raises(derive.DeriveError, match=message):
        fitted(rules, at)
