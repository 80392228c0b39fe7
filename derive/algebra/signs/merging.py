"""Cases as a person would state them: Delta != 0, and not Delta > 0 or (Delta <= 0 and Delta < 0)."""

from itertools import combinations
from typing import TypeVar

from sympy import Rel
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.rules import SIGNS_OF_RELATION, decide
from derive.core.scope import Scope

Result = TypeVar("Result")
When = tuple[Boolean, ...]

_RELATION_OF_SIGNS = {signs: relation for relation, signs in SIGNS_OF_RELATION.items()}


def merged(cases: list[tuple[When, Result]], scope: Scope) -> list[tuple[When, Result]]:
    """Without implied conditions, and with neighbouring cases of one result as one."""
    cases = [(_briefly(when, scope), result) for when, result in cases]
    for (i, (first, result)), (j, (second, other)) in combinations(enumerate(cases), 2):
        if result == other and (union := _union(first, second)) is not None:
            return merged([*cases[:i], (union, result), *cases[i + 1 : j], *cases[j + 1 :]], scope)
    return cases


def _briefly(when: When, scope: Scope) -> When:
    for condition in when:
        others = tuple(other for other in when if other != condition)
        if decide(condition, scope.assuming(*others)):
            return _briefly(others, scope)
    return when


def _union(first: When, second: When) -> When | None:
    """If the cases differ only in how one pair of sides is ordered."""
    mine, theirs = set(first) - set(second), set(second) - set(first)
    if len(mine) != 1 or len(theirs) != 1 or (a := mine.pop()).args != (b := theirs.pop()).args:
        return None
    relation = _RELATION_OF_SIGNS.get(SIGNS_OF_RELATION[a.rel_op] | SIGNS_OF_RELATION[b.rel_op])
    return (*(c for c in first if c != a), *([Rel(*a.args, relation, evaluate=False)] if relation else []))
