"""The public functions. Each returns an mpf that is right to `digits` significant digits, or raises.

Where `nc` is a sequence, the result is a list, and the work that does not depend on nc is done once.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from mpmath import mpf

from numeric import arguments, inverses, limits, moments
from numeric.arguments import Number, degrees, extended, finite, probability
from numeric.ball import Ball
from numeric.errors import Imprecise
from numeric.laws import ChiSquare, FRatio, Law, Many, SumOfSquares
from numeric.precision import GUARD_BITS, bits_of, more_bits, refined
from numeric.student import Student

# An mpf, or a list of them for a sequence of noncentralities.
Values = Any
Curve = Callable[[Many, int], list[Ball]]


def _chi_square(df: Number) -> ChiSquare:
    return ChiSquare(degrees("df", df))


def _f(df1: Number, df2: Number) -> FRatio:
    return FRatio(degrees("df1", df1), degrees("df2", df2))


def _t(df: Number) -> Student:
    return Student(degrees("df", df))


def _along(law: Law, curve: Curve, nc: Number, digits: int) -> Values:
    """One pass over every nc, and then a retry for each value that lost too many bits."""
    wanted = bits_of(arguments.digit_count(digits))
    read = arguments.signed_noncentrality if isinstance(law, Student) else arguments.noncentrality
    many = arguments.is_many(nc)
    ncs = [read(value) for value in nc] if many else [read(nc)]
    bits = wanted + GUARD_BITS

    def finish(nc: Fraction, value: Ball | None) -> mpf:
        if value is None or value.accuracy < wanted + 2:
            value = refined(lambda more: curve([nc], more)[0], wanted + 2, more_bits(value, bits, wanted))
        return value.to_mpf(wanted)

    try:
        values = list(map(finish, ncs, curve(ncs, bits)))
    except Imprecise:
        values = [finish(nc, None) for nc in ncs]
    return values if many else values[0]


def _constant(value: int) -> Curve:
    return lambda ncs, bits: [Ball.of(value, bits)] * len(ncs)


def _at(law: Law, kind: str, x: Number, nc: Number, digits: int) -> Values:
    point = extended("x", x)
    if isinstance(point, Fraction):
        return _along(law, partial(getattr(law, kind), point), nc, digits)
    return _along(law, _constant(kind == ("cdf" if point > 0 else "sf")), nc, digits)


def _quantile(law: Law, upper: Fraction, nc: Number, digits: int) -> Values:
    def curve(ncs: Many, bits: int) -> list[Ball]:
        return [inverses.quantile(law, upper, nc, bits - GUARD_BITS + 8) for nc in ncs]

    return _along(law, curve, nc, digits)


def _noncentrality(law: Law, x: Number, power: Number, digits: int) -> mpf:
    bits = bits_of(arguments.digit_count(digits))
    return inverses.noncentrality(law, finite("x", x), probability("power", power), bits + 4).to_mpf(bits)


def _above(law: SumOfSquares, x: Number, r: Number, nc: Number, digits: int) -> Values:
    point, order = extended("x", x), finite("r", r, limits.ORDER)
    if isinstance(point, Fraction) or point < 0:
        return _along(law, partial(moments.above, law, Fraction(max(point, 0)), order), nc, digits)
    return _along(law, _constant(0), nc, digits)


def ncx2_cdf(x: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """P(X <= x) for a noncentral chi-square."""
    return _at(_chi_square(df), "cdf", x, nc, digits)


def ncx2_sf(x: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """P(X > x) for a noncentral chi-square."""
    return _at(_chi_square(df), "sf", x, nc, digits)


def ncx2_pdf(x: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """The density of a noncentral chi-square."""
    return _at(_chi_square(df), "pdf", x, nc, digits)


def ncx2_isf(alpha: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """The upper alpha point of a noncentral chi-square."""
    return _quantile(_chi_square(df), probability("alpha", alpha), nc, digits)


def ncx2_ppf(p: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """The p quantile of a noncentral chi-square."""
    return _quantile(_chi_square(df), 1 - probability("p", p), nc, digits)


def chi2_isf(alpha: Number, df: Number, digits: int = 50) -> mpf:
    """The upper alpha point of a central chi-square."""
    return ncx2_isf(alpha, df, 0, digits)


def chi2_ppf(p: Number, df: Number, digits: int = 50) -> mpf:
    """The p quantile of a central chi-square."""
    return ncx2_ppf(p, df, 0, digits)


def ncx2_noncentrality(x: Number, df: Number, power: Number, digits: int = 50) -> mpf:
    """The nc at which the chi-square test that rejects above x has this power."""
    return _noncentrality(_chi_square(df), x, power, digits)


def ncf_cdf(x: Number, df1: Number, df2: Number, nc: Number, digits: int = 50) -> Values:
    """P(X <= x) for a noncentral F."""
    return _at(_f(df1, df2), "cdf", x, nc, digits)


def ncf_sf(x: Number, df1: Number, df2: Number, nc: Number, digits: int = 50) -> Values:
    """P(X > x) for a noncentral F."""
    return _at(_f(df1, df2), "sf", x, nc, digits)


def ncf_pdf(x: Number, df1: Number, df2: Number, nc: Number, digits: int = 50) -> Values:
    """The density of a noncentral F."""
    return _at(_f(df1, df2), "pdf", x, nc, digits)


def ncf_isf(alpha: Number, df1: Number, df2: Number, nc: Number, digits: int = 50) -> Values:
    """The upper alpha point of a noncentral F."""
    return _quantile(_f(df1, df2), probability("alpha", alpha), nc, digits)


def ncf_ppf(p: Number, df1: Number, df2: Number, nc: Number, digits: int = 50) -> Values:
    """The p quantile of a noncentral F."""
    return _quantile(_f(df1, df2), 1 - probability("p", p), nc, digits)


def f_isf(alpha: Number, df1: Number, df2: Number, digits: int = 50) -> mpf:
    """The upper alpha point of a central F."""
    return ncf_isf(alpha, df1, df2, 0, digits)


def f_ppf(p: Number, df1: Number, df2: Number, digits: int = 50) -> mpf:
    """The p quantile of a central F."""
    return ncf_ppf(p, df1, df2, 0, digits)


def ncf_noncentrality(x: Number, df1: Number, df2: Number, power: Number, digits: int = 50) -> mpf:
    """The nc at which the F test that rejects above x has this power."""
    return _noncentrality(_f(df1, df2), x, power, digits)


def nct_cdf(x: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """P(X <= x) for a noncentral t."""
    return _at(_t(df), "cdf", x, nc, digits)


def nct_sf(x: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """P(X > x) for a noncentral t."""
    return _at(_t(df), "sf", x, nc, digits)


def nct_pdf(x: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """The density of a noncentral t."""
    return _at(_t(df), "pdf", x, nc, digits)


def nct_isf(alpha: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """The upper alpha point of a noncentral t."""
    return _quantile(_t(df), probability("alpha", alpha), nc, digits)


def nct_ppf(p: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """The p quantile of a noncentral t."""
    return _quantile(_t(df), 1 - probability("p", p), nc, digits)


def t_isf(alpha: Number, df: Number, digits: int = 50) -> mpf:
    """The upper alpha point of a central t."""
    return nct_isf(alpha, df, 0, digits)


def t_ppf(p: Number, df: Number, digits: int = 50) -> mpf:
    """The p quantile of a central t."""
    return nct_ppf(p, df, 0, digits)


def nct_noncentrality(x: Number, df: Number, power: Number, digits: int = 50) -> mpf:
    """The nc at which the t test that rejects above x has this power."""
    return _noncentrality(_t(df), x, power, digits)


def ncx2_inverse_moment(r: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """E[X^-r] for a noncentral chi-square. It exists for r < df/2."""
    return ncx2_inverse_moment_above(0, r, df, nc, digits)


def ncx2_inverse_moment_above(x: Number, r: Number, df: Number, nc: Number, digits: int = 50) -> Values:
    """E[X^-r 1(X > x)] for a noncentral chi-square. It exists for every r when x > 0."""
    return _above(_chi_square(df), x, r, nc, digits)


def ncf_inverse_moment_above(
    x: Number, r: Number, df1: Number, df2: Number, nc: Number, digits: int = 50
) -> Values:
    """E[F^-r 1(F > x)] for a noncentral F. It exists for r > -df2/2 when x > 0."""
    return _above(_f(df1, df2), x, r, nc, digits)
