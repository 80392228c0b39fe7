"""Formulas on given sequences and matrices, exactly. A symbol without a value stays as it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import reduce
from math import lcm

import numpy as np
from sympy import ZZ, Basic, Expr, Integer, Matrix, Rational, Symbol
from sympy.polys.matrices import DomainMatrix
from sympy.polys.matrices.exceptions import DMNonInvertibleMatrixError

from derive.algebra.matrices.explicit import plain
from derive.core.arrays import Determinant, Rank
from derive.core.errors import EvaluationError
from derive.core.printed import as_text
from derive.evaluation.cancellation import substituted
from derive.setting.on_arrays import OnArrays

_PRIME = 2**31 - 1


class Exactly(OnArrays):
    def converted(self, array: np.ndarray) -> np.ndarray:
        """A float counts as the decimal that it prints as."""
        if array.dtype == object:
            return array
        distinct, places = np.unique(array, return_inverse=True)
        exact = [Rational.from_coprime_ints(*Decimal(str(x)).as_integer_ratio()) for x in distinct]
        return np.array(exact, object)[places].reshape(array.shape)

    def constant(self, formula: Basic) -> np.ndarray:
        finite = {name: value for name, value in self.numbers.items() if not value.is_infinite}
        return np.array([substituted(formula, finite)], object)

    def pointwise(self, formula: Basic, symbols: Sequence[Symbol]) -> Callable[..., np.ndarray]:
        (known,) = self.constant(formula)

        def at(*values: Expr) -> Expr:
            try:
                return substituted(known, dict(zip(symbols, values, strict=True)))
            except (TypeError, ValueError):  # SymPy does not compare what is not real
                raise EvaluationError("the formula is undefined at these values") from None

        return np.frompyfunc(at, len(symbols), 1)

    def product(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        if not _is_rational(left, right):
            return _as_array(_as_matrix(left) * _as_matrix(right))
        (one, below), (other, under) = _in_whole_numbers(left), _in_whole_numbers(right)
        return _over(one @ other, below * under)

    def of_matrix(self, operation: Basic, matrix: np.ndarray) -> np.ndarray:
        if isinstance(operation, Rank):
            if _is_rational(matrix) and _has_full_rank(_in_whole_numbers(matrix)[0]):
                return np.array([Integer(min(matrix.shape[:2]))], object)
            tall = matrix if matrix.shape[0] >= matrix.shape[1] else matrix.swapaxes(0, 1)
            return np.array([Integer(_as_matrix(self.product(tall.swapaxes(0, 1), tall)).rank())], object)
        if isinstance(operation, Determinant):
            exact = _as_matrix(matrix)
            return np.array([exact.domain.to_sympy(exact.det())], object)
        try:
            base = matrix if operation.exp > 0 else _inverse(matrix)
        except DMNonInvertibleMatrixError:
            raise EvaluationError(f"{as_text(plain(operation.base))} is singular at these values") from None
        return reduce(self.product, [base] * abs(int(operation.exp)))


def _inverse(matrix: np.ndarray) -> np.ndarray:
    if not _is_rational(matrix):
        return _as_array(_as_matrix(matrix).inv())
    whole, below = _in_whole_numbers(matrix)
    adjugate, determinant = DomainMatrix.from_list(whole.tolist(), ZZ).inv_den()
    return _over(np.array(adjugate.to_list(), object) * below, determinant)


def _has_full_rank(whole: np.ndarray) -> bool:
    """Full rank modulo a prime proves full rank, in machine integers. Its failure proves nothing."""
    rest = (whole % _PRIME).astype(np.int64)
    rest = rest if len(rest) >= rest.shape[1] else rest.T
    while rest.shape[1]:
        pivot = rest[rest[:, 0].argmax()]
        if not pivot[0]:
            return False
        rest = (pivot[0] * rest[:, 1:] - np.outer(rest[:, 0], pivot[1:])) % _PRIME
    return True


def _is_rational(*arrays: np.ndarray) -> bool:
    return all(isinstance(entry, Rational) for array in arrays for entry in array.flat)


def _in_whole_numbers(array: np.ndarray) -> tuple[np.ndarray, int]:
    """Over one denominator, which spares a greatest common divisor at each step."""
    below = lcm(*{entry.q for entry in array.flat})
    return np.frompyfunc(lambda entry: entry.p * (below // entry.q), 1, 1)(array[..., 0]), below


def _over(whole: np.ndarray, below: int) -> np.ndarray:
    return np.frompyfunc(lambda entry: Rational(int(entry), int(below)), 1, 1)(whole)[..., None]


def _as_matrix(array: np.ndarray) -> DomainMatrix:
    return DomainMatrix.from_Matrix(Matrix(array[..., 0].tolist()), fmt="dense").to_field()


def _as_array(matrix: DomainMatrix) -> np.ndarray:
    return np.array(matrix.to_Matrix().tolist(), object)[..., None]
