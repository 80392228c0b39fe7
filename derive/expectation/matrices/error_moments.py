"""Means and covariances of polynomials in a vector of independent errors.

A product of errors has a mean only where their indices coincide in blocks of two or more, and each block
contributes a cumulant. The results are left uncontracted, so that a step can show them before they reduce.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from sympy import Expr, S

from derive.algebra.matrices.forms import COLUMNS, ROWS, SCALAR, Form, Products
from derive.algebra.matrices.terms import DELTA, End, Factor, Term, apart_from
from derive.core.limits import MATRIX_ERROR_DEGREE
from derive.expectation.samples.cumulants import cumulant

ERRORS = "eps"


# One error in a product: its index, and which of the covariance's two arguments it comes from.
_Error = tuple[End, int]


def mean(form: Form, normal: bool) -> Form:
    MATRIX_ERROR_DEGREE.check(form.degree(ERRORS))
    products = ((c * d, factors) for c, term in form.products() for d, factors in _matched([term], normal))
    return replace(form, rules=frozenset()).holding(products, contract=False)


def covariance(left: Form, right: Form, normal: bool) -> Form:
    """Of two scalars or columns."""
    MATRIX_ERROR_DEGREE.check(left.degree(ERRORS) + right.degree(ERRORS))
    right = right if right.shape == SCALAR else right.transposed()
    products = (
        (a * b * c, factors)
        for a, first in left.products()
        for b, second in right.products()
        for c, factors in _matched([first, apart_from(second, first)], normal)
    )
    return Form((left.shape[ROWS], right.shape[COLUMNS]), {}).holding(products, contract=False)


def _matched(terms: list[Term], normal: bool) -> Products:
    """The mean of one term. Of two, the covariance: what does not link them is the product of their means."""
    fixed = tuple(factor for term in terms for factor in term if factor.kind != ERRORS)
    errors = [(f.ends[0], source) for source, term in enumerate(terms) for f in term if f.kind == ERRORS]
    for weight, blocks in _partitions(errors, normal):
        if len(terms) == 1 or any(len({source for _, source in block}) > 1 for block in blocks):
            ties = (Factor(DELTA, (block[0][0], index)) for block in blocks for index, _ in block[1:])
            yield weight, (*fixed, *ties)


def _partitions(errors: list[_Error], normal: bool) -> Iterator[tuple[Expr, list[list[_Error]]]]:
    """The partitions whose product of cumulants is not 0, with that product."""
    if not errors:
        yield S.One, []
    for size in range(2, len(errors) + 1):
        if (weight := cumulant(size, normal)) == 0:
            continue
        for places in combinations(range(1, len(errors)), size - 1):
            block = [errors[place] for place in (0, *places)]
            rest = [error for place, error in enumerate(errors) if place and place not in places]
            for others, blocks in _partitions(rest, normal):
                yield weight * others, [block, *blocks]
