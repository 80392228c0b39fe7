"""Scalars, vectors and matrices as sums of settled terms, and their arithmetic."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache, reduce
from operator import mul

from sympy import Add, Basic, Expr, Mul, S, Symbol

from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.letters import (
    End,
    Inverse,
    Letter,
    Weight,
    Word,
    end,
    spelling,
    transposed,
    vertex,
)
from derive.algebra.matrices.replacing import Sums, expanded, substituted
from derive.algebra.matrices.terms import (
    Products,
    Reasons,
    Term,
    apart_from,
    canonical,
    components,
    from_rows,
    is_open,
    next_label,
    renamed,
    settle,
    summed,
)
from derive.algebra.polynomials.fractions import as_fraction
from derive.core.limits import DEGREE, MATRIX_TERMS, TERMS
from derive.core.setting import Shape


class Form:
    """A sum of terms, each with a SymPy coefficient. The caller sees to it that shapes conform.

    Forms are equal if they are written alike, whatever `reasons` led to them.
    """

    def __init__(self, shape: Shape, terms: Mapping[Term, Expr], reasons: Reasons = frozenset()) -> None:
        self.shape, self.terms, self.reasons = shape, terms, reasons

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Form) and (self.shape, self.terms) == (other.shape, other.terms)

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()))

    def __bool__(self) -> bool:
        return bool(self.terms)

    @cached_property
    def spelling(self) -> str:
        return "+".join(
            f"{spelling(self.terms[x])}({'|'.join(map(' '.join, x))})" for x in sorted(self.terms)
        )

    @cached_property
    def letters(self) -> frozenset[Letter]:
        """Upright, with those inside inverses and inside coefficients."""
        found = {letter.upright for term in self.terms for loop in term for letter in loop}
        for letter in list(found):
            if isinstance(letter, Inverse):
                found |= letter.base.letters
            elif isinstance(letter, Weight):
                found |= {inner.upright for inner in letter.argument}
        return frozenset(found).union(*(x.form.letters for c in self.terms.values() for x in held_in(c)))

    def products(self) -> Products:
        return ((coefficient, term) for term, coefficient in self.terms.items())

    def holding(self, products: Products, reasons: Reasons = frozenset()) -> Form:
        """A form with this one's shape and reasons, and the sum of the products as its value."""
        parts, reasons = defaultdict(list), self.reasons | reasons
        for count, (coefficient, loops) in enumerate(products):
            TERMS.check(count)
            scale, term, used = settle(loops)
            parts[term].append(coefficient if scale is S.One else scale * coefficient)
            reasons |= used
        terms = {term: total for term, addends in parts.items() if (total := Add(*addends)) is not S.Zero}
        MATRIX_TERMS.check(len(terms))
        return Form(self.shape, terms, reasons)

    def because(self, *reasons: object) -> Form:
        return Form(self.shape, self.terms, self.reasons.union(reasons))

    def with_coefficients(self, change: Callable[[Expr], Expr]) -> Form:
        changed = ((term, change(coefficient)) for term, coefficient in self.terms.items())
        return Form(self.shape, {term: c for term, c in changed if c is not S.Zero}, self.reasons)

    def scaled(self, number: Expr | int) -> Form:
        return self.with_coefficients(lambda coefficient: number * coefficient)

    def __neg__(self) -> Form:
        return self.scaled(S.NegativeOne)

    def __add__(self, other: Form) -> Form:
        terms = dict(self.terms)
        for term, coefficient in other.terms.items():
            terms[term] = terms[term] + coefficient if term in terms else coefficient
        shape = self.shape if other.shape == SCALAR else other.shape  # a plain 0 takes any shape
        return Form(shape, {x: c for x, c in terms.items() if c is not S.Zero}, self.reasons | other.reasons)

    def __sub__(self, other: Form) -> Form:
        return self + -other

    def __mul__(self, other: Form) -> Form:
        """The matrix product, or the product with a scalar."""
        TERMS.check(len(self.terms) * len(other.terms))
        if SCALAR in (self.shape, other.shape):
            shape, inner = self.shape if other.shape == SCALAR else other.shape, S.One
        else:
            shape, inner = (self.shape[ROWS], other.shape[COLUMNS]), self.shape[COLUMNS]
        return Form(shape, {}, self.reasons | other.reasons).holding(
            (a * b, _multiplied(left, right, inner))
            for a, left in self.products()
            for b, right in other.products()
        )

    def __pow__(self, exponent: int) -> Form:
        DEGREE.check(exponent)
        return reduce(mul, [self] * exponent) if exponent else identity(self.shape[ROWS])

    def moved(self, shape: Shape, names: Mapping[Letter, Letter]) -> Form:
        return Form(shape, {}, self.reasons).holding((c, renamed(x, names)) for c, x in self.products())

    @cached_property
    def T(self) -> Form:
        swap: dict[Letter, Letter] = {end(size, k): end(size, 1 - k) for k, size in enumerate(self.shape)}
        return self if self.shape == SCALAR else self.moved((self.shape[COLUMNS], self.shape[ROWS]), swap)

    def total(self, *columns: Letter) -> Form:
        """With these columns of the identity made one, and summed over."""

        def tied(term: Term) -> Term:
            index = vertex(columns[0].rows, next_label(term))
            return (*renamed(term, dict.fromkeys(columns, index)), (index.T, index))

        return self.holding((c, tied(term)) for c, term in self.products())

    def trace(self) -> Form:
        size = self.shape[ROWS]
        closed = self if size == 1 else self.total(end(size, ROWS), end(size, COLUMNS))
        return Form(SCALAR, closed.terms, closed.reasons)

    def degree(self, letters: Iterable[Letter]) -> int:
        wanted = frozenset(letters)
        return max((degree_in(term, wanted) for term in self.terms), default=0)

    def of_degree(self, letter: Letter, degree: int) -> Form:
        """The terms that hold the letter just so many times."""
        terms = {x: c for x, c in self.terms.items() if degree_in(x, frozenset({letter})) == degree}
        return Form(self.shape, terms, self.reasons)

    def rewritten(self, options: Callable[[Word], Products | None], reasons: Reasons = frozenset()) -> Form:
        """Each loop replaced by the sum that `options` gives, or kept for None."""
        choices = {loop: options(loop) for loop in {loop for term in self.terms for loop in term}}
        if all(choice is None for choice in choices.values()):
            return self
        sums: Sums = {loop: [(S.One, (loop,))] if x is None else list(x) for loop, x in choices.items()}
        return self.holding((x for c, term in self.products() for x in expanded(c, term, sums)), reasons)

    def substituted(self, values: Mapping[Word, Form]) -> Form:
        """Each of these words, and its transpose, replaced wherever it stands. Not so inside an inverse."""
        both = {**{transposed(word): form.T for word, form in values.items()}, **values}
        sums = {word: list(form.products()) for word, form in both.items()}
        reasons = frozenset().union(*(form.reasons for form in values.values()))
        return self.rewritten(lambda loop: substituted(loop, sums), reasons)

    @cached_property
    def words(self) -> dict[Word, Expr] | None:
        """The coefficient of each word from the rows to the columns. None if a sum over an index is open."""
        found: dict[Word, Expr] = defaultdict(lambda: S.Zero)
        for coefficient, term in self.products():
            parts = [(component, any(map(is_open, component))) for component in components(term)]
            if any(opened and summed(component) for component, opened in parts):
                return None
            numbers = (held(Form(SCALAR, {canonical(x): S.One})) for x, opened in parts if not opened)
            found[open_word(term)] += Mul(coefficient, *numbers)
        return {word: c for word, c in found.items() if c is not S.Zero}

    @property
    def number(self) -> Expr | None:
        """The value of a scalar that holds no loop."""
        return None if any(self.terms) else self.terms.get((), S.Zero)


