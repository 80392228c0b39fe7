"""The chapter's estimators on data, against their textbook forms and SciPy's quadrature."""

import csv
import io
import json
from functools import cache
from math import inf, log, pi, sqrt

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import integrate, optimize, stats

import derive
from derive.cli import main
from derive.fitting.cubature import mse_extremes
from derive.reader.files import EXAMPLE
from derive.setting.standard import USUAL

_, X, _, Y = np.loadtxt(EXAMPLE, delimiter=",", skiprows=2).T
LINE = stats.linregress(X, Y)
SPREAD = X.var() * len(X)
WEIGHT = X.mean() ** 2 / SPREAD / (1 / len(X) + X.mean() ** 2 / SPREAD)
TOWARD, C, LAM = -0.05, sqrt(2 / pi), sqrt(2 * log(2))


@cache
def fitted(sigma=None):
    rules = ["Z*ind(abs(Z) > c)", "G: garrote(lam=1)", "b_1/2 - 0.025", "Z - 1/Z"]
    return derive.fit("example", "yield ~ dose", sigma=sigma, toward=TOWARD, rules=rules, at={"c": 3})


def table(fit, coefficient):
    return {row.estimator: row for row in fit.estimates if row.coefficient == coefficient}


@pytest.mark.parametrize("sigma", [None, 0.5])
def test_each_estimate_is_the_textbook_one(sigma):
    error = sigma / sqrt(SPREAD) if sigma else LINE.stderr
    gap = LINE.slope - TOWARD
    k = SPREAD * error**2 / gap**2
    critical = stats.norm.isf(0.025) if sigma else stats.t.isf(0.025, 18)
    moves = {
        "least squares": gap,
        "restricted least squares": 0,
        "linear shrinkage": gap * gap**2 / (gap**2 + error**2),
        "ridge": gap * SPREAD / (SPREAD + k),
        "pretest" if sigma else "F pretest": gap * (gap > critical * error),
        "Stein-type": gap - C * error,
        "LASSO": gap - LAM * error,
        "Z*ind(abs(Z) > c)": 0,
        "G": gap - error**2 / gap,
        "b_1/2 - 1/40": gap / 2,
        "Z - 1/Z": gap - error**2 / gap,
    }
    slopes, intercepts = (table(fitted(sigma), name) for name in ("beta_1", "beta_0"))
    assert list(slopes) == list(intercepts) == list(moves)
    for name, move in moves.items():
        assert slopes[name].estimate == pytest.approx(TOWARD + move, rel=1e-12)
        assert intercepts[name].estimate == pytest.approx(Y.mean() - X.mean() * (TOWARD + move), rel=1e-12)
    assert slopes["ridge"].constants == (("k", pytest.approx(k), "estimated from the data"),)
    test = fitted(sigma).test
    assert test.statistic == pytest.approx((gap / error) ** 2, rel=1e-12)
    law = stats.norm if sigma else stats.t(18)
    assert test.p_value == pytest.approx(2 * law.sf(gap / error), rel=1e-10)
    assert test.rejects == (test.p_value < 0.05) == (sigma is None)


def mse_by_quadrature(rule, kink, delta):
    """With nu = 18; the rule has its kinks at plus and minus `kink` times s."""

    def given(s):
        def loss(z):
            return (rule(z, s) - delta) ** 2 * np.exp(-((z - delta) ** 2) / 2) / sqrt(2 * pi)

        return integrate.quad(loss, delta - 12, delta + 12, points=[-kink * s, kink * s])[0]

    law = stats.chi(18, scale=1 / sqrt(18))
    return integrate.fixed_quad(lambda s: law.pdf(s) * [*map(given, s)], 0.05, 2.4, n=40)[0]


T = stats.t.isf(0.025, 18)


@pytest.mark.parametrize(
    ("name", "rule", "kink"),
    [
        ("ridge", lambda z, s: z**3 / (z**2 + s**2), 1),
        ("F pretest", lambda z, s: z * (abs(z) > T * s), T),
        ("Z*ind(abs(Z) > c)", lambda z, s: z * (abs(z) > 3 * s), 3),
        ("G", lambda z, s: z - s**2 / z if abs(z) > s else 0, 1),
    ],
)
def test_the_efficiency_is_that_of_the_rule_as_used(name, rule, kink):
    peak = optimize.minimize_scalar(
        lambda x: -mse_by_quadrature(rule, kink, x), bounds=(1, 5), method="bounded"
    )
    risks = np.array([mse_by_quadrature(rule, kink, 0), -peak.fun])
    for coefficient, weight in (("beta_1", 1), ("beta_0", WEIGHT)):
        row = table(fitted(), coefficient)[name]
        found = row.efficiency_at_zero, row.worst_efficiency
        assert found == pytest.approx(1 / (1 - weight + weight * risks), rel=2e-6)


def test_efficiencies_that_are_limits():
    rows = table(fitted(0.5), "beta_1")
    found = {name: (row.efficiency_at_zero, row.worst_efficiency) for name, row in rows.items()}
    assert found["restricted least squares"] == (inf, 0)
    assert found["b_1/2 - 1/40"] == (4, 0)
    assert found["Z - 1/Z"] == (0, 0)
    assert found["Stein-type"] == pytest.approx((1 / (1 - C**2), 1 / (1 + C**2)))
    assert found["LASSO"][1] == pytest.approx(1 / (1 + LAM**2))


