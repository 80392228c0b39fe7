"""Declarations, as plain text, Unicode and LaTeX, and what is refused."""

import pickle
from dataclasses import replace

import pytest

import derive
from derive import AssumptionError, LimitExceeded, NotationError
from derive.notation import parse
from derive.setting.choosing import setting_of
from derive.setting.models import MODELS
from derive.setting.scopes import declared_scope


def meaning(*assume, model=None):
    """All that the declarations say, without their spelling."""
    scope = declared_scope(model, assume)
    return replace(scope.setting, declarations=(), typed=()), set(scope.conditions)


SPELLINGS = [
    [
        ["X_i ~ N(mu, sigma^2)"],
        ["X_i ~ iid N(mu, sigma^2)"],
        ["X_i ~ N(mu, sigma^2) iid"],
        ["X_i ~ i.i.d. Normal(mu, sigma^2), i = 1..n"],
        ["X_i ~ N(mean=mu, variance=sigma^2)"],
        ["Xᵢ ∼ N(μ, σ²)"],
        ["X_1, ..., X_n ~ iid N(mu, sigma^2)"],
        [r"X_i \sim \mathcal{N}(\mu, \sigma^2)"],
        [r"$X_i ~ N(\mu, \sigma^2)$."],
        [r"X_i \overset{\text{iid}}{\sim} N\left(\mu, \sigma^2\right), \quad i = 1, \ldots, n"],
        [r"X_1, \dots, X_n \stackrel{iid}{\sim} N(\mu, \sigma^2)"],
        [r"X_i \sim N(\mu, \sigma^2) \quad \text{for } i = 1, 2, \dots, n"],
        [r"X_i \sim N(\mu, \sigma^2), \; i \in \{1, \dots, n\}"],
    ],
    [
        ["Y_ij ~ (mu_i, sigma^2), i = 1..k, j = 1..n_i"],
        [r"Y_{ij} \sim (\mu_i, \sigma^2), \; i = 1,\ldots,k, \; j = 1,\ldots,n_i"],
        ["Y_{i,j} ~ (mu_i, sigma^2); i = 1...k; j = 1...n_i"],
    ],
    [
        ["X in R^(n x p)", "c in R^p"],
        ["X ∈ ℝ^(n×p)", "c ∈ ℝᵖ"],
        ["X ∈ ℝⁿˣᵖ", "c ∈ ℝᵖ"],
        [r"\mathbf{X} \in \mathbb{R}^{n \times p}", r"c \in \mathbb{R}^p"],
        [r"X ∈ \mathbb{R}^{n \times p}, c \in \mathbb{R}^{p \times 1}"],
    ],
    [
        ["Sigma in R^(n x n)", "Sigma positive definite"],
        ["Σ ∈ ℝ^(n × n)", "Σ is symmetric and positive definite"],
        [r"\Sigma \in \mathbb{R}^{n \times n}", r"\Sigma \text{ positive-definite}"],
    ],
    [
        ["X, Y random", "independent(X, Y)"],
        ["X random", "Y random", "X ⊥ Y"],
        [r"X, Y \text{ random}", r"X \perp Y"],
        ["X, Y random; X, Y independent"],
    ],
    [["a_i, e_i random", "independent(a, e)"], ["a_i, e_i random", "independent(a_i, e_i)"]],
    [
        ["X_i random", "sigmahat := sqrt(sum(X_i^2))"],
        ["X_i random", "sigmahat^2 := sum(X_i^2)"],
        ["X_i random", r"\hat\sigma^{2} := \sum X_i^2"],
        ["X_i random", "σ̂² := ΣXᵢ²"],
    ],
    [["m integer", "c real"], [r"m \in \mathbb{Z}", r"c \in \mathbb{R}"], ["m ∈ ℤ, c ∈ ℝ"]],
    [
        ["Q ~ chi2(k)"],
        [r"Q \sim \chi^2_k"],
        [r"Q \sim \chi^2(k)"],
        [r"Q \sim \chi_{k}^{2}"],
        ["Q ~ χ²(k)"],
        ["Q ~ chi2(k, 0)"],
    ],
    [["W ~ F(a, b)"], [r"W \sim F_{a,b}"]],
    [
        ["X ~ Gamma(a, rate=b)"],
        [r"X \sim \operatorname{Gamma}(a, \text{rate} = b)"],
        [r"X \sim \mathrm{Gam}(shape=a, rate=b)"],
    ],
    [
        ["theta ~ Beta(a, b)", "X | theta ~ Binomial(n, theta)"],
        ["theta ~ Beta(a, b)", "X ~ Bin(n, theta)"],
        [r"\theta \sim \mathrm{Beta}(a, b)", r"X \mid \theta \sim \mathrm{Bin}(n, \theta)"],
    ],
    [
        ["x_i fixed", "betahat := sum(x_i^2)"],
        ["xᵢ fixed", "β̂ ≔ Σxᵢ²"],
        [r"x_i \text{ fixed}", r"\hat\beta \coloneqq \sum_{i=1}^n x_i^2"],
    ],
    [["X ~ N(mu, sigma^2)", "sigma > 0"], ["X ~ N(mu, sigma^2), sigma > 0"]],
]


