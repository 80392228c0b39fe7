"""Risks in the models' own units, against the standard-form reference values and a direct simulation."""

import json
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from sympy import Rational, Symbol, sqrt

import derive
from derive.core.errors import NeedsAssumption

REFERENCE = json.loads((Path(__file__).parents[2] / "reference/estimators_unknown_variance.json").read_text())


def number(formula, values):
    return float(
        derive.evaluate(formula, {str(x): values[str(x)] for x in formula.free_symbols}, model="simple")
    )


@pytest.mark.parametrize("case", [REFERENCE[0], REFERENCE[3]], ids=lambda case: case["id"])
@pytest.mark.parametrize(
    ("model", "target"), [("location", "theta"), ("simple", "beta_1"), ("simple", "beta_0")]
)
def test_a_rule_scales_by_the_standard_error(case, model, target):
    point = case["points"][0]
    values = {name: Rational(value) for name, value in point["params"].items()}
    n = values["nu"] + (1 if model == "location" else 2)
    error = 3 / sqrt(n if model == "location" else 16)
    coefficient = 5 + error * values["Delta"]
    values |= {"n": n, "sigma": 3, "S_XX": 16, "Xbar": 2, "theta": coefficient, "beta_1": coefficient}
    unit, rest = (-2 * error, 9 / n) if target == "beta_0" else (error, 0)
    bias, mse = float(unit) * float(point["bias"]), float(rest + unit**2 * float(point["mse"]))
    risk = derive.risk(case["estimator"], case["assume"], model, target, toward=5)
    found = [number(formula, values) for formula in (risk.bias, risk.mse, risk.variance, risk.efficiency)]
    assert found == pytest.approx([bias, mse, mse - bias**2, float(rest + unit**2) / mse], rel=1e-12)
    assert "normal" in risk.scope.words


@pytest.fixture(scope="module")
def draws():
    """Statistics of many simulated regressions, with the parameters that made them."""
    x, size = np.array([1.0, 2, 2, 4, 5, 7, 9, 10]), 400_000
    y = 0.5 + 0.2 * x + 2 * np.random.default_rng(0).standard_normal((size, len(x)))
    b_1, b_0 = np.polyfit(x, y.T, 1)
    s = np.sqrt(((y - b_0[:, None] - b_1[:, None] * x) ** 2).sum(axis=1) / 6)
    values = {"n": 8, "Xbar": 5, "S_XX": 80, "sigma": 2, "beta_0": "0.5", "beta_1": "0.2", "c": "0.3"}
    return {"b_0": b_0, "b_1": b_1, "s": s, "Ybar": y.mean(axis=1), "Y": y[:, 0]}, values | {"X_1": 1}


@pytest.mark.parametrize(
    ("formula", "statistic"),
    [
        ("MSE(sign(b_1)*max(abs(b_1) - c, 0))", lambda b_1, **_: (b_1 - b_1.clip(-0.3, 0.3) - 0.2) ** 2),
        ("MSE(b_1*ind(S_XX*b_1^2/s^2 > 2))", lambda b_1, s, **_: (b_1 * (80 * b_1**2 / s**2 > 2) - 0.2) ** 2),
        ("MSE(Ybar - Xbar*max(b_1, 0), beta_0)", lambda b_1, Ybar, **_: (Ybar - 5 * b_1.clip(0) - 0.5) ** 2),
        ("MSE(c*s)", lambda s, **_: (0.3 * s - 2) ** 2),
        ("E(abs(b_0))", lambda b_0, **_: abs(b_0)),
        ("E(b_1*ind(b_0 > 1))", lambda b_0, b_1, **_: b_1 * (b_0 > 1)),
        ("E(Ybar^2*ind(b_1 > c))", lambda b_1, Ybar, **_: Ybar**2 * (b_1 > 0.3)),
        ("Cov(b_0, abs(b_1))", lambda b_0, b_1, **_: (b_0 - 0.5) * abs(b_1)),
        ("P(b_0 > b_1)", lambda b_0, b_1, **_: b_0 > b_1),
        (
            "P(abs(b_0 - beta_0) < s*sqrt(1/n + Xbar^2/S_XX))",
            lambda b_0, s, **_: abs(b_0 - 0.5) < s * 0.4375**0.5,
        ),
        ("P(RSS > 20)", lambda s, **_: 6 * s**2 > 20),
    ],
)
def test_estimators_in_the_models_names_agree_with_simulation(problem, draws, formula, statistic):
    statistics, values = draws
    sample = statistic(**statistics)
    exact = number(problem("simple", formula, "normal", "c > 0").value, values)
    assert exact == pytest.approx(sample.mean(), abs=4 * sample.std() / len(sample) ** 0.5)


