"""The sign of a function of one variable on an interval, or else the point at which it changes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from math import gcd, prod

from sympy import (
    Basic,
    Dummy,
    Expr,
    Poly,
    Pow,
    S,
    Symbol,
    erf,
    exp,
    log,
    powsimp,
    sqrt,
    tanh,
)

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in, terms_in, variables
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import has_sign, is_ordered, smooth, strict_sign
from derive.algebra.signs.roots import root
from derive.algebra.signs.rules import NEGATIVE, NONPOSITIVE, POSITIVE, Sign, sign_of
from derive.algebra.signs.spans import between
from derive.core.errors import Unsupported
from derive.core.functions import Phi, phi
from derive.core.limits import BREAKPOINT_DEGREE
from derive.core.noncentral import chi2_isf
from derive.core.printed import as_text
from derive.core.scope import Scope


class Straddled(Exception):
    """A sign changes inside the interval, at args[0]."""


class Unsolved(Unsupported):
    """No formula says where a sign changes."""


@dataclass(frozen=True)
class Interval:
    """Signs of functions of the variable between two ends, for use inside `by_cases`."""

    variable: Symbol
    low: Expr
    high: Expr
    scope: Scope

    def __str__(self) -> str:
        return f"{self.variable} between {as_text(self.low)} and {as_text(self.high)}"

    def has_sign(self, expr: Expr, wanted: Sign) -> bool:
        return self.sign(expr) in wanted if expr.has(self.variable) else has_sign(expr, wanted, self.scope)

    def sign(self, expr: Expr) -> int:
        if not expr.has(self.variable):
            return strict_sign(expr, self.scope)
        number, powers = factors(expr)
        return strict_sign(number, self.scope) * prod(self._sign_of_factor(f) ** abs(k) for f, k in powers)

    def _sign_of_factor(self, factor: Expr) -> int:
        if not factor.has(self.variable):
            return strict_sign(factor, self.scope)
        inner, terms = _as_polynomial(factor, self.variable)
        if not (inner == self.variable and 0 < len(terms) <= 3):
            known = sign_of(factor, self.scope.assuming(*between(self.variable, self.low, self.high)))
            if known in (POSITIVE, NEGATIVE):
                return min(known)
        if terms and (len(terms) <= 3 or all(term.is_Rational for term in terms)):
            return self._sign_of_polynomial(inner, terms)
        return self._sign_of_two_terms(factor)

    def _sign_of_two_terms(self, factor: Expr) -> int:
        """a f + b g can be solved if f/g is one power or exponential, or if it is a difference of Phis."""
        base, terms = _in_base(factor, self.variable)
        if len(terms) == 2:
            (f, a), (g, b) = terms.items()
            if isinstance(f, Phi) and isinstance(g, Phi) and tidy(a + b) == 0:
                return self.sign(a * (f.args[0] - g.args[0]).xreplace(base))
            ratio, g = powsimp(f / g, combine="exp").xreplace(base), g.xreplace(base)
            if isinstance(ratio, exp) or (ratio.is_Pow and not ratio.exp.is_Integer):
                return self.sign(g) * self._sign_of_polynomial(ratio, [b, a])
        raise _unsolved(factor)

    def _sign_of_polynomial(self, inner: Expr, terms: list[Expr]) -> int:
        leading = strict_sign(terms[-1], self.scope)
        if len(terms) == 1:
            return leading
        if not leading:
            return self._sign_of_polynomial(inner, terms[:-1])
        return leading * prod(self._side(inner, level) for level in _real_roots(tuple(terms), self.scope))

    def _side(self, inner: Expr, level: Expr) -> int:
        """The sign of inner - level, where inner is the variable or a monotone function of something."""
        if inner == self.variable:
            if is_ordered(level, self.low, self.scope):
                return 1
            if is_ordered(self.high, level, self.scope):
                return -1
            raise Straddled(level)
        if inner.is_Pow and inner.exp.is_Integer:
            return self._side_of_power(inner.base, int(inner.exp), level)
        bottom, top, inverse = _inverse(inner, self.variable, self.scope)
        if bottom is not None and has_sign(level - bottom, NONPOSITIVE, self.scope):
            return 1
        if top is not None and has_sign(top - level, NONPOSITIVE, self.scope):
            return -1
        return self.sign(inverse(level))

    def _side_of_power(self, base: Expr, degree: int, level: Expr) -> int:
        side = strict_sign(level, self.scope)
        size = root(side * level, S.One / degree, self.scope) if side else S.Zero
        if degree % 2:
            return self.sign(base - side * size)
        return 1 if side < 0 else self.sign(base - size) * self.sign(base + size)


@lru_cache(maxsize=4096)
def _as_polynomial(factor: Expr, variable: Symbol) -> tuple[Expr, list[Expr]]:
    """A function of the variable, and the factor's coefficients as a polynomial in it, if there is one."""
    holders = [atom for atom in variables([factor]) if atom.has(variable)]
    inner = max(holders, key=lambda atom: atom != variable)
    stand_in = Symbol("inner", real=True)
    if inner.is_Pow and inner.base in (variable, -variable) and inner.exp.is_Rational:
        positive = Symbol("inner", positive=True)
        spelled = factor.xreplace({variable: inner.base / variable * positive**inner.exp.q})
        spelled = spelled.xreplace({positive: stand_in})
    else:
        spelled = factor.subs(inner, stand_in)
    terms = [] if spelled.has(variable) else polynomial_in(spelled, stand_in) or []
    stride = gcd(*(k for k, term in enumerate(terms) if term != 0))
    if stride > 1 and len(terms) > 3 and inner == variable:
        return inner**stride, terms[::stride]
    return inner, terms


