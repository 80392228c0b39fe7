"""A number made of functions of one symmetric matrix, as sums over that matrix's eigenvalues."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from sympy import Add, Basic, Dummy, Expr, Mul, S

from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.facts import facts_of
from derive.algebra.matrices.forms import Form, Held, held_in, of_word
from derive.algebra.matrices.letters import ARGUMENT, Inverse, Named, Word, is_palindrome
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import algebra_for
from derive.algebra.matrices.reading import form_of
from derive.algebra.matrices.spectra import as_function
from derive.algebra.matrices.terms import is_chain, variants
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import Unsupported
from derive.core.printed import as_text
from derive.core.scope import Scope

EIGENVALUE, COORDINATE = ARGUMENT, Dummy("alpha")


class Spectral(NamedTuple):
    """`value` holds the symbols of `sums`. Each is the sum of its term over the eigenvalues of `matrix`.

    A term is in `EIGENVALUE`, and in the `COORDINATE` of `vector` along the eigenvector.
    """

    value: Expr
    sums: dict[Dummy, Expr]
    matrix: Expr
    size: Expr
    vector: Expr | None


def spectral(formula: Basic, scope: Scope) -> Spectral:
    form = form_of(formula, scope.setting)
    reading = _Reading(form, formula, scope)
    value = reading.number(form)
    matrix = presented(scope.setting, of_word(*reading.argument))
    return Spectral(
        value, reading.sums, matrix, reading.argument[0].rows, reading.vector and reading.vector.formula
    )


class _Reading:
    def __init__(self, form: Form, formula: Basic, scope: Scope) -> None:
        self.refusal = Unsupported(
            f"{as_text(formula)} is no sum over eigenvalues: "
            "that takes functions of one symmetric matrix, and one vector"
        )
        self.sums: dict[Dummy, Expr] = {}
        self.vector: Named | None = None
        inverted = {x.polynomial[0] for x in form.letters if isinstance(x, Inverse) and x.polynomial}
        arguments = inverted or {
            word for word in algebra_for(facts_of(scope), form).evident.words if len(word) > 1
        }
        if form.shape != SCALAR or len(arguments) != 1 or not is_palindrome(*arguments):
            raise self.refusal
        (self.argument,) = arguments

    def number(self, form: Form) -> Expr:
        """The terms with one loop make one sum."""
        linear: dict[Expr, Expr] = defaultdict(lambda: S.Zero)
        rest = S.Zero
        for coefficient, term in form.products():
            held = coefficient.xreplace({x: self._held(x) for x in held_in(coefficient)})
            if len(term) == 1 and not held_in(coefficient):
                weight, function = self._term(term[0])
                linear[weight] += coefficient * function
            else:
                rest += Mul(held, *(self._sum(Mul(*self._term(loop))) for loop in term))
        if not linear:
            return rest
        parts = Add(*(weight * tidy(function) for weight, function in linear.items()))
        return rest + self._sum(shortest([parts, tidy(parts)]))

    def _held(self, atom: Held) -> Expr:
        if atom.operation is not None:
            raise self.refusal
        return self.number(atom.form)

    def _sum(self, term: Expr) -> Expr:
        symbol = next((x for x, known in self.sums.items() if known == term), Dummy("sum"))
        self.sums[symbol] = term
        return symbol

    def _term(self, loop: Word) -> tuple[Expr, Expr]:
        if not is_chain(loop):
            for word in variants(loop):
                if (function := self._function(word)) is not None:
                    return S.One, function
            raise self.refusal
        vector, function = loop[-1], self._function(loop[1:-1])
        is_form = loop[0] == vector.T and vector.rows == self.argument[0].rows and function is not None
        if is_form and isinstance(vector, Named) and self.vector in (None, vector):
            self.vector = vector
            return COORDINATE**2, function
        raise self.refusal

    def _function(self, word: Word) -> Expr | None:
        found = as_function(of_word(*word)) if word else (self.argument, S.One)
        return found[1] if found and found[0] == self.argument else None
