"""The level of a pretest that guarantees a given efficiency, whatever the truth is."""

from collections.abc import Iterable
from typing import Any

from mpmath import mpf
from sympy import Expr, Rational, S

from derive.api.competitors import read_weight
from derive.api.risk import risk
from derive.core.errors import EvaluationError, Unsupported
from derive.core.limits import PRETEST_MSE
from derive.core.noncentral import ncf_sf, ncx2_sf
from derive.core.setting import Setting
from derive.evaluation import checked_digits, to_digits
from derive.optima.candidates import GUARD_DIGITS
from derive.optima.guarantee import reaching
from derive.optima.problem import fixed
from derive.optima.worst_case import WorstCase
from derive.render.text import text
from derive.setting.scopes import declared_scope
from derive.setting.standard import by_itself, has_one_mean, letters_of
from derive.setting.values import read_number, read_values
from derive.system.progress import busy


@busy("Searching")
def maximin_level(
    guarantee: Any,
    nu: Any = None,
    weight: Any = 1,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
) -> mpf:
    """The least level alpha at which the pretest's efficiency never falls below the guarantee.

    Without `nu` the variance is known. `weight` is the design weight: 1 for a slope or a location. The level
    is the same in every setting that has a standard form, and any other is refused.

    >>> import mpmath
    >>> mpmath.nstr(maximin_level("0.8", nu=18), 15)
    '0.34086788104267'
    """
    digits = checked_digits(digits)
    ceiling = _largest_mse(read_number("the guarantee", guarantee), read_weight(weight))
    freedom = S.Infinity if nu is None else read_number("nu", nu)
    setting = _standard_form(model, assume)
    letters = letters_of(setting)
    pretest = risk("pretest" if freedom is S.Infinity else "pretest-f", model=setting)
    point = {} if freedom is S.Infinity else read_values({letters.freedom: freedom}, pretest.scope)
    mse, scope = fixed(pretest.mse, pretest.scope, point)
    (threshold,) = mse.free_symbols - {letters.distance}
    worst = WorstCase(mse, letters.distance, threshold, scope.assuming(letters.distance >= 0))
    # A tail's relative error is that of its threshold times about the threshold's square.
    c = Rational(reaching(worst, ceiling, digits + 2 * GUARD_DIGITS))
    return to_digits(ncx2_sf(c**2, 1, 0) if freedom is S.Infinity else ncf_sf(c, 1, freedom, 0), digits)


def _standard_form(model: str | None, assume: Iterable[Any]) -> Setting:
    scope = declared_scope(model, assume)
    if not has_one_mean(scope.setting):
        raise Unsupported('a maximin level is for one normal observation, as in "Y ~ N(theta, 1)"')
    x, tested = letters_of(scope.setting).distance, (pair[0] for pair in scope.setting.estimators[:1])
    bounded = {x, *tested}
    for condition in scope.conditions:
        if condition.free_symbols & bounded:
            raise Unsupported(f"a guarantee covers every {x}: leave out {text(condition)}")
    return by_itself(scope.setting)


def _largest_mse(guarantee: Expr, weight: Expr) -> Expr:
    """The standard-form MSE at which the efficiency equals the guarantee."""
    if guarantee >= 1:
        raise EvaluationError(
            f"a guarantee of {text(guarantee)} is unreachable: every pretest with alpha < 1 is somewhere "
            "less efficient than least squares, so ask for less than 1"
        )
    if guarantee <= 0 or weight == 0:
        cause = "a guarantee that is not above 0" if weight else "a weight of 0"
        raise EvaluationError(f"with {cause}, every level will do")
    ceiling = 1 + (1 / guarantee - 1) / weight
    PRETEST_MSE.check(float(ceiling))
    return ceiling
