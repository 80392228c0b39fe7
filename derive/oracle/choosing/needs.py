"""Which names and draws a formula depends on, and how."""

from __future__ import annotations

from functools import lru_cache

from sympy import Basic, Expr, S, Symbol, Tuple

from derive.core.arrays import Unit, is_identity
from derive.core.calculus import CRLB, MLE, Density, Differentiated, Information, LimitOf, MoM
from derive.core.nodes import (
    MSE,
    MSEM,
    SIZE,
    SURE,
    ArgMin,
    Bias,
    Element,
    Given,
    Iff,
    Node,
    Operator,
    OrderStatistic,
    OverIndex,
    REff,
    Sample,
    Statement,
)
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Setting
from derive.grammar.names import HIGHER_MOMENT
from derive.laws import WRITTEN_OUT
from derive.oracle.valuing.moments import priors, whole
from derive.setting.targets import standard_names

RISKS = (Bias, MSE, MSEM, REff)
_POINTWISE = (ArgMin, Differentiated, LimitOf, Iff, SURE)  # they average nothing


@lru_cache(maxsize=4096)
def observed_in(formula: Basic, setting: Setting) -> set[Draw]:
    """The draws whose one observation the formula's value depends on."""
    if not formula.has(Operator, Statement):
        return set(setting.draws_in(formula))
    if isinstance(formula, MLE | MoM):
        return set(setting.draws)
    if isinstance(formula, RISKS):
        return set(priors(setting))
    parts = formula.args
    if isinstance(formula, Operator | Statement) and not isinstance(formula, _POINTWISE):
        parts = parts[1:] if isinstance(formula, Density) else [x for x in parts if isinstance(x, Given)]
    return set().union(*(observed_in(part, setting) for part in parts))


@lru_cache(maxsize=1024)
def averaged_in(formula: Basic, setting: Setting) -> set[Draw]:
    """The draws whose law it depends on."""
    parts = [x for x in formula.atoms(Operator, Statement) if not isinstance(x, _POINTWISE)]
    if formula.has(MLE, MoM, CRLB, Information, REff):
        return set(setting.draws)
    is_named = any(HIGHER_MOMENT.fullmatch(x.name) for x in formula.free_symbols)
    named = [draw for draw in setting.draws if is_named and draw.name == setting.higher_moments]
    return {*setting.draws_in(Tuple(*parts)), *named}


def key_of(name: Name) -> Expr:
    return Element(name.name, *name.indices) if name.indices else name.symbol


def needs_of(formula: Basic, scope: Scope) -> frozenset[Basic | Draw]:
    """The names and the draws that the formula is built on, through its definitions and laws."""
    return _needs(formula, Scope(toward=scope.toward, setting=scope.setting))


@lru_cache(maxsize=4096)
def _needs(formula: Basic, scope: Scope) -> frozenset[Basic | Draw]:
    setting = scope.setting
    found: set[Basic | Draw] = set()
    variables, further = set(formula.free_symbols), list[Basic]()
    for node in formula.atoms(Node):
        if isinstance(node, Element | OrderStatistic | Sample):
            variables.add(node)
        elif isinstance(node, OverIndex | Unit) and len(node.args) == (1 if isinstance(node, Unit) else 2):
            further.append(SIZE)
        elif isinstance(node, RISKS) and (isinstance(node, REff) or len(node.args) == 1):
            further += setting.estimators[0] if setting.estimators else ()
        elif isinstance(node, MLE | MoM | CRLB | Information):
            further += [whole(draw, setting) for draw in setting.draws]
    for variable in variables:
        name = setting.about(variable)
        if variable in standard_names(scope):
            further.append(standard_names(scope)[variable])
        elif name:
            found |= _needs_of_name(name, scope)
        elif setting.higher_moments and HIGHER_MOMENT.fullmatch(variable.name):
            further += [whole(draw, setting) for draw in setting.draws if draw.name == setting.higher_moments]
        elif is_identity(variable):
            further += [Symbol(label) for label in [variable.name[2:]] if label and not label.isdigit()]
        else:
            found.add(variable)
    return frozenset(found.union(*(_needs(part, scope) for part in further)))


@lru_cache(maxsize=4096)
def _needs_of_name(name: Name, scope: Scope) -> frozenset[Basic | Draw]:
    setting, key = scope.setting, key_of(name)
    parts, own = [*(name.shape or ()), *map(setting.upper, name.indices)], {key}
    indices = set(name.indices)
    if (meaning := setting.meaning(key)) is not None:
        parts, own = [meaning], set()
    elif draw := setting.draw(key):
        own, indices = {draw}, set(draw.indices)
        if draw.law is not None:
            point = draw.law.parameters[1:2] if draw.law.family in WRITTEN_OUT else ()
            parts.append(draw.law.xreplace(dict.fromkeys(point, S.Pi)))
    return (_needs(Tuple(*parts), scope) - indices) | own
