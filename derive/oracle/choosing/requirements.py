"""The conditions that an instance must keep, as explicit relations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from sympy import And, Basic, Eq, Expr, Le, Pow, S, Symbol, ordered
from sympy.core.relational import Relational

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.signs.rules import SIGNS_OF_RELATION
from derive.core.arrays import Ones, Rank, Scalar, Unit
from derive.core.errors import DeriveError, LimitExceeded
from derive.core.functions import ind
from derive.core.nodes import (
    Element,
)
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.oracle.explicit.matrices import Value, difference, entries, is_matrix, is_positive, mapped
from derive.oracle.explicit.rough import as_float
from derive.oracle.explicit.rounding import sign_of, unknowns_in
from derive.oracle.explicit.scalars import NotExplicit, expanded, substituted
from derive.oracle.means.variables import variables_in
from derive.oracle.valuing.valuation import Valuation
from derive.setting.targets import in_own_names

_ROUGH_ZERO = 1e-13  # what is left of a covariance that symmetry makes 0


class Relation(NamedTuple):
    """An explicit gap, and how it must compare with 0."""

    sign: str
    gap: Value

    def holds(self) -> bool:
        if is_matrix(self.gap) and self.sign not in ("==", "!="):
            return is_positive(self.gap if ">" in self.sign else -self.gap, "=" not in self.sign)
        for entry in entries(self.gap):
            side = sign_of(entry)
            if side is None and not (self.sign == "==" and abs(as_float(entry)) < _ROUGH_ZERO):
                return False
            if side:
                return side in SIGNS_OF_RELATION[self.sign]
        return 0 in SIGNS_OF_RELATION[self.sign]

    def at(self, values: dict) -> Relation:
        return Relation(self.sign, mapped(lambda entry: substituted(entry, values), self.gap))

    @property
    def unknowns(self) -> set[Basic]:
        return {x for entry in entries(self.gap) for x in unknowns_in(entry)}


def all_hold(relations: Iterable[Relation]) -> bool:
    with suppress(DeriveError):
        return all(relation.holds() for relation in relations)
    return False


class Requirement(NamedTuple):
    """It holds at each value of `indices`, within `filters`. If `surely`, it holds for each outcome."""

    condition: Basic
    indices: tuple[tuple[Symbol, Expr], ...] = ()
    filters: tuple[Basic, ...] = ()
    surely: bool = False

    def relations(self, at: Valuation) -> Iterator[Relation]:
        try:
            yield from self._relations(at)
        except LimitExceeded:  # a model's own conditions can be kept at any size
            if self.condition not in at.scope.setting.conditions:
                raise

    def _relations(self, at: Valuation) -> Iterator[Relation]:
        places = [at]
        for index, last in self.indices:
            places = [x.with_indices({index: S(k + 1)}) for x in places for k in range(x.whole(last))]
        for place in places:
            if all(place.of(condition) is S.true for condition in self.filters):
                yield from _at_each_outcome(self._relation(place)) if self.surely else [self._relation(place)]

    def _relation(self, at: Valuation) -> Relation:
        condition = in_own_names(self.condition, at.scope)
        if isinstance(condition, Relational):
            return Relation(condition.rel_op, difference(at.of(condition.lhs), at.of(condition.rhs)))
        return Relation("==", ind(at.of(condition)) - 1)


def _at_each_outcome(relation: Relation) -> Iterator[Relation]:
    if any(x.outcomes is None for x in variables_in(*entries(relation.gap))):
        relation = relation._replace(gap=mapped(expanded, relation.gap))  # the variables may cancel
    variables = variables_in(*entries(relation.gap))
    if len(variables) > 5 or any(x.outcomes is None for x in variables):
        raise NotExplicit("this condition cannot be tried at every outcome")
    for outcome in product(*([value for value, _ in x.outcomes or ()] for x in variables)):
        yield relation.at(dict(zip(variables, outcome, strict=True)))


def conditions_in(scope: Scope) -> list[Basic]:
    """With what the words and the ranks imply."""
    setting = scope.setting
    stated = dict.fromkeys(
        _without_lone_inverse(x)
        for both in (*setting.conditions, *scope.conditions)
        for x in And.make_args(both)
    )
    implied = []
    for equation in (x for x in stated if isinstance(x, Eq) and isinstance(x.lhs, Rank)):
        implied += [
            Le(equation.rhs, size, evaluate=False) for size in shape_of(equation.lhs.args[0], setting)
        ]
    for name in setting.names:
        if (
            "intercept" in scope.words
            and name.shape
            and name.shape[1] != 1
            and name.symbol in setting.law_parameters
        ):
            first = name.symbol * Unit(1, name.shape[1])
            implied.append(Eq(Scalar(first), Scalar(Ones(name.shape[0])), evaluate=False))
    return [*implied, *stated]


def _without_lone_inverse(condition: Basic) -> Basic:
    """T'*T = inv(V) gives V outright."""
    if not isinstance(condition, Eq):
        return condition
    for side, other in (condition.args, condition.args[::-1]):
        base, exponent = side.args[0].as_base_exp() if isinstance(side, Scalar) else (side, 1)
        if base.is_Symbol and exponent == -1 and isinstance(other, Scalar) and not other.has(base):
            return Eq(Scalar(Pow(other.args[0], -1, evaluate=False)), Scalar(base), evaluate=False)
    return condition


def for_all_indices(condition: Basic, others: Iterable[Basic], setting: Setting) -> Requirement:
    """A condition on X_i is one on them all. With i != j assumed, one on X_i and X_j is for those pairs."""
    ranges: dict[Symbol, Expr] = {}
    for element in ordered(condition.atoms(Element)):
        for index, last in zip(element.indices, setting.extents(element), strict=True):
            if index in condition.free_symbols and index not in setting.counts:
                ranges.setdefault(index, last)
    filters = (x for x in others if len(x.free_symbols) > 1 and x.free_symbols <= ranges.keys())
    return Requirement(condition, tuple(ranges.items()), tuple(x for x in filters if not x.has(Element)))
