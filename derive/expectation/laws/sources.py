"""The variables that a mean is taken over, each with its law given those before it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from sympy import And, Basic, Contains, Dummy, Expr, Le, Lt, Symbol, Tuple, gamma
from sympy.logic.boolalg import Boolean

from derive.algebra.calculus.ranges import including_ends
from derive.algebra.scalars.whole import with_whole
from derive.algebra.signs.rules import decide
from derive.algebra.signs.spans import Span, between
from derive.core.functions import ind
from derive.core.nodes import Element, Law
from derive.core.scope import Scope
from derive.core.vocabulary import unused
from derive.laws import WRITTEN_OUT, conditions_of, density_of, is_discrete, support_of

# Law(SUM, law, count) is that of a sum of independent copies. Only its generating function is known.
SUM = "sum"


class Source(NamedTuple):
    """`symbol` is the variable of integration, and `statistic` is what a reader knows it as."""

    symbol: Symbol
    law: Law
    statistic: Expr

    @property
    def span(self) -> Span:
        if self.law.family == SUM:
            member, count = self.law.parameters
            return Span(self.symbol, *(x if x.is_infinite else count * x for x in support_of(member)))
        return Span(self.symbol, *support_of(self.law))

    @property
    def is_discrete(self) -> bool:
        return is_discrete(self.law.parameters[0] if self.law.family == SUM else self.law)

    def within(self, scope: Scope) -> Scope:
        """The scope in which the symbol lies in the support."""
        if self.is_discrete:
            return including_ends(self.span, with_whole(scope, self.symbol))
        return self.span.within(scope)


Sources = tuple[Source, ...]


def symbols_in(formula: Basic) -> set[Symbol]:
    """The point of a density that is written out is not free."""
    if isinstance(formula, Law) and formula.family in WRITTEN_OUT:
        density, point, *ends = formula.parameters
        return (density.free_symbols - {point}) | Tuple(*ends).free_symbols
    if isinstance(formula, Law) and formula.family == SUM:
        return set().union(*map(symbols_in, formula.parameters))
    return formula.free_symbols


def behind(formula: Basic, sources: Sources) -> Sources:
    """Those that the formula holds, and those that their laws hold."""
    wanted, found = set(symbols_in(formula)), []
    for source in reversed(sources):
        if source.symbol in wanted:
            wanted |= symbols_in(source.law)
            found.append(source)
    return tuple(reversed(found))


def childless(sources: Sources) -> list[Source]:
    """Those that no other's law holds, the last first."""
    parents = set().union(*(symbols_in(source.law) for source in sources))
    return [source for source in reversed(sources) if source.symbol not in parents]


def independent_groups(parts: Iterable[Expr], sources: Sources) -> list[list[Expr]]:
    """The parts in as many groups as can be, such that no two groups share a source."""
    groups: list[tuple[set[Source], list[Expr]]] = []
    for part in parts:
        own = set(behind(part, sources))
        linked = [group for group in groups if group[0] & own]
        groups = [group for group in groups if group not in linked]
        groups.append((own.union(*(g[0] for g in linked)), [*(x for g in linked for x in g[1]), part]))
    return [members for _, members in groups]


def holds_any(sources: Sources) -> Callable[[Basic], bool]:
    symbols = {source.symbol for source in sources}
    return lambda formula: bool(formula.free_symbols & symbols)


def within(sources: Iterable[Source], scope: Scope) -> Scope:
    for source in sources:
        scope = source.within(scope)
    return scope


def shown(formula: Basic, sources: Iterable[Source]) -> Basic:
    return substituted(formula, {source.symbol: source.statistic for source in sources})


def substituted(formula: Basic, values: Mapping[Basic, Basic]) -> Basic:
    """The point of a density that is written out is left alone, and steps aside for what comes in."""
    if not (isinstance(formula, Law) and formula.family in WRITTEN_OUT):
        return formula.xreplace(values)
    density, point, *ends = formula.parameters
    own = Dummy(point.name) if Tuple(*values.values()).has(point) else point
    return Law(
        formula.family, density.xreplace({**values, point: own}), own, *(x.xreplace(values) for x in ends)
    )


def fresh(letters: Sequence[str], scope: Scope, *formulas: Basic) -> Symbol:
    """A symbol that neither the formulas nor the declarations have a use for."""
    names = [Symbol(x.name) for x in (*scope.setting.names, *Tuple(*formulas).atoms(Element))]
    return unused(letters, *names, *formulas, *scope.conditions)


def all_of(sources: Sources) -> Basic:
    """For `fresh`."""
    return Tuple(*(Tuple(*source) for source in sources))


def given_law(law: Law, scope: Scope) -> Scope:
    """With what the law cannot be without. A count of 0 still gives a law, so its bound is not assumed."""
    needed = (x for x in conditions_of(law) if not isinstance(x, Contains) and x.is_Relational)
    return scope.assuming(*(x for x in needed if x.rel_op in "<>" and decide(x, scope) is None))


def in_range(law: Law, x: Expr) -> list[Boolean]:
    """That x lies in the support."""
    order = Le if is_discrete(law) else Lt
    return [order(*side.args) for side in between(x, *support_of(law))]


def density_anywhere(law: Law, x: Expr) -> Expr:
    """0 outside the support. In a convolution a binomial coefficient is so by itself, with no cases."""
    (low, high), density = support_of(law), density_of(law, x)
    if is_discrete(law) and not x.is_Symbol and not high.is_infinite:
        below = density.as_numer_denom()[1]
        if below.has(gamma(x - low + 1)) and below.has(gamma(high - x + 1)):
            return density
    return density * ind(And(*in_range(law, x)))
