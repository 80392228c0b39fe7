"""Bounds on an integral: the midpoint rule with its remainder, and a power that outlasts each tail."""

from fractions import Fraction
from functools import lru_cache

import numpy as np
from sympy import Add, Dummy, Expr, Integral, Symbol

from derive.core.errors import Unsupported
from derive.core.integral import outermost
from derive.core.noncentral import Distribution
from derive.evaluation.enclosures.intervals import NOT_NEGATIVE, UNIT, Floats, Interval
from derive.evaluation.enclosures.ranges import Box, Ranges, raised
from derive.evaluation.enclosures.special import HALF
from derive.evaluation.enclosures.tails import Tails
from derive.evaluation.kinks import corners

_REACH = 9.0  # the engines centre their integrals, so that the mass lies within this
_FOR_A_CONSTANT, _FOR_A_POINT, _FOR_A_BOX, _FOR_AN_END = 8192, 512, 128, 32  # panels
_REMAINDER = Interval.of(Fraction(1, 24))


def integrated(integral: Integral, box: Box) -> Interval:
    own = {x: box[x] for x in integral.free_symbols}
    return _over(integral, own) if own else _constant(integral)


@lru_cache(maxsize=256)
def _constant(integral: Integral) -> Interval:
    return _over(integral, {}, _FOR_A_CONSTANT)


def _over(integral: Integral, own: dict[Symbol, Interval], panels: int = _FOR_A_POINT) -> Interval:
    integrand, (u, *ends) = outermost(integral)
    if len(ends) != 2 or integrand.has(Integral, Distribution) or corners(integrand, u):
        raise Unsupported("only a single integral of a smooth, quick formula can be bounded")
    low, high = (Interval.at(float(end)) if end.is_infinite else Ranges(own)(end) for end in ends)
    sides = np.array(np.broadcast_arrays(*low.ends, *high.ends, *(x.low for x in own.values())))[:4]
    whole = _Integrand(integrand, u, ends, {x: _spread(part, sides.shape[1]) for x, part in own.items()})
    far = max(_REACH, *(abs(float(end)) + 1 for end in ends if end.is_number and end.is_finite), 0)
    a, b, c, d = np.clip(sides, -far, far)
    is_point = all((x.low == x.high).all() for x in own.values())
    value = whole.between(b, c, panels if is_point else _FOR_A_BOX)
    for start, stop in ((a, b), (c, d)):
        value += whole.partly(start, stop, 1 if is_point else _FOR_AN_END)
    for side, reaches in ((-1, sides[0] < -far), (1, sides[3] > far)):
        if reaches.any():
            value += Interval(np.where(reaches, whole.beyond(side, far).ends, 0))
    return value.only_where(sides[1] <= sides[2])


class _Integrand:
    def __init__(self, expr: Expr, u: Symbol, ends: list[Expr], box: dict[Symbol, Interval]) -> None:
        self.expr, self.u, self.ends, self.box = expr, u, tuple(ends), box

    def between(self, start: Floats, stop: Floats, count: int) -> Interval:
        left, right, box = self._panels(start, stop, count)
        width, whole = right - left, Ranges(box | {self.u: left | right})
        middle = Ranges(box | {self.u: (left + right) * HALF})(self.expr)
        mean = middle + whole(_curvature(self.expr, self.u)) * width**2 * _REMAINDER
        return ((mean & whole(self.expr)) * width).total(count)

    def partly(self, start: Floats, stop: Floats, count: int) -> Interval:
        """Over any part of a stretch in which an end lies."""
        left, right, box = self._panels(start, stop, count)
        values = _within(self.expr, self.u, self.ends, box | {self.u: left | right})(self.expr)
        return (values * UNIT * (right - left)).total(count)

    def beyond(self, side: int, far: float) -> Interval:
        t = Dummy()
        expr, ends = self.expr.xreplace({self.u: side * t}), tuple(side * end for end in self.ends[::side])
        order, factor, _ = Tails(t, _within(expr, t, ends, self.box | {t: Interval.between(far, np.inf)}))(
            expr
        )
        if order >= -1:
            return Interval.at(np.nan)
        return factor * UNIT * raised(Interval.at(far), order + 1) / Interval.of(-order - 1)

    def _panels(self, start: Floats, stop: Floats, count: int) -> tuple[Interval, Interval, dict]:
        edges = np.linspace(start, np.maximum(start, stop), count + 1, axis=1)
        box = {x: Interval(np.repeat(part.ends, count, axis=1)) for x, part in self.box.items()}
        return Interval.at(edges[:, :-1]), Interval.at(edges[:, 1:]), box


def _spread(part: Interval, count: int) -> Interval:
    return Interval(np.broadcast_to(part.ends, (2, count)))


def _within(expr: Expr, u: Symbol, ends: tuple[Expr, ...], box: Box) -> Ranges:
    """A sum such as u + Delta is bounded, if the range starts at lam - Delta, however wide the box is."""
    plain, known = Ranges(box), dict(box)
    for total, offset, side in _distances_from_ends(expr, u, ends):
        known[total] = known.get(total, plain(total)) & (
            plain(offset) + (NOT_NEGATIVE if side > 0 else -NOT_NEGATIVE)
        )
    return Ranges(known)


@lru_cache(maxsize=256)
def _distances_from_ends(expr: Expr, u: Symbol, ends: tuple[Expr, ...]) -> list[tuple[Expr, Expr, int]]:
    """Each sum that is linear in u, its value at an end, and on which side of that it stays."""
    lines = ((total, slope) for total in expr.atoms(Add) if (slope := total.diff(u)).is_Rational and slope)
    return [
        (total, total.xreplace({u: end}), side if slope > 0 else -side)
        for total, slope in lines
        for end, side in zip(ends, (1, -1), strict=True)
        if not end.is_infinite
    ]


@lru_cache(maxsize=256)
def _curvature(expr: Expr, u: Symbol) -> Expr:
    return expr.diff(u).diff(u)
