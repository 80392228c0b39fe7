"""A column of a table, or a curve of a plot: one formula in one variable, and what it stands for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from mpmath import mpf
from sympy import Expr, S, Symbol

from derive.algebra.scalars.normal_form import normal_form
from derive.api.competitors import Contender
from derive.core.errors import EvaluationError
from derive.core.scope import Scope
from derive.core.vocabulary import Delta
from derive.evaluation import Evaluator
from derive.optima.problem import listing
from derive.render.text import text
from derive.setting.values import read_values
from derive.tables.rows import as_decimal


@dataclass(frozen=True)
class Column:
    """`name` is the estimator or the formula, at the `stated` values. `varying` ones set it apart."""

    title: str
    name: str
    formula: Expr
    axis: Symbol
    scope: Scope
    stated: Mapping[Any, Any]
    varying: Mapping[str, str] = field(default_factory=dict)
    contender: Contender | None = None
    is_labelled: bool = True

    @classmethod
    def of(cls, contender: Contender, formula: Expr = S.Zero) -> Column:
        name = contender.risk.name or text(contender.risk.estimator)
        return cls(contender.label, name, formula, Delta, contender.scope, contender.stated, {}, contender)

    @property
    def label(self) -> str:
        suffix = ", ".join(f"{name}={value}" for name, value in self.varying.items())
        return f"{self.title} ({suffix})" if suffix else self.title

    def told_by(self, varying: Mapping[str, str]) -> Column:
        stated = {name: value for name, value in self.stated.items() if str(name) not in varying}
        return replace(self, stated=stated, varying=varying)

    def __call__(self, value: Expr, digits: int) -> mpf:
        if self._limits.conditions or self.axis in self.scope.setting.counts:
            read_values({self.axis: value}, self._limits)
        return self._evaluator(value, digits=digits)

    def require_values(self) -> Column:
        if missing := self.formula.free_symbols - {self.axis}:
            example = min(map(str, missing))
            raise EvaluationError(
                f"{self.label} needs a value for {listing(missing)}, as in --at {example}=..."
            )
        return self

    @cached_property
    def _limits(self) -> Scope:
        return self.scope.about(self.axis)

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.formula, [self.axis], normal_form)


def settings_notes(columns: list[Column]) -> list[str]:
    """What each column is, so that the numbers can be had again."""
    setting, contenders = columns[0].scope.setting, [x.contender for x in columns if x.contender]
    notes = [f"Model: {setting.name}." if setting.name else f"Setting: {'; '.join(setting.declarations)}."]
    if contenders and (weight := contenders[0].weight) != 1:
        spelled = as_decimal(weight) if weight.is_Rational and weight.q < 10**12 else f"{float(weight):.10g}"
        notes[0] += f" Design weight: {spelled}."
    if described := "; ".join(filter(None, dict.fromkeys(map(_described, columns)))):
        notes.append(f"{described}.")
    if any(contender.oracle for contender in contenders):
        notes.append("An oracle constant is the best one at each Delta, which is unknown in practice.")
    return notes


def _described(column: Column) -> str:
    if column.title == column.name and not column.stated:
        return ""
    stated = ", ".join(f"{symbol} = {value}" for symbol, value in column.stated.items())
    prefix = "" if column.title.startswith(column.name) else f"{column.title}: "
    return prefix + column.name + (f" with {stated}" if stated else "")
