"""Running an experiment in chunks, and averaging what it gives."""

from __future__ import annotations

from functools import partial
from math import inf, isfinite, sqrt
from typing import NamedTuple

import numpy as np

from derive.core.errors import EvaluationError
from derive.core.limits import RANDOM_NUMBERS
from derive.simulation.experiment import Experiment
from derive.system.memory import keep_freed_pages
from derive.system.progress import tracked
from derive.system.threads import in_threads

_CHUNK_NUMBERS = 2**17
_LEAST_LOSS = 1e-150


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


def run(experiment: Experiment, draws: int, seed: int) -> list[Average]:
    """The average errors, then the loss. Each chunk has its own stream, so threads change nothing."""
    RANDOM_NUMBERS.check(draws * experiment.size)
    keep_freed_pages()
    step = max(_CHUNK_NUMBERS // experiment.size, 1)
    starts = range(0, draws, step)
    jobs = (partial(_chunk, experiment, seed, start, min(step, draws - start)) for start in starts)
    averages: list[Average] = []
    for more in tracked(in_threads(jobs), "Simulating", len(starts)):
        averages = list(map(Average.merged, averages, more) if averages else more)
        if not isfinite(averages[-1].mean):
            raise EvaluationError(
                "the estimator is undefined, not real or too large for floats on some draws"
            )
    if any(error.mean for error in averages) and averages[-1].mean < _LEAST_LOSS:
        raise EvaluationError("the errors are too small for floats to hold their powers: change the units")
    return averages


def _chunk(experiment: Experiment, seed: int, start: int, count: int) -> tuple[Average, ...]:
    generator = np.random.Generator(np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(start,))))
    with np.errstate(all="ignore"):
        return tuple(
            Average.of(np.broadcast_to(values, count)) for values in experiment.draw(generator, count)
        )
