import inspect
import json
import pickle
import random
import subprocess
import sys
import tracemalloc
from math import inf, nan
from pathlib import Path

import mpmath
import numba
import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sympy import Integral, exp, oo, symbols

import derive
from derive.core.noncentral import FUNCTIONS
from derive.evaluation import Evaluator

# NumPy 2.0 warns when a test casts mpmath's NaN to a float.
pytestmark = pytest.mark.filterwarnings("ignore:invalid value encountered in cast")

REFERENCE = Path(__file__).parents[1] / "reference"
CASES = [
    pytest.param(case, "means" if "means" in path.name else None, id=f"{path.stem}-{case['id']}")
    for path in sorted(REFERENCE.glob("estimators*.json"))
    for case in json.loads(path.read_text())
    if case["kind"] != "undefined"
]


@pytest.mark.parametrize(("case", "model"), CASES)
def test_reference_risks(case, model):
    names = list(case["points"][0]["params"])
    mse = derive.lambdify(derive.risk(case["estimator"], case["assume"], model).mse, names)
    points = np.array([[float(point["params"][name]) for name in names] for point in case["points"]])
    assert_allclose(mse(*points.T), [float(point["mse"]) for point in case["points"]], rtol=1e-11)


def test_an_indicator_hides_what_it_switches_off():
    assert_array_equal(derive.lambdify(derive.risk("garrote").estimator)([0, 2, nan], 1), [0, 1.5, nan])
    assert derive.lambdify("log(x)*(1 - ind(x <= 0))")(-1) == 0


@pytest.mark.parametrize(
    ("formula", "others", "limits"),
    [
        (lambda: derive.risk("linear").mse, {"c": 1}, [1, 1]),
        (lambda: derive.risk("ridge").bias, {"k": 1}, [inf, -inf]),
        (lambda: derive.risk("elastic-net").variance, {"lam": 1, "k": 1}, [0.25, 0.25]),
        (lambda: derive.risk("max(Z, 0)").efficiency, {}, [0, 1]),
        (lambda: derive.risk("Z*(1 - exp(-b*abs(Z)))", ["b > 0"]).mse, {"b": 100}, [1, 1]),
        (lambda: derive.risk("Z^3/(1 + Z^2)").mse, {}, [1, 1]),
        (lambda: derive.risk("Z*tanh(Z)").mse, {}, [inf, 1]),
        (lambda: derive.risk("james-stein").variance, {"c": 1, "p": 5}, [5, 5]),
        (lambda: derive.risk("lasso-s").mse, {"lam": 2, "nu": 5}, [5, 5]),
        (lambda: "Delta^2/(1 + Delta^2)", {}, [1, 1]),
    ],
)
def test_limits_at_infinity(formula, others, limits):
    assert_allclose(
        derive.lambdify(formula(), ["Delta", *others])([-inf, inf], *others.values()), limits, 1e-12
    )


def test_other_names_for_the_location():
    standard = derive.lambdify("lasso", "Delta lam")([0, 1, 1e7], 15)
    located = derive.lambdify(derive.risk("lasso", model="location").mse, "theta lam n sigma")
    renamed = derive.lambdify(derive.risk("lasso").mse.subs("Delta", "mu"), "mu lam")
    assert_allclose(located([0, 1, 1e7], 15, 4, 2), standard, 1e-9)
    assert_allclose(renamed([0, 1, 1e7], 15), standard, 1e-9)


def test_any_order_of_breakpoints_gives_the_formula():
    formula = derive.risk("scad").mse
    points = [(0.3, -1.0, 3.7), (1.0, 1.0, 0.5), (-2.0, 1.5, -3.0), (1.2, 1.0, 1.5)]
    wanted = [float(formula.subs(dict(zip(("Delta", "lam", "a"), p, strict=True)))) for p in points]
    assert_allclose(derive.lambdify(formula, "Delta lam a")(*np.transpose(points)), wanted, 1e-12)


def test_a_variance_by_cases_keeps_its_digits():
    variance = derive.risk("Z*ind(Z > a) + Z*ind(Z < -b)").variance
    points = [(0.5, 9, 9), (-2, 12, 10), (1, -3, 1)]
    exact = Evaluator(variance, symbols("Delta a b"))
    assert_allclose(
        derive.lambdify(variance)(*np.transpose(points)), [float(exact(*point)) for point in points], 1e-11
    )


