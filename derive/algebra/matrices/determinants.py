"""Determinants and ranks, in terms of those of the simplest matrices that can be reached."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from math import prod

from sympy import Expr, S

from derive.algebra.matrices.evident import multiple_of
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, Held, cancelled, held, identity, of_word, of_words
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import Lemmas, partition_of, schur_complements
from derive.algebra.matrices.letters import Inverse, Word, is_palindrome, square_factors, transposed
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.arrays import Determinant, Rank

PRODUCT = "The determinant of a product is the product of the determinants."
SCHUR = "The determinant of a matrix of blocks is that of one block times that of its Schur complement."
SYLVESTER = "By Sylvester's identity, the factors of a product that is added to the identity may be rotated."
UPDATE = "The matrix determinant lemma takes an update of rank one."
NARROW = "A product that passes through a smaller size is singular."
EIGENVALUES = "An idempotent matrix has as many eigenvalues 1 as its trace, and the others are 0."
IDEMPOTENT = "The rank of an idempotent matrix is its trace."
FULL_RANK = "A factor of full rank leaves a rank unchanged, and so does a product with the transpose."

_MOST_FORMS = 24


class Invariants:
    """`reasons` gathers the identities that were used."""

    def __init__(self, reduced: Callable[[Form], Form], lemmas: Lemmas, ranks: Mapping[Form, Expr]) -> None:
        self.reduced, self.lemmas, self.ranks = reduced, lemmas, ranks
        self.reasons: set[object] = set()

    def determinant(self, matrix: Form) -> Expr:
        """Of all the matrices whose determinants are known multiples of this one, the simplest is kept."""
        scale, first = self._normalised(matrix)
        if (value := self._by_parts(first)) is not None:
            return scale * value
        seen: dict[Form, tuple[Expr, frozenset[str]]] = {first: (scale, frozenset())}
        queue = [first]
        for form in queue:
            for factor, neighbour, reason in self._neighbours(form) if len(seen) < _MOST_FORMS else ():
                scale, neighbour = self._normalised(neighbour)
                if neighbour not in seen:
                    seen[neighbour] = seen[form][0] * factor * scale, seen[form][1] | {reason}
                    queue.append(neighbour)
        best = min(seen, key=lambda form: (len(form.terms), len(form.spelling), form.spelling))
        self.reasons |= seen[best][1]
        value = self._by_parts(best)
        return seen[best][0] * (Held(best, Determinant) if value is None else value)

    def _normalised(self, matrix: Form) -> tuple[Expr, Form]:
        """det(c·A) is c to the power of the size, times det(A), which is det(A')."""
        options = []
        for form in map(self.reduced, (matrix, matrix.T)):
            number = (
                form.terms[min(form.terms, key=lambda term: (sum(map(len, term)), term))] if form else S.One
            )
            if len(form.terms) > 1 and not self.lemmas.may_divide(number):
                number = S.One
            monic = form.scaled(1 / number).with_coefficients(cancelled)
            options.append((number ** matrix.shape[ROWS], monic))
        return min(options, key=lambda option: option[1].spelling)

    def _by_parts(self, matrix: Form) -> Expr | None:
        if matrix.shape == SCALAR or not matrix:
            return held(matrix)
        if matrix.words is None:
            return Held(matrix, Determinant)
        if (columns := partition_of(matrix)) and (value := self._of_blocks(matrix, columns)) is not None:
            return value
        if len(matrix.words) == 1:
            ((word, number),) = matrix.words.items()
            if any(
                sign_of(matrix.shape[ROWS] - x.columns, self.lemmas.evident.scope) == POSITIVE for x in word
            ):
                self.reasons.add(NARROW)
                return S.Zero
            return number ** matrix.shape[ROWS] * prod(
                map(self._of_factor, square_factors(word)), start=S.One
            )
        if update := self.lemmas.update_of(matrix):
            self.reasons.add(UPDATE)
            return self.determinant(update.rest) * update.determinant
        number, size = matrix.words.get((), S.Zero), matrix.shape[ROWS]
        rest = matrix - identity(size).scaled(number)
        if (
            number != 0
            and (ratio := multiple_of(self.reduced(rest * rest), rest)) is not None
            and self.lemmas.may_divide(ratio)
        ):
            self.reasons.add(EIGENVALUES)
            rank = cancelled(held(self.reduced(rest.trace())) / ratio)
            return number ** (size - rank) * cancelled(number + ratio) ** rank
        return None

    def _of_factor(self, word: Word) -> Expr:
        self.reasons.add(PRODUCT)
        if len(word) == 1 and isinstance(word[0], Inverse):
            return 1 / self.determinant(word[0].base)
        return Held(of_word(*min(word, transposed(word))), Determinant)

    def _of_blocks(self, matrix: Form, columns: list[Form]) -> Expr | None:
        blocks = [[self.reduced(a.T * matrix * b) for b in columns] for a in columns]
        places = range(len(columns))
        if any(
            not any(blocks[i][j] for i in places for j in places if side * (i - j) > 0) for side in (1, -1)
        ):
            self.reasons.add(SCHUR)
            return prod((self.determinant(blocks[i][i]) for i in places), start=S.One)
        for pivot, complement in schur_complements(matrix):
            if self.lemmas.is_pivot(self.reduced(pivot)):
                self.reasons.add(SCHUR)
                return self.determinant(pivot) * self.determinant(complement)
        return None

    def _neighbours(self, matrix: Form) -> Iterator[tuple[Expr, Form, str]]:
        """Each (c, B) with det(matrix) = c·det(B)."""
        words = dict(matrix.words or {})
        for word in sorted(filter(None, words)):
            first, last = square_factors(word)[0], square_factors(word)[-1]
            if self.lemmas.evident.is_invertible_word(first):
                yield self._quietly(first), inverse(of_word(*first)) * matrix, PRODUCT
            if self.lemmas.evident.is_invertible_word(last):
                yield self._quietly(last), matrix * inverse(of_word(*last)), PRODUCT
        number = words.pop((), S.Zero)
        for turned in (words, {transposed(word): c for word, c in words.items()}) if number != 0 else ():
            if len(firsts := {word[0] for word in turned}) == 1 and self.lemmas.may_divide(number):
                (letter,) = firsts
                rest = of_words((letter.columns, letter.rows), {word[1:]: c for word, c in turned.items()})
                rotated = identity(letter.columns).scaled(number) + rest * of_word(letter)
                yield number ** (letter.rows - letter.columns), rotated, SYLVESTER

    def _quietly(self, factor: Word) -> Expr:
        return Invariants(self.reduced, self.lemmas, self.ranks)._of_factor(factor)

    def rank(self, matrix: Form) -> Expr:
        matrix = self.reduced(matrix)
        if not matrix:
            return S.Zero
        if self.lemmas.evident.is_invertible(matrix):
            return matrix.shape[ROWS]
        if matrix.shape[ROWS] == matrix.shape[COLUMNS] and matrix.shape != SCALAR:
            square = self.reduced(matrix * matrix)
            ratio = multiple_of(square, matrix)
            if ratio is not None and 0 not in sign_of(ratio, self.lemmas.evident.scope):
                self.reasons |= {IDEMPOTENT, *square.reasons}
                return held(self.reduced(matrix.trace())) / ratio
        for known, rank in self.ranks.items():
            if self.reduced(known) in (matrix, self.reduced(matrix.T)):
                return rank
        if matrix.words and len(matrix.words) == 1:
            ((word, number),) = matrix.words.items()
            if 0 not in sign_of(number, self.lemmas.evident.scope):
                return self._rank_of_word(word)
        return Held(min(matrix, matrix.T, key=lambda form: form.spelling), Rank)

    def _rank_of_word(self, word: Word) -> Expr:
        evident = self.lemmas.evident
        for turned in (word, transposed(word)):
            for cut in range(len(word), 0, -1):
                if evident.is_injective(turned[:cut]):
                    self.reasons.add(FULL_RANK)
                    return self.rank(of_word(*turned[cut:])) if turned[cut:] else turned[-1].columns
        half, middle = len(word) // 2, word[len(word) // 2 : (len(word) + 1) // 2]
        if half and is_palindrome(word) and (not middle or evident.is_definite(of_word(*middle))):
            self.reasons.add(FULL_RANK)
            return self.rank(of_word(*word[:half]))
        return Held(of_word(*min(word, transposed(word))), Rank)
