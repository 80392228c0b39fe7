"""The random variables that all others are made of. They are independent, given those that a law holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from sympy import Add, And, Basic, Dummy, Eq, Expr, Ge, Le, Mul, Pow, S, exp, floor, pi

from derive.core.functions import ind
from derive.core.nodes import Law
from derive.laws import density_of, is_discrete, support_of
from derive.oracle.explicit.scalars import NotExplicit, applied, substituted
from derive.oracle.means.pearson import moment_by_recurrence

Outcomes = Sequence[tuple[Expr, Expr]]  # each value, with its probability

_MOST_OUTCOMES = 64


class Variable(Dummy):
    parents: frozenset[Variable] = frozenset()
    discrete = True

    def __new__(cls, *parameters: object) -> Variable:
        return super().__new__(cls, "random", real=True)

    @property
    def outcomes(self) -> Outcomes | None:
        """All of them, if they are few."""
        raise NotImplementedError

    @property
    def parts(self) -> list[Expr]:
        """The formulas that its law is made of."""
        return [part for outcome in self.outcomes or () for part in outcome]

    def moment(self, order: int) -> Expr | None:
        """Given the parents, if it can be had exactly."""
        return Add(*(chance * value**order for value, chance in self.outcomes or ()))

    def weight(self, x: Expr) -> Expr:
        """The density or the mass at any x."""
        return Add(*(chance * ind(applied(Eq, [x, value])) for value, chance in self.outcomes or ()))


class Listed(Variable):
    def __init__(self, outcomes: Outcomes) -> None:
        self._outcomes = outcomes

    @property
    def outcomes(self) -> Outcomes:
        return self._outcomes


class Error(Variable):
    """It has mean 0, and takes the value 0 and two others.

    In standard units those are the roots of x^2 = skewness*x + spread. Then the kurtosis is
    spread + skewness^2, and a spread of at least 1 reaches every pair of moments that a law can have.
    """

    def __init__(self, variance: Expr, skewness: Expr, spread: Expr) -> None:
        self.variance, self.skewness, self.spread = variance, skewness, spread

    @cached_property
    def outcomes(self) -> Outcomes:
        if self.skewness.free_symbols or self.spread.free_symbols:
            raise NotExplicit("the values of an error are not yet chosen")
        width = applied(Pow, [self.skewness**2 + 4 * self.spread, S.Half])
        low, high = (self.skewness - width) / 2, (self.skewness + width) / 2
        chances = {low: high / width / self.spread, S.Zero: 1 - 1 / self.spread}
        chances[high] = -low / width / self.spread
        unit = applied(Pow, [self.variance, S.Half])
        return [(unit * value, chance) for value, chance in chances.items() if chance != 0]

    def moment(self, order: int) -> Expr:
        earlier, latest = S.Zero, S.One
        for _ in range(order - 2):
            earlier, latest = latest, self.skewness * latest + self.spread * earlier
        return S.Zero if order == 1 else latest * applied(Pow, [self.variance, S(order) / 2])


class Named(Variable):
    """It has a law with a density. The parameters may hold other variables, and unknowns."""

    def __init__(self, law: Law) -> None:
        self.law, self.discrete = law, is_discrete(law)
        self.parents = frozenset(law.atoms(Variable))
        self.low, self.high = support_of(law)

    @cached_property
    def density(self) -> Expr:
        """Within the support."""
        return density_of(self.law, self)

    @cached_property
    def outcomes(self) -> Outcomes | None:
        count = self.high - self.low + 1
        if not (self.discrete and self.low.is_Integer and count.is_Integer and count <= _MOST_OUTCOMES):
            return None
        return [(S(k), substituted(self.density, {self: S(k)})) for k in range(self.low, self.high + 1)]

    @property
    def parts(self) -> list[Expr]:
        return [self.density, self.low, self.high]

    def moment(self, order: int) -> Expr | None:
        exact = moment_by_recurrence(self.law, order)
        return super().moment(order) if exact is None and self.outcomes else exact

    def weight(self, x: Expr) -> Expr:
        bounds = [(Ge, self.low), (Le, self.high)]
        tests = [applied(relation, [x, end]) for relation, end in bounds if not end.is_infinite]
        if self.discrete and not (isinstance(x, Variable) and x.discrete and isinstance(x, Named)):
            tests.append(applied(Eq, [x, floor(x + S.Half, evaluate=x.is_number)]))
        if S.false in tests:
            return S.Zero
        return Mul(ind(And(*tests)), substituted(self.density, {self: x}))

    def given(self, values: Mapping[Basic, Basic]) -> Named:
        """The variable that this one is when its parents take these values."""
        return Named(Law(self.law.family, *(substituted(x, values) for x in self.law.parameters)))


class Normal(Named):
    """Neither parameter is random."""

    def __init__(self, mean: Expr, variance: Expr) -> None:
        super().__init__(Law(Law.NORMAL, mean, variance))
        self.mean, self.variance = mean, variance

    @cached_property
    def density(self) -> Expr:
        """Unevaluated, since SymPy would spend longer on it than a quadrature does."""
        exponent = Mul(-S.Half / self.variance, Pow(self - self.mean, 2, evaluate=False), evaluate=False)
        height = Pow(2 * pi * self.variance, -S.Half, evaluate=False)
        return Mul(height, exp(exponent, evaluate=False), evaluate=False)

    def moment(self, order: int) -> Expr:
        earlier, latest = S.Zero, S.One
        for k in range(order):
            earlier, latest = latest, self.mean * latest + k * self.variance * earlier
        return latest


def variables_in(*formulas: Basic) -> list[Variable]:
    """With those that their laws hold. Parents come first, since they were made first."""
    found: set[Variable] = set()
    new = set().union(*(formula.atoms(Variable) for formula in formulas))
    while new:
        found |= new
        new = set().union(*(variable.parents for variable in new)) - found
    return sorted(found, key=lambda variable: variable.dummy_index)


def with_values(formulas: Sequence[Expr], values: Mapping[Variable, Expr]) -> list[Expr]:
    """The formulas once these variables are known. That changes the laws of their descendants too."""
    changes: dict[Basic, Basic] = dict(values)
    for variable in variables_in(*formulas):
        if variable in values:
            changes[variable] = substituted(values[variable], changes)
        elif isinstance(variable, Named) and not variable.parents.isdisjoint(changes):
            changes[variable] = variable.given(changes)
    return [substituted(formula, changes) for formula in formulas]
