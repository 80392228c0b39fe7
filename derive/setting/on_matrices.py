"""The nodes of linear algebra on arrays whose axes are rows, columns and draws."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

import numpy as np
from sympy import Basic, Symbol, sqrt

from derive.algebra.matrices.explicit import Identity, Product, Zeros
from derive.algebra.matrices.shapes import shaped
from derive.core.arrays import Blocks, Determinant, Ones, Rank, Scalar, Unit
from derive.core.errors import Unsupported
from derive.core.limits import ARRAY_CELLS
from derive.core.nodes import Norm, Trace, Transposed
from derive.core.printed import as_text

if TYPE_CHECKING:
    from derive.setting.on_arrays import Function, OnArrays


def matrix_function(formula: Basic, arrays: OnArrays) -> Function:
    if isinstance(formula, Identity | Zeros | Ones | Unit):
        return lambda drawn: arrays.converted(_plain_matrix(formula, arrays)[..., None])
    if isinstance(formula, Blocks):
        grid = [[arrays.of_shaped(block, ()) for block in row] for row in formula.args]
        return lambda drawn: _laid_out([[of_rank(f(drawn), 3) for f in row] for row in grid])
    if isinstance(formula, Product):
        factors = [arrays.of_shaped(factor, ()) for factor in reversed(_with_grams(formula, arrays))]
        return lambda drawn: reduce(lambda b, a: arrays.product(a, b), (f(drawn) for f in factors))
    inner = arrays.of_shaped(formula.args[0], ())
    match formula:
        case Scalar():
            return lambda drawn: of_rank(inner(drawn), 3)[0, 0]
        case Transposed():
            return lambda drawn: inner(drawn).swapaxes(0, 1)
        case Trace():
            return lambda drawn: np.trace(inner(drawn))
        case Norm():
            root = arrays.pointwise(sqrt(square := Symbol("square")), [square])
            return lambda drawn: root(squared_length(inner(drawn)))
    if isinstance(formula, Determinant | Rank) or formula.is_Pow:
        return lambda drawn: arrays.of_matrix(formula, of_rank(inner(drawn), 3))
    raise Unsupported(f"{as_text(formula)} cannot be computed on given matrices")


def _with_grams(product: Product, arrays: OnArrays) -> list[Basic]:
    """X'·X as one factor where X is tall, so that no long column is multiplied twice."""
    factors: list[Basic] = []
    for factor in product.args:
        is_gram = (
            len(product.args) > 2 and factors[-1:] == [Transposed(factor)] and not arrays.is_drawn(factor)
        )
        if is_gram and (shape := arrays.of_shaped(factor, ())({}).shape)[0] > shape[1] > 1:
            factor = Product(factors.pop(), factor)
        factors.append(factor)
    return factors


def _plain_matrix(formula: Basic, arrays: OnArrays) -> np.ndarray:
    sizes = [arrays.whole(size).item() for size in formula.args]
    match formula:
        case Identity():
            ARRAY_CELLS.check(sizes[0] ** 2)
            return np.eye(sizes[0], dtype=int)
        case Unit():
            rows = arrays.whole(shaped(formula, arrays.setting).shape[0]).item()
            return (np.arange(1, rows + 1) == sizes[0]).astype(int)[:, None]
    return np.zeros(sizes, int) if isinstance(formula, Zeros) else np.ones((sizes[0], 1), int)


def squared_length(vector: np.ndarray) -> np.ndarray:
    return np.einsum("ijz,ijz->z", *[of_rank(vector, 3)] * 2)


def of_rank(array: np.ndarray, rank: int) -> np.ndarray:
    return array[(None,) * (rank - array.ndim)]


def as_column(vector: np.ndarray) -> np.ndarray:
    return vector.reshape(-1, vector.shape[-1])


def _laid_out(grid: list[list[np.ndarray]]) -> np.ndarray:
    draws = max(block.shape[-1] for row in grid for block in row)
    return np.block([[[np.broadcast_to(x, (*x.shape[:2], draws))] for x in row] for row in grid])
