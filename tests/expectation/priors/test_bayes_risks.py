"""Bayes risks against Gauss-Legendre rules over the mean, the observation and the scale."""

import numpy as np
import pytest
from scipy import stats

import derive

NU = 8
MIXTURE = ["B ~ Bernoulli(1/5)", "Delta | B ~ N(0, 1/4 + 6*B)"]
SPIKE = ["B ~ Bernoulli(1/5)", "W ~ N(1, 4)", "independent(B, W)", "Delta := B*W"]


def nodes(edges, count=24):
    """The edges run along the last axis, and so do the nodes and weights."""
    x, w = np.polynomial.legendre.leggauss(count)
    low, half = edges[..., :-1, None], np.diff(edges)[..., None] / 2
    return (low + half * (x + 1)).reshape(*edges.shape[:-1], -1), (half * w).reshape(*edges.shape[:-1], -1)


def masses(density, *edges):
    x, w = nodes(np.array(edges, float), 12)
    return x, w * density(x)


WIDE = [*-np.geomspace(1e5, 10, 9), -6, -4, -2, -1, 0, 1, 2, 4, 6, *np.geomspace(10, 1e5, 9)]
SLAB = masses(stats.norm(1, 2).pdf, *WIDE)
PRIORS = {
    "normal": (["Delta ~ N(1, 4)"], SLAB),
    "Laplace": (["Delta ~ Laplace(0, scale=1)"], masses(stats.laplace.pdf, *WIDE)),
    "t": (["Delta ~ t(3)"], masses(stats.t(3).pdf, *WIDE)),
    "uniform": (["Delta ~ Uniform(-1, 2)"], masses(lambda x: 1 / 3, -1, 0.5, 2)),
    "discrete": (["Delta ~ Binomial(2, 1/4)"], (np.arange(3.0), np.array([9, 6, 1]) / 16)),
    "mixture": (
        MIXTURE,
        masses(lambda x: 0.8 * stats.norm.pdf(x, 0, 0.5) + 0.2 * stats.norm.pdf(x, 0, 2.5), *WIDE),
    ),
    "spike": (SPIKE, (np.append(SLAB[0], 0), np.append(SLAB[1] / 5, 0.8))),
}
RULES = {
    "sign(Z)*max(abs(Z) - 1, 0)": lambda z, s: np.sign(z) * np.maximum(abs(z) - 1, 0),
    "Z*max(1 - 1/Z^2, 0)": lambda z, s: z * np.maximum(1 - 1 / z**2, 0),
    "Z*ind(abs(Z) > s)": lambda z, s: z * (abs(z) > s),
    "Z^3/(Z^2 + 1 + s^2)": lambda z, s: z**3 / (z**2 + 1 + s**2),
}


def by_quadrature(rule, means, weights):
    s, ws = (np.ones(1), np.ones(1))
    if "s)" in rule or "s^" in rule:
        s, ws = masses(stats.chi(NU, scale=NU**-0.5).pdf, 0, 0.8, 1.6, 3.5)
    s, mean = s[:, None, None], means[:, None]
    steps = np.broadcast_to([-9.0, -3, 3, 9], (len(s), len(mean), 4))
    u, wu = nodes(np.sort(np.concatenate([steps, (s * [-1, 1] - mean).clip(-9, 9)], axis=-1)))
    return ws @ ((RULES[rule](mean + u, s) - mean) ** 2 * stats.norm.pdf(u) * wu).sum(axis=-1) @ weights


@pytest.mark.parametrize(
    ("rule", "prior"),
    [(rule, prior) for i, rule in enumerate(RULES) for k, prior in enumerate(PRIORS) if (i + k) % 2 == 0],
)
def test_one_mean(rule, prior):
    assume, weighted = PRIORS[prior]
    risk = derive.expression(f"E(({rule} - Delta)^2)", assume, "normal")
    value = derive.evaluate(risk, {"nu": NU} if risk.free_symbols else {}, 8)
    assert float(value) == pytest.approx(by_quadrature(rule, *weighted), rel=1e-6)


def test_a_bounded_risk_has_a_mean_under_any_prior():
    risk = derive.expression("E(MSE(lasso))", ["Delta ~ Cauchy(0, scale=1)"]).subs("lam", 1)
    x, w = masses(stats.cauchy.pdf, *WIDE)
    expected = by_quadrature("sign(Z)*max(abs(Z) - 1, 0)", x, w) + 2 * (1 - w.sum())
    assert float(derive.evaluate(risk, {}, 8)) == pytest.approx(expected, rel=1e-6)
    with pytest.raises(derive.UndefinedMoment):
        derive.expression("E((Z*ind(Z > 0) - Delta)^2)", ["Delta ~ Cauchy(0, scale=1)"])


def test_the_scale_is_independent_of_a_prior_only_where_the_model_says_so():
    assert derive.verify("E(s^2*Delta^2) = 4", assume=["Delta ~ N(0, 4)"]).status == "proved"
    apart = ["m ~ N(0, 4)", "X | m ~ N(m, 1)", "V ~ chi2(3)"]
    with pytest.raises(derive.DeriveError, match="independent"):
        derive.expression("E((X*ind(X^2 > V) - m)^2)", apart)


def test_james_and_stein_under_a_normal_prior():
    claim = "E(MSE(james_stein)) = p - (p - 2)/(1 + tau^2)"
    assert derive.verify(claim, "means", ["theta ~ N(0, tau^2*I)", "tau > 0", "c = p - 2"]).status == "proved"


@pytest.mark.parametrize(
    ("assume", "density", "edges"),
    [
        (["Delta ~ Uniform(0, 3)"], lambda x: 1 / 3, (0, 3)),
        (["theta ~ N(0, 2*I)"], stats.chi(5, scale=2**0.5).pdf, (0, 3, 6, 9, 14)),
    ],
)
def test_many_means(assume, density, edges):
    at = {"c": 3, "p": 5}
    risk = derive.lambdify(derive.expression("MSE(positive_part)", model="means").subs(at))
    lengths, weights = masses(density, *edges)
    found = derive.expression("E(norm(positive_part - theta)^2)", assume, "means")
    assert float(derive.evaluate(found, at, 8)) == pytest.approx(risk(lengths) @ weights, rel=1e-7)


def test_absolute_loss_for_a_rule_in_the_scale():
    formula = "E(abs(sign(Z)*max(abs(Z) - s, 0) - Delta))"
    found = derive.evaluate(derive.expression(formula, ["Delta ~ N(0, 2)"]), {"nu": NU}, 8)
    s, ws = masses(stats.chi(NU, scale=NU**-0.5).pdf, 0, 0.8, 1.6, 3.5)
    z, wz = nodes(np.stack([0 * s, s, s + 4, s + 14], axis=-1))
    spread = (2 / 3) ** 0.5  # given Z, the error is normal
    given_z = stats.foldnorm.mean(abs(np.maximum(z - s[:, None], 0) - 2 * z / 3) / spread, scale=spread)
    assert float(found) == pytest.approx(2 * ws @ (given_z * stats.norm.pdf(z, 0, 3**0.5) * wz).sum(1), 1e-6)
