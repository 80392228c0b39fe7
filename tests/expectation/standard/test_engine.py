import pytest
from sympy import Integral, Piecewise, Symbol, sin

import derive


@pytest.mark.parametrize(
    ("rule", "points"),
    [
        ("sign(Z)*max(abs(Z) - lam, 0)", [{"lam": 1}, {"lam": 0}, {"lam": -1}]),
        ("max(Z, a, b)", [{"a": 1, "b": 2}, {"a": 2, "b": 1}, {"a": 1, "b": 1}]),
        ("Z*ind(c*Z > 1)", [{"c": 2}, {"c": 0}, {"c": -2}]),
        ("Z*ind(Z^2 >= q)", [{"q": 2}, {"q": 0}, {"q": -2}]),
    ],
)
def test_an_open_order_is_split_into_cases(rule, points):
    risk = derive.risk(rule)
    assert isinstance(risk.mse, Piecewise)
    for point in points:
        assert len(risk.check({"Delta": "0.7", **point})) == 3


@pytest.mark.parametrize(
    ("rule", "assume", "closed"),
    [
        ("Z*exp(b*Z^2)", ["b < 1/4"], True),
        ("2^Z", [], True),
        ("Z*ind(exp(-Z^2) < w)", ["0 < w < 1"], True),
        ("Z*ind(2*(1 - Phi(abs(Z))) < alpha)", ["0 < alpha < 1"], True),
        ("Z*ind(sqrt(abs(Z)) > c)", ["c > 0"], True),
        ("Z*ind(Z^4 - Z^2 > 1)", [], True),
        ("min(Z^2, abs(Z) + c)", ["c > 0"], True),
        ("Z/s", ["nu > 4"], True),
        ("Z*ind(s > c)", ["c > 0"], True),
        ("max(Z, s, 1)", [], False),
        ("exp(Z^2)*ind(abs(Z) < 1)", [], False),
        ("(1 - exp(-Z^2))/Z", [], False),
        ("log(abs(Z))", [], False),
        ("Z + phi(Z)/Phi(Z)", [], False),
        ("sign(Z)*abs(Z)^q", ["q > 0"], False),
        ("max(Z, 0)^q", ["q > 0"], False),
        ("sign(Z)*max(abs(Z) - lam/abs(Z)^g, 0)", ["lam > 0", "g > 0"], False),
        ("d + sign(Z - d)*max(abs(Z - d) - lam/sqrt(abs(Z - d)), 0)", ["lam > 0"], False),
        ("sign(Z)*max(abs(Z) - lam^(2 - q)*abs(Z)^(q - 1), 0)", ["lam > 0", "0 < q < 1"], False),
        ("Z*ind(w*phi(Z/2) > phi(Z))", ["w > 0"], True),
        ("ind(Z > lam)*sqrt((Z + a)^2 - 4*a*lam)", ["0 < lam < a"], False),
        ("Z*max(1 - c*s^2/Z^2, 0)", ["c > 0"], True),
        ("Z*ind(s > 1)/s^2", [], False),
        (sin(Symbol("Z")), [], True),
        ("atan(Z)", [], False),
    ],
)
def test_further_kinds_of_rule(rule, assume, closed):
    risk = derive.risk(rule, assume)
    assert risk.mse.has(Integral) != closed
    assert risk.check(points=2)


@pytest.mark.parametrize(
    ("rule", "assume", "model", "why"),
    [
        ("1/(Z - 1)", [], None, "pole of order 2 at Z = 1"),
        ("Z/(Z^2 + k)", ["k >= 0"], None, "when k = 0"),
        ("exp(Z^2/4)", [], None, "grows"),
        ("exp(Z^3)", [], None, "grows"),
        ("1/Phi(Z)", [], None, "grows"),
        ("1/(1 - Phi(Z))", [], None, "grows"),
        ("Z/s", [], None, "when nu <= 2"),
        ("(Z - Delta)/s + Delta", ["nu = 2"], None, "at s = 0"),
        ("ind(abs(Z) > s)/Z", [], None, "when nu <= 1"),
        ("ind(abs(Z - 1) > s)/(Z - 1)", [], None, "when nu <= 1"),
        ("1/(Z^2 + s^2)", [], None, "when nu <= 3"),
        ("Z/(s - 1)", [], None, "pole of order 2 at s = 1"),
        ("exp(s*Z)", [], None, "when nu < 4"),
        ("(1 - c/norm(Z)^2)*Z", ["c > 0", "p = 2"], "means", "pole"),
        ("(1 - c/norm(Z)^2)*Z", ["c > 0"], "means", "when p <= 2"),
    ],
)
def test_a_moment_that_does_not_exist_is_refused(rule, assume, model, why):
    with pytest.raises(derive.UndefinedMoment, match=why):
        _ = derive.risk(rule, assume, model).mse


