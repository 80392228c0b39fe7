"""Results go through SymPy's own functions as any other expression does."""

import mpmath
import numpy as np
import pytest
import sympy
from sympy import Rational, Symbol, oo, sin, symbols

import derive
from derive.core.arrays import Scalar
from derive.core.functions import Phi, ind, phi
from derive.core.nodes import Element, Total, Transposed

x, Delta, c, lam, i = symbols("x Delta c lam i")

FORMULAS = [
    ("MSE(stein)", {"Delta": 1, "c": 1}),
    ("MSE(lasso)", {"Delta": 2, "lam": 1}),
    ("MSE(pretest_f)", {"Delta": 1, "F": 3, "nu": 7}),
    ("Phi(-x)/phi(x)", {"x": 20}),
    ("x^2*ind(x > 1 and x < 3) + ind(x < 0)", {"x": 2}),
]


@pytest.mark.parametrize("modules", [None, "mpmath", "numpy", "scipy", "math"])
@pytest.mark.parametrize(("formula", "point"), FORMULAS)
def test_lambdify(formula, point, modules):
    function = sympy.lambdify(symbols(list(point)), derive.expression(formula), modules)
    right = float(derive.evaluate(formula, point))
    assert float(function(*point.values())) == pytest.approx(right, rel=1e-12)
    if modules in (None, "numpy", "scipy"):
        assert function(*(np.full(2, float(value)) for value in point.values())) == pytest.approx([right] * 2)


@pytest.mark.parametrize(("formula", "point"), FORMULAS)
def test_lambdify_follows_the_precision_of_mpmath(formula, point):
    function = sympy.lambdify(symbols(list(point)), derive.expression(formula), "mpmath")
    with mpmath.workdps(40):
        assert (
            abs(function(*map(mpmath.mpf, point.values())) / derive.evaluate(formula, point, 40) - 1) < 1e-35
        )


def test_nsolve():
    mse = derive.risk("stein").mse.subs(Delta, 0)
    assert float(sympy.nsolve(mse.diff(c), c, 1)) == pytest.approx((2 / np.pi) ** 0.5)
    assert float(sympy.nsolve(Phi(x) - Rational(975, 1000), x, 1)) == pytest.approx(1.959963984540054)


@pytest.mark.parametrize(
    ("formula", "point", "side", "limit"),
    [
        (sympy.exp(x) * phi(x), oo, "-", 0),
        (x**5 * phi(x), -oo, "+", 0),
        (x * Phi(-x) / phi(x), oo, "-", 1),
        (x * (1 - Phi(x)) / phi(x), oo, "-", 1),
        (sympy.exp(x) * Phi(-x), oo, "-", 0),
        (x**2 * (Phi(1 - x) - Phi(-1 - x)), oo, "-", 0),
        (x * Phi(x), oo, "-", oo),
        (phi(1 / x) / x, 0, "+", 0),
        ((Phi(x) - Phi(-x)) / x, 0, "+", sympy.sqrt(2 / sympy.pi)),
        (ind(x > 0), 0, "+", 1),
        (ind(x >= 0), 0, "-", 0),
        (ind(x > 1) * x, 1, "+", 1),
        (ind(x < 1) * x + 2, 1, "-", 3),
        (x * ind(x < 3), oo, "-", 0),
    ],
)
def test_limit(formula, point, side, limit):
    assert sympy.simplify(sympy.limit(formula, x, point, side)) == limit


def test_the_limit_of_a_risk():
    assert sympy.limit(derive.risk("lasso").mse.subs(lam, 2), Delta, oo) == 5


def test_calculus_passes_through_an_indicator():
    rule = sin(x) * ind(abs(x) < 2)
    assert rule.diff(x) == sympy.cos(x) * ind(abs(x) < 2)
    assert rule.series(x, 0, 4).removeO() == x - x**3 / 6
    assert rule.series(x, 3, 4).removeO() == 0
    assert (x * ind(x > 0)).series(x, 0, 2, "-").removeO() == 0


def test_sympys_printers_keep_the_brackets():
    X, beta = (Symbol(name, commutative=False) for name in ("X", "beta"))
    form = Scalar(Transposed(beta) * Transposed(X) * X * beta)
    assert str(form**2) == "(beta'*X'*X*beta)**2"
    assert str(c / form) == "c/(beta'*X'*X*beta)"
    assert sympy.latex(form**2) == r"\left(\beta' X' X \beta\right)^{2}"
    assert sympy.latex(Total(Element("X", i), i) ** 2) == r"(\sum_{i=1}^{n} X_{i})^{2}"


def test_a_formula_has_one_spelling_of_a_symbol():
    mse = derive.risk("lasso").mse
    assert r"\lambda" not in sympy.latex(mse)
    assert "lam" not in sympy.latex(mse, symbol_names={lam: "t"})
