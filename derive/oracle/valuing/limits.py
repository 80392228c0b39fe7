"""Derivatives and limits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING

from sympy import Abs, Basic, Dummy, Expr, Ge, Gt, ImmutableMatrix, Max, Min, Rational, S, Symbol, sign
from sympy.core.relational import Relational

from derive.core.calculus import Differentiated, LimitOf
from derive.core.errors import EvaluationError, Unsupported
from derive.core.functions import ind
from derive.core.nodes import SURE, Element, Law
from derive.core.printed import as_text
from derive.evaluation import Evaluator
from derive.oracle.explicit.matrices import Value, collapsed, entries, is_matrix, mapped
from derive.oracle.explicit.rough import Rough, as_float, rough
from derive.oracle.explicit.scalars import NotExplicit, Ranked, applied, substituted
from derive.setting.targets import standard_names

if TYPE_CHECKING:
    from derive.oracle.valuing.valuation import Valuation

_STEPS = (Rational(1, 128), Rational(1, 256), Rational(1, 512))
_DISTANCES = (Rational(1, 10**30), Rational(1, 10**60 + 1))


def varied(written: Expr, at: Valuation) -> Basic:
    """The name that moves, when one differentiates by it or by a function of it."""
    names = [written] if isinstance(written, Symbol | Element) else list(written.free_symbols)
    if len(names) != 1 or names[0] in standard_names(at.scope):
        raise Unsupported(f"{as_text(written)} cannot be varied by itself")
    return at.variable(names[0])


def derivative(operator: Differentiated, at: Valuation) -> Value:
    function, written = operator.args[:2]
    name = varied(written, at)
    here = at.of(name)
    unknown = mapped(lambda _: Dummy(real=True), here)
    moved, back = at.at({name: unknown}), dict(zip(entries(unknown), entries(here), strict=True))
    try:
        value = mapped(lambda entry: _smooth_at(entry, back), moved.read(function))
    except NotExplicit:
        if is_matrix(here) or here.free_symbols or written != name:
            raise
        return by_differences(lambda x: at.at({name: x}).read(function), here, operator.order)
    for _ in range(operator.order):
        if not is_matrix(unknown):
            speed = moved.scalar(written).diff(unknown)
            value = mapped(lambda entry, speed=speed: entry.diff(unknown) / speed, value)  # type: ignore[misc]
        elif is_matrix(value):
            value = collapsed(
                ImmutableMatrix([[f.diff(x) for x in entries(unknown)] for f in entries(value)])
            )
        else:
            value = mapped(value.diff, unknown)
    return mapped(lambda entry: substituted(entry, back), value)


def unbiased_risk(operator: SURE, at: Valuation) -> Value:
    """The squared distance from the data, plus twice the divergence, less the size."""
    normal = (x.variable for x in at.scope.setting.draws if x.law is not None and x.law.family == Law.NORMAL)
    data = max(normal, key=operator.has)
    moves = entries(at.read(operator.args[0] - data))
    slopes = entries(derivative(Differentiated(operator.args[0] - data, data), at))
    return sum(move**2 for move in moves) + 2 * sum(slopes[:: len(moves) + 1]) + len(moves)


def _smooth_at(f: Expr, point: dict[Basic, Expr]) -> Expr:
    """With its kinks as indicators, whose slope is 0 away from their jumps."""

    def chosen(kink: Basic) -> Expr:
        first, *others = kink.args
        if isinstance(kink, Ranked):
            raise NotExplicit("an order statistic has no slope as a formula")
        if isinstance(kink, Abs | sign):
            return (2 * ind(applied(Gt, [first, S.Zero])) - 1) * (first if isinstance(kink, Abs) else 1)
        for other in others:
            keeps = ind(applied(Ge, [first, other] if isinstance(kink, Max) else [other, first]))
            first = first * keeps + other * (1 - keeps)
        return first

    f = f.replace(lambda x: isinstance(x, Abs | sign | Max | Min | Ranked) and x.has(*point), chosen)
    if any(x.has(*point) and substituted(x.lhs - x.rhs, point) == 0 for x in f.atoms(Relational)):
        raise EvaluationError("the derivative is asked for at a kink")
    return f


def by_differences(function: Callable[[Expr], Value], x: Expr, order: int) -> Expr:
    """Central differences, with their leading error taken out."""
    middle = function(x)
    if order > 2 or is_matrix(middle):
        raise NotExplicit("differences give the first two derivatives of a number only")
    pairs = [(function(x + h) - middle, middle - function(x - h), h) for h in _STEPS]
    slopes, bends = ([(up + side * down) / h for up, down, h in pairs] for side in (1, -1))
    if abs(as_float(bends[-1])) > 0.75 * abs(as_float(bends[-2])) + 1e-7:
        raise EvaluationError("the derivative is asked for at a kink")
    found = (
        [slope / 2 for slope in slopes]
        if order == 1
        else [bend / h for bend, h in zip(bends, _STEPS, strict=True)]
    )
    first, second = ((4 * fine - coarse) / 3 for coarse, fine in pairwise(found))
    return second + rough(0, abs(as_float(second - first)))


def limit(operator: LimitOf, at: Valuation) -> Value:
    """Where the values at two very near points agree, on each side that is allowed."""
    name, end, x = varied(operator.args[1], at), at.scalar(operator.args[2]), Dummy(real=True)
    f = at.at({name: x}).read(operator.args[0])
    if is_matrix(f) or f.has(Rough) or f.free_symbols - {x}:
        raise NotExplicit("a limit needs an exact formula")
    if end.is_infinite:
        ways: Sequence[list[Expr]] = [[sign(end) / distance for distance in _DISTANCES]]
    else:
        ways = [
            [end + side * d for d in _DISTANCES] for side in ([operator.side] if operator.side else (1, -1))
        ]
        bounds = [condition for condition in at.scope.conditions if condition.has(name)]
        ways = [way for way in ways if S.false not in map(at.at({name: way[0]}).read, bounds)]
    evaluate = Evaluator(f, [x])
    found = []
    for way in ways:
        with suppress(EvaluationError):  # x*log(x) has no values below 0
            found.append([evaluate(place) for place in way])
    for side in (1, -1):
        if found and all(side * nearer > 1e6 * max(1, side * near) for near, nearer in found):
            return side * S.Infinity
    values = [float(value) for way in found for value in way]
    if not values or not (error := max(values) - min(values)) <= 1e-12 * max(1, abs(values[-1])):
        raise EvaluationError("the values near the point do not settle")
    return rough(values[-1], error + 1e-14 * max(1, abs(values[-1])))