@pytest.mark.parametrize(
    ("rule", "model", "at"),
    [
        ("1 + (Z - 1)^3/(s^2 + (Z - 1)^2)", "normal", {}),
        ("(1 - s^2/(s^2 + norm(Z)^2))*Z", "means", {"p": 3}),
    ],
)
def test_a_rule_in_a_ratio_needs_no_double_integral(rule, model, at):
    risk = derive.risk(rule, model=model)
    assert not any(integral.function.has(Integral) for integral in risk.mse.atoms(Integral))
    assert risk.check({"Delta": "1.3", "nu": 12, **at})


@pytest.mark.parametrize(
    ("rule", "assume"),
    [
        ("(Z - d)^3/s^2*ind(abs(Z - d) < s)", []),
        ("Z*(1 - exp(-abs(Z)/s))", []),
        ("Z/(1 + exp(c - abs(Z)/s))", []),
        ("Z*exp(-b*(Z - d)^2/s^2)", ["b > 0"]),
        ("exp(s^2)*ind(s < 1)", []),
    ],
)
def test_a_tame_rule_has_moments_for_every_nu(rule, assume):
    assert Symbol("Z") not in derive.risk(rule, assume).mse.free_symbols


def test_the_bayes_rule_for_a_bounded_mean():
    risk = derive.risk("Z + (phi(Z + m) - phi(Z - m))/(Phi(m - Z) - Phi(-m - Z))", ["m > 0"])
    assert float(derive.evaluate(risk, {"Delta": 0, "m": 1})) == pytest.approx(0.066762738799441, rel=1e-13)


def test_the_chi_square_identity_does_not_hide_a_missing_mean():
    with pytest.raises(derive.UndefinedMoment):
        _ = derive.risk("Z - Z/norm(Z)^2", ["p = 1"], "means").bias


def test_a_ratio_of_gaussian_tails_has_moments():
    value = derive.evaluate("E(phi(Z)/(1 - Phi(Z)))", {"Delta": 0})
    assert float(value) == pytest.approx(0.9031972855686253, rel=1e-12)
    assert float(derive.evaluate("E(phi(Z)/(1 - Phi(Z)))", {"Delta": 1000})) == pytest.approx(
        1000.001, abs=1e-8
    )


@pytest.mark.parametrize(
    ("rule", "model", "why"),
    [
        ("sqrt(Z)", None, "needs Z >= 0"),
        ("Piecewise((Z, Z > 0))", None, "does not exist"),
        ("1/(Z - tanh(Z) - 1)", None, r"cannot solve Z - 1 - tanh\(Z\) = 0"),
        ("lasso", "means", "norm"),
        ("laso", None, "did you mean lasso"),
        ("Z^200", None, "limit"),
        ("max(Z^99 + Z - 1, 0)", None, "breakpoint"),
        (" + ".join(f"{i}*ind(Z > c_{i})" for i in range(1, 13)), None, "cases"),
    ],
)
def test_what_cannot_be_done_is_named(rule, model, why):
    with pytest.raises(derive.DeriveError, match=why):
        _ = derive.risk(rule, model=model).mse


def test_results_are_in_plain_symbols():
    mse = derive.risk("lasso").mse
    assert float(mse.subs({"Delta": 1, "lam": 1}).evalf()) == pytest.approx(0.7248655711)
    slope = mse.diff(Symbol("lam")).subs({"Delta": 1, "lam": "0.732225925686407"})
    assert abs(slope.evalf()) < 1e-13


