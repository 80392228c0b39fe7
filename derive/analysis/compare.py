"""Where each of several estimators is best, and how good and bad each can be."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import combinations, pairwise
from typing import Any

from sympy import Expr, Float, S

from derive.algebra.tidy import tidy
from derive.analysis.contenders import Contender, Setting, contenders
from derive.analysis.optima.candidates import GREATEST, GUARD_DIGITS, LEAST, located
from derive.analysis.optima.formula import formula
from derive.analysis.optima.limits import agree
from derive.analysis.optima.meeting import Crossings, zeros_of
from derive.analysis.optima.problem import Scaled
from derive.analysis.optima.result import as_number
from derive.analysis.optima.search import Search
from derive.analysis.optima.spans import inside, spans
from derive.core.errors import EvaluationError
from derive.core.evaluation import checked_digits
from derive.core.progress import tracked
from derive.core.scope import Scope
from derive.core.vocabulary import Delta

_UNREMARKABLE = (Fraction(37, 101), Fraction(173, 97), Fraction(389, 89))


@dataclass(frozen=True)
class Bound:
    """A least or greatest value, the Delta at which it is found, and whether it is reached or only approached."""

    value: Expr
    argument: Expr
    attained: bool
    searched: tuple[float, float]


@dataclass(frozen=True)
class Summary:
    largest_bias: Bound
    worst_efficiency: Bound
    best_efficiency: Bound


@dataclass(frozen=True)
class Region:
    """Between these values of Delta, the estimators named have the least MSE."""

    low: Expr
    high: Expr
    best: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    """If every MSE is `even` in Delta, only Delta >= 0 is reported."""

    contenders: list[Contender]
    even: bool
    regions: list[Region]
    crossings: dict[tuple[str, str], Crossings]
    summaries: dict[str, Summary]


def crossings(
    first: Any,
    second: Any,
    at: Mapping[Any, Any] | None = None,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
    target: Any = None,
    toward: Any = 0,
) -> Crossings:
    """The Delta > 0 at which two estimators have the same MSE, in order: exact where they can be.

    >>> crossings("stein", "lse", at={"c": "sqrt(2/pi)"})
    [sqrt(2)*sqrt(log(2))]
    >>> crossings("lasso", "pretest", at={"lam": "sqrt(2*log(2))"})
    [1.55028966722772]
    """
    setting = Setting(at or {}, 1, assume, model, target, toward)
    pair = contenders({"the first estimator": first, "the second estimator": second}, setting)
    gap = tidy(pair[0].relative - pair[1].relative)
    found = zeros_of(gap, Delta, _shared_scope(pair).assuming(Delta > 0), checked_digits(digits))
    if found.everywhere:
        raise EvaluationError("the two estimators have the same MSE at every Delta")
    return found


def compare(
    estimators: Any,
    at: Mapping[Any, Any] | None = None,
    weight: Any = 1,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
    target: Any = None,
    toward: Any = 0,
) -> Comparison:
    """The regions in which each estimator is best, where they cross, and the extremes of each.

    >>> compare(["lse", "restricted"]).regions
    [Region(low=0, high=1, best=('restricted',)), Region(low=1, high=oo, best=('lse',))]
    """
    digits = checked_digits(digits)
    field = contenders(estimators, Setting(at or {}, weight, assume, model, target, toward))
    scope = _range([contender.require_constants() for contender in field])
    gaps = {(a.label, b.label): tidy(a.relative - b.relative) for a, b in combinations(field, 2)}
    met = {
        pair: zeros_of(gap, Delta, scope, max(digits, 15)) for pair, gap in tracked(gaps.items(), "Crossings")
    }
    return Comparison(
        field,
        scope != _shared_scope(field),
        _regions(field, gaps, [point for found in met.values() for point in found], scope),
        met,
        {contender.label: _summary(contender, scope, digits) for contender in tracked(field, "Extremes")},
    )


def efficiency_range(
    estimator: Any, at: Mapping[Any, Any] | None = None, weight: Any = 1, digits: int = 15
) -> tuple[Bound, Bound]:
    """The worst and the best efficiency of one estimator over all Delta."""
    (contender,) = contenders([estimator], Setting(at or {}, weight))
    return _efficiencies(contender, _range([contender.require_constants()]), checked_digits(digits))


def _shared_scope(field: list[Contender]) -> Scope:
    return reduce(lambda scope, other: scope.assuming(*other.scope.conditions), field, field[0].scope)


def _range(field: list[Contender]) -> Scope:
    scope = _shared_scope(field)
    mirrored = [(-high, -low) for low, high in reversed(spans(Delta, scope))]
    is_even = mirrored == spans(Delta, scope) and all(_is_even(contender.relative) for contender in field)
    return scope.assuming(Delta >= 0) if is_even else scope


@lru_cache(maxsize=256)
def _is_even(expr: Expr) -> bool:
    """A risk is analytic in Delta, so it cannot match its mirror image at chance points and differ elsewhere."""
    curve = formula(expr, (Delta,))
    return expr == expr.xreplace({Delta: -Delta}) or all(
        agree(curve.value(x, (), 30), curve.value(-x, (), 30), 28) for x in _UNREMARKABLE
    )


def _regions(
    field: list[Contender], gaps: dict[tuple[str, str], Expr], points: list[Expr], scope: Scope
) -> list[Region]:
    regions: list[Region] = []
    for low, high in spans(Delta, scope):
        inner = sorted(
            (point for point in points if low < point < high), key=lambda p: (float(p), p.is_Float)
        )
        distinct = inner[:1] + [b for a, b in pairwise(inner) if float(b) - float(a) > 1e-14 * abs(float(b))]
        for start, stop in pairwise([low, *distinct, high]):
            best = _best_at(Fraction(float(inside(start, stop))), field, gaps)
            if regions and (regions[-1].best, regions[-1].high) == (best, start):
                start = regions.pop().low
            regions.append(Region(start, stop, best))
    return regions


def _best_at(x: Fraction, field: list[Contender], gaps: dict[tuple[str, str], Expr]) -> tuple[str, ...]:
    best = [field[0].label]
    for rival in (contender.label for contender in field[1:]):
        side = formula(gaps[best[0], rival], (Delta,)).sign(x, ()) or 0
        best = [rival] if side > 0 else best if side < 0 else [*best, rival]
    return tuple(best)


def _summary(contender: Contender, scope: Scope, digits: int) -> Summary:
    bias = Scaled.of(contender.bias, {Delta}, scope, any_sign=True)
    sizes = (_bound(bias.core, sense, scope, digits + GUARD_DIGITS) for sense in (GREATEST, LEAST))
    largest = max(sizes, key=lambda bound: abs(bound.value))
    value = abs(bias.scale) * abs(largest.value) if largest.value.is_finite else S.Infinity
    return Summary(_rounded(largest, value, digits), *_efficiencies(contender, scope, digits))


def _efficiencies(contender: Contender, scope: Scope, digits: int) -> tuple[Bound, Bound]:
    relative = contender.relative if contender.weight else S.One
    worst, best = (_bound(relative, sense, scope, digits + GUARD_DIGITS) for sense in (GREATEST, LEAST))
    return (
        _rounded(worst, contender.efficiency_at(worst.value), digits),
        _rounded(best, contender.efficiency_at(best.value), digits),
    )


def _bound(expr: Expr, sense: int, scope: Scope, digits: int) -> Bound:
    found = _search(expr, scope.about(Delta)).extreme(sense, digits=digits)
    value = as_number(found.best.value(digits + GUARD_DIGITS), digits)
    return Bound(value, located(found.best.place, digits), found.best.attained, found.searched)


@lru_cache(maxsize=64)
def _search(expr: Expr, scope: Scope) -> Search:
    return Search(expr, Delta, scope)


def _rounded(bound: Bound, value: Expr, digits: int) -> Bound:
    argument = Float(bound.argument, digits) if bound.argument.is_Float else bound.argument
    value = value.xreplace({x: Float(x, digits) for x in value.atoms(Float)})
    return Bound(value.evalf(digits) if value.is_number else value, argument, bound.attained, bound.searched)
