"""A mean as a sum over a grid, in floats.

The grid grows one variable at a time. Under each point so far, a continuous variable is cut at the kinks
there, and each piece gets a double-exponential rule, which takes singular ends and heavy tails in its stride.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from sympy import Expr

from derive.core.errors import EvaluationError, Unsupported
from derive.core.work import spend
from derive.oracle.explicit.floats import Array, Floats, Numerical
from derive.oracle.explicit.rough import Rough, as_float, rough
from derive.oracle.explicit.scalars import NoMean, NoValue
from derive.oracle.means.kinks import Switch, switches
from derive.oracle.means.pieces import REACH, Columns, Pieces, check_count, log_density_at, under
from derive.oracle.means.simulation import simulated
from derive.oracle.means.variables import Named, Variable, variables_in

# The steps of the rule, by the number of continuous variables.
_STEPS = {0: (1,), 1: (1 / 16, 1 / 64, 1 / 256), 2: (1 / 8, 1 / 16, 1 / 32), 3: (1 / 5, 1 / 8)}
_AIM, _ENOUGH = 1e-10, 1e-7  # errors, as a share of the mean of the absolute value
_NEGLIGIBLE = 1e-13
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

    def grows_outward(self, sizes: Array, least: float) -> bool:
        """The terms of a convergent integral fade at each end, however little mass is there."""
        for stage, earlier in zip(self.stages[::-1], [*self.stages[-2::-1], None], strict=True):
            outer, middle, inner = sizes[stage.trends]
            if np.any((outer > middle) & (middle > inner) & (inner > 0) & (outer > least)):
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
        return simulated(f)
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
    if not error <= _ENOUGH * size + _NEGLIGIBLE:
        raise EvaluationError("quadrature of the definition did not converge, and the mean may not exist")
    _require_thin_tails(f, grid)
    return rough(value, error + 1e-15 * size + np.exp(floor))


def _summed(f: Expr, grid: Grid, dimensions: int, is_first: bool) -> tuple[float, float, float]:
    spend(len(grid.level) // 4)
    weights = np.exp(grid.log_weight)
    terms = Floats(grid.columns).of(f) * weights
    if not np.isfinite(terms).all():
        raise EvaluationError("the integrand has no value in floats here")
    if is_first and grid.grows_outward(np.abs(terms), 1e15 * weights.min(initial=1)):
        raise NoValue("the integrand still grows at an end, and the mean may not exist")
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
            raise NoMean("the integrand outgrows the density, and the mean does not exist")


def _extended(grid: Grid, variable: Variable, cuts: Sequence[Switch], step: float, floor: float) -> Grid:
    if not isinstance(variable, Named):
        x, chances = np.array([list(map(as_float, outcome)) for outcome in variable.outcomes or ()]).T
        check_count(len(grid.level) * x.shape[-1])
        return grid.extended(variable, x, np.log(chances), np.full(x.shape[-1], 2), floor)
    if variable.discrete:
        return _over_whole_numbers(grid, variable, floor)
    pieces = Pieces.around_the_mass(variable, grid.columns)
    for switch in cuts:
        pieces = pieces.cut(switch, variable, grid.columns)
    ticks = np.arange(-int(REACH / step), int(REACH / step) + 1)
    check_count(len(grid.level) * (pieces.ends.shape[1] - 1) * len(ticks))
    x, slope = pieces.nodes(ticks * step)
    log_weight = log_density_at(variable, grid.columns, x) + np.log(slope * step)
    return grid.extended(variable, x, log_weight, (ticks % 2 == 0).astype(int) + (ticks % 4 == 0), floor)


def _over_whole_numbers(grid: Grid, variable: Named, floor: float) -> Grid:
    here, count = under(grid.columns), 32
    low, high = here.of(variable.low), here.of(variable.high)
    while True:
        check_count(len(grid.level) * count * 2)
        x = low + np.arange(count).reshape(1, 1, -1)
        log_mass = np.where(x <= high, log_density_at(variable, grid.columns, x), -np.inf)
        last = grid.log_weight[:, None] + log_mass[..., -1]
        if not np.any((last > floor) | (log_mass[..., -1] > log_mass[..., -2])):
            return grid.extended(variable, x, log_mass, np.full(count, 2), floor)
        count *= 2