@pytest.mark.parametrize("backend", ["numpy", "numba"])
def test_it_behaves_like_a_ufunc(backend):
    power = derive.lambdify("Piecewise((x^30/y, y != 0), (-1, True))", "x y", backend)
    assert_allclose(
        power(np.array([[10], [1]]), np.array([0, 2, 4], np.int8)), [[-1, 5e29, 2.5e29], [-1, 0.5, 0.25]]
    )
    assert power(1, y=2) == power(np.float32(1), np.array(2)) == 0.5
    assert power(np.empty((0, 3)), 1).shape == (0, 3)
    assert np.isnan(power(1.0, nan))
    x = np.linspace(0.5, 1.5, 600_000).reshape(300, -1)
    assert_allclose(power(x, x), x**29)
    assert_allclose(power(x.T[::2], np.arange(1, 301)), x.T[::2] ** 30 / np.arange(1, 301))
    assert_array_equal(derive.lambdify("3", "x y", backend)([1, 2], [[1], [2]]), np.full((2, 2), 3.0))
    with pytest.raises(TypeError, match="real numbers"):
        power([1j], 1)


@pytest.mark.parametrize("backend", ["numpy", "numba", "mpmath"])
def test_pickling_source_and_assumptions(backend):
    mse = pickle.loads(pickle.dumps(derive.lambdify(derive.risk("lasso"), ["Δ", "λ"], backend)))
    assert_allclose(np.array(mse([1, 1, inf], [1, -1, 1]), float), [0.72486557108, nan, 2], 1e-10)
    names = {"__name__": "alone"}
    exec(mse.source, names)
    assert float(names["formula"](1, 1)) == pytest.approx(0.72486557108)


def test_inspect_shows_the_code():
    assert "_in_blocks" in inspect.getsource(derive.lambdify("x + 1"))


def test_mpmath_gives_every_digit():
    names = {"__name__": "alone"}
    exec(derive.export(derive.risk("pretest-f").mse + derive.risk("lasso").mse / 3, "mpmath"), names)
    with mpmath.workdps(40):
        lam, t = mpmath.mpf(15), mpmath.mpf(-15)
        with mpmath.workdps(80):
            wanted = 2 * (1 + lam**2) * mpmath.ncdf(t) - 2 * lam * mpmath.npdf(t)
        assert mpmath.almosteq(derive.lambdify("lasso", backend="mpmath")(0, 15), wanted, 1e-39, 0)
        pretest = derive.evaluate("pretest-f", {"Delta": 0, "F": 5000, "nu": 70}, 45)
        assert mpmath.almosteq(names["formula"](0, 70, 5000, 15), pretest + wanted / 3, 1e-39, 0)


def test_memory_is_little_more_than_the_output():
    mse, deltas = derive.lambdify("scad", "Delta lam a"), np.arange(2_000_000)
    tracemalloc.start()
    size = mse(deltas, 1, 3.7).nbytes
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * size


def test_nested_integrals():
    """E[s^2] is 1 for every nu, so s^2 g(Z) has the bias of g(Z)."""
    narrow = derive.lambdify(derive.risk("Z^3/(Z^2 + s^2)").mse, "Delta nu")
    known = derive.evaluate(derive.risk("Z^3/(Z^2 + 1)"), {"Delta": 2})
    assert_allclose(narrow(2, 1e7), float(known), 1e-6)
    assert np.isfinite(narrow([2, 5], [1, 18])).all()
    nested = derive.lambdify(derive.risk("Z*s^2/(1 + Z^2)").bias, "Delta nu")
    assert_allclose(
        nested(1, [0.3, 5, 1000]), float(derive.evaluate("Bias(Z/(1 + Z^2))", {"Delta": 1})), 1e-12
    )


def test_integrals_that_are_singular_reversed_or_divergent():
    x, a = symbols("x a")
    assert_allclose(
        derive.lambdify(Integral(x**a, (x, 1, 0)))([-0.9, 1000, -1]), [-10, -1 / 1001, nan], 1e-12
    )
    assert_allclose(
        derive.lambdify(Integral(x**2 * exp(-a * x), (x, 0, oo)))([1e-4, 1e4]), [2e12, 2e-12], 1e-12
    )


