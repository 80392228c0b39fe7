"""Exact bias, MSE and optimum constants of statistical estimators.

Names load on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from derive.core.errors import (
    AssumptionError,
    DataError,
    DeriveError,
    EvaluationError,
    LimitExceeded,
    NotationError,
    UndefinedMoment,
    Unsupported,
)

if TYPE_CHECKING:
    pass

_HOMES = {
    "Derivation": "render.derivation",
    "Risk": "analysis.risk",
    "audit": "study.audit",
    "compare": "analysis.compare",
    "crossings": "analysis.compare",
    "evaluate": "analysis.evaluate",
    "export": "analysis.export",
    "expression": "analysis.expression",
    "fit": "study.fit",
    "lambdify": "analysis.lambdify",
    "latex": "render.latex",
    "maximin_level": "analysis.maximin",
    "minimax": "analysis.minimax",
    "optimize": "analysis.optimize",
    "plot": "study.plot",
    "risk": "analysis.risk",
    "simulate": "study.simulate",
    "table": "study.table",
    "text": "render.text",
    "theorem": "analysis.theorems",
    "theorems": "analysis.theorems",
    "verify": "analysis.verify",
    "verify_file": "analysis.claims_file",
}

__all__ = [
    "AssumptionError",
    "DataError",
    "DeriveError",
    "EvaluationError",
    "LimitExceeded",
    "NotationError",
    "UndefinedMoment",
    "Unsupported",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'derive' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"derive.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*__all__, *_HOMES})
