"""What least squares gives: exact until the last step, where each number is rounded once."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import isqrt

import numpy as np

from derive.core.errors import DataError
from derive.fitting.decimals import combination
from derive.fitting.normal_equations import gram_matrix, remainders
from derive.fitting.observations import Observations

_ROOT_BITS = 128


class LeastSquares:
    """`n` complete rows gave the coefficients `names`. `missing` lists the lines that were left out."""

    def __init__(self, observations: Observations) -> None:
        self.formula, self.missing = observations.formula, observations.missing
        self.names, self.n = self.formula.names, len(observations)
        self.nu = self.n - len(self.names)
        if self.nu < 1:
            left_out = f" ({len(self.missing)} more have missing values)" if self.missing else ""
            raise DataError(
                f"too few rows: {self.formula} needs {len(self.names) + 1} with a value in each of "
                f"{', '.join(map(repr, self.formula.columns))}, and there are {self.n}{left_out}"
            )
        self._observations = observations
        self.gram = gram_matrix(observations)
        *self._basis, self._residual = remainders(self.gram, self.names)
        self.exact_coefficients = tuple(-weight for weight in self._residual.weights[:-1])
        self.exact_s2 = self._residual.squared_length / self.nu

    @cached_property
    def coefficients(self) -> np.ndarray:
        return np.array([to_float(value) for value in self.exact_coefficients])

    @cached_property
    def standard_errors(self) -> np.ndarray:
        # The diagonal of the inverse of X'X is a sum of positive terms, so that rounding them is harmless.
        inverse = (
            sum(_rounded(part.weights[j]) ** 2 / _rounded(part.squared_length) for part in self._basis[j:])
            for j in range(len(self.names))
        )
        return np.array([to_float(_root(self.exact_s2 * entry)) for entry in inverse])

    @property
    def s2(self) -> float:
        return to_float(self.exact_s2)

    @property
    def s(self) -> float:
        return to_float(_root(self.exact_s2))

    @property
    def lines(self) -> np.ndarray:
        """The line of the file, or the row of the frame, of each fitted value. The first is 1."""
        return self._observations.lines

    @cached_property
    def fitted_values(self) -> np.ndarray:
        explained = self.gram[-1, -1] - self._residual.squared_length
        return self._column([*self.exact_coefficients, Fraction(0)], explained)

    @cached_property
    def residuals(self) -> np.ndarray:
        return self._column(self._residual.weights, self._residual.squared_length)

    @cached_property
    def leverages(self) -> np.ndarray:
        bases = [[weight / _root(part.squared_length) for weight in part.weights] for part in self._basis]
        stretches = (
            sum(combination(columns[: len(weights)], weights) ** 2 for weights in bases)
            for columns in self._observations.designs()
        )
        return np.minimum(np.concatenate(list(stretches)), 1)

    def penalised(self, k: Fraction, toward: Fraction) -> np.ndarray:
        """The coefficients once k (b - toward)^2 is added to the objective, for each b but the intercept."""
        extra_rows = np.identity(len(self.gram), object)[self.formula.has_intercept : -1]
        extra_rows[:, -1] = toward
        *_, residual = remainders(self.gram + k * extra_rows.T @ extra_rows, self.names)
        return np.array([to_float(-weight) for weight in residual.weights[:-1]])

    def _column(self, weights: Sequence[Fraction], squared_length: Fraction) -> np.ndarray:
        """A weighted sum of the design's columns and the response, worked out in units of its length."""
        if not squared_length:
            return np.zeros(self.n)
        unit = Fraction(2) ** (_magnitude(squared_length) // 2)
        scaled = [weight / unit for weight in weights]
        stretches = [combination(columns, scaled) for columns in self._observations.designs()]
        return np.concatenate(stretches) * to_float(unit)


def to_float(value: Fraction) -> float:
    if value and not sys.float_info.min <= abs(value) <= sys.float_info.max:
        raise DataError("a result lies outside the range of floats: change the units of the data")
    return float(value)


def _magnitude(value: Fraction) -> int:
    return value.numerator.bit_length() - value.denominator.bit_length()


def _rounded(value: Fraction) -> Fraction:
    unit = Fraction(2) ** (_magnitude(value) - _ROOT_BITS)
    return value // unit * unit


def _root(value: Fraction) -> Fraction:
    unit = Fraction(2) ** (_magnitude(value) // 2 - _ROOT_BITS)
    return isqrt(value // unit**2) * unit
