"""Where to look: a geometric grid over a formula's scales, made dense wherever a part of it moves fast."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from math import ceil, log10

import numpy as np
from numpy.typing import NDArray
from sympy import Basic, Dummy, Expr, Float, Function, Integral, Mul, S, Symbol, Tuple, exp, gamma, log, tanh

from derive.algebra.pieces.cutting import singular_parts
from derive.algebra.polynomials.factoring import factors
from derive.core.noncentral import Distribution
from derive.evaluation.cancellation import estimate
from derive.evaluation.kinks import distance, parts
from derive.optima.formula import Floats, Formula, Given
from derive.optima.screening import waves

_PER_DECADE = 16
_MARGIN = 3  # decades searched beyond the formula's largest and smallest constants
_MOST_DECADES = 60
_REACH = 10.0  # standard deviations, beyond which a bell or a step has settled
_STEP = 0.125
_STEP_OF_A_PHASE, _MOST_POINTS = 0.5, 4_000
_PARTS = 16
_FEW, _SPARSER, _NEAREST = 40, 4, 1e-4
_ROUNDS = 12
_HAIR = 1e-13
_FARTHEST_SERIES, _FARTHEST_INTEGRAL = 1e3, 1e2
_LONG_SERIES = 1e4  # from so large a law on, even its own tails are dear
_FAINT = 1e-8


def decades(formula: Formula, given: Given) -> int:
    """How far the grid reaches on either side of 1, in powers of ten."""
    scales = _scales(formula.expr)
    used = (value for symbol, value in zip(formula.symbols[1:], given, strict=False) if symbol in scales)
    sizes = (abs(float(value)) for value in (*(x for x in scales if x.is_number), *used))
    widest = max((abs(log10(size)) for size in sizes if 0 < size < np.inf), default=0)
    return min((_MARGIN - 1 if formula.is_dear else _MARGIN) + ceil(widest), _MOST_DECADES)


def ladder(low: float, high: float, reach: int, per_decade: int = _PER_DECADE) -> Floats:
    """Points strictly inside the interval, in geometric steps away from 0 and from each finite end."""
    ends = [end for end in (low, high) if np.isfinite(end)]
    reach += ceil(max((abs(log10(abs(end))) for end in ends if end), default=0))
    steps = np.logspace(-reach, reach, 2 * reach * per_decade + 1)
    runs = [np.linspace(low, high, 4 * per_decade + 1)] if len(ends) == 2 else []
    for anchor in {0.0, *ends}:
        offsets = steps[steps > 1e-12 * abs(anchor)]
        runs += [anchor - offsets, anchor + offsets]
    points = np.unique(np.concatenate(runs))
    hair = _HAIR * np.abs(points)  # the ends are themselves rounded
    return points[(low < points - hair) & (points + hair < high)]


def grid(formula: Formula, low: float, high: float, given: Given, reach: int) -> Floats:
    points = densified(formula, ladder(low, high, reach), lambda part, points: part.floats(points, given))
    for wave in waves(formula.expr, formula.symbols[0]):  # where it is not followed, signs are by chance
        is_followed = np.abs(formula.related(wave.args[0]).slope.floats(points, given)) <= 2 / np.gradient(
            points
        )
        points = points[is_followed] if is_followed.sum() > _FEW else points
    if formula.is_dear and len(points) > _FEW:  # an integral smooths away what is narrower than a bell
        gaps = np.abs(np.subtract.outer(points, [low, 0, high])).min(axis=1)
        points = points[gaps > _NEAREST * min(high - low, 1)]
        points = np.union1d(points[::_SPARSER], points[-1:])
    if is_costly(formula):
        farthest = _FARTHEST_INTEGRAL if formula.has_integral else _FARTHEST_SERIES
        return points[np.abs(points) <= max(farthest, settled_beyond(formula, points, given))]
    return points


def densified(formula: Formula, points: Floats, values: Callable[[Formula, Floats], Floats]) -> Floats:
    """With more points wherever, by the `values` of the formula's parts, a bell moves or a divisor dips."""
    for argument in _arguments(formula):
        points = refined(points, partial(values, argument), _fast)
    for wave in waves(formula.expr, formula.symbols[0]):
        points = refined(points, partial(values, formula.related(wave.args[0])), _turning)
    for part in denominators(formula.expr, formula.symbols[0]):
        if all(isinstance(function, exp | log | tanh) for function in part.atoms(Function)):
            points = refined(points, partial(values, formula.related(part)), dips)
    return points


def thinned(formula: Formula, points: Floats, given: Given) -> NDArray[np.bool_]:
    """The points that are worth the cost of exact values: all where a bell moves, and else every fourth."""
    moves = np.abs(np.diff(np.clip(_distances(formula, points, given), -_REACH, _REACH), prepend=np.inf))
    progress = np.cumsum(np.nan_to_num(moves / _STEP).max(axis=0, initial=0.25).clip(max=1)).astype(int)
    return np.diff(progress, prepend=-1) > 0


def is_live(formula: Formula, points: Floats, given: Given) -> NDArray[np.bool_]:
    """Where some tail is still above 1e-80."""
    return np.logical_or.reduce(np.abs(_distances(formula, points, given)) < 2 * _REACH)


def worth_checking(formula: Formula, points: Floats, values: Floats, given: Given) -> NDArray[np.bool_]:
    """A series costs more farther out. Once every tail is below 1e-80, faint values are left alone."""
    if not is_costly(formula):
        return np.ones(len(points), bool)
    is_near = np.abs(points) <= settled_beyond(formula, points, given)
    return is_near | (np.abs(values) > _FAINT * np.abs(np.nan_to_num(values[is_near])).max())


