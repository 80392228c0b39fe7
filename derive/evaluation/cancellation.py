"""Exact rewriting of a formula at a point, for when more bits would never help.

Tails near 1 become 1 minus the far tail, so that the constants cancel exactly. Sums that vanish become 0.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import combinations

import sympy
from sympy import (
    Abs,
    Add,
    And,
    Basic,
    Expr,
    Function,
    Integral,
    Max,
    Min,
    Or,
    Piecewise,
    S,
    Symbol,
    exp,
    sign,
    tanh,
)
from sympy.core.relational import Relational

from derive.core.errors import DeriveError
from derive.core.functions import NOT_FINITE, Phi, phi
from derive.core.integral import Quadrature, outermost
from derive.core.noncentral import Tail
from derive.evaluation.program import enclose
from derive.evaluation.straight_line import Held, in_basic_terms
from numeric.ball import Ball
from numeric.errors import Imprecise, NumericError
from numeric.precision import refined

Vanishes = Callable[[Expr], bool]

# SymPy would write out a factorial or a power of any size.
_LARGEST_EXPANDED = 2_000
_ROUGH_BITS = 60
_SIGN_BITS, _MOST_SIGN_BITS = 200, 1_400


def substituted(expr: Basic, values: Mapping[Symbol, Expr]) -> Basic:
    if not expr.free_symbols & values.keys():
        return expr
    if expr.is_Symbol:
        return values[expr]
    if isinstance(expr, Integral | sympy.Sum | sympy.Product):
        integrand, (variable, *ends) = outermost(expr)
        inside = {symbol: value for symbol, value in values.items() if symbol != variable}
        return (Quadrature if isinstance(expr, Integral) else expr.func)(
            substituted(integrand, inside), (variable, *(substituted(end, values) for end in ends))
        )
    if isinstance(expr, Piecewise):
        return _taken(expr, lambda part: substituted(part, values))
    if isinstance(expr, And | Or):
        return _joined(expr, lambda part: substituted(part, values))
    *others, last = (substituted(argument, values) for argument in expr.args)
    if isinstance(expr, sympy.gamma | sympy.Pow) and last.is_Rational and abs(last) > _LARGEST_EXPANDED:
        last = Held(last)
    return _rebuilt(expr, *others, last)


def _taken(expr: Piecewise, rewrite: Callable[[Basic], Basic]) -> Basic:
    """A condition that has been reached decides the branch; later ones may not even be real."""
    pairs = []
    for value, condition in expr.args:
        if (condition := rewrite(condition)) is not S.false:
            pairs.append((rewrite(value), condition))
        if condition is S.true:
            break
    in_doubt = any(when is not S.true and not when.free_symbols for _, when in pairs)
    return Piecewise(*pairs, evaluate=not in_doubt) if pairs else S.NaN


def _joined(condition: And | Or, rewrite: Callable[[Basic], Basic]) -> Basic:
    """A part that is not real does not matter, if another decides."""
    parts, trouble = [], None
    for part in condition.args:
        try:
            parts.append(rewrite(part))
        except TypeError as error:
            trouble = error
    if trouble and S(isinstance(condition, Or)) not in parts:
        raise trouble
    return condition.func(*parts)


def _rebuilt(expr: Basic, *args: Basic) -> Basic:
    """SymPy takes the sign of a function's value from its digits, which for tanh(0 in disguise) are noise."""
    if isinstance(expr, Relational | Abs | sign | Max | Min):
        gaps = [a - b for a, b in combinations(args, 2)] or args
        for gap in gaps:
            if gap.is_number and gap.has(Function) and not gap.has(Integral, *NOT_FINITE) and is_faint(gap):
                return expr.func(*args, evaluate=False)
    return expr.func(*args)


def is_faint(constant: Expr) -> bool:
    """Whether the constant cannot quickly be told from 0."""
    try:
        return enclose(constant, _SIGN_BITS).may_be_zero
    except Imprecise:
        return True
    except (DeriveError, NumericError, ZeroDivisionError):
        return False  # it has no real value, which SymPy can tell


def estimate(constant: Expr) -> Ball | None:
    """A hundred right bits, if the constant is real and they are to be had. A hidden 0 never has them."""
    try:
        return refined(lambda bits: enclose(constant, bits), 100, most=_MOST_SIGN_BITS)
    except (DeriveError, NumericError, ZeroDivisionError):
        return None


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
        if not expr.args or isinstance(expr, Held | sympy.CRootOf | sympy.Sum | sympy.Product):
            return expr
        if isinstance(expr, Integral):
            return self._merged(expr)
        if isinstance(expr, Relational):
            return _rebuilt(expr, self(expr.lhs - expr.rhs), S.Zero)
        if isinstance(expr, And | Or):
            return _joined(expr, self)
        if isinstance(expr, Piecewise):
            return _taken(expr, self)
        expr = in_basic_terms(expr)
        expr = _rebuilt(expr, *map(self, expr.args))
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
        if (half := Quadrature(direct, (common, S.Zero, high))).is_number and not direct.has(Integral):
            enclose(half, _ROUGH_BITS)  # the halves may cancel only if each has a value, or this raises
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
