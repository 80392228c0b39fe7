"""What there is to know about a family of laws."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sympy import Expr
from sympy.logic.boolalg import Boolean


@dataclass(frozen=True, eq=False)
class Family:
    """`conditions` and `support` take the values of `parameters`, and `density` takes a point before them.

    The support runs from one end to the other, through the whole numbers if the law is `discrete`.
    `draw(generator, size, *parameters)` takes a NumPy generator. `optional` counts the last parameters that
    may be left out, as a noncentrality may, and are then 0.

    Where books differ on the last parameter, `keywords` gives each way to name it, with what turns the value
    into that of the parameter. The first is the parameter itself. If `needs_keyword`, a law without one is
    refused.
    """

    name: str
    parameters: tuple[str, ...]
    conditions: Callable[..., list[Boolean]]
    support: Callable[..., tuple[Expr, Expr]]
    density: Callable[..., Expr]
    draw: Callable[..., Any]
    discrete: bool = False
    optional: int = 0
    spellings: tuple[str, ...] = ()
    keywords: Mapping[str, Callable[[Expr], Expr]] = field(default_factory=dict)
    needs_keyword: bool = False
