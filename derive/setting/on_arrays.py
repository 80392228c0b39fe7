"""A formula as a function of NumPy arrays, through the setting's own definitions.

The last axis of every value runs over the draws, and has length 1 where nothing is drawn. A scalar has one
more axis before it for each index in use, and a vector or a matrix has two: rows and columns.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from typing import Any, NamedTuple

import numpy as np
from sympy import Basic, Expr, S, Sum, Symbol, ordered
from sympy.concrete.expr_with_intlimits import ExprWithIntLimits

from derive.algebra.matrices.shapes import shaped
from derive.core.arrays import Determinant, Entry, Rank, Scalar
from derive.core.errors import EvaluationError, Unsupported
from derive.core.limits import ARRAY_CELLS
from derive.core.nodes import Element, Norm, Operator, OrderStatistic, OverIndex, Total, Trace
from derive.core.printed import as_text
from derive.core.setting import Name, Setting
from derive.setting.on_matrices import as_column, matrix_function, of_rank

Drawn = dict[Any, np.ndarray]  # starts with the draws by their names, and keeps each part once it is found
Function = Callable[[Drawn], np.ndarray]

_ON_ARRAYS = (Element, OrderStatistic, OverIndex, Scalar, Entry, Norm, Trace, Determinant, Rank)


class Index(NamedTuple):
    """Its axis is `depth` places before that of the first index."""

    symbol: Symbol
    depth: int
    values: range

    @property
    def array(self) -> np.ndarray:
        return np.asarray(self.values, dtype=int).reshape(-1, *[1] * (self.depth + 1))


Indices = tuple[Index, ...]


def needs_arrays(part: Basic) -> bool:
    """Whether this very node, and not only one inside it, reads a sequence or a matrix."""
    return isinstance(part, _ON_ARRAYS) or (isinstance(part, ExprWithIntLimits) and part.has(*_ON_ARRAYS))


def _by_its_members(over: OverIndex, outer: list[Symbol]) -> tuple[Expr, Expr, Expr]:
    """The term and the ends. x_{i + j} up to n - i runs as x_j from i + 1, so that no row passes x_n."""
    shift = -over.upper.as_independent(*outer, as_Add=True)[1] if outer else S.Zero
    moved = {over.index: over.index - shift}
    places = (place for member in over.term.atoms(Element) for place in member.indices)
    if any(place.has(*outer) and not place.xreplace(moved).has(*outer) for place in places):
        return over.term.xreplace(moved), 1 + shift, over.upper + shift
    return over.term, S.One, over.upper


def outermost(formula: Basic, is_wanted: Callable[[Basic], bool]) -> set[Basic]:
    if is_wanted(formula):
        return {formula}
    return set().union(*(outermost(part, is_wanted) for part in formula.args))


class OnArrays(ABC):
    """A subclass says what a number is: exact, or a float."""

    def __init__(
        self, setting: Setting, numbers: Mapping[Symbol, Expr], arrays: Mapping[Name, np.ndarray]
    ) -> None:
        self.setting, self.numbers, self.arrays = setting, numbers, arrays
        self._functions: dict[tuple[Basic, Indices], Function] = {}

    @abstractmethod
    def converted(self, array: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def constant(self, formula: Basic) -> np.ndarray: ...

    @abstractmethod
    def pointwise(self, formula: Basic, symbols: Sequence[Symbol]) -> Callable[..., np.ndarray]: ...

    @abstractmethod
    def product(self, left: np.ndarray, right: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def of_matrix(self, operation: Basic, matrix: np.ndarray) -> np.ndarray:
        """A whole power, the determinant or the rank."""

    def is_drawn(self, formula: Basic) -> bool:
        return False

    def function(self, formula: Basic, indices: Indices = ()) -> Function:
        return self.of_shaped(
            shaped(formula, self.setting).expr if self.setting.has_arrays else formula, indices
        )

    def over(self, symbols: Iterable[Symbol]) -> Indices:
        """Each index over its declared range. One whose end varies, as n_i does, runs to the largest."""
        indices: Indices = ()
        for symbol in symbols:
            indices += (self._index(symbol, 1, self.whole(self.setting.upper(symbol), indices), indices),)
        return indices

    def whole(self, formula: Basic, indices: Indices = ()) -> np.ndarray:
        if self.is_drawn(formula):
            raise Unsupported(f"{as_text(formula)} is random, and an index or a size cannot be")
        values = self.of_shaped(formula, indices)({})
        if open_symbols := set().union(*(getattr(x, "free_symbols", ()) for x in values.flat)):
            raise EvaluationError(f"no value is given for {', '.join(sorted(map(str, open_symbols)))}")
        if (values.astype(float) % 1 != 0).any():
            raise EvaluationError(f"{as_text(formula)} must be a whole number")
        return values.astype(int)

    def _index(self, symbol: Symbol, first: int, last: np.ndarray, outer: Indices) -> Index:
        values = range(first, last.max() + 1)
        ARRAY_CELLS.check(len(values) * prod(len(index.values) for index in outer))
        return Index(symbol, max((index.depth + 1 for index in outer), default=0), values)

    def of_shaped(self, formula: Basic, indices: Indices) -> Function:
        key = formula, tuple(index for index in indices if index.symbol in formula.free_symbols)
        if key not in self._functions:
            compute = self._computation(*key)
            fixed = None if self.is_drawn(formula) else compute({})

            def remembered(drawn: Drawn) -> np.ndarray:
                if remembered not in drawn:
                    drawn[remembered] = compute(drawn)
                return drawn[remembered]

            self._functions[key] = remembered if fixed is None else lambda drawn: fixed
        return self._functions[key]

    def _computation(self, formula: Basic, indices: Indices) -> Function:
        if isinstance(formula, Operator):
            raise Unsupported(f"the declarations do not settle {as_text(formula)}, so it has no value")
        if isinstance(formula, Symbol | Element | OrderStatistic):
            return self._named(formula, indices)
        if isinstance(formula, OverIndex | ExprWithIntLimits) and needs_arrays(formula):
            return self._over_index(formula, indices)
        if isinstance(formula, Entry):
            matrix = self.of_shaped(formula.args[0], indices)
            if len(formula.args) == 3:
                return self._picked(formula, matrix, formula.args[1:], indices)
            return self._picked(formula, lambda drawn: as_column(matrix(drawn)), formula.args[1:], indices)
        if formula.is_commutative is False and indices:
            raise Unsupported(f"{as_text(formula)} is a vector or a matrix that depends on an index")
        # Over an index the arrays are large, and bare NumPy passes over them least often.
        if (formula.is_Add or formula.is_Mul) and (indices or not formula.is_commutative):
            return self._combined(formula, indices)
        if needs_arrays(formula) or formula.is_commutative is False:
            return matrix_function(formula, self)
        return self._scalar(formula, indices)

    def _scalar(self, formula: Basic, indices: Indices) -> Function:
        symbols = {index.symbol for index in indices}
        parts = list(ordered(outermost(formula, lambda part: part in symbols or self.is_input(part))))
        if not parts:
            return lambda drawn: self.constant(formula)
        names = [Symbol(f"part_{place}") for place in range(len(parts))]
        outer = self.pointwise(formula.xreplace(dict(zip(parts, names, strict=True))), names)
        inner = [self.of_shaped(part, indices) for part in parts]
        return lambda drawn: outer(*(function(drawn) for function in inner))

    def is_input(self, part: Basic) -> bool:
        """What a scalar formula takes as an array."""
        if part.is_Symbol and part not in self.numbers:
            return self.setting.meaning(part) is not None or self.is_drawn(part)
        return needs_arrays(part) or isinstance(part, Operator)

    def _combined(self, formula: Expr, indices: Indices) -> Function:
        """The small arrays are combined first, and a minus sign costs no pass of its own."""
        symbols = {index.symbol for index in indices}
        *first, last = sorted(
            ordered(formula.args),
            key=lambda x: (not x.is_commutative or bool(x.free_symbols & symbols)) + 1.5 * self.is_drawn(x),
        )
        operation: Any = np.multiply if formula.is_Mul else np.add
        left, right = formula.func(*first), last
        if formula.is_Add and right.could_extract_minus_sign():
            operation, right = np.subtract, -right
        elif formula.is_Add and left.could_extract_minus_sign():
            operation, left, right = np.subtract, right, -left
        one, other = self.of_shaped(left, indices), self.of_shaped(right, indices)
        return lambda drawn: operation(one(drawn), other(drawn))

    def _named(self, variable: Symbol | Element | OrderStatistic, indices: Indices) -> Function:
        if variable.is_Symbol and indices:
            return lambda drawn: self.converted(indices[0].array)
        if variable not in self.numbers and (meaning := self.setting.meaning(variable)) is not None:
            return self.function(meaning, indices)
        if variable.is_Symbol and variable.is_commutative and not self.is_input(variable):
            return lambda drawn: self.constant(variable)
        stored = self._stored(variable)
        if isinstance(variable, OrderStatistic):
            (index,) = self.setting.about(variable).indices  # type: ignore[union-attr]
            if extreme := {S.One: np.min, self.setting.upper(index): np.max}.get(variable.rank):
                return lambda drawn: extreme(stored(drawn), axis=0)  # far quicker than a sort
            return self._picked(variable, self._sorted(variable, stored), [variable.rank], indices)
        return stored if variable.is_Symbol else self._picked(variable, stored, variable.indices, indices)

    def _stored(self, variable: Symbol | Element | OrderStatistic) -> Function:
        name = self.setting.about(variable)
        if name and name in self.arrays:
            array = self.converted(self.arrays[name])[..., None]
            return lambda drawn: array
        if self.is_drawn(variable):
            return lambda drawn: drawn[variable.name]
        raise EvaluationError(f"no values are given for {variable.name}: give a list, such as [1, 2, 4]")

    def _sorted(self, statistic: OrderStatistic, stored: Function) -> Function:
        def in_order(drawn: Drawn) -> np.ndarray:
            if (key := (OrderStatistic, statistic.name)) not in drawn:
                drawn[key] = np.sort(stored(drawn), axis=0)
            return drawn[key]

        return in_order

    def _picked(self, part: Basic, stored: Function, places: Sequence[Expr], indices: Indices) -> Function:
        pointers = [self.whole(place, indices)[..., 0] - 1 for place in places]
        is_run = len(places) == 1 and len(indices) == 1 and places[0] == indices[0].symbol
        ends = [(pointer.min(initial=0), pointer.max(initial=0)) for pointer in pointers]

        def picked(drawn: Drawn) -> np.ndarray:
            array = stored(drawn)
            for (low, high), size in zip(ends, array.shape, strict=False):
                if low < 0 or high >= size:
                    raise EvaluationError(f"an index of {as_text(part)} is not from 1 to {size}")
            if is_run:  # a view, where the general case makes a copy
                run = indices[0].values
                return array[(slice(run.start - 1, run.stop - 1), *[None] * indices[0].depth)]
            return array[tuple(pointers)]

        return picked

    def _over_index(self, over: OverIndex | ExprWithIntLimits, indices: Indices) -> Function:
        if isinstance(over, OverIndex):
            symbol, is_sum = over.index, isinstance(over, Total)
            term, low, high = _by_its_members(over, [index.symbol for index in indices])
        else:
            *inner, (symbol, low, high) = over.limits
            term, is_sum = over.func(over.function, *inner) if inner else over.function, isinstance(over, Sum)
        first, last = self.whole(low, indices), self.whole(high, indices)
        index = self._index(symbol, first.min(), last, indices)
        inside, is_within = (*indices, index), (first <= index.array) & (index.array <= last)
        if not term.is_commutative:
            raise Unsupported(f"{as_text(over)} adds vectors or matrices over an index")
        if not is_sum or not is_within.all() or symbol not in term.free_symbols:
            terms, operation = self.of_shaped(term, inside), np.add if is_sum else np.multiply
            return lambda drawn: operation.reduce(np.where(is_within, terms(drawn), operation.identity))
        # A square or a product is summed as it is formed, which spares a pass over the draws.
        base, power = term.as_base_exp()
        parts = (base, base) if power == 2 else term.as_two_terms() if term.is_Mul else (term,)
        factors, subscripts = (
            [self.of_shaped(part, inside) for part in parts],
            ",".join(["i..."] * len(parts)),
        )
        rank = index.depth + 2
        return lambda drawn: np.einsum(f"{subscripts}->...", *(of_rank(f(drawn), rank) for f in factors))
