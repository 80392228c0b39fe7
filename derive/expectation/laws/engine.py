"""Any function of variables whose laws are known."""

from sympy import Basic, Expr

from derive.algebra.signs.rules import ANY, Sign
from derive.core.calculus import CRLB, MLE, Density, Information, MoM
from derive.core.errors import Unsupported
from derive.core.nodes import (
    MSE,
    Bias,
    Covariance,
    Element,
    Expectation,
    Law,
    Operator,
    Probability,
    Variance,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Step

_MOMENTS = (Expectation, Probability, Variance, Covariance, Bias, MSE)


def takes(formula: Basic, scope: Scope) -> bool:
    if isinstance(formula, MLE | MoM | Information | CRLB | Density):
        return not scope.setting.has_arrays or isinstance(formula, Density)
    if not isinstance(formula, _MOMENTS) or not all(x.is_commutative for x in formula.free_symbols):
        return False
    for element in formula.atoms(Element):
        if (name := scope.setting.about(element)) and name.shape and not scope.setting.draw(element):
            return False  # an entry of a defined vector, such as a residual, is no member of a sample
    laws = [draw.law for draw in scope.setting.draws_in(formula) if draw.variable.is_commutative]
    is_known = all(law is not None and law.family != Law.MOMENTS for law in laws)
    return is_known and len(laws) == len(scope.setting.draws_in(formula))


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    # Most formulas that no engine takes are shown to this one too, and the rules take a while to load.
    from derive.expectation.laws import distribution, estimation, likelihood, maximum, moments

    rule = {
        Density: distribution.density_steps,
        Information: likelihood.information_steps,
        MLE: maximum.maximum_steps,
        MoM: estimation.matching_steps,
        CRLB: estimation.bound_steps,
        Bias: moments.risk_steps,
        MSE: moments.risk_steps,
    }.get(type(operator), moments.moment_steps)
    return rule(operator, scope)


risk = work_out


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    raise Unsupported(f"{as_text(formula)} is not worked out")


def signs(formula: Expr, scope: Scope) -> Sign:
    return ANY
