"""One entry a law."""

from __future__ import annotations

from typing import Any

from sympy import Abs, Contains, Expr, S, exp, gamma, log, oo, pi, sqrt
from sympy.logic.boolalg import Boolean

from derive.core.noncentral import ncf_pdf, nct_pdf, ncx2_pdf
from derive.laws.family import Family


def _same(value: Expr) -> Expr:
    return value


def _reciprocal(value: Expr) -> Expr:
    return 1 / value


def _positive(*values: Expr) -> list[Boolean]:
    """A rate of 1/theta asks that theta > 0."""
    return [(value.base if value.is_Pow and value.exp == -1 else value) > 0 for value in values]


def _chance(p: Expr) -> list[Boolean]:
    return [p > 0, p < 1]


def _whole(*values: Expr) -> list[Boolean]:
    return [Contains(value, S.Integers) for value in values]


def _line(*parameters: Expr) -> tuple[Expr, Expr]:
    return -oo, oo


def _half_line(*parameters: Expr) -> tuple[Expr, Expr]:
    return S.Zero, oo


def _power(base: Expr, exponent: Expr) -> Expr:
    """Of a positive base. SymPy is slow to leave (1/theta)^a as it is."""
    return base.base**-exponent if base.is_Pow and base.exp == -1 else base**exponent


def _beta(a: Expr, b: Expr) -> Expr:
    return gamma(a) * gamma(b) / gamma(a + b)


def _chi2(x: Expr, df: Expr, nc: Expr) -> Expr:
    if nc != 0:
        return ncx2_pdf(x, df, nc)
    return x ** (df / 2 - 1) * exp(-x / 2) / (2 ** (df / 2) * gamma(df / 2))


def _t(x: Expr, df: Expr, nc: Expr) -> Expr:
    if nc != 0:
        return nct_pdf(x, df, nc)
    return (1 + x**2 / df) ** (-(df + 1) / 2) / (sqrt(df) * _beta(S.Half, df / 2))


def _f(x: Expr, a: Expr, b: Expr, nc: Expr) -> Expr:
    if nc != 0:
        return ncf_pdf(x, a, b, nc)
    return (a / b) ** (a / 2) * x ** (a / 2 - 1) * (1 + a * x / b) ** (-(a + b) / 2) / _beta(a / 2, b / 2)


_CONTINUOUS = (
    Family(
        "N",
        ("mean", "variance"),
        lambda m, v: _positive(v),
        _line,
        lambda x, m, v: exp(-((x - m) ** 2) / (2 * v)) / (sqrt(2 * pi) * sqrt(v)),
        lambda rng, size, m, v: rng.normal(m, v**0.5, size),
        spellings=("Normal", "Gaussian"),
    ),
    Family(
        "LogNormal",
        ("mu", "variance"),
        lambda m, v: _positive(v),
        _half_line,
        lambda x, m, v: exp(-((log(x) - m) ** 2) / (2 * v)) / (x * sqrt(2 * pi) * sqrt(v)),
        lambda rng, size, m, v: rng.lognormal(m, v**0.5, size),
        spellings=("Lognormal", "LN", "LogN"),
    ),
    Family(
        "Exponential",
        ("rate",),
        _positive,
        _half_line,
        lambda x, rate: rate * exp(-rate * x),
        lambda rng, size, rate: rng.exponential(1 / rate, size),
        spellings=("Exp", "Expo", "Expon"),
        keywords={"rate": _same, "scale": _reciprocal, "mean": _reciprocal},
        needs_keyword=True,
    ),
    Family(
        "Gamma",
        ("shape", "rate"),
        _positive,
        _half_line,
        lambda x, a, rate: _power(rate, a) * x ** (a - 1) * exp(-rate * x) / gamma(a),
        lambda rng, size, a, rate: rng.gamma(a, 1 / rate, size),
        spellings=("Gam", "Ga"),
        keywords={"rate": _same, "scale": _reciprocal},
        needs_keyword=True,
    ),
    Family(
        "InverseGamma",
        ("shape", "scale"),
        _positive,
        _half_line,
        lambda x, a, scale: scale**a * x ** (-a - 1) * exp(-scale / x) / gamma(a),
        lambda rng, size, a, scale: scale / rng.gamma(a, 1, size),
        spellings=("InvGamma", "InvGam", "IGamma"),
        keywords={"scale": _same},
        needs_keyword=True,
    ),
    Family(
        "Beta",
        ("a", "b"),
        _positive,
        lambda a, b: (S.Zero, S.One),
        lambda x, a, b: x ** (a - 1) * (1 - x) ** (b - 1) / _beta(a, b),
        lambda rng, size, a, b: rng.beta(a, b, size),
        spellings=("Bet",),
    ),
    Family(
        "Uniform",
        ("a", "b"),
        lambda a, b: [b > 0 if a == -b else b > a],
        lambda a, b: (a, b),
        lambda x, a, b: 1 / (b - a),
        lambda rng, size, a, b: rng.uniform(a, b, size),
        spellings=("U", "Unif"),
    ),
    Family(
        "Laplace",
        ("mu", "scale"),
        lambda m, scale: _positive(scale),
        _line,
        lambda x, m, scale: exp(-Abs(x - m, evaluate=False) / scale) / (2 * scale),
        lambda rng, size, m, scale: rng.laplace(m, scale, size),
        spellings=("Lap", "DoubleExponential"),
        keywords={"scale": _same, "rate": _reciprocal},
        needs_keyword=True,
    ),
    Family(
        "Pareto",
        ("shape", "minimum"),
        _positive,
        lambda a, least: (least, oo),
        lambda x, a, least: a * least**a * x ** (-a - 1),
        lambda rng, size, a, least: least * (1 + rng.pareto(a, size)),
        spellings=("Par",),
        keywords={"minimum": _same},
        needs_keyword=True,
    ),
    Family(
        "Weibull",
        ("shape", "scale"),
        _positive,
        _half_line,
        lambda x, k, scale: k / scale * (x / scale) ** (k - 1) * exp(-((x / scale) ** k)),
        lambda rng, size, k, scale: scale * rng.weibull(k, size),
        spellings=("Weib", "Wei"),
        keywords={"scale": _same},
        needs_keyword=True,
    ),
    Family(
        "Cauchy",
        ("mu", "scale"),
        lambda m, scale: _positive(scale),
        _line,
        lambda x, m, scale: scale / (pi * (scale**2 + (x - m) ** 2)),
        lambda rng, size, m, scale: m + scale * rng.standard_cauchy(size),
        keywords={"scale": _same},
        needs_keyword=True,
    ),
    Family(
        "chi2",
        ("df", "nc"),
        lambda df, nc: [df > 0, nc >= 0],
        _half_line,
        _chi2,
        lambda rng, size, df, nc=0: rng.noncentral_chisquare(df, nc, size),
        optional=1,
        spellings=("ChiSquare", "ChiSquared", "Chisq", "chisq", "Chi2"),
    ),
    Family(
        "ScaledChi",  # the root of a chi-square over its degrees of freedom
        ("df",),
        _positive,
        _half_line,
        lambda x, df: 2 * (df / 2) ** (df / 2) * x ** (df - 1) * exp(-df * x**2 / 2) / gamma(df / 2),
        lambda rng, size, df: (rng.chisquare(df, size) / df) ** 0.5,
    ),
    Family(
        "t",
        ("df", "nc"),
        lambda df, nc: [df > 0],
        _line,
        _t,
        lambda rng, size, df, nc=0: rng.normal(nc, 1, size) / (rng.chisquare(df, size) / df) ** 0.5,
        optional=1,
        spellings=("Student", "StudentT"),
    ),
    Family(
        "F",
        ("df1", "df2", "nc"),
        lambda a, b, nc: [a > 0, b > 0, nc >= 0],
        _half_line,
        _f,
        lambda rng, size, a, b, nc=0: rng.noncentral_f(a, b, nc, size),
        optional=1,
    ),
)

