"""Each way to write a formula reads as its plainest spelling does."""

from decimal import Decimal
from fractions import Fraction

import pytest
import sympy
from sympy import Abs, Gt, Le, Lt, Max, Rational, Symbol, Tuple, exp, sign, sqrt, symbols

from derive.core.functions import Phi, ind
from derive.core.nodes import Claim, Element, Expectation, Total, Transposed
from derive.notation import parse, parse_name
from tests.reading import parse_condition

Z, a, b, c, i, k, lam, x, y, z = symbols("Z a b c i k lam x y z")

MEANINGS = [
    ("sign(Z)*max(abs(Z) - lam, 0)", sign(Z) * Max(Abs(Z) - lam, 0)),
    ("0.1 + 1e-3 + .5", Rational(601, 1000)),
    ("-Z^2", -(Z**2)),
    ("2^3^2", 512),
    ("2^-2*Z", Z / 4),
    ("a/b/c", a / (b * c)),
    ("a/b*c", a * c / b),
    ("a - b - c", a - b - c),
    ("e^-x^2/2", exp(-(x**2)) / 2),
    ("beta*x + S/N + gamma + I", Symbol("beta") * x + Symbol("S") / Symbol("N") + sum(symbols("gamma I"))),
    ("lambda*x", lam * x),
    ("c(1 + k)", c * (1 + k)),
    ("E(Z | Z > c)", Expectation(Z, Gt(Z, c))),
    ("ind(a < Z <= b)", ind(Lt(a, Z) & Le(Z, b))),
    (r"\frac{1}{x(y-z)}", 1 / (x * (y - z))),
    ("a {g}_{k} + b", a * Symbol("g_k") + b),
    (r"\frac{1}{2^{99}}", Rational(1, 2**99)),
    (r"\Delta^2 - \delta^2", Symbol("Delta") ** 2 - Symbol("delta") ** 2),
    (r"\sqrt[3]{x}\sqrt2", x ** Rational(1, 3) * sqrt(2)),
    ("Φ(−λ)", Phi(-lam)),
    ("rate*Z + tau + c1 + cut", Symbol("rate") * Z + sum(symbols("tau c1 cut"))),
    ("a = b <= c", Claim([a, b, c], ["=", "<="])),
    ("a = b, c = k", Tuple(Claim([a, b], ["="]), Claim([c, k], ["="]))),
]

