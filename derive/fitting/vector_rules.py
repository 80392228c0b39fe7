"""Estimators of all the coefficients at once, as formulas of the linear model, on the sums of products."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import mpmath
import numpy as np
from sympy import Expr

from derive.algebra.matrices.derivatives import holds_inside
from derive.algebra.matrices.reading import form_of, letter_of
from derive.algebra.matrices.shapes import shape_of
from derive.api.inputs import read_formula
from derive.api.labels import labelled, own_constants
from derive.catalogue.estimators import catalogue_name
from derive.core.arrays import Scalar
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Variance
from derive.core.scope import Scope
from derive.expectation.working import worked_out
from derive.fitting.on_sums import OnSums
from derive.notation import parse
from derive.setting.given_arrays import array_named
from derive.setting.named_rules import is_written_for, rule_in
from derive.setting.regression import LinearModel, Restriction
from derive.setting.scopes import declared_scope
from derive.setting.values import is_several

if TYPE_CHECKING:
    from derive.fitting.fit import Fit


@dataclass(frozen=True)
class VectorEstimate:
    """Only a rule that is linear in the responses has `standard_errors`."""

    estimator: str
    coefficients: list[float]
    standard_errors: list[float] | None


def vector_estimates(fit: Fit) -> list[VectorEstimate]:
    """A restriction brings restricted least squares, before the user's rules."""
    shared = {str(name): value for name, value in fit.settings.at.items()}
    rules, restriction = list(fit.settings.rules), _restriction_in(shared, len(fit.names))
    if restriction:
        shared[restriction.matrix] = _as_rows(shared[restriction.matrix])
        rules.insert(0, f"restricted: {restriction.estimator}")
    found = [_estimate(fit, rule, shared, restriction) for rule in rules]
    if spare := shared.keys() - set().union(*(taken for _, taken in found)):
        raise EvaluationError(f"no added rule takes a value for {min(spare)}")
    return [estimate for estimate, _ in found]


def _restriction_in(values: Mapping[str, Any], columns: int) -> Restriction | None:
    """It needs a matrix. A plain number under either of its names is a constant of a rule."""
    usual, model = Restriction.usual(), LinearModel.usual()
    has_rows, has_value = is_several(values.get(usual.matrix, 0)), usual.value in values
    if has_value and (has_rows or (columns == 1 and usual.matrix in values)):
        return usual
    if has_rows or (has_value and is_several(values[usual.value])):
        equation = f"{usual.matrix}*{model.coefficients} = {usual.value}"
        raise EvaluationError(
            f"a restriction {equation} needs values for both {usual.matrix} and {usual.value}"
        )
    return None


def _estimate(
    fit: Fit, given: Any, shared: Mapping[str, Any], restriction: Restriction | None
) -> tuple[VectorEstimate, set[str]]:
    """With the names whose values it took."""
    label, source = labelled(given) if isinstance(given, str) else (None, given)
    name, own = own_constants(source)
    values = {**shared, **{str(key): value for key, value in own}}
    rule, scope = _read(name, values, restriction.declarations if restriction else ())
    setting = scope.setting
    names = {symbol.name: symbol for symbol in setting.expand(rule).free_symbols}
    for key, _ in own:
        if str(key) not in names:
            raise EvaluationError(f"{name} takes no value for {key}")
    taken = {*names, restriction.matrix, restriction.value} if restriction else names.keys()
    values = {key: value for key, value in values.items() if key in taken}
    formulas = {
        names[key]: parse(x, setting) for key, x in values.items() if isinstance(x, str) and _is_formula(x)
    }
    estimated = {symbol: formula for symbol, formula in formulas.items() if setting.is_random(formula)}
    rule = rule.xreplace(
        {
            symbol: formula if formula.is_commutative else Scalar(formula)
            for symbol, formula in estimated.items()
        }
    )
    model = LinearModel.usual()
    if shape_of(rule, setting) != shape_of(model.coefficients, setting):
        letters = f"{model.least_squares}, {model.design} and {model.response}"
        raise Unsupported(f"{name} is no estimator of all the coefficients: write it in {letters}")
    on_sums = OnSums(fit, scope, {key: x for key, x in values.items() if names.get(key) not in estimated})
    form, data = form_of(rule, setting), letter_of(model.response, setting)
    errors = None
    if form.degree([data]) <= 1 and not holds_inside(form, data):
        covariance = on_sums.value(form_of(worked_out(Variance(rule), scope), setting))
        errors = [float(mpmath.sqrt(covariance[j, j])) if covariance else 0.0 for j in range(len(fit.names))]
    coefficients = on_sums.value(form) or [0] * len(fit.names)
    return VectorEstimate(label or str(source), list(map(float, coefficients)), errors), set(values)


def _as_rows(matrix: Any) -> Any:
    """One restriction may be given as a plain list."""
    if isinstance(matrix, str):
        return f"[[{matrix}]]" if "," in matrix and "[" not in matrix and ";" not in matrix else matrix
    return [matrix] if isinstance(matrix, list | tuple | np.ndarray) and not np.ndim(matrix[0]) else matrix


def _is_formula(value: str) -> bool:
    return not is_several(value) and any(character.isalpha() for character in value)


def _read(source: Any, values: Mapping[str, Any], assume: Sequence[str]) -> tuple[Expr, Scope]:
    setting = LinearModel.usual().setting
    if name := catalogue_name(source):
        if not is_written_for(name, setting):
            raise Unsupported(f"{name} is a rule for one coefficient, and this model has several")
        entry = rule_in(name, setting)
        source, assume = entry.rule, [*assume, *entry.assume]
    declared = declared_scope(setting, assume).setting
    numbers = [key for key, x in values.items() if not is_several(x) and not array_named(key, x, declared)]
    return read_formula(source, assume, setting, numbers)
