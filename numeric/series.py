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