@lru_cache(maxsize=256)
def is_costly(formula: Formula) -> bool:
    """Whether the variable moves a noncentral law, or an end of an integral away from its mass."""
    laws = [law for law in formula.expr.atoms(Distribution) if "nc" in law.parameters]
    movers = [law.args[-1] for law in laws]
    movers += [law for law in laws if any(part.is_Number and part > _LONG_SERIES for part in law.args[1:])]
    movers += [limit for integral in formula.expr.atoms(Integral) for limit in integral.limits]
    return any(mover.has(formula.symbols[0]) for mover in movers)


def settled_beyond(formula: Formula, points: Floats, given: Given) -> float:
    live = points[is_live(formula, points, given)]
    return max(2 * _REACH, 2 * np.abs(points).min(), np.abs(live).max(initial=0))


@lru_cache(maxsize=256)
def denominators(expr: Expr, x: Symbol) -> list[Expr]:
    """The factors below a line, under a root or in a logarithm, outside integrals."""
    hidden = {integral: Dummy() for integral in expr.atoms(Integral)}
    shown = {dummy: integral for integral, dummy in hidden.items()}
    found = {factor for part in singular_parts(expr.xreplace(hidden), x) for factor, _ in factors(part)[1]}
    return sorted((factor.xreplace(shown) for factor in found if factor.has(x)), key=str)


def refined(
    points: Floats, function: Callable[[Floats], Floats], wanted: Callable[[Floats], Floats]
) -> Floats:
    """Divide each interval into as many parts as the function's values call for, until they call for none."""
    for _ in range(_ROUNDS):
        with np.errstate(all="ignore"):
            counts = np.clip(np.nan_to_num(wanted(function(points))), 1, _PARTS).astype(int)
        if not (counts > 1).any() or counts.sum() > 4 * _MOST_POINTS:
            break
        places = np.concatenate([[0], np.cumsum(counts)])
        points = np.unique(np.interp(np.arange(places[-1] + 1), places, points))
    return points


def dips(values: Floats) -> Floats:
    """Split where the values swoop towards 0 and turn back, since two zeros may lie close together there."""
    counts = np.ones(max(len(values) - 1, 0))
    if len(values) >= 5:
        sizes = np.lib.stride_tricks.sliding_window_view(values, 5) * np.sign(values[2:-2, None])
        far_left, left, middle, right, far_right = sizes.T
        is_valley = (far_left > left) & (left >= middle) & (middle <= right) & (right < far_right)
        deep = np.flatnonzero(is_valley & (3 * middle < np.maximum(left, right)))
        counts[deep + 1] = counts[deep + 2] = _PARTS
    return counts


def _turning(phases: Floats) -> Floats:
    """A wave is followed by small steps, if it has few enough turns."""
    counts = np.ceil(np.abs(np.diff(phases)) / _STEP_OF_A_PHASE)
    return counts if np.nansum(counts) < _MOST_POINTS else np.ones(len(counts))


def _fast(values: Floats) -> Floats:
    """An argument moves by small steps while its function is not settled."""
    moves = np.abs(np.diff(np.clip(values, -_REACH, _REACH))) / _STEP
    return np.maximum(np.ceil(moves - 0.5), dips(np.where(np.abs(values) < _REACH, 0, values)))


@lru_cache(maxsize=256)
def _scales(expr: Basic) -> frozenset[Expr]:
    """The symbols and the sizes of the constants. Degrees of freedom and their gammas set no scale."""
    if isinstance(expr, Symbol):
        return frozenset({expr})
    if isinstance(expr, gamma):
        return frozenset()
    if isinstance(expr, Expr) and expr.is_number and not expr.has(Integral):
        size = estimate(expr)
        return frozenset({Float(size.to_mpf(53))} if size else ())
    if isinstance(expr, Integral):  # the constant that makes a density's mass 1 sets none either
        return _scales(Tuple(*(x for x in Mul.make_args(expr.function) if not x.is_number), *expr.limits))
    if expr.is_Mul and expr.has(Integral):
        return frozenset().union(*(_scales(part) for part in expr.args if not part.is_number))
    if isinstance(expr, Distribution):
        named = zip(expr.parameters, expr.args, strict=True)
        return frozenset().union(*(_scales(part) for name, part in named if not name.startswith("df")))
    return frozenset().union(*map(_scales, expr.args))


def _distances(formula: Formula, points: Floats, given: Given) -> Floats:
    return np.array([u.floats(points, given) for u in _arguments(formula)]).reshape(-1, len(points))


@lru_cache(maxsize=256)
def _arguments(formula: Formula) -> list[Formula]:
    """For each bell or step in the formula, the distance from its middle. One of u and -u is enough."""
    x = formula.symbols[0]
    found = {-u if u.could_extract_minus_sign() else u for u in _bells(formula.expr, x)}
    return [
        formula.related(u)
        for u in sorted(found, key=str)
        if u.has(x) and u.free_symbols <= {*formula.symbols}
    ]


def _bells(expr: Expr, x: Symbol) -> Iterator[Expr]:
    for part in parts(expr, x):
        if isinstance(part, Integral):
            yield from (end for limit in part.limits for end in limit[1:])
            typical = dict.fromkeys(part.variables, S.One)
            yield from (u.xreplace(typical) for u in _bells(part.function, x))
        elif (u := distance(part)) is not None:
            yield u
