"""The integrals, series and products that a formula writes out, each in closed form if a rule gives one.

Every claim passes through here, so the rules, which are slow to load, are imported where they are used.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from sympy import Basic, Expr, Integral, Product, S, Sum

from derive.algebra.calculus.convergence import Divergent
from derive.algebra.calculus.ranges import including_ends
from derive.algebra.signs.rules import NONNEGATIVE, sign_of
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.integral import outermost
from derive.core.nodes import Multiplied, Node, Operator, Total
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.working import worked_out

CLOSABLE = (Integral, Sum, Product, Multiplied)


@lru_cache(maxsize=256)
def closed(formula: Basic, scope: Scope) -> tuple[Basic, tuple[Step, ...]]:
    """The formula with them closed, and a step for each.

    Raises Divergent for one that has no value, and Unsupported where that cannot be told.
    """
    if not formula.has(*CLOSABLE, Total) or not formula.is_commutative:
        return formula, ()
    if isinstance(formula, Total) and _is_a_series(formula, scope):
        from derive.algebra.calculus.series import add_up

        with suppress(Unsupported):
            step = add_up(formula.term, Span(formula.index, S.One, formula.upper), scope)
            if not step.value.has(Sum):
                return step.value, (replace(step, left=formula),)
    if isinstance(formula, CLOSABLE):
        step = _closing(formula, scope)
        return step.value, (step,) if step.value != formula else ()
    if isinstance(formula, Operator) and scope.setting.is_random(formula):
        return formula, ()  # its engine knows where the random names lie
    parts = [closed(part, scope) for part in formula.args]
    if not any(steps for _, steps in parts):
        return formula, ()
    return formula.func(*(value for value, _ in parts)), tuple(step for _, steps in parts for step in steps)


def closed_if_convergent(formula: Basic, scope: Scope) -> tuple[Basic, tuple[Step, ...]] | None:
    """None where convergence is in doubt, or turns on a parameter. Such a formula must stay as it is."""
    try:
        return closed(formula, scope)
    except Divergent as error:
        if error.condition is S.false:
            raise
    except (Unsupported, LimitExceeded):
        pass
    return None


def _is_a_series(total: Total, scope: Scope) -> bool:
    """Over a sample's range, but of no member. Sums of powers are left to the normal form."""
    return not any(part.has(Node) for part in total.args) and not total.term.is_polynomial(total.index)


def _closing(whole: Expr, scope: Scope) -> Step:
    from derive.algebra.calculus.finite_products import over_range, over_sample
    from derive.algebra.calculus.integrals import integrate
    from derive.algebra.calculus.series import add_up

    by_factors = Sentence("Multiply factor by factor: the exponents add.")
    if isinstance(whole, Multiplied):
        term = worked_out(whole.term, scope)
        return Step(
            by_factors, whole, over_sample(scope.setting.expand(whole.func(term, *whole.args[1:])), scope)
        )
    term, limits = outermost(whole)
    span = Span(limits[0], *(worked_out(scope.setting.expand(end), scope) for end in limits[1:]))
    inside = _inside(span, scope, isinstance(whole, Integral))
    term, inner = closed(term, inside)
    term = worked_out(term, inside)
    if not scope.setting.declared(span.variable.name):
        term = scope.setting.expand(term)
    if isinstance(whole, Product):
        return Step(by_factors, whole, over_range(term, span, scope), substeps=inner)
    step = (integrate if isinstance(whole, Integral) else add_up)(term, span, scope)
    return replace(step, left=whole, substeps=(*inner, *step.substeps))


def _inside(span: Span, scope: Scope, is_continuous: bool) -> Scope:
    x, low, high = span
    if not is_continuous:
        from derive.algebra.calculus.series import whole_range

        return including_ends(span, whole_range(span, scope))
    scope = domain(x, scope)[1]
    is_upward = low == -S.Infinity or high == S.Infinity or sign_of(high - low, scope) <= NONNEGATIVE
    return span.within(scope) if is_upward else scope
