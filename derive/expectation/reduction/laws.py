"""The laws of statistics of normal data: linear and quadratic forms, and their ratios."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sympy import Abs, Expr, Mul, S, sqrt

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.tidy import brief, tidy
from derive.algebra.signs.roots import root
from derive.core.errors import Unsupported
from derive.core.nodes import Expectation, Law, Variance
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Definition, Draw, Name, Role, Setting
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.forms import moment, reduced
from derive.expectation.reduction.normal_theory import (
    ChiSquare,
    chi_square,
    has_normal_data,
    independence,
    noncentral_law,
    normal_law,
)


class Multiple(NamedTuple):
    """The statistic is `factor` times a variable whose law the steps end at."""

    factor: Expr
    steps: list[Step]


def law_up_to_a_factor(statistic: Expr, scope: Scope) -> Multiple:
    scope, naming = _with_chi_squares(statistic, scope)
    factor, steps = _law(statistic, scope)
    return Multiple(factor, [*naming, *steps])


def _with_chi_squares(statistic: Expr, scope: Scope) -> tuple[Scope, list[Step]]:
    """A root mean square that is drawn as such is defined by its chi-square variable instead."""
    setting, steps = scope.setting, []
    for draw in setting.draws_in(statistic):
        if draw.law is not None and draw.law.family == Law.SCALED_CHI and not draw.indices:
            (df,) = draw.law.parameters
            q = unused("QWU", statistic, *scope.conditions, *(name.symbol for name in setting.names))
            kept = (name for name in setting.names if name != setting.about(draw.variable))
            setting = replace(
                setting,
                names=(*kept, Name(q.name, Role.RANDOM), Name(draw.name, Role.DEFINED)),
                draws=tuple(
                    Draw(q, Law(Law.CHI_SQUARE, df), x.given) if x == draw else x for x in setting.draws
                ),
                definitions=(Definition(draw.variable, sqrt(q / df)), *setting.definitions),
                independent=tuple(
                    tuple(q.name if x == draw.name else x for x in group) for group in setting.independent
                ),
            )
            steps.append(Step(Sentence("Name the chi-square variable."), q, df * draw.variable**2, ":="))
    return replace(scope, setting=setting), steps


def _law(statistic: Expr, scope: Scope) -> Multiple:
    setting = scope.setting
    if not has_normal_data(statistic, setting):
        raise Unsupported(f"the data in {as_text(statistic)} are not known to be jointly normal")
    form = unfolded(statistic, setting)
    order = degree(form, setting)
    if order == 1:
        return Multiple(S.One, [replace(normal_law(form, scope), left=statistic)])
    if order == 2 and form.is_commutative and (square := chi_square(form, scope)):
        return Multiple(plain(square.scale), [replace(square.step, left=statistic / plain(square.scale))])
    if order is None and form.is_commutative:
        for spelling in _spellings(form):
            if found := _of_ratio(statistic, spelling, scope):
                return found
    raise Unsupported(f"{as_text(statistic)} is not a normal, chi-square, t, F or Beta statistic")


def _spellings(form: Expr) -> Iterator[Expr]:
    """As it is, and then as one fraction beside one root, as R^2/(1 - R^2) and r/sqrt(1 - r^2) need."""
    yield form
    roots = [x for x in Mul.make_args(form) if x.is_Pow and x.exp.is_Rational and x.exp.q == 2]
    yield tidy(form / Mul(*roots)) / sqrt(tidy(Mul(*(x**-2 for x in roots))))


def _of_ratio(statistic: Expr, form: Expr, scope: Scope) -> Multiple | None:
    setting = scope.setting
    powers = list(_powers(form, setting))
    above = Mul(*(base**k for base, k in powers if k > 0 or not setting.is_random(base)))
    below = [(base, -k) for base, k in powers if k < 0 and setting.is_random(base)]
    if degree(above, setting) == 2:
        return _of_two_squares(statistic, above, Mul(*(base**k for base, k in below)), scope)
    is_root = all(k == S.Half for _, k in below)
    if degree(above, setting) == 1 and is_root:
        return _of_student(statistic, above, Mul(*(base for base, _ in below)), scope)
    return None


def _powers(form: Expr, setting: Setting) -> Iterator[tuple[Expr, Expr]]:
    for factor in Mul.make_args(form):
        base, k = factor.as_base_exp()
        if not setting.is_random(factor) or not k.is_Rational:
            yield factor, S.One
        elif isinstance(base, Abs):
            yield base.args[0] ** 2, k / 2
        elif degree(base, setting) is None and degree(1 / base, setting) is not None:
            yield 1 / base, -k
        else:
            yield base, k


def _central(form: Expr, scope: Scope) -> ChiSquare | None:
    square = chi_square(form, scope) if degree(form, scope.setting) == 2 else None
    return square if square and square.nc == 0 else None


def _of_student(statistic: Expr, linear: Expr, squares: Expr, scope: Scope) -> Multiple | None:
    square = _central(squares, scope)
    if square is None or (apart := independence(linear, squares, scope)) is None:
        return None
    mean, variance = (moment(kind(linear), scope) for kind in (Expectation, Variance))
    if variance == 0:
        return None
    factor = root(plain(reduced(variance / (square.scale * square.df), scope)), S.Half, scope)
    shift = S.Zero if mean == 0 else brief(plain(mean) / root(plain(variance), S.Half, scope))
    reason = "A normal variable with variance 1 over an independent root mean square has the t law."
    last = Step(Sentence(reason), statistic / factor, noncentral_law("t", square.df, shift), "~", cited=True)
    return Multiple(factor, [normal_law(linear, scope), square.step, apart, last])


def _of_two_squares(statistic: Expr, above: Expr, below: Expr, scope: Scope) -> Multiple | None:
    bottom = _central(below, scope)
    top = chi_square(above, scope) if bottom else None
    if top is None or bottom is None:
        return None
    ratio = reduced(top.scale / bottom.scale, scope)
    if (apart := independence(above, below, scope)) is not None:
        factor = plain(reduced(ratio * top.df / bottom.df, scope))
        law, reason = (
            noncentral_law("F", top.df, bottom.df, top.nc),
            "A ratio of independent mean squares has the F law.",
        )
    else:
        rest = below - above / ratio
        apart, bottom = independence(above, rest, scope), _central(rest, scope)
        if apart is None or bottom is None or top.nc != 0:
            return None
        factor, law = plain(ratio), Law("Beta", plain(top.df / 2), plain(bottom.df / 2))
        reason = "The share of one of two independent chi-square variables in their sum has the Beta law."
    return Multiple(
        factor,
        [top.step, bottom.step, apart, Step(Sentence(reason), statistic / factor, law, "~", cited=True)],
    )
