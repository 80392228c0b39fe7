"""The semidefinite differences that come with the assumptions and with each inverse."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sympy import Gt, S, Tuple

from derive.algebra.matrices.explicit import ROWS
from derive.algebra.matrices.forms import Form, identity, of_word, of_words
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import partition_of, schur_complements
from derive.algebra.matrices.letters import Inverse, Letter, Named, Word, is_palindrome
from derive.algebra.matrices.normal_form import Algebra
from derive.algebra.matrices.reading import form_of
from derive.core.arrays import Blocks
from derive.core.nodes import Covariance
from derive.core.steps import Sentence

ASSUMED = Sentence("By assumption,")
PROJECTION = Sentence("The next matrix is what a weighted projection leaves, so")
COMPLEMENT = Sentence("The next matrix is a Schur complement in a semidefinite matrix of blocks, so")
BLOCK = Sentence("Put the semidefinite matrix of blocks between a matrix and its transpose.")
IDEMPOTENT = Sentence("The next matrix is symmetric and idempotent, so")


class Core(NamedTuple):
    """`matrix` is semidefinite if `condition` is. It is definite if that is, unless it is `singular`."""

    matrix: Form
    why: Sentence
    condition: Form | None = None
    singular: bool = False

    def holds(self, proof: Callable[[Form, bool], object], strict: bool) -> bool:
        if strict and self.singular:
            return False
        return self.condition is None or proof(self.condition, strict) is not None


def peeled(matrix: Form) -> tuple[Word, Form]:
    """The longest word T with matrix = T'·inner·T, and that inner matrix."""
    words, size = matrix.words or {}, matrix.shape[ROWS]
    outer: Word = ()
    while (
        words and min(map(len, words)) > 1 and len(lasts := {x for w in words for x in (w[0].T, w[-1])}) == 1
    ):
        (last,) = lasts
        words, outer, size = {word[1:-1]: c for word, c in words.items()}, (last, *outer), last.rows
    return outer, of_words((size, size), words)


def cores_of(algebra: Algebra, letters: frozenset[Letter]) -> Iterator[Core]:
    for fact in algebra.facts.orders:
        yield Core(algebra.reduced(fact.form), ASSUMED, singular=fact.kind is not Gt)
        yield from _of_blocks(fact.form, algebra, singular=fact.kind is not Gt)
    for letter in sorted(algebra.letters | letters):
        matrix = of_word(letter)
        if isinstance(letter, Inverse) and letter == letter.T:
            yield from _of_inverse(letter, algebra)
        elif (
            isinstance(letter, Named)
            and isinstance(letter.formula, Covariance)
            and len(letter.formula.args) == 2
        ):
            first, second = letter.formula.args
            joint = Blocks(
                Tuple(Covariance(first), letter.formula), Tuple(Covariance(second, first), Covariance(second))
            )
            yield from _of_blocks(form_of(joint, algebra.facts.setting), algebra, singular=True)
        elif letter.rows == letter.columns != 1 and not algebra.reduced(matrix.T * matrix - matrix):
            for core in (matrix, identity(letter.rows) - matrix):
                yield Core(core, IDEMPOTENT, singular=True)


def _of_blocks(matrix: Form, algebra: Algebra, singular: bool) -> Iterator[Core]:
    """What a semidefinite matrix of two by two blocks says of its blocks."""
    columns = partition_of(matrix) or []
    for pivot, complement in schur_complements(matrix):
        yield Core(pivot, BLOCK, singular=singular)
        if algebra.evident.is_invertible(pivot):
            yield Core(algebra.reduced(complement), COMPLEMENT, singular=singular)
    if len(columns) == 2 and columns[0].shape == columns[1].shape:
        for side in (columns[0] + columns[1], columns[0] - columns[1]):
            yield Core(side.T * matrix * side, BLOCK, singular=singular)


def _of_inverse(letter: Inverse, algebra: Algebra) -> Iterator[Core]:
    """If C - B'·Q·B is semidefinite, then so is inv(Q) - B·inv(C)·B'."""
    base, middle = letter.base, of_word(letter)
    outer, inner = peeled(base)
    if outer and len(inner.terms) > 1:
        side = inner * of_word(*outer)
        yield Core(algebra.reduced(inner - side * middle * side.T), PROJECTION, inner, singular=True)
    for word, number in (base.words or {}).items():
        if not is_palindrome(word):
            continue
        for cut in range(len(word) // 2 + 1):
            size = word[-cut].rows if cut else base.shape[ROWS]
            side = of_words((size, base.shape[ROWS]), {word[len(word) - cut :]: S.One})
            weight = of_words((size, size), {word[cut : len(word) - cut]: number})
            rest = base - side.T * weight * side
            if not (cut or rest) or not algebra.evident.is_semidefinite(weight):
                continue
            projection, why = side * middle * side.T, COMPLEMENT if rest else PROJECTION
            if algebra.evident.is_definite(weight):
                yield Core(algebra.reduced(inverse(weight) - projection), why, rest)
            if len(word) > 2 * cut:
                yield Core(algebra.reduced(weight - weight * projection * weight), why, rest, singular=True)