@pytest.mark.parametrize(
    "rule", ["(1 - exp(-Z^2))/Z", "Z - phi(Z)/(1 - Phi(Z))", "Z*tanh(10^6*Z)", "Z*exp(Z^2)/(3 + exp(Z^2))"]
)
def test_awkward_integrands(rule):
    risk = derive.risk(rule)
    assert_allclose(derive.lambdify(risk)(3), float(derive.evaluate(risk, {"Delta": 3})), 1e-12)


@pytest.mark.parametrize(
    "rule",
    [
        "log(1 + exp(Z))",
        "Z*exp(Z)/(exp(Z) + exp(-Z))",
        "Z - exp(Z)/(1 + exp(Z))^2",
        "Z*(exp(Z) - 1)^2/(exp(Z) + 1)^2",
        "Z*phi(Z/2)/(phi(Z/2) + 9*phi(Z))",
    ],
)
def test_rules_whose_parts_leave_the_range_of_floats(rule):
    risk = derive.risk(rule)
    near = float(derive.evaluate(risk, {"Delta": 1}))
    assert_allclose(derive.lambdify(risk)([1, 100, 705, 2000]), [near, 1, 1, 1], 1e-11)
    assert derive.lambdify(risk.estimator)(2000) == pytest.approx(2000, rel=1e-14)


