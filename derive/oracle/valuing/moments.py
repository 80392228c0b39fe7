"""Moments and risks, each as a mean."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from sympy import Add, And, Basic, Dummy, Eq, Expr, ImmutableMatrix, Pow, S, Symbol, Tuple

from derive.core.functions import ind
from derive.core.limits import ERRORS_BY_BRUTE_FORCE
from derive.core.nodes import MSE, Element, Given, Operator, Sample, Total
from derive.core.setting import Draw, Setting
from derive.oracle.explicit.matrices import (
    Value,
    collapsed,
    difference,
    entries,
    mapped,
    multiplied,
    squared_length,
    transposed,
)
from derive.oracle.explicit.rough import as_float
from derive.oracle.explicit.rounding import nominal
from derive.oracle.explicit.scalars import applied, substituted
from derive.oracle.means.averaging import mean
from derive.oracle.means.conditioning import Mean, mean_given
from derive.oracle.means.variables import Variable, variables_in
from derive.setting.targets import benchmark, explicit_operator, held_priors, in_own_names

if TYPE_CHECKING:
    from derive.oracle.valuing.valuation import Valuation


def expectation(operator: Operator, at: Valuation) -> Value:
    return averaged(operator.args, at, mapped)


def probability(operator: Operator, at: Valuation) -> Value:
    event, *condition = operator.args
    return averaged([ind(event), *condition], at, mapped)


def variance(operator: Operator, at: Valuation) -> Value:
    if at.scope.setting.variance_is_trace:
        return averaged(operator.args, at, _total_variance)
    return covariance(operator, at)


def covariance(operator: Operator, at: Valuation) -> Value:
    return averaged(operator.args, at, _covariance)


def correlation(operator: Operator, at: Valuation) -> Value:
    def ratio(mean: Mean, f: Expr, g: Expr) -> Expr:
        return _covariance(mean, f, g) * applied(Pow, [_covariance(mean, f) * _covariance(mean, g), -S.Half])

    return averaged(operator.args, at, ratio)


def bias(operator: Operator, at: Valuation) -> Value:
    return _risk(operator, at, mapped)


def mean_squared_error(operator: Operator, at: Valuation) -> Value:
    return _risk(operator, at, lambda mean, error: mean(squared_length(error)))


def mean_squared_error_matrix(operator: Operator, at: Valuation) -> Value:
    return _risk(operator, at, lambda mean, error: mapped(mean, multiplied([error, transposed(error)])))


def efficiency(operator: Operator, at: Valuation) -> Value:
    target = explicit_operator(operator, at.scope, partial(_residual_degree, at)).args[1]
    least, own = (at.scalar(MSE(g, target)) for g in (benchmark(target, at.scope.setting), operator.args[0]))
    return least / own if own != 0 else S.Infinity


def central_moment(order: int, at: Valuation) -> Expr:
    setting = at.scope.setting
    draw = next(draw for draw in setting.draws if draw.name == setting.higher_moments)
    member = at.population.members(draw)[(S.One,) * len(draw.indices)]
    return mean((member - mean(member)) ** order)


def whole(draw: Draw, setting: Setting) -> Expr:
    """All of a draw's members."""
    name = setting.about(draw.variable)
    return name.symbol if name and not name.indices else Sample(draw.name)


@lru_cache(maxsize=256)
def priors(setting: Setting) -> list[Draw]:
    return [draw for draw in setting.draws if any(draw in setting.ancestors(x) for x in setting.draws)]


