"""What becomes of rough numbers in the end: a Float if its error is small, and otherwise nothing."""

from sympy import Expr, Float, Rational

from derive.core.errors import EvaluationError
from derive.oracle.explicit.rough import Rough
from derive.oracle.explicit.scalars import NotExplicit, exact_sign, expanded, substituted

TOLERANCE = 1e-7  # of the value, or of 1 if that is larger
_SURE = 100  # a sign is believed at this many times the error


class FewDigits(EvaluationError):
    """The value is known too roughly to refute anything, though it can still show up a false proof."""

    def __init__(self, value: float, error: float) -> None:
        super().__init__(value, error)
        self.value, self.error = value, error

    def __str__(self) -> str:
        return "direct computation gives too few digits of this"


def unknowns_in(expr: Expr) -> set[Expr]:
    return {symbol for symbol in expr.free_symbols if not isinstance(symbol, Rough)}


def estimated(number: Expr) -> tuple[float, float]:
    """The value, and how far it moves as each rough number moves by its own error."""
    import numpy as np

    from derive.oracle.explicit.floats import Floats

    if unknowns_in(number):
        raise NotExplicit("an unknown has no value")
    parts = list(number.atoms(Rough))
    moves = np.hstack([np.zeros((len(parts), 1)), np.eye(len(parts)), -np.eye(len(parts))])
    columns = {x: x.value + x.error * move for x, move in zip(parts, moves, strict=True)}
    with np.errstate(all="ignore"):
        values = np.broadcast_to(Floats(columns).of(number), moves.shape[1])
        error = np.abs(values[1:] - values[0]).reshape(2, -1).max(axis=0).sum()
    if not np.isfinite(values).all():
        raise EvaluationError("the formula has no value in floats here")
    return float(values[0]), float(error)


def rounded(number: Expr) -> Expr:
    """Even a rough 0 is a Float, so that nobody takes it for an exact one."""
    if not number.has(Rough):
        return number
    value, error = estimated(number)
    if error > TOLERANCE * max(1, abs(value)):
        raise FewDigits(value, error)
    return Float(value if abs(value) > error else 0)


def nominal(expr: Expr) -> Expr:
    """Something near, with no rough number in it."""
    return substituted(expr, {x: Rational(x.value) for x in expr.atoms(Rough)})


def sign_of(number: Expr) -> int | None:
    """None if a rough number cannot be told from 0."""
    if number.has(Rough) and (number := expanded(number)).has(Rough):
        value, error = estimated(number)
        return (1 if value > 0 else -1) if abs(value) > max(_SURE * error, 1e-12) else None
    return exact_sign(number)
