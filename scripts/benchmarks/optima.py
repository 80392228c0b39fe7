"""Optimum constants, comparisons and tables"""

from collections.abc import Callable, Iterator
from functools import partial

import mpmath
import sympy
from mpmath import mpf, ncdf, npdf

import derive
from benchmarks.timing import Row, best_time, clear_caches

_DIGITS = 30
_HARD = "MSE(Z*ind(abs(Z) > c)) - min(Delta^2, 1)"
_SOFT = "MSE(sign(Z)*max(abs(Z) - c, 0))/(1/256 + min(Delta^2, 1))"
_BOOK = {"lam": "sqrt(2*log(2))", "c": "sqrt(2/pi)", "k": "oracle", "nu": 18, "alpha": "0.05"}
_SIX = ["lse", "restricted", "pretest-f", "ridge", "lasso", "stein"]
_ORACLE = "MSE(lasso) <= (2*log(n) + 1)*(1/n + min(Delta^2, 1))"
_STUDENTISED = "E((Z^3/(Z^2 + c*s^2) - Delta)^2)"
_HARDER = {
    "best LASSO threshold, certified": lambda: derive.optimize("lasso", at={"Delta": 1}).certified,
    "best constant of a rule in Z/s, by integrals": lambda: derive.optimize(
        "Z^3/(Z^2 + c*s^2)", at={"Delta": 1, "nu": 10}, assume=["c > 0"]
    ),
    "minimax garrote threshold, by integrals": lambda: derive.minimax(
        "MSE(garrote)/(1/128 + min(Delta^2, 1))"
    ),
    "Bayes garrote threshold, certified over integrals": lambda: (
        derive.optimize("E((garrote - Delta)^2)", assume=["Delta ~ N(0, 1)"]).certified
    ),
    "Bayes elastic net, certified in two constants": lambda: (
        derive.optimize(
            "E((elastic_net - Delta)^2)", "lam,k", assume=["Delta ~ Laplace(0, scale=1)"]
        ).certified
    ),
    "Bayes constant of a rule in Z and s, normal prior": lambda: derive.optimize(
        _STUDENTISED, "c", {"nu": 10}, assume=["Delta ~ N(0, 4)", "c > 0"]
    ),
    "Bayes constant of a rule in Z and s, t prior": lambda: derive.optimize(
        _STUDENTISED, "c", {"nu": 10}, assume=["Delta ~ t(5)", "c > 0"]
    ),
    "Bayes positive part, uniform prior on the length": lambda: derive.optimize(
        "E(MSE(positive_part))", "c", {"p": 5}, assume=["Delta ~ Uniform(0, 5)"], model="means"
    ),
    "the lowest of many wells": lambda: derive.optimize("sin(x) + x^2/10000 - x/20", "x"),
    "best positive part for a million means": lambda: derive.optimize(
        "positive-part", at={"Delta": 1000, "p": 10**6}
    ),
    "sample size of a t test": lambda: derive.solve(
        "nct_sf(t_isf(0.05, n - 1), n - 1, sqrt(n)/2) >= 0.8", assume=["n integer"]
    ),
    "the garrote's largest MSE, by boxes over integrals": lambda: derive.verify(
        "MSE(garrote) <= 1.5", assume=["lam = 1"]
    ),
    "the oracle inequality for all n": lambda: derive.verify(
        _ORACLE, assume=["n >= 2", "lam = sqrt(2*log(n))"]
    ),
    "the oracle inequality for n up to 100, by boxes": lambda: derive.verify(
        _ORACLE, assume=["2 <= n <= 100", "lam = sqrt(2*log(n))"]
    ),
}


def _cold(job: Callable[[], object]) -> float:
    """Every run derives and compiles its formulas again."""
    return best_time(job, budget=1.5, before=clear_caches)


def _ncf(x: mpf, df1: int, df2: int, nc: mpf) -> mpf:
    """The Poisson mixture, as an mpmath user would write it."""
    z, half = df1 * x / (df1 * x + df2), nc / 2
    weights = (mpmath.exp(-half) * half**j / mpmath.factorial(j) for j in range(int(half) + 45))
    return mpmath.fsum(w * mpmath.betainc(df1 / 2 + j, df2 / 2, 0, z, True) for j, w in enumerate(weights))


