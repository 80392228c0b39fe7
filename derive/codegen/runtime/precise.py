"""The kernels of exported mpmath code. A function's source is copied into the files that use it."""

# mypy: allow-untyped-defs
import mpmath

from numeric import distributions as _numeric_distributions
from numeric import errors as _numeric_errors


def _mp_to_digits(function, *given):
    """The value at mpmath's precision, from ever higher ones until two agree and little has cancelled.

    The function gives the value and the size of its terms. Lists give lists.
    """
    if len({tuple(value.index) for value in given if hasattr(getattr(value, "index", None), "values")}) > 1:
        raise ValueError("align the arguments first, since their labels differ")
    if any(hasattr(value, "dims") or hasattr(value, "columns") for value in given):
        raise TypeError("the arguments must be numbers, lists or plain arrays")
    sizes = {len(value) for value in given if getattr(value, "ndim", isinstance(value, list | tuple))}
    if sizes:
        size = max(sizes)
        spread = [
            value if getattr(value, "ndim", isinstance(value, list | tuple)) else [value] * size
            for value in given
        ]
        return [_mp_to_digits(function, *point) for point in zip(*spread, strict=True)]
    if any(getattr(value, "mask", None) is not None for value in given):
        return mpmath.nan
    bits, last = mpmath.mp.prec, mpmath.nan
    for doubling in range(5):
        with mpmath.workprec((bits + 20) << doubling):
            found = function(*map(mpmath.mpmathify, given))
            value, size = map(mpmath.mpf, found if isinstance(found, tuple) else (found, 0))
            error = size * mpmath.eps
        if not mpmath.isfinite(value) and (doubling > 2 or mpmath.isnan(value)):
            return value
        if abs(value - last) + error <= mpmath.ldexp(abs(value), -bits - 2):
            return +value
        before, last = last, value
    if abs(last) <= mpmath.ldexp(abs(before), -4 * bits):  # only rounding errors are left
        return mpmath.mpf(0)
    raise ArithmeticError("the value cannot be found to this precision")


def _mp_real(function, *arguments):
    """NaN where there is no real value, since a branch that is not taken is still worked out."""
    try:
        value = function(*arguments)
    except (ValueError, ZeroDivisionError):
        return mpmath.nan
    return value if isinstance(value, mpmath.mpf) else mpmath.nan


def _mp_over(top, bottom):
    return mpmath.mpf(top) / bottom if bottom else top * mpmath.inf


def _mp_damped(weight, factor):
    return weight * factor if weight else weight


def _mp_mills_ratio(x):
    return mpmath.ncdf(-x) / mpmath.npdf(x) if x < mpmath.inf else 1 / x


def _mp_stirling_error(a):
    return (
        _mp_real(mpmath.loggamma, a) - (a - 0.5) * _mp_real(mpmath.log, a) + a - mpmath.log(2 * mpmath.pi) / 2
    )


def _mp_integral(function, low, high, centre, scale, reach, size, slack, *parameters):
    """Outward from the peak. A finite end is approached by its distance, so that it may be singular."""
    middle = min(max(centre, min(low, high)), max(low, high))

    def outward(end, sign):
        side, span = mpmath.sign(end - middle), abs(end - middle)

        def at(gone, left):
            x = middle + side * gone if gone < left else end - side * left
            ends = (
                (middle - low + side * gone, side * left)
                if sign > 0
                else (-side * left, high - middle - side * gone)
            )
            return function(x, *ends, *parameters)

        marks = [0, *(scale * 4**k for k in range(4) if scale * 4**k < span / 2), span / 2]
        halves = [(lambda gone: at(gone, span - gone), marks)]
        halves += [(lambda left: at(span - left, left), [0, span / 2])] * mpmath.isfinite(span)
        unit = max(abs(at(mark, span - mark)) for mark in (min(scale, span / 2) / k for k in (1, 3, 50))) or 1
        return (
            sign * side * unit * sum(mpmath.quad(lambda d, f=f: f(d) / unit, points) for f, points in halves)
        )

    return sum(outward(end, sign) for end, sign in ((low, -1), (high, 1)) if end != middle)


def _mp_noncentral(kind, *arguments):
    try:
        return getattr(_numeric_distributions, kind)(*arguments, digits=mpmath.mp.dps)
    except _numeric_errors.ArgumentError:
        return mpmath.nan


def _mp_of_f(kind, x, *rest):
    """An F with infinite df2 is a chi-square over its df."""
    *orders, df1, df2, last = rest
    if df2 == mpmath.inf:
        return _mp_noncentral(f"ncx2_{kind}", x * df1, *orders, df1, last)
    return _mp_noncentral(f"ncf_{kind}", x, *rest)


def _mp_ncf_tail(x, df1, df2, nc, upper):
    return mpmath.mpf(upper) if nc == mpmath.inf else _mp_of_f("sf" if upper else "cdf", x, df1, df2, nc)


def _mp_ncf_density(x, df1, df2, nc):
    return 0 if nc == mpmath.inf else _mp_of_f("pdf", x, df1, df2, nc) * (df1 if df2 == mpmath.inf else 1)


def _mp_ncf_scaled_moment(x, r, df1, df2, nc):
    if nc == mpmath.inf:
        return 1 if df2 == mpmath.inf else mpmath.rf(df2 / 2, r) / (df2 / 2) ** r
    scale = df1 + nc if df2 == mpmath.inf else 1 + nc / df1
    return scale**r * _mp_of_f("inverse_moment_above", x, r, df1, df2, nc)


def _mp_ncf_quantile(p, df1, df2, nc, upper):
    kind = "isf" if upper else "ppf"
    return (
        _mp_noncentral(f"ncx2_{kind}", p, df1, nc) / df1
        if df2 == mpmath.inf
        else _mp_noncentral(f"ncf_{kind}", p, df1, df2, nc)
    )


def _mp_nct_tail(x, df, nc, upper):
    return (
        mpmath.mpf(upper == (nc > 0))
        if mpmath.isinf(nc)
        else _mp_noncentral("nct_sf" if upper else "nct_cdf", x, df, nc)
    )


def _mp_nct_density(x, df, nc):
    return 0 if mpmath.isinf(nc) else _mp_noncentral("nct_pdf", x, df, nc)
