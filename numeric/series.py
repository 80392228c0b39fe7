"""Series whose terms have a ratio that is linear over linear in the index."""

from typing import NamedTuple

from numeric import limits
from numeric.ball import Ball


class Ratio(NamedTuple):
    """Term k + 1 over term k is (top + k top_step) / (bottom + k bottom_step)."""

    top: int
    top_step: int
    bottom: int
    bottom_step: int

    def at(self, k: int) -> tuple[int, int]:
        return self.top + k * self.top_step, self.bottom + k * self.bottom_step


def summed(ratio: Ratio, bits: int) -> Ball | None:
    """The sum from a first term of 1, or None if the terms alternate and grow before they are small enough.

    The caller vouches that what is left after a term is at most that term over 1 - rho, where rho is the
    largest of 0, the limit of the ratio, and the next ratio taken with the previous bottom.
    """
    top, top_step, bottom, bottom_step = ratio
    term, total = 1 << bits, 0
    for count in range(1, limits.most_terms(bits)):  # noqa: B007
        total += term
        term = term * top // bottom
        top += top_step
        bottom += bottom_step
        if not term:
            break
        if top < 0 and top + bottom <= 0:
            return None
    else:
        raise limits.too_many_terms(bits)
    bottom -= bottom_step
    reach = bottom // (bottom - top) if top > 0 else 1
    if top_step > 0:
        reach = max(reach, bottom_step // (bottom_step - top_step))
    # Each term is off by at most `count` units, times its growth since the first.
    return Ball(total, (count + 1) * (count + reach + 1) * ((abs(total) >> bits) + 1), -bits, bits)


def nested(outer: Ratio, inner: Ratio, bits: int, cut: int) -> Ball:
    """The sum over k of A_k (B_0 + ... + B_k), with A_0 = B_0 = 1, stopped `cut` bits below its largest term.

    Both ratios have constant tops. So the terms are log-concave: having fallen that far, they go on falling
    at least as fast as they have on average.
    """
    top, _, bottom, bottom_step = outer
    inner_top, _, inner_bottom, inner_step = inner
    both_tops = top * inner_top
    term = product = 1 << bits
    total = ceiling = floor = 0
    while term > floor:
        if term > ceiling:
            ceiling, floor = term << 4, term >> cut
        total += term
        if product:
            product = product * both_tops // (bottom * inner_bottom)
            inner_bottom += inner_step
        term = term * top // bottom + product
        bottom += bottom_step
    count = (bottom - outer.bottom) // bottom_step + 1
    return Ball(
        total, count**3 * ((total >> bits) + 1) + (floor + count**2) * (2 * count // cut + 2), -bits, bits
    )
