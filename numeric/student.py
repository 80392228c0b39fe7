"""The noncentral t.

For x > 0, the square of T is an F. Its Poisson mixture is the part that is even in nc, and the same mixture
at half steps is the odd part. The two cancel when nc < 0, which more bits cure.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from numeric import normal
from numeric.ball import Ball
from numeric.elementary import bits_for, exp, gamma_of, log, root_pi
from numeric.families import Densities, Family, LowerTails, UpperTails
from numeric.incomplete import Beta, Ladder
from numeric.laws import HALF, Law, Many
from numeric.mixture import mixture
from numeric.quadrature import Real, integrate

Kind = Callable[[Ladder], Family]

# When this many bits would cancel, beyond a few times those asked for, an integral is the quicker way.
_MOST_CANCELLED_BITS = 3_000


class Student(Law):
    def __init__(self, df: Fraction) -> None:
        self.df = df

    def cdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if x < 0:
            return self.sf(-x, [-nc for nc in ncs], bits)
        negative = [normal.cdf(Ball.of(-nc, bits_for(nc * nc, bits))) for nc in ncs]
        if not x:
            return negative
        # The cdf lies between P(T < 0) and 1. Where those agree, nothing needs summing.
        certain = [nc < 0 and nc * nc > 2 * bits for nc in ncs]
        parts = self._mixed(
            LowerTails, x, [Fraction(0) if one else nc for nc, one in zip(ncs, certain, strict=True)], bits
        )
        return [
            below.hull(Ball.of(1, bits)) if one else below + part
            for below, part, one in zip(negative, parts, certain, strict=True)
        ]

    def sf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if x <= 0:
            return self.cdf(-x, [-nc for nc in ncs], bits)

        def given_s(s: Ball, w: Ball) -> Ball:
            """It has the mean of Phi(-w), by parts, and leaves no pole at s = 0 when df is small."""
            return s * (s * normal.cdf(-w) + normal.density(w) * (x / self.df))

        return self._either_way(UpperTails, given_s, x, ncs, bits)

    def pdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if x < 0:
            return self.pdf(-x, [-nc for nc in ncs], bits)
        if x:
            halved = self._either_way(Densities, lambda s, w: s * normal.density(w) * x / 2, x, ncs, bits)
            return [value.scaled(1) / x for value in halved]
        b, work = self.df / 2, bits_for(self.df, bits)
        peak = gamma_of(b + HALF, work) / (gamma_of(b, work) * root_pi(work) * Ball.of(self.df, work).sqrt())
        return [peak * exp(Ball.of(-nc * nc / 2, bits)) for nc in ncs]

    def bulk(self, nc: Fraction) -> tuple[float, float]:
        size = max(abs(float(nc)), 1.0)
        return size, max(1 / size, 1 / max(float(self.df), 1.0) ** 0.5)

    def _mixed(self, family: Kind, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
        square = x * x
        ladder = Beta(HALF, self.df / 2, square / (square + self.df))
        means = [nc * nc / 2 for nc in ncs]
        even = mixture(family(ladder), means, bits)
        odd = (
            mixture(family(ladder.raised(HALF)), means, bits, HALF)
            if any(ncs)
            else [Ball.of(0, bits)] * len(ncs)
        )
        return [(e + o if nc > 0 else e - o).scaled(-1) for e, o, nc in zip(even, odd, ncs, strict=True)]

    def _either_way(
        self, family: Kind, given_s: Callable[[Ball, Ball], Ball], x: Fraction, ncs: Many, bits: int
    ) -> list[Ball]:
        far = [nc < 0 and self._cancelled_bits(x, -nc) > _MOST_CANCELLED_BITS + 4 * bits for nc in ncs]
        near = iter(self._mixed(family, x, [nc for nc, out in zip(ncs, far, strict=True) if not out], bits))
        return [
            self._averaged(given_s, x, -nc, bits) if out else next(near)
            for nc, out in zip(ncs, far, strict=True)
        ]

    def _cancelled_bits(self, x: Fraction, distance: Fraction) -> float:
        return 0.73 * float(distance) ** 2 + 2.9 * float(distance) * float(min(x * x, self.df)) ** 0.5

    def _averaged(
        self, given_s: Callable[[Ball, Ball], Ball], x: Fraction, distance: Fraction, bits: int
    ) -> Ball:
        """The mean of given_s(s, x s + distance), where df s^2 is chi-square. The integrand has one peak."""
        df, pull = self.df, x * distance
        peak = (2 * df / (pull + Ball.of(pull * pull + 4 * df * (df + x * x), bits).sqrt())).fraction()

        def integrand(multiple: Real, bits: int) -> Ball:
            s = multiple(bits) * peak
            return exp(log(s) * (df - 1) - s * s * (df / 2)) * given_s(s, s * x + distance)

        work = bits_for(df, bits)
        scale = 2 * peak * exp(log(Ball.of(df / 2, work)) * (df / 2)) / gamma_of(df / 2, work)
        return scale * integrate(integrand, [partial(Ball.of, 0), partial(Ball.of, 1), None], bits - 24)
