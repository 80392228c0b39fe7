"""The mean of a function of several sources: term by term, factor by factor, and source by source."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from sympy import Abs, Add, Dummy, E, Expr, Integral, Max, Min, Mul, Piecewise, S, sign

from derive.algebra.calculus.convergence import Divergent
from derive.algebra.calculus.multiplying import is_counting, terms_of
from derive.algebra.calculus.products import merged, powers_of, split_logs
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.rules import NONZERO, sign_of
from derive.core.calculus import Series
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Expectation, Given
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.laws.generating import law_of_sum
from derive.expectation.laws.means import is_open, mean_under
from derive.expectation.laws.sources import (
    Source,
    Sources,
    all_of,
    behind,
    childless,
    fresh,
    holds_any,
    independent_groups,
    shown,
    within,
)

NEW = Dummy()  # stands for a statistic whose law has just been found


@lru_cache(maxsize=1024)
def mean_of(function: Expr, sources: Sources, scope: Scope) -> Step:
    """Raises UndefinedMoment if the mean of its size is not finite throughout the scope."""
    sources = behind(function, sources)
    left = Expectation(shown(function, sources))
    if not sources:
        return Step(Sentence("This is not random."), left, function)
    if len(sources) == 1:
        return _over_one(function, sources[0], left, scope)
    inside = within(sources, scope)
    terms = _by_sources(split_logs(function, inside), sources)
    if len(terms) > 1 and (step := term_by_term(left, terms, lambda x: mean_of(x, sources, scope), scope)):
        return step
    constant, factors = _factors(function, sources, inside)
    if len(factors) > 1:
        steps = tuple(mean_of(factor, sources, scope) for factor in factors)
        value = merged(constant * Mul(*(step.value for step in steps)), scope)
        return Step(
            Sentence("The factors are independent, so their means multiply."), left, value, substeps=steps
        )
    return replace(first_closed(_ways(function, sources, scope)), left=left)


def term_by_term(left: Expr, terms: list[Expr], mean: Callable[[Expr], Step], scope: Scope) -> Step | None:
    """None if several terms have no mean, since their sum may yet have one."""
    steps, failures = [], []
    for term in terms:
        try:
            steps.append(mean(term))
        except UndefinedMoment as error:
            failures.append(error)
    if len(failures) == 1:
        raise failures[0]
    if failures:
        return None
    value = merged(Add(*(step.value for step in steps)), scope)
    shown_steps = tuple(step for step in steps if step.left != Expectation(step.value))
    return Step(Sentence("Taking the mean term by term,"), left, value, substeps=shown_steps, is_open=True)


def _over_one(function: Expr, source: Source, left: Expr, scope: Scope) -> Step:
    (step,) = mean_under(source.law, function, source.symbol, scope)
    if step.left == Expectation(function):
        return replace(step, left=left)
    how = (
        "Sum against the probabilities of {}."
        if source.is_discrete
        else "Integrate against the density of {}."
    )
    written = Step(Sentence(how, source.statistic), left, step.left)
    if step.value == step.left:
        return written
    return Step(written.reason, left, step.value, substeps=(written, step))


def _by_sources(function: Expr, sources: Sources) -> list[Expr]:
    """The terms, gathered by the sources that they hold."""
    symbols = {source.symbol for source in sources}
    groups: dict[frozenset, list[Expr]] = {}
    for term in terms_of(function, lambda part: len(part.free_symbols & symbols) > 1):
        groups.setdefault(frozenset(term.free_symbols & symbols), []).append(term)
    alone = [Add(*terms) for held, terms in groups.items() if len(held) < 2]
    return alone + [term for held, terms in groups.items() if len(held) > 1 for term in terms]


def _factors(function: Expr, sources: Sources, inside: Scope) -> tuple[Expr, list[Expr]]:
    """What is not random, and factors that are independent."""
    parts = []
    for factor in Mul.make_args(function):
        if len(independent_groups(factor.free_symbols & {x.symbol for x in sources}, sources)) < 2:
            parts.append(factor)
            continue
        for base, exponent in powers_of(factor, inside).items():
            is_exponential = base is E or not holds_any(sources)(base)
            parts += [base**term for term in (Add.make_args(exponent) if is_exponential else [exponent])]
    random = list(filter(holds_any(sources), parts))
    constant = Mul(*(part for part in parts if part not in random))
    return constant, [Mul(*group) for group in independent_groups(random, sources)]


def first_closed(ways: Iterator[Callable[[], Step]]) -> Step:
    found, refusals = [], []
    for way in ways:
        try:
            found.append(way())
        except Unsupported as error:
            refusals.append(error)
        if found and not is_open(found[-1].value):
            return found[-1]
    if not found:
        raise refusals[0]
    return min(found, key=lambda step: sum(len(x.limits) for x in step.value.atoms(Integral, Series)))


def _ways(function: Expr, sources: Sources, scope: Scope) -> Iterator[Callable[[], Step]]:
    yield from (
        partial(_through_a_sum, part, function, sources, scope) for part in _lone_sums(function, sources)
    )
    for inner in childless(sources)[:2]:
        yield partial(_one_at_a_time, inner, function, sources, scope)


def _lone_sums(function: Expr, sources: Sources) -> list[Expr]:
    """Sums of several sources that appear nowhere else."""
    sums = []
    for total in sorted(function.atoms(Add), key=str):
        own = behind(total, sources)
        rest = behind(function.xreplace({total: S.Pi}), sources)
        if len(own) > 1 and not set(own) & set(rest) and len({x.law.family for x in own}) == 1:
            sums.append(total)
    return sums[:1]


def _through_a_sum(total: Expr, function: Expr, sources: Sources, scope: Scope) -> Step:
    constant, random = total.as_independent(*(source.symbol for source in sources), as_Add=True)
    law = law_of_sum(random, sources, scope)
    return through(law, function.xreplace({total: constant + NEW}), sources, scope)


def through(law: Step, function: Expr, sources: Sources, scope: Scope) -> Step:
    new = Source(fresh("tswv", scope, function, all_of(sources), law.value), law.value, law.left)
    mean = mean_of(function.xreplace({NEW: new.symbol}), (*sources, new), scope)
    return Step(
        Sentence("Find the law of {} first.", law.left),
        mean.left,
        mean.value,
        substeps=(law, mean),
        is_open=True,
    )


def _one_at_a_time(inner: Source, function: Expr, sources: Sources, scope: Scope) -> Step:
    others = tuple(source for source in sources if source != inner)
    first, second = _iterated(inner, function, others, scope)
    if sign_of(function, within(sources, scope)) >= NONZERO:
        _require_finite_size(inner, function, others, scope)
    reason = Sentence("Average over {} first, and then over the rest.", inner.statistic)
    return Step(
        reason, Expectation(shown(function, sources)), second.value, substeps=(first, second), is_open=True
    )


def _iterated(inner: Source, function: Expr, others: Sources, scope: Scope) -> tuple[Step, Step]:
    held = Given(*(source.statistic for source in others))
    left = Expectation(shown(function, (inner, *others)), held)
    try:
        first = _over_one(function, inner, left, within(others, scope))
    except Divergent as error:
        if holds_any(others)(error.condition):
            raise Unsupported(
                f"{as_text(left)} is finite only if {as_text(shown(error.condition, others))}"
            ) from None
        raise
    return replace(first, right=shown(first.value, others)), mean_of(first.value, others, scope)


def _growth(function: Expr, sources: Sources) -> int | None:
    """A bound on the degree, if it is a polynomial on each piece."""
    if not holds_any(sources)(function) or isinstance(function, ind | sign):
        return 0
    if function.is_Symbol:
        return 1
    if function.is_Pow and is_counting(function.exp):
        parts = [function.base] * int(function.exp)
    elif isinstance(function, Add | Mul | Abs | Max | Min | Piecewise):
        parts = [part.expr if function.is_Piecewise else part for part in function.args]
    else:
        return None
    degrees = [degree for part in parts if (degree := _growth(part, sources)) is not None]
    if len(degrees) < len(parts):
        return None
    return sum(degrees) if function.is_Mul or function.is_Pow else max(degrees)


def _require_finite_size(inner: Source, function: Expr, others: Sources, scope: Scope) -> None:
    """Means may be taken in turn only if that of the size is finite. A finite square is quicker to show."""
    sources = (*others, inner)
    if (growth := _growth(function, sources)) is not None and function.has(*KINKS):
        with suppress(UndefinedMoment, Unsupported):  # it is at most a multiple of 1 plus these powers
            mean_of(Add(*(x.symbol ** (growth + growth % 2) for x in sources)), sources, scope)
            return
    with suppress(UndefinedMoment, Unsupported):
        _iterated(inner, function**2, others, scope)
        return
    _iterated(inner, Abs(function, evaluate=False), others, scope)
