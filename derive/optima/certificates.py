"""Proofs, by interval arithmetic, that a search has missed nothing. False says only that none was found."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

import numpy as np
from mpmath import mpf
from sympy import And, Expr, Ge, Gt, Le, Lt, Ne, Or, Rational, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.boxes.bisection import prove_by_boxes
from derive.algebra.boxes.cells import at, cells
from derive.algebra.pieces.domains import admits
from derive.core.errors import DeriveError
from derive.core.scope import Scope
from derive.evaluation import as_float
from derive.evaluation.infinity import limit
from derive.optima.candidates import Candidate, near
from derive.optima.formula import Formula, derivative
from derive.optima.roots import Root
from derive.optima.search import Extreme

_SHARE_OF_THE_LIMIT = 0.4  # a result is wanted soon, with or without its proof
_REACHES = (Rational(1, 200), Rational(1, 100_000))
_TOLERANCE = Rational(1, 10**9)
_FAR = 30  # stands in for a worst case at infinity


def _holds(formulas: Sequence[Expr], *conditions: Boolean, strict: bool = True) -> bool:
    return prove_by_boxes(formulas, And(*conditions), strict).proved


def is_least(function: Formula, allowed: Boolean, found: Extreme) -> bool:
    """Next to a minimum that is known only by its digits the function is convex, and elsewhere higher."""
    expr, (x,), lows = function.expr, function.symbols, [found.best, *found.ties]
    if function.has_integral:
        return False  # the digits of the optimum itself rest on an estimate of the quadrature's error
    with suppress(DeriveError):
        if (place := _exactly(found.best)) is not None:
            branch = found.best.branch.expr
            value = limit(branch, x, place) if place.is_infinite else at(branch, x, place)
            cuts = [Ne(x, place)] if place.is_finite else []
            return _holds([expr - value], allowed, *cuts, strict=False)
        above = _rational(found.best.value(20)) + abs(_rational(found.best.value(20))) / 10**18
        for reach in _REACHES if all(low.kind == "stationary point" for low in lows) else ():
            around = [_around(Rational(near(low.place)), reach) for low in lows]
            if all(_is_convex(expr, x, *ends) for ends in around):
                return _holds([expr - above], allowed, *(Or(Le(x, low), Ge(x, high)) for low, high in around))
    return False


def _exactly(low: Candidate) -> Expr | None:
    if not isinstance(low.place, Root):
        return low.place
    return (
        Rational(low.place.low) if low.kind == "kink" and low.place.low == low.place.high else low.place.exact
    )


def _is_convex(expr: Expr, x: Symbol, low: Expr, high: Expr) -> bool:
    inside = And(Gt(x, low), Lt(x, high))
    with np.errstate(all="ignore"):
        pieces = cells([expr], inside, [x])
    return len(pieces) == 1 and _holds([derivative(derivative(pieces[0].formulas[0], x), x)], inside)


def has_only_these_zeros(expr: Expr, x: Symbol, allowed: Boolean, first: int, zeros: Sequence[Expr]) -> bool:
    """The formula is smooth, and starts with the sign `first`. It is monotone next to each zero."""
    around = [_around(Rational(zero), _REACHES[-1]) for zero in zeros]
    ends = [S.NegativeInfinity, *(end for pair in around for end in pair), S.Infinity]
    with suppress(DeriveError):
        for k, (low, high) in enumerate(pairwise(ends)):
            side = first * (-1) ** (k // 2)
            inside = [Ge(x, low)] if low.is_finite else []
            inside += [Le(x, high)] if high.is_finite else []
            if not low < high or not _holds(
                [-side * derivative(expr, x) if k % 2 else side * expr], allowed, *inside
            ):
                return False
        return True
    return False


def is_minimax(
    loss: Expr, ranges: dict[Symbol, Boolean], best: Expr, value: mpf, peaks: Sequence[Expr]
) -> bool:
    """To nine digits, no loss at the `best` constant is above the value, and at each other one some loss is.

    `ranges` has the constant first, and then the variable of the worst case.
    """
    (c, choices), (x, allowed) = ranges.items()
    level, best = _rational(value), Rational(best) if best.is_Float else best
    slack = _TOLERANCE * (abs(level) or 1)
    places = [S.One * _FAR * (1 if peak > 0 else -1) if peak.is_infinite else peak for peak in peaks]
    places = [Rational(place) if place.is_Float else place for place in (*places, S.Zero, S(2))]
    with suppress(DeriveError):
        nearby = (
            [y for y in (p, p + slack**2, p - slack**2) if admits(allowed, x, y, Scope())] for p in places
        )
        losses = [at(loss, x, inside[0]) - level + slack for inside in nearby if inside]
        return _holds([level + slack - at(loss, c, best)], allowed) and _holds(
            list(dict.fromkeys(losses)), choices
        )
    return False


def _around(point: Rational, reach: Rational) -> tuple[Expr, Expr]:
    middle = Rational(f"{float(point):.9g}")
    return middle - reach * (abs(middle) or 1), middle + reach * (abs(middle) or 1)


def _rational(value: mpf) -> Rational:
    return Rational(as_float(value, 20))
