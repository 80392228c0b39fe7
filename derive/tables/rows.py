"""The values that a table runs along: lists, and ranges such as 0:10:0.5."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from sympy import Expr, sqrt

from derive.api.notes import as_decimal
from derive.core.errors import AssumptionError, NotationError
from derive.core.limits import ROWS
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


class Row(NamedTuple):
    """`spelled` is the value on the `axis`, as it was given. On the axis Delta2, `value` is still Delta."""

    axis: str
    spelled: str
    value: Expr

    @classmethod
    def at(cls, axis: str, spelled: str) -> Row:
        value = read_number(axis, spelled)
        if axis == "Delta2" and value < 0:
            raise AssumptionError(f"Delta^2 cannot be {spelled}, which is negative")
        return cls(axis, spelled, sqrt(value) if axis == "Delta2" else value)

    @property
    def label(self) -> str:
        return f"{self.axis}={self.spelled}"
