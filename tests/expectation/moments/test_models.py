import random
from itertools import islice

import pytest
from sympy import Add, Eq, Mul, Rational, Symbol, symbols

from derive import LimitExceeded, Unsupported, oracle
from derive.core.functions import ind
from derive.core.nodes import Covariance, Element, Expectation, Total, Variance
from derive.core.steps import answer
from derive.expectation.working import simplify, work_out
from derive.setting.scopes import build_scope

i, j = symbols("i j")
NAMES = {
    "location": ("Ybar theta RSS", "Y eps e"),
    "simple": ("Xbar Ybar b_0 b_1 beta_1 S_XY S_YY RSS", "X Y eps e Yhat"),
}
LINEAR_NAMES = {"location": ("Ybar theta", "Y eps e"), "simple": ("Xbar Ybar b_0 b_1", "X Y eps e Yhat")}


def random_formula(chance, names, depth, indices=(i, j)):
    scalars, indexed = (part.split() for part in names)
    if depth == 0:
        leaves = [Symbol(chance.choice(scalars)), *(Element(chance.choice(indexed), k) for k in indices * 2)]
        return chance.choice([*leaves, ind(Eq(i, j)), Rational(chance.randint(1, 5), 2)])
    kind = chance.choice([Add, Mul, Mul, Total])
    if kind is Total:
        term = random_formula(chance, names, depth - 1) * random_formula(chance, names, 0)
        return Total(term, chance.choice(indices))
    return kind(*(random_formula(chance, names, depth - 1) for _ in range(2)))


def assert_same_value(formula, steps, scope, count):
    instances = list(islice(oracle.instances([formula, answer(steps)], scope), count))
    assert len(instances) == count
    for instance in instances:
        assert instance.value(formula) == instance.value(answer(steps)), (formula, instance.values)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", range(8))
def test_the_normal_form_keeps_the_value_and_is_its_own_normal_form(name, seed):
    formula = random_formula(random.Random(seed), NAMES[name], 2)
    scope = build_scope(name, [], [formula])
    steps = simplify(formula, scope)
    assert_same_value(formula, steps, scope, 2)
    assert answer(simplify(answer(steps) - formula, scope)) == 0


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", range(6))
def test_moments_equal_enumeration_over_a_skewed_law(name, seed):
    chance = random.Random(seed)
    first, second = (random_formula(chance, LINEAR_NAMES[name], 1) for _ in range(2))
    operator = [Expectation(first * second), Variance(first), Covariance(first, second)][seed % 3]
    scope = build_scope(name, [], [operator])
    assert_same_value(operator, work_out(operator, scope), scope, 2)


@pytest.mark.parametrize(
    ("model", "formula", "value", "assume"),
    [
        ("simple", "Cov(e_i, e_j)", "sigma^2*(ind(i = j) - 1/n - (X_i - Xbar)*(X_j - Xbar)/S_XX)", []),
        ("simple", "Cov(e_i, e_j)", "-sigma^2*(1/n + (X_i - Xbar)*(X_j - Xbar)/S_XX)", ["i != j"]),
        ("simple", "sum(sum(Cov(e_i, e_j)^2, j), i)", "(n - 2)*sigma^4", []),
        ("simple", "sum(sum((X_i - X_j)*(Y_i - Y_j), j), i)", "2*n*S_XY", []),
        ("simple", "E(sum(Y_i/X_i))", "n*beta_1 + beta_0*sum(1/X_i)", []),
        ("simple", "Cov(b_1, s^2)", "-mu_3*sum((X_i - Xbar)^3)/((n - 2)*S_XX^2)", []),
        ("simple", "Var(s^2)", "2*sigma^4/(n - 2)", ["normal"]),
        ("simple", "E(S_YY)", "(n - 1)*sigma^2 + beta_1^2*S_XX", []),
        ("simple", "S_XY^2/(S_XX*S_YY)", "1 - RSS/S_YY", []),
        ("simple", "abs(b_0 + b_1*Xbar)", "abs(Ybar)", []),
        ("simple", "s*sqrt(n - 2)", "sqrt(S_YY - b_1*S_XY)", []),
        ("location", "E(sum(e_i^3))", "(n - 1)*(n - 2)*mu_3/n", []),
        ("location", "E((Ybar - theta)^5)", "(mu_5 + 10*(n - 1)*mu_3*sigma^2)/n^4", []),
        ("location", "E(s^6)", "sigma^6*(n + 1)*(n + 3)/(n - 1)^2", ["normal"]),
        ("location", "Cov(Y_1, e_n)", "-sigma^2/n", []),
        ("location", "sum(sum(ind(i != j)*Y_i*Y_j, j), i)", "n^2*Ybar^2 - sum(Y_i^2)", []),
        ("location", "sum(i)", "n*(n + 1)/2", []),
    ],
)
def test_textbook_facts(problem, model, formula, value, assume):
    assert problem(model, formula, *assume).equals(value)


@pytest.mark.parametrize(
    ("model", "formula", "value"),
    [
        ("simple", "Cov(e_i, e_j)", "-sigma^2*(1/n + (X_i - Xbar)*(X_j - Xbar)/S_XX)"),
        ("simple", "Var(s^2)", "2*sigma^4/(n - 2)"),
        ("location", "Cov(Ybar, s^2)", "0"),
    ],
)
def test_a_fact_is_not_proved_without_its_assumption(problem, model, formula, value):
    assert not problem(model, formula).equals(value)


def test_results_are_in_textbook_form(problem):
    assert problem("simple", "Var(b_0)").value == problem("simple", "sigma^2*(1/n + Xbar^2/S_XX)").formula


@pytest.mark.parametrize(
    ("formula", "part"),
    [("Var(sum(abs(e_i)))", r"sum\(abs\(e_i\)\)"), ("1/sum(e_i)", r"sum\(e_i\)")],
)
def test_what_lies_outside_the_algebra_is_named(problem, formula, part):
    with pytest.raises(Unsupported, match=part):
        problem("simple", formula, "normal").steps  # noqa: B018


@pytest.mark.parametrize("formula", ["E(s^40)", "E(Ybar^5000)", "sum((Y_i + a + b + c + d + f + g + h)^90)"])
def test_high_degrees_are_refused(problem, formula):
    with pytest.raises(LimitExceeded):
        problem("simple", formula).steps  # noqa: B018


@pytest.mark.parametrize(
    "assume", ["n = 7", "Xbar = 0", "S_XX < 1/1000", "mu_3 < 0", "X_i > 0", "b_1 < 0", "i != j"]
)
def test_instances_keep_the_assumptions(problem, assume):
    case = problem("simple", "Cov(e_i, e_j)", assume)
    instances = list(case.instances())
    assert instances
    assert all(instance.value(c) for instance in instances for c in case.scope.conditions)
