"""A minimum that has no formula, found in floats."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
from sympy import Basic, Expr, Gt, Lt, Rational

from derive.core.errors import DeriveError, EvaluationError
from derive.oracle.explicit.floats import Array, Floats
from derive.oracle.explicit.rough import as_float, rough
from derive.oracle.explicit.search import lowest_point


def all_at_once(objective: Expr) -> Callable[[dict[Basic, Array]], Array]:
    return lambda columns: Floats(columns).of(objective)


def one_by_one(height: Callable[[Expr], Expr]) -> Callable[[dict[Basic, Array]], Array]:
    def heights(columns: dict[Basic, Array]) -> Array:
        (places,) = columns.values()
        found = np.full(len(places), np.nan)
        for k, x in enumerate(places):
            with suppress(DeriveError):
                found[k] = as_float(height(Rational(x)))
        return found

    return heights


@np.errstate(all="ignore")
def searched(
    objective: Callable[[dict[Basic, Array]], Array], free: Sequence[Expr], bounds: Basic, is_slow: bool
) -> list[Expr]:
    def heights(points: Array) -> Array:
        allowed = np.broadcast_to(Floats(dict(zip(free, points.T, strict=True))).of(bounds) == 1, len(points))
        found = np.full(len(points), np.inf)
        found[allowed] = objective(dict(zip(free, points[allowed].T, strict=True)))
        return np.where(np.isnan(found), np.inf, found)

    point, error = lowest_point(heights, len(free), is_slow)
    there = Floats(dict(zip(free, point, strict=True)))
    if any(abs(there.of(bound.lhs - bound.rhs)) < 1e-7 for bound in bounds.atoms(Gt, Lt)):
        raise EvaluationError("the minimum is only approached")
    return [rough(x, error) for x in point]
