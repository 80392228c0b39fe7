"""Where each of several estimators is best, and how good and bad each can be."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, combinations
from typing import Any

from sympy import S, Symbol

from derive.algebra.pieces.domains import spans
from derive.algebra.polynomials.tidy import tidy
from derive.api.comparison_report import rendered
from derive.api.competitors import Contender, Shared, axis_of, contenders
from derive.core.errors import EvaluationError
from derive.core.scope import Scope
from derive.evaluation import checked_digits
from derive.optima.candidates import GREATEST, LEAST
from derive.optima.comparison import Bound, Region, bound, largest_size, regions
from derive.optima.smooth_zeros import Crossings, zeros_of
from derive.optima.symmetry import folded
from derive.system.progress import busy, tracked


@dataclass(frozen=True)
class Summary:
    largest_bias: Bound
    worst_efficiency: Bound
    best_efficiency: Bound


@dataclass(frozen=True, repr=False)
class Comparison:
    """If every MSE is `even` along the `axis`, only its upper half is reported.

    On a design where every name has a value there is no axis, and `ranking` is all that there is.
    """

    contenders: list[Contender]
    even: bool
    regions: list[Region]
    crossings: dict[tuple[str, str], Crossings]
    summaries: dict[str, Summary]
    digits: int
    axis: Symbol | None

    @property
    def ranking(self) -> list[Contender]:
        """From the least MSE to the greatest."""
        if self.axis is not None:
            raise EvaluationError(f"the order depends on {self.axis}: see the regions")
        return sorted(self.contenders, key=lambda each: each.relative)

    @property
    def searched(self) -> tuple[float, float]:
        """The range of the axis that every numerical search covered."""
        bounds = (bound for summary in self.summaries.values() for bound in vars(summary).values())
        ranges = [each.searched for each in (*bounds, *self.crossings.values()) if each.searched]
        return max(low for low, _ in ranges), min(high for _, high in ranges)

    def render(self, form: str = "text") -> str:
        return rendered(self, form)

    def __repr__(self) -> str:
        return self.render().rstrip()

    def _repr_markdown_(self) -> str:
        return self.render("markdown")


@busy("Searching")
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

    On a design, they are values of the one name that is left open.

    >>> crossings("stein", "lse", at={"c": "sqrt(2/pi)"})
    [sqrt(2)*sqrt(log(2))]
    >>> crossings("lasso", "pretest", at={"lam": "sqrt(2*log(2))"})
    [1.55028966722772]
    """
    setting = Shared(at or {}, 1, assume, model, target, toward)
    pair = contenders({"the first estimator": first, "the second estimator": second}, setting)
    gap = tidy(pair[0].relative - pair[1].relative)
    x, scope = _required_axis(pair), shared_scope(pair)
    found = zeros_of(gap, x, scope if pair[0].design else scope.assuming(x > 0), checked_digits(digits))
    if found.everywhere:
        raise EvaluationError(f"the two estimators have the same MSE at every {x}")
    return found


@busy("Searching")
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
    field = contenders(estimators, Shared(at or {}, weight, assume, model, target, toward))
    if (x := axis_of(field)) is None:
        return Comparison(field, False, [], {}, {}, digits, None)
    scope = whole_range(field)
    gaps = {(a.label, b.label): tidy(a.relative - b.relative) for a, b in combinations(field, 2)}
    met = {pair: zeros_of(gap, x, scope, max(digits, 15)) for pair, gap in tracked(gaps.items(), "Crossings")}
    return Comparison(
        field,
        scope != shared_scope(field),
        regions(gaps, [each.label for each in field], list(chain(*met.values())), spans(x, scope)),
        met,
        {
            each.label: Summary(
                largest_size(each.bias, x, scope, digits), *efficiencies(each, x, scope, digits)
            )
            for each in tracked(field, "Extremes")
        },
        digits,
        x,
    )


def efficiency_range(
    estimator: Any,
    at: Mapping[Any, Any] | None = None,
    weight: Any = 1,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
    target: Any = None,
    toward: Any = 0,
) -> tuple[Bound, Bound]:
    """The worst and the best efficiency of one estimator.

    >>> worst, best = efficiency_range("pretest-f", {"nu": 18, "alpha": "0.05"}, digits=4)
    >>> worst.value, best.value
    (0.3701, 3.909)
    """
    (contender,) = contenders([estimator], Shared(at or {}, weight, assume, model, target, toward))
    x = _required_axis([contender])
    return efficiencies(contender, x, whole_range([contender]), checked_digits(digits))


def _required_axis(field: list[Contender]) -> Symbol:
    if (x := axis_of(field)) is None:
        raise EvaluationError("every name has a value, so there is no curve: leave one open, or use compare")
    return x


def shared_scope(field: list[Contender]) -> Scope:
    return field[0].scope.assuming(*(condition for each in field for condition in each.scope.conditions))


def whole_range(field: list[Contender]) -> Scope:
    """All of the axis that needs a look: only from 0 up, if each MSE is even."""
    curves = [each.require_constants().relative for each in field]
    return folded(curves, _required_axis(field), shared_scope(field))


def efficiencies(contender: Contender, x: Symbol, scope: Scope, digits: int) -> tuple[Bound, Bound]:
    expr, point = contender.with_symbols()
    worst, best = (
        bound(expr if contender.weight else S.One, x, point, sense, scope, digits)
        for sense in (GREATEST, LEAST)
    )
    return (
        worst.showing(contender.efficiency_at(worst.value), digits),
        best.showing(contender.efficiency_at(best.value), digits),
    )
