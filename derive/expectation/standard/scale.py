"""Expectations over s, where nu s^2 is chi-square with nu degrees of freedom.

A factor s^k only turns nu into nu + k, and each normal or chi-square term then becomes a t or an F term.
"""

from collections.abc import Callable

from sympy import Add, And, Expr, Mul, S, Symbol, exp, factor_terms, gamma, rf, sqrt

from derive.algebra.pieces.cutting import Case
from derive.algebra.polynomials.fractions import polynomial_in, terms_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.algebra.signs.spans import between
from derive.core import noncentral as nc
from derive.core.functions import Phi, ind, phi
from derive.core.integral import Quadrature, outermost
from derive.core.limits import DEGREE
from derive.core.scope import Scope
from derive.expectation.standard.radial import powers_of
from derive.expectation.standard.variables import Delta, nu, s

Moment = Callable[[Expr], Expr]


def power_mean(k: Expr, nu: Expr = nu) -> Expr:
    """E s^k for k > -nu, with all odd powers in terms of one ratio of Gamma functions."""
    whole, rest = divmod(k, 2) if k.is_Rational else (S.Zero, k)
    DEGREE.check(abs(whole))
    ratio = (sqrt(2) / sqrt(nu)) ** rest * gamma((nu + rest) / 2) / gamma(nu / 2)
    return ratio * tidy((2 / nu) ** whole * rf((nu + rest) / 2, whole))


def scale_integral(case: Case, t: Symbol) -> Expr:
    density = 2 * (nu / 2) ** (nu / 2) * t ** (nu - 1) * exp(-nu * t**2 / 2) / gamma(nu / 2)
    return Add(
        *(Quadrature(f.subs(s, t) * density, (t, low, high)) for low, high, f in case.intervals() if f != 0)
    )


def term_means(case: Case, scope: Scope) -> dict[Expr, tuple[Expr, Expr]] | None:
    """For each product in s, its coefficient and its mean; None if one of them has no closed form."""
    means = {}
    for low, high, f in case.intervals():
        terms = terms_in(f, s)
        if terms is None:
            return None
        for product, coefficient in terms.items():
            k = Add(*(x.as_base_exp()[1] for x in Mul.make_args(product) if x.as_base_exp()[0] == s))
            mean = (
                None
                if k.has(s) or (case.breakpoints and product != s**k)
                else mean_over_s(k, product / s**k, scope)
            )
            if mean is None:
                return None
            below = [
                S.One if end.is_infinite else nc.ncx2_cdf(tidy(nu * end**2), nu + k, 0) for end in (low, high)
            ]
            event = And(*between(s, low, high)) if case.breakpoints else S.true
            means[product * ind(event)] = coefficient, mean * (below[1] - below[0])
    return means


def mean_over_s(k: Expr, function: Expr, scope: Scope, moment: Moment = power_mean) -> Expr | None:
    """E[s^k function]. `moment` writes the mean of a power of s."""
    if sign_of(nu + k, scope) != POSITIVE:
        return None
    if function == 1:
        return power_mean(k)
    if isinstance(function, Quadrature):
        means = (_ratio_mean(k, function, centre, scope) for centre in _centres(function))
        return next((mean for mean in means if mean is not None), None)
    if not function.is_Function or any(arg.has(s) for arg in function.args[1:]):
        return None
    terms = polynomial_in(function.args[0], s) or []
    if isinstance(function, Phi | phi) and len(terms) == 2:
        slope, centre = tidy(terms[1]), -terms[0]
        return (
            _cdf_mean(k, slope, centre, moment)
            if isinstance(function, Phi)
            else _pdf_mean(k, slope, centre, scope, moment)
        )
    if terms[:2] != [0, 0] or len(terms) != 3 or sign_of(terms[2], scope) != POSITIVE:
        return None
    if isinstance(function, nc.ncx2_cdf):
        df, square = function.args[1:]
        return moment(k) * nc.ncf_cdf(tidy(terms[2] * (nu + k) / (nu * df)), df, nu + k, square)
    if isinstance(function, nc.ncx2_inverse_moment_above):
        r, df, square = function.args[1:]
        df2 = nu + k - 2 * r
        if sign_of(df2, scope) == POSITIVE:
            unit = df2 / (nu * df)
            return (
                moment(k - 2 * r)
                * unit**r
                * nc.ncf_inverse_moment_above(tidy(terms[2] * unit), r, df, df2, square)
            )
    return None


def _centres(integral: Quadrature) -> list[Expr]:
    """Each c for which the integrand holds x + c, as it holds u + Delta - d if the rule shrinks to d."""
    x = integral.variables[0]
    shifts = {part - x for part in integral.function.atoms(Add)}
    return [S.Zero, *sorted((c for c in shifts if c.has(Delta) and not c.has(x, s)), key=str)]


def _ratio_mean(k: Expr, integral: Quadrature, centre: Expr, scope: Scope) -> Expr | None:
    """E[s^k integral]. Powers of s times functions of a t or an F ratio leave single integrals over it."""
    integrand, (x, *ends) = outermost(integral)
    density = next((f for f in integrand.atoms(nc.ncx2_pdf) if f.args[0] == x), phi(x))
    unit = s if density == phi(x) else s**2
    low, high = (end if end.is_infinite else tidy((end + centre) / unit) for end in ends)
    powers = powers_of(split_roots((integrand / density).xreplace({x: unit * x - centre}), scope), s)
    if powers is None or low.has(s) or high.has(s) or (unit != s and centre != 0):
        return None
    total = S.Zero
    for power, h in powers.items():
        df2 = nu + k + power
        if sign_of(df2, scope) != POSITIVE:
            return None
        if density == phi(x):
            rate, cdf, pdf, law = _stretch(k + power), nc.nct_cdf, nc.nct_pdf, [df2, centre]
        else:
            _, df, square = density.args
            rate, cdf, pdf, law = df2 / (nu * df), nc.ncf_cdf, nc.ncf_pdf, [df, df2, square]
        constant, h = factor_terms(tidy(h)).as_independent(x, as_Add=False)
        below = [
            S(int(end is S.Infinity)) if end.is_infinite else cdf(rate * end, *law) for end in (low, high)
        ]
        mean = below[1] - below[0] if h == 1 else rate * Quadrature(h * pdf(rate * x, *law), (x, low, high))
        total += constant * power_mean(k + power) * mean
    return total


def _stretch(k: Expr) -> Expr:
    return sqrt(nu + k) / sqrt(nu)


def _cdf_mean(k: Expr, slope: Expr, centre: Expr, moment: Moment) -> Expr:
    """E[s^k Phi(slope s - centre)]."""
    return moment(k) * nc.nct_cdf(slope * _stretch(k), nu + k, centre)


def _pdf_mean(k: Expr, slope: Expr, centre: Expr, scope: Scope, moment: Moment) -> Expr:
    """E[s^k phi(slope s - centre)]: the derivative of the last in the slope, or else a step down to it."""
    if slope.could_extract_minus_sign():
        slope, centre = -slope, -centre
    if sign_of(nu + k - 1, scope) == POSITIVE:
        return moment(k - 1) * _stretch(k - 1) * nc.nct_pdf(slope * _stretch(k - 1), nu + k - 1, centre)
    first, second = (_pdf_mean(k + up, slope, centre, scope, moment) for up in (1, 2))
    return ((nu + slope**2) * second - slope * centre * first) / (nu + k)
