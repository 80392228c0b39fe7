"""Arithmetic on scalars and explicit matrices. Whatever is 1×1 is a scalar, and 0 has any shape."""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from math import prod
from typing import TypeAlias

from sympy import Add, Basic, Expr, ImmutableMatrix, Matrix, Mul, Pow, Rational, S, Tuple

from derive.core.errors import EvaluationError, Unsupported
from derive.oracle.explicit.scalars import NotExplicit, applied, exact_sign, expanded

_LARGEST_BY_COFACTORS = 6


class Multiple(Basic):
    """A multiple of I whose size nothing has told yet."""

    @property
    def factor(self) -> Expr:
        return self.args[0]


Value: TypeAlias = Expr | ImmutableMatrix | Multiple


def is_matrix(value: object) -> bool:
    return isinstance(value, ImmutableMatrix)


def as_matrix(value: Value, size: int | None = None) -> ImmutableMatrix:
    if isinstance(value, Multiple):
        if size is None:
            raise Unsupported("the size of I cannot be told here")
        return ImmutableMatrix.eye(size) * value.factor
    return value if is_matrix(value) else ImmutableMatrix([value])


def collapsed(matrix: Matrix) -> Value:
    return matrix[0] if matrix.shape == (1, 1) else ImmutableMatrix(matrix)


def entries(value: Value | Tuple) -> list[Expr]:
    if isinstance(value, Multiple):
        return [value.factor]
    if isinstance(value, Tuple):
        return [entry for part in value for entry in entries(part)]
    return value.flat() if is_matrix(value) else [value]


def mapped(function: Callable[[Expr], Expr], value: Value | Tuple) -> Value:
    if isinstance(value, Multiple):
        return Multiple(function(value.factor))
    if isinstance(value, Tuple):
        return Tuple(*(mapped(function, part) for part in value))
    return (
        ImmutableMatrix(*value.shape, list(map(function, value.flat())))
        if is_matrix(value)
        else function(value)
    )


def added(values: Sequence[Value]) -> Value:
    values = [value for value in values if value is not S.Zero]
    if all(isinstance(value, Rational) for value in values):  # far quicker than a general sum
        return sum(values, S.Zero)
    matrices = [value for value in values if is_matrix(value)]
    if not matrices:
        total = Add(*(entries(value)[0] for value in values))
        return Multiple(total) if values and all(isinstance(x, Multiple) for x in values) else total
    terms = [as_matrix(value, matrices[0].rows) for value in values]
    if any(term.shape != matrices[0].shape for term in terms):
        raise _not_conforming()
    return ImmutableMatrix(*terms[0].shape, [Add(*x) for x in zip(*map(entries, terms), strict=True)])


def difference(left: Value, right: Value) -> Value:
    return added([left, mapped(lambda entry: -entry, right)])


def multiplied(values: Sequence[Value]) -> Value:
    """A run of factors that comes to 1×1 is a scalar, wherever it stands."""
    if all(isinstance(value, Rational) for value in values):
        return prod(values, start=S.One)
    scalars: list[Expr] = []
    runs: list[ImmutableMatrix] = []
    for value in values:
        while is_matrix(value) and runs and runs[-1].cols == value.rows > 1:
            value = collapsed(runs.pop() * value)
        if is_matrix(value):
            runs.append(value)
        else:
            scalars += entries(value)
    factor = Mul(*scalars)
    if not runs:
        return Multiple(factor) if any(isinstance(value, Multiple) for value in values) else factor
    if len(runs) > 2 or (len(runs) == 2 and runs[0].cols != runs[1].rows):
        raise _not_conforming()
    product = reduce(ImmutableMatrix.multiply, runs)
    return product if factor is S.One else mapped(lambda entry: factor * entry, product)


def raised(base: Value, exponent: Expr) -> Value:
    if not is_matrix(base):
        return mapped(lambda entry: applied(Pow, [entry, exponent]), base)
    if not (exponent.is_Integer and base.is_square):
        raise Unsupported("only a square matrix has powers, and only whole ones")
    return multiplied([base if exponent > 0 else inverse(base)] * abs(exponent) or [base**0])


def transposed(value: Value) -> Value:
    return value.T if is_matrix(value) else value


def squared_length(value: Value) -> Expr:
    return Add(*(applied(Pow, [entry, S(2)]) for entry in entries(value)))


def is_rational(matrix: ImmutableMatrix) -> bool:
    return all(entry.is_Rational for entry in matrix.flat())


def determinant(matrix: ImmutableMatrix) -> Expr:
    if not matrix.is_square:
        raise _not_conforming()
    if is_rational(matrix):
        exact = matrix.to_DM()
        return exact.domain.to_sympy(exact.det())
    everything = tuple(range(matrix.rows))
    return _minors(matrix)(everything, everything)


