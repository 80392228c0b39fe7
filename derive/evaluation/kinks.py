"""Where a formula in one variable changes its branch, and where it moves fast.

Integrals are split and searches are cut at these places. Each is given as an expression that vanishes there.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from sympy import (
    Abs,
    Basic,
    Expr,
    Heaviside,
    Integral,
    Max,
    Min,
    Piecewise,
    Poly,
    S,
    Symbol,
    erf,
    erfc,
    exp,
    sign,
    sqrt,
    tanh,
)
from sympy.core.relational import Relational

from derive.core.functions import NOT_FINITE, Phi, ind, phi
from derive.core.integral import outermost
from derive.core.noncentral import Distribution, Mixture

# Bells and steps: each has settled once its argument is a few units from 0.
SHARP = Phi | phi | erf | erfc | tanh | exp


def parts(expr: Basic, x: Symbol) -> Iterator[Basic]:
    """The parts that hold x, outermost first. An integral is one part."""
    if x in expr.free_symbols:
        yield expr
        if not isinstance(expr, Integral):
            for argument in expr.args:
                yield from parts(argument, x)


def corners(expr: Expr, x: Symbol) -> set[Expr]:
    """Smooth functions of x. Wherever the formula has a kink or a jump, one of them vanishes."""
    found: set[Expr] = set()
    for part in parts(expr, x):
        if isinstance(part, Abs | sign | Heaviside):
            found |= branches(part.args[0], x)
        elif isinstance(part, Relational | Max | Min):
            for left, right in combinations(part.args, 2):
                found |= branches(left - right, x)
        elif isinstance(part, Integral):
            integrand, (inner, *ends) = outermost(part)
            found |= {g for end in ends for g in corners(end, x)}
            found |= projected(corners(integrand, inner) | corners(integrand, x), inner, ends)
    return {corner for corner in found if corner.has(x) and not corner.has(*NOT_FINITE)}


def branches(expr: Expr, x: Symbol) -> set[Expr]:
    """Every smooth formula that a piecewise expression may follow."""
    for part in parts(expr, x):
        if isinstance(part, Abs):
            choices = [part.args[0], -part.args[0]]
        elif isinstance(part, sign | ind):
            choices = [S.One, S.NegativeOne if isinstance(part, sign) else S.Zero]
        elif isinstance(part, Piecewise):
            choices = [value for value, _ in part.args]
        elif isinstance(part, Max | Min):
            choices = list(part.args)
        else:
            continue
        return set().union(*(branches(expr.xreplace({part: choice}), x) for choice in choices))
    return {expr}


def projected(curves: set[Expr], x: Symbol, ends: Sequence[Expr]) -> set[Expr]:
    """Functions of the other symbols, which vanish where the curves' zeros in x change their pattern.

    That is where a zero passes an end, or two meet. Meetings are found only for rational curves.
    """
    found = {curve for curve in curves if not curve.has(x)}
    moving = [curve for curve in curves if curve.has(x)]
    found |= {curve.xreplace({x: end}) for curve in moving for end in ends if not end.is_infinite}
    polynomials = [Poly(g.as_numer_denom()[0], x) for g in moving if g.is_rational_function(x)]
    polynomials = [polynomial for polynomial in polynomials if polynomial.degree() > 0]
    found |= {polynomial.LC() for polynomial in polynomials}
    found |= {polynomial.discriminant() for polynomial in polynomials}
    found |= {first.resultant(second) for first, second in combinations(polynomials, 2)}
    return {g for g in found if g.free_symbols and not g.has(*NOT_FINITE)}


def distance(part: Basic) -> Expr | None:
    """How far a bell or a step is from its middle, in units of about its width."""
    if isinstance(part, SHARP):
        return part.args[0]
    if (law := centred(part)) is None:
        return None
    point, middle, spread = law
    return (sqrt(middle) - sqrt(point) if isinstance(part, Mixture) else middle - point) / spread


def centred(part: Basic) -> tuple[Expr, Expr, Expr] | None:
    """Of a noncentral tail or density: its point, its law's middle, and how a random scale widens it."""
    if not isinstance(part, Distribution) or not {"x", "nc"} <= set(part.parameters):
        return None
    law = dict(zip(part.parameters, part.args, strict=True))
    if not isinstance(part, Mixture):
        return law["x"], law["nc"], sqrt(1 + law["x"] ** 2 / law["df"])
    if "df" in law:
        return law["x"], law["df"] + law["nc"], S.One
    return law["x"] * law["df1"], law["df1"] + law["nc"], sqrt(1 + law["x"] * law["df1"] / law["df2"])
