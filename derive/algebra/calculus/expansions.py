"""Arithmetic on expansions: the first terms of a function of t as t grows, with a bound on the rest."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from sympy import (
    Add,
    Expr,
    S,
    binomial,
    exp,
    factorial,
    log,
)

from derive.algebra.calculus.products import merged, raised, split_logs
from derive.algebra.calculus.scales import CONSTANT, LOG, Scale, compare, descending, plain, trend
from derive.algebra.polynomials.tidy import size
from derive.algebra.scalars.bases import in_basis
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import strict_sign
from derive.core.errors import Unsupported
from derive.core.scope import Scope
from derive.core.work import spend


class Expansion(NamedTuple):
    """The terms, largest first, and a scale that bounds what is left, if anything is."""

    terms: tuple[tuple[Scale, Expr], ...] = ()
    error: Scale | None = None

    @property
    def size(self) -> Scale | None:
        """None for the function 0."""
        return self.terms[0][0] if self.terms else self.error


BOUNDED = Expansion((), CONSTANT)


class NotReal(Unsupported):
    """The formula has no real value on this side of the point."""


class TooFewTerms(Exception):
    pass


def exactly(value: Expr) -> Expansion:
    return Expansion(((CONSTANT, value),) if value != 0 else ())


class Arithmetic:
    """Inside `by_cases`. Each series keeps about `depth` terms."""

    def __init__(self, scope: Scope, depth: int) -> None:
        self.scope, self.depth = scope, depth

    def lead(self, series: Expansion) -> tuple[Scale, Expr, int]:
        """The first term and its sign, which is not 0."""
        for scale, coefficient in series.terms:
            if side := strict_sign(coefficient, self.scope):
                return scale, coefficient, side
        if series.error is None:
            raise Unsupported("the formula divides by zero, or takes its logarithm")
        raise TooFewTerms

    def add(self, *parts: Expansion) -> Expansion:
        gathered: dict[Scale, list[Expr]] = {}
        for scale, coefficient in (term for part in parts for term in part.terms):
            gathered.setdefault(scale, []).append(coefficient)
        errors = descending([part.error for part in parts if part.error], self.scope)
        terms: list[tuple[Scale, Expr]] = []
        for scale in descending(list(gathered), self.scope):
            if errors and compare(scale, errors[0], self.scope) <= 0:
                break
            coefficients = gathered[scale]
            if terms and compare(terms[-1][0], scale, self.scope) == 0:
                coefficients = [*coefficients, terms.pop()[1]]
            if len(terms) > self.depth + 1:
                return Expansion(tuple(terms), scale)
            spend(200 * sum(map(size, coefficients)))
            total = coefficients[0] if len(coefficients) == 1 else plain(Add(*coefficients))
            if len(coefficients) == 1 or not self._is_zero(total):
                terms.append((scale, total))
        return Expansion(tuple(terms), errors[0] if errors else None)

    def _is_zero(self, value: Expr) -> bool:
        return value == 0 if value.is_Rational else merged(in_basis(value, self.scope), self.scope) == 0

    def multiply(self, first: Expansion, second: Expansion) -> Expansion:
        if first.size is None or second.size is None:
            return Expansion()
        if len(first.terms) > len(second.terms):
            first, second = second, first
        rows = [self.scaled(second, scale, coefficient) for scale, coefficient in first.terms]
        if first.error and second.size:
            rows.append(Expansion((), first.error.times(second.size)))
        return rows[0] if len(rows) == 1 else self.add(*rows)

    @staticmethod
    def scaled(series: Expansion, scale: Scale, factor: Expr) -> Expansion:
        terms = tuple((own.times(scale), coefficient * factor) for own, coefficient in series.terms)
        return Expansion(terms, series.error and series.error.times(scale))

    def taylor(self, small: Expansion, coefficient: Callable[[int], Expr]) -> Expansion:
        """A power series at something that goes to 0."""
        if small.size is None:
            return exactly(coefficient(0))
        parts, power = [], exactly(S.One)
        for order in range(self.depth):
            parts.append(self.multiply(exactly(coefficient(order)), power))
            power = self.multiply(power, small) if order + 1 < self.depth else power
        return self.add(*parts, Expansion((), small.size.raised(self.depth)))

    def _relative(self, series: Expansion) -> tuple[Scale, Expr, int, Expansion]:
        """The first term with its sign, and the rest over it."""
        scale, coefficient, side = self.lead(series)
        rest = Expansion(series.terms[series.terms.index((scale, coefficient)) + 1 :], series.error)
        return scale, coefficient, side, self.scaled(rest, scale.raised(-1), 1 / coefficient)

    def power(self, base: Expansion, exponent: Expr) -> Expansion:
        if exponent.is_Integer and 0 < exponent <= 4:
            return reduce(self.multiply, [base] * int(exponent))
        scale, coefficient, side, rest = self._relative(base)
        if side < 0 and not is_whole(exponent, self.scope):
            raise NotReal("the formula takes a root of a negative number")
        series = self.taylor(rest, lambda k: plain(binomial(exponent, k).expand(func=True)))
        return self.scaled(series, scale.raised(exponent), raised(coefficient, exponent, self.scope))

    def logarithm(self, argument: Expansion) -> Expansion:
        scale, coefficient, side, rest = self._relative(argument)
        if side < 0:
            raise NotReal("the formula takes the logarithm of a negative number")
        if scale.logs != 0:
            raise Unsupported("the rate of growth of the logarithm of a logarithm is not known")
        constant = exactly(split_logs(log(coefficient), self.scope))
        small = self.taylor(rest, lambda k: S.NegativeOne ** (k + 1) / k if k else S.Zero)
        return self.add(Expansion(tuple(scale.logarithm().items())), constant, small)

    def parts(self, series: Expansion) -> tuple[dict[Scale, Expr], Expr, Expansion]:
        """What is unbounded, what is constant and what goes to 0."""
        if series.error and trend(series.error, self.scope) >= 0:
            raise TooFewTerms
        trends = [(trend(scale, self.scope), scale, coefficient) for scale, coefficient in series.terms]
        return (
            {scale: plain(c) for side, scale, c in trends if side > 0},
            Add(*(c for side, _, c in trends if side == 0)),
            Expansion(tuple((scale, c) for side, scale, c in trends if side < 0), series.error),
        )

    def exponential(self, exponent: Expansion) -> Expansion:
        large, constant, small = self.parts(exponent)
        scale = Scale(large.pop(LOG, S.Zero), S.Zero, frozenset(large.items()))
        factor = merged(exp(constant), self.scope) if constant.has(log) else exp(constant)
        return self.scaled(self.taylor(small, lambda k: 1 / factorial(k)), scale, factor)
