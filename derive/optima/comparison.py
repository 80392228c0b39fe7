"""Curves side by side: where each is lowest, and the extremes of each."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from sympy import Expr, Symbol

from derive.algebra.signs.rules import sign_of
from derive.algebra.signs.spans import Span, domain
from derive.core.scope import Scope
from derive.optima.candidates import GREATEST, GUARD_DIGITS, LEAST, located
from derive.optima.formula import formula
from derive.optima.limits import fraction
from derive.optima.problem import Scaled
from derive.optima.result import as_number, rounded
from derive.optima.search import Search

_SPARE_DIGITS = 20


@dataclass(frozen=True)
class Bound:
    """A least or greatest value, its place, and whether it is reached there or only approached."""

    value: Expr
    argument: Expr
    attained: bool
    searched: tuple[float, float]

    def showing(self, value: Expr, digits: int) -> Bound:
        argument = as_number(self.argument, digits) if self.argument.is_Float else self.argument
        return replace(self, value=rounded(value, digits), argument=argument)


@dataclass(frozen=True)
class Region:
    """Between these ends, the estimators named have the least MSE."""

    low: Expr
    high: Expr
    best: tuple[str, ...]


def regions(
    gaps: Mapping[tuple[str, str], Expr], labels: list[str], points: list[Expr], spans: list[Span]
) -> list[Region]:
    """`gaps` are the differences between the risks, and `points` their zeros."""
    found: list[Region] = []
    for span in spans:
        inner = sorted(filter(span.holds, points), key=lambda point: (float(point), point.is_Float))
        distinct = inner[:1] + [b for a, b in pairwise(inner) if float(b) - float(a) > 1e-14 * abs(float(b))]
        for start, stop in pairwise([span.low, *distinct, span.high]):
            x, best = Fraction(float(Span(span.variable, start, stop).inside)), labels[:1]
            for rival in labels[1:]:
                side = formula(gaps[best[0], rival], (span.variable,)).sign(x, ()) or 0
                if side >= 0:
                    best = [rival] if side else [*best, rival]
            if found and (found[-1].best, found[-1].high) == (tuple(best), start):
                start = found.pop().low
            found.append(Region(start, stop, tuple(best)))
    return found


def largest_size(expr: Expr, x: Symbol, scope: Scope, digits: int) -> Bound:
    scaled = Scaled.of(expr, {x}, scope, any_sign=True)
    extremes = (bound(scaled.core, x, {}, sense, scope, digits) for sense in (GREATEST, LEAST))
    largest = max(extremes, key=lambda each: abs(each.value))
    size = abs(largest.value)
    return largest.showing(size if size.is_infinite else _absolute(scaled.scale, scope) * size, digits)


def _absolute(scale: Expr, scope: Scope) -> Expr:
    signs = sign_of(scale, scope)
    return scale if -1 not in signs else -scale if 1 not in signs else abs(scale)


def bound(
    expr: Expr, x: Symbol, point: Mapping[Symbol, Expr], sense: int, scope: Scope, digits: int
) -> Bound:
    parameters = tuple(sorted(expr.free_symbols - {x}, key=str))
    given = tuple(fraction(point[symbol], digits + _SPARE_DIGITS) for symbol in parameters)
    found = _search(expr, x, Scope().assuming(domain(x, scope)[0]), parameters).extreme(sense, given, digits)
    value = as_number(found.best.value(digits + GUARD_DIGITS), digits + GUARD_DIGITS)
    return Bound(value, located(found.best.place, digits + GUARD_DIGITS), found.best.attained, found.searched)


@lru_cache(maxsize=64)
def _search(expr: Expr, x: Symbol, scope: Scope, parameters: tuple[Symbol, ...]) -> Search:
    return Search(expr, x, scope, parameters)
