"""Inert parts of a formula. SymPy carries them and never acts on them; a model works them out."""

from __future__ import annotations

from sympy import Basic, Expr, Symbol, Tuple, sympify
from sympy.core.symbol import Str

from derive.core.printed import Printed


class Node(Printed, Expr):
    """A scalar, unless an argument is a vector or a matrix."""

    is_number = False

    def __new__(cls, *args: Basic) -> Node:
        return Expr.__new__(cls, *(sympify(arg, strict=True) for arg in args))

    def _eval_is_commutative(self) -> bool:
        return all(arg.is_commutative for arg in self.args if isinstance(arg, Expr))


class ScalarNode(Node):
    is_commutative = True


class Operator(Node):
    """What a model must work out before the formula has a value."""


class Expectation(Operator):
    """Expectation(g), or Expectation(g, condition)."""


class Variance(Operator):
    """Variance(g), or Variance(g, condition)."""


class Covariance(Operator):
    """Covariance(g, h), or Covariance(vector) for its matrix."""


class Probability(Operator, ScalarNode):
    """Probability(event), or Probability(event, condition)."""


class Bias(Operator):
    """Bias(g), or Bias(g, target)."""


class MSE(Operator, ScalarNode):
    """MSE(g), or MSE(g, target)."""


class REff(Operator, ScalarNode):
    """REff(g), or REff(g, target): the MSE of least squares over that of g."""


class ArgMin(Operator):
    """ArgMin(objective, *variables). With several variables its value is a Tuple."""


class Element(ScalarNode):
    """Element("X", i) is X_i and Element("H", i, j) is H_ij. An index is a symbol or a whole number."""

    def __new__(cls, name: str | Str, *indices: Basic) -> Element:
        return super().__new__(cls, Str(name) if isinstance(name, str) else name, *indices)  # type: ignore[return-value]

    @property
    def name(self) -> str:
        return self.args[0].name

    @property
    def indices(self) -> tuple[Basic, ...]:
        return self.args[1:]


class Total(Node):
    """Total(term, i) is the sum of the term over i = 1..n."""

    @property
    def free_symbols(self) -> set[Symbol]:
        return self.args[0].free_symbols - {self.args[1]}

    def _eval_subs(self, old: Basic, new: Basic) -> Basic | None:
        return self if old == self.args[1] else None


class Transposed(Node):
    """Transposed(A). An inverse is the power -1."""


class Trace(ScalarNode):
    """Trace(A)."""


class Norm(ScalarNode):
    """Norm(v), the Euclidean length."""


class Law(ScalarNode):
    """The right side of `~`: Law("N", mean, variance), Law("chi2", df, nc), Law("t", df, nc) or
    Law("F", df1, df2, nc). A central law leaves nc out."""

    def __new__(cls, name: str | Str, *parameters: Basic) -> Law:
        return super().__new__(cls, Str(name) if isinstance(name, str) else name, *parameters)  # type: ignore[return-value]


class Claim(Printed, Basic):
    """A chain such as a = b <= c. SymPy's own relations decide themselves too early, at times wrongly."""

    def __new__(cls, sides: Tuple | list[Basic], relations: Tuple | list[str]) -> Claim:
        signs = (Str(relation) if isinstance(relation, str) else relation for relation in relations)
        return Basic.__new__(cls, Tuple(*sides), Tuple(*signs))

    @property
    def sides(self) -> tuple[Basic, ...]:
        return self.args[0].args

    @property
    def relations(self) -> tuple[str, ...]:
        """Each is one of =, !=, <, <=, > and >=."""
        return tuple(relation.name for relation in self.args[1])
