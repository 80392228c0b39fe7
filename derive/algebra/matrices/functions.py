"""The functions inside terms: inverses, partial fractions to decide equality, common factors to show it."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from sympy import Add, Dummy, Expr, Mul, S, apart, factor

from derive.algebra.matrices.forms import COLUMNS, ROWS, Form, Products, identity, side
from derive.algebra.matrices.terms import (
    DELTA,
    GRAM,
    LEVERAGE,
    LINK,
    TRACE,
    WEIGHT,
    End,
    Factor,
    Term,
    canonical,
    summed,
)
from derive.algebra.polynomials.tidy import tidy
from derive.core.vocabulary import p

_BLANK = Dummy("blank")


def spectrum(form: Form) -> list[Expr] | None:
    """The eigenvalues of f(X'X) or of cI + X f(X'X) X', as functions of one of X'X. None for other matrices.

    An n×n matrix has two: one on the columns of X, and one on their orthogonal complement.
    """
    size = form.shape[ROWS]
    sides = side(size, ROWS), side(size, COLUMNS)
    parts = {LINK: S.Zero, DELTA: S.Zero}
    for coefficient, term in form.with_coefficients(tidy).products():
        if len(term) != 1 or term[0].kind not in parts or term[0].ends != sides:
            return None
        parts[term[0].kind] += coefficient * term[0].function
    return [factor(parts[LINK])] if size == p else [factor(parts[DELTA] + GRAM * parts[LINK]), parts[DELTA]]


def with_spectrum(size: Expr, eigenvalues: list[Expr]) -> Form:
    """The matrix whose `spectrum` is given."""
    outside = S.Zero if size == p else eigenvalues[1]
    scale, function = split_constant(eigenvalues[0] if size == p else (eigenvalues[0] - outside) / GRAM, GRAM)
    link = Factor(LINK, (side(size, ROWS), side(size, COLUMNS)), function)
    return Form.of((size, size), link, times=scale) + identity(size).scaled(outside)


def split_constant(function: Expr, variable: Expr) -> tuple[Expr, Expr]:
    """A constant, and the product of the factors that vary."""
    factored = factor(function)
    return factored.as_independent(variable, as_Add=False) if factored != 0 else (S.Zero, S.One)


def variable_of(part: Factor) -> Expr:
    return LEVERAGE if part.kind == WEIGHT else GRAM


def in_partial_fractions(form: Form, intercept: bool) -> Form:
    """Every function over a basis, so that terms which differ are linearly independent."""

    def options(part: Factor, _: End | None = None) -> Products | None:
        fractions = _fractions(part.function, variable_of(part))
        return None if fractions is None else [(c, (part._replace(function=f),)) for c, f in fractions]

    while any(options(part) for term in form.terms for part in term):
        form = form.rewritten(options, intercept=intercept)
    return form


@lru_cache(maxsize=10_000)
def _fractions(function: Expr, variable: Expr) -> list[tuple[Expr, Expr]] | None:
    """None if the function is of the basis already."""
    if function == 1 or function.as_base_exp()[0] == variable:
        return None
    rational = Mul(*(f for f in Mul.make_args(function) if f.is_rational_function(variable)))
    rest = function / rational
    fractions = []
    for fraction in Add.make_args(apart(rational, variable) if rational != 1 else rational):
        numerator, denominator = fraction.as_numer_denom()
        for monomial in Add.make_args(numerator.expand()):
            scale, basic = split_constant(monomial / denominator, variable)
            fractions.append((scale, basic * rest))
    return None if [f for _, f in fractions] == [function] else fractions


def gathered(form: Form) -> Form:
    """Terms that differ in one function only are made one, with that function factored."""
    form = form.with_coefficients(tidy)
    while alike := _most_alike(form):
        blanked, members = alike
        slot = next(part for part in blanked if part.function == _BLANK)
        scale, function = split_constant(
            Add(*(form.terms[term] * f for term, f in members.items())), variable_of(slot)
        )
        merged = tuple(part._replace(function=function) if part == slot else part for part in blanked)
        others = ((c, term) for c, term in form.products() if term not in members)
        form = form.holding([*others, (scale, merged)]).with_coefficients(tidy)
    return form


def _most_alike(form: Form) -> tuple[Term, dict[Term, Expr]] | None:
    families: dict[tuple[Term, Expr], dict[Term, Expr]] = defaultdict(dict)
    for coefficient, term in form.products():
        for blanked, function, kind in _blankings(term):
            # A weight stays a function of H_ii alone, or every moment would move inside the sum.
            families[blanked, coefficient.as_coeff_Mul()[1] if kind == WEIGHT else S.One][term] = function
    largest = max(families.items(), key=lambda family: len(family[1]), default=None)
    return (largest[0][0], largest[1]) if largest and len(largest[1]) > 1 else None


@lru_cache(maxsize=10_000)
def _blankings(term: Term) -> list[tuple[Term, Expr, str]]:
    weighted = {part.ends[0] for part in term if part.kind == WEIGHT}
    parts = (*term, *(Factor(WEIGHT, (index,)) for index in summed(term) if index not in weighted))
    return [
        (canonical((*term[:k], *term[k + 1 :], part._replace(function=_BLANK))), part.function, part.kind)
        for k, part in enumerate(parts)
        if part.kind in (LINK, TRACE, WEIGHT)
    ]
