import json
from dataclasses import replace
from pathlib import Path

import mpmath
import pytest
import sympy

import derive
from derive.core.scope import Scope
from derive.notation import parse
from derive.optima.candidates import LEAST
from derive.optima.certificates import are_least, is_least, is_minimax
from derive.optima.search import Search

CASES = json.loads((Path(__file__).parents[1] / "reference" / "hard_optima.json").read_text())
c, x = sympy.symbols("c x")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_reference_optima(case):
    find = getattr(derive, case["kind"])
    best = find(case["objective"], case["variable"], assume=case["assume"], at=case["at"], digits=12)
    expected = case["argument"] if isinstance(case["argument"], list) else [case["argument"]]
    assert list(map(str, [*best.point.values(), best.value])) == [*expected, case["value"]]


@pytest.mark.parametrize(
    ("objective", "at", "certified"),
    [
        ("ridge", {}, True),
        ("lasso", {"Delta": 1}, True),
        ("pretest", {"Delta": "0.5"}, True),
        ("x^2 + 5*ind(x < 1) + Phi(x)", {}, True),
        ("E(log(1 + (c*Z - Delta)^2))", {"Delta": 2}, True),
        ("Integral(ncx2_cdf(u, 3, 1)*exp(-u^2), (u, 0, 1))*x^2 + Phi(x)", {}, False),
    ],
)
def test_what_is_proved_global(objective, at, certified):
    best = derive.optimize(objective, at=at, digits=6)
    assert best.certified == certified == ("Not proved global" not in best.text())


def test_a_local_minimum_is_not_certified():
    search = Search(parse("x^2/100 - phi(x - 1) - 2*phi(500*(x - 6))"), x, Scope())
    found = search.extreme(LEAST)
    (other,) = (low for low in found.candidates if low.kind == "stationary point" and low is not found.best)
    assert is_least(search.function, search.allowed, found)
    assert not is_least(search.function, search.allowed, replace(found, best=other))


@pytest.mark.parametrize(
    ("best", "value", "certified"),
    [("0.8", "0.8", True), ("0.79", "0.8005", False), ("0.8", "0.79999", False)],
)
def test_only_the_minimax_value_is_certified(best, value, certified):
    ranges = {c: sympy.true, x: abs(x) <= 2}
    loss = c**2 + (1 - c) ** 2 * x**2
    assert is_minimax(loss, ranges, sympy.Rational(best), mpmath.mpf(value), [sympy.S(2)]) == certified


def test_declared_settings():
    n, mu, sigma = sympy.symbols("n mu sigma")
    best = derive.optimize("c*X_(n)", assume=["X_i ~ Uniform(0, theta)"], target="theta")
    assert (best.argument, best.oracle) == ((n + 2) / (n + 1), False)
    best = derive.optimize("c*Xbar", assume=["X_i ~ (mu, sigma^2)"], target="mu")
    assert (best.argument, best.unknowns) == (n * mu**2 / (n * mu**2 + sigma**2), {mu, sigma})
    best = derive.minimax("(X + a)/(10 + 2*a)", assume=["X ~ Binomial(10, q)", "a > 0"], target="q")
    assert float(best.argument) == pytest.approx(10**0.5 / 2, rel=1e-14)


def test_other_losses():
    assert derive.optimize("E(c*s^2 - log(c*s^2) - 1)", "c", assume=["c > 0"]).argument == 1


def test_a_search_over_too_long_a_series_is_refused():
    with pytest.raises(derive.LimitExceeded):
        derive.optimize("positive-part", "c", at={"Delta": 10_000, "p": 10**6})


@pytest.mark.parametrize(
    ("point", "certified"), [({c: 2, x: 1}, True), ({c: "-1.99", x: 1}, False), ({c: 2, x: "0.9"}, False)]
)
def test_only_the_lowest_point_in_two_constants_is_certified(point, certified):
    formula = parse("(c^2 - 4)^2 + (c - 2)^2/100 + (x - 1)^2*(1 + Phi(c))")
    assert are_least(formula, abs(c) <= 5, [{k: sympy.Rational(v) for k, v in point.items()}]) == certified


def test_several_constants_with_one_at_an_end():
    best = derive.optimize("max(-m, min(m, c*Z))", "c,m", {"Delta": 1}, assume=["0 < c <= 1/2", "m > 0"])
    assert best.argument[0] == sympy.S.Half and best.certified


def test_several_constants_with_one_at_a_kink():
    formula, box = parse("abs(x - 1) + (c - x/2)^2 + c^4"), (abs(c) <= 5) & (abs(x) <= 5)
    assert are_least(formula, box, [{c: sympy.Rational("0.38545850"), x: sympy.S.One}])
    assert not are_least(
        formula - abs(x - 1) * 99 / 100, box, [{c: sympy.Rational("0.38545850"), x: sympy.S.One}]
    )


def test_crossings_of_integrals():
    found = derive.crossings("garrote", "lasso", at={"lam": "1.5"}, digits=6, assume=["abs(Delta) <= 5"])
    assert len(found) == 1 and found.certified


@pytest.mark.parametrize(("most", "certified"), [("5", True), ("0.1", False)])
def test_an_edge_that_slants(most, certified):
    assume = ["a >= 0", "b >= 0", f"a + b <= {most}"]
    best = derive.optimize("exp(2*a) + exp(-b) + b^4", ["a", "b"], assume=assume, digits=6)
    assert best.argument[0] == 0 and best.certified == certified


def test_a_narrow_dip_of_a_divisor_with_no_closed_place():
    best = derive.optimize("x^2 - 50/(1 + 10^10*(exp(x) - x - 3)^2)", "x", digits=6)
    assert float(best.argument) == pytest.approx(1.50524)


def test_a_flat_curve_is_shown_at_a_plain_place():
    assert (
        "0.999"
        not in str(derive.compare(["X/10", "1/2"], assume=["X ~ Binomial(10, p)"], target="p")).split(
            "Setting"
        )[0]
    )
