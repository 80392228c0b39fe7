"""Expectations of a piecewise function of r, where r^2 is noncentral chi-square at Delta^2."""

from sympy import Add, Expr, S, Symbol, binomial, gamma, powsimp, rf, sqrt

from derive.algebra.polynomials.fractions import terms_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import POSITIVE, ZERO, sign_of
from derive.core.integral import Quadrature
from derive.core.noncentral import ncx2_cdf, ncx2_inverse_moment, ncx2_inverse_moment_above, ncx2_pdf
from derive.core.scope import Scope
from derive.core.vocabulary import working
from derive.expectation.standard.variables import Delta

RADIUS = working("r")  # the length of Z, where Z itself is out of sight


def powers_of(f: Expr, r: Symbol) -> dict[Expr, Expr] | None:
    """The coefficient of each power of r, if f is a sum of them."""
    terms = terms_in(f, r)
    if terms is None:
        return None
    powers: dict[Expr, Expr] = {}
    for product, c in terms.items():
        base, k = powsimp(product, combine="exp").as_base_exp() if product != 1 else (r, S.Zero)
        if base != r or k.has(r):
            return None
        powers[k] = powers.get(k, S.Zero) + c
    return {k: c for k, c in powers.items() if c != 0}


def radial_integral(f: Expr, r: Symbol, low: Expr, high: Expr, df: Expr, x: Symbol) -> Expr:
    density = ncx2_pdf(x, df, Delta**2)
    return Quadrature(f.xreplace({r: sqrt(x)}) * density, (x, _squared(low), _squared(high)))


def radial_mean(f: Expr, r: Symbol, low: Expr, high: Expr, df: Expr, x: Symbol) -> Expr:
    """E[f 1(low < r < high)]. Powers of r come out closed; anything else stays an integral in x = r^2."""
    powers = powers_of(f, r)
    if powers is None:
        return radial_integral(f, r, low, high, df, x)
    return Add(*(c * (_above(low, k / 2, df) - _above(high, k / 2, df)) for k, c in powers.items()))


def _squared(end: Expr) -> Expr:
    return end if end.is_infinite else tidy(end**2)


def _above(end: Expr, k: Expr, df: Expr) -> Expr:
    """E[X^k 1(X > end^2)]. A whole power of X only adds degrees of freedom."""
    if end.is_infinite:
        return S.Zero
    if k.is_Integer and k >= 0:
        return Add(
            *(
                binomial(k, j)
                * Delta ** (2 * j)
                * 2 ** (k - j)
                * rf(df / 2 + j, k - j)
                * (1 - ncx2_cdf(_squared(end), df + 2 * (k + j), Delta**2))
                for j in range(k + 1)
            )
        )
    if end == 0:
        return ncx2_inverse_moment(-k, df, Delta**2)
    return ncx2_inverse_moment_above(_squared(end), -k, df, Delta**2)


def lowered(expr: Expr, df: Expr, scope: Scope) -> Expr:
    """Stein's identity trades an inverse moment at df + 2 for those at df, as textbooks print the risk.

    A central one has a closed form.
    """

    def lower(r: Expr, higher: Expr, square: Expr) -> Expr:
        if sign_of(Delta, scope) == ZERO:
            return (
                1 / (2**r * rf(higher / 2 - r, r))
                if r.is_Integer
                else gamma(higher / 2 - r) / (2**r * gamma(higher / 2))
            )
        if higher != df + 2 or sign_of(df - 2 * r, scope) != POSITIVE:
            return ncx2_inverse_moment(r, higher, square)
        return (
            ncx2_inverse_moment(r - 1, df, square) - (df - 2 * r) * ncx2_inverse_moment(r, df, square)
        ) / square

    return expr.replace(ncx2_inverse_moment, lower)
