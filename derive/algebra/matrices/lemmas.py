"""Inverses that can be written in simpler ones: of blocks, of an update of low rank, and of c·I + A·B."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import product
from operator import add
from typing import NamedTuple

from sympy import Expr, Matrix, S

from derive.algebra.matrices.equations import Equation, Lemma
from derive.algebra.matrices.evident import Evident
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, cancelled, held, identity, of_word, of_words, zero
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.letters import Embedding, Word, embedding

_MOST_UPDATES = 4


class Lemmas(NamedTuple):
    """`may_divide` says which numbers may be taken for other than 0."""

    evident: Evident
    may_divide: Callable[[Expr], bool]

    def inverse(self, base: Form) -> Form | None:
        """None if no lemma applies. The result may hold inverses to which one does."""
        if base.words is None:
            return None
        return self._of_blocks(base) or self._of_update(base) or self._pushed_through(base)

    def is_pivot(self, form: Form) -> bool:
        words = form.words or {}
        if len(words) == 1 and self.may_divide(*words.values()):
            return self.evident.is_invertible_word(*words)
        return self.evident.is_invertible(form) or (form.shape == SCALAR and self.evident.is_positive(form))

    def _of_blocks(self, base: Form) -> Form | None:
        columns = partition_of(base)
        if columns is None:
            return None
        blocks = {(i, j): a.T * base * b for (i, a), (j, b) in product(enumerate(columns), repeat=2)}
        if not any(block for (i, j), block in blocks.items() if i != j):
            value = reduce(add, (x * inverse(blocks[i, i]) * x.T for i, x in enumerate(columns)))
            return inverse_by(Lemma.DIAGONAL, base, value)
        if len(columns) != 2:
            return None
        for i, j in ((0, 1), (1, 0)):
            if self.is_pivot(blocks[i, i]) or not (blocks[i, j] and blocks[j, i]):
                pivot = inverse(blocks[i, i])
                complement = blocks[j, j] - blocks[j, i] * pivot * blocks[i, j]
                left = columns[j] - columns[i] * pivot * blocks[i, j]
                right = columns[j].T - blocks[j, i] * pivot * columns[i].T
                value = columns[i] * pivot * columns[i].T + left * inverse(complement) * right
                return inverse_by(Lemma.PARTITIONED, base, value, blocks[i, i], complement)
        return None

    def update_of(self, base: Form) -> Update | None:
        """A + U·V' where A has an inverse and U has a few columns."""
        rest, rows = split_outer(base)
        if not 0 < len(rows) <= _MOST_UPDATES or not self.is_pivot(rest):
            return None
        columns = [inverse(rest) * of_word(*column) for column in rows]
        capacitance = Matrix([[held(row * column) for column in columns] for row in rows.values()])
        return Update(rest, columns, list(rows.values()), Matrix.eye(len(rows)) + capacitance)

    def _of_update(self, base: Form) -> Form | None:
        if (update := self.update_of(base)) is None:
            return None
        pivot, total = inverse(update.rest), zero(base.shape)
        weights = update.capacitance.adjugate(method="berkowitz") / update.determinant
        for (i, column), (j, row) in product(enumerate(update.columns), enumerate(update.rows)):
            total += (column * row).scaled(weights[i, j])
        lemma = Lemma.SHERMAN_MORRISON if len(update.rows) == 1 else Lemma.WOODBURY
        return inverse_by(lemma, base, pivot - total * pivot)

    def _pushed_through(self, base: Form) -> Form | None:
        """Of A·B and B·A one is chosen, so that inverses of both come to the same letter."""
        words = dict(base.words or {})
        number = words.pop((), S.Zero)
        ends = {(word[0], word[-1]) for word in words}
        if len(ends) != 1 or min(map(len, words)) < 2 or number == 0 or not self.may_divide(number):
            return None
        ((first, last),) = ends
        if (first.is_flipped, first) >= (last.is_flipped, last) or first.columns == 1:
            return None
        left = of_word(first)
        right = of_words((first.columns, base.shape[COLUMNS]), {word[1:]: c for word, c in words.items()})
        inner = inverse(identity(first.columns).scaled(number) + right * left)
        value = (identity(base.shape[ROWS]) - left * inner * right).scaled(1 / number)
        return inverse_by(Lemma.WOODBURY, base, value)


def inverse_by(lemma: Lemma, base: Form, value: Form, *parts: Form) -> Form:
    """The inverse of the base, with the record of how it was found."""
    return value.because(Equation(lemma, inverse(base), value, parts))


class Update(NamedTuple):
    """For A + U·V': A, the columns of inv(A)·U, the rows of V', and I + V'·inv(A)·U."""

    rest: Form
    columns: list[Form]
    rows: list[Form]
    capacitance: Matrix

    @property
    def determinant(self) -> Expr:
        return cancelled(self.capacitance.det(method="berkowitz"))


def partition_of(form: Form, side: int = ROWS) -> list[Form] | None:
    """The embeddings of the blocks in which the rows, or the columns, are written."""
    outer = [word[0] if side == ROWS else word[-1].T for word in form.words or {} if word]
    partitions = {x.sizes for x in outer if isinstance(x, Embedding) and not x.is_flipped}
    if len(partitions) != 1:
        return None
    (sizes,) = partitions
    return [of_word(embedding(sizes, place)) for place in range(len(sizes))]


def schur_complements(form: Form) -> Iterator[tuple[Form, Form]]:
    """Of a matrix of two by two blocks: each diagonal block, and its complement if it has an inverse."""
    columns = partition_of(form) or []
    if len(columns) != 2:
        return
    for one, other in (columns, columns[::-1]):
        if pivot := one.T * form * one:
            row = other.T * form
            yield pivot, row * other - row * one * inverse(pivot) * (one.T * form * other)


def split_outer(form: Form) -> tuple[Form, dict[Word, Form]]:
    """The terms that are no column times a row, and the row that goes with each column."""
    rest: dict[Word, Expr] = {}
    rows: dict[Word, dict[Word, Expr]] = defaultdict(dict)
    for word, coefficient in sorted((form.words or {}).items()):
        cut = next((k + 1 for k, letter in enumerate(word) if letter.columns == 1), None)
        if cut is None:
            rest[word] = coefficient
        else:
            rows[word[:cut]][word[cut:]] = coefficient
    shape = S.One, form.shape[COLUMNS]
    return of_words(form.shape, rest), {column: of_words(shape, row) for column, row in rows.items()}
