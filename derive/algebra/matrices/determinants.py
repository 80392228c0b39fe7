"""Determinants, in terms of those of the simplest matrices that can be reached."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from sympy import Expr, S

from derive.algebra.matrices.equations import Equation, Lemma, primes, upright
from derive.algebra.matrices.evident import multiple_of
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, Held, cancelled, constant, held, identity, of_word, of_words
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import Lemmas, partition_of, schur_complements
from derive.algebra.matrices.letters import Inverse, Word, square_factors, transposed
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.arrays import Determinant

_MOST_FORMS = 24
_TRANSPOSED = "A matrix has the determinant of its transpose."


class _Move(NamedTuple):
    """det(start) = scale·det(factor)·det(end)."""

    lemma: Lemma
    start: Form
    end: Form
    scale: Expr = S.One
    factor: Word = ()


class Determinants:
    """`reasons` gathers the equations that were used."""

    def __init__(self, reduced: Callable[[Form], Form], lemmas: Lemmas) -> None:
        self.reduced, self.lemmas = reduced, lemmas
        self.reasons: set[object] = set()

    def of(self, matrix: Form) -> Expr:
        if matrix.shape != SCALAR and primes(matrix) > primes(matrix.T):
            self.reasons.add(_TRANSPOSED)
        path = [self._normalised(matrix)]
        if (value := self._by_parts(path[-1].end)) is None:
            path += self._to_simplest(path[-1].end)
            value = self._by_parts(path[-1].end)
        factors = [self._taken(move) for move in _shortened(path)]
        return prod(factors, start=Held(path[-1].end, Determinant) if value is None else value)

    def _to_simplest(self, first: Form) -> list[_Move]:
        """Of all the matrices whose determinants are known multiples of this one's."""
        paths: dict[Form, list[_Move]] = {first: []}
        queue = [first]
        for form in queue:
            if len(paths) >= _MOST_FORMS:
                break
            for move in self._moves(form):
                if (tidied := self._normalised(move.end)).end not in paths:
                    paths[tidied.end] = [*paths[form], move, tidied]
                    queue.append(tidied.end)
        return paths[min(paths, key=lambda form: (len(form.terms), len(form.spelling), form.spelling))]

    def _normalised(self, matrix: Form) -> _Move:
        """det(c·A) is c to the power of the size, times det(A), which is det(A')."""
        options = []
        for form in map(self.reduced, (matrix, matrix.T)):
            shortest = min(form.terms, key=lambda term: (sum(map(len, term)), term), default=())
            number = form.terms.get(shortest, S.One)
            if len(form.terms) > 1 and not self.lemmas.may_divide(number):
                number = S.One
            monic = form.scaled(1 / number).with_coefficients(cancelled)
            lemma = Lemma.SIMPLER if number == 1 else Lemma.MULTIPLE
            options.append(_Move(lemma, matrix, monic, number ** matrix.shape[ROWS]))
        return min(options, key=lambda move: move.end.spelling)

    def _moves(self, matrix: Form) -> Iterator[_Move]:
        words = matrix.words or {}
        for word in sorted(filter(None, words)):
            first, last = square_factors(word)[0], square_factors(word)[-1]
            if self.lemmas.evident.is_invertible_word(first):
                yield _Move(Lemma.FACTOR, matrix, inverse(of_word(*first)) * matrix, factor=first)
            if self.lemmas.evident.is_invertible_word(last):
                yield _Move(Lemma.FACTOR, matrix, matrix * inverse(of_word(*last)), factor=last)
        if self.lemmas.may_divide(number := words.get((), S.Zero)):
            for turned in (matrix, matrix.T):
                if halves := next(as_products(turned), None):
                    left, right = halves
                    rows, inner = left.shape
                    rotated = identity(inner).scaled(number) + right * left
                    yield _Move(Lemma.SYLVESTER, matrix, rotated, number ** (rows - inner))

    def _taken(self, move: _Move) -> Expr:
        """The factor that it brings out."""
        shown = move.scale * _shown(move.end)
        if not move.factor:
            self.reasons |= move.end.reasons
            self._note(move.lemma, move.start, shown)
            return move.scale
        self._note(move.lemma, move.start, _shown_factor(move.factor) * shown, upright(of_word(*move.factor)))
        return self._of_factor(move.factor)

    def _note(self, lemma: Lemma, matrix: Form, value: Expr, *parts: Form) -> None:
        if value != _shown(matrix):
            self.reasons.add(Equation(lemma, constant(_shown(matrix)), constant(value), parts))

    def _by_parts(self, matrix: Form) -> Expr | None:
        if matrix.shape == SCALAR or not matrix:
            return held(matrix)
        if matrix.words is None:
            return Held(matrix, Determinant)
        if (columns := partition_of(matrix)) and (value := self._of_blocks(matrix, columns)) is not None:
            return value
        if len(matrix.words) == 1:
            return self._of_word(matrix, *next(iter(matrix.words.items())))
        if update := self.lemmas.update_of(matrix):
            self._note(Lemma.UPDATE, matrix, _shown(update.rest) * update.determinant)
            return self.of(update.rest) * update.determinant
        return self._by_eigenvalues(matrix, matrix.words.get((), S.Zero))

    def _of_word(self, matrix: Form, word: Word, number: Expr) -> Expr:
        size = matrix.shape[ROWS]
        for letter in word:
            if sign_of(size - letter.columns, self.lemmas.evident.scope) == POSITIVE:
                self._note(Lemma.NARROW, matrix, S.Zero, constant(letter.columns))
                return S.Zero
        factors = square_factors(word)
        if len(factors) == len(word) and primes(upright(matrix)):
            self.reasons.add(_TRANSPOSED)
        self._note(Lemma.PRODUCT, matrix, prod(map(_shown_factor, factors), start=number**size))
        return prod(map(self._of_factor, factors), start=number**size)

    def _of_factor(self, word: Word) -> Expr:
        if len(word) == 1 and isinstance(word[0], Inverse):
            return 1 / self.of(word[0].base)
        return Held(of_word(*min(word, transposed(word))), Determinant)

    def _of_blocks(self, matrix: Form, columns: list[Form]) -> Expr | None:
        blocks = [[self.reduced(a.T * matrix * b) for b in columns] for a in columns]
        pairs = [(i, j) for i in range(len(columns)) for j in range(i)]
        if not any(blocks[i][j] for i, j in pairs) or not any(blocks[j][i] for i, j in pairs):
            return self._of_diagonal(Lemma.TRIANGULAR, matrix, [row[i] for i, row in enumerate(blocks)])
        for pivot, complement in schur_complements(matrix):
            if self.lemmas.is_pivot(self.reduced(pivot)):
                return self._of_diagonal(Lemma.SCHUR, matrix, [pivot, complement], upright(pivot))
        return None

    def _of_diagonal(self, lemma: Lemma, matrix: Form, blocks: Sequence[Form], *parts: Form) -> Expr:
        self._note(lemma, matrix, prod(map(_shown, blocks), start=S.One), *parts)
        return prod(map(self.of, blocks), start=S.One)

    def _by_eigenvalues(self, matrix: Form, number: Expr) -> Expr | None:
        """Of c·I plus a multiple of an idempotent matrix."""
        size = matrix.shape[ROWS]
        rest = matrix - identity(size).scaled(number)
        ratio = None if number == 0 else multiple_of(self.reduced(rest * rest), rest)
        if ratio is None or not self.lemmas.may_divide(ratio):
            return None
        rank = cancelled(held(self.reduced(rest.trace())) / ratio)
        value = number ** (size - rank) * cancelled(number + ratio) ** rank
        self._note(
            Lemma.EIGENVALUES, matrix, value, rest, rest.scaled(ratio), constant(rank), constant(ratio)
        )
        return value


