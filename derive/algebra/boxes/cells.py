"""The range of an inequality, cut exactly into open boxes and their faces, on which it has one formula."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from sympy import Expr, Integral, Pow, S, Symbol, Tuple, exp, log, sqrt
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.intervals import Interval as Line
from derive.algebra.pieces.intervals import Straddled
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import by_cases, smooth
from derive.algebra.signs.rules import ANY, NONNEGATIVE, Sign
from derive.algebra.signs.slopes import with_even_densities
from derive.algebra.signs.spans import Span, between
from derive.core.errors import DeriveError, Unsupported
from derive.core.functions import NOT_FINITE, Phi, ind
from derive.core.integral import outermost
from derive.core.limits import CELLS
from derive.core.scope import Scope
from derive.evaluation import to_digits
from derive.evaluation.cancellation import substituted
from derive.evaluation.enclosures.integrals import integrated
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Ranges
from derive.evaluation.enclosures.tails import conjugated


@dataclass(frozen=True)
class Cell:
    """The variables that are not `fixed` lie in the open `spans`, where each of the `tests` has its signs."""

    spans: tuple[Span, ...]
    formulas: Tuple
    condition: Expr
    fixed: tuple[tuple[Symbol, Expr], ...] = ()
    tests: tuple[tuple[Expr, Sign], ...] = ()

    @cached_property
    def scope(self) -> Scope:
        return Scope().assuming(*(condition for span in self.spans for condition in between(*span)))

    @cached_property
    def box(self) -> dict[Symbol, Interval]:
        return {x: bounds(low) | bounds(high) for x, low, high in self.spans}

    def outside(self, distance: Expr) -> Cell:
        """The part in which this is not negative."""
        return replace(self, tests=(*self.tests, (distance.xreplace(dict(self.fixed)), NONNEGATIVE)))

    def mirrors(self, other: Cell) -> bool:
        """Whether it becomes the other when one variable changes its sign."""
        turned = [(a, b) for a, b in zip(self.spans, other.spans, strict=False) if a != b]
        if len(self.spans) != len(other.spans) or len(turned) != 1 or self.tests or other.tests:
            return False
        (((x, low, high), image),) = turned
        if image != (x, -high, -low):
            return False
        pairs = zip(self.formulas.xreplace({x: -x}), other.formulas, strict=True)
        return all(_reflected(first) == _reflected(second) for first, second in pairs)

    def cut(self, x: Symbol, point: Expr) -> list[Cell]:
        """The two sides of the point, and the face between them."""
        (span,) = (span for span in self.spans if span.variable == x)
        halves = span._replace(high=point), span._replace(low=point)
        sides = [replace(self, spans=tuple(half if s is span else s for s in self.spans)) for half in halves]
        face = Cell(
            tuple(other for other in self.spans if other is not span),
            at(self.formulas, x, point),
            at(self.condition, x, point),
            (*self.fixed, (x, point)),
            tuple((at(test, x, point), signs) for test, signs in self.tests),
        )
        return [*sides, face]


def _reflected(expr: Expr) -> Expr:
    """One spelling for each of the pairs of terms that a change of sign exchanges."""

    def upwards(integral: Integral) -> Expr:
        integrand, (u, low, high) = outermost(integral)
        if low is S.NegativeInfinity and high.is_finite is not False:
            integrand, low, high = integrand.xreplace({u: -u}), -high, -low
        integrand = _reflected(integrand)
        side = -1 if integrand.could_extract_minus_sign() else 1
        return side * integral.func(tidy(side * integrand), (u, low, high))

    def odd(u: Expr) -> Expr:
        return 1 - Phi(-u) if u.could_extract_minus_sign() else Phi(u)

    turned = expr.xreplace({x: upwards(x) for x in expr.atoms(Integral)})
    return tidy(with_even_densities(turned).replace(Phi, odd))


class _Split(Exception):
    """args[0] are the cells to take in place of the one at hand."""


def cells(formulas: list[Expr], condition: Boolean, variables: list[Symbol]) -> list[Cell]:
    """Together they cover the points that keep the condition. Each lies on one side of 0 in each variable."""
    pending = [
        Cell(
            tuple(Span(x, S.NegativeInfinity, S.Infinity) for x in variables),
            Tuple(*formulas),
            ind(condition),
        )
    ]
    found: list[Cell] = []
    for count, cell in enumerate(pending):
        CELLS.check(count)
        try:
            found += _settled(cell)
        except _Split as split:
            pending += split.args[0]
    return found


def in_roots_of_logarithms(cell: Cell) -> Cell:
    """A tail beyond sqrt(2 log n) can be bounded once that root is the variable."""
    for span in cell.spans:
        x, y = span.variable, Symbol(f"sqrt(log({span.variable}))")
        if span.high.is_infinite and cell.formulas.has(sqrt(log(x))) and span.low >= 1 and not cell.tests:
            roots = {
                power: y ** (2 * power.exp) for power in cell.formulas.atoms(Pow) if power.base == log(x)
            }
            formulas = cell.formulas.xreplace(roots | {log(x): y**2, x: exp(y**2)})
            spans = (Span(y, sqrt(log(span.low)), span.high) if s is span else s for s in cell.spans)
            cell = replace(cell, spans=tuple(spans), formulas=formulas)
    return cell


def _settled(cell: Cell) -> Iterator[Cell]:
    def oracle(test: Expr, wanted: Sign) -> bool:
        possible = _signs(test, cell)
        if possible <= wanted or not possible & wanted:
            return possible <= wanted
        raise _Split([replace(cell, tests=(*cell.tests, (test, x))) for x in (wanted, possible - wanted)])

    if smooth(cell.condition, oracle) == 1:
        formulas = smooth(cell.formulas, oracle)
        for span in cell.spans:
            if span.holds(S.Zero):
                raise _Split(cell.cut(span.variable, S.Zero))
        if formulas.has(S.NaN, S.ComplexInfinity):
            raise Unsupported("the formula has no value at some point")
        yield replace(cell, formulas=formulas, condition=S.One)


def _signs(test: Expr, cell: Cell) -> Sign:
    if test.is_number:
        return frozenset({constant_sign(test)})
    spans = [span for span in cell.spans if test.has(span.variable)]
    if len(spans) == 1 and (side := _exact_sign(test, spans[0], cell)) is not None:
        return frozenset({side})
    low, high = Ranges(cell.box, integrated)(test).ends[:, 0]
    possible = frozenset(side for side in ANY if (low < 0, low <= 0 <= high, high > 0)[side + 1])
    return possible.intersection(*(signs for other, signs in cell.tests if other == test))


def _exact_sign(test: Expr, span: Span, cell: Cell) -> int | None:
    """Of a rational function, with perhaps one square root. The cell is cut wherever it may change."""
    x, guards = span.variable, [test]
    if test.is_Add and (found := conjugated(test, x)):
        guards = [found[0], found[1] ** 2, found[2]]
    if not all(guard.is_rational_function(x) for guard in guards):
        return None
    try:
        for guard in guards:
            by_cases(partial(_sign_along, span, guard), Scope())
    except Straddled as straddled:
        raise _Split(cell.cut(x, straddled.args[0])) from None
    except Unsupported:
        return None
    return constant_sign(at(test, x, span.inside))


def _sign_along(span: Span, expr: Expr, scope: Scope) -> int:
    return Line(*span, scope).sign(expr)


def constant_sign(number: Expr) -> int:
    """The error of a quadrature is estimated, so of an integral only an exact 0 is taken from its digits."""
    if number.has(*NOT_FINITE[:2]):
        raise Unsupported("the formula has no value at some point")
    values = bounds(number)
    if not values.holds_zero[0]:
        return 1 if values.low[0] > 0 else -1
    value = to_digits(number, 2, normal_form)
    if value and number.has(Integral):
        raise Unsupported("an integral is too close to its bound")
    return (value > 0) - (value < 0)


def bounds(number: Expr) -> Interval:
    return Interval.at(float(number)) if number.is_infinite else Ranges({}, integrated)(number)


def at(expr: Expr, x: Symbol, point: Expr) -> Expr:
    try:
        return substituted(expr, {x: point})
    except (TypeError, ValueError, DeriveError):
        raise Unsupported("the formula has no real value at some point") from None