@pytest.mark.parametrize("degrees", [1, 7, 10**7])
def test_the_cubature_agrees_with_a_closed_form(degrees):
    soft = derive.risk("lasso-s")
    at_zero = derive.evaluate(soft, {"Delta": 0, "lam": 2, "nu": degrees})
    assert mse_extremes(soft.estimator.subs("lam", 2), degrees, USUAL) == pytest.approx(
        (at_zero, 5), rel=1e-6
    )


def test_the_cubature_finds_a_distant_narrow_peak():
    # Just below the threshold the rule gives 0, at a loss of nearly Delta^2, until Z starts to cross.
    peak = optimize.minimize_scalar(lambda u: -((5000 - u) ** 2) * stats.norm.cdf(u), bounds=(0, 9))
    rule = derive.risk("Z*ind(abs(Z) > 5000)").estimator
    assert mse_extremes(rule, 1, USUAL)[1] == pytest.approx(-peak.fun, rel=1e-6)


def test_a_rule_that_falls_ever_further_behind():
    assert mse_extremes(derive.risk("tanh(Z)").estimator, 1, USUAL)[1] == inf


def test_the_recommended_level_keeps_its_guarantee():
    levels = derive.fit("example", "yield ~ dose", sigma=1, guarantee=0.9).maximin_levels
    for coefficient, level in levels.items():
        rows = table(derive.fit("example", "yield ~ dose", sigma=1, alpha=level), coefficient)
        assert rows["pretest"].worst_efficiency == pytest.approx(0.9, rel=1e-5)


def test_the_location_model():
    fit = derive.fit({"y": Y}, "y ~ 1", toward=4.4, k=3)
    assert fit.design == (19, 1)
    assert fit.test.p_value == pytest.approx(stats.ttest_1samp(Y, 4.4).pvalue)
    ridge = table(fit, "theta")["ridge"]
    assert (ridge.estimate, ridge.efficiency_at_zero) == pytest.approx((4.4 + (Y.mean() - 4.4) / 4, 16))


def test_both_ridges_are_one_estimator():
    fit = derive.fit("example", "yield ~ dose", toward=0.1, k=5)
    assert fit.ridge == pytest.approx([row.estimate for row in fit.estimates if row.estimator == "ridge"])


def test_a_statistic_of_zero_and_a_centred_design():
    fit = derive.fit(
        {"x": [-1, 0, 1], "y": [1, 3, 1]}, "y ~ x", sigma=1, rules=["garrote(lam=1)"], guarantee=0.5
    )
    assert {row.estimate for row in table(fit, "beta_1").values()} == {0}
    assert table(fit, "beta_1")["ridge"].constants[0].value == inf
    assert {row.worst_efficiency for row in table(fit, "beta_0").values()} == {1}
    assert fit.maximin_levels["beta_0"] is None


def test_a_level_is_that_of_the_test_as_used():
    (*_, row) = derive.fit("example", "yield ~ dose", rules="lasso", at={"alpha": 0.05}).estimates
    assert row.constants == (("lam", pytest.approx(T), "alpha = 0.05"),)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sigma": 0}, "sigma > 0"),
        ({"toward": "c"}, "must be a number"),
        ({"alpha": 5}, "0 < alpha < 1"),
        ({"rules": ["c*Z"]}, "c in c.Z needs a value"),
        ({"at": {"c": 1}}, "no added rule"),
        ({"rules": ["lasso(lam=1, k=2)"]}, "takes no value for k"),
        ({"rules": ["lasso(lam=estimated)"]}, "no formula to estimate it by"),
        ({"rules": ["Ybar"]}, "cannot use Ybar"),
        ({"rules": ["b_1*ind(b_1 > 1)"]}, "depends on sigma"),
        ({"rules": ["james-stein"]}, "means model"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(derive.DeriveError, match=message):
        _ = derive.fit("example", "yield ~ dose", **options).estimates


def run(*arguments):
    return CliRunner().invoke(main, ["fit", *map(str, arguments)])


def test_the_command_as_data():
    record = json.loads(run("example", "yield ~ dose", "--format", "json").stdout)
    assert record["coefficients"] == pytest.approx([LINE.intercept, LINE.slope])
    assert record["standard_errors"] == pytest.approx([LINE.intercept_stderr, LINE.stderr])
    assert (record["weight"], record["test"]["p_value"]) == pytest.approx((WEIGHT, LINE.pvalue))
    rows = list(
        csv.DictReader(io.StringIO(run("example", "yield ~ dose", "--rows", "--format", "csv").stdout))
    )
    assert [row["line"] for row in rows] == [str(line) for line in range(3, 23)]
    assert float(rows[0]["leverage"]) == pytest.approx(1 / 20 + 1 / SPREAD)


def test_the_command_on_awkward_files(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text("=x,y\n1,2\n2,4\n3,\n3,6\n")
    shown = run(path, "y ~ `=x`").stdout
    assert "1 left out for a missing value (line 4)" in shown and "The fit is perfect" in shown
    assert "'=x,2,0" in run(path, "y ~ `=x`", "--format", "csv").stdout
    for refused in (
        run(path, "y ~ z"),
        run(path, "y ~ 1", "-o", path),
        run(path, "y ~ `=x` - 1", "--sigma", 1),
    ):
        assert refused.exit_code == 2 and not refused.stdout
    assert path.read_text().startswith("=x,y")
