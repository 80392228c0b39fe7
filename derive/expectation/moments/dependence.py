"""What the declarations say of how the draws depend on each other."""

from __future__ import annotations

from functools import lru_cache

from sympy import Basic, Symbol

from derive.core.nodes import Element, Expectation, Given, Law, OrderStatistic, Sample
from derive.core.setting import Draw, Setting
from derive.expectation.moments.atoms import Central, Error

Draws = frozenset[Draw]
NOTHING = Given()


@lru_cache(maxsize=50_000)
def draws_in(form: Basic, setting: Setting) -> Draws:
    """Those on which a normal form depends. A moment depends only on what it is conditional on."""
    if isinstance(form, Symbol | Element | OrderStatistic | Sample):
        draw = setting.draw(form)
        return frozenset([draw] if draw else [])
    if isinstance(form, Central):
        return frozenset()
    parts = form.args[1:] if isinstance(form, Expectation) else form.args
    return frozenset().union(*(draws_in(part, setting) for part in parts))


def condition_of(moment: Expectation) -> Given:
    return moment.args[1] if len(moment.args) > 1 else NOTHING


def is_known(form: Basic, given: Given, setting: Setting) -> bool:
    """Whether what is given determines the form."""
    if not draws_in(form, setting) or form in given.args:
        return True
    if not given.args:
        return False
    if isinstance(form, Symbol | Element | OrderStatistic | Sample):
        return Sample(form.name) in given.args
    parts = form.args[1:] if isinstance(form, Expectation) else form.args
    return all(is_known(part, given, setting) for part in parts)


def has_independent_members(draw: Draw, setting: Setting) -> bool:
    return draw.law is not None or not draw.indices or (draw.name,) in setting.independent


def keeps_its_law(draw: Draw, others: Draws, setting: Setting) -> bool:
    """Whether the draw, given the others, has the law that it was declared with.

    Draws that are both lower in a hierarchy, and are declared independent, are so given what is above them.
    """
    beside = others - setting.ancestors(draw) - {draw}
    if not beside:
        return True
    if any(draw in setting.ancestors(other) for other in beside):
        return False
    if setting.ancestors(draw) and not all(setting.ancestors(other) for other in beside):
        return False
    return setting.are_independent(draw.name, *(other.name for other in beside))


def has_named_law(draw: Draw) -> bool:
    return draw.law is not None and draw.law.family != Law.MOMENTS


def have_one_joint_law(draws: Draws, setting: Setting) -> bool:
    """Whether the declarations leave nothing open about these draws."""
    together = draws.union(*(setting.ancestors(draw) for draw in draws))
    tops = [draw.name for draw in together if not setting.ancestors(draw)]
    return all(map(has_named_law, together)) and (len(tops) == 1 or setting.are_independent(*tops))


def variable_in(atom: Basic) -> Basic:
    return atom.args[0] if isinstance(atom, Error) else atom
