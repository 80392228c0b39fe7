"""The values that a simulation is run at."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from sympy import Expr, Symbol

from derive.algebra.scalars.floats import number
from derive.api.lambdify import lambdify
from derive.api.risk import Risk
from derive.core.errors import EvaluationError
from derive.core.limits import SIMULATED_MEAN
from derive.core.vocabulary import vocabulary
from derive.setting.values import read_values


def admitted(risk: Risk, given: Mapping[Any, Any], settable: Collection[Symbol]) -> dict[Symbol, Expr]:
    """Finite values for the estimator's own constants, and for the settable names of the model."""
    values = read_values(given, risk.given)
    formulas = (risk.estimator, risk.target, risk.given.toward)
    constants = {x for formula in formulas for x in formula.free_symbols if x.name not in _model_names(risk)}
    for name, value in values.items():
        if name not in {*settable, *constants}:
            offered = ", ".join(sorted(map(str, {*settable, *constants})))
            raise EvaluationError(f"{name} is not a parameter of this simulation, which has: {offered}")
        for other in sorted(value.free_symbols, key=str):
            required(other, values)
        if not np.isfinite(rounded := required(name, values)):
            raise EvaluationError(f"a simulation needs a finite {name}")
        if not rounded and value.is_nonzero:
            raise EvaluationError(f"{name} is too small for a float: change the units")
    return values


def required(name: Symbol, values: dict[Symbol, Expr]) -> float:
    if name not in values:
        raise EvaluationError(f"{name} needs a value")
    return float(values[name]) if values[name].is_Number else number(values[name])


def compiled(formula: Expr, arguments: list[Symbol], values: dict[Symbol, Expr]) -> Callable[..., np.ndarray]:
    """The formula as a NumPy function of the arguments, with every other symbol at its value."""
    for name in sorted(formula.free_symbols - set(arguments), key=str):
        required(name, values)
    fixed = frozenset((name, values[name]) for name in formula.free_symbols - set(arguments))
    return _lambdified(formula, tuple(arguments), fixed)


@lru_cache(maxsize=256)
def _lambdified(
    formula: Expr, arguments: tuple[Symbol, ...], fixed: frozenset[tuple[Symbol, Expr]]
) -> Callable[..., np.ndarray]:
    return lambdify(formula.xreplace(dict(fixed)), arguments)


def require_visible_noise(mean: float, noise: float) -> None:
    if not abs(mean) <= SIMULATED_MEAN.most * noise:
        raise EvaluationError(
            f"a mean of {mean:g} would round away errors of size {noise:g}: move the origin"
        )


def _model_names(risk: Risk) -> set[str]:
    names = vocabulary(risk.given.model)
    return {*names.scalars, *names.arrays}
