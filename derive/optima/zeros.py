"""Where a formula changes sign. Floats say where to look, and only exact signs are believed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from sympy import Expr

from derive.algebra.signs.spans import Span
from derive.core.errors import EvaluationError
from derive.optima.formula import Floats, Formula, Given, with_rounding
from derive.optima.grid import dips, grid, is_live, refined, thinned, worth_checking
from derive.optima.roots import Root, beside, of_a_line
from derive.optima.screening import MOST_LOOKS, edges_of, is_screened, lower_places, with_places
from derive.system.progress import tracked

_RETREAT = 16  # points to step back from an end that has no exact value
_NOISE = 100.0
_UNDERFLOW = 1e-290
_MANY_BITS = 400
_PLAIN, _FAINT = 1e-7, 1e-12


def roots_within(formula: Formula, span: Span, given: Given, reach: int) -> list[Root]:
    if root := of_a_line(formula, given):
        return [root] if span.holds(root.low) else []
    points = grid(formula, float(span.low), float(span.high), given, reach)
    if np.isnan(formula.floats(points, given)).all():
        return []  # it belongs to a branch that is not taken here
    return all_signs(formula, points, given, span.ends).roots


def all_signs(formula: Formula, points: Floats, given: Given, ends: tuple[Expr, Expr]) -> Signs:
    """With a second look, by intervals, for the other sign between each two changes."""
    x = formula.symbols[0]
    for _ in range(MOST_LOOKS):
        found = signs(formula, points, given, ends)
        if not found.first or not is_screened(formula.expr, x):
            return found
        cuts = [float(ends[0]), *(float(root.to(60)) for root in found.roots), float(ends[1])]
        missed = []
        for parity in (0, 1):
            stretches = [edges_of(points, *stretch) for stretch in list(pairwise(cuts))[parity::2]]
            side = found.first * (-1) ** parity
            missed += lower_places(formula.related(side * formula.expr), stretches, given, 0)
        if not missed:
            return found
        points = with_places(points, missed, *map(float, ends))
    raise EvaluationError(f"the formula changes its sign too often to search: assume a short range for {x}")


@dataclass(frozen=True)
class Signs:
    """The sign at the first point searched (0 if it is 0 throughout), each change, and the range searched."""

    first: int
    roots: list[Root]
    searched: tuple[float | Fraction, float | Fraction]

    @property
    def last(self) -> int:
        return self.first * (-1) ** len(self.roots)


def signs(formula: Formula, points: Floats, given: Given, ends: tuple[Expr, Expr]) -> Signs:
    """The points lie between the ends."""
    if formula.expr == 0:
        return Signs(0, [], (float(points[0]), float(points[-1])))
    points, values = _sampled(formula, points, given)
    checked = _checked(formula, points, values, given)
    if not checked:
        raise EvaluationError(
            f"the formula has no value that can be found for {formula.symbols[0]} between "
            f"{points[0]:.6g} and {points[-1]:.6g}: restrict it with an assumption"
        )
    sure = {Fraction(points[i]): sign for i, sign in checked.items() if sign}
    for end, nearest in zip(ends, (min, max), strict=True):
        if sure:
            sure |= _next_to_the_end(formula, given, end, *nearest(sure.items()))
    ordered = sorted(sure.items())
    roots = [
        Root(formula, given, a, b, after > 0)
        for (a, before), (b, after) in pairwise(ordered)
        if before != after
    ]
    searched = float(min([*sure, points[min(checked)]])), float(max([*sure, points[max(checked)]]))
    return Signs(ordered[0][1] if sure else 0, roots, searched)


def signs_across(formula: Formula, low: Fraction, high: Fraction, given: Given) -> Signs:
    """Between ends that floats cannot tell apart, by a look next to each."""
    low, high = low + (high - low) / 2**20, high - (high - low) / 2**20
    before, after = formula.sign(low, given) or 0, formula.sign(high, given) or 0
    roots = [Root(formula, given, low, high, after > 0)] if before * after < 0 else []
    return Signs(before, roots, (low, high))


def _sampled(formula: Formula, points: Floats, given: Given) -> tuple[Floats, Floats]:
    """The points that are worth a look, and the values there: from balls, where floats are only noise."""

    @cache
    def exact(point: float) -> float:
        ball = formula.quick(Fraction(point), given) or formula.quick(Fraction(point), given, _MANY_BITS)
        return float(ball.to_mpf(53)) if ball else 0.0

    def careful(points: Floats) -> Floats:
        values, noisy = _with_noise(formula, points, given)
        values[noisy] = list(map(exact, points[noisy]))
        return values

    values, noisy = _with_noise(formula, points, given)
    kept = worth_checking(formula, points, values, given)
    function: Callable[[Floats], Floats] = partial(formula.floats, given=given)
    if (noisy & kept).any():
        kept, function = kept & (~noisy | thinned(formula, points, given)), careful
        values[kept & noisy] = list(map(exact, points[kept & noisy]))
    known = dict(zip(points[kept].tolist(), values[kept].tolist(), strict=True))

    def remembered(points: Floats) -> Floats:
        if new := [point for point in points.tolist() if point not in known]:
            known.update(zip(new, function(np.array(new)).tolist(), strict=True))
        return np.array([known[point] for point in points.tolist()])

    points = refined(points[kept], remembered, dips)
    return points, remembered(points)


def _with_noise(formula: Formula, points: Floats, given: Given) -> tuple[Floats, NDArray[np.bool_]]:
    """By chance an error may look like 0, so noise spreads to the points beside it."""
    if formula.has_integral:
        return formula.floats(points, given), np.zeros(len(points), bool)
    values, errors = with_rounding(partial(formula.floats, given=given), points)
    noisy = np.convolve(errors > np.abs(values) / _NOISE, np.ones(5))[2:-2] > 0
    lost = ~(np.abs(values) > _UNDERFLOW)
    return values, np.where(lost, is_live(formula, points, given), noisy) if lost.any() else noisy


def _next_to_the_end(
    formula: Formula, given: Given, end: Expr, last: Fraction, side: int
) -> dict[Fraction, int]:
    """A zero can lie closer to an end than a grid reaches: at Delta = 10, LASSO is best near 1e-22."""
    sign_at = partial(formula.sign, given=given)
    if not end.is_Rational or (
        formula.has_integral and not formula.floats([float(end)], given)[0] * side < -_FAINT
    ):
        return {}
    if sign_at(Fraction(end)) != -side:
        return {}
    bracket = beside(sign_at, Fraction(end), last, -side)
    if bracket is None:
        if end:
            raise EvaluationError(f"the formula turns too close to {float(end):g} for the place to be found")
        return {Fraction(0): -side}
    near, far = sorted(bracket, key=lambda x: abs(x - Fraction(end)))
    return {near: -side, far: side}


def _checked(formula: Formula, points: Floats, values: Floats, given: Given) -> dict[int, int]:
    """Exact signs at both ends, on both sides of each change in floats, and sparsely where floats fail."""
    known: dict[int, int | None] = {}
    if formula.has_integral:  # an exact sign is dear, and the float quadrature has checked its own digits
        plain = np.flatnonzero(np.abs(values) > _PLAIN * np.nanmax(np.abs(values), initial=1))
        known = {index: int(np.sign(values[index])) for index in plain.tolist()}

    if formula.is_dear and len(clear := np.flatnonzero(np.abs(values) > _FAINT)):
        return {index: int(np.sign(values[index])) for index in clear.tolist()}
    sign_at = formula.quick_sign if formula.has_integral else formula.sign

    def check(index: int) -> int | None:
        if index not in known:
            known[index] = sign_at(Fraction(points[index]), given)
        return known[index]

    rough = np.sign(np.where(np.isfinite(values), values, 0))
    noise = 0.0
    for index in tracked(np.flatnonzero(rough[:-1] * rough[1:] < 0).tolist(), "Checking signs"):
        size = max(abs(values[index]), abs(values[index + 1]))
        if size > _NOISE * noise and (check(index), check(index + 1)) != (rough[index], rough[index + 1]):
            noise = size if formula.has_integral else 0  # other noise has been replaced by balls
    blind = (rough == 0) | (np.abs(values) <= _NOISE * noise)
    for run in np.split(np.arange(len(points)), np.flatnonzero(np.diff(blind)) + 1):
        if blind[run[0]]:
            for index in _sparse(run, points):
                check(index)
        else:
            for inwards in (run, run[::-1]):
                for index in inwards[: len(run) // 2 + 1 : _RETREAT]:
                    if check(index) is not None:
                        break
    return {index: sign for index, sign in known.items() if sign is not None}


def _sparse(run: np.ndarray, points: Floats) -> list[int]:
    """Steps that grow from the side of the run where floats last saw the formula."""
    offsets = {0, len(run) - 1, *(4**k for k in range(1, 8) if 4**k < len(run))}
    from_left = [run[k] for k in offsets] if run[0] > 0 else []
    from_right = [run[-1 - k] for k in offsets] if run[-1] < len(points) - 1 or not from_left else []
    return sorted({*from_left, *from_right})
