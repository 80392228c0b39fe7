"""Formulas on given sequences and matrices, exactly. A symbol without a value stays as it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import reduce
from itertools import product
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
_LONG_SIDE = 200


class Exactly(OnArrays):
    def converted(self, array: np.ndarray) -> np.ndarray:
        """A float counts as the decimal that it prints as."""
        if array.dtype == object:
            return array
        distinct, places = np.unique(array, return_inverse=True)
        texts = distinct.astype(str).tolist()
        exact = [Rational.from_coprime_ints(*Decimal(x).as_integer_ratio()) for x in texts]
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
        if not is_rational(left, right):
            return _as_array(_as_matrix(left) * _as_matrix(right))
        (one, below), (other, under) = in_whole_numbers(left), in_whole_numbers(right)
        return over(_whole_product(one, other), below * under)

    def of_matrix(self, operation: Basic, matrix: np.ndarray) -> np.ndarray:
        if isinstance(operation, Rank):
            if is_rational(matrix) and has_full_rank(in_whole_numbers(matrix)[0]):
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


def _whole_product(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Along a long inner side, the numbers are cut into digits so short that floats multiply them exactly."""
    if len(right) < _LONG_SIDE:
        return left @ right
    bits = (53 - len(right).bit_length()) // 2
    total = np.zeros((len(left), right.shape[1]), object)
    for (i, one), (j, other) in product(enumerate(_digits(left, bits)), enumerate(_digits(right, bits))):
        total += (one @ other).astype(np.int64).astype(object) << (bits * (i + j))
    return total


def _digits(whole: np.ndarray, bits: int) -> Iterator[np.ndarray]:
    """The least first. The last carries the sign."""
    for _ in range(int(max(whole.max(), -whole.min())).bit_length() // bits):
        yield (whole & ((1 << bits) - 1)).astype(float)
        whole = whole >> bits
    yield whole.astype(float)


def _inverse(matrix: np.ndarray) -> np.ndarray:
    if not is_rational(matrix):
        return _as_array(_as_matrix(matrix).inv())
    whole, below = in_whole_numbers(matrix)
    adjugate, determinant = DomainMatrix.from_list(whole.tolist(), ZZ).inv_den()
    return over(np.array(adjugate.to_list(), object) * below, determinant)


def has_full_rank(whole: np.ndarray) -> bool:
    """Full rank modulo a prime proves full rank, in machine integers. Its failure proves nothing."""
    rest = (whole % _PRIME).astype(np.int64)
    rest = rest if len(rest) >= rest.shape[1] else rest.T
    while rest.shape[1]:
        pivot = rest[rest[:, 0].argmax()]
        if not pivot[0]:
            return False
        rest = (pivot[0] * rest[:, 1:] - np.outer(rest[:, 0], pivot[1:])) % _PRIME
    return True


def is_rational(*arrays: np.ndarray) -> bool:
    return all(isinstance(entry, Rational) for array in arrays for entry in array.flat)


def in_whole_numbers(array: np.ndarray) -> tuple[np.ndarray, int]:
    """Over one denominator, which spares a greatest common divisor at each step."""
    below = lcm(*{entry.q for entry in array.flat})
    return np.frompyfunc(lambda entry: entry.p * (below // entry.q), 1, 1)(array[..., 0]), below


def over(whole: np.ndarray, below: int) -> np.ndarray:
    return np.frompyfunc(lambda entry: Rational(int(entry), int(below)), 1, 1)(whole)[..., None]


def _as_matrix(array: np.ndarray) -> DomainMatrix:
    return DomainMatrix.from_Matrix(Matrix(array[..., 0].tolist()), fmt="dense").to_field()


def _as_array(matrix: DomainMatrix) -> np.ndarray:
    return np.array(matrix.to_Matrix().tolist(), object)[..., None]
