"""Every job gives a model's answers in a copy of it that is typed by hand under other letters."""

import re
from functools import cache

import pytest
from click.testing import CliRunner
from sympy import Symbol

import derive
from derive import NotationError, Unsupported
from derive.checking.theorems.likelihood_ratio import likelihood_ratio_test
from derive.cli import main
from derive.setting.choosing import typed
from derive.setting.models import MODELS

# Each copy gives the model's own letters to other parts, so that a name known by its spelling shows.
LETTERS = {
    "normal": {"Z": "s", "Delta": "nu", "s": "Z", "nu": "Delta"},
    "means": {"Z": "W", "theta": "xi", "Delta": "p", "s": "Z", "nu": "Delta", "p": "nu"},
    "location": {
        **{"Y_i": "Z_i", "Ybar": "Zbar", "theta": "nu", "sigma": "s", "s": "V", "n": "m", "RSS": "W"},
        **{"Z": "T", "Delta": "delta", "nu": "f"},
    },
    "simple": {
        **{"Y_i": "R_i", "Ybar": "Rbar", "X_i": "t_i", "Xbar": "tbar", "S_XX": "D", "b_1": "B", "b_0": "A"},
        **{"beta_1": "gamma", "beta_0": "mu", "sigma": "tau", "s": "V", "RSS": "Q", "n": "m"},
        **{"Z": "T", "Delta": "delta", "nu": "f"},
    },
    "linear": {
        "X": "Z",
        "y": "u",
        "y_i": "u_i",
        "beta": "theta",
        "b": "g",
        "sigma": "tau",
        "p": "q",
        "n": "m",
    },
}
ONE_LINE = ["Y ~ N(theta, 1)"]


def respelled(given, model):
    if isinstance(given, dict):
        return {respelled(name, model): value for name, value in given.items()}
    if isinstance(given, list):
        return [respelled(each, model) for each in given]
    return re.sub(r"(?<![\w-])[A-Za-z]\w*", lambda word: LETTERS[model].get(word[0], word[0]), given)


@cache
def declarations(model):
    lines = respelled(list(MODELS[model].declarations), model)
    if "standard form" in lines[-1]:
        lines[-1] = lines[-1][:-1] + ", Z=T, Delta=delta, nu=f)"
    return [line + ", i = 1..m" if re.match(r"\w_i (~ \(\w|fixed)", line) else line for line in lines]


def both(job, model, subject, *arguments, **options):
    """In the model, and in its copy."""
    own = job(subject, *arguments, model=model, **options)
    options |= {key: respelled(options[key], model) for key in options.keys() & {"at", "target"}}
    given = respelled([subject, *arguments], model)
    return own, job(*given, assume=declarations(model), **options)


def numbers(table):
    return [float(cell.value) for cell in table.cells]


DESIGN = {"X": [[1, 0], [1, 1], [1, 3]], "beta": [1, "0.5"], "sigma": 1}


@pytest.mark.parametrize(
    ("model", "estimators", "at"),
    [
        ("normal", ["lse", "stein-s", "Z/2"], {"c": 1, "nu": 5}),
        ("means", ["lse", "Z/2"], {"p": 4}),
        ("location", ["restricted", "Ybar", "stein"], {"c": 1, "sigma": 2, "n": 9}),
        ("simple", ["lse", "ridge"], {"k": 2, "S_XX": 4}),
        ("linear", ["lse", "ridge"], DESIGN),
    ],
)
def test_comparisons(model, estimators, at):
    own, copy = both(derive.compare, model, estimators, at=at, digits=6)
    assert str(copy.axis) == respelled(str(own.axis), model)
    assert [(x.low, x.high) for x in copy.regions] == [(x.low, x.high) for x in own.regions]
    assert len(own.regions) > 1
    assert [*copy.summaries.values()] == [*own.summaries.values()]


@pytest.mark.parametrize(
    ("model", "subjects", "options"),
    [
        ("normal", ["pretest-f", "ridge(k=oracle)", "P(abs(Z) > s)"], {"nu": "4,9", "alpha": "0.1"}),
        ("normal", ["MSE(lasso)", "lasso"], {"at": {"lam": 1}, "quantity": "bias"}),
        ("means", ["james-stein-s", "pretest"], {"at": {"p": 5, "c": "0.5", "nu": 6}, "alpha": "0.1"}),
        ("location", ["pretest-f", "restricted"], {"at": {"n": 7}, "alpha": "0.1", "toward": 2}),
    ],
)
def test_tables(model, subjects, options):
    own, copy = both(derive.table, model, subjects, delta2="0.5, 2", **options)
    assert numbers(copy) == pytest.approx(numbers(own), rel=1e-13)
    distance = LETTERS[model]["Delta"]
    assert copy.cells[0].row == f"{distance}2=0.5"
    assert f"{distance}^2" in copy.render()


