"""A bound just inside the true extreme is proved, and one just past it never is."""

import random

import numpy as np
import pytest
from scipy import optimize, special
from sympy import And, Rational, S, Symbol

import derive
from derive.algebra.boxes.bisection import prove_by_boxes
from derive.notation import parse

x, y = Symbol("x"), Symbol("y")
NAMES = {"Phi": special.ndtr, "phi": lambda u: np.exp(-u * u / 2) / np.sqrt(2 * np.pi), "tanh": np.tanh}
TERMS = [
    "x**2*phi({k}*(x - {a}))",
    "x*Phi({a} - {k}*x)*Phi(x)",
    "1/(1 + {k}*(x - {a})**2)",
    "phi(abs(x - {a}) - {k})",
]


@pytest.mark.parametrize("seed", range(6))
def test_a_bound_beside_the_maximum(seed):
    chance = random.Random(seed)
    formula = " + ".join(
        term.format(k=chance.choice([1, 2, 9]), a=chance.randint(1, 7)) for term in chance.sample(TERMS, 2)
    )

    def depth(point):
        return -eval(formula, NAMES | {"x": point})

    grid = np.linspace(-30, 30, 60_001)
    start = grid[depth(grid).argmin()]
    top = Rational(
        -optimize.minimize_scalar(depth, bounds=(start - 1e-3, start + 1e-3), options={"xatol": 1e-12}).fun
    )
    assert prove_by_boxes([top + Rational(1, 10**8) - parse(formula)], S.true).proved
    assert not prove_by_boxes([top - Rational(1, 10**8) - parse(formula)], S.true).proved


@pytest.mark.parametrize(
    ("formula", "condition", "strict", "proved"),
    [
        ("Phi(x) - 1/2 - x*phi(x)", x >= 0, False, True),
        ("Phi(x) - 1/2 - x*phi(x)", x >= 0, True, False),
        ("Phi(x) - 1/2 - x*phi(x) - x^2/10^9*phi(x)", x > 0, False, False),
        ("x - 1 - log(x)", x > 0, False, True),
        ("x - 1 - log(x)", x > 0, True, False),
        ("x*log(x) + 0.37", x > 0, True, True),
        ("x^0.01*log(x) + 30", x > 0, True, False),
        ("(1 - Phi(x))*(x + sqrt(x^2 + 4)) - 2*phi(x)", x > 0, True, True),
        ("(1 - Phi(x))*(x + sqrt(x^2 + 3.999)) - 2*phi(x)", x > 0, True, False),
        ("1/2 + sqrt(1 - exp(-2*x^2/pi))/2 - Phi(x)", x >= 0, False, True),
        ("1/2 + sqrt(1 - exp(-2*x^2/3.1416))/2 - Phi(x)", x >= 0, False, False),
        ("1/(1 + x^2) - 1/10^12", S.true, True, False),
        ("atan(1/(x^2 - 2)) + 1", And(x > 0, x < 9), True, False),
        ("1 - 2*ind(x = 7/3)", S.true, True, False),
        ("1 - 2*ind((x^2 + y^2 - 2)^2 <= 0)", And(x > 0, x < 3, y > 0, y < 3), True, False),
        ("Phi(x + y) - Phi(x*y) + 0.2", And(x > 0, y > 0, x + y < 4, x < 4, y < 4), True, True),
        ("Phi(x)*Phi(-x) - pi/2*phi(x)^2", S.true, False, True),
        ("Phi(x + y) - Phi(x - y) + 1/(1 + x)", And(x > 0, y > 0), True, True),
        ("Phi(x + y) - Phi(x - y) - 1/10^6", And(x > 0, y > 0), True, False),
        ("x^2*(2*ncx2_cdf(4, 3, x^2) - ncx2_cdf(4, 5, x^2)) - ncx2_cdf(4, 3, x^2)", x >= 1, True, True),
        ("x^2*(ncx2_cdf(4, 5, x^2) - ncx2_cdf(4, 3, x^2)/1000)", x >= 1, True, False),
        ("2*Phi(y) - 1 - Phi(x + y) + Phi(x - y)", y > 0, False, True),
        ("x^2 - x*y + y^2 - x + 1", S.true, True, True),
        ("x^2 - 2.001*x*y + y^2 + 10^6", S.true, True, False),
        ("2 - x^2*phi(x) - 3*phi(x - 1)", S.true, True, True),
        ("1 - x^2*phi(x) - 3*phi(x - 1)", S.true, True, False),
    ],
)
def test_ends_tails_and_points_of_equality(formula, condition, strict, proved):
    assert prove_by_boxes([parse(formula)], condition, strict).proved == proved


def test_the_derivation_says_that_it_is_computer_assisted():
    verdict = derive.verify(
        "MSE(lasso)/MSE(pretest) < 1", assume=["lam = sqrt(2*log(2))", "abs(Delta) <= 1.55"]
    )
    assert verdict.status == "proved"
    assert all(
        words in verdict.derivation.text(width=200) for words in ("Computer-assisted", "box", "0.00019")
    )
