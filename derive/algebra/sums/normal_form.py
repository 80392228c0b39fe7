"""A normal form for sums: a polynomial in multiple sums of single products, nested in one canonical way."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from sympy import Add, Dummy, Eq, Expr, Ge, Le, Mul, Ne, S, Symbol, ordered, summation

from derive.algebra.polynomials.expansion import atoms_of
from derive.algebra.sums.indices import when_different, with_a_value
from derive.algebra.sums.nesting import (
    Ranges,
    bound,
    complexity,
    fresh_indices,
    nested,
    opened,
    symbols_of,
    term_at,
)
from derive.algebra.sums.products import products_in
from derive.core.functions import ind
from derive.core.nodes import SIZE, Element, Total

# A sum to n + 1 is the sum to n and one more term, but a sum to n + 100 is left alone.
_MOST_TERMS_SPLIT_OFF = 3


@lru_cache(maxsize=20_000)
def sum_over(term: Expr, index: Symbol, upper: Expr = SIZE) -> Expr:
    """The normal form of the sum over 1..upper of a term whose own sums are in normal form.

    Where the term picks out one value of the index, an indicator says that this value is in the range.

    >>> i, c = Symbol("i"), Symbol("c")
    >>> x = Element("x", i)
    >>> sum_over((x + c) ** 2 - x**2, i) == 2 * c * sum_over(x, i) + SIZE * c**2
    True
    """
    if index not in symbols_of(term):
        return term * upper
    for test in ordered(term.atoms(Eq, Ne)):
        if (value := _picked_by(test, index)) is not None and symbols_of(test) <= symbols_of(term):
            elsewhere = when_different(term, [test])
            correction = at_index(with_a_value((term - elsewhere).xreplace({index: value})))
            return sum_over(elsewhere, index, upper) + _is_within(value, upper) * correction
    terms = products_in(term, lambda atom: index in symbols_of(atom))
    return Add(*(weight * _sum_of_product(product, index, upper) for product, weight in terms.items()))


def sum_over_all(term: Expr, ranges: Ranges) -> Expr:
    """The normal form of a multiple sum."""
    left = dict(ranges)
    while left:
        index = next(k for k in reversed(left) if not any(k in symbols_of(upper) for upper in left.values()))
        term = sum_over(term, index, left.pop(index))
    return term


def at_index(form: Expr) -> Expr:
    """The normal form again, once one free index has become another and sums may nest in a better way."""
    return _resummed(form, lambda total: total.term.has(Total))


def _resummed(form: Expr, is_stale: Callable[[Total], bool] = lambda total: True) -> Expr:
    def summed(total: Total) -> Expr:
        index = next(fresh_indices(total))
        return sum_over(_resummed(term_at(total, index), is_stale), index, total.upper)

    return form.xreplace({x: summed(x) for x in atoms_of(form) if isinstance(x, Total) and is_stale(x)})


def _picked_by(test: Eq | Ne, index: Symbol) -> Expr | None:
    """The one whole value of the index at which the sides agree, if they are made of indices alone.

    What an index is said to equal is taken to be a whole number.
    """
    gap = test.lhs - test.rhs
    slope, parts = gap.coeff(index), gap.as_coefficients_dict()
    is_whole = all((part == 1 or part.is_Symbol) and S(weight).is_Integer for part, weight in parts.items())
    return index - slope * gap if slope in (1, -1) and is_whole else None


def _is_within(value: Expr, upper: Expr) -> Expr:
    room = upper - value
    below = S(int(bool(room >= 0))) if room.is_Number else ind(Le(value, upper))
    return below * ind(Ge(value, 1))


@lru_cache(maxsize=20_000)
def _sum_of_product(product: Expr, index: Symbol, upper: Expr) -> Expr:
    factors = Mul.make_args(product)
    always = (ind(Le(index, upper)), ind(Ge(index, 1)))
    product = Mul(*(factor for factor in factors if factor not in always))
    if product == 1:
        return upper
    if upper in (0, 1):
        return _at_each(product, index, range(1, upper + 1))
    if product.as_base_exp()[0] == index and product.is_polynomial(index):
        return summation(product, (index, 1, upper))
    if (moved := _over_the_usual_range(product, index, upper)) is not None:
        return moved
    if not any(isinstance(factor.as_base_exp()[0], Total) for factor in factors):
        return bound(product, index, upper)
    ranges = {index: upper}
    term = opened(
        product, lambda x: bool(symbols_of(x) & ranges.keys()), ranges, fresh_indices(product, upper)
    )
    if list(ranges.values()) == [upper, index]:
        return _over_a_triangle(term, index, list(ranges)[1], upper)
    return nested(term, ranges)


def _over_the_usual_range(product: Expr, index: Symbol, upper: Expr) -> Expr | None:
    """A sum of x_{i + m}, of x_{n - i}, or to n - 1, by sums of x_i with a few terms put in or taken out."""
    places = {place for x in product.atoms(Element) for place in x.indices if index in symbols_of(place)}
    place = next(iter(places), index)
    if len(places) > 1 or (place == index and not upper.is_Add) or not _has_every_term(product, index):
        return None
    if not (place + index).has(index):
        return sum_over(_resummed(product.xreplace({index: upper + 1 - index})), index, upper)
    shift = place - index
    if shift.has(index) or shift.is_negative:
        return None
    if shift != 0:
        term = _resummed(product.xreplace({index: index - shift}))
        is_few = shift.is_Integer and shift <= _MOST_TERMS_SPLIT_OFF
        before = _at_each(term, index, range(1, shift + 1)) if is_few else sum_over(term, index, shift)
        return sum_over(term, index, upper + shift) - before
    extra, end = upper.as_coeff_Add()
    if not (extra.is_Integer and 0 < abs(extra) <= _MOST_TERMS_SPLIT_OFF):
        return None
    added = _at_each(product, index, [end + k for k in range(1, extra + 1)])
    return sum_over(product, index, end) + added - _at_each(product, index, [end - k for k in range(-extra)])


def _has_every_term(product: Expr, index: Symbol) -> bool:
    """Whether it has a value past the ends of its range too, as 1/(n - i) has not."""
    members = {x: Dummy() for x in product.atoms(Element)}
    sums = {x: Dummy() for x in product.atoms(Total) if index not in symbols_of(x.term.xreplace(members))}
    return bool(product.xreplace(members | sums).is_polynomial(index))


def _at_each(product: Expr, index: Symbol, values: Iterable[Expr | int]) -> Expr:
    return Add(*(_resummed(product.xreplace({index: S(value)})) for value in values))


def _over_a_triangle(term: Expr, outer: Symbol, inner: Symbol, upper: Expr) -> Expr:
    """A sum over j <= i and its mirror image cover the square, and its diagonal twice. One is kept."""
    mirrored = term.xreplace({outer: inner, inner: outer})
    ours, other = (nested(x, {outer: upper, inner: outer}) for x in (term, mirrored))
    if outer in symbols_of(term) and complexity(ours) < complexity(other):
        return ours
    both = sum_over_all(term, {outer: upper, inner: upper})
    both += sum_over(term.xreplace({inner: outer}), outer, upper)
    return both / 2 if mirrored == term else both - sum_over_all(mirrored, {outer: upper, inner: outer})
