"""Polynomials in samples of symbolic size, and in any random variables."""

from dataclasses import replace
from functools import lru_cache

from sympy import Basic, Expr, S, Symbol, Tuple

from derive.algebra.calculus.products import split_logs
from derive.algebra.signs.rules import Sign
from derive.core.arrays import Blocks
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import (
    ArgMin,
    Correlation,
    Element,
    Expectation,
    Norm,
    Operator,
    Probability,
    Total,
    Trace,
    Transposed,
)
from derive.core.scope import Scope
from derive.core.setting import Role, Setting
from derive.core.steps import Sentence, Step
from derive.expectation.moments.argmin import argmin_steps
from derive.expectation.moments.averaging import moment_steps
from derive.expectation.moments.forms import reduced, vanishes_term_by_term
from derive.expectation.moments.operators import MOMENTS
from derive.expectation.moments.pointwise import vanishes_pointwise
from derive.expectation.moments.problems import in_data
from derive.expectation.moments.rewriting import rewriting_steps
from derive.expectation.moments.signs import possible_signs
from derive.render.text import text
from derive.setting.targets import in_own_names


def takes(formula: Basic, scope: Scope) -> bool:
    setting = scope.setting
    if _holds_arrays(formula, setting):
        return False
    if any(name.indices or name.role is Role.DEFINED for name in setting.names if name.shape is None):
        return not setting.has_arrays or _has_sums_or_moments(formula, setting)
    return _has_sums_or_moments(Tuple(formula, *scope.conditions), setting) or isinstance(formula, ArgMin)


@lru_cache(maxsize=4096)
def _holds_arrays(formula: Basic, setting: Setting) -> bool:
    if formula.has(Norm, Trace, Transposed, Blocks):
        return True
    for part in formula.atoms(Symbol, Element):
        name, meaning = setting.about(part), setting.meaning(part)
        if not part.is_commutative or (name and name.shape) or (meaning and _holds_arrays(meaning, setting)):
            return True
    return False


def _has_sums_or_moments(formula: Basic, setting: Setting) -> bool:
    return setting.expand(formula).has(Total, Element, Probability, Correlation, *MOMENTS)


def work_out(operator: Operator, scope: Scope) -> list[Step]:
    scope = _in_own_names(scope)
    if isinstance(operator, ArgMin):
        return argmin_steps(operator, scope)
    if isinstance(operator, MOMENTS):
        try:
            return moment_steps(operator, scope)
        except UndefinedMoment:
            draws = scope.setting.draws_in(operator)
            if len(draws) > 1 and any(draw.given for draw in draws):  # X - M has a mean if X is M plus noise
                raise Unsupported(f"{text(operator)} cannot be taken term by term") from None
            raise
    if isinstance(operator, Probability) and len(operator.args) == 1:
        return _probability_steps(operator, scope)
    raise Unsupported(f"{text(operator)} does not follow from moments and sums alone")


@lru_cache(maxsize=1024)
def _in_own_names(scope: Scope) -> Scope:
    return replace(scope, conditions=tuple(in_own_names(condition, scope) for condition in scope.conditions))


def _probability_steps(probability: Probability, scope: Scope) -> list[Step]:
    indicator = ind(probability.args[0])
    if not scope.setting.is_random(indicator):
        return [Step(Sentence("The event is not random."), probability, indicator)]
    if all(draw.law is not None for draw in scope.setting.draws_in(indicator)):
        raise Unsupported(f"{text(probability)} depends on the whole law, and not only on moments")
    value = moment_steps(Expectation(indicator), scope)[-1].right
    return [Step(Sentence("A probability is the mean of an indicator."), probability, value)]


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    scope = _in_own_names(scope)
    own = split_logs(formula, scope)
    coordinates = in_data(own, scope, is_only_one=True)
    result = reduced(coordinates.rewrite(own), coordinates, scope)
    if result != 0 and isinstance(own, Expr) and vanishes_term_by_term(own, scope):
        return [Step(Sentence("Write out each sum, and collect terms."), formula, S.Zero)]
    if result != 0 and isinstance(own, Expr) and vanishes_pointwise(result, scope):
        return [Step(Sentence("As one sum or mean, its term is 0 in every case."), formula, S.Zero)]
    steps = [] if scope.answer_only else rewriting_steps(coordinates, own)[0]
    if steps and (steps[-1].left, steps[-1].right) == (formula, result):
        return steps
    reason = "Substituting and collecting terms," if steps else "Collecting terms,"
    return [*steps, Step(Sentence(reason), formula, result)]


def signs(formula: Expr, scope: Scope) -> Sign:
    return possible_signs(formula, _in_own_names(scope))
