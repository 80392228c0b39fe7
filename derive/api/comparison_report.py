"""A comparison of estimators as tables: their extremes, where each is best, and where they cross."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sympy import CRootOf, Expr

from derive.api.notes import Caption, note, notes
from derive.core.steps import Sentence
from derive.optima.comparison import Bound
from derive.optima.result import range_text, record, rounded, shown
from derive.optima.smooth_zeros import Crossings
from derive.render.latex import latex
from derive.render.report import report
from derive.render.sheet import Content, Math, Number, Sheet

if TYPE_CHECKING:
    from derive.api.compare import Comparison


def rendered(comparison: Comparison, form: str) -> str:
    """CSV holds the extremes alone."""
    parts = [_regions, _crossings, _extremes] if comparison.crossings and form != "csv" else [_extremes]
    parts = [_ranking] if comparison.axis is None else parts
    return report(form, lambda: [part(comparison) for part in parts], lambda: _record(comparison))


def _notes(comparison: Comparison) -> list[str]:
    field = comparison.contenders
    return notes(field[0].scope.setting, map(Caption.of, field), field)


def _name(label: str, comparison: Comparison) -> Content:
    (contender,) = (each for each in comparison.contenders if each.label == label)
    return Caption.of(contender).heading(contender.scope.setting)


def _entry(value: Expr, digits: int) -> Content:
    value = rounded(value, digits) if value.has(CRootOf) else value  # its polynomial would fill the line
    if value.is_Float or value.is_Integer or value.is_infinite:
        return Number(shown(value, digits))
    decimal = record(value, digits)["decimal"]
    return Math(shown(value, digits), latex(value) + (rf" \approx {decimal}" if decimal else ""))


def _headed(word: str, comparison: Comparison) -> Math:
    return Math(f"{word} {comparison.axis}", rf"\text{{{word} }} {latex(comparison.axis)}")


def _at_one_point(comparison: Comparison) -> dict[str, dict[str, Expr]]:
    return {
        each.label: {"|bias|": abs(each.bias), "MSE": each.mse, "efficiency": each.efficiency}
        for each in comparison.ranking
    }


def _ranking(comparison: Comparison) -> Sheet:
    digits, found = comparison.digits, _at_one_point(comparison)
    rows: list[list[Content]] = [
        [_name(label, comparison), *(_entry(rounded(x, digits), digits) for x in values.values())]
        for label, values in found.items()
    ]
    return Sheet("Least MSE first", ["estimator", *next(iter(found.values()))], rows, _notes(comparison))


def _regions(comparison: Comparison) -> Sheet:
    digits = comparison.digits
    rows = [
        [
            _entry(r.low, digits),
            _entry(r.high, digits),
            _name(r.best[0], comparison) if len(r.best) == 1 else ", ".join(r.best),
        ]
        for r in comparison.regions
    ]
    return Sheet("Least MSE", [_headed("from", comparison), "to", "estimator"], rows)


def _crossings(comparison: Comparison) -> Sheet:
    rows: list[list[Content]] = []
    for pair, points in comparison.crossings.items():
        entries = [_entry(point, comparison.digits) for point in points]
        names = [_name(label, comparison) for label in pair]
        rows += [[*names, entry] for entry in entries or ["everywhere" if points.everywhere else "nowhere"]]
    return Sheet("Equal MSE", ["first", "second", _headed("at", comparison)], rows)


def _extremes(comparison: Comparison) -> Sheet:
    rows = [
        [
            _name(label, comparison),
            *(
                _entry(x, comparison.digits)
                for bound in vars(each).values()
                for x in (bound.value, bound.argument)
            ),
        ]
        for label, each in comparison.summaries.items()
    ]
    x, at = comparison.axis, _headed("at", comparison)
    header: list[Content] = ["estimator", "largest |bias|", at, "worst efficiency", at, "best efficiency", at]
    remarks = _notes(comparison)
    if comparison.even and x is not None:
        remarks.append(note(Sentence("Each MSE is the same at {} and {}.", x, -x)))
    remarks.append(
        f"Searched numerically: {range_text(x, comparison.searched)} or more, and the limits at the ends."
    )
    return Sheet("Extremes", header, rows, remarks)


def _record(comparison: Comparison) -> dict[str, Any]:
    digits = comparison.digits
    if comparison.axis is None:
        ranking = {
            label: {name: record(rounded(x, digits), digits) for name, x in values.items()}
            for label, values in _at_one_point(comparison).items()
        }
        return {"notes": _notes(comparison), "estimators": ranking}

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
