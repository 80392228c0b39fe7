"""Formulas on arrays of draws, in floats."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from sympy import Abs, Add, Basic, Eq, Expr, Ne, Rational, Symbol, ceiling, floor, ordered, sign

from derive.algebra.matrices.explicit import plain
from derive.algebra.scalars.floats import number
from derive.codegen.backends import in_floats
from derive.core.arrays import Determinant, Rank
from derive.core.errors import EvaluationError
from derive.core.functions import ind
from derive.laws import is_discrete
from derive.render.text import text
from derive.setting.on_arrays import OnArrays

_WORST_CONDITION = 1e12
_TIE = Rational(1, 10**12)


class InFloats(OnArrays):
    def is_drawn(self, formula: Basic) -> bool:
        return self.setting.is_random(formula)

    def converted(self, array: np.ndarray) -> np.ndarray:
        return array.astype(float)

    def constant(self, formula: Basic) -> np.ndarray:
        known = formula.xreplace(dict(self._values(formula.free_symbols)))
        return np.array([float(known) if known.is_Number else number(formula, self.numbers)])

    def pointwise(self, formula: Basic, symbols: Sequence[Symbol]) -> Callable[..., np.ndarray]:
        """The laws' parameters stay arguments, so that a sweep over one compiles once."""
        parameters = list(ordered(formula.free_symbols & self.setting.law_parameters))
        values = [self.constant(name).item() for name in parameters]
        constants = self._values(formula.free_symbols - {*symbols, *parameters})
        has_ties = any(draw.law is not None and is_discrete(draw.law) for draw in self.setting.draws)
        function = _compiled(formula, (*symbols, *parameters), constants, has_ties)
        return lambda *arrays: function(*arrays, *values)

    def _values(self, names: set[Symbol]) -> frozenset[tuple[Symbol, Expr]]:
        if missing := names - self.numbers.keys():
            raise EvaluationError(f"{min(missing, key=str)} needs a value")
        return frozenset((name, self.numbers[name]) for name in names)

    def product(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        if left.shape[-1] == 1:  # one matrix for all the draws, which is a job for BLAS
            return np.tensordot(left[..., 0], right, 1)
        return np.einsum("ij...,jk...->ik...", left, right)

    def of_matrix(self, operation: Basic, matrix: np.ndarray) -> np.ndarray:
        stack = np.moveaxis(matrix, -1, 0)
        if isinstance(operation, Determinant | Rank):
            return (np.linalg.matrix_rank if isinstance(operation, Rank) else np.linalg.det)(stack) * 1.0
        try:
            # The units of the columns do not matter to an inverse, so they must not count against it.
            units = np.sqrt(np.abs(stack[0]).max(axis=0))
            if operation.exp < 0 and not np.linalg.cond(stack[0] / units / units[:, None]) < _WORST_CONDITION:
                raise np.linalg.LinAlgError
            return np.moveaxis(np.linalg.matrix_power(stack, int(operation.exp)), 0, -1)
        except np.linalg.LinAlgError:
            raise EvaluationError(
                f"{text(plain(operation.base))} is singular, or too nearly so for floats"
            ) from None


@lru_cache(maxsize=256)
def _compiled(
    formula: Basic, arguments: tuple[Symbol, ...], constants: frozenset[tuple[Symbol, Expr]], has_ties: bool
) -> Callable[..., np.ndarray]:
    formula = formula.xreplace(dict(constants))
    return in_floats(_with_ties(formula) if has_ties else formula, arguments)


def _with_ties(formula: Basic) -> Basic:
    """Counts do tie with a threshold, as 3/10 does with 0.3, and rounding must not break the tie."""

    def slack(value: Expr) -> Expr:
        return _TIE * Add(*map(Abs, Add.make_args(value)))

    def tied(part: Basic) -> Basic:
        if part.is_Relational:
            gap = part.lhs - part.rhs
            if isinstance(part, Eq | Ne):
                return Abs(gap) <= slack(gap) if isinstance(part, Eq) else Abs(gap) > slack(gap)
            return part.func(gap, slack(gap) if part.rel_op in (">", "<=") else -slack(gap))
        (x,) = part.args
        if isinstance(part, sign):
            return ind(x > slack(x)) - ind(x < -slack(x))
        return floor(x + slack(x)) if isinstance(part, floor) else ceiling(x - slack(x))

    return formula.replace(lambda part: part.is_Relational or isinstance(part, sign | floor | ceiling), tied)
