"""Inequalities between risks, and Stein's unbiased estimate."""

import json
from pathlib import Path

import pytest

import derive
from derive.checking.dominance import by_unbiased_estimates
from derive.checking.links import links_of
from derive.setting.scopes import read_in_scope

CASES = json.loads((Path(__file__).parents[1] / "reference" / "bounds.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_reference_claims(case):
    assert derive.verify(case["claim"], case["model"], case["assume"]).status == case["verdict"]


@pytest.mark.parametrize(
    ("claim", "model", "assume", "status"),
    [
        ("MSE(positive_part) < MSE(james_stein)", "means", [], "proved"),
        ("MSE(positive_part) > MSE(james_stein)", "means", [], "refuted"),
        ("MSE(positive_part) < p", "means", ["c <= 2*(p - 2)"], "proved"),
        ("MSE(james_stein) < p", "means", ["c <= 2*(p - 2)"], "refuted"),
        ("MSE(james_stein) >= p - (p - 2)^2/(p - 4 + Delta^2)", "means", ["c = p - 2", "p > 4"], "proved"),
        ("MSE(positive_part_s) < MSE(james_stein_s)", "means", [], "proved"),
        ("MSE(positive_part) < MSE(pretest)", "means", ["p >= 3", "c = p - 2", "lam^2 = c"], "proved"),
        ("MSE(pretest) < 1", None, ["abs(Delta) <= 0.7"], "proved"),
        ("MSE(pretest) < 1", None, ["abs(Delta) <= 0.72"], "refuted"),
        ("MSE(pretest) > 1", None, ["abs(Delta) >= 1"], "proved"),
        ("diff(MSE(positive_part), Delta) >= 0", "means", ["p = 5", "c = 3"], "proved"),
        ("diff(MSE(garrote), lam) < 0", None, ["Delta = 0"], "proved"),
        ("diff(E(garrote), Delta) > 0", None, [], "proved"),
        ("E(SURE(garrote)) = MSE(garrote)", None, [], "proved"),
        ("Cov(tanh(Z), Z) = E(1 - tanh(Z)^2)", None, [], "proved"),
        (
            "MSE(pretest) <= (2*log(n) + 2.4)*(1/n + min(Delta^2, 1))",
            None,
            ["4 <= n <= 99", "lam = sqrt(2*log(n))"],
            "proved",
        ),
        ("Var(lasso) < 1", None, [], "proved"),
        ("abs(Bias(pretest)) <= lam", None, [], "proved"),
        ("Bias(mcp) <= 0", None, ["Delta >= 0"], "proved"),
        (
            "MSE(lasso) <= (2*log(n) + 1)*(1/n + min(Delta^2, 1))",
            None,
            ["n >= 2", "lam = sqrt(2*log(n))"],
            "proved",
        ),
        ("SURE(lasso) = Z^2 - 1 + (2 + lam^2 - Z^2)*ind(abs(Z) >= lam)", None, [], "proved"),
        ("SURE(c*X) = (1 - c)^2*X^2 + 2*c - 1", None, ["X ~ N(mu, 1)"], "proved"),
    ],
)
def test_free_parameters(claim, model, assume, status):
    assert derive.verify(claim, model, assume).status == status


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        ("Var(pretest) <= 1", []),
        ("Var(Z + s) <= 1", []),
        ("Var(lasso) = P(abs(Z) > lam)", []),
        ("Cov(pretest, Z) = P(abs(Z) > lam)", []),
        ("E(Delta*Z) = E(Z^2)", []),
        ("diff(MSE(lasso), lam) >= 0", ["lam = 1"]),
        ("diff(MSE(pretest), lam) >= 0", ["Delta = 0"]),
        ("diff(MSE(garrote), Delta) >= 0", ["Delta >= 0"]),
        ("diff(E(s^4*Z^2), nu) >= 0", []),
        ("P(a < Z < b) > 0", ["a <= b"]),
        ("MSE(pretest) <= 1", ["lam = 1", "abs(Delta) <= 0.75"]),
        ("MSE(pretest) >= 1", ["lam = 2", "Delta^2*(Delta - 1) >= 0"]),
        ("Bias(lasso) < 0", ["Delta >= 0"]),
        ("Bias(lasso) <= 0", ["Delta >= -0.001"]),
        ("MSE(lasso) <= MSE(pretest)", ["lam = 1"]),
        ("MSE(stein) <= 1", ["c = 1/2"]),
    ],
)
def test_the_signs_of_an_estimate_prove_nothing_false(claim, assume):
    reading, scope = read_in_scope(claim, None, assume)
    assert by_unbiased_estimates(*links_of(reading.formula, scope)) is None


@pytest.mark.parametrize(
    ("rule", "model"), [("lasso", "normal"), ("mcp", "normal"), ("positive_part", "means")]
)
def test_the_estimate_is_unbiased(rule, model):
    at = {"Delta": "1.3", "lam": 1, "gamma": 3, "p": 5, "c": 2}
    mean, mse = (derive.expression(f, model=model) for f in (f"E(SURE({rule}))", f"MSE({rule})"))
    assert float(mean.subs(at)) == pytest.approx(float(mse.subs(at)), rel=1e-12)


@pytest.mark.parametrize(
    ("formula", "message"),
    [("SURE(pretest)", "jumps"), ("SURE(Z + Delta)", "holds Delta"), ("SURE(Z - 1/Z)", "does not exist")],
)
def test_refusals(formula, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.expression(formula)
