"""One value of a formula with integrals, to as many as 27 digits."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

import numpy as np
from sympy import Expr, Symbol

from derive.core.errors import Unsupported
from derive.core.noncentral import Distribution
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.curves import Points
from derive.evaluation.arrays.pointwise import pointwise
from derive.evaluation.arrays.rewriting import is_central
from derive.evaluation.arrays.rules import DOUBLES
from numeric.ball import Ball
from numeric.precision import GUARD_BITS

_MOST_BITS = 150
_LEAST_ERROR = 1e-200  # below it, parts may have underflowed
_NOISE = 1e-20  # a ball about 0 that is narrower has cancelled, and a wider one has failed


@lru_cache(maxsize=256)
def _compiled(expr: Expr, symbols: tuple[Symbol, ...]) -> Points | None:
    laws = (law for law in expr.atoms(Distribution) if law.free_symbols and not is_central(law))
    for form in (expr, expr.xreplace({law: pointwise(law) for law in laws})):
        with suppress(Unsupported):
            return Points(form, symbols)
    return None


@np.errstate(all="ignore")
def in_doubles(expr: Expr, values: Iterable[tuple[Symbol, Ball]], bits: int) -> Ball | None:
    """The ball may be wider than `bits` would make it. None if pairs of floats do not find it."""
    used = {symbol: value for symbol, value in values if symbol in expr.free_symbols}
    if bits > _MOST_BITS or (points := _compiled(expr, tuple(used))) is None:
        return None
    inputs = [Balls.of(value, doubled=True) for value in used.values()]
    enough = max(2.0 ** (GUARD_BITS - 2 - bits), DOUBLES.tolerance)  # unless the value is near a zero
    for tolerance in dict.fromkeys([enough, DOUBLES.tolerance]):
        found = points.program(DOUBLES._replace(tolerance=tolerance), *inputs)[0]
        high, low, rad = (np.asarray(part).item() for part in (found.mid.high, found.mid.low, found.rad))
        if not (abs(high + low) < np.inf and _LEAST_ERROR < rad < np.inf):
            break
        if rad < max(abs(high), _NOISE):
            return Ball.of(Fraction(high) + Fraction(low), bits) + Ball.of(Fraction(rad), bits).spread()
    return None
