"""A data set as the location or the simple model sees it."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from sympy import Expr, Rational, S, Symbol, sqrt

from derive.algebra.scalars.floats import number
from derive.api.risk import risk
from derive.core.errors import DataError, Unsupported
from derive.core.functions import ind
from derive.core.scope import Scope
from derive.core.vocabulary import Z, n, s, sigma
from derive.expectation.reduction.rules import Reduction
from derive.expectation.samples.model import RegressionModel
from derive.expectation.samples.names import RSS, S_XX, S_XY, S_YY, Xbar, Ybar
from derive.fitting.least_squares import LeastSquares
from derive.models import model_named
from derive.optima.limits import fraction
from derive.setting.scopes import build_scope
from derive.setting.values import read_values


class Design(NamedTuple):
    """The error's degrees of freedom, and the design weight of the intercept."""

    nu: int
    weight: Expr


@dataclass(frozen=True)
class Sample:
    """`values` holds the exact statistics under the model's names. An unknown sigma is s."""

    model: RegressionModel
    scope: Scope
    values: dict[Symbol, Expr]
    knows_sigma: bool

    @classmethod
    def of(cls, fit: LeastSquares, known_sigma: Any, toward: Any) -> Sample:
        if not fit.formula.is_chapters:
            raise Unsupported(
                f'the chapter\'s estimators are for "y ~ 1" and "y ~ x", not for "{fit.formula}"'
            )
        model = model_named("simple" if fit.formula.terms else "location")
        assert isinstance(model, RegressionModel)
        scope = build_scope(model.name, ["normal"], [], toward)
        read_values({"toward": toward}, scope)
        values = _statistics(fit, model)
        values |= {sigma: values[s]} if known_sigma is None else read_values({sigma: known_sigma}, scope)
        if not (values[sigma].is_finite and scope.toward.is_finite):
            raise DataError("sigma and the suspected value must be finite")
        return cls(model, scope, values, known_sigma is not None)

    @property
    def targets(self) -> list[Symbol]:
        """The coefficients, in the order of the fit."""
        return list(self.model.regression.estimators)

    @property
    def design(self) -> Design:
        return Design(int(self.value(self._standard_form.nu)), self.weight(self.targets[0]))

    @property
    def standardised(self) -> dict[Symbol, Expr]:
        """The observed Z and s of the standard form."""
        if self.values[sigma] is S.Zero:
            raise DataError("the fit is perfect, so s is 0: the test and the other estimators need sigma")
        return {Z: self.value(self._standard_form.Z), s: self.value(s / sigma)}

    def value(self, formula: Expr) -> Expr:
        return formula.xreplace(self.values)

    def weight(self, target: Symbol) -> Expr:
        return self.value(self.model.reduction(Z, target, self.scope).weight)

    def estimate(self, rule: Expr, constants: dict[Symbol, Expr], target: Symbol) -> float:
        """What a rule in the standard form gives here."""
        estimator = self.model.estimate(rule, target, self.scope)
        values = self.values | self.standardised | constants
        # Where a rule is switched off, the rest of its formula need not be defined.
        return number(
            estimator.xreplace({x: S(int(number(x, values))) for x in estimator.atoms(ind)}), values
        )

    @cached_property
    def _standard_form(self) -> Reduction:
        return self.model.reduction(Z, self.targets[-1], self.scope)


def ridge_constants(k: Any, toward: Any) -> tuple[Fraction, Fraction]:
    """Exact if they are rational, and otherwise far finer than a float."""
    values = read_values({"k": k, "toward": toward}, risk("ridge").given).values()
    if not all(value.is_finite for value in values):
        raise DataError("k and the suspected value must be finite")
    penalty, centre = (fraction(value, 60) for value in values)
    return penalty, centre


def _statistics(fit: LeastSquares, model: RegressionModel) -> dict[Symbol, Expr]:
    count, totals = fit.n, fit.gram[0]
    centred = fit.gram - totals[:, None] * totals / count
    values = {n: count, Ybar: totals[-1] / count, RSS: fit.exact_s2 * fit.nu}
    if model.regression.has_slope:
        values |= {Xbar: totals[1] / count, S_XX: centred[1, 1], S_XY: centred[1, 2], S_YY: centred[2, 2]}
    values |= zip(model.regression.estimators.values(), fit.exact_coefficients, strict=True)
    return {name: Rational(value) for name, value in values.items()} | {s: sqrt(Rational(fit.exact_s2))}
