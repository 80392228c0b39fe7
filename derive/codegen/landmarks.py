"""Where an integrand has corners or narrow features."""

from collections.abc import Iterator, Sequence

from sympy import (
    Abs,
    Add,
    Dummy,
    Expr,
    FiniteSet,
    Lambda,
    Mul,
    Rational,
    S,
    Symbol,
    default_sort_key,
    degree,
    exp,
    ordered,
    sign,
    solveset,
    sqrt,
)
from sympy.core.relational import Relational

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, NONZERO, sign_of
from derive.codegen.nodes import Call, call, choose
from derive.codegen.polynomials import Lower, cancelled
from derive.core.functions import phi
from derive.core.integral import real_derivative
from derive.core.limits import INTEGRAL_CUTS
from derive.core.scope import Scope
from derive.evaluation.kinks import SHARP, branches, corners, parts
from derive.evaluation.landmarks import polynomials

# So many places with no closed form are sought. With more corners than that, the quadrature does not settle.
_MOST_CROSSINGS = 4
_ORDER = Symbol("[order]")
_RESOLUTION, _FAR = Rational(1, 10**12), 40  # in widths of the mass


class Landmarks:
    """`known` have a formula. The others are among the zeros of the functions that are `unsolved`."""

    def __init__(self, integrand: Expr, x: Symbol, ends: tuple[Expr, Expr], scope: Scope) -> None:
        self.x, self.ends = x, ends
        self.sharp = [part for part in parts(integrand, x) if isinstance(part, SHARP)]
        solutions = {corner: _solved(corner, x) for corner in corners(integrand, x)}
        found = {cancelled(root) for terms in polynomials(integrand, x) for root in _places(terms, x)}
        found.update(root for roots in solutions.values() for root in roots or ())
        self.known = sorted(
            (root for root in found if not _is_outside(root, ends, scope)), key=default_sort_key
        )
        self.unsolved = [corner for corner, roots in solutions.items() if roots is None]

    def crossings(self, mass: Sequence[Expr], lower: Lower) -> dict[Symbol, Expr]:
        """By name, lowered calls that find the other corners and bells, about the mass."""
        bells = [part.args[0] for part in self.sharp if isinstance(part, phi | exp)]
        bells += [part.base for g in bells for part in parts(g, self.x) if part.is_Pow and part.exp.is_even]
        wanted = [*self.unsolved, *(branch for g in bells for branch in branches(g, self.x))]
        curve = Mul(*{factor for g in wanted for factor in _hard_factors(g, self.x)})
        if curve == 1:
            return {}
        either = choose(call("greater", _ORDER, 0), lower(real_derivative(curve, self.x)), lower(curve))
        count = (
            min(degree(curve, self.x), _MOST_CROSSINGS) if curve.is_polynomial(self.x) else _MOST_CROSSINGS
        )
        low, *rest = map(lower, (call("min", *self.ends), call("max", *self.ends), *mass))
        found = [low]
        for _ in range(count):
            found.append(call("crossing", Lambda((self.x, _ORDER), either), found[-1], *rest))
        return {Symbol(f"crossing {k}"): place for k, place in enumerate(found[1:])}

    def blind_spots(self, crossings: list[Expr], mass: Sequence[Expr]) -> Iterator[Expr]:
        """Each is positive if a bell or a step lies in the mass, and is too narrow for nodes to see."""
        x, (centre, width) = self.x, mass
        gap = _RESOLUTION * Abs(centre, evaluate=False) - width  # the mass itself may be such a bell
        if not (centre == 0 or (gap.is_number and gap < 0)):
            yield gap
        for g in ordered({g for part in self.sharp for g in branches(part.args[0], x)}):
            terms = polynomial_in(g.as_numer_denom()[0], x) or []
            places = _places(terms[::-1], x) if len(terms) > 1 else []
            for place in [*places, *crossings] if _hard_factors(g, x) else places:
                here, beside = (
                    g.xreplace({x: place + k * _RESOLUTION * (width + abs(centre))}) for k in (0, 1)
                )
                if place in places and not place.has(Call):
                    here, beside = cancelled(here), cancelled(beside)
                jump = Abs(beside, evaluate=False) - 2 * Abs(here, evaluate=False) - 1
                if not (jump.is_number and jump <= 0):
                    yield call("min", jump, _FAR * width - Abs(place - centre, evaluate=False))


def in_order(ascending: list[Expr], others: list[Expr], ends: tuple[Expr, Expr]) -> list[Expr]:
    """The ends, and between them all these places. The code sorts the others in once it has their values."""
    INTEGRAL_CUTS.check(len(ascending) + len(others))
    least, most = call("min", *ends), call("max", *ends)
    places = list(ascending)
    for root in others:
        places.append(call("min", call("max", root, least), most))
        for i in range(len(places) - 1, 0, -1):
            places[i - 1 : i + 1] = call("min", *places[i - 1 : i + 1]), call("max", *places[i - 1 : i + 1])
    return [ends[0], *places, ends[1]]


def may_rise_again(product: Expr, k: Symbol) -> bool:
    """Whether its form leaves room for a hump past its landmarks. A function of a quadratic has none."""
    for factor in Mul.make_args(product):
        base, power = factor.as_base_exp()
        if not factor.has(k) or (base.is_rational_function(k) and not power.has(k)):
            continue
        insides = [power, *base.args] if base.is_Function else [power, base]
        gaps = [x.lhs - x.rhs for part in insides for x in part.atoms(Relational)]
        curves = [part for part in (*insides, *gaps) if isinstance(part, Expr) and part.has(k)]
        if not all(0 < len(polynomial_in(curve, k) or ()) <= 3 for curve in curves):
            return True
    return False


def _hard_factors(g: Expr, x: Symbol) -> set[Expr]:
    """Those of its numerator that may have zeros which `_places` does not give."""
    found = (factor for factor, _ in factors(g.as_numer_denom()[0])[1] if factor.has(x))
    hard = (
        f for f in found if not (0 < len(polynomial_in(f, x) or ()) <= 3 or sign_of(f, Scope()) <= NONZERO)
    )
    return {-factor if factor.could_extract_minus_sign() else factor for factor in hard}


def _solved(corner: Expr, x: Symbol) -> Sequence[Expr] | None:
    """The zeros of a corner that `_places` does not give, if they have formulas."""
    if corner.is_rational_function(x) and not _hard_factors(corner, x):
        return ()
    real = Dummy(real=True)
    if corner.free_symbols == {x}:
        solutions = solveset(corner.xreplace({x: real}), real, S.Reals)
        if isinstance(solutions, FiniteSet) or solutions is S.EmptySet:
            return solutions.args
    return None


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
