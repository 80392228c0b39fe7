"""What there is to know about a family of laws."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sympy import Dummy, Expr, Symbol
from sympy.logic.boolalg import Boolean

POINT = Dummy("x")


@dataclass(frozen=True, eq=False)
class Family:
    """Formulas are in the symbols of `parameters`, and `density` in `POINT` too.

    The support runs from one end to the other, through the whole numbers if the law is `discrete`.
    `draw(generator, size, *parameters)` takes a NumPy generator. `optional` counts the last parameters that
    may be left out, as a noncentrality may, and are then 0.

    Where books differ on the last parameter, `keywords` gives each way to name it, with what turns the value
    into that of the parameter. If `needs_keyword`, a law without one is refused.
    """

    name: str
    parameters: tuple[Symbol, ...]
    conditions: tuple[Boolean, ...]
    support: tuple[Expr, Expr]
    density: Expr
    draw: Callable[..., Any]
    discrete: bool = False
    optional: int = 0
    spellings: tuple[str, ...] = ()
    keywords: Mapping[str, Callable[[Expr], Expr]] = field(default_factory=dict)
    needs_keyword: bool = False
