"""What an optimisation found, and how it is shown."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

import mpmath
from mpmath import mpf
from sympy import Expr, Float, S, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.scalars.normal_form import normal_form
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.evaluation import as_float, to_digits
from derive.optima.problem import Scaled, listing
from derive.render.derivation import Derivation
from derive.render.text import text
from derive.system.progress import busy


def as_number(value: mpf | Expr, digits: int) -> Expr:
    """A SymPy number, which prints all of its digits whatever mpmath's precision is."""
    if isinstance(value, Expr):
        value = to_digits(value, digits + 10, normal_form)
    if mpmath.isinf(value):
        return S.Infinity if value > 0 else S.NegativeInfinity
    return as_float(value, digits) if value else S.Zero


def rounded(expr: Expr, digits: int) -> Expr:
    """A number, or each float in a formula."""
    numbers = [expr] if expr.is_number and expr.is_finite else expr.atoms(Float)
    return expr.xreplace({number: as_number(number, digits) for number in numbers})


def unscaled(scaled: Scaled, of_core: mpf | Expr, digits: int) -> Expr:
    """The whole formula's value, from that of its core to some more digits."""
    value = as_number(of_core, digits + 5)
    return value if value.is_infinite else rounded(scaled.offset + scaled.scale * value, digits)


def shown(expr: Expr, digits: int, setting: Setting | None = None) -> str:
    """An exact constant is followed by its decimal value."""
    if expr.is_Float:
        return mpmath.nstr(mpmath.mp.make_mpf(expr._mpf_), digits).removesuffix(".0").replace(".0e", "e")
    if expr.is_infinite:
        return "inf" if expr > 0 else "-inf"
    if not expr.is_number or expr.is_Integer:
        return text(expr, setting=setting)
    decimal = shown(as_number(expr, digits), digits)
    return decimal if expr.is_Rational and Decimal(decimal) == Fraction(expr) else f"{text(expr)} = {decimal}"


def range_text(variable: Symbol, searched: tuple[float, float]) -> str:
    return f"{variable} from {searched[0]:.6g} to {searched[1]:.6g}"


@dataclass(frozen=True, repr=False)
class Optimum:
    """`argument` and `value` are exact, or else floats whose every digit is right.

    If the optimum is not `attained`, they are limits. `unattained_when` lists the special cases in which an
    otherwise attained one is only approached. `unknowns` are what makes it an `oracle` value. `searched`
    gives the range of each variable that was searched numerically, besides the limits at its ends.
    """

    variable: Symbol | tuple[Symbol, ...]
    argument: Expr | tuple[Expr, ...]
    value: Expr
    attained: bool
    scope: Scope
    digits: int
    explain: Callable[[], Derivation] = field(compare=False)
    unknowns: frozenset[Symbol] = frozenset()
    unique: bool = True
    unattained_when: tuple[Boolean, ...] = ()
    searched: dict[Symbol, tuple[float, float]] = field(default_factory=dict)
    least_favourable: tuple[Expr, ...] = ()
    quantity: str = "least value"
    tied_when: tuple[Boolean, ...] = ()
    certify: Callable[[], bool] | None = field(default=None, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        """A function made on the spot does not pickle, so its result goes in its place."""
        return vars(self) | {
            "derivation": self.derivation,
            "certified": self.certified,
            "explain": None,
            "certify": None,
        }

    @property
    def point(self) -> dict[Symbol, Expr]:
        """Each variable's best value."""
        if isinstance(self.variable, tuple):
            return dict(zip(self.variable, self.argument, strict=True))
        return {self.variable: self.argument}

    @property
    def oracle(self) -> bool:
        """Whether the best constant depends on unknown parameters, so that no estimator can use it."""
        return bool(self.unknowns)

    @cached_property
    def certified(self) -> bool:
        """Whether the optimum is proved global. After a search, a proof is sought when this is first read."""
        with busy("Proving"):
            return self.certify() if self.certify else not self.searched

    @cached_property
    def derivation(self) -> Derivation:
        with busy("Proving"):  # the steps say whether the optimum is certified
            return self.explain()

    def text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        setting = self.scope.setting
        assumed = ", ".join(
            [*(text(x, setting=setting) for x in self.scope.conditions), *sorted(self.scope.words)]
        )
        yield f"model: {self.scope.setting.title}" + (f", assuming {assumed}" if assumed else "")
        if free := Tuple(*self.point.values(), self.value).free_symbols - {IDENTITY}:
            yield f"free parameters: {listing(free)}"
        yield from (f"best {x}: {shown(value, self.digits, setting)}" for x, value in self.point.items())
        yield f"{self.quantity}: {shown(self.value, self.digits, setting)}"
        if self.least_favourable:
            places = " and ".join(shown(place, self.digits) for place in self.least_favourable)
            yield f"worst case: {list(self.searched)[-1]} = {places}"
        if not self.attained:
            yield f"Not attained: no admissible {listing(self.point)} reaches this value, which is a limit."
        yield from (f"Not attained when {text(when)}." for when in self.unattained_when)
        yield from (f"Not unique when {text(when)}." for when in self.tied_when)
        if not self.unique and not self.tied_when:
            yield f"Not unique: another {listing(self.point)} does as well."
        if self.oracle:
            yield f"An oracle value: it depends on the unknown {listing(self.unknowns)}."
        if self.searched:
            ranges = " and ".join(range_text(*pair) for pair in self.searched.items())
            ends = ", and the limits at the ends" if len(self.point) == 1 else ""
            yield f"Searched numerically: {ranges}{ends}."
            yield "Proved global by interval arithmetic." if self.certified else "Not proved global."

    def as_dict(self) -> dict[str, Any]:
        arguments, several = (
            [record(x, self.digits, self.scope.setting) for x in self.point.values()],
            isinstance(self.variable, tuple),
        )
        return {
            "model": self.scope.setting.title,
            "assumptions": [*map(text, self.scope.conditions), *sorted(self.scope.words)],
            "variable": list(map(str, self.point)) if several else str(self.variable),
            "argument": arguments if several else arguments[0],
            "value": record(self.value, self.digits, self.scope.setting),
            "attained": self.attained,
            "unattained_when": [text(when) for when in self.unattained_when],
            "unique": self.unique,
            "tied_when": [text(when) for when in self.tied_when],
            "certified": self.certified,
            "oracle": self.oracle,
            "least_favourable": [record(place, self.digits) for place in self.least_favourable],
            "searched": {str(name): list(map(float, ends)) for name, ends in self.searched.items()},
        }

    def __repr__(self) -> str:
        return self.text()

    def _repr_markdown_(self) -> str:
        return self.derivation.markdown()


def record(expr: Expr, digits: int, setting: Setting | None = None) -> dict[str, str | None]:
    """For JSON: the exact form and the decimal value, each where there is one."""
    return {
        "exact": None if expr.has(Float) else text(expr, setting=setting),
        "decimal": shown(expr, digits).rpartition(" = ")[2] if expr.is_number else None,
    }
