"""The degree of a statistic in the data, whether they are samples or vectors."""

from __future__ import annotations

from functools import lru_cache

from sympy import Add, Basic, Expr, Mul, Symbol, Tuple, sqrt
from sympy.functions.elementary.piecewise import ExprCondPair

from derive.algebra.matrices.explicit import Product
from derive.algebra.matrices.shapes import shaped
from derive.core.arrays import Blocks, Entry, Scalar
from derive.core.nodes import (
    Element,
    Law,
    Norm,
    Total,
    Trace,
    Transposed,
)
from derive.core.setting import Setting


@lru_cache(maxsize=1024)
def unfolded(formula: Basic, setting: Setting) -> Basic:
    """Shaped, and with each random name written out unless it is a linear or a quadratic form."""
    if setting.has_arrays:
        formula = shaped(formula, setting).expr
        formula = formula.replace(lambda x: isinstance(x, Norm) and setting.is_random(x), _as_root)
    names = (
        x for x in formula.atoms(Symbol, Element) if setting.meaning(x) is not None and setting.is_random(x)
    )
    meanings = {x: unfolded(setting.meaning(x), setting) for x in names}
    return formula.xreplace({x: body for x, body in meanings.items() if degree(body, setting) not in (1, 2)})


def _as_root(length: Norm) -> Expr:
    (vector,) = length.args
    return abs(vector) if vector.is_commutative else sqrt(Scalar(Product(Transposed(vector), vector)))


@lru_cache(maxsize=4096)
def degree(statistic: Basic, setting: Setting) -> int | None:
    """In the data, had nothing cancelled. None for what is no polynomial. A chi-square draw is quadratic."""
    if not setting.is_random(statistic):
        return 0
    if (meaning := setting.meaning(statistic)) is not None:
        return degree(unfolded(meaning, setting), setting)
    if isinstance(statistic, Symbol | Element):
        draw = setting.draw(statistic)
        return (
            None if draw is None else 2 if draw.law is not None and draw.law.family == Law.CHI_SQUARE else 1
        )
    if statistic.is_Pow and statistic.exp.is_Integer and statistic.exp > 0:
        inner = degree(statistic.base, setting)
        return None if inner is None else inner * int(statistic.exp)
    if isinstance(statistic, ExprCondPair) or not isinstance(
        statistic, Add | Mul | Product | Total | Transposed | Scalar | Entry | Trace | Blocks | Tuple
    ):
        return None
    parts = [degree(part, setting) for part in statistic.args]
    if None in parts:
        return None
    return sum(parts) if isinstance(statistic, Mul | Product) else max(parts)  # type: ignore[arg-type,type-var]
