"""Poisson mixtures: the sum over j of poisson(j + offset, mean) T_j, for a family of positive terms T_j.

A cheap estimate picks the window of j that matters. A bound then proves that the rest is negligible: the
products are log-concave in j, so past each edge they fall at least geometrically. The T_j do not depend on
the mean, so a call over many means tabulates them once.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import ceil, expm1, lgamma, log

from numeric import limits
from numeric.ball import Ball
from numeric.elementary import poisson
from numeric.errors import Imprecise
from numeric.families import Family
from numeric.sampling import is_worth_sampling, sampled
from numeric.tables import BLOCK, Table, rescaled
from numeric.window import Window

_LOG_2 = log(2)


def mixture(
    family: Family, means: Sequence[Fraction], bits: int, offset: Fraction = Fraction(0)
) -> list[Ball]:
    values: dict[int, Ball] = {}
    places: dict[Window, int] = {}
    for place, mean in enumerate(means):
        if _is_one(family, mean.numerator // mean.denominator, bits):
            values[place] = Ball(1 << bits, 4, -bits, bits)
        elif is_worth_sampling(window := Window(family, mean, offset, bits)):
            values[place] = sampled(window)
        else:
            places[window] = place
    for indices, windows in _clusters(places, limits.most_terms(bits)):
        table = family.table(indices, bits)
        for window in windows:
            values[places[window]] = summed_over(window, table)
    return [values[place] for place in range(len(means))]


def _is_one(family: Family, mean: int, bits: int) -> bool:
    """The weights outside mean/2 to 2 mean add up to less than exp(-0.15 mean), by Chernoff's bound."""
    return mean > 5 * bits and family.is_one_around(mean, bits)


def _clusters(windows: Iterable[Window], most: int) -> Iterator[tuple[range, list[Window]]]:
    """Groups of windows that overlap or nearly do, each with the indices that cover it."""
    members: list[Window] = []
    first = last = 0
    for window in sorted(windows, key=lambda window: window.low):
        if members and (window.low > last + BLOCK or window.high - first > most):
            yield range(first, last + 1), members
            members = []
        first, last = (first, max(last, window.high)) if members else (window.low, window.high)
        members.append(window)
    if members:
        yield range(first, last + 1), members


def summed_over(window: Window, table: Table) -> Ball:
    bits, mean, offset = window.bits, window.mean, window.offset
    if not mean and offset:
        return Ball(0, 0, 0, bits)
    total, unit = _horner(window, table)
    error = (total * (table.error + 3 * (window.high - window.low + 1)) >> bits) + 2
    if not mean:
        return Ball(total, error, unit, bits)
    error += 1 << max(ceil(_log_left_out(window, table, unit) / _LOG_2) + 2, 0)
    return Ball(total, error, unit, bits) * poisson(offset + window.low if window.low else offset, mean, bits)


def _horner(window: Window, table: Table) -> tuple[int, int]:
    """The sum over the window, divided by the first weight, as an integer and its power of two."""
    (mean, mean_unit), (offset, offset_unit) = (
        window.mean.as_integer_ratio(),
        window.offset.as_integer_ratio(),
    )
    top, stride = mean * offset_unit, mean_unit * offset_unit
    low, high = window.low - table.first, window.high - table.first
    bottom = mean_unit * offset + stride * (window.high + 1)
    total, unit = 0, table.blocks[high // BLOCK].exp
    for number in range(high // BLOCK, low // BLOCK - 1, -1):
        terms, block_unit = table.blocks[number]
        start = number * BLOCK
        total, unit = rescaled(total, unit, block_unit), block_unit
        for term in reversed(terms[max(low - start, 0) : high - start + 1]):
            total = total * top // bottom + term
            bottom -= stride
    return total, unit


def _log_left_out(window: Window, table: Table, unit: int) -> float:
    """The logarithm of a bound on either side's omitted terms, in the units of `_horner`."""
    low, high, slack = window.low, window.high, window.family.log_slack

    def log_term(j: int) -> float:
        term, term_unit = table.entry(j)
        return log(term) + (term_unit - unit) * _LOG_2

    def log_ratio(j: int) -> float:
        return log_term(j + 1) - log_term(j) + window.log_mean - log(j + window.shift)

    weight = (high - low) * window.log_mean - lgamma(high + window.shift) + lgamma(low + window.shift)
    bound = log_term(high) + weight + _log_geometric(log_ratio(high - 1) + slack(high - 1, high))
    if low:
        bound = max(bound, log_term(low) + slack(0, low) + _log_geometric(-log_ratio(low)))
    return bound


def _log_geometric(log_ratio: float) -> float:
    """The logarithm of q + q^2 + ..., with room for the rounding of log q."""
    log_ratio *= 0.5 if log_ratio > -1e-2 else 0.99
    if log_ratio >= 0:
        raise Imprecise("the window of a mixture is too narrow")
    return log_ratio - log(-expm1(log_ratio))
