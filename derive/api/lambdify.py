"""A formula as a fast function."""

from collections.abc import Callable, Iterable
from typing import Any

from sympy import Basic, Expr, Symbol

from derive.algebra.scalars.normal_form import normal_form
from derive.api.inputs import resolve
from derive.api.risk import in_order
from derive.codegen.backends import as_function
from derive.codegen.module import Routine
from derive.codegen.precise import Precise
from derive.core.errors import EvaluationError, NotationError, Unsupported
from derive.core.nodes import Node, Operator
from derive.core.scope import Scope
from derive.notation import parse_name
from derive.render.text import text
from derive.setting.standard import standard_of

BACKENDS = ("numpy", "numba", "mpmath")


def lambdify(
    formula: Any,
    args: Any = None,
    backend: str = "numpy",
    assume: Iterable[Any] = (),
    model: str | None = None,
) -> Callable[..., Any]:
    """A function of `args` that gives a formula, or a Risk's MSE, and NaN outside the assumptions.

    It broadcasts like a ufunc, can be pickled, and has its code in `.source`. The mpmath back end gives
    right digits at mpmath's current precision. A ridge-type risk takes the design, or its eigenvalues.

    >>> mse = lambdify("lasso", ["Delta", "lam"])
    >>> mse([0, 1, float("inf")], 1).round(6)
    array([0.15068 , 0.724866, 2.      ])
    """
    if backend not in BACKENDS:
        raise Unsupported(f"there is no back end {backend!r}: choose from {', '.join(BACKENDS)}")
    expr, scope = resolve(formula, assume, model)
    if scope.setting.has_matrices and expr.is_commutative and not is_scalar(expr):
        from derive.api.eigenvalues import spectral_function

        return spectral_function(expr, scope, args, backend)
    entry = Routine("formula", expr, read_arguments(args, [expr], scope), scope)
    if backend == "mpmath":
        return Precise(entry, normal_form)
    return as_function(entry, backend)


def is_scalar(formula: Basic) -> bool:
    """Whether this is a function of a few numbers, and not of vectors, matrices or a sample."""
    return (
        isinstance(formula, Expr)
        and not formula.has(Node)
        and all(x.is_commutative for x in formula.free_symbols)
    )


def datum(scope: Scope) -> Expr | None:
    """What a rule is a function of, if the setting says."""
    if parts := standard_of(scope.setting):
        return parts.observation
    return next((estimator for _, estimator in scope.setting.estimators), None)


def _require_scalar(formula: Basic) -> None:
    if is_scalar(formula):
        return
    if operators := sorted(formula.atoms(Operator), key=str):
        raise Unsupported(f"code needs numbers, and the assumptions do not fix {text(operators[0])}")
    raise Unsupported(
        f"code needs one formula in numbers, without sequences, vectors or matrices, not {text(formula)}: "
        "give their values to `risk` with `at`"
    )


def read_arguments(args: Any, formulas: list[Expr], scope: Scope) -> tuple[Symbol, ...]:
    """The symbols that `args` names, or else those of the formulas: the data, the setting's, and the rest."""
    needed = set()
    for formula in formulas:
        _require_scalar(formula)
        needed |= formula.free_symbols
    if args is None:
        data = datum(scope)
        return tuple(sorted(in_order(needed, scope.setting), key=lambda x: x != data))
    if isinstance(args, str | Symbol):
        args = str(args).replace(",", " ").split()
    if isinstance(args, set | frozenset):
        raise NotationError("give the arguments as a list, since a set has no order")
    by_name = {symbol.name: symbol for symbol in needed}
    symbols = tuple(by_name.get(str(arg)) or parse_name(arg, scope.setting) for arg in args)
    for symbol in symbols:
        if symbols.count(symbol) > 1:
            raise NotationError(f"{symbol} is among the arguments twice")
    if missing := sorted(map(str, needed - set(symbols))):
        raise EvaluationError(f"the formula also depends on {', '.join(missing)}: add to the arguments")
    return symbols
