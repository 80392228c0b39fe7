"""The one number that decides whether a semidefinite matrix less a term of rank one is still semidefinite."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from derive.algebra.matrices.derivatives import opened, quadratic_in, quadratic_parts
from derive.algebra.matrices.evident import multiple_of
from derive.algebra.matrices.explicit import COLUMNS
from derive.algebra.matrices.forms import Form, constant, of_word
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import split_outer
from derive.algebra.matrices.letters import Inverse, Letter
from derive.algebra.matrices.normal_form import algebra_for
from derive.algebra.matrices.numbers import released

if TYPE_CHECKING:
    from derive.algebra.matrices.order import Order


class Margin(NamedTuple):
    """The matrix is semidefinite if this number is not negative.

    If `is_exact`, then only so. If `is_regular`, then it is definite just where the number is positive.
    """

    number: Form
    is_exact: bool
    is_regular: bool


def margin(matrix: Form, order: Order, hints: Iterable[Form] = ()) -> Margin | None:
    """For A + c·d·d', where d lies in the range of A: 1 + c·d'·inv(A)·d. It may be one of `hints`."""
    matrix = order.reduced(matrix)
    rest, rows = split_outer(matrix)
    if not rest or not rows:
        return None
    outer = matrix - rest
    hints = [released(hint) for hint in (*hints, *(fact.form for fact in order.facts.numbers))]
    if not _is_rank_one(outer):
        return next(filter(None, (_as_hinted(matrix, hint, order) for hint in hints)), None)
    if order.proof(rest) is not None and (divided := order.divided(rest, outer)):
        metric, ratio = divided
        is_exact = order.has_sign(ratio, True)
        number = (metric * outer).trace() + constant(ratio)
        return Margin(number, is_exact, is_exact and bool(order.proof(rest, True)))
    for hint in hints:
        for letter in quadratic_in(hint):
            if found := _by_congruence(rest, outer, hint, letter, order):
                return found
    return None


def _by_congruence(rest: Form, outer: Form, hint: Form, letter: Letter, order: Order) -> Margin | None:
    """If the hint falls as w'·Q·w, the matrix may be T·(a·inv(Q) + c·w·w')·T'. Then a + c·w'·Q·w decides."""
    row = next(iter(split_outer(outer)[1].values()))
    weight, slope, _ = quadratic_parts(-hint, letter)
    if row.degree([letter]) != 1 or not order.beside(weight).proof(weight, True):
        return None
    spread, side = inverse(weight), opened(row.T, letter, COLUMNS)
    shift = of_word(letter) + spread * slope
    reduced = algebra_for(order.facts, rest, outer, spread).reduced
    scale = multiple_of(reduced(rest), reduced(side * spread * side.T))
    share = multiple_of(reduced(outer), reduced(side * shift * (side * shift).T))
    if scale is None or share is None or not order.has_sign(scale, True):
        return None
    words = side.words or {}
    is_exact = (
        len(words) == 1
        and order.evident.is_injective(*words)
        and order.has_sign(sum(words.values()) ** 2, True)
    )
    return Margin(constant(scale) + (shift.T * weight * shift).scaled(share), is_exact, False)


def _as_hinted(matrix: Form, hint: Form, order: Order) -> Margin | None:
    """If the hint is c - d'·inv(M)·d, the matrix may be a multiple of c·M - d·d', whatever M holds."""
    for letter in sorted({x for term in hint.terms for loop in term for x in loop if isinstance(x, Inverse)}):
        if letter.base.shape != matrix.shape:
            continue
        base = order.reduced(letter.base)
        scale = multiple_of(split_outer(matrix)[0], split_outer(base)[0])
        if scale is None or not order.has_sign(scale, True):
            continue
        outer = order.reduced(matrix - base.scaled(scale))
        ratio = multiple_of(constant(scale) + (of_word(letter) * outer).trace(), hint)
        if (
            ratio is not None
            and _is_rank_one(outer)
            and order.has_sign(ratio, True)
            and order.proof(base, True)
        ):
            return Margin(hint, True, True)
    return None


def _is_rank_one(outer: Form) -> bool:
    rows = list(split_outer(outer)[1].values())
    return all(multiple_of(row, rows[0]) is not None for row in rows)
