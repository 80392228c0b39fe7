"""The sequences T_j that are mixed with Poisson weights: tails, densities and moments along a ladder.

Each is log-concave in j, except for a falling factor that `log_slack` bounds.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from math import log, log1p

from numeric import tables
from numeric.ball import Ball
from numeric.incomplete import Beta, Ladder
from numeric.series import Ratio
from numeric.tables import Table

_ROUGH_BITS = 80


class Family(ABC):
    @abstractmethod
    def table(self, indices: range, bits: int) -> Table: ...

    @abstractmethod
    def slope(self, j: int) -> float:
        """An estimate of log(T_(j+1) / T_j), without the falling factor."""

    def log_slack(self, start: int, stop: int) -> float:
        """The logarithm of the most that the falling factor falls between two indices."""
        return 0.0

    def series_length(self, low: int, high: int, bits: int) -> int:
        """An estimate of the most terms that it takes to find one T_j alone, between these indices."""
        return 0

    def is_one_around(self, mean: int, bits: int) -> bool:
        """Whether the terms are at most 1, and within 2**-bits of it for j from mean/2 to 2 mean."""
        return False


def _log_ratio(ratio: Ratio, j: int) -> float:
    top, top_step, bottom, bottom_step = ratio
    return log(top + j * top_step) - log(bottom + j * bottom_step)


def _log_fall(small: Fraction, large: Fraction, start: int, stop: int) -> float:
    """A bound on the logarithm of the product of (large + j) / (small + j), for j from start to stop - 1."""
    if start == stop:
        return 0.0
    first = (large + start) / (small + start)
    log_first = log(first.numerator) - log(first.denominator)
    if stop == start + 1:
        return log_first
    # log(1 + v) <= v, and a falling sum is at most its first term plus an integral.
    second = float(small + start + 1)
    return log_first + float(large - small) * (1 / second + log1p((stop - start - 2) / second))


def _is_negligible(tail: Callable[[Ball], Ball], step: Ball, bits: int) -> bool:
    return step.magnitude < -bits and tail(step).magnitude < -bits


class Tails(Family):
    def __init__(self, ladder: Ladder) -> None:
        self.ladder = ladder

    def series_length(self, low: int, high: int, bits: int) -> int:
        """Near its centre, a tail takes the root of its smaller shape in terms. Further out, fewer."""
        ladder = self.ladder
        shape = min(ladder.a + high, ladder.b) if isinstance(ladder, Beta) else ladder.a + high
        first, last = _log_ratio(ladder.ratio, low), _log_ratio(ladder.ratio, high)
        rate = min(abs(first), abs(last)) if first * last > 0 else 0.0
        return int(bits / max(rate, (bits / (2 * float(shape) + 4 * bits)) ** 0.5))


class LowerTails(Tails):
    """Summed downwards from the last index, the direction in which nothing is subtracted."""

    def table(self, indices: range, bits: int) -> Table:
        ladder = self.ladder
        steps, following = tables.from_ratio(ladder.raised(indices.start).step(bits), ladder.ratio, indices)
        return tables.sums_from(steps, ladder.raised(indices.stop).lower(following))

    def slope(self, j: int) -> float:
        return min(_log_ratio(self.ladder.ratio, j), 0.0)

    def is_one_around(self, mean: int, bits: int) -> bool:
        edge = self.ladder.raised(2 * mean + 2)
        return self.slope(2 * mean + 2) == 0 and _is_negligible(edge.upper, edge.step(_ROUGH_BITS), bits)

    def log_slack(self, start: int, stop: int) -> float:
        """Only a beta with b < 1 is not log-concave: its ratios lie between y and those of its steps."""
        ladder = self.ladder
        if isinstance(ladder, Beta) and ladder.b.numerator < ladder.b.denominator:
            return _log_fall(ladder.a + ladder.b, ladder.a + 1, start, stop)
        return 0.0


class UpperTails(Tails):
    """Summed upwards from the first index, the direction in which nothing is subtracted."""

    def table(self, indices: range, bits: int) -> Table:
        first = self.ladder.raised(indices.start)
        step = first.step(bits)
        steps, _ = tables.from_ratio(step, self.ladder.ratio, indices)
        return tables.sums_before(steps, first.upper(step))

    def slope(self, j: int) -> float:
        return max(_log_ratio(self.ladder.ratio, max(j - 1, 0)), 0.0)

    def is_one_around(self, mean: int, bits: int) -> bool:
        edge = self.ladder.raised(mean // 2 - 1)
        return self.slope(mean // 2) == 0 and _is_negligible(edge.lower, edge.step(_ROUGH_BITS), bits)


class Densities(Family):
    """x times the density at x, which is the step times its first shape."""

    def __init__(self, ladder: Ladder) -> None:
        self.ladder = ladder
        self.ratio = ladder.ratio._replace(bottom=ladder.ratio.bottom - ladder.ratio.bottom_step)

    def table(self, indices: range, bits: int) -> Table:
        first = self.ladder.raised(indices.start)
        return tables.from_ratio(first.step(bits) * first.a, self.ratio, indices)[0]

    def slope(self, j: int) -> float:
        return _log_ratio(self.ratio, j)


class Moments(Family):
    """Gamma(a + j - r) / Gamma(a + j), as given by `moment(j, bits)`, times the terms of `tails` if any."""

    def __init__(
        self, a: Fraction, r: Fraction, moment: Callable[[int, int], Ball], tails: Family | None = None
    ) -> None:
        self.a, self.r, self.moment, self.tails = a, r, moment, tails
        unit = a.denominator * r.denominator
        self.ratio = Ratio(int((a - r) * unit), unit, int(a * unit), unit)

    def table(self, indices: range, bits: int) -> Table:
        moments, _ = tables.from_ratio(self.moment(indices.start, bits), self.ratio, indices)
        return tables.product(moments, self.tails.table(indices, bits)) if self.tails else moments

    def slope(self, j: int) -> float:
        return max(_log_ratio(self.ratio, j), 0.0) + (self.tails.slope(j) if self.tails else 0.0)

    def log_slack(self, start: int, stop: int) -> float:
        return _log_fall(self.a - self.r, self.a, start, stop) if self.r > 0 else 0.0

    def series_length(self, low: int, high: int, bits: int) -> int:
        return self.tails.series_length(low, high, bits) if self.tails else 0
