"""The values that a simulation is run at, with the defaults of a setting that has a standard form."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from math import isfinite
from typing import Any

import numpy as np
from sympy import Expr, S, ordered, sqrt

from derive.algebra.scalars.floats import number
from derive.api.risk import Risk
from derive.core.errors import DataError, EvaluationError
from derive.core.limits import SAMPLE_SIZE
from derive.setting.point_reading import read_point
from derive.setting.points import Point
from derive.setting.regression import Regression
from derive.setting.values import read_values
from derive.simulation.draws import require_visible_noise


def simulated_point(risk: Risk, error: Expr, values: Mapping[Any, Any], x: Any) -> Point:
    """`error` is the estimator less its target, and `x` the values of the setting's one fixed sequence."""
    setting = risk.given.setting
    regression = Regression(setting)
    if x is not None:
        if regression.design is None:
            raise DataError(
                "x is for a setting with one fixed sequence: give others by name, with the values"
            )
        values = {**values, f"{regression.design.name}_{regression.design.indices[0]}": x}
    point = read_point(values, risk.given)
    if risk.at:
        point = replace(point, numbers=point.numbers | risk.at.numbers, arrays=point.arrays | risk.at.arrays)
    point.require_use(
        [error, *([form.distance] if (form := setting.standard_form) else [])], "this simulation"
    )
    for name in ordered(point.numbers):
        if setting.is_random(name) and not (setting.draw(name) and risk.target.has(name)):
            raise EvaluationError(f"{name} is drawn, so it takes no value")
        _require_float(name, point)
    for name in point.arrays:
        if setting.is_random(name.symbol) or name.name in (draw.name for draw in setting.draws):
            raise EvaluationError(f"{name.name} is drawn, so it takes no values")
    if setting.standard_form:
        point = _with_coefficients(regression, _with_design(regression, point), risk)
        # The defaults must meet the assumptions too.
        read_values(point.numbers, replace(risk.given, level=None))
    return point


def _require_float(name: Expr, point: Point) -> float:
    if name not in point.numbers:
        raise EvaluationError(f"{name} needs a value")
    value = point.numbers[name]
    for other in ordered(value.free_symbols):
        _require_float(other, point)
    rounded = float(value) if value.is_Number else number(value)
    if not isfinite(rounded):
        raise EvaluationError(f"a simulation needs a finite {name}")
    if not rounded and value.is_nonzero:
        raise EvaluationError(f"{name} is too small for a float: change the units")
    return rounded


def _with_design(regression: Regression, point: Point) -> Point:
    """Unless it is given, the design is 1 to n, moved and stretched to any mean and spread that are given."""
    design, spread = regression.design, regression.spread
    if design is None or spread is None:
        return point
    mean = regression.mean_of(design)
    if design in point.arrays:
        numbers = point.numbers | {name: point.written_out(name) for name in (mean, spread)}
        require_visible_noise(number(numbers[mean]), number(sqrt(numbers[spread] / numbers[regression.size])))
        return replace(point, numbers=numbers)
    SAMPLE_SIZE.check(_require_float(regression.size, point))
    size = point.numbers[regression.size]
    steps = size * (size**2 - 1) / 12
    numbers = {mean: (size + 1) / 2, spread: steps} | point.numbers
    centre, spacing = float(numbers[mean]), float(sqrt(numbers[spread] / steps))
    require_visible_noise(centre, spacing)
    even = centre + spacing * (np.arange(int(size)) - float(size - 1) / 2)
    return replace(point, numbers=numbers, arrays=point.arrays | {design: even})


def _with_coefficients(regression: Regression, point: Point, risk: Risk) -> Point:
    """The distance may stand in for the coefficient. Unless given, the scale is 1 and the others are 0."""
    *others, coefficient = regression.coefficients
    distance = regression.distance
    values = (
        ({regression.scale: S.One} if regression.scale else {})
        | dict.fromkeys(others, S.Zero)
        | point.numbers
    )
    if distance not in values and risk.target.free_symbols == {regression.scale}:
        values.setdefault(coefficient, S.Zero)
    if (distance in values) == (coefficient in values):
        raise EvaluationError(f"give a value to one of {coefficient} and {distance}")
    if distance in values:
        shift = point.written_out(regression.standard_error) * values.pop(distance)
        values[coefficient] = (risk.given.toward + shift).xreplace(values)
        _require_float(coefficient, replace(point, numbers=values))
    return replace(point, numbers=values)
