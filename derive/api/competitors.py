"""Estimators with their constants fixed, so that each has one efficiency curve.

The value "oracle" is the constant that is best at each point of the curve.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from sympy import Expr, S, Symbol

from derive.algebra.minima.line import closed_form
from derive.algebra.polynomials.tidy import tidy
from derive.api.labels import named_estimators, own_constants
from derive.api.on_design import OnDesign, open_name, require_constants
from derive.api.risk import Risk, risk
from derive.core.errors import AssumptionError, EvaluationError, NotationError, Unsupported
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.notation import parse_name
from derive.optima.problem import fixed, listing
from derive.render.text import text
from derive.setting.choosing import default_model
from derive.setting.given_arrays import array_named
from derive.setting.models import ALPHA
from derive.setting.roles import along
from derive.setting.scopes import listed
from derive.setting.standard import distance_of, standard_of
from derive.setting.targets import usual_estimator
from derive.setting.values import read_number, read_values

ORACLE = "oracle"


def read_weight(weight: Any) -> Expr:
    value = read_number("the weight", weight)
    if not 0 <= value <= 1:
        raise AssumptionError(f"a design weight lies between 0 and 1, and {weight} does not")
    return value


@dataclass(frozen=True)
class Shared:
    """What a group of estimators shares. `at` holds values for whichever of them have a use for each."""

    at: Mapping[Any, Any] = field(default_factory=dict)
    weight: Any = 1
    assume: Iterable[Any] = ()
    model: str | None = None
    target: Any = None
    toward: Any = 0


@dataclass(frozen=True)
class Contender:
    """`relative` is the MSE over that of least squares, before any weight; `general` is it in symbols."""

    label: str
    risk: Risk
    point: dict[Symbol, Expr]
    oracle: dict[Symbol, Expr]
    general: Expr
    relative: Expr
    weight: Expr
    scope: Scope
    stated: dict[Symbol, Any]
    design: OnDesign | None = None

    @property
    def distance(self) -> Symbol | None:
        """What its curves run along, unless it is on a design."""
        return distance_of(self.risk.given.setting)

    @property
    def efficiency(self) -> Expr:
        return self.efficiency_at(self.relative)

    def efficiency_at(self, relative: Expr) -> Expr:
        loss = 1 - self.weight + self.weight * relative
        return S.Infinity if loss.is_zero else 1 / loss

    @cached_property
    def bias(self) -> Expr:
        """Of a vector estimator, the length of its bias."""
        if self.design:
            return self.design.value(self.risk.bias)[0]
        bias, arrays = self.risk.bias, [x for x in self.risk.bias.free_symbols if not x.is_commutative]
        return self._on_the_axis(bias.xreplace(dict.fromkeys(arrays, self.distance)))

    @cached_property
    def mse(self) -> Expr:
        return self.design.value(self.risk.mse)[0] if self.design else self._on_the_axis(self.risk.mse)

    def _on_the_axis(self, quantity: Expr) -> Expr:
        expr, _ = fixed(*along(self.distance, quantity, self.risk.scope), self.point)
        return tidy(expr.xreplace(self.oracle)) if self.oracle else expr

    def with_symbols(self) -> tuple[Expr, dict[Symbol, Expr]]:
        """The relative MSE and its constants' values apart, so that one compiled formula serves them all."""
        return (self.relative, {}) if self.oracle else (self.general, self.point)

    def require_constants(self) -> Contender:
        if not self.design:
            require_constants(self.relative, self.distance, self.label)
        return self


def axis_of(field: list[Contender]) -> Symbol | None:
    """What the curves run along. On a design, every name may have a value."""
    if not field[0].design:
        return field[0].distance
    x = open_name([each.relative for each in field])
    if x in field[0].scope.setting.counts:
        raise EvaluationError(f"{x} is a whole number, so there is no curve along it: give it a value")
    return x


def contenders(estimators: Any, shared: Shared) -> list[Contender]:
    if not (named := named_estimators(estimators)):
        raise NotationError("name at least one estimator")
    shared = _with_a_benchmark(named[0][1], shared)
    found = [_contender(label, source, shared) for label, source in named]
    if len(models := {contender.scope.setting.title for contender, _ in found}) > 1:
        raise AssumptionError(f"the estimators belong to different models, {listing(models)}: name one model")
    if len({(each.distance, each.risk.target) for each, _ in found if not each.scope.setting.name}) > 1:
        raise AssumptionError("the estimators have different targets: declare one setting and one target")
    model = found[0][0].scope.setting
    used = {name.symbol for name in model.names}.union(*(taken for _, taken in found))
    if idle := _named(shared.at, model).keys() - used:
        raise EvaluationError(
            f"{listing(idle)} is not in the formula of any of these estimators, or is overridden"
        )
    return [contender for contender, _ in found]


