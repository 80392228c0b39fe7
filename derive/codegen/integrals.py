"""An integral or a sum as a call of its kernel. The quadrature is told where the mass lies."""

from functools import partial, reduce
from itertools import pairwise

from sympy import (
    Add,
    Basic,
    Expr,
    Integral,
    Lambda,
    Mul,
    Pow,
    Rational,
    S,
    Sum,
    Symbol,
    exp,
    gamma,
    log,
    ordered,
    sift,
)

from derive.algebra.calculus.multiplying import terms_of
from derive.codegen.landmarks import Landmarks, in_order, may_rise_again
from derive.codegen.nodes import call, case, choose, damped, negated
from derive.codegen.overflow import with_one_exponent
from derive.codegen.polynomials import Lower, cancelled, factored
from derive.core.errors import Unsupported
from derive.core.functions import phi
from derive.core.integral import outermost
from derive.core.noncentral import ncx2_pdf
from derive.core.scope import Scope
from derive.evaluation.landmarks import peak

# Nodes run to within 1e-19 of an end, or 1e-227 where the integrand may be singular or decay slowly.
_ORDINARY_REACH, _LONG_REACH = S(4), Rational(13, 2)
_Z = Symbol("[z]")
_NEGLIGIBLE = Rational(1, 10**60)


def lower_integral(integral: Integral, scope: Scope, lower: Lower) -> Expr:
    integrand, limits = outermost(integral)
    if len(limits) != 3:
        raise Unsupported("an integral needs both its limits to become code")
    variable, low, high = limits
    x, from_low, to_high = (Symbol(f"[{variable}{role}{_depth(integral)}]") for role in ("", "-low", "-high"))
    integrand = integrand.subs(variable, x)
    weight, rest = (Mul(*part) for part in sift(Mul.make_args(integrand), _is_weight, binary=True))
    rest, exact_part = _without_noise(weight, rest, x, low, high)
    offsets = {end: offset for end, offset in ((low, from_low), (high, -to_high)) if not end.is_infinite}
    body = _weighted(weight, rest, x, partial(_exact_near_ends, x=x, offsets=offsets), lower)
    mass = peak(integrand, x)
    singular = any(_vanishes(part, x, end) for part in integrand.find(_is_singular) for end in offsets)
    settings = (
        *map(lower, mass or (S.Zero, S.One)),
        _ORDINARY_REACH if mass and not singular else _LONG_REACH,
    )
    bells = (f for f in Mul.make_args(weight) if isinstance(f, exp | phi) and f.has(x) and not peak(f, x))
    landmarks = Landmarks(Mul(rest, *bells), x, (low, high), scope)
    region = mass or (((low + high) / 2, abs(high - low) / 64) if len(offsets) == 2 else (S.Zero, S.One))
    crossings = landmarks.crossings(region, lower)
    places = [lower(x).xreplace(crossings) for x in in_order(list(crossings), landmarks.known, (low, high))]
    spots = landmarks.blind_spots(list(crossings), region)
    pieces = [_unless_blind(spot, lower).xreplace(crossings) for spot in spots]
    for start, stop in pairwise(places):
        moved = {from_low: from_low + _gap(places[0], start), to_high: to_high + _gap(stop, places[-1])}
        pieces.append(
            call("integral", Lambda((x, from_low, to_high), body.xreplace(moved)), start, stop, *settings)
        )
    return Add(*pieces, lower(exact_part))


def _unless_blind(spot: Expr, lower: Lower) -> Expr:
    """0, or else NaN. A feature that is narrow only at the far nodes of an outer integral does not count."""
    typical = spot.xreplace({x: S.One for x in spot.free_symbols if x.name.startswith("[")})
    return choose(call("greater", lower(typical), 0), S.NaN, S.Zero)


def _without_noise(weight: Expr, rest: Expr, x: Symbol, low: Expr, high: Expr) -> tuple[Expr, Expr]:
    """Where a rule is nearly z, its error g(Delta + x) - Delta is nearly x, whose integral is known.

    Gives what is left, and that integral.
    """
    shifts = {x - z for z in rest.atoms(Add) if x in z.args and z != rest}
    if weight != phi(x) or not rest.is_Add or not {x, *shifts} & set(rest.args):
        return rest, S.Zero
    return rest - x, phi(low) - phi(high)


def lower_series(series: Sum, scope: Scope, lower: Lower) -> Expr:
    term, (index, low, high) = outermost(series)
    if low.is_infinite:
        raise Unsupported("a sum needs a first term to become code")
    k = Symbol(f"[{index}{_depth(series)}]")
    term = term.subs(index, k)
    if not high.is_infinite:
        return call("series", Lambda((k,), lower(term)), lower(low), lower(high), lower(low))
    # Each product ends by itself, since one may still be rising when another has faded.
    products = terms_of(term, lambda part: not part.is_rational_function(k))
    return Add(*(_endless(product, k, low, scope, lower) for product in products))


def _endless(product: Expr, k: Symbol, low: Expr, scope: Scope, lower: Lower) -> Expr:
    landmarks = Landmarks(product, k, (low, S.Infinity), scope)
    if landmarks.unsolved or may_rise_again(product, k):
        raise Unsupported("an endless sum cannot become code if no formula says where its terms last rise")
    last_feature = reduce(partial(call, "max"), map(lower, [*landmarks.known[::-1], low]))
    return call("series", Lambda((k,), lower(product)), lower(low), lower(S.Infinity), last_feature)


def _gap(start: Expr, stop: Expr) -> Expr:
    """0 between equal ends, even if they are infinite."""
    return S.Zero if start == stop else choose(call("same", start, stop), S.Zero, stop - start)


def _depth(integral: Integral | Sum) -> int:
    inside = [_depth(inner) for inner in integral.function.atoms(Integral, Sum)]
    return len(integral.limits) + max(inside, default=0)


def _is_weight(factor: Expr) -> bool:
    base, power = factor.as_base_exp()
    return isinstance(base, phi | ncx2_pdf | gamma) or bool(power.free_symbols)


def _weighted(weight: Expr, rest: Expr, x: Symbol, exact: Lower, lower: Lower) -> Expr:
    """The rest does not count where the density has underflowed, or is negligible and the rest fails."""
    if weight.has(phi) and weight.has(exp):
        return lower(exact(weight * rest))
    density = lower(with_one_exponent(exact(weight), x))
    value = damped(density, lower(exact(_without_cancellation(rest, x))))
    if not isinstance(weight, phi):
        return case(negated(call("same", density, 0)), value, S.Zero) if rest.has(Integral) else value
    finite = call("greater", S.Infinity, call("abs", value))
    return choose(call("and", call("greater", _NEGLIGIBLE, density), negated(finite)), S.Zero, value)


def _without_cancellation(expr: Expr, x: Symbol) -> Expr:
    """A rational g(z) - Delta as one fraction in z = u + Delta and u, so that its leading term cancels."""
    if expr.is_Mul or (expr.is_Pow and expr.exp.is_Integer):
        return expr.func(*(_without_cancellation(arg, x) for arg in expr.args))
    if not (expr.is_Add and expr.is_rational_function()):
        return expr
    denominator = Mul(*{term.as_numer_denom()[1] for term in expr.args})
    growing = {
        symbol
        for term in expr.args
        if term.is_polynomial() and not term.has(x)
        for symbol in term.free_symbols
    }
    for z in ordered(denominator.atoms(Add)):
        if x in z.args and (locations := growing & set(z.args)):
            location = next(ordered(locations))
            shifted = (expr * denominator).xreplace({location: _Z - (z - location)})
            return factored(shifted).xreplace({_Z: z}) / denominator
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
