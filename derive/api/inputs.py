"""Whatever a user may pass for a formula: text, a SymPy expression, a catalogue name or a whole Risk."""

from collections.abc import Iterable, Mapping
from typing import Any

from sympy import Basic, Eq, Expr

from derive.api.risk import Risk, risk
from derive.catalogue.estimators import catalogue_name
from derive.core.errors import AssumptionError
from derive.core.scope import Scope
from derive.expectation.domain import with_values
from derive.expectation.working import worked_out
from derive.grammar.reading import Reading
from derive.setting.choosing import default_model, model_of
from derive.setting.scopes import Model, build_scope, completed, consistent, listed, read_in_scope
from derive.setting.values import is_several


def resolve(
    formula: Any, assume: Iterable[Any] = (), model: str | None = None, numbers: Iterable[Any] = ()
) -> tuple[Expr, Scope]:
    """The formula with its operators worked out, and what it assumes. An estimator stands for its MSE."""
    if catalogue_name(formula):
        formula, assume = risk(formula, assume, model), ()
    if not isinstance(formula, Risk):
        expr, scope = read_formula(formula, assume, model, numbers)
        return worked_out(expr, scope), scope
    if model not in (None, formula.scope.setting.title):
        raise AssumptionError(f"this risk belongs to the {formula.scope.setting.title} model, not to {model}")
    more = build_scope(formula.scope.setting, assume, []).conditions
    fixed = (Eq(*pair) for pair in formula.at.numbers.items()) if formula.at else ()
    expr, scope = formula.in_matrices.mse, consistent(formula.scope.assuming(*more, *fixed))
    if scope.form == "eigen" and not formula.at and expr != formula.mse:
        from derive.algebra.matrices.eigen import eigenform

        if (found := eigenform(expr, scope)).eigenvalue.name in map(str, numbers):
            return found.formula, found.declaring(scope)
    return expr, scope


def read_formula(
    source: Any, assume: Iterable[Any], model: Model, numbers: Iterable[Any] = ()
) -> tuple[Expr, Scope]:
    """The formula as it was asked. `numbers` are the names that get values, perhaps with those values."""
    if catalogue_name(source):
        named = risk(source, assume, model)
        return named.operator("mse"), named.scope
    setting: Model = model
    if isinstance(assume, Risk):
        setting, assume = model or assume.scope.setting, assume.assumptions
    elif model is None and isinstance(source, Basic) and isinstance(default_model(listed(assume)), str):
        setting = model_of(source)
    if isinstance(numbers, Mapping):
        numbers = names_of_numbers(numbers)
    reading, scope = read_in_scope(source, setting, assume, numbers=numbers)
    return reading.formula, scope_of_result(reading, scope)


def names_of_numbers(values: Mapping[Any, Any]) -> list[Any]:
    """The names that are given one number each, and no list or file."""
    return [name for name, value in values.items() if not is_several(value)]


def scope_of_result(reading: Reading, scope: Scope) -> Scope:
    """With the setting's side conditions, and those under which the formula has a value."""
    return with_values(reading, completed(scope, [reading.formula]))
