"""Claims as a reader first types them, whose verdicts were worked out by hand."""

import pytest

import derive
from derive.core.errors import DeriveError

CORRELATED = ["V in R^(n x n)", "V positive definite", "eps ~ N(0, sigma^2*V)"]
SAMPLE = ["X_i ~ N(mu, sigma^2)", "S := sqrt(sum((X_i - Xbar)^2)/(n - 1))"]
DEFINITE = ["A, B in R^(n x n)", "A, B positive definite"]


@pytest.mark.parametrize(
    ("claim", "assume", "status"),
    [
        ("Cov(b) = sigma^2*inv(X'*X)", CORRELATED, "refuted"),
        ("Cov(b) = sigma^2*inv(X'*X)*X'*V*X*inv(X'*X)", CORRELATED, "proved"),
        ("E(s^2) = sigma^2", ["eps in R^n", *CORRELATED], "refuted"),
        ("Cov(b) = sigma^2*inv(X'*X)", ["w_i > 0", "eps_i ~ N(0, sigma^2/w_i)"], "refuted"),
        ("H*H = H", ["H in R^(n x n)"], "refuted"),
        ("X'*e = 0", ["H in R^(n x n)", "X in R^(n x p)"], "proved"),
    ],
)
def test_a_declaration_changes_the_linear_model(claim, assume, status):
    assert derive.verify(claim, model="linear", assume=assume).status == status


@pytest.mark.parametrize(
    ("claim", "assume", "status"),
    [
        ("E(S) = sigma*sqrt(2/(n - 1))*Gamma(n/2)/Gamma((n - 1)/2)", SAMPLE, "proved"),
        ("P(X <= x) = Phi((x - mu)/tau)", ["X ~ N(mu, tau^2)"], "proved"),
        ("E(abs(X_i)) = sigma_i*sqrt(2/pi)", ["X_i ~ N(0, sigma_i^2)"], "proved"),
        ("E(abs(X - a)) = a*sqrt(2/pi)", ["X ~ N(a, a^2)"], "refuted"),
        ("E(abs(X)) = a*sqrt(2/pi)", ["X ~ N(0, a^2)", "a != 0"], "refuted"),
    ],
)
def test_the_root_of_a_variance_is_the_standard_deviation(claim, assume, status):
    assert derive.verify(claim, assume=assume).status == status


def test_what_a_claimed_law_needs_is_listed():
    verdict = derive.verify("c*X ~ Exponential(rate=lam/c)", assume=["X ~ Exponential(rate=lam)"])
    assert verdict.status == "proved"
    assert "lam/c > 0" in str(verdict)


def test_nothing_is_proved_of_an_inverse_that_cannot_exist():
    assert not derive.verify("inv(u*u')*u*u' = I", assume=["u in R^n", "n > 1"])
    wide = ["X in R^(n x p)", "n < p", "y in R^n", "y ~ N(0, I)"]
    assert not derive.verify("y'*X*inv(X'*X)*X'*y ~ chi2(p)", assume=wide)


def test_a_refuted_iff_can_be_shown():
    verdict = derive.verify("A >= B iff tr(A) >= tr(B)", assume=DEFINITE)
    assert "Right side      True" in str(verdict)
    assert "the left side is False and the right side True." in " ".join(str(verdict.derivation).split())


BIVARIATE = ["x in R^2", "x ~ N(0, [[1, rho], [rho, 1]])", "-1 < rho < 1"]


@pytest.mark.parametrize(
    ("claim", "assume", "status"),
    [
        ("E(x_2 | x_1) = rho*x_1", BIVARIATE, "proved"),
        ("independent(x_1 + x_2, x_1 - x_2)", BIVARIATE, "proved"),
        ("Var(x_2 | x_1) = 1 - rho", BIVARIATE, "refuted"),
        ("E((X - mu)^4) >= sigma^4", ["X ~ (mu, sigma^2)"], "proved"),
        ("Var(X) = pi*(1 - pi)", ["X ~ Bernoulli(pi)"], "proved"),
        ("E(X) > 1.5", ["X ~ Uniform(0, pi)"], "proved"),
        ("Var(X) = 1/(1 - phi^2)", ["-1 < phi < 1", "X ~ N(0, 1/(1 - phi^2))"], "proved"),
        ("1 - sin(x) >= 0", [], "proved"),
        ("sin(x) + cos(x) <= 1", [], "refuted"),
        ("X - t | X > t ~ Exponential(scale=lam)", ["X ~ Exponential(rate=lam)", "t > 0"], "refuted"),
        ("sum(x_i*y_i) <= sum(x_i^2)*sum(y_i^2)", ["x_i, y_i fixed"], "refuted"),
        ("rank(A^2) = rank(A)", ["A in R^(n x n)"], "refuted"),
        ("X | Y = y ~ N(y/2, 1/2)", ["X ~ N(0, 1)", "Y | X ~ N(X, 1)"], "proved"),
        ("X | Y = y ~ N(y, 1/2)", ["X ~ N(0, 1)", "Y | X ~ N(X, 1)"], "refuted"),
        ("X | X + Y = 4 ~ Binomial(4, 1/2)", ["X, Y ~ iid Poisson(a)"], "proved"),
        ("p <= n", ["Q in R^(n x p)", "Q'*Q = I"], "proved"),
        ("X*Y ~ N(0, 1)", ["X, Y ~ N(0, 1)", "independent(X, Y)"], "refuted"),
    ],
)
def test_common_claims_are_decided(claim, assume, status):
    assert derive.verify(claim, assume=assume).status == status


