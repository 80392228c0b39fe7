"""What is to be written as code: named formulas, their arguments and their assumptions."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from sympy import Basic, Expr, Heaviside, Integral, Max, Min, Piecewise, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.codegen.lowering import Lowering
from derive.codegen.nodes import call, case
from derive.codegen.overflow import with_ratios
from derive.codegen.program import Program, argument_name
from derive.core.functions import ind
from derive.core.noncentral import Distribution
from derive.core.scope import Scope


@dataclass(frozen=True)
class Entry:
    """One function that users call. `role` says what its value is, such as "bias"."""

    name: str
    formula: Expr
    arguments: tuple[Symbol, ...]
    scope: Scope = field(default_factory=Scope)
    role: str = "value"

    @property
    def conditions(self) -> tuple[Boolean, ...]:
        """The assumptions that the arguments alone decide."""
        return tuple(c for c in self.scope.conditions if c.free_symbols <= set(self.arguments))

    @cached_property
    def text(self) -> str:
        """Kept, since SymPy takes longer to print a formula than we take to write its code."""
        return str(self.formula)

    @property
    def loops(self) -> bool:
        """Whether one value takes a series or a quadrature."""
        return self.formula.has(Distribution, Integral)

    def lowered(self, exact: bool) -> Basic:
        lower = Lowering(Scope(self.scope.model, self.conditions), exact)
        # A comparison with NaN is simply false, so NaN would not come through these by itself.
        compared = {
            s
            for part in self.formula.atoms(Piecewise, ind, Heaviside, Integral, Max, Min)
            for s in part.free_symbols
        }
        checks = [call("same", symbol, symbol) for symbol in self.arguments if symbol in compared]
        checks += map(lower, self.conditions)
        value = lower(with_ratios(self.formula))
        return case(call("and", *checks), value, S.NaN) if checks else value


@dataclass(frozen=True)
class Module:
    """One file of code."""

    name: str
    entries: tuple[Entry, ...]
    title: str = ""

    def program(self, exact: bool) -> Program:
        """Constants become floats, unless `exact`."""
        return _program(self.entries, exact)


@lru_cache(maxsize=64)
def _program(entries: tuple[Entry, ...], exact: bool) -> Program:
    program = Program(exact)
    for entry in entries:
        names = {symbol: argument_name(index) for index, symbol in enumerate(entry.arguments)}
        program.add(f"{entry.name}_value", names, entry.lowered(exact))
    return program
