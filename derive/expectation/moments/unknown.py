"""Moments that the declarations leave open, each written in one way so that equal ones cancel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sympy import Abs, Basic, Expr, Max, Min, Mul, S, Symbol, ordered, sign

from derive.algebra.polynomials.expansion import is_arithmetic
from derive.algebra.sums.known import choices_of
from derive.algebra.sums.nesting import Ranges, fresh_indices, opened, symbols_of
from derive.algebra.sums.normal_form import sum_over, sum_over_all
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Element, Expectation, Given, Total
from derive.core.setting import Setting
from derive.expectation.moments.atoms import Central, Error, factors_of
from derive.expectation.moments.dependence import (
    NOTHING,
    condition_of,
    draws_in,
    has_named_law,
    have_one_joint_law,
    is_known,
    variable_in,
)

if TYPE_CHECKING:
    from derive.expectation.moments.moments import Moments


def unknown_mean(moments: Moments, product: Expr, given: Given) -> Expr:
    """The mean of a product over no draw of which an average can be taken."""
    setting = moments.setting
    if (value := _by_tower(moments, product, given)) is not None:
        return value
    ranges: Ranges = {}
    term = opened(
        product,
        lambda total: not is_known(total, given, setting) and is_known(total.upper, given, setting),
        ranges,
        fresh_indices(product, given),
    )
    if ranges:
        return sum_over_all(moments.mean(term, given), ranges)
    for rule in (_by_independence, _by_symmetry, _by_assumed_regression):
        if (value := rule(moments, product, given)) is not None:
            return value
    _require_open(moments, product, given)
    if given.args:
        return Expectation(product, given)
    factors = factors_of(product)
    if len(factors) == 2 and _stay_apart(*factors):
        return Central(product) + moments.mean(factors[0]) * moments.mean(factors[1])
    return Expectation(product)


def _stay_apart(first: Expr, second: Expr) -> bool:
    """Whether their product still shows them once indices coincide, as sqrt(X_i)*sqrt(X_j) does not."""
    members = first.atoms(Element) | second.atoms(Element)
    merged = {x: Element(x.name, *[S.One] * len(x.indices)) for x in members}
    pair = [first.xreplace(merged), second.xreplace(merged)]
    return factors_of(Mul(*pair)) in (pair, pair[::-1])


def _by_independence(moments: Moments, product: Expr, given: Given) -> Expr | None:
    """Independent draws come apart even if the members of each depend on each other."""
    setting = moments.setting
    parts = [*Mul.make_args(product), *given.args]
    draws = frozenset().union(*(draws_in(part, setting) for part in parts))
    if len(draws) < 2 or any(len(draws_in(part, setting)) > 1 for part in parts):
        return None
    if not setting.are_independent(*(x.name for x in draws)) or any(setting.ancestors(x) for x in draws):
        return None
    means = []
    for draw in draws:
        own = Mul(*(factor for factor in Mul.make_args(product) if draw in draws_in(factor, setting)))
        means.append(moments.mean(own, Given(*(x for x in given.args if draw in draws_in(x, setting)))))
    return Mul(*means)


def _by_symmetry(moments: Moments, product: Expr, given: Given) -> Expr | None:
    """Given sums over a sample of like members, no member differs from another: E(X_1 | Xbar) is Xbar."""
    setting = moments.setting
    members = product.atoms(Element)
    if not given.args or len(members) != 1 or product.has(Total):
        return None
    (member,) = members
    draw = setting.draw(member)
    if draw is None or draw.law is None or len(draw.indices) != 1 or draw.indices[0] in symbols_of(draw.law):
        return None
    size, index = setting.upper(draw.indices[0]), next(fresh_indices(product))
    total = sum_over(product.xreplace({member: Element(draw.name, index)}), index, size)

    def is_symmetric(statistic: Basic) -> bool:
        if not isinstance(statistic, Total) or statistic.upper != size or statistic.term.has(Total):
            return False
        return not statistic.term.xreplace({Element(draw.name, statistic.index): index}).has(
            statistic.index, Element
        ) and draws_in(statistic, setting) == {draw}

    return total / size if total in given.args and all(map(is_symmetric, given.args)) else None


def _by_tower(moments: Moments, product: Expr, given: Given) -> Expr | None:
    """A conditional mean beside what its condition determines loses its bar. Beside anything else, that
    gets a bar too, so that E(U*E(V | X)) and E(V*E(U | X)) look alike."""
    setting, factors = moments.setting, factors_of(product)
    finer = {condition_of(x) for x in factors if isinstance(x, Expectation)}
    for condition in sorted(ordered(finer), key=lambda condition: -len(condition.args)):
        if not is_known(given, condition, setting):
            continue
        own = [x for x in factors if isinstance(x, Expectation) and condition_of(x) == condition]
        varying = Mul(*(x for x in factors if not is_known(x, condition, setting)))
        if varying == 1 and len(own) == 1:
            return moments.mean(product / own[0] * own[0].args[0], given)
        if varying != 1 and not any(x.is_Add for x in condition.args):
            return moments.mean(product / varying * moments.mean(varying, condition), given)
        return None
    return None


def _by_assumed_regression(moments: Moments, product: Expr, given: Given) -> Expr | None:
    """An assumed E(Y | X) gives the mean of Y times any function of X."""
    known, setting = moments.coordinates.known, moments.setting
    for atom in [atom for atom in known.values if isinstance(atom, Expectation) and len(atom.args) > 1]:
        for choice in choices_of(known.for_all.get(atom, ()), product):
            inner, condition = atom.xreplace(choice).args
            rest = product / inner
            is_finer = is_known(given, condition, setting) and not is_known(condition, given, setting)
            if is_finer and is_known(rest, condition, setting):
                return moments.mean(rest * known.put_in(Expectation(inner, condition)), given)
    return None


def _require_open(moments: Moments, product: Expr, given: Given) -> None:
    """A moment is taken to exist, and is left as it is, only where no named law has a say."""
    setting = moments.setting
    draws = draws_in(product, setting) | draws_in(given, setting)
    moment = Expectation(product, *([given] if given != NOTHING else []))
    if have_one_joint_law(draws, setting):
        raise Unsupported(f"{moments.text(moment)} does not follow from moments and sums alone")
    growth = _growth(product, setting)
    for draw in filter(has_named_law, draws_in(product, setting)):
        if growth is None or setting.ancestors(draw):
            raise Unsupported(f"cannot tell whether {moments.text(moment)} exists")
        try:
            moments.mean(draw.variable**growth)  # enough, by Hoelder's inequality
        except UndefinedMoment:
            raise Unsupported(f"cannot tell whether {moments.text(moment)} exists") from None


def _growth(form: Basic, setting: Setting) -> int | None:
    """The degree of a polynomial in the draws with named laws that bounds the form, if one plainly does."""
    if isinstance(form, ind | sign) or not any(map(has_named_law, draws_in(form, setting))):
        return int(bool(draws_in(form, setting)) and not isinstance(form, ind | sign))
    if isinstance(variable_in(form), Symbol | Element) or isinstance(form, Error):
        return 1
    if isinstance(form, Total | Expectation):
        return _growth(form.args[0], setting)
    parts = [part for part in (_growth(arg, setting) for arg in form.args) if part is not None]
    if len(parts) < len(form.args) or not (is_arithmetic(form) or isinstance(form, Abs | Max | Min)):
        return None
    return sum(parts) * (int(form.exp) if form.is_Pow else 1) if form.is_Mul or form.is_Pow else max(parts)
