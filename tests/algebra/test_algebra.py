import random
from math import prod

import pytest
from sympy import ZZ, Rational, Symbol, ring, sign

import derive
from derive.algebra.polynomials.factoring import factor_list
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.points import is_contradictory, points
from derive.algebra.signs.rules import sign_of
from derive.core.scope import Scope
from derive.notation import parse
from derive.setting.choosing import setting_of
from tests.reading import parse_condition


def scope(*conditions, model="normal"):
    return Scope(setting=setting_of(model)).assuming(*map(parse_condition, conditions))


@pytest.mark.parametrize(
    ("formula", "conditions", "signs"),
    [
        ("a*lam - 2*lam", ["a > 2", "lam > 0"], {1}),
        ("1/w - 1", ["0 < w < 1"], {1}),
        ("c - 2", ["c^2 > 4", "c > 0"], {1}),
        ("a - c", ["a <= b", "b <= c"], {-1, 0}),
        ("c^2 - 2*c + 2", [], {1}),
        ("a^2 - a*b + b^2", [], {0, 1}),
        ("sqrt(a) - 1", ["a > 1"], {1}),
        ("a - sqrt(2*log(2))", ["a > 1.18"], {1}),
        ("a - sqrt(2*log(2))", ["a > 1.17"], {-1, 0, 1}),
        ("c", ["1/c < 1"], {-1, 1}),
    ],
)
def test_signs(formula, conditions, signs):
    assert sign_of(parse(formula), scope(*conditions)) - {0} == signs - {0}
    assert 0 not in signs or 0 in sign_of(parse(formula), scope(*conditions))


def random_formula(chance, depth):
    if depth == 0:
        return chance.choice(["a", "b", "c", "1", "2", "(1/2)"])
    x, y = (random_formula(chance, chance.randrange(depth)) for _ in range(2))
    return chance.choice(
        [
            f"({x} + {y})",
            f"({x} - {y})",
            f"({x} - {y})",
            f"{x}*{y}",
            f"({x})^2",
            f"abs({x} - {y})",
            f"{x}/(1 + ({y})^2)",
            f"max({x}, {y})",
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_no_sign_that_occurs_is_omitted_and_tidying_keeps_values(seed):
    chance = random.Random(seed)
    given = scope(*chance.sample(["a > 0", "b >= a", "c < 1", "c >= 0", "a*b > 1", "b^2 <= 9"], 3))
    formula = parse(random_formula(chance, 3))
    sample = list(points(map(Symbol, "abc"), given, tries=25))
    assert sample
    for point in sample:
        assert sign(formula.subs(point)) in sign_of(formula, given)
        assert tidy(formula).subs(point) == formula.subs(point)


def test_contradictions():
    assert is_contradictory(scope("a < b", "b < c", "c <= a"))
    assert is_contradictory(scope("a^2 < 0"))
    assert is_contradictory(scope("a < 0 or a > 2", "abs(a - 1) < 1"))
    assert is_contradictory(scope("2 < p < 3", model="means"))
    assert not is_contradictory(scope("2 < p < 3"))


IDENTITIES = [
    "Phi(x) + Phi(-x) - 1",
    "erf(x/sqrt(2)) + 1 - 2*Phi(x)",
    "phi(x - d) - phi(x + d)*exp(2*x*d)",
    "tanh(x/2) - (1 - exp(-x))/(1 + exp(-x))",
    "Gamma(nu/2 + 2) - nu*(nu + 2)*Gamma(nu/2)/4",
    "sqrt(2/nu)*sqrt(nu*x^2/8) - x/2",
    "log(4*x^2) - 2*log(2*x)",
    "abs(d - x) + d + x - 2*max(d, x)",
    "ncx2_cdf(x, 3, d^2) - ncx2_cdf(x, 1, d^2) + (phi(sqrt(x) - d) - phi(sqrt(x) + d))/d",
    "ncx2_cdf(x, nu, d^2) - ncx2_cdf(x, nu + 2, d^2) - 2*ncx2_pdf(x, nu + 2, d^2)",
    "x*ncx2_pdf(x, nu, d^2) - nu*ncx2_pdf(x, nu + 2, d^2) - d^2*ncx2_pdf(x, nu + 4, d^2)",
    "d^2*ncx2_inverse_moment(1, nu + 4, d^2) + nu*ncx2_inverse_moment(1, nu + 2, d^2) - 1",
    "d^2*ncx2_inverse_moment_above(x, 1, nu + 2, d^2) + (nu - 2)*ncx2_inverse_moment_above(x, 1, nu, d^2)"
    " + 2*ncx2_pdf(x, nu, d^2) - ncx2_sf(x, nu, d^2)",
    "nct_cdf(x*sqrt((nu + 2)/nu), nu + 2, d) - nct_cdf(x, nu, d) - x*nct_pdf(x, nu, d)/nu",
    "ncf_cdf(x^2, 1, nu, d^2) - nct_cdf(x, nu, d) + nct_cdf(-x, nu, d)",
]


@pytest.mark.parametrize("identity", IDENTITIES)
def test_identities_vanish_and_their_neighbours_do_not(identity):
    formula, given = parse(identity), scope("x > 0", "nu > 0")
    terms = [float(derive.evaluate(term, {"x": "1.3", "d": "0.6", "nu": "3.5"})) for term in formula.args]
    assert sum(terms) == pytest.approx(0, abs=1e-13)
    assert normal_form(formula, given) == 0
    assert normal_form(formula + formula.args[0] * Rational(1, 2**200), given) != 0


def test_the_f_pretest_is_the_same_by_two_routes():
    """One side goes through noncentral F terms, and the two halves on the other through noncentral t."""
    halves = "E(Z^2*ind(Z > c*s)) + E(Z^2*ind(Z < -c*s))"
    assert derive.expression(f"E(Z^2*ind(abs(Z) > c*s)) - ({halves})", ["c > 0"]) == 0


@pytest.mark.parametrize(
    "formula", ["sqrt(d^2) - d", "sign(d)^2 - 1", "ind(d >= 0) - ind(d > 0)", "log(d^2) - 2*log(d)"]
)
def test_what_fails_somewhere_does_not_vanish(formula):
    assert normal_form(parse(formula)) != 0


@pytest.mark.parametrize("seed", range(30))
def test_quick_factoring_finds_what_sympy_does(seed):
    chance = random.Random(seed)
    polynomials, *names = ring("a b c", ZZ)
    product = polynomials(chance.choice([-6, 1, 4]))
    for _ in range(chance.randint(1, 3)):
        terms = (
            chance.randint(-3, 3) * prod(chance.choices(names, k=chance.randint(0, 2))) for _ in range(3)
        )
        product *= (sum(terms) or 1) ** chance.randint(1, 2)
    number, found = factor_list(product)
    assert number * prod(factor**power for factor, power in found) == product
    assert sum(power for _, power in found) == sum(power for _, power in product.factor_list()[1])
