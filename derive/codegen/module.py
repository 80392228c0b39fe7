"""What is to be written as code: named formulas, their arguments and their assumptions."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from sympy import Basic, Expr, Heaviside, Integral, Max, Min, Piecewise, S, Sum, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.signs.rules import NONNEGATIVE, sign_of
from derive.codegen.locations import locations
from derive.codegen.lowering import Lowering
from derive.codegen.nodes import call, case
from derive.codegen.overflow import with_ratios
from derive.core.errors import DeriveError
from derive.core.functions import ind
from derive.core.noncentral import Distribution
from derive.core.scope import Scope
from derive.render.text import text


@dataclass(frozen=True)
class Routine:
    """One function that users call. `role` says what its value is, such as "bias".

    Unless it is `guarded`, it gives whatever floats make of the formula. A `divisor` is another entry of the
    same file and the same arguments, whose formula this one's may be divided by.
    """

    name: str
    formula: Expr
    arguments: tuple[Symbol, ...]
    scope: Scope = field(default_factory=Scope)
    role: str = "value"
    guarded: bool = True
    divisor: "Routine | None" = None

    @property
    def conditions(self) -> tuple[Boolean, ...]:
        """The assumptions that the arguments alone decide."""
        return tuple(c for c in self.scope.conditions if c.free_symbols <= set(self.arguments))

    @cached_property
    def text(self) -> str:
        return text(self.formula, setting=self.scope.setting)

    @property
    def loops(self) -> bool:
        """Whether one value takes a series or a quadrature."""
        return self.formula.has(Distribution, Integral, Sum)

    @property
    def counts(self) -> list[Symbol]:
        """The arguments that must be whole."""
        return [x for x in self.arguments if self.guarded and x in self.scope.setting.counts]

    @cached_property
    def checked_scope(self) -> Scope:
        """What the code may rely on."""
        return replace(self.scope, conditions=self.conditions)

    @cached_property
    def signs(self) -> dict[Symbol, int]:
        return {
            x: int(bool(self.conditions) and sign_of(x, self.checked_scope) <= NONNEGATIVE)
            for x in self.arguments
        }

    @cached_property
    def centre(self) -> Symbol | None:
        """An argument at whose zero the formula vanishes, as most biases do. That spares many bits."""
        known = [x for x in locations(self.scope.setting) if x in self.arguments]
        for x in (known or self.arguments)[:1]:
            try:
                if vanishes(self.formula.subs(x, 0), self.checked_scope):
                    return x
            except (DeriveError, TypeError):  # there is no value there
                pass
        return None

    def lowered(self, expr: Basic, exact: bool) -> Basic:
        """Constants are left whole, unless `exact`."""
        return Lowering(self.checked_scope, self.arguments, exact)(with_ratios(expr))

    def checks(self, exact: bool) -> list[Basic]:
        """The lowered conditions under which there is a value."""
        # A comparison with NaN is simply false, so NaN would not come through these by itself.
        parts = self.formula.atoms(Piecewise, ind, Heaviside, Integral, Sum, Max, Min)
        checks = [call("same", x, x) for x in self.arguments if any(x in part.free_symbols for part in parts)]
        checks += [call("same", x, call("floor", x)) for x in self.counts]
        return checks + [self.lowered(condition, exact) for condition in self.conditions]

    def checked(self, value: Basic, exact: bool) -> Basic:
        """The lowered value, and NaN outside the assumptions."""
        checks = self.checks(exact)
        return case(call("and", *checks), value, S.NaN) if checks else value


@dataclass(frozen=True)
class Module:
    """One file of code.

    With `sequences`, the function `name` takes those arguments as lists, and adds up the first entry over
    them. It divides by the sum of a second, if there is one. Their length is the argument `size`.
    """

    name: str
    entries: tuple[Routine, ...]
    title: str = ""
    sequences: tuple[Symbol, ...] = ()
    size: Symbol | None = None
