"""Expressions as a straight line of steps, with common parts computed once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

import sympy
from sympy import Basic, Dummy, Expr, Integral, Piecewise, Symbol, sqrt

from derive.core.functions import Phi, ind


class Held(sympy.Function):
    """A number that SymPy must not compute with, such as the argument of an enormous factorial."""


_REWRITES: dict[type, Callable[..., Expr]] = {
    sympy.erf: lambda x: 2 * Phi(sqrt(2) * x) - 1,
    sympy.erfc: lambda x: 2 * Phi(-sqrt(2) * x),
    sympy.Heaviside: lambda x, at_zero: Piecewise((0, x < 0), (1, x > 0), (at_zero, True)),
    sympy.beta: lambda a, b: sympy.gamma(a) * sympy.gamma(b) / sympy.gamma(a + b),
    sympy.UnevaluatedExpr: lambda x: x,
    Held: lambda x: x,
}


def in_basic_terms(expr: Basic) -> Basic:
    return _REWRITES[expr.func](*expr.args) if expr.func in _REWRITES else expr


class StraightLine(ABC):
    """Register 0 says how precisely to work, the next ones hold the inputs, and each step fills one more."""

    def __init__(self, exprs: Sequence[Basic], symbols: Sequence[Symbol] = ()) -> None:
        self.symbols = tuple(symbols)
        self.registers: dict[Basic, int] = {symbol: place for place, symbol in enumerate(symbols, 1)}
        self.steps: list[tuple[Callable[..., Any], tuple[int, ...]]] = []
        self.outputs = [self._register(expr) for expr in exprs]

    def _run(self, values: list[Any]) -> list[Any]:
        keep = values.append
        for function, places in self.steps:
            if len(places) == 2:
                keep(function(values[places[0]], values[places[1]]))
            elif len(places) == 1:
                keep(function(values[places[0]]))
            else:
                keep(function(*[values[place] for place in places]))
        return [values[place] for place in self.outputs]

    def _step(self, function: Callable[..., Any], *places: int) -> int:
        self.steps.append((function, places))
        return len(self.symbols) + len(self.steps)

    def _register(self, expr: Basic) -> int:
        if expr not in self.registers:
            self.registers[expr] = self._compile(in_basic_terms(expr))
        return self.registers[expr]

    @abstractmethod
    def _compile(self, expr: Basic) -> int:
        """Add the steps for the outermost operation, and give the register of its value."""


def hoisted(expr: Basic, variable: Symbol, fixed: dict[Basic, Dummy]) -> Basic:
    """Name the parts without the variable. A branch may never be taken, so its parts stay where they are."""
    if expr.is_Atom or isinstance(expr, Piecewise | ind | Integral | sympy.Sum | sympy.Product):
        return expr
    if variable not in expr.free_symbols:
        return fixed.setdefault(expr, Dummy())
    if expr.is_Add or expr.is_Mul:
        constant, varying = expr.as_independent(variable, as_Add=expr.is_Add)
        parts = (constant, *expr.func.make_args(varying))
    else:
        parts = expr.args
    return expr.func(*(hoisted(part, variable, fixed) for part in parts))
