"""Fit a model to data: least squares first, and the chapter's test and estimators when asked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from derive.core.errors import DataError, Unsupported
from derive.fitting.formula import parse_formula
from derive.fitting.least_squares import LeastSquares
from derive.fitting.observations import Observations
from derive.fitting.report import summary
from derive.fitting.settings import Settings

if TYPE_CHECKING:
    from derive.fitting.estimates import Estimate, Test
    from derive.fitting.sample import Design, Sample
    from derive.fitting.vector_rules import VectorEstimate

_LINES_SHOWN = 5


class Fit(LeastSquares):
    """Whatever needs algebra is derived when it is first read, so that least squares never waits for it."""

    def __init__(self, observations: Observations, settings: Settings) -> None:
        super().__init__(observations)
        self.settings, self._unit = settings, observations.unit

    @property
    def design(self) -> Design:
        return self._sample.design

    @cached_property
    def test(self) -> Test:
        """The test that the mean, or the slope, has its suspected value."""
        from derive.fitting.estimates import suspected_value_test

        return suspected_value_test(self._sample, self.settings.alpha)

    @cached_property
    def maximin_levels(self) -> dict[str, float | None]:
        """For each coefficient, the least alpha whose pretest keeps the guarantee.

        It is None if every alpha above 1e-10 does.
        """
        if self.settings.guarantee is None:
            raise DataError("the maximin level needs a guarantee, such as 0.8")
        from derive.fitting.estimates import maximin_levels

        return maximin_levels(self._sample, self.settings.guarantee)

    @cached_property
    def estimates(self) -> list[Estimate]:
        """Each estimator of the chapter and each added rule, for each coefficient."""
        from derive.fitting.estimates import estimates

        return estimates(self._sample, self.settings)

    @cached_property
    def rules(self) -> list[VectorEstimate]:
        """With several columns: each added rule, after restricted least squares if there is a restriction."""
        if self.formula.is_chapters or not (self.settings.rules or self.settings.at):
            return []
        from derive.fitting.vector_rules import vector_estimates

        return vector_estimates(self)

    @cached_property
    def ridge(self) -> np.ndarray:
        """The ridge coefficients for the given k. The intercept is not penalised, nor a column rescaled."""
        if self.settings.k is None or not self.formula.terms:
            raise DataError("ridge needs a constant k, and a formula with a column to penalise")
        from derive.fitting.sample import ridge_constants

        return self.penalised(*ridge_constants(self.settings.k, self.settings.toward))

    @property
    def rows_used(self) -> str:
        if not self.missing:
            return f"{self.n:,} rows"
        count = len(self.missing)
        places = ", ".join(map(str, self.missing[:_LINES_SHOWN])) + (", ..." if count > _LINES_SHOWN else "")
        where = f"{self._unit}{'s' if count > 1 else ''} {places}"
        return f"{self.n:,} rows; {count:,} left out for a missing value ({where})"

    @cached_property
    def _sample(self) -> Sample:
        from derive.fitting.sample import Sample

        return Sample.of(self, self.settings.sigma, self.settings.toward)

    def _repr_markdown_(self) -> str:
        return summary(self, "markdown", brief=True)

    def __repr__(self) -> str:
        pairs = ", ".join(
            f"{name} = {value:.6g}" for name, value in zip(self.names, self.coefficients, strict=True)
        )
        return f"Fit of {self.formula} to {self.rows_used}: {pairs}"


def fit(
    data: Any,
    formula: str,
    *,
    sigma: Any = None,
    toward: Any = 0,
    alpha: Any = Settings.alpha,
    guarantee: Any = None,
    k: Any = None,
    rules: Iterable[Any] = (),
    at: Mapping[Any, Any] | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
) -> Fit:
    """Least squares on a CSV file, a data frame or a dict of columns, with decimal text as exact data.

    `sigma` is the errors' standard deviation if known, `toward` the suspected mean or slope, `alpha` the
    level of its test, and `guarantee` the least efficiency that the maximin level must keep. `k` is ridge's
    constant. `rules` adds formulas or catalogue names to the estimators, and `at` gives their constants.
    With several columns a rule is a formula of the linear model, and `at` may give a restriction R, r.

    >>> fit({"x": [1, 2, 3, 4], "y": ["0.1", "0.3", "0.2", "0.6"]}, "y ~ x").coefficients
    array([-0.05,  0.14])
    """
    parsed = parse_formula(formula)
    added = tuple(rules) if isinstance(rules, Iterable) and not isinstance(rules, str) else (rules,)
    settings = Settings(sigma, toward, alpha, guarantee, k, added, dict(at or {}))
    if not parsed.is_chapters and settings != Settings(k=k, rules=added, at=settings.at):
        raise Unsupported(
            f'"{parsed}" takes only k, rules and at: tests and levels are for "y ~ 1" and "y ~ x"'
        )
    return Fit(Observations.read(data, parsed, decimal, encoding), settings)