SAME = {
    "normal": [
        ("max(1 - c/Z^2, 0)*Z", "(1 - c/Z^2)^+ Z", r"\left(1-\frac{c}{Z^2}\right)^+Z"),
        ("c*Var(exp(Z))", "𝑐𝑉𝑎𝑟(𝑒𝑥𝑝(𝑍))", "$cVar(e^Z)$", r"c\operatorname{V a r}(\exp{Z})"),
        ("exp(-Z^2/2)", r"\exp{-Z^2/2}", "e^(-〖Z〗^2/2)"),
        (
            "E(Z) = Delta",
            r"$$E_\Delta[Z] = \Delta \qquad (2.3)$$",
            r"\begin{equation}\label{eq:mean} E Z \overset{(i)}{=} \Delta \end{equation}",
        ),
        ("E(Z) = 1, Var(Z) = 1", "E(Z) = 1\nVar(Z) =\n 1\n"),
        ("P(Z > a and Z < b)", "P(Z > a, Z < b)"),
        ("argmin((Z - t)^2, t)", r"\arg\min_{t \in \mathbb{R}} (Z - t)^2"),
        (
            "Piecewise((Z, Z > c), (0, True))",
            r"\left\{\begin{array}{ll} Z & \mbox{if } Z > c \\ 0 & \mbox{otherwise} \end{array}\right.",
        ),
        (
            "sign(Z)*max(abs(Z) - lam, 0)",
            "sign(Z)(|Z| − λ)₊",
            r"\operatorname{sgn}(Z)\left(|Z|-\lambda\right)^+",
            "sign(Z)*Max(Abs(Z) - lambda, 0)",
            r"$\mathrm{sign}(Z)\,{(\lvert Z\rvert-\lambda)}_{+}$.",
        ),
        (
            "Z*ind(abs(Z) > c)",
            "Z·1(|Z|>c)",
            r"Z\mathbf{1}\{|Z|>c\}",
            r"Z\,\mathbb{1}_{\{|Z|>c\}}",
            "Z*I(|Z| > c)",
            "Z 𝟙[|Z| > c]",
            "Z*1{|Z| > c}",
            r"Z I_{|Z| \gt c}",
            r"Z\mathbb{I}\left[\left|Z\right|>c\right]",
        ),
        (
            "ind(Z < -2 or Z > 2 or Z = 0)",
            "ind(Z < -2 | Z > 2 | Z == 0)",
            "ind((Z < -2) | (Z > 2) | (Z = 0))",
        ),
        ("ind(Z > 0 and Z < 1)", "ind(Z > 0 & Z < 1)", "ind((Z > 0) & (Z < 1))", r"1(Z>0 \text{ and } Z<1)"),
        (
            "E(abs(Z) | abs(Z) > c)",
            "E(|Z| | |Z| > c)",
            r"\mathbb{E}\left[|Z| \,\middle|\, |Z|>c\right]",
            r"E\left[ |Z| \left| |Z|>c \right. \right]",
        ),
        ("E(c*abs(Z))", "E(c|Z|)", r"\mathbb{E} c|Z|", r"\mathbb{E}[c\lvert Z\rvert]", "𝔼[c|Z|]"),
        ("abs(a - 2*abs(b) - c)", "|a - 2|b| - c|"),
        ("abs(a) - 2*abs(b)", "|a| - 2|b|"),
        ("abs(abs(a) - abs(b))", "||a| - |b||"),
        ("E(Z^2) - 1", r"\mathbb{E} Z^2 - 1", "E Z² - 1", "E{Z^2} - 1"),
        ("1/2*x", r"\frac12x", r"\dfrac{1}{2}x", "½x", r"{1\over2}x", r"\frac x2", r"\tfrac 1 2 \cdot x"),
        ("c*Z/2", r"\frac{cZ}{2}", "c Z/2"),
        ("sqrt(2*log(2))", r"\sqrt{2\log 2}", "√(2 ln 2)"),
        (
            "exp(-Delta^2/2)",
            r"e^{-\Delta^2/2}",
            r"\mathrm{e}^{-\frac{\Delta^{2}}{2}}",
            r"\exp\{-\Delta^2/2\}",
        ),
        ("Phi(x)^2", r"\Phi^2(x)", r"\Phi{\left(x \right)}^{2}", "Φ²(x)"),
        ("(a + b)^2", "(a+b{)}^2", "[a + b]**2", "{a + b}^2", r"{\left(a+b\right)}^{2}", r"\big(a+b\big)^2"),
        ("max(x, 0)^2", "(x)_+^2", "(x)^2_+", r"\max\{x, 0\}^2"),
        (
            "Piecewise((0, abs(Z) <= c), (Z, True))",
            r"\begin{cases} 0, & \text{if } |Z| \le c, \\[2pt] Z & \text{otherwise.} \end{cases}",
        ),
        (
            "a = b = c",
            r"\begin{aligned} a &= b \\ &= c. \end{aligned}",
            r"\[ a = b = c \tag{2.1} \]",
            "a == b := c",
        ),
        (
            "ncx2_cdf(q, 3, Delta^2)",
            r"H_3(q;\Delta^2)",
            "H₃(q; Δ²)",
            r"\operatorname{ncx2\_cdf}(q,3,\Delta^2)",
        ),
        ("ncf_cdf(F/3, 3, nu, Delta^2)", r"G_{3,\nu}\left(\frac{F}{3};\Delta^2\right)"),
        ("ncx2_inverse_moment(1, p + 2, x)", r"E[\chi_{p+2}^{-2}(x)]"),
        (
            "Integral(u*phi(u), (u, -oo, c))",
            r"\int_{-\infty}^c u\varphi(u)\,du",
            r"\int^c_{-\infty}u\phi(u)\mathrm{d}u",
        ),
    ],
    "simple": [
        ("S_XX + S_YY - RSS", "𝑆_𝑥𝑥 + 𝑆𝑆𝑇 − 𝑅𝑆𝑆", "SS_{xx} + SST - SS_{res}"),
        ("sum(X_i) - Xbar", r"\sum_1^n x_i - \bar x_n", r"\sum_{1 \le i \le n} x_i - \bar x"),
        (
            "b_1",
            r"\hat\beta_1",
            r"{\hat{\beta }}_1",
            r"\widehat{\beta_1}",
            "β̂₁",
            "b1",
            "beta1hat",
            "beta_hat_1",
            "beta_1_hat",
        ),
        ("Xbar", r"\bar x", r"\overline{X}", "X̄", "x̄", "xbar", "X_bar"),
        ("S_XY", "S_{xy}", "Sxy", "S_yx", r"S_{\mathrm{XY}}", "SXY"),
        (
            "sum(X_i*e_i)",
            "ΣXᵢeᵢ",
            r"\sum x_ie_i",
            r"{\sum }_{i=1}^n{X}_i{e}_i",
            r"\sum^n_{i=1}X_i e_i",
            "sum(X_ie_i)",
            r"\sum\limits_i X_i\hat\epsilon_i",
            "sum(X_i*e_i, (i, 1, n))",
            "∑ᵢ₌₁ⁿ Xᵢeᵢ",
        ),
        ("sum((Y_i - Yhat_i)^2) + 1", r"\sum (y_i-\hat y_i)^2 + 1", "Σ(Yᵢ − Ŷᵢ)² + 1"),
        ("sum(e_i^2)/n", r"\frac1n\sum e^2_i", "1/n Σeᵢ²"),
        ("sum(X_i)^2", r"\left(\sum X_i\right)^2"),
        ("beta_0 + beta_1*X_i", r"\beta_0+\beta_1x_i", "β₀ + β₁Xᵢ", "beta0 + beta1*x_i"),
        (
            "argmin(sum((Y_i - a - c*X_i)^2), a, c)",
            r"\arg\min_{a,c}\sum(Y_i-a-cX_i)^2",
            r"\underset{a,c}{\operatorname{argmin}}\sum(Y_i-a-cX_i)^2",
        ),
    ],
    "linear": [
        (
            "inv(X'*X)*X'*y",
            "(X'X)^-1 X'y",
            "(X^TX)^(-1)X^Ty",
            r"(X^\top X)^{-1}X^{\mathsf{T}}Y",
            "(XᵀX)⁻¹Xᵀy",
            r"({\mathbf{X}}^{⊺}\mathbf{X}{)}^{-1}{\mathbf{X}}^{⊺}\mathbf{y}",
            "(𝐗′𝐗)⁻¹𝐗′𝐲",
            r"(\mathbf{X'X})^{-1}\mathbf{X'y}",
        ),
        ("X*b", r"\mathbf{Xb}", r"X\hat{\boldsymbol\beta}", r"\mathbf X\mathbf{\hat\beta}"),
        ("Cov(b, e) + Var(b)", r"Cov(b, e \mid X) + Var(b | X)"),
        ("H_ii", "h_{ii}", "h_i", "H_{i,i}"),
        ("tr(H)", r"\operatorname{tr} H", "trace(H)"),
    ],
    "means": [
        ("Z'*theta + norm(Z)^2", r"\langle Z, \theta\rangle + ⟨Z, Z⟩"),
        ("norm(Z)^2", r"\|Z\|^2", "‖Z‖²", "||Z||^2", r"\lVert Z\rVert_2^2", "|Z|^2"),
    ],
}


