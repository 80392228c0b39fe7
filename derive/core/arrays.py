"""Inert nodes that results of the linear model are written in."""

from sympy import Basic, Symbol

from derive.core.nodes import Node, ScalarNode


class Scalar(ScalarNode):
    """Scalar(v'*A*w) marks a 1×1 product, so that SymPy treats it as a number. It prints as its argument."""


class Entry(ScalarNode):
    """Entry(v, i) is the i-th entry of a vector formula, and Entry(A, i, j) an entry of a matrix formula."""


class Unit(Node):
    """Unit(i) is u_i, the i-th column of the n×n identity."""

    is_commutative = False


class Determinant(ScalarNode):
    """Determinant(A)."""


class Rank(ScalarNode):
    """Rank(A)."""


class Ones(Node):
    """Ones(n) is a column of n ones."""

    is_commutative = False


class Blocks(Node):
    """Blocks(Tuple(A, B), Tuple(C, D)) is [[A, B], [C, D]], row by row. A scalar may be a block."""

    is_commutative = False


def is_identity(name: Basic) -> bool:
    """I, or I_n with its size."""
    return isinstance(name, Symbol) and not name.is_commutative and name.name.partition("_")[0] == "I"
