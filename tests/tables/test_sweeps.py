"""Formulas as they stand, and rows along any parameter."""

import numpy as np
import pytest
from scipy import stats

import derive

X, BETA = np.array([[1, 0], [1, 1], [1, 2], [1, 5]]), np.array([1, 0.5])


def numbers(*arguments, **options):
    return [float(cell.value) for cell in derive.table(*arguments, **options).cells]


def test_a_formula_is_not_taken_for_an_estimator():
    right = numbers("lasso", at={"lam": 1}, delta="0,1,2", quantity="mse")
    assert right == pytest.approx([0.151, 0.725, 1.593], abs=5e-4)
    for quantity in (None, "mse", "bias"):
        assert numbers("MSE(lasso)", at={"lam": 1}, delta="0,1,2", quantity=quantity) == pytest.approx(right)
    assert numbers(["0", "3*Delta", "Phi(Delta)"], delta=2, quantity="mse") == pytest.approx(
        [4, 6, stats.norm.cdf(2)]
    )
    for refusing in (derive.risk, derive.simulate, lambda formula: derive.compare([formula, "lse"])):
        with pytest.raises(derive.NotationError, match="not an estimator"):
            refusing("MSE(lasso)")


def test_a_power_curve():
    axes = derive.plot("P(abs(Z) > 1.96)", notes=False).axes[0]
    x, y = axes.lines[0].get_data()
    assert y == pytest.approx(stats.norm.sf(1.96 - x) + stats.norm.cdf(-1.96 - x))
    assert axes.get_yscale() == "linear"
    assert axes.get_legend().get_texts()[0].get_text() == r"$\mathrm{P}(|Z| > 1.96)$"


@pytest.mark.parametrize(
    ("estimator", "name", "values", "others"),
    [
        ("lasso", "lam", ["0.5", "2"], {}),
        ("james-stein", "p", [3, 9], {"c": 1}),
        ("pretest-f", "alpha", ["0.05", "0.2"], {"nu": 7}),
        ("pretest-f", "nu", [4, 40], {"alpha": "0.1"}),
    ],
)
def test_rows_along_a_constant_are_those_along_delta(estimator, name, values, others):
    found = derive.table(estimator, at={"Delta": 1, name: values, **others})
    assert [cell.row for cell in found.cells] == [f"{name}={value}" for value in values]
    along_delta = numbers(estimator, delta=1, at={name: values, **others})
    assert [float(cell.value) for cell in found.cells] == pytest.approx(along_delta)


def test_a_given_design():
    def mse(k):
        inverse = np.linalg.inv(X.T @ X + k * np.eye(2))
        return 4 * np.trace(inverse @ X.T @ X @ inverse) + k**2 * BETA @ inverse @ inverse @ BETA

    options = {"model": "linear", "quantity": "mse", "at": {"X": X, "beta": BETA, "sigma": 2, "k": "1:3:1"}}
    assert numbers("ridge", **options) == pytest.approx([mse(1), mse(2), mse(3)])
    x, y = derive.plot("ridge", **options).axes[0].lines[0].get_data()
    assert y == pytest.approx(list(map(mse, x)))


def test_a_declared_setting():
    options = {"assume": ["X_i ~ (mu, sigma^2)"], "target": "mu", "at": {"n": "1, 4", "mu": 2, "sigma": 3}}
    assert numbers(["Xbar/2", "Var(Xbar)"], **options) == pytest.approx([1 + 9 / 4, 9, 1 + 9 / 16, 9 / 4])
    assert derive.plot("Xbar", **options).axes[0].lines[0].get_xdata().tolist() == [1, 2, 3, 4]


def test_headings_are_mathematics():
    table = derive.table(["lasso(lam=0.5)", "Z/(1 + k)", "a$: lse"], at={"k": [1, 2]}, delta=0)
    assert table.render("markdown").splitlines()[2] == (
        r"| $\Delta$ | $\text{LASSO}\ (\lambda = 0.5)$ | $Z/(1 + k)\ (k = 1)$ | $Z/(1 + k)\ (k = 2)$ | a\$ |"
    )


@pytest.mark.parametrize(
    ("subject", "options", "message"),
    [
        ("MSE(lasso)", {"delta": 1}, "needs a value for lam"),
        ("MSE(lasso)", {"delta": 1, "at": {"lam": 1, "q": 2}}, "q is not in any"),
        ("lasso", {"at": {"Delta": 1, "lam": "-1, 1"}}, "outside the assumption"),
        ("lse", {"at": {"Delta": 1}, "delta": 2}, "Delta is given twice"),
        ("james-stein", {"at": {"Delta": 1, "c": 1, "p": "3.5, 4"}}, "whole number"),
        ("ridge", {"model": "linear", "at": {"k": "1, 2", "sigma": 1}}, "needs values for X, beta"),
        ("Var(b)", {"model": "linear", "at": {"X": X, "sigma": "1, 2"}}, "a cell holds one number"),
        ("lse", {"model": "linear"}, "rows run along"),
    ],
)
def test_refusals(subject, options, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.table(subject, **options)


def test_a_constant_may_follow_the_rows():
    rules = ["james-stein(c=p-2)", "(1 - (p - 2)/norm(Z)^2)*Z"]
    table = derive.table(rules, model="means", assume=["p > 2"], at={"Delta": 0, "p": "3, 9"}, quantity="mse")
    assert table.render("csv").splitlines()[1:] == ["3,2,2", "9,2,2"]
    assert table.render("latex").count(r"\Delta = 0") == 1