@pytest.mark.parametrize(("plain", "other"), [(x[0], y) for x in SPELLINGS for y in x[1:]], ids=str)
def test_spellings_agree(plain, other):
    assert meaning(*other) == meaning(*plain)


@pytest.mark.parametrize("model", MODELS)
def test_a_model_is_its_declarations(model):
    own = setting_of(model)
    typed, conditions = meaning(*own.declarations)
    assert typed == replace(own, name="", conditions=(), aliases=(), declarations=())
    assert conditions == set(own.conditions)


@pytest.mark.parametrize(
    ("assume", "one", "other"),
    [
        (["Y_j ~ N(nu, 1), j = 1..m"], "sum(Y_j)", r"\sum_{j=1}^m Y_j"),
        (["Y_j ~ N(nu, 1), j = 1..m"], r"\bar Y_m", "Ybar"),
        (["Y_ij ~ (0, 1), i = 1..k, j = 1..m"], "sum(Y_ij, i, j)", r"\sum_{i=1}^k \sum_{j=1}^m Y_{ij}"),
        (["X_i ~ U(0, 1)"], "X_(n) - X_(1)", "X_{(n)} - X_{(1)}"),
        (["X ~ N(0, 1)", "f(x) := x^2", "k := 2*c"], "f(X + k)", "(X + 2*c)^2"),
        (["X ~ N(0, 1)", "Gam(a, b) := Gamma(a, rate=b)"], "X ~ Gam(1, 2)", "X ~ Gamma(1, scale=1/2)"),
        (["A, B in R^(n x n)"], "[[A, B], [B, A]]", r"\begin{pmatrix} A & B \\ B & A \end{pmatrix}"),
        (["x_i fixed", "Y_i ~ (x_i, 1)"], "E(Ybar | x)", "E(Ybar)"),
        (["x_i fixed"], r"\sum_{i=2}^n (x_i - x_{i-1})", "Sum(x_{i+1} - x_i, (i, 1, n - 1))"),
        (["x_i fixed"], r"\sum_{i<j} x_i x_j", "sum(sum(ind(i < j)*x_i*x_j, j), i)"),
        (["x_i fixed"], r"\sum_i \sum_{j \neq i} x_j", "sum(sum(ind(j != i)*x_j, j), i)"),
        (["P in R^(n x n)"], "P(I - P)", "P*(I - P)"),
    ],
)
def test_formulas_in_a_setting(assume, one, other):
    setting = declared_scope(None, assume).setting
    assert parse(one, setting) == parse(other, setting)


