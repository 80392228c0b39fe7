"""The value of a sum or a product that is written with its range."""

from collections.abc import Callable

from derive.core.errors import EvaluationError
from derive.core.limits import SERIES_TERMS
from numeric.ball import Ball
from numeric.errors import ArgumentError, Cancelled

Term = Callable[[int], Ball]

_FIRST_BLOCK, _LONG = 16, 4096
_LEAST_BITS = 40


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


def total(term: Term, first: int, last: int | None, bits: int, has_cases: bool) -> Ball:
    """An endless sum is taken in blocks, each as long as all before it, until a whole block is negligible."""
    if last is not None:
        SERIES_TERMS.check(last - first)
        return sum(map(term, range(first, last + 1)), Ball.of(0, bits))
    value, size = Ball.of(0, bits), Ball.of(0, bits)
    start, stop, sizes = first, first + _FIRST_BLOCK, []
    while True:
        SERIES_TERMS.check(stop - first)
        terms = [term(k) for k in range(start, stop)]
        block = sum(map(abs, terms), Ball.of(0, bits))
        value, size = sum(terms, value), size + block
        if not block.is_zero and block.magnitude < size.magnitude - bits:
            return value + block.scaled(1).spread()
        if block.is_zero and not size.is_zero and not has_cases:
            return value
        if block.is_zero and stop - first >= _LONG:
            raise EvaluationError("cannot tell whether the later terms of an infinite sum are all 0")
        sizes.append(block.magnitude)
        if stop - first >= _LONG and 0 < (fall := sizes[-2] - sizes[-1]) <= sizes[-4] - sizes[-3] + 1:
            # The terms fall like a power of k, so it can be seen now how many would be needed.
            SERIES_TERMS.check(
                (stop - first) * 2 ** min((block.magnitude - size.magnitude + bits) / fall, 99)
            )
        start, stop = stop, 2 * stop - first


def rational_total(term: Term, first: int, last: int | None, bits: int) -> Ball:
    """What a partial sum of a rational term lacks is a power series in 1/n, which extrapolation removes."""
    if last is not None:
        return total(term, first, last, bits, has_cases=False)
    row, value, start, count = list[Ball](), Ball.of(0, bits), first, _FIRST_BLOCK
    while count <= 2 * _LONG:
        value = sum(map(term, range(start, first + count)), value)
        earlier, row = row, [value]
        for order, before in enumerate(earlier, 1):
            row.append(row[-1] + (row[-1] - before) / (2**order - 1))
        start, count = first + count, 2 * count
    error = abs(row[-1] - earlier[-1]) + abs(row[-1] - row[-2])
    if error.magnitude > row[-1].magnitude - _LEAST_BITS and not error.is_zero:
        raise EvaluationError("the sum diverges, or converges too slowly")
    return row[-1] + error.scaled(2).spread()
