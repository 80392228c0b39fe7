"""What is known of each trace, chain, determinant and rank in a number, as conditions on unknowns."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from typing import TYPE_CHECKING

from sympy import Basic, Expr, Ne, S
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.forms import Held, constant, held, held_in, of_word
from derive.algebra.matrices.letters import ANY_INDEX, transposed, vertex
from derive.algebra.matrices.normal_form import reduced
from derive.algebra.matrices.numbers import as_number, is_whole
from derive.algebra.matrices.order import Order
from derive.algebra.matrices.terms import is_chain, is_weight, renamed, summed, variants, vertices
from derive.algebra.signs.rules import ANY, NONNEGATIVE, NONPOSITIVE, POSITIVE, Sign
from derive.core.arrays import Determinant, Rank

if TYPE_CHECKING:
    from derive.algebra.matrices.signs import Signs


def bounded(expr: Expr, possible: Sign) -> Iterator[Boolean]:
    if possible <= NONNEGATIVE:
        yield expr > 0 if possible == POSITIVE else expr >= 0
    elif possible <= NONPOSITIVE:
        yield expr <= 0 if 0 in possible else expr < 0
    elif 0 not in possible:
        yield Ne(expr, 0)


def bounds_on(number: Basic, signs: Signs) -> Iterator[Boolean]:
    atoms = sorted(held_in(number), key=str)
    for atom in atoms:
        if atom.operation is Rank:
            yield from (atom >= 0, *(atom <= size for size in atom.form.shape))
            yield from (atom <= other for other in atoms if _is_factor(other, atom))
        elif atom.operation is Determinant:
            order = Order(atom.form, signs)
            if order.proof(atom.form) is not None:
                yield atom >= 0
            if order.proof(atom.form, True) or order.evident.is_invertible(atom.form):
                yield Ne(atom, 0)
        else:
            yield from bounded(atom, signs.of(atom.form))
            if not is_whole(atom):
                yield from (*_upper_bounds(atom, signs), *_products(atom, number, signs))
    determinants = [atom for atom in atoms if atom.operation is Determinant]
    for larger, smaller in permutations(determinants, 2):
        if larger.form.shape == smaller.form.shape and signs.definiteness(smaller.form) != ANY:
            yield from bounded(larger - smaller, signs.definiteness(larger.form - smaller.form))


def _products(atom: Held, number: Basic, signs: Signs) -> Iterator[Boolean]:
    """The Cauchy-Schwarz inequality for traces, and tr(P·Q) <= tr(P)·tr(Q) for semidefinite P and Q."""
    (term,) = atom.form.terms
    if len(term) != 1 or is_chain(term[0]):
        return
    for word in variants(term[0]):
        for left, right in ((of_word(*word[:k]), of_word(*word[k:])) for k in range(1, len(word))):
            squares = held((left * left.T).trace()) * held((right.T * right).trace())
            if held_in(squares) <= held_in(number) - {atom}:
                yield atom**2 <= squares
            if left == left.T and right == right.T:
                traces = held(left.trace()) * held(right.trace())
                if held_in(traces) <= held_in(number) and ANY not in map(signs.definiteness, (left, right)):
                    yield atom <= traces


def _upper_bounds(atom: Held, signs: Signs) -> Iterator[Boolean]:
    """An entry such as a leverage may be at most 1, and then a sum is at most that without it."""
    (term,) = atom.form.terms
    indices = summed(term)
    if len(term) == 1 and len(vertices(term)) == 2 and signs.of(constant(S.One) - atom.form) <= NONNEGATIVE:
        yield atom <= 1
    if len(indices) != 1:
        return
    index = vertex(indices[0].rows, ANY_INDEX)
    loops = renamed(term, {indices[0]: index})
    if len(loops) == 2 and loops[0] == loops[1] and len(vertices(loops)) == 4 and not is_weight(loops[0]):
        matrix = of_word(*loops[0][1:-1])  # the squares on its diagonal are some of all its squares
        yield atom <= as_number(reduced((matrix.T * matrix).trace(), signs.facts))
    for loop in {x for x in loops if vertices([x]) == [index, index] and not is_weight(x)}:
        entry, summand = of_word(*loop), constant(S.One).holding([(S.One, loops)])
        rest = constant(S.One).holding([(S.One, loops[: (k := loops.index(loop))] + loops[k + 1 :])])
        square = (constant(S.One) - entry) ** 2
        for gap in (rest - summand, rest * square if len(loops) > 2 else square):
            yield from bounded(as_number(reduced(gap.total(index), signs.facts)), signs.of(gap))


def _is_factor(part: Held, whole: Held) -> bool:
    """Of two ranks: whether the one's matrix is a factor of the other's."""
    inner, outer = (list(x.form.words or ()) for x in (part, whole))
    if part == whole or part.operation is not Rank or len(inner) != 1 or len(outer) != 1:
        return False
    runs = (outer[0][k : k + len(inner[0])] for k in range(len(outer[0])))
    return any(run in (inner[0], transposed(inner[0])) for run in runs)
