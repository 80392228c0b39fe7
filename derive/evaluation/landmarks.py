"""Where to split an integral: at the corners and poles of its integrand, and at the centres of its mass."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, cmp_to_key, partial, reduce
from itertools import product
from math import inf

import sympy
from sympy import Abs, Basic, Dummy, Expr, Max, Min, Mul, Piecewise, Poly, Rational, S, Symbol, exp, sqrt

from derive.core.functions import Phi, phi
from derive.core.integral import real_derivative
from derive.core.noncentral import ncx2_pdf
from derive.evaluation.kinks import SHARP, branches, centred, corners, parts
from numeric.ball import Ball
from numeric.errors import ArgumentError, Imprecise
from numeric.quadrature import Real
from numeric.roots import root_between

# A float is one of the infinities.
Point = Real | float
Coefficients = Callable[[int], list[Ball]]

# A lower power than this moves a peak too little to matter.
SHARP_POWER = 8
_MOST_EXTRA_BITS = 3_000


def polynomials(integrand: Expr, variable: Symbol) -> list[list[Expr]]:
    """The coefficients of polynomials whose roots are landmarks."""
    wanted = log_slopes(integrand, variable) | corners(integrand, variable)
    wanted |= {g for part in parts(integrand, variable) for g in _steep(part)}
    found = {
        branch for g in wanted for branch in branches(g, variable) if branch.is_rational_function(variable)
    }
    numerators = {Poly(g.as_numer_denom()[0], variable, domain=sympy.EXRAW) for g in found if g.has(variable)}
    return [polynomial.all_coeffs() for polynomial in numerators if polynomial.degree() > 0]


def peak(integrand: Expr, x: Symbol) -> tuple[Expr, Expr] | None:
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
        elif base == x and not (power.is_Number and power < SHARP_POWER):
            k += power
    terms = Poly(exponent, x, domain=sympy.EXRAW).all_coeffs()[::-1] if exponent.is_polynomial(x) else []
    if len(terms) not in (2, 3):
        return None
    b, k = terms[1], k if k.is_Number else Max(k, 0, evaluate=False)
    if len(terms) == 2:
        return -k / b, sqrt(k + 1) / Abs(b, evaluate=False)
    a = -terms[2] if terms[2].is_Number else Max(-terms[2], Rational(1, 10**6), evaluate=False)
    centre = b / (2 * a) if k == 0 else (b + sqrt(b**2 + 8 * a * k)) / (4 * a)
    return centre, 1 / sqrt(2 * abs(a) if a.is_Number else 2 * a)


def transcendental(integrand: Expr, variable: Symbol) -> list[Expr]:
    """Functions that vanish at the landmarks which no polynomial gives. Each helps to find the later ones.

    They are the arguments of steps and peaks, the bases of powers in them, and corners after their slopes.
    """
    arguments = [part.args[0] for part in parts(integrand, variable) if isinstance(part, SHARP)]
    bases = [part.base for g in arguments for part in parts(g, variable) if part.is_Pow]
    found = sorted({branch for g in (*arguments, *bases) for branch in branches(g, variable)}, key=str)
    found = [g for g in found if not g.is_rational_function(variable)]
    for corner in sorted(corners(integrand, variable), key=str):
        if not corner.is_rational_function(variable):
            slope = real_derivative(corner, variable)
            found += [real_derivative(slope, variable), slope, corner]
    return found


def _steep(expr: Basic) -> list[Expr]:
    """Where these vanish, the integrand may have a pole, a step or a narrow peak."""
    if isinstance(expr, SHARP | sympy.log | sympy.atan):
        return [expr.args[0]]
    if expr.is_Pow and not (expr.exp.is_Integer and expr.exp > 0):
        return [expr.base, expr.exp]
    return [] if (law := centred(expr)) is None else [expr.args[0], law[0] - law[1]]


def log_slopes(expr: Expr, variable: Symbol) -> set[Expr]:
    """For each term of the multiplied-out integrand, the slope of the logarithm of its sharpest factors."""
    if variable not in expr.free_symbols or expr.is_Atom:
        return {S.Zero}
    if isinstance(expr, exp | phi | Phi) and expr.args[0].is_rational_function(variable):
        g = expr.args[0]
        slope = g.diff(variable) * (1 if isinstance(expr, exp) else -g)
        return {slope, S.Zero} if isinstance(expr, Phi) else {slope}
    if expr.is_Pow and not expr.base.has(variable) and expr.exp.is_rational_function(variable):
        return {expr.exp.diff(variable) * sympy.log(expr.base)}
    if expr.is_Pow and not expr.exp.has(variable):
        sharp = not expr.exp.is_Number or abs(expr.exp) >= SHARP_POWER
        if sharp and expr.base.is_polynomial(variable):
            return {expr.exp * expr.base.diff(variable) / expr.base}
        return (
            {expr.exp * slope for slope in log_slopes(expr.base, variable)}
            if expr.exp.is_Number
            else {S.Zero}
        )
    if expr.is_Mul:
        factors = (log_slopes(factor, variable) for factor in expr.args)
        return reduce(lambda sums, slopes: {a + b for a, b in product(sums, slopes)}, factors)
    if isinstance(expr, sympy.Add | Max | Min | Piecewise | Abs):
        terms = (term[0] if isinstance(expr, Piecewise) else term for term in expr.args)
        return set().union(*(log_slopes(term, variable) for term in terms))
    return {S.Zero}


def roots(coefficients: Coefficients, bits: int) -> list[Real]:
    """The real roots. A quadratic that has none gives its vertex, which is as near as it comes to 0."""
    try:
        values = coefficients(bits)
    except (ArgumentError, ZeroDivisionError):
        return []  # they belong to a branch that is not taken
    start = next((place for place, value in enumerate(values) if not value.may_be_zero), len(values))

    def trimmed(bits: int) -> list[Ball]:
        return coefficients(bits)[start:]

    degree = len(values) - start - 1
    if degree > 2:
        return _isolated_roots(trimmed, bits)
    if degree < 1:
        return []
    if degree == 2 and _sign(lambda more: _discriminant(*trimmed(more)), bits) == 1:
        return [cache(partial(_quadratic_root, trimmed, side)) for side in (-1, 1)]
    return [cache(lambda bits: -trimmed(bits)[1] / (degree * trimmed(bits)[0]))]


def _sign(value: Real, bits: int) -> int | None:
    """An outer integral's nodes bring the marks of an inner one far closer together than the last bit."""
    for more in (2 * bits, min(16 * bits, 2 * bits + _MOST_EXTRA_BITS)):
        with suppress(Imprecise):
            return value(more).sign()
    return None


