"""Small exact regressions that keep a scope's conditions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from random import Random

from sympy import Basic, Eq, Expr, ImmutableMatrix, Integer, S, Symbol, Tuple, sqrt
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.points import points
from derive.algebra.sums.indices import free_indices
from derive.core.errors import Unsupported
from derive.core.scope import Scope
from derive.core.vocabulary import n, p, s, sigma
from derive.expectation.matrices.assumptions import givens, says_equal_leverages
from derive.expectation.matrices.names import RSS
from derive.expectation.matrices.reading import ARRAY_SCALARS
from derive.expectation.matrices.shapes import shaped
from derive.expectation.samples.cumulants import moments_in
from derive.oracle.error_laws import error_laws
from derive.oracle.explicit import Regression

Point = dict[Symbol, Expr]

_SIZES = ((4, 2), (3, 1), (3, 2), (5, 3), (2, 1), (4, 3), (5, 2))
_MOST_OBSERVATIONS = 30
_MOST_INSTANCES, _MOST_TRIES = 14, 42


def instances(formulas: Sequence[Basic], scope: Scope) -> Iterator[Regression]:
    scope = scope.assuming(sigma > 0, p >= 1, n > p)
    whole = Tuple(*formulas, *(shaped(formula).expr for formula in formulas), *scope.conditions)
    indices = [index for index in free_indices(whole) if index.is_Symbol and index != n]
    parameters = {x for x in whole.free_symbols if x.is_commutative} - {RSS, s, *indices, *moments_in(whole)}
    plain = tuple(c for c in scope.conditions if c.free_symbols <= parameters and not c.has(*ARRAY_SCALARS))
    shapes = (shaped(formula).shape for formula in formulas)
    square = next((rows for rows, columns in shapes if rows == columns and rows in (n, p)), n)
    laws = error_laws(scope)

    def attempts() -> Iterator[Regression]:
        for variant, point in enumerate(_points(parameters, replace(scope, conditions=plain))):
            design, law = (
                _design(point, scope, variant),
                replace(laws[variant % len(laws)], sigma=point[sigma]),
            )
            if design.rank() == design.cols:
                values = point | _observations(indices, design.rows, variant) | law.moments_of(whole)
                coefficients = _coefficients(design.cols, scope, variant)
                yield Regression(design, coefficients, law, values, plain, variant, square)

    return islice((regression for regression in attempts() if _keeps(regression, scope)), _MOST_INSTANCES)


def _points(parameters: set[Symbol], scope: Scope) -> Iterator[Point]:
    """With each of the usual sizes in turn, as far as the conditions allow them."""

    @cache
    def within(*bounds: Boolean) -> list[Point]:
        return list(points(parameters, scope.assuming(*bounds), tries=16))

    for variant, (rows, columns) in enumerate(islice(cycle(_SIZES), _MOST_TRIES)):
        allowed = S.false not in (
            c.xreplace({n: Integer(rows), p: Integer(columns)}) for c in scope.conditions
        )
        found = (allowed and within(Eq(n, rows), Eq(p, columns))) or within(n <= _MOST_OBSERVATIONS)
        if found:
            yield found[variant % len(found)]


def _observations(indices: list[Expr], rows: int, variant: int) -> Point:
    """At first all different."""
    chance = Random(variant)
    return {x: Integer(chance.randint(1, rows) if variant else 1 + k % rows) for k, x in enumerate(indices)}


def _coefficients(count: int, scope: Scope, variant: int) -> ImmutableMatrix:
    if givens(scope).zero_beta or variant % 9 == 8:
        return ImmutableMatrix.zeros(count, 1)
    return ImmutableMatrix([(-1) ** j * (1 + (j + variant) % 3) for j in range(count)])


def _design(point: Point, scope: Scope, variant: int) -> ImmutableMatrix:
    """Irregular, with or without a column of ones, and now and then orthogonal with equal leverages."""
    rows, columns, known, chance = int(point[n]), int(point[p]), givens(scope), Random(variant)
    if known.gram is not None or known.equal_leverages or variant % 12 == 7:
        signs = ImmutableMatrix(rows, columns, lambda i, j: (-1) ** int(i & j).bit_count())
        if known.gram is None or "intercept" in scope.words:
            return signs
        return signs * sqrt(known.gram.xreplace(point) / rows)
    ones = "intercept" in scope.words or variant % 3 == 2
    return ImmutableMatrix(
        [[1 if ones and not j else chance.randint(-2, 3) for j in range(columns)] for _ in range(rows)]
    )


def _keeps(regression: Regression, scope: Scope) -> bool:
    if any(map(says_equal_leverages, scope.conditions)) and not regression.has_equal_leverages():
        return False
    try:
        return all(regression.value(condition) is S.true for condition in scope.conditions)
    except Unsupported:
        return False
