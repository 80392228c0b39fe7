"""The laws of linear and quadratic forms in normal data, and their independence, each with its proof."""

from __future__ import annotations

from typing import NamedTuple

from sympy import Basic, Expr, Mul, S, Tuple

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.nodes import Expectation, Law, Variance
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting
from derive.core.steps import Sentence, Step
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.coupling import coupling
from derive.expectation.reduction.forms import fact, moment, reduced, remembered
from derive.expectation.reduction.spelling import at_the_mean, neat
from derive.laws import parameters_of


class ChiSquare(NamedTuple):
    """form/scale is chi-square."""

    form: Expr
    scale: Expr
    df: Expr
    nc: Expr
    step: Step


def has_normal_data(formula: Basic, setting: Setting) -> bool:
    """Whether the formula's draws are jointly normal, but for independent chi-square ones."""
    draws = setting.draws_in(formula)
    while (more := setting.draws_in(_laws_of(draws))) and not set(more) <= set(draws):
        draws = tuple({*draws, *more})
    if not draws or not all(_is_normal(draw, setting) or _is_square(draw) for draw in draws):
        return False
    roots = [draw for draw in draws if not draw.given]
    if len(roots) > 1 and not setting.are_independent(*(draw.name for draw in roots)):
        return False
    # Nothing says how a draw depends on one that its law is not conditional on.
    lower = [draw for draw in setting.draws if draw in draws and draw.given]
    return all(
        {*roots, *lower[:place]} <= set(setting.draws_in(Tuple(*draw.given)))
        for place, draw in enumerate(lower)
    )


def _laws_of(draws: tuple[Draw, ...]) -> Basic:
    return Tuple(*(given for draw in draws for given in draw.given))


def _is_normal(draw: Draw, setting: Setting) -> bool:
    if draw.law is None or draw.law.family != Law.NORMAL:
        return False
    mean, variance = draw.law.parameters
    return not draw.given or (
        degree(unfolded(mean, setting), setting) in (0, 1) and not setting.is_random(variance)
    )


def _is_square(draw: Draw) -> bool:
    return draw.law is not None and draw.law.family == Law.CHI_SQUARE and not draw.indices and not draw.given


def normal_law(linear: Expr, scope: Scope) -> Step:
    mean, variance = (
        fact(Expectation(linear), scope, "Its mean is"),
        fact(Variance(linear), scope, "Its variance is"),
    )
    reason = Sentence("A linear function of jointly normal variables is normal.")
    return Step(
        reason, plain(linear), Law(Law.NORMAL, mean.right, variance.right), "~", (mean, variance), cited=True
    )


def independence(first: Expr, second: Expr, scope: Scope) -> Step | None:
    """The proof that two linear or quadratic forms are independent, if they are."""
    joint, names = coupling(first, second, scope), (plain(first), plain(second))
    if joint.value != 0:
        return None
    if not joint.grounds:
        return Step(Sentence("By assumption, {} is independent of {}.", *names))
    if joint.written == 0:
        reason = Sentence(
            "Uncorrelated jointly normal variables are independent. So {} is independent of {}, since",
            *names,
        )
        first_ground, *others = joint.grounds
        return Step(reason, first_ground.left, S.Zero, substeps=(*first_ground.substeps, *others))
    reason = Sentence(
        "By Craig's theorem {} is independent of {}, since their gradients are uncorrelated.",
        *names,
    )
    return Step(reason, joint.written, S.Zero, substeps=joint.grounds)


@remembered
def chi_square(form: Expr, scope: Scope) -> ChiSquare | None:
    """The law of a quadratic form, if it is a multiple of a chi-square variable."""
    if (draw := scope.setting.draw(form)) and draw.law is not None and _is_square(draw):
        df, nc = parameters_of(draw.law)
        return ChiSquare(form, S.One, df, nc, Step(Sentence("By assumption,"), form, draw.law, "~"))
    setting, square = scope.setting, coupling(form, form, scope)
    if square.value == 0 or (scale := _scale_of(form, square.value, scope)) is None:
        return None
    mean = fact(Expectation(form), scope, "The degrees of freedom follow from its mean.")
    written = at_the_mean(form, scope) / scale
    if setting.is_random(written):  # it holds chi-square draws, and its variance tells the parameters apart
        written = (moment(Variance(form), scope) / (2 * scale) - moment(Expectation(form), scope)) / scale
    nc = reduced(written, scope)
    df = reduced(moment(Expectation(form), scope) / scale - nc, scope)
    nc = nc if nc == 0 else shortest([nc, Mul(*neat(nc, scope)), written])
    reason = (
        "The matrix of the quadratic form {} is {} times a projection, as its gradient has the squared length"
    )
    at_mean = "Its value at the mean of the data, divided by {}, is the noncentrality {}."
    grounds = (
        Step(
            Sentence(reason, plain(form), plain(scale)),
            square.written,
            plain(4 * scale * form),
            substeps=square.grounds,
        ),
        Step(Sentence(at_mean, plain(scale), plain(nc))),
        mean,
    )
    why = Sentence(
        "The matrix of this quadratic form, times the covariance matrix of the data, is idempotent with trace"
        " {}. So by Cochran's theorem,",
        plain(df),
    )
    step = Step(why, plain(form / scale), chi_square_law(df, nc), "~", grounds, cited=True)
    return ChiSquare(form, scale, df, nc, step)


def _scale_of(form: Expr, square: Expr, scope: Scope) -> Expr | None:
    """The c for which the form's coupling with itself is 4 c times the form."""
    if not scope.setting.is_random(ratio := tidy(square / (4 * reduced(form, scope)))):
        return ratio
    if (mean := moment(Expectation(form), scope)) == 0:
        return None
    scale = tidy(reduced(moment(Expectation(square), scope) / (4 * mean), scope))
    return scale if reduced(square - 4 * scale * form, scope) == 0 else None


def chi_square_law(df: Expr, nc: Expr) -> Law:
    return noncentral_law(Law.CHI_SQUARE, df, nc)


def noncentral_law(family: str, *parameters: Expr) -> Law:
    """A central law leaves its last parameter out."""
    return Law(family, *map(plain, parameters[:-1] if parameters[-1] == 0 else parameters))
