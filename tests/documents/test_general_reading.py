"""Pages that declare nothing: what is proved, what is suspect, and what is left alone."""

import random
import re

import pytest

PROVED = [
    r"\log \frac{p(x) q(x|y)}{r(y)} = \log p(x) + \log q(x|y) - \log r(y)",
    r"\sum_{x \in \mathcal{X}} p(x) [f(x) - 2 c] = "
    r"\sum_{x \in \mathcal{X}} p(x) f(x) - 2c \sum_{x \in \mathcal{X}} p(x)",
    r"\int c \, (g(t) + h(t)) \, \mathrm{d}t = c \int g(t) \, \mathrm{d}t + c \int h(t) \, \mathrm{d}t",
    r"\sum_{i=1}^n (x_i - \bar{x})^2 = \sum_{i=1}^n x_i^2 - n \bar{x}^2",
    r"\prod_{i=1}^n \lambda e^{-\lambda x_i} = \lambda^n \exp\left[-\lambda \sum_{i=1}^n x_i\right]",
    r"\frac{x_1 + \ldots + x_n}{n} - c = \frac{1}{n} \sum_{j=1}^n (x_j - c)",
    r"{n \choose k} + {n \choose k-1} = \binom{n+1}{k}",
    r"x \cdot x^{a-1} \, (1-x)^{b} = x^{a} (1-x)^{b-1} (1-x)",
    r"\mathrm{Var}(aX) = a^2 \left( \mathrm{E}[X^2] - \mathrm{E}[X]^2 \right)",
    r"(y - X\beta)^\mathrm{T} (y - X\beta) = "
    r"y^\mathrm{T} y - 2 \beta^\mathrm{T} X^\mathrm{T} y + \beta^\mathrm{T} X^\mathrm{T} X \beta",
    r"X^\top (y - X (X^\top X)^{-1} X^\top y) + z = z",
    r"\mathrm{tr}(A (B - C)) = \mathrm{tr}(B A) - \mathrm{tr}(C A)",
    r"\begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1} = "
    r"\frac{1}{ad - bc} \begin{pmatrix} d & -b \\ -c & a \end{pmatrix}",
]
NEVER_PROVED = [
    "AB = BA",
    "(A + B)^2 = A^2 + 2AB + B^2",
    "f(a + b) = f(a) + f(b)",
    r"\int p(x) \, dx = \int p(y) \, dy",
    r"\sum_{i=1}^n x_i = \sum_{i=1}^m x_i",
    r"\sum_{i=1}^n x_i y_i = \frac{1}{n} \sum_{i=1}^n x_i \sum_{i=1}^n y_i",
    r"E(XY) = E(X) E(Y)",
    r"E(xy) = x E(y)",
    r"E[g(X)] = g(E[X])",
    r"\sqrt{x^2} + 1 = x + 1",
    r"(-1)^k x^2 = x^2",
    r"\prod_{i=1}^n x_i = \prod_{i=1}^n |x_i|",
    r"x^T A y = y^T A x",
    r"E(X | Y) + 1 = E(X) + 1",
    r"E_p[f(X, Y)] = E_q[f(X, Y)]",
]
LEFT_ALONE = [
    r"2x + 3 = x - 1",
    r"\frac{y}{p} - \frac{n - y}{1 - p} = 0",
    r"H_0: \mu_1 - \mu_2 = \mu_2 - \mu_1 + 0",
    r"p(W = -1) = p(W = +1)",
    r"\phi(-x) = \phi(x)",
    r"\log(1 + x) \approx x - x^2",
    r"\mathrm{Var}(X - Y) = \mathrm{Var}(X) + \mathrm{Var}(Y)",
]


def status(check, formula):
    (entry,) = check(f"$${formula}$$").entries
    return entry.status


@pytest.mark.parametrize("formula", PROVED)
def test_proved(check, formula):
    assert status(check, formula) == "proved"


@pytest.mark.parametrize("formula", NEVER_PROVED)
def test_what_holds_only_in_some_readings(check, formula):
    assert status(check, formula) not in ("proved", "refuted")


@pytest.mark.parametrize("formula", LEFT_ALONE)
def test_no_false_alarm(check, formula):
    assert status(check, formula) not in ("suspect", "refuted", "proved")


@pytest.mark.parametrize("formula", PROVED)
def test_a_flipped_sign_is_suspect(check, formula):
    signs = [match.start() for match in re.finditer(r"(?<!dots )[-+](?! \\ldots)", formula)]
    for at in random.Random(formula).sample(signs, min(len(signs), 3)):
        flipped = formula[:at] + {"+": "-", "-": "+"}[formula[at]] + formula[at + 1 :]
        assert status(check, flipped) in ("suspect", "skipped"), flipped


@pytest.mark.parametrize(
    ("formula", "edit"),
    [
        (r"\sum_{i=1}^n (x_i - c)^2 = \sum_{i=1}^n (x_i - 2 c x_i + c^2)", "x_i is x_i^2"),
        (r"(a + b)^2 = a^2 + 3ab + b^2", "3*a*b is 2*a*b"),
        (r"t^T A x + t^T b = (A t)^T x + t^T b", "A is A'"),
    ],
)
def test_the_edit_is_named(check, formula, edit):
    (entry,) = check(f"$${formula}$$").entries
    assert (entry.status, entry.message.endswith(edit)) == ("suspect", True)


def test_a_missing_sign_is_named(check):
    (entry,) = check(r"$$\sqrt{2 \pi \sigma^2} = \sigma \sqrt{2\pi}$$").entries
    assert (entry.status, entry.message) == ("undecided", "it holds if this is positive: sigma")


def test_one_unreadable_side_spoils_only_its_links(statuses):
    assert [x for _, x in statuses(r"$$\clubsuit = x + x = 2x = \frac{4x}{2}$$")] == [
        "skipped",
        "proved",
        "proved",
    ]
