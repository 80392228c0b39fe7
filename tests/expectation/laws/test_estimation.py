"""The method of moments, the information matrix and the bound, against the oracle's own route."""

import pytest

import derive

NORMAL, GAMMA = ["X_i ~ N(mu, sigma^2)"], ["X_i ~ Gamma(a, scale=b)"]
TIED = ["X_i ~ N(a, b)", "b = 2*a"]
BY_INDICATOR = ["X_i ~ density(ind(x < t)/t, x, 0, oo)", "t >= 1"]
WEIGHTED = [
    "X in R^(n x p); rank(X) = p; V in R^(n x n); V positive definite",
    "beta in R^p; y in R^n; y ~ N(X*beta, sigma^2*V)",
]


@pytest.mark.parametrize(
    ("claim", "assume", "status"),
    [
        ("MoM(theta) = 2*Xbar", ["X_i ~ Uniform(0, theta)"], "proved"),
        ("MoM(theta) = Xbar", ["X_i ~ Uniform(0, theta)"], "refuted"),
        ("MoM(theta)^2 = 3*sum(X_i^2)/n", ["X_i ~ Uniform(-theta, theta)"], "proved"),
        ("MoM(p) = Xbar/m", ["X_i ~ Binomial(m, p)"], "proved"),
        ("MSE(MoM(theta)) = theta^2/(3*n)", ["X_i ~ Uniform(0, theta)"], "proved"),
        ("MLE(theta) = max(X_i)", ["X_i ~ Uniform(0, theta)"], "proved"),
        ("Info(a, b) = n*[[trigamma(a), 1/b], [1/b, a/b^2]]", GAMMA, "proved"),
        ("CRLB(a*b) = Var(Xbar)", GAMMA, "proved"),
        ("CRLB(sigma^2) = sigma^4/n", NORMAL, "refuted"),
        ("MLE(beta) = inv(X'*inv(V)*X)*X'*inv(V)*y", WEIGHTED, "proved"),
        ("Info(beta) = X'*V*X/sigma^2", WEIGHTED, "refuted"),
        ("Info(a) = n/(2*a) + n/(2*a^2)", ["X_i ~ N(a, b)", "b := 2*a"], "proved"),
        ("Info(a) = n/(2*a)", TIED, "undecided"),
        ("CRLB(a) = 1/(n*trigamma(a))", [*GAMMA, "b = 1"], "undecided"),
    ],
)
def test_verdicts(claim, assume, status):
    assert derive.verify(claim, assume=assume).status == status


def test_a_kink_that_moves_is_no_jump():
    law = "X_i ~ density(3/16*exp(-(x - t)*(1/4 - ind(x < t))), x, -oo, oo)"
    assert derive.text(derive.expression("Info(t)", [law])) == "3*n/16"


def test_the_variance_of_the_linear_model():
    assert derive.text(derive.expression("MLE(sigma^2)", ["normal"], "linear")) == "RSS/n"


@pytest.mark.parametrize(
    ("formula", "assume", "why"),
    [
        ("MoM(k)", ["X_i ~ Weibull(k, scale=1)"], "no solution in closed form"),
        ("MoM(m, p)", ["X_i ~ Binomial(m, p)"], "whole number"),
        ("MoM(b)", ["Y_i ~ N(b*x_i, 1)"], "one law"),
        ("CRLB(theta)", ["X_i ~ Uniform(0, theta)"], "support"),
        ("CRLB(a)", ["X_i ~ N(a + b, 1)"], "singular"),
        ("MLE(sigma^2)", WEIGHTED, "may be known"),
        ("CRLB(a)", TIED, "ties a to b"),
        ("CRLB(a)", [*GAMMA, "b = 1"], "whether b is known"),
        ("Info(t)", BY_INDICATOR, "jump"),
        ("MLE(t)", BY_INDICATOR, "jump"),
        ("MoM(t)", ["X_i ~ N(t*exp(t), 1)"], "no solution in closed form"),
    ],
)
def test_refusals(formula, assume, why):
    with pytest.raises(derive.DeriveError, match=why):
        derive.expression(formula, assume)
