"""Scalars, vectors and matrices as sums of canonical terms, and their arithmetic."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from sympy import Add, Expr, S

from derive.algebra.matrices.terms import (
    DELTA,
    LINK,
    WEIGHT,
    End,
    Factor,
    Role,
    Rule,
    Term,
    apart_from,
    canonical_component,
    components,
    new_index,
    renamed,
    settle,
    summed,
)
from derive.core.limits import MATRIX_TERMS, TERMS
from derive.core.vocabulary import n, p

Shape = tuple[Expr, Expr]  # each of 1, n and p
Products = Iterable[tuple[Expr, Term]]
Options = Callable[[Factor, End], Products | None]

SCALAR: Shape = (S.One, S.One)
ROWS, COLUMNS = 0, 1


def side(size: Expr, which: int) -> End:
    """The open end that stands for the rows or for the columns."""
    return End(Role.OPEN_N if size == n else Role.OPEN_P, which)


@dataclass(frozen=True, eq=False)
class Form:
    """A sum of terms, each with a SymPy coefficient. The caller sees to it that shapes conform."""

    shape: Shape
    terms: Mapping[Term, Expr]
    rules: frozenset[Rule] = frozenset()

    @staticmethod
    def of(shape: Shape, *factors: Factor, times: Expr = S.One) -> Form:
        return Form(shape, {}).holding([(times, factors)])

    def products(self) -> Products:
        return ((coefficient, term) for term, coefficient in self.terms.items())

    def holding(self, products: Products, contract: bool = True, intercept: bool = False) -> Form:
        """A form with this one's shape and history, and the sum of the products as its value."""
        parts, rules = defaultdict(list), self.rules
        for count, (coefficient, factors) in enumerate(products):
            TERMS.check(count)
            scale, term, used = settle(factors, contract, intercept)
            parts[term].append(scale * coefficient)
            rules |= used
        terms = {term: total for term, addends in parts.items() if (total := Add(*addends)) != 0}
        MATRIX_TERMS.check(len(terms))
        return Form(self.shape, terms, rules)

    def with_coefficients(self, change: Callable[[Expr], Expr]) -> Form:
        changed = ((term, change(coefficient)) for term, coefficient in self.terms.items())
        return replace(self, terms={term: coefficient for term, coefficient in changed if coefficient != 0})

    def scaled(self, number: Expr) -> Form:
        return self.with_coefficients(lambda coefficient: number * coefficient)

    def __add__(self, other: Form) -> Form:
        terms = dict(self.terms)
        for term, coefficient in other.terms.items():
            terms[term] = terms.get(term, S.Zero) + coefficient
        shape = self.shape if other.shape == SCALAR else other.shape  # a plain 0 takes any shape
        return Form(shape, {term: c for term, c in terms.items() if c != 0}, self.rules | other.rules)

    def __sub__(self, other: Form) -> Form:
        return self + other.scaled(S.NegativeOne)

    def __mul__(self, other: Form) -> Form:
        """The matrix product, or the product with a scalar."""
        TERMS.check(len(self.terms) * len(other.terms))
        if SCALAR in (self.shape, other.shape):
            shape, inner = self.shape if other.shape == SCALAR else other.shape, S.One
        else:
            shape, inner = (self.shape[ROWS], other.shape[COLUMNS]), self.shape[COLUMNS]
        return Form(shape, {}, self.rules | other.rules).holding(
            (a * b, _multiplied(left, right, inner))
            for a, left in self.products()
            for b, right in other.products()
        )

    def _moved(self, shape: Shape, names: Mapping[End, End]) -> Form:
        return replace(self, shape=shape).holding((c, renamed(term, names)) for c, term in self.products())

    def transposed(self) -> Form:
        swap = {
            side(size, which): side(size, 1 - which) for which, size in enumerate(self.shape) if size != 1
        }
        return self._moved((self.shape[COLUMNS], self.shape[ROWS]), swap)

    def entry(self, *indices: End) -> Form:
        sides = [side(n, which) for which in (ROWS, COLUMNS) if self.shape[which] == n]
        return self._moved(SCALAR, dict(zip(sides, indices, strict=True)))

    def trace(self) -> Form:
        size = self.shape[ROWS]
        if size == 1:
            return self
        ends = side(size, ROWS), side(size, COLUMNS)
        return replace(self, shape=SCALAR).holding((c, _tied(t, ends, size)) for c, t in self.products())

    def total(self, index: End) -> Form:
        return self.holding((c, _tied(term, (index,), n)) for c, term in self.products())

    def gradient(self, name: str, size: Expr) -> Form:
        """By the named vector: of a scalar a column, and of a column the matrix of second derivatives."""
        which = ROWS if self.shape == SCALAR else COLUMNS
        shape = (size, S.One) if which == ROWS else (self.shape[ROWS], size)
        return replace(self, shape=shape).holding(
            (c, opened) for c, term in self.products() for opened in _opened(term, name, side(size, which))
        )

    def of_degree(self, name: str, degree: int) -> Form:
        """The terms that hold the named vector just so many times."""
        return replace(self, terms={t: c for t, c in self.terms.items() if degree_in(t, name) == degree})

    def degree(self, name: str) -> int:
        return max((degree_in(term, name) for term in self.terms), default=0)

    def rewritten(self, options: Options, intercept: bool = False) -> Form:
        """Each factor replaced by the sum that `options(factor, unused index)` gives, or kept for None."""

        @cache
        def changed(component: Term) -> Form:
            return self.holding(_expanded(component, options), intercept=intercept)

        products: list[tuple[Expr, Term]] = []
        rules = self.rules
        for coefficient, term in self.products():
            whole = constant(coefficient)
            for component in components(term):
                whole *= replace(changed(canonical_component(component)), shape=SCALAR)
            products.extend(whole.products())
            rules |= whole.rules
        return replace(self, rules=rules).holding(products, intercept=intercept)


