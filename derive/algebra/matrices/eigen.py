"""A number made of functions of symmetric matrices that commute, as sums over their eigenvalues."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from sympy import Add, Basic, Dummy, Expr, Mul, S, Symbol, Tuple

from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.facts import facts_of
from derive.algebra.matrices.forms import Form, Held, held_in, of_word
from derive.algebra.matrices.letters import ARGUMENT, Inverse, Named, Word, is_palindrome
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import algebra_for, reduced
from derive.algebra.matrices.reading import form_of
from derive.algebra.matrices.spectra import root_of
from derive.algebra.matrices.terms import is_chain, variants
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Name, Role
from derive.core.steps import Sentence, Step

EIGENVALUE, COORDINATE = ARGUMENT, Dummy("alpha")


class Spectral(NamedTuple):
    """`value` holds the symbols of `sums`. Each is the sum of its term over the eigenvalues of `matrix`.

    A term is in `EIGENVALUE`, and in the `COORDINATE` of `vector` along the eigenvector. Each symbol of
    `others` is the eigenvalue there of another matrix, which commutes with the first.
    """

    value: Expr
    sums: dict[Dummy, Expr]
    matrix: Expr
    size: Expr
    vector: Expr | None
    others: dict[Dummy, Expr]


class Eigenform(NamedTuple):
    """`eigenvalue`, `coordinate` and `others` are the names that the terms of the sums go by."""

    parts: Spectral
    eigenvalue: Symbol
    coordinate: Symbol
    index: Symbol
    others: tuple[Symbol, ...]

    @property
    def terms(self) -> dict[Symbol, Expr]:
        """Each in these names, as plain numbers."""
        names = dict(zip((EIGENVALUE, COORDINATE, *self.parts.others), self.members, strict=True))
        return {symbol: term.xreplace(names) for symbol, term in self.parts.sums.items()}

    @property
    def members(self) -> dict[Symbol, Element]:
        return {x: Element(x.name, self.index) for x in (self.eigenvalue, self.coordinate, *self.others)}

    @property
    def formula(self) -> Expr:
        sums = {
            x: Total(term.xreplace(self.members), self.index, self.parts.size)
            for x, term in self.terms.items()
        }
        return self.parts.value.xreplace(sums)

    def step(self, left: Basic) -> Step:
        eigenvalue, coordinate, *others = self.members.values()
        reason = Sentence("Let {} be the eigenvalues of {}.", eigenvalue, self.parts.matrix)
        for other, matrix in zip(others, self.parts.others.values(), strict=True):
            reason = Sentence("{} Let {} be those of {}, for the same eigenvectors.", reason, other, matrix)
        if self.parts.vector is not None:
            along = "{} Let {} be the coordinates of {} in an orthonormal basis of its eigenvectors."
            reason = Sentence(along, reason, coordinate, self.parts.vector)
        why = Sentence(
            "A function of a symmetric matrix keeps its eigenvectors, and acts on each eigenvalue. So"
        )
        return Step(why, left, self.formula, substeps=(Step(reason),), is_open=True)

    def numbers(self, scope: Scope) -> tuple[Symbol, ...]:
        """The other names: the setting's own first."""
        symbols = Tuple(self.parts.value, *self.terms.values()).free_symbols - {*self.terms, *self.members}
        return tuple(sorted(symbols, key=lambda x: (x not in scope.setting.law_parameters, x.name)))

    def of_one_term(self, scope: Scope) -> Scope:
        return scope.assuming(self.eigenvalue > 0)

    def declaring(self, scope: Scope) -> Scope:
        """With the sequences as names that can be given values."""
        names = (Name(x.name, Role.FIXED, (self.index,)) for x in self.members)
        setting = scope.setting
        setting = replace(
            setting, names=(*setting.names, *names), ranges=(*setting.ranges, (self.index, self.parts.size))
        )
        return replace(scope, setting=setting).assuming(self.members[self.eigenvalue] > 0)


def holds_arrays(formula: Basic) -> bool:
    return any(not symbol.is_commutative for symbol in formula.free_symbols)


def eigenform(formula: Basic, scope: Scope) -> Eigenform:
    taken = {x.name for x in (*formula.atoms(Symbol), *scope.setting.names, *dict(scope.setting.ranges))}

    def first(*names: str) -> Symbol:
        chosen = next(name for name in (*names, f"{names[0]}_{names[0]}") if name not in taken)
        taken.add(chosen)
        return Symbol(chosen)

    parts = spectral(formula, scope)
    return Eigenform(
        parts,
        first("lam", "ell", "kappa"),
        first("alpha", "gamma", "zeta"),
        first(*"jlm"),
        tuple(first(as_text(x).lower(), "kappa", "omega", "rho") for x in parts.others.values()),
    )


def spectral(formula: Basic, scope: Scope) -> Spectral:
    form = form_of(formula, scope.setting)
    reading = _Reading(form, formula, scope)
    value = reading.number(form)
    matrix = presented(scope.setting, of_word(*reading.argument))
    vector, others = reading.vector and reading.vector.formula, reading.others
    return Spectral(
        value,
        reading.sums,
        matrix,
        reading.argument[0].rows,
        vector,
        {x: y.formula for y, x in others.items()},
    )


class _Reading:
    def __init__(self, form: Form, formula: Basic, scope: Scope) -> None:
        why = "that takes functions of symmetric matrices that commute, and one vector"
        self.refusal = Unsupported(f"{as_text(formula)} is no sum over eigenvalues: {why}")
        self.sums: dict[Dummy, Expr] = {}
        self.vector: Named | None = None
        facts = facts_of(scope)
        inverses = [x for x in form.letters if isinstance(x, Inverse)]
        inverted = {root_of(word) for x in inverses for word in x.base.words or {} if word}
        arguments = inverted or {word for word in algebra_for(facts, form).evident.words if len(word) > 1}
        if form.shape != SCALAR or not arguments or not all(map(is_palindrome, arguments)):
            raise self.refusal
        self.argument, *others = sorted(arguments, key=lambda word: (-len(word), word))
        if any(len(word) > 1 or not isinstance(word[0], Named) for word in others):
            raise self.refusal
        self.others: dict[Any, Dummy] = {word[0]: Dummy() for word in others}
        for one, other in combinations([of_word(*word) for word in (self.argument, *others)], 2):
            if one.shape != other.shape:
                raise self.refusal
            if reduced(one * other - other * one, facts):
                needed = " = ".join(as_text(presented(scope.setting, x)) for x in (one * other, other * one))
                raise Unsupported(
                    f'{as_text(formula)} is no sum over eigenvalues, unless you assume "{needed}"'
                )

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
        number, term = shortest([parts, tidy(parts)]).as_coeff_Mul()
        return rest + number * self._sum(term)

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
        if not word:
            return S.One
        letter, length = word[0], 1
        if word[: len(self.argument)] == self.argument:
            first, length = EIGENVALUE, len(self.argument)
        elif isinstance(letter, Inverse) and letter.base.words:
            terms = [(c, self._function(x)) for x, c in letter.base.words.items()]
            first = None if any(x is None for _, x in terms) else 1 / Add(*(c * x for c, x in terms))
        else:
            first = self.others.get(letter)
        rest = None if first is None else self._function(word[length:])
        return None if rest is None else first * rest
