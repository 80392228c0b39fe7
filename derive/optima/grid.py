"""Where to look: a geometric grid over a formula's scales, made dense wherever a part of it moves fast."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from math import ceil, log10

import numpy as np
from numpy.typing import NDArray
from sympy import Basic, Dummy, Expr, Function, Integral, S, Symbol, erf, exp, sqrt, tanh

from derive.algebra.pieces.cutting import singular_parts
from derive.algebra.polynomials.factoring import factors
from derive.core.functions import Phi, phi
from derive.core.noncentral import Distribution
from derive.core.vocabulary import nu
from derive.optima.formula import Floats, Formula, Given

_PER_DECADE = 16
_MARGIN = 3  # decades searched beyond the formula's largest and smallest constants
_MOST_DECADES = 60
_REACH = 10.0  # standard deviations, beyond which a bell or a step has settled
_STEP = 0.125
_PARTS = 16
_ROUNDS = 12
_HAIR = 1e-13
_FARTHEST_SERIES = 1e3
_FAINT = 1e-8


def decades(formula: Formula, given: Given) -> int:
    """How far the grid reaches on either side of 1, in powers of ten."""
    widest = max((abs(log10(size)) for size in _sizes(formula, given)), default=0)
    return min(_MARGIN + ceil(widest), _MOST_DECADES)


def _sizes(formula: Formula, given: Given) -> list[float]:
    """Degrees of freedom set no scale."""
    used = (
        v
        for symbol, v in zip(formula.symbols[1:], given, strict=False)
        if symbol != nu and formula.expr.has(symbol)
    )
    sizes = (abs(float(value)) for value in (*_constants(formula.expr), *used))
    return [size for size in sizes if 0 < size < np.inf]


def ladder(low: float, high: float, reach: int, per_decade: int = _PER_DECADE) -> Floats:
    """Points strictly inside the interval, in geometric steps away from 0 and from each finite end."""
    ends = [end for end in (low, high) if np.isfinite(end)]
    reach += ceil(max((abs(log10(abs(end))) for end in ends if end), default=0))
    steps = np.logspace(-reach, reach, 2 * reach * per_decade + 1)
    parts = [np.linspace(low, high, 4 * per_decade + 1)] if len(ends) == 2 else []
    for anchor in {0.0, *ends}:
        offsets = steps[steps > 1e-12 * abs(anchor)]
        parts += [anchor - offsets, anchor + offsets]
    points = np.unique(np.concatenate(parts))
    hair = _HAIR * np.abs(points)  # the ends are themselves rounded
    return points[(low < points - hair) & (points + hair < high)]


def grid(formula: Formula, low: float, high: float, given: Given, reach: int) -> Floats:
    points = ladder(low, high, reach)
    for argument in _arguments(formula):
        points = refined(points, partial(argument.floats, given=given), _fast)
    for part in denominators(formula.expr, formula.symbols[0]):
        if not part.has(Function):
            points = refined(points, partial(formula.related(part).floats, given=given), dips)
    if is_costly(formula):
        return points[np.abs(points) <= max(_FARTHEST_SERIES, settled_beyond(formula, points, given))]
    return points


def worth_checking(formula: Formula, points: Floats, values: Floats, given: Given) -> NDArray[np.bool_]:
    """A series costs more farther out. Once every tail is below 1e-80, faint values are left alone."""
    if not is_costly(formula):
        return np.ones(len(points), bool)
    is_near = np.abs(points) <= settled_beyond(formula, points, given)
    return is_near | (np.abs(values) > _FAINT * np.abs(np.nan_to_num(values[is_near])).max())


def is_costly(formula: Formula) -> bool:
    laws = formula.expr.atoms(Distribution)
    return any("nc" in law.parameters and law.args[-1].has(formula.symbols[0]) for law in laws)


def settled_beyond(formula: Formula, points: Floats, given: Given) -> float:
    distances = np.array([u.floats(points, given) for u in _arguments(formula)]).reshape(-1, len(points))
    live = points[(np.abs(distances) < 2 * _REACH).any(axis=0)]
    return max(2 * _REACH, 2 * np.abs(points).min(), np.abs(live).max(initial=0))


@lru_cache(maxsize=256)
def denominators(expr: Expr, x: Symbol) -> list[Expr]:
    """The factors below a line, under a root or in a logarithm, outside integrals."""
    hidden = {integral: Dummy() for integral in expr.atoms(Integral)}
    shown = {dummy: integral for integral, dummy in hidden.items()}
    found = {factor for part in singular_parts(expr.xreplace(hidden), x) for factor, _ in factors(part)[1]}
    return sorted((factor.xreplace(shown) for factor in found if factor.has(x)), key=str)


def refined(
    points: Floats, function: Callable[[Floats], Floats], parts: Callable[[Floats], Floats]
) -> Floats:
    """Divide each interval into as many parts as the function's values call for, until they call for none."""
    for _ in range(_ROUNDS):
        with np.errstate(all="ignore"):
            counts = np.clip(np.nan_to_num(parts(function(points))), 1, _PARTS).astype(int)
        if not (counts > 1).any():
            break
        places = np.concatenate([[0], np.cumsum(counts)])
        points = np.unique(np.interp(np.arange(places[-1] + 1), places, points))
    return points


