"""Cutting a continuous variable's range into smooth pieces, and placing a double-exponential rule on each."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from sympy import Basic

from derive.core.errors import EvaluationError, Unsupported
from derive.oracle.explicit.floats import Array, Floats
from derive.oracle.explicit.rough import as_float
from derive.oracle.means.kinks import Switch, crossings, switches
from derive.oracle.means.variables import Named, Normal

Columns = Mapping[Basic, Array]

REACH = 5.2  # the rule's nodes come within exp(-sinh(REACH)) of an end, which is 1e-39
_MOST_NODES = 4_000_000
_LOST_MASS = 1e-10


def under(columns: Columns, more: Columns | None = None) -> Floats:
    """Each point of a grid along the first axis, with two more for the pieces and their nodes."""
    return Floats({name: column[:, None, None] for name, column in columns.items()} | dict(more or {}))


def log_density_at(variable: Named, columns: Columns, x: Array) -> Array:
    return under(columns, {variable: x}).log_of(variable.density) + 0 * x


def check_count(nodes: int) -> None:
    if nodes > _MOST_NODES:
        raise Unsupported("this mean is a sum over too many points")


class Pieces(NamedTuple):
    """Each row has its `ends` in order, with its `centre` among them. Most of the mass is within `scale`."""

    ends: Array
    centre: Array
    scale: Array

    @classmethod
    def around_the_mass(cls, variable: Named, columns: Columns) -> Pieces:
        if isinstance(variable, Normal):
            mean, width = as_float(variable.mean), 2.5 * as_float(variable.variance) ** 0.5
            return cls(np.array([[-np.inf, mean, np.inf]]), np.full((1, 1), mean), np.full((1, 1), width))
        parents = {name: columns[name] for name in variable.parents}
        ends = (np.reshape(Floats(parents).of(end), (-1, 1)) for end in (variable.low, variable.high))
        low, high, _ = np.broadcast_arrays(*ends, np.zeros((max(map(len, parents.values()), default=1), 1)))
        centre, scale = np.clip(0, low, high), np.ones_like(low)
        for _ in range(4):  # each look closes in on a narrow peak
            x, slope = cls(np.hstack([low, centre, high]), centre, scale).nodes(np.arange(-40, 41) / 8)
            log_mass = np.nan_to_num(log_density_at(variable, parents, x) + np.log(slope), nan=-np.inf)
            x, slope, log_mass = (part.reshape(len(low), -1) for part in (x, slope, log_mass))
            mass = np.exp(log_mass - log_mass.max(axis=1, keepdims=True))
            centre = np.take_along_axis(x, mass.argmax(axis=1)[:, None], 1)
            spacing = np.take_along_axis(slope, mass.argmax(axis=1)[:, None], 1) / 8
            scale = spacing * mass.sum(axis=1, keepdims=True)  # the whole mass over the height of the peak
            if np.all(scale > 2 * spacing):
                break
        is_near_the_end = centre - low < scale
        scale = np.where(is_near_the_end, scale + centre - low, scale)
        centre = np.where(is_near_the_end, low, centre)
        return cls(_in_order(np.hstack([low, centre, high])), centre, scale)

    def nodes(self, t: Array) -> tuple[Array, Array]:
        """The points, and their slopes in t. Each is placed from the nearer end, to keep its digits."""
        a, b = self.ends[:, :-1, None], self.ends[:, 1:, None]
        is_above = a >= self.centre[..., None]
        near, far, way = np.where(is_above, a, b), np.where(is_above, b, a), np.where(is_above, 1, -1)
        reach = np.minimum(self.scale[..., None], b - a) * np.exp(np.sinh(t))
        share = reach / (b - a)
        x = np.where(share < 1, near + way * reach / (1 + share), far - way * (b - a) / (1 + share))
        return np.where((a < x) & (x < b), x, np.nan), reach * np.cosh(t) / (1 + share) ** 2

    def cut(self, switch: Switch, variable: Named, columns: Columns) -> Pieces:
        rows = max((len(column) for name, column in columns.items() if switch.gap.has(name)), default=1)
        ends = np.broadcast_to(self.ends, (max(rows, len(self.ends)), self.ends.shape[1]))
        if switch.root is not None:
            roots = np.reshape(Floats(columns).of(switch.root), (-1, 1)) + np.zeros((len(ends), 1))
        else:
            check_count(len(ends) * ends.shape[1] * 64)
            step = 1 / 24 if len(ends) == 1 else 1 / 4  # and off the round numbers, where zeros lie
            scan, _ = self._replace(ends=ends).nodes(np.arange(-4, 4, step) + 0.0137)
            roots = crossings(switch.gap, variable, columns, scan)
        # A cut next to an earlier one is the same zero, found again with another rounding.
        nearest = np.abs(roots[..., None] - ends[:, None, :]).min(axis=-1)
        is_new = (ends[:, :1] < roots) & (roots < ends[:, -1:]) & (nearest > 1e-13 * np.abs(roots))
        return self._replace(ends=_in_order(np.hstack([ends, np.where(is_new, roots, ends[:, -1:])])))


def _in_order(ends: Array) -> Array:
    """Sorted, without the pieces that are empty in every row."""
    ends = np.sort(ends)
    return ends[:, np.append(True, (ends[:, 1:] > ends[:, :-1]).any(axis=0))]


def typical_values(variable: Named) -> Array:
    return Pieces.around_the_mass(variable, {}).nodes(np.linspace(-1.6, 0.8, 9))[0].ravel()


def tails(variable: Named, x: Array) -> tuple[Array, Array]:
    """The probabilities below and above each x, from a short Gauss rule on every gap of a fine grid."""
    pieces = Pieces.around_the_mass(variable, {})
    for switch in switches(variable, [variable])[variable]:
        pieces = pieces.cut(switch, variable, {})
    ends = np.union1d(pieces.nodes(np.arange(-REACH, REACH, 1 / 32))[0], np.append(x, pieces.ends))
    ends = ends[np.isfinite(ends)]
    nodes, weights = np.polynomial.legendre.leggauss(8)
    widths = np.diff(ends)[:, None] / 2
    logs = Floats({variable: ends[:-1, None] + widths * (1 + nodes)}).log_of(variable.density)
    masses = np.nan_to_num(np.exp(logs) * widths * weights, posinf=0).sum(axis=1)
    if abs(masses.sum() - 1) > _LOST_MASS:
        raise EvaluationError("quadrature of a density did not converge")
    places = np.minimum(np.searchsorted(ends, x), len(masses))
    return np.append(0, masses.cumsum())[places], np.append(masses[::-1].cumsum()[::-1], 0)[places]
