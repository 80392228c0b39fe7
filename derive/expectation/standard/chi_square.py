"""The steps of an expectation that has been brought to functions of noncentral chi-squares."""

from dataclasses import replace

from sympy import Add, Expr, Symbol

from derive.algebra.pieces.cutting import Case
from derive.algebra.polynomials.tidy import shortest, size, tidy
from derive.core.integral import Quadrature
from derive.core.noncentral import ncx2_inverse_moment, ncx2_inverse_moment_above
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.standard.radial import lowered, radial_integral, radial_mean

# A factor, a function of r, and the degrees of freedom of r^2.
Part = tuple[Expr, Case, Expr]

_MOST_INTEGRALS_SHOWN = 3
_INVERSE = ", and any other power leaves an inverse moment"


def chi_square_steps(
    reason: Sentence, parts: list[Part], r: Symbol, left: Expr, x: Symbol, scope: Scope, lowest: Expr
) -> list[Step]:
    """`lowest` is the model's own degrees of freedom, in which the result is best stated."""
    integrals, means, closed = [], [], []
    for factor, case, df in parts:
        for low, high, f in case.intervals():
            if f == 0:
                continue
            constant, f = f.as_independent(r, as_Add=False)
            integral, mean = radial_integral(f, r, low, high, df, x), radial_mean(f, r, low, high, df, x)
            integrals.append(factor * constant * integral)
            means.append(factor * constant * mean)
            closed += [] if mean.has(Quadrature) else [Step(Sentence("Likewise."), integral, tidy(mean))]
    value = tidy(Add(*means))
    if not closed:
        return [Step(reason, left, value)]
    closed.sort(key=lambda step: -size(step.left))  # the richest one shows the rule
    inverse = _INVERSE if value.has(ncx2_inverse_moment, ncx2_inverse_moment_above) else ""
    rule = Sentence(f"Each whole power of {{}} adds two degrees of freedom{inverse}.", x)
    closed[0] = replace(closed[0], reason=rule)
    if len(closed) > _MOST_INTEGRALS_SHOWN:
        closed = [replace(closed[0], substeps=tuple(closed[1:]))]
    steps = [Step(reason, left, Add(*integrals, evaluate=False)), *closed]
    steps.append(Step(Sentence("Add the terms."), left, value))
    shorter = shortest([value, tidy(lowered(value, lowest, scope))])
    if shorter != value:
        steps.append(
            Step(Sentence("Stein's identity takes two degrees of freedom off again."), left, shorter)
        )
    return steps
