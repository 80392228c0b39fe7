"""Whether an expectation exists: the order of each pole, and the growth in each tail.

Everything here runs inside `by_cases`, so that a moment which exists only in some cases is refused by name.
"""

from functools import reduce

from sympy import (
    Add,
    Dummy,
    Expr,
    Function,
    PoleError,
    Pow,
    S,
    Symbol,
    atan,
    cos,
    erf,
    erfc,
    exp,
    log,
    sin,
    tanh,
)

from derive.algebra.pieces.cutting import singular_parts
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import has_sign, is_ordered, strict_sign
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import NOT_FINITE, Phi, phi
from derive.core.noncentral import ncx2_cdf
from derive.core.printed import as_text
from derive.core.scope import Scope

_BOUNDED = (Phi, phi, tanh, erf, erfc, sin, cos, atan)
_STEP = Dummy("t", positive=True)


def require_integrable(
    f: Expr, x: Symbol, low: Expr, high: Expr, scope: Scope, weight: Expr = S.Zero, spread: Expr = S.One
) -> None:
    """Refuse unless f has a finite integral against x^weight exp(-spread x^2/2)."""
    for function in f.atoms(Function):
        if function.has(x) and not isinstance(function, (*_BOUNDED, exp, log)):
            if type(function).__name__.endswith(("_cdf", "_sf")):
                continue
            raise Unsupported(f"cannot tell whether {as_text(function)} has an expectation")
    for end, inward in ((low, 1), (high, -1)):
        if end.is_infinite:
            if not _is_positive(
                spread / 2 - _growth(_in_small_tails(f, x, -inward, scope), x, -inward, scope), scope
            ):
                raise UndefinedMoment(
                    f"the integrand grows as fast as the density falls, as {x} goes to {end}"
                )
        elif singular_parts(f, x):
            near, allowed = f.xreplace({x: end + inward * _STEP}), 1 + (weight if end == 0 else 0)
            require_mild_pole(near, _STEP, allowed, f"{x} = {as_text(end)}", scope)


def _is_positive(margin: Expr, scope: Scope) -> bool:
    for term in Add.make_args(margin):
        if term in NOT_FINITE:
            return term is S.Infinity
    return has_sign(margin, POSITIVE, scope)


def require_mild_pole(f: Expr, x: Symbol, allowed: Expr, place: str, scope: Scope) -> None:
    """Refuse unless the pole of f, as x falls to 0, has an order below the one allowed."""
    near = f.xreplace({x: _STEP})
    if _is_positive(allowed + _least_order(near, scope), scope):
        return
    if not _is_positive(allowed + (power := order(near, scope)), scope):
        if allowed + power == 0 and near.has(log(_STEP)):
            raise Unsupported(f"cannot tell whether a logarithm tames the pole at {place}")
        kind = "every order" if power.is_infinite else f"order {as_text(-power)}"
        raise UndefinedMoment(f"the integrand has a pole of {kind} at {place}, so its integral diverges")


def _least_order(f: Expr, scope: Scope) -> Expr:
    """The order if no terms cancel, which is quicker to find and most often enough."""
    if f.is_Pow and f.exp.is_positive and f.exp.is_Number:
        return f.exp * _least_order(f.base, scope)
    if not (f.is_Add or f.is_Mul) or not f.has(_STEP):
        return order(f, scope)
    orders = [_least_order(arg, scope) for arg in f.args]
    return _lowest(orders, scope) if f.is_Add or S.NegativeInfinity in orders else Add(*orders)


def _lowest(orders: list[Expr], scope: Scope) -> Expr:
    return reduce(lambda a, b: a if is_ordered(a, b, scope) else b, orders)