def averaged(arguments: Sequence[Basic], at: Valuation, definition: Callable[..., Value]) -> Value:
    """`definition` takes a function that gives means, and the values of the arguments but for a condition."""
    inside, read = at.inside(), in_own_names(Tuple(*arguments), at.scope).args
    _check_size(Tuple(*read), inside)
    values = [inside.of(x) for x in read if isinstance(x, Expr)]
    condition = next((x for x in read if not isinstance(x, Expr)), S.true)
    known: dict[Basic, Expr] = {}
    if isinstance(condition, Given):
        event, zeros = S.true, []
        for statistic in condition.args:
            for own, seen in zip(entries(inside.of(statistic)), entries(at.of(statistic)), strict=True):
                # Within an outer moment what is seen is random too, but must not be averaged here.
                stand_in = Dummy(real=True) if seen.has(Variable) else seen
                zeros.append(own - stand_in)
                known |= {stand_in: seen} if stand_in != seen else {}
    else:
        parts = And.make_args(inside.of(condition))
        pins = [x for x in parts if isinstance(x, Eq) and x.has(Variable)]
        event, zeros = And(*(x for x in parts if x not in pins)), [x.lhs - x.rhs for x in pins]
    tilt = at.population.weight([*(x for value in values for x in entries(value)), *zeros, event])
    weight = ind(event) * tilt
    result = definition(mean_given(zeros, weight) if zeros or weight != 1 else mean, *values)
    return mapped(lambda entry: substituted(entry, known), result) if known else result


def _check_size(formula: Basic, inside: Valuation) -> None:
    """A statistic such as a residual holds every member, so its square is long. A plain vector's is short."""
    setting = inside.scope.setting
    if formula.has(Total) or any(
        setting.meaning(x) is not None and setting.is_random(x) for x in formula.atoms(Symbol, Element)
    ):
        places = (inside.places(x.variable) for x in setting.draws_in(formula))
        ERRORS_BY_BRUTE_FORCE.check(sum(map(len, places)))


def _centred(mean: Mean, value: Value) -> list[tuple[Expr, Expr]]:
    """Each entry less a point near its mean, so that little cancels, with the mean of that."""
    means = map(mean, entries(value))
    return [(x - nominal(m), m - nominal(m)) for x, m in zip(entries(value), means, strict=True)]


def _total_variance(mean: Mean, value: Value) -> Expr:
    rows = _centred(mean, value)
    return mean(Add(*(f**2 for f, _ in rows))) - Add(*(rest**2 for _, rest in rows))


def _covariance(mean: Mean, first: Value, second: Value | None = None) -> Value:
    rows = _centred(mean, first)
    columns = rows if second is None else _centred(mean, second)
    means = {product: mean(product) for product in {f * g for f, _ in rows for g, _ in columns}}
    return collapsed(ImmutableMatrix([[means[f * g] - a * b for g, b in columns] for f, a in rows]))


def _risk(operator: Operator, at: Valuation, of_error: Callable[[Mean, Value], Value]) -> Value:
    """The parameters are held fixed, even under a prior."""
    explicit = explicit_operator(operator, at.scope, partial(_residual_degree, at))
    setting = at.scope.setting
    fixed = [whole(draw, setting) for draw in held_priors(explicit.args[1], setting)]
    held = [Given(*fixed)] if fixed else []
    return averaged(
        [*explicit.args, *held], at, lambda mean, g, target: of_error(mean, difference(g, target))
    )


def _residual_degree(at: Valuation, statistic: Expr) -> Expr | None:
    """It is made of residuals if the coefficients do not move it. Doubling the errors gives its degree."""
    setting = at.scope.setting
    moved = {
        parameter: mapped(lambda entry: entry + S(3) / 7, at.of(parameter))
        for parameter, _ in setting.estimators
        if any(draw.law is not None and draw.law.parameters[0].has(parameter) for draw in setting.draws)
    }

    def value(where: Valuation, size: int) -> float:
        inside = where.inside()
        data = [x for draw in setting.draws for x in inside.data.members(draw).values()]
        errors = {x: size * S(k**3 + 17) / (7 * k + 11) + mean(x) for k, x in enumerate(variables_in(*data))}
        return as_float(substituted(inside.scalar(statistic), errors))

    plain, doubled, shifted = value(at, 1), value(at, 2), value(at.at(moved), 1)
    if not moved or not plain * doubled > 0 or abs(shifted / plain - 1) > 1e-9:
        return None
    degree = math.log2(doubled / plain)
    return S(round(2 * degree)) / 2 if abs(2 * degree - round(2 * degree)) < 1e-9 else None
