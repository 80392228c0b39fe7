import json
import re
from pathlib import Path

import pytest

import derive
from derive import DeriveError, LimitExceeded, UndefinedMoment, Unsupported
from derive.checking.links import links_of
from derive.checking.proofs import by_algebra
from derive.setting.models import MODELS
from derive.setting.scopes import completed, read_in_scope

HERE = Path(__file__).parent
REFERENCE = json.loads((HERE.parents[1] / "reference/settings.json").read_text())


def textbook():
    for line in (HERE / "textbook.txt").read_text().splitlines():
        kind, _, rest = line.partition(" ")
        if kind == "@":
            setting = rest.split(";")
        elif kind in ("holds", "fails"):
            claim, _, more = rest.partition(";;")
            yield pytest.param(
                claim, setting + (more.split(";") if more else []), kind == "holds", id=rest[:60]
            )


@pytest.mark.parametrize(("claim", "assume", "holds"), list(textbook()))
def test_the_algebra_proves_theorems_and_no_slips(claim, assume, holds):
    reading, scope = read_in_scope(claim, None, assume, None)
    links = links_of(reading.formula, completed(scope, [reading.formula]))
    assert all(by_algebra(link) is not None for link in links) == holds


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["id"])
def test_reference_claims(case):
    if case["verdict"] == "undefined":
        with pytest.raises(UndefinedMoment):
            derive.verify(case["claim"], assume=case["assume"])
    else:
        assert derive.verify(case["claim"], assume=case["assume"]).status == case["verdict"]


OTHER_LETTERS = {
    "X": "u",
    "Y": "V",
    "Xbar": "ubar",
    "Ybar": "Vbar",
    "Yhat": "F",
    "S_XX": "A",
    "S_XY": "B",
    "S_YY": "C",
    "RSS": "Q",
    "b_0": "g",
    "b_1": "h",
    "beta_0": "alpha",
    "beta_1": "gamma",
    "theta": "xi",
    "sigma": "tau",
    "eps": "d",
    "e": "r",
    "s": "t",
}


def in_other_letters(text):
    names = "|".join(sorted(OTHER_LETTERS, key=len, reverse=True))
    return re.sub(rf"\b({names})(?=\b|_[ij1n]\b)", lambda match: OTHER_LETTERS[match[1]], text)


@pytest.mark.parametrize(
    ("model", "formula"),
    [
        ("location", "Var(s^2)"),
        ("location", "Cov(e_i, e_j)"),
        ("location", "sum(eps_i^2)"),
        ("location", "argmin(sum((Y_i - c)^2) + c^2, c)"),
        ("simple", "Var(b_0)"),
        ("simple", "Cov(b_1, s^2)"),
        ("simple", "S_YY - b_1*S_XY"),
        ("simple", "E(sum(Y_i/X_i))"),
        ("simple", "argmin(sum(eps_i^2), beta_0, beta_1)"),
    ],
)
def test_a_model_typed_in_other_letters_gives_the_same_answers(model, formula):
    declarations = [in_other_letters(line) for line in MODELS[model].declarations]
    theirs = derive.expression(in_other_letters(formula), assume=declarations)
    ours = in_other_letters(derive.text(derive.expression(formula, model=model)))
    expected = read_in_scope(ours, None, declarations, None)[0].formula
    assert theirs.atoms() - {-1, 1} <= expected.atoms()
    assert derive.verify(f"{derive.text(theirs)} = {ours}", assume=declarations)


@pytest.mark.parametrize(
    ("formula", "assume", "result"),
    [
        ("Var(T)", "X_i ~ (mu, v_i); w_i := 1/v_i; T := sum(w_i*X_i)/sum(w_i)", "1/sum(w_i)"),
        (
            "Var(Y_i - B*x_i)",
            "Y_i ~ (b*x_i, v); Q := sum(x_i^2); B := sum(x_i*Y_i)/Q; h_i := x_i^2/Q",
            "v*(1 - h_i)",
        ),
        (
            "E(sum((X_i - c)^2))",
            "X_i ~ (a_i, 1); R := sum((a_i - c)^2)",
            "n + sum(a_i^2) + c^2*n - 2*abar*c*n",
        ),
        ("Cov(X + Y, X - Y)", "X, Y random", "Var(X) - Var(Y)"),
    ],
)
def test_results_are_in_the_authors_names_unless_those_hide_a_parameter(formula, assume, result):
    value = derive.expression(formula, assume=assume.split(";"))
    assert value == read_in_scope(result, None, assume.split(";"), None)[0].formula


@pytest.mark.parametrize(
    ("formula", "assume", "error"),
    [
        ("E(X_1 - X_2)", "X_i ~ Cauchy(0, scale=1)", UndefinedMoment),
        ("Var(Xbar)", "X_i ~ t(2)", UndefinedMoment),
        ("E(Xbar)", "v ~ InverseGamma(1/2, scale=1); X_i | v ~ N(0, v)", DeriveError),
        ("E(X*Y)", "X ~ t(2); Y ~ t(2)", DeriveError),
        ("E(abs(Xbar))", "X_i ~ (mu, 1)", DeriveError),
        ("sum(ind(i = t)*X_i)", "X_i fixed; t real", Unsupported),
        ("E(Xbar^13)", "X_i ~ (mu, 1)", LimitExceeded),
        ("E(sum(sum(Y_ij, j)^3, i)^3)", "Y_ij ~ (0, 1), i = 1..k, j = 1..m", LimitExceeded),
    ],
)
def test_what_does_not_exist_or_is_out_of_reach_is_refused(formula, assume, error):
    with pytest.raises(error):
        derive.expression(formula, assume=assume.split(";"))


def test_independent_variables_may_be_correlated_given_a_third():
    assert (
        derive.verify("Cov(X, Y | W) = 0", assume=["X, Y, W random", "independent(X, Y)"]).status == "refuted"
    )
