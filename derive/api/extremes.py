"""An estimator's worst and best efficiency, and its largest bias, over all Delta."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from sympy import Expr, S, Symbol

from derive.algebra.signs.rules import sign_of
from derive.algebra.signs.spans import domain
from derive.api.competitors import Contender, Setting, contenders
from derive.core.scope import Scope
from derive.core.vocabulary import Delta
from derive.evaluation import checked_digits
from derive.optima.candidates import GREATEST, GUARD_DIGITS, LEAST, located
from derive.optima.limits import fraction
from derive.optima.problem import Scaled
from derive.optima.result import as_number, rounded
from derive.optima.search import Search
from derive.optima.symmetry import folded

_SPARE_DIGITS = 20


@dataclass(frozen=True)
class Bound:
    """A least or greatest value, its Delta, and whether it is reached there or only approached."""

    value: Expr
    argument: Expr
    attained: bool
    searched: tuple[float, float]


def efficiency_range(
    estimator: Any, at: Mapping[Any, Any] | None = None, weight: Any = 1, digits: int = 15
) -> tuple[Bound, Bound]:
    """The worst and the best efficiency of one estimator.

    >>> worst, best = efficiency_range("pretest-f", {"nu": 18, "alpha": "0.05"}, digits=4)
    >>> worst.value, best.value
    (0.3701, 3.909)
    """
    (contender,) = contenders([estimator], Setting(at or {}, weight))
    return efficiencies(contender, whole_range([contender]), checked_digits(digits))


def shared_scope(field: list[Contender]) -> Scope:
    return field[0].scope.assuming(*(condition for each in field for condition in each.scope.conditions))


def whole_range(field: list[Contender]) -> Scope:
    """Every Delta that needs a look: only those from 0 up, if each MSE is even."""
    return folded([each.require_constants().relative for each in field], Delta, shared_scope(field))


def efficiencies(contender: Contender, scope: Scope, digits: int) -> tuple[Bound, Bound]:
    expr, point = contender.with_symbols()
    worst, best = (
        _bound(expr if contender.weight else S.One, point, sense, scope, digits)
        for sense in (GREATEST, LEAST)
    )
    return (
        _rounded(worst, contender.efficiency_at(worst.value), digits),
        _rounded(best, contender.efficiency_at(best.value), digits),
    )


def largest_bias(contender: Contender, scope: Scope, digits: int) -> Bound:
    """In absolute value."""
    bias = Scaled.of(contender.bias, {Delta}, scope, any_sign=True)
    extremes = (_bound(bias.core, {}, sense, scope, digits) for sense in (GREATEST, LEAST))
    largest = max(extremes, key=lambda bound: abs(bound.value))
    size = abs(largest.value)
    return _rounded(largest, size if size.is_infinite else _absolute(bias.scale, scope) * size, digits)


def _absolute(scale: Expr, scope: Scope) -> Expr:
    signs = sign_of(scale, scope)
    return scale if -1 not in signs else -scale if 1 not in signs else abs(scale)


def _bound(expr: Expr, point: Mapping[Symbol, Expr], sense: int, scope: Scope, digits: int) -> Bound:
    parameters = tuple(sorted(expr.free_symbols - {Delta}, key=str))
    given = tuple(fraction(point[symbol], digits + _SPARE_DIGITS) for symbol in parameters)
    found = _search(expr, Scope().assuming(domain(Delta, scope)[0]), parameters).extreme(sense, given, digits)
    value = as_number(found.best.value(digits + GUARD_DIGITS), digits + GUARD_DIGITS)
    return Bound(value, located(found.best.place, digits + GUARD_DIGITS), found.best.attained, found.searched)


@lru_cache(maxsize=64)
def _search(expr: Expr, scope: Scope, parameters: tuple[Symbol, ...]) -> Search:
    return Search(expr, Delta, scope, parameters)


def _rounded(bound: Bound, value: Expr, digits: int) -> Bound:
    argument = as_number(bound.argument, digits) if bound.argument.is_Float else bound.argument
    return replace(bound, value=rounded(value, digits), argument=argument)
