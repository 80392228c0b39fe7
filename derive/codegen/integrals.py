"""An integral as a call of the quadrature kernel, which is told where the mass lies."""

from functools import partial

from sympy import Add, Basic, Expr, Integral, Lambda, Mul, Pow, Rational, S, Symbol, exp, gamma, log, sqrt

from derive.algebra.fractions import polynomial_in
from derive.codegen.overflow import with_one_exponent
from derive.codegen.nodes import call, choose, damped
from derive.codegen.polynomials import Lower, cancelled, factored
from derive.core.errors import Unsupported
from derive.core.functions import phi
from derive.core.integral import outermost
from derive.core.noncentral import ncx2_pdf

# How far the nodes run: to within 1e-19 of an end, or 1e-227 where the integrand may be singular or decay slowly.
_ORDINARY_REACH, _LONG_REACH = S(4), Rational(13, 2)
_MOST_CANCELLATION = 10**7


def lower_integral(integral: Integral, lower: Lower) -> Expr:
    integrand, limits = outermost(integral)
    if len(limits) != 3:
        raise Unsupported("an integral needs both its limits to become code")
    x, low, high = limits
    inner, from_low, to_high = (Symbol(f"[{x}{role}{_depth(integral)}]") for role in ("", "-low", "-high"))
    integrand = integrand.subs(x, inner)
    peak = _peak(integrand, inner)
    offsets = {end: offset for end, offset in ((low, from_low), (high, -to_high)) if not end.is_infinite}
    exact = partial(_exact_near_ends, x=inner, offsets=offsets)
    singular = any(_vanishes(part, inner, end) for part in integrand.find(_is_singular) for end in offsets)
    reach = _ORDINARY_REACH if peak and not singular else _LONG_REACH
    function = Lambda((inner, from_low, to_high), _weighted(integrand, inner, exact, lower))
    return call("integral", function, *map(lower, (low, high, *(peak or (S.Zero, S.One)))), reach)


def unless_cancelled(total: Expr, integrals: list[Expr]) -> Expr:
    """NaN where huge integrals cancel to leave little but their rounding errors."""
    size = Add(*(call("abs", term) for term in integrals))
    lost = call("greater", size, _MOST_CANCELLATION * call("max", call("abs", total), 1))
    return choose(lost, S.NaN, total)


def _depth(integral: Integral) -> int:
    inside = [_depth(inner) for inner in integral.function.atoms(Integral)]
    return len(integral.limits) + max(inside, default=0)


def _is_weight(factor: Expr) -> bool:
    base, power = factor.as_base_exp()
    return isinstance(base, phi | ncx2_pdf | gamma) or bool(power.free_symbols)


def _weighted(integrand: Expr, x: Symbol, exact: Lower, lower: Lower) -> Expr:
    """Where the density has underflowed, the rest no longer matters."""
    weight = Mul(*filter(_is_weight, Mul.make_args(integrand)))
    rest = Mul(*(factor for factor in Mul.make_args(integrand) if not _is_weight(factor)))
    if weight.has(phi) and weight.has(exp):
        return lower(exact(integrand))
    return damped(lower(with_one_exponent(exact(weight))), lower(exact(_without_cancellation(rest, x))))


def _without_cancellation(expr: Expr, x: Symbol) -> Expr:
    """g(u + Delta) - Delta over one denominator, where a rational g loses its leading term exactly."""
    if expr.is_Mul or (expr.is_Pow and expr.exp.is_Integer):
        return expr.func(*(_without_cancellation(arg, x) for arg in expr.args))
    if expr.is_Add and expr.is_rational_function() and not expr.is_polynomial():
        denominator = Mul(*{part.as_numer_denom()[1] for part in expr.args})
        growing = [term for term in expr.args if term.is_polynomial() and not term.has(x)]
        if any(term.free_symbols & denominator.free_symbols for term in growing):
            return factored(expr * denominator) / denominator
    return expr


def _is_singular(part: Basic) -> bool:
    return isinstance(part, log) or (isinstance(part, Pow) and not (part.exp.is_Integer and part.exp > 0))


def _vanishes(part: Expr, x: Symbol, end: Expr) -> bool:
    return part.args[0].has_free(x) and cancelled(part.args[0].subs(x, end)) == 0


def _exact_near_ends(expr: Expr, x: Symbol, offsets: dict[Expr, Expr]) -> Expr:
    """Write a base such as u + Delta by the distance to the nearer end, which rounding has not touched."""

    def is_better(part: Expr, end: Expr) -> bool:
        base = part.args[0]
        if base == x or not base.is_polynomial(x) or not base.has_free(x):
            return False
        lost = (base.free_symbols & end.free_symbols) - cancelled(base.subs(x, end)).free_symbols
        return _vanishes(part, x, end) or (bool(lost) and not base.diff(x).has(x))

    def moved(part: Expr) -> Expr:
        base = part.args[0]
        forms = [
            factored(base.subs(x, end + o)) if is_better(part, end) else base for end, o in offsets.items()
        ]
        if len(set(forms)) > 1:
            forms = [choose(call("greater", *(call("abs", o) for o in offsets.values())), *forms[::-1])]
        return part.func(forms[0], *part.args[1:])

    return expr.replace(_is_singular, moved) if offsets else expr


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
