"""Bias and MSE by simulation, beside their exact values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any

from sympy import Expr, Symbol

from derive.api.risk import Risk, risk
from derive.core.errors import DeriveError, EvaluationError, UndefinedMoment, Unsupported
from derive.setting.scopes import listed
from derive.simulation.averages import Experiment, run
from derive.simulation.laws import NORMAL, Law, law_named
from derive.simulation.samples import sample_experiment
from derive.simulation.standard import means_experiment, normal_experiment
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
    values are those for normal errors, which the simulation approaches in large samples.
    """

    risk: Risk
    values: dict[Symbol, Expr]
    errors: str
    draws: int
    seed: int
    bias: float
    bias_standard_error: float
    mse: float
    mse_standard_error: float
    _theory: Theory = field(compare=False)

    @cached_property
    def exact_bias(self) -> float:
        return self._theory.value("bias")

    @cached_property
    def exact_mse(self) -> float:
        return self._theory.value("mse")

    @property
    def is_exact(self) -> bool:
        return self._theory.is_exact

    @cached_property
    def cautions(self) -> list[str]:
        """Why an exact value is missing, or a simulated one is not to be trusted."""
        try:
            _ = self.exact_bias, self.exact_mse
        except UndefinedMoment as refusal:
            return [f"{refusal}. No average of it settles down, and the standard errors mean nothing."]
        except DeriveError as refusal:
            return [f"An exact value was not found, nor is it shown to exist: {refusal}."]
        return [_NORMAL_THEORY] * (not self.is_exact) + [_HEAVY_TAILS] * self._theory.lacks_fourth_moment()

    def __repr__(self) -> str:
        from derive.simulation.report import report

        return report(self)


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

    The location and simple models draw samples of size n, with `errors` that are normal, t, t(DF), laplace or
    skewed. `x` gives the simple model's design.

    >>> found = simulate("lasso", {"Delta": 1, "lam": 1}, draws=10**5, seed=0)
    >>> abs(found.mse - found.exact_mse) < 4 * found.mse_standard_error
    True
    """
    draws, seed = _whole("draws", draws, least=2), _whole("seed", seed, least=0)
    if not isinstance(estimator, Risk):
        estimator = risk(estimator, assume, model, target, toward)
    elif listed(assume) or model not in (None, estimator.given.model) or target is not None or toward != 0:
        raise Unsupported("a Risk brings its own model, target and assumptions: give them to derive.risk")
    law = law_named(errors)
    experiment = _experiment(estimator, values or {}, law, x)
    error, loss = run(experiment, draws, seed)
    return Simulation(
        *(estimator, experiment.values, law.name, draws, seed),
        *(error.mean, error.standard_error, loss.mean, loss.standard_error),
        Theory(estimator, experiment, law),
    )


def _experiment(estimator: Risk, given: Mapping[Any, Any], law: Law, x: Any) -> Experiment:
    model = estimator.given.model
    if model in ("location", "simple"):
        return sample_experiment(estimator, given, law, x)
    if model == "linear":
        raise Unsupported("simulate works in the normal, location, simple and means models")
    if law is not NORMAL or x is not None:
        raise Unsupported(
            f"the {model} model draws no samples: for other errors or a design, use location or simple"
        )
    return (means_experiment if model == "means" else normal_experiment)(estimator, given)


def _whole(name: str, value: Any, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Real) or not (value >= least and value % 1 == 0):  # type: ignore[operator]
        raise EvaluationError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return int(value)  # type: ignore[call-overload]