def test_a_breakpoint_without_radicals_reads_back():
    mse = derive.risk("Z*ind(Z^3 - Z > 1)").mse
    assert derive.evaluate(derive.text(mse), {"Delta": 1}) == derive.evaluate(mse, {"Delta": 1})
    for bad in ("CRootOf(x^3 - x - 1, 1)", "CRootOf(x^3 - c, 0)", "CRootOf(exp(x) - 2, 0)"):
        with pytest.raises(derive.DeriveError, match="polynomial"):
            derive.evaluate(bad)


def test_a_formula_may_name_a_catalogue_rule():
    assert derive.expression("MSE(lasso)") == derive.risk("lasso").mse
    assert derive.evaluate("MSE(ridge)", {"Delta": 1, "k": 1}) == 0.5
    assert derive.risk("lse/2").mse == derive.risk("Z/2").mse
    with pytest.raises(derive.NotationError, match="write lasso_s"):
        derive.expression("MSE(lasso-s)")
    assert derive.expression("MSE(lasso_s)") == derive.risk("lasso-s").mse


def test_a_level_stands_in_for_the_threshold():
    at = {"Delta": 1, "nu": 18}
    by_threshold = derive.evaluate(derive.risk("pretest-f").mse, {**at, "F": "4.413873419170566"})
    assert derive.evaluate("pretest-f", {**at, "alpha": 0.05}) == pytest.approx(by_threshold)
    assert derive.evaluate(derive.risk("pretest-f", alpha=0.05).mse, at) == pytest.approx(by_threshold)
    with pytest.raises(derive.AssumptionError):
        derive.risk("pretest-f", alpha=2)


@pytest.mark.parametrize(
    ("event", "model", "power"),
    [
        ("Z > c", "normal", "Phi(Delta - c)"),
        ("Z^2 > c", "normal", "ncx2_sf(c, 1, Delta^2)"),
        ("Z/s > c", "normal", "nct_sf(c, nu, Delta)"),
        ("Z^2/s^2 > c", "normal", "ncf_sf(c, 1, nu, Delta^2)"),
        ("abs(Z) > c*s", "normal", "nct_sf(c, nu, Delta) + nct_cdf(-c, nu, Delta)"),
        ("norm(Z)^2/(p*s^2) > c", "means", "ncf_sf(c, p, nu, Delta^2)"),
    ],
)
def test_the_power_of_a_test_is_a_probability(event, model, power):
    assert derive.expression(f"P({event}) - ({power})", ["c > 0"], model) == 0


def test_a_result_evaluates_without_naming_its_model_again():
    mse = derive.risk("ridge", model="simple").mse
    assert derive.evaluate(mse, {"S_XX": 3, "k": 1, "beta_1": 2, "sigma": 2, "Xbar": 5}) == 1


def test_assumptions_are_enforced():
    with pytest.raises(derive.AssumptionError, match=r"a > 2, a < 1|a < 1, a > 2"):
        derive.risk("scad", assume=["a < 1"])
    with pytest.raises(derive.AssumptionError, match="lam > 0"):
        derive.evaluate(derive.risk("lasso"), {"Delta": 1, "lam": -1})
    with pytest.raises(derive.AssumptionError, match="event"):
        derive.expression("E(Z)", assume=["Z > 0"])


@pytest.mark.parametrize("model", ["normal", "means"])
def test_s_squared_estimates_one(model):
    assert derive.expression("Bias(s^2)", model=model) == 0
    assert derive.text(derive.risk("s^2", model=model).mse) == "2/nu"
    assert derive.risk("s^2", model=model).check(points=1)


def test_the_check_finds_two_kinks_that_lie_close():
    assert derive.risk("ind((Z + sqrt(3)/2)^2 > 2*s^2)").check({"Delta": 0, "nu": 2})


def test_an_objective_may_name_a_catalogue_entry():
    assert derive.text(derive.optimize("MSE(ridge)", "k").argument) == "1/Delta^2"


def test_a_function_of_s_alone_has_no_efficiency():
    """In units of sigma, s and s^2 both estimate 1, so the target cannot say which to compare with."""
    with pytest.raises(derive.UndefinedMoment, match="no meaning"):
        _ = derive.risk("s").efficiency
