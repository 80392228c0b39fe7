"""The noncentral chi-square and F as Poisson mixtures. Each method takes exact arguments and many nc."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction

from numeric.ball import Ball
from numeric.elementary import bits_for, exp, gamma_of, power
from numeric.errors import ArgumentError
from numeric.families import Densities
from numeric.incomplete import Beta, Gamma, Ladder
from numeric.mixture import mixture
from numeric.tails import lower_tails, upper_tails

HALF = Fraction(1, 2)
Many = Sequence[Fraction]


def halves(values: Many) -> list[Fraction]:
    return [Fraction(value.numerator, 2 * value.denominator) for value in values]


class Law(ABC):
    @abstractmethod
    def cdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]: ...

    @abstractmethod
    def sf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]: ...

    @abstractmethod
    def pdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]: ...

    @abstractmethod
    def bulk(self, nc: Fraction) -> tuple[float, float]:
        """A typical size of x, and a typical spread of its logarithm: where a search starts."""


class SumOfSquares(Law):
    """A law whose j-th central term has 2 (a + j) degrees of freedom in its numerator."""

    a: Fraction
    height_at_zero: Fraction  # of the central density, when a = 1

    @abstractmethod
    def ladder(self, x: Fraction, r: Fraction | int = 0) -> Ladder:
        """The central tails at x, after the density has been weighted by x^-r."""

    @abstractmethod
    def moment_factor(self, r: Fraction, bits: int) -> Ball:
        """The central E[X^-r], over Gamma(a - r) / Gamma(a)."""

    def cdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if x.numerator <= 0:
            return [Ball.of(0, bits)] * len(ncs)
        return lower_tails(self.ladder(x), halves(ncs), bits)

    def sf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if x.numerator <= 0:
            return [Ball.of(1, bits)] * len(ncs)
        return upper_tails(self.ladder(x), halves(ncs), bits)

    def pdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if x.numerator > 0:
            return [value / x for value in mixture(Densities(self.ladder(x)), halves(ncs), bits)]
        if x < 0 or self.a > 1:
            return [Ball.of(0, bits)] * len(ncs)
        if self.a < 1:
            raise ArgumentError("the density is infinite at x = 0 with fewer than 2 degrees of freedom")
        return [exp(Ball.of(-mean, bits)) * self.height_at_zero for mean in halves(ncs)]


class ChiSquare(SumOfSquares):
    height_at_zero = HALF

    def __init__(self, df: Fraction) -> None:
        (self.a,) = halves([df])

    def ladder(self, x: Fraction, r: Fraction | int = 0) -> Ladder:
        return Gamma(self.a - r if r else self.a, *halves([x]))

    def moment_factor(self, r: Fraction, bits: int) -> Ball:
        return power(Ball.of(2, bits), -r)

    def bulk(self, nc: Fraction) -> tuple[float, float]:
        mean = max(float(2 * self.a + nc), 1.0)
        return mean, 2 / mean**0.5


class FRatio(SumOfSquares):
    height_at_zero = Fraction(1)

    def __init__(self, df1: Fraction, df2: Fraction) -> None:
        self.a, self.b = halves([df1, df2])

    def ladder(self, x: Fraction, r: Fraction | int = 0) -> Ladder:
        a, b = self.a, self.b
        share = a.numerator * x.numerator * b.denominator
        y = Fraction(share, share + b.numerator * a.denominator * x.denominator)
        return Beta(a - r, b + r, y) if r else Beta(a, b, y)

    def moment_factor(self, r: Fraction, bits: int) -> Ball:
        if self.b + r <= 0:
            raise ArgumentError("the moment does not exist: r must be greater than -df2/2")
        bits = bits_for(self.b, bits)
        return power(Ball.of(self.a / self.b, bits), r) * gamma_of(self.b + r, bits) / gamma_of(self.b, bits)

    def bulk(self, nc: Fraction) -> tuple[float, float]:
        top, bottom = max(float(2 * self.a + nc), 1.0), max(float(2 * self.b), 1.0)
        return top / max(float(2 * self.a), 1.0), 2 / min(top, bottom) ** 0.5
