"""The range of a formula over a box."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from operator import add, mul

import numpy as np
from sympy import Basic, CRootOf, Expr, Integral, NumberSymbol, Rational

from derive.core.errors import Unsupported
from derive.core.functions import NOT_FINITE
from derive.core.printed import as_text
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.special import RULES, power
from derive.evaluation.program import enclose
from derive.evaluation.straight_line import in_basic_terms

# Intervals for the symbols, and for any other parts of which more is known than their symbols show.
Box = Mapping[Basic, Interval]
Integrator = Callable[[Integral, Box], Interval]


class Ranges:
    """Over one batch of boxes. Each part is bounded once."""

    def __init__(self, box: Box, integrator: Integrator | None = None) -> None:
        self.box, self.known, self.integrator = box, dict(box), integrator

    def __call__(self, expr: Expr) -> Interval:
        if expr not in self.known:
            is_atom = expr.is_Number or expr in NOT_FINITE or isinstance(expr, NumberSymbol | CRootOf)
            self.known[expr] = _atom(expr) if is_atom else self._compound(in_basic_terms(expr))
        return self.known[expr]

    def _compound(self, expr: Expr) -> Interval:
        if isinstance(expr, Integral) and self.integrator:
            return self.integrator(expr, self.box)
        if not (expr.is_Add or expr.is_Mul or expr.is_Pow or expr.func in RULES):
            raise Unsupported(f"{as_text(expr)} cannot be bounded over an interval")
        return applied(expr, [self(part) for part in expr.args])


def applied(expr: Expr, parts: list[Interval]) -> Interval:
    """The formula's outermost operation, on intervals for its arguments."""
    if expr.is_Add or expr.is_Mul:
        return reduce(add if expr.is_Add else mul, parts)
    if expr.is_Pow:
        return raised(parts[0], expr.exp) if expr.exp.is_Rational else power(*parts)
    return RULES[expr.func](*parts)


def raised(base: Interval, exponent: Rational | Fraction) -> Interval:
    top, bottom = int(exponent.numerator), int(exponent.denominator)
    if bottom <= 2:
        return (base if bottom == 1 else base.sqrt()) ** top
    return power(base, Interval.of(Fraction(top, bottom)))


@lru_cache(maxsize=4096)
def _atom(number: Expr) -> Interval:
    if number.is_Rational:
        return Interval.of(Fraction(number.p, number.q))
    if number in NOT_FINITE:
        return Interval.at(np.nan)
    return Interval.of(enclose(number, 80))
