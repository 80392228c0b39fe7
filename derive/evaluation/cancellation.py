"""Exact rewriting of a formula at a point, for when more bits would never help.

Tails near 1 become 1 minus the far tail, so that the constants cancel exactly. Sums that vanish become 0.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping

import sympy
from sympy import Add, Basic, Expr, Integral, S, Symbol, exp, tanh
from sympy.core.relational import Relational

from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature, outermost
from derive.core.noncentral import Tail
from derive.evaluation.program import Held, enclose, in_basic_terms
from numeric.ball import Ball
from numeric.errors import NumericError

Vanishes = Callable[[Expr], bool]

# SymPy would write out a factorial or a power of any size.
_LARGEST_EXPANDED = 2_000


def substituted(expr: Basic, values: Mapping[Symbol, Expr]) -> Basic:
    if not expr.free_symbols & values.keys():
        return expr
    if expr.is_Symbol:
        return values[expr]
    if isinstance(expr, Integral):
        integrand, (variable, *ends) = outermost(expr)
        inside = {symbol: value for symbol, value in values.items() if symbol != variable}
        return Quadrature(
            substituted(integrand, inside), (variable, *(substituted(end, values) for end in ends))
        )
    if isinstance(expr, sympy.Piecewise):
        # A condition that has been reached decides the branch; later ones may not even be real.
        pairs = []
        for value, condition in expr.args:
            if (condition := substituted(condition, values)) is not S.false:
                pairs.append((substituted(value, values), condition))
            if condition is S.true:
                break
        return sympy.Piecewise(*pairs) if pairs else S.NaN
    *others, last = (substituted(argument, values) for argument in expr.args)
    if isinstance(expr, sympy.gamma | sympy.Pow) and last.is_Rational and abs(last) > _LARGEST_EXPANDED:
        last = Held(last)
    return expr.func(*others, last)


class Settler:
    """Rewrites an expression without free symbols, from its leaves upwards."""

    def __init__(self, vanishes: Vanishes, bits: int) -> None:
        self.vanishes, self.bits = vanishes, bits
        self.done: dict[Basic, Basic] = {}

    def __call__(self, expr: Basic) -> Basic:
        if expr not in self.done:
            self.done[expr] = self._settled(expr)
        return self.done[expr]

    def _settled(self, expr: Basic) -> Basic:
        if not expr.args or isinstance(expr, Held | sympy.CRootOf):
            return expr
        if isinstance(expr, Integral):
            return self._merged(expr)
        if isinstance(expr, Relational):
            return expr.func(self(expr.lhs - expr.rhs), 0)
        expr = in_basic_terms(expr)
        expr = expr.func(*map(self, expr.args))
        return self._cancelled(expr) if expr.is_Add else self._reflected(expr)

    def _ball(self, expr: Basic) -> Ball:
        """The value, or a ball about 0 if it cannot be told."""
        try:
            return enclose(expr, self.bits)
        except (NumericError, ZeroDivisionError):
            return Ball(0, 1, 0, self.bits)

    def _sign(self, expr: Expr) -> int:
        value = self._ball(expr)
        return 0 if value.may_be_zero else value.sign()

    def _reflected(self, expr: Basic) -> Basic:
        if isinstance(expr, Phi | phi):
            x = _multiplied_out(expr.args[0])
            if self._sign(x) <= 0:
                return expr.func(x)
            return 1 - Phi(-x) if isinstance(expr, Phi) else phi(-x)
        if isinstance(expr, tanh) and self._sign(expr.args[0] ** 2 - 1) > 0:
            side = self._sign(expr.args[0])
            return side - 2 * side / (exp(2 * side * expr.args[0]) + 1)
        if isinstance(expr, Tail) and self._sign(expr - S.Half) > 0:
            return 1 - expr.relative("sf" if expr.side > 0 else "cdf")(*expr.args)
        return expr

    def _cancelled(self, expr: Expr) -> Expr:
        if self._ball(expr).accuracy > self.bits // 2:
            return expr
        expr = self._merged(_multiplied_out(expr))
        return S.Zero if self._ball(expr).may_be_zero and self.vanishes(expr) else expr

    def _merged(self, expr: Expr, depth: int = 0) -> Expr:
        """Integrals over one range become one integral, which is dropped if its integrand vanishes."""
        ranges: defaultdict[tuple[Expr, Expr], Expr] = defaultdict(int)
        others, common = [], Symbol(f"#{depth}")
        for term in Add.make_args(expr):
            factor, integral = term.as_independent(Integral, as_Add=False)
            if isinstance(integral, Integral):
                for integrand, low, high in _folded(integral, common):
                    ranges[low, high] += factor * integrand
            else:
                others.append(term)
        for (low, high), integrand in ranges.items():
            integrand = _by_symmetry(integrand)
            if integrand.has(Integral):
                integrand = self._merged(sympy.expand_mul(integrand, deep=False), depth + 1)
            if low != high and _multiplied_out(integrand) != 0 and not self.vanishes(integrand):
                others.append(Quadrature(integrand, (common, low, high)))
        return Add(*others)


def _folded(integral: Integral, common: Symbol) -> list[tuple[Expr, Expr, Expr]]:
    """The integral in a form that its mirror image shares, as integrands with their ends."""
    integrand, (variable, *ends) = outermost(integral)
    low, high = map(_multiplied_out, ends)
    direct, mirrored = (integrand.subs(variable, side * common) for side in (1, -1))
    if low == -high:
        return [(direct + mirrored, S.Zero, high)]
    return [(mirrored, -high, -low) if (low + high).could_extract_minus_sign() else (direct, low, high)]


def _multiplied_out(expr: Expr) -> Expr:
    return expr.expand(deep=True, power_base=False, power_exp=False, log=False, basic=False)


def _by_symmetry(expr: Expr) -> Expr:
    """One spelling for phi and Phi at x and -x. SymPy already has one for tanh, erf, Abs and sign."""
    return expr.replace(
        lambda part: isinstance(part, Phi | phi) and part.args[0].could_extract_minus_sign(),
        lambda part: phi(-part.args[0]) if isinstance(part, phi) else 1 - Phi(-part.args[0]),
    )
