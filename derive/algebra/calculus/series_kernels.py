"""The exponential, binomial, negative binomial and logarithmic series, and Vandermonde's convolution.

A term is read as ratio^k times a polynomial times gamma functions of k and of -k. The polynomial is written
in falling factorials, each of which only shifts the series.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from sympy import Add, E, Expr, Mul, S, Symbol, exp, factorial, gamma, log

from derive.algebra.calculus.kernels import Found, beta_share, gamma_share
from derive.algebra.calculus.multiplying import is_counting, spread
from derive.algebra.calculus.products import is_positive, merged, powers_of, split_logs
from derive.algebra.calculus.terms import line
from derive.algebra.polynomials.fractions import as_fractions, polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import has_sign
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, POSITIVE, ZERO, sign_of
from derive.algebra.signs.spans import Span
from derive.core.noncentral import ncx2_inverse_moment
from derive.core.scope import Scope
from derive.core.steps import Sentence

MOST_TERMS = 60


class Hypergeometric(NamedTuple):
    """constant * ratio^k * polynomial, times Gamma of each of `above`, over Gamma of each of `below`."""

    constant: Expr
    ratio: Expr
    polynomial: Expr
    above: list[Expr]
    below: list[Expr]

    def at(self, k: Symbol, place: Expr) -> Expr:
        gammas = Mul(*map(gamma, self.above)) / Mul(*map(gamma, self.below))
        return (self.constant * self.polynomial * gammas).xreplace({k: place}) * self.ratio**place


def read_series(term: Expr, k: Symbol, scope: Scope) -> Hypergeometric | None:
    """The scope holds the range of k."""
    constant, term = term.as_independent(k, as_Add=False)
    ratio, polynomial, above, below = S.One, S.One, list[Expr](), list[Expr]()
    for base, exponent in powers_of(term, scope).items():
        if not base.has(k):
            intercept, slope = line(exponent, k) or (exponent, S.Zero)
            constant, ratio = constant * base**intercept, ratio * (exp(slope) if base is E else base**slope)
        elif not exponent.is_Integer:
            return None
        elif isinstance(base, gamma):
            (above if exponent > 0 else below).extend([spread(base.args[0])] * abs(exponent))
        elif exponent > 0:
            polynomial *= base**exponent
        elif inner := line(base, k):
            scale = inner[1] if is_positive(base / inner[1], scope) else -inner[1]
            constant *= scale**exponent
            above += [spread(base / scale)] * -exponent
            below += [spread(base / scale + 1)] * -exponent
        else:
            return None
    for gap, top, bottom in sorted(_whole_gaps(above, below), key=lambda pair: pair[0]):
        if top in above and bottom in below:
            above.remove(top)
            below.remove(bottom)
            polynomial *= Mul(*(bottom + step for step in range(gap)))
    if constant.has(k) or polynomial_in(polynomial, k) is None:
        return None
    if not all(x.diff(k) in (1, -1) for x in (*above, *below)):
        return None
    return Hypergeometric(constant, ratio, polynomial, above, below)


def _whole_gaps(above: list[Expr], below: list[Expr]) -> Iterator[tuple[int, Expr, Expr]]:
    for top, bottom in product(above, below):
        if (gap := top - bottom).is_Integer and 0 <= gap <= MOST_TERMS:
            yield int(gap), top, bottom


def closed_series(series: Hypergeometric, span: Span, scope: Scope) -> Found:
    """Inside `by_cases`."""
    if not series.above and not series.below:
        return _geometric(series, span, scope)
    k = span.variable
    for pivot in series.below:
        start = spread(pivot.xreplace({k: span.low}) - 1)
        if pivot.diff(k) == 1 and start.is_Integer and start <= MOST_TERMS:
            shift = {k: k + span.low - start}
            moved = Hypergeometric(
                series.constant * series.ratio ** (span.low - start),
                series.ratio,
                series.polynomial.xreplace(shift),
                *([spread(x.xreplace(shift)) for x in part] for part in (series.above, series.below)),
            )
            last = span.high if span.high.is_infinite else span.high - span.low + start
            if found := _from_zero(moved, Span(k, max(start, S.Zero), last), scope):
                return found
    return _telescoping(series, span, scope) or _in_part(series, span, scope)


def _differences(polynomial: Expr, k: Symbol) -> Iterator[Expr]:
    """The polynomial and its forward differences, until they are 0."""
    fraction, index = as_fractions([polynomial, k])
    above, step = fraction.numer, index.numer
    while above:
        yield above.as_expr() / fraction.denom.as_expr()
        above = above.compose(step, step + 1) - above


def is_below_one(ratio: Expr, scope: Scope) -> bool:
    """Inside `by_cases`: in size."""
    if is_positive(ratio, scope) and not is_positive(1 - ratio, scope):
        logarithm = split_logs(log(ratio), scope)
        if ratio.has(exp) or sign_of(logarithm, scope) == NEGATIVE:
            return has_sign(logarithm, NEGATIVE, scope)
    return has_sign(1 - ratio, POSITIVE, scope) and has_sign(1 + ratio, POSITIVE, scope)


def _geometric(series: Hypergeometric, span: Span, scope: Scope) -> Found:
    (k, low, high), z = span, series.ratio
    differences = list(_differences(series.polynomial, k))
    if high.is_infinite and not is_below_one(z, scope):
        return None
    if not high.is_infinite and has_sign(z - 1, ZERO, scope):
        total = S.Zero
        for order, difference in enumerate(differences, 1):
            falling = Mul(*(high - low + 1 - step for step in range(order)))
            total += difference.xreplace({k: low}) * falling / factorial(order)
        reason = Sentence("Write the polynomial in falling factorials, whose sums telescope.")
        return reason, series.constant * total
    tail = z**k / (1 - z) * Add(*(d * (z / (1 - z)) ** j for j, d in enumerate(differences)))
    total = tail.xreplace({k: low}) - (0 if high.is_infinite else tail.xreplace({k: high + 1}))
    how = "Sum by parts, down to" if len(differences) > 1 else "This is"
    return Sentence(how + " a geometric series with the ratio {}.", merged(z, scope)), series.constant * total


def _telescoping(series: Hypergeometric, span: Span, scope: Scope) -> Found:
    k, low, high = span
    if len(series.above) != 1 or len(series.below) != 1 or series.ratio != 1 or series.polynomial.has(k):
        return None
    (top,), (bottom,) = series.above, series.below
    if high.is_infinite or top.diff(k) != 1 or bottom.diff(k) != 1 or 0 in sign_of(top - bottom + 1, scope):
        return None
    before = series.constant * series.polynomial * gamma(top) / ((top - bottom + 1) * gamma(bottom - 1))
    return Sentence("The sum telescopes."), before.xreplace({k: high + 1}) - before.xreplace({k: low})


def _in_part(series: Hypergeometric, span: Span, scope: Scope) -> Found:
    """A stretch of an exponential or a binomial series is an incomplete Gamma or Beta integral."""
    (k, low, high), z = span, series.ratio
    ends = [x + k - 1 for x in series.below if x != k + 1]
    is_short = not high.is_infinite and (high - low).is_Integer and high - low < MOST_TERMS
    if (
        series.above
        or len(series.below) != len(ends) + 1
        or len(ends) > 1
        or is_short
        or not is_positive(z, scope)
    ):
        return None
    if any(n.has(k) or not is_whole(n, scope) for n in ends):
        return None

    def up_to(m: Expr, r: int) -> Expr:
        """The share of the whole, in the series that is shifted by r."""
        if m.is_infinite or (ends and has_sign(m - ends[0], NONNEGATIVE, scope)):
            return S.One
        if has_sign(m - r, NEGATIVE, scope):
            return S.Zero
        return 1 - (
            beta_share(tidy(z / (1 + z)), m - r + 1, ends[0] - m) if ends else gamma_share(z, m - r + 1)
        )

    total = S.Zero
    for r, difference in enumerate(_differences(series.polynomial, k)):
        if (weight := difference.xreplace({k: S.Zero}) / factorial(r)) != 0:
            whole = tidy(1 + z) ** (ends[0] - r) / gamma(ends[0] - r + 1) if ends else exp(z)
            total += weight * z**r * whole * (up_to(high, r) - up_to(low - 1, r))
    reason = f"By parts, this is an incomplete {'Beta' if ends else 'Gamma'} integral."
    return Sentence(reason), series.constant * total


def _from_zero(series: Hypergeometric, span: Span, scope: Scope) -> Found:
    """One gamma function below is k!. The series is completed, and what that adds is taken off."""
    k, low, high = span
    below = list(series.below)
    below.remove(k + 1)
    rising_above, falling_above, rising_below, falling_below = (
        [x.xreplace({k: S.Zero}) for x in part if x.diff(k) == slope]
        for part in (series.above, below)
        for slope in (1, -1)
    )
    if rising_above == [0] and not (falling_above or below or series.polynomial.has(k)):
        return _logarithmic(series, span, scope)
    if not all(is_positive(x, scope) for x in rising_above):
        return None
    added = [S(place) for place in range(low)]
    if falling_below:
        beyond = [(end, spread(end - 1 - high)) for end in falling_below if is_whole(end, scope)]
        ends = [(end, gap) for end, gap in beyond if high.is_infinite or sign_of(-gap, scope) <= NONNEGATIVE]
        ends += [
            (end, gap) for end, gap in beyond if is_counting(gap) and gap <= MOST_TERMS and not falling_above
        ]
        if not ends:
            return None
        falling_below.remove(ends[0][0])
        falling_below.insert(0, ends[0][0])
        added += [high + 1 + step for step in range(ends[0][1] if is_counting(ends[0][1]) else 0)]
    elif not high.is_infinite:
        return None
    total, reason = S.Zero, Sentence("")
    for r, difference in enumerate(_differences(series.polynomial, k)):
        if (weight := difference.xreplace({k: S.Zero}) / factorial(r)) != 0:
            shifted = [x + r for x in rising_above], [x - r for x in falling_above]
            found = _complete(
                series.ratio, *shifted, [x + r for x in rising_below], [x - r for x in falling_below], scope
            )
            if found is None:
                return None
            reason, total = found[0], total + weight * series.ratio**r * found[1]
    if series.polynomial.has(k):
        reason = Sentence("Cancel against the factorial, and shift the index. {}", reason)
    return reason, series.constant * total - Add(*(series.at(k, place) for place in added))


def _complete(
    z: Expr, up: list[Expr], down: list[Expr], under: list[Expr], ends: list[Expr], scope: Scope
) -> Found:
    """The sum over k >= 0 of z^k/k! Gamma(up + k) Gamma(down - k)/(Gamma(under + k) Gamma(ends - k))."""
    convolution = Sentence("This is Vandermonde's convolution.")
    match up, down, under, ends:
        case [], [], [], []:
            return Sentence("This is the exponential series."), exp(z)
        case [a], [], [], [] if is_below_one(z, scope):
            return Sentence("This is the negative binomial series."), gamma(a) * tidy(1 - z) ** -a
        case [a], [], [c], [] if is_counting(r := spread(c - a)) and sign_of(z, scope) <= NONNEGATIVE:
            reason = Sentence("This Poisson mixture is an inverse moment of a noncentral chi-square.")
            return reason, exp(z) * 2**r * ncx2_inverse_moment(r, tidy(2 * c), tidy(2 * z))
        case [], [], [], [e] if tidy(1 + z) != 0:
            return Sentence("Use the binomial theorem."), tidy(1 + z) ** (e - 1) / gamma(e)
        case [], [], [], [e] if is_positive(e - 1, scope):
            return Sentence("Use the binomial theorem."), S.Zero
        case [], [], [c], [e, d] if z == 1 and is_positive(e + c + d - 2, scope):
            return convolution, gamma(e + c + d - 2) / Mul(*map(gamma, (e, d, c + d - 1, c + e - 1)))
        case [a], [b], [], [e] if z == 1 and is_positive(b - e + 1, scope):
            return convolution, gamma(a) * gamma(b - e + 1) * gamma(a + b) / (gamma(e) * gamma(a + b - e + 1))
        case [a, b], [], [c], [] if z == 1 and is_positive(c - a - b, scope):
            return convolution, gamma(a) * gamma(b) * gamma(c - a - b) / (gamma(c - a) * gamma(c - b))
    return None


def _logarithmic(series: Hypergeometric, span: Span, scope: Scope) -> Found:
    z = series.ratio
    if span.low < 1 or not span.high.is_infinite or not is_below_one(z, scope):
        return None
    total = -log(tidy(1 - z)) - Add(*(z**k / k for k in range(1, span.low)))
    return Sentence("This is the series of a logarithm."), series.constant * series.polynomial * total
