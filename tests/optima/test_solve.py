"""Sizes and levels, against SciPy's distributions."""

import json
from itertools import count
from math import inf

import pytest
from click.testing import CliRunner
from scipy import stats

import derive
from derive.cli import main

T_TEST = "P(abs(sqrt(n)*Xbar/S) > t_isf(alpha/2, n - 1))"
SAMPLE = ["X_i ~ N(1/2, 1)", "S := sqrt(sum((X_i - Xbar)^2)/(n - 1))", "n > 1"]


def t_power(n, alpha):
    return stats.ncf.sf(stats.f.isf(alpha, 1, n - 1), 1, n - 1, n / 4)


@pytest.mark.parametrize(
    ("formula", "assume", "power"),
    [
        ("P(sqrt(n)*Xbar > 1.645)", ["X_i ~ N(0.2, 1)"], lambda n: stats.norm.sf(1.645 - 0.2 * n**0.5)),
        (T_TEST, [*SAMPLE, "alpha = 0.01"], lambda n: t_power(n, 0.01)),
        (
            "ncx2_sf(chi2_isf(0.05, 3), 3, n/11)",
            ["n integer"],
            lambda n: stats.ncx2.sf(stats.chi2.isf(0.05, 3), 3, n / 11),
        ),
        ("P(X > n/2)", ["X ~ Binomial(n, 0.55)"], lambda n: stats.binom.sf(n // 2, n, 0.55)),
    ],
)
def test_the_least_size(formula, assume, power):
    found = derive.solve(f"{formula} >= 0.9", "n", assume=assume)
    assert found.argument == derive.solve(f"{formula} = 0.9", "n", assume=assume).argument
    assert found.argument == next(n for n in count(2) if power(n) >= 0.9)
    assert float(found.value) == pytest.approx(power(int(found.argument)))


@pytest.mark.parametrize("power", ["0.8", "0.995"])
def test_a_level(power):
    found = derive.solve(f"{T_TEST} >= {power}", "alpha", at={"n": 20}, assume=SAMPLE)
    assert t_power(20, float(found.argument)) == pytest.approx(float(power), rel=1e-12)
    assert found.ranges[0][0] == found.argument


def test_a_real_size_is_also_rounded_up():
    found = derive.solve("Phi(sqrt(m)/2 - 1.645) = 0.8")
    assert float(found.argument) == pytest.approx(4 * (1.645 + stats.norm.ppf(0.8)) ** 2)
    assert found.rounded_up == 25


@pytest.mark.parametrize(
    ("relation", "ranges"),
    [
        ("1/(x - 1) > 1", [(1, 2)]),
        ("x*ind(x > 1) - 3*ind(x > 2) > 1/2", [(1, 2), (3.5, inf)]),
        ("(x - 1)^2*(x - 3) <= 0", [(-inf, 3)]),
        ("(x - 1)^2*(x - 3) < 0", [(-inf, 1), (1, 3)]),
    ],
)
def test_ranges_end_at_poles_and_jumps(relation, ranges):
    assert [tuple(map(float, ends)) for ends in derive.solve(relation).ranges] == ranges


@pytest.mark.parametrize("relation", ["phi(x - 1) = phi(0)", "abs(x - 1) = 0"])
def test_sides_that_only_touch(relation):
    assert derive.solve(relation).points == (1,)


def test_a_pole_at_a_quantile():
    (ends,) = derive.solve("1/(Phi(x) - 0.7) > 5").ranges
    assert list(map(float, ends)) == pytest.approx(stats.norm.ppf([0.7, 0.9]))


def test_whole_numbers_that_do_for_a_while_only():
    assert derive.solve("(n - 100)^2 <= 4", assume=["n integer"]).argument == 98


def test_every_crossing_of_a_wave_in_a_short_range():
    assert len(derive.solve("sin(x) = 1/2", assume=["0 < x < 20"]).points) == 7


@pytest.mark.parametrize(
    ("relation", "assume", "message"),
    [
        ("max(x, 1) = 1", [], "every x from -inf to 1"),
        ("abs(x - 1) + abs(x + 1) = 2", [], "every x from -1 to 1"),
        ("x + ind(x^2 > 2)/10^6 = sqrt(2) + 1/10^7", [], "never equal"),
        ("sin(x) = 1/2", [], "swings too often"),
        ("Phi(x) + phi(x) + ind(x > pi) = 1.5", [], "never equal"),
        ("Phi(-sqrt(n)) >= 0.8", ["n integer"], "no whole n"),
        ("Phi(d*x) = 0.8", [], "name the variable"),
        ("Phi(x)", [], "one equation or inequality"),
    ],
)
def test_refusals(relation, assume, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.solve(relation, assume=assume)


def test_the_commands():
    def run(*words):
        return json.loads(CliRunner().invoke(main, [*words, "--format", "json"]).output)["argument"][
            "decimal"
        ]

    assert run("solve", "P(X >= 3) >= 0.95", "n", "--assume", "X ~ Binomial(n, 0.1)") == "61"
    assert run("minimax", "c*Z", "--assume", "abs(Delta) <= 2") == "0.8"
