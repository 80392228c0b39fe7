"""The leading term of a smooth function as STEP falls to 0. It serves for poles and, with 1/STEP, for tails.

A leading term is exact, or else Unsupported is raised. Everything here runs inside `by_cases`.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import factorial
from typing import NamedTuple

from sympy import (
    Add,
    Dummy,
    Expr,
    Function,
    PoleError,
    Pow,
    S,
    Symbol,
    atan,
    cos,
    erf,
    erfc,
    exp,
    gamma,
    log,
    pi,
    sin,
    sqrt,
    tanh,
)

from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import has_sign, strict_sign
from derive.algebra.signs.rules import NONZERO, Sign, sign_of
from derive.core.errors import Unsupported
from derive.core.functions import NOT_FINITE, Phi, phi
from derive.core.nodes import ScalarNode
from derive.core.noncentral import Tail, ncx2_cdf
from derive.core.scope import Scope

STEP = Dummy("t", positive=True)
_MOST_DERIVATIVES = 4


class Term(NamedTuple):
    """coefficient * STEP^power * |log STEP|^logs * exp(exponent). An exponent outgrows log STEP, or is 0."""

    coefficient: Expr
    power: Expr = S.Zero
    logs: Expr = S.Zero
    exponent: Expr = S.Zero

    def raised(self, k: Expr) -> Term:
        return Term(self.coefficient**k, k * self.power, k * self.logs, k * self.exponent)

    def formula(self) -> Expr:
        return self.coefficient * STEP**self.power * (-log(STEP)) ** self.logs * exp(self.exponent)


class Remainder(ScalarNode):
    """Remainder(f, like) is f less its limit or its leading part. It leads as `like` does, if given."""


@dataclass(frozen=True)
class Asymptotics:
    """`varying` are the other variables of integration, at whose single values nothing needs to hold."""

    scope: Scope
    varying: tuple[Symbol, ...] = ()

    def leading(self, f: Expr) -> Term:
        if not f.has(STEP):
            return Term(f)
        if f == STEP:
            return Term(S.One, S.One)
        if f.is_Add:
            return self._of_sum(f)
        if f.is_Mul:
            return self.product([self.leading(factor) for factor in f.args])
        if isinstance(f, Remainder):
            if len(f.args) == 1:
                raise _cannot_tell()
            return self.leading(f.args[1])
        if isinstance(f, exp):
            return self.exponential(f.exp)
        if isinstance(f, phi):
            return self.product([Term(1 / sqrt(2 * pi)), self.exponential(-(f.args[0] ** 2) / 2)])
        if f.is_Pow and f.exp.has(STEP):
            return self.exponential(f.exp * log(f.base))
        if f.is_Pow:
            base = self.leading(f.base)
            if (
                base.coefficient.has(STEP)
                and not f.exp.is_positive
                and 0 in sign_of(base.coefficient, self.scope)
            ):
                raise _cannot_tell()  # it oscillates, and may come close to 0 for ever
            return base.raised(f.exp)
        if f == log(STEP):
            return Term(S.NegativeOne, logs=S.One)
        head, rest = self._split(f)
        if head == f:
            return Term(f)
        return self.leading(rest if self.is_zero(head) else head)

    def product(self, terms: list[Term]) -> Term:
        coefficient, power, logs = S.One, S.Zero, S.Zero
        exponents = [term.exponent for term in terms if term.exponent != 0]
        joint = (
            self.exponential(tidy(Add(*exponents)))
            if len(exponents) > 1
            else Term(S.One, exponent=Add(*exponents))
        )
        for term in (*terms, joint):
            coefficient, power, logs = coefficient * term.coefficient, power + term.power, logs + term.logs
        return Term(coefficient, power, logs, joint.exponent)

    def exponential(self, u: Expr) -> Term:
        """The leading term of exp(u)."""
        lead = self.leading(u)
        if (trend := self.trend(lead)) <= 0:
            return Term(S.One if trend else exp(lead.coefficient))
        if self.is_zero(lead.coefficient):
            return Term(S.One)
        beside_log = self.trend(lead._replace(logs=lead.logs - 1))
        if beside_log < 0:
            raise _cannot_tell()
        if beside_log > 0:
            return Term(S.One, exponent=u)
        rest = self.exponential(tidy(u + lead.coefficient * log(STEP)))
        return rest._replace(power=rest.power - lead.coefficient)

    def trend(self, term: Term) -> int:
        """-1 if the term falls to 0, 1 if it grows without bound, and 0 if it does neither."""
        if term.coefficient == 0:
            return -1
        if term.exponent != 0:
            return strict_sign(self.leading(term.exponent).coefficient, self.scope)
        return -strict_sign(term.power, self.scope) or strict_sign(term.logs, self.scope)

    def has_sign(self, f: Expr, wanted: Sign) -> bool:
        """For all small enough STEP."""
        if (coefficient := self.leading(f).coefficient).has(STEP):
            raise _cannot_tell()  # it oscillates
        return has_sign(coefficient, wanted, self.scope)

    def is_zero(self, value: Expr) -> bool:
        if value.has(STEP, *self.varying):
            return tidy(value) == 0
        return not has_sign(value, NONZERO, self.scope)

    def _of_sum(self, f: Expr, may_expose: bool = True) -> Term:
        terms = {part: self.leading(part) for part in f.args}
        largest: list[Term] = []
        for term in terms.values():
            trend = self._compare(term, largest[0]) if largest else 1
            largest = [term] if trend > 0 else [*largest, term] if trend == 0 else largest
        first = largest[0]._replace(coefficient=S.One)
        total = Add(*(self.product([term, first.raised(S.NegativeOne)]).coefficient for term in largest))
        if not self.is_zero(total):
            return first._replace(coefficient=total)
        if all(part == term.formula() for part, term in terms.items() if term in largest):
            return self.leading(Add(*(part for part, term in terms.items() if term not in largest)))
        present = [part for part, term in terms.items() if not self.is_zero(term.coefficient)]
        if len(present) < len(terms):
            return self.leading(Add(*present))
        if not may_expose:
            raise _cannot_tell()
        return self._after_cancelling(f)

    def _compare(self, first: Term, second: Term) -> int:
        unit = [term._replace(coefficient=S.One) for term in (first, second)]
        return self.trend(self.product([unit[0], unit[1].raised(S.NegativeOne)]))

    def _after_cancelling(self, f: Expr) -> Term:
        """Each function is split into its limit and a remainder, so that the limits can cancel exactly."""
        fraction = as_fraction(self._exposed(f))
        try:
            above, below = (
                self._of_sum(part, may_expose=False) if part.is_Add else self.leading(part)
                for part in (fraction.numer.as_expr(), fraction.denom.as_expr())
            )
        except Unsupported:
            return self._by_series(f)
        return self.product([above, below.raised(S.NegativeOne)])

    def _exposed(self, f: Expr) -> Expr:
        if not f.has(STEP) or f in (STEP, log(STEP)) or isinstance(f, Remainder):
            return f
        if f.is_Add or f.is_Mul or (f.is_Pow and f.exp.is_Integer):
            return f.func(*map(self._exposed, f.args))
        if f.is_Pow and f.exp.has(STEP):
            f = exp(f.exp * log(f.base), evaluate=False)
        if isinstance(f, exp | phi) and self.trend(self.leading(f.args[0])) > 0:
            return f.rewrite(phi, exp)
        head, rest = self._split(f)
        return head if rest == 0 else head + Remainder(f, rest)

    def _split(self, f: Expr) -> tuple[Expr, Expr]:
        """The limit or leading part of a function, and something that has the leading term of the rest."""
        u, *others = f.args
        if any(other.has(STEP) for other in others):
            raise _cannot_tell()
        lead = self.leading(u)
        if isinstance(f, Pow):
            head = lead.raised(f.exp).formula()
            return head, head * f.exp * (u / lead.formula() - 1)
        trend = -1 if self.is_zero(lead.coefficient) else self.trend(lead)
        if isinstance(f, log) and trend:
            if lead.power == 0 and lead.exponent == 0:
                raise _cannot_tell()
            head = log(lead.coefficient) + lead.power * log(STEP) + lead.exponent
            return head + lead.logs * log(-log(STEP)), u / lead.formula() - 1
        if trend > 0:
            return (
                (f, S.Zero)
                if isinstance(f, sin | cos)
                else _in_the_tail(f, strict_sign(lead.coefficient, self.scope))
            )
        if trend < 0 and isinstance(f, ncx2_cdf):
            df, nc = others
            return S.Zero, exp(-nc / 2) * (u / 2) ** (df / 2) / gamma(df / 2 + 1)
        limit = S.Zero if trend else lead.coefficient
        x = Dummy()
        function = f.func(x, *others)
        for k in range(1, _MOST_DERIVATIVES + 1):
            slope = function.diff(x, k).xreplace({x: limit})
            if slope.has(*NOT_FINITE) or (isinstance(f, Tail) and trend):
                break
            if slope != 0:
                return function.xreplace({x: limit}), slope * (u - limit) ** k / factorial(k)
        raise _cannot_tell()

    def _by_series(self, f: Expr) -> Term:
        """Where several orders cancel. A power series is to be trusted only if no argument is unbounded."""
        arguments = [g.args[0] for g in f.atoms(Function) if g.has(STEP) and not isinstance(g, log)]
        if f.has(Remainder) or any(self.trend(self.leading(u)) > 0 for u in arguments):
            raise _cannot_tell()
        try:
            coefficient, power = (
                tidy(f).rewrite(Phi, erfc).rewrite(phi, exp).rewrite(erfc, erf).leadterm(STEP)
            )
        except (PoleError, ValueError, NotImplementedError, TypeError):
            raise _cannot_tell() from None
        if coefficient.has(STEP) or self.is_zero(coefficient):
            raise _cannot_tell()
        return Term(coefficient, power)


def _in_the_tail(f: Expr, side: int) -> tuple[Expr, Expr]:
    """The limit of a bounded function whose argument grows on that side, and how it is approached."""
    u = f.args[0]
    match f:
        case Phi():
            return S(1 + side) / 2, -phi(u) / u
        case erf():
            return S(side), -exp(-(u**2)) / (u * sqrt(pi))
        case erfc():
            return S(1 - side), exp(-(u**2)) / (u * sqrt(pi))
        case tanh():
            return S(side), -2 * side * exp(-2 * side * u)
        case atan():
            return side * pi / 2, -1 / u
        case Tail():
            return f.func(side * S.Infinity, *f.args[1:]), Remainder(f)
    raise _cannot_tell()


def _cannot_tell() -> Unsupported:
    return Unsupported("cannot tell how the rule behaves at a pole or in a tail: its moments may not exist")
