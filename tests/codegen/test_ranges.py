"""Over the whole range of floats, a value is right or NaN, though its parts may leave that range."""

import random
import re
from math import inf, nan

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose

import derive
from tests.codegen.runners import entry_of, run

_SHAPES = (
    *["(X)*(Y)", "(X)/(Y)", "(X) + (Y)", "(X) - (Y)"] * 4,
    *("sqrt((X)^2 + (Y)^2)", "(Y)*exp(X)", "(Y)/(1 + exp(X))", "log(1 + (X)^2)", "(Y)*phi(X)", "(Y)*tanh(X)"),
    *("max(X, Y)", "ind(X > Y)", "abs(X)^(1/3)"),
)


def random_formula(chance, depth):
    if not depth:
        return chance.choice(["a", "b", "c", "a^2", "b^2", "c^3"])
    first, second = random_formula(chance, depth - 1), random_formula(chance, chance.randrange(depth))
    return chance.choice(_SHAPES).replace("X", first).replace("Y", second)


def random_float(chance):
    """Of any size, or near where exp and phi leave the range."""
    decades = chance.choice([(-323, 308), (-170, 170), (307, 308.2), (-2, 2), (2.84, 2.89), (1.56, 1.6)])
    return chance.choice([1, -1]) * 10 ** chance.uniform(*decades)


def _exp(x):
    return mpmath.exp(x) if abs(x) < 10**6 else mpmath.nan


def true_value(formula, point):
    """By mpmath, whose exponents have no end. It is NaN where that would take long."""
    names = {"sqrt": mpmath.sqrt, "log": mpmath.log, "tanh": mpmath.tanh, "ind": int, "whole": mpmath.mpf}
    names |= {"exp": _exp, "phi": lambda x: _exp(-x * x / 2) / mpmath.sqrt(2 * mpmath.pi)}
    names |= dict(zip("abc", map(mpmath.mpf, point), strict=True))
    with mpmath.workprec(7000):
        try:
            return float(eval(re.sub(r"(\d+)", r"whole(\1)", formula).replace("^", "**"), names))
        except ZeroDivisionError:
            return nan


def random_cases(seeds):
    for seed in seeds:
        chance = random.Random(seed)
        formula = random_formula(chance, 1 + seed % 2)
        points = [[random_float(chance) for _ in "abc"] for _ in range(12)]
        yield formula, points, np.array([true_value(formula, point) for point in points])


def share_found(found, wanted, formula):
    """Of the values that are known. What is found must be right."""
    both = ~np.isnan(found) & ~np.isnan(wanted)
    assert_allclose(found[both], wanted[both], 1e-10, 1e-300, err_msg=formula)
    return both.sum() / max(np.sum(wanted == wanted), 1)


def test_random_formulas_in_lambdify():
    shares = []
    for formula, points, wanted in random_cases(range(24)):
        function = derive.lambdify(formula, "a b c")
        pairs = [function(*np.transpose([point, point]))[0] for point in points]  # each with its own flags
        for found in (function(*np.transpose(points)), pairs, [function(*point) for point in points]):
            shares.append(share_found(np.array(found), wanted, formula))
    assert np.mean(shares) > 0.9


@pytest.mark.parametrize(("language", "count"), [("python", 12), ("c", 12), ("r", 6), ("matlab", 6)])
def test_random_formulas_in_each_language(language, count, tmp_path):
    cases = {f"case_{place}": case for place, case in enumerate(random_cases(range(100, 100 + count)))}
    entries = [entry_of(name, case[0], "a b c") for name, case in cases.items()]
    options = {"flags": ["-O0"]} if language == "c" else {}
    found = run(language, entries, {name: case[1] for name, case in cases.items()}, tmp_path, **options)
    assert (
        np.mean([share_found(found[name], wanted, text) for name, (text, _, wanted) in cases.items()]) > 0.6
    )


@pytest.mark.parametrize(
    ("formula", "a", "b", "wanted"),
    [
        ("a^2/b^2", 1e100, 1e160, 1e-120),
        ("sqrt(a^2 + b^2)", 3e-200, 4e-200, 5e-200),
        ("(a - b)/a", 1e308, -1e308, 2),
        ("a*exp(-b)", 1e300, 1000, 5.075958897549457e-135),
        ("a^40*b^40", 1e-9, 1e7, 1e-80),
        ("Phi(a)*a^40/(1 + b^40)", 1e7, 1e9, 1e-80),
        ("Phi(a^2/b^2) - 1/3", 1e-170, 1e-170, 0.5080114127352096),
        ("a^(27/2)/b^(40/3)", 1e-24, 1e-21, 1e-44),
        ("a^8/(1 + b^8)", 0.0, 2.0, 0.0),
        ("a^8/(1 + b^8)", 2.0, inf, 0.0),
        ("b*exp(a^2/2)*Phi(-a)", 1e30, 1e30, 0.3989422804014327),
        ("b*ncx2_sf(a, 2, 0)", 2000, 1e300, 5.075958897549457e-135),
        ("ind(exp(a) > 1) + ind(exp(-b) > exp(-2*b))", 1e-20, 900, 2),
        ("floor(exp(-a)) + floor(log(b)/log(2))", 1e-20, 8, 3),
        ("b*(a*ncx2_inverse_moment(1, 5, a) - 1)", 1e40, 1e40, nan),
        ("log(Phi(-a)) + b", 1e10, 0, nan),  # beyond the second pass too
    ],
)
def test_parts_that_leave_the_range(formula, a, b, wanted):
    function = derive.lambdify(formula, ["a", "b"])
    assert_allclose([function(a, b), *function(np.full(2, a), b)], wanted, 1e-10)


def test_numba_has_the_second_pass():
    assert_allclose(derive.lambdify("a^2/b^2", "a b", "numba")([1e100, 2], [1e160, 4]), [1e-120, 0.25], 1e-10)


@pytest.mark.parametrize("language", ["python", "c"])
def test_a_short_file_is_nan_only_where_the_loss_is_felt(language, tmp_path):
    cases = {
        "x^3*exp(-x)": {1000: 0, 700: 3.381869054509601e-296, 1e200: 0},
        "3/(1 + exp(x))": {800: 0, -800: 3},
        "(1 + x^2)/(2 + x^2)": {1e-200: 0.5, 1e200: nan},
    }
    entries = [entry_of(f"case_{place}", formula, "x") for place, formula in enumerate(cases)]
    points = {e.name: [(x,) for x in values] for e, values in zip(entries, cases.values(), strict=True)}
    for found, values in zip(run(language, entries, points, tmp_path).values(), cases.values(), strict=True):
        assert_allclose(found, list(values.values()), 1e-10)
