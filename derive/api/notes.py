"""The footnote of a table, a plot or a comparison: what it takes to have its numbers again."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from sympy import Rational

from derive.api.competitors import Contender
from derive.core.setting import Setting
from derive.render.text import text


class Caption(NamedTuple):
    """`name` is the estimator or the formula behind a `label`, at the `stated` values."""

    label: str
    name: str
    stated: Mapping[Any, Any]

    @classmethod
    def of(cls, contender: Contender) -> Caption:
        return cls(contender.label, contender.risk.name or text(contender.risk.estimator), contender.stated)

    def __str__(self) -> str:
        if self.label == self.name and not self.stated:
            return ""
        stated = ", ".join(f"{symbol} = {value}" for symbol, value in self.stated.items())
        prefix = "" if self.label.startswith(self.name) else f"{self.label}: "
        return prefix + self.name + (f" with {stated}" if stated else "")


def notes(setting: Setting, captions: Iterable[Caption], contenders: Sequence[Contender]) -> list[str]:
    found = [f"Model: {setting.name}." if setting.name else f"Setting: {'; '.join(setting.declarations)}."]
    if contenders and (weight := contenders[0].weight) != 1:
        spelled = as_decimal(weight) if weight.is_Rational and weight.q < 10**12 else f"{float(weight):.10g}"
        found[0] += f" Design weight: {spelled}."
    if described := "; ".join(filter(None, dict.fromkeys(map(str, captions)))):
        found.append(f"{described}.")
    if x := next((contender.distance for contender in contenders if contender.oracle), None):
        found.append(f"An oracle constant is the best one at each {x}, which is unknown in practice.")
    return found


def as_decimal(value: Rational) -> str:
    """Or as a fraction, if no decimal is exact."""
    decimal = Decimal(value.p) / value.q
    return f"{decimal:f}" if Rational(str(decimal)) == value else str(value)
