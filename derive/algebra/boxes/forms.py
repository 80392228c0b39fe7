"""Spellings of a formula, with the same sign, whose bounds over a box are tighter than its own."""

from collections.abc import Iterator

import numpy as np
from sympy import Add, Dummy, Expr, Function, Integral, Mul, Symbol, erf, erfc, exp, factorial2, pi, sqrt

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.inequalities import prove_positive
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.slopes import differentiated
from derive.core.errors import Unsupported
from derive.core.functions import Phi, phi
from derive.core.noncentral import Tail
from derive.core.scope import Scope
from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Box, Ranges
from derive.evaluation.kinks import parts
from derive.evaluation.straight_line import in_basic_terms
from derive.laws import with_student_densities

_FAR = 1e4
_FAR_FOR_A_SERIES = 60.0
_IN_A_TAIL = -7.5


def slope_of(expr: Expr, x: Symbol) -> Expr:
    """With Student's density written out, since only then can its tail be bounded from below."""
    return tidy(with_student_densities(differentiated(expr, x)))


def plain_sign(expr: Expr, scope: Scope) -> int:
    """1 or -1 if that sign is quickly seen, and otherwise 0."""
    if expr.free_symbols and expr.is_Add and (expr.has(Integral) or len(expr.atoms(Function)) > 1):
        return 0
    return {POSITIVE: 1, NEGATIVE: -1}.get(sign_of(expr, scope), 0)


def stripped(expr: Expr, scope: Scope) -> Expr:
    """Without the factors whose sign is plain."""
    number, powers = factors(expr)
    side, kept = 1 if number > 0 else -1, []
    for factor, power in powers:
        if sign := plain_sign(factor, scope):
            side *= sign ** abs(power)
        else:
            kept.append(tidy(factor) ** power)
    return side * Mul(*kept) if number else number


def with_small_tails(expr: Expr, point: Box) -> Expr:
    """Each probability that is near 1 at the point becomes 1 minus the other, and the constants cancel."""
    expr = expr.replace(lambda part: isinstance(part, erf | erfc), in_basic_terms)
    nearer = {
        x: Interval(values.ends.clip(-_FAR_FOR_A_SERIES, _FAR_FOR_A_SERIES)) for x, values in point.items()
    }
    changes = {}
    for part in {part for x in point for part in parts(expr, x) if isinstance(part, Phi | Tail)}:
        is_normal = isinstance(part, Phi)
        if not part.has(Integral) and Ranges(point if is_normal else nearer)(part).low[0] > 0.5:
            other = (
                Phi(-part.args[0])
                if is_normal
                else part.relative("sf" if part.side > 0 else "cdf")(*part.args)
            )
            changes[part] = 1 - other
    return tidy(expr.xreplace(changes))


def inner_point(box: Box, far: Symbol | None = None, reach: float = _FAR) -> dict[Symbol, Interval]:
    """Far out in one variable, or else in the first that is unbounded."""
    unbounded = [x for x, values in box.items() if not values.is_bounded[0]]
    point = {}
    for x, values in box.items():
        low, high = values.ends[:, 0]
        step = reach if x == (far or next(iter(unbounded), None)) else 1
        point[x] = Interval.at(
            low + step if high == np.inf else high - step if low == -np.inf else (low + high) / 2
        )
    return point


def by_mills(expr: Expr, t: Symbol, point: Box, terms: int) -> tuple[Expr, list[Expr], list[Symbol]] | None:
    """The formula over its largest exponential, so that the others die away as t grows.

    For u > 0 the series for Phi(-u)/phi(u) alternates about it, so a share in [0, 1] of its last term makes
    it exact. This gives the formula, each u, and the shares.
    """
    ranges = Ranges(point)
    tails = [x for x in parts(expr, t) if isinstance(x, Phi) and ranges(x.args[0]).high[0] < _IN_A_TAIL]
    shares = {tail: Dummy() for tail in tails}
    series = {tail: _mills_series(-tail.args[0], terms, share) for tail, share in shares.items()}
    groups: dict[Expr, Expr] = {}
    for exponent, term in _by_exponent(expr.xreplace(series), t):
        groups[exponent] = groups.get(exponent, 0) + term
    if len(groups) > 12 or not any(exponent.has(t) for exponent in groups):
        return None
    largest = max(groups, key=lambda exponent: ranges(exponent).low[0])
    try:
        scaled = Add(*(tidy(term) * exp((exponent - largest).expand()) for exponent, term in groups.items()))
    except Unsupported:
        return None
    return scaled, [-tail.args[0] for tail in shares], list(shares.values())


def by_shares(expr: Expr, t: Symbol) -> tuple[Expr, list[Symbol]] | None:
    """A sum of noncentral tails, over the largest. They have no bounds from below, but are shares of it."""
    tails, scope = sorted((x for x in expr.atoms(Tail) if x.has(t)), key=str), Scope().assuming(t > 0)
    names, unit = {tail: Dummy() for tail in tails}, Dummy()
    named = expr.xreplace(names)
    if not tails or tidy(named.xreplace({x: unit * x for x in names.values()}) - unit * named) != 0:
        return None
    for largest in (tail for tail in tails if tail.args[0].is_positive):
        if all(prove_positive(largest - tail, False, scope) for tail in tails if tail != largest):
            return named.xreplace({names.pop(largest): 1}), list(names.values())
    return None


def _mills_series(u: Expr, count: int, share: Symbol) -> Expr:
    *terms, last = ((-1) ** k * factorial2(2 * k - 1) / u ** (2 * k + 1) for k in range(count))
    return phi(u) * Add(*terms, share * last)


def _by_exponent(expr: Expr, t: Symbol) -> Iterator[tuple[Expr, Expr]]:
    """Terms that add up to the formula, each as an exponent and what multiplies its exponential."""
    if expr.is_Add and expr.has(phi, exp):
        for term in expr.args:
            yield from _by_exponent(term, t)
    elif expr.is_Mul and expr.has(phi, exp):
        first, rest = expr.as_two_terms()
        for a, f in _by_exponent(first, t):
            yield from ((a + b, f * g) for b, g in _by_exponent(rest, t))
    elif expr.is_Pow and expr.exp.is_Integer and expr.has(phi, exp):
        terms = list(_by_exponent(expr.base, t))
        if len(terms) == 1:
            yield terms[0][0] * expr.exp, terms[0][1] ** expr.exp
        elif expr.exp > 0:
            for a, f in _by_exponent(expr.base ** (expr.exp - 1), t):
                yield from ((a + b, f * g) for b, g in terms)
        else:
            yield expr * 0, expr
    elif isinstance(expr, phi) and expr.has(t):
        yield (-(expr.args[0] ** 2) / 2).expand(), 1 / sqrt(2 * pi)
    elif isinstance(expr, exp) and expr.has(t):
        yield expr.args[0].expand(), expr**0
    else:
        yield expr * 0, expr
