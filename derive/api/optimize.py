"""The best value of one constant: in closed form where there is one, and otherwise to the digits asked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from sympy import Expr, Function, Integral, Piecewise, Pow, S, Symbol
from sympy.core.relational import Relational

from derive.algebra.minima.line import closed_form
from derive.algebra.minima.proof import proof
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.rules import sign_of
from derive.core.errors import EvaluationError, LimitExceeded, Unsupported
from derive.core.nodes import Node
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused
from derive.evaluation import checked_digits
from derive.optima.objective import Objective
from derive.optima.problem import (
    fixed,
    leading_coefficient,
    outside_integrals,
    unknowns,
)
from derive.optima.result import Optimum, shown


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
    """The global minimum over one variable of a formula, or of the MSE of an estimator or a Risk.

    >>> best = optimize("ridge", "k")
    >>> best.argument, best.value, best.oracle
    (Delta**(-2), Delta**2/(Delta**2 + 1), True)
    >>> optimize("lasso", "lam", at={"Delta": 1}).argument
    0.732225925686407
    """
    digits = checked_digits(digits)
    read = Objective.read(objective, [variable], at, assume, model=model, target=target, toward=toward)
    read = replace(read, expr=-read.expr, negated=True) if maximize else read
    try:
        best = _in_closed_form(read, digits)
    except (Unsupported, LimitExceeded):
        if not all(symbol.is_commutative for symbol in read.expr.free_symbols):
            raise
        best = _by_search(read, digits)
    values = [pair.expr for pair in best.value.args] if best.value.is_Piecewise else [best.value]
    if S.NegativeInfinity in values:
        raise EvaluationError(
            f"the objective is unbounded {'above' if maximize else 'below'}, as {best.variable} goes to "
            f"{shown(best.argument, 6)}: restrict {best.variable} with an assumption"
        )
    return replace(best, value=-best.value, quantity="greatest value") if maximize else best


def _prepared(objective: Objective, point: Mapping[Symbol, Expr]) -> tuple[Expr, Scope, Scope]:
    """The formula and the scope at these values, and that scope with what else is known."""
    (x,) = objective.variables
    expr, scope = fixed(outside_integrals(objective.expr, x), objective.scope, point)
    if expr.free_symbols == {x} and len(expr.atoms(Function, Integral) - expr.atoms(*KINKS)) > 1:
        raise Unsupported("with several special functions, a search says more than a closed form would")
    return expr, scope, scope.assuming(*_second_moment(objective, expr, scope))


def _in_closed_form(objective: Objective, digits: int) -> Optimum:
    (x,) = objective.variables
    expr, scope, known = _prepared(objective, objective.point)
    found = closed_form(expr, x, known)
    oracle = unknowns(found.argument.free_symbols, scope) | _unknowns_given(objective)
    name = unused("Q", expr, *known.conditions)
    steps = chain(
        [Step(Sentence("Name the objective."), name, expr, ":=")], proof(expr, name, x, known, found)
    )
    return Optimum(
        x,
        found.argument,
        found.value,
        found.attained,
        scope,
        digits,
        lambda: objective.derivation(Sentence("The best {}", x), steps, scope, oracle),
        frozenset(oracle),
        found.unique and not found.tied_when,
        tuple(when for when, _ in found.exceptions),
        tied_when=found.tied_when,
    )


def _second_moment(objective: Objective, expr: Expr, scope: Scope) -> Iterator[Expr]:
    """In the MSE of g + c*h the coefficient of c^2 is the second moment of h, whatever its formula shows."""
    (x,) = objective.variables
    source, leading = objective.risk, leading_coefficient(expr, x)
    if source is None or leading is None or objective.negated:
        return
    inner = source.estimator.atoms(Function, Pow, Node, Relational) - source.estimator.atoms(Piecewise)
    is_linear = not any(part.has(x) for part in inner)
    if is_linear and not source.target.has(x) and source.estimator.has(x) and -1 in sign_of(leading, scope):
        yield leading > 0


def _unknowns_given(objective: Objective) -> set[Symbol]:
    """The unknown parameters that were given values, and on which the answer depends."""
    given = objective.unknowns_given
    if not given:
        return given
    design = {symbol: value for symbol, value in objective.point.items() if symbol not in given}
    try:
        expr, _, known = _prepared(objective, design)
        return given & closed_form(expr, objective.variables[0], known).argument.free_symbols
    except (Unsupported, LimitExceeded):
        return given


def _by_search(objective: Objective, digits: int) -> Optimum:
    from derive.optima.numerical import by_search  # it loads NumPy

    return by_search(objective, digits)
