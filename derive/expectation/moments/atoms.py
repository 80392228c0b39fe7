"""The atoms that normal forms hold beside the author's names, and how they are shown."""

from __future__ import annotations

from functools import lru_cache

from sympy import Basic, Expr, Mul, Symbol

from derive.algebra.sums.nesting import with_readable_indices
from derive.core.functions import ind
from derive.core.nodes import (
    Covariance,
    Element,
    Expectation,
    Law,
    Probability,
    ScalarNode,
    Variance,
    reindexed,
)
from derive.core.setting import Draw, Setting
from derive.grammar.names import HIGHER_MOMENT

TWO_MOMENTS = (Law.MOMENTS, Law.NORMAL)


class Error(ScalarNode):
    """Error(Y_i) is Y_i less the mean that its law gives it."""


class Centred(ScalarNode):
    """Centred(x_i, xbar) is x_i - xbar."""


class Central(ScalarNode):
    """Central(u*v) is a covariance about which nothing more is known, and Central(u^2) a variance."""

    @property
    def pair(self) -> list[Expr]:
        return factors_of(self.args[0])


def factors_of(product: Expr) -> list[Expr]:
    """With each whole power written out."""
    found = []
    for factor in Mul.make_args(product):
        base, power = factor.as_base_exp()
        found += [base] * power if power.is_Integer and power > 0 else [factor]
    return found


def at(head: Expr, body: Basic, name: Expr) -> Basic:
    """What is said of `head`, at the indices of `name`."""
    if not isinstance(head, Element) or head == name:
        return body
    return reindexed(body, dict(zip(head.indices, name.indices, strict=True)))


def law_of(member: Expr, setting: Setting) -> Law:
    """Of a variable that is known to have one."""
    draw = setting.draw(member)
    law = draw.law_of(member) if draw else None
    assert law is not None
    return law


@lru_cache(maxsize=4096)
def mean_of(member: Expr, setting: Setting) -> Expr | None:
    """The fixed mean about which a variable has an error, if its law is given by two moments or is normal."""
    draw = setting.draw(member)
    law = draw.law_of(member) if draw else None
    if draw is None or law is None or law.family not in TWO_MOMENTS or draw.given:
        return None
    return law.parameters[0]


def higher_moment(name: Basic, setting: Setting) -> tuple[Draw, int] | None:
    """The draw and the order of the central moment, if this is the name of one."""
    if isinstance(name, Symbol) and HIGHER_MOMENT.fullmatch(name.name):
        for draw in setting.draws:
            if draw.name == setting.higher_moments:
                return draw, int(name.name.removeprefix("mu_"))
    return None


def error_of(member: Expr, setting: Setting) -> Expr:
    return member if mean_of(member, setting) == 0 else Error(member)


@lru_cache(maxsize=1024)
def name_of_error(draw: Draw, setting: Setting) -> Expr | None:
    """The author's name for the draw less its mean, as eps_i may be."""
    mean = mean_of(draw.variable, setting)
    if mean is None:
        return None
    for head, _ in setting.definitions:
        if len(head.args[1:]) == len(draw.indices):
            name = Element(head.name, *draw.indices) if draw.indices else head
            if setting.meaning(name) == draw.variable - mean:
                return name
    return None


@lru_cache(maxsize=4096)
def shown(form: Basic, setting: Setting) -> Basic:
    """A normal form in the author's names."""

    def indices_up_to(upper: Expr) -> list[Symbol]:
        return [index for index, end in setting.ranges if _is_like(end, upper)]

    return unwrapped(with_readable_indices(form, indices_up_to), setting)


def _is_like(declared: Expr, upper: Expr) -> bool:
    if isinstance(declared, Element) and isinstance(upper, Element):
        return declared.name == upper.name
    return declared == upper


def unwrapped(form: Basic, setting: Setting) -> Basic:
    if isinstance(form, Centred):
        return form.args[0] - form.args[1]
    if isinstance(form, Error):
        (member,) = form.args
        draw = setting.draw(member)
        if draw and (name := name_of_error(draw, setting)) is not None:
            return at(draw.variable, name, member)
        return member - mean_of(member, setting)
    if isinstance(form, Central):
        first, second = (x.args[0] if isinstance(x, Error) else unwrapped(x, setting) for x in form.pair)
        return Variance(first) if first == second else Covariance(first, second)
    if isinstance(form, Expectation) and isinstance(form.args[0], ind) and len(form.args) == 1:
        return Probability(unwrapped(form.args[0].args[0], setting))
    parts = [unwrapped(arg, setting) for arg in form.args]
    return form if parts == list(form.args) else form.func(*parts)
