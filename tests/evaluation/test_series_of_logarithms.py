"""A logarithm of a factorial grows like a power, so it does not spoil the bound on a series' tail."""

import numpy as np
import pytest
from scipy import special, stats

import derive


@pytest.mark.parametrize(
    ("law", "peer"),
    [("Poisson(2)", stats.poisson(2)), ("Geometric(1/5, start=1)", stats.geom(0.2))],
)
@pytest.mark.parametrize(
    ("formula", "by_hand"),
    [
        ("log(factorial(X))", lambda k: special.gammaln(k + 1)),
        ("log(factorial(X))^2", lambda k: special.gammaln(k + 1) ** 2),
        ("log(1 + exp(X))", lambda k: np.logaddexp(0, k)),
        ("log(1 + exp(-X))", lambda k: np.logaddexp(0, -k)),
    ],
)
def test_the_mean_of_a_logarithm(law, peer, formula, by_hand):
    counts = np.arange(400)
    found = derive.evaluate(f"E({formula})", assume=[f"X ~ {law}"])
    assert float(found) == pytest.approx(peer.pmf(counts) @ by_hand(counts), rel=1e-12)


@pytest.mark.parametrize(
    ("law", "peer"),
    [("Poisson(3)", stats.poisson(3)), ("NegativeBinomial(5/2, 1/3)", stats.nbinom(2.5, 1 / 3))],
)
def test_the_entropy_of_a_count(law, peer):
    found = derive.evaluate("E(-log(pdf(X, X)))", assume=[f"X ~ {law}"])
    assert float(found) == pytest.approx(special.entr(peer.pmf(np.arange(400))).sum(), rel=1e-12)
