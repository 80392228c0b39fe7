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
from derive.setting.points import Point, read_point


class OnDesign(NamedTuple):
    label: str
    risk: Risk
    point: Point

    @classmethod
    def of(cls, label: str, risk: Risk, values: Mapping[str, Any]) -> OnDesign:
        return cls(label, risk.in_matrices, read_point(values, risk.in_matrices.scope))

    def value(self, formula: Expr) -> tuple[Expr, Scope]:
        """Of a vector, its length."""
        if shape_of(formula, self.point.scope.setting) != (1, 1):
            square, scope = self.value(Transposed(formula) * formula)
            return sqrt(square), scope
        if missing := self.point.missing(formula):
            raise EvaluationError(f"{self.label} needs values for {listing(x.name for x in missing)}")
        found, scope = fixed(self.point.written_out(formula), self.point.scope, self.point.numbers)
        return found, replace(scope, level=None)


def open_name(formulas: list[Expr]) -> Symbol | None:
    names = {name for formula in formulas for name in formula.free_symbols}
    if len(names) > 1:
        raise EvaluationError(
            f"estimators are compared along one name, and {listing(names)} have no values: give all but one"
        )
    return next(iter(names), None)
