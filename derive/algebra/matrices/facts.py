"""What a scope says of its matrices, sorted for use. To leave an assumption unused can only prove less."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sympy import Basic, Eq, Expr, Ge, Gt, Ne, S, Symbol, Tuple, factorial2
from sympy.core.relational import Relational

from derive.algebra.matrices.evident import Evident
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, Held, held_in, of_word
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import partition_of, schur_complements
from derive.algebra.matrices.letters import DEFINITE, SEMIDEFINITE, Letter, Named, ones
from derive.algebra.matrices.reading import form_of, is_plain_number
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.signs.rules import sign_of
from derive.core.arrays import Determinant, Rank, Scalar
from derive.core.errors import Unsupported
from derive.core.limits import MATRIX_ERROR_DEGREE
from derive.core.nodes import Law, Transposed
from derive.core.scope import Scope
from derive.core.setting import Role, central_moment

INTERCEPT = "With an intercept, the hat matrix leaves the column of ones unchanged."


class Fact(NamedTuple):
    """`form` stands in the relation to 0 that `kind` names: Eq, Ne, Ge or Gt."""

    form: Form
    kind: type[Relational]
    condition: Basic | str


class Facts:
    """`scope` keeps the conditions on plain numbers, and `symbols` the values that its equations give."""

    def __init__(self, scope: Scope) -> None:
        self.setting = scope.setting
        self.equations: list[Fact] = []
        self.orders: list[Fact] = []
        self.numbers: list[Fact] = []
        self.invertible: list[Form] = []
        self.ranks: dict[Form, Expr] = {}
        self.symbols: dict[Symbol, Expr] = dict(self._normal_moments())
        self.solved: list[Basic] = []
        plain = [c for c in scope.conditions if is_plain_number(c, self.setting)]
        self.scope = replace(scope, conditions=tuple(plain))
        self._tied = set(self.setting.counts)
        self._tied.update(*(size.free_symbols for name in self.setting.names for size in name.shape or ()))
        for condition in (*scope.conditions, *self._declared()):
            if isinstance(condition, Relational):
                with suppress(Unsupported):
                    self._learn(condition)
        if "intercept" in scope.words:
            self._learn_intercept()
        self.values: dict[Letter, Form] = {}
        self.equations = [fact for fact in self.equations if not self._solves_for_a_letter(fact)]

    @property
    def scope_has_equations(self) -> bool:
        return any(isinstance(condition, Eq) for condition in self.scope.conditions)

    def may_divide(self, number: Expr) -> bool:
        """Whether it is not 0, or is 0 only for some values of a parameter that no equation ties.

        An identity between rational functions of such a parameter that holds for most values holds for all.
        """
        return number != 0 and all(
            self._moves(factor) or 0 not in sign_of(factor, self.scope)
            for factor, power in factors(number)[1]
            if power > 0
        )

    def _moves(self, factor: Expr) -> bool:
        free = sorted(factor.free_symbols - self._tied - held_in(factor), key=str)
        return any(self.may_divide(c) for x in free for c in polynomial_in(factor, x) or ())

    def _normal_moments(self) -> Iterator[tuple[Symbol, Expr]]:
        for draw in self.setting.draws:
            if draw.name == self.setting.higher_moments and draw.law and draw.law.family == Law.NORMAL:
                for order in range(3, MATRIX_ERROR_DEGREE.most + 1):
                    moment = factorial2(order - 1) * draw.law.parameters[1] ** (order // 2)
                    yield central_moment(order), S.Zero if order % 2 else moment

    def _declared(self) -> Iterator[Relational]:
        """The properties of defined matrices, and that a covariance matrix is semidefinite."""
        for name in self.setting.names:
            if name.role is Role.DEFINED and name.properties:
                kind = Gt if DEFINITE in name.properties else Ge if SEMIDEFINITE in name.properties else Eq
                yield kind(
                    Scalar(name.symbol), Scalar(Transposed(name.symbol)) if kind is Eq else 0, evaluate=False
                )
        for draw in self.setting.draws:
            if draw.law and draw.law.family in (Law.NORMAL, Law.MOMENTS) and not draw.variable.is_commutative:
                yield Ge(Scalar(draw.law.parameters[1]), 0, evaluate=False)

    def _learn(self, condition: Relational) -> None:
        turned = condition.rel_op in ("<", "<=")
        kind = {"==": Eq, "!=": Ne, ">": Gt, "<": Gt}.get(condition.rel_op, Ge)
        form = form_of((condition.lhs - condition.rhs) * (-1 if turned else 1), self.setting)
        if kind is Ge and form.shape != SCALAR and Evident([], self.scope).is_semidefinite(form):
            return
        if kind is Eq:
            if any(isinstance(x, Named) and self.setting.draw(x.formula) for x in form.letters):
                return  # it would change every law
            self._tied |= self.setting.expand(condition).free_symbols
        fact = Fact(Form(form.shape, form.terms), kind, condition)
        if form.shape == SCALAR:
            self._learn_number(fact)
        elif kind is Eq:
            self._learn_equation(fact)
        elif kind is Ne and form.shape[COLUMNS] == 1:
            self.invertible.append(form.T * form)
            self.numbers.append(Fact(form.T * form, Gt, condition))
        elif kind is not Ne and form.shape[ROWS] == form.shape[COLUMNS]:
            self.orders.append(fact)
            if form != form.T:
                self._tied |= self.setting.expand(condition).free_symbols
                self.equations.append(Fact(form - form.T, Eq, condition))
            if kind is Gt:
                self._learn_definite(form)

    def _learn_intercept(self) -> None:
        """The design is the matrix of full column rank in the mean of the data."""
        laws = Tuple(*(self.setting.expand(draw.law) for draw in self.setting.draws if draw.law))
        designs = [x for x, rank in self.ranks.items() if rank == x.shape[COLUMNS]]
        designs = [x for x in designs if all(laws.has(a.formula) for a in x.letters if isinstance(a, Named))]
        if len(designs) == 1:
            design, column = designs[0], of_word(ones(designs[0].shape[ROWS]))
            hat = design * inverse(design.T * design) * design.T
            self.equations.append(Fact(hat * column - column, Eq, INTERCEPT))

    def _solves_for_a_letter(self, fact: Fact) -> bool:
        """X'·c = a gives a value to a, if nothing else is known of a. Rewriting would go the other way."""
        form = fact.form.substituted({(x,): value for x, value in self.values.items()})
        described = (*self.invertible, *self.ranks, *(order.form for order in self.orders))
        for word, number in sorted((form.words or {}).items(), reverse=True):
            if len(word) != 1 or type(word[0]) is not Named or not number.is_number:
                continue
            letter, value = (
                word[0].upright,
                (of_word(*word) - form.scaled(1 / number)).because(fact.condition),
            )
            value = value.T if word[0].is_flipped else value
            is_free = not letter.properties or (not letter.formula.is_Symbol and value == value.T)
            if is_free and not any(letter in other.letters for other in (value, *described)):
                self.values[letter] = value
                return True
        return False

    def _learn_definite(self, form: Form) -> None:
        """So are its diagonal blocks, and their Schur complements."""
        self.invertible += [form, *(x.T * form * x for x in partition_of(form) or ())]
        self.invertible += [complement for _, complement in schur_complements(form)]

    def _learn_equation(self, fact: Fact) -> None:
        """If one of two terms has an inverse, then so has the other."""
        self.equations.append(fact)
        terms = [Form(fact.form.shape, {term: c}) for term, c in fact.form.terms.items()]
        if len(terms) != 2 or fact.form.shape[ROWS] != fact.form.shape[COLUMNS]:
            return
        for one, other in (terms, terms[::-1]):
            for word, number in (one.words or {}).items():
                if all(DEFINITE in x.properties for x in word) and 0 not in sign_of(number, self.scope):
                    self.invertible.append(other)

    def _learn_number(self, fact: Fact) -> None:
        number = fact.form.number
        if number is not None and not held_in(number):
            if not is_plain_number(fact.condition, self.setting):
                self.scope = self.scope.assuming(fact.kind(number, 0))
            if fact.kind is Eq:
                self._solve(number.xreplace(self.symbols))
                self.solved.append(fact.condition)
            return
        if number is None and fact.kind in (Gt, Ne):
            self.invertible.append(fact.form)
        atoms = [] if number is None else list(held_in(number))
        line = polynomial_in(number, atoms[0]) if len(atoms) == 1 else None
        if not (
            line
            and len(line) == 2
            and line[1].is_number
            and self._learn_value(atoms[0], -line[0] / line[1], fact.kind)
        ):
            self.numbers.append(fact)

    def _learn_value(self, atom: Held, value: Expr, kind: type) -> bool:
        """Of a determinant or a rank. True if there is nothing more to learn from it."""
        if atom.operation is Determinant:
            excludes_zero = (
                0 not in sign_of(value, self.scope) if kind is Eq else value == 0 and kind is not Ge
            )
            if excludes_zero:
                self.invertible.append(atom.form)
            return excludes_zero and kind is Ne
        if atom.operation is not Rank or kind is not Eq:
            return False
        self.ranks[atom.form] = value
        for matrix in (atom.form, atom.form.T):
            if value == matrix.shape[COLUMNS]:
                self._learn_definite(matrix.T * matrix)
                if value == matrix.shape[ROWS]:
                    self.invertible.append(matrix)
        return atom.form.shape[ROWS] != atom.form.shape[COLUMNS]

    def _solve(self, vanishing: Expr) -> None:
        """For a higher moment if there is one, so that results stay in the variance, and for a size last."""
        moments = set(map(central_moment, range(3, MATRIX_ERROR_DEGREE.most + 1)))
        for symbol in sorted(
            vanishing.free_symbols, key=lambda x: (x not in moments, x in self.setting.counts, x.name)
        ):
            line = polynomial_in(vanishing, symbol) or []
            if len(line) == 2 and line[1].is_number:
                solved = {symbol: -line[0] / line[1]}
                self.symbols = {name: value.xreplace(solved) for name, value in self.symbols.items()} | solved
                return


@lru_cache(maxsize=256)
def facts_of(scope: Scope) -> Facts:
    return Facts(scope)
