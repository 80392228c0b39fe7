"""Indices, and the ways in which they may coincide."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from sympy import Add, Basic, Eq, Expr, Mul, Ne, S, ordered
from sympy.core.relational import Relational
from sympy.utilities.iterables import multiset_partitions

from derive.algebra.signs.rules import decide
from derive.core.arrays import Entry, Unit
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.limits import CASES
from derive.core.nodes import SIZE, Element, Total
from derive.core.scope import Scope

Merge = Mapping[Expr, Expr]


def _rank(index: Expr) -> tuple[bool, bool, str]:
    return bool(index.is_Integer), index == SIZE, str(index)


def delta(first: Expr, second: Expr) -> Expr:
    """1 where two indices are the same and 0 elsewhere."""
    if (gap := first - second).is_Number:
        return S(int(gap == 0))
    return ind(Eq(*sorted((first, second), key=_rank), evaluate=False))


def free_indices(formula: Basic) -> list[Expr]:
    """The indices that no sum binds, whole numbers last."""
    places = {index for element in formula.atoms(Element) for index in element.indices}
    places |= {index for entry in formula.atoms(Entry) for index in entry.args[1:]}
    places |= {unit.args[0] for unit in formula.atoms(Unit)}
    places |= {total.index for total in formula.atoms(Total)}
    indices = {x for place in places for x in ([place] if place.is_Integer else place.free_symbols)}
    running = {index for index in indices if not index.is_Integer and index != SIZE}
    indices |= {side for test in _plain_tests(formula) if running & set(test.args) for side in test.args}
    free = formula.free_symbols
    return sorted((index for index in indices if index.is_Integer or index in free), key=_rank)


def _plain_tests(formula: Basic) -> list[Relational]:
    tests = formula.atoms(Eq, Ne)
    return list(ordered(test for test in tests if all(x.is_Symbol or x.is_Integer for x in test.args)))


def when_different(formula: Basic, tests: list[Relational]) -> Basic:
    return formula.xreplace({test: S.true if isinstance(test, Ne) else S.false for test in tests})


def with_a_value(formula: Expr) -> Expr:
    if formula.has(S.NaN, S.ComplexInfinity):
        raise Unsupported("a term has no value where two indices coincide")
    return formula


def coincidences(formula: Expr, indices: list[Expr], scope: Scope) -> Iterator[tuple[Merge, Expr]]:
    """Each way in which the scope lets the indices coincide, finest first, and the formula there.

    A merge gives the index that stands for each other one in its block. No sum may bind one of the indices.
    """
    CASES.check(2 ** len(indices))
    tests = [test for test in _plain_tests(formula) if set(test.args) <= set(indices)]
    partitions: list[list[list[int]]] = list(multiset_partitions(len(indices))) if indices else [[]]
    for blocks in sorted(partitions, key=len, reverse=True):
        groups = [[indices[place] for place in block] for block in blocks]
        pairs = (pair for group in groups for pair in combinations(group, 2))
        if any(decide(Eq(*pair), scope) is False for pair in pairs):
            continue
        stand_ins = (group[-1] if any(_rank(group[-1])[:2]) else group[0] for group in groups)
        merge = {k: same for group, same in zip(groups, stand_ins, strict=True) for k in group if k != same}
        failing = [test for test in tests if len({merge.get(side, side) for side in test.args}) == 2]
        yield merge, with_a_value(when_different(formula, failing).xreplace(merge))


def by_coincidence(formula: Expr, scope: Scope, simplify: Callable[[Expr], Expr]) -> Expr:
    """The value where all indices differ, plus a correction for each way in which some coincide.

    The formula's sums must bind no index that is also free. The form is canonical if `simplify` is.
    """
    free = free_indices(formula)
    stated = {frozenset(condition.args) for condition in scope.conditions if isinstance(condition, Eq)}
    formula = formula.xreplace(dict(pair for pair in combinations(free, 2) if frozenset(pair) in stated))
    compared = {side for test in _plain_tests(formula) if set(test.args) <= set(free) for side in test.args}
    corrections: list[tuple[Merge, Expr]] = []
    for merge, value in coincidences(formula, sorted(compared, key=_rank), scope):
        finer = (part.xreplace(merge) for other, part in corrections if _implies(merge, other))
        corrections.append((merge, simplify(value - Add(*finer))))
    return Add(*(Mul(*(delta(*pair) for pair in merge.items())) * part for merge, part in corrections))


def _implies(merge: Merge, other: Merge) -> bool:
    return all(merge.get(index, index) == merge.get(same, same) for index, same in other.items())
