"""Stein's unbiased estimate of the MSE of a rule in one normal variable or vector of variance 1."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from sympy import Derivative, Expr, Piecewise, S, Symbol

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.pieces.cutting import HALF_LINE, LINE, Case, cut
from derive.algebra.polynomials.tidy import tidy, tidy_in
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import by_cases, equalities, joined
from derive.algebra.signs.ends import value_at_end
from derive.algebra.signs.rules import NONPOSITIVE, sign_of
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.nodes import MSE, SURE, Norm
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.risks import risk_steps
from derive.expectation.standard import vectors
from derive.expectation.standard.roles import Observation, roles_in
from derive.expectation.standard.translation import refusals_in
from derive.setting.roles import unknowns


def sure_steps(operator: SURE, scope: Scope) -> list[Step]:
    rule = scope.setting.expand(operator.args[0])
    observation = observation_of(rule, scope)
    risk_steps(MSE(rule, observation.mean), scope)  # which raises if there is no MSE to estimate
    x, g, size = along_the_line(rule, observation, scope)
    cases = by_cases(partial(_estimate, g, x, size), scope if size is None else scope.assuming(x > 0))
    value = joined([(when, _as_piecewise(case, x, scope.assuming(*when))) for when, case in cases])
    z = observation.variable
    lemma = "The rule is continuous. By Stein's lemma, SURE is its squared distance from {}, plus twice its "
    if z.is_commutative:
        return [Step(Sentence(lemma + "slope, less 1.", z), operator, value)]
    return [Step(Sentence(lemma + "divergence, less {}.", z, size), operator, value.xreplace({x: Norm(z)}))]


def observation_of(rule: Expr, scope: Scope) -> Observation:
    roles = roles_in(rule, scope.setting)
    if roles is None:
        raise Unsupported("SURE takes a rule in one normal variable or vector of variance 1")
    if held := unknowns(rule.free_symbols, scope) | (rule.free_symbols & roles[0].mean.free_symbols):
        raise Unsupported(f"SURE takes a rule in the data, and this one holds {min(map(str, held))}")
    return roles[0]


def along_the_line(rule: Expr, observation: Observation, scope: Scope) -> tuple[Symbol, Expr, Expr | None]:
    """The variable and the rule in it. For a vector they are lengths, and its size comes too."""
    z = observation.variable
    if z.is_commutative:
        return z, rule, None
    x, size = Symbol(f"norm({z})"), shape_of(z, scope.setting)[0]  # as a refusal should call it
    with refusals_in({vectors.Z: z}, {}):
        length = x * vectors.as_vector(rule.xreplace({z: vectors.Z})).along_z.xreplace({vectors.length: x})
    if 0 in sign_of(size - 1, scope):  # on a line, a rule that does not start from 0 jumps there
        for _, case in by_cases(partial(cut, length, x, domain=HALF_LINE), scope.assuming(x > 0)):
            if value_at_end(tidy(case.formulas[0]), x, S.Zero, scope) != 0:
                raise Unsupported(f"the rule may jump at {z} = 0: assume {as_text(size)} > 1")
    return x, length, size


def unbiased_estimate(g: Expr, x: Symbol, size: Expr | None, scope: Scope) -> Expr:
    """On a smooth piece. A vector rule that has the length g(x) has the divergence g' + (size - 1) g/x."""
    size = S.One if size is None else size
    estimate = (g - x) ** 2 + 2 * (g.diff(x) + (size - 1) * g / x) - size
    if estimate.has(Derivative):
        raise Unsupported("the rule has no known derivative")
    return tidy_in(estimate, scope.setting)


def jump_at(point: Expr, before: Expr, after: Expr, x: Symbol, scope: Scope) -> Expr:
    left, right = (value_at_end(side, x, point, scope) for side in (before, after))
    if left is None or right is None:
        raise Unsupported(
            f"Stein's lemma needs a continuous rule, and this may have a pole at {x} = {as_text(point)}"
        )
    return normal_form((right - left).xreplace(equalities(scope)), scope)


def _estimate(rule: Expr, x: Symbol, size: Expr | None, scope: Scope) -> Case:
    case = cut(rule, x, scope, LINE if size is None else HALF_LINE)
    for point, sides in zip(case.breakpoints, pairwise(case.formulas), strict=True):
        if jump_at(point, *sides, x, scope) != 0:
            raise UndefinedMoment(f"SURE does not exist, since the rule jumps at {x} = {as_text(point)}")
    return Case((), case.ends, tuple(unbiased_estimate(g, x, size, scope) for g in case.formulas))


def _as_piecewise(case: Case, x: Symbol, scope: Scope) -> Expr:
    """A kink has probability 0, and goes to the piece on the side of 0, as with |Z| <= lam."""
    rows = [
        (formula, x < high if sign_of(high, scope) <= NONPOSITIVE else x <= high)
        for _, high, formula in case.intervals()[:-1]
    ]
    return Piecewise(*rows, (case.formulas[-1], True), evaluate=not rows)
