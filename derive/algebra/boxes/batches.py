"""Many boxes at once: an array of intervals for each variable."""

from __future__ import annotations

import numpy as np
from sympy import Symbol

from derive.evaluation.enclosures.intervals import Floats, Interval, Mask

Boxes = dict[Symbol, Interval]


def chosen(boxes: Boxes, mask: Mask) -> Boxes:
    return {x: values[mask] for x, values in boxes.items()}


def count_of(boxes: Boxes) -> int:
    return len(next(iter(boxes.values())).low)


def cut_at(boxes: Boxes, x: Symbol, edges: Floats) -> Boxes:
    """Each box has a row of edges, whose first and last are taken to be its own ends."""
    edges[:, 0], edges[:, -1] = boxes[x].ends
    parts = {y: Interval(np.repeat(side.ends, edges.shape[1] - 1, axis=1)) for y, side in boxes.items()}
    return parts | {x: Interval.between(edges[:, :-1], edges[:, 1:])}


def best_centre(side: Interval, slope: Interval) -> tuple[Interval, Interval]:
    """The point from which the mean value theorem gives the best lower bound, and the change from there."""
    low, high = side.ends
    share = np.nan_to_num(np.clip(slope.low / (slope.low - slope.high), 0, 1), nan=0.5)
    share = np.where(slope.low >= 0, 0, np.where(slope.high <= 0, 1, np.round(share * 8) / 8))
    centre = Interval.at(np.clip(low + (high - low) * share, low, high))
    return centre, (slope * (side - centre)).only_where(slope.is_bounded)
