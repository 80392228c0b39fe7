"""Least squares against SymPy's rational matrices, which share no code with it."""

import random
from fractions import Fraction

import numpy as np
import pytest
from sympy import Matrix, Rational, diag, sqrt

import derive
from derive.fitting import observations
from derive.fitting.formula import parse_formula
from derive.reader import frames

SPELLINGS = {
    "short": lambda draw: f"{draw.gauss(0, 9):.2f}",
    "whole": lambda draw: str(
        draw.choice([-1, 1]) * 2 ** draw.choice([15, 16, 31, 63, 64]) + draw.randint(-9, 9)
    ),
    "floats": lambda draw: repr(draw.gauss(0, 1) * 10 ** draw.randint(-7, 3)),
    "far origin": lambda draw: f"1700000000000.{draw.randrange(1000):03}",
    "scientific": lambda draw: f"{draw.gauss(0, 1) * 10 ** draw.randint(-3, 3):.18{draw.choice('eE')}}",
    "long": lambda draw: f"-{draw.randrange(10**30)}.{draw.randrange(10**30)}",
    "wide range": lambda draw: f"{draw.randint(-99, 99)}e{draw.randint(-30, 20)}",
}


def floats(matrix):
    return np.array([float(entry) for entry in matrix])


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("formula", ["y ~ 1", "y ~ x", "y ~ x^3 + z + x", "y ~ z + x^2 - 1"])
def test_everything_is_right_to_the_last_digit(spelling, formula, monkeypatch):
    monkeypatch.setattr(frames, "_BLOCK_ROWS", 4)
    draw = random.Random(spelling + formula)
    data = {name: [SPELLINGS[spelling](draw) for _ in range(9)] for name in "xyz"}
    parsed = parse_formula(formula)
    powers = [("x", 0)] * parsed.has_intercept + list(parsed.terms)
    design = Matrix([[Rational(Fraction(data[name][row])) ** k for name, k in powers] for row in range(9)])
    response = Matrix([Rational(Fraction(cell)) for cell in data["y"]])
    inverse = (design.T * design).inv()
    coefficients = inverse * design.T * response
    residuals = response - design * coefficients
    s2 = residuals.dot(residuals) / (9 - len(powers))

    fit = derive.fit(data, formula, k="2.5")
    assert (list(fit.exact_coefficients), fit.exact_s2) == (list(coefficients), s2)
    errors = [sqrt((s2 * entry).evalf(30)) for entry in inverse.diagonal()]
    np.testing.assert_allclose(fit.standard_errors, floats(errors), rtol=3e-16)
    for found, right in ((fit.residuals, residuals), (fit.fitted_values, design * coefficients)):
        np.testing.assert_allclose(found, floats(right), rtol=1e-15, atol=1e-22 * abs(floats(right)).max())
    leverages = floats((design * inverse * design.T).diagonal())
    np.testing.assert_allclose(fit.leverages, leverages, rtol=2e-15, atol=1e-22)
    penalty = diag(*(Rational(5, 2) if k else 0 for _, k in powers))
    ridge = (design.T * design + penalty).solve(design.T * response)
    assert not parsed.terms or fit.ridge.tolist() == floats(ridge).tolist()


def test_a_polynomial_that_floats_cannot_fit(monkeypatch):
    monkeypatch.setattr(observations, "_LIMBS_AT_ONCE", 1)
    points = [Fraction(9000 + k, 1000) for k in range(1500)]
    data = {
        "x": [f"{float(x):.3f}" for x in points],
        "y": [f"{sum(x**k for k in range(11)) * 10**30}e-30" for x in points],
    }
    fit = derive.fit(data, "y ~ " + " + ".join(f"x^{k}" for k in range(1, 11)))
    assert fit.coefficients.tolist() == [1] * 11
    assert fit.s2 == 0 and not fit.residuals.any()
    assert fit.leverages.sum() == pytest.approx(11, rel=1e-13)


def test_a_residual_of_zero_is_zero():
    fit = derive.fit({"x": [1, 2, 3, 3, 3], "y": ["0.1", "0.4", "0.6", "0.8", "0.7"]}, "y ~ x")
    assert fit.residuals.tolist() == pytest.approx([0, 0, -0.1, 0.1, 0], rel=1e-15, abs=0)


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ c", "'c' is constant"),
        ("y ~ x + zero", "'zero' is 0 in every row"),
        ("y ~ x + u + v", "'v' is collinear with 'intercept', 'x'"),
        ("y ~ u + u^2", r"'u\^2' is collinear with 'u'"),
        ("y ~ x + x^2 + x^3 + x^4", "too few rows: .* needs 6 .* there are 5"),
    ],
)
def test_designs_that_cannot_be_fitted(formula, message):
    columns = {
        "x": [1, 2, 3, 4, 5],
        "y": [2, 1, 4, 3, 7],
        "c": [0.1] * 5,
        "zero": [0] * 5,
        "u": [0, 1, 1, 0, 1],
    }
    with pytest.raises(derive.DataError, match=message):
        derive.fit(columns | {"v": [0.4, 0.5, 0.6, 0.7, 0.8]}, formula)


def test_a_result_beyond_floats_is_refused_and_the_others_stand():
    fit = derive.fit({"y": ["1e200", "3e200"]}, "y ~ 1")
    assert (fit.coefficients[0], fit.standard_errors[0], fit.residuals[1]) == (2e200, 1e200, 1e200)
    with pytest.raises(derive.DataError, match="change the units"):
        _ = fit.s2


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("y~x", "y ~ x"),
        (" y ~ 1 + x ", "y ~ x"),
        ("y ~ -1 + x", "y ~ x - 1"),
        ("y ~ x + 0", "y ~ x - 1"),
        ("y ~ x + I(x ** 2) + z³ − 1", "y ~ x + x^2 + z^3 - 1"),
        ("body mass ~ `dose (mg/l)`^2 + Sepal.Width", "body mass ~ dose (mg/l)^2 + Sepal.Width"),
    ],
)
def test_formulas(typed, meant):
    assert str(parse_formula(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    ["y = x", "~ x", "y ~", "y ~ x +", "y ~ x*z", "y ~ x:z", "y ~ log(x)", "log(y) ~ x", "y ~ x - z",
     "y ~ x + x", "y ~ y", "y ~ 0", "y ~ x^0", "y ~ x^1.5", "y ~ x^-1", "y ~ 1 + x - 1", "y ~ x ~ z",
     "y ~ x^1000", "y^2 ~ x"],
)  # fmt: skip
def test_formulas_that_are_refused(typed):
    with pytest.raises((derive.NotationError, derive.LimitExceeded)):
        parse_formula(typed)
