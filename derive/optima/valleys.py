"""The lowest valleys of a function of several variables, in floats."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from math import inf

import numpy as np
from scipy import ndimage, optimize
from sympy import Symbol

from derive.algebra.boxes.batches import Boxes
from derive.algebra.signs.spans import Span
from derive.codegen.backends import in_floats
from derive.core.errors import EvaluationError
from derive.core.scope import Scope
from derive.evaluation.enclosures.intervals import Interval
from derive.optima.formula import Floats, Formula, formula, with_rounding
from derive.optima.grid import decades, densified, ladder
from derive.optima.problem import listing
from derive.optima.screening import is_screened, lower_point
from derive.system.progress import tracked
from numeric.errors import NumericError

_POINTS, _POINTS_OF_INTEGRALS = 200_000, 2_000
_MOST_DECADES = 6
_VALLEYS = 6
_ROUNDING = 1e-9
_BITS = 140
_FOR_INTEGRALS = {"xatol": 1e-5, "fatol": 1e-10, "maxfev": 200}
_TIE, _HOPELESS = 1e-7, 0.5
_FIRST_BOXES, _FIRST_STEP = 400, 1e-7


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
    if function.has_integral:
        first = first[rough[first] <= rough.min() + _HOPELESS * abs(rough.min())][: _VALLEYS // 2]
    chosen = dict.fromkeys([*first[:_VALLEYS], *level[-1:]])
    bottoms = []
    for floor in tracked(floors[list(chosen)], "Following valleys"):
        start = np.array([axis[i] for axis, i in zip(axes, floor, strict=True)])
        steps = [axis[i - 1 if i else 1] - axis[i] for axis, i in zip(axes, floor, strict=True)]
        bottoms.append(_bottom(function, height, start, np.array(steps)))
    if is_screened(function.expr, *variables):
        least, boxes = min(bottom.fun for bottom in bottoms), _boxes(variables, axes, scope)
        if missed := lower_point([function.expr], boxes, least, admits=lambda at: height(at) < inf):
            start = np.array([missed[x] for x in variables])
            bottoms.append(_bottom(function, height, start, _FIRST_STEP * (np.abs(start) + _FIRST_STEP)))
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


def _bottom(
    function: Formula, height: Callable[[Floats], Floats], start: Floats, steps: Floats
) -> optimize.OptimizeResult:
    options = {"initial_simplex": [start, *(start + np.diag(steps))], "xatol": 1e-9, "fatol": 1e-14}
    options |= _FOR_INTEGRALS if function.has_integral else {}
    with np.errstate(all="ignore"):
        bottom = optimize.minimize(height, start, method="Nelder-Mead", options=options)
    if not function.has_integral:  # a quadrature has checked its own digits
        with suppress(NumericError, ZeroDivisionError, OverflowError):
            bottom.fun = float(function.evaluator.enclosure(list(map(Fraction, bottom.x)), _BITS).to_mpf(53))
    return bottom


def _boxes(variables: tuple[Symbol, ...], axes: list[Floats], scope: Scope) -> Boxes:
    """A coarser grid, which reaches each finite end, and farther towards the others."""
    count, edges = round(_FIRST_BOXES ** (1 / len(axes))), []
    for x, axis in zip(variables, axes, strict=True):
        farthest = np.abs(axis).max() ** 2 + 1
        edges.append(np.union1d(_some(axis, count), np.clip(_ends(x, scope), -farthest, farthest)))
    places = np.indices([len(each) - 1 for each in edges]).reshape(len(edges), -1)
    return {x: Interval.between(at[i], at[i + 1]) for x, at, i in zip(variables, edges, places, strict=True)}


def _ends(x: Symbol, scope: Scope) -> tuple[float, float]:
    _, low, high = Span.around(x, scope)
    return float(low) if low.is_number else -inf, float(high) if high.is_number else inf


def _some(points: Floats, count: int) -> Floats:
    return points[np.unique(np.linspace(0, len(points) - 1, count).round().astype(int))]


def _axis(function: Formula, x: Symbol, scope: Scope, count: int) -> Floats:
    others, ends = tuple(y for y in function.symbols if y != x), _ends(x, scope)
    reach = min(decades(function, ()), _MOST_DECADES)
    usual = np.linspace(-5, 5, 81)
    points = np.union1d(ladder(*ends, reach, 8), usual[(ends[0] < usual) & (usual < ends[1])])
    typical = (np.ones(1),) * len(others)
    points = densified(
        formula(function.expr, (x, *others)), points, lambda part, at: part.floats(at, typical)
    )
    return _some(points, count)
