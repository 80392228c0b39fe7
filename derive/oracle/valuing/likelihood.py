"""Densities, the most likely parameters, and Fisher's information."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from sympy import Add, And, Basic, Dummy, Expr, Le, Mul, Piecewise, S, Tuple, exp, log, oo

from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Law, Operator
from derive.core.setting import Role
from derive.oracle.explicit.matrices import Value, entries
from derive.oracle.explicit.scalars import applied, substituted
from derive.oracle.means.averaging import mean
from derive.oracle.means.conditioning import NotLinear, density
from derive.oracle.means.variables import Error, Variable, variables_in
from derive.oracle.valuing.coupling import family, may_depend
from derive.oracle.valuing.limits import by_differences, varied
from derive.oracle.valuing.moments import priors, whole
from derive.oracle.valuing.optima import lowest

if TYPE_CHECKING:
    from derive.oracle.valuing.valuation import Valuation


def density_at(operator: Operator, at: Valuation) -> Expr:
    statistic, place = entries(at.inside().read(operator.args[0])), entries(at.read(operator.args[1]))
    if not all(x.has(Variable) for x in statistic) or any(
        isinstance(x, Error) for x in variables_in(*statistic)
    ):
        raise Unsupported("only a named law has a density")
    weight = at.population.weight(statistic)
    stand_ins = [Dummy(real=True) if x.has(Variable) else x for x in place]
    try:
        found = density([x - y for x, y in zip(statistic, stand_ins, strict=True)], weight)
    except NotLinear:
        if len(place) > 1 or place[0].free_symbols:
            raise
        return by_differences(lambda x: mean(ind(applied(Le, [statistic[0], x])) * weight), place[0], 1)
    return substituted(found, {x: y for x, y in zip(stand_ins, place, strict=True) if x != y})


def most_likely(operator: Operator, at: Valuation) -> Value:
    setting = at.scope.setting
    laws = Tuple(*(setting.expand(draw.law) for draw in setting.draws if draw.law is not None))
    parameters = []
    for name in (name for name in setting.names if not name.indices and laws.has(name.symbol)):
        if operator.has(name.symbol) or (name.role is Role.PARAMETER and not name.is_known):
            parameters.append(name.symbol)
        elif name.shape and name.shape[1] == 1 and not name.is_known:
            raise Unsupported(f"the vector {name.name} may be known or may be estimated")
    if not operator.has(*parameters):
        raise Unsupported("only a parameter of a law has a most likely value")
    # Where only its square matters, the sign of a parameter does not.
    positive = [
        x > 0
        for x in parameters
        if x.is_commutative and (laws, operator) == tuple(y.xreplace({x: -x}) for y in (laws, operator))
    ]

    def height(there: Valuation) -> Expr:
        logarithm, support = _log_likelihood(there)
        return Piecewise((-logarithm, support), (oo, True), evaluate=not support.free_symbols)

    return at.at(lowest(height, dict.fromkeys(parameters), at, positive)).read(operator.args[0])


def information(operator: Operator, at: Valuation) -> Value:
    """The mean of the squared score."""
    name, unknown = varied(operator.args[0], at), Dummy(real=True)
    moved = at.inside().at({name: unknown})
    logarithm, support = _log_likelihood(moved)
    if support.has(unknown) or not name.is_commutative:
        raise Unsupported("the information is found for a number on which the support does not depend")
    score = logarithm.diff(unknown) / moved.scalar(operator.args[0]).diff(unknown)
    return mean(substituted(score, {unknown: at.scalar(name)}) ** 2)


def _log_likelihood(at: Valuation) -> tuple[Expr, Basic]:
    """Of the data, and the condition under which they are possible."""
    setting = at.scope.setting
    if priors(setting) or any(family(draw) in (None, Law.MOMENTS) for draw in setting.draws):
        raise Unsupported("a likelihood needs a named law for each draw, and no prior")
    if any(may_depend([[first], [second]], setting) for first, second in combinations(setting.draws, 2)):
        raise Unsupported("a likelihood needs draws that are independent")
    own, seen = (
        [x for draw in setting.draws for x in entries(y.of(whole(draw, setting)))] for y in (at.inside(), at)
    )
    stand_ins = [Dummy(real=True) for _ in seen]
    factors = Mul.make_args(density([x - y for x, y in zip(own, stand_ins, strict=True)], S.One))
    support = And(*(factor.args[0] for factor in factors if isinstance(factor, ind)))
    logarithm = Add(*(_logarithm(factor) for factor in factors if not isinstance(factor, ind)))
    data = dict(zip(stand_ins, seen, strict=True))
    return substituted(logarithm, data), substituted(support, data)


def _logarithm(factor: Expr) -> Expr:
    if isinstance(factor, exp):
        return factor.args[0]
    base, power = factor.as_base_exp()
    return power * log(base**2, evaluate=False) / 2
