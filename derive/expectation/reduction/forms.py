"""Linear and quadratic forms in random data, whether the data are samples or vectors.

A statistic here is shaped, so that each of its 1×1 parts commutes. Moments and normal forms come from the
polynomial engines.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from sympy import Add, Basic, Expr, Mul, S, Symbol, Tuple, sqrt

from derive.algebra.matrices.explicit import Product, plain
from derive.algebra.matrices.shapes import shaped
from derive.algebra.scalars.normal_form import normal_form
from derive.core.arrays import Blocks, Entry, Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import (
    Covariance,
    Element,
    Law,
    Multiplied,
    Norm,
    Operator,
    OrderStatistic,
    OverIndex,
    Sample,
    Total,
    Trace,
    Transposed,
    reindexed,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import unused
from derive.expectation.engines import POLYNOMIAL, engines_for, first_answer


class Slope(NamedTuple):
    """One term of a differential: `weight` times that of `linear`, summed over each index to its end."""

    weight: Expr
    linear: Expr
    sums: tuple[tuple[Symbol, Expr], ...] = ()


@lru_cache(maxsize=1024)
def unfolded(formula: Basic, setting: Setting) -> Basic:
    """Shaped, and with each random name written out unless it is a linear or a quadratic form."""
    if setting.has_arrays:
        formula = shaped(formula, setting).expr
        formula = formula.replace(lambda x: isinstance(x, Norm) and setting.is_random(x), _as_root)
    names = (
        x for x in formula.atoms(Symbol, Element) if setting.meaning(x) is not None and setting.is_random(x)
    )
    meanings = {x: unfolded(setting.meaning(x), setting) for x in names}
    return formula.xreplace({x: body for x, body in meanings.items() if degree(body, setting) not in (1, 2)})


def _as_root(length: Norm) -> Expr:
    (vector,) = length.args
    return abs(vector) if vector.is_commutative else sqrt(Scalar(Product(Transposed(vector), vector)))


@lru_cache(maxsize=4096)
def degree(statistic: Basic, setting: Setting) -> int | None:
    """In the data, had nothing cancelled. None for what is no polynomial. A chi-square draw is quadratic."""
    if not setting.is_random(statistic):
        return 0
    if (meaning := setting.meaning(statistic)) is not None:
        return degree(unfolded(meaning, setting), setting)
    if isinstance(statistic, Symbol | Element):
        draw = setting.draw(statistic)
        return (
            None if draw is None else 2 if draw.law is not None and draw.law.family == Law.CHI_SQUARE else 1
        )
    if statistic.is_Pow and statistic.exp.is_Integer and statistic.exp > 0:
        inner = degree(statistic.base, setting)
        return None if inner is None else inner * int(statistic.exp)
    if not isinstance(
        statistic, Add | Mul | Product | Total | Transposed | Scalar | Entry | Trace | Blocks | Tuple
    ):
        return None
    parts = [degree(part, setting) for part in statistic.args]
    if None in parts:
        return None
    return sum(parts) if isinstance(statistic, Mul | Product) else max(parts)  # type: ignore[arg-type,type-var]


def pieces(formula: Basic, setting: Setting, taken: Basic) -> Iterator[Expr]:
    """The largest linear and quadratic forms that the formula is a function of, without constant terms.

    Those under a sum come with a free index that is not `taken`, which stands for each of its values.
    """
    parts = Add.make_args(formula) if isinstance(formula, Expr) else (formula,)
    polynomial = [x for x in parts if isinstance(x, Expr) and degree(x, setting) in (1, 2)]
    if polynomial:
        yield Add(*polynomial)
    for part in parts:
        if part in polynomial or not setting.is_random(part):
            continue
        if isinstance(part, Sample | OrderStatistic):
            indices = setting.about(part).indices
            part = reduce(
                lambda term, i: Multiplied(term, i, setting.upper(i)),
                reversed(indices),
                Element(part.name, *indices),
            )
        if isinstance(part, OverIndex):
            index = _fresh_index(part, taken, setting)
            yield from pieces(reindexed(part.term, {part.index: index}), setting, Tuple(taken, index))
        elif isinstance(part, Symbol | Element):
            raise Unsupported(f"{as_text(part)} is no function of linear and quadratic forms")
        else:
            for arg in part.args:
                yield from pieces(arg, setting, taken)


def _fresh_index(total: OverIndex, taken: Basic, setting: Setting) -> Symbol:
    clashing = [index for index, end in setting.ranges if end != total.upper]
    return unused("ijklgh", *taken.free_symbols, *clashing, *(name.symbol for name in setting.names))


def fact(operator: Operator, scope: Scope, reason: str = "") -> Step:
    """A mean or a covariance of polynomials, as one step with its proof below."""
    return folded(Sentence(reason), _moment_steps(plain(operator), scope))


@lru_cache(maxsize=1024)
def _moment_steps(operator: Operator, scope: Scope) -> list[Step]:
    names = (*POLYNOMIAL, "standard") if operator.is_commutative else POLYNOMIAL
    steps = first_answer(operator, scope, lambda engine: engine.work_out(operator, scope), names)
    if answer(steps).has(Operator):
        raise Unsupported(f"the declarations do not settle {as_text(operator)}")
    return steps


def moment(operator: Operator, scope: Scope) -> Expr:
    return unfolded(fact(operator, scope).right, scope.setting)


@lru_cache(maxsize=1024)
def reduced(formula: Expr, scope: Scope) -> Expr:
    """The normal form."""
    if formula.is_Number:
        return formula
    written = plain(formula)
    if written.is_commutative and not any(engines_for(written, scope, POLYNOMIAL)):
        return normal_form(scope.setting.expand(written), scope)
    steps = first_answer(written, scope, lambda engine: engine.simplify(written, scope), POLYNOMIAL)
    return unfolded(answer(steps), scope.setting)


def transposed(array: Expr) -> Expr:
    if array.is_commutative:
        return array
    return array.args[0] if isinstance(array, Transposed) else Transposed(array)


def times(*factors: Expr) -> Expr:
    """A product of shaped parts in this order, in which SymPy must not gather equal factors."""
    arrays = [factor for factor in factors if not factor.is_commutative]
    number = Mul(*(factor for factor in factors if factor.is_commutative))
    return number * (Product(*arrays) if len(arrays) > 1 else Mul(*arrays))


class Coupling(NamedTuple):
    """grad(A)' V grad(B), where V is the covariance matrix of the data. `grounds` are the covariances in it.

    For linear forms it is their covariance. Forms in normal data are independent if and only if it is 0, and
    Q/c is chi-square if and only if the coupling of Q with itself is 4 c Q.
    """

    written: Expr
    value: Expr
    grounds: tuple[Step, ...]


@lru_cache(maxsize=512)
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
            for index, end in (*one.sums, *other.sums) if term != 0 else ():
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
        index = _fresh_index(form, taken, setting)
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
