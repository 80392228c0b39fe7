"""Writing the random names of a formula through sources: variables, members, sums and order statistics."""

from itertools import combinations
from types import UnionType

from sympy import Basic, Ne, S, Symbol, Tuple, ordered

from derive.algebra.calculus.finite_products import total_of
from derive.algebra.calculus.products import split_logs
from derive.algebra.signs.rules import decide
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Multiplied, Operator, OrderStatistic, Sample, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.expectation.laws.declared import in_sums, in_support, require_joint_law, with_parents
from derive.expectation.laws.sample_ranks import add_extreme, add_ranked
from derive.expectation.laws.sample_sums import in_one_source
from derive.expectation.laws.sources import holds_any, shown, symbols_in
from derive.expectation.laws.statistics import Statistics, outermost


def represented(formula: Basic, scope: Scope, also: tuple[Draw, ...] = ()) -> Statistics:
    """Inside `by_cases`. What the draws in `also` depend on gets its sources too."""
    found = Statistics(formula, scope)
    formula = in_sums(formula, scope)
    draws = with_parents((*found.setting.draws_in(formula), *also), found.setting)
    require_joint_law(draws, found.setting)
    whole = Tuple(formula)
    for draw in reversed(draws):  # a member needs the members that its law holds
        members = (x for x in ordered(outermost(whole, Element | Total)) if found.setting.draw(x) == draw)
        whole += Tuple(
            *(
                y
                for x in members
                for y in ordered(Tuple(draw.law_of(x)).atoms(Element))
                if found.setting.draw(y)
            )
        )
    for draw in draws:
        if draw.indices:
            whole = _add_sample(found, draw, whole)
        elif draw not in also:
            found.values[draw.variable] = found.add(draw.variable, found.law_of(draw, draw.variable))
    found.formula = whole[0].xreplace(found.values)
    _require_all_written(found)
    return found


def _require_all_written(found: Statistics) -> None:
    everything = Tuple(found.formula, *(source.law for source in found.sources))
    for part in everything.atoms(Symbol, Element, OrderStatistic, Total, Multiplied, Sample, Operator):
        is_source = any(part == source.symbol for source in found.sources)
        if not is_source and (found.setting.is_random(part) or holds_any(found.sources)(part)):
            raise Unsupported(f"there is no rule for the law of {as_text(shown(part, found.sources))}")


def _add_sample(found: Statistics, draw: Draw, formula: Basic) -> Basic:
    def own(kind: type | UnionType, whole: Basic) -> list[Basic]:
        return [x for x in ordered(outermost(whole, kind)) if draw in found.setting.draws_in(x)]

    totals = own(Total, formula)
    if len(totals) > 1 or any(len(own(Element | OrderStatistic | Total, x.term)) > 1 for x in totals):
        inside = in_support(draw, found.scope)
        formula = formula.xreplace(
            {x: total_of(split_logs(x.term, inside), x.index, x.upper) for x in totals}
        )
        totals = own(Total, formula)
    outside = formula.xreplace(dict.fromkeys(totals, S.Pi))
    members, ranked = own(Element, outside), own(OrderStatistic, outside)
    if len(totals) > 1 or (ranked and (members or (len(ranked) > 1 and totals))):
        together = " and ".join(map(as_text, [*totals, *ranked, *members][:2]))
        raise Unsupported(f"there is no rule for the joint law of {together}")
    for first, second in combinations(members, 2):
        if not any(decide(Ne(a, b), found.scope) for a, b in zip(first.indices, second.indices, strict=True)):
            raise Unsupported(f"{as_text(first)} and {as_text(second)} may be the same: assume which it is")
    for member in members:
        found.values[member] = found.add(member, found.law_of(draw, member))
    if len(ranked) == 1 and symbols_in(draw.law) & set(draw.indices) and not totals:
        add_extreme(found, draw, ranked[0])
    elif ranked:
        add_ranked(found, draw, ranked)
    for total in totals:
        found.values[total] = in_one_source(found, draw, total, [*members, *ranked])
    return formula
