"""A statistic as a sum of linear statistics, each times a function of sums of squares."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sympy import Add, And, Expr, Mul, Not, Piecewise, S

from derive.algebra.matrices.explicit import Product
from derive.core.arrays import Entry, Scalar
from derive.core.functions import ind
from derive.core.setting import Setting
from derive.expectation.degrees import degree
from derive.expectation.reduction.coordinates import out_of_reach
from derive.expectation.reduction.forms import times, transposed

# For each linear statistic or constant, the function that multiplies it.
Combination = dict[Expr, Expr]


class Pair(NamedTuple):
    """The product of two statistics: the first times the transpose of the second, or their inner product."""

    first: Expr
    second: Expr
    is_inner: bool


def combination(statistic: Expr, setting: Setting) -> Combination:
    order = degree(statistic, setting)
    if order == 1 or (order == 0 and not statistic.is_commutative):
        return {statistic: S.One}
    if order == 0:
        return {S.One: statistic}
    if isinstance(statistic, Piecewise) and not statistic.is_commutative:
        conditions = [when for _, when in statistic.args]
        rows = (ind(And(when, *map(Not, conditions[:k]))) * x for k, (x, when) in enumerate(statistic.args))
        return combination(Add(*rows), setting)
    if statistic.is_Add and order != 2:
        linear = Add(*(term for term in statistic.args if degree(term, setting) in (0, 1)))
        merged: Combination = defaultdict(int)
        for term in (linear, *(term for term in statistic.args if degree(term, setting) not in (0, 1))):
            if term == 0:
                continue
            for key, f in combination(term, setting).items():
                merged[key] += f
        return merged
    if statistic.is_Mul:
        factors = [combination(factor, setting) for factor in statistic.args]
        carriers = [x for x in factors if set(x) != {1}]
        if len(carriers) == 1:
            weight = Mul(*(x[S.One] for x in factors if x is not carriers[0]))
            return {key: weight * f for key, f in carriers[0].items()}
    random = [arg for arg in statistic.args if setting.is_random(arg)]
    is_inner_product = (
        isinstance(statistic, Scalar) and sum(map(setting.is_random, statistic.args[0].args)) > 1
    )
    if (
        isinstance(statistic, Product | Scalar | Entry)
        and not is_inner_product
        and order is None
        and len(random) == 1
    ):
        inner = combination(random[0], setting)
        return {
            statistic.func(*(key if x == random[0] else x for x in statistic.args)): f
            for key, f in inner.items()
        }
    if not statistic.is_commutative:
        raise out_of_reach(statistic)
    return {S.One: statistic}


def as_pair(statistic: Expr, setting: Setting) -> Pair | None:
    """A squared error, a weighted loss or an outer product, unless it is itself a sum of squares."""
    factors = [x for factor in Mul.make_args(statistic) for x in _repeated(factor)]
    carriers = [x for x in factors if _holds_linear(x, setting)]
    if len(carriers) == 2 and statistic.is_commutative:
        return Pair(Mul(carriers[0], *(x for x in factors if x not in carriers)), carriers[1], True)
    for place, factor in enumerate(factors):
        is_inner = isinstance(factor, Scalar) and degree(factor, setting) is None
        product = factor.args[0] if is_inner else factor
        random = [k for k, array in enumerate(product.args, 1) if setting.is_random(array)]
        if isinstance(product, Product) and len(random) == 2:
            left, right = product.args[: random[0]], product.args[random[0] :]
            weight = Mul(*factors[:place], *factors[place + 1 :])
            if is_inner:
                return Pair(weight * _column(left), times(*right), True)
            return Pair(weight * times(*left), _column(right), False)
    return None


def _repeated(factor: Expr) -> list[Expr]:
    return [factor.base] * 2 if factor.is_Pow and factor.exp == 2 else [factor]


def _holds_linear(factor: Expr, setting: Setting) -> bool:
    return bool(factor.is_commutative) and set(combination(factor, setting)) != {1}


def _column(row: Sequence[Expr]) -> Expr:
    return times(*map(transposed, reversed(row)))