def inverse(matrix: ImmutableMatrix) -> ImmutableMatrix:
    whole = determinant(matrix)
    if not whole.free_symbols and exact_sign(whole) == 0:
        raise EvaluationError("a matrix is singular here")
    if is_rational(matrix):
        return ImmutableMatrix(matrix.to_DM().to_field().inv().to_Matrix())
    minor, size = _minors(matrix), matrix.rows
    without = [tuple(k for k in range(size) if k != left_out) for left_out in range(size)]
    return ImmutableMatrix(size, size, lambda i, j: (-1) ** (i + j) * minor(without[j], without[i]) / whole)


def _minors(matrix: ImmutableMatrix) -> Callable[[tuple[int, ...], tuple[int, ...]], Expr]:
    """By cofactors, which needs no test for 0 and multiplies nothing out."""
    if matrix.rows > _LARGEST_BY_COFACTORS:
        raise NotExplicit("this matrix is too large to invert as a formula")
    table = matrix.tolist()

    @cache
    def minor(rows: tuple[int, ...], columns: tuple[int, ...]) -> Expr:
        terms = (
            (-1) ** k * table[rows[0]][column] * minor(rows[1:], columns[:k] + columns[k + 1 :])
            for k, column in enumerate(columns)
        )
        return Add(*terms) if rows else S.One

    return minor


def echelon(matrix: ImmutableMatrix) -> tuple[ImmutableMatrix, tuple[int, ...]]:
    """The reduced row echelon form, and the columns of its pivots."""
    if is_rational(matrix):
        reduced, pivots = matrix.to_DM().to_field().rref()
        return ImmutableMatrix(reduced.to_Matrix()), pivots
    return matrix.rref(iszerofunc=lambda entry: exact_sign(entry) == 0, simplify=expanded)


def rank(matrix: ImmutableMatrix) -> int:
    return len(echelon(matrix)[1])


def triangulated(matrix: ImmutableMatrix) -> tuple[ImmutableMatrix, list[Expr]] | None:
    """L and the diagonal of D in L D L', or None if the matrix is not symmetric and positive semidefinite.

    An entry that holds an unknown is taken to be whatever it must.
    """

    def sign(entry: Expr, assumed: int) -> int:
        return assumed if entry.free_symbols else exact_sign(entry)

    if not matrix.is_square or any(sign(entry, 0) for entry in difference(matrix, matrix.T).flat()):
        return None
    rest, lower, size = matrix.tolist(), Matrix.eye(matrix.rows), matrix.rows
    for k in range(size):
        pivot = sign(rest[k][k], 1)
        below = [i for i in range(k + 1, size) if sign(rest[i][k], 1)]
        if pivot < 0 or (pivot == 0 and below):
            return None
        rest[k][k] *= pivot
        for i in below:
            lower[i, k] = rest[i][k] / rest[k][k]
            for j in range(k + 1, i + 1):
                rest[i][j] -= lower[i, k] * rest[j][k]
    return ImmutableMatrix(lower), [rest[k][k] for k in range(size)]


def is_positive(matrix: ImmutableMatrix, strictly: bool) -> bool:
    factors = triangulated(matrix)
    return factors is not None and not (strictly and S.Zero in factors[1])


def laid_out(blocks: Sequence[Sequence[Value]]) -> Value:
    """A block that is 0 or a multiple of I takes its shape from its row and its column."""

    def extent(line: Sequence[Value], side: int) -> int | None:
        told = (x for x in line if not isinstance(x, Multiple) and x is not S.Zero)
        return next((as_matrix(x).shape[side] for x in told), None)

    heights = [extent(row, 0) for row in blocks]
    widths = [extent(column, 1) for column in zip(*blocks, strict=True)]
    for i, row in enumerate(blocks):
        for j, block in enumerate(row):
            if isinstance(block, Multiple):
                heights[i] = widths[j] = heights[i] or widths[j]

    def sized(block: Value, height: int, width: int) -> ImmutableMatrix:
        matrix = ImmutableMatrix.zeros(height, width) if block is S.Zero else as_matrix(block, height)
        if matrix.shape != (height, width):
            raise _not_conforming()
        return matrix

    rows = (
        Matrix.hstack(*(sized(x, height or 1, width or 1) for x, width in zip(row, widths, strict=True)))
        for row, height in zip(blocks, heights, strict=True)
    )
    return collapsed(Matrix.vstack(*rows))


def entry_at(value: Value, indices: Sequence[Basic]) -> Expr:
    """Counted from 1. One index runs along a row or a column."""
    if isinstance(value, Multiple):
        return value.factor if indices[0] == indices[-1] else S.Zero
    matrix = as_matrix(value)
    extents = matrix.shape if len(indices) == 2 else (len(matrix),)
    if not all(k.is_Integer and 1 <= k <= last for k, last in zip(indices, extents, strict=True)):
        raise EvaluationError("an index is out of its range here")
    return matrix[indices[0] - 1, indices[1] - 1] if len(indices) == 2 else matrix[indices[0] - 1]


def _not_conforming() -> Unsupported:
    return Unsupported("the matrices do not conform")
