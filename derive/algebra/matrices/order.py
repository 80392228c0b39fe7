"""Showing that a symmetric matrix is positive semidefinite, or definite, by writing it as a sum of such.

Each piece of the sum is c·T'·K·T, where the core K is semidefinite for a reason that a textbook would give.
The search is capped, and to find nothing says nothing.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Protocol

from sympy import Expr, Gt, S
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.cores import ASSUMED, Core, cores_of, peeled
from derive.algebra.matrices.evident import multiple_of
from derive.algebra.matrices.explicit import COLUMNS, ROWS
from derive.algebra.matrices.facts import Facts
from derive.algebra.matrices.forms import (
    Form,
    cancelled,
    constant,
    held,
    held_in,
    identity,
    of_word,
    of_words,
)
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import schur_complements
from derive.algebra.matrices.letters import ARGUMENT, DEFINITE, Inverse, Word, is_palindrome
from derive.algebra.matrices.margins import margin
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import algebra_for
from derive.algebra.matrices.spectra import as_function
from derive.algebra.matrices.terms import is_chain, variants
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE, Sign
from derive.core.setting import Setting
from derive.core.steps import Sentence
from derive.core.vocabulary import unused

_DEEPEST = 6

EVIDENT = Sentence("Each term is a semidefinite matrix between a matrix and its transpose, so")
OWN_SQUARE = Sentence("The next matrix is symmetric, and a positive multiple of its own square, so")
SANDWICH = Sentence("The next matrix is a positive multiple of two copies of it about a definite one, so")
REVERSAL = Sentence("Taking inverses reverses the order of positive definite matrices.")
INVERSE = Sentence("The inverse of a positive definite matrix is positive definite.")
SCHUR = Sentence("One diagonal block is positive definite, and its Schur complement is semidefinite.")
RANK_ONE = Sentence(
    "From a semidefinite matrix one of rank one is taken, so by the Cauchy–Schwarz inequality,"
)


class Piece(NamedTuple):
    """scale·outer'·core·outer."""

    scale: Expr
    outer: Form
    core: Form
    why: Sentence


Proof = list[Piece] | None


class Numbers(Protocol):
    """The search for the signs of numbers, which calls this one in turn, and shares its cap."""

    facts: Facts

    def of_number(self, number: Expr, *conditions: Boolean) -> Sign:
        """The conditions are on `ARGUMENT`."""

    def may_try(self) -> bool: ...


