"""Mixtures of tails. One chi-square tail at small arguments is a short series, quicker than any table."""

from collections.abc import Sequence
from fractions import Fraction

from numeric.ball import Ball
from numeric.elementary import exp
from numeric.families import LowerTails, UpperTails
from numeric.incomplete import Gamma, Ladder
from numeric.mixture import mixture
from numeric.precision import TRUNCATED_BITS
from numeric.series import Ratio, nested

_SMALL = 64


def _is_short(ladder: Ladder, means: Sequence[Fraction]) -> bool:
    if len(means) != 1 or not isinstance(ladder, Gamma):
        return False
    (top, bottom), (z_top, z_bottom) = means[0].as_integer_ratio(), ladder.z.as_integer_ratio()
    return 0 < top < _SMALL * bottom and z_top < _SMALL * z_bottom


def lower_tails(ladder: Ladder, means: Sequence[Fraction], bits: int) -> list[Ball]:
    if not _is_short(ladder, means):
        return mixture(LowerTails(ladder), means, bits)
    # Step k counts in the tails up to the k-th.
    top, bottom = means[0].as_integer_ratio()
    total = nested(ladder.ratio, Ratio(top, 0, bottom, bottom), bits, bits - TRUNCATED_BITS)
    return [total * ladder.step(bits) * exp(Ball.ratio(-top, bottom, bits))]


def upper_tails(ladder: Ladder, means: Sequence[Fraction], bits: int) -> list[Ball]:
    if not _is_short(ladder, means):
        return mixture(UpperTails(ladder), means, bits)
    # Tail k + 1 exceeds the central one by the steps up to the k-th.
    top, bottom = means[0].as_integer_ratio()
    total = nested(Ratio(top, 0, 2 * bottom, bottom), ladder.ratio, bits, bits - TRUNCATED_BITS)
    step, mean = ladder.step(bits), Ball.ratio(top, bottom, bits)
    return [ladder.upper(step) + total * step * mean * exp(-mean)]
