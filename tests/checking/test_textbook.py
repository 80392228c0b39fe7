"""Ordinary claims that need an argument or a name of their own, each beside a false neighbour."""

import pytest

import derive
from tests.checking.outcomes import outcome

SAMPLE = ["X_i ~ (mu, sigma^2)"]
TABLE = ["Y_ij ~ N(mu_i, sigma^2), i = 1..k, j = 1..m"]


@pytest.mark.parametrize(
    ("true", "false", "assume"),
    [
        (
            "Gamma(x)^2 <= Gamma(x - 1/3)*Gamma(x + 1/3)",
            "Gamma(x)^2 >= Gamma(x - 1/3)*Gamma(x + 1/3)",
            ["x > 1"],
        ),
        ("trigamma(x) > 1/x", "trigamma(x) > 1/x + 1/x^2", ["x > 0"]),
        ("digamma(x) < log(x)", "digamma(x) < log(x) - 1/x", ["x > 0"]),
        ("X_(1) <= Xbar <= X_(n)", "X_(2) <= Xbar", SAMPLE),
        ("X_(1) <= X_2", "X_(2) <= X_1", SAMPLE),
        ("Var(Ybar_i) = sigma^2/m", "Var(Ybar_j) = sigma^2/m", TABLE),
        (r"\mathrm{Var}(\bar Y_{\cdot\cdot}) = \sigma^2/(k m)", r"E(\bar Y_{1\bullet}) = \mu_2", TABLE),
    ],
)
def test_pairs(true, false, assume):
    assert (outcome(true, None, assume), outcome(false, None, assume)) == ("proved", "refuted")


def test_unequal_groups_have_no_one_grand_mean():
    groups = ["Y_ij ~ N(mu, 1), i = 1..k, j = 1..n_i"]
    assert outcome("Var(Ybar_i) = 1/n_i", None, groups) == "proved"
    assert outcome("Var(Ybar) = 1/sum(n_i)", None, groups) == "refused"


def test_the_t_law_is_symmetric_at_every_point():
    assert outcome("P(X <= c) = 1 - P(X <= -c)", None, "X ~ t(a)") == "proved"
    assert derive.evaluate("P(X <= c)", {"c": 0, "a": 3}, assume="X ~ t(a)") == 0.5
