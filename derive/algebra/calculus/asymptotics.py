"""How a formula behaves near a point: its first terms, with a bound on the rest.

Limits and convergence both stand on this. Where terms cancel, the work is done again with more of them. Where
the order of two terms turns on a parameter, the enclosing `by_cases` splits.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from sympy import (
    Add,
    Dummy,
    Expr,
    Function,
    S,
    Symbol,
    atan,
    bernoulli,
    binomial,
    cos,
    exp,
    factorial,
    factorial2,
    gamma,
    log,
    pi,
    polygamma,
    sin,
    sqrt,
)

from derive.algebra.calculus.expansions import BOUNDED, Arithmetic, Expansion, TooFewTerms, exactly
from derive.algebra.calculus.scales import CONSTANT, LINEAR, trend
from derive.algebra.scalars.bases import DEFINITIONS, stepped_gamma
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import KINKS, smooth, strict_sign
from derive.algebra.signs.rules import Sign
from derive.core.errors import Unsupported
from derive.core.functions import NOT_FINITE, Phi, phi
from derive.core.nodes import Law
from derive.core.noncentral import Distribution, Tail, ncx2_cdf, ncx2_pdf
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.laws import density_of

_DEPTHS = (1, 3, 6, 10)

IN_OTHER_TERMS = DEFINITIONS | {binomial: lambda n, k: gamma(n + 1) / (gamma(k + 1) * gamma(n - k + 1))}


class Approach(NamedTuple):
    """`variable` goes to `point`, from above if `side` is 1 and from below if it is -1."""

    variable: Symbol
    point: Expr
    side: int

    @property
    def distance(self) -> Expr:
        """What goes to infinity: the t of the scales."""
        return (
            -self.side * self.variable if self.point.is_infinite else self.side / (self.variable - self.point)
        )


def expansion(
    expr: Expr, approach: Approach, scope: Scope, is_enough: Callable[[Expansion], bool]
) -> Expansion:
    """Inside `by_cases`: the shortest that is enough."""
    for depth in _DEPTHS:
        try:
            found = _Expander(approach, scope, depth).of(expr)
        except TooFewTerms:
            continue
        if is_enough(found):
            return found
    raise _unknown(expr, approach)


def _unknown(expr: Expr, approach: Approach) -> Unsupported:
    place = f"{approach.variable} goes to {as_text(approach.point)}"
    return Unsupported(f"cannot tell how {as_text(expr)} behaves as {place}")


class _Expander(Arithmetic):
    def __init__(self, approach: Approach, scope: Scope, depth: int) -> None:
        super().__init__(scope, depth)
        self.approach = approach
        x, point, side = approach
        if point.is_infinite:
            self.known = {x: Expansion(((LINEAR, S(-side)),))}
        else:
            self.known = {x: Expansion((*exactly(point).terms, (LINEAR.raised(-1), S(side))))}

    def of(self, expr: Expr) -> Expansion:
        if expr not in self.known:
            self.known[expr] = self._expanded(expr) if expr.has(self.approach.variable) else exactly(expr)
        return self.known[expr]

    def _expanded(self, expr: Expr) -> Expansion:
        if expr.is_Add:
            return self.add(*map(self.of, expr.args))
        if expr.is_Mul:
            return reduce(self.multiply, map(self.of, expr.args))
        if expr.is_Pow and not expr.exp.has(self.approach.variable):
            return self.power(self.of(expr.base), expr.exp)
        if expr.is_Pow and not expr.base.has(self.approach.variable) and is_whole(expr.exp, self.scope):
            side = strict_sign(expr.base, self.scope)
            if side < 0:  # only its size is known
                return Expansion((), self.of((-expr.base) ** expr.exp).size)
            if side == 0 and self.lead(self.of(expr.exp))[2] > 0:
                return Expansion()
        if expr.is_Pow:
            return self.exponential(self.multiply(self.of(expr.exp), self.logarithm(self.of(expr.base))))
        if isinstance(expr, KINKS) and (branch := smooth(expr, self._has_sign)) is not S.NaN:
            return self.of(branch)
        if expr.func in IN_OTHER_TERMS:
            return self.of(IN_OTHER_TERMS[expr.func](*expr.args))
        if isinstance(expr, exp | log):
            return (self.exponential if isinstance(expr, exp) else self.logarithm)(self.of(expr.args[0]))
        if isinstance(expr, Function):
            try:
                return self._function(expr)
            except Unsupported:
                if isinstance(expr, Tail | Phi | sin | cos | atan):
                    return BOUNDED
        raise _unknown(expr, self.approach)

    def _has_sign(self, expr: Expr, wanted: Sign) -> bool:
        found = self.of(expr)
        return (self.lead(found)[2] if found.size else 0) in wanted

    def _function(self, call: Expr) -> Expansion:
        moving = [part for part in call.args if part.has(self.approach.variable)]
        if len(moving) > 1 or not isinstance(moving[0], Expr):
            raise _unknown(call, self.approach)
        (x,), argument = moving, self.of(moving[0])
        if argument.size and trend(argument.size, self.scope) > 0:
            if isinstance(call, sin | cos):
                return BOUNDED
            return self._far_out(call, x, self.lead(argument)[2])
        _, centre, small = self.parts(argument)
        if isinstance(call, gamma | polygamma) and centre.is_Integer and centre <= 0:
            return self.of(stepped_gamma(call.args[:-1], x + 1, -1))
        if isinstance(call, ncx2_cdf | ncx2_pdf) and centre == 0 and x == call.args[0]:
            return self._chi_square(call, near_zero=True)
        if not _is_smooth_at(call, centre, self.scope):
            raise _unknown(call, self.approach)
        u = Dummy()
        function = call.func(*(u if part == x else part for part in call.args))
        return self.taylor(small, lambda k: self._finite(function.diff(u, k).subs(u, centre) / factorial(k)))

    def _finite(self, value: Expr) -> Expr:
        if value.has(*NOT_FINITE) or value.atoms(Dummy):
            raise _unknown(value, self.approach)
        return value

    def _far_out(self, call: Expr, x: Expr, side: int) -> Expansion:
        if isinstance(call, atan):
            return self.of(side * pi / 2 - atan(1 / x))
        if isinstance(call, Phi):
            mills = self.taylor(self.of(x**-2), lambda k: (-1) ** k * factorial2(2 * k - 1))
            return self.add(exactly(S(side + 1) / 2), self.multiply(self.of(-phi(x) / x), mills))
        if side > 0 and isinstance(call, gamma):
            tail = self.exponential(self._stirling(x, 0, lambda u: S.Zero))
            main = self.exponential(self.of(x * (log(x) - 1)))
            return self.multiply(self.multiply(main, self.of(sqrt(2 * pi) / sqrt(x))), tail)
        if side > 0 and isinstance(call, polygamma) and call.args[0].is_Integer:
            return self._stirling(x, int(call.args[0]) + 1, lambda u: (u - S.Half) * log(u) - u)
        if side > 0 and isinstance(call, ncx2_cdf | ncx2_pdf) and x == call.args[0]:
            return self._chi_square(call, near_zero=False)
        raise _unknown(call, self.approach)

    def _stirling(self, x: Expr, order: int, main: Callable[[Expr], Expr]) -> Expansion:
        """A derivative of Stirling's series for log(Gamma(x)), with these leading terms."""
        u, count = Dummy(), (self.depth + 1) // 2
        series = main(u) + Add(
            *(bernoulli(2 * k) / (2 * k * (2 * k - 1) * u ** (2 * k - 1)) for k in range(1, count + 1))
        )
        error = self.lead(self.of(x))[0].raised(-2 * count - 1 - order)
        return self.add(self.of(series.diff(u, order).xreplace({u: x})), Expansion((), error))

    def _chi_square(self, call: Expr, near_zero: bool) -> Expansion:
        """The first term. Far out, a noncentral density is known only to lie below a slower exponential."""
        x, df, nc = call.args
        density = exp(-nc / 2) * density_of(Law("chi2", df), x)
        correction = Expansion(((CONSTANT, S.One),), self.lead(self.of(x if near_zero else 1 / x))[0])
        first = self.multiply(self.of(density), correction)
        if nc != 0 and not near_zero:
            first = Expansion((), self.of(exp(-x / 3)).size)
        if isinstance(call, ncx2_pdf):
            return first
        if near_zero:
            return self.multiply(first, self.of(2 * x / df))
        return self.add(exactly(S.One), self.scaled(first, CONSTANT, S(-2)))


def _is_smooth_at(call: Expr, centre: Expr, scope: Scope) -> bool:
    if isinstance(call, Phi | sin | cos | atan):
        return True
    is_known = isinstance(call, gamma | polygamma | Distribution)
    return is_known and strict_sign(centre, scope) > 0
