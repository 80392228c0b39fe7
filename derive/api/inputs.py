"""Whatever a user may pass for a formula: text, a SymPy expression, a catalogue name or a whole Risk."""

from collections.abc import Iterable
from typing import Any

from sympy import Basic, Expr

from derive.api.risk import Risk, risk
from derive.catalogue.estimators import catalogue_name
from derive.core.errors import AssumptionError
from derive.core.scope import Scope
from derive.expectation.working import worked_out
from derive.setting.scopes import build_scope, consistent, model_of, read_formula


def resolve(formula: Any, assume: Iterable[Any] = (), model: str | None = None) -> tuple[Expr, Scope]:
    """The formula with its operators worked out, and what it assumes. An estimator stands for its MSE."""
    if catalogue_name(formula):
        formula, assume = risk(formula, assume, model), ()
    if isinstance(formula, Risk):
        if model not in (None, formula.scope.model):
            raise AssumptionError(f"this risk belongs to the {formula.scope.model} model, not to {model}")
        more = build_scope(formula.scope.model, assume, [])
        return formula.mse, consistent(formula.scope.assuming(*more.conditions))
    if isinstance(assume, Risk):
        model, assume = model or assume.scope.model, assume.assumptions
    model = model or (model_of(formula) if isinstance(formula, Basic) else "normal")
    expr, assume = read_formula(formula, model, assume)
    scope = build_scope(model, assume, [expr])
    return worked_out(expr, scope), scope
