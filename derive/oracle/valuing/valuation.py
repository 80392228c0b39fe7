"""Writing a formula out: names become numbers and matrices, and sums their terms."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import product
from math import prod
from typing import Protocol

from sympy import (
    Add,
    And,
    Basic,
    Contains,
    Derivative,
    Eq,
    Expr,
    ImmutableMatrix,
    Integer,
    Mul,
    Ne,
    Not,
    Piecewise,
    Pow,
    Product,
    S,
    Sum,
    Symbol,
    Tuple,
    floor,
)
from sympy.concrete.expr_with_limits import ExprWithLimits
from sympy.core.relational import Relational

from derive.core.arrays import Blocks, Determinant, Entry, Ones, Rank, Scalar, Unit
from derive.core.calculus import Differentiated
from derive.core.errors import EvaluationError, Unsupported
from derive.core.functions import ind
from derive.core.limits import ENTRIES, MEMBERS
from derive.core.nodes import (
    SIZE,
    Element,
    Multiplied,
    Norm,
    Operator,
    OrderStatistic,
    Sample,
    Total,
    Trace,
    Transposed,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Name
from derive.grammar.names import HIGHER_MOMENT
from derive.oracle.explicit import matrices
from derive.oracle.explicit.matrices import Multiple, Value, as_matrix, collapsed, entries, is_matrix
from derive.oracle.explicit.scalars import NotExplicit, Ranked, applied, rebuilt
from derive.oracle.valuing.coupling import Coupling
from derive.oracle.valuing.moments import central_moment
from derive.oracle.valuing.operators import operated
from derive.oracle.valuing.population import Members, Population
from derive.setting.targets import in_own_names

Point = Mapping[Basic, Value]

_MOST_TERMS = 2_000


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
        return self._compound(part)

    def scalar(self, part: Basic) -> Expr:
        value = self.of(part)
        if is_matrix(value):
            raise Unsupported(f"{as_text(part)} is an array, where a number is needed")
        return value.factor if isinstance(value, Multiple) else value

    def whole(self, part: Basic) -> int:
        count = self.scalar(part)
        if count.free_symbols:
            raise NotExplicit("a size cannot be an unknown")
        if not count.is_Integer or count < 0:
            raise EvaluationError(f"{as_text(part)} is no size here")
        MEMBERS.check(count)
        return int(count)

    def variable(self, name: Basic) -> Basic:
        """The name under which a point holds it."""
        return Element(name.args[0], *map(self.scalar, name.indices)) if isinstance(name, Element) else name

    def places(self, name: Name, indices: Sequence[Symbol] = ()) -> list[tuple[Basic, ...]]:
        """The indices of each member of a sequence or an array."""
        if name.shape and not indices:
            sizes = name.shape[:1] if name.shape[1] == 1 else name.shape
            ENTRIES.check(prod(map(self.whole, sizes)))
            return list(product(*(_from_one(self.whole(size)) for size in sizes)))
        found: list[dict[Basic, Value]] = [{}]
        for index in indices or name.indices:
            last = name.shape[0] if name.shape else self.scope.setting.upper(index)
            found = [x | {index: k} for x in found for k in _from_one(self.with_indices(x).whole(last))]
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
        if draw and declared.shape:
            rows, columns = map(self.whole, declared.shape)
            return collapsed(ImmutableMatrix(rows, columns, self._members(draw)))
        if draw and (member := self.data.members(draw).get(name.args[1:])) is not None:
            return member
        if declared and (declared.shape or declared.indices):
            self.places(declared)  # which raises if it was too large to be chosen
        if isinstance(name, Element):
            raise EvaluationError(f"there is no {as_text(name)} here")
        if not name.is_commutative and (name.name == "I" or name.name.startswith("I_")):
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

    def _compound(self, part: Basic) -> Value:
        match part:
            case Add():
                return matrices.added(list(map(self.of, part.args)))
            case Mul():
                if any(isinstance(x, ind) and self.of(x) is S.Zero for x in part.args):
                    return S.Zero
                return matrices.multiplied([x for factor in part.args for x in self._factors(factor)])
            case Pow():
                return matrices.raised(self.of(part.base), self.scalar(part.exp))
            case Total() | Multiplied():
                terms = [
                    self.with_indices({part.index: k}).of(part.term)
                    for k in _from_one(self.whole(part.upper))
                ]
                return matrices.added(terms) if isinstance(part, Total) else matrices.multiplied(terms)
            case ExprWithLimits():
                return self._over_a_range(part)
            case Derivative():
                return self.of(_differentiated(part))
            case Relational():
                return _compared(part, matrices.difference(self.of(part.lhs), self.of(part.rhs)))
            case Contains():
                number = self.scalar(part.args[0])
                return applied(Eq, [number, floor(number)])
            case Piecewise() if not part.is_commutative:
                return matrices.added(list(self._branches(part)))
            case Sample() | OrderStatistic():
                declared = self.scope.setting.about(part)
                members = [self.of(Element(part.name, *place)) for place in self.places(declared)]
                if isinstance(part, Sample):
                    return collapsed(ImmutableMatrix(members))
                rank = Integer(self.whole(part.rank))
                matrices.entry_at(ImmutableMatrix(members), [rank])  # which raises if there is none
                return applied(Ranked, [rank, *members])
            case Tuple():
                return Tuple(*map(self.of, part.args))
        return self._of_arrays(part)

    def _of_arrays(self, part: Basic) -> Value:
        match part:
            case Scalar():
                return self.of(part.args[0])
            case Transposed():
                return matrices.transposed(self.of(part.args[0]))
            case Trace():
                return Add(*as_matrix(self.of(part.args[0])).diagonal())
            case Determinant():
                return matrices.determinant(as_matrix(self.of(part.args[0])))
            case Rank():
                return Integer(matrices.rank(as_matrix(self.of(part.args[0]))))
            case Norm():
                return applied(Pow, [matrices.squared_length(as_matrix(self.of(part.args[0]))), S.Half])
            case Entry():
                return matrices.entry_at(self.of(part.args[0]), list(map(self.scalar, part.args[1:])))
            case Ones():
                return collapsed(ImmutableMatrix.ones(self.whole(part.args[0]), 1))
            case Unit():
                place, size = map(self.whole, (*part.args, SIZE)[:2])
                if not 1 <= place <= size:
                    raise EvaluationError("an index is out of its range here")
                return collapsed(ImmutableMatrix.eye(size)[:, place - 1])
            case Blocks():
                return matrices.laid_out([list(map(self.of, row)) for row in part.args])
        return rebuilt(part, self.scalar)

    def _factors(self, factor: Expr) -> list[Value]:
        """SymPy makes e'*e^2 of (e'*e)*e."""
        if factor.is_Pow and factor.exp == 2 and not factor.is_commutative:
            return [self.of(factor.base)] * 2
        return [self.of(factor)]

    def _branches(self, piecewise: Piecewise) -> Iterator[Value]:
        earlier = S.true
        for value, when in piecewise.args:
            holds = self.of(when)
            if (taken := ind(And(earlier, holds))) != 0:
                yield matrices.multiplied([taken, self.of(value)])
            earlier = And(earlier, Not(holds))

    def _over_a_range(self, part: ExprWithLimits) -> Value:
        """An integral or a series stays one, for whoever wants its digits."""
        *inner, (variable, *ends) = part.limits
        term = part.func(part.function, *inner) if inner else part.function
        low, high = map(self.scalar, ends)
        if (
            isinstance(part, Sum | Product)
            and low.is_Integer
            and high.is_Integer
            and high - low < _MOST_TERMS
        ):
            terms = [self.with_indices({variable: S(k)}).of(term) for k in range(low, high + 1)]
            return matrices.added(terms) if isinstance(part, Sum) else matrices.multiplied(terms)
        own = Symbol(variable.name)
        return part.func(self.at({variable: own}).scalar(term), (own, low, high))


def _from_one(last: int) -> list[Integer]:
    return [Integer(k + 1) for k in range(last)]


def _differentiated(derivative: Derivative) -> Expr:
    inner = derivative.expr
    for variable, order in derivative.variable_count:
        inner = Differentiated(inner, variable, order)
    return inner


def _compared(relation: Relational, gap: Value) -> Basic:
    if isinstance(relation, Eq | Ne):
        same = And(*(applied(Eq, [entry, S.Zero]) for entry in entries(gap)))
        return same if isinstance(relation, Eq) else Not(same)
    if not is_matrix(gap):
        return applied(relation.func, [entries(gap)[0], S.Zero])
    if gap.free_symbols:
        raise NotExplicit("matrices that hold unknowns cannot be ordered")
    return S(matrices.is_positive(gap if ">" in relation.rel_op else -gap, "=" not in relation.rel_op))
