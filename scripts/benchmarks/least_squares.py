"""Least squares, moments and sums, for symbolic sizes"""

import multiprocessing
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

from sympy import Expr, Symbol, expand, symbols
from sympy.stats import E, Normal

import derive
from benchmarks.timing import Row, best_time
from derive.expectation.engines import ENGINES

_FORMULAS: tuple[tuple[str, str, list[str]], ...] = (
    ("simple", "Var(b_0)", []),
    ("simple", "Var(s^2)", []),
    ("simple", "Cov(e_i, e_j)", []),
    ("location", "E(s^8)", []),
    ("location", "E(s^12)", []),
    ("simple", "argmin(sum((Y_i - a - c*X_i)^2) + 2*lam*abs(c), a, c)", ["lam > 0"]),
    ("simple", "MSE(Z*ind(Z^2 > F*s^2), beta_0)", ["normal", "F > 0"]),
)

_GROUPS = "Y_ij ~ N(mu_i, sigma^2), i = 1..k, j = 1..n_i; M_i := sum(Y_ij, j)/n_i"
_EFFECTS = "a_i ~ N(0, tau^2), i = 1..k; u_ij ~ N(0, sigma^2), i = 1..k, j = 1..m; independent(a, u)"
_CLAIMS = (
    ("total variance", "Var(Y) = E(Var(Y | X)) + Var(E(Y | X))", "X, Y random"),
    ("a correlation is at most 1", "abs(Corr(X, Y)) <= 1", "X, Y random; Var(X) > 0; Var(Y) > 0"),
    (
        "the sum of squares within uneven groups",
        "E(sum(sum((Y_ij - M_i)^2, j), i)) = (sum(n_i, i) - k)*sigma^2",
        _GROUPS,
    ),
    (
        "the variance of a sum of squares of random effects",
        "Var(sum((a_i + sum(u_ij, j)/m)^2, i)) = 2*k*(tau^2 + sigma^2/m)^2",
        _EFFECTS,
    ),
    (
        "weighted against plain least squares",
        "Var(sum(x_i*Y_i)/sum(x_i^2)) >= 1/sum(w_i*x_i^2)",
        "x_i, w_i fixed; w_i > 0; sum(x_i^2) > 0; Y_i ~ (beta*x_i, 1/w_i)",
    ),
)


def first_call(job: Callable[[], object]) -> float:
    """The least time of three runs, each in a forked process, so that none gains from another's caches."""
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        return min(pool.apply(best_time, (job, 0)) for _ in range(3))


def _sympy_moment(size: int, power: int) -> Expr:
    sigma = Symbol("sigma", positive=True)
    errors = [Normal(name, 0, sigma) for name in symbols(f"eps:{size}")]
    variance = (sum(error**2 for error in errors) - sum(errors) ** 2 / size) / (size - 1)
    return E(expand(variance**power))


def measure() -> Iterator[Row]:
    derive.expression("E(Y_i)", model="location")  # imports are not part of any job
    derive.expression("E(Y_i)", model="simple")
    for engine in ENGINES:
        import_module(f"derive.expectation.{engine}.engine")
    for power in (1, 2):
        formula = f"E(s^{2 * power})"
        ours = first_call(partial(derive.expression, formula, model="location", assume=["normal"]))
        theirs = first_call(partial(_sympy_moment, 4, power))
        yield Row(f"`{formula}`, location, normal", ours, "sympy.stats", theirs, "the peer does n = 4 only")
    for model, formula, assume in _FORMULAS:
        yield Row(
            f"`{formula}`, {model}",
            first_call(partial(derive.expression, formula, model=model, assume=assume)),
        )
    derive.verify("E(X_1) = mu", assume=["X_i ~ (mu, 1)"])
    for job, claim, declarations in _CLAIMS:
        yield Row(f"verify: {job}", first_call(partial(derive.verify, claim, assume=declarations.split(";"))))
    yield Row("the likelihood-ratio test of the slope", first_call(partial(derive.theorem, "slope-test")))
