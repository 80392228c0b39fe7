"""The value of a sum or a product that is written with its range."""

from collections.abc import Callable, Sequence
from itertools import dropwhile
from math import inf, log

from derive.core.errors import EvaluationError
from derive.core.limits import SERIES_TERMS
from numeric.ball import Ball
from numeric.errors import ArgumentError, Cancelled

Term = Callable[[int], Ball]

_FIRST_BLOCK, _LONG = 16, 4096
_LEAST_BITS = 40
_PAST_THE_POLES = 64


def whole(end: Ball) -> int:
    nearest = round(end.fraction())
    if not (end - nearest).may_be_zero:
        raise ArgumentError("a sum or a product runs between whole numbers")
    if any((end - nearest + step).may_be_zero for step in (-1, 1)):
        raise Cancelled("an end of a sum or a product is in doubt")  # as floor(3*n/10) is at n = 10
    return nearest


def product(term: Term, first: int, last: int | None, bits: int) -> Ball:
    if last is None:
        raise EvaluationError("an infinite product has no numerical value")
    SERIES_TERMS.check(last - first)
    value = Ball.of(1, bits)
    for k in range(first, last + 1):
        value *= term(k)
    return value


def total(term: Term, first: int, last: int | None, bits: int, log_tail: Callable[[int], float]) -> Ball:
    """An endless sum is taken in blocks, each as long as all before it, until the rest is negligible.

    `log_tail` is the logarithm of a bound on the terms from one on.
    """
    if last is not None:
        SERIES_TERMS.check(last - first)
        return sum(map(term, range(first, last + 1)), Ball.of(0, bits))
    value, size = Ball.of(0, bits), Ball.of(0, bits)
    start, stop, sizes = first, first + _FIRST_BLOCK, list[int]()
    while True:
        SERIES_TERMS.check(stop - first)
        terms = [term(k) for k in range(start, stop)]
        block = sum(map(abs, terms), Ball.of(0, bits))
        value, size = sum(terms, value), size + block
        if terms[-1].is_zero or terms[-1].magnitude < size.magnitude - bits:
            rest = log_tail(stop) / log(2)
            if rest == -inf:
                return value
            if rest < size.magnitude - bits and not size.is_zero:
                return value + Ball(0, 1, size.magnitude - bits, bits)
        elif stop - first >= _LONG and 0 < (fall := sizes[-1] - block.magnitude) <= sizes[-3] - sizes[-2] + 1:
            # The terms fall like a power of k, so it can be seen now how many would be needed.
            SERIES_TERMS.check(
                (stop - first) * 2 ** min((block.magnitude - size.magnitude + bits) / fall, 99)
            )
        sizes.append(block.magnitude)
        start, stop = stop, 2 * stop - first


def rational_total(term: Term, first: int, bits: int, denominator: Sequence[Ball]) -> Ball:
    """Well past its poles, what a partial sum lacks is a power series in 1/n, which extrapolation removes.

    `denominator` are the coefficients of the term's, from the highest power down.
    """
    leading, *others = dropwhile(lambda coefficient: coefficient.is_zero, denominator)
    radii = ((x / leading).magnitude / power for power, x in enumerate(others, 1) if not x.is_zero)
    most = max(2 * _LONG, _PAST_THE_POLES * (2 ** min(max(radii, default=0), 99) + abs(first)))
    SERIES_TERMS.check(most)
    row, value, start, count = list[Ball](), Ball.of(0, bits), first, _FIRST_BLOCK
    while count <= most:
        value = sum(map(term, range(start, first + count)), value)
        earlier, row = row, [value]
        for order, before in enumerate(earlier, 1):
            row.append(row[-1] + (row[-1] - before) / (2**order - 1))
        start, count = first + count, 2 * count
    error = abs(row[-1] - earlier[-1]) + abs(row[-1] - row[-2])
    if error.magnitude > row[-1].magnitude - _LEAST_BITS and not error.is_zero:
        raise EvaluationError("the sum diverges, or converges too slowly")
    return row[-1] + error.scaled(2).spread()