@pytest.mark.parametrize(("source", "meaning"), MEANINGS)
def test_meaning(source, meaning):
    assert parse(source) == meaning


@pytest.mark.parametrize(
    ("model", "plain", "other"),
    [(model, row[0], other) for model, rows in SAME.items() for row in rows for other in row[1:]],
)
def test_spellings_agree(model, plain, other):
    assert parse(other, model) == parse(plain, model)


def test_arrays_keep_their_order():
    X, H = symbols("X H", commutative=False)
    assert parse("X'*H*X", "linear") == Transposed(X) * H * X
    assert parse("H*X - X*H", "linear") != 0
    assert parse("inv(H)*H", "linear").has(H)


def test_an_undefined_moment_is_not_cancelled():
    for source in ("E(1/Z) - E(1/Z)", "0*E(1/Z)", "E(1/Z)/E(1/Z)", "E(1/Z)^0", "1 + E(1/Z) + Z - E(1/Z)"):
        assert parse(source).has(Expectation(1 / Z))


def test_abbreviations():
    definitions = {"w_i": "X_i/sum(X_j)", "soft(x, t)": "sign(x)*max(abs(x) - t, 0)", "Q": "S_XX"}
    assert parse("w_i", "simple", definitions) == Element("X", i) / parse("sum(X_j)", "simple")
    assert parse("w_j", "simple", definitions) == Element("X", Symbol("j")) / Total(Element("X", k), k)
    assert parse("soft(b_1, Q)", "simple", definitions) == parse("sign(b_1)*(|b_1| - S_XX)_+", "simple")


