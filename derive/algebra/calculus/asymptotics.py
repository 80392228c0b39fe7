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
    beta,
    binomial,
    cos,
    erf,
    erfc,
    exp,
    factorial,
    factorial2,
    gamma,
    log,
    pi,
    polygamma,
    sin,
    sqrt,
    tanh,
)

from derive.algebra.calculus.products import merged, split_logs
from derive.algebra.calculus.scales import CONSTANT, LINEAR, LOG, Scale, compare, descending, plain, trend
from derive.algebra.scalars.bases import in_basis
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import KINKS, smooth, strict_sign
from derive.algebra.signs.rules import Sign
from derive.core.errors import Unsupported
from derive.core.functions import NOT_FINITE, Phi, phi
from derive.core.nodes import Law
from derive.core.noncentral import Distribution, Tail, ncx2_cdf, ncx2_pdf, ncx2_sf
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.laws import density_of

_DEPTHS = (1, 3, 6, 10)

IN_OTHER_TERMS: dict[type, Callable[..., Expr]] = {
    phi: lambda x: exp(-(x**2) / 2) / sqrt(2 * pi),
    erf: lambda x: 2 * Phi(sqrt(2) * x) - 1,
    erfc: lambda x: 2 * Phi(-sqrt(2) * x),
    tanh: lambda x: 1 - 2 / (exp(2 * x) + 1),
    beta: lambda a, b: gamma(a) * gamma(b) / gamma(a + b),
    binomial: lambda n, k: gamma(n + 1) / (gamma(k + 1) * gamma(n - k + 1)),
    ncx2_sf: lambda *args: 1 - ncx2_cdf(*args),
}


class Expansion(NamedTuple):
    """The terms, largest first, and a scale that bounds what is left, if anything is."""

    terms: tuple[tuple[Scale, Expr], ...] = ()
    error: Scale | None = None

    @property
    def size(self) -> Scale | None:
        """None for the function 0."""
        return self.terms[0][0] if self.terms else self.error


_BOUNDED = Expansion((), CONSTANT)


class NotReal(Unsupported):
    """The formula has no real value on this side of the point."""


class _TooFewTerms(Exception):
    pass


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
        except _TooFewTerms:
            continue
        if is_enough(found):
            return found
    raise _unknown(expr, approach)


def _unknown(expr: Expr, approach: Approach) -> Unsupported:
    place = f"{approach.variable} goes to {as_text(approach.point)}"
    return Unsupported(f"cannot tell how {as_text(expr)} behaves as {place}")


def _constant(value: Expr) -> Expansion:
    return Expansion(((CONSTANT, value),) if value != 0 else ())


