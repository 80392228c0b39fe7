"""Solving g(x) = y on a range where g is monotone, by undoing one operation at a time."""

from collections.abc import Callable

from sympy import Dummy, Expr, S, Symbol, atan, cos, exp, log, sin

from derive.algebra.calculus.products import multiplied, powers_of
from derive.algebra.polynomials.fractions import as_fraction, polynomial_in, variables
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, sign_of
from derive.core.scope import Scope

_INVERSES: dict[type, Callable[[Expr], Expr]] = {exp: log, log: exp, atan: lambda y: sin(y) / cos(y)}


def inverse(g: Expr, x: Symbol, y: Expr, scope: Scope) -> Expr | None:
    """x in terms of y. The scope holds the range of x, and so picks the branch of a root.

    >>> from sympy.abc import x, y
    >>> inverse(log(x / (1 + x)), x, y, Scope())
    exp(y)/(1 - exp(y))
    """
    while g != x:
        undone = _undone(g, x, y, scope)
        if undone is None:
            return None
        g, y = undone
    return y


def _undone(g: Expr, x: Symbol, y: Expr, scope: Scope) -> tuple[Expr, Expr] | None:
    if g.func in _INVERSES:
        return g.args[0], _INVERSES[g.func](y)
    if g.is_Add or g.is_Mul:
        constant, rest = g.as_independent(x, as_Add=g.is_Add)
        if constant != g.identity:
            return rest, y - constant if g.is_Add else y / constant
        return _of_a_ratio(g, x, y) or _of_one_power(g, x, y, scope)
    if g.is_Pow and not g.base.has(x):
        return g.exp, log(y) / log(g.base)
    if not g.is_Pow or g.exp.has(x):
        return None
    signs = sign_of(g.base, scope)
    if g.exp == -1 or signs <= NONNEGATIVE:
        return g.base, y ** (1 / g.exp)
    if signs <= NONPOSITIVE and g.exp.is_Integer:
        return g.base, -((S.NegativeOne**g.exp * y) ** (1 / g.exp))
    return None


def _of_a_ratio(g: Expr, x: Symbol, y: Expr) -> tuple[Expr, Expr] | None:
    """g is (a + b h)/(c + d h) for one function h of x, or a quadratic in x."""
    holders = [atom for atom in variables([g]) if atom.has(x)]
    if len(holders) != 1:
        return None
    h, name = holders[0], Dummy()
    fraction = as_fraction(g)
    above, below = (
        polynomial_in(part.as_expr().xreplace({h: name}), name) for part in (fraction.numer, fraction.denom)
    )
    if above is None or below is None or any(term.has(x) for term in (*above, *below)):
        return None
    if max(len(above), len(below)) == 2:
        (a, b), (c, d) = ([*terms, S.Zero][:2] for terms in (above, below))
        return h, (c * y - a) / (b - d * y)
    if len(above) == 3 and len(below) == 1:
        centre = above[1] / (2 * above[2])
        return (h + centre) ** 2, (y * below[0] - above[0]) / above[2] + centre**2
    return None


def _of_one_power(g: Expr, x: Symbol, y: Expr, scope: Scope) -> tuple[Expr, Expr] | None:
    """A product that is a single power, as x^2/(1 + x)^2 is."""
    powers = powers_of(g, scope)
    exponent = next((e for base, e in powers.items() if base.has(x)), S.One)
    root = multiplied({base: e / exponent for base, e in powers.items()})
    if abs(exponent) == 1 or exponent.has(x) or not sign_of(root, scope) <= NONNEGATIVE:
        return None
    return root, y ** (1 / exponent)
