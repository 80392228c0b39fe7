"""Proofs, by interval arithmetic, that a search has missed nothing. False says only that none was found.

The digits of an integral rest on an estimate of its error, so no proof here uses them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import pairwise, product
from math import floor, log10
from operator import and_

import numpy as np
from mpmath import mpf
from sympy import Abs, And, Expr, Ge, Integral, Le, Max, Min, Ne, Rational, S, Symbol, ceiling
from sympy.logic.boolalg import Boolean

from derive.algebra.boxes.bisection import prove_by_boxes
from derive.algebra.boxes.cells import at, bounds, cells
from derive.algebra.boxes.forms import with_small_tails
from derive.algebra.pieces.domains import admits
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.slopes import differentiated
from derive.algebra.signs.spans import Span
from derive.core.errors import DeriveError, Unsupported
from derive.core.scope import Scope
from derive.evaluation.cancellation import substituted
from derive.evaluation.enclosures.integrals import integrated
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Ranges
from derive.evaluation.enclosures.ratios import divided
from derive.evaluation.infinity import limit
from derive.optima.candidates import Candidate, near
from derive.optima.formula import Formula, derivative
from derive.optima.roots import Root
from derive.optima.search import Extreme

Point = Mapping[Symbol, Expr]

_REACHES = (Rational(1, 20), Rational(1, 200), Rational(1, 100_000))
_FAR = 30  # stands in for a worst case at infinity
_PARTS = 64  # of the box around a minimum


def certified_digits(loss: Expr) -> int:
    """Of a minimax value."""
    return 4 if loss.has(Integral) else 9


def _holds(formulas: Sequence[Expr], *conditions: Boolean, strict: bool = True) -> bool:
    return prove_by_boxes(formulas, And(*conditions), strict).proved


def is_least(function: Formula, allowed: Boolean, found: Extreme) -> bool:
    """Of one variable."""
    expr, (x,), lows = function.expr, function.symbols, [found.best, *found.ties]
    with suppress(DeriveError):
        if (place := _exactly(found.best)) is not None:
            branch = found.best.branch.expr
            value = limit(branch, x, place) if place.is_infinite else at(branch, x, place)
            cuts = [Ne(x, place)] if place.is_finite else []
            if _holds([expr - value], allowed, *cuts, strict=False):
                return True
        if all(low.kind == "stationary point" for low in lows):
            return are_least(expr, allowed, [{x: Rational(near(low.place))} for low in lows])
    return False


def _exactly(low: Candidate) -> Expr | None:
    if not isinstance(low.place, Root):
        return low.place
    return (
        Rational(low.place.low) if low.kind == "kink" and low.place.low == low.place.high else low.place.exact
    )


def are_least(expr: Expr, allowed: Boolean, points: Sequence[Point]) -> bool:
    """A small box around each point holds one minimum, and outside those boxes the function is higher."""
    expr = divided(expr)
    with suppress(DeriveError), np.errstate(all="ignore"):
        for reach in _REACHES:
            dips = [_Dip(expr, allowed, point, reach) for point in points]
            if all(_has_one_minimum(dip, expr, allowed, x) for dip, x in zip(dips, points, strict=True)):
                outside = Min(*(dip.distance() for dip in dips), evaluate=False)
                return prove_by_boxes([expr - dips[0].level()], allowed, outside=outside).proved
    return False


def _has_one_minimum(dip: _Dip, expr: Expr, allowed: Boolean, point: Point) -> bool:
    """Where kinks along the axes pass through the point, it is an end of each part between them."""
    kinks = [x for x in point if x not in dip.inwards and any((x, point[x]) in c.fixed for c in dip.pieces)]
    if not kinks or dip.is_smooth():
        return dip.has_one_minimum()
    parts = product(*((Ge(x, point[x]), Le(x, point[x])) for x in kinks))
    return all(_Dip(expr, And(allowed, *sides), point, dip.reach).has_one_minimum() for sides in parts)


class _Dip:
    """A box about a point. `inwards` gives the way into the range, for each variable that is at an end."""

    def __init__(self, expr: Expr, allowed: Boolean, point: Point, reach: Rational) -> None:
        self.reach = reach
        slanting = [edge for edge in And.make_args(allowed) if len(edge.free_symbols) > 1]
        upright = Scope().assuming(*(edge for edge in And.make_args(allowed) if edge not in slanting))
        ranges = {x: Span.around(x, upright) for x in point}
        self.inwards = {
            x: 1 if point[x] == ranges[x].low else -1 for x in point if point[x] in ranges[x].ends
        }
        self.centre = {x: point[x] if x in self.inwards else _short(point[x]) for x in point}
        self.radii = {x: reach * (abs(_short(point[x])) or 1) for x in point}
        sides = {x: (centre - self.radii[x], centre + self.radii[x]) for x, centre in self.centre.items()}
        self.sides = {x: (max(a, ranges[x].low), min(b, ranges[x].high)) for x, (a, b) in sides.items()}
        inside = [And(Ge(x, low), Le(x, high)) for x, (low, high) in self.sides.items()]
        for edge in slanting:
            if not edge.is_Relational or abs((edge.lhs - edge.rhs).xreplace(self.centre)) < _REACHES[-1]:
                raise Unsupported("the point lies on a slanting edge")
        self.pieces = cells([expr], And(allowed, *inside), list(point)) if expr.has(*KINKS) else []
        whole = [cell.formulas[0] for cell in self.pieces if len(cell.spans) == len(point)]
        self.branch = whole[0] if whole else expr
        for condition in And.make_args(allowed):
            if not condition.free_symbols <= self.inwards.keys() and not condition.xreplace(self.centre):
                raise Unsupported("the centre of the box is not admissible")

    def is_smooth(self) -> bool:
        return all(tidy(x.formulas[0] - self.branch.xreplace(dict(x.fixed))) == 0 for x in self.pieces)

    def has_one_minimum(self) -> bool:
        """It is smooth, rises away from each end that it lies at, and is convex in the other variables."""
        if not self.is_smooth():
            return False
        ranges, free = Ranges(self._grid(), integrated), [x for x in self.centre if x not in self.inwards]

        branch = with_small_tails(self.branch, {x: Interval.at(float(c)) for x, c in self.centre.items()})

        def bounded(*variables: Symbol) -> Interval:
            """Either form of the derivative, with its terms collected or not, may be the tighter."""
            ways = (reduce(way, sorted(variables, key=str), branch) for way in (derivative, differentiated))
            return reduce(and_, map(ranges, ways))

        if not all((bounded(x) * Interval.at(side)).low.min() > 0 for x, side in self.inwards.items()):
            return False
        rows = [[bounded(x, y) for y in free] for x in free]
        while rows:  # the pivots of a positive definite matrix are positive
            (pivot, *first), *others = rows
            if not (pivot.is_bounded & (pivot.low > 0)).all():
                return False
            rows = [[b - lead * a / pivot for a, b in zip(first, row, strict=True)] for lead, *row in others]
        return bool(ranges(self.branch).is_bounded.all())

    def _grid(self) -> dict[Symbol, Interval]:
        count = int(_PARTS ** (1 / len(self.sides)))
        places, box = np.indices([count] * len(self.sides)).reshape(len(self.sides), -1), {}
        for (x, (low, high)), place in zip(self.sides.items(), places, strict=True):
            edges = np.linspace(bounds(low).low[0], bounds(high).high[0], count + 1)
            box[x] = Interval.between(edges[place], edges[place + 1])
        return box

    def distance(self) -> Expr:
        """It is negative inside the box."""
        gaps = (Abs(x - centre, evaluate=False) - self.radii[x] for x, centre in self.centre.items())
        return Max(*gaps, evaluate=False)

    def level(self) -> Expr:
        """A number that the function is not above at the centre."""
        high = bounds(substituted(self.branch, self.centre)).high[0]
        if high == np.inf:
            raise Unsupported("the least value cannot be bounded")
        unit = S(10) ** floor(log10(self.reach**2 * (abs(high) or 1) / 1e4))  # it keeps fractions short
        return ceiling(Rational(high) / unit) * unit


def has_only_these_zeros(expr: Expr, x: Symbol, allowed: Boolean, first: int, zeros: Sequence[Expr]) -> bool:
    """The formula is smooth, and starts with the sign `first`. It is monotone next to each zero."""
    reach = _REACHES[1 if expr.has(Integral) else 2]
    around = [_short(zero) + side * reach * (abs(_short(zero)) or 1) for zero in zeros for side in (-1, 1)]
    with suppress(DeriveError):
        for k, (low, high) in enumerate(pairwise([S.NegativeInfinity, *around, S.Infinity])):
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
    """To its certified digits, no loss at the `best` constant is above the value, and at any other one is.

    `ranges` has the constant first, and then the variable of the worst case.
    """
    (c, choices), (x, allowed) = ranges.items()
    level = _short(value, certified_digits(loss) + 3)
    best = _short(best, certified_digits(loss) + 4) if best.is_Float else best
    slack = Rational(abs(level) or 1, 10 ** certified_digits(loss))
    places = [S.One * _FAR * (1 if peak > 0 else -1) if peak.is_infinite else peak for peak in peaks]
    places = [_short(place) if place.is_Float else place for place in (*places, S.Zero, S(2))]
    with suppress(DeriveError):
        nearby = (
            [y for y in (p, p + slack**2, p - slack**2) if admits(allowed, x, y, Scope())] for p in places
        )
        losses = [at(loss, x, inside[0]) - level + slack for inside in nearby if inside]
        return _holds([level + slack - at(loss, c, best)], allowed) and _holds(
            list(dict.fromkeys(losses)), choices
        )
    return False


def _short(number: Expr | mpf, digits: int = 9) -> Rational:
    return Rational(f"{float(number):.{digits}g}")
