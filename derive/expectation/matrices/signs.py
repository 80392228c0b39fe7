"""Whether a form vanishes, and its sign. Each connected part of a term becomes one real unknown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sympy import Add, Basic, Dummy, Expr, Mul, S, Symbol
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.forms import SCALAR, Form
from derive.algebra.matrices.functions import gathered, in_partial_fractions
from derive.algebra.matrices.terms import (
    DELTA,
    GRAM,
    LEVERAGE,
    LINK,
    RESIDUALS,
    TRACE,
    WEIGHT,
    End,
    Factor,
    Role,
    Term,
    canonical,
    components,
    is_hat,
    renamed,
    summed,
)
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.rules import ANY, NONNEGATIVE, NONPOSITIVE, POSITIVE, ZERO, Sign, sign_of
from derive.core.errors import Unsupported
from derive.core.nodes import Total
from derive.core.scope import Scope
from derive.core.vocabulary import n, p, s
from derive.expectation.matrices.assumptions import imposed
from derive.expectation.matrices.names import RSS, is_random
from derive.expectation.matrices.reading import ARRAY_SCALARS, form_of, read
from derive.expectation.matrices.shortest import bases, in_fit
from derive.expectation.matrices.writing import SPREAD
from derive.models.least_squares import moment_facts, signs_by_squares

_RSS = canonical([Factor(RESIDUALS, (End(Role.SUMMED, 0),))] * 2)


def vanishes(form: Form, scope: Scope) -> bool:
    intercept = "intercept" in scope.words
    # Only beside a ratio or a root does it matter that RSS is one unknown.
    fitted = any(coefficient.has(SPREAD, *ARRAY_SCALARS) for coefficient in form.terms.values())

    def independent(part: Form) -> Form:
        return in_partial_fractions(in_fit(part, intercept) if fitted else part, intercept)

    unknowns = _Unknowns(scope, independent)
    number = unknowns.number(form)
    return number == 0 or normal_form(number, unknowns.scope()) == 0


def signs(scalar: Expr, scope: Scope) -> Sign:
    """The signs that a shaped scalar can take: by its parts as they stand, and multiplied out."""
    scope = scope.assuming(*moment_facts(scalar))

    def direct(part: Expr) -> Sign:
        return _signs_as_written(part, scope) & _signs_multiplied_out(part, scope)

    possible = direct(scalar)
    return signs_by_squares(scalar, direct) if possible == ANY else possible


def _signs_as_written(scalar: Expr, scope: Scope) -> Sign:
    if isinstance(scalar, Total):
        summand = signs(scalar.args[0], replace(scope, conditions=_without(scalar.args[1], scope)))
        return summand if summand <= NONNEGATIVE or summand <= NONPOSITIVE else ANY
    if isinstance(scalar, (*ARRAY_SCALARS, Symbol)):
        return ANY
    parts = {part: Dummy() for part in _outermost(scalar)}
    bounds = (c for part, x in parts.items() for c in bounded(x, signs(part, scope)))
    return sign_of(scalar.xreplace(parts), scope.assuming(*bounds))


def _without(index: Symbol, scope: Scope) -> tuple[Boolean, ...]:
    return tuple(condition for condition in scope.conditions if index not in condition.free_symbols)


def _outermost(part: Basic) -> Iterator[Expr]:
    if isinstance(part, ARRAY_SCALARS) or part in (RSS, s):
        yield part
    else:
        yield from (inner for arg in part.args for inner in _outermost(arg))


def _signs_multiplied_out(scalar: Expr, scope: Scope) -> Sign:
    try:
        form = read(scalar)
    except Unsupported:
        return ANY
    if vanishes(form, scope):
        return ZERO
    possible = ANY
    for choice in range(3):
        unknowns = _Unknowns(scope, partial(_in_basis, choice, scope))
        number = unknowns.number(form)
        possible &= sign_of(number, unknowns.scope())
        if len(possible) == 1 or not is_random(scalar):
            break
    return possible


def _in_basis(choice: int, scope: Scope, form: Form) -> Form:
    forms = bases(form, "intercept" in scope.words)
    return gathered(forms[choice % len(forms)])


def on_spectrum(function: Expr, scope: Scope) -> Sign:
    """The signs of a function of the eigenvalues of X'X."""
    return sign_of(function, scope.assuming(GRAM > 0))


