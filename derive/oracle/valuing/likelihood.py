"""Densities, estimates of parameters, and Fisher's information."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from typing import TYPE_CHECKING

from sympy import (
    Add,
    And,
    Basic,
    Dummy,
    Expr,
    ImmutableMatrix,
    Le,
    Mul,
    Piecewise,
    S,
    Symbol,
    Tuple,
    exp,
    log,
    oo,
)

from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Law, Operator
from derive.core.setting import Role
from derive.oracle.explicit.matrices import Value, entries, mapped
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

_ORDERS = range(1, 5)
_SMALL = 1e-20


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
    parameters, positive = _parameters(operator, at)

    def height(there: Valuation) -> Expr:
        logarithm, support = _log_likelihood(there)
        return Piecewise((-logarithm, support), (oo, True), evaluate=not support.free_symbols)

    return at.at(lowest(height, dict.fromkeys(parameters), at, positive)).read(operator.args[0])


def matching_moments(operator: Operator, at: Valuation) -> Value:
    """The parameters at which the lowest moments that depend on them are those of the sample."""
    (parameters, positive), draw = _parameters(operator, at), at.scope.setting.draws[0]
    sample = entries(at.of(whole(draw, at.scope.setting)))

    def moments(there: Valuation, orders: Iterable[int]) -> Iterator[Expr]:
        member = entries(there.inside().of(whole(draw, at.scope.setting)))[0]
        return (mean(member**k) for k in orders)

    moved = at.at({x: at.scalar(x) * (1 + S(k + 1) / 97) + S.One / 89 for k, x in enumerate(parameters)})
    changes = zip(_ORDERS, moments(at, _ORDERS), moments(moved, _ORDERS), strict=True)
    orders = list(islice((k for k, x, y in changes if not _is_small(x - y)), len(parameters)))
    seen = [Add(*(x**k for x in sample)) / len(sample) for k in orders]

    def height(there: Valuation) -> Expr:
        return Add(*((x - y) ** 2 for x, y in zip(moments(there, orders), seen, strict=True)))

    best = at.at(lowest(height, dict.fromkeys(parameters), at, positive))
    if len(orders) < len(parameters) or not _is_small(height(best)):
        raise Unsupported("no parameters match the moments of this sample")
    return best.read(operator.args[0])


def _is_small(value: Expr) -> bool:
    size = abs(value.expand().n())
    return size.is_Number and bool(size < _SMALL)


def information(operator: Operator, at: Valuation) -> Value:
    """The means of the products of the scores."""
    scores = [score for by in operator.args for score in _scores(by, at)]
    means = ImmutableMatrix([[mean(one * other) for other in scores] for one in scores])
    return means if len(scores) > 1 else means[0]


def least_variance(operator: Operator, at: Valuation) -> Value:
    parameters, unknown = _parameters(operator, at)[0], Dummy(real=True)
    if any(at.scope.equations_on(x) for x in parameters if not operator.has(x)):
        raise Unsupported("a parameter that is given a value may be known or may be estimated")
    slopes = ImmutableMatrix(
        [
            substituted(at.at({x: unknown}).scalar(operator.args[0]).diff(unknown), {unknown: at.scalar(x)})
            for x in parameters
        ]
    )
    means = ImmutableMatrix(len(parameters), len(parameters), entries(information(Tuple(*parameters), at)))
    return (slopes.T * means.adjugate() * slopes)[0] / means.det()


def _laws(at: Valuation) -> Tuple:
    setting = at.scope.setting
    return Tuple(*map(setting.expand, setting.laws))


def _parameters(operator: Operator, at: Valuation) -> tuple[list[Symbol], list[Basic]]:
    """The unknown ones, and the signs that may be taken for those of which only the square matters."""
    setting, laws = at.scope.setting, _laws(at)
    parameters = []
    for name in (name for name in setting.names if not name.indices and laws.has(name.symbol)):
        is_estimated = operator.has(name.symbol) or name.symbol in dict(setting.estimators)
        if is_estimated or (name.role is Role.PARAMETER and not name.is_known):
            parameters.append(name.symbol)
        elif name.shape and name.shape[1] == 1 and not name.is_known:
            raise Unsupported(f"the vector {name.name} may be known or may be estimated")
    if not operator.has(*parameters):
        raise Unsupported("only a parameter of a law can be estimated")
    positive = [
        x > 0
        for x in parameters
        if x.is_commutative and (laws, operator) == tuple(y.xreplace({x: -x}) for y in (laws, operator))
    ]
    return parameters, positive


def _scores(by: Expr, at: Valuation) -> list[Expr]:
    """One for each entry of the parameter."""
    name = varied(by, at)
    at.scope.require_untied(name, _laws(at))
    unknown = mapped(lambda _: Dummy(real=True), at.of(name))
    moved, own = at.inside().at({name: unknown}), entries(unknown)
    logarithm, support = _log_likelihood(moved)
    if not logarithm.has(*own):
        raise Unsupported("only a parameter of a law has an information")
    if support.has(*own):
        raise Unsupported("the information is found for a parameter on which the support does not depend")
    values = dict(zip(own, entries(at.of(name)), strict=True))
    pairs = zip(own, entries(moved.read(by)), strict=True)
    return [substituted(logarithm.diff(x) / entry.diff(x), values) for x, entry in pairs]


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
