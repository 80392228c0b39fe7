"""An optimum without a closed form, and the account of the search for it."""

from collections.abc import Iterator
from functools import cache, partial

from sympy import Expr, Float, S, Symbol

from derive.algebra.minima.proof import first_order
from derive.core.errors import DeriveError
from derive.core.nodes import ArgMin
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused
from derive.optima.candidates import GUARD_DIGITS, LEAST, Candidate, located, near
from derive.optima.certificates import is_least
from derive.optima.objective import Objective
from derive.optima.problem import Scaled, fixed
from derive.optima.result import Optimum, as_number, rounded, unscaled
from derive.optima.search import Extreme, Search

_SHOWN_DIGITS = 6


def by_search(objective: Objective, digits: int) -> Optimum:
    (x,) = objective.variables
    expr, scope = fixed(objective.expr, objective.scope, objective.point)
    scaled = Scaled.of(expr, {x}, scope)
    search = Search(scaled.core, x, scope)
    found = search.extreme(LEAST, digits=digits)
    certify = cache(partial(is_least, search.function, search.allowed, found))
    oracle = set(objective.unknowns)
    return Optimum(
        x,
        located(found.best.place, digits),
        unscaled(scaled, found.best.value(digits + GUARD_DIGITS), digits),
        found.best.attained,
        scope,
        digits,
        lambda: objective.derivation(
            Sentence("The best {}", x), _steps(expr, scaled, found, digits, certify()), scope, oracle
        ),
        frozenset(oracle),
        found.best.kind != "level stretch" and not any(tie.attained for tie in found.ties),
        searched={x: found.searched},
        certify=certify,
    )


def search_step(x: Symbol, searched: tuple[float, float], what: str) -> Step:
    ends = (S(int(end)) if end % 1 == 0 and abs(end) < 1e9 else Float(end, 3) for end in searched)
    return Step(Sentence(f"Follow {what} numerically for {{}} from {{}} to {{}}.", x, *ends))


def _steps(expr: Expr, scaled: Scaled, found: Extreme, digits: int, is_proved: bool) -> Iterator[Step]:
    best, x = found.best, found.best.branch.symbols[0]
    name = unused("Q", expr)
    naming = "The objective is" if scaled.core == expr else "Up to a shift and a scale, the objective is"
    yield Step(Sentence(naming), name, scaled.core, ":=")
    if best.branch.expr == scaled.core:
        yield first_order(name, x, best.branch.slope.expr)
    yield search_step(x, found.searched, "the sign of the derivative")
    yield from (_low_point(candidate, x) for candidate in found.candidates)
    if best.kind == "stationary point":
        yield from _second_order(best)
    if is_proved:
        yield Step(Sentence("Computer-assisted: interval arithmetic shows that no other point is lower."))
    if best.attained:
        yield Step(Sentence("Hence the minimiser is"), ArgMin(expr, x), located(best.place, digits))
    else:
        reason = Sentence("No {} attains this bound, approached at {}.", x, located(best.place, digits))
        yield Step(reason, unscaled(scaled, best.value(digits + GUARD_DIGITS), digits))


def _low_point(candidate: Candidate, x: Symbol) -> Step:
    place = rounded(S(near(candidate.place)), _SHOWN_DIGITS)
    value = as_number(candidate.value(15), _SHOWN_DIGITS)
    verb = "is" if candidate.attained else "tends to"
    return Step(Sentence(f"At the {candidate.kind} {{}} = {{}}, the objective {verb} {{}}.", x, place, value))


def _second_order(best: Candidate) -> Iterator[Step]:
    try:
        curvature = best.value_of(best.branch.slope.slope, _SHOWN_DIGITS)
    except DeriveError:
        return  # the slope's change of sign has already shown that this is a minimum
    if curvature > 0:
        reason = Sentence("The second-order condition holds, since the second derivative there is")
        yield Step(reason, as_number(curvature, _SHOWN_DIGITS), S.Zero, ">")
