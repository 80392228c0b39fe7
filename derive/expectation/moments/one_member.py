"""The mean of a function of one member of a draw, given any draws above it."""

from __future__ import annotations

from functools import cache
from math import comb
from typing import TYPE_CHECKING

from sympy import Add, Dummy, Expr, S, Tuple, factorial2

from derive.algebra.sums.nesting import symbols_of
from derive.algebra.sums.products import products_in
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.nodes import Element, Law
from derive.core.setting import Draw, central_moment
from derive.core.steps import answer
from derive.expectation.moments.atoms import TWO_MOMENTS, Error, error_of, law_of, mean_of, unwrapped
from derive.expectation.moments.dependence import (
    NOTHING,
    draws_in,
    has_named_law,
    variable_in,
)
from derive.expectation.moments.facts import in_letters, restored
from derive.expectation.moments.members import Entangled
from derive.expectation.moments.unknown import unknown_mean

if TYPE_CHECKING:
    from derive.expectation.moments.moments import Moments

_POINT = Dummy("x")


class OneMember:
    def __init__(self, moments: Moments, draw: Draw) -> None:
        self._moments, self._coordinates, self._setting = moments, moments.coordinates, moments.setting
        self._draw, self.mean = draw, cache(self._find_mean)

    def _find_mean(self, function: Expr, member: Expr) -> Expr:
        terms = products_in(function, lambda atom: atom.has(member))
        if list(terms) != [function]:
            return Add(*(weight * self.mean(part, member) for part, weight in terms.items()))
        draw = self._draw
        law, (base, power) = draw.law_of(member), function.as_base_exp()
        if function == 1:
            return function
        is_power = variable_in(base) == member and power.is_Integer and power > 0
        if law is not None and law.family in TWO_MOMENTS and is_power:
            return self._of_power(member, int(power))
        if has_named_law(draw):
            return self._under_named_law(function, member, is_power)
        if draws_in(function, self._setting) != {draw} or self._setting.ancestors(draw):
            raise Entangled
        return self._open_moment(function, member)

    def _of_power(self, member: Expr, power: int) -> Expr:
        if mean_of(member, self._setting) is not None:
            return self.central(member, power)
        mean = self._coordinates.rewrite(law_of(member, self._setting).parameters[0])
        return Add(
            *(comb(power, k) * self.central(member, k) * mean ** (power - k) for k in range(power + 1))
        )

    def central(self, member: Expr, order: int) -> Expr:
        """A central moment of a member whose law is normal or is given by two moments."""
        law = law_of(member, self._setting)
        if order < 3 or law.family == Law.NORMAL:
            variance = self._coordinates.rewrite(law.parameters[1])
            return S.Zero if order % 2 else factorial2(order - 1) * variance ** (order // 2)
        if mean_of(member, self._setting) is None:
            raise Entangled
        if self._draw.name == self._setting.higher_moments:
            return central_moment(order)
        return self._open_moment(error_of(member, self._setting) ** order, member)

    def _open_moment(self, function: Expr, member: Expr) -> Expr:
        """Members with the same law have the same moments, so the first stands for all."""
        draw = self._draw
        if draw.law is not None and draw.indices and not symbols_of(draw.law) & set(draw.indices):
            function = function.xreplace({member: Element(draw.name, *[S.One] * len(draw.indices))})
        return unknown_mean(self._moments, function, NOTHING)

    def _under_named_law(self, function: Expr, member: Expr, is_power: bool) -> Expr:
        from derive.expectation.laws.means import is_open, mean_under  # slow to load, and seldom needed

        law = law_of(member, self._setting)
        centre = mean_of(member, self._setting)
        body = function.xreplace({Error(member): _POINT - (centre or 0), member: _POINT})
        problem, scope = in_letters(
            Tuple(law, unwrapped(body, self._setting)), self._coordinates.scope, _POINT
        )
        try:
            value = answer(mean_under(*problem, _POINT, scope))
        except UndefinedMoment:
            if is_power:
                raise
            # Terms without a mean may have a sum that has one.
            raise Unsupported(f"{self._moments.text(function)} has no mean by itself") from None
        if is_open(value):
            raise Unsupported(f"the mean of {self._moments.text(function)} has no closed form")
        return self._coordinates.rewrite(restored(value))
