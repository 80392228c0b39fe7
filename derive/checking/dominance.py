"""Exact arguments for inequalities between risks, which hold for every value of a free parameter."""

from __future__ import annotations

from contextlib import suppress
from itertools import product

from sympy import Abs, Dummy, Expr, S, Symbol, Tuple

from derive.algebra.pieces.cutting import HALF_LINE, LINE
from derive.algebra.pieces.domains import admits, spans
from derive.algebra.scalars.inequalities import Proof, prove_positive
from derive.algebra.signs.cases import KINKS, equalities
from derive.algebra.signs.rules import NONPOSITIVE, sign_of
from derive.algebra.signs.spans import domain
from derive.checking.boxes import by_boxes, margin_of
from derive.checking.estimates import Estimate, Pattern, patterns
from derive.checking.links import Link, simplified
from derive.core.errors import DeriveError
from derive.core.nodes import Norm, Operator
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.evaluation.cancellation import substituted
from derive.expectation.stein import observation_of
from derive.expectation.working import worked_out

_ESTIMATE = (
    "The margin is the mean of a function of {}: by Stein's lemma an MSE is the mean of its SURE, in which a "
    "jump of the rule is a point mass."
)
_CHERNOFF = "By Chernoff's inequality, a variance is at most the mean of the squared slope in {}."
_ONE_CHANGE = (
    "As {} grows, that function changes sign at most once. The likelihood ratio is monotone, so the margin "
    "does too, and is positive wherever {} lies beyond a value at which it is not negative."
)


def by_unbiased_estimates(link: Link) -> Proof:
    """The signs of a function whose mean is the margin may settle it, or leave one value to be checked."""
    if link.obstacle or link.relation in ("=", "!="):
        return None
    margin = margin_of(link.left, link.relation, link.right)
    if not margin.has(Operator) or not margin.is_commutative:
        return None
    with suppress(DeriveError):
        proofs = []
        for part in _without_bars(margin, link.scope):
            if (proof := _by_signs(part, "=" not in link.relation, link.scope)) is None:
                return None
            proofs += proof
        closing = Step(Sentence("This proves that"), link.left, link.right, link.relation)
        naming = Step(
            Sentence("The margin by which the claim holds is"),
            margin_of(link.left, link.relation, link.right),
        )
        return [naming, *dict.fromkeys(proofs), closing]
    return None


def _without_bars(margin: Expr, scope: Scope) -> list[Expr]:
    """The margin is the least of these, if each absolute value of a moment only lowers it."""
    bars = {x: Dummy() for x in sorted(margin.atoms(Abs), key=str) if x.has(Operator)}
    plain = margin.xreplace(bars)
    weights = [plain.diff(name) for name in bars.values()]
    if any(x.has(*bars.values(), Operator) or not sign_of(x, scope) <= NONPOSITIVE for x in weights):
        return [margin]
    return [
        plain.xreplace({name: side * x.args[0] for (x, name), side in zip(bars.items(), sides, strict=True)})
        for sides in product((1, -1), repeat=len(bars))
    ]


def _by_signs(margin: Expr, strict: bool, scope: Scope) -> Proof:
    estimate = Estimate(margin, scope)
    (z, mean), found = estimate.observation, estimate.signs()
    opening = Step(Sentence(_ESTIMATE if estimate.is_exact else _CHERNOFF, z))
    if all(_is_positive(pattern, strict) for pattern, _ in found):
        reason = "What is averaged is never negative" + (", and somewhere positive." if strict else ".")
        return [opening, Step(Sentence(reason), margin, S.Zero, ">" if strict else ">=")]
    if not estimate.is_exact or estimate.holds_the_mean:
        return None
    parameter = mean if z.is_commutative else _length_of(mean, scope)
    at_zero = Step(Sentence("At the mean 0 the losses themselves are in this order, whatever {} is.", z))
    if equalities(scope).get(parameter) == 0:
        return [at_zero] if all(_is_positive(x, strict) for x in estimate.losses_at_zero()) else None
    changes = {pattern for pattern, _ in found} - {(1,)}
    if changes not in ({(-1, 1)}, {(1, -1)}) or len({is_even for _, is_even in found}) > 1:
        return None
    rises, is_even = changes == {(-1, 1)}, found.pop().is_even
    size = Abs if z.is_commutative else Norm
    sizes = (size(z), size(mean)) if is_even else (z, mean)
    steps = [opening, Step(Sentence(_ONE_CHANGE.replace("beyond", "above" if rises else "below"), *sizes))]
    if rises and is_even and all(_is_positive(x, strict) for x in estimate.losses_at_zero()):
        return [*steps, at_zero]
    if estimate.has_scale or not isinstance(parameter, Symbol):
        return None
    at_the_end = _at_the_end(margin, strict, parameter, rises, is_even, scope)
    return None if at_the_end is None else [*steps, *at_the_end]


def _length_of(mean: Expr, scope: Scope) -> Expr:
    return next((head for head, body in scope.setting.definitions if body == Norm(mean)), Norm(mean))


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
    opening = Step(Sentence("It remains to check the margin at {} = {}.", x, end), value)
    if not strict and simplified(value, rest) == 0:
        return [opening, Step(Sentence("It vanishes there."), value, S.Zero)]
    proof = by_boxes(there)[0] or prove_positive(value, strict, rest)
    return proof and [opening, *proof]


def _is_positive(pattern: Pattern, strict: bool) -> bool:
    return -1 not in pattern and (bool(pattern) or not strict)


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
        if patterns(gap, x, scope, LINE if z.is_commutative else HALF_LINE) == {()}:
            reason = Sentence("The sides agree between their kinks, and so with probability 1.")
            return [*link.steps, Step(reason, link.left, link.right)]
    return None
