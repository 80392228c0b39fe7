"""Bad input is refused in one line that points at the place."""

import pytest
import sympy

from derive import LimitExceeded, NotationError
from derive.notation import parse, parse_name
from tests.reading import parse_condition

# The model, the source with § before the place, and words of the message.
REFUSED = [
    ("normal", "Z §+", "missing after"),
    ("normal", "§cZ", "c*Z"),
    ("normal", "1 + §lamZ", "lam*Z"),
    ("normal", "§signZ", "sign(Z)"),
    ("normal", "§Z2", "Z^2"),
    ("normal", "a + b + §ab", "a*b"),
    ("normal", "§soft(Z)", "unknown function"),
    ("normal", r"\frac12 §soft(Z)", "unknown function"),
    ("normal", "Z§/0", "division by zero"),
    ("normal", "Z§/(c - c)", "division by zero"),
    ("normal", "§log(0)", "no real value"),
    ("normal", "§sqrt(-2)", "not real"),
    ("normal", "1/2§x", "add brackets"),
    ("normal", "1/2§(x + 1)", "add brackets"),
    ("normal", r"\log 2§x", "unclear"),
    ("normal", "2 §3", "sign is missing"),
    ("normal", "§(Z + 1", "never closed"),
    ("normal", "Z + 1§)", "never opened"),
    ("normal", "(Z + 1§]", "does not match"),
    ("normal", r"\frac{1}§{Z", "never closed"),
    ("normal", r"§\frac{1}", "argument is missing"),
    ("normal", r"Z + §\foo", "unknown macro"),
    ("normal", r"2§{a+b}\lambda", "ambiguous"),
    ("normal", r"§{2\lambda}^2", "ambiguous"),
    ("normal", "E(Z - Delta)§^2", "ambiguous"),
    ("normal", "§|Z", "no partner"),
    ("normal", "2*§\frac{1}{2}", "backslash"),
    ("normal", "1/§\nu", "backslash"),
    ("normal", "E(Z - c)§_+", "ambiguous"),
    ("normal", "E(Z - c)§(Z + c)", "ambiguous"),
    ("normal", r"E(Z) = \Delta \text{ §for all } \Delta", "the word"),
    ("normal", "2c §∈ (0, 1)", "inequalities"),
    ("simple", "§V(b_1)", "Var"),
    ("normal", "2*§argmin(a^2 + c^2, a, c)", "a list"),
    ("normal", r"§\frac{d}{dx + 1}\Phi(x)", "derivative"),
    ("normal", "E(Z) = Delta    §(2.3)", "equation's number"),
    ("normal", "(2k - 1)§!!", "double factorial"),
    ("normal", r"P(Z^2 > §\chi^2_1(\alpha))", "chi2_isf"),
    ("simple", "Σ(§xi - xbar)^2", "x_i"),
    ("simple", "$SST = §SSR + SSE$", "write out"),
    ("normal", "Z §% 2", "unexpected character"),
    ("normal", "Z §≈ 2", "exact"),
    ("normal", "§max(Z)", "max(x, y, ...)"),
    ("normal", "ind(§Z)", "condition is needed"),
    ("normal", "Z*(§Z > 0)", "ind(condition)"),
    ("normal", "Z§'", "transpose"),
    ("normal", "Z + §Phi", "needs an argument"),
    ("normal", r"\Phi§^{-1}(c)", "after its bracket"),
    ("normal", "§b_1", "model simple"),
    ("normal", "E(§Ybar)", "location or simple"),
    ("normal", "§sum(Z)", "no range"),
    ("normal", "§__import__('os')", "subscript"),
    ("simple", "sum(§w_i)", "w_i fixed"),
    ("simple", r"§\sum_{i=0}^n e_i", "1..n"),
    ("simple", r"§\hat\sigma^2", "write out"),
    ("simple", "sum(X§[i])", "X_i"),
    ("simple", r"\sum (§x - \bar x)^2", "x_i"),
    ("location", "E(§Y)", "Y_i"),
    ("linear", "§beta_1", "use it whole"),
    ("linear", "X'§Xb", "X*b"),
    ("linear", "(X'X)^-1§'", "transpose"),
]


@pytest.mark.parametrize(("model", "marked", "words"), REFUSED)
def test_refusal_points_at_the_place(model, marked, words):
    with pytest.raises(NotationError) as caught:
        parse(marked.replace("§", ""), model)
    assert words in str(caught.value)
    assert "\n" not in str(caught.value)
    assert caught.value.position == marked.index("§")


@pytest.mark.parametrize("source", ["", " ", "$$", None, True, float("nan"), sympy.I])
def test_refusal_of_the_whole(source):
    with pytest.raises(NotationError):
        parse(source)


PAST_A_LIMIT = [
    "(" * 5000 + "Z" + ")" * 5000,
    "{" * 5000 + "Z" + "}" * 5000,
    "-" * 5000 + "Z",
    r"\sqrt" * 5000 + " Z",
    "Z" + "+Z" * 30000,
    "Z^(10^9)",
    "(Z^9000)^9000",
    "9^9^9^9*Z",
    "1e999999999",
    "(10^3000*Z)^9000",
    "(10^3000*Z)^(9000 + c)",
    "exp(10^9*log(9))",
    "exp(exp(exp(100)))",
    "Gamma(10^9)",
    "*".join(["10^3000"] * 5000),
]


@pytest.mark.parametrize("source", PAST_A_LIMIT, ids=lambda source: source[:20])
def test_limits(source):
    with pytest.raises(LimitExceeded):
        parse(source)


def test_nesting_up_to_the_limit_is_read():
    assert parse("(" * 99 + "Z" + ")" * 99) == parse("Z")
    assert parse("max(1, 1 + 2*" * 40 + "Z" + ")" * 40).has(sympy.Max)


@pytest.mark.parametrize(
    "definitions", [{"A": "B", "B": "A + 1"}, {"A": "1", "E": "2"}, {"A": "1 +"}, {"A": "1", "2x": "1"}]
)
def test_bad_abbreviations(definitions):
    with pytest.raises(NotationError):
        parse("A", definitions=definitions)


def test_abbreviations_cannot_blow_up():
    doubling = {f"a_{k + 1}": f"abs(a_{k}) + sign(a_{k})" for k in range(40)}
    with pytest.raises(LimitExceeded):
        parse("a_40", definitions=doubling)


def test_wrong_sort_of_formula():
    with pytest.raises(NotationError, match="not a condition"):
        parse_condition("c + 1")
    with pytest.raises(NotationError, match="not the name"):
        parse_name("pi")


# Found by fuzzing: each of these once ended in an error of SymPy's.
@pytest.mark.parametrize("source", ["Heaviside(Heaviside(-oo, -oo), c)", "(Heaviside(-oo, -oo))_+"])
def test_no_value_inside_a_function(source):
    with pytest.raises(NotationError, match="no real value"):
        parse(source)


def test_a_vector_in_a_condition_is_left_to_the_model():
    assert parse("1/Piecewise((Z, Z < theta), (0, True))", "means").has(sympy.Piecewise)
