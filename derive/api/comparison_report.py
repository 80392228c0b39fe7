"""A comparison of estimators as tables: their extremes, where each is best, and where they cross."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sympy import Expr

from derive.api.notes import Caption, notes
from derive.core.vocabulary import Delta
from derive.optima.comparison import Bound
from derive.optima.result import range_text, record, shown
from derive.optima.smooth_zeros import Crossings
from derive.render.latex import latex
from derive.render.report import report
from derive.render.sheet import Entry, Math, Number, Sheet

if TYPE_CHECKING:
    from derive.api.compare import Comparison

_AT = Math("at Delta", r"\text{at } \Delta")


def rendered(comparison: Comparison, form: str) -> str:
    """CSV holds the extremes alone."""
    parts = [_regions, _crossings, _extremes] if comparison.crossings and form != "csv" else [_extremes]
    return report(form, lambda: [part(comparison) for part in parts], lambda: _record(comparison))


def _notes(comparison: Comparison) -> list[str]:
    field = comparison.contenders
    return notes(field[0].scope.setting, map(Caption.of, field), field)


def _entry(value: Expr, digits: int) -> Entry:
    if value.is_Float or value.is_Integer or value.is_infinite:
        return Number(shown(value, digits))
    decimal = record(value, digits)["decimal"]
    return Math(shown(value, digits), latex(value) + (rf" \approx {decimal}" if decimal else ""))


def _regions(comparison: Comparison) -> Sheet:
    digits = comparison.digits
    rows = [[_entry(r.low, digits), _entry(r.high, digits), ", ".join(r.best)] for r in comparison.regions]
    return Sheet("Least MSE", [Math("from Delta", r"\text{from } \Delta"), "to", "estimator"], rows)


def _crossings(comparison: Comparison) -> Sheet:
    rows: list[list[Entry]] = []
    for pair, points in comparison.crossings.items():
        entries = [_entry(point, comparison.digits) for point in points]
        rows += [[*pair, entry] for entry in entries or ["everywhere" if points.everywhere else "nowhere"]]
    return Sheet("Equal MSE", ["first", "second", _AT], rows)


def _extremes(comparison: Comparison) -> Sheet:
    rows = [
        [
            label,
            *(
                _entry(x, comparison.digits)
                for bound in vars(each).values()
                for x in (bound.value, bound.argument)
            ),
        ]
        for label, each in comparison.summaries.items()
    ]
    header: list[Entry] = [
        "estimator",
        "largest |bias|",
        _AT,
        "worst efficiency",
        _AT,
        "best efficiency",
        _AT,
    ]
    remarks = _notes(comparison)
    if comparison.even:
        remarks.append("Each MSE is the same at Delta and -Delta.")
    remarks.append(
        f"Searched numerically: {range_text(Delta, comparison.searched)} or more, and the limits at the ends."
    )
    return Sheet("Extremes", header, rows, remarks)


def _record(comparison: Comparison) -> dict[str, Any]:
    digits = comparison.digits

    def bound(found: Bound) -> dict[str, Any]:
        return vars(found) | {
            "value": record(found.value, digits),
            "argument": record(found.argument, digits),
        }

    def meeting(pair: tuple[str, str], points: Crossings) -> dict[str, Any]:
        return {"estimators": pair, "at": [record(point, digits) for point in points], **vars(points)}

    return {
        "notes": _notes(comparison),
        "even": comparison.even,
        "regions": [
            {"from": record(r.low, digits), "to": record(r.high, digits), "best": r.best}
            for r in comparison.regions
        ],
        "crossings": [meeting(*item) for item in comparison.crossings.items()],
        "estimators": {
            label: {name: bound(found) for name, found in vars(each).items()}
            for label, each in comparison.summaries.items()
        },
    }
