"""One observation Z ~ N(Delta, 1), and an independent s with nu s^2 chi-square."""

from dataclasses import replace
from functools import lru_cache, partial

from sympy import Expr, Pow

from derive.algebra.pieces.cutting import pieces
from derive.core.scope import Scope
from derive.core.steps import Step
from derive.expectation.standard.averaging import average
from derive.expectation.standard.line import over_z
from derive.expectation.standard.variables import Delta, Z, s

MEAN = Delta


@lru_cache(maxsize=256)
def moment(asked: Expr, rule: Expr, centre: Expr, power: int, scope: Scope) -> list[Step]:
    """Steps from `asked` to the mean of (rule - centre)^power."""
    # Too many cases are refused here, before any of them is integrated.
    pieces(rule, Z, replace(scope.assuming(s > 0) if rule.has(s) else scope, answer_only=False), partly=True)
    # SymPy would ask at length whether each term is infinite, and then leave the power as it is.
    error = rule - centre
    loss = Pow(error, power, evaluate=not error.is_Add or power == 1)
    return average(asked, partial(over_z, rule, centre, power), scope, loss)


def product(left: Expr, right: Expr) -> Expr:
    return left * right


def follows_the_mean(rule: Expr, scope: Scope) -> bool:
    """Whether a variance is short, and does not cancel, when it is taken about Delta."""
    return pieces(rule, Z, scope.assuming(s > 0), partly=True)[0].formulas[-1].has(Z)
