"""The best constants of an estimator or a formula, for given parameters or in the worst case."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from sympy import S, Tuple

from derive.api.objective import read_objective
from derive.core.errors import EvaluationError
from derive.core.limits import CONSTANTS
from derive.evaluation import checked_digits
from derive.optima.result import Optimum, shown
from derive.optima.single import best_constant
from derive.system.progress import busy


@busy("Searching")
def optimize(
    objective: Any,
    variable: Any = None,
    at: Mapping[Any, Any] | None = None,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
    target: Any = None,
    toward: Any = 0,
    maximize: bool = False,
) -> Optimum:
    """The global minimum of a formula, or of the MSE of an estimator or a Risk, over one variable or a list.

    >>> best = optimize("ridge", "k")
    >>> best.argument, best.value, best.oracle
    (Delta**(-2), Delta**2/(Delta**2 + 1), True)
    >>> optimize("lasso", "lam", at={"Delta": 1}).argument
    0.732225925686407
    >>> optimize("a + c*Z", ["a", "c"]).argument
    (Delta, 0)
    """
    digits = checked_digits(digits)
    if isinstance(variable, str) and "," in variable:
        variable = variable.split(",")
    is_list = isinstance(variable, list | tuple | Tuple)
    names = list(variable) if is_list else [variable]
    CONSTANTS.check(len(names))
    read = read_objective(objective, names, at, assume, model, target, toward)
    read = read.negated() if maximize else read
    if len(names) == 1:
        best = best_constant(read, digits)
    else:
        from derive.optima.several import best_constants  # it loads SciPy

        best = best_constants(read, digits)
    values = [pair.expr for pair in best.value.args] if best.value.is_Piecewise else [best.value]
    if S.NegativeInfinity in values:
        x, place = max(best.point.items(), key=lambda pair: bool(pair[1].is_infinite))
        raise EvaluationError(
            f"the objective is unbounded {'above' if maximize else 'below'}, as {x} goes to "
            f"{shown(place, 6)}: restrict {x} with an assumption"
        )
    if is_list:
        best = replace(best, variable=tuple(best.point), argument=tuple(best.point.values()))
    return replace(best, value=-best.value, quantity="greatest value") if maximize else best


@busy("Searching")
def minimax(
    loss: Any,
    variable: Any = None,
    over: Any = None,
    assume: Iterable[Any] = (),
    at: Mapping[Any, Any] | None = None,
    digits: int = 15,
    model: str | None = None,
    target: Any = None,
    toward: Any = 0,
) -> Optimum:
    """Minimise over `variable` the supremum of the loss over `over`. An estimator stands for its MSE.

    `over` is Delta in a model, and the only unknown parameter in a declared setting.

    >>> best = minimax("MSE(Z*ind(abs(Z) > c)) - min(Delta^2, 1)", "c", assume=["c > 0"])
    >>> best.argument
    1.36922521230895
    """
    from derive.optima.minimax import least_worst_case  # it loads NumPy

    digits = checked_digits(digits)
    return least_worst_case(
        read_objective(loss, [variable], at, assume, model, target, toward, [over]), digits
    )