class _Unknowns:
    def __init__(self, scope: Scope, prepare: Callable[[Form], Form]) -> None:
        self.given, self.prepare = scope, prepare
        self.symbols: dict[Term, Expr] = {}

    def number(self, form: Form) -> Expr:
        form = self.prepare(imposed(form, self.given))
        return Add(*(Mul(self._inside(c), *map(self._part, components(term))) for c, term in form.products()))

    def _inside(self, part: Basic) -> Basic:
        if isinstance(part, ARRAY_SCALARS):
            return self.number(form_of(part))
        if part == SPREAD:
            return s
        return part.func(*map(self._inside, part.args)) if part.has(SPREAD, *ARRAY_SCALARS) else part

    def _part(self, component: Term) -> Expr:
        term = canonical(component)
        if term == _RSS:
            return (n - p) * s**2
        if term[0].kind == WEIGHT and not summed(term):
            return term[0].function.xreplace({LEVERAGE: self._symbol((term[0]._replace(function=LEVERAGE),))})
        return self._symbol(term)

    def _symbol(self, term: Term) -> Expr:
        return self.symbols.setdefault(term, Dummy(f"q{len(self.symbols)}"))

    def _translated(self, condition: Boolean) -> Iterator[Boolean]:
        if not condition.has(RSS, *ARRAY_SCALARS) and all(x.is_commutative for x in condition.free_symbols):
            yield condition
        elif isinstance(condition, Relational):
            with suppress(Unsupported):
                if (form := form_of(condition.lhs - condition.rhs)).shape == SCALAR:
                    yield condition.func(self.number(form), 0)

    def scope(self) -> Scope:
        """The given conditions, and what is evident of each unknown."""
        conditions = tuple(c for condition in self.given.conditions for c in self._translated(condition))
        scope = replace(self.given, conditions=()).assuming(*conditions, s >= 0)
        for term, unknown in list(self.symbols.items()):
            scope = scope.assuming(*self._evident(term, unknown, scope))
        return scope

    def _evident(self, term: Term, unknown: Expr, scope: Scope) -> Iterator[Boolean]:
        part = term[0] if len(term) == 1 else None
        if part is not None and part.kind == RESIDUALS and not summed(term):  # e_i, by Cauchy-Schwarz
            leverage = self._symbol((Factor(WEIGHT, part.ends, LEVERAGE),))
            yield from _leverage_bounds(leverage, scope)
            yield from (unknown**2 <= share * (n - p) * s**2 for share in (1, 1 - leverage))
        elif part is None or (part.kind not in (TRACE, WEIGHT, DELTA) and not is_hat(part)):
            yield from bounded(unknown, _sign_of_squares(term, scope) | ZERO)
        elif part.kind == TRACE:
            yield from bounded(unknown, on_spectrum(part.function, scope))
            yield from bounded(unknown - p, on_spectrum(part.function - 1, scope))
        elif part.kind == DELTA:
            yield from (unknown >= 0, unknown <= 1)
        elif part.kind == WEIGHT and summed(term):
            inside = scope.assuming(*_leverage_bounds(LEVERAGE, scope))
            for weight, total in ((0, 0), (LEVERAGE, p), (1 - LEVERAGE, n - p), (1, n)):
                yield from bounded(unknown - total, sign_of(part.function - weight, inside))
        elif part.kind == WEIGHT:
            yield from _leverage_bounds(unknown, scope)
        elif not summed(term):  # H_ij, in a positive semidefinite matrix
            first, second = (self._symbol((Factor(WEIGHT, (end,), LEVERAGE),)) for end in part.ends)
            yield from (*_leverage_bounds(first, scope), *_leverage_bounds(second, scope))
            yield from (unknown**2 <= bound for bound in (first * second, first, second))
        elif len(summed(term)) == 2:  # 1'H1
            yield from (unknown >= 0, unknown <= n)


def _leverage_bounds(leverage: Expr, scope: Scope) -> tuple[Boolean, ...]:
    """H and I - H are projections, and with an intercept so is H less the matrix of 1/n."""
    return leverage >= (1 / n if "intercept" in scope.words else 0), leverage <= 1


def bounded(expr: Expr, possible: Sign) -> Iterator[Boolean]:
    if possible <= NONNEGATIVE:
        yield expr > 0 if possible == POSITIVE else expr >= 0
    elif possible <= NONPOSITIVE:
        yield expr <= 0 if 0 in possible else expr < 0


def _sign_of_squares(term: Term, scope: Scope) -> Sign:
    """Of a sum of squares with weights of one sign, or of v'·f(G)·v."""
    unpaired = [part for part, count in Counter(term).items() if count % 2]
    links = [part for part in unpaired if part.kind == LINK and _is_mirror(part, term)]
    if len(links) == 1 and links[0].ends[0] != links[0].ends[1]:
        return on_spectrum(links[0].function, scope)
    if any(part.kind != WEIGHT and not (part.kind == LINK and len(set(part.ends)) == 1) for part in unpaired):
        return ANY
    inside = scope.assuming(*_leverage_bounds(LEVERAGE, scope))
    return on_spectrum(Mul(S.One, *(part.function for part in unpaired)), inside)


def _is_mirror(link: Factor, term: Term) -> bool:
    """Whether the link alone joins two halves that are the same."""
    halves = components(part for part in term if part != link)
    if term.count(link) != 1 or len(halves) != 2 or len(summed([link])) != 2:
        return False
    cut = dict.fromkeys(link.ends, End(Role.FREE, "<cut>"))
    return canonical(renamed(halves[0], cut)) == canonical(renamed(halves[1], cut))
