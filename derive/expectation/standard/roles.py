"""Which of a setting's draws play the parts of Z and s in a formula."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from sympy import Basic, Expr, S, Symbol, sqrt

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import decide
from derive.core.nodes import Element, Law, Norm
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting
from derive.expectation.standard import vectors
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.variables import Delta, Z, nu, p, s
from derive.setting.standard import has_variance_one, is_central_chi


class Observation(NamedTuple):
    variable: Expr
    mean: Expr


class Scale(NamedTuple):
    """A chi-square variable, or else the root of one over its degrees of freedom."""

    variable: Expr
    df: Expr
    is_square: bool


def roles_in(formula: Basic, setting: Setting) -> tuple[Observation, Scale | None] | None:
    """An observation that the formula does not hold still serves, if only to say what its mean is called."""
    used = setting.draws_in(formula)
    observation = next(filter(None, (_observation(draw, setting) for draw in (*used, *setting.draws))), None)
    scale = next(filter(None, map(_scale, used)), None)
    if observation is None or {draw.variable for draw in used} - {
        observation.variable,
        scale and scale.variable,
    }:
        return None
    if len(used) == 2 and not setting.are_independent(*(draw.name for draw in used)):
        return None
    expanded = setting.expand(formula)
    arrays = {x for x in expanded.atoms(Symbol) if not x.is_commutative}
    has_entries = any((name := setting.about(x)) and name.shape for x in expanded.atoms(Element))
    return (observation, scale) if arrays <= set(observation) and not has_entries else None


def _observation(draw: Draw, setting: Setting) -> Observation | None:
    if draw.law is None or draw.given or not has_variance_one(draw, setting):
        return None
    mean = draw.law.parameters[0]
    is_plain = draw.variable.is_commutative or mean.is_Symbol or mean == 0
    return Observation(draw.variable, mean) if is_plain else None


def _scale(draw: Draw) -> Scale | None:
    if draw.law is None or draw.given or not is_central_chi(draw):
        return None
    return Scale(draw.variable, draw.law.parameters[0], draw.law.family == Law.CHI_SQUARE)


def in_letters(formula: Basic, scope: Scope) -> tuple[Letters, Basic]:
    """The letters, with the scope's conditions in them, and the formula in them."""
    setting, letters = scope.setting, Letters(formula, scope)
    roles = roles_in(formula, setting)
    assert roles is not None
    observation, scale = roles
    meanings = _cast_observation(observation, letters) | (_cast_scale(scale, letters) if scale else {})
    positive = [letters.shown[s] > 0, scale.df > 0] if scale else []

    def rewritten(part: Basic) -> Basic:
        expanded = setting.expand(part)
        part = expanded.xreplace(meanings)
        if scale and scale.is_square and expanded.has(scale.variable):
            part = split_roots(part, scope.assuming(*positive))
        return letters.named(part)

    conditions = []
    for condition in scope.conditions:
        variables = {draw.variable for draw in setting.draws_in(condition)}
        if not variables:
            conditions.append(condition)
        elif variables <= {role.variable for role in roles if role}:
            # It is an event, to be refused, unless it is merely the support of a law.
            event = rewritten(condition)
            if not decide(event, Scope().assuming(*positive)):
                conditions.append(event)
    letters.scope = replace(scope, conditions=()).assuming(*conditions)
    return letters, rewritten(formula)


def _cast_observation(observation: Observation, letters: Letters) -> dict[Basic, Expr]:
    """It returns what a formula may hold that is to be written in the letters."""
    (variable, mean), setting = observation, letters.scope.setting
    if variable.is_commutative:
        letters.cast(Z, variable)
        letters.cast(Delta, setting.expand(mean))
        return {}
    letters.cast(vectors.Z, variable)
    letters.cast(vectors.theta, mean)
    letters.cast(p, shape_of(variable, setting)[0])
    return {Norm(mean): letters.cast(Delta, letters.name_of(Norm(mean)) if mean != 0 else S.Zero)}


def _cast_scale(scale: Scale, letters: Letters) -> dict[Basic, Expr]:
    letters.cast(nu, scale.df)
    if not scale.is_square:
        letters.cast(s, scale.variable)
        return {}
    return {scale.variable: scale.df * letters.cast(s, letters.name_of(sqrt(scale.variable / scale.df))) ** 2}
