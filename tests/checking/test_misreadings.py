"""No verdict rests on a guess about a name, on a value that does not exist, or on a faulty engine."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
import sympy

import derive
from derive.core.nodes import Expectation
from derive.expectation import working
from tests.checking.outcomes import outcome

REFERENCE = Path(__file__).parents[1] / "reference"
WRONG = json.loads((REFERENCE / "wrong_verdicts.json").read_text("utf-8"))
CLAIMS = json.loads((REFERENCE / "claims.json").read_text("utf-8"))


@pytest.mark.parametrize("row", WRONG, ids=lambda row: row["claim"])
def test_no_wrong_verdict(row):
    assert outcome(row["claim"], row["model"], row["assume"]) != row["never"]


@pytest.mark.parametrize(
    ("claim", "model", "remedy"),
    [
        ("inv(X'*W*X)*X'*W*y = b", "linear", '"W in R^(n x n)"'),
        ("R'*R = I", "linear", '"R in R^(q x p)"'),
        (r"\mathbf{a} + 1 = 1 + \mathbf{a}", None, '"a in R^p"'),
        ("𝐚 + 1 = 1 + 𝐚", None, '"a in R^p"'),
        ("A*B = B*A", None, '"A, B real"'),
        ("E(U*Z) = U*Delta", None, '"U random"'),
        ("E(Ybar) = mu", "location", '"mu := theta"'),
        ("E(Ybar - mu) = 0", "location", '"mu := theta"'),
        ("sum((Y_i - m)^2) = RSS", "location", '"m := Ybar"'),
        ("Var(b_1) = sigma^2/SSx", "simple", '"SSx := S_XX"'),
        ("E(Z^2) = 1 + delta^2", None, '"delta := Delta"'),
        ("abs(r) <= 1", "simple", '"r real"'),
        ("E(s^2) = sigma^2", None, "location or simple or linear"),
        ("Var(Xbar) = sigma^2/n", None, '"X_i ~ (mu, sigma^2)"'),
        ("Var(Xbar) = sigma^2/n", "simple", '"X_i ~ (mu, sigma^2)"'),
        ("b_1 = s_xy/s_xx", "simple", '"s_xy := ..."'),
        ("E(w(Z + 1)) = w(Delta + 1)", None, "may be a function"),
        ("b(k) = inv(X'*X + k*I)*X'*y", "linear", "may be a function"),
        ("x^{(2)} = x*x", None, "label"),
        ("E(exp(i*t*Z)) = exp(i*t*Delta - t^2/2)", None, "imaginary"),
        (r"\frac{dy}{dx} = \frac{y}{x}", None, "may depend on x"),
        (r"2\frac{1}{2} = 1", None, "+ or *"),
        (r"\mathcal{L} - L = 0", None, "two forms"),
        ("n!=n*(n - 1)!", None, "factorial"),
        (r"Z \sim U\{1, 6\}", None, "DiscreteUniform"),
        ("ϑ = θ", None, "two forms"),
        (r"\sum_{i \neq j} H_{ij}^2 = H_{jj}(1 - H_{jj})", "linear", "write its index"),
        (r"\sum_{j \neq i} Y_i Y_j = n^2 \bar Y^2 - \sum Y_i^2", "location", "write its index"),
        ("H/(I + H) = H/2", "linear", "either side"),
        ("pnorm(1.96) > 0", None, "Phi(x)"),
        ("chi2_cdf(1, 3) > 0", None, "ncx2_cdf(x, df, 0)"),
    ],
)
def test_a_refusal_shows_the_remedy(claim, model, remedy):
    with pytest.raises(derive.NotationError, match=re.escape(remedy)):
        derive.verify(claim, model)


@pytest.mark.parametrize(
    ("claim", "model", "assume", "status"),
    [
        ("c(1 + k) = c + c*k", None, [], "proved"),
        ("(a + b)^2 = a^2 + b^2", None, [], "refuted"),
        ("x^2 - 2*x + 1 > 0", None, [], "refuted"),
        ("Phi(x) > 1/2", None, [], "refuted"),
        ("N*(N + 1) = N^2 + N", None, [], "proved"),
        ("A*B = B*A", None, ["A, B real"], "proved"),
        ("r^2 <= 1", "simple", ["r real"], "refuted"),
        ("E(Ybar) = mu", "location", ["mu := theta"], "proved"),
        ("E(K*Z) = K*Delta", None, ["K real"], "proved"),
        ("b_1 = s_xy/s_xx", "simple", ["s_xy := S_XY/(n - 1)", "s_xx := S_XX/(n - 1)"], "proved"),
        ("E(sqrt(a)^2*Z) = a*Delta", None, [], "undecided"),
        ("E(sqrt(u)^2*Z) = u*Delta", None, ["u > 0"], "proved"),
        ("ind(Z > 0) = ind(Z >= 0)", None, [], "proved"),
        ("ind(Z > 0) = ind(Z >= 1)", None, [], "refuted"),
        ("ind(X > 0) = ind(X >= 0)", None, ["X ~ Poisson(lam)"], "refuted"),
        ("ind(X > Y) = ind(X >= Y)", None, ["X, Y ~ iid N(0, 1)"], "undecided"),
        ("sum((-1)^i*(x_i + c)) = sum((-1)^i*x_i) + c*sum((-1)^i)", None, ["x_i fixed"], "proved"),
        ("E(Z/Z) = 1", None, [], "proved"),
        ("E(sqrt(Z)^2*ind(Z > 0)) = E(max(Z, 0))", None, [], "proved"),
        ("E(sqrt(Z)^2 | Z > 0) = E(Z | Z > 0)", None, [], "proved"),
        ("E(T^2) = Delta", None, ["T := sqrt(Z)"], "refused"),
        ("E(sign(Z)/sign(Z)) = 1", None, [], "proved"),
        ("E(max(Z, 0)/max(Z, 0)) = 1", None, [], "refused"),
        ("E(Ybar/Ybar) = 1", "location", [], "undecided"),
        ("E(Piecewise((1, Z > 1), (1, Z < 0))) = 1", None, [], "refused"),
        ("Piecewise((sqrt(x)^2, x > 0), (x, True)) = x", None, [], "proved"),
        ("Piecewise((sqrt(x)^2, x > -1), (x, True)) = x", None, [], "undecided"),
        ("Integral(sqrt(u)^2*phi(u), (u, -1, 1)) = 0", None, [], "undecided"),
        ("Var(s^2) > 0", "location", ["mu_3 = 5", "mu_4 = 3", "sigma = 1"], "refused"),
    ],
)
def test_what_a_name_or_a_part_allows(claim, model, assume, status):
    assert outcome(claim, model, assume) == status


@pytest.mark.parametrize(
    ("claim", "more", "remedy"),
    [
        ("(Xbar - mu)/(s/sqrt(n)) ~ t(n - 1)", [], '"s^2 := ..."'),
        ("Cov(Xbar, s^2) = 0", [], '"s^2 := ..."'),
        ("Var(Xbar + eps) = sigma^2/n", [], '"eps random"'),
        ("(Xbar - mu_0)/(sigma/sqrt(n)) ~ N(0, 1)", [], '"mu_0 := ..."'),
        ("P(abs(Xbar - mu) <= z*sigma/sqrt(n)) = 0.95", [], '"z real"'),
        ("Cov(s_1^2, Xbar) = 0", [], '"s_1^2 := ..."'),
        ("E(Xbar | x) = mu", [], '"| X = x"'),
        ("1 - Phi(z) = 0.025", [], '"z real"'),
        ("Sum(Xbar, (n, 1, 3)) = 3*Xbar", [], "another letter"),
        ("Integral(Xbar, (X_1, 0, 1)) = Xbar", [], "another letter"),
        ("h(u) = u/2", ["h(x) := Integral(x*u, (u, 0, 1))"], "another letter"),
        ("f(X_i) = n*Xbar*X_i", ["f(t) := sum(X_i*t)"], "another letter"),
    ],
)
def test_a_name_beside_a_sample_may_have_a_second_meaning(claim, more, remedy):
    with pytest.raises(derive.NotationError, match=re.escape(remedy)):
        derive.verify(claim, assume=["X_i ~ N(mu, sigma^2)", *more])


@pytest.mark.parametrize(
    ("claim", "model", "assume", "name"),
    [
        ("E((X - m)^2) = Var(X)", None, ["X random"], "m"),
        ("Var(X/sigma) = 1", None, ["X random"], "sigma"),
        ("E((X - n*p)^2/(n*p*q)) = 1", None, ["X ~ Binomial(n, p)"], "q"),
        ("E(RSS/(n - k)) = sigma^2", "linear", [], "k"),
        ("E(sum((Y_i - b*x_i)^2)) = n - 1", None, ["Y_i ~ (beta*x_i, 1)"], "b"),
    ],
)
def test_an_averaged_name_may_stand_for_a_result(claim, model, assume, name):
    assert outcome(claim, model, assume) == "refused"
    assert outcome(claim, model, [*assume, f"{name} real"]) == "refuted"


@pytest.mark.parametrize(
    "claim",
    ["E(exp(s*X_1)) = exp(s*mu + s^2*sigma^2/2)", "Sum(Var(Xbar), (n, 1, 2)) = 3*sigma^2/2"],
)
def test_or_only_one(claim):
    assert outcome(claim, None, "X_i ~ N(mu, sigma^2)") == "proved"


def test_a_denominator_in_a_sum_is_listed():
    assert "X_i != 0" in derive.verify("sum(X_i/X_i) = n", "simple").text()


def test_a_name_that_cancels_is_listed():
    assert [str(name) for name in derive.verify("w*Z/w = Z").parameters] == ["w"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: derive.risk("S^2", model="location"),
        lambda: derive.risk("Ybar/S", model="location"),
        lambda: derive.risk("sqrt(Z)^2"),
        lambda: derive.risk("Ybar", model="location", target="mu"),
        lambda: derive.evaluate("sqrt(x)^2", {"x": -1}),
        lambda: derive.evaluate("E((X_1 - Xbar)/(X_1 - Xbar))", {"n": 1}, assume="X_i ~ N(0, 1)"),
        lambda: derive.expression("Var(X)", assume=["X random", "E(X) = 2", "E(X^2) = 1"]),
        lambda: derive.evaluate(
            "Var(X + Y)", {"r": -2}, assume=["X ~ (0, 1)", "Y ~ (0, 1)", "Cov(X, Y) = r"]
        ),
        lambda: derive.risk("Xbar", ["X_i random", "Var(X_i) = -1", "independent(X)"], target=0),
        lambda: derive.risk("lasso/lasso"),
        lambda: derive.expression("P(log(Z) < 0)"),
        lambda: derive.evaluate("E(sqrt(Z)^2)", {"Delta": 1}),
        lambda: derive.evaluate(derive.risk("s^2", model="location"), {"n": 10, "sigma": 2, "mu_4": 3}),
    ],
)
def test_other_entry_points_refuse_too(call):
    with pytest.raises(derive.DeriveError):
        call()


def test_sympy_input_keeps_the_same_rules():
    Ybar, mu, U, Z, Delta, x, X, b, yhat = sympy.symbols("Ybar mu U Z Delta x X b yhat")
    A, B = sympy.symbols("A B", commutative=False)
    assert outcome(sympy.Eq(Expectation(Ybar), mu), "location") == "refused"
    assert outcome(sympy.Eq(Expectation(U * Z), U * Delta)) == "refused"
    assert outcome(sympy.Eq(Expectation(U * Z), U * Delta), None, "U real") == "proved"
    assert outcome(sympy.Eq(sympy.log(x**2), 2 * sympy.log(x))) == "undecided"
    assert outcome(sympy.Eq(A * B, B * A)) == "refused"
    assert outcome(sympy.Eq(X * b, yhat), "linear") == "refused"
    assert derive.evaluate(derive.risk("U*Z", "U > 0").mse, {"U": 1, "Delta": 3}) == 1


def test_a_verdict_is_true_only_if_proved():
    claims = ("E(Z) = Delta", "E(Z) = 2*Delta", "log(x^2) = 2*log(x)")
    assert [bool(derive.verify(claim)) for claim in claims] == [True, False, False]


WITH_A_PARAMETER = [row for row in CLAIMS if any(re.fullmatch(r"(k|lam|q|F) > 0", x) for x in row["assume"])]


@pytest.mark.parametrize("seed", range(len(WITH_A_PARAMETER)))
def test_renaming_a_parameter_keeps_the_verdict(seed):
    row = WITH_A_PARAMETER[seed]
    old = row["assume"][0].split()[0]
    new = random.Random(seed).choice(["u", "w", "tau", "K", "rate", "z", "m_0", "omega"])
    claim, *assume = (re.sub(rf"\b{old}\b", new, text) for text in (row["claim"], *row["assume"]))
    assert outcome(claim, row["model"], assume) == row["verdict"]


@pytest.fixture
def sabotaged(monkeypatch):
    """Every operator comes out too large by 1."""
    honest = working.operator_steps

    def too_large(operator, scope):
        *steps, last = honest(operator, scope)
        return (*steps, replace(last, right=last.right + 1))

    with monkeypatch.context() as patch:
        patch.setattr(working, "operator_steps", too_large)
        yield
    honest.cache_clear()


@pytest.mark.parametrize(
    ("claim", "model"),
    [
        ("E(Z^2) = Delta^2 + 2", "normal"),
        ("E(Z^2) >= Delta^2 + 2", "normal"),
        ("P(Z > c) = 1 + Phi(Delta - c)", "normal"),
        ("E(norm(Z)^2) = p + Delta^2 + 1", "means"),
        ("E(s^2) = sigma^2 + 1", "location"),
        ("E(b_1) = beta_1 + 1", "simple"),
        ("E(RSS) = (n - p)*sigma^2 + 1", "linear"),
    ],
)
def test_a_sabotaged_engine_proves_nothing(sabotaged, claim, model):
    verdict = derive.verify(claim, model)
    assert verdict.status == "undecided"
    assert "disagree" in verdict.evidence
