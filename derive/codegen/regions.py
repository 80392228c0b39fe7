"""The stretches of a variable between the points where each cdf passes from near 0 to near 1.

Within one, the cdfs are rounded to 0 or 1 and the formula is cancelled exactly. The order of the points is a
guess unless the assumptions settle it. A wrong guess costs digits, but the formula stays an identity.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from sympy import Basic, Expr, S, Symbol

from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.signs.points import points
from derive.algebra.signs.rules import NONNEGATIVE, sign_of
from derive.codegen.nodes import call, choose, damped, negated
from derive.codegen.polynomials import Lower, arranged, cancelled
from derive.codegen.terms import flag, position
from derive.core.errors import DeriveError
from derive.core.noncentral import Mixture
from derive.core.scope import Scope

_SAMPLES = 12


@dataclass(frozen=True)
class Edge:
    cdf: Expr
    rising: bool

    @property
    def progress(self) -> Expr:
        """Positive once the variable has passed this edge."""
        return position(self.cdf) if self.rising else -position(self.cdf)


Order = tuple[Edge, ...]


class Regions:
    def __init__(
        self, cdfs: list[Expr], skeleton: Expr, variable: Symbol, scope: Scope, lower: Lower
    ) -> None:
        self.variable, self.lower = variable, lower
        # A chi-square or F term is even in Delta, so it has no place among others, and then rounds to 0.
        lined = [cdf for cdf in cdfs if not isinstance(cdf, Mixture)] or cdfs
        self.apart = {flag(cdf): S.Zero for cdf in cdfs if cdf not in lined}
        self.order = _simplest(dict.fromkeys(_orders(lined, variable, scope)), skeleton.xreplace(self.apart))
        self.passed: list[Basic] = []
        self.rounds_up: dict[Expr, Basic] = {}
        self.surely_small: set[Expr] = set()
        for index, edge in enumerate(self.order):
            above = call("greater", lower(position(edge.cdf)), 0)
            passed = above if edge.rising else negated(above)
            before = self.order[index - 1]
            if index == 0 or (
                before.cdf in self.surely_small
                and sign_of(before.progress - edge.progress, scope) <= NONNEGATIVE
            ):
                self.surely_small.add(edge.cdf)
            else:
                passed = call("and", self.passed[-1], passed)
            self.passed.append(passed)
            self.rounds_up[edge.cdf] = passed if edge.rising else negated(passed)

    def value(self, skeleton: Expr, weight: Expr = S.One) -> Expr:
        """The weight times the skeleton, with each cdf rounded as `rounds_up` says."""
        if not self.order:
            return damped(weight, self.lower(skeleton))
        formulas = _formulas(self.order, skeleton.xreplace(self.apart))
        *earlier, value = (
            damped(weight, self.lower(arranged(formula, self.variable))) for formula in formulas
        )
        for passed, formula in zip(self.passed[::-1], earlier[::-1], strict=True):
            value = choose(passed, value, formula)
        return value


def _formulas(order: Order, skeleton: Expr) -> Iterator[Expr]:
    for passed in range(len(order) + 1):
        yield skeleton.xreplace({flag(e.cdf): S(int(e.rising == (i < passed))) for i, e in enumerate(order)})


def _simplest(orders: dict[Order, None], skeleton: Expr) -> Order:
    """In the true order each stretch has one piece of the rule; in another, a mix of several."""
    best, least = next(iter(orders)), math.inf
    if len(orders) == 1:
        return best
    for order in orders:
        size = 0
        for formula in _formulas(order, skeleton):
            size += len(as_fraction(cancelled(formula)).numer)
            if size >= least:
                break
        else:
            best, least = order, size
    return best


def _orders(cdfs: list[Expr], variable: Symbol, scope: Scope) -> Iterator[Order]:
    if len(cdfs) < 2:
        yield tuple(Edge(cdf, True) for cdf in cdfs)
        return
    ends = [[position(cdf).xreplace({variable: S(at)}) for at in (0, 1)] for cdf in cdfs]
    symbols = sorted({symbol for cdf in cdfs for symbol in cdf.free_symbols} - {variable}, key=_naturally)
    for sample in _samples(symbols, scope):
        try:
            values = [[float(end.xreplace(sample)) for end in pair] for pair in ends]
            roots = [at_0 / (at_0 - at_1) for at_0, at_1 in values]
        except (TypeError, ZeroDivisionError, DeriveError):  # no real value at this sample, or no slope
            continue
        ranked = sorted(range(len(cdfs)), key=roots.__getitem__)
        yield tuple(Edge(cdfs[i], values[i][1] > values[i][0]) for i in ranked)
        if not symbols:
            return
    yield tuple(Edge(cdf, True) for cdf in cdfs)


def _samples(symbols: list[Symbol], scope: Scope) -> Iterator[dict[Symbol, Expr]]:
    if scope.about(*symbols).conditions:
        yield from islice(points(symbols, scope, tries=8), 2)
    chance = random.Random(0)
    rising = [2.5 + index for index in range(len(symbols))]
    draws = [
        [math.exp(chance.uniform(-2, 2)) for _ in symbols] for _ in range(_SAMPLES if symbols[1:] else 1)
    ]
    for values in (rising, *draws, [-value for value in rising]):
        yield dict(zip(symbols, map(S, values), strict=True))


def _naturally(symbol: Symbol) -> tuple[int, str]:
    """c2 comes before c10."""
    return len(symbol.name), symbol.name
