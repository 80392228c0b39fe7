"""The parameters are held fixed while the other engines average over the data, and are then averaged out."""

from sympy import Basic, Expr

from derive.algebra.signs.rules import ANY, Sign
from derive.core.errors import Unsupported
from derive.core.nodes import Covariance, Expectation, Law, Operator, Probability, Variance
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting
from derive.core.steps import Step


def takes(formula: Basic, scope: Scope) -> bool:
    if not isinstance(formula, Expectation | Probability | Variance | Covariance):
        return False
    is_conditional = len(formula.args) != (2 if isinstance(formula, Covariance) else 1)
    priors = priors_of(formula, scope.setting)
    is_known = all(x.law is not None and x.law.family != Law.MOMENTS and not x.indices for x in priors)
    return bool(priors) and is_known and not is_conditional and bool(formula.is_commutative)


def priors_of(formula: Basic, setting: Setting) -> tuple[Draw, ...]:
    """The draws above the normal data in the formula, each after those above it."""
    data = [draw for draw in setting.draws_in(formula) if draw.law and draw.law.family == Law.NORMAL]
    return tuple(draw for draw in setting.draws if any(draw in setting.ancestors(x) for x in data))


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    from derive.expectation.priors.moments import moment_steps  # many formulas are offered to this engine

    return moment_steps(operator, priors_of(operator, scope.setting), scope)


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    raise Unsupported(f"{as_text(formula)} is not worked out")


def signs(formula: Expr, scope: Scope) -> Sign:
    return ANY
