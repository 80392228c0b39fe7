"""A range cut at its kinks, with the turns of the smooth formula on each stretch."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cmp_to_key
from itertools import pairwise
from math import isclose
from typing import TYPE_CHECKING

import numpy as np
from sympy import Expr, Rational, S

from derive.algebra.pieces.domains import admits
from derive.algebra.polynomials.factoring import factors
from derive.algebra.signs.cases import smooth
from derive.algebra.signs.spans import Span
from derive.core.errors import EvaluationError
from derive.core.scope import Scope
from derive.optima.candidates import (
    GUARD_DIGITS,
    LEAST,
    USUAL_DIGITS,
    Candidate,
    Kind,
    Place,
    located,
    near,
)
from derive.optima.formula import Floats, Formula, Given
from derive.optima.grid import grid
from derive.optima.limits import agree, fraction
from derive.optima.roots import Root
from derive.optima.screening import edges_of, waves, with_places
from derive.optima.zeros import Signs, roots_within, signs, signs_across

if TYPE_CHECKING:
    from derive.optima.search import Search

_HAIR = Fraction(1, 2**50)
_CLOSE, _SLACK = 1e-11, 1e-6
_FINEST = 100  # kinks that agree to so many digits are one


@dataclass(frozen=True)
class Stretch:
    """An interval on which one smooth formula holds, with its ends as seen from inside."""

    low: Candidate
    high: Candidate
    slope: Signs
    inside: Fraction
    edges: Floats

    def candidates(self, sense: int) -> Iterator[Candidate]:
        yield from (end for end, _ in self._ends(sense))
        for root in self.slope.roots:
            if root.rising == (sense == LEAST):
                yield replace(self.low, kind="stationary point", place=root, side=0)
        if not self.slope.first:
            yield replace(self.low, kind="level stretch", place=Rational(self.inside), side=0)

    def holds_its_turns(self, sense: int, digits: int) -> bool:
        """Whether each end that the function improves towards is as good as the last point before it."""
        for end, last in self._ends(sense):
            if last is None:
                continue
            if end.rough is not None:
                (before,) = end.branch.floats([float(last)], end.given)
                if sense * (end.rough - before) > _SLACK * max(abs(end.rough), 1):
                    return False
                continue
            limit = end.value(max(digits + GUARD_DIGITS, USUAL_DIGITS))
            before = end.branch.value(Fraction(last), end.given, USUAL_DIGITS)
            if (limit > before) == (sense == LEAST) and not agree(limit, before, USUAL_DIGITS - 2):
                return False
        return True

    def _ends(self, sense: int) -> Iterator[tuple[Candidate, float | Fraction | None]]:
        """Those that may be the best. Where a wave goes on for ever, the last slope says nothing."""
        falls = self.slope.first == sense, self.slope.last == -sense
        for end, last, is_falling in zip((self.low, self.high), self.slope.searched, falls, strict=True):
            if waves(end.branch.expr, end.branch.symbols[0]) and S(near(end.place)).is_infinite:
                # If it has no limit, intervals must show that it does no better.
                with suppress(EvaluationError):
                    end.value(USUAL_DIGITS)
                    yield end, None
            elif is_falling:
                yield end, last


class Survey:
    """The kinks and closed ends, and the stretches between them."""

    def __init__(self, search: Search, given: Given, reach: int, places: tuple[float, ...]) -> None:
        self.search, self.given, self.reach, self.places = search, given, reach, places
        self.points: list[Candidate] = []
        self.stretches: list[Stretch] = []
        for span in search.spans:
            cuts = [span.low, *self._kinks(span), span.high]
            self.stretches += [self._between(low, high) for low, high in pairwise(cuts)]
            self.points += [point for place in cuts for point in self._at(place)]

    def _kinks(self, span: Span) -> list[Root]:
        found = [r for g in self.search.switches for r in roots_within(g, span, self.given, self.reach)]
        found.sort(key=cmp_to_key(_order))
        return found[:1] + [b for a, b in pairwise(found) if _order(a, b)]

    def _branch(self, *points: Fraction | Expr) -> Formula:
        """The smooth formula at a point. A test is a tie if a factor changes sign between the points."""

        def oracle(test: Expr, wanted: frozenset[int]) -> bool:
            def signs_of(expr: Expr) -> set[int | None]:
                return {self.search.function.related(expr).sign(point, self.given) for point in points}

            if len(points) > 1 and any(len(signs_of(f)) > 1 for f, _ in factors(test)[1]):
                return 0 in wanted
            return signs_of(test).pop() in wanted

        return self.search.function.related(smooth(self.search.function.expr, oracle))

    def _between(self, low: Place, high: Place) -> Stretch:
        edges = np.empty(0)
        if _are_close(low, high):
            start, stop = (fraction(S(near(end, _FINEST)), _FINEST) for end in (low, high))
            inside = (start + stop) / 2
            branch = self._branch(inside)
            slope = signs_across(branch.slope, start, stop, self.given)
        else:
            ends = float(near(low)), float(near(high))
            points = with_places(
                grid(self.search.function, *ends, self.given, self.reach), self.places, *ends
            )
            edges = edges_of(points, *ends)
            inside = Fraction(min(points, key=lambda x: (x.as_integer_ratio()[1], abs(abs(x) - 1), -x)))
            branch = self._branch(inside)
            slope = signs(branch.slope, points, self.given, (located(low, 17), located(high, 17)))
        if not branch.is_dear:
            branch.value(inside, self.given, 2)  # a slope can be real where the function is not
        first = Candidate(_kind(low), low, branch, self.given, 1)
        return Stretch(first, Candidate(_kind(high), high, branch, self.given, -1), slope, inside, edges)

    def _at(self, place: Place) -> Iterator[Candidate]:
        """A kink or a closed end, if the function has a value there."""
        if isinstance(place, Root) and place.exact is None:
            point = place.to(70)
            hair = 0 if place.low == place.high else _HAIR
            branch = self._branch(*{point * (1 - hair), point * (1 + hair)})
        else:
            exact = place.exact if isinstance(place, Root) else place
            if not admits(self.search.allowed, self.search.x, exact, Scope()):
                return
            branch = self._branch(exact)
        candidate = Candidate(_kind(place), place, branch, self.given)
        try:
            candidate.value(USUAL_DIGITS)
        except EvaluationError:
            return
        yield candidate


def _kind(place: Place) -> Kind:
    return "kink" if isinstance(place, Root) else "end"


def _are_close(first: Place, second: Place) -> bool:
    """Too close for a grid of floats between them."""
    return isclose(float(near(first)), float(near(second)), rel_tol=_CLOSE)


def _order(first: Root, second: Root) -> int:
    digits = _FINEST if _are_close(first, second) else 17
    gap = near(first, digits) - near(second, digits)
    return 0 if abs(gap) <= abs(near(first)) / 10**digits else 1 if gap > 0 else -1
