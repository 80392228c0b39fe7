import json

import numpy as np
import pytest
import sympy
from click.testing import CliRunner
from sympy import oo

import derive
from derive.cli import main
from derive.notation import parse
from derive.optima.certificates import has_only_these_zeros

THRESHOLD = {"lam": "sqrt(2*log(2))"}


def test_exact_crossings():
    (point,) = found = derive.crossings("stein", "lse", at={"c": "sqrt(2/pi)"})
    assert point**2 == 2 * sympy.log(2) and found.searched is None
    (point,) = derive.crossings("ridge", "lse")
    assert sympy.expand(point**2) == 1 + 2 / sympy.Symbol("k")


def test_curves_that_only_touch_meet():
    assert derive.crossings("linear(c=1/2)", "ridge(k=oracle)") == [1]


def test_numerical_crossings_report_their_range():
    found = derive.crossings("lasso", "pretest", at=THRESHOLD)
    assert list(map(str, found)) == ["1.55028966722772"]
    assert found.searched[0] < 1e-3 and found.searched[1] > 100


def test_a_crossing_far_beyond_the_tails():
    found = derive.crossings("pretest-f", "ridge(k=0.0001)", at={"nu": 18, "alpha": "0.05"})
    assert len(found) == 2 and float(found[1]) == pytest.approx(np.sqrt(20001), rel=1e-14)


def test_a_gap_that_floats_cannot_see():
    found = derive.crossings("Z - (Z - 3)*ind(abs(Z - 3) < 0.00002)", "lse")
    assert list(map(float, found)) == pytest.approx([3 - np.sqrt(0.5), 3 + np.sqrt(0.5)], abs=1e-9)


def test_a_crossing_within_a_hair_of_a_grid_point():
    first, second = derive.compare(["lse", "pretest(lam=13)"]).regions
    assert (first.best, float(first.high), second.best) == (("pretest(lam=13)",), 1, ("lse",))


def test_crossings_are_certified_only_if_none_is_missing():
    found = derive.crossings("lasso", "pretest", at=THRESHOLD)
    assert found.certified and derive.crossings("ridge", "lse").certified
    x, curve = sympy.Symbol("x"), parse("(x - 1)*(x - 5)*(x - 5.001)*phi(x)")
    assert has_only_these_zeros(curve, x, x > 0, -1, [1, 5, sympy.Rational("5.001")])
    assert not has_only_these_zeros(curve, x, x > 0, -1, [1])


def test_the_intercept_crosses_where_the_slope_does():
    intercept = derive.crossings("lasso", "lse", at={"lam": 1}, model="simple", target="beta_0")
    assert intercept == derive.crossings("lasso", "lse", at={"lam": 1})


def test_regions_and_extremes_against_a_dense_grid():
    rules = ["sign(Z)*max(abs(Z) - 1, 0)", "Z*ind(abs(Z) > 3/2)", "Z/2 + 1"]
    found, x = derive.compare(rules), np.linspace(-12, 12, 24_001)
    risks = [derive.risk(rule) for rule in rules]
    mse = np.array([derive.lambdify(r.mse, ["Delta"])(x) for r in risks])
    assert not found.even and len(found.regions) > 3
    for region in found.regions:
        inside = (float(region.low) + 1e-6 < x) & (x < float(region.high) - 1e-6)
        assert {rules[i] for i in mse.argmin(axis=0)[inside]} == set(region.best)
    for rule, r, curve in zip(rules[:2], risks, mse, strict=False):
        largest = np.abs(derive.lambdify(r.bias, ["Delta"])(x)).max()
        got = [float(bound.value) for bound in vars(found.summaries[rule]).values()]
        assert got == pytest.approx([largest, 1 / curve.max(), 1 / curve.min()], rel=1e-6)


def test_infinite_and_unattained_extremes():
    summary = derive.compare(["restricted"]).summaries["restricted"]
    assert (summary.best_efficiency.value, summary.best_efficiency.argument) == (oo, 0)
    assert (summary.worst_efficiency.value, summary.worst_efficiency.attained) == (0, False)
    assert summary.largest_bias.value == oo


@pytest.mark.parametrize(
    ("estimators", "at", "message"),
    [
        (["lasso", "lse"], {}, "needs a value for lam"),
        (["lasso(k=1)"], {}, "k is not in the formula"),
        (["lse"], {"k": 1}, "k is not in the formula"),
        (["lasso(lam=oracle)"], {}, "no closed form"),
        (["lse", "lse"], {}, "both called"),
        (["lse", "james-stein"], {}, "different models"),
    ],
)
def test_refusals(estimators, at, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.compare(estimators, at)


def test_the_command_as_json():
    result = CliRunner().invoke(main, ["compare", "SE: stein(c=sqrt(2/pi))", "lse", "--format", "json"])
    first = json.loads(result.output)["regions"][0]
    assert first["best"] == ["SE"] and first["to"]["decimal"] == "1.17741"
