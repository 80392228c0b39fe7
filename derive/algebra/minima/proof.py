"""The steps to a minimum in closed form: first- and second-order conditions, and the boundary."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sympy import And, Derivative, Expr, Or, S, Symbol, factor_terms
from sympy.logic.boolalg import Boolean

from derive.algebra.minima.line import Cases, ClosedForm, Low
from derive.algebra.pieces.domains import spans_in_case
from derive.algebra.polynomials.tidy import tidy, tidy_in
from derive.algebra.signs.cases import by_cases, equalities
from derive.algebra.signs.ends import value_at_end
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.algebra.signs.spans import domain
from derive.core.nodes import ArgMin
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, enumerated


def proof(objective: Expr, name: Symbol, x: Symbol, scope: Scope, found: ClosedForm) -> Iterator[Step]:
    """The steps call the objective `name`."""
    yield from _conditions_of_a_minimum(objective, name, x, *domain(x, scope), found.cases)
    for when, end in found.exceptions:
        yield Step(Sentence("If {}, the least value is only approached, as {} goes to {}.", when, x, end))
    if found.attained:
        yield Step(Sentence("So for every {} in its range,", x), name, found.value, ">=")
        yield Step(Sentence("Hence the global minimiser is"), ArgMin(objective, x), found.argument)
    else:
        reason = Sentence("No {} attains this bound, which is approached at {}.", x, found.argument)
        yield Step(reason, name, found.value, ">")


def first_order(name: Symbol, variable: Symbol, slope: Expr) -> Step:
    reason = Sentence("For the first-order condition, differentiate.")
    return Step(reason, Derivative(name, variable, evaluate=False), slope)


def _conditions_of_a_minimum(
    objective: Expr, name: Symbol, x: Symbol, allowed: Boolean, scope: Scope, cases: Cases
) -> Iterator[Step]:
    if objective.diff(x).has(Derivative):
        yield Step(
            Sentence("Between its kinks, follow the sign of the derivative, and compare the low points.")
        )
        return
    slope = tidy_in(objective.diff(x), scope.setting)
    yield first_order(name, x, factor_terms(slope))
    for low in dict.fromkeys(low for _, low in cases):
        when = Or(*(And(*conditions) for conditions, other in cases if other == low))
        steps = _at_the_minimum(objective, slope, x, allowed, low, scope.assuming(when))
        yield from (replace(step, when=None if when is S.true else when) for step in steps)


def _at_the_minimum(
    objective: Expr, slope: Expr, x: Symbol, allowed: Boolean, low: Low, scope: Scope
) -> Iterator[Step]:
    here = {x: low.argument}
    if not low.attained or tidy(slope.xreplace(here).xreplace(equalities(scope))) != 0:
        yield Step(Sentence("By its sign, the objective falls all the way to {} = {}.", x, low.argument))
        return
    yield Step(
        Sentence("The derivative vanishes at {} = {}, with no lower point on either side.", x, low.argument)
    )
    curvature = tidy(slope.diff(x).xreplace(here))
    if sign_of(curvature, scope) == POSITIVE:
        reason = Sentence("The second-order condition holds, since the second derivative there is")
        yield Step(reason, curvature, S.Zero, ">")
    (when, spans), *_ = by_cases(partial(spans_in_case, x, allowed), scope) or [((), [])]
    if not when:  # or else the ends differ from case to case
        ends = (end for span in spans for end in span.ends if end != low.argument)
        limits = {end: value_at_end(objective, x, end, scope) for end in ends}
        if unbounded := [end for end, limit in limits.items() if limit is S.Infinity]:
            yield Step(
                Sentence(
                    "As {} goes to {}, the objective grows without bound.", x, enumerated(unbounded, "or")
                )
            )
        for end, limit in limits.items():
            if limit not in (None, S.Infinity):
                reason = Sentence("At the boundary, as {} goes to {}, the objective tends to", x, end)
                yield Step(reason, tidy(limit), low.value, ">=")
