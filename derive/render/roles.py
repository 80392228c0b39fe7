"""The part that each name plays in a formula, which decides where it is written."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from sympy import Abs, Basic, Expr, Integral, Product, Sum, Symbol, Tuple, cacheit, log, sign
from sympy.core.function import Application

from derive.core.functions import Phi, ind, phi
from derive.core.nodes import Element, Norm, Operator, OrderStatistic, OverIndex, Total, Trace, Transposed
from derive.core.noncentral import Quantile, Tail
from derive.core.setting import Role as Kind
from derive.core.setting import Setting
from derive.core.steps import Applied
from derive.laws import freedoms_of


class Role(IntEnum):
    """What a factor is, in the order in which factors are written."""

    CONSTANT = 0
    TUNING = 1
    COUNT = 2
    UNKNOWN = 3
    DATA = 4
    SIGN = 5
    FUNCTION = 6
    CDF = 7
    DENSITY = 8
    INDICATOR = 9
    OPERATOR = 10


_ROLE_OF_FUNCTION = {
    sign: Role.SIGN,
    Phi: Role.CDF,
    Tail: Role.CDF,
    Quantile: Role.CDF,
    phi: Role.DENSITY,
    ind: Role.INDICATOR,
}


class Letters(NamedTuple):
    """Names by their parts.

    `leading` ones open a sum, and so do `squares` of the design that stand alone. `errors` close it, and
    `scales` stand beside a threshold. `ranges` has the last value of each declared index, and `decimals`
    the numbers that the author typed with a point.
    """

    counts: frozenset[str]
    unknowns: frozenset[str]
    data: frozenset[str]
    random: frozenset[str]
    leading: frozenset[str]
    squares: frozenset[str]
    errors: frozenset[str]
    scales: frozenset[str]
    ranges: tuple[tuple[Symbol, Expr], ...] = ()
    decimals: frozenset[Expr] = frozenset()


def _letters(*parts: str) -> Letters:
    return Letters._make((*(frozenset(names.split()) for names in parts), (), frozenset()))


# A bare formula comes without its setting, so its letters are placed as books place them. This is typography,
# and nothing but the order of terms and factors rests on it.
CUSTOMARY = _letters(
    "n p nu",
    "Delta sigma theta beta beta_0 beta_1 mu_3 mu_4",
    "s V Z u Xbar Ybar b_0 b_1 S_XX S_XY S_YY RSS",
    "Z s V",
    "Z u y Y Ybar",
    "S_XX",
    "eps",
    "s",
)


@lru_cache(maxsize=64)
def letters_of(setting: Setting | None) -> Letters:
    """The declared names by their roles. The others, such as an engine's own, keep their customary places."""
    if setting is None:
        return CUSTOMARY
    laws = [draw.law for draw in setting.draws if draw.law is not None]
    freedoms = Tuple(*(x for law in laws for x in freedoms_of(law)))
    counts = setting.counts | (freedoms.free_symbols & setting.law_parameters)
    defined = {head: setting.expand(body) for head, body in setting.definitions}
    random = {x.name for x in setting.names if x.role is Kind.RANDOM}
    random |= {head.name for head in defined if setting.is_random(head)}
    design = {head.name for head, body in defined.items() if body.has(Element)} - random
    scales = {x.name for x in setting.draws if x.law is not None and x.law.family == "ScaledChi"}
    scales |= {own.name for _, own in setting.estimators if own in defined and defined[own].is_Pow}
    observed = {draw.name for draw in setting.draws} - scales
    means = {head.name for head, body in defined.items() if _is_mean(body) and head.name in random}
    squares = {head.name for head, body in defined.items() if isinstance(body, Total)} & design
    errors = {head.name for head, body in defined.items() if _is_error(body, setting)}
    unknowns = {x.name for x in (*(setting.law_parameters - counts), *defined)} - random - design
    own = (
        {x.name for x in counts},
        unknowns,
        random | design,
        random,
        observed | means,
        squares,
        errors,
        scales,
    )
    declared = set().union(*own)
    parts = ((usual - declared) | names for usual, names in zip(CUSTOMARY[:-2], own, strict=True))
    return Letters._make((*parts, setting.ranges, setting.decimals))


def _is_mean(body: Expr) -> bool:
    return body.is_Mul and any(isinstance(x, Total) and isinstance(x.term, Element) for x in body.args)


def _is_error(body: Expr, setting: Setting) -> bool:
    """Whether it is an observation less what is not random."""
    random = [term for term in body.args if setting.is_random(term)] if body.is_Add else []
    return len(random) == 1 and setting.draw(random[0]) is not None


@cacheit
def role(expr: Basic, letters: Letters = CUSTOMARY) -> Role:
    """The latest role of anything in the expression."""
    if isinstance(expr, Symbol):
        if expr.name in letters.data or not expr.is_commutative:
            return Role.DATA
        if expr.name in letters.unknowns:
            return Role.UNKNOWN
        return Role.COUNT if expr.name in letters.counts else Role.TUNING
    if isinstance(expr, Element | OrderStatistic | Norm | Transposed):
        return Role.DATA
    if isinstance(expr, Applied):
        return Role.FUNCTION
    if isinstance(expr, Operator | OverIndex | Trace | Integral | Sum | Product):
        return Role.OPERATOR
    inner = max((role(part, letters) for part in expr.args), default=Role.CONSTANT)
    if not isinstance(expr, Application) or isinstance(expr, Abs | log):
        return inner
    return max(
        inner, next((x for kind, x in _ROLE_OF_FUNCTION.items() if isinstance(expr, kind)), Role.FUNCTION)
    )
