"""Arithmetic on matrices whose entries are all written out as numbers."""

from functools import reduce
from operator import mul

from sympy import Add, Basic, Expr, ImmutableMatrix, S, ShapeError

from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.matrices.inverses import Singular
from derive.algebra.matrices.shapes import shape_of
from derive.algebra.polynomials.tidy import tidy
from derive.core.arrays import Blocks, Determinant, Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import Trace, Transposed
from derive.core.printed import as_text
from derive.core.setting import Setting

_LARGEST_INVERSE = 6


def written_out(formula: Basic, setting: Setting) -> ImmutableMatrix | Expr | None:
    """None if an array is only named, or a block of zeros is more than one wide."""
    shape_of(formula, setting)  # it refuses a number that is added to a matrix
    defined = {x: setting.expand(x) for x in formula.free_symbols if not x.is_commutative}
    try:
        return _value(formula.xreplace(defined))
    except Singular:
        raise
    except (Unsupported, ShapeError):
        return None


def _value(formula: Basic) -> ImmutableMatrix | Expr:
    """A number that is added to a matrix is a multiple of I."""
    if formula == IDENTITY:
        return S.One
    if formula.is_commutative and not formula.has(Blocks):
        return formula
    if isinstance(formula, Blocks) and all(x.is_commutative for row in formula.args for x in row):
        return ImmutableMatrix([[_value(x) for x in row] for row in formula.args])
    parts = [] if isinstance(formula, Blocks) else list(map(_value, formula.args))
    matrices = [x for x in parts if x.is_Matrix]
    if parts and not matrices and (formula.is_commutative or formula.is_Add or formula.is_Mul):
        return parts[0] if isinstance(formula, Scalar) else formula.func(*parts)
    if not matrices:
        raise Unsupported(f"the entries of {as_text(formula)} are not written out")
    value = _of_matrices(formula, parts, matrices[0])
    return value[0] if value.is_Matrix and value.shape == (1, 1) else value


def _of_matrices(formula: Basic, parts: list[Basic], first: ImmutableMatrix) -> ImmutableMatrix | Expr:
    if isinstance(formula, Add):
        return reduce(ImmutableMatrix.add, (x if x.is_Matrix else x * first.eye(first.rows) for x in parts))
    if formula.is_Mul:
        return reduce(_times, parts)
    if isinstance(formula, Transposed | Trace):
        return first.T if isinstance(formula, Transposed) else first.trace()
    if formula.is_Pow and parts[1].is_Integer and parts[1] > 0:
        return reduce(mul, [first] * parts[1])
    if first.rows > _LARGEST_INVERSE or not (isinstance(formula, Determinant) or formula.is_Pow):
        raise Unsupported(f"{as_text(formula)} is not worked out entry by entry")
    determinant = tidy(first.det(method="berkowitz"))
    if isinstance(formula, Determinant):
        return determinant
    if determinant == 0:
        raise Singular(f"{as_text(formula.base)} is singular and has no inverse")
    return reduce(mul, [first.adjugate(method="berkowitz") / determinant] * -parts[1])


def _times(left: Basic, right: Basic) -> Basic:
    product = left * right
    return product[0] if product.is_Matrix and product.shape == (1, 1) else product
