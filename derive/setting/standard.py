"""Which of a setting's names play the parts that the `normal` model calls Z, Delta, s and nu."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from sympy import Expr, Mul, S, Symbol, Tuple, sqrt, symbols

from derive.algebra.matrices.explicit import IDENTITY, identity_named
from derive.algebra.matrices.shapes import shape_of
from derive.core.nodes import Law, Norm
from derive.core.setting import Draw, Setting
from derive.setting.choosing import setting_of, typed
from derive.setting.models import DEFAULT_MODEL


class Standard(NamedTuple):
    """The `observation` is normal with variance 1, and its mean is `distance` from 0.

    If it is a vector, `mean` is that mean, and there is a `distance` only if its length has a name. `scale`
    is the root of an independent chi-square over its `freedom`; a setting may have none.
    """

    observation: Symbol
    distance: Symbol | None
    scale: Expr | None = None
    freedom: Expr | None = None
    mean: Symbol | None = None
    size: Expr = S.One


class StandardLetters(NamedTuple):
    observation: Symbol
    distance: Symbol
    scale: Symbol
    freedom: Symbol


USUAL = StandardLetters(*symbols("Z Delta s nu"))


@lru_cache(maxsize=256)
def standard_of(setting: Setting) -> Standard | None:
    if form := setting.standard_form:
        return Standard(form.observation, form.distance, scale_of(setting)[1], form.freedom)
    if not (found := _observation(setting)):
        # A model keeps its parts when a user gives its data another law.
        own = setting_of(setting.name) if setting.name else setting
        parts = standard_of(own) if own != setting else None
        return parts if parts and setting.about(parts.distance) else None
    variable, mean = found
    scale, freedom = _scale(variable, setting)
    if mean.is_commutative:
        return Standard(variable, mean, scale, freedom)
    length = next((head for head, body in setting.definitions if body == Norm(mean)), None)
    return Standard(variable, length, scale, freedom, mean, shape_of(mean, setting)[0])


def distance_of(setting: Setting) -> Symbol | None:
    parts = standard_of(setting)
    return parts.distance if parts else None


def has_one_mean(setting: Setting) -> bool:
    """Whether it comes down to one normal number with variance 1, whose mean is fixed."""
    if setting.standard_form:
        return all(x.law is not None and x.law.family in (Law.NORMAL, Law.MOMENTS) for x in setting.draws)
    found = _observation(setting)
    return found is not None and found[0].is_commutative and not setting.is_random(found[1])


def letters_of(setting: Setting) -> StandardLetters:
    """What options such as `delta` and `nu` refer to. A part that no name plays keeps its usual letter."""
    pairs = zip(standard_of(setting) or USUAL, USUAL, strict=False)
    return StandardLetters(*(name if isinstance(name, Symbol) else usual for name, usual in pairs))


def by_itself(setting: Setting) -> Setting:
    """The standard form of a setting as one of its own, in the same letters."""
    if (own := letters_of(setting)) == USUAL:
        return setting_of(DEFAULT_MODEL)
    z, delta, s, nu = own
    laws = (f"{z} ~ N({delta}, 1)", f"{s} ~ ScaledChi({nu})", f"independent({z}, {s})")
    return typed((*laws, f"{z} estimates {delta}"))


@lru_cache(maxsize=256)
def scale_of(setting: Setting) -> tuple[Symbol, Symbol] | tuple[None, None]:
    """The standard deviation of the data and its usual estimator, if that has a name."""
    variances = (law.parameters[1] for law in setting.laws if law.family in (Law.NORMAL, Law.MOMENTS))
    factors = {factor for variance in variances for factor in Mul.make_args(variance)}
    for place, (parameter, estimator) in enumerate(setting.estimators):
        meaning = setting.meaning(estimator)
        is_root = place > 0 and meaning is not None and meaning.is_Pow and meaning.exp == S.Half
        if estimator.is_Symbol and parameter.is_Symbol and (is_root or parameter**2 in factors):
            return parameter, estimator
    return None, None


def _observation(setting: Setting) -> tuple[Symbol, Symbol] | None:
    """With its mean. It is the usual estimator, or else the one draw that has anything to estimate."""
    found = {x.variable: x.law.parameters[0] for x in setting.draws if x.law and has_variance_one(x, setting)}
    found = {x: mean for x, mean in found.items() if mean.is_Symbol and setting.meaning(mean) is None}
    if setting.estimators:
        parameter, estimator = setting.estimators[0]
        return (estimator, parameter) if found.get(estimator) == parameter else None
    if len(found) != 1:
        return None
    ((variable, mean),) = found.items()
    others = Tuple(*(x.law or 0 for x in setting.draws if x.variable != variable and not is_central_chi(x)))
    return (variable, mean) if setting.is_random(mean) or not others.free_symbols else None


def has_variance_one(draw: Draw, setting: Setting) -> bool:
    if draw.law is None or draw.law.family != Law.NORMAL or draw.indices:
        return False
    variance = draw.law.parameters[1]
    if draw.variable.is_commutative:
        return variance == 1
    return variance in (IDENTITY, identity_named(shape_of(draw.variable, setting)[0]))


def is_central_chi(draw: Draw) -> bool:
    if draw.law is None or draw.law.family not in (Law.SCALED_CHI, Law.CHI_SQUARE):
        return False
    return not draw.indices and not any(draw.law.parameters[1:])


def _scale(observation: Symbol, setting: Setting) -> tuple[Expr, Expr] | tuple[None, None]:
    """With its degrees of freedom."""
    for draw in filter(is_central_chi, setting.draws):
        if draw.law and setting.are_independent(observation.name, draw.name):
            freedom, is_square = draw.law.parameters[0], draw.law.family == Law.CHI_SQUARE
            return sqrt(draw.variable / freedom) if is_square else draw.variable, freedom
    return None, None
