"""Exact numbers written with a point, where the author wrote them or their sources so."""

from collections.abc import Collection
from math import lcm

from sympy import Add, Expr, Mul, Pow, Rational, S

_MOST_PLACES = 20


def as_decimal(number: Expr, typed: Collection[Expr]) -> str | None:
    """The digits of a positive number that was typed with a point, or comes of sums and products of such.

    >>> [as_decimal(Rational(x), {Rational("1.96")}) for x in ("49/25", "2401/625", "1/2", "49/75")]
    ['1.96', '3.8416', None, None]
    """
    if not typed or not number.is_Rational or number.q == 1 or number.p < 0:
        return None
    places = next((k for k in range(1, _MOST_PLACES + 1) if 10**k % number.q == 0), None)
    if places is None or not (number in typed or _is_derived(number, typed)):
        return None
    whole, rest = divmod(number.p * 10**places // number.q, 10**places)
    return f"{whole}.{rest:0{places}}"


def _is_derived(number: Rational, typed: Collection[Expr]) -> bool:
    """A half or a fifth is more often an engine's own, as in nu/2 and F/5."""
    below = lcm(*(x.q for x in typed))
    return number.q % below == 0 or (number.q not in (2, 5) and (2 * below) ** _MOST_PLACES % number.q == 0)


def in_decimals(factors: list[Expr], typed: Collection[Expr]) -> list[Expr]:
    """The engines clear denominators, as in (25*x + 49)^2/625. This gives them back to the sums."""
    number = Mul(*(x for x in factors if x.is_Rational)) if typed else None
    if number is None or number.is_Integer:
        return factors
    roots = [x for x in factors if x.is_Pow and x.base.is_Integer and x.exp == S.Half]
    if len(roots) == 1 and (square := number**2 * roots[0].base) in typed:
        others = (x for x in factors if not x.is_Rational and x != roots[0])
        return [Pow(square, S.Half, evaluate=False), *others]
    kept = []
    for factor in (x for x in factors if not x.is_Rational):
        base, power = factor.args if factor.is_Pow else (factor, 1)
        if base.is_Add and power in (1, 2) and (unit := _unit(base, number.q, power, typed)):
            number *= unit**power
            total = Add(*(term / unit for term in base.args))
            kept.append(total**power)
        else:
            kept.append(factor)
    return [number, *kept]


def _unit(total: Add, below: int, power: int, typed: Collection[Expr]) -> int | None:
    """The largest coefficient that the denominator holds, if dividing by it leaves decimals."""
    coefficients = [abs(term.as_coeff_Mul(rational=True)[0]) for term in total.args]
    for unit in sorted((int(x) for x in coefficients if x.is_Integer and x > 1), reverse=True):
        parts = [x / unit for x in coefficients]
        if below % unit**power == 0 and all(x.is_Integer or as_decimal(x, typed) for x in parts):
            return unit
    return None
