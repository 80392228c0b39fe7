"""What a user asks to have optimised."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sympy import Basic, Expr, Piecewise, Symbol

from derive.api.inputs import resolve
from derive.api.risk import Risk, risk
from derive.catalogue.estimators import catalogue_name
from derive.core.errors import NotationError
from derive.core.nodes import MSE, ArgMin, Element, Operator
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import Delta
from derive.models import model_named
from derive.notation import parse, parse_name
from derive.optima.problem import (
    DATA,
    fixed,
    in_delta,
    listing,
    require_in,
    require_variable,
    unknowns,
    vocabulary_names,
)
from derive.render.derivation import Derivation
from derive.setting.scopes import read_in_scope
from derive.setting.values import ALPHA, read_values


@dataclass(frozen=True)
class Objective:
    """A formula, the variables to search over, and the values given to other symbols."""

    expr: Expr
    variables: tuple[Symbol, ...]
    point: dict[Symbol, Expr]
    scope: Scope
    risk: Risk | None
    negated: bool = False

    @classmethod
    def read(
        cls,
        source: Any,
        names: list[Any],
        at: Mapping[Any, Any] | None,
        assume: Iterable[Any],
        **setting: Any,
    ) -> Objective:
        """The setting holds `model`, `target` and `toward`. A first name of None is the only constant."""
        source, assume = _as_risk(source, names[0], assume, **setting)
        expr, scope = resolve(source, assume, setting["model"])
        if not isinstance(expr, Expr) or not expr.is_commutative:
            raise NotationError("an objective is one scalar formula, such as MSE(c*Z)")
        point = read_values(at or {}, scope)
        first = _only_constant(expr, point, scope) if names[0] is None else parse_name(names[0], scope.model)
        variables = (first, *(parse_name(name, scope.model) for name in names[1:]))
        if Delta in (*variables, *point):
            expr, scope = in_delta(expr, scope)
        for variable in variables:
            require_variable(expr, variable, point, scope)
        used = [*scope.conditions, *([scope.level[1]] if scope.level else [])]
        require_in(expr, [symbol for symbol in point if not any(part.has(symbol) for part in used)])
        require_in(fixed(expr, scope, point)[0], variables, "with these values, ")
        return cls(expr, variables, point, scope, source if isinstance(source, Risk) else None)

    @property
    def unknowns_given(self) -> set[Symbol]:
        return unknowns(self.point, self.scope) & self.expr.free_symbols

    def derivation(
        self, title: Sentence, work: Iterable[Step], scope: Scope, oracle: set[Symbol]
    ) -> Derivation:
        """The work starts by naming the objective, and ends at the result."""
        naming, *steps, result = work
        asked = self.expr if self.risk is None else self.risk.operator("mse")
        if self.risk is not None and naming.right == self.risk.mse:
            reason = Sentence("The objective is {}.", asked) if not asked.has(Piecewise) else naming.reason
            naming = replace(naming, reason=reason, substeps=self.risk.derivation("mse").steps)
            if isinstance(result.left, ArgMin):
                result = replace(result, left=ArgMin(asked, *result.left.args[1:]))
        elif self.point:
            values = " and ".join(["{} = {}"] * len(self.point))
            parts = (part for pair in self.point.items() for part in pair)
            naming = replace(naming, reason=Sentence(f"Put in {values}. {naming.reason.template}", *parts))
        if oracle:
            holes = " and ".join(["{}"] * len(oracle))
            note = f"The answer is an oracle value, since it depends on the unknown {holes}."
            steps.append(Step(Sentence(note, *sorted(oracle, key=str))))
        return Derivation(title, model_named(scope.model).setting([asked]), scope, (naming, *steps, result))


def _as_risk(
    source: Any, variable: Any, assume: Iterable[Any], model: str | None, target: Any, toward: Any
) -> tuple[Any, Iterable[Any]]:
    """An estimator stands for its MSE. Also the assumptions that are still to be added."""
    if not isinstance(source, Risk):
        if catalogue_name(source):
            is_level = variable is not None and parse_name(variable, model or "normal") == ALPHA
            return risk(source, assume, model, target, toward, ALPHA if is_level else None), ()
        reading, scope = read_in_scope(source, model, assume, numbers=[variable] if variable else [])
        formula, assume = reading.formula, [*scope.conditions, *scope.words]
        if isinstance(formula, MSE):
            return risk(formula.args[0], assume, model, (*formula.args, target)[1], toward), ()
        if not formula.has(Operator) and _is_random(formula, model or "normal"):
            return risk(formula, assume, model, target, toward), ()
    if target is not None or parse(toward) != 0:
        raise NotationError(
            "a target or a suspected value goes with an estimator, and this is already a risk"
        )
    return source, assume


def _is_random(formula: Basic, model: str) -> bool:
    return formula.has(Element) or any(s.name in DATA & vocabulary_names(model) for s in formula.free_symbols)


def _only_constant(expr: Expr, point: Mapping[Symbol, Expr], scope: Scope) -> Symbol:
    constants = {
        symbol
        for symbol in expr.free_symbols - point.keys()
        if symbol.name not in vocabulary_names(scope.model)
    }
    if len(constants) != 1:
        raise NotationError(
            f"name the variable to optimise: the formula depends on {listing(expr.free_symbols) or 'nothing'}"
        )
    return constants.pop()
