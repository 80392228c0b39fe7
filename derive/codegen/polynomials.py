"""Rational functions of one variable, arranged to keep their digits and to have their limits at infinity."""

from collections.abc import Callable
from functools import lru_cache

from sympy import Expr, Mul, S, Symbol

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction, polynomial_in
from derive.codegen.nodes import call, choose, damped

Lower = Callable[[Expr], Expr]

_FAR = 10**30
_INVERSE = Symbol("1/variable")


@lru_cache(maxsize=4096)
def cancelled(expr: Expr) -> Expr:
    return expr if expr.is_Atom else as_fraction(expr).as_expr()


@lru_cache(maxsize=4096)
def factored(expr: Expr) -> Expr:
    number, powers = factors(expr)
    product = Mul(*(factor**power for factor, power in powers))
    return Mul(number, product, evaluate=False) if product.is_Add and number != 1 else number * product


@lru_cache(maxsize=4096)
def arranged(expr: Expr, variable: Symbol) -> Expr:
    """The same value with its like terms cancelled exactly."""
    expr = cancelled(expr)
    terms = polynomial_in(expr, variable)
    if terms is None:
        return factored(expr)
    return (_as_square(terms, variable) if len(terms) == 3 else None) or _horner(terms, variable)


def _horner(terms: list[Expr], variable: Expr) -> Expr:
    first, *rest = terms
    return factored(first) + variable * _horner(rest, variable) if rest else factored(first)


def _as_square(terms: list[Expr], variable: Symbol) -> Expr | None:
    """A variance plus a squared bias, unless completing the square would divide by something new."""
    constant, linear, quadratic = terms
    least = as_fraction(constant - linear**2 / (4 * quadratic))
    divisors = {factor for term in terms for factor, power in factors(term)[1] if power < 0}
    if any(power < 0 and factor not in divisors for factor, power in factors(least.as_expr())[1]):
        return None
    return factored(least.as_expr()) + factored(_horner(terms, variable) - least.as_expr())


def is_indeterminate(expr: Expr, variable: Symbol) -> bool:
    """Whether this sum or product of rational functions could be inf - inf or inf/inf."""
    parts = [part for part in expr.args if part.has_free(variable)]
    if len(parts) < 2 or not (expr.is_Add or expr.is_Mul) or not expr.is_rational_function(variable):
        return False
    return expr.is_Add or any(part.is_Pow and part.exp.is_negative for part in parts)


def with_limit(expr: Expr, near: Expr, variable: Symbol, lower: Lower) -> Expr:
    """`near` for ordinary values, and the rational function `expr` in powers of 1/variable far out."""
    fraction = as_fraction(expr)
    top, bottom = (polynomial_in(part.as_expr(), variable) for part in (fraction.numer, fraction.denom))
    if top is None or bottom is None:
        return near
    ratio = lower(_horner(top[::-1], _INVERSE) / _horner(bottom[::-1], _INVERSE))
    far = damped(ratio.xreplace({_INVERSE: 1 / variable}), variable ** (len(top) - len(bottom)))
    return choose(call("greater", call("abs", variable), S(_FAR)), far, near)
