"""Whether a scope has any point, and exact points in it."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from sympy import Expr, Function, Ne, Not, Or, Rational, S, Symbol, sqrt
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.fractions import as_fraction, polynomial_in
from derive.algebra.signs.rules import decide, excludes
from derive.core.scope import Scope
from derive.evaluation.cancellation import substituted

_SIMPLE = [Rational(x) for x in "1 2 0 1/2 -1 3 3/2 -2 4 5 1/3 -1/2 5/2 7 1/4 -3 10 1/10 -5".split()]  # noqa: SIM905


@lru_cache(maxsize=4096)
def is_contradictory(scope: Scope) -> bool:
    """True is a proof that no point keeps the conditions."""
    for index, condition in enumerate(scope.conditions):
        others = replace(scope, conditions=scope.conditions[:index] + scope.conditions[index + 1 :])
        if isinstance(condition, Or):
            return all(is_contradictory(others.assuming(choice)) for choice in condition.args)
        if isinstance(condition, Not):
            return is_contradictory(others.assuming(condition.to_nnf(False)))
        if not _is_linear(condition) and decide(condition, others) is False:
            return True
    return excludes(scope)


def _is_linear(condition: Boolean) -> bool:
    if not isinstance(condition, Relational) or isinstance(condition, Ne):
        return False
    terms = (condition.lhs - condition.rhs).as_coefficients_dict()
    return all(term.is_Symbol or term is S.One for term in terms)


def points(symbols: Iterable[Symbol], scope: Scope, tries: int = 120) -> Iterator[dict[Symbol, Expr]]:
    """Distinct admissible points, simplest first. They also fix the symbols that conditions tie to these."""
    symbols = set(symbols)
    conditions = scope.about(*symbols).conditions
    order = sorted(symbols.union(*(condition.free_symbols for condition in conditions)), key=str)
    chance, seen = random.Random(0), []
    for attempt in range(tries):
        point: dict[Symbol, Expr] = {}
        left = conditions
        for symbol in chance.sample(order, len(order)) if attempt else order:
            choices = _choices(symbol, left, symbol in scope.setting.counts)
            if not choices:
                break
            point[symbol] = chance.choice(choices[: 1 + (attempt + 1) // 2])
            left = tuple(condition_at(condition, point) for condition in left)
        else:
            if point not in seen and all(condition is S.true for condition in left):
                seen.append(point)
                yield {symbol: point[symbol] for symbol in order}


def condition_at(condition: Boolean, point: dict[Symbol, Expr]) -> Boolean:
    try:
        return substituted(condition, point) if condition.has(Function) else condition.xreplace(point)
    except (TypeError, ValueError):  # a side is not real there
        return S.false


@lru_cache(maxsize=4096)
def _choices(symbol: Symbol, conditions: tuple[Boolean, ...], whole: bool) -> list[Expr]:
    own = [condition for condition in conditions if condition.free_symbols == {symbol}]
    edges = sorted(
        {edge for c in own for relation in c.atoms(Relational) for edge in _edges(relation, symbol)}
    )
    near = [edge + step for step in (1, -1, 0, 2, S.Half, -S.Half, 5) for edge in edges]
    between = [a + (b - a) * Rational(share, 4) for a, b in pairwise(edges) for share in (2, 1, 3)]
    return [
        value
        for value in dict.fromkeys(_SIMPLE + between + near)
        if (value.is_Integer or not whole)
        and all(condition_at(condition, {symbol: value}) is S.true for condition in own)
    ]


def _edges(relation: Relational, symbol: Symbol) -> list[Expr]:
    terms = polynomial_in(as_fraction(relation.lhs - relation.rhs).numer.as_expr(), symbol) or []
    if len(terms) == 2:
        return [-terms[0] / terms[1]]
    if len(terms) == 3 and (discriminant := terms[1] ** 2 - 4 * terms[0] * terms[2]).is_nonnegative:
        return [(side * sqrt(discriminant) - terms[1]) / (2 * terms[2]) for side in (-1, 1)]
    return []
