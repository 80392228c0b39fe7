"""Moments as normal forms: what is averaged, and on what it is conditional."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sympy import Basic, Eq, Expr, Mul, ordered, sqrt

from derive.algebra.polynomials.expansion import as_polynomial
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import sign_of
from derive.algebra.sums.products import products_in
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    Bias,
    Correlation,
    Covariance,
    Element,
    Expectation,
    Given,
    Operator,
    Probability,
    Sample,
    Variance,
)
from derive.expectation.moments.atoms import Central, shown
from derive.expectation.moments.dependence import NOTHING, draws_in, variable_in
from derive.render.text import text

if TYPE_CHECKING:
    from derive.expectation.moments.coordinates import Coordinates
    from derive.expectation.moments.moments import Expansion

MOMENTS = (Expectation, Variance, Covariance)


def parts_of(moment: Operator) -> tuple[tuple[Expr, ...], Basic]:
    """The statistics, and the condition."""
    count = 2 if isinstance(moment, Covariance) else 1
    statistics, condition = moment.args[:count], moment.args[count:]
    if len(statistics) < count:
        raise Unsupported("Cov takes two statistics here; for one, write Var")
    if not all(isinstance(statistic, Expr) for statistic in statistics):
        raise Unsupported(f"{text(moment)} takes single statistics, not a list of them")
    return statistics, condition[0] if condition else NOTHING


def expansion_of(coordinates: Coordinates, moment: Operator) -> Expansion:
    statistics, condition = parts_of(moment)
    if not isinstance(condition, Given):
        raise Unsupported(f"{text(moment)} is conditional on an event, and needs more than moments")
    forms = tuple(map(coordinates.rewrite, statistics))
    return coordinates.moments.expansion(type(moment), forms, _given(coordinates, condition))


def value_of(coordinates: Coordinates, operator: Operator | Central) -> Expr:
    """In the errors."""
    if isinstance(operator, MOMENTS):
        if isinstance(parts_of(operator)[1], Eq):
            return _at_a_value(coordinates, operator)
        return as_polynomial(expansion_of(coordinates, operator).value).as_expr()
    return coordinates.rewrite(as_moments(operator))


def as_moments(operator: Operator | Central) -> Expr:
    first, *others = operator.args
    if isinstance(operator, Central):
        return Covariance(*operator.pair)
    if isinstance(operator, Probability):
        return Expectation(ind(first), *others)
    if isinstance(operator, Correlation) and len(others) == 1:
        return Covariance(first, *others) / sqrt(Variance(first) * Variance(*others))
    if isinstance(operator, Bias | MSE) and others:
        return Expectation((first - others[0]) ** (2 if isinstance(operator, MSE) else 1))
    raise Unsupported(f"{text(operator)} does not follow from moments and sums alone")


def _at_a_value(coordinates: Coordinates, moment: Operator) -> Expr:
    """E(Y | X = x) is E(Y | X) at x, where that is a formula in X that the declarations give."""
    statistics, (variable, point) = moment.args[:-1], moment.args[-1].args
    setting = coordinates.setting
    is_stated = any(variable in draw.given for draw in setting.draws) or any(
        condition.has(Given(variable)) for condition in coordinates.scope.conditions
    )
    if setting.draw(variable) and is_stated and not setting.is_random(point):
        value = shown(coordinates.rewrite(moment.func(*statistics, Given(variable))), setting)
        if not value.has(Operator) and not setting.is_random(value := value.xreplace({variable: point})):
            return coordinates.rewrite(value)
    raise Unsupported(f"{text(moment)} is conditional on an event, and needs more than moments")


def _given(coordinates: Coordinates, condition: Given) -> Given:
    """To be given a statistic is to be given any multiple of it, shifted by any constant."""
    setting, items = coordinates.setting, set()
    for item in condition.args:
        if isinstance(item, Sample):
            items.add(_whole_sample(coordinates, item))
            continue
        terms = products_in(coordinates.rewrite(item), lambda atom: bool(draws_in(atom, setting)))
        varying = [(part, tidy(terms[part])) for part in ordered(terms) if part != 1]
        scale = varying[0][1] if varying and 0 not in sign_of(varying[0][1], coordinates.scope) else 1
        statistic = sum((tidy(weight / scale) * part for part, weight in varying), Mul(0))
        items.add(variable_in(statistic))
    return Given(*ordered(item for item in items if draws_in(item, setting)))


def _whole_sample(coordinates: Coordinates, sample: Sample) -> Sample:
    """A defined sequence says as much as a draw if it is that draw shifted, as errors are."""
    setting = coordinates.setting
    name = setting.about(sample)
    if (
        name is None
        or setting.draw(sample)
        or not setting.is_random(member := Element(name.name, *name.indices))
    ):
        return sample
    (variable,) = _given(coordinates, Given(member)).args
    if isinstance(variable, Element) and variable.indices == name.indices:
        return Sample(variable.name)
    raise Unsupported(f"cannot condition on all of {name.name}, which is not a declared sample")
