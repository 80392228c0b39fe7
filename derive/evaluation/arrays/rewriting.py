"""Forms of a formula that neither cancel nor overflow on arrays."""

from itertools import combinations

from sympy import Add, Basic, Dummy, Expr, Function, Max, Min, Mul, S, exp, gamma, pi, sqrt

from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature
from derive.core.noncentral import (
    Distribution,
    ncx2_cdf,
    ncx2_inverse_moment,
    ncx2_inverse_moment_above,
    ncx2_pdf,
    ncx2_sf,
)

_MOST_FREEDOM = 64


class between(Function):
    """Phi(high) - Phi(low)."""


def paired(total: Expr) -> Expr:
    """c Phi(b) - c Phi(a) as one probability, and likewise c - c Phi(a). They need not cancel near 1."""
    terms = {term: term.as_independent(Phi, as_Add=False) for term in Add.make_args(total)}
    cdfs = [(term, c, cdf.args[0]) for term, (c, cdf) in terms.items() if isinstance(cdf, Phi)]
    for (first, c, b), (second, opposite, a) in combinations(cdfs, 2):
        if c + opposite == 0:
            return total - first - second + c * between(a, b)
    for term, c, a in cdfs:
        if -c in terms:
            return total - term + c - c * Phi(-a)
    return total


def is_central(expr: Basic) -> bool:
    """Whether it is a term of a central chi-square that `written_out` takes."""
    if isinstance(expr, ncx2_inverse_moment | ncx2_inverse_moment_above):
        return expr.args[-1] == 0 and bool((expr.args[-2] - 2 * expr.args[-3]).is_positive)
    return isinstance(expr, ncx2_cdf | ncx2_sf | ncx2_pdf) and expr.args[-1] == 0


def written_out(term: Distribution) -> Expr:
    """With whole degrees of freedom a tail is a sum of densities, and otherwise an integral over the root."""
    x, *_, df, _ = term.args
    if isinstance(term, ncx2_inverse_moment | ncx2_inverse_moment_above):
        order = term.args[-3]
        whole = gamma(df / 2 - order) / (2**order * gamma(df / 2))
        return whole if isinstance(term, ncx2_inverse_moment) else whole * ncx2_sf(x, df - 2 * order, 0)
    edge, r = sqrt(x), Dummy("r")
    if isinstance(term, ncx2_pdf):
        return _of_the_root(edge, df) / (2 * edge)
    if df.is_Integer and df < _MOST_FREEDOM:
        tail = Add(*(_of_the_root(edge, k) * edge / k for k in range(df - 2, 0, -2)))
        tail += 2 * Phi(-edge) if df % 2 else exp(-(edge**2) / 2)
        return tail if isinstance(term, ncx2_sf) else 1 - tail
    return Quadrature(
        _of_the_root(r, df), (r, edge, S.Infinity) if isinstance(term, ncx2_sf) else (r, 0, edge)
    )


def _of_the_root(r: Expr, df: Expr) -> Expr:
    """The density of the root of a chi-square."""
    df = S(df)
    return 2 ** (1 - df / 2) * r ** (df - 1) * exp(-(r**2) / 2) / gamma(df / 2)


class decay(Function):
    """exp(x), where that cannot overflow unless the value does."""


class lifted_cdf(Function):
    """Phi(x) exp(min(x, 0)^2/2)."""


def is_tilted_tail(product: Expr) -> bool:
    """An exponential times Phi, or times a sum that holds Phi."""
    factors = Mul.make_args(product)
    tilts = set().union(*(factor.free_symbols for factor in factors if isinstance(factor, exp)))
    tails = (factor for factor in factors if isinstance(factor, Phi | Add) and factor.has(Phi))
    return any(tail.free_symbols & tilts for tail in tails)


def _spread(expr: Expr) -> Expr:
    """With each tilt inside its sum, beside the tails that tame it."""
    if expr.is_Add:
        found = paired(Add(*map(_spread, expr.args)))
        return expr if found == expr else _spread(found)
    sums = [factor for factor in Mul.make_args(expr) if factor.is_Add and factor.has(Phi)]
    if not (sums and is_tilted_tail(expr)):
        return expr
    tilt = Mul(*(factor for factor in expr.args if isinstance(factor, exp)))
    inside = _spread(Add(*(tilt * term for term in Add.make_args(paired(sums[0])))))
    return Mul(inside, *(factor for factor in expr.args if factor != sums[0] and not isinstance(factor, exp)))


def without_overflow(product: Expr) -> Expr:
    """1/(1 + exp(x)) or exp(x) Phi(-x), with one exponential for all that is very large or small in it."""
    if (spread := _spread(product)) != product:
        return spread
    powers = [factor.as_base_exp() for factor in Mul.make_args(product)]
    is_ratio = any(base.is_Add and power.is_negative and _split(base)[1] != 0 for base, power in powers)
    is_tilted_bell = {exp, phi} <= {factor.func for factor in Mul.make_args(product)}
    if not (is_ratio or is_tilted_bell or is_tilted_tail(product)):
        return product
    rest, exponent = _split(product)
    return rest * _decayed(exponent)


def _split(expr: Expr) -> tuple[Expr, Expr]:
    """The expression is the first times the exponential of the second."""
    if isinstance(expr, exp):
        return S.One, expr.exp
    if isinstance(expr, phi):
        return 1 / sqrt(2 * pi), -(expr.args[0] ** 2) / 2
    if isinstance(expr, Phi):
        return lifted_cdf(expr.args[0]), -(Min(expr.args[0], 0, evaluate=False) ** 2) / 2
    if expr.is_Pow and expr.exp.is_Number and (found := _split(expr.base))[1] != 0:
        return found[0] ** expr.exp, found[1] * expr.exp
    if not (expr.is_Add or expr.is_Mul) or (expr.is_Add and not expr.has(exp)):
        return expr, S.Zero
    if (spread := _spread(expr)) != expr:
        return _split(spread)
    rests, exponents = zip(*map(_split, expr.args), strict=True)
    if expr.is_Mul:
        return Mul(*rests), Add(*exponents)
    shares = (Min(*{own - other for other in exponents}, evaluate=False) for own in exponents)
    terms = (rest * _decayed(share) for rest, share in zip(rests, shares, strict=True))
    return Add(*terms), Max(*set(exponents), evaluate=False)


def _decayed(exponent: Expr) -> Expr:
    return S.One if exponent == 0 else decay(exponent)
