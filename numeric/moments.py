"""Inverse moments, whole and truncated."""

from fractions import Fraction
from math import floor

from numeric.ball import Ball
from numeric.elementary import bits_for, gamma_of, poisson, power
from numeric.errors import ArgumentError
from numeric.families import Moments, UpperTails
from numeric.laws import Many, SumOfSquares, halves
from numeric.mixture import mixture


def _central(law: SumOfSquares, r: Fraction, j: int, bits: int) -> Ball:
    shape = law.a + j
    work = bits_for(shape, bits)
    return (law.moment_factor(r, work) * gamma_of(shape - r, work) / gamma_of(shape, work)).at(bits)


def whole(law: SumOfSquares, r: Fraction, ncs: Many, bits: int) -> list[Ball]:
    if law.a <= r:
        raise ArgumentError("the moment does not exist: r must be less than half the degrees of freedom")
    return mixture(Moments(law.a, r, lambda j, bits: _central(law, r, j, bits)), halves(ncs), bits)


def above(law: SumOfSquares, x: Fraction, r: Fraction, ncs: Many, bits: int) -> list[Ball]:
    """E[X^-r 1(X > x)]."""
    if x <= 0:
        return whole(law, r, ncs, bits)
    if law.a > r or (law.a - r).denominator != 1:
        return _above(law, x, r, ncs, bits)
    # A pole of Gamma(a - r) meets a zero of the tail. E[(X/x)^-r 1(X > x)] is monotone in r, so two
    # neighbours enclose it.
    nudge, work = Fraction(1, 1 << bits), 2 * bits
    less, more = (_above(law, x, r + shift, ncs, work) for shift in (-nudge, nudge))
    factor = power(Ball.of(x, work), nudge)
    return [(low / factor).hull(high * factor).at(bits) for low, high in zip(less, more, strict=True)]


def _above(law: SumOfSquares, x: Fraction, r: Fraction, ncs: Many, bits: int) -> list[Ball]:
    skipped = max(floor(r - law.a) + 1, 0)
    tails = UpperTails(law.ladder(x, r).raised(skipped))
    family = Moments(law.a + skipped, r, lambda j, bits: _central(law, r, skipped + j, bits), tails)
    means = halves(ncs)
    values = mixture(family, means, bits, Fraction(skipped))
    if not skipped:
        return values
    head = _head(law, x, r, skipped, bits)
    return [value + _weighted(head, mean, bits) for value, mean in zip(values, means, strict=True)]


def _head(law: SumOfSquares, x: Fraction, r: Fraction, count: int, bits: int) -> list[Ball]:
    """The first central terms, whose whole moments do not exist: the recurrences still hold for them."""
    ladder = law.ladder(x, r)
    step = ladder.raised(count).step(bits)
    tail, moment = ladder.raised(count).upper(step), _central(law, r, count, bits)
    terms = []
    for j in reversed(range(count)):
        top, bottom = ladder.ratio.at(j)
        step = step * bottom / top
        tail -= step
        moment *= (law.a + j) / (law.a + j - r)
        terms.append(moment * tail)
    return terms[::-1]


def _weighted(terms: list[Ball], mean: Fraction, bits: int) -> Ball:
    total = Ball.of(0, bits)
    for j in reversed(range(len(terms))):
        total = total * (mean / (j + 1)) + terms[j]
    return total * poisson(Fraction(0), mean, bits)