def _with_a_benchmark(first: Any, shared: Shared) -> Shared:
    """Where a declared setting has no usual estimator, efficiency is measured against the first."""
    assume = listed(shared.assume)
    if isinstance(first, Risk) or shared.model or isinstance(default_model(assume), str):
        return shared
    found = risk(own_constants(first)[0], assume, None, shared.target, shared.toward)
    if found.given.setting.name or usual_estimator(found.target, found.given.setting) is not None:
        return shared
    declaration = f"{text(found.estimator)} estimates {text(found.target)}"
    return replace(shared, assume=[*assume, declaration])


def _contender(label: str, source: Any, shared: Shared) -> tuple[Contender, set[Symbol]]:
    """Also which of the shared values it took."""
    source, own = own_constants(source)
    if not isinstance(source, Risk):
        source = risk(source, shared.assume, shared.model, shared.target, shared.toward)
    if (parts := standard_of(source.scope.setting)) is None:
        return _on_design(label, source, own, shared)
    if parts.distance is None:
        remedy = f'name it, as in "delta := norm({parts.mean})"'
        raise Unsupported(f"estimators are compared along the length of {parts.mean}: {remedy}")
    general, scope = along(parts.distance, 1 / source.efficiency, source.scope)
    values, taken = _values(label, source, general, own, shared)
    best = [symbol for symbol, value in values.items() if str(value).strip().lower() == ORACLE]
    point = read_values({symbol: value for symbol, value in values.items() if symbol not in best}, scope)
    relative, scope = fixed(general, scope, point)
    relative, oracle = _at_its_best(label, relative, best, scope)
    return Contender(
        label, source, point, oracle, general, relative, read_weight(shared.weight), scope, values
    ), taken


def _on_design(
    label: str, source: Risk, own: list[tuple[str, str]], shared: Shared
) -> tuple[Contender, set[Symbol]]:
    general, setting = 1 / source.in_matrices.efficiency, source.scope.setting
    values, taken = _values(label, source.in_matrices, general, own, shared)
    arrays = {name: x for name, x in shared.at.items() if array_named(name, x, setting)}
    numbers = {name: x for name, x in values.items() if not array_named(name, x, setting)}
    design = OnDesign.of(label, source, {str(name): x for name, x in (arrays | numbers).items()})
    relative, scope = design.value(general)
    relative, shown = tidy(relative), design.point.shown()
    stated = {name: shown.get(name.name, x) for name, x in numbers.items()}
    weight = read_weight(shared.weight)
    return Contender(label, design.risk, {}, {}, relative, relative, weight, scope, stated, design), taken


def _values(
    label: str, source: Risk, relative: Expr, own: list[tuple[str, str]], shared: Shared
) -> tuple[dict[Symbol, Any], set[Symbol]]:
    """Its own constants win over shared ones, and a threshold wins over a shared level."""
    model, level = source.scope.setting, source.scope.level
    usable = relative.free_symbols | source.mse.free_symbols | (level[1].free_symbols if level else set())
    mine = {parse_name(name, model): value for name, value in own}
    if len(mine) < len(own):
        raise EvaluationError(f"{label} gives one constant two values")
    if absent := mine.keys() - usable:
        raise EvaluationError(f"{listing(absent)} is not in the formula of {label}")
    values = _named(shared.at, model)
    if (x := distance_of(model)) in mine | values:
        raise EvaluationError(f"{x} is what the estimators are compared along, so it cannot be given a value")
    values = {symbol: value for symbol, value in values.items() if symbol in usable - mine.keys()}
    if level and ALPHA in mine:
        values.pop(level[0], None)
    elif level and level[0] in (*mine, *values):
        values.pop(ALPHA, None)
    return values | mine, set(values)


def _named(values: Mapping[Any, Any], setting: Setting) -> dict[Symbol, Any]:
    """A sequence goes by its name without the index."""
    arrays = {key: array_named(key, value, setting) for key, value in values.items()}
    return {name.symbol if name else parse_name(key, setting): values[key] for key, name in arrays.items()}


def _at_its_best(
    label: str, relative: Expr, best: list[Symbol], scope: Scope
) -> tuple[Expr, dict[Symbol, Expr]]:
    if not best:
        return relative, {}
    if len(best) > 1:
        raise Unsupported(f"only one constant of {label} can be an oracle value")
    try:
        found = closed_form(relative, best[0], scope)
    except Unsupported:
        raise Unsupported(f"the oracle {best[0]} of {label} has no closed form: give it a value") from None
    return found.value, {best[0]: found.argument}