def order(f: Expr, scope: Scope) -> Expr:
    """The power of the step that f behaves like as the step falls to 0, logarithms aside."""
    if not f.has(_STEP):
        return S.Zero
    if f == _STEP:
        return S.One
    if f.is_Mul:
        total = sum(order(factor, scope) for factor in f.args)
        return _leading_order(f) if total is S.NaN else total
    if f.is_Pow and not f.exp.has(_STEP):
        return f.exp * order(f.base, scope)
    if f.is_Pow or isinstance(f, exp):
        exponent = f.exp if isinstance(f, exp) else f.exp * log(f.base)
        if is_ordered(S.Zero, order(exponent, scope), scope):
            return S.Zero
        return -strict_sign(_leading_term(exponent)[0], scope) * S.Infinity
    orders = [order(arg, scope) for arg in f.args]
    if isinstance(f, ncx2_cdf) and _is_positive(orders[0], scope):
        return orders[0] * f.args[1] / 2
    lowest = _lowest(orders, scope)
    leading = [arg for arg, own in zip(f.args, orders, strict=True) if own == lowest]
    if f.is_Add and (_is_nonzero_at_zero(Add(*leading), scope) if lowest == 0 else len(leading) == 1):
        return lowest
    if not f.is_Add and not is_ordered(S.Zero, lowest, scope):
        return S.Zero  # a bounded function, or a logarithm, of something large
    return S.Zero if _is_nonzero_at_zero(f, scope) else _leading_order(f)


def _is_nonzero_at_zero(f: Expr, scope: Scope) -> bool:
    value = f.xreplace({_STEP: S.Zero})
    return not value.has(*NOT_FINITE) and tidy(value) != 0 and sign_of(value, scope) != {0}


def _leading_order(f: Expr) -> Expr:
    return _leading_term(f)[1]


def _leading_term(f: Expr) -> tuple[Expr, Expr]:
    try:
        return tidy(f).rewrite(Phi, erfc).rewrite(phi, exp).rewrite(erfc, erf).leadterm(_STEP)
    except (PoleError, ValueError, NotImplementedError, TypeError):
        raise Unsupported(
            "cannot tell how the rule behaves near a pole, so its moments may not exist"
        ) from None


def _growth(f: Expr, x: Symbol, side: int, scope: Scope) -> Expr:
    """The limit of log|f|/x^2 as x goes to infinity on that side."""
    if not any(part.has(x) for part in f.atoms(exp, Phi, phi)) and not any(
        power.exp.has(x) for power in f.atoms(Pow)
    ):
        return S.Zero
    if f.is_Mul:
        return sum(_growth(factor, x, side, scope) for factor in f.args)
    if f.is_Pow and not f.exp.has(x):
        return f.exp * _growth(f.base, x, side, scope)
    if f.is_Pow or isinstance(f, exp):
        return _over_square(f.exp if isinstance(f, exp) else f.exp * log(f.base), x, side, scope)
    if isinstance(f, phi) or (isinstance(f, Phi) and _direction(f.args[0], x, side, scope) < 0):
        return -_over_square(f.args[0] ** 2 / 2, x, side, scope)
    if not f.is_Add:
        return S.Zero
    return -_lowest([-_growth(term, x, side, scope) for term in f.args], scope)


def _in_small_tails(f: Expr, x: Symbol, side: int, scope: Scope) -> Expr:
    """In a denominator it matters that 1 - Phi(x) falls like a Gaussian, so the 1 must cancel."""
    if not any(power.base.has(Phi) and not power.exp.is_positive for power in f.atoms(Pow)):
        return f
    return tidy(f.replace(Phi, lambda u: 1 - Phi(-u) if _direction(u, x, side, scope) > 0 else Phi(u)))


def _direction(u: Expr, x: Symbol, side: int, scope: Scope) -> int:
    terms = polynomial_in(u, x) or []
    return strict_sign(terms[-1], scope) * side ** (len(terms) - 1) if len(terms) > 1 else 0


def _over_square(u: Expr, x: Symbol, side: int, scope: Scope) -> Expr:
    terms = polynomial_in(u, x)
    if terms is not None and len(terms) <= 3:
        return terms[2] if len(terms) == 3 else S.Zero
    scaled = u.xreplace({x: side / _STEP}) * _STEP**2
    if _is_positive(order(scaled, scope), scope):
        return S.Zero
    coefficient, power = _leading_term(scaled)
    return coefficient if power == 0 else strict_sign(coefficient, scope) * S.Infinity
