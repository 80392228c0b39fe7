"""The `Model` that a `Regression` gives."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from sympy import Basic, Expr, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.scalars.logarithms import split_logarithms
from derive.algebra.signs.rules import ANY, Sign
from derive.core.errors import Unsupported
from derive.core.limits import ERROR_DEGREE
from derive.core.nodes import (
    ArgMin,
    Covariance,
    Element,
    Norm,
    Operator,
    Probability,
    Trace,
    Transposed,
    Variance,
)
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, equations, joined
from derive.core.vocabulary import Z, n, nu, s, sigma
from derive.expectation.reduction.rules import Reduction, estimate, target_of
from derive.expectation.samples.argmin import argmin_steps
from derive.expectation.samples.coordinates import in_data
from derive.expectation.samples.forms import possible_signs, reduced
from derive.expectation.samples.names import S_XX, Regression, eps_i
from derive.expectation.samples.polynomial import error_degree, moment_steps, steps_into_errors
from derive.expectation.samples.rewriting import rewriting_steps
from derive.models.base import Model
from derive.models.least_squares import conditions_for, signs_by_squares
from derive.render.text import text


class RegressionModel(Model):
    def __init__(self, regression: Regression) -> None:
        self.regression = regression
        self.name, self.default_target = regression.name, regression.coefficient

    def setting(self, formulas: Sequence[Basic]) -> Sentence:
        errors = "{}. The errors {} are independent and identically distributed, with mean 0 and variance {}."
        setting = Sentence(errors, self.regression.description, eps_i, sigma**2)
        if not self.regression.has_slope:
            return setting
        return joined(setting, Sentence("Write {}.", equations({S_XX: self.regression.sums[S_XX]})))

    def side_conditions(self, formulas: Sequence[Basic]) -> tuple[Boolean, ...]:
        together = Tuple(*formulas)
        _require_one_reading_of_s(together)
        conditions = [sigma > 0, n > len(self.regression.estimators)]
        conditions += [S_XX > 0] if self.regression.has_slope else []
        return (*conditions, *conditions_for(together, self.regression.random_names))

    def work_out(self, operator: Operator, scope: Scope) -> list[Step]:
        self._require_scalars(operator)
        if isinstance(operator, ArgMin):
            return argmin_steps(self.regression, operator, scope)
        is_plain = len(operator.args) == 1 + isinstance(operator, Covariance) and not isinstance(
            operator, Probability
        )
        degrees = [error_degree(self.regression, x) for x in operator.args] if is_plain else [None]
        if None in degrees:
            raise Unsupported(f"{text(operator)} is no moment of polynomials")
        ERROR_DEGREE.check(sum(degrees) * (2 if isinstance(operator, Variance) else 1))
        return [
            *steps_into_errors(self.regression, *operator.args),
            *moment_steps(self.regression, operator, scope),
        ]

    def simplify(self, formula: Basic, scope: Scope) -> list[Step]:
        self._require_scalars(formula)
        coordinates = in_data(self.regression)
        own = split_logarithms(self.regression.in_own_names(formula, scope.toward), scope)
        result = reduced(self.regression, coordinates.rewrite(own), scope)
        steps = rewriting_steps(self.regression, coordinates, own)
        if steps and (steps[-1].left, steps[-1].right) == (formula, result):
            return steps
        return [
            *steps,
            Step(Sentence("Put these in and collect terms." if steps else "Collect terms."), formula, result),
        ]

    def sign_of(self, formula: Expr, scope: Scope) -> Sign:
        signs = partial(possible_signs, self.regression, scope=scope)
        possible = signs(formula)
        return signs_by_squares(formula, signs) if possible == ANY else possible

    def target_of(self, estimator: Expr) -> Expr:
        return target_of(self.regression, estimator)

    def estimate(self, rule: Expr, target: Expr, scope: Scope) -> Expr:
        return estimate(self.regression, rule, target, scope.toward)

    def standard_names(self) -> dict[Symbol, Expr]:
        return {nu: self.regression.degrees_of_freedom}

    def reduction(self, rule: Expr, target: Expr, scope: Scope) -> Reduction:
        """The estimator that a standard-form rule stands for, with Z, Delta and the rest in own names."""
        return Reduction.of(self.regression, rule, target, scope.toward)

    def _require_scalars(self, formula: Basic) -> None:
        for part in formula.atoms(Norm, Trace, Transposed):
            raise Unsupported(f"{text(part)} needs vectors or matrices: use the linear model")
        for element in formula.atoms(Element):
            if len(element.indices) != 1:
                raise Unsupported(f"{text(element)} takes one index in the {self.name} model")
        if isinstance(formula, Operator) and any(isinstance(arg, Tuple) for arg in formula.args):
            raise Unsupported(f"{text(formula)} takes single statistics, not a list of them")


def _require_one_reading_of_s(formula: Basic) -> None:
    """An inner operator is worked out first, when the Z that would rescale its s is out of sight."""
    for rule in (operator for operator in formula.atoms(Operator) if operator.has(Z)):
        for inner in rule.atoms(Operator):
            if inner.has(s) and not inner.has(Z):
                raise Unsupported(
                    f"beside Z, s is in units of sigma, but in {text(inner)} it is not: write it out"
                )
