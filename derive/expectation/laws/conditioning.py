"""Conditioning on statistics and on whole samples: the prior times the likelihood, matched to a kernel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sympy import Add, And, Basic, Dummy, Expr, Mul, S, Tuple, exp

from derive.algebra.calculus.inversion import inverse
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.terms import line
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import KINKS
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Element, Given, Law, OrderStatistic, Sample, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.core.steps import Sentence, Step, renamed
from derive.expectation.laws.averaging import NEW, first_closed, mean_of, through
from derive.expectation.laws.likelihood import edges, log_likelihood
from derive.expectation.laws.matching import named
from derive.expectation.laws.means import is_open
from derive.expectation.laws.representing import represented
from derive.expectation.laws.sources import (
    SUM,
    Source,
    Sources,
    behind,
    density_anywhere,
    holds_any,
    in_range,
    shown,
    substituted,
    within,
)
from derive.expectation.laws.supports import end_of, trimmed
from derive.expectation.laws.transforms import law_of_function
from derive.laws import WRITTEN_OUT, density_of, is_discrete, support_of


class Conditional:
    """Inside `by_cases`: a formula over sources whose joint density is that of their laws, times `weight`.

    What is given becomes a symbol that is no longer a source, and `written` puts the statistic in its place.
    """

    def __init__(self, formula: Expr, given: tuple[Expr, ...], scope: Scope) -> None:
        setting = scope.setting
        samples = setting.draws_in(Tuple(*(x for x in given if isinstance(x, Sample))))
        statistics = [setting.expand(x) for x in given if not isinstance(x, Sample)]
        formula = setting.expand(formula)
        known = {x: Dummy() for x in _functions_of(samples, Tuple(formula, *statistics), scope)}
        self.found = found = represented(Tuple(formula, *statistics).xreplace(known), scope, samples)
        found.letters |= {letter: part for part, letter in known.items()}
        self.given, self.sources, self.weight = given, found.sources, S.One
        self.formula, *self._statistics = found.formula
        for sample in samples:
            self._observe(sample)
        for statistic in statistics:
            self._fix(self._statistics.pop(0), statistic)
        if given:
            self._absorb_weight()

    @property
    def scope(self) -> Scope:
        return self.found.scope

    @property
    def steps(self) -> list[Step]:
        """How the laws were found."""
        return [renamed(step, self.found.letters) for step in self.found.steps]

    def written(self, formula: Basic) -> Basic:
        return self.found.written(formula)

    def mean(self) -> Step:
        if self.weight == 1:
            step = _mean(self.formula, self.sources, self.scope)
        else:
            above, below = (mean_of(f * self.weight, self.sources, self.scope) for f in (self.formula, S.One))
            reason = Sentence(
                "Weight each value by the density of what is given, and divide by the total weight."
            )
            step = Step(
                reason, above.left, merged(above.value / below.value, self.scope), substeps=(above, below)
            )
        return renamed(step, self.found.letters)

    def law(self) -> Step:
        if self.weight != 1:
            raise Unsupported(f"the law given {as_text(Given(*self.given))} has no closed form here")
        step = law_of_function(self.formula, self.sources, self.scope)
        return replace(renamed(step, self.found.letters), right=substituted(step.value, self.found.letters))

    def _observe(self, sample: Draw) -> None:
        found, parents = self.found, [source.symbol for source in self.sources]
        if found.setting.draws_in(sample.law) and any(x.indices for x in found.setting.draws_in(sample.law)):
            raise Unsupported(
                f"there is no rule for conditioning on {sample.name}, whose law depends on a sample"
            )
        inside = within(self.sources, self.scope)
        logarithm = log_likelihood(sample, inside, found.values)
        kernel = (
            Add(*(term for term in Add.make_args(logarithm) if term.has(*parents))) if parents else S.Zero
        )
        if any(total.has(*parents) for total in kernel.atoms(Total)):
            raise Unsupported(f"the likelihood of {sample.name} does not reduce to a few sums")
        bounds = [x.xreplace(found.values) for x in edges(sample, self.scope)]
        bounds = [x for x in bounds if holds_any(self.sources)(x)]
        self.weight *= exp(found.lettered(kernel, is_given=True)) * ind(And(*bounds))
        self._bound_by_support(sample, [x for bound in bounds for x in bound.atoms(OrderStatistic)])

    def _bound_by_support(self, sample: Draw, extremes: list[Expr]) -> None:
        """The sample's mean and its extremes lie where each member does."""
        sums, law = self.found.letters.items(), self.found.setting.expand(sample.law)
        means = [name / x.upper for name, x in sums if isinstance(x, Total) and x.term == sample.variable]
        for value in (*means, *extremes):
            facts = (
                x for x in in_range(law, value) if not self.found.setting.is_random(x.xreplace({value: S.Pi}))
            )
            self.found.scope = self.scope.assuming(*(x for x in facts if not x.has(Element)))

    def _fix(self, statistic: Expr, written: Expr) -> None:
        """Solve for one source. Its density there goes into the weight, and a constant Jacobian cancels."""
        own = [source for source in self.sources if statistic.has(source.symbol)]
        if not own:
            return
        pivot = own[-1]
        refusal = Unsupported(f"there is no rule for conditioning on {as_text(written)}")
        x, others = pivot.symbol, tuple(source for source in self.sources if source != pivot)
        if len(own) == 1:
            if inverse(statistic, x, Dummy(), within(behind(x, self.sources), self.scope)) is None:
                raise refusal
            value, back, combined = x, x, x
        else:
            intercept, slope = line(statistic, x) or (S.Zero, x)
            if holds_any(self.sources)(slope):
                raise refusal
            rest = merged(
                (intercept - intercept.xreplace({s.symbol: S.Zero for s in own})) / slope, self.scope
            )
            if pivot.is_discrete and not is_whole(rest, within(others, self.scope)):
                raise refusal
            value, combined = self.found.fresh("tswv", statistic), x + rest
            back = value - rest
        ends = [end_of(combined, self.sources, side, self.scope) for side in (-1, 1)]
        observed = Source(
            value, Law(Law.MASS if pivot.is_discrete else Law.DENSITY, S.One, value, *ends), value
        )
        linear = line(merged(statistic.xreplace({x: back}), self.scope), value)
        meaning = (written - linear[0]) / linear[1] if linear else shown(combined, self.sources)
        self.found.letters[value] = tidy(self.written(meaning))
        self.found.scope = observed.within(self.scope)
        if len(own) > 1 or holds_any(others)(pivot.law):
            if pivot.law.family == SUM:
                raise refusal
            self.weight *= density_anywhere(pivot.law, back)
        self.formula, self.weight = (part.xreplace({x: back}) for part in (self.formula, self.weight))
        self._statistics = [part.xreplace({x: back}) for part in self._statistics]
        self.sources = tuple(source._replace(law=substituted(source.law, {x: back})) for source in others)

    def _absorb_weight(self) -> None:
        """If it bears on one source alone, that source gets its posterior law."""
        weight = Mul(*filter(holds_any(self.sources), Mul.make_args(self.weight)))
        moved = behind(weight, self.sources)
        self.weight = weight
        if len(moved) != 1 or moved[0].law.family == SUM:
            return
        ((x, prior, statistic),) = moved
        kind = Law.MASS if is_discrete(prior) else Law.DENSITY
        kernel = trimmed(Law(kind, density_of(prior, x) * weight, x, *support_of(prior)), self.scope)
        posterior = named(kernel, self.scope)
        if posterior.family in WRITTEN_OUT:
            total = mean_of(weight, moved, self.scope).value
            if is_open(total):
                return
            posterior = Law(kind, merged(kernel.parameters[0] / total, self.scope), *kernel.parameters[1:])
        shape = self.written(kernel.parameters[0].as_independent(x, as_Add=False)[1])
        reason = Sentence(
            "Given {}, the density of {} is proportional to {}, so its law is",
            Given(*self.given),
            statistic,
            shape,
        )
        self.found.steps.append(Step(reason, right=posterior))
        self.sources = tuple(s._replace(law=posterior) if s.symbol == x else s for s in self.sources)
        self.weight = S.One