def _in_base(factor: Expr, variable: Symbol) -> tuple[dict[Symbol, Expr], dict[Expr, Expr]]:
    """A name for the linear base of the factor's powers, and the factor's terms in that name."""
    bases = (power.base for power in factor.atoms(Pow) if not power.exp.is_Integer)
    base = min((x for x in bases if len(polynomial_in(x, variable) or ()) == 2), key=str, default=variable)
    name, offset, slope = Dummy(), base.xreplace({variable: S.Zero}), base.diff(variable)
    spelled = factor.replace(phi, lambda x: phi(x).rewrite(exp))
    spelled = spelled.replace(Phi, lambda x: 1 - Phi(-x) if x.diff(variable).is_negative else Phi(x))
    return {name: base}, terms_in(
        spelled.xreplace({base: name, variable: (name - offset) / slope}), name
    ) or {}


def _unsolved(expr: Basic) -> Unsolved:
    return Unsolved(f"cannot solve {as_text(expr)} = 0, so the rule cannot be cut into pieces")


@lru_cache(maxsize=4096)
def _real_roots(terms: tuple[Expr, ...], scope: Scope) -> list[Expr]:
    """With their multiplicities. The leading coefficient is not zero."""
    if len(terms) == 2:
        return [tidy(-terms[0] / terms[1])]
    if len(terms) == 3:
        centre = tidy(-terms[1] / (2 * terms[2]))
        square = centre**2 - terms[0] / terms[2]
        side = strict_sign(square, scope)
        reach = smooth(root(square, S.Half, scope), partial(has_sign, scope=scope)) if side > 0 else S.Zero
        return [] if side < 0 else [tidy(centre - reach), tidy(centre + reach)]
    BREAKPOINT_DEGREE.check(len(terms) - 1)
    return Poly(terms[::-1], Symbol("x")).real_roots()


def _normal_quantile(level: Expr, scope: Scope) -> Expr:
    side = strict_sign(2 * level - 1, scope)
    return side * sqrt(chi2_isf(1 - side * (2 * level - 1), 1)) if side else S.Zero


def _inverse(
    function: Basic, variable: Symbol, scope: Scope
) -> tuple[Expr | None, Expr | None, Callable[[Expr], Expr]]:
    """The range of a function, and an expression that has the sign of function - level inside that range."""
    x = function.args[0]
    if isinstance(function, exp):
        return S.Zero, None, lambda level: x - log(level)
    if isinstance(function, phi):
        return S.Zero, None, lambda level: -(x**2) - 2 * log(level * sqrt(2 * S.Pi))
    if isinstance(function, log):
        return None, None, lambda level: x - exp(level)
    if isinstance(function, tanh):
        return -S.One, S.One, lambda level: x - log((1 + level) / (1 - level)) / 2
    if isinstance(function, Phi):
        return S.Zero, S.One, lambda level: x - _normal_quantile(level, scope)
    if isinstance(function, erf):
        return -S.One, S.One, lambda level: x - _normal_quantile((1 + level) / 2, scope) / sqrt(2)
    if function.is_Pow and not function.exp.has(variable) and (side := strict_sign(function.exp, scope)):
        return S.Zero, None, lambda level: side * (x - root(level, tidy(1 / function.exp), scope))
    raise Unsolved(f"cannot invert {as_text(function)}, so the rule cannot be cut into pieces")
