"""Adaptive quadrature of many integrals at once. Each is a row, cut into pieces, and those into panels.

The values of an integrand have three axes: its entries if it is a vector, the nodes, and the panels.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from derive.core.work import spend
from derive.evaluation.arrays.balls import Balls, joined, rounding, where
from derive.evaluation.arrays.doubles import Numbers, group_sums, rearranged, rounded
from derive.evaluation.arrays.rules import Precision, appraised, rule

# From the nodes, and the row of each panel.
Integrand = Callable[[Balls, np.ndarray], Balls]

_ROUNDS = 24
_MOST_PANELS_A_ROW = 600
_DISTRUST = 1e6  # of the error of a panel that is still rough at the end, as it is if the integral diverges
_SUMMING = 2.0**-92  # the error of a product of matrices in pairs of floats
_APART = 1e-10
# A panel is cut in three: evenly, or towards the end at which it is roughest.
_THIRDS = np.array([[0, 0.375, 0.625, 1], [0, 0.0625, 0.3125, 1], [0, 0.6875, 0.9375, 1]])


class Pieces(NamedTuple):
    """x = anchor + length y^power for y from 0 to 1. A square tames a singular end; 1/y is a tail."""

    rows: np.ndarray
    anchor: Balls
    length: Balls
    power: np.ndarray


def cut(hard: Balls, soft: np.ndarray, width: np.ndarray, is_singular: bool) -> Pieces:
    """Each column is a row's places, or NaN. `hard` are the two ends in order, and then the corners."""
    low, high = hard.value[:2]
    if is_singular:  # no piece may have two hard ends
        ascending = np.sort(np.clip(hard.value, low, high), axis=0)
        soft = np.concatenate([soft, (ascending[1:] + ascending[:-1]) / 2])
    is_apart = ~(abs(soft - hard.value[:, None]) <= _APART * abs(soft)).any(axis=0)
    soft = np.where(is_apart, soft, np.nan)
    places = joined(hard, hard.like(soft))
    ranks = np.where((places.value >= low) & (places.value <= high), places.value, np.nan)
    order, columns = np.argsort(ranks, axis=0), np.arange(len(low))
    ranks = ranks[order, columns]
    rows, steps = np.nonzero((ranks[1:] > ranks[:-1]).T)
    first, second = order[steps, rows], order[steps + 1, rows]
    start, stop = places[first, rows], places[second, rows]
    power = np.where(is_singular & (np.minimum(first, second) < len(hard.value)), 2, 1)
    if is_singular:
        backwards = second < len(hard.value)
        start, stop = where(backwards, stop, start), where(backwards, start, stop)
    length = stop - start
    if (tails := np.flatnonzero(np.isinf(start.value) | np.isinf(stop.value))).size:
        is_far = np.isinf(start.value[tails])
        edge, end = (
            where(is_far, stop[tails], start[tails]),
            np.where(is_far, *(x.value[tails] for x in (start, stop))),
        )
        length[tails] = reach = hard.like(np.sign(end) * width[rows[tails]])
        start[tails], power[tails] = edge - reach, -1
    return Pieces(rows, start, length, power)


class Panels(NamedTuple):
    """`values` are at the nodes `x`, and times `span` and the rule's weights they add up to `total`."""

    rows: np.ndarray
    x: Numbers
    values: Numbers
    span: Numbers
    total: Numbers
    mass: np.ndarray
    error: np.ndarray

    def chosen(self, which: np.ndarray) -> Panels:
        return Panels(*(field[..., which] for field in self))


def settled(
    integrand: Integrand, pieces: Pieces, count: int, precision: Precision, chunk: int
) -> Iterator[Panels]:
    """Panels that cover the pieces. Each is resolved, or else owns up to its error. `count` rows in all."""
    which = np.arange(len(pieces.rows))
    start, stop = np.zeros(len(which)), np.ones(len(which))
    mass_done = np.zeros((count, 1))
    for rounds_left in reversed(range(_ROUNDS)):
        parts = (slice(first, first + chunk) for first in range(0, len(which), chunk))
        sampled = [_sampled(integrand, pieces, which[i], start[i], stop[i], precision) for i in parts]
        if not sampled:
            return
        rows = pieces.rows[which]
        mass = np.concatenate([panels.mass for panels, _, _ in sampled], axis=-1).T
        excess, lean = (np.concatenate([part[k] for part in sampled], axis=-1) for k in (1, 2))
        allowed = precision.tolerance * (mass_done + group_sums(mass, rows, count))
        is_rough = (allowed[rows] < excess.T).any(axis=1)
        is_lost = is_rough & (
            np.bincount(rows, is_rough, count)[rows] > _MOST_PANELS_A_ROW * bool(rounds_left)
        )
        is_rough &= ~is_lost
        for first, (panels, _, _) in zip(range(0, len(which), chunk), sampled, strict=True):
            is_done = ~is_rough[first : first + chunk]
            panels.error[:, is_lost[first : first + chunk]] *= _DISTRUST
            if is_done.any():
                yield panels if is_done.all() else panels.chosen(is_done)
        if not is_rough.any():
            return
        mass_done = mass_done + group_sums(mass * ~is_rough[:, None], rows, count)
        ends = start[is_rough, None] + (stop - start)[is_rough, None] * _THIRDS[lean[is_rough]]
        which, start, stop = np.repeat(which[is_rough], 3), ends[:, :-1].ravel(), ends[:, 1:].ravel()


def _sampled(
    integrand: Integrand,
    pieces: Pieces,
    which: np.ndarray,
    start: np.ndarray,
    stop: np.ndarray,
    precision: Precision,
) -> tuple[Panels, np.ndarray, np.ndarray]:
    """Also the error that rounding does not explain, and the row of _THIRDS that suits each panel."""
    rows, power = pieces.rows[which], pieces.power[which]
    anchor, length = pieces.anchor[which], pieces.length[which]
    spend((200 + 3 * len(rows)) * (10 if precision.doubled else 1))
    y = rule(precision.doubled).places * (stop - start) + start
    speed = None
    if (bent := np.flatnonzero(power != 1)).size:
        near = y[:, bent]
        y[:, bent] = far = rearranged(partial(np.where, power[bent] > 0), near * near, 1.0 / near)
        speed = far / near * abs(power[bent])
    x = Balls(length.mid * y + anchor.mid, anchor.rad + rounding(y) * abs(length.value) * rounded(y))[None]
    values = integrand(x, rows)
    if values.shape[1:] != x.shape[1:]:
        values = values.scaled(np.ones(x.shape))
    if speed is not None:
        values.mid[..., bent] = values.mid[..., bent] * speed
        values.rad[..., bent] *= rounded(speed)
    span = abs(length).scaled(stop - start)
    mean, size, noise, roughness, missed = appraised(values)
    error = (roughness + noise) * span.value + size * (span.rad + _SUMMING * span.value)
    left, right = missed.max(axis=0)
    total, mass = mean * span.mid, size * span.value
    panels = Panels(rows, x.mid[0, 1:-1], values.mid[:, 1:-1], span.mid, total, mass, error)
    return panels, (roughness - 2 * noise) * span.value, (left > 8 * right) + 2 * (right > 8 * left)


def added(totals: list[tuple[np.ndarray, Numbers, np.ndarray]], count: int) -> tuple[Numbers, np.ndarray]:
    """From lists of groups, with a value and an error for each entry, the sums of both by group."""
    groups, values, errors = (
        rearranged(lambda *parts: np.concatenate(parts), *column) for column in zip(*totals, strict=True)
    )
    return group_sums(values, groups, count), group_sums(errors, groups, count)
