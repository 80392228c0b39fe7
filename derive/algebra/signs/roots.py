"""Roots in one spelling: sqrt(F*s^2/4) is s*sqrt(F)/2 once F and s are known not to be negative."""

from sympy import Abs, Basic, Expr, Mul

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, sign_of
from derive.core.scope import Scope


def root(base: Expr, exponent: Expr, scope: Scope) -> Expr:
    """base^exponent, with every factor of known sign under a root of its own."""
    if base.is_Rational:
        return base**exponent
    number, powers = factors(base)
    outside, inside = [], []
    for factor, power in powers:
        signs = sign_of(factor, scope)
        if factor.is_Pow and not factor.exp.is_Rational and sign_of(factor.base, scope) <= NONNEGATIVE:
            outside.append(factor.base ** tidy(factor.exp * power * exponent))
        elif signs <= NONNEGATIVE:
            outside.append(factor ** (power * exponent))
        elif signs <= NONPOSITIVE:
            outside.append((-factor) ** (power * exponent))
            number *= (-1) ** abs(power)
        elif power % 2 == 0:
            outside.append(Abs(factor, evaluate=False) ** (power * exponent))
        else:
            inside.append((factor, power))
    flip = -1 if inside and all(power < 0 for _, power in inside) else 1
    rest = Mul(1 if number > 0 else -1, *(factor ** (flip * power) for factor, power in inside))
    return Mul(abs(number) ** exponent, rest ** (flip * exponent), *outside)


def split_roots(expr: Basic, scope: Scope) -> Basic:
    return expr.replace(
        lambda part: part.is_Pow and not part.exp.is_Integer and not part.base.is_Atom,
        lambda part: root(part.base, part.exp, scope),
    )
