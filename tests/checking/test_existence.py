"""Nothing is proved of a value that does not exist at some admitted parameters."""

import pytest

import derive
from tests.checking.outcomes import outcome

VECTOR = ["x in R^n", "V in R^(n x n)", "x ~ N(0, V)"]
SAMPLE = ["X_i ~ N(mu, sigma^2)"]


@pytest.mark.parametrize(
    ("denominator", "setting", "enough"),
    [
        ("x'*x", VECTOR, "V positive definite"),
        ("c'*x", [*VECTOR, "c in R^n"], "c'*V*c > 0"),
        ("a*X + b", ["X ~ N(0, 1)", "a, b real"], "a > 0"),
        ("exp(t*X) - 1", ["X ~ N(0, 1)", "t real"], "t > 0"),
        ("X_1 - Xbar", SAMPLE, "n > 1"),
        ("X_(n) - X_(1)", SAMPLE, "n > 1"),
        ("X_i - X_j", SAMPLE, "i != j"),
    ],
)
def test_a_random_denominator_may_be_zero_throughout(denominator, setting, enough):
    claim = f"E(({denominator})/({denominator})) = 1"
    assert outcome(claim, None, setting) == "undecided"
    assert outcome(claim, None, [*setting, enough]) == "proved"


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        ("MLE(sigma^2) = 0", [*SAMPLE, "n = 1"]),
        ("MLE(mu) = X_1", [*SAMPLE, "n = 1"]),
        ("MLE(sigma) = 0", ["X ~ N(mu, sigma^2)"]),
        ("MLE(mu) = max(Xbar, 0)", [*SAMPLE, "mu > 0", "sigma fixed"]),
        ("MLE(theta) = max(X_(n), 1)", ["X_i ~ Uniform(0, theta)", "theta > 1"]),
        ("MLE(b) = MLE(a)", ["X_i ~ Uniform(a, b)", "n = 1"]),
        ("MLE(lam) = 0", ["X ~ Poisson(lam)", "X = 0"]),
        ("MLE(m) = X", ["X ~ Pareto(a, minimum=m)"]),
        ("argmin(a^2*x^2, x) = 0", []),
        ("argmin((x - 1/2)^2, x) = 1/2", ["x integer"]),
        ("argmin(sqrt(x)^2 + x^2, x) = -1/2", []),
        ("limit(sqrt(x)^2, x, -1) = -1", []),
        ("Integral(E(X), (p, 0, 2)) = 2", ["X ~ Bernoulli(p)"]),
        ("limit(E(X), lam, -1) = -1", ["X ~ Poisson(lam)"]),
        ("Gamma(x)/Gamma(x) = 1", ["x = -1"]),
        ("0*diff(sqrt(x), x) = 0", ["x = 0"]),
        ("E(X*Y) = 0", ["X ~ Cauchy(0, scale=1)", "Y ~ N(0, 1)", "independent(X, Y)"]),
        ("E(X | X + Y = k) = k/2", ["X, Y ~ iid Poisson(1)", "k = 1/2"]),
        ("P(X >= k*E(X)) <= 1/k", ["X random", "X >= 0", "k > 0"]),
        ("P(abs(X - mu) >= k*sqrt(v)) <= 1/k^2", ["X ~ (mu, v)", "k > 0"]),
    ],
)
def test_it_is_not_proved(claim, assume):
    assert outcome(claim, None, assume) != "proved"


@pytest.mark.parametrize(
    ("claim", "condition"),
    [("Var(Y) = 4*v", "Y = 2*X"), ("E(T) >= 0", "T > 0"), ("a >= 0", "X > 0")],
)
def test_a_condition_on_open_laws_holds_for_every_outcome(claim, condition):
    assert outcome(claim, None, ["X ~ (a, v)", "Y ~ (b, w)", "T := X - Y", condition]) != "refuted"


def test_other_entry_points_find_no_maximum_either():
    with pytest.raises(derive.UndefinedMoment, match="no maximum"):
        derive.expression("MLE(sigma^2)", assume=[*SAMPLE, "n = 1"])


@pytest.mark.parametrize(
    ("claim", "assume", "listed"),
    [
        ("MLE(lam) = Xbar", ["X_i ~ Poisson(lam)"], "Xbar != 0"),
        ("E(det(x*x')/det(x*x')) = 1", VECTOR, "det(x*x') != 0"),
        ("Corr(a*X, X)^2 = 1", ["X ~ N(0, 1)", "a real"], "Var(a*X) != 0"),
        ("P(abs(X - mu) >= k*sigma) <= 1/k^2", ["X ~ (mu, sigma^2)", "k > 0"], "sigma > 0"),
    ],
)
def test_what_is_taken_to_exist_is_listed(claim, assume, listed):
    verdict = derive.verify(claim, assume=assume)
    assert verdict.status == "proved"
    assert listed in verdict.as_dict()["conditions"]


def test_an_edit_that_has_no_value_is_passed_over():
    hierarchy = ["theta ~ Beta(a, b)", "X | theta ~ Binomial(n, theta)"]
    assert "Refuted" in derive.verify("E(X) = P(log(theta) > b)", assume=hierarchy).text()


@pytest.mark.parametrize(
    ("claim", "assume", "status"),
    [
        ("X^2 > 0", ["X ~ N(mu, 1)"], "undecided"),
        ("sign(X)^2 >= 1", ["X ~ N(mu, 1)"], "undecided"),
        ("X*(1 - X) < 1/4", ["X ~ Uniform(0, 1)"], "undecided"),
        ("P(X^2 > 0) = 1", ["X ~ N(mu, 1)"], "proved"),
        ("max(X, 0) > 0", ["X ~ N(mu, 1)"], "refuted"),
        ("a^2*X^2 > 0", ["X ~ N(mu, 1)", "a real"], "refuted"),
        ("X^2 > 0", ["X ~ N(mu, 1)", "X <= 0", "X >= 0"], "refuted"),
        ("X^2 > 0", ["X ~ Poisson(lam)"], "refuted"),
        ("(X_1 - Xbar)^2 > 0", ["X_i ~ N(0, 1)"], "refuted"),
    ],
)
def test_a_failure_of_probability_0_refutes_nothing(claim, assume, status):
    verdict = derive.verify(claim, assume=assume)
    assert verdict.status == status
    assert (status == "undecided") == ("claim P(" in verdict.evidence)