@pytest.mark.parametrize(
    ("model", "formula"),
    [
        ("location", "MSE(Z*ind(abs(Z) > 1))"),
        ("location", "E(s)"),
        ("simple", "Bias(Ybar - Xbar*max(b_1, 0), beta_0)"),
        ("simple", "P(b_0 > 1)"),
    ],
)
def test_instances_integrate_under_normal_errors(problem, model, formula):
    case = problem(model, formula, "normal")
    value = case.value
    for instance in islice(case.instances(value), 2):
        assert number(instance.value(case.formula), {}) == pytest.approx(number(instance.value(value), {}))


@pytest.mark.parametrize(
    ("model", "formula", "value"),
    [
        ("location", "MSE(Z/(1 + k))", "(sigma^2/n + k^2*(theta - t)^2)/(1 + k)^2"),
        ("location", "MSE(c*RSS)", "c^2*Var(RSS) + (c*(n - 1) - 1)^2*sigma^4"),
        ("location", "Var(Z)", "1"),
        ("simple", "Bias(S_XY/(S_XX + k))", "-k*beta_1/(S_XX + k)"),
        ("simple", "Bias(Z/(1 + k/S_XX), beta_0)", "Xbar*k*(beta_1 - t)/(S_XX + k)"),
        ("simple", "MSE(b_0)", "sigma^2*(1/n + Xbar^2/S_XX)"),
        ("simple", "REff(Ybar, beta_0)", "(1/n + Xbar^2/S_XX)/(1/n + Xbar^2*beta_1^2/sigma^2)"),
    ],
)
def test_polynomial_estimators_need_no_normality(problem, model, formula, value):
    assert problem(model, f"{formula} - ({value})", "k > 0", toward=Symbol("t")).equals("0")


@pytest.mark.parametrize("formula", ["E(s)", "MSE(Z^3)", "P(b_1 > 0)", "Bias(Z*ind(abs(Z) > 1))"])
def test_normality_is_asked_for_where_it_is_needed(problem, formula):
    with pytest.raises(NeedsAssumption):
        problem("simple", formula).steps  # noqa: B018


@pytest.mark.parametrize("formula", ["E(exp(b_0)*abs(b_1)/abs(Y_1))", "E(abs(Y_i)/s)", "MSE(Z, sigma^2)"])
def test_what_does_not_reduce_is_refused(problem, formula):
    with pytest.raises(derive.Unsupported):
        problem("simple", formula, "normal").steps  # noqa: B018


def test_the_independence_that_is_used_is_proved(problem):
    steps = problem("simple", "MSE(Z*ind(abs(Z) > s), beta_0)", "normal").steps
    proved = {derive.text(step.left) for step in steps if step.right == 0 and step.substeps}
    assert proved == {"Cov(Ybar, b_1)", "Cov(b_1, e_i)", "Cov(Ybar, e_i)"}


def test_two_readings_of_s_in_one_rule_are_refused(problem):
    with pytest.raises(derive.Unsupported, match="units of sigma"):
        problem("location", "MSE(Z - s*sign(Z)/E(s))", "normal").steps  # noqa: B018
