"""Ranks, from inverses, traces and factors of full rank."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from sympy import Expr, S

from derive.algebra.matrices.equations import Equation, Lemma, upright
from derive.algebra.matrices.evident import Evident, multiple_of
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, Held, constant, held, of_word
from derive.algebra.matrices.letters import Word, is_palindrome, transposed
from derive.algebra.signs.rules import sign_of
from derive.core.arrays import Rank


class Ranks:
    """`known` are those that are assumed. `reasons` gathers the equations that were used."""

    def __init__(self, reduced: Callable[[Form], Form], evident: Evident, known: Mapping[Form, Expr]) -> None:
        self.reduced, self.evident, self.known = reduced, evident, known
        self.reasons: set[object] = set()

    def of(self, written: Form) -> Expr:
        matrix = self.reduced(written)
        self.reasons |= matrix.reasons
        self._note(Lemma.SIMPLER, written, _shown(matrix))
        if not matrix:
            return S.Zero
        if self.evident.is_invertible(matrix):
            return self._note(Lemma.INVERTIBLE, matrix, matrix.shape[ROWS])
        if matrix.shape[ROWS] == matrix.shape[COLUMNS] and matrix.shape != SCALAR:
            square = self.reduced(matrix * matrix)
            ratio = multiple_of(square, matrix)
            if ratio is not None and 0 not in sign_of(ratio, self.evident.scope):
                trace = self.reduced(matrix.trace())
                self.reasons |= square.reasons | trace.reasons
                return self._note(Lemma.IDEMPOTENT, matrix, held(trace) / ratio, matrix.scaled(1 / ratio))
        for known, rank in self.known.items():
            if self.reduced(known) in (matrix, self.reduced(matrix.T)):
                return rank
        if matrix.words and len(matrix.words) == 1:
            ((word, number),) = matrix.words.items()
            if 0 not in sign_of(number, self.evident.scope):
                return self._of_word(matrix, word)
        return Held(min(matrix, matrix.T, key=lambda form: form.spelling), Rank)

    def _of_word(self, matrix: Form, word: Word) -> Expr:
        for turned in (word, transposed(word)):
            for cut in range(len(word), 0, -1):
                if not self.evident.is_injective(turned[:cut]):
                    continue
                factor = of_word(*turned[:cut])
                if cut == len(word):
                    return self._note(Lemma.INJECTIVE, matrix, turned[-1].columns, factor)
                self._note(Lemma.INJECTIVE, matrix, _shown(of_word(*turned[cut:])), factor)
                return self.of(of_word(*turned[cut:]))
        half, middle = len(word) // 2, word[len(word) // 2 : (len(word) + 1) // 2]
        if half and is_palindrome(word) and (not middle or self.evident.is_definite(of_word(*middle))):
            self._note(Lemma.GRAM, matrix, _shown(of_word(*word[:half])))
            return self.of(of_word(*word[:half]))
        return Held(of_word(*min(word, transposed(word))), Rank)

    def _note(self, lemma: Lemma, matrix: Form, value: Expr, *parts: Form) -> Expr:
        if value != _shown(matrix):
            self.reasons.add(Equation(lemma, constant(_shown(matrix)), constant(value), parts))
        return value


def _shown(matrix: Form) -> Expr:
    return Held(upright(matrix), Rank) if matrix else S.Zero