_DISCRETE = (
    Family(
        "Bernoulli",
        ("p",),
        _chance,
        lambda p: (S.Zero, S.One),
        lambda k, p: p**k * (1 - p) ** (1 - k),
        lambda rng, size, p: rng.binomial(1, p, size),
        discrete=True,
        spellings=("Bern", "Ber"),
    ),
    Family(
        "Binomial",
        ("n", "p"),
        lambda n, p: [*_whole(n), n >= 1, *_chance(p)],
        lambda n, p: (S.Zero, n),
        lambda k, n, p: gamma(n + 1) / (gamma(k + 1) * gamma(n - k + 1)) * p**k * (1 - p) ** (n - k),
        lambda rng, size, n, p: rng.binomial(_counts(n), p, size),
        discrete=True,
        spellings=("Bin", "Binom"),
    ),
    Family(
        "Poisson",
        ("lam",),
        _positive,
        _half_line,
        lambda k, lam: lam**k * exp(-lam) / gamma(k + 1),
        lambda rng, size, lam: rng.poisson(lam, size),
        discrete=True,
        spellings=("Pois", "Poiss", "Poi", "Po"),
    ),
    Family(
        "Geometric",
        ("p", "start"),
        lambda p, start: [*_chance(p), *_whole(start)],
        lambda p, start: (start, oo),
        lambda k, p, start: p * (1 - p) ** (k - start),
        lambda rng, size, p, start: rng.geometric(p, size) - 1 + start,
        discrete=True,
        spellings=("Geom", "Geo"),
        keywords={"start": _same},
        needs_keyword=True,
    ),
    Family(
        "NegativeBinomial",
        ("r", "p"),
        lambda r, p: [r > 0, *_chance(p)],
        _half_line,
        lambda k, r, p: gamma(k + r) / (gamma(k + 1) * gamma(r)) * p**r * (1 - p) ** k,
        lambda rng, size, r, p: rng.negative_binomial(r, p, size),
        discrete=True,
        spellings=("NegBin", "NegBinom", "NB"),
    ),
    Family(
        "DiscreteUniform",
        ("a", "b"),
        lambda a, b: [*_whole(a, b), b >= a],
        lambda a, b: (a, b),
        lambda k, a, b: 1 / (b - a + 1),
        lambda rng, size, a, b: rng.integers(_counts(a), _counts(b), size, endpoint=True),
        discrete=True,
        spellings=("DUnif", "DU"),
    ),
)


def _counts(values: Any) -> Any:
    """NumPy refuses a count that is held as a float."""
    return values.astype(int) if hasattr(values, "astype") else int(values)


FAMILIES: dict[str, Family] = {family.name: family for family in (*_CONTINUOUS, *_DISCRETE)}