def test_a_table_of_guarantees():
    own, copy = both(derive.table, "normal", "pretest-f", quantity="guarantee", nu=5, alpha="0.2")
    assert numbers(copy) == pytest.approx(numbers(own))
    assert (copy.cells[-1].row, copy.cells[-1].column) == ("Delta=5;alpha=0.2", "nu2_at_min")


def test_a_plot():
    own = derive.plot(["lasso(lam=1)"], delta2="0, 9").axes[0]
    copy = derive.plot(["lasso(lam=1)"], delta2="0, 9", quantity="efficiency", assume=ONE_LINE).axes[0]
    assert copy.lines[0].get_xydata() == pytest.approx(own.lines[0].get_xydata())
    assert copy.get_xlabel() == own.get_xlabel().replace("Delta", "theta")


def test_an_audit(tmp_path):
    (path := tmp_path / "paper.csv").write_text("PTE,θ²\n3.909,0\n2.462,0.1\n", encoding="utf-8")
    assume = [*ONE_LINE, "V ~ chi2(m)", "independent(Y, V)", "Y estimates theta"]
    (wrong,) = derive.audit(path, {"PTE": "pretest-f"}, nu=18, alpha="0.05", assume=assume).wrong
    assert (wrong.row, wrong.right) == ("theta2=0.1", "2.72339")


def test_minimax():
    own = derive.minimax("linear", assume=["Delta >= -1", "Delta <= 2"], digits=6)
    copy = derive.minimax("linear", assume=[*declarations("normal"), "nu >= -1", "nu <= 2"], digits=6)
    assert (copy.argument, copy.value) == (own.argument, own.value)
    assert float(copy.argument) == pytest.approx(4 / 5)
    assert Symbol("nu") in copy.searched


@pytest.mark.parametrize(
    ("model", "rule", "values"),
    [
        ("normal", "lasso-s", {"Delta": 1, "nu": 4, "lam": 1}),
        ("means", "james-stein", {"Delta": 1, "p": 6, "c": 2}),
        ("simple", "pretest-f", {"Delta": 1, "n": 6, "alpha": "0.1"}),
    ],
)
def test_simulations(model, rule, values):
    own, copy = both(derive.simulate, model, rule, values, draws=500)
    assert (copy.mse, copy.exact_mse) == pytest.approx((own.mse, own.exact_mse))


def test_exported_code_for_a_vector():
    found = {}
    exec(
        derive.export(derive.risk("linear", ["W, xi in R^k", "W ~ N(xi, I)", "d := norm(xi)"]), "python"),
        found,
    )
    assert found["linear_variance"](d=1, k=8, c=0.5) == 2


def test_a_regression_that_declares_no_estimator():
    assume = ["A in R^(m x k)", "rank(A) = k", "g in R^k", "u in R^m", "u ~ N(A*g, tau^2*I)"]
    copy = derive.risk("ridge", assume, at={"A": DESIGN["X"], "g": DESIGN["beta"], "tau": 1, "k_1": 2})
    assert copy.efficiency == derive.risk("ridge", model="linear", at=DESIGN | {"k": 2}).efficiency


def test_the_same_integrals_close():
    for formula, assume in (
        ("E(sin(Z)) = exp(-1/2)*sin(Delta)", []),
        ("E(sin(Y)) = exp(-1/2)*sin(theta)", ONE_LINE),
    ):
        mean, value = (derive.expression(side, assume=assume) for side in formula.split("="))
        assert mean == value


def test_exported_code():
    found = {}
    exec(derive.export(derive.risk("lasso", ONE_LINE), "python"), found)
    assert found["lasso_mse"](theta=1.5, lam=1) == pytest.approx(derive.lambdify("lasso")(1.5, 1))
    assert found["lasso_estimator"](Y=3, lam=1) == 2


def test_a_derivation_keeps_to_the_authors_letters():
    shown = derive.risk("stein-s", declarations("location")).derivation("bias").text()
    assert "delta" in shown
    assert not re.search(r"\b(Delta|sigma)\b", shown)


def test_a_likelihood_ratio_test():
    proof = likelihood_ratio_test(typed(tuple(declarations("location"))), Symbol("c"))
    power = derive.evaluate(proof.steps[-1].right, {"nu": 1, "c": 0, "s": 2, "m": 6, "c_1": 4})
    own = derive.theorem("location-test").steps[-1].right
    assert power == derive.evaluate(own, {"theta": 1, "theta_0": 0, "sigma": 2, "n": 6, "c": 4})


