"""Bounds on an integral: Taylor's series with its remainder on each panel, and a power in each tail."""

from fractions import Fraction
from functools import lru_cache

import numpy as np
from sympy import Add, Dummy, Expr, Integral, Mul, Symbol

from derive.core.errors import Unsupported
from derive.core.integral import outermost
from derive.core.noncentral import Distribution
from derive.evaluation.arrays.rewriting import is_central, written_out
from derive.evaluation.enclosures.intervals import NOT_NEGATIVE, UNIT, ZERO, Floats, Interval
from derive.evaluation.enclosures.ranges import Box, Ranges, raised
from derive.evaluation.enclosures.ratios import with_ratios
from derive.evaluation.enclosures.special import HALF, TWO
from derive.evaluation.enclosures.tails import Tails, towards_infinity
from derive.evaluation.enclosures.taylor import Taylor
from derive.evaluation.kinks import corners

_REACH = 9.0  # the engines centre their integrals, so that the mass lies within this
# Panels, and the order of the remainder. Over a box its width counts for more than the rule's error.
_FOR_A_CONSTANT, _FOR_A_POINT, _FOR_A_SMALL_BOX, _FOR_A_BOX = (1024, 8), (64, 6), (64, 4), (48, 2)
_SMALL = 0.06
_FARTHER, _NEGLIGIBLE = (36.0, 1e3), 1e-7  # for a tail that is heavier than a normal one
_PANELS_AT_AN_END = 16
_AT_NO_COST = 1024  # so many panels in all take little longer than one
_SHARE = Dummy()


