"""An integral as a call of the quadrature kernel, which is told where the mass lies."""

from sympy import Basic, Expr, Integral, Lambda, Mul, Pow, Rational, S, Symbol, exp, log, sqrt

from derive.algebra.fractions import polynomial_in
from derive.codegen.gammas import with_one_exponent
from derive.codegen.nodes import call, damped
from derive.codegen.polynomials import Lower, cancelled, factored
from derive.core.errors import Unsupported
from derive.core.functions import phi
from derive.core.integral import outermost
from derive.core.noncentral import ncx2_pdf

# How far the nodes run: to within 1e-19 of an end, or 1e-227 where the integrand may be singular or decay slowly.
_ORDINARY_REACH, _LONG_REACH = S(4), Rational(13, 2)


def lower_integral(integral: Integral, lower: Lower) -> Expr:
    integrand, limits = outermost(integral)
    if len(limits) != 3:
        raise Unsupported("an integral needs both its limits to become code")
    x, low, high = limits
    inner, from_low, to_high = (Symbol(f"[{x}{role}{_depth(integral)}]") for role in ("", "-low", "-high"))
    integrand = integrand.subs(x, inner)
    peak = _peak(integrand, inner)
    exact = _exact_at(_exact_at(integrand, inner, low, from_low), inner, high, -to_high)
    reach = _ORDINARY_REACH if peak and exact == integrand else _LONG_REACH
    body = _weighted(
        integrand,
        inner,
        lambda part: _exact_at(_exact_at(part, inner, low, from_low), inner, high, -to_high),
        lower,
    )
    function = Lambda((inner, from_low, to_high), body)
    return call("integral", function, *map(lower, (low, high, *(peak or (S.Zero, S.One)))), reach)


def _depth(integral: Integral) -> int:
    inside = [_depth(inner) for inner in integral.function.atoms(Integral)]
    return len(integral.limits) + max(inside, default=0)


def _is_weight(factor: Expr) -> bool:
    base, power = factor.as_base_exp()
    return isinstance(base, (phi, ncx2_pdf)) or bool(power.free_symbols) or base.func.__name__ == "gamma"


def _weighted(integrand: Expr, x: Symbol, exact: Lower, lower: Lower) -> Expr:
    """Where the density has underflowed, the rest no longer matters."""
    weight = Mul(*filter(_is_weight, Mul.make_args(integrand)))
    rest = Mul(*(factor for factor in Mul.make_args(integrand) if not _is_weight(factor)))
    if weight.has(phi) and weight.has(exp):
        return lower(exact(integrand))
    return damped(lower(with_one_exponent(exact(weight))), lower(exact(_without_cancellation(rest))))


def _without_cancellation(expr: Expr) -> Expr:
    """g(u + Delta) - Delta over one denominator, where a rational g loses its leading term exactly."""
    if expr.is_Mul or (expr.is_Pow and expr.exp.is_Integer):
        return expr.func(*map(_without_cancellation, expr.args))
    if expr.is_Add and expr.is_rational_function() and not expr.is_polynomial():
        denominator = Mul(*{part.as_numer_denom()[1] for part in expr.args})
        return factored(expr * denominator) / denominator
    return expr


def _exact_at(expr: Expr, x: Symbol, end: Expr, offset: Expr) -> Expr:
    """Write a factor that vanishes at the end in terms of the distance to it, which rounding has not touched."""

    def is_singular(part: Basic) -> bool:
        if not (
            isinstance(part, log) or (isinstance(part, Pow) and not (part.exp.is_Integer and part.exp > 0))
        ):
            return False
        return part.args[0].has_free(x) and cancelled(part.args[0].subs(x, end)) == 0

    def moved(part: Expr) -> Expr:
        return part.func(factored(part.args[0].subs(x, end + offset)), *part.args[1:])

    return expr if end.is_infinite else expr.replace(is_singular, moved)


def _peak(integrand: Expr, x: Symbol) -> tuple[Expr, Expr] | None:
    """The place and width of the factors of the form x^k exp(b x - a x^2), or of a chi-square density."""
    exponent, k = S.Zero, S.Zero
    for factor in Mul.make_args(integrand):
        base, power = factor.as_base_exp()
        if isinstance(base, ncx2_pdf) and base.args[0] == x:
            _, df, nc = base.args
            return df + nc, sqrt(2 * df + 4 * nc)
        if isinstance(base, phi):
            exponent -= power * base.args[0] ** 2 / 2
        elif base is S.Exp1:
            exponent += power
        elif base == x and not power.is_Number:
            k += power
    terms = polynomial_in(exponent, x)
    if terms is None or len(terms) not in (2, 3):
        return None
    b, k = terms[1], call("max", k, 0) if k != 0 else k
    if len(terms) == 2:
        return -k / b, sqrt(k + 1) / call("abs", b)
    a = -terms[2] if terms[2].is_Number else call("max", -terms[2], Rational(1, 10**6))
    return (b / (2 * a) if k == 0 else (b + sqrt(b**2 + 8 * a * k)) / (4 * a)), 1 / sqrt(
        2 * abs(a) if a.is_Number else 2 * a
    )
