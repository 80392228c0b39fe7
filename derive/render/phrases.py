"""What is printed as mathematics in a sentence, but is no formula."""

from sympy import Basic

from derive.core.nodes import ScalarNode
from derive.core.printed import Printed


class IndexRange(Printed, Basic):
    """IndexRange(i, n) is i = 1, ..., n."""


class Size(Printed, Basic):
    """Size(n, p) is that of a matrix."""


class Listed(Printed, Basic):
    """Formulas side by side."""


class Bracketed(ScalarNode):
    """A number that needs brackets where it stands."""


class Reference(str):
    """The label of an equation, as a part of a sentence."""

    __slots__ = ()
