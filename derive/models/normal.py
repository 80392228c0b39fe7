"""One observation Z ~ N(Delta, 1), and an independent s with nu s^2 chi-square."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from sympy import Basic, Expr, S, Tuple

from derive.algebra.pieces.cutting import pieces
from derive.algebra.scalars.normal_form import normal_form
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Norm, Total, Trace, Transposed
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import Delta, Z, nu, s
from derive.expectation.standard.averaging import average
from derive.expectation.standard.line import over_z
from derive.expectation.standard.model import StandardModel
from derive.render.text import text


class Normal(StandardModel):
    name = "normal"
    default_target = Delta
    observation = Z

    def setting(self, formulas: Sequence[Basic]) -> Sentence:
        law = "{} is normal with mean {} and variance 1"
        if not any(formula.has(s) for formula in formulas):
            return Sentence(f"{law}.", Z, Delta)
        return Sentence(
            f"{law}, and {{}} is chi-square with {{}} degrees of freedom, independent of {{}}.",
            *(Z, Delta, nu * s**2, nu, Z),
        )

    def mean(self, asked: Expr, rule: Expr, centre: Expr, scope: Scope) -> list[Step]:
        return list(_moment(asked, rule, centre, 1, scope))

    def mean_square(self, asked: Expr, rule: Expr, centre: Expr, scope: Scope) -> list[Step]:
        return list(_moment(asked, rule, centre, 2, scope))

    def product(self, left: Expr, right: Expr) -> Expr:
        return left * right

    def centre_of(self, rule: Expr, scope: Scope) -> Expr:
        outermost = pieces(rule, Z, scope.assuming(s > 0))[0].formulas[-1]
        return Delta if outermost.has(Z) else S.Zero

    def simplify(self, formula: Basic, scope: Scope) -> list[Step]:
        scope = scope.assuming(s > 0) if formula.has(s) else scope
        if isinstance(formula, Tuple):
            value = Tuple(*(normal_form(part, scope) for part in formula))
        else:
            value = normal_form(formula, scope)
        return [Step(Sentence("Collect the coefficients of each special function."), formula, value)]


@lru_cache(maxsize=256)
def _moment(asked: Expr, rule: Expr, centre: Expr, power: int, scope: Scope) -> list[Step]:
    for part in asked.atoms(Element, Total, Norm, Trace, Transposed):
        raise Unsupported(f"{text(part)} has no meaning in the normal model: name the model that it is from")
    # Too many cases are refused here, before any of them is integrated.
    pieces(rule, Z, replace(scope.assuming(s > 0) if rule.has(s) else scope, answer_only=False))
    return average(asked, partial(over_z, rule, centre, power), scope)


MODEL = Normal()
