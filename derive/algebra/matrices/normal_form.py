"""Bringing a form to its normal form under the facts of a scope, and deciding whether it vanishes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from itertools import combinations, product

from sympy import Eq, Expr, S

from derive.algebra.matrices.completion import Contradiction, Relation, Rewriter
from derive.algebra.matrices.determinants import Determinants
from derive.algebra.matrices.evident import Evident
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.facts import Facts
from derive.algebra.matrices.forms import (
    Form,
    Held,
    cancelled,
    held,
    held_in,
    of_word,
    of_words,
    open_word,
    zero,
)
from derive.algebra.matrices.inverses import Singular, inverse
from derive.algebra.matrices.lemmas import Lemmas, partition_of
from derive.algebra.matrices.letters import (
    ARGUMENT,
    DIAGONAL,
    Embedding,
    Inverse,
    Letter,
    Vertex,
    Word,
    embedding,
    transposed,
    vertex,
)
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.ranks import Ranks
from derive.algebra.matrices.reading import is_index
from derive.algebra.matrices.rotations import rotated_inverse
from derive.algebra.matrices.terms import (
    CYCLE,
    Products,
    Term,
    canonical_loop,
    from_rows,
    is_chain,
    is_delta,
    is_open,
    is_weight,
    variants,
    vertices,
    weight_in,
)
from derive.algebra.matrices.weights import at_any_index, in_partial_fractions
from derive.algebra.signs.rules import decide
from derive.core.arrays import Determinant
from derive.core.errors import Unsupported

QUICK, THOROUGH = 4_000, 60_000
COMMUTE = "Diagonal matrices commute."
_MOST_ROUNDS = 30


def algebra_for(facts: Facts, *forms: Form, effort: int = QUICK) -> Algebra:
    """One that knows the inverses in these forms."""
    letters = frozenset().union(*(form.letters for form in forms))
    return _algebra(
        facts, frozenset(x for x in letters if isinstance(x, Inverse) or DIAGONAL in x.properties), effort
    )


def reduced(form: Form, facts: Facts) -> Form:
    return algebra_for(facts, form).reduced(form)


@lru_cache(maxsize=512)
def _algebra(facts: Facts, letters: frozenset[Letter], effort: int) -> Algebra:
    return Algebra(facts, letters, effort)


class Algebra:
    def __init__(self, facts: Facts, letters: frozenset[Letter], effort: int) -> None:
        self.facts, self.effort = facts, effort
        assumed = (*facts.equations, *facts.orders, *facts.numbers)
        self.letters = letters.union(
            *(x.form.letters for x in assumed), *(x.letters for x in facts.values.values())
        )
        bases = [letter.base for letter in sorted(self.letters) if isinstance(letter, Inverse)]
        self.evident = Evident([*facts.invertible, *bases], facts.scope)
        self.lemmas = Lemmas(self.evident, facts.may_divide)
        self._resolutions: dict[Letter, Form | None] = {}
        self._loops: dict[Word, tuple[list[tuple[Expr, Term]], frozenset[object]] | None] = {}

    def reduced(self, form: Form) -> Form:
        return self._reduced(form, self._numbers)

    def _reduced(self, form: Form, numbers: dict[Word, Form]) -> Form:
        form = self._with_values(blockwise(self.resolved(form)), numbers)
        for _ in range(_MOST_ROUNDS):
            before = form.terms
            form = in_partial_fractions(self._across_outer_products(self._by_loops(form, numbers)))
            if form.terms == before:
                break
        return form.with_coefficients(cancelled)

    def determinant_as_written(self, matrix: Form) -> Expr:
        return Determinants(lambda form: form, self.lemmas).of(matrix)

    def resolved(self, form: Form) -> Form:
        """With the values that equations give to symbols, and with the inverses that a lemma takes apart."""
        outer = sorted({x.upright for term in form.terms for loop in term for x in loop})
        values: dict[Word, Form] = {(x,): value for x in outer if (value := self._resolution(x)) is not None}
        return self.with_symbols(form.substituted(values) if values else form)

    def with_symbols(self, form: Form) -> Form:
        if not self.facts.symbols:
            return form
        changed = form.with_coefficients(lambda c: c.xreplace(self.facts.symbols))
        return form if changed == form else changed.because(*self.facts.solved)

    def _resolution(self, letter: Letter) -> Form | None:
        if letter not in self._resolutions:
            self._resolutions[letter] = None
            value = self.facts.values.get(letter)
            if isinstance(letter, Inverse):
                base = self.resolved(letter.base)
                try:
                    value = rotated_inverse(base, self.facts.equations) or self.lemmas.inverse(base)
                    value = value or (None if base == letter.base else inverse(base))
                except Singular:
                    raise Impossible(frozenset({letter, *base.reasons})) from None
            elif isinstance(letter, Vertex) and not letter.is_summed:
                index = self.facts.symbols.get(letter.label)
                value = of_word(vertex(letter.rows, index)) if index is not None and is_index(index) else None
            self._resolutions[letter] = None if value is None else self.resolved(value)
        return self._resolutions[letter]

    @cached_property
    def rewriter(self) -> Rewriter:
        try:
            return Rewriter(self._relations(), self.facts.may_divide, self.effort)
        except Contradiction as contradiction:
            raise Impossible(*contradiction.args) from None

    def _relations(self) -> Iterator[Relation]:
        equations = [(self.resolved(fact.form), fact.condition) for fact in self.facts.equations]
        letters = frozenset().union(
            *(self.resolved(of_word(x)).letters for x in self.letters if isinstance(x, Inverse))
        )
        letters = letters.union(
            (x for x in self.letters if DIAGONAL in x.properties), *(x.letters for x, _ in equations)
        )
        for form, condition in equations:
            if form.words is not None:
                yield Relation(tuple(form.words.items()), condition)
                letters |= self._inverses_to_cancel(form)
        for letter in sorted(letters):
            if isinstance(letter, Inverse):
                words = (letter.base.words or {}).items()
                yield Relation((*(((letter, *x), c) for x, c in words), ((), S.NegativeOne)), letter)
                yield Relation((*(((*x, letter), c) for x, c in words), ((), S.NegativeOne)), letter)
        for one, other in combinations(sorted(x for x in letters if DIAGONAL in x.properties), 2):
            if one.rows == other.rows:
                yield Relation((((one, other), S.One), ((other, one), S.NegativeOne)), COMMUTE)
        for sizes in {x.sizes for x in letters if isinstance(x, Embedding)}:
            blocks = [embedding(sizes, place) for place in range(len(sizes))]
            yield Relation((*(((x, x.T), S.One) for x in blocks), ((), S.NegativeOne)), None)
            for x, y in product(blocks, repeat=2):
                yield Relation((((x.T, y), S.One), *([((), S.NegativeOne)] if x == y else [])), None)

    def _inverses_to_cancel(self, equation: Form) -> frozenset[Letter]:
        """A factor of full rank may be cancelled from an equation, by an inverse that is not written."""
        ends = {word[-1] for x in equation.words or {} if x for word in (x, transposed(x))}
        known = [word for word in self.evident.words if word[-1] in ends and word[0].rows != 1]
        known += [(x,) for x in ends if x.rows == x.columns and self.evident.is_invertible_word((x,))]
        return frozenset().union(*(self.resolved(inverse(of_word(*word))).letters for word in known))

    def _with_values(self, form: Form, numbers: dict[Word, Form]) -> Form:
        """The numbers that coefficients hold are reduced too."""
        atoms = frozenset().union(*map(held_in, form.terms.values()))
        if not atoms:
            return form
        simpler = partial(self._reduced, numbers=numbers)
        determinants, ranks = (
            Determinants(simpler, self.lemmas),
            Ranks(simpler, self.evident, self.facts.ranks),
        )
        reasons: set[object] = set()

        def value(atom: Held) -> Expr:
            if atom.operation is None:
                inner = simpler(atom.form)
                reasons.update(inner.reasons)
                return held(inner)
            found = (determinants if atom.operation is Determinant else ranks).of(atom.form)
            return found.xreplace({x: value(x) for x in held_in(found) if x.operation is None})

        values = {atom: value(atom) for atom in atoms}
        form = form.with_coefficients(lambda c: c.xreplace(values))
        if any(c.has(S.NaN, S.ComplexInfinity) for c in form.terms.values()):
            raise Unsupported("the formula has no value: it divides by 0")
        return form.because(*reasons, *determinants.reasons, *ranks.reasons)

    def _by_loops(self, form: Form, numbers: dict[Word, Form]) -> Form:
        reasons: set[object] = set()

        def options(loop: Word) -> Products | None:
            if is_weight(loop):
                weight = weight_in(loop)[0]
                entry = self._reduced(of_word(*weight.argument), numbers).number
                return None if entry is None else [(weight.function.xreplace({ARGUMENT: entry}), ())]
            if (value := numbers.get(loop, numbers.get(at_any_index(loop) or loop))) is not None:
                reasons.update(value.reasons)
                return value.products()
            if loop not in self._loops:
                self._loops[loop] = self._loop(loop)
            if (found := self._loops[loop]) is None:
                return None
            reasons.update(found[1])
            return found[0]

        return form.rewritten(options).because(*reasons)

    def _loop(self, loop: Word) -> tuple[list[tuple[Expr, Term]], frozenset[object]] | None:
        """A closed loop is rewritten in any rotation that leaves only earlier loops."""
        if is_delta(loop) and not any(x.is_summed for x in vertices([loop])):
            same = decide(Eq(*(x.label for x in vertices([loop]))), self.facts.scope)
            return None if same is None else ([(S.One, ())] if same else [], frozenset())
        if is_open(loop):
            normal = self.rewriter.normal(from_rows(loop))
            return None if normal is None else ([(c, (word,)) for word, c in normal[0].items()], normal[1])
        for variant in variants(loop):
            if (normal := self.rewriter.normal(variant)) is None:
                continue
            loops: dict[Word, Expr] = defaultdict(lambda: S.Zero)
            for word, c in normal[0].items():
                loops[word and canonical_loop(word)] += c
            share = cancelled(1 - loops.pop(loop, S.Zero))
            if all((len(x), x) < (len(loop), loop) for x in loops) and self.facts.may_divide(share):
                products: list[tuple[Expr, Term]] = [
                    (c / share, (x,)) if x else (c * variant[0].rows / share, ()) for x, c in loops.items()
                ]
                return products, normal[1] | ({CYCLE} if variant != loop and not is_chain(loop) else set())
        return None

    def _across_outer_products(self, form: Form) -> Form:
        """A rule such as u·v' = A spans the two loops of a column times a row."""
        for term, coefficient in form.terms.items():
            ends = [loop for loop in term if is_open(loop)]
            if len(ends) == 2 and not vertices(ends) and (normal := self.rewriter.normal(open_word(term))):
                rest = Form(SCALAR, {}).holding([(coefficient, tuple(x for x in term if x not in ends))])
                form += (rest * of_words(form.shape, normal[0])).because(*normal[1]) - Form(
                    form.shape, {term: coefficient}
                )
        return form

    @cached_property
    def _numbers(self) -> dict[Word, Form]:
        """The loop that each equation between numbers gives a value. One with a free index holds for all."""
        table: dict[Word, Form] = {}
        for form, kind, condition in self.facts.numbers:
            form = self._reduced(form, table) if kind is Eq else zero(SCALAR)
            form = released(form)
            lead = max(form.terms, key=lambda term: (sum(map(len, term)), term), default=())
            if len(lead) == 1 and self.facts.may_divide(form.terms[lead]):
                rest = Form(SCALAR, {x: c for x, c in form.terms.items() if x != lead})
                value = rest.scaled(-1 / form.terms[lead]).because(condition)
                indices = set(vertices(lead))
                holds_for_all = len(indices) == 1 and not any(
                    x.is_numbered or x in value.letters for x in indices
                )
                table[(at_any_index(*lead) if holds_for_all else None) or lead[0]] = value
        return table


class Impossible(Unsupported):
    """Equations and inverses cannot all hold. The argument is their reasons."""


def blockwise(form: Form) -> Form:
    """With every term in blocks, if one is."""
    if not any(isinstance(letter, Embedding) for letter in form.letters):
        return form
    if rows := partition_of(form, ROWS):
        form = sum((x * (x.T * form) for x in rows), zero(form.shape))
    if columns := partition_of(form, COLUMNS):
        form = sum(((form * x) * x.T for x in columns), zero(form.shape))
    return form
