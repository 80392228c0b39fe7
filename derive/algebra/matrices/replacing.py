"""Putting a sum of terms in place of a loop, or of a word inside one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from sympy import Expr, S

from derive.algebra.matrices.explicit import COLUMNS, ROWS
from derive.algebra.matrices.letters import Letter, Vertex, Word, end, vertex
from derive.algebra.matrices.terms import Products, Term, apart_from, next_label, renamed, summed
from derive.core.limits import TERMS

Sums = Mapping[Word, list[tuple[Expr, Term]]]


def expanded(coefficient: Expr, term: Term, sums: Sums) -> Products:
    """A replacement may bring summed indices of its own, and u'·u keeps a sum alive if it drops one."""
    own = set(summed(term))
    products: list[tuple[Expr, Term]] = [(coefficient, tuple((x.T, x) for x in own))]
    for loop in term:
        TERMS.check(len(products) * len(sums[loop]))
        known = set(summed([loop]))
        products = [
            (c if d is S.One else c * d, done + _fresh(new, known, done))
            for c, done in products
            for d, new in sums[loop]
        ]
    return products


def _fresh(new: Term, known: set[Vertex], done: Term) -> Term:
    if not (brought := [x for x in summed(new) if x not in known]):
        return new
    start = next_label(done + new)
    return renamed(new, {x: vertex(x.rows, start + k) for k, x in enumerate(brought)})


def substituted(loop: Word, values: Sums) -> Products | None:
    """The loop is cut into parts at summed indices, which settling fuses again."""
    starts = [0] if loop[0].rows is S.One else range(len(loop))
    rotations = (list(_parts(loop[k:] + loop[:k], values)) for k in starts)
    parts = max(rotations, key=lambda parts: sum(part in values for part in parts))
    if not any(part in values for part in parts):
        return None
    first = next_label([loop])
    joints = [vertex(part[0].rows, first + k) for k, part in enumerate(parts)]
    products: list[tuple[Expr, Term]] = [(S.One, ())]
    for part, left, right in zip(parts, joints, joints[1:] + joints[:1], strict=True):
        if part in values:
            ends: dict[Letter, Letter] = {end(left.rows, ROWS): left, end(right.rows, COLUMNS): right}
            choices = values[part]
        else:
            ends = {}
            before, after = () if left.rows == 1 else (left.T,), () if right.rows == 1 else (right,)
            choices = [(S.One, (before + part + after,))]
        taken = tuple((x.T, x) for x in (*summed([loop]), *joints))
        TERMS.check(len(products) * len(choices))
        products = [
            (c * d, done + (renamed(apart_from(new, taken + done), ends) if ends else new))
            for c, done in products
            for d, new in choices
        ]
    return products


def _parts(word: Word, wanted: Sums) -> Iterator[Word]:
    """The word, cut before and after each wanted word in it."""
    start = place = 0
    while place < len(word):
        found = next((x for x in wanted if word[place : place + len(x)] == x), None)
        if found is None:
            place += 1
            continue
        yield from filter(None, (word[start:place], found))
        start = place = place + len(found)
    if start < len(word):
        yield word[start:]
