"""What the linear model proves, what it does not, and how it writes its results."""

import json
from pathlib import Path

import pytest

import derive

REFERENCE = json.loads((Path(__file__).parents[2] / "reference" / "claims.json").read_text())
RIDGE = "inv(X'*X + k*I)*X'*y"


def status(line):
    claim, *assume = line.replace("RIDGE", RIDGE).split("; ")
    return derive.verify(claim, model="linear", assume=assume).status


@pytest.mark.parametrize("row", [x for x in REFERENCE if x["model"] == "linear"], ids=lambda x: x["claim"])
def test_reference_claims(row):
    assert derive.verify(row["claim"], model="linear", assume=row["assume"]).status == row["verdict"]


@pytest.mark.parametrize(
    "line",
    [
        "y'*y = yhat'*yhat + e'*e",
        "yhat'*yhat/(y'*y) = 1 - RSS/(y'*y)",
        "(e'*e)*e = RSS*e",
        "s = norm(e)/sqrt(n - p)",
        "tr(I - H) = n - p",
        "tr(Cov(eps)) = n*sigma^2",
        "sum(H_ii) = p",
        "sum(H_ij^2, j) = H_ii",
        "tr(inv(X'*X + k*I)*(X'*X + k*I)) = p; k > 0",
        "X'*inv(X*X' + k*I)*y = RIDGE; k > 0",
        "inv(I + k*inv(X'*X))*b = RIDGE; k > 0",
        "inv(X'*X + k*I) - inv(X'*X + c*I) = (c - k)*inv(X'*X + k*I)*inv(X'*X + c*I); k > 0; c > 0",
        "Var(e_i) = sigma^2*(1 - H_ii)",
        "Var(e_i/sqrt(1 - H_ii)) = sigma^2; H_ii < 1",
        "Cov(e_1, e_2) = -sigma^2*H_12",
        "Cov(yhat, e) = 0",
        "sum(Cov(y_i, yhat_i)) = p*sigma^2",
        "E(y'*y) = n*sigma^2 + beta'*X'*X*beta",
        "E(b'*b) = beta'*beta + sigma^2*tr(inv(X'*X))",
        "E(b*b') = beta*beta' + sigma^2*inv(X'*X)",
        "E(norm(X*(b - beta))^2) = p*sigma^2",
        "Var(eps'*H*eps) = 2*p*sigma^4 + (mu_4 - 3*sigma^4)*sum(H_ii^2)",
        "E(s) = sigma*sqrt(2/(n - p))*Gamma((n - p + 1)/2)/Gamma((n - p)/2); normal",
        "E(1/RSS) = 1/(sigma^2*(n - p - 2)); normal; n > p + 2",
        "E(e*e'/RSS) = (I - H)/(n - p); normal",
        "argmin(norm(y - X*t)^2 + k*t'*t, t) = RIDGE; k > 0",
        "argmin(norm(y - X*t)^2 + k*norm(t - d*b)^2, t) = inv(X'*X + k*I)*(X'*y + k*d*b); k > 0",
        "argmin(norm(y - X*t), t) = b",
        "argmin(norm(y - X*t - u)^2 + k*u'*u, t, u) = (b, e/(1 + k)); k > 0",
        "argmin(n*log(2*pi*v)/2 + (y - X*t)'*(y - X*t)/(2*v), t, v) = (b, RSS/n)",
        "argmin(-(2*pi*v)^(-n/2)*exp(-norm(y - X*t)^2/(2*v)), t, v) = (b, RSS/n)",
        "argmin(n*log(sigma) + norm(y - X*beta)^2/(2*sigma^2), beta, sigma) = (b, sqrt(RSS/n))",
        "argmin(eps'*eps, beta) = b",
        "argmin(sum(e_i^2), b) = inv(X'*X)*X'*y",
        "argmin(MSE(c*RSS, sigma^2), c) = 1/(n - p + 2); normal",
        "e'*e >= 0",
        "norm(RIDGE) <= norm(b); k > 0",
        "eps'*eps >= RSS",
        "0 <= H_ii <= 1",
        "H_ij^2 <= H_ii",
        "sum(H_ii^2) <= p",
        "Var(e_i) <= sigma^2",
        "E(b'*b) > beta'*beta",
        "tr(Cov(RIDGE)) < tr(Cov(b)); k > 0",
        "tr(X*inv(X'*X + k*I)*X') < p; k > 0",
        "norm(y - X*RIDGE)^2 >= RSS; k > 0",
    ],
)
def test_facts(line):
    assert status(line) == "proved"


@pytest.mark.parametrize(
    "line", ["E(s) = sigma; normal", "e'*e > 0", "H_ii < 1", "MSE(RIDGE) < MSE(b); k > 0"]
)
def test_plausible_slips_are_refuted(line):
    assert status(line) == "refuted"


