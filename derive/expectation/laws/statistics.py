"""Writing the random names of a formula through sources: variables, members, sums and order statistics."""

from contextlib import suppress
from functools import cmp_to_key
from itertools import combinations

from sympy import Add, Basic, Dummy, Expr, Ge, Gt, Le, Lt, Ne, S, Symbol, Tuple, ordered

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.finite_products import over_sample, total_of
from derive.algebra.calculus.products import split_logs
from derive.algebra.signs.cases import strict_sign
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, NONPOSITIVE, POSITIVE, decide
from derive.algebra.signs.spans import Span
from derive.core.errors import Unsupported
from derive.core.nodes import (
    Element,
    Given,
    Law,
    Multiplied,
    Operator,
    OrderStatistic,
    OverIndex,
    Probability,
    Sample,
    Total,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.core.steps import Sentence, Step
from derive.expectation.laws.declared import in_sums, in_support, require_joint_law, with_parents
from derive.expectation.laws.generating import (
    T,
    by_generating_function,
    generating_function,
    law_with_slope,
    slope_of,
)
from derive.expectation.laws.orders import beyond, order_statistic, tails
from derive.expectation.laws.sources import (
    SUM,
    Source,
    Sources,
    all_of,
    behind,
    fresh,
    given_law,
    holds_any,
    shown,
    substituted,
    symbols_in,
    within,
)
from derive.expectation.laws.transforms import by_induction, law_of_function
from derive.expectation.moments.facts import written_signs
from derive.laws import is_discrete, support_of

_FEW_MEMBERS = 3
_ANY_MEMBER = Dummy()
_RELATIONS = {POSITIVE: Gt, NONNEGATIVE: Ge, NEGATIVE: Lt, NONPOSITIVE: Le}


class Statistics:
    """Inside `by_cases`. `formula` is in the symbols of `sources`, and `steps` say how their laws were found.

    A sum that is held fixed gets a letter, with its sign in `scope`. `written` puts such sums back.
    """

    def __init__(self, formula: Basic, scope: Scope, also: tuple[Draw, ...] = ()) -> None:
        self.scope, self.setting, self.asked = scope, scope.setting, formula
        self.sources: Sources = ()
        self.steps: list[Step] = []
        self.values: dict[Basic, Expr] = {}
        self.letters: dict[Symbol, Expr] = {}
        formula = in_sums(formula, scope)
        draws = with_parents((*self.setting.draws_in(formula), *also), self.setting)
        require_joint_law(draws, self.setting)
        whole = Tuple(formula)
        for draw in reversed(draws):  # a member needs the members that its law holds
            members = (x for x in ordered(_outermost(whole, Element | Total)) if self.setting.draw(x) == draw)
            whole += Tuple(
                *(y for x in members for y in ordered(draw.law_of(x).atoms(Element)) if self.setting.draw(y))
            )
        for draw in draws:
            if draw.indices:
                whole = self._add_sample(draw, whole)
            elif draw not in also:
                self.values[draw.variable] = self._add(draw.variable, self.law_of(draw, draw.variable))
        self.formula = whole[0].xreplace(self.values)
        self._require_all_written()

    def _require_all_written(self) -> None:
        everything = Tuple(self.formula, *(source.law for source in self.sources))
        for part in everything.atoms(Symbol, Element, OrderStatistic, Total, Multiplied, Sample, Operator):
            is_source = any(part == source.symbol for source in self.sources)
            if not is_source and (self.setting.is_random(part) or holds_any(self.sources)(part)):
                raise Unsupported(f"there is no rule for the law of {as_text(shown(part, self.sources))}")

    def written(self, formula: Basic) -> Basic:
        return formula.xreplace(self.letters)

    def law_of(self, draw: Draw, member: Expr) -> Law:
        law = self.setting.expand(draw.law_of(member))
        if not self.setting.is_random(law):
            self.scope = given_law(law, self.scope)
        return self.lettered(substituted(law, self.values))

    def lettered(self, formula: Basic, is_given: bool = False) -> Basic:
        for total in ordered(_outermost(formula, Total)):
            if self.setting.is_random(total) and not is_given:
                raise Unsupported(f"there is no rule for a law that depends on {as_text(total)}")
            if total not in self.letters.values():
                letter = self.fresh("TSUVW", formula)
                self.letters[letter] = total
                if relation := _RELATIONS.get(written_signs(total, self.scope)):
                    self.scope = self.scope.assuming(relation(letter, 0))
        return formula.xreplace({total: letter for letter, total in self.letters.items()})

    def fresh(self, letters: str, *formulas: Basic) -> Symbol:
        return fresh(letters, self.scope, self.asked, all_of(self.sources), *self.letters, *formulas)

    def _symbol(self, statistic: Expr, *formulas: Basic) -> Symbol:
        """A small letter stands for itself, and a capital gets its small letter."""
        if statistic.is_Symbol and statistic.name[0].islower():
            return statistic
        name = getattr(statistic, "name", "t")[0].lower()
        return self.fresh(f"{name}xyzwtsuv" if name not in "deijlno" else "xyzwtsuv", *formulas)

    def _add(self, statistic: Expr, law: Law, symbol: Symbol | None = None) -> Symbol:
        symbol = symbol or self._symbol(statistic, *symbols_in(law))
        self.sources += (Source(symbol, law, statistic),)
        return symbol

    def _record(self, step: Step) -> Law:
        if parents := behind(step.right, self.sources):
            reason = Sentence("Hold {} fixed. {}", Given(*(x.statistic for x in parents)), step.reason)
            self.steps.append(Step(reason, step.left, shown(step.right, parents), "~"))
        else:
            self.steps.append(step)
        return step.right

    def _add_sample(self, draw: Draw, formula: Basic) -> Basic:
        def own(kind: type, whole: Basic) -> list[Basic]:
            return [x for x in ordered(_outermost(whole, kind)) if draw in self.setting.draws_in(x)]

        totals = own(Total, formula)
        if len(totals) > 1 or any(len(own(Element | OrderStatistic | Total, x.term)) > 1 for x in totals):
            inside = in_support(draw, self.scope)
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
            if not any(
                decide(Ne(a, b), self.scope) for a, b in zip(first.indices, second.indices, strict=True)
            ):
                raise Unsupported(
                    f"{as_text(first)} and {as_text(second)} may be the same: assume which it is"
                )
        for member in members:
            self.values[member] = self._add(member, self.law_of(draw, member))
        if len(ranked) == 1 and symbols_in(draw.law) & set(draw.indices) and not totals:
            self._add_extreme(draw, ranked[0])
        elif ranked:
            self._add_ranked(draw, ranked)
        for total in totals:
            self.values[total] = self._total(draw, total, [*members, *ranked])
        return formula

    def _common_law(self, draw: Draw, statistic: Expr) -> Law:
        if len(draw.indices) > 1 or symbols_in(draw.law) & set(draw.indices):
            raise Unsupported(f"the law of {as_text(statistic)} is found only if all members have one law")
        return self.law_of(draw, draw.variable)

    def _add_extreme(self, draw: Draw, statistic: OrderStatistic) -> None:
        """Of members that have different laws on one support."""
        law, index = self.law_of(draw, draw.variable), draw.indices[0]
        size, x, inside = (
            self.setting.upper(index),
            self._symbol(statistic, law),
            within(self.sources, self.scope),
        )
        if (
            len(draw.indices) > 1
            or statistic.rank not in (1, size)
            or Tuple(*support_of(law)).has(index)
            or is_discrete(law)
        ):
            raise Unsupported(f"the law of {as_text(statistic)} is found only if all members have one law")
        is_least = statistic.rank == 1
        there = Source(x, law, x).within(inside)
        chance = over_sample(Multiplied(tails(law, x, inside)[is_least], index, size), there)
        if any(part.has(x) for part in chance.atoms(OverIndex)):
            raise Unsupported(f"the distribution function of {as_text(statistic)} has no closed form")
        reason = Sentence(
            "The members are independent, so their chances of being on one side of {} multiply.", x
        )
        self.steps.append(Step(reason, Probability(statistic > x if is_least else statistic <= x), chance))
        density = self.lettered((-1 if is_least else 1) * derivative(chance, x))
        self.values[statistic] = self._add(statistic, Law(Law.DENSITY, density, x, *support_of(law)), x)

    def _add_ranked(self, draw: Draw, ranked: list[OrderStatistic]) -> None:
        """Given one order statistic, the draws above it are a sample from the law beyond it."""
        common = law = self._common_law(draw, ranked[0])
        size, before = self.setting.upper(draw.indices[0]), None
        for statistic in sorted(
            ranked, key=cmp_to_key(lambda a, b: strict_sign(a.rank - b.rank, self.scope))
        ):
            passed = S.Zero if before is None else before.rank
            if before is not None and strict_sign(statistic.rank - passed, self.scope) == 0:
                self.values[statistic] = self.values[before]
                continue
            inside = within(self.sources, self.scope)
            if before is not None:
                _require_continuous(common, statistic)
                law = beyond(common, self.values[before], 1, inside)
            x = self._symbol(statistic, *symbols_in(law))
            step = order_statistic(law, statistic.rank - passed, size - passed, statistic, x, inside)
            if before is not None:
                reason = Sentence(
                    "Given {} = {}, the {} draws above it are independent. So the density of {} at {} is",
                    before,
                    self.values[before],
                    size - passed,
                    statistic,
                    x,
                )
                self.steps.append(Step(reason, right=step.right.parameters[0]))
            else:
                self.steps += step.substeps
            self.values[statistic], before = self._add(statistic, step.right, x), statistic

    def _total(self, draw: Draw, total: Total, named: list[Expr]) -> Expr:
        """The terms of the members that the formula names are split off, and the rest is one source."""
        member, size = Element(draw.name, total.index), total.upper
        frame = total.term.xreplace({member: _ANY_MEMBER})
        others = set(self.setting.draws_in(frame)) - (set(with_parents((draw,), self.setting)) - {draw})
        is_flat = not any(parent.indices for parent in self.setting.draws_in(draw.law))
        if (
            others
            or not is_flat
            or frame.has(Total, OrderStatistic)
            or len(draw.indices) > 1
            or frame == total.term
        ):
            raise Unsupported(f"there is no rule for the law of {as_text(total)}")
        if not named:
            return self._sum_of(total, self.law_of(draw, member), size.xreplace(self.values), total)
        is_extreme = isinstance(named[0], Element) or named[0].rank in (1, size)
        if frame.has(total.index) or size != self.setting.upper(draw.indices[0]) or not is_extreme:
            raise Unsupported(
                f"there is no rule for the joint law of {as_text(total)} and {as_text(named[0])}"
            )
        law, count = self._common_law(draw, total), size - len(named)
        apart = Add(*(frame.xreplace({_ANY_MEMBER: x}) for x in named))
        # The law of a sum of no bounded counts is still a member of its family.
        may_be_empty = (
            is_discrete(law) and not support_of(law)[1].is_infinite and decide(count >= 0, self.scope)
        )
        if not may_be_empty and strict_sign(count, self.scope) <= 0:
            return apart.xreplace(self.values)
        if isinstance(named[0], OrderStatistic):
            _require_continuous(law, total)
            side = 1 if named[0].rank == 1 else -1
            law = beyond(law, self.values[named[0]], side, within(self.sources, self.scope))
        return apart.xreplace(self.values) + self._sum_of(total, law, count, total - apart)

    def _sum_of(self, total: Total, law: Law, count: Expr, statistic: Expr) -> Expr:
        """The sum of so many terms, as a linear function of one new source."""
        index, inside = total.index, within(self.sources, self.scope)
        (member,) = (x for x in total.term.atoms(Element) if self.setting.draw(x) and x.has(index))
        x = self._symbol(member, law, total)
        factor, term = total.term.xreplace(self.values | {member: x}).as_independent(x, index, as_Add=False)
        one = Source(x, law, member)
        if term != x:
            law = self._record(law_of_function(term, (one,), given_law(law, inside)))
        # The families that a sum may belong to start at 0, or run over the whole line.
        low, high = support_of(law)
        side, shift = (1, low) if not low.is_infinite else (-1, high) if not high.is_infinite else (1, S.Zero)
        if (side, shift) != (1, 0):
            moved = Source(x, law, shown(term, (*self.sources, one)))
            law = self._record(law_of_function(side * (x - shift), (moved,), inside))
        offset = total_of(shift, index, count)
        statistic = side * (statistic / shown(factor, self.sources) - shown(offset, self.sources))
        summed = self._law_of_sum(given_law(law, inside), law, Span(index, S.One, count), statistic)
        if summed.family == SUM and count.is_Integer and count <= _FEW_MEMBERS:
            each = (side * (term - shift)).xreplace({x: member})
            members = (
                self._add(shown(each, self.sources).xreplace({index: S(k + 1)}), law) for k in range(count)
            )
            return factor * (offset + side * Add(*members))
        return factor * (self.lettered(offset) + side * self._add(statistic, summed))

    def _law_of_sum(self, inside: Scope, law: Law, span: Span, statistic: Expr) -> Law:
        index, _, count = span
        varies, support = index in symbols_in(law), support_of(law)
        try:
            generating = generating_function(law, inside)
            slope = total_of(slope_of(generating, inside), index, count)
            if not any(total.has(T) for total in slope.atoms(Total)):
                ends = (x if x.is_infinite else total_of(x, index, count) for x in support)
                slope, *bounds = self.lettered(Tuple(slope, *ends))
                found = law_with_slope(
                    slope, tuple(bounds), is_discrete(law), within(self.sources, self.scope)
                )
                if found is not None:
                    whole = Multiplied(generating, index, count) if varies else generating**count
                    return self._record(by_generating_function(statistic, whole, found, inside))
        except Unsupported:
            if not varies and all(end.is_infinite for end in support):
                with suppress(Unsupported):
                    return self._record(by_induction(law, count, statistic, inside))
        if varies:
            raise Unsupported(f"no known law has the generating function of {as_text(statistic)}")
        return Law(SUM, law, count)


def _require_continuous(law: Law, statistic: Expr) -> None:
    if is_discrete(law):
        raise Unsupported(
            f"there is no rule for {as_text(statistic)} here, since a discrete sample may have ties"
        )


def _outermost(formula: Basic, kind: type) -> set[Basic]:
    if isinstance(formula, kind):
        return {formula}
    return set().union(*(_outermost(part, kind) for part in formula.args))
