"""What a law asks of a parameter that is itself random, which that one's support must give."""

from collections.abc import Iterator

from sympy import Contains, Expr, S, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.rules import decide
from derive.core.errors import AssumptionError
from derive.core.nodes import Law
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.laws import conditions_of, is_discrete, support_of

_FAR_OUT = {S.Infinity: S(10**6), S.NegativeInfinity: -S(10**6)}


def conditions_on_supports(draw: Draw, scope: Scope) -> Iterator[Boolean]:
    """Bernoulli(U) with U ~ Uniform(0, a) needs a <= 1. Raises if a support is too wide at any parameters."""
    for parent in draw.given:
        source = scope.setting.draw(parent)
        prior = source.law_of(parent) if source and parent.is_commutative else None
        if draw.law is not None and prior is not None and prior.family != Law.MOMENTS:
            yield from _at_the_ends(draw, parent, prior, scope)


def _at_the_ends(draw: Draw, parent: Expr, prior: Law, scope: Scope) -> Iterator[Boolean]:
    conditions = [x for x in conditions_of(scope.setting.expand(draw.law)) if x.has(parent)]
    counts = [x.args[0] for x in conditions if isinstance(x, Contains)]
    if parent in counts and not is_discrete(prior):
        raise _too_wide(draw, f"a whole {as_text(parent)}", parent)
    for condition in (x for x in conditions if x.is_Relational):
        for end in support_of(prior):
            sides = Tuple(*condition.args).xreplace({parent: _FAR_OUT.get(end, end)})
            if sides.has(S.ComplexInfinity, S.NaN, S.ImaginaryUnit) or scope.setting.is_random(sides):
                continue
            if condition.lhs in counts and sides[0] == 0:  # no trials give no successes
                continue
            needed = condition.weak.func(*sides)
            if (holds := decide(needed, scope)) is False:
                raise _too_wide(draw, as_text(condition), parent)
            if holds is None and not end.is_infinite:
                yield needed


def _too_wide(draw: Draw, need: str, parent: Expr) -> AssumptionError:
    return AssumptionError(f"the law of {draw.name} needs {need}, but that of {as_text(parent)} is too wide")
