"""Which definition values each operator."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from derive.core import calculus, nodes
from derive.core.errors import Unsupported
from derive.core.printed import as_text
from derive.oracle.explicit.matrices import Value
from derive.oracle.valuing import likelihood, limits, moments, optima

if TYPE_CHECKING:
    from derive.oracle.valuing.valuation import Valuation

_DEFINITIONS: dict[type, Callable[[Any, Valuation], Value]] = {
    nodes.Expectation: moments.expectation,
    nodes.Probability: moments.probability,
    nodes.Variance: moments.variance,
    nodes.Covariance: moments.covariance,
    nodes.Correlation: moments.correlation,
    nodes.Bias: moments.bias,
    nodes.MSE: moments.mean_squared_error,
    nodes.REff: moments.efficiency,
    nodes.ArgMin: optima.optimum,
    nodes.MSEM: moments.mean_squared_error_matrix,
    nodes.SURE: limits.unbiased_risk,
    calculus.Differentiated: limits.derivative,
    calculus.LimitOf: limits.limit,
    calculus.Density: likelihood.density_at,
    calculus.MLE: likelihood.most_likely,
    calculus.MoM: likelihood.matching_moments,
    calculus.CRLB: likelihood.least_variance,
    calculus.Information: likelihood.information,
}


def operated(operator: nodes.Operator, at: Valuation) -> Value:
    if type(operator) not in _DEFINITIONS:
        raise Unsupported(f"{as_text(operator)} cannot be valued from its definition")
    return _DEFINITIONS[type(operator)](operator, at)
