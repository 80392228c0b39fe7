"""Where an integrand has corners or narrow features."""

from collections.abc import Sequence

from sympy import (
    Add,
    Dummy,
    Expr,
    FiniteSet,
    Mul,
    S,
    Symbol,
    default_sort_key,
    expand_mul,
    factorial,
    gamma,
    sign,
    solveset,
    sqrt,
)

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, sign_of
from derive.codegen.nodes import call
from derive.codegen.polynomials import cancelled
from derive.core.errors import Unsupported
from derive.core.limits import INTEGRAL_CUTS
from derive.core.scope import Scope
from derive.evaluation.kinks import corners
from derive.evaluation.landmarks import polynomials


class Unlocated(Unsupported):
    """The integrand has a corner whose place no formula gives."""


def cuts(integrand: Expr, x: Symbol, low: Expr, high: Expr, scope: Scope) -> list[Expr]:
    """The ends, and between them the landmarks, which the code sorts once it has their values."""
    found = {cancelled(root) for terms in polynomials(integrand, x) for root in _places(terms, x)}
    found.update(root for corner in corners(integrand, x) for root in _solved(corner, x))
    inner = sorted(
        (root for root in found if not _is_outside(root, (low, high), scope)), key=default_sort_key
    )
    INTEGRAL_CUTS.check(len(inner))
    least, most = call("min", low, high), call("max", low, high)
    places = [call("min", call("max", root, least), most) for root in inner]
    for last in range(1, len(places)):
        for i in range(last, 0, -1):
            places[i - 1 : i + 1] = call("min", *places[i - 1 : i + 1]), call("max", *places[i - 1 : i + 1])
    return [low, *places, high]


def modes(term: Expr, k: Symbol) -> list[Expr]:
    """Where each part like x^k/k! of a sum's term is largest, if it has several."""
    parts, found = Add.make_args(expand_mul(term)), []
    for part in parts if len(parts) > 1 else ():
        ratio, degree = S.One, S.Zero
        for base, power in (factor.as_base_exp() for factor in Mul.make_args(part)):
            if isinstance(base, gamma | factorial):
                degree -= power * base.args[0].diff(k)
            elif not base.has(k) and not power.diff(k).has(k):
                ratio *= abs(base) ** power.diff(k)
        if degree.is_positive and not degree.has(k):
            found.append(ratio ** (1 / degree))
    return found


def _solved(corner: Expr, x: Symbol) -> Sequence[Expr]:
    """The zeros of a corner that `_places` does not give."""
    if corner.is_rational_function(x):
        _, found = factors(corner.as_numer_denom()[0])
        if all(len(polynomial_in(factor, x) or ()) <= 3 for factor, _ in found):
            return ()
    real = Dummy(real=True)
    if corner.free_symbols == {x}:
        solutions = solveset(corner.xreplace({x: real}), real, S.Reals)
        if isinstance(solutions, FiniteSet) or solutions is S.EmptySet:
            return solutions.args
    raise Unlocated(
        "code that stands alone cannot locate a breakpoint that has no closed form: use derive.lambdify"
    )


def _is_outside(place: Expr, ends: tuple[Expr, Expr], scope: Scope) -> bool:
    signs = [sign_of(sign(end) if end.is_infinite else cancelled(end - place), scope) for end in ends]
    return {0} in signs or any(all(found <= side for found in signs) for side in (NONNEGATIVE, NONPOSITIVE))


def _places(terms: list[Expr], x: Symbol) -> list[Expr]:
    """The roots of each factor of a polynomial, whose highest power comes first."""
    if len(terms) <= 3:
        return _roots(*terms)
    _, found = factors(Add(*(term * x**power for power, term in enumerate(terms[::-1]))))
    parts = (polynomial_in(factor, x) or [] for factor, power in found if power > 0)
    return [root for part in parts if len(part) > 1 for root in _roots(*part[::-1])]


def _roots(*terms: Expr) -> list[Expr]:
    """Complex roots give their real part, and those of a higher degree than 2 their mean."""
    if len(terms) != 3:
        return [-terms[1] / ((len(terms) - 1) * terms[0])]
    vertex = -terms[1] / (2 * terms[0])
    square = cancelled(vertex**2 - terms[2] / terms[0])
    if sign_of(square, Scope()) <= NONPOSITIVE:
        return [vertex]
    return [vertex + side * sqrt(call("max", square, 0)) for side in (-1, 1)]
