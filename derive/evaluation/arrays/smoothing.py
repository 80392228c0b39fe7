"""The mean of f(z) over z ~ N(d, 1), for a whole block of d from one set of nodes.

The line is cut into cells. About the middle c of a cell, phi(z - d) is phi(c - d) exp(-(z - c)^2/2) times the
series of exp((z - c)(d - c)), so a cell is summed up in a few moments, and one fixed matrix turns those into
the mean at each d. Where f is a polynomial in d, each coefficient is smoothed by itself.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from math import factorial

import numpy as np
from sympy import Expr, Integral, Mul, S, Symbol

from derive.core.integral import outermost
from derive.evaluation.arrays import elementary
from derive.evaluation.arrays.balls import Balls, in_rows, rounding
from derive.evaluation.arrays.blocks import HALF_BLOCK, offsets
from derive.evaluation.arrays.doubles import Double, Numbers, rearranged, rounded
from derive.evaluation.arrays.integrals import ArrayIntegral, Rows
from derive.evaluation.arrays.panels import Panels, added
from derive.evaluation.arrays.rules import Precision, rule
from derive.evaluation.arrays.weights import OFFSET, damped, kernel

_HALF_CELL = 2.0
# In floats and in pairs of floats: the cells on each side of the centre, and the moments of each.
_CELLS, _MOMENTS = {False: 4, True: 5}, {False: 44, True: 72}


class CurveIntegral(ArrayIntegral):
    """An integral along a block, whose inner integrals share their nodes if they can."""

    @classmethod
    def of(cls, integral: Integral, symbols: Sequence[Symbol]) -> ArrayIntegral:
        integrand, (z, *_) = outermost(integral)
        return (Smoothed if kernel(z) in Mul.make_args(integrand) else CurveIntegral)(integral, symbols)


class Smoothed(ArrayIntegral):
    def _parts(self) -> list[Expr]:
        return coefficients(self.weight.expr / kernel(self.weight.x) * self.weight.rest)

    def _steps(self, precision: Precision) -> np.ndarray:
        return 2 * _HALF_CELL * np.arange(-_CELLS[precision.doubled], _CELLS[precision.doubled] + 1)

    def _values(self, rows: Rows, x: Balls, which: np.ndarray) -> Balls:
        """Scaled down by about the most that the kernel can be there, so that far cells are not refined."""
        doubled, away = rows.precision.doubled, x.value - rows.centres[which]
        cells = _cell(away[0, len(away[0]) // 2], doubled)
        parts = self.integrand(rows.precision, x, *in_rows(rows.fixed, which))
        values = Balls(
            rows.precision.exactly(np.empty((len(parts), *x.shape[1:]))), np.empty((len(parts), *x.shape[1:]))
        )
        scale = _scales(doubled)[cells]
        for k, part in enumerate(parts):
            values[k : k + 1] = part.scaled(scale)
        if (far := np.flatnonzero(cells == 2 * _CELLS[doubled])).size:
            most = elementary.density(abs(away[..., far]) - HALF_BLOCK)
            values[..., far] = damped(Balls(most, 0.0), values[..., far])
        return values

    def _total(self, panels: Iterator[Panels], rows: Rows) -> Balls:
        doubled, count, centres = rows.precision.doubled, rows.count, rows.centres
        places = count * (2 * _CELLS[doubled] + 1)
        moments, errors = added([_moments(some, centres, doubled) for some in panels], places)
        series, growth = _matrices(doubled, moments.shape[1])
        means = rearranged(lambda part: part.reshape(count, -1), moments) @ series
        return Balls.about(means, errors.reshape(count, -1) @ growth)


def coefficients(polynomial: Expr) -> list[Expr]:
    """In the offset. They come from derivatives, which keep a square a square."""
    derivative, found = polynomial, list[Expr]()
    while derivative != 0:
        found.append(derivative.xreplace({OFFSET: S.Zero}) / factorial(len(found)))
        derivative = derivative.diff(OFFSET)
    return found


def _cell(away: np.ndarray, doubled: bool) -> np.ndarray:
    """From the left. One more cell stands for all that lies beyond them."""
    cells = np.floor(away / (2 * _HALF_CELL)) + _CELLS[doubled]
    return np.where((cells >= 0) & (cells < 2 * _CELLS[doubled]), cells, 2 * _CELLS[doubled]).astype(int)


def _middles(doubled: bool) -> np.ndarray:
    return _HALF_CELL * np.arange(1 - 2 * _CELLS[doubled], 2 * _CELLS[doubled], 2)


@cache
def _scales(doubled: bool) -> np.ndarray:
    """Powers of two, which cost no rounding."""
    nearest = np.maximum(abs(_middles(doubled)) - _HALF_CELL - HALF_BLOCK, 0)
    return np.append(2.0 ** -np.floor(nearest**2 / 2 / np.log(2)), 1.0)


def _weighted_powers(y: Numbers) -> Numbers:
    """What the value at a node adds to each moment: by panel, node and moment. A cell is y from -1 to 1."""
    doubled = isinstance(y, Double)
    powers = rearranged(lambda part: np.empty((_MOMENTS[doubled], *part.shape)), y)
    powers[0] = elementary.exp(y * y * (-(_HALF_CELL**2) / 2)) * rule(doubled).weights[:, 0]
    known = 1
    while known < _MOMENTS[doubled]:
        more = min(known, _MOMENTS[doubled] - known)
        powers[known : known + more] = powers[:more] * y
        known, y = known + more, y * y
    return rearranged(lambda part: part.transpose(1, 2, 0), powers)


@cache
def _whole_cell(doubled: bool) -> Numbers:
    return _weighted_powers(rule(doubled).places[None, 1:-1, 0] * 2.0 - 1.0)[0] * (2 * _HALF_CELL)


@cache
def _first_step(doubled: bool) -> float:
    """Between the first two nodes of a whole cell, which tells it from a bent piece of the same length."""
    return 2 * _HALF_CELL * np.diff(rounded(rule(doubled).places)[1:3, 0])[0]


def _moments(panels: Panels, centres: np.ndarray, doubled: bool) -> tuple[np.ndarray, Numbers, np.ndarray]:
    """For each panel its row and cell, the moments of each entry, and the entries' errors and masses."""
    count, centres = 2 * _CELLS[doubled] + 1, centres[panels.rows]
    cells = _cell(rounded(panels.x)[len(rounded(panels.x)) // 2] - centres, doubled)
    values = rearranged(lambda part: np.ascontiguousarray(part.transpose(2, 0, 1)), panels.values)
    flat = rearranged(lambda part: part.reshape(-1, part.shape[-1]), values)
    moments = rearranged(lambda part: part.reshape(*values.shape[:2], -1), flat @ _whole_cell(doubled))
    first = rounded(panels.x)[:2]
    is_whole = (rounded(panels.span) == 2 * _HALF_CELL) & (
        abs(first[1] - first[0] - _first_step(doubled)) < 1e-6
    )
    if (some := np.flatnonzero(~is_whole & (cells < count - 1))).size:
        y = (panels.x[:, some] - (centres[some] + _middles(doubled)[cells[some]])) * (1 / _HALF_CELL)
        powers = _weighted_powers(rearranged(lambda part: np.ascontiguousarray(part.T), y))
        moments[some] = (values[some] * panels.span[some, None, None]) @ powers
    # A node is known only to its rounding, and the kernel has a slope.
    error = panels.error + panels.mass * rounding(values) * (abs(centres) + 4) / 2
    return panels.rows * count + cells, moments, np.concatenate([error, panels.mass]).T


@cache
def _matrices(doubled: bool, entries: int) -> tuple[Numbers, np.ndarray]:
    """What each moment adds to each mean, and what each error and each mass add to its error.

    Their rows go by cell, and then by entry, whose power of the offset they include.
    """
    from scipy.special import gammainc

    count, scales, d = _MOMENTS[doubled], _scales(doubled)[:-1, None], offsets(doubled)
    x = d - _middles(doubled)[:, None]
    terms = [elementary.density(x) * (1 / scales)]
    for k in range(1, count):
        terms.append(terms[-1] * x * _HALF_CELL / float(k))
    by_entry = [rearranged(lambda *each: np.stack(each, axis=1), *terms)]
    for _ in range(1, entries):
        by_entry.append(by_entry[-1] * d)
    beyond = [(0, 1), (0, 0), (0, 0), (0, 0)]  # the last cell is all error
    series = rearranged(
        lambda *each: np.pad(np.stack(each, axis=1), beyond).reshape(-1, d.shape[0]), *by_entry
    )
    distance = abs(rounded(x))
    reach = elementary.density(np.maximum(distance - _HALF_CELL, 0)) / scales
    left_out = reach * gammainc(count, _HALF_CELL * distance) + 2.0**-90 * doubled
    growth = np.pad(np.stack([reach, left_out], axis=1)[:, :, None], beyond, constant_values=1)
    return series, (growth * abs(rounded(d)) ** np.arange(entries)[:, None]).reshape(-1, d.shape[0])
