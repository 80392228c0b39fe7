"""Each family against SciPy's, which is written independently."""

import numpy as np
import pytest
from scipy import stats
from sympy import Rational, Symbol, exp, log

import derive
from derive.core.errors import NotationError
from derive.core.functions import ind
from derive.core.nodes import Law
from derive.core.scope import Scope
from derive.evaluation import to_digits
from derive.expectation.laws.means import mean_under
from derive.laws import FAMILIES, conditions_of, density_of, is_discrete, support_of

LAWS = [
    (("N", "0.5", 4), stats.norm(0.5, 2)),
    (("LogNormal", "0.5", "0.25"), stats.lognorm(0.5, scale=np.exp(0.5))),
    (("Exponential", "2.5"), stats.expon(scale=0.4)),
    (("Gamma", "2.5", 2), stats.gamma(2.5, scale=0.5)),
    (("InverseGamma", "5.5", 2), stats.invgamma(5.5, scale=2)),
    (("Beta", "2.5", "1.5"), stats.beta(2.5, 1.5)),
    (("Uniform", "0.5", 3), stats.uniform(0.5, 2.5)),
    (("Laplace", "0.5", 2), stats.laplace(0.5, 2)),
    (("Pareto", "5.5", "0.5"), stats.pareto(5.5, scale=0.5)),
    (("Weibull", "1.5", 2), stats.weibull_min(1.5, scale=2)),
    (("Cauchy", "0.5", 2), stats.cauchy(0.5, 2)),
    (("chi2", 3), stats.chi2(3)),
    (("chi2", 3, "1.5"), stats.ncx2(3, 1.5)),
    (("ScaledChi", 4), stats.chi(4, scale=0.5)),
    (("t", 7), stats.t(7)),
    (("t", 7, "0.5"), stats.nct(7, 0.5)),
    (("F", 3, 11), stats.f(3, 11)),
    (("F", 3, 11, "1.5"), stats.ncf(3, 11, 1.5)),
    (("Bernoulli", "0.3"), stats.bernoulli(0.3)),
    (("Binomial", 9, "0.3"), stats.binom(9, 0.3)),
    (("Poisson", "2.5"), stats.poisson(2.5)),
    (("Geometric", "0.3", 1), stats.geom(0.3)),
    (("Geometric", "0.3", 0), stats.geom(0.3, loc=-1)),
    (("NegativeBinomial", "2.5", "0.4"), stats.nbinom(2.5, 0.4)),
    (("DiscreteUniform", -1, 6), stats.randint(-1, 7)),
]
each_law = pytest.mark.parametrize(
    ("law", "peer"),
    [pytest.param(Law(name, *map(Rational, values)), peer, id=name) for (name, *values), peer in LAWS],
)
x = Symbol("x")


def test_every_family_is_compared():
    assert {name for (name, *_), _ in LAWS} == set(FAMILIES)


@each_law
def test_density_and_support(law, peer):
    assert conditions_of(law) == ()
    assert tuple(map(float, support_of(law))) == peer.support()
    for point in peer.ppf([0.2, 0.9]):
        expected = peer.pmf(point) if is_discrete(law) else peer.pdf(point)
        assert float(to_digits(density_of(law, Rational(point)))) == pytest.approx(expected, rel=1e-9)


@each_law
def test_draws_follow_the_law(law, peer):
    draws = FAMILIES[law.family].draw(np.random.default_rng(0), 20_000, *map(float, law.parameters))
    points = peer.ppf([0.1, 0.3, 0.5, 0.7, 0.9])
    assert np.mean(draws[:, None] <= points, axis=0) == pytest.approx(peer.cdf(points), abs=0.012)


@each_law
def test_means_agree_with_quadrature_or_summation(law, peer):
    def mean(function):
        return float(to_digits(mean_under(law, function, x, Scope())[-1].right, 12))

    assert mean(ind(x <= Rational(3, 4))) == pytest.approx(peer.cdf(0.75), rel=1e-8)
    if law.family != "Cauchy":
        assert mean((x - 1) ** 3) == pytest.approx(peer.expect(lambda v: (v - 1.0) ** 3), rel=1e-6)
    if law.family in ("Gamma", "Beta", "Weibull", "Pareto", "LogNormal", "InverseGamma"):
        assert mean(log(x) ** 2) == pytest.approx(peer.expect(lambda v: np.log(v) ** 2), rel=1e-6)
    if is_discrete(law):
        assert mean(exp(-x / 3)) == pytest.approx(peer.expect(lambda v: np.exp(-v / 3)), rel=1e-8)


@pytest.mark.parametrize("law", ["Exponential(lam)", "Gamma(a, b)"])
def test_a_law_that_books_write_in_two_ways_is_refused_with_both(law):
    with pytest.raises(NotationError, match=r"rate=.*scale="):
        derive.expression("E(X)", [f"X ~ {law}"])
