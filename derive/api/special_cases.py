"""What cannot be said of a risk for all values may still be said for some: 1/norm(Z) has a mean if p > 1."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from sympy import Eq, Expr, Symbol

from derive.api.risk import Risk
from derive.core.errors import DeriveError
from derive.setting.roles import sizes

Answer = TypeVar("Answer")


def ask(question: Callable[[Risk], Answer], general: Risk, values: dict[Symbol, Expr]) -> Answer:
    try:
        return question(general)
    except DeriveError:
        return question(_pinned(general, values))


def _pinned(general: Risk, values: dict[Symbol, Expr]) -> Risk:
    """The estimator's constants are put in. A size stays a name, since the laws hold it."""
    setting = general.given.setting
    own = setting.law_parameters | setting.counts | {head for head, _ in setting.definitions}
    constants = {
        name: value for name, value in values.items() if name not in own and not setting.is_random(name)
    }
    pinned = (Eq(name, value) for name, value in values.items() if name in sizes(setting))
    conditions = (condition for condition in general.given.conditions if not condition.has(*constants))
    scope = replace(general.given, conditions=(), level=None).assuming(*conditions, *pinned)
    return Risk(general.estimator.xreplace(constants), general.target.xreplace(constants), scope)
