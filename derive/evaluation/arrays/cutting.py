"""The pieces of an integral, for many values of its symbols at once: each set of values is a row."""

from collections.abc import Sequence

import numpy as np
from sympy import Basic, Expr, Function, Integral, Mul, S, log

from derive.evaluation.arrays.balls import Balls, in_floats, joined, moved, where
from derive.evaluation.arrays.marks import Mark, RationalMarks, marks
from derive.evaluation.arrays.narrows import Narrows
from derive.evaluation.arrays.panels import Pieces, cut
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import Precision
from derive.evaluation.arrays.weights import OFFSET, Weight
from derive.evaluation.arrays.zeros import Zeros
from derive.evaluation.kinks import corners, parts

# In widths of the weight. Past the first rung a normal weight is 0.
_RUNG, _MOST_RUNGS = 50.0, 20


class gap(Function):
    """As a factor of an integrand: the range leaves out what lies between the last two arguments."""


def without_gap(integrand: Expr, ends: Sequence[Expr]) -> tuple[Expr, list[Expr]]:
    """The integrand, and the ends of its range followed by those of its gap, if it has one."""
    for factor in Mul.make_args(integrand):
        if isinstance(factor, gap):
            return integrand / factor, [*ends, *factor.args[1:]]
    return integrand, list(ends)


class Cutter:
    """If nodes are dear, only those soft cuts are made that mark something narrow."""

    def __init__(self, weight: Weight, ends: Sequence[Expr], is_dear: bool) -> None:
        x, symbols, rest = weight.x, weight.symbols, weight.rest.xreplace({OFFSET: S.Zero})
        self.weight, self.is_dear = weight, is_dear
        bends = sorted(corners(rest, x), key=str)
        self.corners = [Zeros(Mark(g, (0,)), x, symbols) for g in bends]
        self.is_singular = any(map(is_singular, parts(weight.expr * rest, x)))
        self.is_singular |= bool(bends) and rest.has(Integral)  # where two inner corners meet
        found = marks(rest, x)
        self.narrows: Narrows | None = Narrows(found, x, symbols)
        found += [Mark(g, (0,)) for g in bends if g.is_rational_function(x)]
        rational = [mark for mark in found if mark.function.is_rational_function(x)]
        self.rational = RationalMarks(rational, x, symbols)
        self.others = [Zeros(mark, x, symbols) for mark in found if mark not in rational]
        if not self.others and all(g.free_symbols == {x} for g, _ in found):  # one look serves every call
            with np.errstate(all="ignore"):
                closer, _ = Narrows(found, x, ())(self.rational.fixed, np.array([[-np.inf], [np.inf]]), ())
            self.narrows = self.narrows if closer.size else None
        self.has_gap = len(ends) > 2
        self.finite = [place for place, end in enumerate(ends) if not end.is_infinite]
        self.ends = Program([ends[place] for place in self.finite], symbols)

    def __call__(
        self,
        steps: np.ndarray,
        precision: Precision,
        centre: np.ndarray,
        width: np.ndarray,
        inputs: Sequence[Balls],
    ) -> tuple[Pieces, np.ndarray, np.ndarray]:
        """Also each row's sign or NaN, and whether it has a feature that is too narrow for floats.

        It is cut in any case at these steps from the centre of the weight, in units of its width.
        """
        count, floats = len(centre), list(map(in_floats, inputs))
        hard, signs = self.limits(precision, count, inputs)
        soft = self.rational(count, floats)
        if self.weight.is_normal:
            soft[abs(soft - centre) > _RUNG * width] = np.nan
        distances = (np.concatenate([soft, hard.value]) - centre) / width
        rungs = _ladder(distances, 1 if self.weight.is_normal else _MOST_RUNGS)
        grid = centre + width * np.concatenate([np.repeat(steps[:, None], count, axis=1), rungs])
        for zeros in self.others:
            so_far = cut(hard, np.concatenate([grid, soft]), width, False)
            soft = np.concatenate([soft, zeros.soft(so_far, count, floats)])
        for zeros in self.corners:
            so_far = cut(hard[:2], np.concatenate([grid, soft]), width, False)
            found, vague = zeros.hard(so_far, count, inputs, precision)
            hard, grid = joined(hard, found), np.concatenate([grid, vague])
        if self.has_gap:
            soft[(hard.value[2] < soft) & (soft < hard.value[3])] = np.nan
        is_blind = np.zeros(count, bool)
        if self.narrows:
            closer, is_blind = self.narrows(soft, hard.value, floats)
            soft = np.concatenate([soft, closer])
        if self.is_dear:
            # Nodes crowd towards a hard cut, and see a narrower feature there.
            soft[(soft <= hard.value[0]) | (soft >= hard.value[1])] = np.nan
            gaps = np.concatenate([abs(soft - soft[:, None]), 8 * abs(soft - hard.value[:, None])])
            soft[~((gaps > 0) & (gaps < width / 2)).any(axis=0)] = np.nan
        pieces = cut(hard, np.concatenate([grid, soft]), width, self.is_singular)
        return (_outside(pieces, hard.value[2:4]) if self.has_gap else pieces), signs, is_blind

    def limits(self, precision: Precision, count: int, inputs: Sequence[Balls]) -> tuple[Balls, np.ndarray]:
        """The two ends in order, then those of the gap, and the signs."""
        infinite = np.tile([[-np.inf], [np.inf]], (2 if self.has_gap else 1, count))
        ends = Balls(precision.exactly(infinite), np.zeros(infinite.shape))
        for place, end in zip(self.finite, self.ends(precision, *inputs), strict=True):
            ends[place] = moved(np.ravel, end)
        if self.has_gap:  # the range is the whole line
            return ends, np.where(ends.value[2] <= ends.value[3], 1.0, np.nan)
        length = ends.value[1] - ends.value[0]
        signs = np.where(abs(length) > ends.rad.sum(axis=0), np.sign(length), np.nan)
        return (where(signs < 0, ends[::-1], ends) if len(self.finite) == 2 else ends), signs


def _outside(pieces: Pieces, gaps: np.ndarray) -> Pieces:
    left, right = gaps[:, pieces.rows]
    inside = pieces.anchor.value + pieces.length.value * 0.5**pieces.power
    is_kept = ~((left < inside) & (inside < right))
    return Pieces._make(field[is_kept] for field in pieces)


def is_singular(part: Basic) -> bool:
    return isinstance(part, log) or (part.is_Pow and not part.exp.is_Integer)


def _ladder(cuts: np.ndarray, most: int) -> np.ndarray:
    """Rungs from 0 towards any far cut, since a very long panel is blind near its ends."""
    cuts = np.where(np.isfinite(cuts), cuts, 0)
    if abs(cuts).max() < 2 * _RUNG:
        return cuts[:0]
    rungs = _RUNG ** np.arange(1, most + 1)[:, None]
    return np.concatenate(
        [np.where(2 * rungs < (side * cuts).max(axis=0), side * rungs, np.nan) for side in (-1, 1)]
    )
