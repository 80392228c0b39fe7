"""The ridge family in eigenvalues, and on a given design."""

import json
import pickle
import sys
from pathlib import Path

import mpmath
import numpy as np
import pytest

import derive

REFERENCE = json.loads((Path(__file__).parents[2] / "reference" / "designs.json").read_text())
DESIGN = {"X": [[2, 1, 0], [1, 1, 1], [0, 1, 2], [1, 2, 2], [2, 2, 1]], "beta": [1.5, -0.5, 0.25], "sigma": 2}


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["id"])
def test_reference_designs(row):
    risk = derive.risk(row["estimator"], row["assume"], model="linear")
    if "optimize" in row:
        found, expected = derive.optimize(risk, row["optimize"], at=row["at"]).argument, row["argument"]
    else:
        found, expected = derive.evaluate(risk, row["at"]), row["mse"]
    assert np.array(found, dtype=float) == pytest.approx(np.array(expected, dtype=float), rel=1e-13)


@pytest.mark.parametrize("name", ["ridge", "liu", "kibria-lukman", "two-parameter", "almost-unbiased"])
def test_each_form_has_the_same_value(name):
    risk = derive.risk(name, model="linear", form="eigen")
    constants = {x: c for x, c in {"k": 0.75, "d": 0.25}.items() if x in map(str, risk.parameters)}
    expected = pytest.approx(float(derive.evaluate(risk, DESIGN | constants)), rel=1e-11)
    values, vectors = np.linalg.eigh(np.transpose(DESIGN["X"]) @ DESIGN["X"])
    spectrum = {"lam": values, "alpha": DESIGN["beta"] @ vectors, "sigma": 2} | constants
    assert float(derive.evaluate(risk, spectrum)) == expected
    assert derive.lambdify(risk)(**spectrum) == expected
    assert pickle.loads(pickle.dumps(derive.lambdify(risk.in_matrices)))(**DESIGN, **constants) == expected
    exec(derive.export(risk, name="mse"), names := {})
    assert names["mse"](**spectrum) == expected


def test_the_closed_form_of_the_best_d_is_the_best_on_a_design():
    closed = derive.optimize("inv(X'*X + I)*(X'*X + d*I)*b", "d", model="linear").argument
    searched = derive.optimize("inv(X'*X + I)*(X'*X + d*I)*b", "d", at=DESIGN, model="linear").argument
    assert float(derive.evaluate(closed, DESIGN, model="linear")) == pytest.approx(float(searched), rel=1e-13)


@pytest.mark.parametrize("condition", [1e2, 1e6, 1e12])
def test_a_curve_stays_right_on_an_ill_conditioned_design(condition):
    chance = np.random.default_rng(0)
    left, right = (np.linalg.qr(chance.normal(size=(rows, 5)))[0] for rows in (20, 5))
    design, beta = left * np.logspace(0, -np.log10(condition), 5) @ right, chance.normal(size=5)
    constants = [1e-30, 1e-14, 1.0]
    found = derive.lambdify("ridge", model="linear")(design, beta, 1, constants)
    with mpmath.workdps(80):
        gram = mpmath.matrix(design.tolist()).T * mpmath.matrix(design.tolist())
        for k, value in zip(constants, found, strict=True):
            shrunk = (gram + k * mpmath.eye(5)) ** -1
            spread, bias = shrunk * gram * shrunk, k * shrunk * mpmath.matrix(beta)
            assert value == pytest.approx(
                float(mpmath.norm(bias) ** 2 + sum(spread[i, i] for i in range(5))), rel=1e-9
            )


@pytest.mark.parametrize("name", ["ridge", "kibria-lukman", "almost-unbiased"])
def test_a_risk_that_is_left_open_in_k_on_a_wide_design(name):
    chance = np.random.default_rng(0)
    design = {"X": chance.integers(-9, 9, size=(9, 6)), "beta": chance.integers(-9, 9, size=6), "sigma": 2}
    curve, single = (derive.risk(name, model="linear", at=design | k).mse for k in ({}, {"k": "3/7"}))
    assert curve.subs("k", "3/7") == single


