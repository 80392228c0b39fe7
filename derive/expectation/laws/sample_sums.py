"""A sum over a sample, as a source."""

from contextlib import suppress

from sympy import Add, Dummy, Expr, S, Tuple

from derive.algebra.calculus.finite_products import total_of
from derive.algebra.signs.cases import strict_sign
from derive.algebra.signs.rules import decide
from derive.algebra.signs.spans import Span
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Law, Multiplied, OrderStatistic, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.expectation.laws.declared import with_parents
from derive.expectation.laws.generating import (
    T,
    by_generating_function,
    generating_function,
    law_with_slope,
    slope_of,
)
from derive.expectation.laws.induction import by_induction
from derive.expectation.laws.orders import beyond
from derive.expectation.laws.sample_ranks import require_continuous
from derive.expectation.laws.sources import SUM, Source, given_law, shown, symbols_in, within
from derive.expectation.laws.statistics import Statistics
from derive.expectation.laws.transforms import law_of_function
from derive.laws import is_discrete, support_of

_FEW_MEMBERS = 3
_ANY_MEMBER = Dummy()


def in_one_source(found: Statistics, draw: Draw, total: Total, named: list[Expr]) -> Expr:
    """The terms of the members that the formula names are split off, and the rest is one source."""
    member, size = Element(draw.name, total.index), total.upper
    frame = total.term.xreplace({member: _ANY_MEMBER})
    others = set(found.setting.draws_in(frame)) - (set(with_parents((draw,), found.setting)) - {draw})
    is_flat = not any(parent.indices for parent in found.setting.draws_in(draw.law))
    holds_one_member = frame != total.term and not others and not frame.has(Total, OrderStatistic)
    if not (holds_one_member and is_flat and len(draw.indices) == 1):
        raise Unsupported(f"there is no rule for the law of {as_text(total)}")
    if not named:
        return _sum_of(found, total, found.law_of(draw, member), size.xreplace(found.values), total)
    is_extreme = isinstance(named[0], Element) or named[0].rank in (1, size)
    if frame.has(total.index) or size != found.setting.upper(draw.indices[0]) or not is_extreme:
        raise Unsupported(f"there is no rule for the joint law of {as_text(total)} and {as_text(named[0])}")
    law, count = found.common_law(draw, total), size - len(named)
    apart = Add(*(frame.xreplace({_ANY_MEMBER: x}) for x in named))
    # The law of a sum of no bounded counts is still a member of its family.
    may_be_empty = is_discrete(law) and not support_of(law)[1].is_infinite and decide(count >= 0, found.scope)
    if not may_be_empty and strict_sign(count, found.scope) <= 0:
        return apart.xreplace(found.values)
    if isinstance(named[0], OrderStatistic):
        require_continuous(law, total)
        side = 1 if named[0].rank == 1 else -1
        law = beyond(law, found.values[named[0]], side, within(found.sources, found.scope))
    return apart.xreplace(found.values) + _sum_of(found, total, law, count, total - apart)


def _sum_of(found: Statistics, total: Total, law: Law, count: Expr, statistic: Expr) -> Expr:
    """The sum of so many terms, as a linear function of one new source."""
    index, inside = total.index, within(found.sources, found.scope)
    (member,) = (x for x in total.term.atoms(Element) if found.setting.draw(x) and x.has(index))
    x = found.symbol(member, law, total)
    factor, term = total.term.xreplace(found.values | {member: x}).as_independent(x, index, as_Add=False)
    one = Source(x, law, member)
    if term != x:
        law = found.record(law_of_function(term, (one,), given_law(law, inside)))
    # The families that a sum may belong to start at 0, or run over the whole line.
    low, high = support_of(law)
    side, shift = (1, low) if not low.is_infinite else (-1, high) if not high.is_infinite else (1, S.Zero)
    if (side, shift) != (1, 0):
        moved = Source(x, law, shown(term, (*found.sources, one)))
        law = found.record(law_of_function(side * (x - shift), (moved,), inside))
    offset = total_of(shift, index, count)
    statistic = side * (statistic / shown(factor, found.sources) - shown(offset, found.sources))
    summed = _law_of_sum(found, given_law(law, inside), law, Span(index, S.One, count), statistic)
    if summed.family == SUM and count.is_Integer and count <= _FEW_MEMBERS:
        each = (side * (term - shift)).xreplace({x: member})
        members = (
            found.add(shown(each, found.sources).xreplace({index: S(k + 1)}), law) for k in range(count)
        )
        return factor * (offset + side * Add(*members))
    return factor * (found.lettered(offset) + side * found.add(statistic, summed))


def _law_of_sum(found: Statistics, inside: Scope, law: Law, span: Span, statistic: Expr) -> Law:
    index, _, count = span
    varies, support = index in symbols_in(law), support_of(law)
    try:
        generating = generating_function(law, inside)
        slope = total_of(slope_of(generating, inside), index, count)
        if not any(total.has(T) for total in slope.atoms(Total)):
            ends = (x if x.is_infinite else total_of(x, index, count) for x in support)
            slope, *bounds = found.lettered(Tuple(slope, *ends))
            named = law_with_slope(slope, tuple(bounds), is_discrete(law), within(found.sources, found.scope))
            if named is not None:
                whole = Multiplied(generating, index, count) if varies else generating**count
                return found.record(by_generating_function(statistic, whole, named, inside))
    except Unsupported:
        if not varies and all(end.is_infinite for end in support):
            with suppress(Unsupported):
                return found.record(by_induction(law, count, statistic, inside))
    if varies:
        raise Unsupported(f"no known law has the generating function of {as_text(statistic)}")
    return Law(SUM, law, count)