@pytest.mark.parametrize(
    "command",
    [
        "compare lse stein-s --at c=1 --nu 5",
        "table lasso-s --alpha 0.1 --nu 5 --delta 0,1 --format csv",
        "optimize pretest alpha --guarantee 0.8 --digits 4",
    ],
)
def test_commands(command):
    assume = [*ONE_LINE, "S ~ ScaledChi(m)", "independent(Y, S)", "Y estimates theta"]
    own, copy = (
        CliRunner().invoke(main, [*command.split(), *more]) for more in ([], ["--assume", "; ".join(assume)])
    )
    assert (own.exit_code, copy.exit_code) == (0, 0)
    figures = [re.findall(r"\d\.\d+", result.output) for result in (own, copy)]
    assert figures[0] == figures[1] != []
    assert "theta" in copy.output
    assert "Delta" not in copy.output


def test_any_setting_is_compared_along_its_open_name():
    assume = ["X ~ Binomial(n, p)", "X/n estimates p"]
    found = derive.crossings("X/n", "(X + 1)/(n + 2)", {"n": 2}, assume=assume)
    # p(1 - p)/2 = (2 p (1 - p) + (1 - 2 p)^2)/16
    assert [float(x) for x in found] == pytest.approx([0.5 - 0.15**0.5, 0.5 + 0.15**0.5])


def test_the_first_estimator_is_the_benchmark_if_none_is_declared():
    given = {"assume": ["X_i ~ Uniform(0, theta)"], "target": "theta"}
    ranking = derive.compare(["2*Xbar", "X_(n)"], {"n": 5}, **given).ranking
    assert [(x.label, float(x.efficiency)) for x in ranking] == [("X_(n)", 21 / 15), ("2*Xbar", 1)]
    with pytest.raises(derive.EvaluationError, match="n is a whole number"):
        derive.compare(["2*Xbar", "X_(n)"], **given)


def test_a_constant_steps_aside_for_the_authors_name():
    risk = derive.risk("firm", ["Y ~ N(mu, 1)"])
    own = derive.evaluate("firm", {"Delta": 3, "lam": 1, "mu": 2})
    assert derive.evaluate(risk, {"mu": 3, "lam": 1, "mu_1": 2}) == pytest.approx(own)


def test_the_engines_own_names_do_not_clash():
    assume = ["W ~ N(s, 1)", "c_900, c_901, Z, Delta real"]
    assert (
        derive.verify("E(Z*abs(W) + c_900*Delta) = Z*E(abs(W)) + c_900*Delta", assume=assume).status
        == "proved"
    )


@pytest.mark.parametrize(
    ("name", "assume", "needed"),
    [
        ("lasso", ["X ~ Poisson(lam)"], "one normal observation"),
        ("lasso", ["X ~ N(mu, sigma^2)"], "one normal observation"),
        ("lasso-s", ONE_LINE, "an estimate of the scale"),
        ("lasso-s", [*ONE_LINE, "S ~ ScaledChi(m)"], "an estimate of the scale"),
        ("james-stein", ONE_LINE, "a normal vector"),
        ("liu", ONE_LINE, "a regression"),
    ],
)
def test_a_named_rule_never_ignores_the_declared_data(name, assume, needed):
    with pytest.raises(NotationError, match=f"{name} needs {needed}"):
        derive.risk(name, assume)


@pytest.mark.parametrize("assume", [["X ~ Poisson(lam)"], [*ONE_LINE, "theta < 1"]])
def test_a_guarantee_needs_the_standard_form(assume):
    with pytest.raises(Unsupported):
        derive.maximin_level("0.8", assume=assume)


@pytest.mark.parametrize("rule", ["lasso", "garrote", "stein-s"])
def test_a_derivation_is_ordered_and_tidied_alike(rule):
    own, copy = both(derive.risk, "normal", rule)
    written = [risk.derivation("mse").text().replace("-", " - ").split() for risk in (own, copy)]
    assert respelled(written[0], "normal") == written[1]


@pytest.mark.parametrize(("namesake", "other"), [("Z", "Y"), ("Delta", "Dee"), ("s", "t"), ("nu", "o")])
def test_a_namesake_of_a_models_letter_is_a_number_like_any_other(namesake, other):
    def written(x):
        assume = ["W ~ N(theta, 1)", f"{x} > 0"]
        claim = f"MSE({x}*W + c*{x} + a, theta) = c*{x}^2 + a*{x}^2 + {x} + a*c"
        return str(derive.verify(claim, assume=[*assume, "a, c real"])).split()

    assert [re.sub(rf"\b{namesake}\b", other, word) for word in written(namesake)] == written(other)


@pytest.mark.parametrize("model", ["location", "simple"])
def test_the_scale_is_underestimated_in_any_letters(model):
    assert [x.status for x in both(derive.verify, model, "E(s) < sigma")] == ["proved"] * 2


def test_a_scale_that_may_be_constant_is_not_shown_to_vary():
    assume = ["Y_i ~ (0, tau^2)", "tau > 0", "V := sqrt(sum(Y_i^2)/n)", "V estimates tau"]
    assert derive.verify("E(V) < tau", assume=assume).status != "proved"
