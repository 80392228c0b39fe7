"""Inert parts of a formula. SymPy carries them and never acts on them; an engine works them out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self

from sympy import Basic, Expr, Symbol, Tuple, sympify
from sympy.core.symbol import Str

from derive.core.printed import Printed

SIZE = Symbol("n")  # the last value of an index that was given no range


def _sympified(part: object) -> Basic:
    return part if isinstance(part, Basic) else sympify(part, strict=True)


class Node(Printed, Expr):
    """A scalar, unless an argument is a vector or a matrix."""

    is_number = False

    def __new__(cls, *args: Basic) -> Node:
        return Expr.__new__(cls, *map(_sympified, args))

    def _eval_is_commutative(self) -> bool:
        return all(arg.is_commutative for arg in self.args if isinstance(arg, Expr))


class ScalarNode(Node):
    is_commutative = True


class Operator(Node):
    """What an engine must work out before the formula has a value."""


class Expectation(Operator):
    """Expectation(g), or Expectation(g, condition). A condition is an event or a `Given`."""


class Variance(Operator):
    """Variance(g), or Variance(g, condition)."""


class Covariance(Operator):
    """Covariance(g, h), Covariance(g, h, condition), or Covariance(vector) for its matrix."""


class Correlation(Operator, ScalarNode):
    """Correlation(g, h)."""


class Given(Printed, Basic):
    """Given(X, Y): the variables, or any statistics, whose values a moment is conditional on."""


class Probability(Operator, ScalarNode):
    """Probability(event), or Probability(event, condition)."""


class Bias(Operator):
    """Bias(g), or Bias(g, target)."""


class MSE(Operator, ScalarNode):
    """MSE(g), or MSE(g, target)."""


class MSEM(Operator):
    """MSEM(g), or MSEM(g, target): the mean of the outer product of the error."""


class SURE(Operator, ScalarNode):
    """SURE(g): Stein's unbiased estimate of the MSE, which is a function of the data."""


class REff(Operator, ScalarNode):
    """REff(g), or REff(g, target): the MSE of least squares over that of g."""


class ArgMin(Operator):
    """ArgMin(objective, *variables). With several variables its value is a Tuple."""


class Labelled(ScalarNode):
    """Its first argument is a name."""

    def __new__(cls, name: str | Str, *args: Basic) -> Self:
        return Expr.__new__(cls, Str(name) if isinstance(name, str) else name, *map(_sympified, args))

    @property
    def name(self) -> str:
        return self.args[0].name


class Element(Labelled):
    """Element("X", i) is X_i and Element("H", i, j) is H_ij. An index is a symbol or a whole number."""

    @property
    def indices(self) -> tuple[Basic, ...]:
        return self.args[1:]


class OrderStatistic(Labelled):
    """OrderStatistic("X", k) is X_(k), the k-th smallest of the sample X."""

    @property
    def rank(self) -> Expr:
        return self.args[1]


class Sample(Labelled):
    """Sample("X") is all of X_1, ..., X_n, as in E(theta | X) and independent(X, Y)."""


class OverIndex(Node):
    """A term and the index that it runs over: 1..n, or 1..upper if a third argument gives another end."""

    def __new__(cls, term: Basic, index: Symbol, upper: Basic = SIZE) -> OverIndex:
        return super().__new__(cls, term, index, *([] if upper == SIZE else [upper]))  # type: ignore[return-value]

    @property
    def term(self) -> Expr:
        return self.args[0]

    @property
    def index(self) -> Symbol:
        return self.args[1]

    @property
    def upper(self) -> Expr:
        return self.args[2] if len(self.args) > 2 else SIZE

    @property
    def free_symbols(self) -> set[Symbol]:
        return (self.term.free_symbols - {self.index}).union(*(end.free_symbols for end in self.args[2:]))

    def _eval_subs(self, old: Basic, new: Basic) -> Basic | None:
        return self if old == self.index else None


class Total(OverIndex):
    """The sum of the term."""


class Multiplied(OverIndex):
    """The product of the term."""


class Transposed(Node):
    """Transposed(A). An inverse is the power -1."""


class Trace(ScalarNode):
    """Trace(A)."""


class Norm(ScalarNode):
    """Norm(v), the Euclidean length."""


class Law(ScalarNode):
    """The right side of `~`: the name of a `derive.laws.Family`, and its parameters in that family's order.

    Law("N", mean, variance) may be of a vector. Law("chi2", df, nc), Law("t", df, nc) and
    Law("F", df1, df2, nc) leave nc out if they are central. Law(MOMENTS, mean, variance) fixes those two and
    no more, and Law(DENSITY, f, x, low, high) is written out, as Law(MASS, ...) is on the whole numbers.
    """

    NORMAL, MOMENTS, DENSITY, MASS = "N", "moments", "density", "mass"
    CHI_SQUARE, SCALED_CHI = "chi2", "ScaledChi"

    def __new__(cls, name: str | Str, *parameters: Basic) -> Law:
        return super().__new__(cls, Str(name) if isinstance(name, str) else name, *parameters)  # type: ignore[return-value]

    @property
    def family(self) -> str:
        return self.args[0].name

    @property
    def parameters(self) -> tuple[Expr, ...]:
        return self.args[1:]


class Statement(Printed, Basic):
    """A claim that is not a chain of relations."""


class Distributed(Statement):
    """Distributed(T, law), or Distributed(T, law, condition) for T | condition ~ law."""


class Independent(Statement):
    """Independent(A, B, ...), mutually."""


class Iff(Statement):
    """Iff(claim, claim): at each point both hold, or neither."""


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


def indices_of(variable: Basic) -> tuple[Basic, ...]:
    return variable.indices if isinstance(variable, Element) else ()


def free_indices(formula: Basic) -> set[Symbol]:
    """The symbols in its subscripts that no sum binds."""
    return {x for element in formula.atoms(Element) for x in element.free_symbols} & formula.free_symbols


def reindexed(value: Basic, changes: Mapping[Expr, Expr]) -> Basic:
    """The value at other indices. A sum's own index steps aside for one that comes in."""
    if isinstance(value, OverIndex):
        fresh = value.index
        incoming = set().union(*(new.free_symbols for old, new in changes.items() if old != value.index))
        if fresh in incoming:
            taken = value.atoms(Symbol) | incoming
            fresh = next(x for x in map(Symbol, [*"jklmgh", f"{fresh}_{fresh}"]) if x not in taken)
        term = reindexed(value.term, {**changes, value.index: fresh})
        return value.func(term, fresh, reindexed(value.upper, changes))
    if not value.args:
        return changes.get(value, value)
    return value.func(*(reindexed(part, changes) for part in value.args))
