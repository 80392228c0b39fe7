"""Claims with known verdicts. Those beyond the reference file are model-labelled."""

import json
from pathlib import Path

import pytest
import sympy
from sympy import Rational, Symbol

import derive
from derive.core.steps import Sentence, Step
from derive.notation import parse

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/claims.json").read_text("utf-8"))
LASSO = "sign(Z)*max(abs(Z) - lam, 0)"
STEIN = "Z - sqrt(2/pi)*sign(Z)"

# Each row is the claim, then its model if that is not normal, then its assumptions.
MODELS = ("location", "simple", "linear", "means")
PROVED = [
    ["exp(x) >= 1 + x"],
    ["log(x) <= x - 1", "x > 0"],
    ["x*phi(x)/(1 + x^2) < 1 - Phi(x) < phi(x)/x", "x > 0"],
    ["E(abs(Z)) > abs(Delta)"],
    [f"MSE({LASSO}) <= 1 + lam^2", "lam > 0"],
    [f"MSE({STEIN}) > MSE(Z)", "Delta^2 > 2*log(2)"],
    ["ncx2_cdf(q, 3, Delta^2) > ncx2_cdf(q, 5, Delta^2)", "q > 0"],
    ["Var(Z*ind(abs(Z) > c)) >= 0", "c > 0"],
    [r"\int_a^\infty t^2\phi(t)\,dt = a\phi(a) + \Phi(-a)"],
    ["Integral(exp(-t^2), (t, -oo, oo)) = sqrt(pi)"],
    ["MSE(ridge) = (1 + k^2*Delta^2)/(1 + k)^2"],
    ["abs(Bias(pretest_f)) <= abs(Bias(restricted))"],
    ["E(Z^2) != 0"],
    ["E(Z^2) = 1", "Delta = 0"],
    [r"\sqrt{1/n} = \frac{1}{\sqrt{n}}", "n > 0"],
    ["E(Z) = Delta and Var(Z) = 1"],
    ["S_XY^2 <= S_XX*S_YY", "simple"],
    ["Cov(b_0, b_1) = 0", "simple", "Xbar = 0"],
    ["e'e <= y'y", "linear"],
    ["1 - Phi(x) <= exp(-x^2/2)/2", "x >= 0"],
    ["(a + b)/2 >= sqrt(a*b)", "a > 0", "b > 0"],
    ["E(abs(Z)) <= sqrt(1 + Delta^2)"],
    ["E(s) < sigma", "location"],
    ["E(Z) = 0", "means", "theta = 0"],
    ["P(Z^2/s^2 > f_isf(alpha, 1, nu)) = alpha", "Delta = 0", "0 < alpha < 1"],
    ["nct_cdf(0, nu, Delta) = Phi(-Delta)"],
    ["1/(p - 2 + Delta^2) <= E(1/norm(Z)^2) <= 1/(p - 2)", "means", "p > 2"],
    ["MSE((1 - (p - 2)/norm(Z)^2)*Z) = 2", "means", "p >= 3", "theta = 0"],
    ["E(norm(Z)^2) < p + 4", "means", "theta'theta < 4"],
    ["MSE((1 - (p - 2)/norm(Z)^2)*Z) < p", "means", "p >= 3"],
]
REFUTED = [
    ["exp(x) > 1 + x"],
    ["(x - 12345/677)^2 > 0"],
    ["exp(x - 17/13) > x - 4/13"],
    ["(a + b)/2 > sqrt(a*b)", "a > 0", "b > 0"],
    ["E(Z)^2 < E(Z^2) - 1"],
    ["E(1/norm(Z)^2) < 1/(p - 2)", "means", "p > 2"],
    ["exp(-x^2/2) > 10^(-30)"],
    ["min(x, 1000) = x"],
    ["(x - 1.2345)^2*exp(x) + (y - 7.77)^2 > 0.001"],
    [f"MSE({STEIN}) < MSE(Z)", "Delta^2 < 1.39"],
    ["ind(c = 17/3) = 0"],
    ["sqrt(x^2) = x"],
    [r"\frac{1}{2^{99}} = \frac{1}{2^{98}}"],
    [r"\Delta^2 = \delta^2", "delta real"],
    [r"\int_a^b \phi(t)\,dt = |\Phi(b) - \Phi(a)|"],
    ["E(Z) != 0"],
    ["argmin(MSE(Z/(1 + k)), k) = 1/Delta", "k > 0", "Delta > 0"],
    ["Var(b_0) > sigma^2/n", "simple"],
    ["E(s) = sigma", "simple"],
    ["H_ii >= 1/n", "linear"],
    ["MSE((1 - 3*(p - 2)/norm(Z)^2)*Z) < p", "means", "p >= 3"],
]


def verdict_of(claim, *rest):
    model = rest[0] if rest and rest[0] in MODELS else None
    return derive.verify(claim, model, rest[bool(model) :])


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["claim"][:40])
def test_reference(row):
    assert derive.verify(row["claim"], row["model"], row["assume"]).status == row["verdict"]


@pytest.mark.parametrize(
    ("row", "status"), [*((row, "proved") for row in PROVED), *((row, "refuted") for row in REFUTED)], ids=str
)
def test_other_claims(row, status):
    assert verdict_of(*row).status == status


