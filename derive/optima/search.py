"""The global minimum or maximum of a function of one variable, by a search over the sign of its slope.

Values would not do: far in the tails a minimum can be too shallow for floats, while the slope keeps its sign.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from math import inf

from sympy import Add, Expr, Integral, Symbol, atan, exp, log, tanh
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.domains import spans
from derive.algebra.polynomials.factoring import factors
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import DeriveError, EvaluationError
from derive.core.limits import SEARCHED_LAW
from derive.core.noncentral import Distribution, Mixture
from derive.core.scope import Scope
from derive.evaluation.kinks import corners
from derive.optima.candidates import (
    USUAL_DIGITS,
    Candidate,
    best_of,
    near,
)
from derive.optima.formula import Floats, Formula, Given, formula
from derive.optima.grid import decades, denominators
from derive.optima.screening import MOST_LOOKS, is_screened, lower_places
from derive.optima.survey import Stretch, Survey

_WIDENINGS = (0, 6, 24)  # more decades, for when the limit at an end belies the slope before it


@dataclass(frozen=True)
class Extreme:
    """`best` is the best of the `candidates`, and `ties` share its value."""

    best: Candidate
    ties: list[Candidate]
    candidates: list[Candidate]
    searched: tuple[float, float]
    stretches: list[Stretch]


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
        self._survey = lru_cache(maxsize=8)(partial(Survey, self))

    def extreme(self, sense: int, given: Given = (), digits: int = 15) -> Extreme:
        """The grid's best, once intervals have found nothing better."""
        places = self._best_of_the_plain_terms(sense, given)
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

    def _best_of_the_plain_terms(self, sense: int, given: Given) -> tuple[float, ...]:
        """Where the whole is too dear for intervals, a well may still lie in a penalty that is added."""
        expr, (x, *parameters) = self.function.expr, self.function.symbols
        plain = Add(*(term for term in Add.make_args(expr) if not term.has(Integral, Distribution)))
        if is_screened(expr, x) or not any(call.has(x) for call in plain.atoms(atan, exp, log, tanh)):
            return ()
        with suppress(DeriveError):
            found = Search(plain, x, Scope().assuming(self.allowed), tuple(parameters)).extreme(sense, given)
            return (float(near(found.best.place)),) if found.best.attained else ()
        return ()

    def _missed(self, found: Extreme, sense: int) -> tuple[float, ...]:
        if not is_screened(self.function.expr, self.x):
            return ()
        if (level := sense * float(found.best.value(USUAL_DIGITS))) == -inf:
            return ()
        by_branch: dict[Formula, list[Floats]] = {}
        for stretch in found.stretches:
            by_branch.setdefault(stretch.low.branch, []).append(stretch.edges)
        places: list[float] = []
        for branch, edges in by_branch.items():
            places += lower_places(branch.related(sense * branch.expr), edges, found.best.given, level)
        return tuple(places)


@lru_cache(maxsize=256)
def switches(expr: Expr, x: Symbol) -> list[Expr]:
    """Where one of these changes sign, the formula may have a kink, a jump or a pole."""
    tests = {factor for corner in corners(expr, x) for factor, _ in factors(corner)[1] if factor.has(x)}
    found = tests | set(denominators(expr, x))
    return sorted((test for test in found if sign_of(test, Scope()) not in (POSITIVE, NEGATIVE)), key=str)
