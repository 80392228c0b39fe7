import mpmath
import numpy as np
import pytest
from scipy import stats
from sympy import oo

import derive


def test_pretest_threshold_for_the_regret():
    best = derive.minimax("MSE(Z*ind(abs(Z) > c)) - min(Delta^2, 1)", "c", over="Delta", assume=["c > 0"])
    assert str(best.argument) == "1.36922521230895"
    assert best.attained and not best.oracle and len(best.least_favourable) == 2
    assert "tie" in best.derivation.text()


def test_soft_threshold_ties_zero_with_infinity():
    loss = "MSE(sign(Z)*max(abs(Z) - c, 0))/(1/256 + min(Delta^2, 1))"
    best = derive.minimax(loss, "c", assume=["c > 0"], digits=30)
    assert best.least_favourable == (0, oo)
    with mpmath.workdps(40):

        def gap(c):
            return 512 * ((1 + c**2) * mpmath.ncdf(-c) - c * mpmath.npdf(c)) - (1 + c**2) * 256 / 257

        assert str(best.argument) == mpmath.nstr(mpmath.findroot(gap, 2), 30, strip_zeros=False)
    assert str(best.argument).startswith("1.859016660080185")


@pytest.mark.parametrize(
    ("loss", "assume", "argument", "value", "attained"),
    [
        ("c*Z", [], 1, 1, True),
        ("c*Z", ["abs(Delta) <= 2"], 0.8, 0.8, True),
        ("lasso", [], 0, 1, False),
        ("pretest", ["abs(Delta) <= 1/2"], np.inf, 0.25, False),
        ("lasso", ["abs(Delta) <= 1/10"], 11.9145504279992, 0.01, True),
        ("abs(c - 1/3) + phi(Delta)", [], 1 / 3, stats.norm.pdf(0), True),
        ("c - abs(Delta - c) + 1/c", ["c > 0"], 1, 2, True),
        ("MSE(Z - c*sign(Z))/(1 + 1/(1 + Delta^2))", [], 0, 1, True),
    ],
)
def test_ends_kinks_and_isolated_points(loss, assume, argument, value, attained):
    best = derive.minimax(loss, assume=assume)
    assert (float(best.argument), float(best.value)) == pytest.approx((argument, value), rel=1e-13, abs=0)
    assert best.attained == attained


@pytest.mark.parametrize(
    ("loss", "assume", "argument", "attained"),
    [
        ("c^2/100 - 5*phi(3*(c - 7.3)) + phi(Delta)", [], 7.29187402241346, True),
        ("c^2/100 - 5/(1 + 10^8*(c - 3.3)^2) + phi(Delta)", [], 3.3, True),
        ("c^2/10^9 - 1000*abs(Delta - c) - 5*phi(50*(Delta - 3.1))", [], 3.1, True),
        ("c^2/100 - 5*ind(c = 7) + phi(Delta)", [], 7, True),
        ("(c - 1)^2 + 5*ind(Delta > c)", ["0 <= Delta <= 2"], 2, True),
        ("(c - 1)^2 + 5*ind(Delta >= c)", ["0 <= Delta <= 2"], 2, False),
        ("(c - 1)^2 + 5*ind(Delta^2 > 2*c^2)", ["0 <= Delta <= 2"], np.sqrt(2), True),
        ("(c - 1/4)^2 + 5*ind(phi(Delta) > c)", [], stats.norm.pdf(0), True),
    ],
)
def test_narrow_valleys_and_jumps(loss, assume, argument, attained):
    best = derive.minimax(loss, "c", assume=assume)
    assert (float(best.argument), best.attained) == (pytest.approx(argument, rel=1e-9), attained)


def test_a_peak_that_a_far_tail_pushes_off_zero_is_followed():
    best = derive.minimax("c^2/50 + phi(x) - 5*Phi(20*(x - c + 2.2))", "c", "x", assume=["-6 <= x <= 2"])
    tie = stats.norm.isf((stats.norm.pdf(0) - stats.norm.pdf(6)) / 5)
    assert float(best.argument) == pytest.approx(-3.8 - tie / 20, rel=1e-13)


def test_a_level_worst_case_is_not_unique():
    best = derive.minimax("james-stein", at={"p": 5})
    assert 0 < best.argument <= 6 and float(best.value) == 5 and not best.unique


@pytest.mark.parametrize(
    ("loss", "variable", "message"),
    [
        ("ridge", "k", "unbounded in Delta"),
        ("phi(Delta) - c", "c", "unbounded below"),
        ("lasso", "k", "not in the"),
    ],
)
def test_refusals(loss, variable, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.minimax(loss, variable)


def test_maximin_level():
    assert abs(derive.maximin_level(guarantee="0.8", nu=18, weight=1) - 0.340867881042670) < 1e-15


@pytest.mark.parametrize(("guarantee", "nu", "weight"), [(0.6, 4, 0.5), (0.95, None, 1)])
def test_maximin_level_keeps_its_guarantee_by_scipy(guarantee, nu, weight):
    alpha, nc = float(derive.maximin_level(guarantee, nu, weight)), np.linspace(1e-3, 25, 20_001)
    if nu is None:
        g3, g5 = (stats.ncx2.cdf(stats.chi2.isf(alpha, 1), df, nc) for df in (3, 5))
    else:
        g3, g5 = (stats.ncf.cdf(stats.f.isf(alpha, 1, nu) / df, df, nu, nc) for df in (3, 5))
    assert 1 / (1 + weight * (nc * (2 * g3 - g5) - g3).max()) == pytest.approx(guarantee, abs=1e-7)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((1, 18), "unreachable"),
        ((0, 18), "every level"),
        ((0.8, 18, 2), "between 0 and 1"),
        (("1e-12", 18), "limit"),
    ],
)
def test_maximin_refusals(arguments, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.maximin_level(*arguments)


def test_a_slope_that_vanishes_on_the_grid():
    """tanh(Z) is the Bayes rule for the two ends."""
    assert derive.minimax("MSE(c*tanh(Z))", "c", assume=["abs(Delta) <= 1", "c > 0"], digits=6).argument == 1
