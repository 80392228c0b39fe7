"""The best values of several constants at once.

Without a closed form, floats find the lowest valleys. The bottom of one lies on an edge of the range or on a
kink, where one constant follows from the others, or else is a stationary point, refined by Newton's method.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

import mpmath
import numpy as np
from sympy import And, Expr, Float, Rational, Symbol, Tuple
from sympy.core.relational import Relational

from derive.algebra.minima.minimise import minimise
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import smooth
from derive.algebra.signs.rules import decide
from derive.core.errors import DeriveError, EvaluationError, LimitExceeded, Unsupported
from derive.core.nodes import ArgMin
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, equations, in_words
from derive.core.vocabulary import unused
from derive.evaluation.kinks import corners
from derive.optima.candidates import GUARD_DIGITS
from derive.optima.certificates import are_least
from derive.optima.formula import Formula, derivative, formula
from derive.optima.limits import agree
from derive.optima.objective import Objective
from derive.optima.problem import Scaled, fixed, listing
from derive.optima.result import Optimum, as_number, rounded, unscaled
from derive.optima.single import best_constant
from derive.optima.valleys import lowest_valleys
from derive.setting.roles import unknowns
from numeric.errors import NumericError
from numeric.precision import bits_of

_NEAR = 1e-4
_NOISE = 1e-9
_MOST_STEPS = 60


class _Low(NamedTuple):
    point: dict[Symbol, Expr]
    value: Expr
    attained: bool = True
    unique: bool = True


def best_constants(objective: Objective, digits: int) -> Optimum:
    variables = objective.variables
    expr, scope = fixed(objective.expr, objective.scope, objective.point)
    searched: dict[Symbol, tuple[float, float]] = {}
    certify = None
    if steps := _in_closed_form(expr, variables, scope):
        point = dict(zip(variables, answer(steps), strict=True))
        best = _Low(point, tidy(expr.xreplace(point)))
    else:
        scaled = Scaled.of(expr, set(variables), scope)
        best, searched = _by_search(scaled.core, variables, scope.about(*variables), digits + GUARD_DIGITS)
        certify = cache(partial(_is_certified, scaled.core, scope.about(*variables), best))
        point = {
            x: rounded(best.point[x], digits) if best.point[x].has(Float) else best.point[x]
            for x in variables
        }
        best = best._replace(
            point=point, value=unscaled(scaled, as_number(best.value, digits + GUARD_DIGITS), digits)
        )
        steps = list(_account(expr, best))
    argument = Tuple(*best.point.values())
    oracle = unknowns(argument.free_symbols, scope) | objective.unknowns
    title = Sentence(f"The best {in_words(['{}'] * len(variables))}", *variables)
    return Optimum(
        variables,
        argument.args,
        best.value,
        best.attained,
        scope,
        digits,
        lambda: objective.derivation(title, steps, scope, oracle),
        frozenset(oracle),
        best.unique,
        searched=searched,
        certify=certify,
    )


def _is_certified(expr: Expr, scope: Scope, best: _Low) -> bool:
    is_finite = all(value.is_finite for value in best.point.values())
    return is_finite and best.unique and are_least(expr, And(*scope.conditions), [best.point])


def _in_closed_form(expr: Expr, variables: tuple[Symbol, ...], scope: Scope) -> list[Step]:
    """The best point of all, if it is admissible, is the best admissible one."""
    own = [condition for condition in scope.conditions if condition.has(*variables)]
    unbounded = replace(scope, conditions=tuple(c for c in scope.conditions if c not in own))
    for tried in dict.fromkeys((scope, unbounded)):
        with suppress(Unsupported, LimitExceeded):
            steps = minimise(expr, variables, tried)
            point = dict(zip(variables, answer(steps), strict=True))
            if tried == scope or decide(And(*own).xreplace(point), unbounded):
                return steps
    return []


def _account(expr: Expr, best: _Low) -> Iterator[Step]:
    yield Step(Sentence("The objective is"), unused("Q", expr), expr, ":=")
    yield Step(Sentence("Search a grid numerically, and follow each of its lowest valleys to the bottom."))
    if best.attained:
        yield Step(
            Sentence("The lowest is the minimum."), ArgMin(expr, *best.point), Tuple(*best.point.values())
        )
    else:
        yield Step(Sentence("This bound is only approached, at {}.", equations(best.point)), best.value)


def _by_search(
    expr: Expr, variables: tuple[Symbol, ...], scope: Scope, digits: int
) -> tuple[_Low, dict[Symbol, tuple[float, float]]]:
    if len(variables) == 1:
        found = best_constant(Objective(expr, variables, {}, scope), digits)
        return _Low({variables[0]: found.argument}, found.value, found.attained, found.unique), found.searched
    function = formula(expr, variables)
    least, bottoms, searched = lowest_valleys(function, scope)
    lows = [low for bottom in bottoms for low in _near(function, bottom, scope, digits)]
    lows.sort(
        key=lambda low: (as_number(low.value, digits - 3), not low.attained, [-x for x in low.point.values()])
    )
    if not lows or float(lows[0].value) > least + max(_NOISE, 10.0 ** (3 - digits)) * abs(least):
        place = ", ".join(f"{x} = {value:.3g}" for x, value in zip(variables, bottoms[0], strict=True))
        raise EvaluationError(
            f"the objective falls towards {place}, and has no isolated minimum there: fix or bound one of "
            f"{listing(variables)}"
        )
    best = lows[0]
    ties = [
        low
        for low in lows
        if low.attained and agree(as_number(low.value, digits), as_number(best.value, digits), digits - 3)
    ]
    is_alone = all(abs(low.point[x] - best.point[x]) < _NOISE for low in ties for x in variables)
    return best._replace(unique=best.unique and is_alone), searched


def _near(function: Formula, bottom: np.ndarray, scope: Scope, digits: int) -> Iterator[_Low]:
    """The lowest points of the edges and kinks that pass by a valley's bottom, and the stationary one."""
    expr, variables = function.expr, function.symbols
    here = dict(zip(variables, map(Rational, bottom), strict=True))
    edges = {c.lhs - c.rhs: c for c in scope.conditions if isinstance(c, Relational)}
    kinks = sorted({corner for x in variables for corner in corners(expr, x)} - edges.keys(), key=str)
    for edge in (*edges, *kinks):
        lines = ((x, polynomial_in(edge, x) or []) for x in variables)
        x, terms = next(((x, terms) for x, terms in lines if len(terms) == 2), (None, []))
        if x is None or not abs((edge / terms[1]).xreplace(here)) < _NEAR * max(abs(here[x]), 1):
            continue
        bound, place = edges.get(edge), -terms[0] / terms[1]
        others = replace(scope, conditions=tuple(c for c in scope.conditions if c != bound))
        with suppress(DeriveError):  # the formula may have no value on it
            along, rest = fixed(expr, others, {x: place})
            low, _ = _by_search(along, tuple(y for y in variables if y != x), rest, digits)
            point = {y: low.point.get(y, place.xreplace(low.point)) for y in variables}
            is_closed = bound is None or "=" in bound.rel_op.lstrip("!")
            yield low._replace(point=point, attained=low.attained and is_closed)
    with suppress(NumericError, ZeroDivisionError, ValueError, EvaluationError):
        yield from _stationary(function, list(map(Fraction, bottom)), scope, digits)


