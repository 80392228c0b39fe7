"""Means and covariances of polynomials in errors.

A product of errors has a mean only where they are matched in blocks of two or more, and each block
contributes a joint cumulant: a covariance matrix for a pair, and a number for entries that coincide.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from sympy import Expr, Mul, S

from derive.algebra.matrices.explicit import COLUMNS, ROWS
from derive.algebra.matrices.forms import Form, identity, zero
from derive.algebra.matrices.letters import Letter, Vertex, Word, end, vertex
from derive.algebra.matrices.reading import outside
from derive.algebra.matrices.terms import Products, Term, apart_from, next_label, renamed
from derive.core.errors import NeedsAssumption
from derive.core.limits import MATRIX_ERROR_DEGREE
from derive.core.nodes import Law
from derive.expectation.matrices.sources import Source, are_independent, covariance_of

_Partition = tuple[tuple[int, ...], ...]


def moment(forms: Sequence[Form], sources: Sequence[Source]) -> Form:
    """The mean of one form, or the covariance of two."""
    return mean(forms[0], sources) if len(forms) == 1 else covariance(forms[0], forms[1], sources)


def mean(form: Form, sources: Sequence[Source]) -> Form:
    MATRIX_ERROR_DEGREE.check(form.degree(source.error for source in sources))
    return form.holding(
        (c * d, loops) for c, term in form.products() for d, loops in _matched([term], sources)
    )


def covariance(left: Form, right: Form, sources: Sequence[Source]) -> Form:
    """Of two numbers or columns."""
    errors = [source.error for source in sources]
    MATRIX_ERROR_DEGREE.check(left.degree(errors) + right.degree(errors))
    right = right.T
    return zero((left.shape[ROWS], right.shape[COLUMNS])).holding(
        (a * b * c, loops)
        for a, first in left.products()
        for b, second in right.products()
        for c, loops in _matched([first, apart_from(second, first)], sources)
    )


def _matched(terms: list[Term], sources: Sequence[Source]) -> Products:
    """The mean of one term. Of two, the covariance: what does not link them is the product of their means."""
    by_error: dict[Letter, Source] = {source.error: source for source in sources}
    loops = [(side, loop) for side, term in enumerate(terms) for loop in term]
    found = [(side, by_error[x.upright]) for side, loop in loops for x in loop if x.upright in by_error]
    sides, owners = tuple(side for side, _ in found), tuple(source for _, source in found)
    start = next_label(loop for _, loop in loops)
    for blocks, weight in _weighed(sides, owners, len(terms) > 1):
        columns = [vertex(source.data.rows, start + k) for k, source in enumerate(owners)]
        links: list[tuple[Expr, Term]] = [(weight, ())]
        for block in blocks:
            if len(block) > 2 or _is_spherical(owners[block[0]], owners[block[1]]):
                for place in block:
                    columns[place] = columns[block[0]]
            else:
                links = _linked(
                    links, covariance_of(*(owners[k] for k in block)), [columns[k] for k in block], columns
                )
        opened = tuple(_opened((loop for _, loop in loops), by_error, iter(columns)))
        yield from ((c, opened + link) for c, link in links)


def _opened(loops: Iterator[Word], errors: dict[Letter, Source], columns: Iterator[Vertex]) -> Iterator[Word]:
    """Each error gives way to a column of the identity, or to nothing if it is a number."""
    for loop in loops:
        word = []
        for letter in loop:
            if letter.upright not in errors:
                word.append(letter)
            elif (column := next(columns)).rows != 1:
                word.append(column.T if letter.is_flipped else column)
        if word:
            yield tuple(word)


def _linked(
    links: list[tuple[Expr, Term]], matrix: Form, pair: list[Vertex], taken: list[Vertex]
) -> list[tuple[Expr, Term]]:
    ends: dict[Letter, Letter] = {end(column.rows, side): column for side, column in enumerate(pair)}
    others = tuple((column.T, column) for column in taken)
    return [
        (c * d, done + renamed(apart_from(new, others + done), ends))
        for c, done in links
        for d, new in matrix.products()
    ]


@lru_cache(maxsize=256)
def _is_spherical(first: Source, second: Source) -> bool:
    return first == second and first.covariance.terms.keys() == identity(first.data.rows).terms.keys()


@lru_cache(maxsize=1024)
def _weighed(
    sides: tuple[int, ...], owners: tuple[Source, ...], must_link: bool
) -> list[tuple[_Partition, Expr]]:
    """The partitions that count, with the numbers that their blocks give."""
    counted = []
    for blocks in _partitions(tuple(range(len(owners)))):
        if must_link and all(len({sides[place] for place in block}) == 1 for block in blocks):
            continue
        groups = [tuple(owners[place] for place in block) for block in blocks]
        weights = list(map(_weight, groups))
        if 0 in weights:
            continue
        if None in weights:
            raise _unknown(groups[weights.index(None)])
        counted.append((blocks, Mul(*weights)))
    return counted


def _weight(block: tuple[Source, ...]) -> Expr | None:
    """The covariance matrix of a pair comes later, unless it is a multiple of I."""
    if len(block) == 2:
        if _is_spherical(*block):
            return next(iter(block[0].covariance.terms.values()))
        return S.One if covariance_of(*block) else S.Zero
    if len(set(block)) == 1:
        return block[0].cumulant(len(block))
    return S.Zero if are_independent(block) else None


def _unknown(block: tuple[Source, ...]) -> Exception:
    names = ", ".join(dict.fromkeys(source.draw.name for source in block))
    law = block[0].draw.law
    if len(set(block)) == 1 and law is not None and law.family == Law.MOMENTS:
        return NeedsAssumption(
            "normal", f"this needs moments of {names} of order {len(block)}, and only two are declared"
        )
    return outside(block[0].symbol, f"the joint moments of {names} of order {len(block)} are not known")


@cache
def _partitions(places: tuple[int, ...]) -> list[_Partition]:
    """Those with no block of one."""
    if not places:
        return [()]
    return [
        ((places[0], *others), *blocks)
        for size in range(1, len(places))
        for others in combinations(places[1:], size)
        for blocks in _partitions(tuple(place for place in places[1:] if place not in others))
    ]
