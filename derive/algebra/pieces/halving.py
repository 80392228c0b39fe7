"""A rule with many kinks is halved, and each half keeps only its own, so that no piece looks at them all."""

from contextlib import suppress
from functools import cmp_to_key
from itertools import pairwise
from math import inf

from sympy import Basic, Expr, Piecewise, S, Symbol

from derive.algebra.pieces.intervals import Interval, Straddled
from derive.algebra.signs.cases import KINKS, OpenSign, is_ordered, smooth
from derive.core.errors import DeriveError
from derive.core.functions import ind

_FEW_KINKS = 8


class Halving:
    """It opens no case and refuses nothing, since a kink may lie in a branch that never applies.

    A step's value is found once on each side of its point. After that the order of the points settles it, so
    that the work on signs is in proportion to the pieces.
    """

    def __init__(self) -> None:
        self.ranks: dict[Expr, float] = {S.NegativeInfinity: -inf, S.Infinity: inf}
        self.points: dict[Basic, Expr] = {}
        self.values: dict[tuple[Basic, bool], Basic] = {}

    def __call__(self, expr: Expr, interval: Interval, first: Expr) -> tuple[Expr, Expr]:
        """The rule as it is on the interval, and its middle kink there, or else the `first` that was met."""
        is_ranked = len(self.ranks) > 2
        if not is_ranked and sum(len(part.args) for part in expr.atoms(*KINKS)) <= _FEW_KINKS:
            return expr, first
        kinks = [first]
        expr = self._narrowed(expr, interval, kinks)
        kinks = list(dict.fromkeys(kinks))
        if all(kink in self.ranks for kink in kinks):
            return expr, sorted(kinks, key=self.ranks.__getitem__)[len(kinks) // 2]
        with suppress(OpenSign):
            kinks.sort(key=cmp_to_key(lambda a, b: -1 if is_ordered(a, b, interval.scope) else 1))
            if not is_ranked and not any(
                is_ordered(b, a, interval.scope) for a, b in pairwise(kinks)
            ):  # no tie
                self.ranks |= {kink: rank for rank, kink in enumerate(kinks)}
            return expr, kinks[len(kinks) // 2]
        return expr, first

    def _narrowed(self, expr: Basic, interval: Interval, kinks: list[Expr]) -> Basic:
        """Without the kinks that lie outside the interval. Those met inside it are added to `kinks`."""
        if expr.is_Atom or not (isinstance(expr, KINKS) or expr.has(*KINKS)):
            return expr
        if expr.is_Add or expr.is_Mul or expr.is_Pow:
            found = expr.func(*(self._narrowed(arg, interval, kinks) for arg in expr.args))
        elif isinstance(expr, Piecewise):
            found = self._live_branches(expr, interval, kinks)
        else:
            found = self._by_rank(expr, interval, kinks)
        return expr if found is not expr and found.has(S.NaN, S.ComplexInfinity) else found

    def _by_rank(self, kink: Basic, interval: Interval, kinks: list[Expr]) -> Basic:
        places = self.points.get(kink), interval.low, interval.high
        if not all(place in self.ranks for place in places):
            return self._by_signs(kink, interval, kinks)
        point, low, high = (self.ranks[place] for place in places)
        if low < point < high:
            kinks.append(places[0])
            return kink
        if (kink, point <= low) not in self.values:
            self.values[kink, point <= low] = self._by_signs(kink, interval, kinks)
        return self.values[kink, point <= low]

    def _by_signs(self, kink: Basic, interval: Interval, kinks: list[Expr]) -> Basic:
        try:
            return smooth(kink, interval.has_sign)
        except Straddled as straddled:
            kinks.append(straddled.args[0])
            if _is_step(kink, interval.variable):
                self.points[kink] = straddled.args[0]
        except (OpenSign, DeriveError):
            pass
        return kink

    def _live_branches(self, expr: Piecewise, interval: Interval, kinks: list[Expr]) -> Expr:
        branches = []
        for value, condition in expr.args:
            holds = self._narrowed(ind(condition), interval, kinks)
            if holds == 1:
                branches.append((value, S.true))
                break
            if holds != 0:
                branches.append((value, condition))
        if len(branches) == 1 and branches[0][1] is S.true:
            return self._narrowed(branches[0][0], interval, kinks)
        return Piecewise(*branches, evaluate=False) if branches else expr


def _is_step(kink: Basic, variable: Symbol) -> bool:
    """Whether it compares just two lines in the variable, and so changes at one point."""
    sides = kink.args[0].args if isinstance(kink, ind) and kink.args[0].is_Relational else kink.args
    return len(sides) <= 2 and all(_is_line(side, variable) for side in sides)


def _is_line(expr: Basic, variable: Symbol) -> bool:
    varying = [part for part in expr.args if part.has(variable)]
    if expr.is_Add or (expr.is_Mul and len(varying) == 1):
        return all(_is_line(part, variable) for part in varying)
    return not varying
