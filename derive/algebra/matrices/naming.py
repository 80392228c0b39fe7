"""The shortest way to write a form, in the names that the setting defines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from sympy import Dummy, Expr, Mul, S, Symbol, sign

from derive.algebra.matrices.explicit import IDENTITY, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, cancelled, held_in, identity, of_word, open_word
from derive.algebra.matrices.letters import IDEMPOTENT, SYMMETRIC, Letter, Named, Word, named
from derive.algebra.matrices.reading import form_of
from derive.algebra.matrices.spectra import gathered
from derive.algebra.matrices.terms import Term, is_chain, is_open, summed, variants
from derive.algebra.matrices.writing import Writer
from derive.algebra.polynomials.tidy import shortest, size, tidy
from derive.core.errors import DeriveError
from derive.core.setting import Setting

_MOST_TO_BRACKET, _SHORT_WORD, _AFTER_THE_NAMES = 8, 2, 990


class Folding(NamedTuple):
    """A word of a definition, solved for in terms of the name. `trace` is that of an idempotent name."""

    word: Word
    value: Form
    letter: Letter
    trace: Expr | None = None

    def applied(self, form: Form) -> Form:
        form = form.substituted({self.word: self.value})
        if self.trace is None:
            return form
        return form.rewritten(lambda loop: [(self.trace, ())] if loop == (self.letter,) else None)


def presented(setting: Setting, *forms: Form, fixed_only: bool = False) -> Expr:
    """Of equal forms, the one that is shortest when written. With `fixed_only`, no statistic is named."""
    return _presented(setting, tuple(dict.fromkeys(forms)), fixed_only)


def literal(setting: Setting, form: Form) -> Expr:
    """Term by term, for a step that shows the terms. Only what stands inside them is shortened."""
    return Writer(setting, lambda inner: presented(setting, inner), is_literal=True).written(form)


@lru_cache(maxsize=2048)
def _presented(setting: Setting, forms: tuple[Form, ...], fixed_only: bool) -> Expr:
    writer = Writer(setting, lambda inner: _presented(setting, (inner,), fixed_only))
    candidates = [gathered(_folded(form.with_coefficients(cancelled), setting, fixed_only)) for form in forms]
    if not fixed_only:
        candidates = [_bracketed(candidate, writer) for candidate in candidates]
    fewest = min(len(candidate.terms) for candidate in candidates)
    written = shortest([writer.written(x) for x in dict.fromkeys(candidates) if len(x.terms) <= fewest + 1])
    if forms[0].shape == SCALAR and any(held_in(c) for form in forms for c in form.terms.values()):
        written = shortest([written, tidy(written)])
    return written if fixed_only else _with_roots_named(written, setting)


def projections(setting: Setting, inverses: frozenset[Letter]) -> Iterator[tuple[Symbol, Expr]]:
    """The defined names that are idempotent and hold one of these inverses, with their traces."""
    for name, _ in setting.definitions:
        if inverses and name.is_Symbol and not setting.is_random(name):
            for folding in _foldings_of(name, setting)[:1]:
                if folding.trace is not None and not inverses.isdisjoint(folding.word):
                    yield name, folding.trace


def _folded(form: Form, setting: Setting, fixed_only: bool) -> Form:
    """Greedily, by the name that shortens it most."""
    foldings = [
        x for name, x in _foldings(setting, form.letters) if not fixed_only or not setting.is_random(name)
    ]
    while foldings:
        options = [(x, x.applied(form)) for x in foldings]
        foldings = [x for x, folded in options if folded is not form]
        options = [(x, folded.with_coefficients(cancelled)) for x, folded in options if folded is not form]
        used, best = min(options, key=lambda option: _length(option[1]), default=(None, form))
        if _length(best) >= _length(form):
            break
        form, foldings = best, [x for x in foldings if x is not used]
    return form


def _bracketed(form: Form, writer: Writer) -> Form:
    """With R*beta - r as one factor, where terms differ only in which of two columns ends a long word."""
    if len(form.terms) > _MOST_TO_BRACKET:
        return form
    for first, second in combinations(sorted(form.terms), 2):
        for one, other in _differing_columns(first, second):
            ratio = cancelled(form.terms[second] / form.terms[first])
            if not ratio.is_Rational:
                continue
            ratio = sign(ratio)  # in a square, the mixed term is doubled
            column = of_word(*one) + of_word(*other).scaled(ratio)
            column = column if len(one) >= len(other) else column.scaled(1 / ratio)
            letter = named(writer.written(column), column.shape, _AFTER_THE_NAMES)
            folded = next(_solved(letter, column)).applied(form).with_coefficients(cancelled)
            if len(folded.terms) < len(form.terms):
                return folded
    return form


def _differing_columns(first: Term, second: Term) -> Iterator[tuple[Word, Word]]:
    mine, theirs = Counter(first) - Counter(second), Counter(second) - Counter(first)
    if mine.total() != 1 or theirs.total() != 1 or not all(map(is_chain, (*mine, *theirs))):
        return
    for one, other in product(variants(*mine), variants(*theirs)):
        shared = next((k for k, (x, y) in enumerate(zip(one, other, strict=False)) if x != y), 0)
        tails = one[shared:], other[shared:]
        if shared > _SHORT_WORD and all(isinstance(letter, Named) for tail in tails for letter in tail):
            yield tails


def _length(form: Form) -> int:
    letters = (letter for term in form.terms for loop in term for letter in loop)
    return sum(2 + letter.is_flipped for letter in letters) + sum(2 + size(c) for c in form.terms.values())


def _foldings(setting: Setting, letters: frozenset[Letter]) -> Iterator[tuple[Symbol, Folding]]:
    for definition in setting.definitions[::-1]:
        if definition.head.is_Symbol and _may_occur(definition.head, setting, letters):
            for folding in _foldings_of(definition.head, setting):
                if all(letter.upright in letters for letter in folding.word):
                    yield definition.head, folding


def _may_occur(name: Symbol, setting: Setting, letters: frozenset[Letter]) -> bool:
    """A statistic has no place in what is fixed, so its definition need not be read."""
    return not setting.is_random(name) or any(setting.draw(getattr(x, "formula", S.One)) for x in letters)


@lru_cache(maxsize=1024)
def _foldings_of(name: Symbol, setting: Setting) -> list[Folding]:
    """By its longest word and by its shortest. An idempotent name brings its complement, as I - H."""
    with suppress(DeriveError):
        body = form_of(name, setting)
        position = setting.names.index(setting.about(name))
        properties = {SYMMETRIC} if body.shape != SCALAR and body == body.T else set()
        if properties and len(body.terms) <= 2 and body * body == body:
            properties.add(IDEMPOTENT)
        names = [(name, body)]
        if IDEMPOTENT in properties and len(body.terms) == 1:
            names.append((IDENTITY - name, identity(body.shape[ROWS]) - body))
        letters = [(named(x, body.shape, position, frozenset(properties)), form) for x, form in names]
        return [folding for letter, form in letters for folding in _solved(letter, form)]
    return []


def _solved(letter: Letter, body: Form) -> Iterator[Folding]:
    words = {}
    for coefficient, term in body.products():
        if len(term) == 1 and not summed(term) and not held_in(coefficient) and is_chain(term[0]):
            words[open_word(term) if is_open(term[0]) else term[0]] = coefficient
    ordered = sorted(filter(None, words), key=lambda word: (len(word), word))
    trace = body.trace().number if IDEMPOTENT in letter.properties else None
    for word in dict.fromkeys(ordered[-1:] + ordered[:1]):
        if words[word].is_number:
            yield Folding(
                word, (of_word(letter) - body).scaled(1 / words[word]) + of_word(*word), letter, trace
            )


def _with_roots_named(written: Expr, setting: Setting) -> Expr:
    """In s rather than in RSS, where s is the root of a multiple of RSS and that is shorter."""
    if not (written.is_commutative or written.is_Mul):
        return written
    for head, body in setting.definitions:
        squares = [x for x in body.free_symbols if setting.meaning(x) is not None and written.has(x)]
        if body.is_Pow and body.exp == S.Half and len(squares) == 1 and head.is_Symbol:
            ratio, root = cancelled(body.base / squares[0]), Dummy(nonnegative=True)
            if not ratio.has(squares[0]):
                numbers, arrays = written.args_cnc()
                renamed = Mul(*numbers).xreplace({squares[0]: root**2 / ratio})
                written = shortest([written, tidy(renamed).xreplace({root: head}) * Mul(*arrays)])
    return written
