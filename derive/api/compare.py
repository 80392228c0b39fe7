"""Where each of several estimators is best, and how good and bad each can be."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any

from sympy import Expr

from derive.algebra.pieces.domains import spans
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.spans import Span
from derive.api.competitors import Contender, Setting, contenders
from derive.api.extremes import (
    Bound,
    efficiencies,
    efficiency_range,
    largest_bias,
    shared_scope,
    whole_range,
)
from derive.core.errors import EvaluationError
from derive.core.scope import Scope
from derive.core.vocabulary import Delta
from derive.evaluation import checked_digits
from derive.optima.formula import formula
from derive.optima.smooth_zeros import Crossings, zeros_of
from derive.system.progress import tracked

__all__ = ["Comparison", "compare", "crossings", "efficiency_range"]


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
    digits: int

    @property
    def searched(self) -> tuple[float, float]:
        """The range of Delta that every numerical search covered."""
        bounds = (bound for summary in self.summaries.values() for bound in vars(summary).values())
        ranges = [each.searched for each in (*bounds, *self.crossings.values()) if each.searched]
        return max(low for low, _ in ranges), min(high for _, high in ranges)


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
    found = zeros_of(gap, Delta, shared_scope(pair).assuming(Delta > 0), checked_digits(digits))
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
    scope = whole_range(field)
    gaps = {(a.label, b.label): tidy(a.relative - b.relative) for a, b in combinations(field, 2)}
    met = {
        pair: zeros_of(gap, Delta, scope, max(digits, 15)) for pair, gap in tracked(gaps.items(), "Crossings")
    }
    return Comparison(
        field,
        scope != shared_scope(field),
        _regions(field, gaps, [point for found in met.values() for point in found], scope),
        met,
        {
            each.label: Summary(largest_bias(each, scope, digits), *efficiencies(each, scope, digits))
            for each in tracked(field, "Extremes")
        },
        digits,
    )


def _regions(
    field: list[Contender], gaps: dict[tuple[str, str], Expr], points: list[Expr], scope: Scope
) -> list[Region]:
    regions: list[Region] = []
    for _, low, high in spans(Delta, scope):
        inner = sorted(
            (point for point in points if low < point < high), key=lambda p: (float(p), p.is_Float)
        )
        distinct = inner[:1] + [b for a, b in pairwise(inner) if float(b) - float(a) > 1e-14 * abs(float(b))]
        for start, stop in pairwise([low, *distinct, high]):
            best = _best_at(Fraction(float(Span(Delta, start, stop).inside)), field, gaps)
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
