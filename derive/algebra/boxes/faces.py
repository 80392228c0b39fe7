"""Ways to a formula with one variable fewer: the face on which it is least, or a discriminant."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from sympy import Derivative, Expr, Tuple

from derive.algebra.boxes.batches import Boxes
from derive.algebra.boxes.cells import Cell
from derive.algebra.boxes.forms import slope_of
from derive.algebra.boxes.goals import Goal
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.ends import is_smooth, value_at_end
from derive.evaluation.enclosures.integrals import integrated
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Ranges

_SHARES = np.array([0.03, 0.2, 0.45, 0.7, 0.85, 0.95])


def reductions(cell: Cell) -> Iterator[tuple[Cell, Cell]]:
    """Pairs of a slope and a face. If the first is positive and the second not negative, the cell is done."""
    (typed,) = cell.formulas
    for formula in dict.fromkeys((Goal(typed, cell).expr, typed)):
        for span in cell.spans:
            x = span.variable
            if not formula.has(x) or not is_smooth(formula, x, cell.scope):
                continue
            slope = slope_of(formula, x)
            if slope.has(Derivative) or not (side := _seeming_sign(slope, cell)):
                continue
            others = Cell(tuple(other for other in cell.spans if other is not span), Tuple(), cell.condition)
            face = value_at_end(formula, x, span.ends[side < 0], others.scope)
            if face is not None and not face.is_infinite:
                yield (
                    Cell(cell.spans, Tuple(side * slope), cell.condition),
                    replace(others, formulas=Tuple(tidy(face))),
                )


def discriminants(cell: Cell) -> Iterator[tuple[Cell, Expr]]:
    """If the first is positive, a quadratic in an unbounded variable is positive wherever the second is."""
    formula = Goal(cell.formulas[0], cell).expr
    for span in cell.spans:
        terms = polynomial_in(formula, span.variable) or []
        if len(terms) == 3 and not cell.box[span.variable].is_bounded[0]:
            c, b, a = map(tidy, terms)
            others = Cell(tuple(other for other in cell.spans if other is not span), Tuple(), cell.condition)
            for end in (c, a):
                if _seeming_sign(end, cell) > 0:
                    yield replace(others, formulas=Tuple(end)), 4 * a * c - b**2


def _seeming_sign(expr: Expr, cell: Cell) -> int:
    """From a few points, which prove nothing. It is 0 if they disagree."""
    values = Ranges(_spread_over(cell), integrated)(expr)
    return int((values.low > 0).any()) - int((values.high < 0).any())


def _spread_over(cell: Cell) -> Boxes:
    axes = []
    for values in cell.box.values():
        low, high = values.ends[:, 0]
        reach = _SHARES / (1 - _SHARES)
        if high == np.inf:
            axes.append(low + reach)
        else:
            axes.append(high - reach if low == -np.inf else low + (high - low) * _SHARES)
    return {x: Interval.at(axis.ravel()) for x, axis in zip(cell.box, np.meshgrid(*axes), strict=True)}
