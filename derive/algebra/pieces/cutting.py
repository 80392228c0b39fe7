"""The normal form of a piecewise rule: ascending breakpoints, and a smooth formula between each two."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import pairwise

from sympy import (
    Add,
    And,
    Expr,
    Piecewise,
    Pow,
    S,
    Symbol,
    log,
)
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.halving import Halving
from derive.algebra.pieces.intervals import Interval, Straddled
from derive.algebra.pieces.unsolved import has_kinks_in, is_harmless, partly_smooth
from derive.algebra.polynomials.fractions import terms_in
from derive.algebra.polynomials.tidy import shortest, tidy, tidy_in
from derive.algebra.signs.cases import by_cases, equalities, smooth
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import sign_of
from derive.algebra.signs.spans import between
from derive.core.errors import Unsupported
from derive.core.functions import Phi
from derive.core.limits import PIECES
from derive.core.printed import as_text
from derive.core.scope import Scope

LINE = (S.NegativeInfinity, S.Infinity)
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


@lru_cache(maxsize=256)
def pieces(
    expr: Expr, variable: Symbol, scope: Scope, domain: tuple[Expr, Expr] = LINE, partly: bool = False
) -> list[Case]:
    """The rule in each case that the scope leaves open. A zero under a root or a bar is a breakpoint too."""
    found = by_cases(lambda case: cut(expr, variable, case, domain, partly=partly), scope)
    return [replace(case, conditions=conditions) for conditions, case in found]


@lru_cache(maxsize=256)
def cut(
    expr: Expr, variable: Symbol, scope: Scope, domain: tuple[Expr, Expr] = LINE, partly: bool = False
) -> Case:
    """Inside `by_cases`: the rule in the case at hand. If `partly`, kinks with no closed form stay."""
    expr = expr.xreplace({name: value for name, value in equalities(scope).items() if name != variable})
    ends, pending = [domain[0]], [(domain[1], expr)]
    formulas: list[Expr] = []
    halved = Halving()
    while pending:
        high, expr = pending.pop()
        interval = Interval(variable, ends[-1], high, scope)
        try:
            formula, singular = _formula(expr, interval, partly)
        except Straddled as straddled:
            expr, middle = halved(expr, interval, straddled.args[0])
            pending += [(high, expr), (middle, expr)]
            PIECES.check((len(ends) + len(pending)) / 2)
            continue
        if formulas and formula == formulas[-1] and not singular:
            del ends[-1], formulas[-1]
        ends.append(high)
        formulas.append(formula)
    PIECES.check(len(formulas))
    return Case((), tuple(ends), tuple(formulas))


def singular_parts(formula: Expr, variable: Symbol) -> set[Expr]:
    """The parts at whose zeros the formula may have a pole or a branch point."""
    bases = {p.base for p in formula.atoms(Pow) if not (p.exp.is_Integer and p.exp > 0)}
    return {part for part in bases | {f.args[0] for f in formula.atoms(log)} if part.has(variable)}


def _formula(expr: Expr, interval: Interval, partly: bool) -> tuple[Expr, bool]:
    """The smooth formula on the interval, and whether it is singular at the lower end."""
    variable, low, scope = interval.variable, interval.low, interval.scope
    smoothed = (
        partial(partly_smooth, interval=interval) if partly else partial(smooth, oracle=interval.has_sign)
    )
    formula = smoothed(expr)
    if any(not power.exp.is_Integer for power in formula.atoms(Pow)):
        formula = smoothed(split_roots(formula, scope))
        zeros = (p for p in formula.atoms(Pow) if p.base == 0 and interval.sign(p.exp) > 0)
        formula = formula.xreplace(dict.fromkeys(zeros, S.Zero))
    if formula.has(S.NaN, S.ComplexInfinity):
        raise Unsupported(f"the rule has no value for {interval}: it divides by zero, or no branch applies")
    formula = formula if has_kinks_in(formula, variable) else _written_out(formula, variable, scope)
    parts = sorted(singular_parts(formula, variable), key=str)
    parts = [part for part in parts if part.free_symbols <= formula.free_symbols]  # not an integrand's own
    parts = [part for part in parts if not is_harmless(part, formula, interval)]
    for part in parts:
        under_root = any(p.base == part and not p.exp.is_Integer for p in formula.atoms(Pow))
        if interval.sign(part) < 0 and (under_root or formula.has(log(part))):
            raise Unsupported(f"the rule is not real for {interval}, where {as_text(part)} is negative")
    at_end = [] if low.is_infinite else [part.xreplace({variable: low}) for part in parts]
    return formula, any(x.has(S.ComplexInfinity, S.NaN) or 0 in sign_of(tidy(x), scope) for x in at_end)


def _written_out(formula: Expr, variable: Symbol, scope: Scope) -> Expr:
    """Z - c/Z does not become one fraction, and (1 - exp(-Z^2))/Z does not become two poles that cancel."""
    if not singular_parts(formula, variable):
        return tidy_in(formula, scope.setting)
    if formula.is_rational_function(variable) and (terms := terms_in(formula, variable)):
        return Add(*(tidy(c) * product for product, c in terms.items()))
    # 1 - Phi(x) cancels, and Phi(-x) does not.
    upper_tails = formula.xreplace({cdf: 1 - Phi(-cdf.args[0]) for cdf in formula.atoms(Phi)})
    return shortest([upper_tails, formula, tidy(formula)])
