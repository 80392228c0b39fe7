"""Sums, products and powers that neither hide an undefined part nor start a huge computation."""

from collections.abc import Callable
from functools import lru_cache
from math import log10

from sympy import Add, Basic, E, Expr, Integral, Mul, Pow, Product, Rational, S, Sum, Symbol, log

from derive.core.errors import NotationError
from derive.core.limits import EXPONENT, NUMBER_DIGITS
from derive.core.nodes import Norm, Operator, Transposed

_IDENTITY = Symbol("I", commutative=False)


def number(text: str) -> Rational:
    mantissa, _, exponent = text.lower().partition("e")
    NUMBER_DIGITS.check(len(text))
    NUMBER_DIGITS.check(len(mantissa) + abs(int(exponent or 0)))
    whole, _, decimals = mantissa.partition(".")
    return Rational(int(whole + decimals), 10 ** len(decimals)) * Rational(10) ** int(exponent or 0)


def add(*terms: Expr) -> Expr:
    NUMBER_DIGITS.check(sum(map(log10, {term.as_coeff_Mul(rational=True)[0].q for term in terms})))
    return _keeping_fragile_parts(Add, terms)


def multiply(*factors: Expr) -> Expr:
    NUMBER_DIGITS.check(sum(_digits(factor) for factor in factors) / 2)
    return _checked(_keeping_fragile_parts(Mul, _inverses_apart(factors)))


def power(base: Expr, exponent: Expr) -> Expr:
    if not exponent.is_commutative and base is not E:
        raise NotationError("an exponent must be a number, not a vector or a matrix")
    if not base.is_commutative and exponent is S.Zero:
        raise NotationError("write I for a matrix to the power 0")
    if base is S.Zero and exponent.is_negative:
        raise NotationError("division by zero")
    for term in Add.make_args(exponent):
        # SymPy turns exp(a*log(b)) into b**a, and may split a whole number off any exponent.
        logarithms = [factor.args[0] for factor in Mul.make_args(term) if isinstance(factor, log)]
        size = abs(term.as_coeff_Mul(rational=True)[0])
        if term.is_number or logarithms:
            EXPONENT.check(max(size, abs(term.evalf(5)) if term.is_number and term.is_finite else 0))
            NUMBER_DIGITS.check(size * sum(map(_digits, (base, *logarithms))))
    if base.is_number and not exponent.is_Integer and base.is_negative and exponent.is_number:
        raise NotationError("a root of a negative number is not real")
    if _is_plain_power(base, exponent):
        return Pow(base, exponent, evaluate=False)
    return _checked(_keeping_fragile_parts(Pow, (base, exponent)))


def _is_plain_power(base: Expr, exponent: Expr) -> bool:
    """SymPy would leave it as it is, but only after a millisecond of questions about the base."""
    is_open = (base.is_Add or base.is_Symbol) and not base.is_number
    return bool(is_open and exponent.is_Integer and exponent not in (0, 1))


def _inverses_apart(factors: tuple[Expr, ...]) -> tuple[Expr, ...]:
    """SymPy would make the number 1 of A*inv(A), so an identity goes between them."""
    apart, last_base, last_sign = [], None, None
    for factor in factors:
        arrays = [part.as_base_exp() for part in Mul.make_args(factor) if not part.is_commutative]
        if arrays and arrays[0][0] == last_base and arrays[0][1].is_negative != last_sign:
            apart.append(_IDENTITY)
        apart.append(factor)
        if arrays:
            last_base, last_sign = arrays[-1][0], arrays[-1][1].is_negative
    return tuple(apart)


def with_norms(factors: list[Expr]) -> list[Expr]:
    """Z'Z as norm(Z)^2, for a model whose only arrays are vectors."""
    merged: list[Expr] = []
    for factor in factors:
        is_square = bool(merged) and merged[-1] == Transposed(factor)
        merged.append(Norm(merged.pop().args[0]) ** 2 if is_square else factor)
    return merged


def real(value: Basic) -> Basic:
    if value.has(S.NaN, S.ComplexInfinity, S.ImaginaryUnit):
        raise NotationError("this has no real value")
    return value


def _digits(value: Expr) -> float:
    """About how many digits the numbers among a product's factors have."""
    parts = (factor.as_base_exp() for factor in Mul.make_args(value) if factor.is_Rational or factor.is_Pow)
    return sum(log10(max(abs(base.p), base.q)) for base, _ in parts if base.is_Rational)


def _checked(value: Expr) -> Expr:
    NUMBER_DIGITS.check(_digits(value))
    for factor in Mul.make_args(value):
        if factor.is_Pow and factor.exp.is_Rational:
            EXPONENT.check(abs(factor.exp))
    return value


def _keeping_fragile_parts(operation: Callable[..., Expr], operands: tuple[Expr, ...]) -> Expr:
    """E(1/Z) - E(1/Z) is not 0 and H*inv(H) is not 1, so such parts are never cancelled here."""
    value = operation(*operands)
    if value is S.NaN:
        raise NotationError("this has no value")
    fragile = set().union(*map(_fragile_parts, operands))
    if fragile and not fragile <= _fragile_parts(value):
        return operation(*operands, evaluate=False)
    return value


@lru_cache(maxsize=4096)
def _fragile_parts(value: Basic) -> set[Basic]:
    is_endless = isinstance(value, Sum | Product) and value.has(S.Infinity, S.NegativeInfinity)
    if is_endless or isinstance(value, Operator | Integral):
        return {value}
    parts = set().union(*map(_fragile_parts, value.args))
    if value.is_Pow and not value.base.is_commutative and value.exp.is_negative:
        parts.add(value.base)
    return parts
