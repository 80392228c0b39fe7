"""Integrals of a piecewise function against the density of Z ~ N(Delta, 1).

For a normal density f with mean m and variance v, the truncated-moment recurrence splits any polynomial
into c - v Q' + (z - m) Q, whose integral against f is c F - v Q f. A factor exp(quadratic) moves m and v.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from sympy import Add, Expr, Mul, S, Symbol, erf, exp, log, pi, sqrt
from sympy.polys.fields import FracElement

from derive.algebra.pieces.cutting import Case
from derive.algebra.polynomials.fractions import as_fractions, as_reduced_fractions, polynomial_in, terms_in
from derive.algebra.polynomials.tidy import combination, shortest, size, tidy
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature
from derive.core.limits import DEGREE
from derive.core.scope import Scope
from derive.expectation.standard.variables import Delta, Z, s

Terms = list[tuple[Expr, Expr]]  # coefficients and the functions that they multiply
Polynomial = dict[int, Expr]


class Weight(NamedTuple):
    """exp(constant + linear z + square z^2), times Phi(gate) if there is a gate."""

    constant: Expr = S.Zero
    linear: Expr = S.Zero
    square: Expr = S.Zero
    gate: Expr | None = None

    def at(self, z: Expr) -> Expr:
        if self.linear == self.square == 0:
            return exp(tidy(self.constant))
        return exp(tidy(self.constant + self.linear * z + self.square * z**2))

    @property
    def precision(self) -> Expr:
        return tidy(1 - 2 * self.square)

    @property
    def rate(self) -> Expr:
        return Delta + self.linear

    @property
    def mean(self) -> Expr:
        return self.rate / self.precision

    @property
    def mass(self) -> Expr:
        """The integral of the exponential against the density, times the root of the precision."""
        return exp(tidy(self.constant + (self.mean**2 * self.precision - Delta**2) / 2))


def centred_integral(f: Expr, low: Expr, high: Expr, u: Symbol) -> Expr:
    """In u = Z - Delta, so that quadrature finds the mass wherever Delta is."""
    base, power = f.xreplace({Z: Delta + u}).as_base_exp()
    centred = tidy(base) ** power if base.is_Add and base.is_polynomial(u) else base**power
    return Quadrature(centred * phi(u), (u, low - Delta, high - Delta))


@lru_cache(maxsize=1024)
def closed_terms(f: Expr, on_whole_line: bool, scope: Scope) -> dict[Weight, Polynomial] | None:
    """f as polynomials times weights, or None if its integral has no closed form."""
    terms = terms_in(f.replace(erf, lambda x: 2 * Phi(sqrt(2) * x) - 1) if f.has(erf) else f, Z)
    if terms is None:
        return None
    groups: dict[Weight, Polynomial] = defaultdict(lambda: defaultdict(int))
    for product, coefficient in terms.items():
        if coefficient == 0:
            continue
        parsed = _parse_product(product)
        if parsed is None:
            return None
        degree, weight, scale = parsed
        if weight.gate is not None and not on_whole_line:
            return None
        is_flat = weight.precision == 0 and weight.gate is None and 0 not in sign_of(weight.rate, scope)
        if sign_of(weight.precision, scope) != POSITIVE and not is_flat:
            return None
        if weight.square == 0 and weight.linear.has(1 / s):
            return None  # the closed form would hold exp(1/s^2), which no average over s can follow to 0
        groups[weight][degree] += coefficient * scale
    return groups


@lru_cache(maxsize=1024)
def _parse_product(product: Expr) -> tuple[int, Weight, Expr] | None:
    degree, exponent, gate, scale = 0, S.Zero, None, S.One
    for factor in Mul.make_args(product):
        base, power = factor.as_base_exp()
        if base == Z and power.is_Integer and power > 0:
            degree = int(power)
            DEGREE.check(degree / 2)
        elif base.is_positive and base.is_number:
            exponent += power * log(base)
        elif isinstance(base, phi) and not power.has(Z):
            exponent, scale = exponent - power * base.args[0] ** 2 / 2, scale / sqrt(2 * pi) ** power
        elif isinstance(factor, Phi) and gate is None and len(polynomial_in(factor.args[0], Z) or ()) == 2:
            gate = factor.args[0]
        else:
            return None
    terms = polynomial_in(exponent, Z)
    if terms is None or len(terms) > 3:
        return None
    return degree, Weight(*map(tidy, terms))._replace(gate=gate), scale


def _split(polynomial: list[FracElement], mean: FracElement, variance: FracElement) -> list[FracElement]:
    """The recurrence, run down from the top degree: c, then the coefficients of Q."""
    found = [mean.field.zero] * 2
    for degree in reversed(range(len(polynomial))):
        found.insert(0, polynomial[degree] + mean * found[0] + variance * (degree + 1) * found[1])
    return found[:-2] or [mean.field.zero]


def _horner(polynomial: list[FracElement], z: FracElement) -> FracElement:
    value = z.field.zero
    for coefficient in reversed(polynomial):
        value = value * z + coefficient
    return value


def _antiderivatives(
    weight: Weight, polynomials: list[Polynomial], breakpoints: tuple[Expr, ...]
) -> tuple[list[Expr], Terms]:
    """The coefficient of the cdf on each piece, and the density terms at the breakpoints."""
    width = 1 + max(degree for polynomial in polynomials for degree in polynomial)
    flat = [S(polynomial.get(degree, 0)) for polynomial in polynomials for degree in range(width)]
    mean, variance, *rest = as_fractions([weight.mean, 1 / weight.precision, *flat, *breakpoints])
    splits = [_split(rest[start : start + width], mean, variance) for start in range(0, len(flat), width)]
    densities = [
        (
            (variance * (_horner(after[1:], z) - _horner(before[1:], z))).as_expr(),
            weight.at(t) * phi(Delta - t if t == 0 or t.could_extract_minus_sign() else t - Delta),
        )
        for t, z, before, after in zip(breakpoints, rest[len(flat) :], splits, splits[1:], strict=False)
    ]
    return [split[0].as_expr() / sqrt(weight.precision) for split in splits], densities


def _gated(weight: Weight, polynomial: Polynomial, scope: Scope) -> Terms:
    """E[P Phi(a Z + b)] = c E Phi(a Z + b) + v a E[Q phi(a Z + b)], by parts on the whole line."""
    assert weight.gate is not None
    slope, plain = weight.gate.diff(Z), weight._replace(gate=None)
    flat = [S(polynomial.get(degree, 0)) for degree in range(max(polynomial) + 1)]
    mean, variance, *rest = as_fractions([weight.mean, 1 / weight.precision, *flat])
    level, *rest = (part.as_expr() for part in _split(rest, mean, variance))
    centre = tidy(weight.gate.xreplace({Z: weight.mean}) / sqrt(tidy(1 + slope**2 / weight.precision)))
    remainder = Add(*(c * Z**k for k, c in enumerate(rest))) * slope / weight.precision
    by_parts = Case((), (-S.Infinity, S.Infinity), (remainder * plain.at(Z) * phi(weight.gate),))
    gate = weight.mass * Phi(centre)
    return [(level / sqrt(weight.precision), gate), *_spellings(by_parts, _closed(by_parts, scope), scope)[0]]


def _flat(weight: Weight, polynomials: list[Polynomial], case: Case) -> Terms:
    """The weight cancels the density's square, and P exp(r z) integrates to (P - P'/r + ...) exp(r z)/r."""
    terms: Terms = []
    for t, before, after in zip(case.breakpoints, polynomials, polynomials[1:], strict=False):
        jump = Add(*(c * Z**k for k, c in before.items())) - Add(*(c * Z**k for k, c in after.items()))
        orders = range(1 + max((*before, *after), default=0))
        level = Add(*((-1) ** k * jump.diff(Z, k) / weight.rate ** (k + 1) for k in orders))
        terms.append((level.xreplace({Z: t}), exp(tidy(weight.constant + weight.rate * t)) * phi(Delta)))
    return terms


def _closed(case: Case, scope: Scope) -> list[dict[Weight, Polynomial] | None]:
    return [closed_terms(f, not case.breakpoints, scope) for f in case.formulas]


def _spellings(case: Case, closed: list[dict[Weight, Polynomial] | None], scope: Scope) -> list[Terms]:
    """The closed part with lower tails, with upper tails, and with a probability for each piece."""
    spellings: list[Terms] = [[], [], []]
    for weight in sorted({weight for groups in closed for weight in groups or ()}, key=str):
        polynomials = [(groups or {}).get(weight, {}) for groups in closed]
        if weight.gate is not None or weight.precision == 0:
            more = (
                _flat(weight, polynomials, case)
                if weight.gate is None
                else _gated(weight, polynomials[0], scope)
            )
            spellings = [terms + more for terms in spellings]
            continue
        levels, densities = _antiderivatives(weight, polynomials, case.breakpoints)
        scores = [_score(weight, t) for t in case.breakpoints]
        jumps = [(before - after, x) for before, after, x in zip(levels, levels[1:], scores, strict=False)]
        cdfs = [S.Zero, *map(Phi, scores)]
        cdf_terms = [
            [(levels[-1], S.One), *((jump, Phi(x)) for jump, x in jumps)],
            [(levels[0], S.One), *((-jump, Phi(-x)) for jump, x in jumps)],
            [
                (levels[-1], S.One),
                *((c - levels[-1], b - a) for c, a, b in zip(levels, cdfs, cdfs[1:], strict=False)),
            ],
        ]
        if weight != Weight() and 0 in (levels[0], levels[-1]):
            cdf_terms = [cdf_terms[levels[-1] != 0]] * 3  # a large mass keeps its own small tail
        for terms, more in zip(spellings, cdf_terms, strict=True):
            terms += [(c, weight.mass * function) for c, function in more] + densities
    return spellings[: 1 if not case.breakpoints else 2 if len(case.breakpoints) < 3 else 3]


def _score(weight: Weight, t: Expr) -> Expr:
    if weight.square == 0:
        return t - weight.mean
    return tidy((t - weight.mean) * weight.precision) / sqrt(weight.precision)


def _printed(terms: Terms) -> Expr:
    by_function: dict[Expr, Expr] = defaultdict(int)
    for coefficient, function in terms:
        if function.is_number and not function.has(Phi, phi, exp):
            coefficient, function = coefficient * function, S.One
        by_function[function] += coefficient
    return combination(zip(as_reduced_fractions(list(by_function.values())), by_function, strict=True))


def integrate_piece(low: Expr, high: Expr, f: Expr, scope: Scope) -> Expr | None:
    """E[f(Z) 1(low < Z < high)], if it has a closed form."""
    below, above = not low.is_infinite, not high.is_infinite
    ends = (-S.Infinity,) * below + (low, high) + (S.Infinity,) * above
    case = Case((), ends, (S.Zero,) * below + (f,) + (S.Zero,) * above)
    closed = _closed(case, scope)
    return None if None in closed else _printed(_spellings(case, closed, scope)[0 if above else 1])


@lru_cache(maxsize=256)
def integrate(case: Case, u: Symbol, scope: Scope) -> Expr:
    """E f(Z) for the piecewise f of the case. A piece without a closed form stays an integral in u."""
    closed = _closed(case, scope)
    left = [
        centred_integral(f, low, high, u)
        for (low, high, f), groups in zip(case.intervals(), closed, strict=True)
        if groups is None
    ]
    lower_tails, *others = map(_printed, _spellings(case, closed, scope))
    # Books print lower tails, so their minus signs do not count against them.
    signs = sum(t.could_extract_minus_sign() for t in case.breakpoints)
    best = shortest([lower_tails, *others])
    return Add(best if size(best) + signs < size(lower_tails) else lower_tails, *left)