def constant(value: Expr) -> Form:
    return Form(SCALAR, {(): value} if value != 0 else {})


def identity(size: Expr) -> Form:
    return Form.of(
        (size, size), Factor(DELTA if size == n else LINK, (side(size, ROWS), side(size, COLUMNS)))
    )


def vector(name: str, size: Expr) -> Form:
    rows = side(size, ROWS)
    factor = Factor(name, (rows,)) if size == n else Factor(LINK, (rows, End(Role.VECTOR, name)))
    return Form.of((size, S.One), factor)


DESIGN = Form.of((n, p), Factor(LINK, (side(n, ROWS), side(p, COLUMNS))))


def degree_in(term: Term, name: str) -> int:
    return sum((kind == name) + ends.count(End(Role.VECTOR, name)) for kind, ends, _ in term)


def _tied(factors: Term, ends: tuple[End, ...], size: Expr) -> Term:
    """The factors with the ends made one and summed over."""
    if size == p:
        return renamed(factors, dict.fromkeys(ends, End(Role.JOINT, 0)))
    index = new_index(factors)
    return (*renamed(factors, dict.fromkeys(ends, index)), Factor(WEIGHT, (index,)))


def _multiplied(left: Term, right: Term, inner: Expr) -> Term:
    right = apart_from(right, left)
    if inner == 1:
        return left + right
    meeting = End(Role.JOINT, 1)
    factors = renamed(left, {side(inner, COLUMNS): meeting}) + renamed(right, {side(inner, ROWS): meeting})
    return _tied(factors, (meeting,), inner)


def _opened(term: Term, name: str, opening: End) -> Iterable[Term]:
    """The product rule: the term with each occurrence of the vector opened in turn."""
    for place, (kind, ends, function) in enumerate(term):
        others = term[:place] + term[place + 1 :]
        if kind == name:
            yield (*others, Factor(DELTA, (opening, *ends)))
        for which, end in enumerate(ends):
            if end == End(Role.VECTOR, name):
                yield (*others, Factor(kind, (opening, ends[1 - which]), function))


def _expanded(term: Term, options: Options) -> Products:
    # A weight of 1 keeps a sum alive when a replacement drops its index.
    products: list[tuple[Expr, Term]] = [(S.One, tuple(Factor(WEIGHT, (index,)) for index in summed(term)))]
    for factor in term:
        expanded = []
        for c, done in products:
            choices = options(factor, new_index(done))
            expanded += [(c * d, done + new) for d, new in ([(1, (factor,))] if choices is None else choices)]
        TERMS.check(len(expanded))
        products = expanded
    return products
