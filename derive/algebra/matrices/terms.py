"""One term of a matrix expression, as a product of loops.

A loop is a word that comes to a number: a chain from a row to a column, such as x'·A·y, or else a trace. The
open sides of a vector or a matrix are `End`s of chains, an entry is a chain between `Vertex` letters, and a
sum over an index is a vertex that is summed. If it joins just two chains, they fuse into a product.
A settled term is the same for every order of its loops and every naming of its summed indices.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, groupby, permutations, product
from math import factorial, prod
from typing import NamedTuple

from sympy import Expr, S

from derive.algebra.matrices.explicit import ROWS
from derive.algebra.matrices.letters import (
    DIAGONAL,
    IDEMPOTENT,
    AllOnes,
    Embedding,
    End,
    Inverse,
    Letter,
    Vertex,
    Weight,
    Word,
    ones,
    transposed,
    vertex,
)
from derive.core.limits import MATRIX_FACTORS, TERMS

Term = tuple[Word, ...]
Products = Iterable[tuple[Expr, Term]]

# What a result rests on, for the steps to tell: an Inverse that met its base, an assumption, or a sentence.
Reasons = frozenset[object]
CYCLE = "A trace is unchanged when its factors are rotated."


class Settled(NamedTuple):
    scale: Expr
    term: Term
    reasons: Reasons


def is_chain(loop: Word) -> bool:
    return loop[0].rows is S.One


def is_open(loop: Word) -> bool:
    return isinstance(loop[0], End) or isinstance(loop[-1], End)


def is_weight(loop: Word) -> bool:
    return len(loop) == 3 and isinstance(loop[1], Weight)


def weight_in(loop: Word) -> tuple[Weight, Vertex]:
    """Of a loop that is a weight at an index."""
    _, letter, index = loop
    assert isinstance(letter, Weight) and isinstance(index, Vertex)
    return letter, index


def from_rows(loop: Word) -> Word:
    """An open loop, read from the rows toward the columns."""
    return loop if isinstance(loop[0], End) and loop[0].side == ROWS else transposed(loop)


def is_delta(loop: Word) -> bool:
    return len(loop) == 2 and len(vertices([loop])) == 2


def renamed(loops: Iterable[Word], names: Mapping[Letter, Letter]) -> Term:
    """With other letters for some, and so for their transposes."""
    both = {**{old.T: new.T for old, new in names.items()}, **names}
    return tuple([tuple([both.get(letter, letter) for letter in loop]) for loop in loops])


def vertices(loops: Iterable[Word]) -> list[Vertex]:
    """Once for each time that it occurs."""
    return [x.upright for loop in loops for x in (loop[0], loop[-1]) if isinstance(x, Vertex)]


def summed(loops: Iterable[Word]) -> list[Vertex]:
    return list(dict.fromkeys(x for x in vertices(loops) if x.is_summed))


def next_label(loops: Iterable[Word]) -> int:
    return max((x.label for x in summed(loops)), default=-1) + 1


def apart_from(term: Term, others: Term) -> Term:
    """The term with summed indices that `others` do not use."""
    if not (indices := summed(term)):
        return term
    start = next_label(others)
    return renamed(term, {x: vertex(x.rows, start + k) for k, x in enumerate(indices)})


def components(loops: Iterable[Word]) -> list[Term]:
    """The groups of loops that summed indices hold together."""
    groups: list[tuple[set[Vertex], Term]] = []
    for loop in loops:
        indices = set(summed([loop]))
        joined: Term = (loop,)
        for group in [group for group in groups if group[0] & indices]:
            groups.remove(group)
            indices, joined = indices | group[0], (*group[1], *joined)
        groups.append((indices, joined))
    return [joined for _, joined in groups]


def variants(loop: Word) -> Iterator[Word]:
    """The words that make the same number."""
    for word in (loop, transposed(loop)):
        yield from [word] if is_chain(loop) else (word[k:] + word[:k] for k in range(len(word)))


@lru_cache(maxsize=50_000)
def canonical_loop(loop: Word) -> Word:
    return min(variants(loop))


def canonical(loops: Iterable[Word]) -> Term:
    term: Term = ()
    for component in sorted(map(canonical_component, components(loops))):
        term += apart_from(component, term)
    return term


@lru_cache(maxsize=50_000)
def canonical_component(component: Term) -> Term:
    def look(index: Vertex) -> list[tuple[Word, bool]]:
        ending = (word for loop in component for word in (loop, transposed(loop)) if word[-1] == index)
        return sorted((word[isinstance(word[0], Vertex) : -1], word[0] == index.T) for word in ending)

    def numbered(order: Iterable[Vertex]) -> Term:
        loops = renamed(component, {x: vertex(x.rows, k) for k, x in enumerate(order)})
        return tuple(sorted(map(canonical_loop, loops)))

    alike = [list(group) for _, group in groupby(sorted(summed(component), key=look), key=look)]
    TERMS.check(prod(factorial(len(group)) for group in alike))
    return min(numbered(chain(*order)) for order in product(*map(permutations, alike)))


@lru_cache(maxsize=50_000)
def settle(loops: Term) -> Settled:
    """The canonical term of a product, by the rules that need no assumption."""
    graph = _Graph(loops)
    while graph.scale is not S.Zero and graph.contract():
        pass
    MATRIX_FACTORS.check(len(graph.loops))
    return Settled(graph.scale, canonical(graph.loops), frozenset(graph.reasons))


class _Graph:
    """A product while it is being settled. A summed index stays in `indices` until it is summed out."""

    def __init__(self, loops: Term) -> None:
        self.scale: Expr = S.One
        self.reasons: set[object] = set()
        self.indices = summed(loops)
        self.loops: list[Word] = []
        for loop in loops:
            self._add(loop)

    def _add(self, loop: Word) -> None:
        scale, pieces, reasons = _cancelled(loop)
        self.scale = self.scale if scale is S.One else self.scale * scale
        self.loops += pieces
        self.reasons |= reasons

    def _rename(self, old: Letter, new: Letter) -> None:
        loops, self.loops = self.loops, []
        for loop in renamed(loops, {old: new}):
            self._add(loop)

    def contract(self) -> bool:
        """Apply one rule, if any applies."""
        for loop in self.loops:
            if is_delta(loop) and self._identify(loop):
                return True
        counts = Counter(vertices(self.loops)) if self.indices else Counter()
        weighted = vertices(loop for loop in self.loops if is_weight(loop))
        for index in self.indices:
            if counts[index] <= 2 and index not in weighted:
                self._sum_out(index, counts[index])
                return True
        return any(self._pass_diagonal(index, counts[index]) for index in self.indices)

    def _identify(self, delta: Word) -> bool:
        """Beside u_i'·u_j, the two indices are the same."""
        kept, dropped = sorted(vertices([delta]), key=lambda x: (x.is_summed, not x.is_numbered, x))
        others = [loop for loop in self.loops if loop != delta]
        if not dropped.is_summed and dropped not in vertices(others) and len(others) + 1 == len(self.loops):
            return False
        self.loops = others
        self._rename(dropped, kept)
        if dropped.is_summed:
            self.indices.remove(dropped)
        else:
            self.loops.append(delta)
        return True

    def _sum_out(self, index: Vertex, count: int) -> None:
        self.indices.remove(index)
        if count == 0:
            self.scale *= index.rows
            return
        if count == 1:
            self._rename(index, ones(index.rows))
            return
        meeting = [loop for loop in self.loops if index in vertices([loop])]
        self.loops = [loop for loop in self.loops if loop not in meeting]
        ending = [loop if loop[-1] == index else transposed(loop) for loop in meeting]
        self._add(ending[0][1:-1] if len(meeting) == 1 else ending[0][:-1] + transposed(ending[1][:-1]))

    def _pass_diagonal(self, index: Vertex, count: int) -> bool:
        """The sum of D_ii·u_i·u_i' is D, if D is diagonal."""
        entries = [x for x in self.loops if len(x) == 3 and DIAGONAL in x[1].properties and x[2] == index]
        if not entries or count - 2 * len(entries) > 2 or any(map(is_weight, self.loops)):
            return False
        others = [loop for loop in self.loops if loop not in entries]
        diagonal = tuple(sorted(loop[1] for loop in entries))
        host = next((loop for loop in others if index in vertices([loop])), (index.T, index))
        if host in others:
            others.remove(host)
        host = host if host[-1] == index else transposed(host)
        self.loops = [*others, (*host[:-1], *diagonal, index)]
        self._sum_out(index, count - 2 * len(entries) or 2)
        return True


