"""Bias and MSE by simulation, beside their exact values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from sympy import Expr, Symbol

from derive.api.risk import Risk, risk
from derive.core.errors import DeriveError, EvaluationError, UndefinedMoment, Unsupported
from derive.setting.choosing import default_model
from derive.setting.regression import Regression
from derive.setting.scopes import listed
from derive.simulation.averages import run
from derive.simulation.experiment import Experiment
from derive.simulation.laws import law_named
from derive.simulation.report import report_of
from derive.simulation.theory import Theory

_NORMAL_THEORY = (
    "The theory is for normal errors. With these errors it is the large-sample limit for a rule in Z that "
    "grows at most linearly, and otherwise only a comparison."
)
_HEAVY_TAILS = "The tails are so heavy that the standard error of the MSE is not to be trusted."


@dataclass(frozen=True, repr=False)
class Simulation:
    """Averages over the draws, with their standard errors. The exact values are derived when first read.

    Reading an exact value that does not exist raises UndefinedMoment. Where `is_exact` is false, the exact
    values are those for normal errors, which the simulation approaches in large samples. The bias of a vector
    is an array, or its part along the mean where only the length of that is given.
    """

    risk: Risk
    values: dict[Symbol, Expr]
    errors: str
    draws: int
    seed: int
    bias: Any
    bias_standard_error: Any
    mse: float
    mse_standard_error: float
    theory: Theory = field(compare=False)

    @cached_property
    def exact_bias(self) -> Any:
        return self.theory.value("bias") + 0 * self.bias  # a bias of 0 has no shape of its own

    @cached_property
    def exact_mse(self) -> float:
        return self.theory.value("mse")

    @property
    def is_exact(self) -> bool:
        return self.theory.is_exact

    @cached_property
    def cautions(self) -> list[str]:
        """Why an exact value is missing, or a simulated one is not to be trusted."""
        try:
            _ = self.exact_bias, self.exact_mse
        except UndefinedMoment as refusal:
            return [f"{refusal}. No average of it settles down, and the standard errors mean nothing."]
        except DeriveError as refusal:
            return [f"An exact value was not found, nor is it shown to exist: {refusal}."]
        cautions = [] if self.is_exact else [_NORMAL_THEORY]
        if self.theory.lacks_fourth_moment():
            cautions.append(_HEAVY_TAILS)
        return cautions

    def render(self, form: str = "text", digits: int = 6) -> str:
        return report_of(self, form, digits)

    def __repr__(self) -> str:
        return self.render()

    def _repr_markdown_(self) -> str:
        return self.render("markdown")


def simulate(
    estimator: Any,
    values: Mapping[Any, Any] | None = None,
    draws: int = 10**6,
    seed: int = 0,
    *,
    assume: Iterable[Any] = (),
    model: str | None = None,
    target: Any = None,
    toward: Any = 0,
    errors: str = "normal",
    x: Any = None,
) -> Simulation:
    """Simulate a formula, a catalogue entry or a Risk, at the given values of its parameters.

    Each declared law is drawn from. One that fixes only two moments has `errors` that are normal, t, t(DF),
    laplace or skewed. A fixed sequence or matrix is a list among the values; `x` gives a lone sequence.

    >>> found = simulate("lasso", {"Delta": 1, "lam": 1}, draws=10**5, seed=0)
    >>> abs(found.mse - found.exact_mse) < 4 * found.mse_standard_error
    True
    """
    draws, seed = _whole("draws", draws, least=2), _whole("seed", seed, least=0)
    if not isinstance(estimator, Risk):
        if x is not None and model is None and isinstance(default_model(listed(assume)), str):
            model = Regression.on(has_slope=True).setting.name
        estimator = risk(estimator, assume, model, target, toward)
    elif (
        listed(assume)
        or model not in (None, estimator.given.setting.title)
        or target is not None
        or toward != 0
    ):
        raise Unsupported("a Risk brings its own model, target and assumptions: give them to derive.risk")
    law = law_named(errors)
    with np.errstate(all="ignore"):
        experiment = Experiment.of(estimator, values or {}, law, x)
    *entries, loss = run(experiment, draws, seed)
    bias = np.array([(entry.mean, entry.standard_error) for entry in entries])
    mean, spread = bias[0].tolist() if len(entries) == 1 else bias.T
    numbers, theory = experiment.point.numbers, Theory(estimator, experiment, law)
    return Simulation(
        estimator, numbers, law.name, draws, seed, mean, spread, loss.mean, loss.standard_error, theory
    )


def _whole(name: str, value: Any, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Real) or not (value >= least and value % 1 == 0):  # type: ignore[operator]
        raise EvaluationError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return int(value)  # type: ignore[call-overload]
