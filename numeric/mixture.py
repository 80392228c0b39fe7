"""Poisson mixtures: the sum over j of poisson(j + offset, mean) T_j, for a family of positive terms T_j.

A cheap estimate picks the window of j that matters. A bound then proves that the rest is negligible: the
products are log-concave in j, so past each edge they fall at least geometrically. The T_j do not depend on the
mean, so a call over many means tabulates them once.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, exp, expm1, isqrt, lgamma, log

from numeric import limits
from numeric.ball import Ball
from numeric.elementary import poisson
from numeric.errors import Imprecise
from numeric.families import Family
from numeric.precision import GUARD_BITS
from numeric.tables import BLOCK, Table, rescaled

_LOG_2 = log(2)
# The truncation may use up this many of the guard bits.
_TRUNCATED_BITS = GUARD_BITS - 16


def mixture(
    family: Family, means: Sequence[Fraction], bits: int, offset: Fraction = Fraction(0)
) -> list[Ball]:
    values = [Ball(1 << bits, 4, -bits, bits)] * len(means)
    sums = [
        _Sum(place, family, mean, offset, bits)
        for place, mean in enumerate(means)
        if not _is_one(family, mean.numerator // mean.denominator, bits)
    ]
    for indices, members in _clusters(sums, limits.most_terms(bits)):
        table = family.table(indices, bits)
        for member in members:
            values[member.place] = member.over(table)
    return values


def _is_one(family: Family, mean: int, bits: int) -> bool:
    """The weights outside mean/2 to 2 mean add up to less than exp(-0.15 mean), by Chernoff's bound."""
    return mean > 5 * bits and family.is_one_around(mean, bits)


def _clusters(sums: list["_Sum"], most: int) -> Iterator[tuple[range, list["_Sum"]]]:
    """Groups of sums whose windows overlap or nearly do, each with the indices that cover them."""
    members: list[_Sum] = []
    first = last = 0
    for member in sorted(sums, key=lambda member: member.low):
        if members and (member.low > last + BLOCK or member.high - first > most):
            yield range(first, last + 1), members
            members = []
        first, last = (first, max(last, member.high)) if members else (member.low, member.high)
        members.append(member)
    if members:
        yield range(first, last + 1), members


class _Sum:
    """The mixture at one mean, over the window of j from `low` to `high`."""

    def __init__(self, place: int, family: Family, mean: Fraction, offset: Fraction, bits: int) -> None:
        self.family, self.mean, self.offset, self.bits = family, mean, offset, bits
        self.place = place
        self.low = self.high = 0
        if not mean:
            return
        self.log_mean = log(mean.numerator) - log(mean.denominator)
        self.shift = 1 + offset.numerator / offset.denominator
        depth = (bits - _TRUNCATED_BITS) * _LOG_2
        peak = self._peak()
        if 8 * peak * depth > 2 * limits.most_terms(bits) ** 2:
            raise limits.too_many_terms(bits)
        self.high = self._edge(peak, 1, depth)
        self.low = self._edge(peak, -1, depth + family.log_slack(0, peak)) if peak > depth / 2 else 0
        if self.high - self.low > limits.most_terms(bits):
            raise limits.too_many_terms(bits)

    def _slope(self, j: int) -> float:
        """An estimate of the logarithm of product j + 1 over product j."""
        return self.log_mean - log(j + self.shift) + self.family.slope(j)

    def _peak(self) -> int:
        """The slope falls by 1 to 2 for each unit of log j, which makes this iteration contract."""
        j = self.mean.numerator // self.mean.denominator
        for _ in range(200):
            slope = self._slope(j)
            if slope * slope * (j + 1) < 1 or (j == 0 and slope < 1):
                break
            j = max(int((j + self.shift) * exp(min(slope / 1.5, 2)) - self.shift + 0.5), 0)
        return j

    def _edge(self, j: int, direction: int, depth: float) -> int:
        """Walk from the peak until the products have fallen by the factor exp(depth)."""
        while j > 0 or direction > 0:
            stride = 2 * isqrt(j) + 2 if direction > 0 else min(2 * isqrt(j), j)
            rate = -direction * self._slope(j + direction * stride // 2)
            if rate * stride >= depth:
                return max(j + direction * (ceil(depth / rate) + 2), 0)
            depth -= rate * stride
            j += direction * stride
        return 0

    def over(self, table: Table) -> Ball:
        bits = self.bits
        if not self.mean and self.offset:
            return Ball(0, 0, 0, bits)
        total, unit = self._horner(table)
        error = (total * (table.error + 3 * (self.high - self.low + 1)) >> bits) + 2
        if not self.mean:
            return Ball(total, error, unit, bits)
        error += 1 << max(ceil(self._log_left_out(table, unit) / _LOG_2) + 2, 0)
        count = self.offset + self.low if self.low else self.offset
        return Ball(total, error, unit, bits) * poisson(count, self.mean, bits)

    def _horner(self, table: Table) -> tuple[int, int]:
        """The sum over the window, divided by the first weight, as an integer and its power of two."""
        top = self.mean.numerator * self.offset.denominator
        stride = self.mean.denominator * self.offset.denominator
        base = self.mean.denominator * self.offset.numerator + stride
        low, high = self.low - table.first, self.high - table.first
        total, unit = 0, table.blocks[high // BLOCK].exp
        for number in range(high // BLOCK, low // BLOCK - 1, -1):
            terms, block_unit = table.blocks[number]
            start = number * BLOCK
            terms = terms[max(low - start, 0) : high - start + 1]
            total, unit = rescaled(total, unit, block_unit), block_unit
            bottom = base + stride * (table.first + max(low, start) + len(terms))
            for term in reversed(terms):
                bottom -= stride
                total = total * top // bottom + term
        return total, unit

    def _log_left_out(self, table: Table, unit: int) -> float:
        """The logarithm of a bound on either side's omitted terms, in the units of `_horner`."""

        def log_product(j: int) -> float:
            term, term_unit = table.entry(j)
            weight = (j - low) * self.log_mean - lgamma(j + self.shift) + lgamma(low + self.shift)
            return log(term) + (term_unit - unit) * _LOG_2 + weight

        low, high, slack = self.low, self.high, self.family.log_slack
        last = log_product(high)
        bound = last + _log_geometric(last - log_product(high - 1) + slack(high - 1, high))
        if low:
            first = log_product(low)
            bound = max(bound, first + slack(0, low) + _log_geometric(first - log_product(low + 1)))
        return bound


def _log_geometric(log_ratio: float) -> float:
    """The logarithm of q + q^2 + ..., with room for the rounding of log q."""
    log_ratio *= 0.5 if log_ratio > -1e-2 else 0.99
    if log_ratio >= 0:
        raise Imprecise("the window of a mixture is too narrow")
    return log_ratio - log(-expm1(log_ratio))
