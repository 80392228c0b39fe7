"""Whether a mean over s exists, once the mean over the observation x does. It runs inside `by_cases`."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from sympy import Add, And, Dummy, Expr, Integral, S, Symbol, exp

from derive.algebra.pieces.cutting import HALF_LINE, Case, cut, singular_parts
from derive.algebra.pieces.unsolved import has_kinks_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import sign_of
from derive.algebra.signs.spans import between
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.noncentral import Distribution
from derive.core.scope import Scope
from derive.evaluation.kinks import branches
from derive.expectation.standard.existence import Density, require_integrable, require_mild_pole
from derive.expectation.standard.variables import Z, nu, s

Range = tuple[Expr, Expr]

_RATIO = Dummy("ratio", positive=True)
_DENSITY = Density(power=nu - 1, spread=nu)


def require_mean_over_s(case: Case, x: Symbol, weight: Expr, scope: Scope) -> None:
    """A piece may blow up in s at a fixed x, or along a ray on which x closes in on a pole as s falls."""
    for low, high, f in case.intervals():
        parts = singular_parts(f, x) | singular_parts(f, s)
        if not parts and f.is_polynomial(s):
            continue
        if has_kinks_in(f, s) and singular_parts(f, x):
            _require_no_guarded_pole(f, x, (low, high), weight, scope)
        for start, stop in _ranges_of_s(parts, x, scope):
            # No fixed x stays in a piece that closes up, so near s = 0 only the rays count.
            closes = start == 0 and _at_zero(low) == _at_zero(high)
            ends = (S.One if stop.is_infinite else stop / 2, stop) if closes else (start, stop)
            for stretch in _ranges_of_x(f, x, low, high, scope):
                inside = scope.assuming(*between(x, *stretch))
                require_integrable(f, s, ends, _DENSITY, inside, x)
            if start != 0:
                continue
            for origin in _origins(parts, x, low, high):
                along_ray = tidy(f.xreplace({x: origin + _RATIO * s}))
                power = nu + (weight if origin == 0 else 0)
                require_mild_pole(along_ray, s, power, f"{s} = 0", scope, _RATIO)


def _require_no_guarded_pole(f: Expr, x: Symbol, ends: Range, weight: Expr, scope: Scope) -> None:
    """A kink that has not been solved for may close in on a pole, at any speed, as s falls."""
    try:
        for branch in branches(f, x):
            require_integrable(branch, x, ends, Density(power=weight), scope, s)
    except UndefinedMoment:
        raise Unsupported(
            "cannot tell whether the mean exists: a breakpoint may close in on a pole"
        ) from None


def _at_zero(expr: Expr) -> Expr:
    return expr.xreplace({s: S.Zero})


def _origins(singular: set[Expr], x: Symbol, low: Expr, high: Expr) -> list[Expr]:
    """Where the piece's moving ends come to rest, and 0 if a pole such as 1/(x^2 + s^2) may lie there."""
    origins = {_at_zero(end) for end in (low, high) if end.has(s)}
    reaches_zero = 0 in (low, high) or (low.is_infinite and high.is_infinite)
    if reaches_zero and any(part.has(x) and part.has(s) for part in singular):
        origins.add(S.Zero)
    return sorted((origin for origin in origins if not origin.has(S.ComplexInfinity, S.NaN)), key=str)


def require_light_tail(conditional: Case, scope: Scope) -> None:
    """The mean of exp(s Z) over Z grows like exp(s^2/2), which neither variable shows by itself."""
    low, high, f = conditional.intervals()[-1]
    if not high.is_infinite or not f.has(exp):
        return
    if not f.has(Integral, Distribution):
        require_integrable(f, s, (low + 1, high), _DENSITY, scope)
    for integral in f.atoms(Integral):
        if any(
            _may_grow_along_a_ray(e.exp, integral.variables[0], scope) for e in integral.function.atoms(exp)
        ):
            raise Unsupported(
                f"cannot tell whether the mean exists: the rule grows with {Z} and {s} together"
            )


def _may_grow_along_a_ray(exponent: Expr, x: Symbol, scope: Scope) -> bool:
    mixed = tidy(exponent.diff(x, s))
    return mixed != 0 and not mixed.as_numer_denom()[1].has(s) and 1 in sign_of(exponent, scope)


def _ranges_of_s(singular: set[Expr], x: Symbol, scope: Scope) -> list[Range]:
    """Where the case at hand holds, cut at the poles in s."""
    events = [condition for condition in scope.conditions if condition.has(s) and condition != (s > 0)]
    wider = replace(scope, conditions=tuple(c for c in scope.conditions if c not in events))
    marker = ind(And(*events)) * (1 + _poles_at(part for part in singular if not part.has(x) and part != s))
    return [(low, high) for low, high, f in cut(marker, s, wider, HALF_LINE).intervals() if f != 0]


def _ranges_of_x(f: Expr, x: Symbol, low: Expr, high: Expr, scope: Scope) -> Iterable[Range]:
    """Where each factor such as exp(x/s) does one thing as s falls to 0."""
    tops = (_at_zero(e.exp.as_numer_denom()[0]) for e in f.atoms(exp) if e.has(s))
    return pairwise(cut(_poles_at(top for top in tops if top.has(x)), x, scope, (low, high)).ends)


def _poles_at(parts: Iterable[Expr]) -> Expr:
    return Add(*(Dummy() / part for part in parts))
