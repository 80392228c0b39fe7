"""The values that a user gives to parameters."""

import re
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

from sympy import Expr, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.points import condition_at
from derive.core.errors import AssumptionError, EvaluationError, NotationError
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.render.text import text
from derive.setting.models import ALPHA
from derive.setting.reading import name_in, read
from derive.setting.scopes import cannot_hold
from derive.setting.side_conditions import with_side_conditions

_INFINITIES = {"inf": S.Infinity, "infinity": S.Infinity, "oo": S.Infinity, "∞": S.Infinity}


def read_values(values: Mapping[Any, Any], scope: Scope) -> dict[Symbol, Expr]:
    """Exact values that the scope admits. A level alpha stands in for the threshold of a test."""
    point: dict[Symbol, Expr] = {}
    for name, value in values.items():
        symbol, number = name_in(name, scope.setting), read_number(f"the value of {name}", value)
        if point.setdefault(symbol, number) != number:
            raise EvaluationError(f"{symbol} is given two values")
        if symbol in scope.setting.counts and number.is_integer is False and number.is_finite:
            raise AssumptionError(f"{symbol} must be a whole number, not {value}")
    scope = with_side_conditions(scope, [x for x in point if not scope.setting.is_random(x)])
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


def is_several(value: Any) -> bool:
    """Whether it is a list, an array, a file, or text such as "1, 2" or "0:1:0.1"."""
    if isinstance(value, str):
        return bool(re.search(r"[,;:](?![^(]*\))|\.(csv|tsv|txt|dat)$", value))
    return isinstance(value, Iterable | PathLike) and getattr(value, "ndim", 1) > 0


def read_number(what: str, value: Any) -> Expr:
    spelled = str(value).strip().lower()
    if spelled.lstrip("+-") in _INFINITIES:
        return S.NegativeInfinity if spelled.startswith("-") else S.Infinity
    if is_several(value):
        raise NotationError(f"{what} must be one number here, not a list or a file")
    number = read(value, Setting()).formula
    if not isinstance(number, Expr) or number.free_symbols or number.has(Operator):
        raise NotationError(f"{what} must be a number, not {value}")
    return number


def _require_admissible(point: dict[Symbol, Expr], scope: Scope) -> None:
    touched = [condition for condition in scope.conditions if condition.free_symbols & point.keys()]
    for condition in touched:
        if condition_at(condition, point) is S.false:
            _refuse(point, [condition])
    left = [condition_at(condition, point) for condition in scope.conditions]
    if any(condition_at(condition, point) is not S.true for condition in touched) and cannot_hold(
        scope, left
    ):
        _refuse(point, touched)


def _refuse(point: dict[Symbol, Expr], conditions: list[Boolean]) -> None:
    values = (f"{name} = {text(x)}" for name, x in point.items() if any(c.has(name) for c in conditions))
    raise AssumptionError(f"{', '.join(values)} is outside the assumption {', '.join(map(text, conditions))}")
