"""Forms of a formula that neither cancel nor overflow on arrays."""

from itertools import combinations

from sympy import Add, Expr, Function, Max, Min, Mul, S, exp

from derive.core.functions import Phi


class between(Function):
    """Phi(high) - Phi(low)."""


def paired(total: Add) -> Expr:
    """c Phi(b) - c Phi(a) as one probability, which need not cancel where both are near 1."""
    terms = {term: term.as_independent(Phi, as_Add=False) for term in total.args}
    cdfs = [(term, c, cdf.args[0]) for term, (c, cdf) in terms.items() if isinstance(cdf, Phi)]
    for (first, c, b), (second, opposite, a) in combinations(cdfs, 2):
        if c + opposite == 0:
            return total - first - second + c * between(a, b)
    return total


class decay(Function):
    """exp(x), where that cannot overflow unless the value does."""


def without_overflow(product: Expr) -> Expr:
    """A ratio such as 1/(1 + exp(x)), with the largest exponential of each sum taken out of it."""
    powers = (factor.as_base_exp() for factor in Mul.make_args(product))
    if not any(base.is_Add and power.is_negative and _split(base)[1] != 0 for base, power in powers):
        return product
    rest, exponent = _split(product)
    return rest * _decayed(exponent)


def _split(expr: Expr) -> tuple[Expr, Expr]:
    """The expression is the first times the exponential of the second."""
    if isinstance(expr, exp):
        return S.One, expr.exp
    if expr.is_Pow and expr.exp.is_Number and (found := _split(expr.base))[1] != 0:
        return found[0] ** expr.exp, found[1] * expr.exp
    if not (expr.is_Add or expr.is_Mul) or not expr.has(exp):
        return expr, S.Zero
    rests, exponents = zip(*map(_split, expr.args), strict=True)
    if expr.is_Mul:
        return Mul(*rests), Add(*exponents)
    shares = (Min(*{own - other for other in exponents}, evaluate=False) for own in exponents)
    terms = (rest * _decayed(share) for rest, share in zip(rests, shares, strict=True))
    return Add(*terms), Max(*set(exponents), evaluate=False)


def _decayed(exponent: Expr) -> Expr:
    return S.One if exponent == 0 else decay(exponent)
