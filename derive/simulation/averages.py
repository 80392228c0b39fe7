"""Running an experiment in chunks, and averaging what it gives."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf, isfinite, sqrt
from typing import NamedTuple

import numpy as np
from sympy import Expr, Symbol

from derive.core.errors import EvaluationError
from derive.core.limits import RANDOM_NUMBERS
from derive.system.progress import tracked
from derive.system.threads import in_threads

_CHUNK_NUMBERS = 2**17
_LEAST_LOSS = 1e-150


@dataclass(frozen=True)
class Experiment:
    """`draw` gives so many errors of the estimator and their losses, from `size` random numbers each.

    `values` fixes every parameter, with defaults filled in, and `in_design` does so for sums over X_i.
    """

    draw: Callable[[np.random.Generator, int], tuple[np.ndarray, np.ndarray]]
    size: int
    values: dict[Symbol, Expr]
    in_design: Callable[[Expr], Expr] = lambda formula: formula


class Average(NamedTuple):
    """A mean with its sum of squared deviations, which merge without cancelling."""

    draws: int = 0
    mean: float = 0.0
    spread: float = 0.0

    @classmethod
    def of(cls, values: np.ndarray) -> Average:
        # Measured from the first value, so that a constant has no spread at all.
        deviations = values - values[0]
        shift = float(deviations.mean())
        squares = float(np.einsum("i,i", deviations, deviations))
        return cls(len(values), float(values[0]) + shift, squares - len(values) * shift * shift)

    def merged(self, other: Average) -> Average:
        draws, gap = self.draws + other.draws, other.mean - self.mean
        between = gap * gap * (self.draws * other.draws / draws)
        return Average(draws, self.mean + gap * (other.draws / draws), self.spread + other.spread + between)

    @property
    def standard_error(self) -> float:
        return sqrt(self.spread / (self.draws - 1) / self.draws) if isfinite(self.spread) else inf


def run(experiment: Experiment, draws: int, seed: int) -> tuple[Average, Average]:
    """The average error and loss. Each chunk has its own stream, so that threads do not change the result."""
    RANDOM_NUMBERS.check(draws * experiment.size)
    np.empty(16 * _CHUNK_NUMBERS)  # once it has freed a large block, malloc keeps its pages between chunks
    step = max(_CHUNK_NUMBERS // experiment.size, 1)
    starts = range(0, draws, step)
    jobs = (partial(_chunk, experiment, seed, start, min(step, draws - start)) for start in starts)
    error = loss = Average()
    for more_error, more_loss in tracked(in_threads(jobs), "Simulating", len(starts)):
        error, loss = error.merged(more_error), loss.merged(more_loss)
        if not isfinite(loss.mean):
            raise EvaluationError(
                "the estimator is undefined, not real or too large for floats on some draws"
            )
    if error.mean and loss.mean < _LEAST_LOSS:
        raise EvaluationError("the errors are too small for floats to hold their powers: change the units")
    return error, loss


def _chunk(experiment: Experiment, seed: int, start: int, count: int) -> tuple[Average, ...]:
    generator = np.random.Generator(np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(start,))))
    with np.errstate(all="ignore"):
        return tuple(
            Average.of(np.broadcast_to(values, count)) for values in experiment.draw(generator, count)
        )
