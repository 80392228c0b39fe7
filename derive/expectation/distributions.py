"""The law of a statistic, and the independence of several."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product

from sympy import Basic, Dummy, Eq, Expr, Ne, S, Symbol, Tuple

from derive.algebra.calculus.convergence import Divergent
from derive.algebra.signs.rules import POSITIVE, decide
from derive.core.arrays import Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import (
    Element,
    Expectation,
    Given,
    Law,
    Norm,
    OrderStatistic,
    OverIndex,
    Sample,
    Variance,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting
from derive.core.steps import Sentence, Step, answer, folded
from derive.expectation.attainable import require_attainable
from derive.expectation.degrees import degree, unfolded
from derive.expectation.laws import distribution
from derive.expectation.reduction.laws import law_up_to_a_factor
from derive.expectation.reduction.normal_theory import has_normal_data, independence
from derive.expectation.reduction.pieces import member_of, pieces
from derive.expectation.working import signs, work_out
from derive.setting.targets import in_own_names


def law_of(statistic: Expr, scope: Scope, given: Basic | None = None) -> list[Step]:
    """Steps that end at `statistic ~ law`. It raises Unsupported if no law is found."""
    if isinstance(given, Eq) and not scope.setting.is_random(given.rhs):
        return _law_at_a_value(statistic, given, scope)
    own = in_own_names(statistic, scope)
    try:
        return _normal_theory(own, scope) if given is None else _conditional_normal_law(own, given, scope)
    except Unsupported as refusal:
        subject = Tuple(own) if given is None else Tuple(own, given)
        return _by_densities(partial(distribution.law_of, own, scope, given), subject, scope, refusal)


def _law_at_a_value(statistic: Expr, observed: Eq, scope: Scope) -> list[Step]:
    """Given X = x, it is the law given X, with x put in."""
    require_attainable(observed, scope)
    steps, setting = law_of(statistic, scope, Given(observed.lhs)), scope.setting
    law, value = answer(steps), Dummy()
    for spelling in (observed.lhs, setting.expand(observed.lhs)):
        law = Law(law.family, *(setting.expand(x.subs(spelling, value)) for x in law.parameters))
    if setting.is_random(law):
        raise Unsupported(f"its law is {as_text(answer(steps))}, in which {as_text(observed)} cannot be put")
    return [
        *steps,
        Step(Sentence("Put in {}.", observed), statistic, law.xreplace({value: observed.rhs}), "~"),
    ]


def _by_densities(
    route: Callable[[], list[Step]], subject: Basic, scope: Scope, refusal: Unsupported
) -> list[Step]:
    """Of the two refusals, that of normal theory says more about normal data."""
    if subject.has(Scalar, Norm) or not all(
        x.is_commutative for x in scope.setting.expand(subject).free_symbols
    ):
        raise refusal
    try:
        return route()
    except Divergent:  # a density may be infinite at a point, as that of a product is at 0
        raise refusal from None
    except Unsupported:
        if has_normal_data(subject, scope.setting):
            raise refusal from None
        raise


def _normal_theory(statistic: Expr, scope: Scope) -> list[Step]:
    factor, steps = law_up_to_a_factor(statistic, scope)
    law = answer(steps)
    if factor == 1:
        return steps
    if law.family == Law.CHI_SQUARE and len(law.parameters) == 1 and signs(factor, scope) == POSITIVE:
        gamma = Law("Gamma", law.parameters[0] / 2, 1 / (2 * factor))
        reason = Sentence("A multiple of a chi-square variable is Gamma.")
        return [*steps, Step(reason, statistic, gamma, "~", cited=True)]
    raise Unsupported(
        f"{as_text(statistic)} is {as_text(factor)} times a variable with the law {as_text(law)}"
    )


def _conditional_normal_law(statistic: Expr, given: Basic, scope: Scope) -> list[Step]:
    setting = scope.setting
    known = (
        [member_of(x, setting) if isinstance(x, Sample) else x for x in given.args]
        if isinstance(given, Given)
        else [S.Zero]
    )
    is_linear = all(degree(unfolded(x, setting), setting) == 1 for x in (statistic, *known))
    if not is_linear or not has_normal_data(Tuple(statistic, *known), setting):
        raise Unsupported(f"no conditional law is known for {as_text(statistic)}")
    mean = folded(Sentence("Its conditional mean is"), work_out(Expectation(statistic, given), scope))
    variance = folded(Sentence("Its conditional variance is"), work_out(Variance(statistic, given), scope))
    reason = Sentence(
        "Jointly normal variables stay normal when some are held fixed. So, given {},", Tuple(*given.args)
    )
    return [
        mean,
        variance,
        Step(reason, statistic, Law(Law.NORMAL, mean.right, variance.right), "~", cited=True),
    ]


def independence_steps(statistics: Sequence[Basic], scope: Scope) -> list[Step]:
    """The proof that they are mutually independent. It raises Unsupported if none is found."""
    statistics = [in_own_names(statistic, scope) for statistic in statistics]
    if _have_separate_sources(statistics, scope):
        return [Step(Sentence("Functions of separate independent variables are independent."))]
    try:
        return _normal_independence(statistics, scope)
    except Unsupported as refusal:
        return _by_densities(
            partial(distribution.independence_steps, statistics, scope), Tuple(*statistics), scope, refusal
        )


def _normal_independence(statistics: Sequence[Basic], scope: Scope) -> list[Step]:
    setting = scope.setting
    if not has_normal_data(Tuple(*statistics), setting):
        raise Unsupported("the data are not known to be independent, or jointly normal")
    taken, parts = Tuple(*statistics), []
    for statistic in statistics:
        parts.append(list(dict.fromkeys(pieces(unfolded(statistic, setting), setting, taken))))
        taken = Tuple(taken, *parts[-1])
    steps = []
    for first, second in (pair for one, other in combinations(parts, 2) for pair in product(one, other)):
        if (step := independence(first, second, scope)) is None:
            raise Unsupported("they are functions of forms that are not independent")
        steps.append(step)
    if len(steps) > 1 or not all(degree(unfolded(x, setting), setting) in (1, 2) for x in statistics):
        steps.append(Step(Sentence("Each statistic is a function of its own forms among these.")))
    return steps


def _have_separate_sources(statistics: Sequence[Basic], scope: Scope) -> bool:
    setting = scope.setting
    sources = [set(_sources(setting.expand(x), setting)) for x in statistics if setting.is_random(x)]
    draws = {draw for own in sources for draw, _ in own}
    if len(sources) > 1 and len(draws) > 1 and not setting.are_independent(*(draw.name for draw in draws)):
        return False
    for (draw, one), (other_draw, other) in (x for pair in combinations(sources, 2) for x in product(*pair)):
        if draw == other_draw and not _are_different_members(draw, one, other, scope):
            return False
    return True


def _sources(
    formula: Basic, setting: Setting, bound: frozenset[Symbol] = frozenset()
) -> Iterator[tuple[Draw, tuple[Basic, ...]]]:
    """Each draw that it holds, with the indices of the one member that it takes, if it takes only one."""
    if isinstance(formula, Symbol | Element | OrderStatistic | Sample):
        is_member = (
            isinstance(formula, Element) and setting.draw(formula) and not formula.free_symbols & bound
        )
        yield from ((draw, formula.indices if is_member else ()) for draw in setting.draws_in(formula))
    else:
        inside = bound | {formula.index} if isinstance(formula, OverIndex) else bound
        for part in formula.args:
            yield from _sources(part, setting, inside)


def _are_different_members(
    draw: Draw, one: tuple[Basic, ...], other: tuple[Basic, ...], scope: Scope
) -> bool:
    is_sample = bool(draw.indices) and draw.law is not None and not draw.given
    if not (one and other and (is_sample or (draw.name,) in scope.setting.independent)):
        return False
    return any(decide(Ne(i, j), scope) for i, j in zip(one, other, strict=True))
