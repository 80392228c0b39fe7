"""Simulated and derived risks are independent routes to the same number."""

import json
import tracemalloc

import numpy as np
import pytest
from click.testing import CliRunner

import derive
from derive.cli import main
from derive.simulation.averages import Average
from derive.simulation.laws import law_named
from derive.system import threads

UNEVEN = [0, 0.5, 1, 1, 2, 7]
SIMPLE = {"model": "simple"}


@pytest.mark.parametrize(
    ("estimator", "values", "options"),
    [
        ("lasso", {"Delta": 1, "λ": 1}, {}),
        ("tanh(Z)", {"Delta": -0.5}, {}),
        ("pretest-f", {"Delta": 2, "alpha": 0.1, "nu": 3}, {}),
        ("james-stein", {"Delta": 2, "p": 9, "c": 7}, {}),
        ("(1 - c/norm(Z)^2)*Z", {"Delta": 2, "p": 6, "c": 3}, {"model": "means"}),
        ("positive-part-s", {"Delta": 1, "p": 1, "c": 0.2, "nu": 4}, {}),
        ("stein-s", {"theta": 4, "n": 5, "sigma": 3, "c": 1}, {"model": "location", "toward": 3}),
        ("1/s", {"n": 9}, {"model": "location", "target": "1/sigma"}),
        ("s", {"n": 2}, {"model": "location"}),
        ("pretest-f", {"Delta": 1, "alpha": 0.2, "beta_0": 9}, {**SIMPLE, "target": "beta_0", "x": UNEVEN}),
        ("restricted", {"beta_1": 1, "n": 4, "Xbar": -3, "S_XX": 2}, {**SIMPLE, "target": "beta_0"}),
        ("ridge", {"beta_1": 0.3, "n": 6, "k": 9, "sigma": 2}, {**SIMPLE, "errors": "t"}),
        ("s^2", {"sigma": 2}, {**SIMPLE, "errors": "skewed", "x": UNEVEN}),
        ("s^2", {"n": 5}, {"model": "location", "errors": "laplace"}),
        ("s^2", {"n": 5}, {"model": "location", "errors": "t(12)"}),
        ("sum(X_i*Y_i)/sum(X_i^2)", {"beta_0": 1, "beta_1": 2}, {**SIMPLE, "x": UNEVEN}),
        ("(Y_n - Y_1)/(X_n - X_1) + e_2", {"beta_1": 2}, {**SIMPLE, "x": UNEVEN}),
    ],
)
def test_simulation_agrees_with_the_exact_risk(estimator, values, options):
    found = derive.simulate(estimator, values, draws=200_000, **options)
    assert found.is_exact and found.cautions == []
    assert abs(found.bias - found.exact_bias) < 4 * found.bias_standard_error
    assert abs(found.mse - found.exact_mse) < 4 * found.mse_standard_error < 0.1 * found.exact_mse


def test_the_standard_errors_are_right():
    # Z - Delta has variance 1, and its square has variance 2.
    found = derive.simulate("lse", {"Delta": 10**6}, draws=10**6)
    assert found.bias_standard_error == pytest.approx(1e-3, rel=0.01)
    assert found.mse_standard_error == pytest.approx(2**0.5 * 1e-3, rel=0.01)
    constant = derive.simulate("restricted", {"Delta": 0.1}, draws=300_000)
    assert (constant.bias, constant.bias_standard_error, constant.mse_standard_error) == (-0.1, 0, 0)


def test_chunks_merge_to_the_whole():
    values = np.random.default_rng(0).exponential(size=100) + 1e8
    merged = Average().merged(Average.of(values[:30])).merged(Average.of(values[30:]))
    assert merged.mean == pytest.approx(values.mean(), rel=1e-15)
    assert merged.standard_error == pytest.approx(values.std(ddof=1) / 10, rel=1e-7)


@pytest.mark.parametrize("name", ["normal", "t(20)", "laplace", "skewed"])
def test_each_law_draws_what_its_moments_say(name):
    law = law_named(name)
    draws = law.draw(np.random.default_rng(0), (1, 400_000))
    assert (law.moment(1), law.moment(2)) == (0, 1)
    for order in range(1, 5):
        powers = draws**order
        assert abs(powers.mean() - float(law.moment(order))) < 4 * powers.std() / 400_000**0.5


@pytest.mark.parametrize("errors", ["skewed", "t", "laplace"])
def test_normal_theory_is_the_large_sample_limit(errors):
    def gap(n):
        values = {"Delta": 0, "lam": 2, "n": n}
        found = derive.simulate(
            "pretest", values, 20_000 if n > 9 else 10**6, model="location", errors=errors
        )
        assert not found.is_exact and "large-sample limit" in found.cautions[0]
        return abs(found.mse - found.exact_mse) / found.mse_standard_error

    assert gap(2) > 8
    assert gap(400) < 3


