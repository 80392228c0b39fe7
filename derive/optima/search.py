"""The global minimum or maximum of a function of one variable, by a search over the sign of its slope.

Values would not do: far in the tails a minimum can be too shallow for floats, while the slope keeps its sign.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations, pairwise

from sympy import Abs, Basic, Expr, Integral, Max, Min, Rational, S, Symbol, sign
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.cases import smooth
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.core.errors import EvaluationError
from derive.core.scope import Scope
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
from derive.optima.limits import agree
from derive.optima.spans import Span, admits, domain, spans
from derive.optima.zeros import Root, Signs, signs

_WIDENINGS = (0, 6, 24)  # more decades, for when the limit at an end belies the slope before it
_USUAL = 15 + GUARD_DIGITS
_HAIR = Fraction(1, 2**50)


@dataclass(frozen=True)
class Extreme:
    """`best` is the best of the `candidates`, and `ties` share its value."""

    best: Candidate
    ties: list[Candidate]
    candidates: list[Candidate]
    searched: tuple[float, float]


class Search:
    """Compiled once, for any values of the parameters. The scope bounds the variable."""

    def __init__(self, expr: Expr, x: Symbol, scope: Scope, parameters: tuple[Symbol, ...] = ()) -> None:
        self.x, self.function = x, formula(expr, (x, *parameters))
        self.allowed: Boolean = domain(x, scope)[0]
        self.spans: list[Span] = spans(x, scope)
        self.switches = [self.function.related(switch) for switch in _switches(expr, x)]
        self._survey = lru_cache(maxsize=8)(partial(_Survey, self))

    def extreme(self, sense: int, given: Given = (), digits: int = 15) -> Extreme:
        for more in _WIDENINGS:
            survey = self._survey(given, decades(self.function, given) + more)
            if all(stretch.holds_its_turns(sense, digits) for stretch in survey.stretches):
                candidates = [*survey.points, *(c for s in survey.stretches for c in s.candidates(sense))]
                best, *ties = best_of(candidates, sense, digits)
                searched = survey.stretches[0].slope.searched[0], survey.stretches[-1].slope.searched[1]
                return Extreme(best, ties, candidates, searched)
        raise EvaluationError(
            f"the objective still turns beyond the widest range of {self.x} that is searched"
        )


@dataclass(frozen=True)
class _Stretch:
    """An interval on which one smooth formula holds, with its ends as seen from inside."""

    low: Candidate
    high: Candidate
    slope: Signs
    inside: Fraction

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
            limit = end.value(max(digits + GUARD_DIGITS, _USUAL))
            before = end.branch.value(Fraction(last), end.given, _USUAL)
            if (limit > before) == (sense == LEAST) and not agree(limit, before, _USUAL - 2):
                return False
        return True

    def _ends(self, sense: int) -> Iterator[tuple[Candidate, float]]:
        if self.slope.first == sense:
            yield self.low, self.slope.searched[0]
        if self.slope.last == -sense:
            yield self.high, self.slope.searched[1]


class _Survey:
    """The kinks and closed ends, and the stretches between them."""

    def __init__(self, search: Search, given: Given, reach: int) -> None:
        self.search, self.given, self.reach = search, given, reach
        self.points: list[Candidate] = []
        self.stretches: list[_Stretch] = []
        for span in search.spans:
            places = [span[0], *self._kinks(span), span[1]]
            self.stretches += [self._between(low, high) for low, high in pairwise(places)]
            self.points += [point for place in places for point in self._at(place)]

    def _grid(self, function: Formula, low: Place, high: Place) -> Floats:
        return grid(function, float(near(low)), float(near(high)), self.given, self.reach)

    def _kinks(self, span: Span) -> list[Root]:
        found = [
            root
            for switch in self.search.switches
            for root in signs(switch, self._grid(switch, *span), self.given, span).roots
        ]
        found.sort(key=near)
        return found[:1] + [b for a, b in pairwise(found) if near(b) - near(a) > 2**10 * _HAIR * abs(near(b))]

    def _branch(self, *points: Fraction | Expr) -> Formula:
        """The smooth formula at a point. A test whose sign differs between the points is a tie."""

        def oracle(test: Expr, wanted: frozenset[int]) -> bool:
            found = {self.search.function.related(test).sign(point, self.given) for point in points}
            return (found.pop() if len(found) == 1 else 0) in wanted

        return self.search.function.related(smooth(self.search.function.expr, oracle))

    def _between(self, low: Place, high: Place) -> _Stretch:
        points = self._grid(self.search.function, low, high)
        inside = Fraction(min(points, key=lambda point: (point != round(point), abs(abs(point) - 1), -point)))
        branch = self._branch(inside)
        branch.value(inside, self.given, 2)  # a slope can be real where the function is not
        ends = (Candidate(_kind(end), end, branch, self.given, side) for end, side in ((low, 1), (high, -1)))
        return _Stretch(
            next(ends),
            next(ends),
            signs(branch.slope, points, self.given, (located(low, 17), located(high, 17))),
            inside,
        )

    def _at(self, place: Place) -> Iterator[Candidate]:
        """A kink or a closed end, if the function has a value there."""
        if isinstance(place, Root) and place.exact is None:
            point = place.to(70)
            branch = self._branch(point * (1 - _HAIR), point * (1 + _HAIR))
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


@lru_cache(maxsize=256)
def _switches(expr: Expr, x: Symbol) -> list[Expr]:
    """Where one of these changes sign, the formula may have a kink, a jump or a pole."""
    found = {test for test in {*_tests(expr), *denominators(expr, x)} if test.has(x)}
    return sorted((test for test in found if sign_of(test, Scope()) not in (POSITIVE, NEGATIVE)), key=str)


def _tests(expr: Basic) -> Iterator[Expr]:
    if isinstance(expr, Abs | sign):
        yield expr.args[0]
    elif isinstance(expr, Max | Min | Relational):
        yield from (a - b for a, b in combinations(expr.args, 2) if S.Infinity not in (abs(a), abs(b)))
    for part in () if isinstance(expr, Integral) else expr.args:
        yield from _tests(part)
