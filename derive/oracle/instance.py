"""What the oracle hands out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from sympy import Basic, Expr, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.shapes import shape_of
from derive.core.nodes import Claim
from derive.oracle.choosing.needs import observed_in
from derive.oracle.choosing.observation import Observation
from derive.oracle.choosing.requirements import all_hold, for_all_indices
from derive.oracle.describing import described
from derive.oracle.explicit.matrices import Multiple, as_matrix, collapsed, mapped
from derive.oracle.explicit.rounding import rounded
from derive.oracle.explicit.scalars import no_value
from derive.oracle.valuing.valuation import Valuation


class Instance:
    """One concrete, admissible case of a setting, valued by brute force and not by the engines' rules."""

    def __init__(self, valuation: Valuation, formulas: Tuple) -> None:
        self._at, self._formulas = valuation, formulas

    @cached_property
    def values(self) -> dict[str, Basic]:
        """What a reader needs to repeat the computation: sizes, numbers, arrays, data and laws."""
        return dict(described(self._formulas, self._at))

    def value(self, formula: Basic) -> Basic:
        """The formula here, with no free symbols: an expression, or an ImmutableMatrix or a Tuple of them.

        It is exact, or a Float that errs by at most 1e-7 of its size or of 1. What is 1×1 is a number.
        It raises a DeriveError where there is no value, or none can be found.
        """
        try:
            value = self._at.read(formula)
        except (TypeError, ValueError, ZeroDivisionError) as error:  # SymPy met a number that is not real
            raise no_value() from error
        if isinstance(value, Multiple):
            value = collapsed(as_matrix(value, next(self._square_sizes(), None)))
        if isinstance(value, Boolean) and not isinstance(value, Expr):
            return value
        return mapped(rounded, value)

    def beside(self, conditions: Sequence[Basic]) -> Instance | None:
        """The same case at a draw close by. None if the draw has no density, or the conditions pin it."""
        at, setting = self._at, self._at.scope.setting
        if not isinstance(at.data, Observation) or (data := at.data.beside()) is None:
            return None
        moved = Valuation(at.scope, at.coupling, at.point, data)
        on_data = (for_all_indices(x, conditions, setting) for x in conditions if observed_in(x, setting))
        is_kept = all_hold(relation for requirement in on_data for relation in requirement.relations(moved))
        return Instance(moved, self._formulas) if is_kept else None

    def _square_sizes(self) -> Iterator[int]:
        """An I that stands alone has the size of what it is compared with."""
        for formula in self._formulas:
            for side in formula.sides if isinstance(formula, Claim) else [formula]:
                rows, columns = shape_of(side, self._at.scope.setting)
                if rows == columns != 0 and not side.is_commutative:
                    yield self._at.whole(rows)
