"""Reading what a user asks to have optimised."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sympy import Eq, Expr, Gt, Symbol

from derive.api.inputs import resolve
from derive.api.risk import Risk, risk
from derive.catalogue.estimators import catalogue_name
from derive.core.errors import EvaluationError, NotationError, UndefinedMoment
from derive.core.nodes import MSE, Norm, Operator
from derive.core.scope import Scope
from derive.core.work import or_refused
from derive.expectation.vanishing import is_continuous
from derive.notation import parse, parse_name
from derive.optima.objective import Objective
from derive.optima.problem import fixed, listing
from derive.setting.models import ALPHA
from derive.setting.point_reading import read_point
from derive.setting.roles import along, axis, constants, unknowns
from derive.setting.scopes import declared_scope, read_in_scope
from derive.setting.values import is_several, read_number

_WORK_OF_THE_FORMULA = 8_000_000


def read_objective(
    source: Any,
    names: Sequence[Any],
    at: Mapping[Any, Any] | None,
    assume: Iterable[Any],
    model: str | None,
    target: Any,
    toward: Any,
    over: Sequence[Any] = (),
) -> Objective:
    """Among the `names`, None is the only constant. In `over`, it is the setting's own parameter."""
    if not names:
        raise NotationError("name at least one variable to optimise")
    at, assume = at or {}, assume if isinstance(assume, str | Risk) else list(assume or ())
    try:
        return _read(source, names, at, assume, model, target, toward, over)
    except UndefinedMoment:
        if not isinstance(assume, list) or not (values := _known_values(at, declared_scope(model, assume))):
            raise
    # The risk may exist at the values that are given, though not at all others.
    return _read(source, names, at, [*assume, *values], model, target, toward, over)


def _known_values(at: Mapping[Any, Any], scope: Scope) -> list[Eq]:
    """An unknown stays in the formula, which shows whether the best constant depends on it."""
    point = {parse_name(name, scope.setting): value for name, value in at.items() if not is_several(value)}
    return [Eq(x, read_number(x.name, value)) for x, value in point.items() if not unknowns([x], scope)]


def _read(
    source: Any,
    names: Sequence[Any],
    at: Mapping[Any, Any],
    assume: Any,
    model: str | None,
    target: Any,
    toward: Any,
    over: Sequence[Any],
) -> Objective:
    numbers = [name for name in (*names, *over) if name is not None]
    numbers += [name for name, value in at.items() if not is_several(value)]
    found = _as_risk(source, names[0], numbers, assume, model, target, toward)
    if found is None and (target is not None or parse(toward) != 0):
        raise NotationError(
            "a target or a suspected value goes with an estimator, and this is already a risk, "
            "or holds nothing that is declared random"
        )
    source, assume = (source, assume) if found is None else (found, ())
    expr, scope = or_refused(_WORK_OF_THE_FORMULA, lambda: resolve(source, assume, model, numbers))
    if not isinstance(expr, Expr) or not expr.is_commutative:
        raise NotationError("an objective is one scalar formula, such as MSE(c*Z)")
    lengths = (length for length in expr.atoms(Norm) if is_continuous(length.args[0], scope))
    scope = scope.assuming(*(Gt(length, 0, evaluate=False) for length in lengths))
    given_values = read_point(at, scope)
    point = given_values.numbers
    if given_values.arrays:
        expr, scope = given_values.written_out(expr), given_values.scope
        point = {x: value for x, value in point.items() if x in expr.free_symbols}
    variables = [
        _only_constant(expr, point, scope) if x is None else parse_name(x, scope.setting) for x in names
    ]
    variables += [_parameter(scope) if x is None else parse_name(x, scope.setting) for x in over]
    for symbol in (*variables, *point):
        expr, scope = along(symbol, expr, scope)
    _require_variables(expr, variables, point, scope)
    asked = source.operator("mse") if isinstance(source, Risk) else None
    given = frozenset(unknowns(point, scope) & expr.free_symbols)
    return Objective(expr, tuple(variables), point, scope, asked, given, given_values.typed)


def _as_risk(
    source: Any, variable: Any, numbers: list[Any], assume: Any, model: str | None, target: Any, toward: Any
) -> Risk | None:
    """An estimator stands for its MSE."""
    if catalogue_name(source):
        is_level = variable is not None and parse_name(variable) == ALPHA
        return risk(source, assume, model, target, toward, ALPHA if is_level else None)
    if isinstance(source, Risk) or isinstance(assume, Risk):
        return None
    reading, scope = read_in_scope(source, model, assume, numbers=numbers)
    formula, given = reading.formula, [*scope.conditions, *scope.words]
    if isinstance(formula, MSE):
        return risk(formula.args[0], given, scope.setting, (*formula.args, target)[1], toward)
    if not formula.has(Operator) and scope.setting.is_random(formula):
        return risk(formula, given, scope.setting, target, toward)
    return None


def _only_constant(expr: Expr, point: Mapping[Symbol, Expr], scope: Scope) -> Symbol:
    free = constants(expr.free_symbols - point.keys(), scope)
    if len(free) != 1:
        held = listing(expr.free_symbols) or "nothing"
        raise NotationError(f"name the variable to optimise: the formula depends on {held}")
    return free.pop()


def _parameter(scope: Scope) -> Symbol:
    if (found := axis(scope)) is None:
        raise NotationError("name the parameter of the worst case, as in over=theta")
    return found


def _require_variables(
    expr: Expr, variables: list[Symbol], point: Mapping[Symbol, Expr], scope: Scope
) -> None:
    require_in(expr, variables)
    for x in variables:
        if variables.count(x) > 1:
            raise EvaluationError(f"{x} is named twice among the variables of the search")
        if x in point:
            raise EvaluationError(f"{x} is the variable of the search, so it cannot be given a value")
        if x in scope.setting.counts or not x.is_commutative:
            raise EvaluationError(f"{x} is not a real variable, so it cannot be searched over")
    used = [*scope.conditions, *([scope.level[1]] if scope.level else [])]
    require_in(expr, [symbol for symbol in point if not any(part.has(symbol) for part in used)])
    require_in(fixed(expr, scope, point)[0], variables, "with these values, ")


def require_in(expr: Expr, symbols: Iterable[Symbol], preface: str = "") -> None:
    if absent := set(symbols) - expr.free_symbols:
        held = f"depends on {listing(expr.free_symbols)}" if expr.free_symbols else "is constant"
        raise EvaluationError(f"{preface}{listing(absent)} is not in the formula, which {held}")
