"""Special functions of intervals. Each is made of monotone parts, which balls bound at the ends."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import factorial, isfinite, nan

import mpmath
import numpy as np
import sympy

from derive.core import noncentral as nc
from derive.core.errors import DeriveError
from derive.core.functions import Phi, phi
from derive.core.work import spend
from derive.evaluation.enclosures.intervals import NOT_NEGATIVE, ONE, UNIT, Floats, Interval, float_bounds
from derive.evaluation.operations import operation
from numeric import elementary, normal
from numeric.ball import Ball
from numeric.errors import NumericError

Rule = Callable[..., Interval]

RISES, FALLS, FIXED = 1, -1, 0
HALF, TWO = Interval.at(0.5), Interval.at(2)
PI = Interval.of(elementary.pi(64))
_PEAK = (TWO * PI).sqrt() ** -1
_FARTHEST = 40  # the density there has no lower bound but 0, and so bounds every tail beyond
_MILLS_ERROR = 1 + np.array([[-1], [1]]) * 2.0**-45
_BITS = 64
_SHIFT, _BERNOULLI_TERMS = 12, 9
_SINE_TERMS = 12
_ANGLE_DOUBT = np.array([[-1], [1]]) * 2.0**-46
_MOST_NONCENTRALITY = 1e4  # past it a series is too long
_LEAST_GAMMA, _TURN_OF_GAMMA = 0.8856, Interval.between(1.4616, 1.4617)


@lru_cache(maxsize=200_000)
def _at_point(function: type, arguments: tuple[float, ...]) -> tuple[float, float]:
    is_series = issubclass(function, nc.Distribution) and "nc" in function.parameters
    most = _MOST_NONCENTRALITY ** (1 if issubclass(function, nc.Mixture | nc.MomentAbove) else 0.5)
    if not all(map(isfinite, arguments)) or (is_series and abs(arguments[-1]) > most):
        return nan, nan
    try:
        return float_bounds(
            operation(function)(*(Ball.ratio(*x.as_integer_ratio(), _BITS) for x in arguments))
        )
    except (DeriveError, NumericError, ZeroDivisionError):
        return nan, nan


def monotone(function: type, trends: Sequence[int], *arguments: Interval) -> Interval:
    """A `FIXED` argument must be a single float."""
    ends = np.array(
        np.broadcast_arrays(*(x.ends[:: trend or 1] for x, trend in zip(arguments, trends, strict=True)))
    )
    is_valid = ((ends[:, 0] == ends[:, 1]) | np.array(trends, bool)[:, None]).all(axis=0)
    bounds = np.full(ends.shape[1:], nan)
    spend(_cost(function, np.unique(ends.reshape(len(ends), -1), axis=1)))
    for side in (0, 1):
        points = ends[:, side, is_valid].T.tolist()
        bounds[side, is_valid] = [_at_point(function, tuple(point))[side] for point in points]
    return Interval(bounds)


def _cost(function: type, points: Floats) -> int:
    """A noncentral series is longer the farther out it is."""
    if not issubclass(function, nc.Distribution):
        return 150 * points.shape[1]
    shifts = np.abs(points[-1]) ** (0.5 if issubclass(function, nc.Mixture | nc.MomentAbove) else 1)
    return int(np.sum(150 + 25 * np.where(shifts**2 <= _MOST_NONCENTRALITY, shifts, 0)))


def power(base: Interval, exponent: Interval) -> Interval:
    return (exponent * base.log()).exp().only_where(base.low >= 0)


def _normal_density(x: Interval) -> Interval:
    return (-(x**2) * HALF).exp() * _PEAK


def _normal_cdf(x: Interval) -> Interval:
    """The smaller tail at each end is the density times Mills' ratio."""
    size = np.minimum(np.abs(x.ends), _FARTHEST).ravel()
    node = np.ceil(2 * size).astype(int)
    step, ratio = node / 2 - size, 0.0
    for coefficients in _mills_series()[::-1, node]:
        ratio = ratio * step + coefficients
    tails = _normal_density(Interval.at(size)) * Interval(ratio * _MILLS_ERROR)
    low, high = np.where(x.ends.ravel() > 0, (ONE - tails).ends, tails.ends).reshape(2, 2, -1)
    return Interval.between(low[0], high[1]) & UNIT


@cache
def _mills_series() -> Floats:
    """Taylor coefficients of Mills' ratio, going left from each multiple of 1/2.

    All are positive, so over a step of 1/2 rounding costs under 2^-46, and the terms left out under 2^-60.
    """
    rows = []
    for node in range(2 * _FARTHEST + 1):
        t = Ball(node, 0, -1, 400)
        terms = [Ball.of(1, 400), normal.cdf(-t) / normal.density(t)]
        for k in range(1, 25):
            terms.append((terms[-2] - t * terms[-1]) / k)
        rows.append([float(term.fraction()) for term in terms[1:]])
    return np.array(rows).T


