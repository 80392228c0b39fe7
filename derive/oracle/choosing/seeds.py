"""Small arrays to start from, and ways to give one a property that no linear equation states."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from sympy import GramSchmidt, ImmutableMatrix, Matrix, Rational

from derive.core.errors import DeriveError
from derive.oracle.explicit.matrices import echelon, inverse, is_positive, is_rational, rank

_ENTRIES = (0, -2, -1, 1, 1, 2, 3)


def seed(rows: int, columns: int, properties: frozenset[str], style: str, chance: Random) -> ImmutableMatrix:
    matrix = _styled(rows, columns, style, chance)
    is_definite = "positive definite" in properties
    if "diagonal" in properties:
        matrix = Matrix.diag(*_styled(rows, 1, style, chance))
    if is_definite or "positive semidefinite" in properties:
        matrix = matrix * matrix.T
        if is_definite and rank(ImmutableMatrix(matrix)) < rows:
            matrix += Matrix.eye(rows)
    elif "symmetric" in properties and style == "singular":
        matrix = matrix * matrix.T
    elif "symmetric" in properties:
        matrix = Matrix(rows, rows, lambda i, j: matrix[min(i, j), max(i, j)])
    return ImmutableMatrix(matrix)


def _styled(rows: int, columns: int, style: str, chance: Random) -> Matrix:
    def irregular(height: int, width: int) -> Matrix:
        choices = [_ENTRIES[1:], *[_ENTRIES] * (width - 1)]  # no row is all zeros
        return Matrix([list(map(chance.choice, choices)) for _ in range(height)])

    matrix = irregular(rows, columns)
    if columns == 1:  # ties and zeros hide many a slip
        matrix = Matrix(chance.sample([k for k in range(-2, rows + 1) if k], rows))
    match style:
        case "positive":
            return Matrix(rows, columns, chance.sample(range(1, rows * columns + 3), rows * columns))
        case "singular" if min(rows, columns) > 1:
            inner = chance.randrange(1, min(rows, columns))
            return irregular(rows, inner) * irregular(inner, columns)
        case "ones first":
            matrix[:, 0] = Matrix.ones(rows, 1)
        case "signs":  # orthogonal with equal leverages, if the size allows
            return Matrix(rows, columns, lambda i, j: (-1) ** int(i & (j + (columns == 1))).bit_count())
        case "orthonormal":
            mirror = Matrix([chance.choice((1, 1, 2, -1)) for _ in range(max(rows, columns))])
            return (Matrix.eye(len(mirror)) - 2 * mirror * mirror.T / mirror.dot(mirror))[:rows, :columns]
        case "of rational length":
            return _styled(rows, columns, "orthonormal", chance) * Rational(chance.randint(1, 8), 2)
        case "small" | "large":
            return matrix * (Rational(1, 10) if style == "small" else 10)
        case "tiny":
            return _styled(rows, columns, "positive", chance) / 20
        case "nilpotent" if columns > 1:
            return Matrix(rows, columns, lambda i, j: int(j == i + 1))
        case "outlier":  # of leverage 1
            return Matrix(rows, columns, lambda i, j: matrix[0 if i < rows - 1 else i, j])
        case "zero":
            return Matrix.zeros(rows, columns)
    return matrix


def has_properties(matrix: ImmutableMatrix, properties: frozenset[str]) -> bool:
    if ("diagonal" in properties and not matrix.is_diagonal()) or (
        "symmetric" in properties and matrix != matrix.T
    ):
        return False
    is_definite = "positive definite" in properties
    return not (is_definite or "positive semidefinite" in properties) or is_positive(matrix, is_definite)


def relatives(matrix: ImmutableMatrix, chance: Random) -> Iterator[ImmutableMatrix]:
    """Projections, and matrices of lower rank. Some keep A*M = 0, and some A*M = A."""
    if matrix.cols == 1 or not is_rational(matrix):
        return
    identity = ImmutableMatrix.eye(matrix.rows)
    for columns, rows in _parts(matrix, chance):
        with suppress(DeriveError):
            if matrix.is_square:
                yield columns * inverse(rows * columns) * rows
        yield columns * rows
    if matrix.is_square:
        for columns, rows in _parts(identity - matrix, chance):
            with suppress(DeriveError):
                yield identity - columns * inverse(rows * columns) * rows
    elif rank(matrix) == matrix.cols:
        yield ImmutableMatrix([GramSchmidt([matrix[:, k] for k in range(matrix.cols)], True)])


def _parts(matrix: ImmutableMatrix, chance: Random) -> Iterator[tuple[ImmutableMatrix, ImmutableMatrix]]:
    """So many independent columns and rows. All that there are come last, since they often give I."""
    columns, rows = list(echelon(matrix)[1]), list(echelon(matrix.T)[1])
    counts = list(range(1, len(columns) + 1))
    for count in sorted(counts, key=lambda count: (count == min(matrix.shape), chance.random())):
        yield matrix[:, columns[:count]], matrix[rows[:count], :]
