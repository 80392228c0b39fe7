"""The law of a statistic."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sympy import And, Expr, Le, Piecewise, S, Tuple

from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import by_cases, joined
from derive.algebra.signs.rules import decide
from derive.algebra.signs.spans import between
from derive.core.calculus import Density
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Given, Law, OrderStatistic, Sample
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, folded
from derive.expectation.laws.conditioning import Conditional
from derive.expectation.laws.declared import in_support
from derive.expectation.laws.matching import same_law
from derive.expectation.laws.sources import symbols_in
from derive.laws import WRITTEN_OUT, density_of, is_discrete, support_of


def law_of(statistic: Expr, scope: Scope, given: Given | None = None) -> list[Step]:
    """Steps that end at: the statistic ~ its law. Raises Unsupported if it is not found."""
    if given is not None and not isinstance(given, Given):
        raise Unsupported("there is no rule for a law given an event")
    found: dict[Law, list[Step]] = {}

    def work(case: Scope) -> Law:
        problem = Conditional(statistic, given.args if given else (), case)
        step = replace(problem.law(), left=statistic)
        is_repeat = any((last.left, last.value) == (step.left, step.value) for last in problem.steps[-1:])
        found.setdefault(step.value, problem.steps if is_repeat else [*problem.steps, step])
        return step.value

    cases = by_cases(work, scope)
    for _, law in cases:
        if all(other == law or same_law(other, law, scope.assuming(*when)) for when, other in cases):
            return found[law]
    laws = [law for _, law in cases]
    if laws[0].family not in WRITTEN_OUT and len({(law.family, len(law.args)) for law in laws}) == 1:
        parameters = (
            joined([(when, law.parameters[k]) for when, law in cases]) for k in range(len(laws[0].parameters))
        )
        branches = tuple(
            replace(folded(found[law][-1].reason, found[law]), when=And(*when)) for when, law in cases
        )
        return [
            Step(
                Sentence("The parameters turn on the case."),
                statistic,
                Law(laws[0].family, *parameters),
                "~",
                branches,
            )
        ]
    raise Unsupported(f"the law of {as_text(statistic)} turns on whether {as_text(And(*cases[0][0]))}")


def independence_steps(statistics: Sequence[Expr], scope: Scope) -> list[Step]:
    """Each has the same law whatever the values of those before it. Raises Unsupported otherwise."""
    refusal = Unsupported("no conditional law was shown to be free of what is given")
    if any(isinstance(statistic, Sample) for statistic in statistics):
        raise refusal
    for order in (statistics, statistics[::-1]):
        with suppress(Unsupported):
            steps = []
            for place, statistic in enumerate(order[1:], 1):
                given = Given(*order[:place])
                conditional = law_of(statistic, scope, given)
                law = answer(conditional)
                if scope.setting.is_random(Tuple(*symbols_in(law), *law.atoms(Element, OrderStatistic))):
                    raise refusal
                reason = Sentence("Whatever the value of {}, the law is the same:", given)
                steps.append(Step(reason, statistic, law, "~", tuple(conditional)))
            return steps
    raise refusal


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
    inside = And(*(Le(*side.args) for side in between(point, *support_of(law))))
    value = density_of(law, point)
    if not (holds := decide(inside, scope)):
        value = Piecewise((value, inside), (S.Zero, True), evaluate=False) if holds is None else S.Zero
    return [*steps, Step(Sentence("This is the density of {}.", law), operator, value)]
