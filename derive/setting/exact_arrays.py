"""Formulas on given sequences and matrices, exactly. A symbol without a value stays as it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np
from sympy import Basic, Expr, Matrix, Rational, Symbol
from sympy.polys.matrices import DomainMatrix
from sympy.polys.matrices.exceptions import DMNonInvertibleMatrixError

from derive.algebra.matrices.explicit import plain
from derive.core.arrays import Determinant, Rank
from derive.core.errors import EvaluationError
from derive.core.printed import as_text
from derive.evaluation.cancellation import substituted
from derive.setting.on_arrays import OnArrays


class Exactly(OnArrays):
    def converted(self, array: np.ndarray) -> np.ndarray:
        """A float counts as the decimal that it prints as."""
        if array.dtype == object:
            return array
        return np.array([Rational(Fraction(str(x))) for x in array.flat], object).reshape(array.shape)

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
        return _as_array(_as_matrix(left) * _as_matrix(right))

    def of_matrix(self, operation: Basic, matrix: np.ndarray) -> np.ndarray:
        exact = _as_matrix(matrix)
        if isinstance(operation, Rank):
            tall = exact if exact.shape[0] >= exact.shape[1] else exact.transpose()
            return self.converted(np.array([(tall.transpose() * tall).rank()]))
        if isinstance(operation, Determinant):
            return np.array([exact.domain.to_sympy(exact.det())], object)
        try:
            return _as_array((exact if operation.exp > 0 else exact.inv()) ** abs(int(operation.exp)))
        except DMNonInvertibleMatrixError:
            raise EvaluationError(f"{as_text(plain(operation.base))} is singular at these values") from None


def _as_matrix(array: np.ndarray) -> DomainMatrix:
    return DomainMatrix.from_Matrix(Matrix(array[..., 0].tolist()), fmt="dense").to_field()


def _as_array(matrix: DomainMatrix) -> np.ndarray:
    return np.array(matrix.to_Matrix().tolist(), object)[..., None]
