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


class lifted_cdf(Function):
    """Phi(x) exp(min(x, 0)^2/2)."""


def is_tilted_tail(product: Expr) -> bool:
    factors = Mul.make_args(product)
    tilts = [factor for factor in factors if isinstance(factor, exp)]
    return any(
        isinstance(cdf, Phi) and cdf.free_symbols & tilt.free_symbols for cdf in factors for tilt in tilts
    )


def without_overflow(product: Expr) -> Expr:
    """1/(1 + exp(x)) or exp(x) Phi(-x), with one exponential for all that is very large or small in it."""
    powers = [factor.as_base_exp() for factor in Mul.make_args(product)]
    is_ratio = any(base.is_Add and power.is_negative and _split(base)[1] != 0 for base, power in powers)
    if not (is_ratio or is_tilted_tail(product)):
        return product
    rest, exponent = _split(product)
    return rest * _decayed(exponent)


def _split(expr: Expr) -> tuple[Expr, Expr]:
    """The expression is the first times the exponential of the second."""
    if isinstance(expr, exp):
        return S.One, expr.exp
    if isinstance(expr, Phi):
        return lifted_cdf(expr.args[0]), -(Min(expr.args[0], 0, evaluate=False) ** 2) / 2
    if expr.is_Pow and expr.exp.is_Number and (found := _split(expr.base))[1] != 0:
        return found[0] ** expr.exp, found[1] * expr.exp
    if not (expr.is_Add or expr.is_Mul) or (expr.is_Add and not expr.has(exp)):
        return expr, S.Zero
    rests, exponents = zip(*map(_split, expr.args), strict=True)
    if expr.is_Mul:
        return Mul(*rests), Add(*exponents)
    shares = (Min(*{own - other for other in exponents}, evaluate=False) for own in exponents)
    terms = (rest * _decayed(share) for rest, share in zip(rests, shares, strict=True))
    return Add(*terms), Max(*set(exponents), evaluate=False)


def _decayed(exponent: Expr) -> Expr:
    return S.One if exponent == 0 else decay(exponent)
