"""A simulation as text and as data."""

from __future__ import annotations

from math import isfinite
from typing import TYPE_CHECKING, Any

from derive.algebra.scalars.floats import number
from derive.core.errors import DeriveError, UndefinedMoment
from derive.render.sheet import Number, Sheet
from derive.render.text import text

if TYPE_CHECKING:
    from derive.simulation.simulate import Simulation

_LABELS = {"bias": "bias", "mse": "MSE"}


def report(simulation: Simulation, form: str = "text", digits: int = 6) -> str:
    risk = simulation.risk
    at = ", ".join(f"{name} = {number(value):.{digits}g}" for name, value in simulation.values.items())
    title = f"{text(risk.estimator)} for {text(risk.target)} in the {risk.given.model} model"
    errors = f", {simulation.errors} errors" if risk.given.model in ("location", "simple") else ""
    toward = f", toward {text(risk.given.toward)}" if risk.given.toward != 0 else ""
    notes = [f"At {at}{toward}{errors}; {simulation.draws:,} draws with seed {simulation.seed}."]
    if not risk.target.is_commutative:
        notes.append("The bias is its part along theta, and the MSE is the total.")
    theory = "exact" if _is_exact(simulation) else "normal theory"
    header = ["", "simulated", "standard error", theory, "gap in standard errors"]
    rows = [_row(simulation, quantity, digits) for quantity in _LABELS]
    return Sheet(title, header, rows, [*notes, *simulation.cautions]).render(form)


def record(simulation: Simulation) -> dict[str, Any]:
    risk = simulation.risk
    theory = "exact" if _is_exact(simulation) else "normal_theory"
    quantities = {}
    for quantity in _LABELS:
        simulated, error, exact = _values(simulation, quantity)
        quantities[quantity] = {
            "simulated": simulated,
            "standard_error": error if isfinite(error) else None,
            theory: None if isinstance(exact, str) else exact,
        }
    return {
        "estimator": text(risk.estimator),
        "model": risk.given.model,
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


def _values(simulation: Simulation, quantity: str) -> tuple[float, float, float | str]:
    try:
        exact = getattr(simulation, f"exact_{quantity}")
    except DeriveError as refusal:
        exact = "does not exist" if isinstance(refusal, UndefinedMoment) else "not found"
    return getattr(simulation, quantity), getattr(simulation, f"{quantity}_standard_error"), exact


def _row(simulation: Simulation, quantity: str, digits: int) -> list[Any]:
    simulated, error, exact = _values(simulation, quantity)
    start = [_LABELS[quantity], Number(f"{simulated:.{digits}g}"), Number(f"{error:.2g}")]
    if isinstance(exact, str):
        return [*start, exact, ""]
    return [
        *start,
        Number(f"{exact:.{digits}g}"),
        Number(f"{(simulated - exact) / error:.1f}") if error else "",
    ]
