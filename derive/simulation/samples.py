"""Real samples in the location and the simple models."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from sympy import Expr, Rational, S, Symbol, sqrt

from derive.api.risk import Risk
from derive.core.errors import DataError, EvaluationError
from derive.core.limits import SAMPLE_SIZE
from derive.core.nodes import Element, Total
from derive.core.vocabulary import Delta, Z, n, sigma
from derive.expectation.samples.model import RegressionModel
from derive.expectation.samples.names import S_XX, Regression, X_i, Xbar, eps_i, i
from derive.models import model_named
from derive.notation import parse_name
from derive.render.text import text
from derive.setting.values import read_values
from derive.simulation.averages import Experiment
from derive.simulation.laws import Law
from derive.simulation.parameters import admitted, require_visible_noise, required
from derive.simulation.statistics import Statistics


def sample_experiment(risk: Risk, given: Mapping[Any, Any], law: Law, x: Any) -> Experiment:
    model = model_named(risk.given.model)
    assert isinstance(model, RegressionModel)
    regression, rule = model.regression, risk.estimator
    settable = [Delta, n, sigma, *regression.estimators, *(Xbar, S_XX) * regression.has_slope]
    design, of_design = (None, {}) if x is None else _given_design(regression, x)
    for name in of_design.keys() & {parse_name(name, model.name) for name in given}:
        raise DataError(f"x settles {name}: give one or the other")
    values = admitted(risk, {**given, **of_design}, settable)
    SAMPLE_SIZE.check(required(n, values))
    if design is None and regression.has_slope:
        design, values = _even_design(values)
    values = _with_parameters(regression, values, risk)
    read_values(values, risk.given)  # the defaults must meet the assumptions too
    statistics = Statistics(regression, values)
    estimator = model.reduction(rule, risk.target, risk.given).estimator if rule.has(Z) else rule
    difference = regression.in_own_names(estimator - risk.target, risk.given.toward)
    _require_one_number(difference)
    error = statistics.function(difference)
    means, noise = statistics.function(regression.mean)({X_i: design}), required(sigma, values)
    require_visible_noise(np.abs(means).max(), noise)
    size = int(values[n])

    def draw(generator: np.random.Generator, count: int) -> tuple[np.ndarray, np.ndarray]:
        deviations = law.draw(generator, (size, count))
        deviations *= noise
        errors = error({X_i: design, eps_i: deviations})
        return errors, errors * errors

    return Experiment(draw, size, values, lambda formula: _in_design(formula, statistics, design))


def _even_design(given: dict[Symbol, Expr]) -> tuple[np.ndarray, dict[Symbol, Expr]]:
    """Equally spaced points as one column: 1 to n, unless Xbar and S_XX move and stretch them."""
    steps = given[n] * (given[n] ** 2 - 1) / 12
    values = {Xbar: (given[n] + 1) / 2, S_XX: steps} | given
    spacing = float(sqrt(values[S_XX] / steps))
    require_visible_noise(required(Xbar, values), spacing)
    centred = np.arange(int(given[n])) - float(given[n] - 1) / 2
    return (required(Xbar, values) + spacing * centred)[:, None], values


def _given_design(regression: Regression, x: Any) -> tuple[np.ndarray, dict[Symbol, Expr]]:
    if not regression.has_slope:
        raise DataError("x is the design of the simple model, and the location model has none")
    try:
        design = np.asarray(x, dtype=float)
    except (TypeError, ValueError) as error:
        raise DataError(f"x must be a sequence of numbers: {error}") from error
    if design.ndim != 1 or len(design) < 3 or not np.isfinite(design).all() or not np.ptp(design):
        raise DataError("x must be a sequence of at least 3 finite numbers, not all the same")
    SAMPLE_SIZE.check(len(design))
    require_visible_noise(design.mean(), design.std())
    values = {n: S(len(design))}
    of_design = Statistics(regression, values)
    sums = {name: _exact(of_design.function(name)({X_i: design[:, None]})) for name in (Xbar, S_XX)}
    return design[:, None], values | sums


def _with_parameters(regression: Regression, given: dict[Symbol, Expr], risk: Risk) -> dict[Symbol, Expr]:
    """Delta may stand in for the coefficient. sigma is 1 and the intercept 0 unless they are given."""
    *others, coefficient = regression.estimators
    values = {sigma: S.One} | dict.fromkeys(others, S.Zero) | given
    if Delta not in values and risk.target.free_symbols == {sigma}:
        values.setdefault(coefficient, S.Zero)
    if (Delta in values) == (coefficient in values):
        raise EvaluationError(f"give a value to one of {coefficient} and Delta")
    if Delta in values:
        shift = regression.standard_error * values.pop(Delta)
        values[coefficient] = (risk.given.toward + shift).xreplace(values)
    return values


def _require_one_number(formula: Expr) -> None:
    if i in formula.free_symbols:
        raise EvaluationError(f"{text(formula)} depends on i: put a number for the index")


def _in_design(formula: Expr, statistics: Statistics, design: np.ndarray | None) -> Expr:
    """An exact moment, with its sums over the design and its single points as numbers."""
    parts = formula.atoms(Total) | {part for part in formula.atoms(Element) if not part.indices[0].has(i)}
    return formula.xreplace({part: _exact(statistics.function(part)({X_i: design})) for part in parts})


def _exact(array: np.ndarray) -> Rational:
    return Rational(str(np.ravel(array)[0]))
