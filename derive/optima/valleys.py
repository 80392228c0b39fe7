"""The lowest valleys of a function of several variables, in floats."""

from contextlib import suppress
from fractions import Fraction
from math import inf

import numpy as np
from scipy import ndimage, optimize
from sympy import Symbol

from derive.algebra.signs.spans import Span
from derive.codegen.backends import in_floats
from derive.core.errors import EvaluationError
from derive.core.scope import Scope
from derive.optima.formula import Floats, Formula, formula, with_rounding
from derive.optima.grid import decades, densified, ladder
from derive.optima.problem import listing
from derive.system.progress import tracked
from numeric.errors import NumericError

_POINTS, _POINTS_OF_INTEGRALS = 200_000, 2_000
_MOST_DECADES = 6
_VALLEYS = 6
_ROUNDING = 1e-9
_BITS = 140
_FOR_INTEGRALS = {"xatol": 1e-5, "fatol": 1e-10, "maxfev": 200}
_TIE = 1e-7


def lowest_valleys(
    function: Formula, scope: Scope
) -> tuple[float, list[Floats], dict[Symbol, tuple[float, float]]]:
    """The least value found, the distinct points that share it, and the range of the grid."""
    variables = function.symbols
    compiled = in_floats(function.expr, variables, scope)

    def height(point: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.nan_to_num(compiled(*point), nan=inf, posinf=inf, neginf=-inf)

    budget = _POINTS_OF_INTEGRALS if function.has_integral else _POINTS
    axes = [_axis(function, x, scope, round(budget ** (1 / len(variables)))) for x in variables]
    mesh = np.array(np.meshgrid(*axes, indexing="ij"))
    if function.has_integral:
        heights = height(mesh)
    else:  # where terms cancel, their rounding could pass for a valley
        heights, errors = with_rounding(lambda meshes: height(np.moveaxis(meshes, 1, 0)), mesh)
        is_noisy = np.isfinite(errors) & (errors > _ROUNDING * np.maximum(np.abs(heights), 1))
        heights[ndimage.maximum_filter(is_noisy, 3)] = inf
    floors = np.argwhere(
        np.isfinite(heights) & (heights == ndimage.minimum_filter(heights, 3, mode="nearest"))
    )
    if not len(floors):
        raise EvaluationError(f"the objective has no value that can be found for any {listing(variables)}")
    # A plateau has many floors of one height. Two are kept, since a mirror image is a tie.
    rough = heights[tuple(floors.T)].astype(np.float32)
    first, level = np.unique(rough, return_index=True)[1], np.flatnonzero(rough == rough.min())
    bottoms = []
    chosen = dict.fromkeys([*first[: _VALLEYS // (1 + function.has_integral)], *level[-1:]])
    for floor in tracked(floors[list(chosen)], "Following valleys"):
        start = np.array([axis[i] for axis, i in zip(axes, floor, strict=True)])
        steps = [axis[i - 1 if i else 1] - axis[i] for axis, i in zip(axes, floor, strict=True)]
        options = {"initial_simplex": [start, *(start + np.diag(steps))], "xatol": 1e-9, "fatol": 1e-14}
        options |= _FOR_INTEGRALS if function.has_integral else {}
        with np.errstate(all="ignore"):
            bottoms.append(optimize.minimize(height, start, method="Nelder-Mead", options=options))
        if function.has_integral:
            continue  # the quadrature has checked its own digits
        with suppress(NumericError, ZeroDivisionError, OverflowError):
            ball = function.evaluator.enclosure(list(map(Fraction, bottoms[-1].x)), _BITS)
            bottoms[-1].fun = float(ball.to_mpf(53))
    least = min(bottom.fun for bottom in bottoms)
    tied = [bottom.x for bottom in bottoms if bottom.fun <= least + _TIE * max(abs(least), _TIE)] or [
        bottoms[0].x
    ]
    distinct = [x for i, x in enumerate(tied) if not any(np.allclose(x, y, 1e-4, 1e-6) for y in tied[:i])]
    return (
        least,
        distinct,
        {x: (float(axis[0]), float(axis[-1])) for x, axis in zip(variables, axes, strict=True)},
    )


def _axis(function: Formula, x: Symbol, scope: Scope, count: int) -> Floats:
    _, low, high = Span.around(x, scope)
    others = tuple(y for y in function.symbols if y != x)
    ends = float(low) if low.is_number else -inf, float(high) if high.is_number else inf
    reach = min(decades(function, ()), _MOST_DECADES)
    usual = np.linspace(-5, 5, 81)
    points = np.union1d(ladder(*ends, reach, 8), usual[(ends[0] < usual) & (usual < ends[1])])
    typical = (np.ones(1),) * len(others)
    points = densified(
        formula(function.expr, (x, *others)), points, lambda part, at: part.floats(at, typical)
    )
    return points[np.unique(np.linspace(0, len(points) - 1, count).round().astype(int))]
