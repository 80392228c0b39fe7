"""Exact arguments for inequalities between risks, which hold for every value of a free parameter."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from itertools import product

from sympy import Abs, Dummy, Expr, S, Symbol, Tuple

from derive.algebra.pieces.cutting import HALF_LINE, LINE
from derive.algebra.pieces.domains import admits, spans
from derive.algebra.scalars.inequalities import Proof, prove_positive
from derive.algebra.signs.cases import KINKS, equalities
from derive.algebra.signs.rules import NONPOSITIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import domain
from derive.checking.boxes import by_boxes, margin_of
from derive.checking.estimates import Estimate, Signs, linear_parts, vanishes_between_kinks
from derive.checking.links import Link, simplified
from derive.core.errors import DeriveError
from derive.core.nodes import Expectation, Norm, Operator
from derive.core.scope import Scope
from derive.core.steps import Relation, Sentence, Step
from derive.core.work import within
from derive.evaluation.cancellation import substituted
from derive.expectation.stein import observation_of
from derive.expectation.working import worked_out

_ESTIMATE = (
    "The margin is the mean of a function of {}: by Stein's lemma an MSE is the mean of its SURE, in which a "
    "jump of the rule is a point mass."
)
_SLOPE = " A derivative passes under the mean."
_MONOTONE = " The likelihood ratio is monotone, so the mean rises if the function's slope is not negative."
_MOST_WORK = 1_500_000
_CHERNOFF = "By Chernoff's inequality, a variance is at most the mean of the squared slope in {}."
_ONE_CHANGE = (
    "As {} grows, that function changes sign at most once. The likelihood ratio is monotone, so the margin "
    "does too, and is positive wherever {} lies beyond a value at which it is not negative."
)


def by_unbiased_estimates(link: Link) -> Proof:
    """The signs of a function whose mean is the margin may settle it, or leave one value to be checked."""
    if (
        link.obstacle
        or link.relation == "!="
        or not all(isinstance(x, Expr) for x in (link.left, link.right))
    ):
        return None
    margin = margin_of(link.left, link.relation, link.right)
    if not margin.has(Operator) or not margin.is_commutative:
        return None
    with suppress(DeriveError):
        proof = within(_MOST_WORK, partial(_proof, margin, link.relation, link.scope))
        naming = Step(Sentence("The margin by which the claim holds is"), margin)
        closing = Step(Sentence("This proves that"), link.left, link.right, link.relation)
        return proof and [naming, *proof, closing]
    return None


def _proof(margin: Expr, relation: str, scope: Scope) -> Proof:
    if relation == "=":
        estimate = Estimate(margin, scope)
        vanishes = estimate.is_exact and not any(signs.pattern for signs in estimate.signs())
        return (
            [_opening(margin, estimate), Step(Sentence("That function is 0."), margin, S.Zero)]
            if vanishes
            else None
        )
    steps = []
    for part in _without_bars(margin, scope):
        if (proof := _by_signs(part, "=" not in relation, scope)) is None:
            return None
        steps += proof
    return list(dict.fromkeys(steps))


def _opening(margin: Expr, estimate: Estimate) -> Step:
    reason = _CHERNOFF if estimate.bounds_a_variance else _ESTIMATE
    if estimate.slope_in is not None:
        reason += _SLOPE if estimate.is_exact else _MONOTONE
    words = Sentence(reason, estimate.observation.variable)
    if estimate.scope.answer_only or (function := estimate.function()) is None:
        return Step(words)
    return Step(words, margin, Expectation(function), "=" if estimate.is_exact else ">=")


def _without_bars(margin: Expr, scope: Scope) -> list[Expr]:
    """The margin is the least of these, if each absolute value of a moment only lowers it."""
    bars = [x for x in sorted(margin.atoms(Abs), key=str) if x.has(Operator)]
    _, weights = linear_parts(margin, bars)
    if any(x.has(Operator) or not sign_of(x, scope) <= NONPOSITIVE for x in weights):
        return [margin]
    return [
        margin.xreplace({x: side * x.args[0] for x, side in zip(bars, sides, strict=True)})
        for sides in product((1, -1), repeat=len(bars))
    ]


def _by_signs(margin: Expr, strict: bool, scope: Scope) -> Proof:
    estimate = Estimate(margin, scope)
    z, mean = estimate.observation
    relation: Relation = ">" if strict else ">="
    losses = Sentence("At the mean 0 what is averaged has the right sign, whatever {} is.", z)
    if equalities(scope).get(estimate.parameter) == 0 and _are_positive(estimate.signs(at_zero=True), strict):
        opening = [_opening(margin, estimate)] if estimate.bounds_a_variance else []
        return [*opening, Step(losses, margin, S.Zero, relation)]
    found = estimate.signs()
    if _are_positive(found, strict):
        reason = "What is averaged is never negative" + (", and somewhere positive." if strict else ".")
        return [_opening(margin, estimate), Step(Sentence(reason), margin, S.Zero, relation)]
    changes, kinds = {signs.pattern for signs in found} - {(1,)}, {signs.is_even for signs in found}
    if not estimate.is_exact or estimate.holds_the_mean or changes not in ({(-1, 1)}, {(1, -1)}):
        return None
    if len(kinds) > 1 or (strict and not all(signs.is_ever_positive for signs in found)):
        return None
    rises, is_even = changes == {(-1, 1)}, kinds.pop()
    size = Abs if z.is_commutative else Norm
    sizes = (size(z), size(mean)) if is_even else (z, mean)
    reason = _ONE_CHANGE.replace("beyond", "above" if rises else "below")
    steps = [_opening(margin, estimate), Step(Sentence(reason, *sizes))]
    if rises and is_even and _are_positive(estimate.signs(at_zero=True), strict):
        return [*steps, Step(losses)]
    if estimate.has_scale or not isinstance(estimate.parameter, Symbol):
        return None
    at_the_end = _at_the_end(margin, strict, estimate.parameter, rises, is_even, scope)
    return None if at_the_end is None else [*steps, *at_the_end]


def _at_the_end(margin: Expr, strict: bool, x: Symbol, rises: bool, is_even: bool, scope: Scope) -> Proof:
    """At the least mean that is allowed, or the greatest."""
    ends = [span.ends for span in spans(x, scope)]
    if is_even:
        ends = [(max(low, -high, S.Zero), max(-low, high)) for low, high in ends]
    end = min(low for low, _ in ends) if rises else max(high for _, high in ends)
    allowed, rest = domain(x, scope)
    beyond = ((Abs(x) if is_even else x) - end) * (1 if rises else -1)
    if end.is_infinite or not by_boxes(Link(beyond, ">=", S.Zero, scope))[0]:  # the spans omit lone points
        return None
    strict = strict and any(admits(allowed, x, side * end, Scope()) for side in (1, -1))
    value = substituted(worked_out(margin, scope), {x: end})
    there = Link(value, ">" if strict else ">=", S.Zero, rest)
    opening = Step(Sentence("It remains to check the margin at {} = {}, which is", x, end), value)
    if not strict and simplified(value, rest) == 0:
        return [opening, Step(Sentence("It vanishes there."), value, S.Zero)]
    if sign_of(value, rest) == POSITIVE:
        return [opening, Step(Sentence("That is positive."))]
    proof = by_boxes(there)[0] or prove_positive(value, strict, rest)
    return proof and [opening, *proof]


def _are_positive(found: set[Signs], strict: bool) -> bool:
    return all(-1 not in signs.pattern and (signs.is_ever_positive or not strict) for signs in found)


def between_kinks(link: Link) -> Proof:
    """An equality between functions of a normal observation need hold only with probability 1."""
    if (
        link.obstacle
        or not Tuple(*link.sides).has(*KINKS)
        or not link.scope.setting.is_random(Tuple(*link.sides))
    ):
        return None
    (left, right), *others = link.pairs
    scope, x = link.scope, Dummy()
    if others or not (left - right).is_commutative or any(map(scope.setting.is_random, scope.conditions)):
        return None
    with suppress(DeriveError):
        z, _ = observation_of(left - right, scope)
        gap = (left - right).xreplace({z if z.is_commutative else Norm(z): x})
        if vanishes_between_kinks(gap, x, scope, LINE if z.is_commutative else HALF_LINE):
            reason = Sentence("The sides agree between their kinks, and so with probability 1.")
            return [*link.steps, Step(reason, link.left, link.right)]
    return None
