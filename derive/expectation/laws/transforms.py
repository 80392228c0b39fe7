"""The law of a function of sources, by a change of variables in one of them and a mean over the rest."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product

from sympy import And, Basic, Expr, Max, Min, Piecewise, S, Symbol, exp, floor, preorder_traversal
from sympy.core.relational import Relational

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.integrals import integrate
from derive.algebra.calculus.inversion import inverse
from derive.algebra.calculus.kernels import mapped_ends
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.ranges import along, including_ends, smooth_pieces
from derive.algebra.calculus.terms import elementary, line
from derive.algebra.pieces.intervals import Interval
from derive.algebra.scalars.whole import is_whole, with_whole
from derive.algebra.signs.cases import by_cases, equalities, joined, smooth
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import Span, between
from derive.core.calculus import Density
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Law
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.laws.averaging import first_closed, mean_of
from derive.expectation.laws.generating import T, by_generating_function, law_of_sum, law_with_slope, slope_of
from derive.expectation.laws.matching import named
from derive.expectation.laws.means import is_open
from derive.expectation.laws.orders import as_product, extreme
from derive.expectation.laws.sources import (
    SUM,
    Source,
    Sources,
    all_of,
    behind,
    childless,
    density_anywhere,
    fresh,
    given_law,
    holds_any,
    independent_groups,
    shown,
    within,
)
from derive.expectation.laws.supports import end_of, trimmed
from derive.laws import density_of, is_discrete, support_of

_MOST_BITS = 6


@lru_cache(maxsize=256)
def law_of_function(function: Expr, sources: Sources, scope: Scope) -> Step:
    """A step that says: the statistic ~ its law, which is named if it can be."""
    sources = behind(function, sources)
    statistic = shown(function, sources)
    if not sources or any(source.law.family == SUM for source in sources):
        raise Unsupported(f"the law of {as_text(statistic)} has no closed form here")
    if function == sources[0].symbol:
        return Step(
            Sentence("So the law of {} is known.", statistic), statistic, named(sources[0].law, scope), "~"
        )
    if _is_zero_or_one(function, sources):
        chance = mean_of(function, sources, scope)
        return Step(
            Sentence("This is either 0 or 1."), statistic, Law("Bernoulli", chance.value), "~", (chance,)
        )
    if len(sources) > 1 and function.is_Add:
        with suppress(Unsupported):
            return law_of_sum(function, sources, scope)
    if len(sources) > 1 and (part := _lone_part(function, sources)) is not None:
        with suppress(Unsupported):
            return _in_two_stages(part, function, sources, scope)
    t = fresh("tyzwv", scope, function, all_of(sources))
    if isinstance(function, Max | Min) and len(independent_groups(function.args, sources)) == len(
        function.args
    ):
        parts = [law_of_function(part, sources, scope) for part in function.args]
        step = extreme(statistic, [part.value for part in parts], t, scope)
    elif isinstance(function, floor):
        step = _rounded_down(law_of_function(function.args[0], sources, scope), t, scope)
    else:
        step = _by_any_source(function, sources, t, scope)
    law = named(trimmed(step.value, scope), scope)
    if is_open(law) and support_of(law) == (0, S.Infinity):
        with suppress(Unsupported, UndefinedMoment):
            generating = mean_of(exp(T * function), sources, scope.assuming(T < 0)).value
            if found := law_with_slope(slope_of(generating, scope), support_of(law), is_discrete(law), scope):
                return by_generating_function(statistic, generating, found, scope)
    return replace(step, right=law)


def _is_zero_or_one(function: Expr, sources: Sources) -> bool:
    if isinstance(function, ind):
        return True
    if len(sources) > _MOST_BITS or any(not x.is_discrete or x.span.ends != (0, 1) for x in sources):
        return False
    points = product((S.Zero, S.One), repeat=len(sources))
    symbols = [source.symbol for source in sources]
    return {function.xreplace(dict(zip(symbols, point, strict=True))) for point in points} == {0, 1}


def _rounded_down(inner: Step, t: Symbol, scope: Scope) -> Step:
    (low, high), x = support_of(inner.value), fresh("xuv", scope, inner.value, t)
    if is_discrete(inner.value) or not all(end.is_infinite or is_whole(end, scope) for end in (low, high)):
        raise Unsupported(f"there is no rule for the law of {as_text(floor(inner.left))}")
    span = Span(t, low, high - 1)
    mass = integrate(
        density_of(inner.value, x), Span(x, t, t + 1), including_ends(span, with_whole(scope, t))
    )
    reason = Sentence("Integrate the density of {} from each whole number to the next.", inner.left)
    return Step(reason, floor(inner.left), Law(Law.MASS, mass.value, *span), "~", (inner, mass))


def _lone_part(function: Expr, sources: Sources) -> Expr | None:
    """The largest proper part with several sources, none of which appears elsewhere."""
    for part in _parts(function, sources):
        own = set(behind(part, sources))
        if part != function and len(own) > 1 and not own & set(behind(function.subs(part, S.Pi), sources)):
            return part
    return None


def _parts(function: Expr, sources: Sources) -> Iterator[Expr]:
    for part in preorder_traversal(function):
        if isinstance(part, Expr) and not part.is_Symbol:
            yield part
            if part.is_Add or part.is_Mul:
                random = list(filter(holds_any(sources), part.args))
                yield part.func(*random[:2]) if len(random) > 2 else part


def _in_two_stages(part: Expr, function: Expr, sources: Sources, scope: Scope) -> Step:
    first = law_of_function(part, sources, scope)
    if is_open(first.value):
        raise Unsupported(f"the law of {as_text(first.left)} has no closed form")
    new = Source(fresh("swvuz", scope, function, all_of(sources), first.value), first.value, first.left)
    second = law_of_function(function.subs(part, new.symbol), (*sources, new), scope)
    reason = Sentence("Find the law of {} first.", first.left)
    return Step(reason, shown(function, sources), second.value, "~", (first, second))


def _by_any_source(function: Expr, sources: Sources, t: Symbol, scope: Scope) -> Step:
    pivots = childless(sources)[::-1][:2]
    return first_closed(partial(_by_changing, pivot, function, sources, t, scope) for pivot in pivots)


def _by_changing(pivot: Source, function: Expr, sources: Sources, t: Symbol, scope: Scope) -> Step:
    others, statistic = tuple(source for source in sources if source != pivot), shown(function, sources)
    inside = within(others, scope)
    if pivot.is_discrete:
        scope, kind = with_whole(scope, t), Law.MASS
        density, span = _shifted_mass(pivot, function, t, inside), _whole_range(function, sources, t, scope)
        pieces = [(span, density)]
    else:
        kind, span = Law.DENSITY, Span(t, -S.Infinity, S.Infinity)
        density = joined(by_cases(lambda case: _changed_density(pivot, others, function, t, case), inside))
        pieces = list(along(span, scope, lambda piece: _without_kinks_in_t(density, others, piece)))
    try:
        means = [(x, mean_of(f, others, Source(t, Law(kind, f, *x), t).within(scope))) for x, f in pieces]
    except UndefinedMoment:  # a density may be infinite at a point, and its law exists all the same
        raise Unsupported(f"no formula was found for the density of {as_text(statistic)}") from None
    if pivot.is_discrete:
        value = means[0][1].value
    else:
        *first, (_, last) = means
        value = Piecewise(
            *((mean.value, t < piece.high) for piece, mean in first), (last.value, True), evaluate=not first
        )
    if function == pivot.symbol:
        reason = Sentence("Average the conditional law of {} over what it depends on.", statistic)
    elif others:
        reason = Sentence(
            "Change the variable from {} to {}, and average over the rest.", pivot.statistic, statistic
        )
    else:
        reason = Sentence("Change the variable from {} to {}.", pivot.statistic, statistic)
    steps = tuple(
        replace(mean, left=Density(statistic, t), when=And(*between(*piece)), reason=reason)
        for piece, mean in means
        if mean.value != 0
    )
    return Step(
        Sentence("Find the density of {}.", statistic), statistic, Law(kind, value, *span), "~", steps
    )


def _changed_density(pivot: Source, others: Sources, function: Expr, t: Symbol, scope: Scope) -> Expr:
    """Inside `by_cases`: given the other sources. Each monotone stretch of the function adds a term."""
    x, total = pivot.symbol, S.Zero
    if any(source.symbol in equalities(scope) for source in others if not source.is_discrete):
        return total  # a case that has the probability 0
    scope = given_law(pivot.law, scope)
    for piece, branch in smooth_pieces(function, pivot.span, scope, keep_zeros=True):
        slope = merged(elementary(derivative(branch, x), piece.within(scope)), piece.within(scope))
        for stretch, side in along(piece, scope, partial(_direction, slope)):
            back = inverse(branch, x, t, stretch.within(scope)) if side else None
            image = Span(t, *mapped_ends(branch, stretch, scope)[:: side or 1])
            if back is not None:
                density = density_of(pivot.law, back) * side * derivative(back, t)
            elif side:  # the density may hold x only through the function, as when that is a cdf
                density = merged(side * density_of(pivot.law, x) / slope, stretch.within(scope)).xreplace(
                    {branch: t}
                )
            if not side or density.has(x):
                raise Unsupported(
                    f"cannot invert {as_text(shown(function, [pivot]))}, so its law is not found"
                )
            there = image.within(scope)
            total += ind(And(*between(*image))) * as_product(elementary(density, there), there)
    return total


def _direction(slope: Expr, interval: Interval) -> int:
    signs = sign_of(slope, Span(interval.variable, interval.low, interval.high).within(interval.scope))
    return min(signs) if signs in (POSITIVE, NEGATIVE) else interval.sign(slope)


def _without_kinks_in_t(density: Expr, others: Sources, interval: Interval) -> Expr:
    """Those that the other sources have no part in."""

    def settled(relation: Relational) -> Basic:
        if holds_any(others)(relation) or not relation.has(interval.variable):
            return relation
        return S(smooth(ind(relation), interval.has_sign) == 1)

    return density.replace(lambda part: isinstance(part, Relational), settled)


def _shifted_mass(pivot: Source, function: Expr, t: Symbol, scope: Scope) -> Expr:
    intercept, slope = line(function, pivot.symbol) or (S.Half, S.Zero)
    if slope not in (1, -1) or not is_whole(intercept, scope):
        raise Unsupported("a discrete law is found only for sums and differences of whole numbers")
    return density_anywhere(pivot.law, slope * (t - intercept))


def _whole_range(function: Expr, sources: Sources, t: Symbol, scope: Scope) -> Span:
    return Span(t, *(end_of(function, sources, side, scope) for side in (-1, 1)))
