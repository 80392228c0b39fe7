"""What a table shows: an estimator's risk, or a formula as it stands, along any parameter."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sympy import Basic, Expr, Symbol

from derive.algebra.matrices.shapes import shape_of
from derive.api.competitors import Shared
from derive.api.inputs import read_formula
from derive.api.labels import own_constants
from derive.api.notes import Caption
from derive.api.on_design import at_point
from derive.api.risk import Risk, at_level, risk
from derive.catalogue.estimators import catalogue_name
from derive.core.errors import EvaluationError, NotationError
from derive.core.scope import Scope
from derive.core.setting import Role
from derive.expectation.working import worked_out
from derive.optima.problem import listing
from derive.render.text import text
from derive.setting.models import ALPHA
from derive.setting.point_reading import read_point
from derive.setting.reading import name_in, read
from derive.setting.roles import along, unknowns
from derive.setting.standard import distance_of
from derive.tables.columns import Column


@dataclass(frozen=True)
class Subject:
    """`source` is what was typed after the label."""

    label: str
    source: Any
    shared: Shared

    @cached_property
    def _formula(self) -> tuple[Expr, Scope] | None:
        """With its operators worked out. An estimator, which is random or a guess such as 0, has none."""
        bare, _ = own_constants(self.source)
        if isinstance(bare, Risk) or catalogue_name(bare) or _is_one_word(bare):
            return None
        asked, scope = read_formula(bare, self.shared.assume, self.shared.model, self.shared.at)
        if not isinstance(value := worked_out(asked, scope), Expr):
            raise NotationError(f"{self.label} is neither an estimator nor one formula")
        is_estimator = scope.setting.is_random(value) or _may_estimate(asked, scope, self.shared)
        return None if is_estimator else (value, scope)

    @cached_property
    def value(self) -> Risk | Expr:
        if self._formula:
            return self._formula[0]
        (bare, _), shared = own_constants(self.source), self.shared
        return (
            bare
            if isinstance(bare, Risk)
            else risk(bare, shared.assume, shared.model, shared.target, shared.toward)
        )

    @property
    def scope(self) -> Scope:
        return self._formula[1] if self._formula else self.value.given

    @property
    def is_formula(self) -> bool:
        return self._formula is not None

    @cached_property
    def names(self) -> set[str]:
        """Those in its formula, and in the level of its test."""
        formulas: list[Basic] = (
            [self.value.estimator, self.value.target] if isinstance(self.value, Risk) else [self.value]
        )
        formulas += self.scope.level or ()
        return {symbol.name for formula in formulas for symbol in formula.free_symbols}

    def takes(self, name: str) -> bool:
        setting = self.scope.setting
        own = setting.declared(name)
        is_own = own and (own.role is not Role.PARAMETER or own.symbol in setting.law_parameters)
        return name in self.names or bool(is_own)

    def column(self, quantity: str, axis: Symbol, shared: Mapping[str, Any]) -> Column:
        """Its own constants win over shared ones, and a threshold wins over a shared level."""
        if isinstance(self.value, Risk):
            formula, scope, name = (
                getattr(self.value.in_matrices, quantity),
                self.value.scope,
                self.value.name or text(self.value.estimator),
            )
        else:
            formula, scope, name = (
                self.value,
                self.scope,
                self.source if isinstance(self.source, str) else self.label,
            )
        own = {name_in(key, scope.setting).name: value for key, value in own_constants(self.source)[1]}
        if absent := own.keys() - self.names - {x.name for x in formula.free_symbols}:
            raise EvaluationError(f"{listing(absent)} is not in the formula of {self.label}")
        values = {key: x for key, x in shared.items() if self.takes(key)} | own
        if tied := _following(axis, own, scope):
            conditions = (condition.xreplace(tied) for condition in scope.conditions)
            formula, scope = formula.xreplace(tied), replace(scope, conditions=()).assuming(*conditions)
        if scope.level and {ALPHA.name, scope.level[0].name} <= {*values, axis.name}:
            has_own_level = ALPHA.name in own or (axis == ALPHA and scope.level[0].name not in own)
            values.pop(scope.level[0].name if has_own_level else ALPHA.name, None)
        if (distance := distance_of(scope.setting)) and distance.name in (axis.name, *values):
            formula, scope = along(distance, formula, scope)
        if scope.level and axis == ALPHA and scope.level[0].name not in values:
            formula, scope = at_level(formula, scope, ALPHA)
        point = read_point({key: x for key, x in values.items() if Symbol(key) not in tied}, scope)
        if axis in point.numbers and axis.name not in own:
            raise EvaluationError(f"the given values settle {axis}, so the rows cannot run along it")
        formula = point.by_length(formula)
        if self.is_formula and shape_of(formula, scope.setting) != (1, 1):
            raise EvaluationError(f"{self.label} is a vector or a matrix, and a cell holds one number")
        formula, limits = at_point(formula, point, self.label)
        stated = {
            key: point.shown()[key] if key in point.shown() and not isinstance(x, str) else x
            for key, x in values.items()
        }
        return Column(Caption(self.label, name, stated), formula, axis, limits)


def _following(axis: Symbol, own: Mapping[str, str], scope: Scope) -> dict[Symbol, Expr]:
    """The constants that move with the rows, as in james-stein(c=p-2)."""
    found = {
        Symbol(key): read(value, scope.setting).formula for key, value in own.items() if axis.name in value
    }
    return {constant: value for constant, value in found.items() if value.has(axis)}


def _is_one_word(source: Any) -> bool:
    """One word is for `risk` to read, which suggests the nearest name in the catalogue."""
    return (
        isinstance(source, str) and len(source) > 2 and source.replace("-", "").isalpha() and source.islower()
    )


def _may_estimate(constant: Expr, scope: Scope, shared: Shared) -> bool:
    """A number or a lone name may be a guess at the target, as in restricted least squares."""
    has_target = shared.target is not None or bool(scope.setting.estimators or distance_of(scope.setting))
    return (
        has_target and (constant.is_Atom or constant.is_number) and not unknowns(constant.free_symbols, scope)
    )
