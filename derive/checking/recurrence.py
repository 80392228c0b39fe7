"""Inequalities in Gamma and its relatives, which are elementary from one argument to the next.

What falls at each step from x to x + 1, and has a limit that is not negative, is not negative.
"""

from contextlib import suppress
from dataclasses import replace
from math import lcm

from sympy import Add, Expr, S, Symbol, gamma, log, oo, ordered, polygamma

from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.bases import in_basis
from derive.algebra.scalars.inequalities import Proof, prove_positive
from derive.algebra.signs.ends import is_smooth
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, POSITIVE, decide, sign_of
from derive.checking.boxes import margin_of
from derive.checking.links import Link
from derive.core.calculus import LimitOf
from derive.core.errors import DeriveError
from derive.core.nodes import Node
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.working import worked_out

_LONGEST_STEP = 4


def by_recurrence(link: Link) -> Proof:
    if link.obstacle or link.relation in ("=", "!="):
        return None
    margin = margin_of(link.sides[0], link.relation, link.sides[1])
    if margin.has(Node) or not all(x.is_commutative for x in margin.free_symbols):
        return None
    places = [call.args[-1] for call in margin.atoms(gamma, polygamma)]
    for x in ordered(set().union(*(place.free_symbols for place in places))):
        slopes = [place.diff(x) for place in places]
        if all(slope.is_Rational and slope >= 0 for slope in slopes):
            step = lcm(*(slope.q for slope in slopes))
            with suppress(DeriveError):
                if step <= _LONGEST_STEP and (proof := _along(margin, x, step, link)):
                    return [*link.steps, *proof]
    return None


def _along(margin: Expr, x: Symbol, step: int, link: Link) -> Proof:
    ahead, strict = {x: x + step}, "=" not in link.relation
    scope = _open_above(link.scope, ahead)
    if any(sign_of(call.args[-1], scope) != POSITIVE for call in margin.atoms(gamma, polygamma)):
        return None
    if margin.has(gamma):
        larger, smaller = _positive_parts(margin, scope)
        if larger == 0 or smaller == 0:
            return None
        falling, floor = larger / smaller, S.One
        fall = tidy(in_basis(falling / falling.xreplace(ahead), scope)) - 1
    else:
        falling, floor = margin, S.Zero
        fall = tidy(in_basis(margin - margin.xreplace(ahead), scope))
    if fall.has(gamma, polygamma):
        return None
    if not (proof := prove_positive(fall, strict, scope) or _by_its_slope(fall, x, strict, scope)):
        return None
    if (limit := _limit_above(floor, falling, x, scope)) is None:
        return None
    trend = "falls" if strict else "does not rise"
    reason = Sentence(
        f"So {{}} {trend} from {{}} to {{}}, and it tends to {{}}.", falling, x, x + step, limit
    )
    return [*proof, Step(reason, link.left, link.right, link.relation)]


def _by_its_slope(fall: Expr, x: Symbol, strict: bool, scope: Scope) -> Proof:
    """The same argument without steps, for logarithms, whose derivatives are rational."""
    if not fall.has(log) or (limit := _limit_above(S.Zero, fall, x, scope)) is None:
        return None
    if not is_smooth(fall, x, scope) or x in scope.setting.counts:
        return None
    proof = prove_positive(tidy(-fall.diff(x)), strict, scope)
    reason = Sentence("By its derivative, this falls to its limit {}.", limit)
    return proof and [*proof, Step(reason, fall, S.Zero, ">" if strict else ">=")]


def _limit_above(floor: Expr, function: Expr, x: Symbol, scope: Scope) -> Expr | None:
    limit = worked_out(LimitOf(function, x, oo), scope)
    return limit if not limit.has(Node, oo) and sign_of(limit - floor, scope) <= NONNEGATIVE else None


def _open_above(scope: Scope, ahead: dict[Symbol, Expr]) -> Scope:
    """Without the conditions that a step ahead could break."""
    while True:
        kept = tuple(c for c in scope.conditions if not c.has(*ahead) or decide(c.xreplace(ahead), scope))
        if kept == scope.conditions:
            return scope
        scope = replace(scope, conditions=kept)


def _positive_parts(margin: Expr, scope: Scope) -> tuple[Expr, Expr]:
    """Two positive numbers whose difference it is, or else zeros."""
    signs = {term: sign_of(term, scope) for term in Add.make_args(margin)}
    larger, smaller = (Add(*(x for x in signs if signs[x] == side)) for side in (POSITIVE, NEGATIVE))
    return (larger, -smaller) if larger + smaller == margin else (S.Zero, S.Zero)