def test_a_difference_below_the_line_is_not_made_to_overflow():
    assert derive.lambdify("phi(2*x)/(1 - phi(x))")(30) == 0
    assert_allclose(derive.lambdify("exp(x)/(exp(x) - 1)")([1e-9, 900]), [1e9 + 0.5, 1], 1e-14)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_distribution_function_against_numeric(name):
    function, chance = FUNCTIONS[name], random.Random(name)
    ranges = {
        "x": (0.5, 9),
        "r": (-1, 0.4),
        "nc": (0, 12),
        "alpha": (0.001, 0.9),
        "p": (0.001, 0.9),
        "power": (0.95, 0.99),
    }
    points = [[chance.uniform(*ranges.get(x, (1, 4))) for x in function.parameters] for _ in range(3)]
    arguments = symbols(function.parameters)
    exact, found = (
        Evaluator(function(*arguments), arguments),
        derive.lambdify(function(*arguments), arguments),
    )
    wanted = [float(exact(*point)) for point in points]
    assert_allclose(found(*np.transpose(points)), wanted, 1e-11)
    assert_allclose(found(*points[0]), wanted[0], 1e-11)
    assert np.isnan(found(*(-1.0 if x.startswith("df") else 0.5 for x in function.parameters)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"args": ["x"]}, "depends on y"),
        ({"args": "x y x"}, "twice"),
        ({"backend": "torch"}, "no back end"),
        ({"assume": ["x > 1", "x < 0"]}, "cannot hold together"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(derive.DeriveError, match=message):
        derive.lambdify("x + y", **options)


@pytest.mark.parametrize("backend", ["numpy", "numba", "mpmath"])
def test_a_masked_entry_gives_nan(backend):
    square = derive.lambdify("x^2", ["x"], backend=backend)
    assert_array_equal(np.array(square(np.ma.array([2, 3], mask=[False, True])), float), [4, nan])
    assert np.isnan(float(square(np.ma.masked)))


@pytest.mark.parametrize("backend", ["numpy", "numba", "mpmath"])
def test_labels_are_aligned_as_a_ufunc_aligns_them(backend):
    gap = derive.lambdify("x - y", "x y", backend)
    x, y = pd.Series([1, 2, 4], list("abc")), pd.Series([10.0, 20, 40], list("cbd"))
    pd.testing.assert_series_equal(gap(x, y).astype(float), np.subtract(x, y))
    pd.testing.assert_series_equal(gap(3, y).astype(float), 3 - y)
    assert list(gap(pl.Series([1, 2]), 1)) == [0, 1]
    table = pd.DataFrame({"u": x, "v": 2 * x})
    pd.testing.assert_frame_equal(gap(table, table[["v", "u"]][::-1]).astype(float), 0.0 * table)


@pytest.mark.parametrize("backend", ["numpy", "numba", "mpmath"])
def test_a_count_must_be_whole(backend):
    mse = derive.lambdify(derive.risk("Ybar", model="location"), "n sigma", backend)
    assert_allclose(np.array(mse([2, 1.5, inf], 1), float), [0.5, nan, 0])
    assert np.isnan(float(mse(2.5, 1)))


def test_scalars_that_need_a_cast_reach_the_numba_loop():
    """NumPy 2.0 to 2.2 left their buffer unfilled."""
    gap = derive.lambdify("x - y", "x y", "numba")
    assert_array_equal(gap([0, 1, 2], 1), [-1, 0, 1])
    assert_array_equal(gap(np.float32(2), np.arange(20_000, dtype=np.int16)), 2 - np.arange(20_000))


def test_a_large_numba_call_starts_no_thread_pool(tmp_path):
    """OpenMP, once started, kills the children of a fork."""
    (tmp_path / "gap.py").write_text(derive.export("x - y", "numba"))
    script = """import gap, numba, numpy, pytest
assert gap.formula(numpy.ones(10**6), 3).sum() == -2e6
pytest.raises(ValueError, numba.threading_layer)"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def test_compiled_code_can_call_a_numba_function():
    gap = derive.lambdify("(exp(a*x) - 1 - a*x)/a^2", "x a", "numba")

    @numba.njit
    def both(a):
        return gap(2, a), gap(2, 1)

    assert_allclose(both(1e-30), [2, np.exp(2) - 3])


@pytest.mark.parametrize(
    ("estimator", "assume", "target", "values"),
    [
        ("c*Xbar", ["X_i ~ N(mu, tau^2)"], "mu", {"c": 0.9, "mu": 2, "n": 7, "tau": 3}),
        ("c/Xbar", ["X_i ~ Exponential(rate=lam)", "n > 2"], "lam", {"c": 1, "lam": 2, "n": 10**9}),
        ("log(Xbar)", ["X_i ~ Exponential(rate=lam)"], "-log(lam)", {"lam": 3, "n": 10**7}),
        ("sqrt(Xbar)", ["X_i ~ Exponential(scale=t)"], "sqrt(t)", {"n": 10**8, "t": 2}),
        ("W*ind(abs(W) > h)", ["W ~ N(m, 1)", "h > 0"], "m", {"h": 12, "m": 1e-3}),
        ("sqrt(X)", ["X ~ Poisson(lam)"], "sqrt(lam)", {"lam": 30}),
        ("sqrt(X/m)", ["X ~ Binomial(m, q)"], "sqrt(q)", {"m": 400, "q": 0.25}),
        ("atan(X)", ["X ~ Exponential(rate=lam)"], "lam", {"lam": 2}),
    ],
)
def test_risks_in_declared_settings(estimator, assume, target, values):
    risk, names = derive.risk(estimator, assume, target=target), {}
    exec(derive.export(risk, name="rule", args=list(values), part="bias"), names)
    assert_allclose(names["rule"](*values.values()), float(derive.evaluate(risk.bias, values)), 1e-10)
    assert_allclose(
        derive.lambdify(risk, list(values))(**values), float(derive.evaluate(risk, values)), 1e-10
    )


def test_a_sum_over_a_sequence_needs_its_values():
    slope, assume = "sum(x_i*Y_i)/sum(x_i^2)", ["Y_i ~ N(beta*x_i, sigma^2)"]
    with pytest.raises(derive.Unsupported, match="give their values"):
        derive.lambdify(derive.risk(slope, assume, target="beta"))
    assert derive.lambdify(derive.risk(slope, assume, target="beta", at={"x": [1, 2]}))(5) == 5


@pytest.mark.parametrize("formula", ["Phi(a) - b*phi(a)/3", "a^2*b/(1 + b^2)", "max(a, 2*b) - a*b", "a", "3"])
def test_short_arrays_agree_with_long_ones(formula):
    function, values = derive.lambdify(formula, "a b"), np.linspace(-3, 3, 2400)
    for a, b in ((values, values[::-1]), (values, 0.3), (2, values), (np.float64(1), values)):
        parts = [x[:9] if np.ndim(x) else x for x in (a, b)]
        short = function(*parts)
        assert_allclose(short, function(a, b)[:9], 1e-12, strict=True)
        assert short is not parts[0]
