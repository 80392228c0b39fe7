"""A column of a table, or a curve of a plot: one formula in one variable, and what it stands for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from mpmath import mpf
from sympy import Expr, S, Symbol

from derive.algebra.scalars.normal_form import normal_form
from derive.api.competitors import Contender
from derive.api.notes import Caption, notes
from derive.api.on_design import require_constants
from derive.api.typesetting import heading
from derive.core.scope import Scope
from derive.evaluation import Evaluator
from derive.render.sheet import Math
from derive.setting.values import read_values


@dataclass(frozen=True)
class Column:
    """The `varying` values set it apart from other columns of the same subject."""

    caption: Caption
    formula: Expr
    axis: Symbol
    scope: Scope
    varying: Mapping[str, str] = field(default_factory=dict)
    contender: Contender | None = None
    is_labelled: bool = True

    @classmethod
    def of(cls, contender: Contender, formula: Expr = S.Zero) -> Column:
        return cls(Caption.of(contender), formula, contender.distance, contender.scope, contender=contender)

    @property
    def label(self) -> str:
        suffix = ", ".join(f"{name}={value}" for name, value in self.varying.items())
        return f"{self.caption.label} ({suffix})" if suffix else self.caption.label

    @property
    def heading(self) -> Math | str:
        return heading(
            self.caption.label, self.label, self.scope.setting, self.is_labelled, self.varying.items()
        )

    def told_by(self, varying: Mapping[str, str]) -> Column:
        stated = {name: value for name, value in self.caption.stated.items() if str(name) not in varying}
        return replace(self, caption=self.caption._replace(stated=stated), varying=varying)

    def __call__(self, value: Expr, digits: int) -> mpf:
        if self._limits.conditions or self.axis in self.scope.setting.counts:
            read_values({self.axis: value}, self._limits)
        return self._evaluator(value, digits=digits)

    def require_values(self) -> Column:
        require_constants(self.formula, self.axis, self.label)
        return self

    @cached_property
    def _limits(self) -> Scope:
        return self.scope.about(self.axis)

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.formula, [self.axis], normal_form)


def settings_notes(columns: list[Column]) -> list[str]:
    contenders = [column.contender for column in columns if column.contender]
    return notes(columns[0].scope.setting, (column.caption for column in columns), contenders)
