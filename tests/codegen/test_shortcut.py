"""The formula as printed serves only where it has its digits, and each later pass takes what is left."""

import random
from math import inf, nan

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose
from sympy import symbols

import derive
from derive.api.export import exported_module
from derive.codegen.kernels.coarse import bell, coarse_cdf
from derive.codegen.module import Routine
from derive.core.noncentral import ncf_cdf, ncx2_sf
from derive.evaluation import Evaluator
from tests.codegen.runners import entry_of, run


def test_the_short_fits_are_right_to_a_few_roundings_of_1():
    with mpmath.workdps(30):
        for t in [*np.linspace(-9, 9, 601).tolist(), -40.0, 1e30]:
            assert abs(bell(t) - mpmath.exp(-(mpmath.mpf(t) ** 2) / 2)) < 5e-16
            assert abs(coarse_cdf(t, bell(t)) - mpmath.ncdf(t)) < 4e-16


@pytest.mark.parametrize("language", ["python", "numba", "c", "r", "matlab"])
def test_long_arrays_with_points_for_each_pass(language, tmp_path):
    entry = entry_of("soft", "lasso", "Delta lam", part="mse")
    usual, rare = [(0.3, 1), (-4, 0.5), (2, 2)], [(0, 6), (0, 25), (1e6, 1), (inf, 2), (1, -1), (nan, 1)]
    exact = Evaluator(entry.formula, entry.arguments)
    values = {point: float(exact(*point)) for point in usual + rare[:3]} | {(inf, 2): 5}
    points = (
        usual * (700 if language in ("python", "numba") else 50) + rare[: 2 if language == "python" else 6]
    )
    options = {"flags": ["-O2"]} if language == "c" else {}  # which has its own copy of the loop
    found = run(language, [entry], {"soft": points}, tmp_path, **options)["soft"]
    assert_allclose(found, [values.get(point, nan) for point in points], 1e-12)


@pytest.mark.parametrize(
    "rule", ["lasso", "scad", "stein", "pretest-f", "Z*(1 - exp(-Z^2))", "Z*ind(abs(Z) > c)"]
)
def test_an_ordinary_curve_needs_no_other_pass(rule):
    risk, deltas = derive.risk(rule), np.linspace(-6, 6, 5)
    others = [{"a": 3.7, "nu": 18, "F": 4.41}.get(x.name, 1) for x in risk.parameters[1:]]
    for part in ("mse", "variance", "efficiency")[: 2 if risk.mse.is_Piecewise else 3]:
        names, exact = {}, Evaluator(getattr(risk, part), risk.parameters)
        exec(derive.export(risk, name="rule", part=part), names)
        names["_rule_careful"], names["_rule_quick"] = lambda *given: nan, None
        assert_allclose(names["rule"](deltas, *others), [float(exact(x, *others)) for x in deltas], 1e-12)


@pytest.mark.parametrize("language", ["python", "r"])
def test_noncentral_terms_along_curves(language, tmp_path):
    chance, nc = random.Random(0), symbols("nc")
    entries, points, wanted = [], {}, {}
    for name in ("f1", "f2", "f3", "chi1", "chi2"):
        x, df1, df2 = (round(10 ** chance.uniform(0, most)) for most in (1.5, 2, 3))
        term = ncf_cdf(x, df1, df2, nc) if name[0] == "f" else ncx2_sf(x * df1, df1, nc)
        entries.append(Routine(name, term, (nc,), role=name))
        ncs = [0, *(10 ** chance.uniform(-1, 3) for _ in range(5))]
        points[name] = [(value,) for value in (*ncs, -1)]
        wanted[name] = [*(float(Evaluator(term, (nc,))(value)) for value in ncs), nan]
    for name, values in run(language, entries, points, tmp_path).items():
        assert_allclose(values, wanted[name], 1e-11, 1e-300)


def test_numba_along_a_long_curve():
    deltas = np.linspace(-9, 9, 3001)
    by_numba, by_numpy = (derive.lambdify("Phi(x - c) - Phi(-c)", "x c", name) for name in ("numba", "numpy"))
    for c in (1, 8.0):  # few points are left to the next pass, and then most
        assert_allclose(by_numba(deltas, c), by_numpy(deltas, c), 1e-10)
        assert_allclose(by_numba(deltas[::2], c), by_numpy(deltas[::2], c), 1e-10)


@pytest.mark.parametrize("language", ["python", "c"])
def test_an_efficiency_is_found_from_the_mse_beside_it(language, tmp_path):
    mse, efficiency = exported_module("pretest").entries[2:4]
    points = [(1, 1), (0, 6), (0, 30), (inf, 2)]
    exact = Evaluator(efficiency.formula, efficiency.arguments)
    wanted = [*(float(exact(*point)) for point in points), nan, nan]
    points += [(0, 40), (1, -1)]  # an MSE that underflows, and one outside the assumptions
    found = run(language, [mse, efficiency], {mse.name: points, efficiency.name: points}, tmp_path)
    assert_allclose(found[efficiency.name], wanted, 1e-10)


@pytest.mark.parametrize("language", ["python", "c", "r", "matlab"])
def test_cases_and_a_lone_density(language, tmp_path):
    entry = entry_of("cases", "Piecewise((Phi(x) - 1/x, x > c), (c - 3*phi(x + c), True))", "x c")
    points = [(2, 1), (0, 1), (-3, 2), (1, 1), (1.5, -1)]
    exact = Evaluator(entry.formula, entry.arguments)
    found = run(language, [entry], {"cases": [*points, (1, nan)]}, tmp_path)["cases"]
    assert_allclose(found, [*(float(exact(*point)) for point in points), nan], 1e-12)


@pytest.mark.parametrize("language", ["python", "r"])
def test_noncentral_terms_with_a_law_for_each_point(language, tmp_path):
    chance, names = random.Random(1), symbols("x df1 df2 nc")
    entry, exact = Routine("own", ncf_cdf(*names), names), Evaluator(ncf_cdf(*names), names)
    points = [[10 ** chance.uniform(0, most) for most in (0.8, 1.3, 3.5, 2)] for _ in range(11)]
    wanted = [float(exact(*point)) for point in points]
    found = run(language, [entry], {"own": points * 100}, tmp_path)["own"]  # enough to go in two groups
    assert_allclose(found, wanted * 100, 1e-11)


@pytest.mark.parametrize("rule", ["pretest", "scad"])
def test_a_far_bias_needs_no_second_pass(rule):
    risk, deltas, names = derive.risk(rule), np.linspace(0.1, 36, 70_000), {}
    others, exact = [3.7, 1.0][3 - len(risk.parameters) :], Evaluator(risk.bias, risk.parameters)
    exec(derive.lambdify(risk.bias, risk.parameters).source, names)
    names["_formula_again"] = lambda *given: nan
    found = names["formula"](deltas[::-1], *others)[::-1]  # the later blocks are spared the shortcut
    assert not np.isnan(found).any()
    assert_allclose(found[::9999], [float(exact(x, *others)) for x in deltas[::9999]], 1e-10)
