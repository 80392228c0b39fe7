"""A normal form for sums over i = 1..n: a polynomial in sums of single products, with canonical indices."""

from collections.abc import Mapping
from functools import cache
from itertools import chain, count

from sympy import Add, Basic, Dummy, Expr, Pow, S, Symbol, apart, summation

from derive.algebra.polynomials.expansion import atoms_of, collect_terms
from derive.core.errors import Unsupported
from derive.core.nodes import Total
from derive.core.vocabulary import n
from derive.expectation.samples.indices import comparisons, when_different


@cache
def _bound_index(height: int) -> Dummy:
    """A sum is named by how deeply sums nest inside it, so equal sums look alike and no index is captured."""
    return Dummy(f"k{height}")


def _height(formula: Basic) -> int:
    return max((1 + _height(total.args[0]) for total in formula.atoms(Total)), default=0)


def product_sum(product: Expr, index: Symbol) -> Expr:
    """The canonical sum of one product, whose own sums are canonical."""
    if product.as_base_exp()[0] in (index, 1) and product.is_polynomial(index):
        return summation(product, (index, 1, n)) if product != 1 else n
    bound = _bound_index(_height(product))
    return Total(product.xreplace({index: bound}), bound)


def sum_over(term: Expr, index: Symbol, known: Mapping[Expr, Expr]) -> Expr:
    """The normal form of the sum of a term whose own sums are in normal form. `known` values some sums.

    >>> from derive.core.nodes import Element
    >>> i = Symbol("i")
    >>> x = Element("x", i)
    >>> sum_over((x + 1) ** 2, i, {product_sum(x, i): 0, product_sum(x**2, i): Symbol("Q")})
    Q + n
    """
    if tests := comparisons(term, {index}):
        (other,) = set(tests[0].args) - {index}
        if not isinstance(other, Dummy):
            apart_from = when_different(term, [test for test in tests if other in test.args])
            correction = (term - apart_from).xreplace({index: other})
            if correction.has(S.NaN, S.ComplexInfinity):
                raise Unsupported("a term of the sum has no value where two indices coincide")
            return sum_over(apart_from, index, known) + correction
    terms = collect_terms(_partial_fractions(term, index), lambda atom: atom.has(index))
    sums = ((product_sum(product, index), coefficient) for product, coefficient in terms.items())
    return Add(*(coefficient * known.get(total, total) for total, coefficient in sums))


def _partial_fractions(term: Expr, index: Symbol) -> Expr:
    """So that X_i/X_i cancels however it is spread over the term."""
    reciprocals = {
        atom for atom in atoms_of(term) if isinstance(atom, Pow) and atom.exp.is_Integer and atom.has(index)
    }
    below = {atom for reciprocal in reciprocals for atom in atoms_of(reciprocal.base) if atom.has(index)}
    if len(below) != 1:
        return term
    (sequence,), variable = below, Dummy()
    rational = reciprocals | below
    terms = collect_terms(term, lambda atom: atom.has(index) and atom not in rational)
    return Add(
        *(
            product
            * apart(coefficient.xreplace({sequence: variable}), variable).xreplace({variable: sequence})
            for product, coefficient in terms.items()
        )
    )


def with_readable_indices(formula: Basic, taken: frozenset[Symbol] = frozenset()) -> Basic:
    """Each sum runs over the first of i, j, k, ... that means nothing else there."""
    taken |= formula.free_symbols

    def rename(part: Basic, taken: frozenset[Symbol]) -> Basic:
        if isinstance(part, Total):
            names = chain("ijklm", (f"i{number}" for number in count(1)))
            index = next(symbol for symbol in map(Symbol, names) if symbol not in taken)
            return Total(rename(part.args[0].xreplace({part.args[1]: index}), taken | {index}), index)
        return part.func(*(rename(arg, taken) for arg in part.args)) if part.has(Total) else part

    return rename(formula, taken)
