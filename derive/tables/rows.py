"""The values that a table runs along: lists, and ranges such as 0:10:0.5."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from sympy import Expr, sqrt

from derive.api.notes import as_decimal
from derive.core.errors import AssumptionError, NotationError
from derive.core.limits import ROWS
from derive.render.latex_names import spelled
from derive.render.sheet import Math
from derive.setting.values import read_number

_SEPARATOR = re.compile(r"[,;](?![^(]*\))")


def values(given: Any) -> list[str]:
    """A list, or text such as "0, 0.5, 1" or "0:10:0.5", in which a range includes its end."""
    if given is None:
        return []
    if not isinstance(given, str):
        return (
            [value for each in given for value in values(each)]
            if isinstance(given, Iterable)
            else [str(given)]
        )
    parts = [part.strip() for part in _SEPARATOR.split(given) if part.strip()]
    if not parts:
        raise NotationError("a list of values is empty")
    return [value for part in parts for value in (_stepped(part) if ":" in part else [part])]


def _stepped(part: str) -> list[str]:
    numbers = [read_number("each part of a range", piece) for piece in part.split(":")]
    if (
        len(numbers) != 3
        or not all(n.is_Rational for n in numbers)
        or numbers[2] <= 0
        or numbers[1] < numbers[0]
    ):
        raise NotationError(f"{part!r} is not a range START:STOP:STEP that rises, such as 0:10:0.5")
    start, stop, step = numbers
    count = (stop - start) // step + 1
    ROWS.check(count)
    return [as_decimal(start + i * step) for i in range(count)]


class Axis(NamedTuple):
    """A parameter, or its square."""

    name: str
    is_squared: bool = False

    @property
    def key(self) -> str:
        """As it stands in the label of a row, and in CSV and JSON."""
        return f"{self.name}2" if self.is_squared else self.name

    @property
    def heading(self) -> Math:
        power = "^2" if self.is_squared else ""
        return Math(self.name + power, spelled(self.name) + power)


class Row(NamedTuple):
    """`spelled` is the value on the `axis`, as it was given. On a squared axis, `value` is its root."""

    axis: Axis
    spelled: str
    value: Expr

    @classmethod
    def at(cls, axis: Axis, given: str) -> Row:
        value = read_number(axis.key, given)
        if axis.is_squared and value < 0:
            raise AssumptionError(f"{axis.name}^2 cannot be {given}, which is negative")
        return cls(axis, given, sqrt(value) if axis.is_squared else value)

    @property
    def label(self) -> str:
        return f"{self.axis.key}={self.spelled}"
