import pickle
import random

import mpmath
import numpy as np
import pytest
import sympy
from sympy import Eq, oo

import derive
from derive.core.functions import phi

Delta, c, k, n, nu, p, sigma, beta_1, theta = sympy.symbols("Delta c k n nu p sigma beta_1 theta")
SHRUNK = Delta**2 / (1 + Delta**2)


@pytest.mark.parametrize(
    ("estimator", "settings", "argument", "oracle"),
    [
        ("linear", {}, SHRUNK, True),
        ("ridge", {}, 1 / Delta**2, True),
        ("stein", {}, 2 * phi(Delta), True),
        ("james-stein", {}, p - 2, False),
        ("james-stein", {"at": {"Delta": 1}}, p - 2, False),
        ("james-stein-s", {}, (p - 2) / (nu + 2), False),
        ("c*Z", {"model": "means"}, Delta**2 / (p + Delta**2), True),
        ("ridge", {"model": "location"}, sigma**2 / (n * theta**2), True),
        ("ridge", {"model": "simple"}, sigma**2 / beta_1**2, True),
        ("ridge", {"model": "simple", "target": "beta_0", "toward": 2}, sigma**2 / (beta_1 - 2) ** 2, True),
        ("c*RSS", {"model": "linear", "assume": ["normal"]}, 1 / (n - p + 2), False),
        ("MSE(c*RSS)", {"model": "simple", "assume": ["normal"]}, 1 / n, False),
        ("stein", {"assume": ["c <= 1/10"], "at": {"Delta": 1}}, sympy.Rational(1, 10), True),
    ],
)
def test_closed_forms(estimator, settings, argument, oracle):
    best = derive.optimize(estimator, **settings)
    assert sympy.simplify(best.argument - argument) == 0
    assert (best.oracle, best.attained, best.searched) == (oracle, True, {})


def test_least_values():
    assert derive.optimize("linear").value == derive.optimize(derive.risk("ridge"), "k").value == SHRUNK
    assert derive.optimize("stein").value == 1 - 4 * phi(Delta) ** 2


def test_c_rss_without_normality_depends_on_the_kurtosis():
    best = derive.optimize("c*RSS", model="location")
    assert sympy.simplify(best.argument.subs("mu_4", 3 * sigma**4) - 1 / (n + 1)) == 0
    assert best.oracle


def test_ridge_is_not_attained_at_zero():
    assert derive.optimize("ridge").unattained_when == (Eq(Delta, 0),)
    best = derive.optimize("ridge", at={"Delta": 0})
    assert (best.argument, best.value, best.attained) == (oo, 0, False)


def test_a_bound_splits_the_answer_into_cases():
    best = derive.optimize("linear", assume=["c <= 1/2"]).argument
    assert [best.subs(Delta, x) for x in (-3, sympy.S.Half, 3)] == [sympy.Rational(1, m) for m in (2, 5, 2)]


def test_the_steps_give_both_conditions_and_the_boundary():
    steps = derive.optimize("ridge").derivation.text(width=200)
    for words in ("first-order", "second-order", "boundary", "only approached", "oracle"):
        assert words in steps


def test_argmin_of_a_risk_can_be_checked():
    assert (
        derive.verify("argmin(MSE(Z/(1 + k)), k) = 1/Delta^2", assume=["k > 0", "Delta > 0"]).status
        == "proved"
    )


@pytest.mark.parametrize(
    ("objective", "best"),
    [("a*k + b/k^2", "(2*b/a)^(1/3)"), ("-a*log(k) - b*log(1 - k)", "a/(a + b)"), ("a*k - b*log(k)", "b/a")],
)
def test_argmin_follows_the_sign_of_any_slope(objective, best):
    found = derive.expression(f"argmin({objective}, k) - {best}", assume=["a > 0", "b > 0", "k > 0"])
    assert abs(derive.evaluate(found + 1, {"a": 3, "b": 7}) - 1) < 1e-14


def test_lasso_against_a_root_of_its_slope():
    assert str(derive.optimize("lasso", "lam", at={"Delta": 1}).argument) == "0.732225925686407"
    for delta in ("0.1", "1", "10"):
        best = derive.optimize("lasso", at={"Delta": delta}, digits=40)
        with mpmath.workdps(150):
            d, found = mpmath.mpf(delta), mpmath.mpf(best.argument)

            def slope(lam, d=d):
                return sum(lam * mpmath.ncdf(x - lam) - mpmath.npdf(lam - x) for x in (d, -d))

            assert slope(found * (1 - mpmath.mpf("1e-39"))) < 0 < slope(found * (1 + mpmath.mpf("1e-39")))
        assert best.attained and best.oracle


