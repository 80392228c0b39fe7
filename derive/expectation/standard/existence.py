"""Whether an expectation exists: the order of each pole, and the growth in each tail.

Everything here runs inside `by_cases`, so that a moment which exists only in some cases is refused by name.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from sympy import (
    Abs,
    Expr,
    Function,
    Max,
    Min,
    Piecewise,
    Pow,
    S,
    Symbol,
    atan,
    cos,
    erf,
    erfc,
    exp,
    log,
    sign,
    sin,
    tanh,
)

from derive.algebra.pieces.cutting import singular_parts
from derive.algebra.signs.cases import KINKS, by_cases, has_sign, smooth
from derive.algebra.signs.rules import POSITIVE
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import Phi, ind, phi
from derive.core.noncentral import Tail
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.expectation.standard.asymptotics import STEP, Asymptotics, Term

_BOUNDED = (Phi, phi, tanh, erf, erfc, sin, cos, atan, Tail, ind, sign)


class Density(NamedTuple):
    """A density that behaves like |x|^power exp(shift x - spread x^2/2), near 0 and in its tails."""

    power: Expr = S.Zero
    shift: Expr = S.Zero
    spread: Expr = S.One


def require_integrable(
    f: Expr, x: Symbol, ends: tuple[Expr, Expr], density: Density, scope: Scope, *varying: Symbol
) -> None:
    """Refuse unless f has a finite integral between the ends, for almost all values of what is `varying`."""
    for function in f.atoms(Function):
        if function.has(x) and not isinstance(function, (*_BOUNDED, *KINKS, exp, log)):
            raise Unsupported(f"cannot tell whether {as_text(function)} has an expectation")
    for end, inward in zip(ends, (1, -1), strict=True):
        if end.is_infinite and _may_outgrow_powers(f, x):
            far = -inward / STEP
            weight = exp(density.shift * far - density.spread * far**2 / 2) / STEP ** (density.power + 2)
            place = f"as {x} goes to {end}"
            _require(f.xreplace({x: far}), weight, partial(_heavy_tail, place), Asymptotics(scope, varying))
        elif not end.is_infinite and singular_parts(f, x):
            near, power = f.xreplace({x: end + inward * STEP}), density.power if end == 0 else S.Zero
            require_mild_pole(near, STEP, power, f"{x} = {as_text(end)}", scope, *varying)


def require_mild_pole(f: Expr, x: Symbol, power: Expr, place: str, scope: Scope, *varying: Symbol) -> None:
    """Refuse unless f x^power has a finite integral from 0."""
    _require(f.xreplace({x: STEP}), STEP**power, partial(_pole, place), Asymptotics(scope, varying))


def _heavy_tail(place: str, term: Term) -> str:
    return f"the integrand grows as fast as the density falls, {place}"


def _pole(place: str, term: Term) -> str:
    kind = "every order" if term.exponent != 0 else f"order {as_text(-term.power)}"
    return f"the integrand has a pole of {kind} at {place}, so its integral diverges"


def _may_outgrow_powers(f: Expr, x: Symbol) -> bool:
    below = (part for part in singular_parts(f, x) if part.atoms(Function))
    return any(below) or any(power.exp.has(x) for power in f.atoms(exp, Pow))


def _require(f: Expr, weight: Expr, why: Callable[[Term], str], near: Asymptotics) -> None:
    """The cases that show that all is well are kept from the caller, whose result they would split."""

    def is_bounded(case: Scope) -> bool:
        here = replace(near, scope=case)
        return all(_converges(bound, weight, here) for bound in _bounds(f, here))

    def fault(case: Scope) -> Term | None:
        here = replace(near, scope=case)
        term = here.leading(smooth(f, here.has_sign))
        return None if _converges(term, weight, here) or here.is_zero(term.coefficient) else term

    if all(holds for _, holds in by_cases(is_bounded, near.scope)):
        return
    if any(term for _, term in by_cases(fault, near.scope)) and (term := fault(near.scope)):
        raise UndefinedMoment(why(term))


def _converges(term: Term, weight: Expr, near: Asymptotics) -> bool:
    """The integral from 0 of 1/(STEP |log STEP|) is the first to diverge."""
    total = near.product([term, near.leading(weight), Term(S.One, S.One, S.One)])
    if total.exponent == 0 and total.logs.is_nonnegative:
        return has_sign(total.power, POSITIVE, near.scope)
    return near.trend(total) < 0


def _bounds(f: Expr, near: Asymptotics) -> set[Term]:
    """Terms whose sum bounds f up to a constant. They ignore cancellation, and are most often enough."""
    if not f.has(STEP) or (isinstance(f, _BOUNDED) and not isinstance(f, phi)):
        return {Term(S.One)}
    if f.is_Add or isinstance(f, Abs | Max | Min | Piecewise):
        terms = [value for value, _ in f.args] if isinstance(f, Piecewise) else f.args
        return set().union(*(_bounds(term, near) for term in terms))
    if f.is_Mul:
        return {near.product(list(terms)) for terms in product(*(_bounds(factor, near) for factor in f.args))}
    if f.is_Pow and f.exp.is_positive and f.exp.is_Number:
        return {term.raised(f.exp) for term in _bounds(f.base, near)}
    return {near.leading(smooth(f, near.has_sign))._replace(coefficient=S.One)}
