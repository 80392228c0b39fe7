"""Where an integrand has a kink, a jump or a pole. Nothing here is shared with the engines' own finder."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

import numpy as np
from sympy import Abs, Basic, Expr, Max, Min, log, postorder_traversal, sign
from sympy.core.relational import Relational

from derive.core.errors import EvaluationError
from derive.oracle.explicit.floats import Array, Floats
from derive.oracle.explicit.scalars import Ranked, powers_of, substituted
from derive.oracle.means.variables import Named, Variable

_MOST_CARRIED = 60
_HALVINGS, _SECANTS = 14, 4


class Switch(NamedTuple):
    """What changes sign there. `root` is where it does, if it is linear."""

    gap: Expr
    root: Expr | None


def switches(f: Expr, variables: Sequence[Variable]) -> dict[Variable, list[Switch]]:
    """By the last variable that each holds, innermost first.

    Where two meet, or one turns or meets an end, the inner integral has a kink in the outer variables.
    """
    densities = (variable.density for variable in variables if isinstance(variable, Named))
    waiting = list(dict.fromkeys(gap for formula in (f, *densities) for gap in _gaps(formula)))
    found = {}
    for variable in reversed(variables):
        own = [gap for gap in waiting if gap.has(variable)]
        if variable.discrete or not isinstance(variable, Named):
            places = [value for value, _ in variable.outcomes or ()] if len(variables) > 1 else []
        else:
            lines = [powers_of(gap, variable, 2) or [] for gap in own]
            roots = [-line[0] / line[1] if len(line) == 2 else None for line in lines]
            found[variable] = list(map(Switch, own, roots))
            places = [root for root in roots if root is not None]
            places += [-line[1] / (2 * line[2]) for line in lines if len(line) == 3]
            places += [end for end in (variable.low, variable.high) if not end.is_infinite]
        carried = list(_carried(own, variable, places)) if variable is not variables[0] else []
        waiting = list(dict.fromkeys([gap for gap in waiting if gap not in own] + carried[:_MOST_CARRIED]))
    return found


def _gaps(f: Basic) -> Iterator[Expr]:
    for part in postorder_traversal(f):
        if isinstance(part, Relational | Max | Min | Ranked):
            for a, b in combinations(part.args[isinstance(part, Ranked) :], 2):
                yield from _factors(a - b)
        elif isinstance(part, Abs | sign | log) or (
            part.is_Pow and not (part.exp.is_Integer and part.exp > 0)
        ):
            yield from _factors(part.args[0])


def _factors(gap: Expr) -> Iterator[Expr]:
    """A square touches 0 where its base crosses it."""
    if gap.is_Mul:
        for factor in gap.args:
            yield from _factors(factor)
    elif gap.is_Pow or isinstance(gap, Abs):
        yield from _factors(gap.args[0])
    elif gap.has(Variable):
        yield -gap if gap.could_extract_minus_sign() else gap


def _carried(gaps: list[Expr], variable: Variable, places: list[Expr]) -> Iterator[Expr]:
    for gap in gaps:
        for place in dict.fromkeys(places):
            with suppress(EvaluationError):
                there = substituted(gap, {variable: place})
                yield from (*_gaps(there), *_factors(there))


def crossings(gap: Expr, variable: Variable, columns: Mapping[Basic, Array], scan: Array) -> Array:
    """The zeros in each row, padded with NaN. The last axis of `scan` runs along one smooth piece."""
    outer = {name: column for name, column in columns.items() if gap.has(name)}

    def heights(x: Array, rows: Array | slice) -> Array:
        shape = (-1, *[1] * (x.ndim - 1))
        return Floats({name: c[rows].reshape(shape) for name, c in outer.items()} | {variable: x}).of(gap)

    scan = _with_turning_points(scan, heights(scan, slice(None)))
    values = heights(scan, slice(None))
    rows, pieces, places = np.nonzero(np.sign(values[..., :-1]) * np.sign(values[..., 1:]) < 0)
    if not len(rows):
        return np.empty((len(scan), 0))
    a, b = scan[rows, pieces, places], scan[rows, pieces, places + 1]
    at_a, at_b = values[rows, pieces, places], values[rows, pieces, places + 1]
    for step in range(_HALVINGS + _SECANTS):
        share = 0.5 if step < _HALVINGS else np.nan_to_num(at_a / (at_a - at_b))
        x = a + (b - a) * share
        height = heights(x, rows)
        is_near = np.sign(height) == np.sign(at_a)
        a, at_a = np.where(is_near, x, a), np.where(is_near, height, at_a)
        b, at_b = np.where(is_near, b, x), np.where(is_near, at_b, height)
    order = np.arange(len(rows)) - np.searchsorted(rows, rows)
    found = np.full((len(scan), order.max() + 1), np.nan)
    found[rows, order] = x
    return found


def _with_turning_points(scan: Array, values: Array) -> Array:
    """Two zeros may lie between neighbouring nodes, with a turning point between them."""
    slopes, middles = np.diff(values) / np.diff(scan), (scan[..., :-1] + scan[..., 1:]) / 2
    before, after = slopes[..., :-1], slopes[..., 1:]
    turns = np.where(
        before * after < 0, middles[..., :-1] + np.diff(middles) * before / (before - after), np.nan
    )
    count = np.isfinite(turns).sum(axis=-1).max(initial=0)
    return np.sort(np.concatenate([scan, np.sort(turns)[..., :count]], axis=-1))
