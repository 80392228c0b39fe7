"""Derivatives of forms, and the parts of a quadratic."""

from __future__ import annotations

from collections.abc import Iterator

from sympy import Dummy, Expr, S, Symbol

from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, Held, constant, held_in, of_word, zero
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.letters import Inverse, Letter, Vertex, Weight, end, named
from derive.algebra.matrices.terms import is_chain
from derive.core.arrays import Determinant
from derive.core.errors import Unsupported

_STEP = Dummy("step")


def holds_inside(form: Form, letter: Letter) -> bool:
    """Whether the form is no polynomial in the letter: it stands in an inverse, a weight or a coefficient."""
    inner = [x.base for x in form.letters if isinstance(x, Inverse)]
    inner += [x.form for c in form.terms.values() for x in held_in(c)]
    weights = (x.argument for x in form.letters if isinstance(x, Weight))
    return any(letter in x.letters for x in inner) or any(letter in x or letter.T in x for x in weights)


def opened(form: Form, letter: Letter, side: int) -> Form:
    """The product rule, for a polynomial in a vector: each occurrence in turn becomes an open side."""
    opening = end(letter.rows, side)
    shape = (letter.rows, form.shape[COLUMNS]) if side == ROWS else (form.shape[ROWS], letter.rows)
    products = []
    for coefficient, term in form.products():
        for place, loop in enumerate(term):
            words = [(opening.T, *loop[1:])] if loop[0] == letter.T else []
            if loop[-1] == letter:
                words.append((*loop[:-1], opening))
            products += [(coefficient, (*term[:place], word, *term[place + 1 :])) for word in words]
    return Form(shape, {}, form.reasons).holding(products)


def quadratic_in(form: Form) -> Iterator[Letter]:
    """The vectors in which a number is quadratic."""
    outer = {x.upright for term in form.terms for loop in term if is_chain(loop) for x in (loop[0], loop[-1])}
    for letter in sorted(outer, reverse=True):
        is_vector = letter.rows != 1 == letter.columns and not (
            isinstance(letter, Vertex) and letter.is_summed
        )
        if is_vector and form.degree([letter]) == 2 and not holds_inside(form, letter):
            yield letter


def quadratic_parts(scalar: Form, letter: Letter) -> tuple[Form, Form, Form]:
    """The symmetric A, the column a and the number c of v'·A·v + 2·v'·a + c."""
    slope = opened(scalar, letter, ROWS).scaled(S.Half)
    return opened(slope, letter, COLUMNS), slope.of_degree(letter, 0), scalar.of_degree(letter, 0)


def derivative(form: Form, variable: Symbol | Letter) -> Form:
    """By a number. Of a column by a vector, one row for each entry. Of a number, in the variable's shape."""
    if not isinstance(variable, Letter):
        return _differential(form, variable, constant(S.One))
    left, right = (named(Dummy(), (size, S.One), 999) for size in (variable.rows, variable.columns))
    if variable.columns == 1:
        return opened(
            _differential(form, variable, of_word(left)), left, ROWS if form.shape == SCALAR else COLUMNS
        )
    return opened(opened(_differential(form, variable, of_word(left, right.T)), left, ROWS), right, COLUMNS)


def _differential(form: Form, variable: Symbol | Letter, change: Form) -> Form:
    """How fast the form moves, as the variable moves by `change`."""

    def of_held(atom: Held) -> Form:
        inner = _differential(atom.form, variable, change)
        if atom.operation is None or not inner:
            return inner if inner else zero(SCALAR)
        if atom.operation is not Determinant:
            raise Unsupported("a rank has no derivative")
        return (inverse(atom.form) * inner).trace().scaled(atom)

    moves = {}
    for letter in {x.upright for term in form.terms for loop in term for x in loop}:
        if isinstance(letter, Weight):
            raise Unsupported("a sum of a function of entries cannot be differentiated")
        if isinstance(letter, Inverse) and (inner := _differential(letter.base, variable, change)):
            moves[letter] = -(of_word(letter) * inner * of_word(letter))
        elif letter == variable:
            moves[letter] = change
    moved = form.substituted({(x,): of_word(x) + move.scaled(_STEP) for x, move in moves.items()})
    total = moved.with_coefficients(lambda c: c.diff(_STEP).xreplace({_STEP: S.Zero}))
    for atom in sorted(frozenset().union(*map(held_in, form.terms.values())), key=str):
        total += of_held(atom) * _by_symbol(form, atom)
    return total if isinstance(variable, Letter) else total + _by_symbol(form, variable)


def _by_symbol(form: Form, symbol: Expr) -> Form:
    return form.with_coefficients(lambda c: c.diff(symbol))
