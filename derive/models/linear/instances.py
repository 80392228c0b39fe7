"""Small exact regressions that keep a scope's conditions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from sympy import Basic, Eq, Expr, ImmutableMatrix, Integer, S, Symbol, Tuple, sqrt

from derive.algebra.indices import free_indices
from derive.algebra.points import points
from derive.core.errors import Unsupported
from derive.core.scope import Scope
from derive.core.vocabulary import n, p, s, sigma
from derive.models.error_laws import error_laws
from derive.models.linear.assumptions import givens, says_equal_leverages
from derive.models.linear.brute_force import Regression
from derive.models.linear.names import RSS
from derive.models.linear.reading import ARRAY_SCALARS
from derive.models.linear.shapes import UNSIZED, shaped
from derive.moments.errors import moments_in

_SIZES = ((4, 2), (3, 1), (3, 2), (5, 3), (2, 1), (4, 3), (5, 2))
_MOST_OBSERVATIONS = 30
_MOST_INSTANCES, _MOST_TRIES = 14, 84


def instances(formulas: Sequence[Basic], scope: Scope) -> Iterator[Regression]:
    scope = scope.assuming(sigma > 0, p >= 1, n > p)
    tried = (_attempt(formulas, scope, variant) for variant in range(_MOST_TRIES))
    return islice((x for x in tried if x and _keeps(x, scope)), _MOST_INSTANCES)


def _attempt(formulas: Sequence[Basic], scope: Scope, variant: int) -> Regression | None:
    whole = Tuple(*formulas, *(shaped(formula).expr for formula in formulas), *scope.conditions)
    indices = [index for index in free_indices(whole) if index.is_Symbol and index != n]
    decided = {RSS, s, *indices, *moments_in(whole)}
    parameters = {x for x in whole.free_symbols if x.is_commutative} - decided
    plain = [c for c in scope.conditions if c.free_symbols <= parameters and not c.has(*ARRAY_SCALARS)]
    point = _point(parameters, replace(scope, conditions=tuple(plain)), variant)
    if point is None:
        return None
    rows, columns = int(point[n]), int(point[p])
    known, laws = givens(scope), error_laws(scope)
    design = _design(rows, columns, scope, variant)
    if known.gram is not None and "intercept" not in scope.words:
        design *= sqrt(known.gram.xreplace(point) / rows)
    if design.rank() < columns:
        return None
    chance = Random(variant)
    point |= {
        index: Integer(chance.randint(1, rows) if variant else 1 + k % rows)
        for k, index in enumerate(indices)
    }
    none = known.zero_beta or variant % 9 == 8
    coefficients = ImmutableMatrix(
        [0 if none else (-1) ** j * (1 + (j + variant) % 3) for j in range(columns)]
    )
    law = replace(laws[variant % len(laws)], sigma=point[sigma])
    square = next((x[0] for f in formulas if (x := shaped(f).shape) != UNSIZED and x[0] == x[1] != 1), n)
    return Regression(design, coefficients, law, point | law.moments_of(whole), tuple(plain), variant, square)


def _point(parameters: set[Symbol], scope: Scope, variant: int) -> dict[Symbol, Expr] | None:
    """With one of the usual sizes if the conditions allow it."""
    rows, columns = _SIZES[variant % len(_SIZES)]
    for sizes in ((Eq(n, rows), Eq(p, columns)), (n <= _MOST_OBSERVATIONS,)):
        found = list(islice(points(parameters, scope.assuming(*sizes), tries=4 + variant), 1 + variant // 2))
        if found:
            return dict(found[-1])
    return None


def _design(rows: int, columns: int, scope: Scope, variant: int) -> ImmutableMatrix:
    """Irregular, with or without a column of ones, and now and then orthogonal with equal leverages."""
    known, chance = givens(scope), Random(variant)
    if known.gram is not None or known.equal_leverages or variant % 12 == 7:
        return ImmutableMatrix(rows, columns, lambda i, j: (-1) ** int(i & j).bit_count())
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