def test_only_the_seed_decides(monkeypatch):
    def run(seed):
        return derive.simulate("lasso", {"Delta": 1, "lam": 1}, 500_000, seed).mse

    first = run(0)
    monkeypatch.setattr(threads, "_MOST_THREADS", 1)
    assert run(0) == first != run(1)


def test_memory_does_not_grow_with_the_draws():
    def peak(draws):
        tracemalloc.start()
        derive.simulate("lasso", {"Delta": 1, "lam": 1}, draws)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(2 * 10**7) < 50e6  # one array of all the draws would take 160e6


@pytest.mark.parametrize(
    ("estimator", "values", "options", "has_bias"),
    [
        ("Z - 1/Z", {"Delta": 1}, {}, False),
        ("Z/s", {"Delta": 1, "nu": 2}, {}, True),
        ("(1 - 1/norm(Z)^2)*Z", {"Delta": 1, "p": 2}, {"model": "means"}, True),
        ("s^2", {"n": 5}, {"model": "location", "errors": "t(4)"}, True),
    ],
)
def test_a_moment_that_does_not_exist_is_said_not_to(estimator, values, options, has_bias):
    found = derive.simulate(estimator, values, 1000, **options)
    with pytest.raises(derive.UndefinedMoment):
        _ = found.exact_mse
    assert "does not exist" in found.cautions[0]
    (bias_row,) = (line for line in repr(found).splitlines() if line.startswith("bias"))
    assert ("does not exist" not in bias_row) == has_bias


@pytest.mark.parametrize(("p", "cautions"), [(4, 1), (5, 0)])
def test_a_standard_error_needs_a_fourth_moment(p, cautions):
    assert len(derive.simulate("james-stein", {"Delta": 1, "p": p, "c": 1}, 100).cautions) == cautions


def test_an_estimator_beyond_the_algebra_is_still_simulated():
    found = derive.simulate("sum(abs(e_i))/n", {"n": 4}, 10**5, model="location", target="sigma")
    assert abs(found.bias + 1 - (2 / np.pi * 3 / 4) ** 0.5) < 4 * found.bias_standard_error
    assert "not found" in found.cautions[0]


@pytest.mark.parametrize(
    ("estimator", "values", "options", "message"),
    [
        ("lasso", {"Delta": 1}, {}, "lam needs a value"),
        ("lasso", {"Delta": 1, "lam": -1}, {}, "outside the assumption"),
        ("lse", {"Delta": 1, "k": 1}, {}, "k is not a parameter"),
        ("lse", {"Delta": "inf"}, {}, "finite"),
        ("lse", {"Delta": 1e20}, {}, "round away"),
        ("lse", {"Delta": 1, "n": 5, "sigma": 1e-200}, SIMPLE, "too small"),
        ("lse", {"Delta": 1, "n": 5, "sigma": "1e-400"}, SIMPLE, "too small"),
        ("exp(Z^9)", {"Delta": 1}, {}, "too large for floats"),
        ("lse", {"Delta": 1}, {"draws": 2.5}, "whole number"),
        ("lse", {"Delta": 1}, {"draws": 1e30}, "past the limit"),
        ("lse", {"Delta": 1}, {"errors": "t"}, "only two moments"),
        ("lse", {"Delta": 1, "n": 5}, {**SIMPLE, "errors": "t(2)"}, "no variance"),
        ("lse", {"Delta": 1, "n": 2}, SIMPLE, "outside the assumption"),
        ("lse", {"Delta": 1, "beta_1": 1, "n": 5}, SIMPLE, "one of beta_1 and Delta"),
        ("lse", {"Delta": 1, "n": 5}, {**SIMPLE, "x": UNEVEN}, "X settles n"),
        ("lse", {"Delta": 1}, {**SIMPLE, "x": [1, 1, 1]}, "S_XX > 0"),
        ("Y_9", {"Delta": 1, "n": 5}, SIMPLE, "n >= 9"),
        ("ridge", {"k": 1}, {"model": "linear"}, "needs a value"),
    ],
)
def test_refusals(estimator, values, options, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.simulate(estimator, values, **{"draws": 100, **options})


def test_the_command_gives_what_the_function_does():
    arguments = "simulate ridge --at Delta=1 --at k=5 --data example --column dose --draws 1e4 --seed 3"
    record = json.loads(CliRunner().invoke(main, [*arguments.split(), "--format", "json"]).stdout)
    doses = np.repeat([1, 1.5, 2, 2.5, 3], 4)
    found = derive.simulate("ridge", {"Delta": 1, "k": 5}, 10**4, 3, model="simple", x=doses)
    assert record["mse"]["simulated"] == found.mse
    assert record["mse"]["exact"] == pytest.approx((1 + 0.5**2) / 1.5**2 / 10)
