"""Exact arguments for inequalities between risks, which hold for every value of a free parameter."""

from __future__ import annotations

from contextlib import suppress

from sympy import Add, Dummy, Expr, Symbol, Tuple, sign, sqrt

from derive.algebra.pieces.cutting import HALF_LINE, LINE, cut
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.inequalities import prove_positive
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import KINKS, by_cases, equalities
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, POSITIVE, sign_of
from derive.checking.links import Link
from derive.core.errors import DeriveError
from derive.core.nodes import MSE, SURE, Node, Norm, Operator
from derive.core.noncentral import ncx2_inverse_moment
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.risks import default_target
from derive.expectation.standard import vectors
from derive.expectation.stein import observation_of
from derive.expectation.working import worked_out
from derive.setting.roles import unknowns

Proof = list[Step] | None


def margin_of(left: Expr, relation: str, right: Expr) -> Expr:
    """What an inequality says is positive, or not negative."""
    return left - right if ">" in relation else right - left


def by_unbiased_estimates(link: Link) -> Proof:
    """A sum of MSEs is the mean of the same sum of SUREs, whose signs may settle it."""
    if link.obstacle or link.relation in ("=", "!="):
        return None
    margin = margin_of(link.left, link.relation, link.right)
    risks = margin.atoms(Operator)
    if (
        not risks
        or not all(isinstance(x, MSE) and len(x.args) == 1 for x in risks)
        or not margin.is_commutative
    ):
        return None
    names = {risk: Dummy() for risk in risks}
    if any(margin.xreplace(names).diff(name).has(*names.values()) for name in names.values()):
        return None
    with suppress(DeriveError):
        return _by_signs(link, margin, sorted(risks, key=str))
    return None


def _by_signs(link: Link, margin: Expr, risks: list[MSE]) -> Proof:
    scope, strict, square = link.scope, "=" not in link.relation, Dummy()
    z, mean = observation_of(risks[0].args[0], scope)
    if any(default_target(risk.args[0], scope) != mean for risk in risks):
        return None
    if any(
        scope.setting.draws_in(risk.args[0]) != scope.setting.draws_in(z)
        for risk in risks
        if risk.args[0] != 0
    ):
        return None
    asked = margin.xreplace({risk: SURE(risk.args[0]) for risk in risks})
    estimate = worked_out(asked, scope)
    opening = Step(
        Sentence("Each MSE is the mean of its SURE, so the margin is the mean of this."), asked, estimate
    )
    estimate = estimate.xreplace(equalities(scope))
    if z.is_commutative:
        in_square = estimate.xreplace({z: sqrt(square)})
        is_even = (
            normal_form(in_square - estimate.xreplace({z: -sqrt(square)}), scope.assuming(square > 0)) == 0
        )
    else:
        in_square, is_even = estimate.xreplace({Norm(z): sqrt(square)}), True
    patterns = _patterns(in_square, square, scope) if is_even else _patterns(estimate, z, scope, LINE)
    if all(_is_positive(pattern, strict) for pattern in patterns):
        reason = (
            "That is never negative" + ", and somewhere positive." if strict else "That is never negative."
        )
        return [opening, Step(Sentence(reason), link.left, link.right, link.relation)]
    if (
        not is_even
        or unknowns(estimate.free_symbols, scope)
        or any(list(x) != sorted(x) or 1 not in x for x in patterns)
    ):
        return None
    lengths = {risk: _squared_length(risk.args[0], z, square, scope) for risk in risks}
    at_zero = _patterns(margin.xreplace(lengths).xreplace(equalities(scope)), square, scope)
    if not all(_is_positive(pattern, strict) for pattern in at_zero):
        return None
    ratio = (
        "As the square of {} grows, that changes sign at most once, to positive. The square has a monotone "
        "likelihood ratio, so a margin that is not negative at the mean 0 is positive at every other."
    )
    start = Sentence("At the mean 0 the losses themselves are in this order, whatever {} is.", z)
    return [opening, Step(Sentence(ratio, z)), Step(start, link.left, link.right, link.relation)]


def _squared_length(rule: Expr, z: Symbol, square: Symbol, scope: Scope) -> Expr:
    """Averaged over the two signs of a scalar."""
    rule = scope.setting.expand(rule)
    if z.is_commutative:
        return Add(*(rule.xreplace({z: side * sqrt(square)}) ** 2 / 2 for side in (1, -1)))
    return (
        vectors.as_vector(rule.xreplace({z: vectors.Z})).along_z.xreplace({vectors.length: sqrt(square)}) ** 2
        * square
    )


def _patterns(
    formula: Expr, x: Symbol, scope: Scope, ends: tuple[Expr, Expr] = HALF_LINE
) -> set[tuple[int, ...]]:
    """In each case of the parameters, the signs other than 0 that the formula takes in turn."""

    def pattern(case: Scope) -> tuple[int, ...]:
        pieces = cut(formula, x, case, ends).intervals()
        signs = (cut(sign(f, evaluate=False), x, case, (low, high)).formulas for low, high, f in pieces)
        return tuple(int(side) for sides in signs for side in sides if side)

    return {found for _, found in by_cases(pattern, scope.assuming(x > 0) if ends == HALF_LINE else scope)}


def _is_positive(pattern: tuple[int, ...], strict: bool) -> bool:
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
        if _patterns(gap, x, scope, LINE if z.is_commutative else HALF_LINE) == {()}:
            reason = Sentence("The sides agree between their kinks, and so with probability 1.")
            return [*link.steps, Step(reason, link.left, link.right)]
    return None


def by_jensen(link: Link) -> Proof:
    """E[1/X] for a noncentral chi-square is the mean of 1/(df - 2 + 2K), over a Poisson K with mean nc/2."""
    if link.obstacle or link.relation in ("=", "!="):
        return None
    ((left, right),), scope, strict = link.pairs, link.scope, "=" not in link.relation
    margin = margin_of(left, link.relation, right).xreplace(equalities(scope))
    moments = [x for x in margin.atoms(ncx2_inverse_moment) if x.args[0] == 1]
    if len(moments) != 1 or margin.has(Node) or len(terms := polynomial_in(margin, moments[0]) or []) != 2:
        return None
    (moment,), (_, df, nc), weight = moments, moments[0].args, sign_of(terms[1], scope)
    if weight <= NONNEGATIVE and sign_of(df - 2, scope) == POSITIVE:
        bound = Step(
            Sentence("By Jensen's inequality over the Poisson mixture,"), moment, 1 / (df - 2 + nc), ">="
        )
    elif weight <= NONPOSITIVE and sign_of(df - 4, scope) == POSITIVE:
        bound = Step(
            Sentence("It falls as the degrees of freedom grow, so by its recurrence"),
            moment,
            1 / (df - 4 + nc),
            "<=",
        )
    else:
        return None
    is_loose = 0 not in weight and sign_of(nc, scope) == POSITIVE
    proof = prove_positive(tidy(terms[0] + terms[1] * bound.right), strict and not is_loose, scope)
    closing = Step(
        Sentence("So the claim holds with the bound, and the more so without."), left, right, link.relation
    )
    return proof and [*link.steps, bound, *proof, closing]
