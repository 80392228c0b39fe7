"""Claims of calculus as they are typed."""

import pytest
from click.testing import CliRunner

import derive
from derive.cli import main
from derive.core.errors import UndefinedMoment, Unsupported
from derive.notation import parse

TRUE = [
    (r"\frac{d}{dx} x^2 \sin x = 2x \sin x + x^2 \cos x", []),
    (r"\frac{\partial^2}{\partial a^2} \log \Gamma(a) = trigamma(a)", ["a > 0"]),
    (r"\frac{\partial \log(a)}{\partial a^2} = 1/(2a^2)", ["a > 0"]),
    (r"\lim_{x \to 0^+} x^x = 1", []),
    (r"\sum_{k=0}^{n} \binom{n}{k} a^k b^{n-k} = (a+b)^n", []),
    (r"\arg\max_x (x - x^2) = 1/2", []),
    ("limit(r^n, n, oo) = 0", ["n integer", "-1 < r < 1"]),
    ("prod(2*k - 1, (k, 1, n)) = (2*n)!/(2^n*n!)", []),
    ("Sum(1/(k*(k + 1)), (k, 1, oo)) = 1", []),
    ("Integral(Integral(x*y, (y, 0, x)), (x, 0, 1)) = 1/8", []),
    ("Integral(1 - Phi(x), (x, 0, oo)) = 1/sqrt(2*pi)", []),
    ("diff(Integral(exp(-u^2), (u, 0, x)), x) = exp(-x^2)", []),
    ("digamma(a + 1/2) = 2*digamma(2*a) - digamma(a) - log(4)", ["a > 0"]),
    ("Gamma(a)*Gamma(1 - a) = pi/sin(pi*a)", ["0 < a < 1"]),
    ("E(sqrt(X)) = exp(-b)*Sum(sqrt(j)*b^j/j!, (j, 0, oo))", ["X ~ Poisson(b)"]),
    ("P(X >= k) = P(G <= b)", ["X ~ Poisson(b)", "k integer", "G ~ Gamma(k, rate=1)"]),
    ("P(X >= k) = P(U_(k) <= p)", ["X ~ Binomial(n, p)", "k integer", "U_i ~ Uniform(0, 1)"]),
    ("argmax(pdf(X, x), x) = (a - 1)/b", ["X ~ Gamma(a, rate=b)", "a > 1"]),
    ("sin(2*x) = 2*sin(x)*cos(x)", []),
]


@pytest.mark.parametrize(("claim", "assume"), TRUE)
def test_proved(claim, assume):
    assert derive.verify(claim, assume=assume).status == "proved"


def test_a_sum_of_the_highest_powers_keeps_every_difference():
    assert derive.expression("Sum(k^99, (k, 1, 120))") == sum(k**99 for k in range(1, 121))


@pytest.mark.parametrize(
    "formula",
    [
        "Integral(sin(x), (x, -oo, oo))",
        "Integral(sin(1/x)/x^2, (x, -1, 1))",
        "Sum(sin(k), (k, 1, oo)) - Sum(sin(j), (j, 1, oo))",
    ],
)
def test_what_may_not_converge_does_not_cancel(formula):
    assert derive.expression(formula) == parse(formula)


@pytest.mark.parametrize(
    ("formula", "at", "wanted"),
    [
        ("Sum(k, (k, 1, m))", {"m": 10**9}, 10**9 * (10**9 + 1) / 2),
        ("Integral(cos(x)*exp(-a*x), (x, 0, oo))", {"a": "0.001"}, 0.001 / (1 + 0.001**2)),
    ],
)
def test_a_closed_form_gives_the_value_that_numbers_cannot(formula, at, wanted):
    assert float(derive.evaluate(formula, at)) == pytest.approx(wanted, rel=1e-14)


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        (["Integral(x^2, (x, 0, a))"], "= a^3/3"),
        (["Sum(1/k^2, (k, 1, oo)) + E(Z)", "--steps"], "Result     = pi^2/6 + Delta"),
        (["sum(E(X_i))", "--assume", "X_i ~ Poisson(a)"], "= n*a"),
        (["Sum(k, (k, 1, m))", "--at", "m=2.5"], "m must be a whole number"),
    ],
)
def test_the_command_gives_the_closed_form(arguments, wanted):
    assert wanted in CliRunner().invoke(main, ["evaluate", *arguments]).output


@pytest.mark.parametrize(("claim", "assume"), TRUE[::4])
def test_refuted_when_changed(claim, assume):
    assert derive.verify(claim + " + 1", assume=assume).status == "refuted"


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("Integral(u/(1 + u^2), (u, -oo, oo)) = 0", "order of 1/u as u goes to oo"),
        ("Integral(1/u, (u, -1, 1)) = 0", "as u goes to 0"),
        ("Integral(1/(x*log(x)), (x, 2, oo)) > 0", "does not exist"),
        ("Integral(exp(-a*x), (x, 0, oo)) > 0", "only if a > 0"),
        ("Sum(1/k^a, (k, 1, oo)) > 0", "only if a > 1"),
        ("limit(abs(x)/x, x, 0) = 1", "1 from above, -1 from below"),
    ],
)
def test_what_has_no_value_is_refused_with_the_reason(claim, words):
    with pytest.raises(UndefinedMoment, match=words):
        derive.verify(claim)


@pytest.mark.parametrize("formula", ["diff(abs(x), x)", "diff(ind(x > 0), x)", r"\frac{dy}{dx}"])
def test_a_derivative_that_may_not_exist_is_refused(formula):
    with pytest.raises(Unsupported):
        derive.expression(formula)


def test_convergence_that_is_not_absolute_is_not_proved():
    assert derive.verify("Integral(sin(x), (x, -oo, oo)) = 0").status == "undecided"
