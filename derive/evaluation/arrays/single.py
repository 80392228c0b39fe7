"""One value of an integral, to as many as 27 digits."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np
from sympy import Integral, Symbol

from derive.core.errors import Unsupported
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.integrals import ArrayIntegral
from derive.evaluation.arrays.rules import DOUBLES
from numeric.ball import Ball
from numeric.precision import GUARD_BITS


@lru_cache(maxsize=256)
def _compiled(integral: Integral, symbols: tuple[Symbol, ...]) -> ArrayIntegral | None:
    try:
        return ArrayIntegral(integral, symbols)
    except Unsupported:
        return None


@np.errstate(all="ignore")
def in_doubles(integral: Integral, values: Sequence[tuple[Symbol, Ball]], bits: int) -> Ball | None:
    """The ball may be wider than `bits` would make it. None if pairs of floats do not find it."""
    used = {symbol: value for symbol, value in values if symbol in integral.free_symbols}
    if (compiled := _compiled(integral, tuple(used))) is None:
        return None
    precision = DOUBLES._replace(tolerance=max(2.0 ** (GUARD_BITS - 2 - bits), DOUBLES.tolerance))
    found = compiled(precision, *(Balls.of(value, doubled=True) for value in used.values()))[0, 0, 0]
    if (
        not found.rad + abs(found.value) < np.inf
        or found.rad > abs(found.value) > 1e-20
        or found.rad < 1e-200
    ):
        return None
    mid = Fraction(found.mid.high) + Fraction(found.mid.low)
    return Ball.of(mid, bits) + Ball.of(Fraction(found.rad), bits).spread()
