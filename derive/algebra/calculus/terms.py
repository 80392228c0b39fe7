"""One term of an integrand or a series, read as a product of powers."""

from typing import NamedTuple

from sympy import E, Expr, S, Symbol, binomial, exp, log

from derive.algebra.calculus.asymptotics import IN_OTHER_TERMS
from derive.algebra.calculus.multiplying import terms_of
from derive.algebra.calculus.products import is_positive, multiplied, powers_of, split_logs
from derive.algebra.polynomials.fractions import polynomial_in
from derive.core.nodes import Law
from derive.core.noncentral import ncx2_pdf
from derive.core.scope import Scope
from derive.laws import density_of


class Term(NamedTuple):
    """constant * product of base^exponent * exp(growth). The variable is in each base and no exponent."""

    constant: Expr
    powers: dict[Expr, Expr]
    growth: Expr

    @property
    def formula(self) -> Expr:
        return self.constant * multiplied(self.powers) * exp(self.growth)

    def without(self, *bases: Expr) -> dict[Expr, Expr]:
        return {base: exponent for base, exponent in self.powers.items() if base not in bases}

    def power_of(self, base: Expr) -> Expr:
        return self.powers.get(base, S.Zero)


def read_term(expr: Expr, x: Symbol, scope: Scope) -> Term:
    constant, varying = expr.as_independent(x, as_Add=False)
    powers: dict[Expr, Expr] = {}
    constants: dict[Expr, Expr] = {}
    growth = S.Zero
    for base, exponent in powers_of(varying, scope).items():
        fixed, moving = exponent.as_independent(x, as_Add=True)
        growth += moving if base is E else moving * log(base, evaluate=False) if moving != 0 else 0
        if fixed != 0:
            (powers if base.has(x) else constants)[base] = fixed
    return Term(constant * multiplied(constants), powers, growth)


def linear_parts(expr: Expr, x: Symbol) -> dict[Expr, Expr]:
    """The coefficient of each product that holds the variable, once its sums are multiplied out."""
    parts: dict[Expr, Expr] = {}
    for term in terms_of(expr, lambda part: part.has(x)):
        constant, varying = term.as_independent(x, as_Add=False)
        parts[varying] = parts.get(varying, S.Zero) + constant
    return {varying: constant for varying, constant in parts.items() if constant != 0}


def by_power(expr: Expr, x: Symbol, scope: Scope) -> dict[Expr, Expr] | None:
    """The coefficient of each power of the variable, if the formula is a sum of powers."""
    found: dict[Expr, Expr] = {}
    for varying, constant in linear_parts(expr, x).items():
        term = read_term(varying, x, scope)
        if term.growth != 0 or term.without(x):
            return None
        found[term.power_of(x)] = found.get(term.power_of(x), S.Zero) + constant * term.constant
    return found


def line(expr: Expr, x: Symbol) -> tuple[Expr, Expr] | None:
    """The intercept and the slope, if the formula is linear in the variable and holds it."""
    terms = polynomial_in(expr, x) or []
    return (terms[0], terms[1]) if len(terms) == 2 else None


def elementary(expr: Expr, scope: Scope) -> Expr:
    """In the few functions that the rules know, and with the logarithms of products as sums."""

    def rewritten(call: Expr) -> Expr:
        if isinstance(call, binomial) and not is_positive(call.args[0] + 1, scope):
            return call
        if isinstance(call, ncx2_pdf):
            x, df, nc = call.args
            return density_of(Law("chi2", df), x) if nc == 0 and is_positive(x, scope) else call
        return IN_OTHER_TERMS[call.func](*call.args)

    if expr.has(ncx2_pdf, *IN_OTHER_TERMS):
        expr = expr.replace(lambda part: part.func in (ncx2_pdf, *IN_OTHER_TERMS), rewritten)
    return split_logs(expr, scope)
