"""The conditions that an instance must keep, and which choices each depends on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from sympy import And, Basic, Eq, Expr, Le, S, Symbol, Tuple, ordered
from sympy.core.relational import Relational

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.signs.rules import SIGNS_OF_RELATION
from derive.core.arrays import Ones, Rank, Scalar, Unit
from derive.core.calculus import MLE, Density, Differentiated, Information, LimitOf
from derive.core.errors import DeriveError, LimitExceeded
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    MSEM,
    SIZE,
    SURE,
    ArgMin,
    Bias,
    Element,
    Given,
    Iff,
    Operator,
    OrderStatistic,
    OverIndex,
    REff,
    Sample,
    Statement,
)
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Setting
from derive.grammar.names import HIGHER_MOMENT
from derive.laws import WRITTEN_OUT
from derive.oracle.explicit.floats import Rough, as_float
from derive.oracle.explicit.matrices import Value, difference, entries, is_matrix, is_positive, mapped
from derive.oracle.explicit.rounding import sign_of
from derive.oracle.explicit.scalars import NotExplicit, substituted
from derive.oracle.means.variables import variables_in
from derive.oracle.valuing.moments import priors, whole
from derive.oracle.valuing.valuation import Valuation
from derive.setting.targets import in_own_names, standard_names

_ROUGH_ZERO = 1e-13  # what is left of a covariance that symmetry makes 0
RISKS = (Bias, MSE, MSEM, REff)
_POINTWISE = (ArgMin, Differentiated, LimitOf, Iff, SURE)  # they average nothing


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
        return {x for entry in entries(self.gap) for x in entry.free_symbols if not isinstance(x, Rough)}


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
    variables = variables_in(*entries(relation.gap))
    if len(variables) > 5 or any(x.outcomes is None for x in variables):
        raise NotExplicit("this condition cannot be tried at every outcome")
    for outcome in product(*([value for value, _ in x.outcomes or ()] for x in variables)):
        yield relation.at(dict(zip(variables, outcome, strict=True)))


def conditions_in(scope: Scope) -> list[Basic]:
    """With what the words and the ranks imply."""
    setting = scope.setting
    stated = dict.fromkeys(
        x for both in (*setting.conditions, *scope.conditions) for x in And.make_args(both)
    )
    implied = []
    for equation in (x for x in stated if isinstance(x, Eq) and isinstance(x.lhs, Rank)):
        implied += [
            Le(equation.rhs, size, evaluate=False) for size in shape_of(equation.lhs.args[0], setting)
        ]
    for name in setting.names if "intercept" in scope.words else ():
        if name.shape and name.shape[1] != 1 and name.symbol in setting.law_parameters:
            first = name.symbol * Unit(1, name.shape[1])
            implied.append(Eq(Scalar(first), Scalar(Ones(name.shape[0])), evaluate=False))
    return [*implied, *stated]


def for_all_indices(condition: Basic, others: Iterable[Basic], setting: Setting) -> Requirement:
    """A condition on X_i is one on them all. With i != j assumed, one on X_i and X_j is for those pairs."""
    ranges: dict[Symbol, Expr] = {}
    for element in ordered(condition.atoms(Element)):
        for index, last in zip(element.indices, setting.extents(element), strict=True):
            if index in condition.free_symbols and index not in setting.counts:
                ranges.setdefault(index, last)
    filters = (x for x in others if len(x.free_symbols) > 1 and x.free_symbols <= ranges.keys())
    return Requirement(condition, tuple(ranges.items()), tuple(x for x in filters if not x.has(Element)))


def observed_in(formula: Basic, setting: Setting) -> set[Draw]:
    """The draws whose one observation the formula's value depends on."""
    if not formula.has(Operator, Statement):
        return set(setting.draws_in(formula))
    if isinstance(formula, MLE):
        return set(setting.draws)
    if isinstance(formula, RISKS):
        return set(priors(setting))
    parts = formula.args
    if isinstance(formula, Operator | Statement) and not isinstance(formula, _POINTWISE):
        parts = parts[1:] if isinstance(formula, Density) else [x for x in parts if isinstance(x, Given)]
    return set().union(*(observed_in(part, setting) for part in parts))


def averaged_in(formula: Basic, setting: Setting) -> set[Draw]:
    """The draws whose law it depends on."""
    parts = [x for x in formula.atoms(Operator, Statement) if not isinstance(x, _POINTWISE)]
    if formula.has(MLE, Information, REff):
        return set(setting.draws)
    is_named = any(HIGHER_MOMENT.fullmatch(x.name) for x in formula.free_symbols)
    named = [draw for draw in setting.draws if is_named and draw.name == setting.higher_moments]
    return {*setting.draws_in(Tuple(*parts)), *named}


def key_of(name: Name) -> Expr:
    return Element(name.name, *name.indices) if name.indices else name.symbol


def needs_of(formula: Basic, scope: Scope) -> frozenset[Basic | Draw]:
    """The names and the draws that the formula is built on, through its definitions and laws."""
    return _needs(formula, Scope(toward=scope.toward, setting=scope.setting))


@lru_cache(maxsize=4096)
def _needs(formula: Basic, scope: Scope) -> frozenset[Basic | Draw]:
    setting, found = scope.setting, set()
    further = [x.upper for x in formula.atoms(OverIndex) if len(x.args) == 2]
    further += [SIZE for unit in formula.atoms(Unit) if len(unit.args) == 1]
    if any(isinstance(x, REff) or len(x.args) == 1 for x in formula.atoms(*RISKS)):
        further += setting.estimators[0] if setting.estimators else ()
    further += [whole(draw) for draw in setting.draws if formula.has(MLE, Information)]
    for variable in formula.free_symbols | formula.atoms(Element, OrderStatistic, Sample):
        name = setting.about(variable)
        if variable in standard_names(scope):
            further.append(standard_names(scope)[variable])
        elif name:
            found |= _needs_of_name(name, scope)
        elif setting.higher_moments and HIGHER_MOMENT.fullmatch(variable.name):
            found |= _needs_of_name(
                setting.about(next(x.variable for x in setting.draws if x.name == setting.higher_moments)),
                scope,
            )
        elif not variable.is_commutative and variable.name.partition("_")[0] == "I":
            further += [Symbol(label) for label in [variable.name[2:]] if label and not label.isdigit()]
        else:
            found.add(variable)
    return frozenset(found.union(*(_needs(part, scope) for part in further)))


@lru_cache(maxsize=4096)
def _needs_of_name(name: Name, scope: Scope) -> frozenset[Basic | Draw]:
    setting, key = scope.setting, key_of(name)
    parts, own = [*(name.shape or ()), *map(setting.upper, name.indices)], {key}
    indices = set(name.indices)
    if (meaning := setting.meaning(key)) is not None:
        parts, own = [meaning], set()
    elif draw := setting.draw(key):
        own, indices = {draw}, set(draw.indices)
        if draw.law is not None:
            parts.append(
                draw.law.xreplace(dict.fromkeys(draw.law.parameters[1:2], S.Pi))
                if draw.law.family in WRITTEN_OUT
                else draw.law
            )
    return (_needs(Tuple(*parts), scope) - indices) | own
