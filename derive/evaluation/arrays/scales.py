"""Noncentral t terms as the means over a scale that they are, so that their Z can share its nodes.

T = Z/s, so nct_cdf(x, df, nc) is the mean of Phi(x s - nc), and an integral against nct_pdf is the mean of
one against phi. All the terms of a sum go under one mean over s. There E(g^2) - 2 Delta E(g) + Delta^2 is a
square again, and does not cancel when Delta is large.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sympy import Add, Basic, Dummy, Expr, Integral, Mul, S, Symbol, exp, expand, expand_func, gamma, sqrt

from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature, outermost
from derive.core.noncentral import nct_cdf, nct_pdf, nct_sf

_SCALE, _Z = Dummy("s", positive=True), Dummy("z")
_LAWS = (nct_cdf, nct_sf, nct_pdf)


def all_over_the_scale(expr: Expr, symbols: Sequence[Symbol]) -> Expr:
    """For every noncentrality, be it a symbol's or a number."""
    for symbol in symbols:
        expr = _set_apart(over_the_scale(expr, symbol))
    for number in {law.args[2] for law in expr.atoms(*_LAWS) if law.args[2].is_number}:
        name = Dummy()
        laws = {law: law.func(*law.args[:2], name) for law in expr.atoms(*_LAWS) if law.args[2] == number}
        expr = _set_apart(over_the_scale(expr.xreplace(laws), name).xreplace({name: number}))
    return expr


def _set_apart(expr: Expr) -> Expr:
    """A later mean may come to lie inside this one, and must not capture its variables."""
    return expr.xreplace({_SCALE: Dummy("s", positive=True), _Z: Dummy("z")})


def over_the_scale(expr: Basic, location: Symbol) -> Basic:
    """The same formula, with no t terms whose noncentrality moves with `location`, as far as can be."""
    if not any(law.args[2].has(location) for law in expr.atoms(*_LAWS)):
        return expr
    if not (expr.is_Add or expr.is_Mul or _law(expr)):
        return expr.func(*(over_the_scale(part, location) for part in expr.args))
    constant, coefficients = _linear(expr, location)
    if not coefficients:
        return expr.func(*(over_the_scale(part, location) for part in expr.args))
    families: dict[Expr, dict[Expr, Expr]] = defaultdict(dict)
    for term, coefficient in sorted(coefficients.items(), key=lambda pair: not isinstance(pair[0], Integral)):
        df = _law(term).args[1]
        nu = next((nu for nu in families if (df - nu).is_Number), None) or _freedom(term)
        families[nu][term] = coefficient
    plain = Add(
        *(term for term in Add.make_args(constant) if term.is_polynomial(location) and not term.has(*_LAWS))
    )
    means = [
        _mean(nu, terms, S.Zero if k else plain, location) for k, (nu, terms) in enumerate(families.items())
    ]
    return Add(*means, over_the_scale(constant - plain, location))


def _law(term: Basic) -> Any:
    """The t term that this is, or the density nct_pdf(r x, df, nc) that it integrates against. Else None."""
    if not isinstance(term, Integral):
        return term if isinstance(term, _LAWS) and not any(x.has(*_LAWS) for x in term.args) else None
    integrand, (x, *_) = outermost(term)
    for law in Mul.make_args(integrand):
        is_plain = isinstance(law, nct_pdf) and _is_stretch(law.args[0] / x, x)
        if is_plain and not any(part.has(x) for part in law.args[1:]) and not (integrand / law).has(*_LAWS):
            return law
    return None


def _is_stretch(factor: Expr, x: Symbol) -> bool:
    """Positive numbers and square roots, which are positive where they are real."""
    parts = Mul.make_args(factor)
    return not factor.has(x) and all(f.is_positive or (f.is_Pow and abs(f.exp) == S.Half) for f in parts)


def _linear(expr: Expr, location: Symbol) -> tuple[Expr, dict[Expr, Expr]]:
    """The part that is not linear in t terms, and the coefficient of each of those."""
    if not expr.has(*_LAWS):
        return expr, {}
    if (law := _law(expr)) and law.args[2].has(location):
        return S.Zero, {expr: S.One}
    constant, coefficients = S.Zero, defaultdict[Expr, Expr](int)
    holders = [part for part in expr.args if part.has(*_LAWS)]
    if not (expr.is_Add or (expr.is_Mul and len(holders) == 1)):
        return expr, {}
    factor = expr / holders[0] if expr.is_Mul else S.One
    if not factor.is_polynomial(location):
        return expr, {}
    for part in holders if expr.is_Mul else expr.args:
        rest, found = _linear(part, location)
        constant += factor * rest
        for term, coefficient in found.items():
            coefficients[term] += factor * coefficient
    return constant, coefficients


def _freedom(term: Expr) -> Expr:
    """The degrees of freedom nu of the rule's own scale, for which the law's point is sqrt(df/nu) x."""
    x, df, _ = _law(term).args
    if isinstance(term, Integral):
        nu = df / (x / outermost(term)[1][0]) ** 2
        if (df - nu).is_Number:
            return nu
    return df


def _mean(nu: Expr, terms: dict[Expr, Expr], closed: Expr, location: Symbol) -> Expr:
    """The terms with their coefficients, and `closed`, as one integral over s, where nu s^2 is chi-square."""
    integrands: dict[tuple[Expr, ...], Expr] = defaultdict(int)
    for term, coefficient in terms.items():
        law = _law(term)
        x, df, nc = law.args
        t = _SCALE * sqrt(nu) / sqrt(df)  # the scale of this law
        ratio = _SCALE ** (df - nu) * (sqrt(nu) / sqrt(2)) ** (df - nu) * gamma(nu / 2) / gamma(df / 2)
        factor = expand_func(coefficient * ratio)
        if isinstance(term, Integral):
            integrand, (v, *ends) = outermost(term)
            stretch = x / v * t
            low, high = (end if end.is_infinite else end * stretch for end in ends)
            height = (integrand / law).xreplace({v: _Z / stretch})
            integrands[nc, low, high] += factor * height * t / stretch
        elif isinstance(law, nct_pdf):
            closed += factor * t * phi(x * t - nc)
        else:
            closed += factor * _cdf((x * t - nc) * (1 if isinstance(law, nct_cdf) else -1), location)
    integrals = []
    for (nc, low, high), integrand in integrands.items():
        integrand, left_over = _squared(integrand, nc, location)
        integrals.append(Quadrature(integrand * phi(_Z - nc), (_Z, low, high)))
        closed += left_over * (_cdf(high - nc, location) - _cdf(low - nc, location))
    density = 2 * (nu / 2) ** (nu / 2) * _SCALE ** (nu - 1) * exp(-nu * _SCALE**2 / 2) / gamma(nu / 2)
    return Quadrature(Add(*integrals, expand(closed)) * density, (_SCALE, 0, S.Infinity))


def _cdf(x: Expr, location: Symbol) -> Expr:
    """One spelling for x and -x, so that they cancel."""
    if infinite := [term for term in Add.make_args(x) if term.is_infinite]:
        return Phi(infinite[0])
    return 1 - Phi(-x) if x.diff(location).is_positive else Phi(x)


def _squared(integrand: Expr, nc: Expr, location: Symbol) -> tuple[Expr, Expr]:
    """g^2 - 2 g nc as (g - nc)^2 and -nc^2. Anything else stays."""
    g = integrand.diff(location) / nc.diff(location) / -2
    if g == 0 or g.has(location) or expand(integrand + 2 * g * nc - g**2) != 0:
        return integrand, S.Zero
    return (g - nc) ** 2, -(nc**2)
