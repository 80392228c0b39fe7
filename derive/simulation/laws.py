"""Laws of the errors, each with mean 0 and variance 1."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from math import sqrt as float_sqrt

import numpy as np
from sympy import Expr, Rational, S, factorial, factorial2, gamma, pi, sqrt, subfactorial

from derive.core.errors import NotationError

_USUAL_DEGREES = "5"


@dataclass(frozen=True)
class ErrorLaw:
    """`moment` gives those of order below `tail_index`; the others do not exist."""

    name: str
    draw: Callable[[np.random.Generator, tuple[int, ...]], np.ndarray]
    moment: Callable[[int], Expr]
    tail_index: float = inf


NORMAL = ErrorLaw(
    "normal",
    np.random.Generator.standard_normal,
    lambda order: S.Zero if order % 2 else factorial2(order - 1),
)
_LAPLACE = ErrorLaw(
    "Laplace",
    lambda generator, shape: generator.laplace(0, float_sqrt(0.5), shape),
    lambda order: S.Zero if order % 2 else factorial(order) / sqrt(2) ** order,
)
_SKEWED = ErrorLaw("skewed", lambda generator, shape: generator.standard_exponential(shape) - 1, subfactorial)


def law_named(name: str) -> ErrorLaw:
    """
    >>> law_named("t(6)").moment(4), law_named("skewed").moment(3)
    (6, 2)
    """
    spelled = "".join(str(name).lower().split())
    for law in (NORMAL, _LAPLACE, _SKEWED):
        if spelled == law.name.lower():
            return law
    if match := re.fullmatch(r"t(?:[(_:]?([0-9]{1,4}(?:\.[0-9]{1,6})?)\)?)?", spelled):
        return _student(match[1] or _USUAL_DEGREES)
    raise NotationError(f"there are no {name!r} errors: choose normal, t, t(DF), laplace or skewed")


def _student(given: str) -> ErrorLaw:
    df = Rational(given)
    if df <= 2:
        raise NotationError(
            f"t({given}) has no variance, so there is no sigma: take more than 2 degrees of freedom"
        )
    degrees, scale = float(df), float(sqrt((df - 2) / df))

    def even_moment(half: int) -> Expr:
        return (df - 2) ** half * gamma(half + S.Half) * gamma(df / 2 - half) / (sqrt(pi) * gamma(df / 2))

    return ErrorLaw(
        f"t({given})",
        lambda generator, shape: scale * generator.standard_t(degrees, shape),
        lambda order: S.Zero if order % 2 else even_moment(order // 2),
        degrees,
    )
