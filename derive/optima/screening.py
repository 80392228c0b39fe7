"""A look, by interval arithmetic, for what a grid has missed: a narrow well, one of many, or one far out.

A box is dropped once its bounds show that it holds nothing below the level, or floats see nothing in it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
from sympy import Add, Expr, Integral, S, Symbol, Tuple, cos, erf, sift, sin

from derive.algebra.boxes.batches import Boxes, best_centre, chosen, count_of, cut_at
from derive.algebra.boxes.forms import with_small_tails
from derive.core.errors import EvaluationError, Unsupported
from derive.core.functions import Phi
from derive.core.noncentral import Distribution
from derive.core.printed import as_text
from derive.core.work import within
from derive.evaluation.enclosures.integrals import integrated
from derive.evaluation.enclosures.intervals import Floats, Interval, Mask
from derive.evaluation.enclosures.ranges import Ranges
from derive.optima.formula import Formula, Given, derivative

Point = dict[Symbol, float]

MOST_LOOKS = 4
_CLOSING_IN = np.outer([-1, 0, 1], 0.5 ** np.arange(1, 50, 2)).ravel()
_WORK, _WORK_WITH_WAVES = 250_000, 1_500_000
_BOXES_A_ROUND = 400  # a round of so many costs little more than one of a few
_FAR = 10.0 ** np.array([6, 9, 12, 16, 24, 36, 54, 80, 120])
_ROUNDING = 1e-13
_DEEP = 1e-6
_NARROW, _FINEST = 1e-13, 4e-16  # relative widths: floats cannot cut the second


def waves(expr: Expr, *variables: Symbol) -> list[Expr]:
    """The sines and cosines that move with the variables, and with no variable of integration."""
    found = (wave for wave in expr.atoms(sin, cos) if wave.free_symbols <= expr.free_symbols)
    return sorted((wave for wave in found if wave.has(*variables)), key=str)


def is_screened(expr: Expr, *variables: Symbol) -> bool:
    """Bounds on integrals and noncentral terms are dear, and a grid follows their bells. But not a wave."""
    return not expr.has(Integral, Distribution) or bool(waves(expr, *variables))


def edges_of(points: Floats, low: float, high: float) -> Floats:
    """The points, the ends, and wide steps from the points towards 0, each end and infinity."""
    steps = np.outer([-1, 1], [*_FAR, *1 / _FAR])
    far = np.add.outer([low, 0, high], steps).ravel()
    edges = np.union1d(points, [*far, low, high])
    return edges[np.isfinite(edges) & (low <= edges) & (edges <= high)]


def between_edges(stretches: list[Floats]) -> Interval:
    lows, highs = ([x for edges in stretches for x in edges[part]] for part in (slice(-1), slice(1, None)))
    return Interval.between(lows, highs)


def with_places(points: Floats, places: Sequence[float], low: float, high: float) -> Floats:
    """A grid with more points, which close in on each place from both sides."""
    closing = np.multiply.outer(places, 1 + _CLOSING_IN).ravel()
    return np.union1d(points, closing[(low < closing) & (closing < high)])


def lower_places(function: Formula, stretches: list[Floats], given: Given, level: float) -> list[float]:
    """Of one variable, in some stretches that are given by their edges: at most one place each side of 0."""
    x, *parameters = function.symbols
    known = {name: Ranges({})(S(value)) for name, value in zip(parameters, given, strict=True)}
    sides, places = between_edges(stretches), []
    for half in (sides[sides.high <= 0], sides[sides.high > 0]):
        if len(half.low) and (found := lower_point([function.expr], {x: half}, level, known)):
            places.append(found[x])
    return places


def lower_point(
    formulas: Sequence[Expr],
    boxes: Boxes,
    level: float,
    known: Boxes | None = None,
    admits: Callable[[Floats], Mask] | None = None,
) -> Point | None:
    """The lowest point that is found at which all the formulas are surely below the level.

    It raises an EvaluationError if it has to leave a place where one may well be.
    """
    screen = _Screen(formulas, boxes, level, known or {}, admits)
    with np.errstate(all="ignore"), suppress(Unsupported):
        within(_WORK_WITH_WAVES if screen.waves else _WORK, screen.run)
    with np.errstate(all="ignore"):
        for wave in screen.waves:
            if screen.swings(wave).any():
                raise swinging(wave, *boxes)
    return screen.lowest


def swinging(wave: Expr, *variables: Symbol) -> EvaluationError:
    names = " and ".join(str(x) for x in variables if wave.has(x))
    return EvaluationError(f"{as_text(wave)} swings too often to search: assume a short range for {names}")


class _Screen:
    def __init__(
        self,
        formulas: Sequence[Expr],
        boxes: Boxes,
        level: float,
        known: Boxes,
        admits: Callable[[Floats], Mask] | None,
    ) -> None:
        self.formulas, self.boxes, self.level, self.known, self.admits = formulas, boxes, level, known, admits
        self.waves = waves(Tuple(*formulas), *boxes)
        self.ends = {x: np.setxor1d(*side.ends) for x, side in boxes.items()}
        self.lowest: Point | None = None

    def run(self) -> None:
        farthest = {
            x: Interval.at(side.ends.flat[np.abs(side.ends).argmax()]) for x, side in self.boxes.items()
        }
        self.formulas = [_without_cancelling(formula, farthest | self.known) for formula in self.formulas]
        while count_of(self.boxes):
            lows, blurs, heights = map(np.array, zip(*map(self._bounds, self.formulas), strict=True))
            self._note_the_lowest(heights.max(axis=0))
            floor = self.level - _ROUNDING * abs(self.level)
            is_open, is_blurred = lows.max(axis=0) < floor, ~((lows + blurs).max(axis=0) < floor)
            # Far out floats lose the phase of a wave, but it still swings.
            swings = np.logical_or.reduce([np.zeros_like(is_open), *map(self.swings, self.waves)])
            self._require_width(np.where(swings, np.inf, lows.max(axis=0)))
            if (is_open & swings & _are_narrow(self.boxes, _FINEST)).any():
                return
            self.boxes = self._divided(chosen(self.boxes, is_open & (swings | ~is_blurred)))

    def swings(self, wave: Expr) -> Mask:
        phase = Ranges(self.boxes | self.known, integrated)(wave.args[0])
        return ~(phase.high - phase.low <= 1)

    def _note_the_lowest(self, heights: Floats) -> None:
        middles = {x: side.ends.mean(axis=0) for x, side in self.boxes.items()}
        if self.admits:
            heights = np.where(self.admits(np.array(list(middles.values()))), heights, np.inf)
        if heights.min() < self.level - _ROUNDING * abs(self.level):
            self.level = heights.min()
            self.lowest = {x: float(at[heights.argmin()]) for x, at in middles.items()}

    def _require_width(self, lows: Floats) -> None:
        """Only a well keeps so small a box so low, away from the ends and with no cancellation beside it."""
        is_deep = np.isfinite(lows) & (lows < self.level - _DEEP * (1 + abs(self.level)))
        for x, side in self.boxes.items():
            is_deep &= ~np.isclose(side.low[:, None], self.ends[x], rtol=_DEEP, atol=0).any(axis=1)
        deep = chosen(self.boxes, is_deep & _are_narrow(self.boxes, _NARROW))
        if count_of(deep):
            beside = Ranges({x: Interval.at(side.low * (1 + _DEEP)) for x, side in deep.items()} | self.known)
            blur = np.ptp(beside(self.formulas[0]).ends, axis=0)
            is_clear = np.broadcast_to(blur < _DEEP**2, count_of(deep))
            if is_clear.any():
                place = ", ".join(f"{x} = {side.low[is_clear][0]:.6g}" for x, side in deep.items())
                raise EvaluationError(f"near {place} the formula moves too fast for a search")

    def _bounds(self, formula: Expr) -> tuple[Floats, Floats, Floats]:
        """For each box: a lower bound, what rounding may take from it, and an upper bound at the middle."""
        count = count_of(self.boxes)
        ranges = Ranges(self.boxes | self.known, integrated)
        centre, change = dict(self.boxes), Interval.at(0)
        for x, side in self.boxes.items():
            with suppress(Unsupported):  # at a kink, the variable stays an interval
                centre[x], more = best_centre(side, ranges(derivative(formula, x)))
                change += more
        middles = {x: Interval.at(side.ends.mean(axis=0)) for x, side in self.boxes.items()}
        both = {x: Interval(np.hstack([centre[x].ends, middles[x].ends])) for x in self.boxes}
        values = np.broadcast_to(Ranges(both | self.known, integrated)(formula).ends, (2, 2 * count))
        low = np.fmax(ranges(formula).low, values[0, :count] + change.low)
        return low, 4 * (values[1, count:] - values[0, count:]), values[1, count:]

    @staticmethod
    def _divided(boxes: Boxes) -> Boxes:
        """Evenly, or in proportion where a box spans decades."""
        boxes = chosen(boxes, ~_are_narrow(boxes, _FINEST))
        if not count_of(boxes):
            return boxes
        count = int(np.clip((_BOXES_A_ROUND / count_of(boxes)) ** (1 / len(boxes)), 2, 128))
        for x in boxes:
            (low, high), shares = boxes[x].ends, np.linspace(0, 1, count + 1)[:, None]
            is_wide = (low * high > 0) & ((high / low > 4) | (low / high > 4))
            edges = np.where(is_wide, low * (high / low) ** shares, low + (high - low) * shares)
            boxes = cut_at(boxes, x, edges.T)
        return boxes


def _without_cancelling(formula: Expr, far: Boxes) -> Expr:
    """Normal tails cancel against polynomials. The rest bounds better as it was typed."""
    if not formula.has(Phi, erf):
        return formula
    own, rest = sift(
        Add.make_args(formula), lambda x: x.has(Phi, erf) or bool(x.is_polynomial()), binary=True
    )
    return with_small_tails(Add(*own), far) + Add(*rest)


def _are_narrow(boxes: Boxes, share: float) -> Mask:
    return np.logical_and.reduce([side.high - side.low <= share * abs(side).high for side in boxes.values()])
