"""A product as its bases and their exponents, which is the form in which the rules read a term.

SymPy takes a plain symbol for complex, and so will not split (x*y)^a or join x^a and x^(1 - a). Here a power
is split wherever the scope shows that to be right.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from sympy import (
    Abs,
    Add,
    Basic,
    E,
    Expr,
    Integral,
    Mul,
    Piecewise,
    S,
    Sum,
    exp,
    floor,
    gamma,
    log,
    polygamma,
)

from derive.algebra.calculus.multiplying import spread, terms_of
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.polynomials.tidy import compact, shortest, tidy
from derive.algebra.scalars.bases import DEFINITIONS, stepped_gamma
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, NONPOSITIVE, POSITIVE, sign_of
from derive.core.functions import phi
from derive.core.scope import Scope

# Each base with its exponent. The exponentials are gathered under the base E.
Powers = Mapping[Expr, Expr]

_MOST_SHIFT = 200
_MOST_FRACTIONS = 8  # a longer sum of fractions in a name reads worse than the polygamma function


def is_positive(expr: Expr, scope: Scope) -> bool:
    return sign_of(expr, scope) == POSITIVE


@lru_cache(maxsize=4096)
def powers_of(expr: Expr, scope: Scope) -> Powers:
    """
    >>> from sympy.abc import a, x
    >>> powers_of(x**a * (x + x**2) ** (1 - a), Scope().assuming(x > 0))
    {x: 1, x + 1: 1 - a}
    """
    found: dict[Expr, Expr] = defaultdict(lambda: S.Zero)
    for base, exponent in _split(expr, S.One, scope):
        found[base] += exponent
    for base in list(found):
        if base.is_Add and base in found and -base in found and found[base].is_Integer:
            found[S.NegativeOne] += found[base]
            found[-base] += found.pop(base)
    exponents = {base: spread(exponent) for base, exponent in found.items()}
    if S.Zero in exponents and is_positive(exponents[S.Zero], scope):
        return {S.Zero: S.One}
    if S.NegativeOne in exponents:
        exponents[S.NegativeOne] = _parity(exponents[S.NegativeOne], scope)
    return {base: exponent for base, exponent in exponents.items() if exponent != 0 and base != 1}


def _parity(exponent: Expr, scope: Scope) -> Expr:
    if not is_whole(exponent, scope):
        return exponent
    return Add(*(number % 2 * rest for rest, number in exponent.as_coefficients_dict().items()))


def _split(base: Expr, exponent: Expr, scope: Scope) -> Iterator[tuple[Expr, Expr]]:
    whole = is_whole(exponent, scope)
    if base is E or isinstance(base, exp):
        yield from _split_exponential(base.as_base_exp()[1] * exponent, scope)
    elif base.is_Rational and base != 0:
        primes = abs(base).factors(limit=10**4).items()
        yield from ((S(prime), power * exponent) for prime, power in primes)
        yield S(1 if base > 0 else -1), exponent
    elif base.is_Pow and (whole or sign_of(base.base, scope) <= NONNEGATIVE):
        yield from _split(base.base, base.exp * exponent, scope)
    elif base.is_Pow and base.exp.is_Integer and base.exp % 2 == 0:
        size = -base.base if sign_of(base.base, scope) <= NONPOSITIVE else Abs(base.base, evaluate=False)
        yield from _split(size, base.exp * exponent, scope)
    elif base.is_Pow and base.exp == -1:
        yield from _split(base.base, -exponent, scope)
    elif base.is_Mul:
        yield from _split_factors([_whole_power(factor) for factor in base.args], exponent, scope)
    elif base.is_Add:
        yield from _split_sum(base, exponent, scope)
    else:
        yield base, exponent


def _whole_power(factor: Expr) -> tuple[Expr, int]:
    return (
        (factor.base, int(factor.exp))
        if factor.is_Pow and factor.base.is_Add and factor.exp.is_Integer
        else (factor, 1)
    )


def _split_exponential(exponent: Expr, scope: Scope) -> Iterator[tuple[Expr, Expr]]:
    """exp(a log(b)) is a power of b."""
    for term in Add.make_args(spread(split_logs(exponent, scope))):
        logarithms = [factor for factor in Mul.make_args(term) if isinstance(factor, log)]
        if len(logarithms) == 1 and not (term / logarithms[0]).has(log):
            yield from _split(logarithms[0].args[0], term / logarithms[0], scope)
        else:
            yield E, term


def _split_sum(base: Expr, exponent: Expr, scope: Scope) -> Iterator[tuple[Expr, Expr]]:
    if _is_transcendental(base) and not (base := merged(base, scope)).is_Add:
        yield from _split(base, exponent, scope)
        return
    number, parts = factors(base)
    if len(parts) == 1 and parts[0][1] == 1 and abs(number) == 1 and not is_whole(exponent, scope):
        yield number * parts[0][0], exponent
    else:
        yield from _split_factors([(number, 1), *parts], exponent, scope, are_irreducible=True)


def _split_factors(
    parts: list[tuple[Expr, int]], exponent: Expr, scope: Scope, are_irreducible: bool = False
) -> Iterator[tuple[Expr, Expr]]:
    """Under a power that may not be whole, the factors of unknown sign stay together."""
    whole, rest = is_whole(exponent, scope), S.One
    for factor, power in parts:
        signs = POSITIVE if exponent.is_Integer else sign_of(factor, scope)
        if signs <= NONPOSITIVE and (factor.is_Add or not whole):
            factor, rest = -factor, rest * (-1) ** abs(power)
        elif not whole and not signs <= NONNEGATIVE:
            rest *= factor**power
            continue
        is_turned = factor.is_Mul and -factor in dict(parts)  # splitting -x would only give x again
        if is_turned or (factor.is_Add and are_irreducible):
            yield factor, power * exponent
        else:
            yield from _split(factor, power * exponent, scope)
    yield (rest.base, -exponent) if rest.is_Pow and rest.exp == -1 else (rest, exponent)


def raised(base: Expr, exponent: Expr, scope: Scope) -> Expr:
    """A power, factor by factor. SymPy spends milliseconds on a power of a power, only to leave it alone."""
    if exponent.is_Integer or base.is_Atom:
        return base**exponent
    return Mul(*(_raised(*power) for power in _split(base, exponent, scope)))


def multiplied(powers: Powers) -> Expr:
    return Mul(*(_raised(base, exponent) for base, exponent in powers.items()))


def _raised(base: Expr, exponent: Expr) -> Expr:
    if isinstance(base, Abs) and exponent.is_Integer and exponent % 2 == 0:
        return base.args[0] ** exponent
    return base**exponent


def split_logs(expr: Expr, scope: Scope) -> Expr:
    """The logarithm of a product of positive factors is a sum."""
    if not expr.has(log):
        return expr
    return expr.replace(lambda part: isinstance(part, log), lambda part: _logarithm(part, scope))


@lru_cache(maxsize=4096)
def _logarithm(logarithm: Expr, scope: Scope) -> Expr:
    total, rest = S.Zero, S.One
    for base, exponent in powers_of(logarithm.args[0].replace(phi, DEFINITIONS[phi]), scope).items():
        signs = sign_of(base, scope)
        if signs <= NONNEGATIVE:
            total += exponent * log(base)
        elif signs == NEGATIVE and exponent.is_Integer:
            total, rest = total + exponent * log(-base), rest * (-1) ** exponent
        else:
            rest *= base**exponent
    return total + log(rest)


def _is_transcendental(expr: Basic) -> bool:
    if expr.is_Add or expr.is_Mul:
        return any(map(_is_transcendental, expr.args))
    if expr.is_Pow:
        return not expr.exp.is_Integer or _is_transcendental(expr.base)
    return isinstance(expr, exp)


@lru_cache(maxsize=4096)
def merged(expr: Expr, scope: Scope) -> Expr:
    """A short form, in which powers of one base are joined and gamma functions a whole step apart cancel.

    >>> from sympy.abc import a, b
    >>> merged(b**a * gamma(a + 2) / (gamma(a) * b ** (a + 2)), Scope().assuming(b > 0))
    a*(a + 1)/b**2
    """
    if expr.is_Atom or expr.is_Piecewise:
        return expr
    groups: dict[frozenset, Expr] = defaultdict(lambda: S.Zero)
    for term in terms_of(_aligned(split_logs(expr, scope), scope), _is_transcendental):
        parts = Mul.make_args(term)
        coefficient = Mul(*(part for part in parts if not _is_transcendental(part)))
        lasting = {}
        for base, exponent in powers_of(Mul(*filter(_is_transcendental, parts)), scope).items():
            whole = S.Zero if base in (E, 0) else floor(exponent.as_coeff_Add()[0])
            if exponent.is_Rational and base is not E:
                coefficient *= _raised(base, exponent)
            else:
                coefficient *= base**whole
                lasting[base] = exponent - whole
        groups[frozenset(lasting.items())] += coefficient
    return Add(*(_joined(tidy(coefficient), dict(key)) for key, coefficient in groups.items()))


def neat(expr: Expr, scope: Scope) -> Expr:
    """For a final answer: term by term or as one fraction, whichever is shorter."""
    value = merged(expr, scope)
    if value.is_Add and not value.has(Piecewise, Integral, Sum):
        value = shortest([value, compact(as_fraction(value))])
    parts = [_whole_power(factor) for factor in Mul.make_args(value)]
    turned = [
        (base, k)
        for base, k in parts
        if base.is_Add and not value.is_Add and sign_of(base, scope) <= NONPOSITIVE
    ]
    kept = (base**k for base, k in parts if (base, k) not in turned)
    return Mul((-1) ** sum(abs(k) for _, k in turned), *kept, *((-base) ** k for base, k in turned))


def _joined(coefficient: Expr, powers: dict[Expr, Expr]) -> Expr:
    """The coefficient's factors go back into their powers, and bases that share an exponent share a power."""
    rest = S.One
    for factor in Mul.make_args(coefficient):
        base, exponent = factor.as_base_exp()
        if base.is_Add and -base in powers and exponent.is_Integer:
            base, rest = -base, rest * (-1) ** exponent
        if base in powers and not base.is_number:
            powers[base] += exponent
        else:
            rest *= factor
    growth = exp(tidy(powers.pop(E, S.Zero)))
    shared: dict[Expr, Expr] = {}
    for base, exponent in sorted(powers.items(), key=lambda power: power[1].could_extract_minus_sign()):
        side = -1 if -exponent in shared else 1
        shared[side * exponent] = shared.get(side * exponent, S.One) * base**side
    return Mul(rest, growth, *(base**exponent for exponent, base in shared.items()))


def _aligned(expr: Expr, scope: Scope) -> Expr:
    """Gamma functions that are whole steps apart, in terms of the lowest that is sure to be finite."""
    families: dict[tuple, dict[Expr, Expr]] = defaultdict(dict)
    for call in expr.atoms(gamma, polygamma):
        constant, rest = spread(call.args[-1]).as_coeff_Add()
        families[call.args[:-1], rest, constant % 1][call] = constant
    changes = {}
    for (order, rest, _), calls in families.items():
        *lower, highest = sorted(set(calls.values()))
        base = next((constant for constant in lower if is_positive(rest + constant, scope)), highest)
        for call, constant in calls.items():
            if abs(constant - base) <= (_MOST_FRACTIONS if order and rest.free_symbols else _MOST_SHIFT):
                changes[call] = stepped_gamma(order, rest + base, int(constant - base))
    return expr.xreplace(changes)
