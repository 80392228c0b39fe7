"""An expectation in two stages, over Z given s and then over s, with the cases of each."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from sympy import Add, And, Expr, Piecewise, S, Tuple, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import HALF_LINE, Case, cut
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import by_cases, equalities, joined
from derive.algebra.signs.rules import decide
from derive.core.errors import AssumptionError, UndefinedMoment
from derive.core.functions import ind
from derive.core.integral import Quadrature
from derive.core.nodes import Expectation, Given
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, earlier, together
from derive.core.vocabulary import unused
from derive.expectation.standard import vectors
from derive.expectation.standard.joint_existence import require_light_tail
from derive.expectation.standard.lemmas import of_the_scale
from derive.expectation.standard.radial import RADIUS
from derive.expectation.standard.scale import scale_integral, term_means
from derive.expectation.standard.variables import Z, nu, s
from derive.render.text import text

# Steps from a left side to the mean over Z, in the case that the scope describes.
Stage = Callable[[Expr, Scope], list[Step]]


@dataclass(frozen=True)
class _Outcome:
    value: Expr
    steps: list[Step] = field(compare=False)


def average(left: Expr, over_z: Stage, scope: Scope, f: Expr) -> list[Step]:
    """Steps from `left`, which is the mean of f, to its value. It may be only a name for a part of that."""
    asked = Expectation(f) if left.is_Symbol else left
    for condition in scope.conditions:
        if {x.name for x in condition.free_symbols} & {Z.name, s.name} and condition != (s > 0):
            event = text(condition)
            raise AssumptionError(f"{event} is an event, not an assumption: write E(... | {event})")
    if not asked.has(s):
        return _in_cases(left, asked, over_z, scope)
    scope = scope.assuming(s > 0, nu > 0)
    if left.is_Symbol:
        given_s = unused("mRW", asked, left, *scope.conditions)
        lead = Step(
            Sentence(
                "As {} is independent of the rest, first find {}, the same mean for fixed {}.", s, given_s, s
            )
        )
    else:
        given_s = Expectation(f, Given(s))
        lead = Step(Sentence("As {} is independent of the rest, first hold it fixed.", s))
    steps = _in_cases(given_s, asked, over_z, scope)
    over_s = _in_cases(left, asked, partial(_over_s, steps[-1]), scope)
    return [lead, *steps, *over_s] if asked.has(Z, vectors.Z, RADIUS) else over_s


def _in_cases(left: Expr, asked: Expr, stage: Stage, scope: Scope) -> list[Step]:
    def work(case: Scope) -> _Outcome:
        extra = case.conditions[len(scope.conditions) :]
        try:
            steps = stage(left, case)
        except UndefinedMoment as reason:
            when = f" when {' and '.join(map(text, _essential(extra, scope)))}" if extra else ""
            remedy = "; assume otherwise" if extra else ""
            raise UndefinedMoment(f"{text(asked)} does not exist{when}: {reason}{remedy}") from None
        if (fixed := equalities(case)) and answer(steps).has(*fixed):
            steps[-1] = replace(steps[-1], right=tidy(answer(steps).subs(fixed)))
        if left.is_Symbol:
            first = next(index for index, step in enumerate(steps) if step.left == left)
            steps[first] = replace(steps[first], relation=":=")
        return _Outcome(answer(steps), [_in_case(step, And(*extra)) for step in steps] if extra else steps)

    cases = by_cases(work, scope)
    steps = [step for _, outcome in cases for step in outcome.steps]
    if steps[-1].when is not None:
        value = joined([(conditions, outcome.value) for conditions, outcome in cases])
        steps.append(Step(Sentence("Putting the cases together,"), left, value))
    return steps


def _in_case(step: Step, case: Boolean) -> Step:
    """A lemma has its own condition, and holds in every case."""
    return step if step.when is not None else replace(step, when=case)


def _essential(conditions: tuple[Boolean, ...], scope: Scope) -> list[Boolean]:
    """Without those that the later ones imply."""
    return [c for k, c in enumerate(conditions, 1) if not decide(c, scope.assuming(*conditions[k:]))]


def _over_s(given_s: Step, left: Expr, scope: Scope) -> list[Step]:
    conditional = given_s.value
    case = (
        cut(conditional, s, scope, HALF_LINE)
        if conditional.has(Piecewise)
        else Case((), HALF_LINE, (conditional,))
    )
    means = term_means(case, scope)
    if means is None:
        require_light_tail(case, scope)
        integral = scale_integral(case, unused("tvw", conditional, *scope.conditions))
        reason = Sentence("Integrate against the density of {}; no closed form is known.", s)
        return [Step(reason, left, integral)]
    value = tidy(Add(*(coefficient * mean for coefficient, mean in means.values())))
    products = list(ordered(means.keys() - {S.One}))
    if scope.answer_only or not products:
        return [Step(Sentence("This does not depend on {}, so", s), left, value)]
    each = [Step(Sentence(""), Expectation(product), means[product][1]) for product in products]
    terms = tuple(together(Sentence("The terms have these means."), each))
    lemmas = of_the_scale(products, Tuple(left, conditional, *scope.conditions))
    if Tuple(*products).has(Quadrature, ind):  # the lemmas do not cover these
        return [*lemmas, *terms, Step(Sentence("Averaging over {} term by term gives", s), left, value)]
    is_shown = given_s.left is not None and (given_s.left.is_Symbol or given_s.left.has(Z, vectors.Z))
    subject = earlier(given_s) if is_shown else conditional
    reason = Sentence("Averaging {} over {} term by term, by {}, gives", subject, s, earlier(*lemmas))
    return [*lemmas, Step(reason, left, value, substeps=terms)]
