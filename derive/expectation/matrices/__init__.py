"""y = X*beta + eps, where X is n×p of full column rank."""

from collections.abc import Sequence

from sympy import Basic, Expr, Pow, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.forms import SCALAR
from derive.algebra.signs.rules import Sign
from derive.core.errors import Unsupported
from derive.core.nodes import MSE, ArgMin, Bias, Covariance, Expectation, Operator, REff, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, joined
from derive.core.vocabulary import n, p, sigma
from derive.expectation.matrices import moments, risks
from derive.expectation.matrices.argmin import argmin
from derive.expectation.matrices.names import DEFINITIONS, IDENTITY, RESPONSE, H, X, beta, is_random, y
from derive.expectation.matrices.reading import outside
from derive.expectation.matrices.shapes import shaped
from derive.expectation.matrices.signs import signs
from derive.expectation.matrices.simplifying import simplify
from derive.models.base import Model
from derive.models.least_squares import conditions_for
from derive.render.text import text


class Linear(Model):
    name = "linear"
    default_target = beta

    def setting(self, formulas: Sequence[Basic]) -> Sentence:
        model = Sentence(
            "In the linear model, {} = {}, where {} is a fixed {} by {} matrix of full column rank."
            " The errors are independent and identically distributed, with mean 0 and variance {}."
            " Write {} = {}.",
            *(y, RESPONSE, X, n, p, sigma**2, H, DEFINITIONS[H]),
        )
        powers = (power for formula in formulas for power in formula.atoms(Pow))
        if any(x.base.is_Add and x.base.has(IDENTITY) and x.exp.is_negative for x in powers):
            return joined(model, Sentence("Every inverse that is written is taken to exist."))
        return model

    def side_conditions(self, formulas: Sequence[Basic]) -> tuple[Boolean, ...]:
        for formula in formulas:
            shaped(formula)  # the first look at a whole formula, before working out a part hides its shape
        return sigma > 0, p >= 1, n > p, *conditions_for(Tuple(*formulas), is_random)

    def work_out(self, operator: Operator, scope: Scope) -> list[Step]:
        shaped(operator)
        if isinstance(operator, Expectation | Variance) and len(operator.args) > 1:
            raise outside(operator, "it has no conditional moments")
        match operator:
            case Expectation():
                return moments.mean(operator, scope).steps
            case Variance() | Covariance():
                return moments.covariance(operator, scope).steps
            case Bias():
                return risks.bias(operator, scope).steps
            case MSE():
                return risks.mse(operator, scope).steps
            case REff():
                return risks.efficiency(operator, scope)
            case ArgMin():
                return argmin(operator, scope)
        raise outside(operator, "it has means and covariances, but no probabilities")

    def simplify(self, formula: Basic, scope: Scope) -> list[Step]:
        return simplify(formula, scope)

    def target_of(self, estimator: Expr) -> Expr:
        try:
            return risks.default_target(estimator)
        except Unsupported:  # the user may yet name one; if not, beta is refused as not conforming
            return beta

    def sign_of(self, formula: Basic, scope: Scope) -> Sign:
        """The signs that a scalar without operators can take."""
        scalar, shape = shaped(formula)
        if shape != SCALAR:
            raise Unsupported(
                f"{text(formula)} is no scalar, so it has no sign: compare traces or quadratic forms"
            )
        return signs(scalar, scope)


MODEL = Linear()
