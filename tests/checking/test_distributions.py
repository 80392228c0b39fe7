"""Claims of laws and of independence: true ones beside false neighbours, and laws against their cdfs."""

import numpy as np
import pytest
from scipy import stats

import derive
from derive.checking import distributions
from derive.core.nodes import Law
from derive.core.steps import Sentence, Step

SAMPLE = ["X_i ~ N(mu, sigma^2)", "sigma > 0", "n > 2", "S := sqrt(sum((X_i - Xbar)^2)/(n - 1))"]
GROUPS = [
    "Y_ij ~ N(mu, sigma^2), i = 1..k, j = 1..m",
    "sigma > 0",
    "k > 1",
    "m > 1",
    "M_i := sum(Y_ij, j)/m",
    "W := sum(sum((Y_ij - M_i)^2, j), i)",
    "B := m*sum((M_i - sum(M_i, i)/k)^2, i)",
]
ROOT = 6**0.5


@pytest.mark.parametrize(
    ("statistic", "law", "wrong", "edit", "simulated", "frozen"),
    [
        (
            "Xbar",
            "N(mu, sigma^2/n)",
            "N(mu, sigma^2)",
            "sigma^2 should be sigma^2/n",
            lambda x: x.mean(0),
            stats.norm(1, 2 / ROOT),
        ),
        (
            "(n - 1)*S^2/sigma^2",
            "chi2(n - 1)",
            "chi2(n)",
            "n should be n - 1",
            lambda x: 6 * x.var(0) / 4,
            stats.chi2(5),
        ),
        (
            "sum(X_i^2)/sigma^2",
            "chi2(n, n*mu^2/sigma^2)",
            "chi2(n)",
            "chi2(n) should be chi2(n, n*mu^2/sigma^2)",
            lambda x: (x**2).sum(0) / 4,
            stats.ncx2(6, 1.5),
        ),
        (
            "sqrt(n)*(Xbar - mu)/S",
            "t(n - 1)",
            "t(n)",
            "n should be n - 1",
            lambda x: ROOT * (x.mean(0) - 1) / x.std(0, ddof=1),
            stats.t(5),
        ),
        (
            "n*Xbar^2/S^2",
            "F(1, n - 1, n*mu^2/sigma^2)",
            "F(1, n - 1, mu^2/sigma^2)",
            "mu^2/sigma^2 should be n*mu^2/sigma^2",
            lambda x: 6 * x.mean(0) ** 2 / x.var(0, ddof=1),
            stats.ncf(1, 5, 1.5),
        ),
    ],
)
def test_a_law_is_proved_and_its_neighbour_mended(statistic, law, wrong, edit, simulated, frozen):
    assert derive.verify(f"{statistic} ~ {law}", assume=SAMPLE)
    verdict = derive.verify(f"{statistic} ~ {wrong}", assume=SAMPLE)
    assert (verdict.status, verdict.edit) == ("refuted", edit)
    draws = np.random.default_rng(0).normal(1, 2, (6, 20_000))
    assert stats.kstest(simulated(draws), frozen.cdf).pvalue > 0.01


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        ("S^2 ~ Gamma((n - 1)/2, scale=2*sigma^2/(n - 1))", SAMPLE),
        ("X_1 | Xbar ~ N(Xbar, sigma^2*(1 - 1/n))", SAMPLE),
        ("independent(Xbar, S)", SAMPLE),
        ("independent(Xbar, X_(n) - X_(1))", SAMPLE),
        ("(B/(k - 1))/(W/(k*(m - 1))) ~ F(k - 1, k*(m - 1))", GROUPS),
        ("B/(B + W) ~ Beta((k - 1)/2, k*(m - 1)/2)", GROUPS),
        ("independent(X_1^2, X_2 + X_3)", ["X_i ~ Poisson(lam)"]),
        ("U/sqrt(Q/k) ~ t(k, m)", ["U ~ N(m, 1)", "Q ~ chi2(k)", "independent(U, Q)"]),
    ],
)
def test_a_true_claim_is_proved(claim, assume):
    assert derive.verify(claim, assume=assume)


@pytest.mark.parametrize(
    ("claim", "assume", "implied", "edit"),
    [
        ("(Xbar - mu)/S ~ t(n - 1)", SAMPLE, "P(", "write sqrt(n)*(Xbar - mu)/S ~ t(n - 1)"),
        ("Xbar ~ N(mu, sigma^2/n)", ["X_i ~ (mu, sigma^2)"], "E(Xbar^3)", 'assume "normal"'),
        ("independent(Xbar, X_1 - Xbar)", ["X_i ~ (mu, sigma^2)", "n > 1"], "Cov(", 'assume "normal"'),
        ("X + Y ~ N(0, 2)", ["X ~ N(0, 1)", "Y ~ N(0, 1)"], "Var(", 'assume "independent(X, Y)"'),
        ("independent(X, X^2)", ["X ~ N(0, 1)"], "Cov(X^2, X^2)", None),
    ],
)
def test_a_refutation_names_what_differs(claim, assume, implied, edit):
    verdict = derive.verify(claim, assume=assume)
    assert (verdict.status, verdict.edit) == ("refuted", edit)
    assert f"it implies that {implied}" in verdict.evidence


def test_a_wrong_law_from_an_engine_is_not_proved(monkeypatch):
    monkeypatch.setattr(
        distributions, "law_of", lambda x, scope: [Step(Sentence(""), x, Law("chi2", 2), "~")]
    )
    assert not derive.verify("X^2 ~ chi2(2)", assume=["X ~ N(0, 1)"])
