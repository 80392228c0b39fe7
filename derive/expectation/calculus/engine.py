"""Derivatives and limits of scalars."""

from sympy import Basic, Expr

from derive.algebra.signs.rules import ANY, Sign
from derive.core.calculus import Differentiated, LimitOf
from derive.core.errors import Unsupported
from derive.core.nodes import Operator
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Step


def takes(formula: Basic, scope: Scope) -> bool:
    return isinstance(formula, Differentiated | LimitOf) and all(x.is_commutative for x in formula.args)


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    # Every formula is shown to this engine, and few need the rules, which take a while to load.
    from derive.algebra.calculus.derivatives import derivative_steps
    from derive.algebra.calculus.limits import limit_steps

    if any(part.has(Operator) for part in operator.args):
        raise Unsupported(f"there is no rule for {as_text(operator)}, whose moments are not known")
    return (derivative_steps if isinstance(operator, Differentiated) else limit_steps)(operator, scope)


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    raise Unsupported(f"{as_text(formula)} is not worked out")


def signs(formula: Expr, scope: Scope) -> Sign:
    return ANY
