"""Rates of growth in a variable t that goes to infinity, and their order."""

from __future__ import annotations

from functools import cmp_to_key, partial
from typing import NamedTuple

from sympy import Add, Expr, S, exp, log

from derive.algebra.scalars.bases import canonical
from derive.algebra.signs.cases import strict_sign
from derive.core.scope import Scope


class Scale(NamedTuple):
    """t^power log(t)^logs exp(sum of c*s), where `growth` pairs each c with a scale s that is unbounded."""

    power: Expr = S.Zero
    logs: Expr = S.Zero
    growth: frozenset[tuple[Scale, Expr]] = frozenset()

    def times(self, other: Scale) -> Scale:
        growth = dict(self.growth)
        for scale, rate in other.growth:
            growth[scale] = plain(growth.get(scale, S.Zero) + rate)
        kept = frozenset((scale, rate) for scale, rate in growth.items() if rate != 0)
        return Scale(plain(self.power + other.power), plain(self.logs + other.logs), kept)

    def raised(self, exponent: Expr | int) -> Scale:
        growth = frozenset((scale, plain(rate * exponent)) for scale, rate in self.growth if exponent != 0)
        return Scale(plain(self.power * exponent), plain(self.logs * exponent), growth)

    def logarithm(self) -> dict[Scale, Expr]:
        """Its terms, but for the one in log(log(t))."""
        return dict(self.growth) | ({LOG: self.power} if self.power != 0 else {})

    def at(self, t: Expr) -> Expr:
        return t**self.power * log(t) ** self.logs * exp(Add(*(c * s.at(t) for s, c in self.growth)))


CONSTANT, LINEAR, LOG = Scale(), Scale(S.One), Scale(logs=S.One)


def plain(expr: Expr) -> Expr:
    return expr if expr.is_Atom else canonical(expr)


def trend(scale: Scale, scope: Scope) -> int:
    """Inside `by_cases`: 1 if the scale is unbounded, -1 if it goes to 0, and 0 if it is constant."""
    terms = scale.logarithm()
    for largest in descending(list(terms), scope):
        if side := strict_sign(terms[largest], scope):
            return side
    return strict_sign(scale.logs, scope)


def compare(first: Scale, second: Scale, scope: Scope) -> int:
    if first == second:
        return 0
    if not (first.growth or second.growth) and (gap := first.power - second.power).is_Number and gap:
        return 1 if gap > 0 else -1
    return trend(first.times(second.raised(-1)), scope)


def descending(scales: list[Scale], scope: Scope) -> list[Scale]:
    return sorted(scales, key=cmp_to_key(partial(compare, scope=scope)), reverse=True)
