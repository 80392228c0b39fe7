"""One normal variable or vector of variance 1, and one independent chi-square, under any letters."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from sympy import Basic, Expr, S, Symbol, Tuple, sqrt

from derive.algebra.matrices.explicit import IDENTITY, identity_named
from derive.algebra.polynomials.tidy import brief
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import ANY, Sign, decide
from derive.core.errors import Unsupported
from derive.core.nodes import (
    MSE,
    Bias,
    Covariance,
    Element,
    Expectation,
    Given,
    Law,
    Norm,
    Operator,
    Probability,
    Variance,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Delta, Z, nu, p, s
from derive.expectation.standard import many_means, vectors
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.moments import moment_steps
from derive.expectation.standard.translation import translated

_OPERATORS = (Expectation, Probability, Variance, Covariance, Bias, MSE)


class Roles(NamedTuple):
    observation: Draw
    scale: Draw | None


def takes(formula: Basic, scope: Scope) -> bool:
    if isinstance(formula, Operator) and (not isinstance(formula, _OPERATORS) or formula.has(Given)):
        return False
    return _roles(formula, scope.setting) is not None


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    is_trace = isinstance(operator, Variance) and scope.setting.variance_is_trace
    if isinstance(operator, Variance | Covariance) and not is_trace and not operator.is_commutative:
        raise Unsupported(f"{as_text(operator)} is a matrix")
    letters, shown = _in_letters(operator, scope)
    steps = [
        *letters.naming(Sentence("For short, write"), Delta, p, nu, s),
        *translated(moment_steps, shown, letters),
    ]
    value = (
        answer(steps) if not answer(steps).has(*letters.values) else brief(letters.restored(answer(steps)))
    )
    if shown == operator and value == answer(steps):
        return steps
    return [*steps, Step(Sentence("Return to the declared names."), operator, value)]


risk = work_out


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    letters, shown = _in_letters(formula, scope)
    (step,) = translated(_normal_form, shown, letters)
    return [replace(step, left=formula, right=letters.restored(step.right))]


def signs(formula: Expr, scope: Scope) -> Sign:
    return ANY


def _normal_form(formula: Basic, scope: Scope) -> list[Step]:
    scope = scope.assuming(s > 0) if formula.has(s) else scope
    reduce = many_means.reduced if formula.has(vectors.Z, vectors.theta) else normal_form
    value = (
        Tuple(*(reduce(x, scope) for x in formula)) if isinstance(formula, Tuple) else reduce(formula, scope)
    )
    return [Step(Sentence("Collect the coefficients of each special function."), formula, value)]


def _roles(formula: Basic, setting: Setting) -> Roles | None:
    """An observation that the formula does not hold still serves, if only to say what its mean is called."""
    used = setting.draws_in(formula)
    observations = [draw for draw in (*used, *setting.draws) if _is_observation(draw, setting)]
    scales = [draw for draw in used if _is_scale(draw)]
    if not observations or set(used) - {observations[0], *scales[:1]}:
        return None
    roles = Roles(observations[0], scales[0] if scales else None)
    if len(used) == 2 and not setting.are_independent(*(draw.name for draw in used)):
        return None
    own = {roles.observation.variable, roles.observation.law.parameters[0]}
    expanded = setting.expand(formula)
    arrays = {x for x in expanded.atoms(Symbol) if not x.is_commutative}
    has_entries = any((name := setting.about(x)) and name.shape for x in expanded.atoms(Element))
    return roles if arrays <= own and not has_entries else None


def _is_observation(draw: Draw, setting: Setting) -> bool:
    if draw.law is None or draw.law.family != Law.NORMAL or draw.indices or draw.given:
        return False
    mean, variance = draw.law.parameters
    if draw.variable.is_commutative:
        return variance == 1
    size, _ = setting.about(draw.variable).shape
    return variance in (IDENTITY, identity_named(size)) and (mean.is_Symbol or mean == 0)


def _is_scale(draw: Draw) -> bool:
    if draw.law is None or draw.indices or draw.given:
        return False
    return draw.law.family in (Law.SCALED_CHI, Law.CHI_SQUARE) and not any(draw.law.parameters[1:])


def _in_letters(formula: Basic, scope: Scope) -> tuple[Letters, Basic]:
    """The letters, with the scope's conditions in them, and the formula in them."""
    setting = scope.setting
    observation, scale = roles = _roles(formula, setting)
    letters = Letters(formula, scope)
    meanings = _cast_observation(observation, letters) | (_cast_scale(scale, letters) if scale else {})
    positive = [letters.shown[s] > 0, scale.law.parameters[0] > 0] if scale else []

    def rewritten(part: Basic) -> Basic:
        expanded = setting.expand(part)
        part = expanded.xreplace(meanings)
        if scale and scale.variable in meanings and expanded.has(scale.variable):
            part = split_roots(part, scope.assuming(*positive))
        return letters.named(part)

    conditions = []
    for condition in scope.conditions:
        draws = setting.draws_in(condition)
        if not draws:
            conditions.append(condition)
        elif set(draws) <= set(roles) and not decide(rewritten(condition), Scope().assuming(*positive)):
            conditions.append(rewritten(condition))  # an event, and not merely the support of a law
    letters.scope = replace(scope, conditions=()).assuming(*conditions)
    return letters, rewritten(formula)


def _cast_observation(draw: Draw, letters: Letters) -> dict[Basic, Expr]:
    """It returns what a formula may hold that is to be written in the letters."""
    mean, setting = draw.law.parameters[0], letters.scope.setting
    if draw.variable.is_commutative:
        letters.cast(Z, draw.variable)
        letters.cast(Delta, setting.expand(mean))
        return {}
    letters.cast(vectors.Z, draw.variable)
    letters.cast(vectors.theta, mean)
    letters.cast(p, setting.about(draw.variable).shape[0])
    return {Norm(mean): letters.cast(Delta, letters.name_of(Norm(mean)) if mean != 0 else S.Zero)}


def _cast_scale(draw: Draw, letters: Letters) -> dict[Basic, Expr]:
    degrees = draw.law.parameters[0]
    letters.cast(nu, degrees)
    if draw.law.family == Law.SCALED_CHI:
        letters.cast(s, draw.variable)
        return {}
    return {draw.variable: degrees * letters.cast(s, letters.name_of(sqrt(draw.variable / degrees))) ** 2}
