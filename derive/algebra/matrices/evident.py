"""Which matrices have an inverse, or full column rank, by a glance at their words."""

from __future__ import annotations

from collections.abc import Iterable

from sympy import Expr, S

from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.forms import Form, cancelled
from derive.algebra.matrices.letters import (
    DEFINITE,
    SEMIDEFINITE,
    AllOnes,
    Embedding,
    Inverse,
    Letter,
    Vertex,
    Word,
    is_palindrome,
    square_factors,
    transposed,
)
from derive.algebra.matrices.terms import is_chain, summed
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE, sign_of
from derive.core.scope import Scope


def multiple_of(form: Form, other: Form) -> Expr | None:
    """The c for which form = c·other, term by term."""
    if not form or form.shape != other.shape:
        return None if form else S.Zero
    mine, theirs = (form.terms, other.terms) if form.shape == SCALAR else (form.words, other.words)
    if not mine or not theirs or mine.keys() != theirs.keys():
        return None
    first = min(mine)
    ratio = cancelled(mine[first] / theirs[first])  # type: ignore[index]
    return ratio if all(cancelled(c - ratio * theirs[key]) == 0 for key, c in mine.items()) else None  # type: ignore[index]


class Evident:
    """`invertible` are the forms known to have an inverse, and `scope` holds the conditions on numbers."""

    def __init__(self, invertible: Iterable[Form], scope: Scope) -> None:
        self.scope = scope
        self.sums: list[Form] = []
        self.words: set[Word] = set()
        for form in invertible:
            if form.shape == SCALAR and len(form.terms) == 1:  # x'·x, for a column that is not 0
                self.words.update(
                    loop for term in form.terms for loop in term if is_chain(loop) and not summed(term)
                )
            elif form.words and len(form.words) == 1:
                parts = square_factors(*form.words)
                self.words.update(parts, map(transposed, parts))
            else:
                self.sums += [form, form.T]

    def is_invertible(self, form: Form) -> bool:
        words = form.words
        if form.shape[0] != form.shape[1] or not words:
            return False
        if len(words) == 1:
            ((word, coefficient),) = words.items()
            return 0 not in sign_of(coefficient, self.scope) and self.is_invertible_word(word)
        ratios = (multiple_of(form, known) for known in self.sums)
        return any(c is not None and 0 not in sign_of(c, self.scope) for c in ratios) or self.is_definite(
            form
        )

    def is_invertible_word(self, word: Word) -> bool:
        return all(
            part in self.words or (len(part) == 1 and isinstance(part[0], Inverse)) or self._is_definite(part)
            for part in square_factors(word)
        )

    def is_injective(self, word: Word) -> bool:
        """Whether it has full column rank. If U·T has an inverse, then T has."""
        if not word:
            return True
        if isinstance(word[-1], Embedding | Vertex | AllOnes) and not word[-1].is_flipped:
            return self.is_injective(word[:-1])
        for cut in range(len(word)):
            tail = word[cut:]
            is_known = any(known[-len(tail) :] == tail for known in self.words)
            if (is_known or (len(tail) == 1 and _is_regular(tail[0]))) and self.is_injective(word[:cut]):
                return True
        return False

    def is_positive(self, scalar: Form) -> bool:
        loops = [loop for term in scalar.terms for loop in term]
        is_plain = len(scalar.terms) == 1 and all(map(is_chain, loops))
        return (
            is_plain
            and sign_of(*scalar.terms.values(), self.scope) == POSITIVE
            and all(map(self._is_definite, loops))
        )

    def is_definite(self, form: Form) -> bool:
        return self.is_semidefinite(form) and any(
            sign_of(c, self.scope) == POSITIVE and self._is_definite(word)
            for word, c in (form.words or {}).items()
        )

    def is_semidefinite(self, form: Form) -> bool:
        return form.words is not None and all(
            self._is_semidefinite(word) and sign_of(c, self.scope) <= NONNEGATIVE
            for word, c in form.words.items()
        )

    def _is_semidefinite(self, word: Word) -> bool:
        if not is_palindrome(word) or len(word) % 2 == 0:
            return is_palindrome(word)
        middle = word[len(word) // 2]
        if isinstance(middle, Inverse):
            return self.is_semidefinite(middle.base)
        return not middle.properties.isdisjoint({DEFINITE, SEMIDEFINITE})

    def _is_definite(self, word: Word) -> bool:
        return self._is_semidefinite(word) and (
            word in self.words or self.is_injective(word[len(word) // 2 :])
        )


def _is_regular(letter: Letter) -> bool:
    return isinstance(letter, Inverse) or DEFINITE in letter.properties
