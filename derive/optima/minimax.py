"""The constant that makes the largest value of a loss least."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

import mpmath
from sympy import Expr, S, Symbol

from derive.algebra.pieces.domains import spans
from derive.algebra.signs.spans import domain
from derive.core.errors import EvaluationError, Unsupported
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused
from derive.evaluation.cancellation import substituted
from derive.optima.candidates import GREATEST, GUARD_DIGITS, located, near
from derive.optima.certificates import certified_digits, is_minimax
from derive.optima.grid import ladder
from derive.optima.landscape import NOISE
from derive.optima.limits import agree
from derive.optima.numerical import search_step
from derive.optima.objective import Objective
from derive.optima.problem import Scaled, fixed
from derive.optima.result import Optimum, as_number, unscaled
from derive.optima.saddle import Saddle, SaddleSearch
from derive.optima.screening import between_edges, edges_of, is_screened, lower_point
from derive.optima.symmetry import folded
from derive.optima.worst_case import WorstCase
from derive.render.text import text

_MOST_PEAKS = 6


def least_worst_case(objective: Objective, digits: int) -> Optimum:
    c, x = objective.variables
    expr, scope = fixed(objective.expr, objective.scope, objective.point)
    for condition in scope.conditions:
        if {c, x} <= condition.free_symbols:
            raise Unsupported(
                f"the ranges of {c} and {x} must not depend on each other, as in {text(condition)}"
            )
    scaled = Scaled.of(expr, {c, x}, scope)
    search = SaddleSearch(WorstCase(scaled.core, x, c, folded([scaled.core], x, scope)), scope, digits)
    best, *ties = _least(search.candidates(), c, x, digits)
    argument = best.argument if best.is_exact else as_number(best.argument, digits)
    value = unscaled(scaled, best.value, digits)
    peaks = _peaks(best, digits)
    if best.attained and is_screened(scaled.core, c, x):
        _require_nothing_missed(search, best)
    searched = {c: (min(search.seen), max(search.seen)), x: best.worst.searched}
    oracle = set(objective.unknowns)

    @cache
    def certify() -> bool:
        ranges = {name: domain(name, scope)[0] for name in (c, x)}
        return best.attained and is_minimax(scaled.core, ranges, best.argument, best.value, peaks)

    def steps() -> Iterator[Step]:
        yield Step(Sentence("The loss is"), unused("L", expr), expr, ":=")
        yield search_step(x, searched[x], "its largest value")
        yield search_step(c, searched[c], "that worst case")
        yield Step(_why(best, peaks, c, x))
        if certify():
            reason = "Computer-assisted: interval arithmetic confirms the next value to {} digits."
            yield Step(Sentence(reason, S(certified_digits(scaled.core))))
        yield Step(Sentence("There the worst case is"), value)
        yield Step(
            Sentence("The minimax value of {} is" if best.attained else "The best {} tends to", c),
            argument,
        )

    return Optimum(
        c,
        argument,
        value,
        best.attained,
        scope,
        digits,
        lambda: objective.derivation(Sentence("The minimax {}", c), steps(), scope, oracle),
        frozenset(oracle),
        best.unique and not any(tie.attained and abs(tie.argument - best.argument) > 1e-12 for tie in ties),
        searched=searched,
        least_favourable=peaks,
        quantity="largest loss",
        certify=certify,
    )


def _least(candidates: list[Saddle], c: Symbol, x: Symbol, digits: int) -> list[Saddle]:
    if not candidates:
        raise EvaluationError(
            f"the loss is unbounded in {x} for every {c} searched: bound {x} with an assumption"
        )
    least = min(saddle.value for saddle in candidates)
    if least == mpmath.ninf:
        raise EvaluationError(f"the worst case is unbounded below: restrict {c} with an assumption")
    tied = [saddle for saddle in candidates if agree(saddle.value, least, digits + 2)]
    for saddle in tied:
        if not saddle.is_located:
            raise EvaluationError(
                f"the best {c} lies too close to {saddle.argument} for its digits to be found"
            )
    return sorted(
        tied, key=lambda saddle: (not saddle.attained, bool(saddle.argument < 0), abs(saddle.argument))
    )


def _require_nothing_missed(search: SaddleSearch, best: Saddle) -> None:
    """Intervals look for a higher peak, and for a constant that does better at the peaks and everywhere."""
    worst, level = search.worst, float(best.value)
    c, x, slack = worst.constant, worst.over, NOISE * abs(level)
    peak = worst.search.extreme(GREATEST, best.worst.best.given).best
    if peak.value(15) > level + slack:
        place = f"{x} = {float(near(peak.place)):.6g}"
        raise EvaluationError(f"the loss has a peak at {place} that is too narrow or too far out to follow")
    places = (S(near(each.place, 9)) for each in best.worst.candidates if each.attained)
    losses = [substituted(worst.search.function.expr, {x: place}) for place in islice(places, _MOST_PEAKS)]
    ranges = [(float(low), float(high)) for _, low, high in spans(c, search.scope)]
    edges = [edges_of(ladder(low, high, search.reach, 4), low, high) for low, high in ranges]
    better = losses and lower_point(losses, {c: between_edges(edges)}, level - slack)
    if better and worst.rough(better[c]) < level - slack:
        raise EvaluationError(
            f"the worst case dips near {c} = {better[c]:.6g}, where a search cannot follow it: assume a "
            f"short range for {c} around there"
        )


def _peaks(saddle: Saddle, digits: int) -> tuple[Expr, ...]:
    """Where the loss is largest. The constant is right only to its digits, so a tie holds only to as many."""
    if not saddle.attained:
        return ()
    tied = [
        c for c in saddle.worst.candidates if agree(c.value(digits + GUARD_DIGITS), saddle.value, digits + 1)
    ]
    if any(candidate.kind == "level stretch" for candidate in tied):
        return ()
    return tuple(sorted({located(c.place, digits) if near(c.place) else S.Zero for c in tied}))


def _why(saddle: Saddle, peaks: tuple[Expr, ...], c: Symbol, x: Symbol) -> Sentence:
    if not saddle.attained:
        return Sentence("The worst case falls all the way to the end of the range of {}.", c)
    if not peaks:
        return Sentence("The worst case is least where the loss is level in {}.", x)
    holes = " and ".join(["{}"] * len(peaks))
    cause = "the peaks at {} = " + holes + " tie" if len(peaks) > 1 else "the loss peaks at {} = " + holes
    return Sentence(f"The worst case is least where {cause}, and no change in {{}} lowers it.", x, *peaks, c)
