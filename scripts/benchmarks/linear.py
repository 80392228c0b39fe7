"""The linear model, for symbolic n and p"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sympy import Expr, Matrix, Symbol, expand, symbols
from sympy.stats import E, Normal

import derive
from benchmarks.least_squares import first_call
from benchmarks.timing import Row, best_time

_RIDGE = "inv(X'*X + k*I)*X'*y"
_FORMULAS = (
    "Cov(b)",
    "Var(s^2)",
    "Var(RSS^2)",
    f"MSE({_RIDGE})",
    "argmin(n*log(v) + norm(y - X*t)^2/v, t, v)",
)
_CLAIMS = ("H*H = H", "Var(e_i) = sigma^2*(1 - H_ii)", "E(e'*e)/n = sigma^2")
_SHAPES = ("A in R^(n x n)", "B in R^(n x m)", "C in R^(m x n)", "D in R^(m x m)")
_IDENTITIES = {
    "Woodbury's identity": "inv(A + B*D*C) = inv(A) - inv(A)*B*inv(inv(D) + C*inv(A)*B)*C*inv(A)",
    "Schur's determinant": "det([[A, B], [C, D]]) = det(A)*det(D - C*inv(A)*B)",
}
_SUPERIOR = "MSEM(b) >= MSEM(ridge) iff beta'*inv(2*I/k + inv(X'*X))*beta <= sigma^2"


def _sympy_moment(power: int) -> Expr:
    design = Matrix([[1, x] for x in (0, 1, 3, 7)])
    errors = Matrix([Normal(name, 0, Symbol("sigma", positive=True)) for name in symbols("eps:4")])
    residuals = errors - design * design.solve_least_squares(errors)
    return E(expand(residuals.dot(residuals) ** power))


def _curve_by_loop(design: np.ndarray, beta: np.ndarray, constants: np.ndarray) -> list[float]:
    gram, risks = design.T @ design, []
    for k in constants:
        shrunk = np.linalg.inv(gram + k * np.eye(len(beta)))
        risks.append(k**2 * np.sum((shrunk @ beta) ** 2) + np.sum((shrunk @ gram) * shrunk))
    return risks


def _risk_curves() -> Iterator[Row]:
    chance, constants = np.random.default_rng(0), np.logspace(-3, 3, 1000)
    mse, beta = derive.lambdify("ridge", model="linear"), chance.normal(size=50)
    for rows in (1_000, 100_000):
        design = chance.normal(size=(rows, 50))
        ours, theirs = (
            partial(mse, design, beta, 1, constants),
            partial(_curve_by_loop, design, beta, constants),
        )
        np.testing.assert_allclose(ours(), theirs(), rtol=1e-9)
        job = f"ridge's MSE at 1,000 values of k, on a {rows:,} by 50 design"
        yield Row(job, best_time(ours), "a NumPy loop", best_time(theirs))


def _exact_designs() -> Iterator[Row]:
    chance = np.random.default_rng(0)

    def design(columns: int) -> dict[str, object]:
        entries = chance.normal(size=(2 * columns + 4, columns)).round(2)
        return {"X": entries.tolist(), "beta": chance.normal(size=columns).round(1).tolist(), "sigma": 1}

    compare = partial(derive.compare, ["b", "ridge", "two-parameter(d=0.5)"], design(8), model="linear")
    yield Row("three estimators compared along k, on 8 columns", first_call(compare))
    optimize = partial(derive.optimize, "ridge", "k", at=design(25), model="linear")
    yield Row("ridge's best k, on 25 columns", first_call(optimize))
    wide = {"X": chance.normal(size=(2000, 60)), "beta": chance.normal(size=60), "sigma": 1, "k": 1}
    evaluate = partial(derive.evaluate, derive.risk("ridge", model="linear"), wide)
    yield Row("ridge's MSE to 15 right digits, on a 2,000 by 60 design of floats", first_call(evaluate))


def measure() -> Iterator[Row]:
    value, verdict = (partial(job, model="linear") for job in (derive.expression, derive.verify))
    verdict("E(y) = 0")  # imports are not part of any job
    for power in (1, 2):
        ours = first_call(partial(value, f"E(RSS^{power})", assume=["normal"]))
        theirs = first_call(partial(_sympy_moment, power))
        yield Row(
            f"`E(RSS^{power})`, normal", ours, "sympy.stats", theirs, "the peer does one 4×2 design only"
        )
    for formula in _FORMULAS:
        yield Row(f"`{formula}`", first_call(partial(value, formula, assume=["k > 0"] * ("k" in formula))))
    for claim in _CLAIMS:
        yield Row(f"the verdict on `{claim}`", first_call(partial(verdict, claim)))
    for name, claim in _IDENTITIES.items():
        job = partial(derive.verify, claim, assume=_SHAPES)
        yield Row(f"the verdict on {name}", first_call(job))
    yield Row("the verdict on ridge's MSE matrix, an `iff`", first_call(partial(verdict, _SUPERIOR)))
    yield from _risk_curves()
    yield from _exact_designs()
    yield Row("the minimum-variance theorem", first_call(partial(derive.theorem, "minimum-variance")))
