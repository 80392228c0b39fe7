"""Limits, read off the first term of an expansion."""

from contextlib import suppress

from sympy import Expr, Integral, S, Sum, Symbol

from derive.algebra.calculus.asymptotics import Approach, expansion
from derive.algebra.calculus.expansions import Expansion, NotReal
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.ranges import singular_parts
from derive.algebra.calculus.scales import trend
from derive.algebra.signs.cases import by_cases, joined, strict_sign
from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.rules import sign_of
from derive.algebra.signs.spans import domain
from derive.core.calculus import LimitOf
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import NOT_FINITE
from derive.core.nodes import SIZE, OrderStatistic, OverIndex, Total
from derive.core.noncentral import Distribution, Tail
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


def first_term(expr: Expr, approach: Approach, scope: Scope) -> tuple[Expr, Expr]:
    """Inside `by_cases`: the limit from one side, and the term that shows it."""

    def is_enough(found: Expansion) -> bool:
        has_term = any(strict_sign(c, scope) for scale, c in found.terms if trend(scale, scope) > 0)
        return has_term or found.error is None or trend(found.error, scope) < 0

    for scale, coefficient in expansion(expr, approach, scope, is_enough).terms:
        side, term = trend(scale, scope), coefficient * scale.at(approach.distance)
        if side <= 0:
            return (merged(coefficient, scope) if side == 0 else S.Zero), term
        if direction := strict_sign(coefficient, scope):
            return direction * S.Infinity, term
    return S.Zero, S.Zero


def is_continuous_at(expr: Expr, variable: Symbol, point: Expr, scope: Scope) -> bool:
    """Of a formula without kinks. False means only that it is not plain."""
    if point.is_infinite or expr.has(Distribution, Integral, Sum):
        return False
    parts = (part.xreplace({variable: point}) for part, _ in singular_parts(expr, variable, scope))
    return all(not part.has(*NOT_FINITE) and 0 not in sign_of(part, scope) for part in parts)


def limit_at(expr: Expr, variable: Symbol, point: Expr, side: int, scope: Scope) -> Expr:
    """Inside `by_cases`: the limit from one side of a smooth formula. It may be infinite."""
    is_cdf = isinstance(expr, Tail) and expr.args[0] == variable and expr.count(variable) == 1
    if is_cdf or is_continuous_at(expr, variable, point, scope):
        return expr.xreplace({variable: point})
    return first_term(expr, Approach(variable, point, side), scope)[0]


def limit_steps(operator: LimitOf, scope: Scope) -> list[Step]:
    function, x, point = operator.args[:3]
    function = scope.setting.expand(function)
    if x == SIZE and function.has(OverIndex, OrderStatistic):
        raise Unsupported("a limit in n of the sample itself is not found: take the limit of its moments")
    if any(part.has(x) for part in function.atoms(Integral, Sum)):
        raise Unsupported(f"a limit in {x} of an integral or a series with no closed form is not found")
    sides = _sides(operator, scope)
    original, scope = scope, domain(x, scope)[1]
    if isinstance(function, Total):
        (inner,) = limit_steps(LimitOf(function.term, *operator.args[1:]), original)[-1:]
        if not inner.value.has(*NOT_FINITE):
            value = Total(inner.value, *function.args[1:])
            return [inner, Step(Sentence("The sum is finite, so take each term's limit."), operator, value)]
    largest: list[Expr] = []

    def work(case: Scope) -> Expr:
        found = {}
        for side in sides:
            with suppress(NotReal):
                found[side] = first_term(function, Approach(x, point, side), case)
        if not found:
            raise UndefinedMoment(
                f"{as_text(operator)} does not exist: the formula is not real near the point"
            )
        values = {value for value, _ in found.values()}
        if len(values) > 1:
            above, below = (as_text(found[side][0]) for side in (1, -1))
            raise UndefinedMoment(
                f"{as_text(operator)} does not exist: {above} from above, {below} from below"
            )
        largest[:] = [term for _, term in found.values()]
        return values.pop()

    cases = by_cases(work, scope)
    reason = Sentence("Expand about {} = {}, and keep the largest term.", x, point)
    if len(cases) == 1 and largest[0].has(x):
        reason = Sentence("As {} goes to {}, the largest term is {}.", x, point, largest[0])
    return [Step(reason, operator, joined(cases))]


def _sides(operator: LimitOf, scope: Scope) -> list[int]:
    _, x, point = operator.args[:3]
    if point.is_infinite:
        return [-1 if point is S.Infinity else 1]
    if operator.side:
        return [int(operator.side)]
    allowed = [side for side in (1, -1) if not is_contradictory(scope.assuming(side * (x - point) > 0))]
    return allowed or [1, -1]
