"""The signs that a number made of matrices can take. An answer may list a sign that never occurs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import product
from operator import add

from sympy import Dummy, Eq, Expr, Gt, Ne, S
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.bounds import bounded, bounds_on
from derive.algebra.matrices.derivatives import holds_inside, quadratic_in, quadratic_parts
from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.facts import Facts
from derive.algebra.matrices.forms import (
    Form,
    cancelled,
    constant,
    held,
    held_in,
    identity,
    of_word,
    of_words,
)
from derive.algebra.matrices.letters import (
    ANY_INDEX,
    ARGUMENT,
    DEFINITE,
    Letter,
    Named,
    Vertex,
    Word,
    is_palindrome,
    ones,
    vertex,
)
from derive.algebra.matrices.normal_form import algebra_for, reduced
from derive.algebra.matrices.numbers import as_number, released
from derive.algebra.matrices.order import Order
from derive.algebra.matrices.terms import Term, is_chain, is_weight, renamed, summed, variants, weight_in
from derive.algebra.matrices.weights import at_index
from derive.algebra.polynomials.factoring import factors
from derive.algebra.signs.rules import ANY, NONNEGATIVE, NONZERO, POSITIVE, Sign, sign_of

_DEEPEST, _MOST_TRIES = 5, 100


@lru_cache(maxsize=4096)
def signs(form: Form, facts: Facts) -> Sign:
    return Signs(facts).of(form)


def order_of(matrix: Form, facts: Facts) -> Order:
    return Order(matrix, Signs(facts))


class Signs:
    """One search, which remembers what it has found."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self._known: dict[Form, Sign] = {}
        self._depth = self._tries = 0

    def may_try(self) -> bool:
        self._tries += 1
        return self._tries <= _MOST_TRIES

    def of_number(self, number: Expr, *conditions: Boolean) -> Sign:
        if conditions or number.has(ARGUMENT) or not held_in(number):
            bounds = bounds_on(number, self) if held_in(number) else ()
            return sign_of(number, self.facts.scope.assuming(*conditions, *bounds))
        return self.of(constant(number))

    def of(self, form: Form) -> Sign:
        form = reduced(released(form), self.facts)
        if form.number is not None and not held_in(form.number):
            return sign_of(form.number, self.facts.scope)
        if form not in self._known:
            if self._depth >= _DEEPEST:
                return ANY
            self._known[form], self._depth = ANY, self._depth + 1
            self._known[form] = self._search(form)
            self._depth -= 1
        return self._known[form]

    def _search(self, form: Form) -> Sign:
        number = cancelled(as_number(form))
        scale, powers = factors(number)
        if len(powers) != 1 or powers[0][1] != 1:
            parts = {Dummy(): (self.of_number(base), power) for base, power in powers}
            bounds = (c for x, (possible, _) in parts.items() for c in bounded(x, possible))
            whole = reduce(lambda a, x: a * x ** parts[x][1], parts, scale)
            possible = sign_of(whole, self.facts.scope.assuming(*bounds))
        else:
            possible = ANY
        may_vanish = self._may_vanish(form)
        if possible >= NONZERO or (0 in possible and not may_vanish):
            possible &= self._by_unknowns(number)
        for side in (1, -1):
            if side in possible and (-side in possible or (0 in possible and not may_vanish)):
                if self._depth == 1:
                    self._tries = 0  # each side has the whole effort
                shown = self._least(form.scaled(side), possible == {0, side})
                possible &= frozenset(side * sign for sign in shown)
        return possible

    def _may_vanish(self, form: Form) -> bool:
        """Whether every term has a factor that may be 0, so that no strict sign need be sought."""
        stated = (fact for fact in (*self.facts.numbers, *self.facts.orders) if fact.kind is not Eq)
        kept = frozenset().union(*(x.letters for x in (*self.facts.invertible, *(x.form for x in stated))))
        return any(
            not form.of_degree(letter, 0)
            for letter in form.letters - kept
            if type(letter) is Named and DEFINITE not in letter.properties and not holds_inside(form, letter)
        )

    def _by_unknowns(self, number: Expr) -> Sign:
        stated = [
            kind(as_number(reduced(released(form), self.facts)), 0) for form, kind, _ in self._stated(number)
        ]
        atoms = reduce(add, (x.lhs for x in stated if x.is_Relational), number * Dummy())
        return sign_of(number, self.facts.scope.assuming(*stated, *bounds_on(atoms, self)))

    def _stated(self, number: Expr) -> Iterator[tuple[Form, type, object]]:
        """The conditions on numbers. One with a free index holds at each index that is in play."""
        indices = {
            x
            for atom in held_in(number)
            for x in atom.form.letters
            if isinstance(x, Vertex) and not x.is_summed
        }
        for form, kind, condition in self.facts.numbers:
            yield form, kind, condition
            own = [x for x in form.letters if isinstance(x, Vertex) and not x.is_summed and not x.is_numbered]
            if len(own) == 1 and not any(
                own[0].label in c.free_symbols or held_in(c) for c in form.terms.values()
            ):
                others = sorted(x for x in indices if x.rows == own[0].rows and x != own[0])
                yield from ((form.moved(SCALAR, {own[0]: x}), kind, condition) for x in others)

    def _least(self, form: Form, strict: bool) -> Sign:
        """POSITIVE or NONNEGATIVE if a way is found to show it. With `strict`, only the first is of use."""
        possible = ANY
        for way in (
            self._as_quadratic,
            self._as_trace,
            self._as_sum,
            self._in_groups,
            self._beyond_a_condition,
        ):
            for found in way(form):
                if found <= NONNEGATIVE:
                    possible &= found
                    if not strict or found == POSITIVE or way is not self._as_quadratic:
                        return possible
        return possible

    def definiteness(self, matrix: Form, order: Order | None = None) -> Sign:
        order = order or Order(matrix, self)
        return ANY if order.proof(matrix) is None else POSITIVE if order.proof(matrix, True) else NONNEGATIVE

    def _as_quadratic(self, form: Form) -> Iterator[Sign]:
        """v'·A·v + 2·v'·a + c, for each vector v in which it is quadratic."""
        for letter in quadratic_in(form):
            matrix, column, rest = quadratic_parts(form, letter)
            if isinstance(letter, Vertex) and not column:  # its length is 1, and so is its sum
                yield self.definiteness(matrix + rest * identity(letter.rows))
                if (column_of_ones := ones(letter.rows)) in algebra_for(self.facts, form).letters:
                    yield self.definiteness(matrix + rest * of_word(column_of_ones, column_of_ones.T))
                continue
            order = Order(form, self)
            found = self.definiteness(matrix, order)
            if found == ANY:
                continue
            if not column:
                found = found if order.evident.is_injective((letter,)) else NONNEGATIVE
                yield _sum(found, self.of(rest))
            elif (divided := order.divided(order.reduced(matrix), column)) and self.of_number(
                divided[1]
            ) == POSITIVE:
                yield _sum(
                    NONNEGATIVE, self.of(rest - (column.T * divided[0] * column).scaled(1 / divided[1]))
                )

    def _as_trace(self, form: Form) -> Iterator[Sign]:
        traces = [loop for term in form.terms for loop in term if not is_chain(loop)]
        tried: set[Form] = set()
        sizes = dict.fromkeys(letter.rows for loop in traces for letter in loop)
        for size, most in product(sizes, (1, 2)):
            words: dict[Word, Expr] = defaultdict(lambda: S.Zero)
            for coefficient, term in form.products():
                if not (rotations := _lifted(term, size)[:most]):
                    words[()] += coefficient * held(Form(SCALAR, {term: S.One})) / size
                for word in rotations:
                    words[word] += coefficient / len(rotations)
            matrix = of_words((size, size), words)
            if matrix not in tried:
                tried.add(matrix)
                yield self.definiteness((matrix + matrix.T).scaled(S.Half))
        is_one_trace = len(form.terms) == 1 and len(traces) == 1 and (traces[0],) in form.terms
        if is_one_trace and (scale := self.of_number(*form.terms.values())) <= NONNEGATIVE:
            for word in variants(traces[0]):
                for halves in ((word[:k], word[k:]) for k in range(1, len(word))):
                    if all(map(is_palindrome, halves)):  # the trace of a product of two semidefinite matrices
                        found = {scale, *(self.definiteness(of_word(*half)) for half in halves)}
                        yield reduce(frozenset.union, found)

    def _as_sum(self, form: Form) -> Iterator[Sign]:
        """Each term sums over one more index at least, or is taken as the same at every index."""
        for size in dict.fromkeys(x.rows for term in form.terms for x in summed(term)):
            taken = {x.label for x in form.letters if isinstance(x, Vertex)}
            index = vertex(size, ANY_INDEX if ANY_INDEX not in taken else Dummy())
            summand = constant(S.Zero)
            for coefficient, term in form.products():
                own = [x for x in summed(term) if x.rows == size]
                loops = renamed(term, {own[0]: index}) if own else term
                part = constant(S.Zero).holding([(coefficient if own else coefficient / size, loops)])
                summand += part.rewritten(lambda loop: _unweighted(loop, index))  # noqa: B023 (called at once)
            yield self.of(summand)

    def _in_groups(self, form: Form) -> Iterator[Sign]:
        groups: dict[frozenset[Letter], dict[Term, Expr]] = defaultdict(dict)
        for coefficient, term in form.products():
            ends = frozenset(x.upright for loop in term if is_chain(loop) for x in (loop[0], loop[-1]))
            groups[ends][term] = coefficient
        if 1 < len(groups) < len(form.terms):
            yield reduce(_sum, (self.of(Form(SCALAR, terms)) for terms in groups.values()))

    def _beyond_a_condition(self, form: Form) -> Iterator[Sign]:
        """Less the multiple of an assumed inequality that cancels a term."""
        for stated, kind, _ in self.facts.numbers:
            if self._depth >= 3 or kind in (Eq, Ne):
                continue
            stated = reduced(released(stated), self.facts)
            for term in sorted(stated.terms.keys() & form.terms.keys()):
                ratio = cancelled(form.terms[term] / stated.terms[term])
                if self.of_number(ratio) == POSITIVE:
                    rest = reduced(form - stated.scaled(ratio), self.facts)
                    found = _sum(POSITIVE if kind is Gt else NONNEGATIVE, self.of(rest))
                    yield POSITIVE if found == NONNEGATIVE and self._vanish_apart(stated, rest) else found

    def _vanish_apart(self, first: Form, second: Form) -> bool:
        """The second is positive unless a vector is 0, and then the first is."""
        for letter in quadratic_in(second):
            matrix, column, rest = quadratic_parts(second, letter)
            if (
                not column
                and not rest
                and not holds_inside(first, letter)
                and self.definiteness(matrix) == POSITIVE
            ):
                return self.of(first.of_degree(letter, 0)) == POSITIVE
        return False


def _sum(first: Sign, second: Sign) -> Sign:
    if not first | second <= NONNEGATIVE:
        return ANY
    return POSITIVE if POSITIVE in (first, second) else first | second


def _lifted(term: Term, size: Expr) -> list[Word]:
    """Square words of this size whose trace is the term: the symmetric ones, if there are any."""
    if len(term) != 1 or summed(term):
        return []
    rotations = dict.fromkeys(term[0][k:] + term[0][:k] for k in range(len(term[0])))
    words = [word for word in rotations if word[0].rows == size]
    return list(filter(is_palindrome, words)) or words[:1]


def _unweighted(loop: Word, index: Vertex) -> list[tuple[Expr, Term]] | None:
    if not is_weight(loop) or loop[2] != index:
        return None
    weight = weight_in(loop)[0]
    return [(weight.function.xreplace({ARGUMENT: held(of_word(*at_index(weight.argument, index)))}), ())]
