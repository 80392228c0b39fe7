"""The steps of an expectation that has been brought to functions of noncentral chi-squares."""

from sympy import Add, Expr, S, Symbol, Tuple, ordered

from derive.algebra.pieces.cutting import Case
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.signs.rules import ZERO, sign_of
from derive.core.integral import Quadrature
from derive.core.noncentral import ncx2_inverse_moment
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, earlier, substitution, together
from derive.expectation.standard.lemmas import of_a_power
from derive.expectation.standard.radial import lowered, powers_of, radial_integral, radial_mean
from derive.expectation.standard.variables import Delta

# A factor, a function of r, and the degrees of freedom of r^2.
Part = tuple[Expr, Case, Expr]


def chi_square_steps(
    parts: list[Part], r: Symbol, left: Expr, x: Symbol, scope: Scope, lowest: Expr
) -> list[Step]:
    """The first step writes the integrals, and the caller says why.

    `lowest` is the model's own degrees of freedom, in which the result is best stated.
    """
    integrals, means, closed = [], [], []
    for factor, case, df in parts:
        for low, high, f in case.intervals():
            if f == 0:
                continue
            constant, f = f.as_independent(r, as_Add=False)
            mean = radial_mean(f, r, low, high, df, x)
            means.append(factor * constant * mean)
            if not scope.answer_only:
                integral = radial_integral(f, r, low, high, df, x)
                integrals.append(factor * constant * integral)
                if not mean.has(Quadrature):
                    closed.append((f, Step(Sentence(""), integral, tidy(mean))))
    value = tidy(Add(*means))
    is_open = all(mean.has(Quadrature) for mean in means)
    best = value if is_open else shortest([value, tidy(lowered(value, lowest, scope))])
    if scope.answer_only or is_open:
        return [Step(Sentence(""), left, best)]
    opening = Step(Sentence(""), left, Add(*integrals))
    steps = [opening, *_evaluation(opening, closed, value, r, x, scope)]
    return steps if best == value else [*steps, *_lowering(steps[-1], best, lowest, scope)]


def _evaluation(
    opening: Step, closed: list[tuple[Expr, Step]], value: Expr, r: Symbol, x: Symbol, scope: Scope
) -> list[Step]:
    """`closed` has each function of r whose integral has a value, with the step that gives it."""
    powers = {k for f, _ in closed for k in powers_of(f, r) or ()}
    if powers == {0}:
        return [Step(Sentence("A density integrates to its distribution function, so"), opening.left, value)]
    raising = [k for k in powers if k.is_even and k.is_positive]
    lemma = [of_a_power(x, Tuple(opening.left, opening.right, *scope.conditions))] if raising else []
    how = Sentence("Expand each integrand in powers of {}", x)
    reason = (
        Sentence("{}, and apply {} to the positive ones.", how, earlier(*lemma))
        if lemma
        else Sentence("{}.", how)
    )
    values = together(reason, [step for _, step in closed])
    return [*lemma, *values, Step(substitution(values, opening), opening.left, value)]


def _lowering(found: Step, best: Expr, lowest: Expr, scope: Scope) -> list[Step]:
    moments = ordered(found.value.atoms(ncx2_inverse_moment))
    pairs = [(x, lower) for x in moments if (lower := tidy(lowered(x, lowest, scope))) != x]
    is_central = (
        all(not lower.has(ncx2_inverse_moment) for _, lower in pairs) and sign_of(Delta, scope) == ZERO
    )
    reason = Sentence("For a central law this is a Gamma integral." if is_central else "By Stein's identity,")
    weight = S.One if is_central else Delta**2  # so that it holds at 0 too
    identities = together(reason, [Step(reason, weight * x, tidy(weight * lower)) for x, lower in pairs])
    return [*identities, Step(substitution(identities, found), found.left, best)]