class Order:
    def __init__(self, form: Form, signs: Numbers) -> None:
        definite = (x for x in form.letters if DEFINITE in x.properties)
        self.facts, self.signs = signs.facts, signs
        self.algebra = algebra_for(self.facts, form, *(inverse(of_word(x)) for x in definite))
        self.evident, self.reduced = self.algebra.evident, self.algebra.reduced
        self._known: dict[tuple[Form, bool], Proof] = {}
        self._letters, self._depth = form.letters, 0

    def proof(self, matrix: Form, strict: bool = False) -> Proof:
        matrix = self.reduced(matrix)
        if not matrix:
            return None if strict else []
        if (matrix, strict) not in self._known:
            if self._depth > _DEEPEST or matrix.words is None:
                return None
            self._known[matrix, strict] = None
            self._depth += 1
            if not self.reduced(matrix - matrix.T):
                self._known[matrix, strict] = self._search(
                    matrix, strict and not self.evident.is_invertible(matrix)
                )
            self._depth -= 1
        return self._known[matrix, strict]

    def beside(self, form: Form) -> Order:
        """One that knows the inverses in another form."""
        return Order(form, self.signs)

    def _search(self, matrix: Form, strict: bool) -> Proof:
        if (self.evident.is_definite if strict else self.evident.is_semidefinite)(matrix):
            return _whole(matrix, EVIDENT)
        for fact in self.facts.orders:
            ratio = multiple_of(matrix, self.reduced(fact.form))
            if ratio is not None and (fact.kind is Gt or not strict) and self.has_sign(ratio, strict):
                return _whole(matrix, ASSUMED)
        if not self.signs.may_try():
            return None
        last = [self._by_inverses, self._by_taking_away]
        if max(map(len, matrix.words or {})) > 1:  # a sum of terms then shows more than a reversal does
            last.reverse()
        ways = (
            self._by_eigenvalues,
            self._by_peeling,
            self._by_blocks,
            self._by_own_square,
            self._by_rank_one,
            *last,
        )
        return next(filter(None, (way(matrix, strict) for way in ways)), None)

    def has_sign(self, number: Expr, strict: bool, *conditions: Expr) -> bool:
        return self.signs.of_number(number, *conditions) <= (POSITIVE if strict else NONNEGATIVE)

    def _by_eigenvalues(self, matrix: Form, strict: bool) -> Proof:
        if (found := as_function(matrix)) is None or not is_palindrome(found[0]) or len(matrix.terms) == 1:
            return None
        argument, function = found
        base = of_word(*argument)
        bounds = [ARGUMENT > 0] if self.proof(base, True) else [ARGUMENT >= 0] if self.proof(base) else []
        for fact in self.facts.orders:
            if (stated := as_function(fact.form)) and stated[0] == argument:
                bounds.append(fact.kind(stated[1], 0))
        for atom in held_in(function):  # the trace of a semidefinite matrix is at least any eigenvalue
            loops = [
                loop for term in atom.form.terms for loop in term if not is_chain(loop) and not atom.operation
            ]
            if len(loops) == 1 and atom.form.terms == {(loops[0],): 1}:
                parts = (as_function(of_word(*word)) for word in variants(loops[0]))
                part = next((x[1] for x in parts if x and x[0] == argument), None)
                if part is not None and self.has_sign(part, False, *bounds):
                    bounds.append(atom >= part)
        if not self.has_sign(cancelled(function), strict, *bounds):
            return None
        return _whole(matrix, _at_eigenvalues(base, function, strict, self.facts.setting))

    def _by_peeling(self, matrix: Form, strict: bool) -> Proof:
        outer, inner = peeled(matrix)
        if (
            outer
            and (not strict or self.evident.is_injective(outer))
            and (proof := self.proof(inner, strict))
        ):
            return [piece._replace(outer=piece.outer * of_word(*outer)) for piece in proof]
        return None

    def _by_blocks(self, matrix: Form, strict: bool) -> Proof:
        for pivot, complement in schur_complements(matrix):
            if self.proof(pivot, True) and self.beside(complement).proof(complement, strict) is not None:
                return _whole(matrix, SCHUR)
        return None

    def _by_own_square(self, matrix: Form, strict: bool) -> Proof:
        if strict or len(matrix.terms) > (8 if self._depth == 1 else 3):
            return None
        for middle in self._metrics(matrix.shape[ROWS]):
            ratio = multiple_of(self.reduced(matrix * middle * matrix), matrix)
            if ratio is not None and self.has_sign(ratio, False):
                return _whole(matrix, OWN_SQUARE if middle.words == {(): 1} else SANDWICH)
        return None

    def _by_rank_one(self, matrix: Form, strict: bool) -> Proof:
        found = margin(matrix, self)
        if found is None or (strict and not found.is_regular):
            return None
        return _whole(matrix, RANK_ONE) if self.has_sign(held(found.number), strict) else None

    def _by_inverses(self, matrix: Form, strict: bool) -> Proof:
        """Of one inverse, or of two terms with opposite signs."""
        terms = [of_words(matrix.shape, {word: c}) for word, c in (matrix.words or {}).items()]
        has_inverse = any(isinstance(x, Inverse) for word in matrix.words or {} for x in word)
        if not has_inverse and (len(terms) == 1 or not self.facts.orders):
            return None
        if len(terms) == 1 and self.evident.is_invertible(matrix):
            return _whole(matrix, INVERSE) if self.proof(inverse(matrix)) else None
        if len(terms) != 2:
            return None
        for larger, smaller in (terms, terms[::-1]):
            is_regular = self.evident.is_invertible(larger) and self.evident.is_invertible(smaller)
            are_definite = is_regular and self.proof(larger) and self.proof(-smaller)
            if are_definite and self.proof(inverse(-smaller) - inverse(larger), strict) is not None:
                return _whole(matrix, REVERSAL)
        return None

    def _by_taking_away(self, matrix: Form, strict: bool) -> Proof:
        """A piece is taken away that removes a term and leaves no more terms than there were."""
        options = []
        for piece, core in self._pieces(matrix):
            rest = self.reduced(matrix - (piece.outer.T * piece.core * piece.outer).scaled(piece.scale))
            if len(rest.terms) <= len(matrix.terms):
                options.append((rest, piece, core))
        for rest, piece, core in sorted(options, key=lambda option: len(option[0].terms)):
            if not core.holds(self.proof, False):
                continue
            is_strict = strict and self._is_definite(piece) and core.holds(self.proof, True)
            if (others := self.proof(rest, strict and not is_strict)) is not None:
                return [piece, *others]
        return None

    def _is_definite(self, piece: Piece) -> bool:
        words = piece.outer.words or {}
        return len(words) == 1 and self.evident.is_injective(*words) and self.has_sign(piece.scale, True)

    def _pieces(self, matrix: Form) -> Iterator[tuple[Piece, Core]]:
        words, size = matrix.words or {}, matrix.shape[ROWS]
        for word in sorted(filter(is_palindrome, words), key=lambda word: (-len(word), word)):
            for cut in range(len(word) // 2 + 1):
                outer, middle = word[len(word) - cut :], word[cut : len(word) - cut]
                inner = outer[0].rows if outer else size
                for core in self._cores:
                    share = (
                        (core.matrix.words or {}).get(middle) if core.matrix.shape[ROWS] == inner else None
                    )
                    if share is not None and self.has_sign(scale := cancelled(words[word] / share), False):
                        yield (
                            Piece(scale, of_words((inner, size), {outer: S.One}), core.matrix, core.why),
                            core,
                        )
                if len(middle) < 2 and self.has_sign(words[word], False):
                    yield from self._squares(matrix, word, cut)

    def _squares(self, matrix: Form, word: Word, cut: int) -> Iterator[tuple[Piece, Core]]:
        """The term T'·P·T by itself, and with the square completed."""
        words, stop = matrix.words or {}, len(word) - cut
        inner = word[stop].rows if cut else matrix.shape[ROWS]
        middle = of_words((inner, inner), {word[cut:stop]: S.One})
        core = Core(middle, EVIDENT, middle)
        shape, scale = (inner, matrix.shape[COLUMNS]), words[word]
        yield Piece(scale, of_words(shape, {word[stop:]: S.One}), middle, EVIDENT), core
        if not self.has_sign(scale, True):
            return
        row = of_words(shape, {x[stop:]: c for x, c in words.items() if x[:stop] == word[:stop]})
        rows = [row] if len(row.terms) > 1 else []
        if cut < stop and self.evident.is_invertible(middle):  # P has cancelled from the mixed terms
            mixed = {
                x[cut:]: c for x, c in words.items() if x[:cut] == word[:cut] and x[:stop] != word[:stop]
            }
            halved = {x: c / 2 if is_palindrome(word[:cut] + x) else c for x, c in mixed.items()}
            if mixed and cut:
                rows.append(row + inverse(middle) * of_words(shape, halved))
        for row in rows:
            yield Piece(scale, row.scaled(1 / scale).with_coefficients(cancelled), middle, EVIDENT), core

    @cached_property
    def _cores(self) -> list[Core]:
        return list(cores_of(self.algebra, self._letters))

    def _metrics(self, size: Expr) -> Iterator[Form]:
        """The definite matrices that are to hand, each of which may serve as a generalised inverse."""
        yield identity(size)
        for letter in sorted(self.algebra.letters):
            if (
                isinstance(letter, Inverse)
                and letter.rows == size
                and self.evident.is_semidefinite(letter.base)
            ):
                yield from (letter.base, of_word(letter))

    def divided(self, matrix: Form, columns: Form) -> tuple[Form, Expr] | None:
        """A definite K and a number c with matrix·K·columns = c·columns, for a semidefinite matrix."""
        columns = self.reduced(columns)
        for metric in self._metrics(matrix.shape[ROWS]):
            ratio = multiple_of(self.reduced(matrix * metric * columns), columns)
            if ratio is not None and ratio != 0:
                return metric, ratio
        return (inverse(matrix), S.One) if self.proof(matrix, True) else None


def _at_eigenvalues(base: Form, function: Expr, strict: bool, setting: Setting) -> Sentence:
    x = unused(["lam", "ell", "kappa"], function, *(name.symbol for name in setting.names))
    value = presented(setting, constant(function.xreplace({ARGUMENT: x})))
    template = "For each eigenvalue {} of {}, the next matrix has the eigenvalue {}, which is {}. So"
    return Sentence(
        template, x, presented(setting, base), value, Sentence("positive" if strict else "not negative")
    )


def _whole(matrix: Form, why: Sentence) -> list[Piece]:
    return [Piece(S.One, identity(matrix.shape[ROWS]), matrix, why)]
