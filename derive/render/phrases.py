"""What is printed as mathematics in a sentence, but is no formula."""

from collections.abc import Sequence

from sympy import Basic

from derive.core.printed import Printed
from derive.core.steps import Sentence, in_words


class IndexRange(Printed, Basic):
    """IndexRange(i, n) is i = 1, ..., n."""


class Size(Printed, Basic):
    """Size(n, p) is that of a matrix."""


class Listed(Printed, Basic):
    """Formulas side by side."""


class Reference(str):
    """The label of an equation, as a part of a sentence."""

    __slots__ = ()


def enumerated(parts: Sequence[Basic | str | Sentence]) -> Sentence:
    """As in "a, b and c"."""
    return Sentence(in_words(["{}"] * len(parts)), *parts)
