"""Under normal errors: one linear statistic as Z, and what is independent of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from sympy import Add, Basic, Expr, S, Symbol, ordered
from sympy.core.relational import Relational

from derive.algebra.polynomials.expansion import is_arithmetic
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.roots import root
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.errors import Unsupported
from derive.core.nodes import Covariance, Element, Expectation, Law, Total, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Delta, Z, s, sigma, unused
from derive.expectation.samples.names import RSS, Regression, Ybar
from derive.expectation.samples.polynomial import error_degree, error_terms, moment_fact
from derive.render.text import text


@dataclass(frozen=True)
class Pivot:
    """Z is (statistic - toward) over the statistic's standard error."""

    regression: Regression
    statistic: Expr
    toward: Expr
    scope: Scope

    @classmethod
    def of(cls, regression: Regression, formula: Basic, scope: Scope) -> Pivot:
        """The statistic on which the formula depends otherwise than as a polynomial."""
        parts = list(_linear_parts(regression, formula))
        if formula.has(Z) or not parts:
            return cls(regression, regression.statistic, scope.toward if formula.has(Z) else S.Zero, scope)
        held = ordered(regression.random_names(parts[0]))
        names = (regression.statistic, Ybar, *regression.estimators.values(), *held, parts[0])
        statistic = next(name for name in names if _ratio(regression, parts[0], name) is not None)
        ratios = ((part, _ratio(regression, part, statistic)) for part in parts)
        # Centring where the formula does keeps a two-sided test symmetric in Z.
        zeros = [
            tidy(_constant(regression, statistic) - _constant(regression, part) / ratio)
            for part, ratio in ratios
            if ratio is not None and 0 not in sign_of(ratio, scope)
        ]
        return cls(
            regression, statistic, scope.toward if scope.toward in zeros else [*zeros, S.Zero][0], scope
        )

    def mean(self, statistic: Expr) -> Step:
        return moment_fact(self.regression, Expectation(statistic), Sentence("Its mean is"))

    def variance(self, statistic: Expr) -> Step:
        return moment_fact(self.regression, Variance(statistic), Sentence("Its variance is"))

    @cached_property
    def standard_error(self) -> Expr:
        variance = self.variance(self.statistic).right
        if sign_of(variance, self.scope) != POSITIVE:
            raise Unsupported(f"the variance of {text(self.statistic)} is not known to be positive")
        return root(variance, S.Half, self.scope)

    @property
    def standardised(self) -> Expr:
        """Z."""
        return (self.statistic - self.toward) / self.standard_error

    @cached_property
    def shift(self) -> Expr:
        """Delta."""
        return (self.mean(self.statistic).right - self.toward) / self.standard_error

    @cached_property
    def companion(self) -> Expr | None:
        """The rest of the fitted line: a statistic that is uncorrelated with this one."""
        if not self.regression.has_slope or self.statistic.has(Element):
            return None
        slope = self.regression.statistic
        if self.statistic == slope:
            return Ybar
        shared = answer([moment_fact(self.regression, Covariance(slope, self.statistic), Sentence(""))])
        return slope - tidy(shared / self.variance(self.statistic).right) * self.statistic

    def law(self, statistic: Expr) -> Step:
        mean, variance = self.mean(statistic), self.variance(statistic)
        reason = Sentence("{} is linear in independent normal errors, so it is normal.", statistic)
        return Step(
            reason, statistic, Law("N", mean.right, variance.right), "~", (mean, variance), cited=True
        )

    def steps(self) -> list[Step]:
        """The law of Z."""
        return [
            self.law(self.statistic),
            Step(Sentence("Standardise it."), Z, self.standardised, ":="),
            Step(Sentence("Then {} is normal with variance 1 and this mean.", Z), Delta, self.shift, ":="),
        ]

    def step_for_companion(self) -> Step:
        independence = self._independence(self.companion, self.statistic, Z)
        return replace(independence, substeps=(self.law(self.companion), *independence.substeps))

    def steps_for_s(self, *statistics: Expr) -> list[Step]:
        """Its independence of each statistic, and then its law."""
        residual = Element("e", unused("i", *statistics))
        return [*(self._independence(x, residual, s) for x in statistics), self._law_of_residuals()]

    def _independence(self, statistic: Expr, other: Expr, made_of_other: Symbol) -> Step:
        reason = Sentence(
            "Uncorrelated and jointly normal variables are independent, so {} is independent of {}.",
            statistic,
            made_of_other,
        )
        step = moment_fact(self.regression, Covariance(statistic, other), reason)
        if step.right != 0:
            raise Unsupported(f"{text(statistic)} is not independent of {text(made_of_other)}")
        return step

    def _law_of_residuals(self) -> Step:
        mean = moment_fact(
            self.regression, Expectation(RSS), Sentence("Its mean gives the degrees of freedom.")
        )
        reason = Sentence(
            "The residuals are a projection of the errors, so Cochran's theorem gives their law."
        )
        law = Law("chi2", tidy(mean.right / sigma**2))
        return Step(reason, RSS / sigma**2, law, "~", (mean,), cited=True)


def _linear_parts(regression: Regression, formula: Basic, inside: bool = False) -> Iterator[Expr]:
    """The largest parts that are linear in the errors and lie inside a function, a test or a denominator."""
    if isinstance(formula, Relational):
        formula, inside = formula.lhs - formula.rhs, True
    parts = Add.make_args(formula) if isinstance(formula, Expr) else ()
    linear = [part for part in parts if error_degree(regression, part) in (0, 1)]
    if inside and error_degree(regression, Add(*linear)) == 1:
        yield Add(*linear)
    for part in parts or (formula,):
        if part not in linear and not isinstance(part, Total | Element):
            within = inside or (isinstance(part, Expr) and not is_arithmetic(part))
            for arg in part.args:
                yield from _linear_parts(regression, arg, within)


def _constant(regression: Regression, linear: Expr) -> Expr:
    return error_terms(regression, linear).get(S.One, S.Zero)


def _ratio(regression: Regression, linear: Expr, other: Expr) -> Expr | None:
    """The c for which linear - c*other does not vary, if there is one."""
    first, second = (error_terms(regression, statistic) for statistic in (linear, other))
    if first.keys() - {S.One} != second.keys() - {S.One}:
        return None
    ratios = {tidy(first[part] / second[part]) for part in first if part != 1}
    return ratios.pop() if len(ratios) == 1 else None
