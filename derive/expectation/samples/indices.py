"""Indices, which run over 1..n and may coincide. A whole number and n itself are fixed indices."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from sympy import Add, Basic, Eq, Expr, Mul, Ne, S, ordered
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean
from sympy.utilities.iterables import multiset_partitions

from derive.algebra.signs.rules import decide
from derive.core.arrays import Entry, Unit
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.limits import CASES
from derive.core.nodes import Element, Total
from derive.core.scope import Scope
from derive.core.vocabulary import n

Merge = Mapping[Expr, Expr]


def _is_fixed(index: Expr) -> bool:
    return index.is_Integer or index == n


def _rank(index: Expr) -> tuple[bool, str]:
    return _is_fixed(index), str(index)


def delta(first: Expr, second: Expr) -> Expr:
    """1 where two indices are the same and 0 elsewhere."""
    if _is_fixed(first) and _is_fixed(second):
        return S(int(first == second))
    return ind(Eq(*sorted((first, second), key=_rank)))


def comparisons(formula: Basic, indices: set[Expr]) -> list[Relational]:
    """Each test in the formula of whether one of `indices` is the same as another index."""
    running = {index for index in indices if not _is_fixed(index)}
    tests = (test for test in formula.atoms(Eq, Ne) if running & set(test.args))
    return list(
        ordered(test for test in tests if all(side.is_Symbol or side.is_Integer for side in test.args))
    )


def free_indices(formula: Basic) -> list[Expr]:
    """The indices that no sum binds, fixed ones last."""
    indices = {index for element in formula.atoms(Element) for index in element.indices}
    indices |= {index for entry in formula.atoms(Entry) for index in entry.args[1:]}
    indices |= {unit.args[0] for unit in formula.atoms(Unit)}
    indices |= {total.args[1] for total in formula.atoms(Total)}
    indices |= {side for test in comparisons(formula, indices) for side in test.args}
    free = formula.free_symbols
    return sorted((index for index in indices if index.is_Integer or index in free), key=_rank)


def index_conditions(formula: Basic) -> Iterator[Boolean]:
    indices = free_indices(formula)
    for index in indices:
        if not index.is_Integer:
            yield from () if index == n else (index >= 1, index <= n)
        elif index < 1:
            raise Unsupported(f"there is no observation {index}: they are numbered from 1 to n")
        elif index > 1:
            yield n > index if n in indices else n >= index


def when_different(formula: Basic, tests: list[Relational]) -> Basic:
    return formula.xreplace({test: S.true if isinstance(test, Ne) else S.false for test in tests})


def by_coincidence(formula: Expr, scope: Scope, simplify: Callable[[Expr], Expr]) -> Expr:
    """The value where all indices differ, plus a correction for each way in which some coincide.

    The formula's sums must bind no index that is also free. The form is canonical if `simplify` is.
    """
    free = free_indices(formula)
    stated = {frozenset(condition.args) for condition in scope.conditions if isinstance(condition, Eq)}
    formula = formula.xreplace(
        dict(pair for pair in combinations(free, 2) if frozenset(pair) in stated and not _is_fixed(pair[0]))
    )
    tests = [test for test in comparisons(formula, set(free)) if set(test.args) <= set(free)]
    corrections: list[tuple[Merge, Expr]] = []
    for merge in _merges(sorted({side for test in tests for side in test.args}, key=_rank), scope):
        failing = [test for test in tests if len({merge.get(side, side) for side in test.args}) == 2]
        value = when_different(formula, failing).xreplace(merge)
        finer = (part.xreplace(merge) for other, part in corrections if _implies(merge, other))
        corrections.append((merge, simplify(value - Add(*finer))))
    return Add(*(Mul(*(delta(*pair) for pair in merge.items())) * part for merge, part in corrections))


def _implies(merge: Merge, other: Merge) -> bool:
    return all(merge.get(index, index) == merge.get(same, same) for index, same in other.items())


def _merges(indices: list[Expr], scope: Scope) -> Iterator[Merge]:
    """Each admissible partition, finest first, as the index that stands for each other one in its block."""
    CASES.check(2 ** len(indices))
    partitions: list[list[list[int]]] = list(multiset_partitions(len(indices))) if indices else [[]]
    for blocks in sorted(partitions, key=len, reverse=True):
        groups = [[indices[place] for place in block] for block in blocks]
        pairs = (pair for group in groups for pair in combinations(group, 2))
        if not any(_is_fixed(first) or decide(Eq(first, second), scope) is False for first, second in pairs):
            stand_ins = (group[-1] if _is_fixed(group[-1]) else group[0] for group in groups)
            yield {k: same for group, same in zip(groups, stand_ins, strict=True) for k in group if k != same}
