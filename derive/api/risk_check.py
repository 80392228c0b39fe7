"""Comparing a risk's formulas with its definition, valued by quadrature or enumeration."""

from __future__ import annotations

from itertools import islice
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
        for derived, independent in zip(*(_entries(instance.value(side)) for side in pair), strict=False)
    ]
    if not comparisons:
        raise EvaluationError("found no admissible point to check the risk at")
    for name, at, derived, independent in comparisons:
        if not abs(derived - independent) <= _TOLERANCE * max(1, abs(derived)):
            raise EvaluationError(f"at {at} the {name} is {derived}, but its definition gives {independent}")
    return comparisons


def _entries(value: Basic) -> list[float]:
    entries = value if isinstance(value, MatrixBase) else [value]
    return [float(x if x.is_Number else to_digits(x, 12, normal_form)) for x in entries]
