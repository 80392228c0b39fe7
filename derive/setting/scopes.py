"""Reading what a user takes as given: assumptions, and values of parameters."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sympy import Basic, Expr, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.points import condition_at, is_contradictory
from derive.algebra.signs.rules import decide
from derive.catalogue.estimators import ESTIMATORS, catalogue_name
from derive.core.errors import AssumptionError, EvaluationError, NotationError
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.vocabulary import COUNTS, VOCABULARIES
from derive.models import model_named
from derive.notation import parse, parse_condition, parse_name
from derive.render.text import text

WORDS = ("normal", "intercept")
ALPHA = Symbol("alpha")

_WORD = re.compile(r"[A-Za-z][A-Za-z_]*")
_INFINITIES = {"inf": S.Infinity, "infinity": S.Infinity, "oo": S.Infinity, "∞": S.Infinity}


def listed(assume: Any) -> list[Any]:
    """One assumption may be given without a list around it."""
    return [] if assume is None else [assume] if isinstance(assume, str | Basic) else list(assume)


def model_of(formula: Any, first: str = "normal") -> str:
    """The first model that has this formula's names. A result carries its names, but not its model."""
    symbols = formula.atoms(Symbol) if isinstance(formula, Basic) else ()
    arrays = {symbol.name for symbol in symbols if not symbol.is_commutative}
    for model in dict.fromkeys((first, *VOCABULARIES)):
        with suppress(NotationError):
            if arrays <= VOCABULARIES[model].arrays:
                parse(formula, model)
                return model
    return first


def with_catalogue(source: Any, model: str, own: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The user's definitions with those of the rules named, as in MSE(lasso), and what the rules assume."""
    written = source if isinstance(source, str) else ""
    defined = {word for head in own for word in _WORD.findall(head)}
    for name in re.findall(r"[A-Za-z]+(?:-[A-Za-z]+)+", written):
        if catalogue_name(name):
            raise NotationError(f"in a formula, {name} is a difference: write {name.replace('-', '_')}")
    words = [word for word in _WORD.findall(written) if word not in defined]
    named = {word: ESTIMATORS[key] for word in words if (key := catalogue_name(word))}
    for word, entry in named.items():
        if model not in (entry.model, "means"):
            raise NotationError(
                f"{word} is a name in the {entry.model} model: in this one, write the rule out"
            )
    rules = {word: entry.rules.get(model, entry.rule) for word, entry in named.items()}
    return {**rules, **own}, [condition for entry in named.values() for condition in entry.assume]


def read_formula(source: Any, model: str, assume: Iterable[Any]) -> tuple[Basic, list[Any]]:
    """The formula, and the assumptions together with those of the rules that it names."""
    definitions, needed = with_catalogue(source, model, {})
    return parse(source, model, definitions or None), [*listed(assume), *needed]


def build_scope(model: str, assume: Iterable[Any], formulas: Sequence[Basic], toward: Any = 0) -> Scope:
    """The user's assumptions, with the model's side conditions for these formulas."""
    scope = Scope(model, toward=parse(toward, model))
    for given in listed(assume):
        if isinstance(given, str) and given.strip().lower() in WORDS:
            scope = scope.with_word(given.strip().lower())
        elif (condition := parse_condition(given, model)) is S.false:
            raise AssumptionError(f"the assumption {given} is never true")
        else:
            scope = scope.assuming(condition)
    needed = model_named(model).side_conditions(formulas)
    return consistent(scope.assuming(*(c for c in needed if not (scope.conditions and decide(c, scope)))))


def consistent(scope: Scope) -> Scope:
    if not _cannot_hold(scope, scope.conditions):
        return scope
    needed = list(scope.conditions)
    for condition in scope.conditions:
        if _cannot_hold(scope, rest := [other for other in needed if other != condition]):
            needed = rest
    raise AssumptionError(f"these assumptions cannot hold together: {', '.join(map(text, needed))}")


def _cannot_hold(scope: Scope, conditions: Iterable[Boolean]) -> bool:
    return is_contradictory(replace(scope, conditions=()).assuming(*conditions))


def read_values(values: Mapping[Any, Any], scope: Scope) -> dict[Symbol, Expr]:
    """Exact values that the scope admits. A level alpha stands in for the threshold of a test."""
    point: dict[Symbol, Expr] = {}
    for name, value in values.items():
        symbol, number = parse_name(name, model_of(name, scope.model)), _number(name, value)
        if point.setdefault(symbol, number) != number:
            raise EvaluationError(f"{symbol} is given two values")
        if symbol in COUNTS[scope.model] and number.is_integer is False and number.is_finite:
            raise AssumptionError(f"{symbol} must be a whole number, not {value}")
    _require_admissible(point, scope)
    if scope.level and ALPHA in point:
        threshold, formula = scope.level
        if threshold in point:
            raise EvaluationError(f"give alpha or {threshold}, not both")
        if not 0 < point[ALPHA] < 1:
            raise AssumptionError(f"alpha = {text(point[ALPHA])} is outside 0 < alpha < 1")
        point[threshold] = formula.xreplace(point)
        del point[ALPHA]
        _require_admissible(point, scope)
    return point


def _number(name: Any, value: Any) -> Expr:
    spelled = str(value).strip().lower()
    if spelled.lstrip("+-") in _INFINITIES:
        return S.NegativeInfinity if spelled.startswith("-") else S.Infinity
    number = parse(value)
    if not isinstance(number, Expr) or number.free_symbols or number.has(Operator):
        raise NotationError(f"the value of {name} must be a number, not {value}")
    return number


def _require_admissible(point: dict[Symbol, Expr], scope: Scope) -> None:
    touched = [condition for condition in scope.conditions if condition.free_symbols & point.keys()]
    for condition in touched:
        if condition_at(condition, point) is S.false:
            _refuse(point, [condition])
    left = [condition_at(condition, point) for condition in scope.conditions]
    if any(condition_at(condition, point) is not S.true for condition in touched) and _cannot_hold(
        scope, left
    ):
        _refuse(point, touched)


def _refuse(point: dict[Symbol, Expr], conditions: list[Boolean]) -> None:
    values = (f"{name} = {text(x)}" for name, x in point.items() if any(c.has(name) for c in conditions))
    raise AssumptionError(f"{', '.join(values)} is outside the assumption {', '.join(map(text, conditions))}")