class _Expander:
    def __init__(self, approach: Approach, scope: Scope, depth: int) -> None:
        self.approach, self.scope, self.depth = approach, scope, depth
        x, point, side = approach
        if point.is_infinite:
            self.known = {x: Expansion(((LINEAR, S(-side)),))}
        else:
            self.known = {x: Expansion((*_constant(point).terms, (LINEAR.raised(-1), S(side))))}

    def of(self, expr: Expr) -> Expansion:
        if expr not in self.known:
            self.known[expr] = self._expanded(expr) if expr.has(self.approach.variable) else _constant(expr)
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
            if side <= 0:  # only its size is known
                return Expansion(
                    (), self.of((-expr.base) ** expr.exp).size if side else self._power_of_zero(expr)
                )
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
                    return _BOUNDED
        raise _unknown(expr, self.approach)

    def _power_of_zero(self, power: Expr) -> None:
        if self._lead(self.of(power.exp))[2] < 0:
            raise _unknown(power, self.approach)

    def _has_sign(self, expr: Expr, wanted: Sign) -> bool:
        found = self.of(expr)
        return (self._lead(found)[2] if found.size else 0) in wanted

    def _lead(self, series: Expansion) -> tuple[Scale, Expr, int]:
        """The first term and its sign, which is not 0."""
        for scale, coefficient in series.terms:
            if side := strict_sign(coefficient, self.scope):
                return scale, coefficient, side
        if series.error is None:
            raise Unsupported("the formula divides by zero, or takes its logarithm")
        raise _TooFewTerms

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
        rows = [self._scaled(second, scale, coefficient) for scale, coefficient in first.terms]
        if first.error:
            rows.append(Expansion((), first.error.times(second.size)))
        return rows[0] if len(rows) == 1 else self.add(*rows)

    @staticmethod
    def _scaled(series: Expansion, scale: Scale, factor: Expr) -> Expansion:
        terms = tuple((own.times(scale), coefficient * factor) for own, coefficient in series.terms)
        return Expansion(terms, series.error and series.error.times(scale))

    def taylor(self, small: Expansion, coefficient: Callable[[int], Expr]) -> Expansion:
        """A power series at something that goes to 0."""
        if small.size is None:
            return _constant(coefficient(0))
        parts, power = [], _constant(S.One)
        for order in range(self.depth):
            parts.append(self.multiply(_constant(coefficient(order)), power))
            power = self.multiply(power, small) if order + 1 < self.depth else power
        return self.add(*parts, Expansion((), small.size.raised(self.depth)))

    def _relative(self, series: Expansion) -> tuple[Scale, Expr, int, Expansion]:
        """The first term with its sign, and the rest over it."""
        scale, coefficient, side = self._lead(series)
        rest = Expansion(series.terms[series.terms.index((scale, coefficient)) + 1 :], series.error)
        return scale, coefficient, side, self._scaled(rest, scale.raised(-1), 1 / coefficient)

    def power(self, base: Expansion, exponent: Expr) -> Expansion:
        if exponent.is_Integer and 0 < exponent <= 4:
            return reduce(self.multiply, [base] * int(exponent))
        scale, coefficient, side, rest = self._relative(base)
        if side < 0 and not is_whole(exponent, self.scope):
            raise NotReal("the formula takes a root of a negative number")
        series = self.taylor(rest, lambda k: plain(binomial(exponent, k).expand(func=True)))
        return self._scaled(series, scale.raised(exponent), coefficient**exponent)

    def logarithm(self, argument: Expansion) -> Expansion:
        scale, coefficient, side, rest = self._relative(argument)
        if side < 0:
            raise NotReal("the formula takes the logarithm of a negative number")
        if scale.logs != 0:
            raise Unsupported("the rate of growth of the logarithm of a logarithm is not known")
        constant = _constant(split_logs(log(coefficient), self.scope))
        small = self.taylor(rest, lambda k: S.NegativeOne ** (k + 1) / k if k else S.Zero)
        return self.add(Expansion(tuple(scale.logarithm().items())), constant, small)

    def _parts(self, series: Expansion) -> tuple[dict[Scale, Expr], Expr, Expansion]:
        """What is unbounded, what is constant and what goes to 0."""
        if series.error and trend(series.error, self.scope) >= 0:
            raise _TooFewTerms
        trends = [(trend(scale, self.scope), scale, coefficient) for scale, coefficient in series.terms]
        return (
            {scale: plain(c) for side, scale, c in trends if side > 0},
            Add(*(c for side, _, c in trends if side == 0)),
            Expansion(tuple((scale, c) for side, scale, c in trends if side < 0), series.error),
        )

    def exponential(self, exponent: Expansion) -> Expansion:
        large, constant, small = self._parts(exponent)
        scale = Scale(large.pop(LOG, S.Zero), S.Zero, frozenset(large.items()))
        factor = merged(exp(constant), self.scope) if constant.has(log) else exp(constant)
        return self._scaled(self.taylor(small, lambda k: 1 / factorial(k)), scale, factor)

    def _function(self, call: Expr) -> Expansion:
        moving = [part for part in call.args if part.has(self.approach.variable)]
        if len(moving) > 1 or not isinstance(moving[0], Expr):
            raise _unknown(call, self.approach)
        (x,), argument = moving, self.of(moving[0])
        if argument.size and trend(argument.size, self.scope) > 0:
            if isinstance(call, sin | cos):
                return _BOUNDED
            return self._far_out(call, x, self._lead(argument)[2])
        _, centre, small = self._parts(argument)
        if isinstance(call, gamma | polygamma) and centre.is_Integer and centre <= 0:
            m = call.args[0]
            if isinstance(call, gamma):
                return self.of(gamma(x + 1) / x)
            return self.of(polygamma(m, x + 1) - (-1) ** m * factorial(m) / x ** (m + 1))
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
            return self.add(_constant(S(side + 1) / 2), self.multiply(self.of(-phi(x) / x), mills))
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
        error = self._lead(self.of(x))[0].raised(-2 * count - 1 - order)
        return self.add(self.of(series.diff(u, order).xreplace({u: x})), Expansion((), error))

    def _chi_square(self, call: Expr, near_zero: bool) -> Expansion:
        """The first term. Far out, a noncentral density is known only to lie below a slower exponential."""
        x, df, nc = call.args
        density = exp(-nc / 2) * density_of(Law("chi2", df), x)
        correction = Expansion(((CONSTANT, S.One),), self._lead(self.of(x if near_zero else 1 / x))[0])
        first = self.multiply(self.of(density), correction)
        if nc != 0 and not near_zero:
            first = Expansion((), self.of(exp(-x / 3)).size)
        if isinstance(call, ncx2_pdf):
            return first
        if near_zero:
            return self.multiply(first, self.of(2 * x / df))
        return self.add(_constant(S.One), self._scaled(first, CONSTANT, S(-2)))


def _is_smooth_at(call: Expr, centre: Expr, scope: Scope) -> bool:
    if isinstance(call, Phi | sin | cos | atan):
        return True
    is_known = isinstance(call, gamma | polygamma | Distribution)
    return is_known and strict_sign(centre, scope) > 0
