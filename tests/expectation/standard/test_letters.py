"""The normal and means models, declared under other letters, give the built-in answers."""

import re

import pytest

import derive
from derive.catalogue.estimators import ESTIMATORS

# The last two give the engine's own letters to other parts, and its variables of integration to parameters.
LETTERS = [
    {"Z": "W", "Delta": "m_0", "s": "v", "nu": "k_0"},
    {"Z": "s", "Delta": "Z", "s": "Delta", "nu": "p"},
    {"Z": "x", "Delta": "u", "s": "y", "nu": "t"},
]
VALUES = {"Delta": "0.7", "nu": 9, "c": "0.6", "lam": "0.8", "F": 2, "a": 3}


def spelled(formula, letters):
    return re.sub(r"[A-Za-z]\w*", lambda word: letters.get(word[0], word[0]), formula)


def number(formula, values):
    return float(
        formula.subs({x: derive.evaluate(str(values[x.name])) for x in formula.free_symbols}).evalf(12)
    )


@pytest.mark.parametrize("letters", LETTERS, ids=lambda letters: letters["Z"])
@pytest.mark.parametrize("name", ["lasso", "pretest-f", "lasso-s", "garrote"])
def test_one_mean(name, letters):
    entry = ESTIMATORS[name]
    setting = ["Z ~ N(Delta, 1)", "Q ~ chi2(nu)", "independent(Z, Q)", "s := sqrt(Q/nu)", *entry.assume]
    own = derive.risk(spelled(entry.rule, letters), [spelled(line, letters) for line in setting])
    values = {letters.get(key, key): value for key, value in VALUES.items()}
    assert str(own.target) == letters["Delta"]
    for quantity, formula in derive.risk(name).formulas().items():
        assert number(own.formulas()[quantity], values) == pytest.approx(number(formula, VALUES), rel=1e-9)


def test_many_means():
    setting = [
        "V, t in R^k",
        "V ~ N(t, I)",
        "Q ~ chi2(m)",
        "independent(V, Q)",
        "d := norm(t)",
        "c > 0",
        "k > 2",
    ]
    own, built_in = (
        derive.risk("max(1 - c*Q/norm(V)^2, 0)*V", setting),
        derive.risk("positive-part-s", "p > 2"),
    )
    assert number(own.mse, {"d": "0.7", "k": 5, "m": 9, "c": "0.6"}) == pytest.approx(
        number(built_in.mse, VALUES | {"p": 5})
    )
    assert derive.expression("E(V/norm(V)^2) - ncx2_inverse_moment(1, k + 2, d^2)*t", setting) == 0


def test_the_derivation_is_in_the_authors_letters():
    steps = derive.risk("W*ind(abs(W) > c)", ["W ~ N(u, 1)", "c > 0"]).derivation().steps
    shown = {
        x.name
        for step in steps
        for side in (step.left, step.right)
        if side is not None
        for x in side.free_symbols
    }
    assert {"W", "u"} <= shown
    assert not shown & {"Z", "Delta"}


def test_a_refusal_is_in_the_authors_letters():
    with pytest.raises(derive.UndefinedMoment, match=r"E\(W/u\) does not exist when k <= 1"):
        derive.expression("E(W/u)", ["W ~ N(m, 1)", "Q ~ chi2(k)", "independent(W, Q)", "u := sqrt(Q/k)"])


def test_independence_is_not_taken_for_granted():
    with pytest.raises(derive.Unsupported):
        derive.expression("P(W > sqrt(Q))", ["W ~ N(m, 1)", "Q ~ chi2(k)"])


def test_a_target_is_guessed_only_where_there_is_one_parameter():
    with pytest.raises(derive.Unsupported, match="say what"):
        derive.risk("c*W", ["W ~ N(m, sigma^2)"])