def _table_2_2_in_mpmath() -> None:
    """With the formulas typed in and a starting point near each minimum."""
    with mpmath.workdps(_DIGITS + 3):
        for nu in (5, 6, 8, 10):
            for alpha in ("0.05", "0.10", "0.15", "0.20", "0.25", "0.50"):

                def tail(x: mpf, nu: int = nu, alpha: str = alpha) -> mpf:
                    return mpmath.betainc(nu / 2, 0.5, 0, nu / (nu + x), True) - mpf(alpha)

                point = mpmath.findroot(tail, (0.4, 7), solver="anderson")

                def slope(nc: mpf, nu: int = nu, point: mpf = point) -> mpf:
                    g3, g5, g7 = (_ncf(point / df, df, nu, nc) for df in (3, 5, 7))
                    return (g3 - g5) / 2 + 2 * g3 - g5 + nc * (g5 - g3 - (g7 - g5) / 2)

                least = mpmath.findroot(slope, (2.5, 8), solver="anderson")
                _ncf(point / 3, 3, nu, least), _ncf(point / 5, 5, nu, least), _ncf(point / 3, 3, nu, mpf(0))


def _lasso_in_mpmath(digits: int) -> None:
    """A local minimum of the typed-in formula."""

    def mse(lam: mpf) -> mpf:
        inside = ncdf(lam - 1) - ncdf(-lam - 1)
        return 1 + lam**2 * (1 - inside) - (lam - 1) * npdf(lam + 1) - (lam + 1) * npdf(lam - 1)

    with mpmath.workdps(digits + 3):
        mse(mpmath.findroot(partial(mpmath.diff, mse), 0.7))


def _ridge_in_sympy() -> None:
    k, delta = sympy.symbols("k Delta", positive=True)
    mse = (1 + k**2 * delta**2) / (1 + k) ** 2
    sympy.simplify(mse.subs(k, sympy.solve(mse.diff(k), k)[0]))


def measure() -> Iterator[Row]:
    derive.table("2.2", 3), derive.plot("2.1")  # imports are not what is timed
    tables = _cold(lambda: [derive.table(name, _DIGITS) for name in ("2.1", "2.2", "2.3", "2.4")])
    yield Row("all four tables, 30 digits", tables)
    peer = best_time(_table_2_2_in_mpmath)
    yield Row("Table 2.2, 30 digits", _cold(lambda: derive.table("2.2", _DIGITS)), "mpmath, by hand", peer)
    yield Row("Table 2.4, 1,000 digits", _cold(lambda: derive.table("2.4", 1000)))
    for step, rows in (("0.5", "101"), ("0.05", "1,001")):
        job = partial(derive.table, _SIX, at=_BOOK, delta2=f"0:50:{step}")
        yield Row(f"a table of 6 estimators and {rows} rows", _cold(job))
    yield Row("Figure 2.4, drawn", _cold(lambda: derive.plot("2.4").draw_without_rendering()))
    ridge = _cold(lambda: derive.optimize("ridge", "k"))
    remark = "ours also derives the MSE and proves the minimum global"
    yield Row("best ridge k, in closed form", ridge, "SymPy solve", _cold(_ridge_in_sympy), remark)
    for digits in (15, 1000):
        ours = _cold(partial(derive.optimize, "lasso", "lam", {"Delta": 1}, digits))
        remark = "the peer is given the formula and a start, and is local"
        peer = best_time(partial(_lasso_in_mpmath, digits))
        yield Row(f"best LASSO threshold, {digits:,} digits", ours, "mpmath.findroot", peer, remark)
    yield Row("maximin level", _cold(lambda: derive.maximin_level("0.8", nu=18)))
    for name, loss in (("pretest", _HARD), ("soft", _SOFT)):
        search = partial(derive.minimax, loss, "c", assume=["c > 0"])
        yield Row(f"minimax {name} threshold", _cold(search))
    mine = ["Y ~ N(theta, 1)", "S ~ ScaledChi(nu)", "independent(Y, S)"]
    in_own_letters = partial(derive.compare, _SIX, _BOOK, assume=mine)
    yield Row("comparison of 6 estimators in a declared setting", _cold(in_own_letters))
    yield Row("comparison of 6 estimators", _cold(lambda: derive.compare(_SIX, _BOOK)))
    for name, harder in _HARDER.items():
        yield Row(name, _cold(harder))