class Held(Symbol):
    """A number made of a form, where a coefficient holds it. `operation` is Scalar, Determinant or Rank."""

    __slots__ = ("form", "operation")
    form: Form
    operation: type | None

    def __new__(cls, form: Form, operation: type | None = None) -> Held:
        name = f"{operation.__name__ if operation else ''}[{form.spelling}]"
        atom = Symbol.__xnew__(cls, name)
        atom.form, atom.operation = Form(form.shape, form.terms), operation
        return atom


def held(form: Form) -> Expr:
    """A scalar form as a coefficient."""
    if len(form.terms) == 1 and form.number is None:
        ((term, coefficient),) = form.terms.items()
        return Mul(coefficient, *(Held(Form(SCALAR, {canonical(x): S.One})) for x in components(term)))
    return Held(form) if form.number is None else form.number


@lru_cache(maxsize=20_000)
def held_in(coefficient: Basic) -> frozenset[Held]:
    return frozenset(coefficient.atoms(Held))


@lru_cache(maxsize=20_000)
def cancelled(coefficient: Expr) -> Expr:
    """As one ratio of polynomials, so that it is 0 if it vanishes."""
    return as_fraction(coefficient).as_expr() if coefficient.has(Add) else coefficient


def constant(value: Expr) -> Form:
    return Form(SCALAR, {(): value} if value != 0 else {})


def zero(shape: Shape) -> Form:
    return Form(shape, {})


def identity(size: Expr) -> Form:
    return of_words((size, size), {(): S.One})


def of_word(*word: Letter) -> Form:
    return of_words((word[0].rows, word[-1].columns), {word: S.One})


def of_words(shape: Shape, words: Mapping[Word, Expr]) -> Form:
    before = () if shape[ROWS] == 1 else (end(shape[ROWS], ROWS).T,)
    after = () if shape[COLUMNS] == 1 else (end(shape[COLUMNS], COLUMNS),)
    loops = ((c, before + word + after) for word, c in words.items())
    return zero(shape).holding((c, (loop,) if loop else ()) for c, loop in loops)


def open_word(term: Term) -> Word:
    """What stands between the rows and the columns."""
    word: Word = ()
    for loop in sorted(filter(is_open, term)):
        word += from_rows(loop)
    return tuple(letter for letter in word if not isinstance(letter, End))


def degree_in(term: Term, letters: frozenset[Letter]) -> int:
    return sum(letter.upright in letters for loop in term for letter in loop)


def _multiplied(left: Term, right: Term, inner: Expr) -> Term:
    right = apart_from(right, left)
    if inner == 1:
        return left + right
    joint = vertex(inner, next_label(left + right))
    return renamed(left, {end(inner, COLUMNS): joint}) + renamed(right, {end(inner, ROWS): joint})
