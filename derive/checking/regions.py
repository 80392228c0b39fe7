"""The parts of a link's domain in which a counterexample is likely to hide."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice, product

from mpmath import inf, mpf
from sympy import (
    Abs,
    Eq,
    Expr,
    Gt,
    Integral,
    Lt,
    Max,
    Min,
    Pow,
    Rational,
    S,
    Sum,
    Symbol,
    Tuple,
    default_sort_key,
    exp,
    gamma,
    log,
    sign,
)
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.checking.links import Link
from derive.checking.proofs import allowed_signs
from derive.core.errors import DeriveError
from derive.core.functions import Phi, phi
from derive.core.nodes import Node
from derive.core.noncentral import Distribution
from derive.evaluation import Evaluator
from derive.oracle import Instance

_MOST_CASES = 40
_TAILS = (6, 30, 1000, 10**9)
_STEPS = (S(4), *(Rational(1, parts) for parts in (1, 2, 5, 10, 50, 100, 1000, 10_000)))
_FADED = 1e-12  # a margin this small is fading out in a tail, where each value takes longer than the last


def regions(link: Link) -> Iterator[list[Boolean]]:
    sides = Tuple(*link.sides)
    kinks = sorted(set(_edges(sides)), key=default_sort_key)
    ways = [[relation(edge, 0, evaluate=False) for relation in (Gt, Lt, Eq)] for edge in kinks]
    yield from islice(([case] for cases in ways for case in cases), _MOST_CASES)
    yield from map(list, islice(product(*ways), _MOST_CASES if len(ways) > 1 else 0))
    symbols = sorted(
        (x for x in sides.free_symbols if x.is_commutative and x not in dict(link.scope.setting.ranges)),
        key=str,
    )
    explosive = Tuple(*sides.atoms(gamma), *(power.exp for power in sides.atoms(Pow)))
    for size, x in product(_TAILS[:2] if sides.has(Integral, Sum, Distribution) else _TAILS, symbols):
        if size == _TAILS[-1] and explosive.has(x):  # 2^x would be worked out exactly
            continue
        yield [x > size]
        if x not in link.scope.setting.counts:
            yield from ([x < -size], [x > 0, x < Rational(1, size)])
    for part in sorted(sides.atoms(exp, log, Phi, phi), key=default_sort_key)[:_MOST_CASES]:
        if (argument := part.args[0]).is_commutative and argument.free_symbols <= set(symbols):
            yield [Eq(argument, int(isinstance(part, log)), evaluate=False)]  # where bounds are tight
    for x, y in combinations(symbols, 2):
        yield from ([x > 10, y > 10], [x > 0, x < S.One / 10, y > 10], [y > 0, y < S.One / 10, x > 10])


def _edges(formula: Tuple) -> Iterator[Expr]:
    """The expressions whose sign picks a case."""
    squares = (Abs(power.base, evaluate=False) for power in formula.atoms(Pow) if _is_square_of_sum(power))
    for part in formula.atoms(Relational, Abs, sign, Max, Min).union(squares):
        arguments = (*part.args, S.Zero) if isinstance(part, Abs | sign) else part.args
        for first, second in combinations(arguments, 2):
            edge = first - second
            if edge.is_commutative and edge.free_symbols and edge.free_symbols <= formula.free_symbols:
                yield edge


def _is_square_of_sum(power: Pow) -> bool:
    return bool(power.base.is_Add and power.exp.is_even and power.is_commutative and power.is_polynomial())


def lowest_place(link: Link, start: Instance, budget: Iterator[int]) -> list[Boolean]:
    """Conditions that pin the place nearest to failing, found by stepping through short decimals."""
    ((left, right),) = link.pairs
    margin = (left - right) * max(allowed_signs(link.relation), key=abs)
    point = {x: start.values.get(x.name) for x in sorted(margin.free_symbols, key=str)}
    if margin.has(Node) or not all(isinstance(value, Expr) and value.is_Number for value in point.values()):
        return [S.false]
    evaluate = Evaluator(margin, list(point))

    def height(place: dict[Symbol, Expr]) -> mpf:
        with suppress(DeriveError, TypeError):
            if next(budget, None) is not None and all(
                c.xreplace(place) is not S.false for c in link.scope.conditions
            ):
                return evaluate(*place.values(), digits=8)
        return inf

    lowest = height(point)
    for step in _STEPS:
        movable = [x for x in point if step.is_Integer or x not in link.scope.setting.counts]
        while lowest > _FADED and movable:
            moves = [point | {x: point[x] + side * step} for x in movable for side in (1, -1)]
            level, best = min(((height(move), move) for move in moves), key=lambda pair: pair[0])
            if level >= lowest * 0.999:
                break
            lowest, point = level, best
    return [Eq(x, value, evaluate=False) for x, value in point.items()]