@lru_cache(maxsize=50_000)
def _cancelled(loop: Word) -> Settled:
    """One word as loops in which no neighbours cancel."""
    size = loop[0].rows
    for start in range(1 if size is S.One else len(loop)):
        word = loop[start:] + loop[:start]
        if (shorter := _shortened(word)) is not None:
            scale, words, reasons = shorter
            parts = [_cancelled(part) if part else Settled(word[0].rows, (), frozenset()) for part in words]
            return Settled(
                prod((part.scale for part in parts), start=scale),
                tuple(chain.from_iterable(part.term for part in parts)),
                reasons.union([CYCLE] if start else [], *(part.reasons for part in parts)),
            )
    return Settled(S.One, (loop,), frozenset())


def _shortened(word: Word) -> Settled | None:
    def to(*words: Word, scale: Expr = S.One, by: Reasons = frozenset()) -> Settled:
        return Settled(scale, words, by)

    for place, letter in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        if isinstance(letter, Inverse) and (length := len(letter.undoes)):
            if after[:length] == letter.undoes:
                return to(before + after[length:], by=frozenset({letter.upright}))
            if before[-length:] == letter.undoes:
                return to(before[:-length] + after, by=frozenset({letter.upright}))
        if not after:
            break
        follower = after[0]
        if letter.columns is S.One:  # a trace is first turned into a chain
            return to(word[: place + 1], after) if is_chain(word) else to(after + word[: place + 1])
        if letter == follower and IDEMPOTENT in letter.properties:
            return to(before + after)
        if len(word) > 3 or word[0] != word[-1].T:
            for diagonal, unit in ((letter, follower), (follower, letter.T)):
                if DIAGONAL in diagonal.properties and isinstance(unit, Vertex):
                    rest = before + after if diagonal is letter else (*before, letter, *after[1:])
                    return to(rest, (unit.T, diagonal, unit))
        if letter.is_flipped and not follower.is_flipped and (met := _meeting(letter.T, follower)):
            return to(before + met[1] + after[1:], scale=met[0]) if met[0] != 0 else to(scale=S.Zero)
    return None