def _gamma(x: Interval) -> Interval:
    values = monotone(sympy.gamma, [RISES], x) | monotone(sympy.gamma, [FALLS], x)
    turns = (x.low < _TURN_OF_GAMMA.high) & (x.high > _TURN_OF_GAMMA.low)
    low = np.where(turns, _LEAST_GAMMA, np.maximum(values.low, _LEAST_GAMMA))
    return Interval.between(low, values.high).only_where(x.low >= 0)


def _polygamma(order: Interval, x: Interval) -> Interval:
    """It is monotone. Farther out its series alternates about it, so a share of a last term is exact."""
    k = int(order.low[0]) if order.is_bounded.all() else -1
    if k < 0 or (order.ends != k).any():
        return Interval.at(np.nan)
    points = Interval.between(np.minimum(x.ends, 1e30), x.ends)
    near = Interval(np.repeat(points.ends, _SHIFT, axis=1)) + Interval.at(np.tile(range(_SHIFT), x.ends.size))
    far = points + Interval.at(_SHIFT)
    series, inverse = UNIT, far**-1
    for j in range(_BERNOULLI_TERMS, 0, -1):
        weight = Interval.of(Fraction(*mpmath.bernfrac(2 * j)) * factorial(2 * j + k - 1) / factorial(2 * j))
        series = (series * weight if j == _BERNOULLI_TERMS else series + weight) * inverse**2
    steps = (near ** -(k + 1)).total(_SHIFT) + inverse ** (k + 1) * HALF
    first = inverse**k * Interval.of(Fraction(factorial(k - 1))) if k else -far.log()
    size = first + series * inverse**k + steps * Interval.of(Fraction(factorial(k)))
    ends = (size if k % 2 else -size).ends.reshape(2, 2, -1)
    return Interval.between(ends[0].min(axis=0), ends[1].max(axis=0)).only_where(x.low > 0)


def _sine(x: Interval) -> Interval:
    """It lies between its values at the ends, unless it passes a crest or a trough."""
    half_turns = np.nan_to_num(np.rint(x.ends / np.pi), posinf=0, neginf=0).ravel()
    rest = Interval.at(x.ends) - PI * Interval.at(half_turns)
    series, square = UNIT, rest**2  # it alternates and its terms fall, so a share of the last is exact
    for k in range(_SINE_TERMS, 0, -1):
        series = ONE - series * square / Interval.at(2 * k * (2 * k + 1))
    values = (series * rest * Interval.at(1 - 2 * (half_turns % 2))).only_where(square.high < 4)
    (low, high), turns = values.ends.reshape(2, 2, -1), x / (TWO * PI)
    trough, crest = (turns - Interval.at(quarter) for quarter in (0.75, 0.25))
    return Interval.between(
        np.where(np.floor(trough.high) >= trough.low, -1, low.min(axis=0).clip(min=-1)),
        np.where(np.floor(crest.high) >= crest.low, 1, high.max(axis=0).clip(max=1)),
    )


def _cosine(x: Interval) -> Interval:
    return _sine(x + PI * HALF)


def _arctangent(x: Interval) -> Interval:
    """NumPy's value is only a guess, which the tangent must confirm."""
    guess = np.arctan(x.ends)
    angles = Interval.at(guess + np.abs(guess) * _ANGLE_DOUBT)
    (_, above), (below, _) = (
        (_sine(angles) - Interval.at(x.ends) * _cosine(angles)).ends.reshape(2, 2, -1).swapaxes(0, 1)
    )
    is_right = np.array([above <= 0, below >= 0])
    return Interval(np.where(is_right, angles.low.reshape(2, -1), nan)) & (PI * HALF | -PI * HALF)


def _tail(function: type[nc.Tail], x: Interval, *law: Interval) -> Interval:
    """A law moves right as its noncentrality grows, and a chi-square as its degrees of freedom do."""
    side, is_mixture = function.side, issubclass(function, nc.Mixture)
    freedoms = [-side] if is_mixture and len(law) == 2 else [FIXED] * (len(law) - 1)
    shift = law[-1] & NOT_NEGATIVE if is_mixture else law[-1]
    return monotone(function, [side, *freedoms, -side], x, *law[:-1], shift) & UNIT


