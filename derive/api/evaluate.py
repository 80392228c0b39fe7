"""A formula's value at a point, with every digit right."""

from collections.abc import Iterable, Mapping
from typing import Any

from mpmath import mpf

from derive.algebra.scalars.normal_form import normal_form
from derive.api.inputs import resolve
from derive.evaluation import Evaluator, checked_digits
from derive.setting.values import read_values


def evaluate(
    formula: Any,
    values: Mapping[Any, Any] | None = None,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
) -> mpf:
    """The value of a formula, or of a Risk's MSE, right to `digits` significant digits.

    A value is a number or a formula without parameters; "inf" asks for the limit. The result holds all of its
    digits whatever mpmath's precision is, and `mpmath.nstr(value, digits)` shows them.

    >>> import mpmath
    >>> mpmath.nstr(evaluate("1 - Phi(x)", {"x": 40}, digits=20), 20)
    '3.6558935409150297037e-350'
    """
    checked_digits(digits)
    expr, scope = resolve(formula, assume, model, values or {})
    point = read_values(values or {}, scope)
    used = {symbol: value for symbol, value in point.items() if symbol in expr.free_symbols}
    return Evaluator(expr, list(used), normal_form)(*used.values(), digits=digits)