def test_numbers_are_exact():
    assert {parse(value) for value in (0.1, Decimal("0.1"), Fraction(1, 10), sympy.Float("0.1"))} == {
        Rational(1, 10)
    }
    assert parse(float("-inf")) == -sympy.oo


def test_sympy_input_is_restated():
    real, positive = Symbol("Z", real=True), Symbol("lambda", positive=True)
    assert parse(0.25 * real + Max(real, positive)) == Z / 4 + Max(Z, lam)
    assert parse(sympy.Heaviside(real - 1)) == parse("ind(Z - 1 > 0) + ind(Z - 1 = 0)/2")
    assert parse(sympy.Function("Phi")(real)) == Phi(Z)
    assert parse(sympy.Eq(real, 1)) == parse("Z = 1")
    assert parse_condition(real > 1) == (Z > 1)


def test_names_and_conditions():
    assert {parse_name(name) for name in ("lam", "lambda", "λ", r"\lambda")} == {lam}
    assert parse_condition("a, b > 0") == parse_condition("a > 0 and b > 0")
    assert parse_condition(r"c \in (0, \frac12]") == parse_condition("0 < c <= 1/2")
    assert parse_condition("c ∈ [1, ∞)") == parse_condition("1 <= c")
    assert parse(r"\mathbb{V}[b_0 + b_1 X_0]", "simple") == parse("Var(b_0 + b_1*x_0)", "simple")
    assert parse_condition("a > 0, b ≥ 1") == (a > 0) & (b >= 1)


# As a converter writes them: every name in braces, and braces that cross brackets.
CONVERTED = [
    ("simple", r"$Y_i={\beta }_0+{\beta }_1{X}_i+{ϵ}_i$", "Y_i = beta_0 + beta_1*X_i + eps_i"),
    (
        "simple",
        r"\sum _{i=1}^n{ϵ}_i^2=\sum _{i=1}^n(Y_i-{\beta }_0{)}^2",
        "sum(eps_i^2) = sum((Y_i - beta_0)^2)",
    ),
    (
        "simple",
        r"{\hat{\beta }}_0=\bar{Y},{\hat{\beta }}_1=\frac{S_{XY}}{S_{XX}}",
        "b_0 = Ybar, b_1 = S_XY/S_XX",
    ),
    ("simple", r"s^2=\frac{1}{n-2}{\sum }_{i=1}^n{e}_i^2", "s^2 = sum(e_i^2)/(n - 2)"),
    ("linear", r"\mathbf{y}=\mathbf{X}\mathbf{\beta }+\mathbf{ϵ}", "y = X*beta + eps"),
    ("linear", r"H:=X(X^{⊺}X{)}^{-1}{X}^{⊺}", "H = X*inv(X'*X)*X'"),
    ("linear", r"e_i=(Y_i-{\hat{Y}}_i)", "e_i = y_i - yhat_i"),
    ("linear", r"E(\hat{\mathbf{\beta }})=\mathbf{\beta }", "E(b) = beta"),
]


@pytest.mark.parametrize(("model", "converted", "plain"), CONVERTED)
def test_converted_latex(model, converted, plain):
    assert parse(converted, model) == parse(plain, model)
