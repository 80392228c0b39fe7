"""The parts of a shaped formula, and the shapes of products and of blocks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sympy import Add, Basic, Expr, Mul, S, Symbol, Tuple

from derive.core.arrays import Blocks, Scalar
from derive.core.errors import DeriveError
from derive.core.nodes import Node
from derive.core.printed import as_text
from derive.core.setting import Shape

ROWS, COLUMNS = 0, 1
SCALAR: Shape = (S.One, S.One)
# The shape of a multiple of I that nothing has sized yet. Its `Shaped.expr` is the multiplier alone.
UNSIZED: Shape = (S.Zero, S.Zero)
IDENTITY = Symbol("I", commutative=False)


class ShapeError(DeriveError):
    """Matrices do not conform."""


class Array(Node):
    is_commutative = False


class Product(Array):
    """A conforming product of arrays, which SymPy does not rearrange."""


class Unknown(Array):
    """Unknown(t, size) is a vector that the setting does not declare."""


class Identity(Array):
    """Identity(size)."""


class Zeros(Array):
    """Zeros(rows, columns) is a block of zeros."""


class Shaped(NamedTuple):
    expr: Basic
    shape: Shape

    def sized(self, size: Expr) -> Shaped:
        if self.shape != UNSIZED or size == 0:
            return self
        return Shaped(self.expr if size == 1 else self.expr * Identity(size), (size, size))


# A part as it was written, and as it is shaped.
Part = tuple[Basic, Shaped]


def identity_named(size: Expr) -> Symbol:
    return Symbol(f"I_{size}", commutative=False) if size.is_Atom else IDENTITY


def plain(formula: Basic) -> Basic:
    """A shaped formula as it is written."""
    if not formula.has(Array):
        return formula
    parts = [plain(arg) for arg in formula.args]
    match formula:
        case Unknown():
            return parts[0]
        case Identity():
            return identity_named(parts[0])
        case Zeros():
            return S.Zero
        case Product():
            return Mul(*parts, evaluate=False)
    return formula.func(*parts)


def described(part: Basic, shape: Shape) -> str:
    if shape in (SCALAR, UNSIZED):
        return f"{as_text(part)} is {'a scalar' if shape == SCALAR else 'square'}"
    rows, columns = (as_text(size) if size.is_Atom else f"({as_text(size)})" for size in shape)
    return f"{as_text(part)} is {rows}×{columns}"


def multiplied(parts: Sequence[Part]) -> Shaped:
    """A run of factors that comes to 1×1 is a scalar, wherever it stands."""
    scalars: list[Basic] = []
    runs: list[tuple[list[Basic], Shape]] = []
    empty = SCALAR
    for part, (expr, shape) in parts:
        if shape in (SCALAR, UNSIZED):
            scalars.append(expr)
            if shape == UNSIZED and not runs:  # within a run, as in a'*I*a, it takes that run's size
                empty = UNSIZED
            continue
        if runs and runs[-1][1][COLUMNS] == shape[ROWS] != 1:
            factors, (rows, _) = runs.pop()
            runs.append(([*factors, expr], (rows, shape[COLUMNS])))
        elif not runs or shape[ROWS] == 1:
            runs.append(([expr], shape))
        else:
            left = described(plain(Product(*runs[-1][0])), runs[-1][1])
            raise ShapeError(f"cannot multiply: {left} but {described(part, shape)}")
        if runs[-1][1] == SCALAR:
            scalars.append(Scalar(Product(*runs.pop()[0])))
    if not runs:
        return Shaped(Mul(*scalars), empty)
    # What is left is one array, or a column times a row.
    if len(runs) > 2 or (len(runs) == 2 and runs[0][1][COLUMNS] != 1):
        left, right = (described(plain(Product(*factors)), shape) for factors, shape in runs[-2:])
        raise ShapeError(f"cannot multiply: {left} but {right}")
    arrays = [factor for factors, _ in runs for factor in factors]
    word = arrays[0] if len(arrays) == 1 else Product(*arrays)
    return Shaped(Mul(*scalars, word), (runs[0][1][ROWS], runs[-1][1][COLUMNS]))


def laid_out(grid: Sequence[Sequence[Part]], spare: Expr) -> Shaped:
    """0 and I take their sizes from the blocks in their row and column. Where all are 0, it is `spare`."""
    if len({len(row) for row in grid}) > 1:
        raise ShapeError("each row of blocks needs as many blocks as the others")
    cells = [((i, j), cell) for i, row in enumerate(grid) for j, cell in enumerate(row)]
    sizes: tuple[dict[int, Expr], dict[int, Expr]] = {}, {}
    givers: tuple[dict[int, str], dict[int, str]] = {}, {}

    def fit(place: tuple[int, int], part: Basic, shape: Shape) -> None:
        for side in (ROWS, COLUMNS):
            if sizes[side].setdefault(place[side], shape[side]) != shape[side]:
                other = givers[side][place[side]]
                raise ShapeError(f"the blocks do not conform: {other} but {described(part, shape)}")
            givers[side].setdefault(place[side], described(part, shape))

    for place, (part, (expr, shape)) in cells:
        if expr != 0 and shape != UNSIZED:
            fit(place, part, shape)
    identities = [(place, part) for place, (part, block) in cells if block.shape == UNSIZED]
    for (i, j), part in identities * len(identities):  # each may size the next
        if size := sizes[ROWS].get(i, sizes[COLUMNS].get(j)):
            fit((i, j), part, (size, size))
    if any(i not in sizes[ROWS] for (i, _), _ in identities):
        raise ShapeError("the size of a block I or 0 cannot be inferred: give it, as in I_p")
    heights = [sizes[ROWS].get(i, spare) for i in range(len(grid))]
    widths = [sizes[COLUMNS].get(j, spare) for j in range(len(grid[0]))]

    def sized(block: Shaped, rows: Expr, columns: Expr) -> Basic:
        return Zeros(rows, columns) if block.expr == 0 else block.sized(rows).expr

    rows = (
        Tuple(*(sized(block, height, width) for (_, block), width in zip(row, widths, strict=True)))
        for row, height in zip(grid, heights, strict=True)
    )
    shape = Add(*heights), Add(*widths)
    return Shaped(Scalar(Blocks(*rows)) if shape == SCALAR else Blocks(*rows), shape)
