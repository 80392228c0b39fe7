"""Draws from a law that is written out, through a table of its quantiles."""

from collections.abc import Callable
from types import SimpleNamespace

import numpy as np
from scipy.integrate import quad
from scipy.stats.sampling import NumericalInversePolynomial, UNURANError

from derive.core.errors import Unsupported
from derive.core.nodes import Law
from derive.laws import density_of, is_discrete, support_of
from derive.render.text import text
from derive.simulation.floats import InFloats

_MOST_POINTS = 10**5
_LOST_MASS = 1e-6


def quantile_function(law: Law, arrays: InFloats) -> Callable[[np.ndarray], np.ndarray]:
    """The table must hold all of the mass. That fails for what is no density, or hides a peak."""
    point = law.parameters[1]
    density = arrays.pointwise(density_of(law, point), [point])
    low, high = (
        float(end) if end.is_infinite else arrays.function(end)({}).item() for end in support_of(law)
    )
    with np.errstate(all="ignore"):
        quantile, mass = (_of_masses if is_discrete(law) else _of_density)(density, low, high)
    if not abs(mass - 1) < _LOST_MASS:
        raise Unsupported(f"cannot draw from {text(law)}: its mass was not found to be 1")
    return quantile


def _of_masses(mass: Callable, low: float, high: float) -> tuple[Callable, float]:
    first = low if np.isfinite(low) else min(high - _MOST_POINTS, -_MOST_POINTS / 2)
    points = np.arange(first, min(high, first + _MOST_POINTS) + 1)
    totals = np.cumsum(np.nan_to_num(mass(points), posinf=0))
    return lambda chances: points[np.searchsorted(totals, chances * totals[-1])], totals[-1]


def _of_density(density: Callable, low: float, high: float) -> tuple[Callable, float]:
    """The table is scaled to a mass of 1, so the true mass of a fifth of it tells what it holds in all."""
    steps = np.logspace(-6, 6, 241)
    points = np.concatenate([low + steps, high - steps, steps, -steps, np.linspace(low, high, 241)])
    points = points[(low < points) & (points < high)]
    centre = points[
        np.nan_to_num(density(points) * np.minimum(points - low, high - points).clip(max=1)).argmax()
    ]
    law = SimpleNamespace(pdf=lambda x: float(np.nan_to_num(density(x))))
    try:
        table = NumericalInversePolynomial(law, domain=(low, high), center=centre, u_resolution=1e-12)
    except UNURANError:
        return np.asarray, np.nan
    first, last = table.ppf([0.4, 0.6])
    return table.ppf, quad(law.pdf, first, last)[0] / 0.2
