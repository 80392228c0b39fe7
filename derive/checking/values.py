"""The value of a formula at one instance of a model."""

from mpmath import mpf
from sympy import Basic, Expr, Float, MatrixBase, Tuple

from derive.algebra.scalars.normal_form import normal_form
from derive.core.errors import EvaluationError
from derive.evaluation import to_digits
from derive.oracle import Instance

DIGITS = 12
_AGREEMENT, _QUADRATURE_ERROR = 1e-9, 1e-6


def entries(value: Basic) -> list[Expr]:
    if isinstance(value, Tuple | MatrixBase):
        return [entry for part in value for entry in entries(part)]
    return [value]


def numbers(value: Basic, digits: int = DIGITS) -> list[mpf]:
    """Every digit is right, so a sign is certain. Raises a DeriveError where there is no real value."""
    found = [to_digits(entry, digits, normal_form) for entry in entries(value)]
    if not all(abs(number) < mpf("inf") for number in found):
        raise EvaluationError("the value is not finite")
    return found


def value_at(instance: Instance, formula: Basic) -> Basic:
    try:
        return instance.value(formula)
    except (TypeError, ValueError, ZeroDivisionError) as error:  # SymPy compared a number that is not real
        raise EvaluationError("the formula has no real value here") from error


def agree(first: Basic, second: Basic) -> bool:
    """To nine digits, or as well as quadrature can tell. The number 0 agrees with any array of zeros."""
    if first == second:
        return True
    one, other = numbers(first), numbers(second)
    if len(one) != len(other):
        return not any(one + other)
    relative, floor = (_QUADRATURE_ERROR, 1) if is_rough(Tuple(first, second)) else (_AGREEMENT, 0)
    return all(abs(a - b) <= relative * max(abs(a), abs(b), floor) for a, b in zip(one, other, strict=True))


def is_rough(value: Basic) -> bool:
    """A float comes from a model's quadrature, so its last digits show nothing."""
    return value.has(Float)
