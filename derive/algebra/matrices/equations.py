"""The record of each use of a lemma on an inverse, a determinant or a rank, which a step then states."""

from enum import Enum
from typing import NamedTuple

from derive.algebra.matrices.forms import Form


class Lemma(Enum):
    """Each is the reason that a step gives, with a `{}` for each of the equation's parts."""

    DIAGONAL = "A block diagonal matrix is inverted block by block."
    PARTITIONED = "By the formula for a partitioned inverse, in which {} has the Schur complement {},"
    SHERMAN_MORRISON = "By the Sherman–Morrison formula,"
    WOODBURY = "By the Woodbury identity,"
    ORTHOGONAL = "As {} is orthogonal, it comes out of the inverse."

    SIMPLER = "Simplify the matrix."
    MULTIPLE = "A number comes out of a determinant once for each row."
    PRODUCT = "The determinant of a product is the product of the determinants."
    FACTOR = "Take out the factor {}. The determinant of a product is the product of the determinants."
    TRIANGULAR = "The determinant of a block triangular matrix is the product of those on its diagonal."
    SCHUR = "By Schur's formula for the block {},"
    SYLVESTER = "By Sylvester's determinant identity,"
    UPDATE = "By the matrix determinant lemma,"
    NARROW = "The rank of this product is at most {}, which is less than its size."
    EIGENVALUES = "The square of {} is {}, so {} of its eigenvalues are {} and the others are 0. Hence"

    INVERTIBLE = "A matrix that has an inverse has full rank."
    IDEMPOTENT = "So {} is idempotent, and its rank is its trace."
    INJECTIVE = "As {} has full column rank,"
    GRAM = "A matrix has the rank of its product with its transpose, also about a definite matrix."


class Equation(NamedTuple):
    lemma: Lemma
    left: Form
    right: Form
    parts: tuple[Form, ...] = ()


def primes(form: Form) -> int:
    return sum(letter.is_flipped for word in form.words or {} for letter in word)


def upright(matrix: Form) -> Form:
    """The matrix or its transpose, whichever a book would write."""
    return min(matrix, matrix.T, key=lambda form: (primes(form), form.spelling))
