"""Whether an integral or a series converges absolutely, and under which condition."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sympy import Abs, And, Basic, Expr, Integral, Or, S
from sympy.logic.boolalg import Boolean

from derive.algebra.calculus.asymptotics import Approach, expansion
from derive.algebra.calculus.expansions import Expansion
from derive.algebra.calculus.limits import is_continuous_at
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.ranges import smooth_pieces
from derive.algebra.calculus.scales import LINEAR, Scale, trend
from derive.algebra.signs.cases import by_cases, equalities, has_sign, is_ordered, joined, strict_sign
from derive.algebra.signs.rules import NEGATIVE, NONZERO
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import NOT_FINITE
from derive.core.integral import outermost
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


class Divergent(UndefinedMoment):
    """`subject` has no value, unless `condition` holds. Then `reason` says what happens where it does not."""

    def __init__(self, subject: Basic, reason: str, condition: Boolean = S.false) -> None:
        super().__init__(subject, reason, condition)
        self.subject, self.reason, self.condition = subject, reason, condition

    def __str__(self) -> str:
        if self.condition is S.false:
            return f"{as_text(self.subject)} does not exist: {self.reason}"
        return (
            f"{as_text(self.subject)} exists only if {as_text(self.condition)}, so assume that: {self.reason}"
        )


@dataclass(frozen=True)
class Divergence:
    reason: str


def divergence(term: Expr, approach: Approach, scope: Scope, what: str) -> Divergence | None:
    """Inside `by_cases`: why the integral of the term's size diverges at one end, if it does.

    A first term is monotone in the end, so the same test decides a series.
    """

    distance = approach.distance
    if distance.could_extract_minus_sign() and approach.point in (0, -S.Infinity):
        distance = distance.xreplace({approach.variable: -Abs(approach.variable, evaluate=False)})

    def is_small(scale: Scale) -> bool:
        weighted = scale.times(LINEAR.raised(1 if approach.point.is_infinite else -1))
        if scale.logs.is_Number and scale.logs >= -1 and not scale.growth:
            return has_sign(weighted.power, NEGATIVE, scope)
        side = trend(weighted._replace(logs=S.Zero), scope)
        return side < 0 or (side == 0 and strict_sign(weighted.logs + 1, scope) < 0)

    def culprit(found: Expansion) -> Expr | None:
        for scale, coefficient in found.terms:
            if is_small(scale):
                break
            if has_sign(coefficient, NONZERO, scope):
                return scale.at(distance)
        return None

    def is_enough(found: Expansion) -> bool:
        return culprit(found) is not None or found.error is None or is_small(found.error)

    size = culprit(expansion(term, approach, scope, is_enough))
    if size is None:
        return None
    shown = merged(size, scope.assuming(distance > 0))
    place = f"{approach.variable} goes to {as_text(approach.point)}"
    return Divergence(f"{what} of the order of {as_text(shown)} as {place}")


def divergence_on(pieces: list[tuple[Span, Expr]], scope: Scope) -> Divergence | None:
    """Inside `by_cases`: why the integral over smooth pieces diverges. Unsupported if it is not known."""
    doubt = None
    for (x, low, high), formula in pieces:
        for approach in (Approach(x, high, -1), Approach(x, low, 1)):
            try:
                if not is_continuous_at(formula, x, approach.point, scope) and (
                    found := divergence(formula, approach, scope, "the integrand is")
                ):
                    return found
            except Unsupported as error:
                doubt = error
    if doubt:
        raise doubt
    return None


def is_divergent(integral: Integral, scope: Scope) -> bool:
    """Whether it is shown to diverge somewhere in the scope."""
    integrand, (x, low, high) = outermost(integral)

    def diverges(case: Scope) -> bool:
        span = Span(x, low, high) if is_ordered(low, high, case) else Span(x, high, low)
        return divergence_on(smooth_pieces(integrand, span, case), case) is not None

    try:
        return any(found for _, found in by_cases(diverges, domain(x, scope)[1]))
    except Unsupported:
        return False
    except UndefinedMoment:
        return True


def in_every_case(subject: Expr, work: Callable[[Scope], Step | Divergence], scope: Scope) -> Step:
    """The step that `work` gives, with a branch for each case of the parameters. It must converge in all."""
    steps: dict[Expr, Step] = {}

    def value(case: Scope) -> Expr | Divergence:
        found = work(case)
        if isinstance(found, Divergence):
            return found
        if (fixed := equalities(case)) and found.value.has(*fixed):
            found = replace(found, right=merged(found.value.subs(fixed), case))
        return steps.setdefault(found.value, found).value

    cases = by_cases(value, scope)
    if failures := [found for _, found in cases if isinstance(found, Divergence)]:
        condition = Or(*(And(*when) for when, found in cases if not isinstance(found, Divergence)))
        raise Divergent(subject, failures[0].reason, condition)
    for _, general in cases:
        if all(found == general or _agrees(general, found, scope.assuming(*when)) for when, found in cases):
            return steps[general]
    branches = tuple(replace(steps[found], when=And(*when)) for when, found in cases)
    return Step(Sentence("The value turns on the parameters."), subject, joined(cases), substeps=branches)


def _agrees(general: Expr, special: Expr, case: Scope) -> bool:
    """Whether a formula has a value where the case's equations hold, and the right one."""
    fixed = equalities(case)
    try:
        value = general.subs(fixed)
    except TypeError:  # SymPy compared something that has no value there
        return False
    return bool(fixed) and not value.has(*NOT_FINITE) and merged(value - special.subs(fixed), case) == 0
