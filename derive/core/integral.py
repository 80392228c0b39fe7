"""An integral that has no closed form, and is only ever evaluated numerically."""

from __future__ import annotations

from pkgutil import resolve_name

from mpmath.libmp import prec_to_dps
from sympy import (
    Add,
    Basic,
    Dummy,
    Expr,
    Float,
    Function,
    Heaviside,
    Integral,
    Pow,
    S,
    Sum,
    Symbol,
    exp,
    expand,
    expand_mul,
    sign,
)
from sympy.core.relational import Relational

from derive.core.functions import Phi, phi

_SIGN_PROBE_BITS = 2


class Evaluated:
    """Sends SymPy's `evalf` through `to_digits`."""

    def _eval_evalf(self: Expr, prec: int) -> Expr | None:
        to_digits = resolve_name("derive.evaluation:to_digits")  # it knows these classes, so it lies above

        # SymPy probes signs at this precision whenever it builds an expression, and can do without them.
        if prec <= _SIGN_PROBE_BITS or not self.is_number:
            return None
        return Float(to_digits(self, prec_to_dps(prec) + 2), precision=prec)


class Quadrature(Evaluated, Integral):
    """A definite integral whose ends may be infinite or integrable singularities.

    >>> from sympy import oo, tanh
    >>> from derive.core.functions import phi
    >>> u = Symbol("u")
    >>> Quadrature(tanh(u + 1) * phi(u), (u, -oo, oo)).evalf(20)
    0.55040049079332717029
    """

    def __new__(cls, function: Expr, *limits: tuple[Basic, ...], **options: object) -> Expr:
        tidied = ((variable, *map(_absorb_into_infinity, ends)) for variable, *ends in limits)
        return super().__new__(cls, function, *tidied, **options)

    def doit(self, **hints: object) -> Expr:
        return self.func(self.function.doit(**hints), *self.limits)

    def _eval_derivative(self, symbol: Symbol) -> Expr | None:
        """Differentiate along a flow that carries the ends and the jumps, so that neither is evaluated."""
        integrand, (variable, low, high) = outermost(self)
        if variable == symbol:
            fresh = Dummy(variable.name)
            integrand, variable = integrand.subs(variable, fresh), fresh
        if not integrand.has(symbol) and _is_smooth(integrand, variable):
            ends = ((side, end) for side, end in ((1, high), (-1, low)) if not end.is_infinite)
            return Add(
                *(side * integrand.subs(variable, end) * real_derivative(end, symbol) for side, end in ends)
            )
        speed = _flow(variable, low, high, symbol)
        if gaps := _jumps(integrand, variable):
            gaps |= {variable - end for end in (low, high) if not end.is_infinite}
            speed = next(
                (x for x in (speed, S.NegativeOne, S.One, S.Zero) if _carries(x, gaps, variable, symbol)),
                None,
            )
        if speed is None:
            return None
        carried = real_derivative(speed * integrand, variable)
        change = expand_mul(real_derivative(integrand, symbol) + carried, deep=False)
        return self.func(change, (variable, low, high)) if change != 0 else S.Zero


def outermost(integral: Integral) -> tuple[Expr, tuple[Expr, ...]]:
    """The integrand and limits of the last integration. SymPy keeps nested integrals as one."""
    *inner, outer = integral.limits
    return (integral.func(integral.function, *inner) if inner else integral.function), tuple(outer)


def nesting(expr: Basic) -> int:
    """How deep its integrals and sums lie within each other."""
    return max((1 + nesting(outermost(part)[0]) for part in expr.atoms(Integral, Sum)), default=0)


def steadied(expr: Basic, x: Symbol) -> Basic:
    """After a shift of the variable: multiplied out wherever x cancels only then."""
    if not expr.has(x) or expr.is_Atom or isinstance(expr, Integral):
        return expr
    expr = expr.func(*(steadied(part, x) for part in expr.args))
    if expr.is_Add and expr.is_polynomial(x) and not (plain := expand(expr)).has(x):
        return plain
    return expr


def _is_smooth(integrand: Expr, variable: Symbol) -> bool:
    """Made of polynomials, exp, Phi and phi, so that it has a value at each end."""
    powers = (x for x in integrand.atoms(Pow) if x.has(variable))
    functions = (x for x in integrand.atoms(Function, Integral) if x.has(variable))
    is_polynomial = all(x.exp.is_Integer and x.exp > 0 for x in powers)
    return is_polynomial and all(isinstance(x, exp | Phi | phi) for x in functions)


def _absorb_into_infinity(end: Basic) -> Basic:
    """SymPy leaves oo - Delta alone, since it does not know that a plain symbol is finite."""
    infinite = [term for term in Add.make_args(end) if term in (S.Infinity, S.NegativeInfinity)]
    return infinite[0] if infinite else end


def _flow(variable: Symbol, low: Expr, high: Expr, symbol: Symbol) -> Expr:
    """The speed of each point of the range as `symbol` grows."""
    speeds = [real_derivative(end, symbol) for end in (low, high) if not end.is_infinite]
    if len(set(speeds)) < 2:
        return speeds[0] if speeds else S.Zero
    return speeds[0] + (speeds[1] - speeds[0]) * (variable - low) / (high - low)


def _jumps(integrand: Expr, variable: Symbol) -> set[Expr]:
    """Functions of the variable that vanish where the integrand may jump. An inner integral has its own."""
    gaps = {relation.lhs - relation.rhs for relation in integrand.atoms(Relational)}
    gaps |= {jump.args[0] for jump in integrand.atoms(sign, Heaviside)}
    gaps = {gap for gap in gaps if gap.free_symbols <= integrand.free_symbols}
    return {-gap if gap.could_extract_minus_sign() else gap for gap in gaps if gap.has(variable)}


def _carries(speed: Expr, gaps: set[Expr], variable: Symbol, symbol: Symbol) -> bool:
    """Whether the zeros of each gap move at this speed, as a breakpoint in u = Z - Delta does at -1."""
    return all(expand(real_derivative(g, symbol) + speed * real_derivative(g, variable)) == 0 for g in gaps)


def real_derivative(expr: Expr, symbol: Symbol) -> Expr:
    real = {plain: Dummy(real=True) for plain in expr.free_symbols | {symbol}}
    return expr.xreplace(real).diff(real[symbol]).xreplace({dummy: plain for plain, dummy in real.items()})
