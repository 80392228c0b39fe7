"""How two linear or quadratic forms move together, found by the product rule from covariances alone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from sympy import Add, Basic, Expr, Mul, S, Symbol, Tuple

from derive.algebra.matrices.explicit import Product, plain
from derive.core.arrays import Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import (
    Covariance,
    Total,
    reindexed,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.forms import fact, fresh_index, reduced, remembered, times, transposed


class Slope(NamedTuple):
    """One term of a differential: `weight` times that of `linear`, summed over each index to its end."""

    weight: Expr
    linear: Expr
    sums: tuple[tuple[Symbol, Expr], ...] = ()


class Coupling(NamedTuple):
    """grad(A)' V grad(B), where V is the covariance matrix of the data. `grounds` are the covariances in it.

    For linear forms it is their covariance. Forms in normal data are independent if and only if it is 0, and
    Q/c is chi-square if and only if the coupling of Q with itself is 4 c Q.
    """

    written: Expr
    value: Expr
    grounds: tuple[Step, ...]


@remembered
def coupling(first: Expr, second: Expr, scope: Scope) -> Coupling:
    setting, whole = scope.setting, Tuple(first, second)
    left = list(_slopes(first, whole, setting))
    right = list(
        _slopes(second, Tuple(whole, *(index for slope in left for index, _ in slope.sums)), setting)
    )
    terms, grounds = [], {}
    for one in left:
        for other in right:
            grounds[one.linear, other.linear] = step = _covariance(one.linear, other.linear, scope)
            term = times(one.weight, unfolded(step.right, setting), transposed(other.weight))
            if term == 0:
                continue
            for index, end in (*one.sums, *other.sums):
                term = Total(term, index, end)
            terms.append(term)
    written = Add(*terms)
    return Coupling(
        plain(written), reduced(written, scope), tuple(x for x in grounds.values() if x.left is not None)
    )


def _covariance(first: Expr, second: Expr, scope: Scope) -> Step:
    if 2 in (degree(first, scope.setting), degree(second, scope.setting)):
        return Step(Sentence(""), None, 4 * first if first == second else S.Zero)
    return fact(Covariance(first, second), scope, "From the moments of the data,")


def _slopes(form: Expr, taken: Basic, setting: Setting) -> Iterator[Slope]:
    """The differential, by the product rule."""
    if degree(form, setting) == 0:
        return
    if degree(form, setting) == 1 or (form.is_Symbol and setting.draw(form)):
        yield Slope(S.One, form)
    elif (meaning := setting.meaning(form)) is not None:
        yield from _slopes(unfolded(meaning, setting), taken, setting)
    elif form.is_Add:
        for term in form.args:
            yield from _slopes(term, taken, setting)
    elif form.is_Pow:
        yield Slope(2 * form.base, form.base)
    elif form.is_Mul and form.is_commutative:
        for factor in form.args:
            rest = Mul(*(other for other in form.args if other != factor))
            yield from (x._replace(weight=rest * x.weight) for x in _slopes(factor, taken, setting))
    elif isinstance(form, Total):
        index = fresh_index(form, taken, setting)
        for slope in _slopes(reindexed(form.term, {form.index: index}), Tuple(taken, index), setting):
            yield slope._replace(sums=(*slope.sums, (index, form.upper)))
    elif isinstance(form, Scalar) and isinstance(form.args[0], Product):
        yield from _slopes_of_inner_product(form.args[0].args, setting)
    else:
        raise Unsupported(f"cannot read {as_text(plain(form))} as a sum of products of linear forms")


def _slopes_of_inner_product(factors: tuple[Expr, ...], setting: Setting) -> Iterator[Slope]:
    row, *middle, column = factors
    if (degree(row, setting), degree(column, setting)) != (1, 1):
        raise Unsupported(f"cannot read {as_text(plain(Product(*factors)))} as a product of linear forms")
    yield Slope(times(row, *middle), column)
    yield Slope(times(transposed(column), *map(transposed, reversed(middle))), transposed(row))