@pytest.mark.parametrize("claim", ["log(x^2) = 2*log(x)", "sqrt(x)^2 = x", "sqrt(x*y) = sqrt(x)*sqrt(y)"])
def test_a_proof_needs_real_roots_and_logarithms(claim):
    verdict = derive.verify(claim)
    assert verdict.status == "undecided"
    assert derive.verify(claim, assume=["x > 0", "y > 0"]).status == "proved"


def test_agreement_at_points_does_not_prove():
    verdict = derive.verify("sin(x*y*z*w)^2 <= (x*y*z*w)^2")
    assert verdict.status == "undecided"
    assert "admissible points" in verdict.evidence


def test_a_denominator_becomes_a_side_condition():
    assert derive.verify("x/x = 1").conditions == (sympy.Ne(Symbol("x"), 0),)
    assert derive.verify("x/x = 1", assume="x > 0").conditions == (Symbol("x") > 0,)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (["E(1/Z) - E(1/Z) = 0"], "exist"),
        (["0*Sum(1/k, (k, 1, oo)) = 0"], "exist"),
        (["Integral(1/t, (t, 0, 1)) - Integral(1/t, (t, 0, 1)) = 0"], "exist"),
        (["sum(e_i)/sum(e_i) = 1", "simple"], "no value"),
        (["E(ridge) = beta_1", "simple"], "write the rule out"),
        (["E(Z)"], "no claim"),
        (["E(b) = beta"], "linear"),
        (["MSE(c*Z) > 0, c > 0"], "assumption"),
        (["MSE(0) < 1, Delta^2 < 1"], "assumption"),
        (["norm(Z) > 5", "means", "norm(Z) > 6"], "Z is random"),
        (["Cov(Z) = I", "means"], "no matrices"),
        (["MSE(c*z) = c^2"], "known to be random"),
        (["(1, 2) = 1"], "list"),
        (["c = c", "c > 1", "c < 0"], "cannot hold"),
    ],
)
def test_refusals(row, words):
    with pytest.raises(derive.DeriveError, match=words):
        verdict_of(*row)


def test_a_chain_names_its_first_false_link():
    verdict = derive.verify("E(Z^2) = Var(Z) + E(Z)^2 = 1 + Delta = 1 + Delta^2")
    assert (verdict.status, verdict.link) == ("refuted", 2)


def test_a_refutation_can_be_repeated():
    verdict = derive.verify("E(Z^4) = 3 + 6*Delta^2 + Delta^3", assume="Delta > 5")
    found = verdict.counterexample
    at = found["Delta"]
    assert at > 5
    assert (found.left, found.right) == (3 + 6 * at**2 + at**4, 3 + 6 * at**2 + at**3)
    assert (verdict.correction[1] - parse("3 + 6*Delta^2 + Delta^4")).expand() == 0
    assert (verdict.difference - parse("Delta^4 - Delta^3")).expand() == 0


def test_a_tiny_difference_is_shown():
    verdict = derive.verify("E(Z^2) = 1 + Delta^2 + 2^(-200)")
    assert verdict.difference == -Rational(1, 2**200)
    assert "-6.223015278e-61" in verdict.text()


def test_a_fault_in_the_engine_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(
        "derive.checking.links.work_out",
        lambda formula, scope: [Step(Sentence(""), formula, parse(7))] if formula.args else [],
    )
    assert derive.verify("Var(Z) = 1").status == "undecided"


@pytest.mark.parametrize(
    ("row", "edit"),
    [
        (["Cov(b_0, b_1) = sigma^2*Xbar/S_XX", "simple"], "change a sign"),
        (["Var(b_0) = sigma^2*(1/n + Xbar/S_XX)", "simple"], "Xbar should be Xbar^2"),
        (["MSE(Z - c*sign(Z)) = 1 + c^2 - 2*c*phi(Delta)"], "should be -4*c*phi(Delta)"),
        (["E(RSS/(n - 1)) = sigma^2", "simple"], "n - 1 should be n - 2"),
        (["E(Z*ind(a < Z < b)) = Delta*P(a < Z < b) + phi(b - Delta) - phi(a - Delta)", "a < b"], "swap"),
        (["P(Z^2 < q) = ncx2_cdf(1, q, Delta^2)", "q > 0"], "change the order"),
        (["Var(s^2) = 2*sigma^4/(n - 1)", "location"], 'assume "normal"'),
        (["sum(e_i) = 0", "linear"], 'assume "intercept"'),
        (["X'*eps = 0", "linear"], "eps should be e"),
        (["Cov(b) = sigma^2*X'*X", "linear"], "should be inv(X'*X)"),
        (["E(e'*e)/n = sigma^2", "linear"], "n should be n - p"),
        (["sqrt(c^2) = c"], "assume c >= 0"),
        (["Var(b_0) > sigma^2/n", "simple"], "write >= for >"),
    ],
)
def test_the_small_edit_is_named(row, edit):
    assert edit in verdict_of(*row).edit


def test_no_edit_is_made_up():
    assert derive.verify("argmin(sum((Y_i - a - c*X_i)^2), a, c) = (1, 7)", "simple").edit is None
    assert derive.verify("argmin(MSE(c*Z), c) = exp(Delta)").edit is None
    assert derive.verify("E(Z^2) = exp(Delta) + 7/Phi(Delta)").edit is None


def test_sympy_claims():
    x = Symbol("x", real=True)
    assert derive.verify(sympy.Eq((x + 1) ** 2, x**2 + 2 * x + 1)).status == "proved"
    assert derive.verify(sympy.exp(x) > x + 2).status == "refuted"
