"""Roots in one spelling: sqrt(F*s^2/4) is s*sqrt(F)/2 once F and s are known not to be negative."""

from sympy import Abs, Basic, Expr, Mul, S

from derive.algebra.factoring import factors
from derive.algebra.signs import NONNEGATIVE, NONPOSITIVE, sign_of
from derive.core.scope import Scope


def root(base: Expr, exponent: Expr, scope: Scope) -> Expr:
    """base^exponent, with every factor of known sign under a root of its own."""
    if base.is_Rational:
        return base**exponent
    number, powers = factors(base)
    outside, inside = [], S.One
    for factor, power in powers:
        signs = sign_of(factor, scope)
        if signs <= NONNEGATIVE:
            outside.append(factor ** (power * exponent))
        elif signs <= NONPOSITIVE:
            outside.append((-factor) ** (power * exponent))
            number *= (-1) ** abs(power)
        elif power % 2 == 0:
            outside.append(Abs(factor, evaluate=False) ** (power * exponent))
        else:
            inside *= factor**power
    return Mul(abs(number) ** exponent, (inside if number > 0 else -inside) ** exponent, *outside)


def split_roots(expr: Basic, scope: Scope) -> Basic:
    return expr.replace(
        lambda part: part.is_Pow and not part.exp.is_Integer and not part.base.is_Atom,
        lambda part: root(part.base, part.exp, scope),
    )
