"""Branch and bound: a box on which the inequality is not yet shown is cut again, up to a limit."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import inf

import numpy as np
from sympy import Add, And, Expr, Integral, Rational, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.boxes.batches import Boxes, chosen, count_of, cut_at
from derive.algebra.boxes.cells import Cell, at, bounds, cells, constant_sign, in_roots_of_logarithms
from derive.algebra.boxes.faces import discriminants, reductions
from derive.algebra.boxes.forms import inner_point, plain_sign
from derive.algebra.boxes.goals import Goal
from derive.algebra.polynomials.tidy import size
from derive.algebra.scalars.inequalities import prove_positive
from derive.algebra.scalars.normal_form import normal_form
from derive.core.errors import DeriveError, Unsupported
from derive.core.limits import BOX_VARIABLES, BOX_WORK
from derive.core.work import within
from derive.evaluation.enclosures.integrals import integrated
from derive.evaluation.enclosures.intervals import Floats, Interval, Mask
from derive.evaluation.enclosures.ranges import Ranges
from derive.evaluation.enclosures.ratios import divided

_MOST_ROUNDS = 26
_ROUND_OF_A_CORNER, _ROUND_OF_A_TOUCH = 5, 6
_FARTHEST = 1e30
_MANY = 100
_WORK_ON_FACES = 300_000  # of one cell
_SHORT = 12  # operations in a slope that is worth an exact argument
_MOST_SLOPES = 3


@dataclass
class Outcome:
    """If it is not `proved`, there may be a `witness` at which every formula is negative.

    `margin` is the least value met at the middle of a box: it describes the proof, and is no part of it.
    With `has_slopes`, some boxes bound a derivative, and the face on which the formula is then least.
    """

    proved: bool = False
    boxes: int = 0
    margin: float = inf
    witness: dict[Symbol, Expr] | None = None
    has_slopes: bool = False


def prove_by_boxes(
    formulas: Sequence[Expr], condition: Boolean, strict: bool = True, outside: Expr | None = None
) -> Outcome:
    """That wherever the condition holds some formula is positive or, if not `strict`, not negative.

    The points at which `outside` is negative are left out, with no cells cut at their edge.
    """
    variables, outcome = sorted(Tuple(*formulas).free_symbols, key=str), Outcome()
    own = And(*(part for part in And.make_args(condition) if part.free_symbols <= set(variables)))

    def prove() -> None:
        BOX_VARIABLES.check(len(variables))
        found = cells(list(map(divided, formulas)), own, variables)
        found = [in_roots_of_logarithms(cell) if outside is None else cell.outside(outside) for cell in found]
        _prove(sorted(found, key=lambda cell: len(cell.spans)), strict, outcome)
        outcome.proved = True

    with suppress(DeriveError), np.errstate(all="ignore"):
        within(BOX_WORK.most, prove)
    return outcome


def _prove(pending: list[Cell], strict: bool, outcome: Outcome, depth: int = 0) -> None:
    """It raises Unsupported unless the inequality holds on each cell."""
    done: list[Cell] = []
    for cell in pending:
        allowance = _WORK_ON_FACES * (1 + _unbounded(cell))  # the less hope for boxes, the more
        by_a_face = partial(_by_a_face, cell, outcome, depth)
        if any(map(cell.mirrors, done)) or (by_a_face() if depth else within(allowance, by_a_face)):
            done.append(cell)
        elif parts := _Bisection(_with_a_discriminant(cell), strict, outcome).run():
            pending += parts
        else:
            done.append(cell)


def _unbounded(cell: Cell) -> int:
    return sum(not values.is_bounded[0] for values in cell.box.values())


def _with_a_discriminant(cell: Cell) -> Cell:
    """It may cover the corner where two variables grow together."""
    if len(cell.formulas) == 1 and _unbounded(cell) > 1:
        for coefficient, discriminant in discriminants(cell):
            with suppress(Unsupported):
                _prove([coefficient], True, Outcome())
                return replace(cell, formulas=Tuple(*cell.formulas, discriminant))
    return cell


def _by_a_face(cell: Cell, outcome: Outcome, depth: int) -> bool:
    """A variable fewer spares most of the boxes. `depth` counts the slopes that have been taken."""
    if len(cell.formulas.free_symbols) < 2 or len(cell.formulas) > 1:
        return False
    core = Goal(cell.formulas[0], cell).expr
    is_plain = depth and all(plain_sign(term, cell.scope) > 0 for term in Add.make_args(core))
    if is_plain or Ranges(cell.box, integrated)(core).low[0] > 0:
        outcome.boxes += 1
        return True
    if depth < _MOST_SLOPES and _by_a_slope(cell, outcome, depth):
        return True
    if not depth:
        return False
    exactly = partial(prove_positive, core, True, cell.scope)
    proof = within(_WORK_ON_FACES // 3, exactly) if size(core) < _SHORT else None
    if not proof:
        raise Unsupported("the slope has no plain sign")
    return True


def _by_a_slope(cell: Cell, outcome: Outcome, depth: int) -> bool:
    for slope, face in reductions(cell):
        tried = Outcome()
        with suppress(Unsupported):
            _prove([slope], True, tried, depth + 1)
            _prove([face], False, tried, depth)
            outcome.boxes, outcome.has_slopes = outcome.boxes + tried.boxes, True
            return True
    return False


class _Bisection:
    """It raises Unsupported unless the inequality holds on the cell."""

    def __init__(self, cell: Cell, strict: bool, outcome: Outcome) -> None:
        self.cell, self.strict, self.outcome = cell, strict, outcome

    def run(self) -> list[Cell]:
        """The cells that are left to do, if the formula touches 0 inside this one."""
        if not self.cell.spans:
            self._at_a_point()
            return []
        if not self.strict and any(map(self._vanishes, self.cell.formulas)):
            return []
        goals = [Goal(formula, self.cell) for formula in self.cell.formulas]
        boxes = self.cell.box
        for step in range(_MOST_ROUNDS):
            boxes = chosen(boxes, self._may_belong(goals[0], boxes))
            for goal in goals:
                if count_of(boxes):
                    passed = goal.holds(boxes)
                    self.outcome.boxes += int(passed.sum())
                    boxes = chosen(boxes, ~passed)
            if not count_of(boxes):
                return []
            is_blurred = self._look_at_middles(goals, boxes)
            if step >= _ROUND_OF_A_CORNER and np.max(sum(~x.is_bounded for x in boxes.values())) > 1:
                raise Unsupported("it cannot be bounded where two variables grow together")
            if step >= _ROUND_OF_A_TOUCH and (parts := self._cut_at_a_touch(boxes)):
                return parts
            if step >= _ROUND_OF_A_TOUCH and is_blurred:
                raise Unsupported("the margin is lost in the rounding")
            in_goals = {span.variable for goal in goals for span in goal.spans}
            boxes = _divided(boxes, set(boxes) if self.cell.tests else in_goals)
        raise Unsupported("the boxes have become too small")

    def _at_a_point(self) -> None:
        if all(constant_sign(test) in signs for test, signs in self.cell.tests):
            self.outcome.margin = min(
                self.outcome.margin, max(max(bounds(x).low[0], 0) for x in self.cell.formulas)
            )
            if not any(constant_sign(formula) >= self.strict for formula in self.cell.formulas):
                self.outcome.witness = dict(self.cell.fixed)
                raise Unsupported("it fails at a point")

    def _vanishes(self, formula: Expr) -> bool:
        there = Ranges(inner_point(self.cell.box, reach=1), integrated)(formula)
        return bool(there.holds_zero[0]) and normal_form(formula, self.cell.scope) == 0

    def _may_belong(self, goal: Goal, boxes: Boxes) -> Mask:
        possible = np.ones(count_of(boxes), bool)
        for test, signs in self.cell.tests:
            values = goal.values(boxes, test)
            ways = {-1: values.low < 0, 0: values.holds_zero, 1: values.high > 0}
            possible &= np.logical_or.reduce([ways[side] for side in signs])
        return possible

    def _look_at_middles(self, goals: list[Goal], boxes: Boxes) -> bool:
        """Whether most of many have no clear sign, so that cutting again would not help."""
        count = 4 if goals[0].expr.has(Integral) else 24
        sample = chosen(boxes, np.unique(np.linspace(0, count_of(boxes) - 1, count).astype(int)))
        middles = {x: Interval.at(list(map(_short, *_finite(values)))) for x, values in sample.items()}
        middles = chosen(middles, self._may_belong(goals[0], middles))
        if not count_of(middles):
            return False
        heights = np.max([goal.values(middles, goal.typed).high for goal in goals], axis=0)
        self.outcome.margin = min(self.outcome.margin, heights.min())
        lows, signs = np.max([goal.values(middles).ends for goal in goals], axis=0)
        if signs.min() < 0:
            lowest = {x: Rational(repr(float(values.low[signs.argmin()]))) for x, values in middles.items()}
            self.outcome.witness = dict(self.cell.fixed) | lowest
            raise Unsupported("it fails at a point")
        return count_of(boxes) > _MANY and np.mean(lows <= 0) > 0.5

    def _cut_at_a_touch(self, boxes: Boxes) -> list[Cell]:
        """At a simple fraction where the formula is exactly 0, which bounds alone would never get past."""
        if len(self.cell.spans) != 1 or len(self.cell.formulas) != 1:
            return []
        (span,), (formula,) = self.cell.spans, self.cell.formulas
        middles = np.mean(_finite(boxes[span.variable]), axis=0)[[0, -1]]
        for point in {Rational(Fraction(middle).limit_denominator(100)) for middle in middles}:
            if span.holds(point) and not constant_sign(at(formula, span.variable, point)):
                return self.cell.cut(span.variable, point)
        return []


def _finite(values: Interval) -> tuple[Floats, Floats]:
    """An infinite box reaches, for now, a few times as far out as it starts."""
    low, high = values.ends
    start = np.where(low > -inf, low, high - 3 * np.abs(high) - 4)
    return start, np.where(high < inf, high, low + 3 * np.abs(low) + 4)


def _short(low: float, high: float) -> float:
    """A short decimal near the middle, since it may become a counterexample."""
    decimals = (round((low + high) / 2, places) for places in range(17))
    return next((x for x in decimals if low < x < high), low)


def _divided(boxes: Boxes, variables: set[Symbol]) -> Boxes:
    """A few boxes are cut into many, since a round costs about as much as dozens of them."""
    if not variables:
        raise Unsupported("the formula is a constant that is not positive")
    count = 4 if len(variables) == 1 or count_of(boxes) < 4 else 2
    for x in variables:
        edges = np.linspace(*_finite(boxes[x]), count + 1, axis=1)
        if np.abs(edges[:, 1:-1]).max() > _FARTHEST:
            raise Unsupported("a tail cannot be bounded")
        boxes = cut_at(boxes, x, edges)
    return boxes
