"""Where to split an integral: at the corners and poles of its integrand, and at the centres of its mass."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, cmp_to_key, partial, reduce
from itertools import combinations, product
from math import inf

import sympy
from sympy import Abs, Basic, Dummy, Expr, Integral, Max, Min, Piecewise, Poly, S, Symbol, exp, sign
from sympy.core.relational import Relational

from derive.core.errors import EvaluationError
from derive.core.functions import Phi, ind, phi
from derive.core.noncentral import Distribution
from numeric.ball import Ball
from numeric.errors import ArgumentError, Imprecise
from numeric.quadrature import Real
from numeric.roots import root_between

# A float is one of the infinities.
Point = Real | float
Coefficients = Callable[[int], list[Ball]]

# A lower power than this moves a peak too little to matter.
_SHARP_POWER = 8
_SHARP = Phi | phi | sympy.erf | sympy.erfc | sympy.tanh | exp


def polynomials(integrand: Expr, variable: Symbol) -> list[list[Expr]] | None:
    """The coefficients of polynomials whose roots are the landmarks. None if that needs exact values."""
    parts = list(_parts(integrand, variable))
    wanted = {*_log_slopes(integrand, variable), *(g for part in parts for g in _steep(part))}
    found = {
        branch for g in wanted for branch in _branches(g, variable) if branch.is_rational_function(variable)
    }
    for corner in {branch for part in parts for g in _corners(part) for branch in _branches(g, variable)}:
        if corner.is_rational_function(variable):
            found.add(corner)
        elif corner.free_symbols - {variable}:
            return None
        else:
            found.update(variable - root for root in _solved(corner, variable))
    numerators = {Poly(g.as_numer_denom()[0], variable, domain=sympy.EXRAW) for g in found if g.has(variable)}
    return [polynomial.all_coeffs() for polynomial in numerators if polynomial.degree() > 0]


def transcendental(integrand: Expr, variable: Symbol) -> set[Expr]:
    """The arguments of steps and peaks, and the bases of powers in them, whose roots no polynomial gives."""
    arguments = [part.args[0] for part in _parts(integrand, variable) if isinstance(part, _SHARP)]
    bases = [part.base for g in arguments for part in _parts(g, variable) if part.is_Pow]
    branches = {branch for g in (*arguments, *bases) for branch in _branches(g, variable)}
    return {g for g in branches if not g.is_rational_function(variable)}


def _parts(expr: Basic, variable: Symbol) -> Iterator[Basic]:
    if variable in expr.free_symbols and not isinstance(expr, Integral):
        yield expr
        for argument in expr.args:
            yield from _parts(argument, variable)


def _corners(expr: Basic) -> list[Expr]:
    """Where these vanish, the integrand changes its formula. None of them may be missed."""
    if isinstance(expr, Abs | sign | sympy.Heaviside):
        return [expr.args[0]]
    if isinstance(expr, Relational | Max | Min):
        return [left - right for left, right in combinations(expr.args, 2)]
    return []


def _steep(expr: Basic) -> list[Expr]:
    """Where these vanish, the integrand may have a pole, a step or a narrow peak."""
    if isinstance(expr, _SHARP | sympy.log):
        return [expr.args[0]]
    if expr.is_Pow and not (expr.exp.is_Integer and expr.exp > 0):
        return [expr.base]
    if isinstance(expr, Distribution) and {"x", "nc"} <= set(expr.parameters):
        law = dict(zip(expr.parameters, expr.args, strict=True))
        means = {"ncx2": lambda: law["df"] + law["nc"], "ncf": lambda: 1 + law["nc"] / law["df1"]}
        return [law["x"], law["x"] - means.get(type(expr).__name__.split("_")[0], lambda: law["nc"])()]
    return []


def _branches(expr: Expr, variable: Symbol) -> set[Expr]:
    """Every smooth formula that a piecewise expression may follow."""
    for part in _parts(expr, variable):
        if isinstance(part, Abs):
            choices = [part.args[0], -part.args[0]]
        elif isinstance(part, sign | ind):
            choices = [S.One, S.NegativeOne if isinstance(part, sign) else S.Zero]
        elif isinstance(part, Max | Min | Piecewise):
            choices = [choice[0] if isinstance(part, Piecewise) else choice for choice in part.args]
        else:
            continue
        return set().union(*(_branches(expr.xreplace({part: choice}), variable) for choice in choices))
    return {expr}


def _log_slopes(expr: Expr, variable: Symbol) -> set[Expr]:
    """For each term of the multiplied-out integrand, the slope of the logarithm of its sharpest factors."""
    if variable not in expr.free_symbols or expr.is_Atom:
        return {S.Zero}
    if isinstance(expr, exp | phi | Phi) and expr.args[0].is_rational_function(variable):
        g = expr.args[0]
        slope = g.diff(variable) * (1 if isinstance(expr, exp) else -g)
        return {slope, S.Zero} if isinstance(expr, Phi) else {slope}
    if expr.is_Pow and not expr.exp.has(variable):
        sharp = not expr.exp.is_Number or abs(expr.exp) >= _SHARP_POWER
        if sharp and expr.base.is_polynomial(variable):
            return {expr.exp * expr.base.diff(variable) / expr.base}
        return (
            {expr.exp * slope for slope in _log_slopes(expr.base, variable)}
            if expr.exp.is_Number
            else {S.Zero}
        )
    if expr.is_Mul:
        factors = (_log_slopes(factor, variable) for factor in expr.args)
        return reduce(lambda sums, slopes: {a + b for a, b in product(sums, slopes)}, factors)
    if isinstance(expr, sympy.Add | Max | Min | Piecewise | Abs):
        terms = (term[0] if isinstance(expr, Piecewise) else term for term in expr.args)
        return set().union(*(_log_slopes(term, variable) for term in terms))
    return {S.Zero}


def _solved(corner: Expr, variable: Symbol) -> Sequence[Expr]:
    real = Dummy(real=True)
    solutions = sympy.solveset(corner.xreplace({variable: real}), real, S.Reals)
    if not isinstance(solutions, sympy.FiniteSet) and solutions is not S.EmptySet:
        raise EvaluationError(f"the integrand has corners where {corner} = 0, which cannot be solved")
    return solutions.args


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
    if degree == 2:
        discriminant = _discriminant(*trimmed(bits))
        if discriminant.mid > 0 and not discriminant.may_be_zero:
            return [cache(partial(_quadratic_root, trimmed, side)) for side in (-1, 1)]
    return [cache(lambda bits: -trimmed(bits)[1] / (degree * trimmed(bits)[0]))]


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
        try:
            return (left(2 * bits) - right(2 * bits)).sign()
        except Imprecise:
            if strict:
                raise
            return 0

    direction = compare(high, low, strict=True)
    points, last = ([low], high) if direction > 0 else ([high], low)
    for mark in sorted(marks, key=cmp_to_key(compare)):
        if compare(points[-1], mark) < 0 < compare(last, mark):
            points.append(mark)
    if points == [-inf] and last == inf:
        points.append(partial(Ball.of, 0))
    return direction, [None if isinstance(point, float) else point for point in (*points, last)]
