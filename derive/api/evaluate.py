"""A formula's value at a point, with every digit right."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import mpmath
from sympy import Expr, Integral, Sum, Symbol

from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import KINKS
from derive.api.inputs import resolve
from derive.core.arrays import Rank
from derive.core.errors import DeriveError, EvaluationError, LimitExceeded
from derive.core.scope import Scope
from derive.core.work import within
from derive.evaluation import Evaluator, checked_digits
from derive.setting.point_reading import read_point
from derive.setting.points import Point

_WORK_OF_CLOSING = 1_000_000
_SMALL_MATRIX = 12  # up to this size an exact inverse is quick


def evaluate(
    formula: Any,
    values: Mapping[Any, Any] | None = None,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
) -> Any:
    """The value of a formula, or of a Risk's MSE, right to `digits` significant digits.

    A value is a number or a formula without parameters; "inf" asks for the limit. A sequence or a matrix is
    a list, an array or a CSV file, and sizes follow from it. The result, an mpf or an mpmath matrix, holds
    all of its digits whatever mpmath's precision is, and `mpmath.nstr(value, digits)` shows them.

    >>> import mpmath
    >>> mpmath.nstr(evaluate("1 - Phi(x)", {"x": 40}, digits=20), 20)
    '3.6558935409150297037e-350'
    """
    checked_digits(digits)
    expr, scope = resolve(formula, assume, model, values or {})
    return value_at(expr, read_point(values or {}, scope), digits)


def value_at(formula: Expr, point: Point, digits: int) -> Any:
    """An mpf, or an mpmath matrix."""
    is_large = any(array.ndim == 2 and min(array.shape) > _SMALL_MATRIX for array in point.arrays.values())
    if is_large and point.settles(formula) and not point.scope.setting.expand(formula).has(Rank, *KINKS):
        # Rounded inverses will do if twice the bits give the same digits. A 0 or a jump needs exact ones.
        with suppress(EvaluationError):
            bits = 4 * digits + 64
            rough, fine = (_value_at(formula, point.under(point.scope, k * bits), digits) for k in (1, 2))
            if rough == fine and all(fine if isinstance(fine, mpmath.matrix) else [fine]):
                return fine
    return _value_at(formula, point, digits)


def _value_at(formula: Expr, point: Point, digits: int) -> Any:
    found = point.written_out(formula)
    if found.is_Matrix:
        return mpmath.matrix([[_value_at(entry, point, digits) for entry in row] for row in found.tolist()])
    used = {symbol: value for symbol, value in point.numbers.items() if symbol in found.free_symbols}
    try:
        return Evaluator(found, list(used), normal_form)(*used.values(), digits=digits)
    except (EvaluationError, LimitExceeded):
        if (exact := within(_WORK_OF_CLOSING, lambda: _closed(found, used))) is None:
            raise
    return Evaluator(exact, [], normal_form)(digits=digits)


def _closed(formula: Expr, values: Mapping[Symbol, Expr]) -> Expr | None:
    """A sum that is too long, or an integral too wavy, to be worked out in numbers may have a closed form."""
    from derive.expectation.calculus.closing import closed  # slow to load

    is_known = formula.free_symbols <= values.keys() and all(value.is_finite for value in values.values())
    if not (formula.has(Sum, Integral) and is_known):
        return None
    with suppress(DeriveError):
        exact, _ = closed(formula.subs(values), Scope())
        return None if exact.has(Sum, Integral) else exact
    return None
