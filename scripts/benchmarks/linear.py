"""The linear model, for symbolic n and p"""

from collections.abc import Iterator
from functools import partial

from sympy import Expr, Matrix, Symbol, expand, symbols
from sympy.stats import E, Normal

import derive
from benchmarks.least_squares import first_call
from benchmarks.timing import Row

_RIDGE = "inv(X'*X + k*I)*X'*y"
_FORMULAS = (
    "Cov(b)",
    "Var(s^2)",
    "Var(RSS^2)",
    f"MSE({_RIDGE})",
    "argmin(n*log(v) + norm(y - X*t)^2/v, t, v)",
)
_CLAIMS = ("H*H = H", "Var(e_i) = sigma^2*(1 - H_ii)", "E(e'*e)/n = sigma^2")


def _sympy_moment(power: int) -> Expr:
    design = Matrix([[1, x] for x in (0, 1, 3, 7)])
    errors = Matrix([Normal(name, 0, Symbol("sigma", positive=True)) for name in symbols("eps:4")])
    residuals = errors - design * design.solve_least_squares(errors)
    return E(expand(residuals.dot(residuals) ** power))


def measure() -> Iterator[Row]:
    value, verdict = (partial(job, model="linear") for job in (derive.expression, derive.verify))
    verdict("y = 0")  # imports are not part of any job
    for power in (1, 2):
        ours = first_call(partial(value, f"E(RSS^{power})", assume=["normal"]))
        theirs = first_call(partial(_sympy_moment, power))
        yield Row(
            f"`E(RSS^{power})`, normal", ours, "sympy.stats", theirs, "the peer does one 4×2 design only"
        )
    for formula in _FORMULAS:
        yield Row(f"`{formula}`", first_call(partial(value, formula, assume=["k > 0"] * ("k" in formula))))
    for claim in _CLAIMS:
        yield Row(
            f"the verdict on `{claim}`", first_call(partial(verdict, claim)), remark="target: under 1 s"
        )
    yield Row("the minimum-variance theorem", first_call(partial(derive.theorem, "minimum-variance")))
