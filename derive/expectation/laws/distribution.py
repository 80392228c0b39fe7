"""The law of a statistic."""

from dataclasses import replace

from sympy import And, Expr, Le, Piecewise, S

from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import by_cases
from derive.algebra.signs.rules import decide
from derive.core.calculus import Density
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Given, Law, OrderStatistic, Sample
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.conditioning import Conditional
from derive.expectation.laws.matching import as_family, same_law
from derive.expectation.laws.statistics import in_support
from derive.laws import density_of, is_discrete, support_of

__all__ = ["as_family", "law_of", "same_law"]


def law_of(statistic: Expr, scope: Scope, given: Given | None = None) -> list[Step]:
    """Steps that end at: the statistic ~ its law. Raises Unsupported if it is not found."""
    if given is not None and not isinstance(given, Given):
        raise Unsupported("there is no rule for a law given an event")
    found: dict[Law, list[Step]] = {}

    def work(case: Scope) -> Law:
        problem = Conditional(statistic, given.args if given else (), case)
        step = replace(problem.law(), left=statistic)
        is_repeat = bool(problem.steps) and (problem.steps[-1].left, problem.steps[-1].right) == (step.left, step.right)
        found.setdefault(step.right, [*problem.steps, *([] if is_repeat else [step])])
        return step.right

    cases = by_cases(work, scope)
    for _, law in cases:
        if all(other == law or same_law(other, law, scope.assuming(*when)) for when, other in cases):
            return found[law]
    raise Unsupported(f"the law of {as_text(statistic)} turns on whether {as_text(And(*cases[0][0]))}")


def density_steps(operator: Density, scope: Scope) -> list[Step]:
    statistic, point = operator.args
    draw = scope.setting.draw(statistic)
    if isinstance(statistic, Sample):
        raise Unsupported(f"say whose density is meant, as in pdf({statistic.name}_1, x)")
    if draw and not draw.given and not isinstance(statistic, OrderStatistic) and draw.law is not None:
        steps, law = [], scope.setting.expand(draw.law_of(statistic))
    else:
        law = answer(steps := law_of(statistic, scope))
    for other in scope.setting.draws_in(point):
        scope = in_support(other, scope, *(point.indices if isinstance(point, Element) else ())[:1])
    if is_discrete(law) and not is_whole(point, scope):
        raise Unsupported(f"{as_text(statistic)} takes whole values: assume {as_text(point)} integer")
    low, high = support_of(law)
    inside = And(*(Le(a, b) for a, b in ((low, point), (point, high)) if not (a.is_infinite or b.is_infinite)))
    value = {True: density_of(law, point), False: S.Zero}.get(decide(inside, scope))
    if value is None:
        value = Piecewise((density_of(law, point), inside), (S.Zero, True), evaluate=False)
    return [*steps, Step(Sentence("This is the density of {}.", law), operator, value)]