def _meeting(left: Letter, right: Letter) -> tuple[Expr, Word] | None:
    """left'·right as a number times a word, for columns of the identity and of ones."""
    if isinstance(left, Embedding) and isinstance(right, Embedding) and left.sizes == right.sizes:
        return S(int(left == right)), ()
    if isinstance(left, AllOnes) and isinstance(right, AllOnes):
        return left.rows, ()
    if isinstance(left, Vertex) and isinstance(right, Vertex):
        is_known = left == right or (left.is_numbered and right.is_numbered)
        return (S(int(left == right)), ()) if is_known else None
    for one, other in ((left, right), (right, left)):
        if isinstance(one, AllOnes) and isinstance(other, Vertex | Embedding):
            rest = () if other.columns is S.One else (ones(other.columns),)
            return S.One, rest if one is right else transposed(rest)
        if isinstance(one, Vertex) and isinstance(other, Embedding) and (met := _in_block(one, other)):
            return met[0], met[1] if one is right else transposed(met[1])
    return None


def _in_block(column: Vertex, block: Embedding) -> tuple[Expr, Word] | None:
    """block'·column, where numbers tell whether the column is one of the block's."""
    size, before = block.columns, sum(block.sizes[: block.place], S.Zero)
    if not column.is_numbered or not before.is_Integer:
        return None
    place = column.label - before
    if place < 1 or (size.is_Integer and place > size):
        return S.Zero, ()
    if place == 1 or size.is_Integer:
        return S.One, () if size is S.One else (vertex(size, place),)
    return None
