"""Comparing a risk's formulas with its definition, valued by quadrature or enumeration."""

from __future__ import annotations

from itertools import islice, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from sympy import Basic, Eq, Expr, MatrixBase, Symbol

from derive.algebra.scalars.normal_form import normal_form
from derive.core.errors import EvaluationError
from derive.evaluation import to_digits
from derive.oracle import instances

if TYPE_CHECKING:
    from derive.api.risk import Risk

_TOLERANCE = 1e-8


class Comparison(NamedTuple):
    quantity: str
    at: dict[str, Basic]
    derived: float
    independent: float


def compare_with_definition(risk: Risk, values: dict[Symbol, Expr], points: int) -> list[Comparison]:
    scope = risk.scope.assuming(*(Eq(name, value, evaluate=False) for name, value in values.items()))
    pairs = {name: (formula, risk.operator(name)) for name, formula in risk.formulas().items()}
    pairs.pop("efficiency", None)  # a ratio of MSEs, and at times infinite
    formulas = [formula for pair in pairs.values() for formula in pair]
    comparisons = [
        Comparison(name, instance.values, derived, independent)
        for instance in islice(instances(formulas, scope), points)
        for name, pair in pairs.items()
        for derived, independent in _side_by_side(*(instance.value(side) for side in pair))
    ]
    if not comparisons:
        raise EvaluationError("found no admissible point to check the risk at")
    for name, at, derived, independent in comparisons:
        if not abs(derived - independent) <= _TOLERANCE * max(1, abs(derived)):
            raise EvaluationError(f"at {at} the {name} is {derived}, but its definition gives {independent}")
    return comparisons


def _side_by_side(derived: Basic, independent: Basic) -> list[tuple[float, float]]:
    """A 0 has no shape of its own, and stands for each entry."""
    return list(zip_longest(_entries(derived), _entries(independent), fillvalue=0.0))


def _entries(value: Basic) -> list[float]:
    entries = value if isinstance(value, MatrixBase) else [value]
    return [float(x if x.is_Number else to_digits(x, 12, normal_form)) for x in entries]
