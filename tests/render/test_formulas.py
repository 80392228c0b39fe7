"""Formulas come out as a statistician writes them."""

import pytest
import sympy
from sympy import Add, Float, ImmutableMatrix, Mul, Symbol

import derive
from derive.core.nodes import Law
from derive.notation import parse
from derive.render.latex import latex
from derive.render.text import text

AS_WRITTEN = {
    "normal": [
        "lam - Delta",
        "-lam - Delta",
        "Delta - lam",
        "nu + 2",
        "(1 + k^2*Delta^2)/(1 + k)^2",
        "c^2 + (1 - c)^2*Delta^2",
        "-c*(2*Phi(Delta) - 1)",
        "1 + c^2 - 4*c*phi(Delta)",
        "1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) - lam*phi(lam + Delta)",
        "1 - ncx2_cdf(q, 3, Delta^2) + Delta^2*(2*ncx2_cdf(q, 3, Delta^2) - ncx2_cdf(q, 5, Delta^2))",
        "sqrt(2/pi)*c",
        "exp(-Z^2/2)/sqrt(2*pi)",
        "sqrt(2*log(2))",
        "sign(Z)*max(abs(Z) - lam, 0)",
        "Piecewise((((a - 1)*Z - a*lam)/(a - 2), 2*lam < Z <= a*lam), (0, True))",
        "(E(Z - c))^2",
        "E(Z | Z > c)",
    ],
    "simple": ["sum((Y_i - beta_0 - beta_1*X_i)^2)", "sigma^2*(1/n + Xbar^2/S_XX)", "(n - 2)*sigma^2"],
    "linear": ["sigma^2*(I - H)", "-k*inv(X'*X + k*I)*beta", "y - X*b", "1 - H_ii"],
}


@pytest.mark.parametrize(("model", "source"), [(m, s) for m, sources in AS_WRITTEN.items() for s in sources])
def test_text_keeps_the_order_of_the_books(model, source):
    assert text(parse(source, model)) == source


@pytest.mark.parametrize(
    ("model", "source", "expected"),
    [
        ("normal", "ncf_cdf(F/3, 3, nu, Delta^2)", r"G_{3,\nu}(F/3; \Delta^{2})"),
        ("normal", "ncx2_sf(q, 5, Delta^2)", r"\bar{H}_{5}(q; \Delta^{2})"),
        ("means", "ncx2_inverse_moment(1, p, Delta^2)", r"\mathbb{E}[\chi_{p}^{-2}(\Delta^{2})]"),
        ("normal", "phi(Delta)*c/(1 + k)", r"\frac{c}{1 + k} \phi(\Delta)"),
        ("simple", "sum(Yhat_i*Xbar)", r"\sum_{i=1}^{n} \bar{X} \hat{Y}_{i}"),
        ("simple", "sum(e_i)^2", r"\biggl(\sum_{i=1}^{n} e_{i}\biggr)^{2}"),
        ("linear", "inv(X'*X)", r"(\mathbf{X}' \mathbf{X})^{-1}"),
        ("normal", "rate*(1 + c)", r"\mathit{rate} \cdot (1 + c)"),
    ],
)
def test_latex_uses_the_notation_of_the_field(model, source, expected):
    assert latex(parse(source, model)) == expected


def test_what_is_left_unevaluated_stays_so():
    c, k = sympy.symbols("c k")
    assert text(Add(k, -k, c, 0, evaluate=False)) == "k - k + c + 0"
    assert text(Add(k, Mul(-1, c + 1, evaluate=False), evaluate=False)) == "k - (1 + c)"
    assert latex(Mul(2, 3, c, evaluate=False)) == r"2 \cdot 3 c"


def test_values_that_are_not_scalars():
    n = Symbol("n")
    assert latex(Law("chi2", n - 2)) == r"\chi^2_{n - 2}"
    assert latex(ImmutableMatrix([[1, n], [0, 2]])) == r"\begin{pmatrix} 1 & n \\ 0 & 2 \end{pmatrix}"
    assert text((n, -sympy.oo)) == "(n, -oo)"
    assert latex(Float("-2.5e-30", 2)) == r"-2.5 \times 10^{-30}"


def test_an_odd_name_stays_text():
    assert latex(Symbol(r"\input{a}%")) == r"{\backslash}\text{input}{\{}\text{a}{\}}\text{\%}"


def test_a_string_is_refused_and_never_run():
    with pytest.raises(derive.Unsupported, match="cannot print a str"):
        latex("print(1)")


def test_wrapped_text_fits_and_reads_back():
    formula = sympy.expand(parse("(a + Delta + Phi(lam - Delta))^4")) * parse("phi(c)/(1 + k)")
    wrapped = text(formula, width=60)
    assert max(map(len, wrapped.splitlines())) <= 60
    assert parse(wrapped) == formula


def test_a_formula_at_the_limit_of_nesting_prints():
    c, formula = sympy.symbols("c Z")
    for _ in range(95):
        formula = 1 + c * formula
    assert text(formula) == "1 + c*(" * 94 + "1 + c*Z" + ")" * 94
    assert latex(formula).count("c") == 95


def test_sympy_prints_our_nodes_in_our_notation():
    formula = parse("Var(b_1) + X_i^2 + ncx2_cdf(c, 3, k)^2 + Phi(c)", "simple")
    assert "X_i**2" in str(formula)
    assert "Var(b_1)" in str(formula)
    assert r"H_{3}(c; k)^{2}" in sympy.latex(formula)
    assert r"\Phi(c)" in formula._repr_latex_()