def _stationary(function: Formula, point: list[Fraction], scope: Scope, digits: int) -> Iterator[_Low]:
    """Newton's method, which must end inside the range, on the same branch, where the Hessian is positive."""
    variables, branch = function.symbols, _branch(function, point)
    slopes = [function.related(derivative(branch, x)).evaluator for x in variables]
    context, most = mpmath.mp.clone(), bits_of(digits) + 80
    if function.has_integral:  # a few more digits would take a hundred times as long
        digits, most = digits - 2, bits_of(digits) + 48
    context.prec, tolerance = most, Fraction(1, 10**digits)

    def gradient(at: list[Fraction], bits: int) -> mpmath.matrix:
        return context.matrix([slope.enclosure(at, bits).to_mpf(bits) for slope in slopes])

    bits, steps = min(128, most), [Fraction(1)]
    for _ in range(_MOST_STEPS):
        here, nudge = gradient(point, bits), Fraction(1, 2 ** (bits // 3))
        if not function.has_integral or max(map(abs, steps)) > _NEAR:  # or else the last Hessian will do
            moved = ([x + nudge * (i == j) for j, x in enumerate(point)] for i in range(len(point)))
            hessian = context.matrix([list((gradient(at, bits) - here) * nudge.denominator) for at in moved])
            context.cholesky(
                (hessian + hessian.T) / 2, tol=context.mnorm(hessian) / 1e11
            )  # it must be positive
        steps = [Fraction(*mpmath.libmp.to_rational(x._mpf_)) for x in context.lu_solve(hessian, here)]
        point = [x - step for x, step in zip(point, steps, strict=True)]
        point = [x if abs(x) > tolerance / 2**40 else Fraction(0) for x in point]
        if bits == most and all(
            abs(d) <= tolerance * (abs(x) or 1) for x, d in zip(point, steps, strict=True)
        ):
            break
        bits = min(2 * bits, most)
    else:
        return
    exact = dict(zip(variables, map(Rational, point), strict=True))
    if _branch(function, point) == branch and decide(And(*scope.conditions).xreplace(exact), Scope()):
        value = as_number(function.evaluator(*point, digits=digits), digits)
        yield _Low({x: as_number(number, digits) for x, number in exact.items()}, value)


def _branch(function: Formula, point: list[Fraction]) -> Expr:
    return smooth(
        function.expr, lambda test, wanted: function.related(test).sign(point[0], tuple(point[1:])) in wanted
    )
