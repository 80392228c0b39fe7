"""An estimator's errors on samples from its setting."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from sympy import Expr, Symbol

from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.matrices.shapes import shape_of
from derive.api.risk import Risk
from derive.core.arrays import Blocks, Entry, Ones, Unit
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Element, Law
from derive.core.setting import Draw
from derive.render.text import text
from derive.setting.on_arrays import Drawn, Function
from derive.setting.on_matrices import squared_length
from derive.setting.points import Point
from derive.setting.targets import estimate, in_own_names
from derive.simulation.draws import Sampler, draws_behind, require_visible_noise, sampler
from derive.simulation.floats import InFloats
from derive.simulation.laws import NORMAL, ErrorLaw
from derive.simulation.parameters import simulated_point


@dataclass(frozen=True)
class Experiment:
    """`error` is the estimator less its target. Of a vector, only the part `along` another may be kept."""

    error: Expr
    point: Point
    draws: list[Draw]
    takes_errors: bool
    along: Symbol | None
    samplers: list[Sampler]
    errors: Function

    @classmethod
    def of(cls, risk: Risk, values: Mapping[Any, Any], law: ErrorLaw, x: Any) -> Experiment:
        scope, setting = risk.given, risk.given.setting
        error = in_own_names(estimate(risk.estimator, risk.target, scope), scope) - in_own_names(
            risk.target, scope
        )
        if indices := error.free_symbols & {index for name in setting.names for index in name.indices}:
            index = min(indices, key=str)
            raise EvaluationError(f"{text(error)} depends on {index}: put a number for the index")
        point = simulated_point(risk, error, values, x)
        draws = draws_behind(error, scope, list(point.numbers))
        families = (Law.MOMENTS, Law.NORMAL) if "normal" in scope.words else (Law.MOMENTS,)
        open_draws = [draw for draw in setting.draws if draw.law is not None and draw.law.family in families]
        if law is not NORMAL and not open_draws:
            raise Unsupported(
                f'{law.name} errors need a law that fixes only two moments, such as "Y_i ~ (mu, sigma^2)"'
            )
        sphere = next((draw for draw in draws if _is_spherical(draw, error, point)), None)
        along = sphere.law.parameters[0] if sphere else None  # type: ignore[union-attr]
        arrays = InFloats(setting, point.numbers, point.arrays)
        if sphere:
            length = arrays.constant(point.by_length(along)).item()
            arrays = InFloats(setting, point.numbers, {setting.about(along): np.array([[length], [0]])})  # type: ignore[dict-item]
        samplers = [
            _in_a_plane(draw, length, arrays)
            if draw is sphere
            else sampler(draw, arrays, law if draw in open_draws else NORMAL)
            for draw in draws
        ]
        is_vector = shape_of(error, setting) != (1, 1)
        return cls(
            error,
            point,
            draws,
            bool(open_draws),
            along if is_vector else None,
            samplers,
            arrays.function(error),
        )

    @property
    def size(self) -> int:
        """The random numbers in one draw."""
        return max(sum(each.size for each in self.samplers), 1)

    def draw(self, generator: np.random.Generator, count: int) -> list[np.ndarray]:
        """So many errors, for each entry of the estimator, and then their losses."""
        drawn: Drawn = {}
        for each in self.samplers:
            drawn[each.name] = each.draw(generator, count, drawn)
        errors = self.errors(drawn)
        if errors.ndim == 1:
            return [errors, errors * errors]
        entries = errors.reshape(-1, errors.shape[-1])
        return [*(entries if self.along is None else entries[:1]), squared_length(errors)]


def _is_spherical(draw: Draw, error: Expr, point: Point) -> bool:
    """Whether the draw is N(m, I), only the length of m is known, and no rotation changes the loss."""
    setting = point.scope.setting
    if draw.law is None or draw.law.family != Law.NORMAL or draw.law.parameters[1] != IDENTITY:
        return False
    mean, whole = draw.law.parameters[0], setting.expand(error)
    arrays = {x for x in whole.atoms(Symbol) if not x.is_commutative}
    has_length = mean.is_Symbol and point.by_length(mean) != mean
    return (
        has_length and arrays <= {mean, draw.variable} and not whole.has(Element, Entry, Ones, Unit, Blocks)
    )


def _in_a_plane(draw: Draw, length: float, arrays: InFloats) -> Sampler:
    """All that a rule sees is the part along the mean and the length of the rest, in any dimension."""
    require_visible_noise(length, 1)
    others = arrays.whole(shape_of(draw.variable, arrays.setting)[0]).item() - 1

    def drawn(generator: np.random.Generator, count: int, earlier: Drawn) -> np.ndarray:
        values = np.empty((2, 1, count))
        np.add(generator.standard_normal(count), length, out=values[0, 0])
        np.sqrt(2 * generator.standard_gamma(others / 2, count), out=values[1, 0])
        return values

    return Sampler(draw.name, drawn, 2)
