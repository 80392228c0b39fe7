"""Noncentral chi-square and F terms along a curve, in floats.

Each is a Poisson mixture of central terms. The weights depend on the noncentrality alone and the terms on the
point alone, so one product of matrices gives every point at every offset of a block.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from sympy import Basic, Dummy, Expr, Function, Integral, Mul, S, Symbol, sqrt

from derive.core import noncentral
from derive.core.integral import Quadrature, outermost
from derive.core.noncentral import Mixture, RatioMixture, Tail
from derive.evaluation.arrays.balls import Balls

_EPSILON = 2.0**-52
_LEFT_OUT = 1e-38  # of the weights, beyond so many standard deviations and so many more terms
_DEVIATIONS, _MORE = 13.2, 45
_MOST_TERMS = 4_000
_STIRLING = [-691 / 360360, 1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12]


class Mixed(Function):
    """Of nc, q, df and perhaps df2. Q is a noncentral chi-square, or df times a noncentral F."""


class density(Mixed):
    """Of log(Q), at Q = q."""

    def peak(self, r: Symbol) -> tuple[Expr, Expr]:
        """The centre and the width in r, where q is a multiple of its square."""
        nc, q, df, *df2 = self.args
        spread = 1 + sum((df + nc) / (2 * each) for each in df2)
        return sqrt((df + nc) * r**2 / q), sqrt(spread * r**2 / q)


class below(Mixed):
    """P(Q <= q)."""


class above(Mixed):
    """E(Q^-r; Q > q), with r as a further argument after nc."""


def as_mixtures(expr: Basic, location: Symbol) -> Basic:
    """For the terms that move with the location. An integral against one is taken in its variable's root."""
    if not any(law.args[-1].has(location) for law in expr.atoms(Mixture)):
        return expr
    if isinstance(expr, Integral):
        integrand, (x, low, high) = outermost(expr)
        if any(isinstance(law, Mixture) and _is_density(law, x) for law in Mul.make_args(integrand)):
            r = Dummy("r", positive=True)
            integrand, x, low, high = 2 * r * integrand.subs(x, r**2), r, sqrt(low), sqrt(high)
        return Quadrature(as_mixtures(integrand, location), (x, low, high))
    if not isinstance(expr, Mixture):
        return expr.func(*(as_mixtures(part, location) for part in expr.args))
    given = dict(zip(expr.parameters, expr.args, strict=True))
    law = [given[name] for name in ("df", "df1", "df2") if name in given]
    x, power, nc = given.get("x", S.Zero), given.get("r", S.Zero), given["nc"]
    scale = law[0] if isinstance(expr, RatioMixture) else S.One
    if isinstance(expr, noncentral.ncx2_pdf | noncentral.ncf_pdf):
        return density(nc, scale * x, *law) / x
    if isinstance(expr, Tail) and expr.side > 0:
        return below(nc, scale * x, *law)
    return scale**power * above(nc, power, scale * x, *law)


def _is_density(law: Mixture, x: Symbol) -> bool:
    return isinstance(law, noncentral.ncx2_pdf | noncentral.ncf_pdf) and not (law.args[0] / x).has(x)


def _mixed(central: Callable[..., Balls], nc: Balls, *others: Balls) -> Balls:
    """By offset, node and row. `central` takes k and the others, and works by row, k and node."""
    mean = _turned(nc.scaled(0.5), (2, 0, 1))
    least, most = mean.mid.min(axis=1, keepdims=True), mean.mid.max(axis=1, keepdims=True)
    first = np.floor(np.maximum(least - _DEVIATIONS * np.sqrt(least), 0))
    count = np.max(most + _DEVIATIONS * np.sqrt(most) + _MORE - first)
    if not count < _MOST_TERMS:
        return nc.scaled(np.nan)
    k = first + np.arange(count)
    weights = _poisson(k, mean)
    terms = central(k.transpose(0, 2, 1), *(_turned(x, (2, 0, 1)) for x in others))
    error = (
        weights.mid @ terms.rad + weights.rad @ terms.mid + _LEFT_OUT * (1 + terms.mid.max(1, keepdims=True))
    )
    return _turned(Balls(weights.mid @ terms.mid, error), (1, 2, 0))


def _turned(x: Balls, axes: tuple[int, ...]) -> Balls:
    return Balls(*(np.array(part, ndmin=3).transpose(axes) for part in (x.mid, x.rad)))


def _poisson(k: np.ndarray, mean: Balls) -> Balls:
    """mean^k exp(-mean)/k!, from the gap between the two, in which their large terms have cancelled."""
    from scipy.special import gammaln, xlogy

    gap, unit = mean.mid - k, np.where(k > 0, k, 1)
    logarithm = np.where(gap > -k / 2, np.log1p(gap / unit), np.log(mean.mid / unit))
    stirling = np.polyval(_STIRLING, unit**-2) / unit + np.log(2 * np.pi * unit) / 2
    rest = np.where(k < 12, gammaln(k + 1) - xlogy(k, k) + k, stirling)
    value = np.exp(np.where(k > 0, k * logarithm, 0) - gap - rest)
    return Balls(
        value, value * (abs(gap) * (_EPSILON + _share(mean)) + np.where(k < 12, 2 * k + 2, 5) * _EPSILON)
    )


def _share(x: Balls) -> np.ndarray:
    return x.rad / np.maximum(x.mid, 1e-300)


def _density(k: np.ndarray, q: Balls, df: Balls, df2: Balls | None = None) -> Balls:
    a = df.mid / 2 + k
    if df2 is None:
        return _poisson(a, q.scaled(0.5)).scaled(a)
    b, total = df2.mid / 2, q + df2
    both = _poisson(a, (q / total).scaled(a + b)) * _poisson(b, (df2 / total).scaled(a + b))
    return (both / _poisson(a + b, Balls.about(a + b))).scaled(a * b / (a + b))


def _below(k: np.ndarray, q: Balls, df: Balls, df2: Balls | None = None) -> Balls:
    from scipy.special import betainc, gammainc

    a = df.mid / 2 + k
    value = gammainc(a, q.mid / 2) if df2 is None else betainc(a, df2.mid / 2, q.mid / (q.mid + df2.mid))
    return _tail(value, a, q, df2)


def _above(k: np.ndarray, r: Balls, q: Balls, df: Balls, df2: Balls | None = None) -> Balls:
    """NaN unless r is less than df/2."""
    from scipy.special import betainc, gammaincc, poch

    a = df.mid / 2 + k - r.mid
    if df2 is None:
        value = gammaincc(a, q.mid / 2) / 2**r.mid
    else:
        b = df2.mid / 2
        value = betainc(b + r.mid, a, df2.mid / (q.mid + df2.mid)) * poch(b, r.mid) / df2.mid**r.mid
    return _tail(value / poch(a, r.mid), a, q, df2)


def _tail(value: np.ndarray, a: np.ndarray, q: Balls, df2: Balls | None) -> Balls:
    """SciPy works with logarithms of about the size of the arguments."""
    sizes = a + (q.mid / 2 if df2 is None else df2.mid / 2)
    return Balls(value, value * (sizes * np.log(2 + sizes) + 30) * (2 * _EPSILON + _share(q)))


OPERATIONS = {
    density: partial(_mixed, _density),
    below: partial(_mixed, _below),
    above: partial(_mixed, _above),
}
