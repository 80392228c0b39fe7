"""Formulas on given matrices with each inverse rounded, since an exact one of size 60 has 2,000 digits."""

from __future__ import annotations

from functools import reduce

import numpy as np
from sympy import Basic, Pow

from derive.setting.exact_arrays import Exactly, has_full_rank, in_whole_numbers, is_rational, over
from derive.setting.on_arrays import Function, Indices


def holds_inverse(formula: Basic) -> bool:
    return any(not x.is_commutative and x.exp.is_negative for x in formula.atoms(Pow))


class Rounded(Exactly):
    """Nothing bounds the error, so a caller compares two `bits`. The rest is shared with `exact`."""

    def __init__(self, exact: Exactly, bits: int) -> None:
        super().__init__(exact.setting, exact.numbers, exact.arrays)
        self.exact, self.bits = exact, bits

    def of_shaped(self, formula: Basic, indices: Indices) -> Function:
        if holds_inverse(formula) or any(map(self.setting.meaning, formula.free_symbols)):
            return super().of_shaped(formula, indices)
        return self.exact.of_shaped(formula, indices)

    def of_matrix(self, operation: Basic, matrix: np.ndarray) -> np.ndarray:
        if operation.is_Pow and operation.exp < 0 and is_rational(matrix):
            whole, below = in_whole_numbers(matrix)
            unit = 1 << (self.bits + max(x.bit_length() for x in whole.flat))
            if has_full_rank(whole) and (inverse := _inverse(whole, unit)) is not None:
                return reduce(self.product, [over(inverse * below, unit)] * int(-operation.exp))
        return super().of_matrix(operation, matrix)


def _inverse(whole: np.ndarray, unit: int) -> np.ndarray | None:
    """In multiples of 1/unit, by Gauss-Jordan elimination. None if a pivot is lost to rounding."""
    size, shift = len(whole), unit.bit_length() - 1
    rows = np.hstack([whole, np.eye(size, dtype=int).astype(object)]) * unit
    for k in range(size):
        best = k + int(np.abs(rows[k:, 0]).argmax())
        rows[[k, best]] = rows[[best, k]]
        if not rows[k, 0]:
            return None
        pivot_row = (rows[k, 1:] << shift) // rows[k, 0]
        rows = rows[:, 1:] - (np.outer(rows[:, 0], pivot_row) >> shift)
        rows[k] = pivot_row
    return rows
