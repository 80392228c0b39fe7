"""Sequences, vectors and matrices as values."""

from fractions import Fraction

import mpmath
import numpy as np
import pandas as pd
import pytest

import derive

ROWS = [[1, 0], [1, 1], [1, 2], [1, 5]]
X, BETA = np.array(ROWS), np.array([1, 0.5])
WEIGHTS = ["x_i, w_i fixed", "w_i > 0"]
LIU = "inv(X'*X + I)*(X'*X + d*I)*b"
MATRICES = ["A, V in R^(p x p)", "V positive definite", "c in R^p"]
A, V, C = np.array([[1, 2], [0, 3]]), np.array([[2, 1], [1, 2]]), np.array([1, -2])


def liu_mse():
    shrunk = np.linalg.solve(X.T @ X + np.eye(2), X.T @ X + np.eye(2) / 2)
    bias = shrunk @ BETA - BETA
    return np.trace(shrunk @ np.linalg.inv(X.T @ X) @ shrunk.T) + bias @ bias


@pytest.mark.parametrize(
    "design", [ROWS, X, pd.DataFrame(ROWS), "1,0; 1,1; 1,2; 1,5", str(ROWS), tuple(map(tuple, ROWS))]
)
def test_a_design_in_each_form(design):
    values = {"X": design, "beta": [1, "0.5"], "sigma": 1, "d": "0.5"}
    assert float(derive.evaluate(derive.risk(LIU, model="linear"), values)) == pytest.approx(liu_mse())


@pytest.mark.parametrize(
    "content",
    [
        "1,0\n1,1\n1,2\n1,5\n",
        "one;x\n1;0\n1;1,0\n1;2\n1;5\n",
        "1 0\n1  1\n1 2\n1 5",
        '"","a","b"\n"1",1,0\n"2",1,1\n"3",1,2\n"4",1,5\n',
    ],
)
def test_a_design_in_a_file(tmp_path, content):
    (path := tmp_path / "design.csv").write_text(content)
    found = derive.risk(LIU, model="linear", at={"X": path, "beta": "1, 1/2", "sigma": 1, "d": 0.5})
    assert float(found.mse) == pytest.approx(liu_mse())


@pytest.mark.parametrize(
    ("formula", "right"),
    [
        ("tr(A*V) + det(A)*rank(c*c')", np.trace(A @ V) + 3),
        ("c'*inv(V)^2*c + norm(A'*c)", C @ np.linalg.inv(V @ V) @ C + np.linalg.norm(A.T @ C)),
        ("sum(A_ii*c_i^3) + ones(p)'*c", np.diag(A) @ C**3 - 1),
        ("det([[V, c], [c', 1]])", np.linalg.det(np.block([[V, C[:, None]], [C, 1]]))),
        ("inv(A + 2*I)*c", np.linalg.solve(A + 2 * np.eye(2), C)[:, None]),
    ],
)
def test_matrices(formula, right):
    found = derive.evaluate(formula, {"A": A, "V": V, "c": C}, assume=MATRICES)
    assert np.array(found.tolist() if isinstance(found, mpmath.matrix) else found, float) == pytest.approx(
        right
    )


def test_sums_are_exact():
    values = {"x": [10**30 + 1, 10**30, "1e30"], "w_i": np.array([0.1, 0.2, 0.7])}
    assert derive.evaluate("sum(w_i*x_i) - 10^30", values, assume=WEIGHTS) == pytest.approx(0.1, rel=1e-15)
    assert derive.evaluate("prod(x_i) + x_n - xbar", {"x": [1, 2, Fraction(9, 2)]}, assume=WEIGHTS) == 11


def test_groups_of_unlike_sizes():
    assume = ["Y_ij ~ N(mu, 1), i = 1..k, j = 1..n_i"]
    assert derive.evaluate("sum(sum(Y_ij, j)^2/n_i, i)", {"Y": [[1, 2], [3, 4, 5]]}, assume=assume) == 52.5


def test_defined_names_and_order_statistics_follow_from_the_values():
    assert derive.evaluate("Var(b_1)", {"x": [1, 2, 4], "sigma": 2}, model="simple") == pytest.approx(6 / 7)
    assert derive.evaluate("X_(2) - X_(n)", {"X": [5, 1, 2]}, assume="X_i ~ N(0, 1)") == -3


@pytest.mark.parametrize(
    ("formula", "values", "assume", "message"),
    [
        ("sum(w_i*x_i)", {"x": [1, 2], "w": [1, -1]}, WEIGHTS, "w_i > 0"),
        ("sum(w_i*x_i)", {"x": [1, 2], "w": [1, 2, 3]}, WEIGHTS, "w settles n as 3"),
        ("sum(w_i*x_i)", {"x": [1, 2]}, WEIGHTS, "no values are given for w"),
        ("sum(x_i)", {"x": [1, "two"]}, WEIGHTS, "each entry of x"),
        ("sum(x_i)", {"x": np.array([1, np.nan])}, WEIGHTS, "finite"),
        ("sum(x_i)", {"x": [[1, 2], [3, 4]]}, WEIGHTS, "one list"),
        ("sum(x_i)", {"x": "missing.csv"}, WEIGHTS, "cannot read"),
        ("sum(x_i)", {"x": [1, 2]}, [*WEIGHTS, "sum(x_i) = 1"], "do not meet"),
        ("x_3", {"x": [1, 2]}, WEIGHTS, "n >= 3"),
        ("xbar", {"x": [1, 2], "xbar": 4}, WEIGHTS, "x settles xbar"),
        ("tr(V)", {"V": A}, MATRICES, "V is not positive definite"),
        ("tr(A)", {"A": [[1, 2], [3]]}, MATRICES, "all of one length"),
        ("tr(A)", {"A": [[1, 2, 3], [3, 4, 5]]}, MATRICES, "A settles p"),
        ("tr(inv(A))", {"A": [[1, 2], [2, 4]]}, MATRICES, "singular|do not meet"),
        ("tr(A)", {"A": A}, [*MATRICES, "A*A = A"], "do not meet"),
    ],
)
def test_refusals(formula, values, assume, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.evaluate(formula, values, assume=assume)


def test_a_risk_at_values():
    partly = derive.risk("pretest-f", at={"alpha": "0.05", "nu": 10})
    assert [x.name for x in partly.parameters] == ["Delta"]
    whole = derive.evaluate("pretest-f", {"alpha": "0.05", "nu": 10, "Delta": 1})
    assert derive.evaluate(partly, {"Delta": 1}) == pytest.approx(whole)
    assert derive.simulate(partly, {"Delta": 1}, 100).exact_mse == pytest.approx(float(whole))
    assert partly.derivation().result == partly.mse
    with pytest.raises(derive.AssumptionError):
        derive.evaluate(partly, {"Delta": 1, "nu": 3})
    with pytest.raises(derive.EvaluationError, match="k is not a parameter"):
        derive.risk("lasso", at={"k": 1})


def test_the_best_constant_for_a_design():
    best = derive.optimize("ridge", "k", {"X": X, "beta": BETA, "sigma": 1}, model="linear").argument
    eigenvalues, vectors = np.linalg.eigh(X.T @ X)
    slope = eigenvalues * (float(best) * (vectors.T @ BETA) ** 2 - 1) / (eigenvalues + float(best)) ** 3
    assert slope.sum() == pytest.approx(0, abs=1e-12)
