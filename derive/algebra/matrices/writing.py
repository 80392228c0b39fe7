"""One form written out as a formula: chains become products and entries, and summed indices become sums."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import chain, count

from sympy import Add, Basic, Dummy, Eq, Expr, Mul, Pow, S, Symbol, Tuple, gamma

from derive.algebra.matrices.explicit import COLUMNS, IDENTITY, ROWS, SCALAR, identity_named
from derive.algebra.matrices.forms import Form, Held, held_in, of_word, open_word
from derive.algebra.matrices.lemmas import partition_of
from derive.algebra.matrices.letters import (
    ARGUMENT,
    Embedding,
    End,
    Function,
    Inverse,
    Letter,
    Named,
    Vertex,
    Word,
    transposed,
    vertex,
)
from derive.algebra.matrices.terms import (
    Term,
    components,
    is_chain,
    is_open,
    is_weight,
    summed,
    variants,
    vertices,
    weight_in,
)
from derive.algebra.matrices.weights import at_index
from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.arrays import Blocks, Entry, Scalar, Unit
from derive.core.functions import ind
from derive.core.nodes import SIZE, Element, Total, Trace, Transposed
from derive.core.setting import Setting

_FREEDOM = Dummy("nu")


class Writer:
    """`inner` writes the forms inside an inverse or a coefficient, and the blocks unless it `is_literal`."""

    def __init__(self, setting: Setting, inner: Callable[[Form], Expr], is_literal: bool = False) -> None:
        self.setting, self.inner = setting, inner
        self.block = self.written if is_literal else inner

    def written(self, form: Form) -> Expr:
        if form.shape != SCALAR and (blocks := self._in_blocks(form)) is not None:
            return blocks
        taken = {str(x.label) for x in form.letters if isinstance(x, Vertex)}
        taken |= {x.name for c in form.terms.values() for x in c.atoms(Symbol)}
        taken |= {name.name for name in self.setting.names if name.name not in "ij"}
        words: dict[Expr, list[tuple[Expr, Expr]]] = defaultdict(list)
        for coefficient, term in form.products():
            numbers, arrays = Mul(*(self._component(x, taken) for x in _rows_first(term))).args_cnc()
            words[Mul(*arrays)].append((self._coefficient(coefficient), Mul(*numbers)))
        if form.shape == SCALAR:
            return _combination(words[S.One])
        unit = IDENTITY if len(words) > 1 else identity_named(form.shape[ROWS])
        return _combination(
            (_combination(parts), unit if word == 1 else word) for word, parts in words.items()
        )

    def _in_blocks(self, form: Form) -> Expr | None:
        rows, columns = partition_of(form, ROWS), partition_of(form, COLUMNS)
        if not rows and not columns:
            return None
        lines = [x.T * form for x in rows] if rows else [form]
        grid = [[line * x for x in columns] if columns else [line] for line in lines]
        return Blocks(*(Tuple(*map(self.block, line)) for line in grid))

    def _coefficient(self, coefficient: Expr) -> Expr:
        """Each ratio of Gamma functions apart, and in n - p where that is shorter."""
        parts = collect_terms(coefficient, lambda atom: atom.has(gamma)) if coefficient.has(gamma) else {}
        if parts and not any(part.has(gamma) for part in parts.values()):
            return Add(*(self._coefficient(multiplier) * ratio for ratio, multiplier in parts.items()))
        spellings = [tidy(coefficient)]
        for rows, columns in dict.fromkeys(name.shape for name in self.setting.names if name.shape):
            if rows.is_Symbol and rows != columns and {rows, columns} <= spellings[0].free_symbols:
                in_freedom = tidy(coefficient.xreplace({rows: _FREEDOM + columns}))
                spellings.append(in_freedom.xreplace({_FREEDOM: rows - columns}))
        best, atoms = shortest(spellings), held_in(coefficient)
        best = _upright(best, atoms) if atoms else best
        return best.xreplace({atom: self._held(atom) for atom in atoms})

    def _held(self, atom: Held) -> Expr:
        return self.inner(atom.form) if atom.operation is None else atom.operation(self.inner(atom.form))

    def _component(self, component: Term, taken: set[str]) -> Expr:
        letters = (Symbol(x) for x in chain("ijlmqr", map("i{}".format, count(1))) if x not in taken)
        sums = dict(zip(summed(component), letters, strict=False))
        names = {x: sums.get(x, x.label) for x in vertices(component)}
        number, result = Mul(*(self._loop(loop, names) for loop in sorted(component))).as_coeff_Mul()
        for index, letter in reversed(sums.items()):
            result = Total(result, letter, index.rows)
        return number * result

    def _loop(self, loop: Word, names: dict[Vertex, Expr]) -> Expr:
        if is_weight(loop):
            weight, index = weight_in(loop)
            entry = self.inner(of_word(*at_index(weight.argument, vertex(index.rows, names[index]))))
            return _upright(weight.function, [ARGUMENT]).xreplace({ARGUMENT: entry})
        if is_open(loop):
            return self._word(open_word((loop,)), names)
        loop = min(variants(loop), key=_awkwardness)
        if not is_chain(loop):
            return Trace(self._word(loop, names))
        if isinstance(loop[-1], Vertex) and not isinstance(loop[0], Vertex):
            loop = transposed(loop)
        indices = [names[x] for x in vertices([loop])]
        array = self._word(tuple(x for x in loop if not isinstance(x, Vertex)), names)
        if indices:
            return _entry(array, indices)
        return array if array.is_commutative else Scalar(array)

    def _word(self, word: Word, names: dict[Vertex, Expr]) -> Expr:
        return Mul(*(self._letter(letter, names) for letter in word))

    def _letter(self, letter: Letter, names: dict[Vertex, Expr]) -> Expr:
        if isinstance(letter, Inverse):
            return Pow(self.inner(letter.base), -1)
        if isinstance(letter, Embedding):
            return self.written(of_word(letter))
        if letter.is_flipped:
            return Transposed(self._letter(letter.upright, names))
        if isinstance(letter, Vertex):
            return Unit(names.get(letter, letter.label), *([] if letter.rows == SIZE else [letter.rows]))
        if isinstance(letter, Function):
            return self._function(letter)
        assert isinstance(letter, Named)
        return letter.formula

    def _function(self, letter: Function) -> Expr:
        """A product of powers of polynomials in the argument, inverses first."""
        argument = self.inner(of_word(*letter.argument))

        def polynomial(base: Expr) -> Expr:
            terms = enumerate(polynomial_in(base, ARGUMENT) or ())
            return Add(*(self._coefficient(c) * (argument**k if k else IDENTITY) for k, c in terms))

        powers = [part.as_base_exp() for part in Mul.make_args(letter.function)]
        return Mul(*(polynomial(base) ** power for base, power in sorted(powers, key=lambda pair: pair[1])))


def _rows_first(term: Term) -> list[Term]:
    def holds_columns(component: Term) -> bool:
        return any(isinstance(x, End) and x.side == COLUMNS for loop in component for x in loop)

    return sorted(components(term), key=holds_columns)


def _awkwardness(word: Word) -> tuple[int, bool, Word]:
    """Few primes, and an inverse first in a trace."""
    return sum(letter.is_flipped for letter in word), not isinstance(word[0], Inverse | Function), word


def _combination(addends: Iterable[tuple[Expr, Expr]]) -> Expr:
    """Those whose multipliers differ only by a number share a bracket."""
    alike: dict[Expr, list[Expr]] = defaultdict(list)
    for multiplier, part in addends:
        number, rest = multiplier.as_coeff_Mul()
        alike[rest].append(number * part)
    return Add(*(multiplier * _total(parts) for multiplier, parts in alike.items()))


def _total(parts: list[Expr]) -> Expr:
    """I - (I - H) is H."""
    pairs = (part.as_coeff_Mul() for part in parts)
    flat = Add(*(number * term for number, rest in pairs for term in Add.make_args(rest)))
    return flat if len(Add.make_args(flat)) < len(parts) else Add(*parts)


def _upright(function: Expr, entries: Collection[Expr]) -> Expr:
    """With 1 - H_ii rather than H_ii - 1."""
    parts, zeros = [], dict.fromkeys(entries, S.Zero)
    for base, power in (part.as_base_exp() for part in Mul.make_args(function)):
        is_backward = power.is_Integer and base.has(*entries) and base.xreplace(zeros).is_negative
        parts.append((-1) ** power * (-base) ** power if is_backward else base**power)
    return Mul(*parts)


def _entry(array: Basic, indices: list[Expr]) -> Expr:
    if array in (S.One, IDENTITY):
        first, second = sorted(indices, key=lambda index: (index.is_Integer, str(index)))
        return S.One if first == second else ind(Eq(first, second))
    if array.is_Add and IDENTITY in array.args:
        return _entry(IDENTITY, indices) - _entry(Add(*(-x for x in array.args if x != IDENTITY)), indices)
    if isinstance(array, Transposed) and len(indices) == 2:
        return _entry(array.args[0], indices[::-1])
    return Element(array.name, *indices) if array.is_Symbol else Entry(array, *indices)
