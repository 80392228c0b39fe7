"""Writing a formula out: names become numbers and matrices, and sums their terms."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from functools import cached_property
from itertools import product
from math import prod
from typing import Protocol

from sympy import (
    Basic,
    Expr,
    ImmutableMatrix,
    Integer,
    S,
    Symbol,
    Tuple,
)

from derive.algebra.matrices.shapes import shaped
from derive.core.arrays import Blocks, is_identity
from derive.core.errors import EvaluationError, Unsupported
from derive.core.limits import ENTRIES, MEMBERS
from derive.core.nodes import (
    Element,
    Operator,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Name
from derive.core.work import spend
from derive.grammar.names import HIGHER_MOMENT
from derive.oracle.explicit import matrices
from derive.oracle.explicit.matrices import Multiple, Value, collapsed, is_matrix
from derive.oracle.explicit.scalars import NotExplicit
from derive.oracle.valuing.compounds import compound
from derive.oracle.valuing.coupling import Coupling
from derive.oracle.valuing.moments import central_moment
from derive.oracle.valuing.operators import operated
from derive.oracle.valuing.population import Members, Population
from derive.setting.targets import in_own_names

Point = Mapping[Basic, Value]


class Data(Protocol):
    def members(self, draw: Draw) -> Members: ...


class Valuation:
    """`point` has the parameters, arrays, and members of sequences. It overrides any other meaning.

    `data` has the draws: one observation of them, or by default the population's variables.
    """

    def __init__(self, scope: Scope, coupling: Coupling, point: Point, data: Data | None = None) -> None:
        self.scope, self.coupling, self.point = scope, coupling, point
        self.data: Data = data or Population(self)
        self._is_inside, self._plain = data is None, self
        self._indices: Point = {}
        self._named: dict[Basic, Value] = {}

    def at(self, changes: Point) -> Valuation:
        """The data stay as they are. Within a moment, the laws follow the parameters."""
        moved = Valuation(self.scope, self.coupling, {**self.point, **changes}, self.data)
        return moved.with_indices({x: k for x, k in self._indices.items() if x not in changes})

    def with_indices(self, indices: Point) -> Valuation:
        """These are seen only by the formula at hand, and by no definition or law."""
        if not indices:
            return self
        inner = copy(self)
        inner._indices = {**self._indices, **indices}
        return inner

    def inside(self) -> Valuation:
        """Within a moment, where the draws vary."""
        return self._plain._random.with_indices(self._indices)

    @property
    def population(self) -> Population:
        return self._plain._random.data  # type: ignore[return-value]

    @cached_property
    def _random(self) -> Valuation:
        if self._is_inside:
            return self
        setting = self.scope.setting
        for name in self.point:
            if (meaning := setting.meaning(name)) is not None and not setting.is_random(meaning):
                raise Unsupported(f"{as_text(name)} is defined by other names, and no law follows it")
        return Valuation(
            self.scope, self.coupling, {x: v for x, v in self.point.items() if not setting.draw(x)}
        )

    def read(self, formula: Basic) -> Value:
        """As `of`, for a whole formula, which may be in the standard form."""
        if any(S.Zero in row for blocks in formula.atoms(Blocks) for row in blocks.args):
            formula = shaped(formula, self.scope.setting).expr  # the 0 of [I, 0]*x takes its width from x
        return self.of(in_own_names(formula, self.scope))

    def of(self, part: Basic) -> Value:
        if isinstance(part, Symbol):
            return self._indices[part] if part in self._indices else self._plain._name(part)
        if not part.args:
            return part
        if isinstance(part, Element):
            return self._plain._name(self.variable(part))
        if isinstance(part, Operator):
            key = Tuple(part, *((x, k) for x, k in self._indices.items() if part.has(x)))
            if key not in self._named:
                self._named[key] = operated(part, self)
            return self._named[key]
        spend(60)
        return compound(self, part)

    def scalar(self, part: Basic) -> Expr:
        value = self.of(part)
        if is_matrix(value):
            raise Unsupported(f"{as_text(part)} is an array, where a number is needed")
        return value.factor if isinstance(value, Multiple) else value

    def whole(self, part: Basic) -> int:
        count = self.scalar(part)
        if count.free_symbols:
            raise NotExplicit("a size cannot be an unknown")
        if not count.is_Integer or count.p < 0:
            raise EvaluationError(f"{as_text(part)} is no size here")
        MEMBERS.check(count.p)
        return count.p

    def variable(self, name: Basic) -> Basic:
        """The name under which a point holds it."""
        return Element(name.args[0], *map(self.scalar, name.indices)) if isinstance(name, Element) else name

    def up_to(self, last: Basic) -> list[Integer]:
        return [Integer(k + 1) for k in range(self.whole(last))]

    def places(self, variable: Basic) -> list[tuple[Basic, ...]]:
        """The indices of each member of the sequence or the array that the variable belongs to."""
        name = self.scope.setting.about(variable)
        return self.places_of(name) if name else [()]

    def places_of(self, name: Name) -> list[tuple[Basic, ...]]:
        if name.shape:
            sizes = name.shape[:1] if name.shape[1] == 1 else name.shape
            ENTRIES.check(prod(map(self.whole, sizes)))
            return list(product(*map(self.up_to, sizes)))
        found: list[dict[Basic, Value]] = [{}]
        for index in name.indices:
            last = self.scope.setting.upper(index)
            found = [x | {index: k} for x in found for k in self.with_indices(x).up_to(last)]
            MEMBERS.check(len(found))
        return [tuple(place.values()) for place in found]

    def _name(self, name: Expr) -> Value:
        if name in self.point:
            return self.point[name]
        if name not in self._named:
            self._named[name] = self._meaning(name)
        return self._named[name]

    def _meaning(self, name: Expr) -> Value:
        setting = self.scope.setting
        declared, draw = setting.about(name), setting.draw(name)
        if isinstance(name, Element) and declared and declared.shape:
            return matrices.entry_at(self.of(declared.symbol), name.indices)
        if (meaning := setting.meaning(name)) is not None:
            return self.read(meaning)
        if draw and declared and declared.shape:
            rows, columns = map(self.whole, declared.shape)
            return collapsed(ImmutableMatrix(rows, columns, self._members(draw)))
        if draw and (member := self.data.members(draw).get(name.args[1:])) is not None:
            return member
        self.places(name)  # which raises if it was too large to be chosen
        if isinstance(name, Element):
            raise EvaluationError(f"there is no {as_text(name)} here")
        if is_identity(name):
            label = name.name[2:]
            size = label and self.whole(Integer(label) if label.isdigit() else Symbol(label))
            return collapsed(ImmutableMatrix.eye(size)) if size else Multiple(S.One)
        if setting.higher_moments and HIGHER_MOMENT.fullmatch(name.name):
            return central_moment(int(name.name[3:]), self)
        raise Unsupported(f"{as_text(name)} has no value here")

    def _members(self, draw: Draw) -> list[Expr]:
        """An argmin or a derivative may have moved one of them."""
        members = self.data.members(draw).items()
        return [self.point.get(Element(draw.name, *place), member) for place, member in members]
