"""Random numbers for the draws that a setting declares."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

import numpy as np
from sympy import Basic, Mul, Tuple, sqrt

from derive.algebra.matrices.explicit import UNSIZED
from derive.algebra.matrices.shapes import shaped
from derive.core.errors import EvaluationError, Unsupported
from derive.core.limits import SAMPLE_SIZE, SIMULATED_MEAN
from derive.core.nodes import Law
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.laws import WRITTEN_OUT
from derive.laws.families import FAMILIES
from derive.render.text import text
from derive.setting.on_arrays import Drawn, Index, Indices
from derive.simulation.floats import InFloats
from derive.simulation.laws import ErrorLaw

Numbers = Callable[[np.random.Generator, tuple[int, ...], Drawn], np.ndarray]


class Sampler(NamedTuple):
    """`draw` takes a generator, a count, and the draws before this one. Each uses `size` random numbers."""

    name: str
    draw: Callable[[np.random.Generator, int, Drawn], np.ndarray]
    size: int


def draws_behind(formula: Basic, scope: Scope, held: Sequence[Basic]) -> list[Draw]:
    """Those that the formula needs, each after its parents, if the declarations fix their joint law."""
    setting = scope.setting
    ancestors: dict[Draw, set[Draw]] = {}
    for draw in setting.draws:
        parents = [x for x in setting.draws_in(Tuple(*draw.given)) if x.variable not in held]
        ancestors[draw] = set(parents).union(*(ancestors[parent] for parent in parents))
    named = [draw for draw in setting.draws_in(formula) if draw.variable not in held]
    needed = [draw for draw in setting.draws if any(draw == x or draw in ancestors[x] for x in named)]
    for draw in needed:
        if draw.law is None:
            raise Unsupported(
                f'{draw.name} has no law to draw from: declare one, such as "{text(draw.variable)} ~ N(0, 1)"'
            )
    unrelated = [(a, b) for a, b in combinations(needed, 2) if a not in ancestors[b]]
    for group in (*unrelated, [draw for draw in needed if not ancestors[draw]]):
        names = [draw.name for draw in group]
        if len(names) > 1 and not setting.are_independent(*names):
            raise Unsupported(
                f'the joint law is not declared: assume "independent({", ".join(names)})" if that is meant'
            )
    for condition in scope.conditions:
        if set(setting.draws_in(condition)) & set(needed):
            raise Unsupported(f"a simulation draws from the laws alone, and cannot impose {text(condition)}")
    return needed


def sampler(draw: Draw, arrays: InFloats, errors: ErrorLaw) -> Sampler:
    """`errors` is for a law that is given by its mean and variance."""
    assert draw.law is not None
    shape = arrays.setting.about(draw.variable).shape  # type: ignore[union-attr]
    sizes = [arrays.whole(size).item() for size in shape or ()]
    if shape and not draw.indices:
        return _of_vector(draw, sizes[0], arrays, errors)
    if shape:
        indices = tuple(Index(x, k, range(1, sizes[k] + 1)) for k, x in enumerate(draw.indices))
    else:
        indices = arrays.over(draw.indices)
    lengths = [len(index.values) for index in indices]
    SAMPLE_SIZE.check(prod(lengths))
    numbers = _numbers(draw.law, indices, arrays, errors)

    def drawn(generator: np.random.Generator, count: int, earlier: Drawn) -> np.ndarray:
        # Formulas have the first index nearest to the draws' axis, and a sequence has it first.
        values = numbers(generator, (*lengths[::-1], count), earlier)
        return values.transpose(*range(len(lengths))[::-1], -1).reshape(*(sizes or lengths), count)

    return Sampler(draw.name, drawn, prod(lengths))


def _numbers(law: Law, indices: Indices, arrays: InFloats, errors: ErrorLaw) -> Numbers:
    if law.family in WRITTEN_OUT:
        return _by_inversion(law, indices, arrays)
    if law.family in (Law.NORMAL, Law.MOMENTS):
        mean, scale = (arrays.function(x, indices) for x in (law.parameters[0], sqrt(law.parameters[1])))
        if not arrays.is_drawn(law):
            require_visible_noise(mean({}), scale({}))
        is_standard = law.parameters[1] == 1

        def shifted(generator: np.random.Generator, size: tuple[int, ...], earlier: Drawn) -> np.ndarray:
            values = errors.draw(generator, size)
            if not is_standard:
                values *= scale(earlier)
            values += mean(earlier)
            return values

        return shifted
    parameters, family = [arrays.function(x, indices) for x in law.parameters], FAMILIES[law.family]

    def from_family(generator: np.random.Generator, size: tuple[int, ...], earlier: Drawn) -> np.ndarray:
        values = (parameter(earlier) for parameter in parameters)
        try:  # NumPy is quicker with a number than with an array of one
            found = family.draw(generator, size, *(x.item() if x.size == 1 else x for x in values))
        except ValueError as error:
            raise EvaluationError(f"cannot draw from {text(law)} at these values: {error}") from None
        return found.astype(float, copy=False)

    return from_family


def _by_inversion(law: Law, indices: Indices, arrays: InFloats) -> Numbers:
    from derive.simulation.inversion import quantile_function  # it loads much of SciPy

    if arrays.is_drawn(law) or any(index.symbol in law.free_symbols for index in indices):
        raise Unsupported(f"cannot draw from {text(law)}, which is written out and changes from draw to draw")
    quantile = quantile_function(law, arrays)
    return lambda generator, size, earlier: quantile(generator.random(size))


def _of_vector(draw: Draw, size: int, arrays: InFloats, errors: ErrorLaw) -> Sampler:
    SAMPLE_SIZE.check(size)
    location, covariance = draw.law.parameters  # type: ignore[union-attr]
    numbers, matrices = covariance.args_cnc() if covariance.is_Mul else ([], [covariance])
    matrix, mean, root = Mul(*matrices), arrays.function(location), None
    if shaped(matrix, arrays.setting).shape == UNSIZED:
        numbers.append(shaped(matrix, arrays.setting).expr)
    elif arrays.is_drawn(matrix):
        raise Unsupported(f"cannot draw {draw.name}, since its covariance matrix is itself random")
    else:
        root = _root(arrays.function(matrix)({})[..., 0], matrix)
    scale = arrays.function(sqrt(Mul(*numbers)))
    if not arrays.is_drawn(draw.law):
        require_visible_noise(mean({}), scale({}) * (1 if root is None else np.abs(root).max()))

    def drawn(generator: np.random.Generator, count: int, earlier: Drawn) -> np.ndarray:
        values = errors.draw(generator, (size, count))
        return (values if root is None else root @ values)[:, None] * scale(earlier) + mean(earlier)

    return Sampler(draw.name, drawn, size)


def _root(covariance: np.ndarray, name: Basic) -> np.ndarray:
    values, vectors = np.linalg.eigh(covariance)
    if values[0] < -1e-12 * values[-1] or not np.allclose(
        covariance, covariance.T, 0, 1e-12 * abs(values[-1])
    ):
        raise EvaluationError(f"{text(name)} is not positive semidefinite, so it is no covariance matrix")
    return vectors * np.sqrt(values.clip(0)) @ vectors.T


def require_visible_noise(mean: np.ndarray | float, noise: np.ndarray | float) -> None:
    largest, widest = np.abs(mean).max(), np.max(noise)
    if widest and not largest <= SIMULATED_MEAN.most * widest:
        raise EvaluationError(
            f"a mean of {largest:g} would round away errors of size {widest:g}: move the origin"
        )
