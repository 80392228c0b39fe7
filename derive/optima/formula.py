"""A function of one variable and some parameters: fast in floats, and exact where it matters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from mpmath import mpf
from numpy.typing import ArrayLike, NDArray
from sympy import Add, Derivative, Expr, Integral, S, Sum, Symbol

from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.slopes import differentiated
from derive.codegen.backends import in_floats
from derive.core.errors import DeriveError, EvaluationError, LimitExceeded, Unsupported
from derive.core.integral import nesting
from derive.core.noncentral import Distribution, nct_pdf
from derive.core.scope import Scope
from derive.core.work import within
from derive.evaluation import Evaluator
from derive.evaluation.cancellation import substituted
from numeric.ball import Ball
from numeric.errors import NumericError

Floats = NDArray[np.float64]
Exact: TypeAlias = Fraction | Expr

# The values of a formula's parameters.
Given = tuple[Exact, ...]

_QUICK_BITS = 80
_WORK_OF_A_SIGN = 150_000
_JITTER = 1 + np.array([-1, 0, 1]) / 2**30


class Formula:
    """The first symbol is the variable. Each form is compiled when it is first used.

    A series counts as an integral. A formula `is_dear` if an integral holds another, or a noncentral term.
    """

    def __init__(self, expr: Expr, symbols: Sequence[Symbol]) -> None:
        self.expr, self.symbols = expr, tuple(symbols)
        self.has_integral = expr.has(Integral) or any(x.limits[0][-1].is_infinite for x in expr.atoms(Sum))
        self.is_dear = any(nesting(x) > 1 or x.has(Distribution) for x in expr.atoms(Integral))

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.expr, self.symbols, normal_form)

    @cached_property
    def _compiled(self) -> Callable[..., Floats]:
        line = polynomial_in(self.expr, self.symbols[0]) if self.expr.is_polynomial() else None
        if line and len(line) == 2 and all(term.is_Rational for term in line):  # it is not worth compiling
            intercept, slope = map(float, line)
            return lambda x, *given: np.broadcast_arrays(intercept + slope * np.asarray(x, float), *given)[0]
        try:
            return in_floats(self.expr, self.symbols)
        except Unsupported as error:
            raise Unsupported(f"cannot search over {self.symbols[0]}, since {error}") from None

    @cached_property
    def slope(self) -> Formula:
        return self.related(derivative(self.expr, self.symbols[0]))

    @cached_property
    def solved(self) -> Expr | None:
        """The zero, if the formula is a line."""
        terms = polynomial_in(self.expr, self.symbols[0]) or []
        return -terms[0] / terms[1] if len(terms) == 2 else None

    def related(self, expr: Expr) -> Formula:
        return formula(expr, self.symbols)

    def floats(self, x: ArrayLike, given: Given | tuple[Floats, ...]) -> Floats:
        with np.errstate(all="ignore"):
            return self._compiled(x, *(np.asarray(value, float) for value in given))

    def value(self, x: Exact, given: Given, digits: int) -> mpf:
        return self.evaluator(x, *given, digits=digits)

    def quick(self, x: Exact, given: Given, bits: int = _QUICK_BITS) -> Ball | None:
        """The value, if one run at low precision leaves enough of it."""
        try:
            ball = self.evaluator.enclosure((x, *given), bits)
        except (NumericError, ZeroDivisionError):
            return None
        return ball if ball.accuracy > 4 else None

    def vanishes(self, x: Exact, given: Given) -> bool:
        """Whether it is shown to be exactly 0. Thousands of digits of a series would take too long."""
        if not self.expr.has(Distribution) or self.quick(x, given):
            return self.sign(x, given) == 0
        with suppress(DeriveError):
            there = substituted(self.expr, dict(zip(self.symbols, map(S, (x, *given)), strict=True)))
            return normal_form(there, Scope()) == 0
        return False

    def sign(self, x: Exact, given: Given) -> int | None:
        """The true sign, or None where the formula has no value that can be found."""
        if self.has_integral:  # far out, hundreds of its digits may cancel
            return within(_WORK_OF_A_SIGN, lambda: self._sign(x, given))
        return self._sign(x, given)

    def quick_sign(self, x: Exact, given: Given) -> int | None:
        """None also where it cancels, since more digits of an integral are very dear."""
        ball = within(_WORK_OF_A_SIGN, lambda: self.quick(x, given))
        return ball.sign() if ball else None

    def _sign(self, x: Exact, given: Given) -> int | None:
        if ball := self.quick(x, given):
            return ball.sign()
        try:
            value = self.value(x, given, 2)
        except (EvaluationError, LimitExceeded):
            return None
        return (value > 0) - (value < 0)


formula = lru_cache(maxsize=512)(Formula)


def with_rounding(function: Callable[[Floats], Floats], points: Floats) -> tuple[Floats, Floats]:
    """The values, and about their errors. Over so short a step a second difference is all rounding."""
    left, values, right = function(np.multiply.outer(_JITTER, points))
    with np.errstate(all="ignore"):
        return values, np.abs(left - 2 * values + right)


@lru_cache(maxsize=512)
def derivative(expr: Expr, x: Symbol) -> Expr:
    slope = differentiated(expr, x)
    if slope.has(Derivative):
        raise Unsupported(f"cannot search over {x}: the formula has no known derivative in it")
    sums = (part for part in slope.atoms(Integral) if part.function.is_Add and _is_over_a_t_ratio(part))
    return tidy(slope.xreplace({integral: _term_by_term(integral) for integral in sums}))


def _is_over_a_t_ratio(integral: Integral) -> bool:
    return any(density.args[0].has(*integral.variables) for density in integral.atoms(nct_pdf))


def _term_by_term(integral: Integral) -> Expr:
    """An integral against one t density is a mean over the scale, which arrays take quickly."""
    terms = (term.as_independent(*integral.variables, as_Add=False) for term in integral.function.args)
    return Add(*(factor * integral.func(rest, *integral.limits) for factor, rest in terms))
