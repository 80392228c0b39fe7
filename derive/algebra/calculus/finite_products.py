"""Products over a sample or a range: exponents add, and a linear factor gives a ratio of gamma functions."""

from collections.abc import Callable

from sympy import Add, E, Expr, Mul, S, Symbol, exp, gamma, log

from derive.algebra.calculus.products import is_positive, merged, powers_of
from derive.algebra.calculus.ranges import including_ends
from derive.algebra.calculus.series import add_up, whole_range
from derive.algebra.calculus.series_kernels import MOST_TERMS
from derive.algebra.calculus.terms import line, linear_parts
from derive.algebra.signs.rules import NONNEGATIVE, sign_of
from derive.algebra.signs.spans import Span
from derive.core.calculus import RangeProduct
from derive.core.nodes import Element, Multiplied, Total
from derive.core.scope import Scope


def total_of(term: Expr, index: Symbol, upper: Expr) -> Expr:
    """The sum over a sample, with what does not hold the index taken outside."""
    parts = linear_parts(term, index).items()
    return Add(*(c * (upper if part == 1 else Total(part, index, upper)) for part, c in parts))


def over_sample(product: Multiplied, scope: Scope) -> Expr:
    """A positive factor becomes the exponential of a sum of logarithms."""
    index, upper = product.index, product.upper
    if not any(element.has(index) for element in product.term.atoms(Element)) and product.term.has(index):
        return over_range(product.term, Span(index, S.One, upper), scope)

    def of_base(base: Expr) -> Expr:
        return Multiplied(base, index, upper)

    return _by_factors(product.term, index, lambda term: total_of(term, index, upper), of_base, scope, True)


def over_range(term: Expr, span: Span, scope: Scope) -> Expr:
    k, low, high = span
    if (count := high - low + 1).is_Integer and count <= MOST_TERMS:
        return Mul(*(term.xreplace({k: low + step}) for step in range(count)))
    scope = whole_range(span, scope)
    if high.is_infinite or low.is_infinite or not sign_of(count, scope) <= NONNEGATIVE:
        return RangeProduct(term, span)
    inside = including_ends(span, scope)

    def of_base(base: Expr) -> Expr:
        intercept, slope = line(base, k) or (S.Zero, S.Zero)
        if slope != 0 and is_positive(base / slope, inside):
            return slope**count * gamma(high + 1 + intercept / slope) / gamma(low + intercept / slope)
        if slope != 0 and is_positive(-base / slope, inside):
            return (-slope) ** count * gamma(1 - low - intercept / slope) / gamma(-high - intercept / slope)
        return RangeProduct(base, span)

    return merged(
        _by_factors(term, k, lambda part: add_up(part, span, scope).value, of_base, inside, False), scope
    )


def _by_factors(
    term: Expr,
    index: Symbol,
    total: Callable[[Expr], Expr],
    of_base: Callable[[Expr], Expr],
    scope: Scope,
    by_logs: bool,
) -> Expr:
    value = S.One
    for base, exponent in powers_of(term, scope).items():
        if base is E or not base.has(index):
            value *= base ** total(exponent)
        elif is_positive(base, scope) and (by_logs or exponent.has(index)):
            value *= exp(total(exponent * log(base)))
        elif exponent.has(index) or not (exponent.is_Integer or sign_of(base, scope) <= NONNEGATIVE):
            value *= of_base(base**exponent)
        else:
            value *= of_base(base) ** exponent
    return value
