"""What a density that is written out assumes: that it is not negative, and that it integrates to 1."""

from contextlib import suppress

from sympy import And, Eq, Expr, Integral, Or, Piecewise, S

from derive.algebra.calculus.convergence import Divergent
from derive.algebra.calculus.integrals import integrate
from derive.algebra.calculus.ranges import along
from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.signs.cases import by_cases, smooth
from derive.algebra.signs.rules import NONNEGATIVE, sign_of
from derive.algebra.signs.spans import Span
from derive.core.errors import AssumptionError, LimitExceeded, Unsupported
from derive.core.nodes import Law
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.evaluation import to_digits

_TOLERANCE = 1e-10


def with_density(law: Law, scope: Scope) -> Scope:
    """The scope with the conditions that this needs of the parameters. Raises if none will do."""
    density, *limits = scope.setting.expand(law).parameters
    span = Span(*limits)
    if scope.setting.is_random(density.xreplace({span.variable: S.Pi})) or scope.setting.is_random(
        span.high - span.low
    ):
        return scope
    with suppress(Unsupported, LimitExceeded):
        try:
            total = integrate(density, span, scope).value
        except Divergent as error:
            # With a factor of 0 anything converges, but not to 1.
            cases = [x for x in Or.make_args(error.condition) if x is not S.false and not x.has(Eq)]
            if not cases:
                raise AssumptionError(f"{as_text(density)} is no density: {error.reason}") from None
            narrower = scope.assuming(Or(*cases))
            return scope if narrower == scope else with_density(law, narrower)
        if total.is_number and abs(to_digits(total) - 1) > _TOLERANCE:
            raise AssumptionError(
                f"{as_text(density)} is no density: its integral is {as_text(total)}, not 1"
            )
        if not total.is_number and not total.has(Integral, Piecewise) and not vanishes(total - 1, scope):
            scope = scope.assuming(Eq(total, 1))
        scope = _where_not_negative(density, span, scope)
    return scope


def _where_not_negative(density: Expr, span: Span, scope: Scope) -> Scope:
    def is_valid(case: Scope) -> bool:
        pieces = along(span, case, lambda piece: piece.sign(smooth(density, piece.has_sign)))
        return all(side >= 0 for _, side in pieces)

    if sign_of(density, span.within(scope)) <= NONNEGATIVE:
        return scope
    cases = by_cases(is_valid, scope)
    valid = Or(*(And(*when) for when, holds in cases if holds))
    if valid is S.false:
        raise AssumptionError(f"{as_text(density)} is no density: it is negative on a part of its range")
    return scope if all(holds for _, holds in cases) else scope.assuming(valid)
