"""Where floats cancel, the code still has ten right digits, or says NaN."""

import json
import random
from collections import defaultdict
from functools import cache
from math import inf, nan
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import derive
from derive.codegen.languages import LANGUAGES
from derive.evaluation import Evaluator
from scripts import float_accuracy
from tests.codegen.runners import entry_of, run


@cache
def reference():
    """Name: the entry for a bare moment, its points and their values."""
    groups = defaultdict(list)
    for case in json.loads((Path(__file__).parents[1] / "reference/floats.json").read_text()):
        groups[case["estimator"], *case["assume"], case["moment"]].append(case)
    found = {}
    for (rule, *assume, moment), cases in groups.items():
        name, names = f"{moment}_{len(found)}", list(cases[0]["at"])
        entry = entry_of(name, getattr(derive.risk(rule, assume), moment), names)
        points = [[float(case["at"][x]) for x in names] for case in cases]
        found[name] = entry, points, [float(case["value"]) for case in cases]
    return found


def check(language, cases, folder, **options):
    points = {name: case[1] for name, case in cases.items()}
    found = run(language, [case[0] for case in cases.values()], points, folder, **options)
    for name, (entry, _, wanted) in cases.items():
        assert_allclose(found[name], wanted, 1e-10, err_msg=entry.text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reference_points_in_each_language(language, tmp_path):
    check(language, reference(), tmp_path)


@pytest.mark.parametrize("backend", ["numpy", "mpmath"])
def test_the_reference_points_in_each_back_end(backend):
    """The numba back end runs the file that is exported for it."""
    for entry, points, wanted in reference().values():
        function = derive.lambdify(entry.formula, entry.arguments, backend)
        assert_allclose([float(function(*point)) for point in points], wanted, 1e-10)
        assert_allclose(np.array(function(*np.transpose(points)), float), wanted, 1e-10)


def random_rule(chance):
    """Two pieces, whose slopes and rates grow or shrink with the parameters."""
    factors = [
        "Z",
        "(Z - a)",
        "Z/b",
        "(1 - Z^2/a^2)",
        "(1 - exp(-b*Z^2))",
        "a*sign(Z)",
        "(exp(-b*Z^2) - 1)/b",
    ]
    inside = "*".join(chance.sample(factors, 2))
    outside = chance.choice(["Z", "0", "a*sign(Z)", "Z - b", "Z/(1 + b)"])
    where = chance.choice(["abs(Z) < a", "Z < a", "abs(Z - b) < a"])
    return f"Piecewise(({inside}, {where}), ({outside}, True))"


@pytest.mark.parametrize("seed", range(5))
def test_random_rules_at_wild_values(seed):
    chance = random.Random(seed)
    risk = derive.risk(random_rule(chance), ["a > 0", "b > 0"])
    points = float_accuracy.wild_points(risk, risk.parameters, 12, chance)
    for quantity in float_accuracy.QUANTITIES:
        assert float_accuracy.worst_error(getattr(risk, quantity), risk.parameters, points) < 1e-10


@pytest.mark.parametrize(
    ("rule", "quantity", "values"),
    [
        ("firm", "mse", {"Delta": 0, "lam": 7, "mu": 7.00000001}),
        ("lasso", "variance", {"Delta": 1, "lam": 30}),
        ("stein-s", "variance", {"Delta": 50, "c": 1e9, "nu": 1e9}),
        ("max(-s/10^7, min(s/10^7, Z))", "mse", {"Delta": 0, "nu": 5}),
        ("positive-part", "mse", {"Delta": 0, "c": 90, "p": 4}),
        ("garrote", "bias", {"Delta": 1e-9, "lam": 1}),
        ("Z*tanh(Z)", "bias", {"Delta": 40}),
        ("tanh(Z)", "variance", {"Delta": 8}),
    ],
)
def test_each_kind_of_risk(rule, quantity, values):
    formula = getattr(derive.risk(rule), quantity)
    assert_allclose(derive.lambdify(formula)(**values), float(derive.evaluate(formula, values)), 1e-10)


# A difference quotient needs 13 more digits of a function than a float has.
SLOPES = {
    "exp(#)": (-30, 1e-4),
    "log(#)": (1, 1e5),
    "sqrt(#) + #^(1/3)": (0.3, 1e9),
    "tanh(#)": (-0.001, 9),
    "sin(#) + atan(#)": (1e-4, -70),
    "Phi(#)": (-30, 0.1, 5),
    "Gamma(#)": (-2.5, 90),
    "digamma(#) + trigamma(#)": (-0.3, 1e5),
    "Sum(log(k + #), (k, 1, 50))": (3,),
    "ncf_cdf(#, 3, 9, 2)": (3,),
    "Integral(exp(-#*t^2)/(1 + t), (t, 0, oo))": (2,),
    "BetaFunction(#, 700)": (2, 200),
    "nct_cdf(#, 4, 1.5)": (-2, 2),
    "f_isf(#, 2, 9)": (0.05,),
}


@cache
def slope(function):
    quotient = f"({function.replace('#', '(x + h)')} - ({function.replace('#', 'x')}))/h"
    entry = entry_of(f"slope_{list(SLOPES).index(function)}", quotient, "x h")
    points = [(x, 1e-13) for x in SLOPES[function]]
    exact = Evaluator(entry.formula, entry.arguments)
    return entry, points, [float(exact(*point)) for point in points]


@pytest.mark.parametrize(("language", "count"), [("python", 14), ("c", 14), ("r", 10), ("matlab", 9)])
def test_each_function_in_more_bits(language, count, tmp_path):
    cases = {case[0].name: case for case in map(slope, list(SLOPES)[:count])}
    check(language, cases, tmp_path, **({"flags": ["-O0"]} if language == "c" else {}))


@pytest.mark.parametrize(
    ("formula", "x", "value"),
    [
        ("(1 + x) - sqrt(1 + 2*x + x^2/2)", 1e-100, 2.5e-201),  # the first bits lose it all, and give 0
        ("x^2/3 - 3", 3, 0),
        ("ind(x^2/3 - 3 >= 0) + sign(x^2/3 - 3)", 3, 1),
        ("ind(cos(x) - 1 + x^2/2 > 0)", 1e-9, 1),
        ("phi(x)/Phi(-x)", 40, 40.024968847207264),
        ("log(Phi(x))", -70, -2455.1676377528683),
        ("20^x/factorial(x)", 200, 2.0375604057921730e-115),
        ("binomial(2000, x)/2^2000", 1000, 0.017839011145854320),
        ("binomial(5, x)", 7, 0),
        ("Integral((u + x)^2*phi(u), (u, -oo, oo)) - x^2", 1e9, 1),
        ("Integral(exp(t^2), (t, 1/3, 1/3 + x))", 1e-20, 1.1175190687418637e-20),
        ("Sum((-x)^k/(factorial(k)*(k + 1)^2), (k, 0, oo))", 40, 0.10665237797538673),
        ("Sum(1/k^x, (k, 1, oo))", 1.5, nan),
        ("Sum(x^k + (3000*x)^k*exp(-3000*x)/k!, (k, 0, oo))", 0.5, 3),
        ("sqrt(x^2 - 2)", 1, nan),
        ("1/(x^2 - 4)^2", 2, inf),
    ],
)
def test_awkward_formulas(formula, x, value):
    assert_allclose(derive.lambdify(formula)([x, nan]), [value, nan], 1e-10)


def test_a_sum_that_may_have_a_late_hump_is_not_cut_short():
    with pytest.raises(derive.Unsupported, match="last rise"):
        derive.lambdify("Sum(x^k + exp(-sqrt(k)*(sqrt(k) - 70)^2), (k, 1, oo))")


def test_what_no_precision_reaches_is_nan_in_code_that_stands_alone():
    function, names = derive.lambdify(derive.risk("tanh(Z)").variance), {}
    exec(function.source, names)
    assert np.isnan(names["formula"](60))
    assert_allclose(function(60), 4 * np.exp(-240) * (np.exp(8) - np.exp(4)), 1e-10)


@pytest.mark.parametrize("rule", ["lasso", "scad", "lasso-s", "garrote"])
def test_ordinary_points_need_no_second_pass(rule):
    risk, chance, names = derive.risk(rule), np.random.default_rng(0), {}
    exec(derive.export(risk, name="rule"), names)
    ranges = {"Delta": (0.01, 10), "lam": (0.3, 3), "a": (2.5, 5), "nu": (3, 100)}
    points = [chance.uniform(*ranges[x.name], 100) for x in risk.parameters]
    points[0][0] = 0
    with np.errstate(all="ignore"):
        for quantity in float_accuracy.QUANTITIES:
            assert np.isfinite(names[f"_rule_{quantity}_quick"](*points)).all()
