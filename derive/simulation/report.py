"""A simulation as text and as data."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from derive.algebra.scalars.floats import number
from derive.core.errors import DeriveError, UndefinedMoment
from derive.render.report import report
from derive.render.sheet import Content, Number, Sheet
from derive.render.text import text

if TYPE_CHECKING:
    from derive.simulation.simulate import Simulation

_LABELS = {"bias": "bias", "mse": "MSE"}


def report_of(simulation: Simulation, form: str, digits: int) -> str:
    return report(form, lambda: [_sheet(simulation, digits)], lambda: _record(simulation))


def _sheet(simulation: Simulation, digits: int) -> Sheet:
    risk, experiment = simulation.risk, simulation.theory.experiment
    title = " for ".join(text(x, setting=risk.given.setting) for x in (risk.estimator, risk.target))
    if risk.given.setting.name:
        title += f" in the {risk.given.setting.name} model"
    values = experiment.point.shown(lambda value: f"{number(value):.{digits}g}")
    given = [f"{name} = {value}" for name, value in values.items()]
    if risk.given.toward != 0:
        given.append(f"toward {text(risk.given.toward)}")
    if experiment.takes_errors:
        given.append(f"{simulation.errors} errors")
    draws = f"{simulation.draws:,} draws with seed {simulation.seed}."
    notes = [f"At {', '.join(given)}; {draws}" if given else draws]
    if experiment.along is not None:
        notes.append(f"The bias is its part along {experiment.along}, and the MSE is the total.")
    if simulation.theory.averages_the_target:
        notes.append("The target is drawn too, so these are averages over its law.")
    theory = "exact" if _is_exact(simulation) else "normal theory"
    header = ["", "simulated", "standard error", theory, "gap in standard errors"]
    rows = [row for quantity in _LABELS for row in _rows(simulation, quantity, digits)]
    return Sheet(title, header, rows, [*notes, *simulation.cautions])


def _record(simulation: Simulation) -> dict[str, Any]:
    risk = simulation.risk
    theory = "exact" if _is_exact(simulation) else "normal_theory"
    quantities = {}
    for quantity in _LABELS:
        simulated, error, exact = (np.asarray(x).tolist() for x in _values(simulation, quantity))
        quantities[quantity] = {
            "simulated": simulated,
            "standard_error": error if np.isfinite(error).all() else None,
            theory: None if isinstance(exact, str) else exact,
        }
    return {
        "estimator": text(risk.estimator),
        "model": risk.given.setting.title,
        "target": text(risk.target),
        "toward": text(risk.given.toward),
        "at": {name.name: number(value) for name, value in simulation.values.items()},
        "errors": simulation.errors,
        "draws": simulation.draws,
        "seed": simulation.seed,
        **quantities,
        "cautions": simulation.cautions,
    }


def _is_exact(simulation: Simulation) -> bool:
    try:
        return simulation.is_exact
    except DeriveError:
        return True  # the column is empty, whatever it is called


def _values(simulation: Simulation, quantity: str) -> tuple[Any, Any, Any]:
    try:
        exact = getattr(simulation, f"exact_{quantity}")
    except DeriveError as refusal:
        exact = "does not exist" if isinstance(refusal, UndefinedMoment) else "not found"
    return getattr(simulation, quantity), getattr(simulation, f"{quantity}_standard_error"), exact


def _rows(simulation: Simulation, quantity: str, digits: int) -> Iterator[list[Content]]:
    entries = list(np.broadcast(*_values(simulation, quantity)))
    for place, (simulated, error, exact) in enumerate(entries, 1):
        label = _LABELS[quantity] if len(entries) == 1 else f"{_LABELS[quantity]} {place}"
        start: list[Content] = [label, Number(f"{simulated:.{digits}g}"), Number(f"{error:.2g}")]
        if isinstance(exact, str):
            yield [*start, exact, ""]
        else:
            gap = Number(f"{(simulated - exact) / error:.1f}") if error else ""
            yield [*start, Number(f"{exact:.{digits}g}"), gap]
