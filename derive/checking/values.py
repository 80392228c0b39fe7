"""The value of a formula at one instance of a model."""

from mpmath import mpf
from sympy import Basic, Expr, Float, Integral, MatrixBase, Rational, Sum, Tuple

from derive.algebra.scalars.normal_form import normal_form
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.evaluation import to_digits
from derive.expectation.working import worked_out
from derive.oracle import FewDigits, Instance

DIGITS = 12
_OFF_ZERO = Rational(1, 10**15)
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


def directly(instance: Instance, side: Basic, scope: Scope) -> Basic:
    """From the definitions.

    An MLE is found by search and a probability by quadrature, so neither is a formula that could be
    averaged, integrated or taken to a limit. The engines' formula stands in, once the two agree here.
    """
    try:
        return value_at(instance, side)
    except Unsupported:
        outers = side.atoms(Operator, Integral, Sum)
        inner = {x for outer in outers for arg in outer.args for x in arg.atoms(Operator)}
        formulas = {x: worked_out(x, scope) for x in inner}
        ranges = (limit for outer in side.atoms(Integral, Sum) for limit in outer.limits)
        somewhere = {x: 1 if low.is_infinite else low + 1 for x, low, _ in ranges}
        pairs = (Tuple(*pair).subs(somewhere) for pair in formulas.items())
        if not formulas or not all(agree(*map(instance.value, pair)) for pair in pairs):
            raise
        return value_at(instance, side.xreplace(formulas))


def uncertainty(instance: Instance, side: Basic, derived: Basic, scope: Scope) -> float | None:
    """How far from the derived value the definitions allow the side to be. None if the two disagree."""
    try:
        return 0 if agree(directly(instance, side, scope), derived) else None
    except FewDigits as rough:
        value, *others = numbers(derived)
        if others or rough.error > abs(value) / 2 > 0:
            raise
        return 2 * rough.error if abs(value - rough.value) <= rough.error else None


def agree(first: Basic, second: Basic) -> bool:
    """To nine digits, or as well as quadrature can tell. The number 0 agrees with any array of zeros."""
    if first == second:
        return True
    # No number of bits tells an integral from 0 if it is 0, so both sides are moved off it.
    shift = _OFF_ZERO if first.has(Integral) or second.has(Integral) else 0
    one, other = (numbers(Tuple(*(x + shift for x in entries(side)))) for side in (first, second))
    if len(one) != len(other):
        return not any(numbers(Tuple(first, second)))
    relative, floor = (_QUADRATURE_ERROR, 1) if is_rough(Tuple(first, second)) else (_AGREEMENT, 0)
    return all(abs(a - b) <= relative * max(abs(a), abs(b), floor) for a, b in zip(one, other, strict=True))


def is_rough(value: Basic) -> bool:
    """A float comes from a model's quadrature, so its last digits show nothing."""
    return value.has(Float)
