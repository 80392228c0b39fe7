"""A normal form for sums: a polynomial in multiple sums of single products, nested in one canonical way."""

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

    def summed(total: Total) -> Expr:
        index = next(fresh_indices(total))
        return sum_over(at_index(term_at(total, index)), index, total.upper)

    return form.xreplace({x: summed(x) for x in atoms_of(form) if isinstance(x, Total) and x.term.has(Total)})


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
    """A sum of x_{i + 1}, or to n - 1, as the sum of x_i to n with a few terms put in or taken out."""
    places = {place for x in product.atoms(Element) for place in x.indices if index in symbols_of(place)}
    if len(places) != 1 or (places == {index} and not upper.is_Add):
        return None
    (place,) = places
    shift, (extra, end) = place - index, (upper + place - index).as_coeff_Add()
    if not (shift.is_Integer and extra.is_Integer and 0 <= shift <= _MOST_TERMS_SPLIT_OFF >= abs(extra)):
        return None
    elements = {x: Dummy() for x in product.atoms(Element)}
    if end == 0 or index in symbols_of(product.xreplace(elements)) or not (shift or extra):
        return None
    term = product.xreplace({index: index - shift})
    added = [end + k for k in range(1, extra + 1)]
    removed = [*map(S, range(1, shift + 1)), *(end - k for k in range(-extra))]
    ends = [sign * term.xreplace({index: k}) for sign, group in ((1, added), (-1, removed)) for k in group]
    return sum_over(term, index, end) + at_index(Add(*ends))


def _over_a_triangle(term: Expr, outer: Symbol, inner: Symbol, upper: Expr) -> Expr:
    """A sum over j <= i and its mirror image cover the square, and its diagonal twice. One is kept."""
    mirrored = term.xreplace({outer: inner, inner: outer})
    ours, other = (nested(x, {outer: upper, inner: outer}) for x in (term, mirrored))
    if outer in symbols_of(term) and complexity(ours) < complexity(other):
        return ours
    both = sum_over_all(term, {outer: upper, inner: upper})
    both += sum_over(term.xreplace({inner: outer}), outer, upper)
    return both / 2 if mirrored == term else both - sum_over_all(mirrored, {outer: upper, inner: outer})