def ridge_mse(k, sigma):
    gram = np.transpose(DESIGN["X"]) @ DESIGN["X"]
    shrunk = np.linalg.inv(gram + k * np.eye(3))
    return sigma**2 * np.trace(shrunk @ gram @ shrunk) + np.sum((k * shrunk @ DESIGN["beta"]) ** 2)


def test_estimators_are_compared_along_the_open_constant():
    found = derive.compare(["b", "ridge"], DESIGN | {"sigma": "0.2"}, model="linear")
    assert [region.best for region in found.regions] == [("ridge",), ("b",)]
    assert ridge_mse(float(found.regions[0].high), 0.2) == pytest.approx(ridge_mse(0, 0.2), rel=1e-12)
    best = found.summaries["ridge"].best_efficiency
    assert float(best.value) == pytest.approx(ridge_mse(0, 0.2) / ridge_mse(float(best.argument), 0.2))
    assert "from k" in found.render()
    assert "RootOf" not in found.render()


def test_estimators_cross_along_an_open_parameter():
    (sigma,) = derive.crossings("b", "ridge(k=1)", {"X": DESIGN["X"], "beta": DESIGN["beta"]}, model="linear")
    assert ridge_mse(1, float(sigma)) == pytest.approx(ridge_mse(0, float(sigma)), rel=1e-12)


def test_estimators_with_every_value_are_ranked():
    found = derive.compare(["b", "ridge(k=1)", "ridge(k=50)"], DESIGN, model="linear")
    expected = sorted(ridge_mse(k, 2) for k in (0, 1, 50))
    shown = json.loads(found.render("json"))["estimators"].values()
    assert [float(each["MSE"]["decimal"]) for each in shown] == pytest.approx(expected, rel=1e-12)


def test_two_open_constants_are_named():
    with pytest.raises(derive.EvaluationError, match="d, k have no values"):
        derive.compare(["ridge", "liu"], DESIGN, model="linear")


def test_a_singular_design_is_named():
    with pytest.raises(derive.EvaluationError, match="X is singular"):
        derive.lambdify("ridge", model="linear")([[1, 2], [2, 4], [3, 6]], [1, 1], 1, 1)


def test_generalised_ridge_in_eigenvalues():
    risk = derive.risk("generalised-ridge", ["X'*X*K = K*X'*X"], form="eigen")
    design = {"X": [[2, 0], [0, 3], [0, 0]], "beta": [1, 2], "K": [[1, 0], [0, 5]], "sigma": 1}
    spectrum = {"lam": [4, 9], "alpha": [1, 2], "k": [1, 5], "sigma": 1}
    assert float(derive.evaluate(risk, spectrum)) == pytest.approx(float(derive.evaluate(risk, design)))
    with pytest.raises(derive.Unsupported, match="unless you assume"):
        _ = derive.risk("generalised-ridge", form="eigen").mse


@pytest.mark.parametrize("spread", [1, 1e-9])
def test_rounded_inverses_give_the_digits_of_exact_ones(spread, monkeypatch):
    """With a small spread two columns nearly agree, and X'X has a condition number past 1e18."""
    columns = np.random.default_rng(1).normal(size=(210, 13))
    columns[:, 0] = columns[:, 1] + spread * columns[:, 0]
    design = {"X": columns, "beta": np.arange(13) - 6, "sigma": 2, "d": "0.5"}
    liu = derive.risk("liu", model="linear")
    found = derive.evaluate(liu, design, digits=30)
    assert derive.evaluate("tr(inv(X'*X + I)*X'*X) + tr(inv(X'*X + I)) - 13", design, model="linear") == 0
    monkeypatch.setattr("derive.setting.exact_arrays._LONG_SIDE", 1000)
    monkeypatch.setattr(sys.modules["derive.api.evaluate"], "_SMALL_MATRIX", 1000)
    assert found == derive.evaluate(liu, design, digits=30)
