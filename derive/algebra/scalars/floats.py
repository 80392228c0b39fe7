"""Exact values as floats."""

from collections.abc import Mapping

from sympy import Expr, Symbol

from derive.algebra.scalars.normal_form import normal_form
from derive.evaluation import Evaluator


def number(formula: Expr, values: Mapping[Symbol, Expr] | None = None) -> float:
    """Rounded only at the end, so that neither a tie at a threshold nor a distant origin does harm."""
    used = {name: value for name, value in (values or {}).items() if name in formula.free_symbols}
    return float(Evaluator(formula, list(used), normal_form)(*used.values(), digits=17))