def test_a_declared_name_replaces_the_models_own():
    setting = declared_scope("linear", ["b := 2*inv(X'*X)*X'*y"]).setting
    assert setting.expand(parse("b", setting)) == parse("2*inv(X'*X)*X'*y", setting)
    assert setting.expand(parse("yhat", setting)) == parse("X*inv(X'*X)*X'*y", setting)


def test_a_law_for_the_errors_is_one_for_the_data():
    (draw,) = declared_scope("location", ["eps_i ~ N(0, tau^2)"]).setting.draws
    assert draw == declared_scope(None, ["Y_i ~ N(theta, tau^2)"]).setting.draws[0]


def test_normal_errors_keep_the_standard_form():
    setting = declared_scope("location", ["eps_i ~ N(0, sigma^2)"]).setting
    assert setting.standard_form == setting_of("location").standard_form


def test_which_setting_is_added_to():
    cases = (["c > 0"], ["Delta ~ N(0, 1)"], ["c := 2"], ["X ~ N(0, 1)"], ["x_i fixed"], ["v in R^n"])
    assert [declared_scope(None, assume).setting.name for assume in cases] == ["normal"] * 3 + [""] * 3


def test_a_setting_pickles():
    setting = setting_of("simple")
    assert {setting: "kept"}[pickle.loads(pickle.dumps(setting))] == "kept"


# The last declaration has § before the place.
REFUSED = [
    (["§T := T + 1"], "defined by itself"),
    (["X random", "A := B + X", "§B := 2*A"], "defined by itself"),
    (["§f(x) := f(x) + 1"], "defined by itself"),
    (["f(x) := g(x)", "§g(x) := 2*f(x)"], "defined by itself"),
    (["Y_ij ~ N(0, 1), i = 1..n_j, §j = 1..n_i"], "depends on j itself"),
    (["§X ~ Uniform(a, a - 1)"], "impossible"),
    (["§X ~ (0, -1 - c^2)"], "impossible"),
    (["lam < 0", "§X ~ Poisson(lam)"], "impossible"),
    (["X ~ Poisson(lam)", "§lam < 0"], "there is no law"),
    (["X ~ N(m, 1)", "§m estimates X"], "statistic comes first"),
    (["X_i ~ N(m, 1)", "Xbar estimates m", "§standard form (1, 2, Z=m)"], "taken"),
    (["X ~ (mu, 1)", "§mu := E(X)"], "in the law of X"),
    (["X ~ N(0, 1)", "§X ~ N(1, 1)"], "declared twice"),
    (["X random", "§X := 2"], "declared twice"),
    (["c := 2", "§c := 3"], "declared twice"),
    (["A in R^(n x n)", "§A in R^p"], "declared twice"),
    (["X_i ~ N(0, 1), i = 1..3", "T := §X_4"], "outside its range"),
    (["X_i ~ N(0, 1)", "T := §X_{n+1}"], "outside its range"),
    (["X_i ~ N(0, 1)", "T := §sum(X_{i+1})"], "outside its range"),
    (["X_i ~ N(0, 1)", "m integer", "T := sum(X_i, i, §m)"], "no index"),
    (["X_i ~ N(0, 1)", "T := §X_(n + 1)"], "outside the sample"),
    (["X_i ~ N(0, 1)", "Y_j ~ N(0, 1), j = 1..m", "T := sum(§Y_i)"], "outside its range"),
    (["X_i ~ N(0, 1)", "Y_i ~ N(0, 1), §i = 1..m"], "already runs over"),
    (["X_i ~ N(0, 1), i §= 0..n"], "runs from 1"),
    (["X_i ~ N(0, 1)", "§T := X_i + 1"], "index i"),
    (["X ~ §Exponential(lam)"], r"Exponential\(rate=...\) or Exponential\(scale=...\)"),
    (["X ~ §Gamma(a, b)"], r"Gamma\(shape, rate=...\) or Gamma\(shape, scale=...\)"),
    (["X ~ §Poison(lam)"], "did you mean Poisson"),
    (["X ~ §N(0)"], r"N\(mean, variance\)"),
    (["§X ~ N(0, -1)"], "impossible"),
    (["§X ~ Binomial(5/2, 1/2)"], "impossible"),
    (["§X ~ Bernoulli(2)"], "impossible"),
    (["§X ~ N(X, 1)"], "itself"),
    (["X ~ N(Y, 1)", "§Y ~ N(X, 1)"], "circular"),
    (["§V positive definite"], "shape"),
    (["X in R^(n x p)", "§X symmetric"], "not square"),
    (["x in R^n", "§x ~ N(mu, I)"], "mean of x"),
    (["x in R^n", "x ~ N(0, sigma^2*§V)"], "V in R"),
    (["x in R^n", "§A*A = A"], "A in R"),
    (["X in R^(§0 x p)"], "positive whole number"),
    (["X ~ (0, 1)", "Y ~ (0, 1)", "§mu_3 = 0"], "more than one law"),
    (["X random", "T := X + §w_i"], "w_i fixed"),
]


