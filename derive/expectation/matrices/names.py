"""The names of the linear model, their shapes and their definitions."""

from sympy import Add, Basic, Expr, S, Symbol, sqrt

from derive.algebra.matrices.forms import Shape
from derive.core.arrays import I_n, I_p
from derive.core.nodes import Element, Node, Transposed
from derive.core.vocabulary import n, p, s

X, y, eps, beta, b, yhat, e, H, IDENTITY = (
    Symbol(name, commutative=False) for name in ("X", "y", "eps", "beta", "b", "yhat", "e", "H", "I")
)
RSS = Symbol("RSS")
GRAM_MATRIX = Transposed(X) * X
RESPONSE = Add(X * beta, eps, evaluate=False)  # for prose, in the usual order


class Departure(Symbol):
    """Any symmetric n×n matrix D with DX = 0. Only theorems make one."""


class Product(Node):
    """A conforming product of arrays, which SymPy does not rearrange."""

    is_commutative = False


class Unknown(Node):
    """Unknown(t, size) is a vector that the model does not name."""

    is_commutative = False


SHAPES: dict[Basic, Shape] = {
    X: (n, p),
    **dict.fromkeys((y, eps, yhat, e), (n, S.One)),
    **dict.fromkeys((beta, b), (p, S.One)),
    **dict.fromkeys((H, I_n), (n, n)),
    I_p: (p, p),
}

# Each may use those after it.
DEFINITIONS: dict[Basic, Expr] = {
    s: sqrt(RSS / (n - p)),
    RSS: Transposed(e) * e,
    e: y - yhat,
    yhat: X * b,
    b: GRAM_MATRIX**-1 * Transposed(X) * y,
    H: X * GRAM_MATRIX**-1 * Transposed(X),
    y: X * beta + eps,
}

_RANDOM = (y, eps, b, yhat, e, RSS, s)


def array_of(element: Element) -> Symbol:
    return Symbol(element.name, commutative=False)


def names_in(formula: Basic) -> set[Symbol]:
    """Its symbols, and the arrays that its elements belong to."""
    return formula.atoms(Symbol) | {array_of(element) for element in formula.atoms(Element)}


def is_random(formula: Basic) -> bool:
    return not names_in(formula).isdisjoint(_RANDOM)