def integrated(integral: Integral, box: Box) -> Interval:
    own = {x: box[x] for x in integral.free_symbols}
    if not own:
        return _constant(integral)
    width = max(np.max((x.high - x.low) / (np.abs(x.low) + 1)) for x in own.values())
    panels, order = _FOR_A_POINT if width <= 1e-14 else _FOR_A_SMALL_BOX if width < _SMALL else _FOR_A_BOX
    count = max(len(x.low) for x in own.values())
    return _over(integral, own, max(panels, _AT_NO_COST // max(count, 4)), order)


@lru_cache(maxsize=256)
def _constant(integral: Integral) -> Interval:
    return _over(integral, {}, *_FOR_A_CONSTANT)


@lru_cache(maxsize=256)
def _parts(integral: Integral) -> tuple[Expr, Symbol, tuple[Expr, ...]]:
    integrand, (u, *ends) = outermost(integral)
    for _ in range(2):  # an inverse moment becomes a tail first
        integrand = integrand.replace(is_central, written_out)
    if len(ends) != 2 or integrand.has(Integral, Distribution) or corners(integrand, u):
        raise Unsupported("only a single integral of a smooth, quick formula can be bounded")
    return integrand, u, tuple(ends)


def _over(integral: Integral, own: dict[Symbol, Interval], panels: int, order: int) -> Interval:
    integrand, u, ends = _parts(integral)
    low, high = (Interval.at(float(end)) if end.is_infinite else Ranges(own)(end) for end in ends)
    sides = np.array(np.broadcast_arrays(*low.ends, *high.ends, *(x.low for x in own.values())))[:4]
    whole = _Integrand(integrand, u, ends, {x: _spread(part, sides.shape[1]) for x, part in own.items()})
    far = max(_REACH, *(abs(float(end)) + 1 for end in ends if end.is_number and end.is_finite), 0)
    first = far
    tails = whole.tails(sides, far)
    for farther in _FARTHER:
        if farther > far and not (np.abs(tails.ends) < _NEGLIGIBLE).all():
            other = whole.tails(sides, farther)
            if (np.ptp(other.ends, axis=0) < np.ptp(tails.ends, axis=0)).all():
                far, tails = farther, other
    a, b, c, d = np.clip(sides, -far, far)
    value = tails + whole.between(np.clip(b, -first, first), np.clip(c, -first, first), panels, order)
    if far > first:
        for low_end, high_end in ((-far, -first), (first, far)):
            start, stop = np.clip(b, low_end, high_end), np.clip(c, low_end, high_end)
            if (start < stop).any():
                value += whole.between(start, stop, panels // 2, order, is_far=True)
    for start, stop in ((a, b), (c, d)):
        if (start < stop).any():
            value += whole.partly(start, stop, _PANELS_AT_AN_END if order <= _FOR_A_SMALL_BOX[1] else 1)
    return value.only_where(sides[1] <= sides[2])


class _Integrand:
    def __init__(self, expr: Expr, u: Symbol, ends: tuple[Expr, ...], box: dict[Symbol, Interval]) -> None:
        self.expr, self.u, self.ends, self.box = expr, u, ends, box

    def between(self, start: Floats, stop: Floats, count: int, order: int, is_far: bool = False) -> Interval:
        """About the middle of a panel the odd powers cancel, and an even one has one sign."""
        left, right, box = self._panels(start, stop, count, is_far)
        half = (right - left) * HALF
        middle = Taylor(self.u, Ranges(with_ratios(self.expr, self.u, box | {self.u: (left + right) * HALF})))
        whole = Taylor(self.u, Ranges(with_ratios(self.expr, self.u, box | {self.u: left | right})))
        mean = ZERO
        for k in range(0, order + 1, 2):
            if (coefficient := (middle if k < order else whole)(self.expr, k)) is not None:
                mean += coefficient * half**k * Interval.of(Fraction(1, k + 1))
        return ((mean & whole.ranges(self.expr)) * half * TWO).total(count)

    def partly(self, start: Floats, stop: Floats, count: int) -> Interval:
        """Over any part of a stretch in which an end lies."""
        left, right, box = self._panels(start, stop, count)
        values = _within(self.expr, self.u, self.ends, box | {self.u: left | right})(self.expr)
        return (values * UNIT * (right - left)).total(count)

    def tails(self, sides: Floats, far: float) -> Interval:
        """Whatever of the range lies beyond this distance from 0."""
        value = ZERO
        for side, reaches in ((-1, sides[0] < -far), (1, sides[3] > far)):
            if reaches.any():
                value += Interval(np.where(reaches, self._beyond(side, far).ends, 0))
        return value

    def _beyond(self, side: int, far: float) -> Interval:
        expr, t, ends = towards_infinity(self.expr, self.u, self.ends, side)
        ranges = _within(expr, t, ends, self.box | {t: Interval.between(far, np.inf)})
        order, factor, _ = Tails(t, ranges)(expr)
        if order >= -1:
            return Interval.at(np.nan)
        return factor * UNIT * raised(Interval.at(far), order + 1) / Interval.of(-order - 1)

    def _panels(
        self, start: Floats, stop: Floats, count: int, is_far: bool = False
    ) -> tuple[Interval, Interval, dict]:
        """Far out they grow in proportion."""
        stop = np.maximum(start, stop)
        edges = (np.geomspace if is_far else np.linspace)(start, stop, count + 1, axis=1)
        edges = np.maximum.accumulate(edges.clip(start[:, None], stop[:, None]), axis=1)
        edges[:, 0], edges[:, -1] = start, stop
        box = {x: Interval(np.repeat(part.ends, count, axis=1)) for x, part in self.box.items()}
        return Interval.at(edges[:, :-1]), Interval.at(edges[:, 1:]), box


def _spread(part: Interval, count: int) -> Interval:
    return Interval(np.broadcast_to(part.ends, (2, count)))


def _within(expr: Expr, u: Symbol, ends: tuple[Expr, ...], box: Box) -> Ranges:
    """If the range starts at lam - Delta, u + Delta is past lam and lam/(u + Delta) is at most 1."""
    plain, known = Ranges({**box, _SHARE: UNIT}), dict(with_ratios(expr, u, box))
    for line, offset, side, ratios in _distances_from_ends(expr, u, ends):
        start = plain(offset)
        if line != u:
            known[line] = known.get(line, plain(line)) & start + (NOT_NEGATIVE if side > 0 else -NOT_NEGATIVE)
        for ratio, as_share in ratios:
            is_outwards = start.low >= 0 if side > 0 else start.high <= 0
            known[ratio] = known.get(ratio, plain(ratio)) & plain(as_share).only_where(is_outwards)
    return Ranges(known)


@lru_cache(maxsize=256)
def _distances_from_ends(
    expr: Expr, u: Symbol, ends: tuple[Expr, ...]
) -> list[tuple[Expr, Expr, int, list[tuple[Expr, Expr]]]]:
    """Each line in u, its value at an end, on which side of that it stays, and the products it divides."""
    found = []
    for line in (u, *expr.atoms(Add)):
        if not ((slope := line.diff(u)).is_Rational and slope):
            continue
        divided = [x for x in expr.atoms(Mul) if any(f.is_Pow and f.base == line for f in x.args)]
        for end, side in zip(ends, (1, -1), strict=True):
            if not end.is_infinite:
                offset = line.xreplace({u: end})
                ratios = [(x, _as_share(x, line, offset)) for x in divided if offset.free_symbols]
                found.append((line, offset, side if slope > 0 else -side, ratios))
    return found


def _as_share(product: Expr, line: Expr, offset: Expr) -> Expr:
    def factor(part: Expr) -> Expr:
        is_divisor = part.is_Pow and part.base == line and part.exp.is_Integer and part.exp < 0
        return (_SHARE / offset) ** -part.exp if is_divisor else part

    return Mul(*map(factor, product.args))
