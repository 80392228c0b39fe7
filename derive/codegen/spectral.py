"""A function of a design, or of its eigenvalues, that is made of sums over those eigenvalues."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from derive.core.errors import EvaluationError

_WELL_CONDITIONED = 1e3
_SINGULAR = 1e15
_ROUNDING = 1e-15


@dataclass(frozen=True)
class SpectralFunction:
    """`arrays` name the design and the vector, or else the eigenvalues and the coordinates.

    Each of `terms` takes an eigenvalue, a coordinate and `numbers`. `outer` takes their sums and `numbers`.
    `sizes` are those of the numbers that follow from the arrays: the columns, and then the rows.
    """

    arguments: tuple[str, ...]
    arrays: tuple[str, ...]
    takes_design: bool
    numbers: tuple[str, ...]
    sizes: tuple[str, ...]
    terms: tuple[Callable[..., Any], ...]
    outer: Callable[..., Any]

    def __call__(self, *values: Any, **named: Any) -> Any:
        given = dict(zip(self.arguments, values, strict=False)) | named
        if len(values) + len(named) != len(self.arguments) or given.keys() != set(self.arguments):
            raise TypeError(f"the arguments are {', '.join(self.arguments)}")
        first, *others = (np.asarray(given[name], dtype=float) for name in self.arrays)
        if first.ndim != 1 + self.takes_design or not first.size:
            raise EvaluationError(
                f"{self.arrays[0]} must be {'a matrix' if self.takes_design else 'a list'} of numbers"
            )
        vector = others[0].ravel() if others else np.zeros(first.shape[-1])
        if len(vector) != first.shape[-1]:
            raise EvaluationError(
                f"{self.arrays[-1]} must have {first.shape[-1]} entries, to go with {self.arrays[0]}"
            )
        given |= zip(self.sizes, first.shape[::-1], strict=False)
        if self.takes_design:
            first, directions = eigenvalues_of(first, self.arrays[0])
            vector = vector @ directions
        numbers = [np.asarray(given[name], dtype=float) for name in self.numbers]
        along = [number[..., None] for number in numbers]
        return self._of_sums([term(first, vector, *along) for term in self.terms], numbers)

    @np.errstate(all="ignore")
    def _of_sums(self, terms: list[np.ndarray], numbers: list[np.ndarray]) -> Any:
        """NaN where the rounding of a sum would be felt."""
        sums = [np.sum(term, axis=-1) for term in terms]
        value = self.outer(*sums, *numbers)
        for place, term in enumerate(terms):
            rounding = _ROUNDING * np.sum(abs(term), axis=-1)
            moved = self.outer(*sums[:place], sums[place] + rounding, *sums[place + 1 :], *numbers)
            value = np.where(abs(moved - value) > 1e-10 * abs(value), np.nan, value)[()]
        return value

    @property
    def source(self) -> str:
        return "\n\n".join(part.source for part in (*self.terms, self.outer))  # type: ignore[attr-defined]


def eigenvalues_of(design: np.ndarray, name: str) -> tuple[np.ndarray, np.ndarray]:
    """Those of X'X and its eigenvectors, each eigenvalue to a small relative error.

    X'X itself would lose the small ones. So X is turned to its approximate eigenvectors, with a product that
    cancels exactly, and Jacobi's method takes the columns, whose different sizes do it no harm.
    """
    rows, columns = design.shape
    largest = abs(design).max()
    if not np.isfinite(largest):
        raise EvaluationError(f"{name} must hold finite numbers")
    if largest and not 1e-130 < largest < 1e130:
        raise EvaluationError(f"the squares of {name} would leave the range of floats: rescale it")
    values, vectors = np.linalg.eigh(design.T @ design)
    if values[0] * _WELL_CONDITIONED**2 > values[-1]:
        return values, vectors
    if rows >= columns:
        from scipy.linalg.lapack import dgejsv

        vectors = np.linalg.svd(np.linalg.qr(design, mode="r"))[2].T
        roots, _, turn, work, _, failed = dgejsv(_exact_product(design, vectors), joba=0, jobu=3, jobp=0)
        roots = roots * (work[1] / work[0])
        if not failed and roots[-1] * _SINGULAR > roots[0]:
            return roots**2, vectors @ turn
    raise EvaluationError(f"{name} is singular: its columns are not independent")


def _exact_product(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The leading halves have so few bits that their product has no rounding."""
    bits = (53 - right.shape[0].bit_length()) // 2

    def leading(matrix: np.ndarray, axis: int) -> np.ndarray:
        unit = np.ldexp(1.0, np.frexp(np.abs(matrix).max(axis, keepdims=True))[1] - bits)
        return np.round(matrix / unit) * unit

    high_left, high_right = leading(left, 1), leading(right, 0)
    return high_left @ high_right + (high_left @ (right - high_right) + (left - high_left) @ right)
