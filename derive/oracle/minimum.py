"""An argmin at one instance, by search and not by calculus."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
import scipy
from sympy import Expr, Float, Rational, S

from derive.algebra.signs.points import condition_at
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import ArgMin
from derive.evaluation import to_digits

if TYPE_CHECKING:
    from derive.oracle.normal_instances import LinePoint

_GRID = np.sinh(np.linspace(-8, 8, 81)) / 4


def lowest_point(argmin: ArgMin, instance: LinePoint) -> Expr:
    objective, variable, *others = argmin.args
    if others:
        raise Unsupported("the search for a minimum takes one variable")

    def height(x: float) -> float:
        point = {**instance.point, variable: Rational(x)}
        if any(condition_at(condition, point) is S.false for condition in instance.scope.conditions):
            return np.inf
        value = replace(instance, point=point).value(objective)
        return float(value if value.is_Number else to_digits(value, 17))

    best = int(np.argmin([height(x) for x in _GRID]))
    if best in (0, len(_GRID) - 1):
        raise EvaluationError("the search found no minimum")
    found = scipy.optimize.minimize_scalar(
        height, bracket=tuple(_GRID[best - 1 : best + 2]), method="golden", tol=1e-9
    )
    # Heights in floats place a smooth minimum to half their digits, and the Float says so.
    return Float(found.x, 6) if abs(found.x) > 1e-6 else S.Zero
