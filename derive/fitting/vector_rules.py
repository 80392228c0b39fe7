"""Estimators of all the coefficients at once, as formulas of the linear model, on the sums of products."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import mpmath
import numpy as np
from sympy import Basic, Expr, Rational, Symbol, sqrt

from derive.algebra.matrices.derivatives import holds_inside
from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.reading import form_of, letter_of
from derive.algebra.matrices.shapes import shape_of
from derive.api.competitors import labelled, own_constants
from derive.api.evaluate import value_at
from derive.api.inputs import read_formula
from derive.catalogue.estimators import ESTIMATORS, catalogue_name
from derive.core.arrays import Scalar
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Variance
from derive.core.scope import Scope
from derive.core.setting import Definition, Name, Role
from derive.expectation.working import worked_out
from derive.notation import parse
from derive.setting.points import read_point
from derive.setting.values import is_several

if TYPE_CHECKING:
    from derive.fitting.fit import Fit

RESTRICTION = (
    "R in R^(q x p)",
    "rank(R) = q",
    "r in R^q",
    "b_R := b - inv(X'*X)*R'*inv(R*inv(X'*X)*R')*(R*b - r)",
    "L := (R*b - r)'*inv(R*inv(X'*X)*R')*(R*b - r)/(q*s^2)",
)
_SUMS = {"XtX": "X'*X", "Xty": "X'*y", "yty": "y'*y"}
_DIGITS = 17


@dataclass(frozen=True)
class VectorEstimate:
    """Only a rule that is linear in the responses has `standard_errors`."""

    estimator: str
    coefficients: list[float]
    standard_errors: list[float] | None


def vector_estimates(fit: Fit) -> list[VectorEstimate]:
    """A restriction brings restricted least squares, before the user's rules."""
    shared = {str(name): value for name, value in fit.settings.at.items()}
    if ("R" in shared) != ("r" in shared):
        raise EvaluationError("a restriction R*beta = r needs values for both R and r")
    if "R" in shared:
        shared["R"] = _as_rows(shared["R"])
    found = [
        _estimate(fit, rule, shared) for rule in (*["restricted: b_R"] * ("R" in shared), *fit.settings.rules)
    ]
    for name in sorted(shared.keys() - set().union(*(taken for _, taken in found))):
        raise EvaluationError(f"no added rule takes a value for {name}")
    return [estimate for estimate, _ in found]


def _estimate(fit: Fit, given: Any, shared: Mapping[str, Any]) -> tuple[VectorEstimate, set[str]]:
    """With the names whose values it took."""
    label, source = labelled(given) if isinstance(given, str) else (None, given)
    name, own = own_constants(source)
    values = {**shared, **{str(key): value for key, value in own}}
    rule, scope = _read(name, values)
    setting = scope.setting
    names = {symbol.name: symbol for symbol in setting.expand(rule).free_symbols}
    for key, _ in own:
        if str(key) not in names:
            raise EvaluationError(f"{name} takes no value for {key}")
    values = {key: value for key, value in values.items() if key in names or key in ("R", "r")}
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
    if shape_of(rule, setting) != shape_of(setting.estimators[0][0], setting):
        raise Unsupported(f"{name} is no estimator of all the coefficients: write it in b, X and y")
    on_sums = _OnSums(fit, scope, {key: x for key, x in values.items() if names.get(key) not in estimated})
    form, data = form_of(rule, setting), letter_of(Symbol(setting.draws[0].name, commutative=False), setting)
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


def _read(source: Any, values: Mapping[str, Any]) -> tuple[Expr, Scope]:
    assume = list(RESTRICTION) if "R" in values else []
    if name := catalogue_name(source):
        entry = ESTIMATORS[name]
        if entry.model != "linear" and "linear" not in entry.rules:
            raise Unsupported(f"{name} is a rule for one coefficient, and this model has several")
        source, assume = entry.rules.get("linear", entry.rule), [*assume, *entry.assume]
    return read_formula(
        source,
        assume,
        "linear",
        [key for key, x in values.items() if not is_several(x) and key not in ("R", "r", "K")],
    )


class _OnSums:
    """Forms at the fit's exact sums of products, so that the rows are not read again."""

    def __init__(self, fit: Fit, scope: Scope, values: Mapping[str, Any]) -> None:
        setting = scope.setting
        bodies = {name: parse(source, setting) for name, source in _SUMS.items()}
        shapes = {name: shape_of(body, setting) for name, body in bodies.items()}
        sums = [
            Name(name, Role.DEFINED, shape=None if shape == (1, 1) else shape)
            for name, shape in shapes.items()
        ]
        self.naming = replace(
            setting,
            names=(*setting.names, *sums),
            definitions=tuple(Definition(name.symbol, bodies[name.name]) for name in sums),
        )
        given = (replace(name, role=Role.FIXED) for name in sums)
        self.setting = replace(setting, names=(*setting.names, *given))
        gram = [[Rational(x) for x in row] for row in fit.gram]
        sigma = sqrt(Rational(fit.exact_s2))
        found = {
            "XtX": [row[:-1] for row in gram[:-1]],
            "Xty": gram[-1][:-1],
            "yty": gram[-1][-1],
            "n": fit.n,
        }
        scale = {"sigma": sigma} if sigma != 0 else {}
        self.point = read_point({**values, **found, **scale}, replace(scope, setting=self.setting))

    def value(self, form: Form) -> Any:
        """An mpmath matrix, or None for 0."""
        if not form:
            return None
        formula: Basic = presented(self.naming, form)
        if missing := self.point.missing(formula):
            names = ", ".join(sorted(name.name for name in missing))
            raise Unsupported(
                f"a rule may use the data only through X'*X, X'*y and y'*y, and this needs {names}"
            )
        return value_at(formula, self.point, _DIGITS)
