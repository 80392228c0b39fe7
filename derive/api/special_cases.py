"""What cannot be said of a risk for all values may still be said for some: 1/norm(Z) has a mean if p > 1."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from sympy import Eq, Expr, Symbol

from derive.api.risk import Risk
from derive.core.errors import DeriveError
from derive.core.vocabulary import n, nu, p, vocabulary

Answer = TypeVar("Answer")


def ask(question: Callable[[Risk], Answer], general: Risk, values: dict[Symbol, Expr]) -> Answer:
    try:
        return question(general)
    except DeriveError:
        return question(_pinned(general, values))


def _pinned(general: Risk, values: dict[Symbol, Expr]) -> Risk:
    own = vocabulary(general.given.model).scalars
    constants = {name: value for name, value in values.items() if name.name not in own}
    counts = (Eq(name, values[name]) for name in (n, nu, p) if name in values and name.name in own)
    conditions = (condition for condition in general.given.conditions if not condition.has(*constants))
    scope = replace(general.given, conditions=(), level=None).assuming(*conditions, *counts)
    return Risk(general.estimator.xreplace(constants), general.target.xreplace(constants), scope)