def _mixture(function: type, trends: Sequence[int], *arguments: Interval) -> Interval:
    """Without the factor exp(-nc/2), a Poisson mixture of positive terms rises with nc."""
    shift = arguments[-1] & NOT_NEGATIVE
    return monotone(function, [*trends, RISES], *arguments[:-1], shift) * _swing(shift * HALF) & NOT_NEGATIVE


def _swing(exponent: Interval) -> Interval:
    """The ratios between any two values of its exponential."""
    return (exponent - exponent).exp()


def _mixture_density(function: type, x: Interval, *law: Interval) -> Interval:
    """Each term of the mixture rises with x, once it is divided by x^(df/2 - 1) exp(-rate x)."""
    df = law[0]
    rate = HALF if len(law) == 2 else (df + law[1]) * df / (TWO * law[1])
    rising = _mixture(function, [RISES, *[FIXED] * (len(law) - 1)], x, *law)
    return (rising * _swing((df * HALF - ONE) * x.log() - rate * x)).only_where(x.low > 0) & NOT_NEGATIVE


def _t_density(x: Interval, df: Interval, shift: Interval) -> Interval:
    """It is exp(-nc^2/2) (df + x^2)^(-(df + 1)/2) times a rising function of x nc/sqrt(df + x^2)."""
    squares = df + x**2
    twin = x * shift * ((df + ONE) / squares).sqrt()  # the noncentrality that does the same at x = 1
    rising = monotone(nc.nct_pdf, [FIXED, FIXED, RISES], ONE, df, twin)
    growth = (Interval(twin.ends[[0, 0]]) ** 2 * HALF).exp(), (Interval(twin.ends[[1, 1]]) ** 2 * HALF).exp()
    kernel = Interval.between((rising * growth[0]).low, (rising * growth[1]).high)
    rest = (-(shift**2) * HALF).exp() * power((df + ONE) / squares, (df + ONE) * HALF)
    return (kernel * rest).only_where(twin.is_bounded) & NOT_NEGATIVE


def _inverse_moment(order: Interval, df: Interval, shift: Interval) -> Interval:
    falling, rising = (
        partial(monotone, nc.ncx2_inverse_moment, [FIXED, trend, trend], order, df, shift & NOT_NEGATIVE)
        for trend in (FALLS, RISES)
    )
    values = falling() if (order.low >= 0).all() else rising().only_where(order.high <= 0)
    return values & NOT_NEGATIVE


def _quantile(function: type[nc.Quantile], *arguments: Interval) -> Interval:
    trends = [RISES if name == "nc" else FIXED for name in function.parameters[1:]]
    return monotone(function, [function.tail.side, *trends], *arguments)


def _moment_above(function: type, x: Interval, *others: Interval) -> Interval:
    """For a chi-square, the whole moment falls with nc, and so does the part of it below x."""
    trends = [FALLS, *[FIXED] * (len(others) - 1)]
    values = _mixture(function, trends, x, *others)
    if function is not nc.ncx2_inverse_moment_above or (others[0].low < 0).any():
        return values
    whole = _inverse_moment(*others)
    return values & monotone(function, [*trends, RISES], x, *others[:-1], others[-1] & NOT_NEGATIVE) + (
        whole - whole
    )


RULES: dict[type, Rule] = {
    sympy.exp: Interval.exp,
    sympy.log: Interval.log,
    sympy.Abs: abs,
    sympy.Max: lambda *parts: Interval(np.max(np.broadcast_arrays(*(x.ends for x in parts)), axis=0)),
    sympy.Min: lambda *parts: Interval(np.min(np.broadcast_arrays(*(x.ends for x in parts)), axis=0)),
    sympy.tanh: lambda x: ONE - TWO / ((TWO * x).exp() + ONE),
    sympy.atan: _arctangent,
    sympy.sin: _sine,
    sympy.cos: _cosine,
    sympy.gamma: _gamma,
    sympy.polygamma: _polygamma,
    Phi: _normal_cdf,
    phi: _normal_density,
    nc.ncx2_pdf: partial(_mixture_density, nc.ncx2_pdf),
    nc.ncf_pdf: partial(_mixture_density, nc.ncf_pdf),
    nc.nct_pdf: _t_density,
    nc.ncx2_inverse_moment: _inverse_moment,
    **{f: partial(_moment_above, f) for f in nc.FUNCTIONS.values() if issubclass(f, nc.MomentAbove)},
    **{f: partial(_tail, f) for f in nc.FUNCTIONS.values() if issubclass(f, nc.Tail)},
    **{f: partial(_quantile, f) for f in nc.FUNCTIONS.values() if issubclass(f, nc.Quantile)},
}