def as_products(matrix: Form) -> Iterator[tuple[Form, Form]]:
    """Each (A, B) for which the matrix is c·I + A·B and A is one word, the shortest first."""
    words = {word: c for word, c in (matrix.words or {}).items() if word}
    for cut in range(1, min(map(len, words), default=0) + 1):
        if len(starts := {word[:cut] for word in words}) == 1:
            left = of_word(*starts.pop())
            shape = left.shape[COLUMNS], matrix.shape[COLUMNS]
            yield left, of_words(shape, {word[cut:]: c for word, c in words.items()})


def _shortened(path: list[_Move]) -> list[_Move]:
    """Without idle moves, and with one for a run of rotations."""
    kept: list[_Move] = []
    for move in path:
        if kept and move.lemma is kept[-1].lemma is Lemma.SYLVESTER:
            kept[-1] = kept[-1]._replace(end=move.end, scale=kept[-1].scale * move.scale)
        elif move.lemma is not Lemma.SIMPLER or move.start not in (move.end, move.end.T):
            kept.append(move)
    return kept


def _shown(matrix: Form) -> Expr:
    """Its determinant, not worked out."""
    if matrix.shape == SCALAR or not matrix:
        return held(matrix)
    return S.One if matrix.words == {(): 1} else Held(upright(matrix), Determinant)


def _shown_factor(word: Word) -> Expr:
    if len(word) == 1 and isinstance(word[0], Inverse):
        return 1 / _shown(word[0].base)
    return _shown(of_word(*word))
