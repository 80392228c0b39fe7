"""A data set as a regression with a standard form sees it."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from sympy import Expr, Rational, S, Symbol, sqrt

from derive.algebra.scalars.floats import number
from derive.api.risk import risk
from derive.core.errors import DataError, Unsupported
from derive.core.functions import ind
from derive.core.scope import Scope
from derive.fitting.least_squares import LeastSquares
from derive.optima.limits import fraction
from derive.setting.regression import Regression
from derive.setting.scopes import build_scope
from derive.setting.standard import StandardLetters, letters_of
from derive.setting.targets import standard_names, unstandardised
from derive.setting.values import read_values


class Design(NamedTuple):
    """The error's degrees of freedom, and the design weight of the intercept."""

    nu: int
    weight: Expr


@dataclass(frozen=True)
class Sample:
    """`values` holds the exact statistics under the model's names. An unknown scale is its estimate."""

    regression: Regression
    scope: Scope
    values: dict[Symbol, Expr]
    knows_sigma: bool
    intercept_weight: Expr

    @classmethod
    def of(cls, fit: LeastSquares, known_sigma: Any, toward: Any) -> Sample:
        if not fit.formula.is_chapters:
            raise Unsupported(
                f'the chapter\'s estimators are for "y ~ 1" and "y ~ x", not for "{fit.formula}"'
            )
        regression = Regression.on(has_slope=bool(fit.formula.terms))
        scope, sigma = build_scope(regression.setting, ["normal"], [], toward), regression.scale
        read_values({"toward": toward}, scope)
        values = _statistics(fit, regression)
        estimated = values[letters_of(regression.setting).scale]
        values |= {sigma: estimated} if known_sigma is None else read_values({sigma: known_sigma}, scope)
        if not (values[sigma].is_finite and scope.toward.is_finite):
            raise DataError("sigma and the suspected value must be finite")
        # The squared correlation of the first coefficient with the last.
        weight = Rational(fit.gram[0, -2] ** 2 / (fit.gram[0, 0] * fit.gram[-2, -2]))
        return cls(regression, scope, values, known_sigma is not None, weight)

    @property
    def letters(self) -> StandardLetters:
        return letters_of(self.scope.setting)

    @property
    def targets(self) -> list[Symbol]:
        """The coefficients, in the order of the fit."""
        return list(self.regression.coefficients)

    @property
    def design(self) -> Design:
        return Design(
            int(self.value(standard_names(self.scope)[self.letters.freedom])), self.intercept_weight
        )

    @property
    def standardised(self) -> dict[Symbol, Expr]:
        """The observation and the scale of the standard form, as they came out."""
        if self.values[self.regression.scale] is S.Zero:
            raise DataError("the fit is perfect, so s is 0: the test and the other estimators need sigma")
        z, s = self.letters.observation, self.letters.scale
        return {z: self.value(standard_names(self.scope)[z]), s: self.value(s / self.regression.scale)}

    def value(self, formula: Expr) -> Expr:
        return formula.xreplace(self.values)

    def weight(self, target: Symbol) -> Expr:
        return S.One if target == self.regression.coefficient else self.intercept_weight

    def estimate(self, rule: Expr, constants: dict[Symbol, Expr], target: Symbol) -> float:
        """What a rule in the standard form gives here."""
        estimator = unstandardised(rule, target, self.scope)
        values = self.values | self.standardised | constants
        # Where a rule is switched off, the rest of its formula need not be defined.
        return number(
            estimator.xreplace({x: S(int(number(x, values))) for x in estimator.atoms(ind)}), values
        )


def ridge_constants(k: Any, toward: Any) -> tuple[Fraction, Fraction]:
    """Exact if they are rational, and otherwise far finer than a float."""
    values = read_values({"k": k, "toward": toward}, risk("ridge").given).values()
    if not all(value.is_finite for value in values):
        raise DataError("k and the suspected value must be finite")
    penalty, centre = (fraction(value, 60) for value in values)
    return penalty, centre


def _statistics(fit: LeastSquares, regression: Regression) -> dict[Symbol, Expr]:
    count, totals = fit.n, fit.gram[0]
    values = {regression.size: count, regression.mean_of(regression.response): totals[-1] / count}
    if regression.design:
        values[regression.mean_of(regression.design)] = totals[1] / count
        values[regression.spread] = fit.gram[1, 1] - totals[1] ** 2 / count
    values |= zip(regression.coefficients.values(), fit.exact_coefficients, strict=True)
    scale = {letters_of(regression.setting).scale: sqrt(Rational(fit.exact_s2))}
    return {name: Rational(value) for name, value in values.items()} | scale
