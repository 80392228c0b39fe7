"""The law that is found for a statistic, against the distribution of that statistic in seeded raw draws."""

import numpy as np
import pytest
from sympy import Rational, Symbol

from derive.core.calculus import Series
from derive.core.integral import Quadrature
from derive.core.steps import answer
from derive.evaluation import to_digits
from derive.expectation.laws.distribution import law_of
from derive.laws import density_of, is_discrete, support_of
from derive.setting.scopes import completed, read_in_scope

VALUES = {"a": "2.5", "b": "1.5", "p": "0.3", "n": 4, "k": 2}
A, B, P, N, DRAWS = 2.5, 1.5, 0.3, 4, 40_000
SAMPLE = (DRAWS, N)

# The statistic, its declarations, the family that it must be named as, and how to draw it.
CASES = [
    ("sum(X_i)", "X_i ~ Gamma(a, rate=b)", "Gamma", lambda r: r.gamma(A, 1 / B, SAMPLE).sum(1)),
    ("sum(X_i)", "X_i ~ Geometric(p, start=1)", "mass", lambda r: r.geometric(P, SAMPLE).sum(1)),
    ("Xbar", "X_i ~ Cauchy(a, scale=b)", "Cauchy", lambda r: (A + B * r.standard_cauchy(SAMPLE)).mean(1)),
    ("-sum(log(X_i))", "X_i ~ Beta(a, 1)", "Gamma", lambda r: -np.log(r.beta(A, 1, SAMPLE)).sum(1)),
    (
        "sum(ind(X_i > b))",
        "X_i ~ Exponential(scale=a); b > 0",
        "Binomial",
        lambda r: (r.exponential(A, SAMPLE) > B).sum(1),
    ),
    ("X_(k)", "X_i ~ Uniform(0, 1); k integer", "Beta", lambda r: np.sort(r.random(SAMPLE))[:, 1]),
    ("X_(1)", "X_i ~ Weibull(a, scale=b)", "Weibull", lambda r: B * r.weibull(A, SAMPLE).min(1)),
    ("X_(1)", "X_i ~ Geometric(p, start=1)", "Geometric", lambda r: r.geometric(P, SAMPLE).min(1)),
    ("X_(n) - X_(1)", "X_i ~ Uniform(0, 1); n > 1", "Beta", lambda r: np.ptp(r.random(SAMPLE), axis=1)),
    (
        "sum(X_i - X_(1))",
        "X_i ~ Exponential(rate=b); n > 1",
        "Gamma",
        lambda r: (x := r.exponential(1 / B, SAMPLE)).sum(1) - N * x.min(1),
    ),
    ("X^2", "X ~ t(a)", "F", lambda r: r.standard_t(A, DRAWS) ** 2),
    ("X^2", "X ~ Uniform(-1, 2)", "density", lambda r: r.uniform(-1, 2, DRAWS) ** 2),
    ("floor(X)", "X ~ Exponential(scale=a)", "Geometric", lambda r: np.floor(r.exponential(A, DRAWS))),
    (
        "X + Y",
        "X ~ Uniform(0, 1); Y ~ Uniform(0, 2); independent(X, Y)",
        "density",
        lambda r: r.random(DRAWS) + 2 * r.random(DRAWS),
    ),
    (
        "X - Y",
        "X ~ Exponential(scale=a); Y ~ Exponential(scale=a); independent(X, Y)",
        "Laplace",
        lambda r: r.exponential(A, DRAWS) - r.exponential(A, DRAWS),
    ),
    (
        "X/(X + Y)",
        "X ~ chi2(a); Y ~ chi2(b); independent(X, Y)",
        "Beta",
        lambda r: 1 / (1 + r.chisquare(B, DRAWS) / r.chisquare(A, DRAWS)),
    ),
    (
        "max(X, Y)",
        "X ~ Uniform(0, 1); Y ~ Exponential(rate=b); independent(X, Y)",
        "density",
        lambda r: np.maximum(r.random(DRAWS), r.exponential(1 / B, DRAWS)),
    ),
    (
        "X",
        "L ~ Gamma(a, scale=b); X | L ~ Poisson(L)",
        "NegativeBinomial",
        lambda r: r.poisson(r.gamma(A, B, DRAWS)),
    ),
    ("X", "K ~ Poisson(a); X | K ~ Binomial(K, p)", "Poisson", lambda r: r.binomial(r.poisson(A, DRAWS), P)),
]


@pytest.mark.parametrize(
    ("statistic", "assume", "family", "draw"), CASES, ids=[f"{x[0]}; {x[1]}" for x in CASES]
)
def test_cdf(statistic, assume, family, draw):
    reading, scope = read_in_scope(statistic, None, assume.split("; "))
    law = answer(law_of(reading.formula, completed(scope, [reading.formula])))
    assert law.family == family
    law = law.xreplace({Symbol(name): Rational(value) for name, value in VALUES.items()})
    draws, u = draw(np.random.default_rng(0)), Symbol("u")
    for point in np.quantile(draws, [0.25, 0.8], method="lower"):
        cdf = (Series if is_discrete(law) else Quadrature)(
            density_of(law, u), (u, support_of(law)[0], Rational(float(point)))
        )
        assert float(to_digits(cdf, 4)) == pytest.approx(np.mean(draws <= point), abs=0.01)
