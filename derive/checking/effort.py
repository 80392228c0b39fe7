"""How far the searches go. They count their work and never read a clock, so every machine finds the same.

Giving up can lose a counterexample or a hint, never add one.
"""

from typing import NamedTuple

from sympy import Integral, Sum, Tuple

from derive.checking.links import Link
from derive.core.integral import nesting
from derive.core.noncentral import Distribution, Quantile

# The stages draw on the verdict's allowance. Only the check of what they found may overdraw it.
WORK_OF_A_VERDICT, WORK_OF_A_CHECK = 4_500_000, 1_200_000
WORK_OF_A_SEARCH, WORK_OF_A_PROOF, WORK_OF_AN_EDIT = 900_000, 2_000_000, 1_500_000
TOO_LONG = "it would take too long to decide"


class Effort(NamedTuple):
    """The most instances to try among the simplest, in each region and in all; then steps and edits."""

    simplest: int
    per_region: int
    instances: int
    steps: int
    edits: int


def effort_for(link: Link) -> Effort:
    """The dearer a value of the link is, the fewer are taken."""
    sides = Tuple(*link.sides)
    integrals = sides.atoms(Integral, Sum)
    if nesting(sides) > 1:
        return Effort(2, 1, 2, 0, 0)
    if any(each.has(Distribution) for each in integrals):
        return Effort(4, 1, 7, 0, 4)
    if integrals:
        return Effort(8, 1, 14, 10, 20)
    if sides.has(Distribution):
        return Effort(30, 2, 70, 0 if sides.has(Quantile) else 150, 300)
    return Effort(40, 3, 200, 750, 500)