def test_scale_factors_need_no_values():
    best = derive.optimize("lasso", at={"Delta": 1}, model="location")
    assert str(best.value) == "0.704096098383599*sigma**2/n"


@pytest.mark.parametrize(
    ("objective", "settings", "argument", "attained"),
    [
        ("pretest", {"at": {"Delta": "0.5"}}, np.inf, False),
        ("pretest", {"at": {"Delta": 2}}, 0, False),
        ("x^2/100 - exp(-10^6*(x - 3.3)^2)", {}, 3.299999967, True),
        ("x^2/100 - 1/(1 + 10^8*(x - 3.3)^2) + Phi(x)/10", {}, 3.29999999966914, True),
        ("x^2 + 5*ind(x <= 1) + Phi(x)", {}, 1, False),
        ("x^2 + 5*ind(x < 1) + Phi(x)", {}, 1, True),
        ("x^2 - 10*ind(x = 2)", {}, 2, True),
        ("(x - 1)^2", {"assume": ["x != 1"]}, 1, False),
        ("x^2 + 10^(-100)*Phi(x)", {}, -1e-100 / np.sqrt(8 * np.pi), True),
        ("x*phi(x) + Phi(x)/2", {"maximize": True}, np.sqrt(1.5), True),
    ],
)
def test_awkward_minima(objective, settings, argument, attained):
    best = derive.optimize(objective, **settings)
    assert float(best.argument) == pytest.approx(argument, rel=1e-13, abs=0)
    assert best.attained == attained


def test_no_point_of_a_dense_grid_is_lower():
    chance, x = random.Random(1), np.linspace(-30, 30, 200_001)
    for _ in range(6):
        wells = (
            f"{chance.randint(1, 9)}*phi({chance.randint(1, 40)}*(x - ({chance.randint(-20, 20)})))"
            for _ in "abc"
        )
        objective = "x^2/200 - " + " - ".join(wells)
        lowest = derive.lambdify(objective, ["x"])(x).min()
        assert lowest - 1e-3 < derive.optimize(objective, "x").value <= lowest + 1e-12


@pytest.mark.parametrize(
    ("arguments", "settings", "message"),
    [
        (("lasso", "k"), {}, "k is not in the formula"),
        (("lasso", "lam"), {"at": {"Delta": 1, "q": 2}}, "q is not in the formula"),
        (("lasso", "lam"), {}, "needs a value for Delta"),
        (("lasso", "lam"), {"at": {"lam": 1}}, "cannot be given a value"),
        (("-MSE(c*Z)", "c"), {}, "unbounded below"),
        (("1/(x^2 - 2) + Phi(x)", "x"), {}, "unbounded below"),
        (("log(x) + Phi(x)", "x"), {"assume": ["x > 0"]}, "unbounded below"),
        (("scad",), {}, "name the variable"),
        (("ridge",), {"model": "linear"}, "no closed form"),
    ],
)
def test_refusals(arguments, settings, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.optimize(*arguments, **settings)


@pytest.mark.parametrize(
    ("dip", "argument"),
    [("abs(x - 3) <= 1e-14", 3), ("(x^2 - 2)^2 <= 0", -np.sqrt(2)), ("abs(x^2 - 2) <= 1e-20", -np.sqrt(2))],
)
def test_a_dip_narrower_than_floats(dip, argument):
    best = derive.optimize(f"x^2 - 10*ind({dip}) + Phi(x)/10", "x")
    assert float(best.argument) == pytest.approx(argument, rel=1e-13) and best.attained


def test_a_special_case_in_which_every_value_is_best():
    best = derive.optimize("a*(c - 1)^2", "c", assume=["a >= 0"])
    assert (best.argument, best.unique, best.tied_when) == (1, False, (Eq(sympy.Symbol("a"), 0),))


def test_many_degrees_of_freedom():
    best = derive.optimize("stein-s", "c", at={"Delta": 1, "nu": 5000})
    assert float(best.argument) == pytest.approx(float(2 * phi(1)), rel=1e-3)


@pytest.mark.parametrize("at", [{}, {"Delta": 1}])
def test_an_optimum_pickles(at):
    best = derive.optimize("lasso" if at else "ridge", at=at)
    copy = pickle.loads(pickle.dumps(best))
    assert copy == best and copy.derivation.text() == best.derivation.text()


def test_a_risk_need_exist_only_at_the_values_that_are_given():
    assert derive.optimize("E((c*Z - Delta)^2)", "c", {"k": 5}, assume=["Delta ~ t(k)"]).argument * 8 == 5