@pytest.mark.parametrize(
    ("claim", "needed"),
    [
        ("sum(y_i) = sum(yhat_i)", "intercept"),
        ("sum(H_ij, j) = 1", "intercept"),
        ("H_ii >= 1/n", "intercept"),
        ("sum((y_i - sum(y_j, j)/n)^2) = sum((yhat_i - sum(y_j, j)/n)^2) + RSS", "intercept"),
        ("Cov(b, s^2) = 0", "normal"),
        ("Cov(b, s^2) = 0", "mu_3 = 0"),
        ("Var(s^2) = 2*sigma^4/(n - p)", "normal"),
        ("Var(s^2) = 2*sigma^4/(n - p)", "mu_4 = 3*sigma^4"),
        ("Var(s^2) = 2*sigma^4/(n - p) + (mu_4 - 3*sigma^4)/n", "H_ii = p/n"),
        ("Cov(e_i, e_j) = -sigma^2*H_ij", "i != j"),
        ("Cov(e_i, e_j) = sigma^2*(1 - H_ii)", "i = j"),
        ("H = X*X'", "X'*X = I"),
        ("E(y'*H*y) = p*sigma^2", "beta = 0"),
    ],
)
def test_a_fact_is_proved_only_with_what_it_needs(claim, needed):
    assert (status(f"{claim}; {needed}"), status(claim)) == ("proved", "refuted")


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("Cov(b)", "sigma^2*inv(X'*X)"),
        ("Cov(e)", "sigma^2*(I - H)"),
        ("Cov(eps, sum(eps_i))", "sigma^2*ones(n)"),
        ("Cov(eps)", "sigma^2*I_n"),
        ("Var(e_i)", "sigma^2*(1 - H_ii)"),
        ("Var(s^2)", "2*sigma^4/(n - p) + (mu_4 - 3*sigma^4)*sum((1 - H_ii)^2)/(n - p)^2"),
        ("E(sum((e_i/(1 - H_ii))^2))", "sigma^2*sum(1/(1 - H_ii))"),
        (f"Bias({RIDGE})", "-k*inv(X'*X + k*I)*beta"),
        ("Bias(RSS/n)", "-p*sigma^2/n"),
        ("MSE(yhat)", "p*sigma^2"),
        ("argmin(norm(y - X*t)^2, t)", "inv(X'*X)*X'*y"),
    ],
)
def test_results_are_in_the_textbook_names(formula, result):
    assert derive.text(derive.expression(formula, model="linear")) == result


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("E(X*y)", "X is n×p but y is n×1"),
        ("E(X + y)", "X is n×p but y is n×1"),
        ("E(H + 1)", "H is n×n"),
        ("E(inv(X))", "needs a square matrix"),
        ("E(tr(X))", "X is n×p"),
        ("E(tr(I))", "size of I"),
        ("E(exp(H))", "a scalar is needed"),
        ("Var(b')", "b' is 1×p"),
        ("MSE(b, sigma)", "do not conform"),
        ("MSE(e_i)", "what e_i estimates"),
        ("E(inv(I - H))", "singular"),
        ("E(inv(I + b*b'))", "out of reach"),
        ("E(inv(X'*X + I/RSS))", "only if RSS != 0"),
        ("E(sum(i*e_i))", "is outside"),
        ("E(s)", 'assume "normal"'),
        ("argmin(norm(y - X*t)^2 + k*t'*t, t)", "X'\\*X \\+ k\\*I positive definite"),
        ("argmin(norm(y - X*t)^2 + norm(t), t)", "not quadratic in t"),
        ("argmin(norm(y - c*yhat)^2, c)", "y'\\*yhat > 0"),
        ("E((y'*y)^5)", "past the limit"),
        ("E((y'*y)^30)", "past the limit"),
    ],
)
def test_refusals_name_the_part(formula, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.expression(formula, model="linear")


def test_sides_must_conform_even_if_both_vanish():
    with pytest.raises(derive.DeriveError, match="do not conform"):
        status("E(e) = E(b - beta)")


def test_powers_of_s_agree_with_quadrature():
    assert derive.risk("c*s", model="linear").check(points=1)


def test_a_negative_power_of_s_needs_enough_observations():
    with pytest.raises(derive.UndefinedMoment):
        derive.expression("E(e/s^4)", model="linear", assume=["normal", "n = p + 2"])


@pytest.mark.parametrize(
    ("estimator", "target", "assume", "mse"),
    [
        ("b", None, [], "sigma^2*tr(inv(X'*X))"),
        ("c*b", None, [], "c^2*sigma^2*tr(inv(X'*X)) + (1 - c)^2*beta'*beta"),
        (RIDGE, None, ["k > 0", "X'*X = I"], "(p*sigma^2 + k^2*beta'*beta)/(1 + k)^2"),
        ("c*RSS", "sigma^2", ["normal"], "sigma^4*(2*c^2*(n - p) + (c*(n - p) - 1)^2)"),
    ],
)
def test_risks(estimator, target, assume, mse):
    risk = derive.risk(estimator, model="linear", target=target, assume=assume)
    assert status("; ".join([f"{derive.text(risk.mse)} = {mse}", *assume])) == "proved"


def test_a_parameter_is_not_taken_for_a_matrix():
    with pytest.raises(derive.DeriveError, match=r"A may be an array"):
        status("E(eps'*A*eps) = sigma^2*tr(A)")
