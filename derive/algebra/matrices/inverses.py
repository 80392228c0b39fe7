"""The inverse of a form that has one, made of the inverses of its simplest factors."""

from __future__ import annotations

from functools import lru_cache, reduce
from operator import add, mul

from sympy import Expr, S

from derive.algebra.matrices.explicit import ROWS, SCALAR
from derive.algebra.matrices.forms import Form, cancelled, constant, held, identity, of_word, of_words
from derive.algebra.matrices.letters import (
    ARGUMENT,
    DIAGONAL,
    SYMMETRIC,
    Inverse,
    Word,
    square_factors,
)
from derive.algebra.matrices.spectra import as_function, root_of
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in
from derive.core.errors import Unsupported


class Singular(Unsupported):
    """A matrix that is inverted has no inverse."""


def inverse(form: Form) -> Form:
    return _inverse(Form(form.shape, form.terms).with_coefficients(cancelled)).because(*form.reasons)


@lru_cache(maxsize=2048)
def _inverse(form: Form) -> Form:
    if not form:
        raise Singular("a matrix that is 0 has no inverse")
    if form.shape == SCALAR:
        return constant(1 / held(form))
    if form.words is None:
        raise Unsupported("a sum over an index cannot be inverted, unless it is a product of matrices")
    if len(form.words) == 1:
        ((word, coefficient),) = form.words.items()
        parts = [_of_factor(part) for part in square_factors(word)[::-1]]
        return reduce(mul, parts, identity(form.shape[ROWS])).scaled(1 / coefficient)
    if (function := as_function(form)) is not None:
        if cancelled(function[1]) == 0:
            raise Singular("a matrix that is 0 has no inverse")
        return of_function(function[0], 1 / function[1])
    return of_word(_letter(of_words(form.shape, form.words)))


def of_function(argument: Word, function: Expr) -> Form:
    """A rational function of a word, whose denominator is taken to have an inverse."""
    number, powers = factors(function)
    parts = [identity(argument[0].rows).scaled(number)]
    for base, power in sorted(powers, key=lambda pair: pair[1]):
        if not base.has(ARGUMENT):
            parts.append(constant(base**power))
        elif power > 0:
            parts.append(_polynomial(argument, base) ** power)
        elif base == ARGUMENT:
            parts.append(inverse(of_word(*argument)) ** -power)
        else:
            parts.append(of_word(_letter(_polynomial(argument, base))) ** -power)
    return reduce(mul, parts)


def _polynomial(argument: Word, polynomial: Expr) -> Form:
    matrix = of_word(*argument)
    return reduce(
        add, ((matrix**k).scaled(c) for k, c in enumerate(polynomial_in(polynomial, ARGUMENT) or ()))
    )


def _of_factor(word: Word) -> Form:
    if len(word) == 1 and isinstance(word[0], Inverse):
        return word[0].base
    return of_word(_letter(of_word(*word)))


@lru_cache(maxsize=2048)
def _letter(base: Form) -> Inverse:
    """The inverse of a transpose is the transpose of the inverse."""
    base = Form(base.shape, base.terms)
    if base.T.spelling < base.spelling:
        return _letter(base.T).T
    words = base.words or {}
    properties = {SYMMETRIC} if base == base.T else set()
    if all(DIAGONAL in letter.properties for word in words for letter in word):
        properties = {SYMMETRIC, DIAGONAL}
    letter = Inverse.made(f"2{len(base.spelling):06}({base.spelling})", base.shape, frozenset(properties))
    for each, form in ((letter.T, base.T), (letter, base)):
        each.base, each.undoes, each.polynomial = form, (), _as_polynomial(form)
        if len(form.terms) == 1:
            (each.undoes,) = form.words or {}
    return letter


def _as_polynomial(base: Form) -> tuple[Word, Expr] | None:
    words = base.words or {}
    root = root_of(max(words, key=len))
    if any(word != root * (len(word) // len(root)) for word in words):
        return None
    return root, sum((c * ARGUMENT ** (len(word) // len(root)) for word, c in words.items()), S.Zero)
