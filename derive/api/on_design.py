"""Estimators on a given design, compared along the one name that has no value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from sympy import Expr, Symbol, sqrt

from derive.algebra.matrices.shapes import shape_of
from derive.api.risk import Risk
from derive.core.errors import EvaluationError
from derive.core.nodes import Transposed
from derive.core.scope import Scope
from derive.optima.problem import fixed, listing
from derive.setting.point_reading import read_point
from derive.setting.points import Point


class OnDesign(NamedTuple):
    label: str
    risk: Risk
    point: Point

    @classmethod
    def of(cls, label: str, risk: Risk, values: Mapping[str, Any]) -> OnDesign:
        return cls(label, risk.in_matrices, read_point(values, risk.in_matrices.scope))

    def value(self, formula: Expr) -> tuple[Expr, Scope]:
        return at_point(formula, self.point, self.label)


def at_point(formula: Expr, point: Point, label: str) -> tuple[Expr, Scope]:
    """With the design and the numbers put in, and what is still assumed. A vector gives its length."""
    if shape_of(formula, point.scope.setting) != (1, 1):
        square, scope = at_point(Transposed(formula) * formula, point, label)
        return sqrt(square), scope
    if missing := point.missing(formula):
        raise EvaluationError(f"{label} needs values for {listing(x.name for x in missing)}")
    found, scope = fixed(point.written_out(formula), point.scope, point.numbers)
    return found, replace(scope, level=None)


def require_constants(formula: Expr, axis: Symbol | None, label: str) -> None:
    """A curve leaves only its axis open."""
    if missing := formula.free_symbols - {axis}:
        example = min(map(str, missing))
        raise EvaluationError(f"{label} needs a value for {listing(missing)}, as in --at {example}=...")


def open_name(formulas: list[Expr]) -> Symbol | None:
    names = {name for formula in formulas for name in formula.free_symbols}
    if len(names) > 1:
        raise EvaluationError(
            f"estimators are compared along one name, and {listing(names)} have no values: give all but one"
        )
    return next(iter(names), None)
