"""The normal form of a piecewise rule: ascending breakpoints, and a smooth formula between each two."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import pairwise
from math import gcd, prod

from sympy import (
    Add,
    And,
    Basic,
    Expr,
    Function,
    Lt,
    Piecewise,
    Poly,
    Pow,
    S,
    Symbol,
    erf,
    exp,
    log,
    sqrt,
    tanh,
)
from sympy.logic.boolalg import Boolean

from derive.algebra.cases import by_cases, equalities, has_sign, is_ordered, smooth, strict_sign
from derive.algebra.fractions import factors, polynomial_in, terms_in, variables
from derive.algebra.roots import root, split_roots
from derive.algebra.signs import NEGATIVE, NONPOSITIVE, POSITIVE, Sign, sign_of
from derive.algebra.tidy import tidy
from derive.core.errors import Unsupported
from derive.core.functions import Phi, phi
from derive.core.limits import PIECES
from derive.core.noncentral import chi2_isf
from derive.core.scope import Scope

_LINE = (S.NegativeInfinity, S.Infinity)
HALF_LINE = (S.Zero, S.Infinity)


@dataclass(frozen=True)
class Case:
    """Where `conditions` hold, formulas[i] is the rule strictly between ends[i] and ends[i + 1]."""

    conditions: tuple[Boolean, ...]
    ends: tuple[Expr, ...]
    formulas: tuple[Expr, ...]

    @property
    def breakpoints(self) -> tuple[Expr, ...]:
        return self.ends[1:-1]

    def intervals(self) -> list[tuple[Expr, Expr, Expr]]:
        return [(low, high, f) for (low, high), f in zip(pairwise(self.ends), self.formulas, strict=True)]

    def as_piecewise(self, variable: Expr) -> Expr:
        if not self.breakpoints:
            return self.formulas[0]
        rows = ((f, And(*between(variable, low, high))) for low, high, f in self.intervals())
        return Piecewise(*rows, evaluate=False)


def between(variable: Expr, low: Expr, high: Expr) -> list[Boolean]:
    sides = ((low, variable), (variable, high))
    return [Lt(a, b, evaluate=False) for a, b in sides if not (a.is_infinite or b.is_infinite)]


@lru_cache(maxsize=256)
def pieces(expr: Expr, variable: Symbol, scope: Scope, domain: tuple[Expr, Expr] = _LINE) -> list[Case]:
    """The rule in each case that the scope leaves open. A zero under a root or a bar is a breakpoint too."""
    found = by_cases(partial(cut, expr, variable, domain=domain), scope)
    return [replace(case, conditions=conditions) for conditions, case in found]


class _Straddled(Exception):
    """A sign changes inside the interval, at args[0]."""


@lru_cache(maxsize=256)
def cut(expr: Expr, variable: Symbol, scope: Scope, domain: tuple[Expr, Expr] = _LINE) -> Case:
    """Inside `by_cases`: the rule in the case at hand."""
    expr = expr.xreplace({name: value for name, value in equalities(scope).items() if name != variable})
    ends, pending = [domain[0]], [domain[1]]
    formulas: list[Expr] = []
    while pending:
        interval = Interval(variable, ends[-1], pending[-1], scope)
        try:
            formula, singular = interval.formula(expr)
        except _Straddled as straddled:
            pending.append(straddled.args[0])
            PIECES.check((len(ends) + len(pending)) / 2)
            continue
        if formulas and formula == formulas[-1] and not singular:
            del ends[-1], formulas[-1]
        ends.append(pending.pop())
        formulas.append(formula)
    PIECES.check(len(formulas))
    return Case((), tuple(ends), tuple(formulas))


def singular_parts(formula: Expr, variable: Symbol) -> set[Expr]:
    """The parts at whose zeros the formula may have a pole or a branch point."""
    bases = {p.base for p in formula.atoms(Pow) if not (p.exp.is_Integer and p.exp > 0)}
    return {part for part in bases | {f.args[0] for f in formula.atoms(log)} if part.has(variable)}


@dataclass(frozen=True)
class Interval:
    """Signs of functions of the variable between two ends, for use inside `by_cases`."""

    variable: Symbol
    low: Expr
    high: Expr
    scope: Scope

    def formula(self, expr: Expr) -> tuple[Expr, bool]:
        """The smooth formula here, and whether it is singular at the lower end."""
        formula = smooth(expr, self.has_sign)
        if any(not power.exp.is_Integer for power in formula.atoms(Pow)):
            formula = smooth(split_roots(formula, self.scope), self.has_sign)
        if formula.has(S.NaN, S.ComplexInfinity):
            raise Unsupported(f"the rule has no value for {self}: it divides by zero, or no branch applies")
        formula = _written_out(formula, self.variable)
        parts = sorted(singular_parts(formula, self.variable), key=str)
        for part in parts:
            self._require_real(formula, part)
        singular = self.low.is_finite is not False and any(
            0 in sign_of(tidy(part.xreplace({self.variable: self.low})), self.scope)
            for part in parts
            if not part.xreplace({self.variable: self.low}).has(S.ComplexInfinity, S.NaN)
        )
        return formula, singular

    def _require_real(self, formula: Expr, part: Expr) -> None:
        under_root = any(p.base == part and not p.exp.is_Integer for p in formula.atoms(Pow))
        if self.sign(part) < 0 and (under_root or formula.has(log(part))):
            raise Unsupported(f"the rule is not real for {self}, where {part} is negative")

    def __str__(self) -> str:
        return f"{self.variable} between {self.low} and {self.high}"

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
        if not terms:
            raise Unsupported(
                f"cannot find where {factor} changes sign, so the rule cannot be cut into pieces"
            )
        return self._sign_of_polynomial(inner, terms)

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
            raise _Straddled(level)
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


def _written_out(formula: Expr, variable: Symbol) -> Expr:
    """Term by term where there are poles or roots, so that Z - c/Z does not become one fraction."""
    algebraic = not any(function.has(variable) for function in formula.atoms(Function))
    terms = terms_in(formula, variable) if algebraic and singular_parts(formula, variable) else None
    return Add(*(tidy(c) * product for product, c in terms.items())) if terms else tidy(formula)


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
    if all(term.is_Rational for term in terms):
        return Poly(terms[::-1], Symbol("x")).real_roots()
    raise Unsupported(
        f"a breakpoint is a root of a polynomial of degree {len(terms) - 1}: give its coefficients values"
    )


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
        return S.Zero, None, lambda level: side * (x - level ** (1 / function.exp))
    raise Unsupported(f"cannot find where {function} passes a level, so the rule cannot be cut into pieces")
