"""Where a relation in one variable holds: the sample size, level or effect that gives a power, for one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from sympy import Expr, Integral, Rational, Symbol, ceiling, ordered

from derive.algebra.pieces.cutting import singular_parts
from derive.algebra.pieces.domains import admits, spans
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import KINKS, smooth
from derive.algebra.signs.rules import SIGNS_OF_RELATION, Sign
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import DeriveError, EvaluationError
from derive.core.functions import Phi
from derive.core.noncentral import Distribution
from derive.core.scope import Scope
from derive.evaluation.kinks import branches, corners
from derive.optima.formula import Formula, formula
from derive.optima.problem import listing
from derive.optima.result import as_number, range_text, record, shown
from derive.optima.smooth_zeros import Crossings, zeros_of
from derive.setting.roles import unknowns


@dataclass(frozen=True, repr=False)
class Solution:
    """`points` are where the sides meet. `argument` is the least that is not negative, or else the greatest.

    For a whole variable `argument` is the least number that will do. `value` is the left side there.
    `ranges` are the intervals on which an inequality holds. `searched` is None if the answer is exact.
    """

    variable: Symbol
    argument: Expr
    value: Expr
    digits: int
    points: tuple[Expr, ...] = ()
    ranges: tuple[tuple[Expr, Expr], ...] = ()
    searched: tuple[float, float] | None = None
    rounded_up: Expr | None = None

    def text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        x, digits = self.variable, self.digits
        if not self.points:
            yield f"least whole {x}: {self.argument}"
        yield from (f"{x} = {shown(point, digits)}" for point in self.points)
        yield f"left side there: {shown(self.value, digits)}"
        for low, high in self.ranges:
            yield f"It holds for {x} from {shown(low, digits)} to {shown(high, digits)}."
        if self.rounded_up is not None:
            yield f"If {x} is a size, round it up to {self.rounded_up}."
        if self.searched and self.points:
            yield f"Searched numerically: {range_text(x, self.searched)}."
        elif self.searched:
            yield f"Tried one by one: {range_text(x, self.searched)}. Smaller ones were only sampled."

    def as_dict(self) -> dict[str, Any]:
        return {
            "variable": str(self.variable),
            "argument": record(self.argument, self.digits),
            "value": record(self.value, self.digits),
            "points": [record(point, self.digits) for point in self.points],
            "ranges": [[record(end, self.digits) for end in ends] for ends in self.ranges],
            "searched": self.searched and list(self.searched),
        }

    def __repr__(self) -> str:
        return self.text()


def real_solution(left: Expr, relation: str, right: Expr, x: Symbol, scope: Scope, digits: int) -> Solution:
    if any(part.has(x) for part in (left - right).atoms(Distribution, Integral, Phi)):
        require_values(left - right, x)
    found = zeros_of(left - right, x, scope, digits + 5)
    if found.everywhere:
        raise EvaluationError(f"the two sides are equal for every {x}")
    if (left - right).free_symbols != {x} and relation == "==" and len(found) == 1:
        return Solution(x, found[0], right.xreplace({x: found[0]}), digits, tuple(found))
    require_values(left - right, x)
    gap = formula(left - right, (x,))
    breaks = _breaks(gap, scope, digits + 5)
    if breaks:
        _require_isolated(gap, breaks, scope)
    points = _meetings(gap, found, breaks, scope, digits + 5)
    if not points:
        where = f" for {range_text(x, found.searched)}" if found.searched else ""
        raise EvaluationError(f"the two sides are never equal{where}")
    argument = min(points, key=lambda point: (bool(point < 0), abs(float(point))))
    value = as_number(formula(right, (x,)).value(_exact(argument), (), digits), digits)
    cuts = _distinct([*breaks, *found], digits + 3)
    ranges = () if relation == "==" else _ranges(gap, SIGNS_OF_RELATION[relation], cuts, scope)
    may_be_size = len(points) == 1 and argument > 1 and not argument.is_Integer and not unknowns([x], scope)
    grows = relation == "==" or any(low < ceiling(argument) < high for low, high in ranges)
    return Solution(
        x,
        _rounded(argument, digits),
        value,
        digits,
        tuple(_rounded(point, digits) for point in points),
        tuple((_rounded(low, digits), _rounded(high, digits)) for low, high in ranges),
        found.searched,
        ceiling(argument) if may_be_size and grows else None,
    )


def require_values(gap: Expr, x: Symbol) -> None:
    if others := gap.free_symbols - {x}:
        raise EvaluationError(f"this takes a numerical search, which needs a value for {listing(others)}")


def _exact(point: Expr) -> Expr:
    return Rational(point) if point.is_Float else point


def _rounded(point: Expr, digits: int) -> Expr:
    return as_number(point, digits) if point.is_Float else point


def _distinct(places: Iterable[Expr], digits: int) -> list[Expr]:
    """Ascending. Of two that agree to these digits, the first is kept."""
    return sorted({as_number(place, digits): place for place in reversed(list(places))}.values())


def _breaks(gap: Formula, scope: Scope, digits: int) -> list[Expr]:
    """The kinks, jumps and poles, at which the sides may meet or change places without crossing."""
    (x,) = gap.symbols
    divisors = (branches(part, x) for part in singular_parts(gap.expr, x) if not part.has(Integral))
    curves = ordered(corners(gap.expr, x).union(*divisors))
    places = (place for curve in curves if curve.has(x) for place in zeros_of(curve, x, scope, digits))
    return _distinct(places, digits - 2)


def _parts(x: Symbol, cuts: list[Expr], scope: Scope) -> Iterator[tuple[Expr, Expr]]:
    for span in spans(x, scope):
        yield from pairwise([span.low, *filter(span.holds, cuts), span.high])


def _require_isolated(gap: Formula, breaks: list[Expr], scope: Scope) -> None:
    (x,) = gap.symbols
    for low, high in _parts(x, breaks, scope):
        inside = Span(x, _exact(low), _exact(high)).inside
        branch = smooth(gap.expr, lambda value, wanted: _sign_at(value, x, inside) in wanted)  # noqa: B023
        if tidy(branch) == 0:
            stretch = f"from {shown(low, 6)} to {shown(high, 6)}"
            raise EvaluationError(f"the two sides are equal for every {x} {stretch}")


def _sign_at(value: Expr, x: Symbol, place: Expr) -> int | None:
    return formula(value, (x,)).sign(place, ()) if value.free_symbols <= {x} else None


def _meetings(gap: Formula, found: Crossings, breaks: list[Expr], scope: Scope, digits: int) -> list[Expr]:
    """The crossings, and each end, kink or turn at which the sides only touch."""
    (x,) = gap.symbols
    places = [*breaks, *(end for span in spans(x, scope) for end in span.ends if end.is_finite)]
    if not gap.expr.has(Distribution, Integral, *KINKS):
        with suppress(DeriveError):
            places += zeros_of(gap.slope.expr, x, scope, digits)
    allowed = domain(x, scope)[0]
    exact = (place for place in places if not place.is_Float and gap.vanishes(place, ()))
    touches = [place for place in exact if admits(allowed, x, place, Scope())]
    return _distinct([*touches, *(point for point in found if _is_a_meeting(gap, point))], digits - 2)


def _is_a_meeting(gap: Formula, point: Expr) -> bool:
    """The sides also change places at a jump or a pole, where their gap does not shrink towards the point."""
    if point.is_Rational:
        return gap.vanishes(point, ())
    place, steps = Rational(as_number(point, 20)), (5, 3) if point.is_Float else (16, 14)
    near, far = (abs(gap.value(place * (1 + Rational(1, 10**k)), (), 3)) for k in steps)
    return near < far / 2


def _ranges(gap: Formula, wanted: Sign, cuts: list[Expr], scope: Scope) -> list[tuple[Expr, Expr]]:
    """Neighbours are joined if the relation also holds between them."""
    (x,), ranges = gap.symbols, list[tuple[Expr, Expr]]()
    for low, high in _parts(x, cuts, scope):
        inside = Span(x, _exact(low), _exact(high)).inside
        beside = (inside + (_exact(end) - inside) * Rational(99, 100) for end in (low, high) if end in cuts)
        if gap.sign(next(beside, inside), ()) not in wanted:
            continue
        if ranges and ranges[-1][1] == low and low in cuts and gap.sign(_exact(low), ()) in wanted:
            low = ranges.pop()[0]
        ranges.append((low, high))
    return ranges
