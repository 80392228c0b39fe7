"""Draws in the normal and the means models."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from sympy import Expr, Symbol

from derive.api.risk import Risk
from derive.core.vocabulary import Delta, Z, nu, p, s
from derive.expectation.standard.vectors import as_scalar, as_vector, is_vector, length, overlap
from derive.simulation.averages import Experiment
from derive.simulation.parameters import admitted, compiled, require_visible_noise, required


def normal_experiment(risk: Risk, given: Mapping[Any, Any]) -> Experiment:
    values = admitted(risk, given, [Delta, nu])
    # Delta stays an argument, so that a sweep over it compiles once.
    error = compiled(risk.estimator - risk.target, [Z, s, Delta], values)
    mean, draw_s = _mean(values), _law_of_s(risk, values)

    def draw(generator: np.random.Generator, count: int) -> tuple[np.ndarray, np.ndarray]:
        errors = error(generator.standard_normal(count) + mean, draw_s(generator, count), mean)
        return errors, errors * errors

    return Experiment(draw, 1, values)


def means_experiment(risk: Risk, given: Mapping[Any, Any]) -> Experiment:
    """All that a rule can see of Z is its part along theta and the length of the rest, whatever p is."""
    values = admitted(risk, given, [Delta, nu, p])
    difference = risk.estimator - risk.target
    parts = as_vector(difference) if is_vector(difference) else (as_scalar(difference),)
    arguments = {length: Symbol("length"), overlap: Symbol("overlap")}
    functions = [compiled(part.xreplace(arguments), [*arguments.values(), s], values) for part in parts]
    mean, others, draw_s = _mean(values), required(p, values) - 1, _law_of_s(risk, values)

    def draw(generator: np.random.Generator, count: int) -> tuple[np.ndarray, np.ndarray]:
        along, across = (
            generator.standard_normal(count) + mean,
            2 * generator.standard_gamma(others / 2, count),
        )
        seen = np.sqrt(along * along + across), mean * along, draw_s(generator, count)
        first, *rest = (function(*seen) for function in functions)
        if not rest:
            return first, first * first
        errors = first * along + rest[0] * mean
        return errors, errors * errors + first * first * across

    return Experiment(draw, 2, values)


def _mean(values: dict[Symbol, Expr]) -> float:
    require_visible_noise(mean := required(Delta, values), 1)
    return mean


def _law_of_s(
    risk: Risk, values: dict[Symbol, Expr]
) -> Callable[[np.random.Generator, int], np.ndarray | float]:
    if not risk.estimator.has(s):
        return lambda generator, count: 1.0
    half = required(nu, values) / 2
    return lambda generator, count: np.sqrt(generator.standard_gamma(half, count) / half)
