"""The part that each name plays in a formula, which decides where it is written."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any, NamedTuple

from sympy import Abs, Basic, Expr, Integral, Product, S, Sum, Symbol, Tuple, cacheit, log, sign
from sympy.core.function import Application

from derive.core.functions import Phi, ind, phi
from derive.core.nodes import (
    SIZE,
    Element,
    Law,
    Norm,
    Operator,
    OrderStatistic,
    OverIndex,
    Total,
    Trace,
    Transposed,
)
from derive.core.noncentral import Quantile, Tail
from derive.core.setting import HIGHER_MOMENTS, Setting
from derive.core.setting import Role as Kind
from derive.core.steps import Applied, Step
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

    counts: frozenset[str] = frozenset()
    unknowns: frozenset[str] = frozenset()
    data: frozenset[str] = frozenset()
    random: frozenset[str] = frozenset()
    leading: frozenset[str] = frozenset()
    squares: frozenset[str] = frozenset()
    errors: frozenset[str] = frozenset()
    scales: frozenset[str] = frozenset()
    ranges: tuple[tuple[Symbol, Expr], ...] = ()
    decimals: frozenset[Expr] = frozenset()
    arrays: frozenset[str] = frozenset()

    @property
    def unit(self) -> str:
        """The letter for a column of the identity, which must not be taken for an entry of the author's."""
        return next((x for x in "uvwz" if x not in self.arrays), "unit")

    def casting(self, names: Iterable[Expr], *parts: str) -> Letters:
        spellings = {x.name for x in names}
        return self._replace(**{part: getattr(self, part) | spellings for part in parts})

    def within(self, formulas: Iterable[Basic]) -> Letters:
        """A variable of integration stands where an observation would."""
        variables = [x for formula in formulas for whole in formula.atoms(Integral) for x in whole.variables]
        return self.casting(variables, "data", "leading") if variables else self

    def after(self, steps: Iterable[Step]) -> Letters:
        """A letter that a step makes plays the part of what it stands for."""
        letters = self
        for step in steps:
            if step.relation == ":=" and isinstance(step.left, Symbol) and step.left.is_commutative:
                letters = letters.casting([step.left], *letters._parts_of(step.value))
            letters = letters.after(step.substeps)
        return letters

    def _parts_of(self, meaning: Expr) -> tuple[str, ...]:
        names = {x.name for x in meaning.atoms(Symbol, Element, OrderStatistic)}
        if random := names & self.random:
            is_scale = random <= self.scales or (meaning.is_Pow and meaning.exp == S.Half)
            return "data", "random", "scales" if is_scale else "leading"
        if names & self.unknowns:
            return ("unknowns",)
        return ("counts",) if role(meaning, self) is Role.COUNT else ()


NO_LETTERS = Letters()


@lru_cache(maxsize=64)
def letters_of(setting: Setting | None) -> Letters:
    """Only what is declared has a part. A formula that comes with no setting is taken for one of a model."""
    if setting is None:
        parts = resolve_name("derive.setting.models:PARTS")  # `setting` prints, and so lies above
        fields: dict[str, Any] = {part: frozenset(names.split()) for part, names in parts.items()}
        return Letters(**fields)
    freedoms = Tuple(*(x for law in setting.laws for x in freedoms_of(law)))
    counts = setting.counts | (freedoms.free_symbols & setting.law_parameters)
    defined = {head: setting.expand(body) for head, body in setting.definitions}
    random = {x.name for x in setting.names if x.role is Kind.RANDOM}
    random |= {head.name for head in defined if setting.is_random(head)}
    design = {head.name for head, body in defined.items() if body.has(Element)} - random
    scales = {x.name for x in setting.draws if x.law is not None and x.law.family == Law.SCALED_CHI}
    scales |= {own.name for _, own in setting.estimators if own in defined and defined[own].is_Pow}
    observed = {draw.name for draw in setting.draws} - scales
    means = {head.name for head, body in defined.items() if _is_mean(body) and head.name in random}
    unknowns = {x.name for x in (*(setting.law_parameters - counts), *defined)} - random - design
    letters = Letters(
        counts=frozenset(x.name for x in (*counts, SIZE)),
        unknowns=frozenset(unknowns),
        data=frozenset(random | design),
        random=frozenset(random),
        leading=frozenset(observed | means),
        squares=frozenset({head.name for head, body in defined.items() if isinstance(body, Total)} & design),
        errors=frozenset(head.name for head, body in defined.items() if _is_error(body, setting)),
        scales=frozenset(scales),
        arrays=frozenset(x.name for x in setting.names if x.shape or x.indices),
        ranges=setting.ranges,
        decimals=setting.decimals,
    )
    if setting.higher_moments:
        letters = letters.casting(HIGHER_MOMENTS, "unknowns")
    if form := setting.standard_form:
        letters = letters.casting([form.observation], "leading").casting([form.distance], "unknowns")
        letters = letters.casting([form.freedom], "counts")
    return letters


def _is_mean(body: Expr) -> bool:
    return body.is_Mul and any(isinstance(x, Total) and isinstance(x.term, Element) for x in body.args)


def _is_error(body: Expr, setting: Setting) -> bool:
    """Whether it is an observation less what is not random."""
    random = [term for term in body.args if setting.is_random(term)] if body.is_Add else []
    return len(random) == 1 and setting.draw(random[0]) is not None


@cacheit
def role(expr: Basic, letters: Letters = NO_LETTERS) -> Role:
    """The latest role of anything in the expression."""
    if expr.is_Number:
        return Role.CONSTANT
    if expr.is_Add or expr.is_Mul or expr.is_Pow:
        return max([role(part, letters) for part in expr.args])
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
