"""The global minimum of a function of one variable, wherever the sign of its slope can be found exactly.

The range is cut into stretches on which the function only falls or only rises. Each lowest point of a stretch
is a candidate, and the candidates are compared. Open signs split the work into cases.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from sympy import And, Derivative, Eq, Expr, Integral, Piecewise, S, Symbol, sign
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import cut
from derive.algebra.pieces.domains import admits, spans_in_case
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.tidy import tidy, tidy_in
from derive.algebra.signs.cases import by_cases, equalities, joined, strict_sign
from derive.algebra.signs.ends import value_at_end
from derive.algebra.signs.merging import merged
from derive.algebra.signs.slopes import differentiated
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Node
from derive.core.printed import as_text
from derive.core.scope import Scope


@dataclass(frozen=True)
class Low:
    """A point that is lower than those beside it, or an end that the function falls towards."""

    argument: Expr
    value: Expr
    attained: bool
    unique: bool = True
    anywhere: bool = False  # the function is constant


Cases = list[tuple[tuple[Boolean, ...], Low]]


@dataclass(frozen=True)
class ClosedForm:
    """`exceptions` are the cases in which the minimum is only approached, and where."""

    argument: Expr
    value: Expr
    attained: bool
    unique: bool
    exceptions: tuple[tuple[Boolean, Expr], ...]
    cases: Cases
    tied_when: tuple[Boolean, ...]

    @property
    def is_unbounded(self) -> bool:
        return any(low.value is S.NegativeInfinity for _, low in self.cases)


def closed_form(objective: Expr, x: Symbol, scope: Scope) -> ClosedForm:
    _require_plain(objective, x)
    allowed, rest = domain(x, scope)
    cases = [(when, low) for when, low in by_cases(partial(_lowest, objective, x, allowed), rest) if low]
    if not cases:
        raise Unsupported(f"the assumptions leave {x} no interval to range over")
    usual = [(when, low) for when, low in cases if not any(isinstance(c, Eq) for c in when)] or cases
    shown = merged([case for case in cases if case in usual or not _follows(*case, usual)], rest)
    attained = any(low.attained for _, low in cases)
    exceptions = merged([(when, low.argument) for when, low in cases if attained and not low.attained], rest)
    return ClosedForm(
        joined([(when, low.argument) for when, low in shown]),
        joined([(when, low.value) for when, low in shown]),
        attained,
        all(low.unique for _, low in shown),
        tuple((And(*when), end) for when, end in exceptions),
        shown,
        tuple(
            And(*when) for when, _ in merged([(w, None) for w, low in cases if not low.unique], rest) if when
        ),
    )


def _require_plain(objective: Expr, x: Symbol) -> None:
    if x not in objective.free_symbols:
        raise Unsupported(f"the objective does not depend on {x}, so it has no single minimiser")
    for part in objective.atoms(Node, Integral, Piecewise, ind, sign):
        tests = [when for _, when in part.args] if isinstance(part, Piecewise) else [part]
        if any(x in test.free_symbols for test in tests):
            raise Unsupported(f"there is no closed form for the best {x}, which is inside {as_text(part)}")


def _lowest(objective: Expr, x: Symbol, allowed: Boolean, scope: Scope) -> Low | None:
    best, lows = None, list(_candidates(objective, x, allowed, scope))
    for low in lows:
        side = -1 if best is None else _compared(low.value, best.value, scope)
        if best is None or side < 0 or (side == 0 and low.attained > best.attained):
            best = low
        elif side == 0 and low.attained == best.attained:
            is_same = low.argument == best.argument
            best = replace(best if is_same else low, unique=is_same and low.unique and best.unique)
    is_constant = best is not None and all(not low.unique and low.value == best.value for low in lows)
    return best and replace(best, anywhere=is_constant)


def _compared(first: Expr, second: Expr, scope: Scope) -> int:
    if S.NegativeInfinity in (first, second):
        return (second is S.NegativeInfinity) - (first is S.NegativeInfinity)
    return strict_sign(tidy(first - second), scope)


def _candidates(objective: Expr, x: Symbol, allowed: Boolean, scope: Scope) -> Iterator[Low]:
    for span in spans_in_case(x, allowed, scope):
        stretches = [
            (start, stop, formula, direction)
            for low, high, formula in cut(objective, x, scope, span.ends).intervals()
            for start, stop, direction in cut(_sign_of_slope(formula, x), x, scope, (low, high)).intervals()
        ]
        for start, stop, formula, direction in stretches:
            point = start if direction > 0 else stop if direction < 0 else Span(x, start, stop).inside
            value = value_at_end(formula, x, point, scope)
            attained = admits(allowed, x, point, scope)
            if value is None:
                raise Unsupported(f"cannot tell what the objective does at {x} = {as_text(point)}")
            yield Low(
                point, value if value.is_infinite else tidy_in(value, scope.setting), attained, direction != 0
            )


def _sign_of_slope(formula: Expr, x: Symbol) -> Expr:
    slope = differentiated(formula, x)
    if slope.has(Derivative):
        raise Unsupported(f"the objective has no known derivative in {x}")
    return sign(tidy(slope), evaluate=False)


def _divides_by(formula: Expr, when: tuple[Boolean, ...]) -> bool:
    """Whether it has no value in this case, and so claims nothing."""
    divisors = {factor for factor, power in factors(formula)[1] if power < 0}
    return any(isinstance(c, Eq) and {f for f, _ in factors(c.lhs - c.rhs)[1]} <= divisors for c in when)


def _follows(when: tuple[Boolean, ...], low: Low, usual: Cases) -> bool:
    """Whether the usual formulas also hold in this boundary case, with 1/0 for an infinite argument."""
    fixed = equalities(Scope(conditions=when))
    if low.anywhere and all(_divides_by(other.argument, when) for _, other in usual):
        return True
    for _, other in usual:
        argument, value = other.argument.xreplace(fixed), other.value.xreplace(fixed)
        if value.has(S.NaN, S.ComplexInfinity) or argument.has(S.NaN) or tidy(value - low.value) != 0:
            return False
        if low.anywhere:
            continue
        if argument.has(S.ComplexInfinity) or low.argument.is_infinite:
            if not (argument.has(S.ComplexInfinity, low.argument) and low.argument.is_infinite):
                return False
        elif tidy(argument - low.argument) != 0:
            return False
    return True