def _mean(function: Expr, sources: Sources, scope: Scope) -> Step:
    """Source by source, or else through the law of the one statistic that the function holds."""
    statistic, sources = function, behind(function, sources)
    while len(random := list(filter(holds_any(sources), statistic.args))) == 1:
        (statistic,) = random

    def by_its_law() -> Step:
        law = law_of_function(statistic, sources, scope)
        return through(law, function.xreplace({statistic: NEW}), sources, scope)

    ways: list[Callable[[], Step]] = [partial(mean_of, function, sources, scope)]
    is_smooth = isinstance(statistic, Expr) and not statistic.has(*KINKS)
    if is_smooth and len(sources) > 1 and not any(source.is_discrete for source in sources):
        ways.append(by_its_law)
    return first_closed(iter(ways))


def _functions_of(samples: tuple[Draw, ...], formula: Basic, scope: Scope) -> list[Basic]:
    """The largest sums, members and order statistics that are made of these samples alone."""
    if isinstance(formula, Total | Element | OrderStatistic):
        draws = set(scope.setting.draws_in(formula))
        if draws and draws <= set(samples):
            return [formula]
        if draws & set(samples):
            raise Unsupported(f"there is no rule for {as_text(formula)} when a part of it is given")
    return [part for argument in formula.args for part in _functions_of(samples, argument, scope)]