def dips(values: Floats) -> Floats:
    """Split where the values swoop towards 0 and turn back, since two zeros may lie close together there."""
    parts = np.ones(max(len(values) - 1, 0))
    if len(values) >= 5:
        sizes = np.lib.stride_tricks.sliding_window_view(values, 5) * np.sign(values[2:-2, None])
        far_left, left, middle, right, far_right = sizes.T
        is_valley = (far_left > left) & (left >= middle) & (middle <= right) & (right < far_right)
        deep = np.flatnonzero(is_valley & (3 * middle < np.maximum(left, right)))
        parts[deep + 1] = parts[deep + 2] = _PARTS
    return parts


def _fast(values: Floats) -> Floats:
    """An argument moves by small steps while its function is not settled."""
    moves = np.abs(np.diff(np.clip(values, -_REACH, _REACH))) / _STEP
    return np.maximum(np.ceil(moves - 0.5), dips(np.where(np.abs(values) < _REACH, 0, values)))


@lru_cache(maxsize=256)
def _constants(expr: Basic) -> frozenset[Expr]:
    if isinstance(expr, Expr) and expr.is_number and not expr.has(Integral):
        return frozenset({abs(expr.evalf(5))})
    if isinstance(expr, Distribution):
        parts = zip(expr.parameters, expr.args, strict=True)
        return frozenset().union(*(_constants(part) for name, part in parts if not name.startswith("df")))
    return frozenset().union(*map(_constants, expr.args))


@lru_cache(maxsize=256)
def _arguments(formula: Formula) -> list[Formula]:
    """For each bell or step in the formula, the distance from its middle. One of u and -u is enough."""
    found = {-u if u.could_extract_minus_sign() else u for u in _distances(formula.expr)}
    return [formula.related(u) for u in sorted(found, key=str) if u.has(formula.symbols[0])]


def _distances(expr: Basic) -> Iterator[Expr]:
    if isinstance(expr, Integral):
        yield from (end for limit in expr.limits for end in limit[1:])
        typical = dict.fromkeys(expr.variables, S.One)
        yield from (u.xreplace(typical) for u in _distances(expr.function))
        return
    if isinstance(expr, Phi | phi | exp | tanh | erf):
        yield expr.args[0]
    elif isinstance(expr, Distribution) and {"x", "nc"} <= set(expr.parameters):
        law = dict(zip(expr.parameters, expr.args, strict=True))
        if type(expr).__name__.startswith("nct"):
            yield (law["nc"] - law["x"]) / sqrt(1 + law["x"] ** 2 / law["df"])
        else:
            centre = law["x"] * law.get("df1", 1)
            spread = sqrt(1 + centre / law["df2"]) if "df2" in law else 1
            yield (sqrt(law["nc"] + law.get("df1", law.get("df"))) - sqrt(centre)) / spread
    for part in expr.args:
        yield from _distances(part)