def test_the_rank_of_an_order_statistic_is_whole():
    uniform = ["X_i ~ Uniform(0, 1)"]
    with pytest.raises(DeriveError, match="k is not a real variable"):
        derive.optimize("X_(k)", "k", assume=uniform, target="0.4", at={"n": 5})
    with pytest.raises(DeriveError, match="whole"):
        derive.evaluate("E(X_(k))", {"n": 5, "k": "2.5"}, assume=uniform)


@pytest.mark.parametrize("claim", ["E(p | X = n + 1) = (n + 2)/(n + 2)", "p | X = 1/2 ~ Beta(3/2, n + 1/2)"])
def test_nothing_is_proved_given_a_value_that_cannot_occur(claim):
    with pytest.raises(DeriveError, match="cannot happen"):
        derive.verify(claim, assume=["p ~ Beta(1, 1)", "X | p ~ Binomial(n, p)"])


@pytest.mark.parametrize(
    ("prior", "law"),
    [
        ("N(0, 1)", "Poisson(U)"),
        ("Exponential(rate=1)", "Bernoulli(U)"),
        ("Uniform(0, 5)", "Binomial(U, 1/2)"),
    ],
)
def test_a_prior_must_keep_to_what_the_law_allows(prior, law):
    with pytest.raises(DeriveError, match="the law of X needs"):
        derive.verify("E(X) = E(U)", assume=[f"U ~ {prior}", f"X | U ~ {law}"])


def test_what_a_prior_needs_is_listed():
    verdict = derive.verify("E(X) = a/2", assume=["U ~ Uniform(0, a)", "X | U ~ Bernoulli(U)"])
    assert verdict.status == "proved"
    assert "a <= 1" in str(verdict)


def test_a_law_that_cannot_be_is_not_proved():
    assert not derive.verify("(n - 1)*X_1^2 ~ chi2(n - 1)", assume=["X_i ~ N(0, 1)", "n = 1"])


@pytest.mark.parametrize(
    ("claim", "model", "assume"),
    [
        ("Var(b_1) = sigma^2/S_XX", "simple", ["y_i ~ N(beta_0 + beta_1*x_i, tau^2)"]),
        ("Var(Ybar) = sigma^2/n", "location", ["eps_i random", "sigma real"]),
        ("E(s^2) = sigma^2", "linear", ["Y in R^n", "Y ~ N(X*beta, 2*I)"]),
    ],
)
def test_the_data_follow_their_errors_and_their_other_spelling(claim, model, assume):
    assert derive.verify(claim, model=model, assume=assume).status == "refuted"


def test_noise_has_a_mean_even_if_its_centre_has_none():
    setting = ["M ~ Cauchy(0, scale=1)", "X | M ~ N(M, 1)"]
    assert derive.verify("E(X - M) = 0", assume=setting).status == "proved"
    with pytest.raises(derive.UndefinedMoment):
        derive.expression("E(X + M)", assume=setting)


@pytest.mark.parametrize(
    "assume", [["n in R^(n x p)"], ["X in R^(n x p)", "p in R^n"], ["n in R^3", "X in R^(n x 2)"]]
)
def test_a_size_is_no_array(assume):
    with pytest.raises(derive.NotationError):
        derive.verify("1 = 1", assume=assume)


def test_a_member_of_a_sequence_has_a_sign_among_arrays():
    setting = ["u in R^(1 x 1)", "x_i fixed", "eps_i ~ N(0, 1)", "y_i := x_i + eps_i"]
    claim = "sqrt(sum((y_i - u)^2))^2 = sum((y_i - u)^2)"
    assert derive.verify(claim, assume=setting).status == "proved"
