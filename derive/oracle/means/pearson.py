"""Exact moments from a density whose logarithmic slope, or whose ratio of neighbouring masses, is rational.

If f'/f = P/Q and Qf vanishes at both ends, integrating by parts gives E[(x^k Q)' + x^k P] = 0. If
f(x + 1)/f(x) = P(x)/Q(x + 1), with Q zero at the lower end and P at the upper, shifting the sum gives
E[(x + 1)^k P - x^k Q] = 0. Where these have degree k + 1, each gives the next moment.
"""

from functools import lru_cache

from sympy import Add, Dummy, Expr, Mul, S, cancel, exp, gamma, rf

from derive.core.errors import UndefinedMoment
from derive.core.nodes import Law
from derive.laws import WRITTEN_OUT, density_of, is_discrete, support_of
from derive.oracle.explicit.scalars import exact_sign, expanded, powers_of, substituted

_X = Dummy("x")
_PARAMETERS = tuple(Dummy("parameter") for _ in range(4))
_HIGHEST_DEGREE = 100


@lru_cache(maxsize=4096)
def moment_by_recurrence(law: Law, order: int) -> Expr | None:
    if order == 0:
        return S.One
    general, values = _in_general(law)
    identity = _identity(general, order - 1)
    lower = [moment_by_recurrence(law, k) for k in range(order)]
    if identity is None or None in lower:
        return None
    *rest, leading, reach = (substituted(x, values) for x in identity)
    if not reach.free_symbols and exact_sign(reach) <= 0:
        raise UndefinedMoment(f"the moment of order {order} does not exist here")
    if reach.free_symbols or leading == 0:
        return None
    return expanded(-Add(*(c * moment for c, moment in zip(rest, lower, strict=True))) / leading)


def _in_general(law: Law) -> tuple[Law, dict[Expr, Expr]]:
    """A family's identities are found once, with symbols for its parameters."""
    if law.family in WRITTEN_OUT:
        return law, {}
    general = [x if x == 0 else symbol for symbol, x in zip(_PARAMETERS, law.parameters, strict=False)]
    return Law(law.family, *general), dict(zip(_PARAMETERS, law.parameters, strict=False))


@lru_cache(maxsize=512)
def _identity(law: Law, k: int) -> list[Expr] | None:
    """The coefficients of a polynomial with mean 0, and last what is positive if that mean exists."""
    if (pair := _pair(law)) is None:
        return None
    p, q = pair
    zero = (_X + 1) ** k * p - _X**k * q if is_discrete(law) else (_X**k * q).diff(_X) + _X**k * p
    terms = powers_of(zero, _X, _HIGHEST_DEGREE)
    if terms is None or len(terms) != k + 2:
        return None
    reach, below = S.One, powers_of(q, _X, _HIGHEST_DEGREE) or []
    if any(end.is_infinite for end in support_of(law)) and len(below) > 2:
        if is_discrete(law):
            return None
        reach = cancel(-terms[-1] / below[2])  # in the tail, x^k Qf is x to minus this power
    return [*terms, reach]


@lru_cache(maxsize=128)
def _pair(law: Law) -> tuple[Expr, Expr] | None:
    low, high = support_of(law)
    factors = [factor for factor in Mul.make_args(density_of(law, _X)) if factor.has(_X)]
    if is_discrete(law):
        ratio = Mul(*map(_ratio, factors))
    else:
        ratio = Add(*(_log_slope(factor) for factor in factors))
    if not ratio.is_rational_function(_X) or (is_discrete(law) and low.is_infinite):
        return None
    p, q = cancel(ratio).as_numer_denom()
    if is_discrete(law):
        if expanded(q.xreplace({_X: low - 1})) != 0:
            p, q = p * (_X + 1 - low), q * (_X + 1 - low)
        if not high.is_infinite and expanded(p.xreplace({_X: high})) != 0:
            p, q = p * (high - _X), q * (high - _X)
        return p, q.xreplace({_X: _X - 1})
    for end in (low, high):
        if not end.is_infinite and expanded(q.xreplace({_X: end})) != 0:
            p, q = p * (_X - end), q * (_X - end)
    return p, q


def _log_slope(factor: Expr) -> Expr:
    if isinstance(factor, exp):
        return factor.args[0].diff(_X)
    base, power = factor.as_base_exp()
    if power.has(_X) or not base.is_rational_function(_X):
        return factor  # which is not rational either
    return power * base.diff(_X) / base


def _ratio(factor: Expr) -> Expr:
    """The factor at x + 1 over that at x."""
    base, power = factor.as_base_exp()
    following = {_X: _X + 1}
    if not base.has(_X):
        return base ** expanded(power.xreplace(following) - power)
    if isinstance(base, gamma) and (step := base.args[0].diff(_X)).is_Integer:
        return rf(base.args[0], step) ** power
    return factor.xreplace(following) / factor
