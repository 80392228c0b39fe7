"""A rule's efficiency at the suspected value and at worst, from its derived risk, to about six digits."""

from functools import lru_cache
from math import inf, isnan

from sympy import Expr, Integral, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.scalars.floats import number
from derive.api.risk import risk
from derive.api.special_cases import ask
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.fitting.cubature import mse_extremes
from derive.fitting.rules import Rule
from derive.optima.worst_case import WorstCase
from derive.render.text import text
from derive.setting.standard import letters_of

DIGITS = 6


def efficiencies(rule: Rule, degrees: int, weight: Expr) -> tuple[float, float]:
    """A rule without a finite MSE has efficiency 0."""
    if not weight:
        return 1.0, 1.0
    extremes = _extremes(rule.formula, rule.conditions, tuple(rule.fixed.items()), degrees, rule.setting)
    at_zero, worst = (float(1 - weight) + float(weight) * mse for mse in extremes)
    return 1 / at_zero if at_zero else inf, 1 / worst


@lru_cache(maxsize=64)
def _extremes(
    rule: Expr,
    conditions: tuple[Boolean, ...],
    constants: tuple[tuple[Symbol, Expr], ...],
    degrees: int,
    setting: Setting,
) -> tuple[float, float]:
    """The MSE at 0 and at its largest, sought in floats: a certified search would take seconds a rule."""
    letters = letters_of(setting)
    values = {letters.freedom: S(degrees), **dict(constants)}
    try:
        mse = ask(lambda known: known.mse, risk(rule, conditions, setting), values).xreplace(dict(constants))
    except UndefinedMoment:
        return inf, inf
    except Unsupported:
        mse = None
    if mse is not None and not mse.has(Integral):
        at_zero = number(mse, values | {letters.distance: S.Zero})
        if not isnan(
            largest := float(WorstCase(mse, letters.distance, letters.freedom, Scope()).rough(degrees))
        ):
            return at_zero, max(at_zero, largest)
    if found := mse_extremes(rule.xreplace(values), degrees, letters):
        return found
    raise Unsupported(f"the worst efficiency of {text(rule)} cannot be found to {DIGITS} digits")
