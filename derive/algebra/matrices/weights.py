"""Sums over an index of a function of one entry, such as 1/(1 - H_ii), times a polynomial in entries."""

from __future__ import annotations

from functools import lru_cache

from sympy import Add, Expr, Mul, S, apart

from derive.algebra.matrices.forms import Form, Held, held_in, of_words
from derive.algebra.matrices.letters import (
    ANY_INDEX,
    ARGUMENT,
    DEFINITE,
    DIAGONAL,
    Inverse,
    Vertex,
    Weight,
    Word,
    vertex,
    weight,
)
from derive.algebra.matrices.numbers import opened
from derive.algebra.matrices.spectra import split_constant
from derive.algebra.matrices.terms import (
    Products,
    Term,
    canonical_loop,
    is_weight,
    renamed,
    summed,
    vertices,
    weight_in,
)
from derive.algebra.polynomials.expansion import collect_terms


def at_any_index(loop: Word) -> Word | None:
    """A chain that has just one index, with `ANY_INDEX` for it."""
    indices = set(vertices([loop]))
    if len(indices) != 1:
        return None
    (index,) = indices
    return canonical_loop(*renamed([loop], {index: vertex(index.rows, ANY_INDEX)}))


def at_index(argument: Word, index: Vertex) -> Word:
    return renamed([argument], {vertex(index.rows, ANY_INDEX): index})[0]


def as_diagonal(entry: Form) -> tuple[Form, Vertex] | None:
    """The diagonal matrix of which this is an entry, if it is a polynomial in entries of definite ones."""
    indices = {x for term in entry.terms for x in vertices(term)}
    words: dict[Word, Expr] = {}
    for coefficient, term in entry.products():
        word = tuple(x for loop in term for x in loop[1:-1])
        is_diagonal = all({DIAGONAL, DEFINITE} <= x.properties for x in word) and len(
            vertices(term)
        ) == 2 * len(term)
        if len(indices) != 1 or summed(term) or not is_diagonal or held_in(coefficient):
            return None
        words[word] = coefficient
    index = indices.pop() if any(words) else None
    if index is None or any(index.label in c.free_symbols for c in words.values()):
        return None
    return of_words((index.rows, index.rows), words), index


def with_weights(form: Form, index: Vertex) -> Form | None:
    """With the index in no coefficient. None if that cannot be."""

    def varies(part: Expr) -> bool:
        return index.label in part.free_symbols or any(index in x.form.letters for x in held_in(part))

    inverses = (x.base for x in form.letters if isinstance(x, Inverse))
    if any(index in base.letters or any(map(varies, base.terms.values())) for base in inverses):
        return None
    products = []
    for coefficient, term in form.products():
        parts = collect_terms(opened(coefficient), varies) if varies(coefficient) else {S.One: coefficient}
        for function, number in parts.items():
            atoms = [x for x in held_in(function) if varies(x)]
            argument = _argument(atoms[0]) if len(atoms) == 1 else None
            if function != 1 and (argument is None or index.label in function.free_symbols):
                return None
            loops = (
                [(index.T, weight(index.rows, argument, function.xreplace({atoms[0]: ARGUMENT})), index)]
                if argument
                else []
            )
            products.append((number, (*term, *loops)))
    return form.holding(products)


def _argument(atom: Held) -> Word | None:
    loops = [loop for term in atom.form.terms for loop in term]
    return at_any_index(loops[0]) if atom.operation is None and len(loops) == 1 else None


def in_partial_fractions(form: Form) -> Form:
    """Each weight takes in the entries that it is a function of, and is then written over a basis."""
    if not any(isinstance(letter, Weight) for letter in form.letters):
        return form
    return form.holding((c * d, loops) for c, term in form.products() for d, loops in _spread(term))


def _spread(term: Term) -> Products:
    products: list[tuple[Expr, Term]] = [(S.One, ())]
    rest = list(term)
    while (first := next(filter(is_weight, rest), None)) is not None:
        letter, index = weight_in(first)
        argument = letter.argument
        entry, function = canonical_loop(at_index(argument, index)), S.One
        for loop in list(rest):
            if loop == entry or (
                is_weight(loop) and loop[2] == index and weight_in(loop)[0].argument == argument
            ):
                function *= ARGUMENT if loop == entry else weight_in(loop)[0].function
                rest.remove(loop)
        choices = []
        for number, basic in _fractions(function):
            power = basic.as_coeff_exponent(ARGUMENT)[1]
            if basic == ARGUMENT**power and power.is_Integer and power >= 0:
                choices.append((number, ((index.T, index), *[entry] * power)))
            else:
                choices.append((number, ((index.T, weight(index.rows, argument, basic), index),)))
        products = [(c * d, done + new) for c, done in products for d, new in choices]
    return [(c, (*rest, *loops)) for c, loops in products]


@lru_cache(maxsize=4096)
def _fractions(function: Expr) -> list[tuple[Expr, Expr]]:
    rational = Mul(*(f for f in Mul.make_args(function) if f.is_rational_function(ARGUMENT)))
    fractions = []
    for fraction in Add.make_args(apart(rational, ARGUMENT) if rational.has(ARGUMENT) else rational):
        numerator, denominator = fraction.as_numer_denom()
        for monomial in Add.make_args(numerator.expand()):
            scale, basic = split_constant(monomial / denominator)
            fractions.append((scale, basic * (function / rational)))
    return fractions
