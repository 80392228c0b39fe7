"""A conditional mean, or a ratio that cancels, has no value where what it rests on cannot happen."""

import pytest

import derive

POISSONS = ["X ~ Poisson(1)", "Y ~ Poisson(2)", "independent(X, Y)"]
BINOMIALS = ["X ~ Binomial(3, 1/2)", "Y ~ Binomial(4, 1/2)", "independent(X, Y)"]


@pytest.mark.parametrize(
    ("formula", "assume", "others", "possible", "wanted", "impossible"),
    [
        ("E(X | X + Y = k)", POISSONS, {}, 0, 0, [-1, "1/2"]),
        ("E(X | X + Y = k)", BINOMIALS, {}, 7, 3, [8]),
        ("E(X_1 | sum(X_i) = k)", ["X_i ~ Bernoulli(1/2)"], {"n": 4}, 3, 0.75, [-1, 5]),
        ("E(q | X = k)", ["q ~ Beta(1, 1)", "X | q ~ Binomial(n, q)"], {"n": 3}, 3, 0.8, [4]),
    ],
)
def test_what_is_given_must_be_possible(formula, assume, others, possible, wanted, impossible):
    assert derive.evaluate(formula, others | {"k": possible}, assume=assume) == pytest.approx(wanted)
    for k in impossible:
        with pytest.raises(derive.DeriveError, match="k"):
            derive.evaluate(formula, others | {"k": k}, assume=assume)


def test_a_vector_that_is_always_zero_cannot_divide():
    with pytest.raises(derive.UndefinedMoment):
        derive.expression("E(x'*x/(x'*x))", ["x in R^n", "V in R^(n x n)", "x ~ N(0, V)", "V = 0"])