def _discriminant(a: Ball, b: Ball, c: Ball) -> Ball:
    return b * b - 4 * a * c


def _quadratic_root(coefficients: Coefficients, side: int, bits: int) -> Ball:
    a, b, c = coefficients(bits)
    away_from_cancelling = -(b + _discriminant(a, b, c).sqrt() * (1 if b.mid >= 0 else -1)) / 2
    return away_from_cancelling / a if side > 0 else c / away_from_cancelling


def _isolated_roots(coefficients: Coefficients, bits: int) -> list[Real]:
    def height(x: Fraction, bits: int) -> Ball:
        return reduce(lambda total, coefficient: total * x + coefficient, coefficients(bits))

    def root(low: Fraction, high: Fraction, bits: int) -> Ball:
        try:
            centre = root_between(height, low, high, bits + 2, Fraction(1)) if low < high else low
        except ArgumentError:
            centre = (low + high) / 2  # the polynomial only touches 0
        return Ball.of(centre, bits)

    polynomial = Poly([value.fraction() for value in coefficients(2 * bits)], Dummy())
    brackets = [*polynomial.intervals(eps=2**-30), *polynomial.diff().intervals(eps=2**-30)]
    return [
        cache(partial(root, Fraction(low.p, low.q), Fraction(high.p, high.q))) for (low, high), _ in brackets
    ]


def ordered(low: Point, high: Point, marks: Sequence[Real], bits: int) -> tuple[int, list[Real | None]]:
    """The direction from low to high, and then the ends and the distinct marks between them, ascending."""

    def compare(left: Point, right: Point, strict: bool = False) -> int:
        if isinstance(left, float) or isinstance(right, float):
            one, other = (point if isinstance(point, float) else 0 for point in (left, right))
            return (one > other) - (one < other)
        side = _sign(lambda more: left(more) - right(more), bits)
        if side is None and strict:
            raise Imprecise("the ends of an integral cannot be told apart")
        return side or 0

    direction = compare(high, low, strict=True)
    points, last = ([low], high) if direction > 0 else ([high], low)
    for mark in sorted(marks, key=cmp_to_key(compare)):
        if compare(points[-1], mark) < 0 < compare(last, mark):
            points.append(mark)
    if points == [-inf] and last == inf:
        points.append(partial(Ball.of, 0))
    return direction, [None if isinstance(point, float) else point for point in (*points, last)]
