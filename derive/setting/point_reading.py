"""Reading the values of a point. Sequences and matrices settle sizes, and must keep the conditions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from sympy import Eq, Gt, Integer, Ne, S, ordered
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.shapes import shape_of
from derive.core.arrays import Scalar
from derive.core.errors import AssumptionError, EvaluationError
from derive.core.functions import ind
from derive.core.nodes import Element, Operator, free_indices
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Name, Role
from derive.setting.points import Point
from derive.setting.values import read_values

_PROPERTIES = {
    "symmetric": lambda matrix: matrix.is_symmetric(),
    "diagonal": lambda matrix: matrix.is_diagonal(),
    "positive definite": lambda matrix: matrix.is_symmetric() and matrix.is_positive_definite,
    "positive semidefinite": lambda matrix: matrix.is_symmetric() and matrix.is_positive_semidefinite,
}


def read_point(values: Mapping[Any, Any], scope: Scope) -> Point:
    """Exact values that the scope admits. Sizes such as n follow from the arrays."""
    setting = scope.setting
    if not any(name.indices or name.shape for name in setting.names):
        return Point(scope, read_values(values, scope), typed=tuple(values.values()))
    from derive.setting.given_arrays import array_named, read_array

    named = {key: array_named(key, value, setting) for key, value in values.items()}
    numbers = {key: value for key, value in values.items() if not named[key]}
    point, lengths = Point(scope, read_values(numbers, scope), typed=tuple(numbers.values())), {}
    for key, name in named.items():
        if name and (name in point.arrays or name.role is Role.DEFINED):
            why = "is given twice" if name in point.arrays else "is defined: give the names in its definition"
            raise EvaluationError(f"{name.name} {why}")
        if name:
            point.arrays[name], lengths[name] = read_array(name, values[key])
    if not point.arrays:
        return point
    _take_sizes(point, lengths)
    for symbol in ordered(point.numbers):
        point.numbers[symbol] = point.numbers[symbol].xreplace(point.numbers)  # a threshold may hold a size
        meaning = setting.meaning(symbol)
        if meaning is not None and point.arrays_in(meaning) and not point.missing(meaning):
            sources = ", ".join(sorted(name.name for name in point.arrays_in(meaning)))
            raise EvaluationError(f"{sources} settles {symbol}: give one or the other")
    _require_properties(point)
    conditions = dict.fromkeys((*setting.conditions, *scope.conditions))
    left = (found for condition in conditions for found in _on_arrays(condition, point))
    point = point.under(replace(scope, conditions=()).assuming(*left))
    read_values(
        {x: value for x, value in point.numbers.items() if value.is_number}, replace(point.scope, level=None)
    )
    return point


def _take_sizes(point: Point, lengths: Mapping[Name, list[Any]]) -> None:
    """A size that is a name is set by the first array that has it, and every size is then checked."""
    import numpy as np

    setting = point.scope.setting
    sizes = [
        (name, size, length)
        for name, found in lengths.items()
        for size, length in zip(name.shape or map(setting.upper, name.indices), found, strict=True)
    ]
    for name, size, length in sizes:
        if size.is_Symbol and isinstance(length, int) and setting.meaning(size) is None:
            point.numbers.setdefault(size, Integer(length))
        elif isinstance(size, Element) and (sizes_name := setting.about(size)):
            point.arrays.setdefault(sizes_name, np.broadcast_to(length, lengths[name][0]))
    for name, size, length in sizes:
        wanted = point.exactly.whole(size, point.exactly.over(name.indices[:-1])).ravel()
        if (wanted != length).any():
            shown = wanted.tolist() if len(wanted) > 1 else wanted[0]
            raise EvaluationError(
                f"{name.name} settles {as_text(size)} as {length}, but another value makes it {shown}"
            )


def _require_properties(point: Point) -> None:
    for name in point.arrays:
        for quality in sorted(name.properties):
            if not _PROPERTIES[quality](point.written_out(name.symbol)):
                raise AssumptionError(f"the given {name.name} is not {quality}")


def _on_arrays(condition: Boolean, point: Point) -> Iterator[Boolean]:
    """What is left of a condition once the arrays are in it. One with a free index holds for all."""
    if not point.arrays_in(condition) or point.missing(condition) or condition.has(Operator):
        yield condition
        return
    settled = condition.replace(lambda part: part.is_Relational, lambda part: _between_matrices(part, point))
    indices = free_indices(settled) - point.numbers.keys()
    in_order = [index for index, _ in point.scope.setting.ranges if index in indices]
    over = point.exactly.over(dict.fromkeys([*in_order, *ordered(indices)]))
    for found in dict.fromkeys(point.exactly.function(ind(settled), over)({}).flat):
        if found == 0:
            raise AssumptionError(f"the given values do not meet the assumption {as_text(condition)}")
        if found != 1:
            yield found.args[0]


def _between_matrices(relation: Relational, point: Point) -> Boolean:
    """A relation of matrices is decided at once. One that still holds a symbol is taken to be true."""
    relation = relation.reversed if relation.rel_op.startswith("<") else relation
    left, right = (side.args[0] if isinstance(side, Scalar) else side for side in relation.args)
    if shape_of(left - right, point.scope.setting) == (1, 1):
        return relation
    gap = point.written_out(left - right)
    if gap.free_symbols:
        return S.true
    if isinstance(relation, Eq | Ne):
        return S(bool(gap.is_zero_matrix) == isinstance(relation, Eq))
    return S(
        bool(_PROPERTIES["positive definite" if isinstance(relation, Gt) else "positive semidefinite"](gap))
    )
