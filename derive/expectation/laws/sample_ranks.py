"""The order statistics of a sample, as sources."""

from functools import cmp_to_key

from sympy import Expr, S, Tuple

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.finite_products import over_sample
from derive.algebra.signs.cases import strict_sign
from derive.core.errors import Unsupported
from derive.core.nodes import Law, Multiplied, OrderStatistic, OverIndex, Probability
from derive.core.printed import as_text
from derive.core.setting import Draw
from derive.core.steps import Sentence, Step
from derive.expectation.laws.orders import beyond, order_statistic, tails
from derive.expectation.laws.sources import Source, symbols_in, within
from derive.expectation.laws.statistics import Statistics
from derive.laws import is_discrete, support_of


def add_extreme(found: Statistics, draw: Draw, statistic: OrderStatistic) -> None:
    """Of members that have different laws on one support."""
    law, index = found.law_of(draw, draw.variable), draw.indices[0]
    size, inside = found.setting.upper(index), within(found.sources, found.scope)
    x, has_one_support = found.symbol(statistic, law), not Tuple(*support_of(law)).has(index)
    if len(draw.indices) > 1 or statistic.rank not in (1, size) or not has_one_support or is_discrete(law):
        raise Unsupported(f"the law of {as_text(statistic)} is found only if all members have one law")
    is_least = statistic.rank == 1
    there = Source(x, law, x).within(inside)
    chance = over_sample(Multiplied(tails(law, x, inside)[is_least], index, size), there)
    if any(part.has(x) for part in chance.atoms(OverIndex)):
        raise Unsupported(f"the distribution function of {as_text(statistic)} has no closed form")
    reason = Sentence("The members are independent, so their chances of being on one side of {} multiply.", x)
    found.steps.append(Step(reason, Probability(statistic > x if is_least else statistic <= x), chance))
    density = found.lettered((-1 if is_least else 1) * derivative(chance, x))
    found.values[statistic] = found.add(statistic, Law(Law.DENSITY, density, x, *support_of(law)), x)


def add_ranked(found: Statistics, draw: Draw, ranked: list[OrderStatistic]) -> None:
    """Given one order statistic, the draws above it are a sample from the law beyond it."""

    def order(first: OrderStatistic, second: OrderStatistic) -> int:
        return strict_sign(first.rank - second.rank, found.scope)

    common = law = found.common_law(draw, ranked[0])
    size, before = found.setting.upper(draw.indices[0]), None
    for statistic in sorted(ranked, key=cmp_to_key(order)):
        passed = S.Zero if before is None else before.rank
        if before is not None and strict_sign(statistic.rank - passed, found.scope) == 0:
            found.values[statistic] = found.values[before]
            continue
        inside = within(found.sources, found.scope)
        if before is not None:
            require_continuous(common, statistic)
            law = beyond(common, found.values[before], 1, inside)
        x = found.symbol(statistic, *symbols_in(law))
        step = order_statistic(law, statistic.rank - passed, size - passed, statistic, x, inside)
        if before is not None:
            reason = Sentence(
                "Given {} = {}, the {} draws above it are independent. So the density of {} at {} is",
                before,
                found.values[before],
                size - passed,
                statistic,
                x,
            )
            found.steps.append(Step(reason, right=step.value.parameters[0]))
        else:
            found.steps += step.substeps
        found.values[statistic], before = found.add(statistic, step.value, x), statistic


def require_continuous(law: Law, statistic: Expr) -> None:
    if is_discrete(law):
        raise Unsupported(
            f"there is no rule for {as_text(statistic)} here, since a discrete sample may have ties"
        )
