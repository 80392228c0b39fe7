"""The notation of declared settings."""

import re

import pytest
from sympy import Derivative, Eq, Sum, Symbol, Tuple, binomial, oo, polygamma, symbols

from derive import latex, risk, text
from derive.core import nodes
from derive.core.arrays import Blocks, Determinant, Ones, Rank
from derive.core.nodes import Claim, Element, Given, Law
from derive.notation import parse
from derive.setting.scopes import declared_scope

X, Y, a, i, j, k, m, n = symbols("X Y a i j k m n")
A, B = (Symbol(name, commutative=False) for name in "AB")
X_i, Y_ij = Element("X", i), Element("Y", i, j)

CASES = [
    (nodes.Total(Y_ij, j, m), "Sum(Y_ij, (j, 1, m))", r"\sum_{j=1}^{m} Y_{ij}"),
    (nodes.Total(Y_ij, j, Element("n", i)), "Sum(Y_ij, (j, 1, n_i))", r"\sum_{j=1}^{n_{i}} Y_{ij}"),
    (nodes.Total(X_i, i, n - 1), "Sum(X_i, (i, 1, n - 1))", r"\sum_{i=1}^{n - 1} X_{i}"),
    (nodes.Multiplied(X_i, i), "prod(X_i)", r"\prod_{i=1}^{n} X_{i}"),
    (Sum(a**k, (k, 0, oo)), "Sum(a^k, (k, 0, oo))", r"\sum_{k=0}^{\infty} a^{k}"),
    (a * nodes.OrderStatistic("X", n), "a*X_(n)", "a X_{(n)}"),
    (Element("X", n - 1), "X_{n - 1}", "X_{n - 1}"),
    (nodes.Expectation(a, Given(X, Y)), "E(a | X, Y)", r"\mathbb{E}[a \mid X, Y]"),
    (nodes.Covariance(X, Y, Given(a)), "Cov(X, Y | a)", r"\operatorname{Cov}(X, Y \mid a)"),
    (nodes.Correlation(X, Y), "Corr(X, Y)", r"\operatorname{Corr}(X, Y)"),
    (Law("Gamma", a, k), "Gamma(a, rate=k)", r"\operatorname{Gamma}(a, \operatorname{rate}=k)"),
    (nodes.Distributed(X, Law(Law.MOMENTS, a, k)), "X ~ (a, k)", r"X \sim (a, k)"),
    (nodes.Distributed(X, Law("chi2", Y), Given(Y)), "X | Y ~ chi2(Y)", r"X \mid Y \sim \chi^2_{Y}"),
    (nodes.Independent(X, Y), "independent(X, Y)", r"\operatorname{independent}(X, Y)"),
    (nodes.Iff(Claim([a, k], ["<"]), Eq(m, n)), "a < k iff m = n", r"a < k \iff m = n"),
    (Determinant(A), "det(A)", r"\det(\mathbf{A})"),
    (Rank(A), "rank(A)", r"\operatorname{rank}(\mathbf{A})"),
    (Ones(n), "ones(n)", r"\operatorname{ones}(n)"),
    (Blocks(Tuple(A, B)), "[A, B]", r"\begin{bmatrix} \mathbf{A} & \mathbf{B} \end{bmatrix}"),
    (Blocks(Tuple(a), Tuple(k)), "[[a], [k]]", r"\begin{bmatrix} a \\ k \end{bmatrix}"),
    (Derivative(X, X, 2), "diff(X, X, 2)", r"\frac{\partial^{2} X}{\partial X^{2}}"),
    (polygamma(1, a), "trigamma(a)", r"\operatorname{trigamma}(a)"),
    (binomial(n, k), "binomial(n, k)", r"\binom{n}{k}"),
]


@pytest.mark.parametrize(("formula", "plain", "markup"), CASES, ids=[case[1] for case in CASES])
def test_a_node_is_printed_as_it_is_typed(formula, plain, markup):
    assert (text(formula), latex(formula)) == (plain, markup)


@pytest.mark.parametrize(
    "formula", ["1 - Delta + k*Z*nu", "Phi(Z - k*s) + nu*Delta*k", "ind(k < Z)*(nu - 2)", "s*Z*Delta*nu*k"]
)
def test_names_are_ordered_by_role_and_not_by_spelling(formula):
    def renamed(words):
        return re.sub(
            r"\w+", lambda word: {"Z": "A", "Delta": "b", "s": "W", "nu": "a"}.get(word[0], word[0]), words
        )

    own = declared_scope(None, ["A ~ N(b, 1)", "W ~ ScaledChi(a)"]).setting
    assert text(parse(renamed(formula), own), setting=own) == renamed(text(parse(formula)))


def test_what_is_a_parameter_follows_from_the_declarations():
    found = risk("c*Tbar", ["T_i ~ (Z, s)"], target="Z").derivation()
    assert {x.name for x in found.parameters} == {"Z", "s", "n", "c"}
    assert "Model" not in found.text()


@pytest.mark.parametrize(
    "source",
    ["sum(sum(Y_ij, j), i)", "Sum(x_l, (l, 1, k))", "Sum(x_l, (l, 1, n))", "sum(x_l, l)", "prod(n_i, i)"],
)
def test_a_sum_reads_back_with_its_own_range(source):
    own = declared_scope(None, ["Y_ij ~ N(0, 1), i = 1..k, j = 1..n_i", "x_l ~ N(0, 1), l = 1..m"]).setting
    formula = parse(source, own)
    assert text(formula, setting=own) == source
    assert formula.upper == n or parse(text(formula), own) == formula
