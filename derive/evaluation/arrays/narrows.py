"""Features so narrow that rounding moves their cuts, or that floats cannot see at all."""

from collections.abc import Sequence

import numpy as np
from sympy import Symbol

from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.marks import Mark
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import FLOATS

_STEPS_ASIDE = (1e-5, 1e-7, 1e-9)  # as shares of a cut's place


class Narrows:
    def __init__(self, found: Sequence[Mark], x: Symbol, symbols: Sequence[Symbol]) -> None:
        self.marks = [mark for mark in found if mark.levels]
        self.heights = Program([mark.function for mark in self.marks], [x, *symbols])

    def __call__(
        self, soft: np.ndarray, hard: np.ndarray, inputs: Sequence[Balls]
    ) -> tuple[np.ndarray, np.ndarray]:
        """More cuts on each side of the soft ones that need them, and the rows in which those fail too."""
        found = [soft[:0]]
        soft = np.where((soft >= hard[0]) & (soft <= hard[1]), soft, np.nan)
        is_end = (abs(soft - hard[:, None]) <= _STEPS_ASIDE[-1] * abs(soft)).any(axis=0)
        for step in _STEPS_ASIDE:
            places = soft * np.array([1, 1 - step, 1 + step])[:, None, None]
            is_steep = np.zeros(soft.shape, bool)
            for mark, height in zip(
                self.marks, self.heights(FLOATS, Balls.about(places), *inputs), strict=True
            ):
                here, beside, level = abs(height.value[0]), abs(height.value[1:]).max(axis=0), mark.levels[-1]
                if level:  # a bell or a step that has not settled here
                    is_steep |= (here - height.rad[0] < 2 * level) & (beside > here + level)
                else:  # a divisor that dips
                    is_steep |= (beside > 4 * here) & (height.value[1] * height.value[2] > 0) & ~is_end
            if not is_steep.any():
                break
            found += list(np.where(is_steep, places[1:], np.nan)[:, is_steep.any(axis=1)])
        return np.concatenate(found), np.asarray(is_steep.any(axis=0))
