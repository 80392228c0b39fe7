"""The global minimum or maximum of a function of one variable, by a search over the sign of its slope.

Values would not do: far in the tails a minimum can be too shallow for floats, while the slope keeps its sign.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cmp_to_key, lru_cache, partial
from itertools import pairwise
from math import inf, isclose

import numpy as np
from sympy import Expr, Rational, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.domains import admits, spans
from derive.algebra.polynomials.factoring import factors
from derive.algebra.signs.cases import smooth
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import EvaluationError
from derive.core.limits import SEARCHED_LAW
from derive.core.noncentral import Mixture
from derive.core.scope import Scope
from derive.evaluation.kinks import corners
from derive.optima.candidates import (
    GUARD_DIGITS,
    LEAST,
    Candidate,
    Kind,
    Place,
    best_of,
    located,
    near,
)
from derive.optima.formula import Floats, Formula, Given, formula
from derive.optima.grid import decades, denominators, grid
from derive.optima.limits import agree, fraction
from derive.optima.roots import Root
from derive.optima.screening import MOST_LOOKS, edges_of, is_screened, lower_places, waves, with_places
from derive.optima.zeros import Signs, roots_within, signs, signs_across

_WIDENINGS = (0, 6, 24)  # more decades, for when the limit at an end belies the slope before it
_USUAL = 15 + GUARD_DIGITS
_HAIR = Fraction(1, 2**50)
_CLOSE, _SLACK = 1e-11, 1e-6
_FINEST = 100  # kinks that agree to so many digits are one


@dataclass(frozen=True)
class Extreme:
    """`best` is the best of the `candidates`, and `ties` share its value."""

    best: Candidate
    ties: list[Candidate]
    candidates: list[Candidate]
    searched: tuple[float, float]
    stretches: list[_Stretch]


class Search:
    """Compiled once, for any values of the parameters. The scope bounds the variable."""

    def __init__(self, expr: Expr, x: Symbol, scope: Scope, parameters: tuple[Symbol, ...] = ()) -> None:
        for law in expr.atoms(Mixture):
            named = dict(zip(law.parameters, law.args, strict=True))
            sizes = (named[name] for name in ("nc", "df") if name in named)
            SEARCHED_LAW.check(max((size for size in sizes if size.is_number), default=0))
        self.x, self.function = x, formula(expr, (x, *parameters))
        self.allowed: Boolean = domain(x, scope)[0]
        self.spans: list[Span] = spans(x, scope)
        self.switches = [self.function.related(switch) for switch in switches(expr, x)]
        self._survey = lru_cache(maxsize=8)(partial(_Survey, self))

    def extreme(self, sense: int, given: Given = (), digits: int = 15) -> Extreme:
        """The grid's best, once intervals have found nothing better."""
        places: tuple[float, ...] = ()
        for _ in range(MOST_LOOKS):
            found = self.on_the_grid(sense, given, digits, places)
            if not (missed := self._missed(found, sense)):
                return found
            places += missed
        raise EvaluationError(
            f"the objective has a well at {self.x} = {places[-1]:.6g} that cannot be followed"
        )

    def on_the_grid(self, sense: int, given: Given, digits: int, places: tuple[float, ...] = ()) -> Extreme:
        """The grid closes in on each of the `places`."""
        for more in _WIDENINGS:
            survey = self._survey(given, decades(self.function, given) + more, places)
            if all(stretch.holds_its_turns(sense, digits) for stretch in survey.stretches):
                candidates = [*survey.points, *(c for s in survey.stretches for c in s.candidates(sense))]
                if not candidates:
                    raise EvaluationError(
                        f"the objective has no value that can be found at an end of {self.x}"
                    )
                best, *ties = best_of(candidates, sense, digits)
                low, high = survey.stretches[0].slope.searched[0], survey.stretches[-1].slope.searched[1]
                return Extreme(best, ties, candidates, (float(low), float(high)), survey.stretches)
        raise EvaluationError(
            f"the objective still turns beyond the widest range of {self.x} that is searched"
        )

    def _missed(self, found: Extreme, sense: int) -> tuple[float, ...]:
        if not is_screened(self.function.expr, self.x):
            return ()
        if (level := sense * float(found.best.value(_USUAL))) == -inf:
            return ()
        by_branch: dict[Formula, list[Floats]] = {}
        for stretch in found.stretches:
            by_branch.setdefault(stretch.low.branch, []).append(stretch.edges)
        given, turned = found.best.given, {f: f.related(sense * f.expr) for f in by_branch}
        return tuple(
            x for f, edges in by_branch.items() for x in lower_places(turned[f], edges, given, level)
        )


@dataclass(frozen=True)
class _Stretch:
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
                if sense * (end.rough - end.branch.floats([float(last)], end.given)[0]) > _SLACK * max(
                    abs(end.rough), 1
                ):
                    return False
                continue
            limit = end.value(max(digits + GUARD_DIGITS, _USUAL))
            before = end.branch.value(Fraction(last), end.given, _USUAL)
            if (limit > before) == (sense == LEAST) and not agree(limit, before, _USUAL - 2):
                return False
        return True

    def _ends(self, sense: int) -> Iterator[tuple[Candidate, float | Fraction | None]]:
        """Those that may be the best. Where a wave goes on for ever, the last slope says nothing."""
        falls = self.slope.first == sense, self.slope.last == -sense
        for end, last, is_falling in zip((self.low, self.high), self.slope.searched, falls, strict=True):
            if waves(end.branch.expr, end.branch.symbols[0]) and S(near(end.place)).is_infinite:
                with suppress(
                    EvaluationError
                ):  # if it has no limit, intervals must show that it does no better
                    end.value(_USUAL)
                    yield end, None
            elif is_falling:
                yield end, last


class _Survey:
    """The kinks and closed ends, and the stretches between them."""

    def __init__(self, search: Search, given: Given, reach: int, places: tuple[float, ...]) -> None:
        self.search, self.given, self.reach, self.places = search, given, reach, places
        self.points: list[Candidate] = []
        self.stretches: list[_Stretch] = []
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

    def _between(self, low: Place, high: Place) -> _Stretch:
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
        return _Stretch(first, Candidate(_kind(high), high, branch, self.given, -1), slope, inside, edges)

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
            candidate.value(_USUAL)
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


@lru_cache(maxsize=256)
def switches(expr: Expr, x: Symbol) -> list[Expr]:
    """Where one of these changes sign, the formula may have a kink, a jump or a pole."""
    tests = {factor for corner in corners(expr, x) for factor, _ in factors(corner)[1] if factor.has(x)}
    found = tests | set(denominators(expr, x))
    return sorted((test for test in found if sign_of(test, Scope()) not in (POSITIVE, NEGATIVE)), key=str)
