"""Moments and probabilities under named laws"""

from collections.abc import Callable, Iterator
from functools import partial

from sympy import Expr, Interval, Symbol, exp, log, simplify, stats

import derive
from benchmarks.timing import Row, best_time, clear_caches

a, b, c = (Symbol(name, positive=True) for name in "abc")
t = Symbol("t", real=True)

# Each with the same problem for sympy.stats. It has no samples of symbolic size, so these hold one variable.
_SHARED: list[tuple[str, str, Callable[[], Expr]]] = [
    ("E(exp(t*X))", "N(a, b^2)", lambda: stats.E(exp(t * stats.Normal("X", a, b)))),
    ("Var(X)", "Gamma(a, scale=b)", lambda: stats.variance(stats.Gamma("X", a, b))),
    ("E(log(X))", "Gamma(a, scale=b)", lambda: stats.E(log(stats.Gamma("X", a, b)))),
    ("Var(X)", "Beta(a, b)", lambda: stats.variance(stats.Beta("X", a, b))),
    ("Var(X)", "Weibull(a, scale=b)", lambda: stats.variance(stats.Weibull("X", b, a))),
    ("Var(X)", "Laplace(0, scale=b)", lambda: stats.variance(stats.Laplace("X", 0, b))),
    ("E(X^2)", "Uniform(0, b)", lambda: stats.E(stats.Uniform("X", 0, b) ** 2)),
    ("Var(X)", "Poisson(a)", lambda: stats.variance(stats.Poisson("X", a))),
    ("E(X^3)", "chi2(a)", lambda: stats.E(stats.ChiSquared("X", a) ** 3)),
    ("P(X > c)", "Exponential(rate=a)", lambda: stats.P(stats.Exponential("X", a) > c)),
    ("P(X > a + b)", "Cauchy(a, scale=b)", lambda: stats.P(stats.Cauchy("X", a, b) > a + b)),
    ("E(X)", "NegativeBinomial(a, b)", lambda: stats.E(stats.NegativeBinomial("X", a, b))),
    ("E(X)", "Pareto(3, minimum=b)", lambda: stats.E(stats.Pareto("X", b, 3))),
    ("-E(log(pdf(X, X)))", "Exponential(rate=a)", lambda: stats.entropy(stats.Exponential("X", a))),
    (
        "Var(log(X))",
        "density(a*t^(a - 1), t, 0, 1)",
        lambda: stats.variance(log(stats.ContinuousRV(t, a * t ** (a - 1), Interval(0, 1)))),
    ),
]
_SAMPLES = [
    ("MSE(1/Xbar, lam)", ["X_i ~ Exponential(rate=lam)", "n > 2"]),
    ("argmin(MSE(c*X_(n), theta), c)", ["X_i ~ Uniform(0, theta)"]),
    ("MLE(a)", ["X_i ~ Pareto(a, minimum=m)"]),
    ("E(lam | X)", ["lam ~ Gamma(a, rate=b)", "X_i | lam ~ Poisson(lam)"]),
]


def assumed(formula: str, law: str) -> list[str]:
    """The law, and what it does not itself say is positive."""
    return [
        f"X ~ {law}",
        *(f"{name} > 0" for name, use in (("b", "b^2"), ("c", "> c")) if use in formula + law),
    ]


def _fresh(job: Callable[[], object]) -> float:
    return best_time(job, before=clear_caches)


def measure() -> Iterator[Row]:
    derive.expression("E(log(X))", ["X ~ Beta(2, 3)"])  # imports are not part of any job
    stats.E(log(stats.Exponential("X", 1)))
    gains = []
    for formula, law, peer in _SHARED:
        ours = _fresh(partial(derive.expression, formula, assumed(formula, law)))
        theirs = _fresh(lambda: simplify(peer()))  # noqa: B023 (it runs at once)
        gains.append((theirs / ours, ours, theirs))
        yield Row(f"`{formula}`, `{law}`".replace("|", "\\|"), ours, "sympy.stats", theirs)
    _, ours, theirs = sorted(gains)[len(gains) // 2]
    yield Row("the median of these", ours, "sympy.stats", theirs, "the peer's includes `simplify`")
    for formula, assume in _SAMPLES:
        job = f"`{formula}`, `{assume[0]}`".replace("|", "\\|")
        yield Row(job, _fresh(partial(derive.expression, formula, assume)))