@pytest.mark.parametrize(("assume", "words"), REFUSED, ids=str)
def test_a_refusal_points_at_the_place(assume, words):
    with pytest.raises(NotationError, match=words) as caught:
        declared_scope(None, [source.replace("§", "") for source in assume])
    assert "\n" not in str(caught.value)
    assert (caught.value.source, caught.value.position) == (
        assume[-1].replace("§", ""),
        assume[-1].index("§"),
    )


@pytest.mark.parametrize(
    "assume",
    [
        ["X ~ Poisson(lam)", "lam < 0"],
        ["X ~ Uniform(a, b)", "a > b"],
        ["X ~ (0, 1)", "mu_4 = 1/2"],
        ["theta ~ N(0, 1)", "X ~ N(theta, 1)", "independent(X, theta)"],
        ["X ~ N(0, 1)", "X > 0"],
    ],
    ids=str,
)
def test_assumptions_that_cannot_hold(assume):
    with pytest.raises(AssumptionError):
        derive.expression("E(X)", assume)


@pytest.mark.parametrize(
    "assume",
    [[f"c_{k} > 0" for k in range(201)], ["X_ijklt random"], ["; ".join(f"c_{k} > 0" for k in range(201))]],
    ids=["declarations", "indices", "in one"],
)
def test_limits(assume):
    with pytest.raises(LimitExceeded):
        declared_scope(None, assume)


@pytest.mark.parametrize(
    ("assume", "statistic", "best"),
    [
        (["x_i > 0", "Y_i ~ N(beta*x_i, x_i)"], "Ybar/xbar", 7 / 8),
        (["Y_i ~ (beta*x_i, 1)", "sum(x_i^2) > 0"], "sum(x_i*Y_i)/sum(x_i^2)", 21 / 22),
    ],
)
def test_a_constant_is_optimised_beside_a_sum_that_has_no_name(assume, statistic, best):
    found = derive.optimize(f"c*{statistic}", "c", assume=assume, target="beta").argument
    assert float(derive.evaluate(found, {"x": [1, 2, 4], "beta": 1}, assume=assume)) == pytest.approx(best)


def test_a_minimiser_may_divide_by_a_variance():
    assert derive.verify("argmin(Var(U - t*V), t) = Cov(U, V)/Var(V)", assume=["U, V random"])


def test_a_sum_over_the_design_is_an_argument_of_exported_code():
    assume = ["w_i > 0", "Y_i ~ (mu, 1/w_i)"]
    source, found = derive.export(derive.risk("c*sum(w_i*Y_i)/sum(w_i)", assume, target="mu"), "python"), {}
    exec(source, found)
    assert "sum_1 is sum(w_i)." in " ".join(source.replace("#", "").split())
    assert found["rule_mse"](c=0.5, mu=2, sum_1=4) == pytest.approx(1 + 1 / 16)
