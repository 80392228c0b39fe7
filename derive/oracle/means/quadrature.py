"""A mean as a sum over a grid, in floats.

The grid grows one variable at a time. Under each point so far, a continuous variable is cut at the kinks
there, and each piece gets a double-exponential rule, which takes singular ends and heavy tails in its stride.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from sympy import Basic, Expr

from derive.core.errors import EvaluationError, Unsupported
from derive.oracle.explicit.floats import Array, Floats, Numerical, Rough, as_float, rough
from derive.oracle.explicit.scalars import no_value
from derive.oracle.means.kinks import Switch, crossings, switches
from derive.oracle.means.variables import Named, Normal, Variable, variables_in

Columns = Mapping[Basic, Array]

# The steps of the rule, by the number of continuous variables.
_STEPS = {0: (1,), 1: (1 / 16, 1 / 64, 1 / 256), 2: (1 / 8, 1 / 16, 1 / 32), 3: (1 / 5, 1 / 8)}
_REACH = 5.2  # the rule's nodes come within exp(-sinh(_REACH)) of an end, which is 1e-39
_MOST_NODES = 4_000_000
_AIM, _ENOUGH = 1e-10, 1e-7  # errors, as a share of the mean of the absolute value
_FAR = 1e30
_LONG_PIECE, _FAIR_WEIGHT = 12, -14.0  # in nodes, and as a logarithm: only there is a trend believed


class Stage(NamedTuple):
    """After one variable: the earlier point of each point, and three points inward from each end."""

    rows: Array
    trends: Array


class Grid(NamedTuple):
    """A point of `level` 1 is in the rule of twice the step too, and one of level 2 in that of four times.

    A point is on the `edge` if the next one along some variable was left out.
    """

    columns: Columns
    log_weight: Array
    level: Array
    edge: Array
    stages: tuple[Stage, ...] = ()

    def extended(self, variable: Variable, x: Array, log_weight: Array, level: Array, floor: float) -> Grid:
        """The last axis of the new arrays runs along a piece. NaN in `x` is no node."""
        total = self.log_weight[:, None, None] + log_weight
        kept = (total > floor) & ~np.isnan(x)
        padded = np.pad(kept, [(0, 0), (0, 0), (1, 1)])
        is_first, is_last = (~beside[kept] for beside in (padded[..., :-2], padded[..., 2:]))
        is_cut = isinstance(variable, Named) and bool(variable.high.is_infinite)
        edge = is_last & is_cut if variable.discrete else is_first | is_last
        rows, pieces, places = np.nonzero(kept)
        is_long = (kept.sum(axis=-1)[rows, pieces] > _LONG_PIECE) & (self.log_weight[rows] > _FAIR_WEIGHT)
        outer = np.flatnonzero(edge & is_long & (is_first != is_last))
        inward = np.where(is_first[outer], 2, -2) * np.arange(3)[:, None]
        stage = Stage(rows, np.clip(outer + inward, 0, len(rows) - 1))
        columns = {name: column[rows] for name, column in self.columns.items()}
        columns[variable] = np.broadcast_to(x, kept.shape)[kept]
        level = np.minimum(self.level[rows], level[places])
        return Grid(columns, total[kept], level, self.edge[rows] | edge, (*self.stages, stage))

    def grows_outward(self, sizes: Array) -> bool:
        """The terms of a convergent integral fade at each end, however little mass is there."""
        for stage, earlier in zip(self.stages[::-1], [*self.stages[-2::-1], None], strict=True):
            outer, middle, inner = sizes[stage.trends]
            if np.any((outer > middle) & (middle > inner) & (inner > 0)):
                return True
            sizes = np.bincount(stage.rows, sizes, len(earlier.rows) if earlier else 1)
        return False


_POINT = Grid({}, np.zeros(1), np.full(1, 2), np.zeros(1, bool))


@lru_cache(maxsize=1024)
@np.errstate(all="ignore")
def integral(f: Expr) -> Rough:
    """It raises unless the mean of the absolute value is plainly finite."""
    # The outermost variable has the fewest values, so a density that is slow to find goes there.
    variables = sorted(variables_in(f), key=lambda x: not (isinstance(x, Named) and x.law.has(Numerical)))
    dimensions = sum(not variable.discrete for variable in variables)
    if dimensions not in _STEPS:
        raise Unsupported("this mean is an integral in too many dimensions")
    cuts = switches(f, variables) if dimensions else {}
    floor = -230.0 if len(variables) == 1 else -100.0
    for step in _STEPS[dimensions]:
        grid = _POINT
        try:
            for variable in variables:
                grid = _extended(grid, variable, cuts.get(variable, ()), step, floor)
        except Unsupported:
            if step == _STEPS[dimensions][0]:
                raise
            break
        value, error, size = _summed(f, grid, dimensions, step == _STEPS[dimensions][0])
        if error <= _AIM * size * 100 ** (dimensions - 1):
            break
    if not error <= _ENOUGH * size:
        raise EvaluationError("quadrature of the definition did not converge, and the mean may not exist")
    _require_thin_tails(f, grid)
    return rough(value, error + 1e-15 * size + np.exp(floor))


def typical_values(variable: Named) -> Array:
    return _Pieces.around_the_mass(variable, {}).nodes(np.linspace(-1.6, 0.8, 9))[0].ravel()


def tails(variable: Named, x: Array) -> tuple[Array, Array]:
    """The probabilities below and above each x, from a short Gauss rule on every gap of a fine grid."""
    pieces = _Pieces.around_the_mass(variable, {})
    for switch in switches(variable, [variable])[variable]:
        pieces = pieces.cut(switch, variable, {})
    ends = np.union1d(pieces.nodes(np.arange(-_REACH, _REACH, 1 / 32))[0], np.append(x, pieces.ends))
    ends = ends[np.isfinite(ends)]
    nodes, weights = np.polynomial.legendre.leggauss(8)
    widths = np.diff(ends)[:, None] / 2
    logs = Floats({variable: ends[:-1, None] + widths * (1 + nodes)}).log_of(variable.density)
    masses = np.nan_to_num(np.exp(logs) * widths * weights, posinf=0).sum(axis=1)
    if abs(masses.sum() - 1) > _AIM:
        raise EvaluationError("quadrature of a density did not converge")
    places = np.minimum(np.searchsorted(ends, x), len(masses))
    return np.append(0, masses.cumsum())[places], np.append(masses[::-1].cumsum()[::-1], 0)[places]


def _summed(f: Expr, grid: Grid, dimensions: int, is_first: bool) -> tuple[float, float, float]:
    weights = np.exp(grid.log_weight)
    terms = Floats(grid.columns).of(f) * weights
    if not np.isfinite(terms).all():
        raise no_value()
    if is_first and grid.grows_outward(np.abs(terms)):
        raise EvaluationError("the integrand grows too fast at an end, and the mean does not exist")
    value, size = terms.sum(), np.abs(terms).sum()
    coarse, coarser = (terms[grid.level >= k].sum() * 2 ** (k * dimensions) for k in (1, 2))
    gap, wider = abs(value - coarse), abs(coarse - coarser)
    # Each halving of the step gains at least as many digits as the one before it.
    error = gap * min(1, gap / wider) if wider and gap < 1e-3 * size else gap
    return value, error + np.abs(terms[grid.edge]).sum() + abs(weights.sum() - 1) * size, size


def _require_thin_tails(f: Expr, grid: Grid) -> None:
    """An integrand may outgrow its density far beyond the last node, as exp(t*Y) does a lognormal one."""
    typical = {name: column[np.argmax(grid.log_weight)] for name, column in grid.columns.items()}
    for variable in (x for x in grid.columns if isinstance(x, Named)):
        ends = np.array([float(end) for end in (variable.low, variable.high) if end.is_infinite])
        far = Floats(typical | {variable: np.sign(ends) * _FAR})
        if np.any(far.log_of(f) + far.log_of(variable.density) + np.log(_FAR) + 0 * np.sign(ends) > 0):
            raise EvaluationError("the integrand outgrows the density, and the mean does not exist")


def _extended(grid: Grid, variable: Variable, cuts: Sequence[Switch], step: float, floor: float) -> Grid:
    if not isinstance(variable, Named):
        x, chances = np.array([list(map(as_float, outcome)) for outcome in variable.outcomes or ()]).T
        _check_count(len(grid.level) * x.shape[-1])
        return grid.extended(variable, x, np.log(chances), np.full(x.shape[-1], 2), floor)
    if variable.discrete:
        return _over_whole_numbers(grid, variable, floor)
    pieces = _Pieces.around_the_mass(variable, grid.columns)
    for switch in cuts:
        pieces = pieces.cut(switch, variable, grid.columns)
    ticks = np.arange(-int(_REACH / step), int(_REACH / step) + 1)
    _check_count(len(grid.level) * (pieces.ends.shape[1] - 1) * len(ticks))
    x, slope = pieces.nodes(ticks * step)
    log_weight = _log_density(variable, grid.columns, x) + np.log(slope * step)
    return grid.extended(variable, x, log_weight, (ticks % 2 == 0).astype(int) + (ticks % 4 == 0), floor)


def _over_whole_numbers(grid: Grid, variable: Named, floor: float) -> Grid:
    here, count = _under(grid.columns), 32
    low, high = here.of(variable.low), here.of(variable.high)
    while True:
        _check_count(len(grid.level) * count * 2)
        x = low + np.arange(count).reshape(1, 1, -1)
        log_mass = np.where(x <= high, _log_density(variable, grid.columns, x), -np.inf)
        last = grid.log_weight[:, None] + log_mass[..., -1]
        if not np.any((last > floor) | (log_mass[..., -1] > log_mass[..., -2])):
            return grid.extended(variable, x, log_mass, np.full(count, 2), floor)
        count *= 2


def _under(columns: Columns, more: Columns | None = None) -> Floats:
    """Each point of a grid along the first axis, with two more for the pieces and their nodes."""
    return Floats({name: column[:, None, None] for name, column in columns.items()} | dict(more or {}))


def _log_density(variable: Named, columns: Columns, x: Array) -> Array:
    return _under(columns, {variable: x}).log_of(variable.density) + 0 * x


def _check_count(nodes: int) -> None:
    if nodes > _MOST_NODES:
        raise Unsupported("this mean is a sum over too many points")


class _Pieces(NamedTuple):
    """Each row has its `ends` in order, with its `centre` among them. Most of the mass is within `scale`."""

    ends: Array
    centre: Array
    scale: Array

    @classmethod
    def around_the_mass(cls, variable: Named, columns: Columns) -> _Pieces:
        if isinstance(variable, Normal):
            centre, scale = as_float(variable.mean), 2.5 * as_float(variable.variance) ** 0.5
            return cls(np.array([[-np.inf, centre, np.inf]]), np.full((1, 1), centre), np.full((1, 1), scale))
        parents = {name: columns[name] for name in variable.parents}
        ends = (np.reshape(Floats(parents).of(end), (-1, 1)) for end in (variable.low, variable.high))
        low, high, _ = np.broadcast_arrays(*ends, np.zeros((max(map(len, parents.values()), default=1), 1)))
        centre, scale = np.clip(0, low, high), np.ones_like(low)
        for _ in range(4):  # each look closes in on a narrow peak
            x, slope = cls(np.hstack([low, centre, high]), centre, scale).nodes(np.arange(-40, 41) / 8)
            log_mass = np.nan_to_num(_log_density(variable, parents, x) + np.log(slope), nan=-np.inf)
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

    def cut(self, switch: Switch, variable: Named, columns: Columns) -> _Pieces:
        rows = max((len(column) for name, column in columns.items() if switch.gap.has(name)), default=1)
        ends = np.broadcast_to(self.ends, (max(rows, len(self.ends)), self.ends.shape[1]))
        if switch.root is not None:
            roots = np.reshape(Floats(columns).of(switch.root), (-1, 1)) + np.zeros((len(ends), 1))
        else:
            _check_count(len(ends) * ends.shape[1] * 64)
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
