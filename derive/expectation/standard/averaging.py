"""An expectation in two stages, over Z given s and then over s, with the cases of each."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from sympy import Add, And, Expr, Function, Piecewise, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import HALF_LINE, Case, cut
from derive.algebra.polynomials.tidy import size, tidy
from derive.algebra.signs.cases import by_cases, equalities, joined
from derive.algebra.signs.rules import decide
from derive.core.errors import AssumptionError, UndefinedMoment
from derive.core.functions import Phi
from derive.core.nodes import Expectation
from derive.core.noncentral import Distribution
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Z, nu, s, unused
from derive.expectation.standard import vectors
from derive.expectation.standard.joint_existence import require_light_tail
from derive.expectation.standard.radial import RADIUS
from derive.expectation.standard.scale import scale_integral, term_means
from derive.render.text import text

_MOST_TERMS_SHOWN = 3

# Steps from a left side to the mean over Z, in the case that the scope describes.
Stage = Callable[[Expr, Scope], list[Step]]


@dataclass(frozen=True)
class _Outcome:
    value: Expr
    steps: list[Step] = field(compare=False)


def average(left: Expr, over_z: Stage, scope: Scope, asked: Expr | None = None) -> list[Step]:
    """Steps from `left` to its value. If `left` is only a name, `asked` is the operator that it serves."""
    for condition in scope.conditions:
        if {x.name for x in condition.free_symbols} & {Z.name, s.name} and condition != (s > 0):
            event = text(condition)
            raise AssumptionError(f"{event} is an event, not an assumption: write E(... | {event})")
    asked = left if asked is None else asked
    if not asked.has(s):
        return _in_cases(left, asked, over_z, scope)
    scope = scope.assuming(s > 0, nu > 0)
    given_s = unused("mRW", asked, *scope.conditions)
    lead = Step(
        Sentence("As {} is independent of the rest, first find the mean {} with it held fixed.", s, given_s)
    )
    steps = _in_cases(given_s, asked, over_z, scope)
    over_s = _in_cases(left, asked, partial(_over_s, answer(steps)), scope)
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
        return _Outcome(
            answer(steps), [replace(step, when=And(*extra)) for step in steps] if extra else steps
        )

    cases = by_cases(work, scope)
    steps = [step for _, outcome in cases for step in outcome.steps]
    if steps[-1].when is not None:
        value = joined([(conditions, outcome.value) for conditions, outcome in cases])
        steps.append(Step(Sentence("Put the cases together."), left, value))
    return steps


def _essential(conditions: tuple[Boolean, ...], scope: Scope) -> list[Boolean]:
    """Without those that the later ones imply."""
    return [c for k, c in enumerate(conditions, 1) if not decide(c, scope.assuming(*conditions[k:]))]


def _over_s(conditional: Expr, left: Expr, scope: Scope) -> list[Step]:
    case = (
        cut(conditional, s, scope, HALF_LINE)
        if conditional.has(Piecewise)
        else Case((), HALF_LINE, (conditional,))
    )
    means = term_means(case, scope)
    if means is None:
        require_light_tail(case, scope)
        integral = scale_integral(case, unused("tvw", conditional, *scope.conditions))
        return [Step(Sentence("Average over {} by its density; no closed form is known.", s), left, integral)]
    value = tidy(Add(*(coefficient * mean for coefficient, mean in means.values())))
    products = sorted(means.keys() - {S.One}, key=lambda x: (not x.has(Distribution, Phi), -size(x), str(x)))
    if not products:
        return [Step(Sentence("This does not depend on {}.", s), left, value)]
    rules = {
        product: Step(Sentence("Likewise."), Expectation(product), means[product][1]) for product in products
    }
    # One term of each kind is shown, and the rest are substeps.
    first_of_kind = {frozenset(map(type, x.atoms(Function))): x for x in reversed(products)}.values()
    shown = [rules.pop(x) for x in products if x in first_of_kind or len(products) <= _MOST_TERMS_SHOWN]
    k = Symbol("k")
    reason = Sentence(
        "Average each term over {}: a factor {} adds {} degrees of freedom to the law of {}.",
        s,
        s**k,
        k,
        nu * s**2,
    )
    shown[0] = replace(shown[0], reason=reason)
    shown[-1] = replace(shown[-1], substeps=tuple(rules.values()))
    return [*shown, Step(Sentence("Add these averages, each with its coefficient."), left, value)]
