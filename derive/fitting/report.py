"""A fit as tables and as data."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import numpy as np

from derive.render.report import report
from derive.render.sheet import Number, Sheet

if TYPE_CHECKING:
    from derive.fitting.estimates import Estimate
    from derive.fitting.fit import Fit

_EFFICIENCY_DIGITS = 4
_PERFECT = "The fit is perfect, so s is 0: the test and the other estimators need sigma."


def summary(fit: Fit, form: str = "text", digits: int = 6, brief: bool = False) -> str:
    return report(form, lambda: _sheets(fit, form, digits, brief), lambda: record(fit, brief))


def _sheets(fit: Fit, form: str, digits: int, brief: bool) -> list[Sheet]:
    if not _has_estimators(fit, brief):
        return [_coefficients(fit, digits)]
    return [_flat(fit, digits)] if form == "csv" else [_coefficients(fit, digits), *_estimators(fit, digits)]


def rows(fit: Fit, form: str = "text", digits: int = 6) -> str:
    columns = rows_record(fit)
    if form == "csv":  # all numbers, and perhaps millions, so that no cell needs a Sheet's care
        row = ("{}" + f",{{:.{digits}g}}" * (len(columns) - 1)).format
        return "\n".join([",".join(columns), *map(row, *columns.values())])
    cells = (
        [Number(str(line)), *(_shown(x, digits) for x in values)]
        for line, *values in zip(*columns.values(), strict=True)
    )
    return report(form, lambda: [Sheet(f"{fit.formula}, row by row", [*columns], [*cells])], lambda: columns)


def rows_record(fit: Fit) -> dict[str, list[float]]:
    columns = {
        "line": fit.lines,
        "fitted": fit.fitted_values,
        "residual": fit.residuals,
        "leverage": fit.leverages,
    }
    return {name: column.tolist() for name, column in columns.items()}


def record(fit: Fit, brief: bool = False) -> dict[str, Any]:
    found: dict[str, Any] = {
        "formula": str(fit.formula),
        "n": fit.n,
        "missing": fit.missing,
        "nu": fit.nu,
        "names": fit.names,
        "coefficients": fit.coefficients.tolist(),
        "standard_errors": fit.standard_errors.tolist(),
        "s2": fit.s2,
    }
    if fit.settings.k is not None and fit.formula.terms:
        found["ridge"] = fit.ridge.tolist()
    if fit.rules:
        found["rules"] = [asdict(rule) for rule in fit.rules]
    if _has_estimators(fit, brief):
        found["weight"] = float(fit.design.weight)
        found["test"] = asdict(fit.test)
        if fit.settings.guarantee is not None:
            found["maximin"] = {"guarantee": str(fit.settings.guarantee), "alpha": fit.maximin_levels}
        found["estimates"] = [asdict(estimate) for estimate in fit.estimates]
    return found


def _has_estimators(fit: Fit, brief: bool) -> bool:
    return fit.formula.is_chapters and not brief and not _lacks_sigma(fit)


def _lacks_sigma(fit: Fit) -> bool:
    return fit.exact_s2 == 0 and fit.settings.sigma is None


def _coefficients(fit: Fit, digits: int) -> Sheet:
    columns = {"estimate": fit.coefficients, "standard error": fit.standard_errors}
    notes = [f"s^2 = {fit.s2:.{digits}g} on {fit.nu:,} degree{'s' if fit.nu > 1 else ''} of freedom."]
    if fit.settings.k is not None and fit.formula.terms:
        columns[f"ridge, k = {fit.settings.k}"] = fit.ridge
        notes.append("Ridge takes the columns in their own units, and leaves the intercept free.")
    for rule in fit.rules:
        columns[rule.estimator] = np.array(rule.coefficients)
        if rule.standard_errors is not None:
            columns[f"standard error of {rule.estimator}"] = np.array(rule.standard_errors)
    if fit.rules:
        notes.append(
            "A rule takes every column as it stands, the intercept too. Standard errors leave out its bias."
        )
    if fit.formula.is_chapters and _lacks_sigma(fit):
        notes.append(_PERFECT)
    cells = [
        [name, *(_shown(x, digits) for x in values)]
        for name, *values in zip(fit.names, *columns.values(), strict=True)
    ]
    return Sheet(f"Least squares for {fit.formula}: {fit.rows_used}", ["term", *columns], cells, notes)


def _estimators(fit: Fit, digits: int) -> Iterator[Sheet]:
    header = ["estimator", "estimate", "at 0", "worst", "constant"]
    levels = {} if fit.settings.guarantee is None else fit.maximin_levels  # a bad guarantee is refused first
    for coefficient in dict.fromkeys(estimate.coefficient for estimate in fit.estimates):
        cells = [_row(estimate, digits) for estimate in fit.estimates if estimate.coefficient == coefficient]
        advice = [_recommendation(levels[coefficient], fit.settings.guarantee)] if levels else []
        if coefficient == fit.test.coefficient:
            role, notes = (
                "slope" if fit.formula.terms else "mean",
                [_test(fit, digits), *advice, *_legend(fit)],
            )
        else:
            role, notes = (
                "intercept",
                [f"The design weight is {float(fit.design.weight):.{digits}g}.", *advice],
            )
        yield Sheet(f"Estimators of the {role}, and their efficiency", header, cells, notes)


def _flat(fit: Fit, digits: int) -> Sheet:
    """A CSV file holds one table."""
    header = ["coefficient", "estimator", "estimate", "efficiency at 0", "worst efficiency", "constant"]
    return Sheet(
        "", header, [[estimate.coefficient, *_row(estimate, digits)] for estimate in fit.estimates], []
    )


def _row(estimate: Estimate, digits: int) -> list[Any]:
    efficiencies = (estimate.efficiency_at_zero, estimate.worst_efficiency)
    constants = "; ".join(
        f"{x.name} = {x.value:.{_EFFICIENCY_DIGITS}g} ({x.origin})" for x in estimate.constants
    )
    return [
        estimate.estimator,
        _shown(estimate.estimate, digits),
        *(_shown(x, _EFFICIENCY_DIGITS) for x in efficiencies),
        constants,
    ]


def _test(fit: Fit, digits: int) -> str:
    test = fit.test
    law = "chi-square(1)" if test.nu is None else f"F(1, {test.nu})"
    chance = f"p = {test.p_value:.{_EFFICIENCY_DIGITS}g}" if test.p_value > 1e-300 else "p < 1e-300"
    verdict = "rejected" if test.rejects else "not rejected"
    return (
        f"Test of the value {test.suspected:.15g}: {law} = {test.statistic:.{digits}g}, {chance}, "
        f"{verdict} at alpha = {test.alpha:g}."
    )


def _recommendation(level: float | None, guarantee: Any) -> str:
    if level is None:
        return f"At any alpha above 1e-10, the pretest's efficiency is never below {guarantee}."
    return f"For a pretest whose efficiency is never below {guarantee}, the maximin alpha is {level:.4g}."


def _legend(fit: Fit) -> list[str]:
    sigma = "s in place of sigma" if fit.settings.sigma is None else f"sigma = {fit.settings.sigma}"
    notes = [
        "Efficiency is against least squares, at Delta = 0 and at the worst Delta, for normal errors.",
        f"It is that of each rule as used: with {sigma}, and with estimated constants, not the oracle's.",
    ]
    if fit.settings.guarantee is None:
        notes.append("State a --guarantee, such as 0.8, for the maximin alpha.")
    return notes


def _shown(value: float, digits: int) -> Number:
    return Number(f"{value:.{digits}g}")
